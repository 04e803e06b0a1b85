"""Every source of evidence: when it is asked, how, and what its failure means."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from research_agent.analysis.evidence import Evidence, Rate
from research_agent.domain.memo import Failure
from research_agent.domain.records import Gap, Identity
from research_agent.domain.symbols import MARKET_SYMBOL, is_listed_in_us, may_file_with_sec
from research_agent.errors import SourceError
from research_agent.sources.clients import Clients
from research_agent.sources.reading import dig
from research_agent.sources.task import SourceResult, SourceTask
from research_agent.sources.yahoo.requests import Yahoo
from research_agent.sources.yields import FRED_SERIES, fetch_yields


@dataclass(frozen=True)
class DataSource:
    name: str
    service: str
    fetch: Callable[[Clients, SourceTask], Any]  # gives JSON-shaped data, or raises SourceError
    applies: Callable[[Identity], bool] = lambda identity: True
    gives_facts: bool = False  # its data is finished facts by id, which join the memo as they are
    is_essential: bool = False  # a memo is incomplete when it fails
    for_funds: bool = False  # and for coins, indexes and the like
    for_peers: bool = False
    for_past_days: bool = True  # False if it knows only the present
    for_memos: bool = True  # False if only the earnings note needs it
    bears_on_value: bool = True
    is_shared: bool = False  # its data is the same for every company that reports in one currency
    for_today: bool = True  # False if it only stands in for one that does


def _yahoo(read: Callable[[Yahoo, SourceTask], Any]) -> Callable[[Clients, SourceTask], Any]:
    return lambda clients, task: read(clients.yahoo(task["identity"]["symbol"], task["visit"]), task)


def _statements(frequency: str) -> Callable[[Clients, SourceTask], Any]:
    return _yahoo(lambda yahoo, task: yahoo.statements(frequency, task["identity"]["reporting_currency"]))


def _rate(clients: Clients, task: SourceTask, currency: str = "") -> dict[str, Rate]:
    identity = task["identity"]
    yahoo, currency = clients.yahoo(identity["symbol"], task["visit"]), currency or identity["reporting_currency"]
    value, day = yahoo.exchange_rate(currency, identity["currency"], task["cutoff"], task["source"])
    return {currency: Rate(value=value, day=day)}


def _market(clients: Clients, task: SourceTask) -> dict[str, float]:
    """The request depends on the day alone, so that a whole batch can share it."""
    until = task["cutoff"] or task["today"]
    market = Yahoo(clients.recorder, clients.shared_yahoo, MARKET_SYMBOL, task["visit"])
    return market.closes(f"{int(until[:4]) - 2}-01-01", until)


def _filed(clients: Clients, task: SourceTask) -> Any:
    identity = task["identity"]
    sec = clients.sec(identity["symbol"], task["visit"])
    return sec.filed(identity["reporting_currency"], task["cutoff"], with_documents=not task.get("figures_only"))


SOURCES = {
    source.name: source
    for source in (
        DataSource(
            "profile",
            "Yahoo",
            _yahoo(lambda yahoo, _: yahoo.profile()),
            is_essential=True,
            for_funds=True,
            for_peers=True,
        ),
        DataSource("statements", "Yahoo", _statements("annual"), is_essential=True, for_peers=True),
        DataSource("quarters", "Yahoo", _statements("quarterly"), is_essential=True, for_peers=True),
        DataSource(
            "prices",
            "Yahoo",
            _yahoo(lambda yahoo, task: yahoo.prices(task["cutoff"])),
            is_essential=True,
            for_funds=True,
            for_peers=True,
        ),
        DataSource("estimates", "Yahoo", _yahoo(lambda yahoo, _: yahoo.estimates()), for_past_days=False),
        DataSource(
            "surprises",
            "Yahoo",
            _yahoo(lambda yahoo, _: yahoo.surprises()),
            for_past_days=False,
            bears_on_value=False,
            for_memos=False,
        ),
        DataSource("news", "Yahoo", _yahoo(lambda yahoo, _: yahoo.news()), for_funds=True, bears_on_value=False),
        DataSource(
            "rates",
            "Yahoo",
            _rate,
            lambda identity: identity["reporting_currency"] != identity["currency"],
            for_peers=True,
        ),
        DataSource(
            "yield",
            "FRED",
            fetch_yields,
            lambda identity: identity["reporting_currency"] in FRED_SERIES,
            is_shared=True,
        ),
        DataSource(
            "market",
            "Yahoo",
            _market,
            lambda identity: is_listed_in_us(identity["symbol"]),
            for_today=False,
            is_shared=True,
        ),
        DataSource(
            "sec",
            "SEC",
            _filed,
            lambda identity: may_file_with_sec(identity["symbol"]),
            is_essential=True,
            for_peers=True,
        ),
    )
}


def sources_for(identity: Identity, *, sec: bool, cutoff: str | None, is_note: bool = False) -> list[DataSource]:
    return [
        source
        for source in SOURCES.values()
        if (source.for_funds or identity["kind"] == "company")
        and (source.for_past_days if cutoff else source.for_today)
        if (is_note or source.for_memos) and (sec or source.service != "SEC") and source.applies(identity)
    ]


def fetch(clients: Clients, task: SourceTask) -> SourceResult:
    """A failure becomes the source's result."""
    name, identity = task["source"], task["identity"]
    try:
        data = SOURCES[name].fetch(clients, task)
    except SourceError as error:
        return SourceResult(source=name, error=str(error))
    if name == "rates":
        return SourceResult(source=name, rates=data)
    result = SourceResult(source=name, data=data)
    currency = dig(data, "currency") or dig(data, "statements", "currency")
    if currency and currency not in (identity["currency"], identity["reporting_currency"]):
        with suppress(SourceError):  # named as a gap if these accounts are the ones used
            result["rates"] = _rate(clients, task, currency)
    return result


def failures_in(evidence: Evidence, gaps: list[Gap]) -> list[Failure]:
    failures = {
        name: Failure(source=name, service=source.service, reason=reason, essential=source.is_essential)
        for name, reason in evidence.failures.items()
        if (source := SOURCES.get(name))
    }
    # These two can fail inside a source that otherwise arrived.
    for field, name, service in (("list_of_filings", "filings", "SEC"), ("exchange_rate", "rates", "Yahoo")):
        for gap in (gap for gap in gaps if gap["field"] == field):
            failures.setdefault(name, Failure(source=name, service=service, reason=gap["reason"], essential=False))
    return [failures[name] for name in sorted(failures)]
