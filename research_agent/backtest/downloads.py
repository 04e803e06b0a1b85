"""Clients for one company that download and parse each reply once, however many days ask for it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar, cast

from research_agent.domain.records import Profile
from research_agent.domain.statements import Statements
from research_agent.errors import SourceError
from research_agent.recording.wire import Reply, Sender
from research_agent.sources.clients import Clients
from research_agent.sources.sec.filings import Listed
from research_agent.sources.sec.index import FactIndex
from research_agent.sources.sec.requests import Sec
from research_agent.sources.yahoo.prices import PriceHistory
from research_agent.sources.yahoo.requests import Yahoo

_T = TypeVar("_T")


@dataclass
class _Answers:
    kept: dict[Hashable, Any] = field(default_factory=dict)

    def once(self, key: Hashable, ask: Callable[[], _T]) -> _T:
        """A failure is kept too, since it has already been retried."""
        if key not in self.kept:
            try:
                self.kept[key] = ask()
            except SourceError as error:
                self.kept[key] = error
        if isinstance(self.kept[key], SourceError):
            raise SourceError(str(self.kept[key]))
        return cast(_T, self.kept[key])


@dataclass
class CompanyClients(Clients):
    first_day: str = ""  # the earliest that will be asked about
    answers: _Answers = field(default_factory=_Answers)

    def yahoo(self, symbol: str, visit: int = 0) -> Yahoo:
        return _YahooOnce(self, symbol)

    def sec(self, symbol: str, visit: int = 0) -> Sec:
        return _SecOnce(self, symbol)


class _YahooOnce(Yahoo):
    def __init__(self, clients: CompanyClients, symbol: str) -> None:
        super().__init__(clients.recorder, clients.send_to_yahoo, symbol)
        self._once, self._first_day = clients.answers.once, clients.first_day

    def profile(self) -> Profile:
        return self._once("profile", super().profile)

    def statements(self, frequency: str, currency: str) -> Statements:
        return self._once(frequency, partial(super().statements, frequency, currency))

    def price_history(self, day: str | None) -> PriceHistory:
        return self._once("prices", partial(super().price_history, self._first_day))

    def rate_history(self, pair: str, day: str | None, purpose: str) -> PriceHistory:
        return self._once(pair, partial(super().rate_history, pair, self._first_day, purpose))


class _SecOnce(Sec):
    def __init__(self, clients: CompanyClients, symbol: str) -> None:
        super().__init__(clients.recorder, clients.send_to_sec, symbol)
        self._once = clients.answers.once

    def _get(
        self, what: str, url: str, sender: Sender, lifetime: float = 0, version: str = "", awaited: str = ""
    ) -> Any:
        return self._once(url, partial(super()._get, what, url, sender, lifetime, version, awaited))

    def _get_file(self, url: str, readable: Callable[[Reply], bool]) -> Reply:
        return self._once(url, partial(super()._get_file, url, readable))

    def _indexed(self, facts: Any) -> FactIndex:
        return self._once("facts", partial(super()._indexed, facts))

    def _listed(self, submissions: Any, cik: int, until: str | None) -> list[Listed]:
        listed = self._once("filings", partial(super()._listed, submissions, cik, None))
        return [document for document in listed if not until or document.filing["filed"] <= until]
