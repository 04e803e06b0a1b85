"""The sample for fit_forecast.py: each company's accounts as a memo on a past day saw them, and as they turned out."""

import csv
import math
import pickle
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from research_agent.analysis.accounts.like_for_like import compound_growth
from research_agent.analysis.accounts.sources import gather_accounts
from research_agent.analysis.accounts.statements import Accounts, Column
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.measure import Measured, measure
from research_agent.analysis.point_in_time import YEAR_LAG
from research_agent.analysis.valuation.growth_record import GrowthRecord, growth_record
from research_agent.analysis.valuation.outlook_rule import RANGE_YEARS, YEARS
from research_agent.domain.records import Filed
from research_agent.domain.text import days_between
from research_agent.recording.wire import Request
from research_agent.sources.clients import Clients
from research_agent.sources.sec.facts import read_company_facts
from research_agent.sources.services import services_for

BACKTEST_DAYS = ("2014-06-30", "2016-06-30", "2018-06-29", "2020-06-30", "2022-06-30")
# Every season, since a forecast knows from none to three quarters of its first year.
_SEASONS = (("06-30", "11-15"), ("04-15", "08-31"))
DAYS = sorted(
    {f"{year}-{day}" for year in range(2012, 2023) for day in _SEASONS[year % 2]} - {"2018-06-30"} | {*BACKTEST_DAYS}
)
_TODAY = "2026-02-18"
_MARGIN_YEARS = (4, 5, 6)  # ahead; their median, so that one year's write-down is not taken for the normal margin
_SHORTEST_HISTORY = 3  # years of margins


@dataclass(frozen=True)
class Case:
    cik: int
    day: str
    last_year_end: str  # of the last fiscal year reported on that day

    def is_known(self, years: int, day: str) -> bool:
        """Whether the fiscal year so many years on had been reported by that day."""
        return days_between(self.last_year_end, day) >= 365.25 * years + YEAR_LAG


@dataclass(frozen=True)
class GrowthCase(Case):
    record: GrowthRecord
    last_three_years: float | None
    outcomes: dict[int, float]  # the logarithm of compound yearly growth, by number of years

    @property
    def actual(self) -> float:
        return math.expm1(self.outcomes[RANGE_YEARS])

    def as_known_on(self, day: str) -> "GrowthCase | None":
        known = {years: growth for years, growth in self.outcomes.items() if self.is_known(years, day)}
        return replace(self, outcomes=known) if RANGE_YEARS in known else None


@dataclass(frozen=True)
class MarginCase(Case):
    now: float
    history: list[float]
    is_cyclical: bool
    actual: float

    def as_known_on(self, day: str) -> "MarginCase | None":
        return self if self.is_known(_MARGIN_YEARS[-1], day) else None


def read_sample(listing: Path, cache: Path | None) -> tuple[list[GrowthCase], list[MarginCase]]:
    growth, margins = [], []
    for cik, past, final in _companies(listing, cache):
        for day, measured in past.items():
            if not (record := growth_record(measured)):
                continue
            accounts, business = measured.accounts, measured.business
            last = [year for year in accounts.years if year.has("revenue")][-1]
            rates = {
                years: compound_growth(final, last.year, last.year + years, business) for years in range(1, YEARS + 1)
            }
            outcomes = {years: math.log1p(rate) for years, rate in rates.items() if rate is not None}
            if RANGE_YEARS in outcomes:
                before = compound_growth(accounts, last.year - RANGE_YEARS, last.year, business)
                growth.append(GrowthCase(cik, day, last.end, record, before, outcomes))
            now, history = (
                _margins([accounts.latest("operating_income", "revenue")]),
                _margins(measured.comparable_years),
            )
            later = _margins([year for year in final.years if year.year - last.year in _MARGIN_YEARS])
            if now and len(later) > 1 and len(history) >= _SHORTEST_HISTORY:
                margins.append(MarginCase(cik, day, last.end, now[0], history, business.is_cyclical, median(later)))
    return growth, margins


def _margins(columns: Iterable[Column | None]) -> list[float]:
    known = [
        column
        for column in columns
        if column and column.has("operating_income", "revenue") and column.value("revenue") > 0
    ]
    return [column.value("operating_income") / column.value("revenue") for column in known]


def _companies(listing: Path, cache: Path | None) -> Iterator[tuple[int, dict[str, Measured], Accounts]]:
    """Each one's number, its accounts on each day since it joined the index, and those from every filing."""
    clients = Clients()
    for row in csv.DictReader(listing.read_text().splitlines()):
        symbol, cik = row["Symbol"], int(row["CIK"])
        kept = cache / f"{symbol}.pickle" if cache else None
        if kept and kept.exists():
            yield cik, *pickle.loads(kept.read_bytes())
            continue
        print(symbol, end=" ", file=sys.stderr, flush=True)
        found = _read(clients, symbol, cik, row["In the index since"])
        if kept:
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(pickle.dumps(found))
        yield cik, *found


def _read(clients: Clients, symbol: str, cik: int, joined: str) -> tuple[dict[str, Measured], Accounts]:
    """Prices are left out: no forecast reads them."""
    yahoo = clients.yahoo(symbol)
    if not (found := yahoo.identify()):
        raise SystemExit(f"{symbol} is unknown. Is RESEARCH_AGENT_ENDPOINT the day {_TODAY}?")
    identity, profile = found[0], yahoo.profile()
    request = Request("GET", f"https://data.sec.gov/api/xbrl/companyfacts/CIK{cik:010}.json")
    body = services_for(clients.settings).sec.send(request, lambda: None).json()

    def evidence(day: str | None, years: int) -> Evidence:
        statements = read_company_facts(body, cik, until=day, currency=identity["reporting_currency"], years=years)
        return Evidence(
            identity, _TODAY, day, profile=profile, filed=Filed(statements=statements, filings=[], trouble="")
        )

    return {day: measure(evidence(day, 10)) for day in DAYS if day >= joined}, gather_accounts(evidence(None, 20))
