"""The limit on the requests that a memo makes of SEC for its company."""

from collections.abc import Callable
from dataclasses import dataclass

from research_agent.errors import SourceError
from research_agent.recording.wire import Reply

GetFile = Callable[[str, Callable[[Reply], bool]], Reply]  # takes an address, and a test of a readable reply

MOST_REQUESTS = 16
_ALWAYS_MADE = 3  # the list of tickers, the first page of filings and the company facts


class AllowanceSpent(SourceError):
    pass


@dataclass
class Allowance:
    """Every older page, index page and document is asked for through this.

    A cached reply counts too, so that a memo holds the same documents whatever the cache has.
    """

    _get: GetFile
    _made: int = _ALWAYS_MADE
    has_refused: bool = False

    @property
    def left(self) -> int:
        return MOST_REQUESTS - self._made

    def get(self, url: str, readable: Callable[[Reply], bool]) -> Reply:
        if not self.left:
            self.has_refused = True
            raise AllowanceSpent(f"a memo makes at most {MOST_REQUESTS} requests of SEC")
        self._made += 1
        return self._get(url, readable)
