"""Tickers from arguments, files and standard input, as one list of Yahoo symbols."""

import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from research_agent.batch.watchlist.files import MAX_BYTES, sheets_in
from research_agent.batch.watchlist.holdings.listing import ListedRow, Listing
from research_agent.batch.watchlist.layout import Found, entries_in
from research_agent.batch.watchlist.tables import Table
from research_agent.batch.watchlist.words import Entry, entries_in_line
from research_agent.domain.symbols import looks_like_path
from research_agent.domain.text import clean, listed
from research_agent.errors import BadInput

MAX_TICKERS = 5000

LookUp = Callable[[Sequence[Entry]], list[Entry]]


@dataclass(frozen=True)
class Watchlist:
    symbols: list[str]
    skipped: list[str]
    listings: list[Listing]  # the tables that were read


def read_watchlist(sources: Sequence[str], *, column: str | None = None, look_up: LookUp | None = None) -> Watchlist:
    """Each source is a path, "-" for standard input, or typed tickers. `column` is a header or a number from 1.

    Without `look_up`, nothing is asked of Yahoo.
    """
    # Every file is read before the first request, so that a bad one fails at once.
    read = [found for source in _each_once(sources) for found in _entries(source, column)]
    entries = [found.entry for found in read]
    if len({entry.symbol or entry.isin or entry.listings for entry in entries} - {()}) > MAX_TICKERS:
        raise BadInput(f"The watchlist has more than {MAX_TICKERS:,} tickers, which is the limit. Split it.")
    if look_up:
        read = [found._replace(entry=entry) for found, entry in zip(read, look_up(entries), strict=True)]
    symbols = list(dict.fromkeys(entry.symbol for _, entry, _ in read if entry.symbol))
    skipped = [clean(f"{place}: {entry.problem}") for place, entry, _ in read if not entry.symbol]
    if not symbols:
        where = f" in {clean(listed([_name(source) for source in sources]), 200)}" if sources else ""
        why = f"Skipped {skipped[0]}." if skipped else "Give tickers such as AAPL, or a file that lists them."
        raise BadInput(f"No symbol found{where}. {why}")
    return Watchlist(symbols, skipped, _listings(read))


def _each_once(sources: Sequence[str]) -> list[str]:
    """A file under two spellings of its path would be held twice."""
    by_path: dict[str, str] = {}
    for source in sources:
        by_path.setdefault(source if "\0" in source else os.path.realpath(source), source)
    return list(by_path.values())


def _listings(read: list[Found]) -> list[Listing]:
    entries: dict[Table, list[Entry]] = defaultdict(list)
    for _, entry, table in read:
        if table:
            entries[table].append(entry)
    by_file: dict[str, list[Table]] = defaultdict(list)
    for table in entries:
        by_file[table.sheet.file].append(table)
    return [
        Listing(table, list(map(ListedRow, table.rows, entries[table])), by_file[table.sheet.file]) for table in entries
    ]


def _name(source: str) -> str:
    return "standard input" if source == "-" else clean(source, 300) or "an empty argument"


def _entries(source: str, column: str | None) -> Iterator[Found]:
    data = _content(source)
    if data is not None:
        return entries_in(sheets_in(data, _name(source)), column)
    return (Found("argument", entry) for line in source.splitlines() for entry in entries_in_line(line, is_typed=True))


def _content(source: str) -> bytes | None:
    """None for typed tickers. One byte past the limit is enough to refuse the rest unread."""
    path = os.path.expanduser(source)  # noqa: PTH111 - pathlib raises for an unknown ~user
    try:
        if source == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        if not os.path.exists(path):  # noqa: PTH110 - pathlib raises for a long list of tickers
            if looks_like_path(source):
                raise BadInput(f"{_name(source)}: no such file.")
            return None
        if Path(path).is_dir():
            if source.isupper() and not looks_like_path(source):
                return None  # a folder of notes on AAPL must not hide the ticker
            raise BadInput(f"{_name(source)} is a folder. Give a watchlist file, or tickers in capitals.")
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{_name(source)} cannot be read: {error.strerror or error}.") from error
