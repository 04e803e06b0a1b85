"""Reads the list of tickers for `batch` and `backtest`."""

import os
import sys
from typing import TYPE_CHECKING

from research_agent.cli.output import say
from research_agent.errors import BadInput

if TYPE_CHECKING:
    from research_agent.batch.watchlist.lookup import Lookup
    from research_agent.batch.watchlist.reader import Watchlist


def read_list(command: str, sources: list[str], column: str | None, *, is_offline: bool) -> "Watchlist":
    from research_agent.batch.watchlist.reader import read_watchlist

    if not sources and (not sys.stdin or sys.stdin.isatty()):
        raise BadInput(f"Give a watchlist or some tickers, as in: research-agent {command} AAPL MSFT")
    watchlist = read_watchlist(sources or ["-"], column=column, look_up=None if is_offline else _lookup())
    for message in watchlist.skipped:
        say(message, "yellow")
    return watchlist


def list_inputs(sources: list[str]) -> list[str | int]:
    """What `read_list` may have read: paths, and standard input's descriptor, which can be a redirected file."""
    return [0 if source == "-" else os.path.expanduser(source) for source in sources or ["-"]]  # noqa: PTH111


def _lookup() -> "Lookup":
    from research_agent.batch.watchlist.lookup import Lookup
    from research_agent.sources.clients import Clients

    return Lookup(Clients())
