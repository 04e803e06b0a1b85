"""The range of a company's own multiple at past month-ends, each on the accounts that were public then."""

import math
from datetime import date, timedelta
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from research_agent.analysis.accounts.statements import Accounts, Column
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable
from research_agent.analysis.point_in_time import QUARTER_LAG, YEAR_LAG
from research_agent.analysis.prices.checks import why_closes_are_unusable
from research_agent.analysis.prices.share_count import is_near, stated_counts
from research_agent.domain import forms, metrics
from research_agent.domain import period as periods
from research_agent.domain.business import Business
from research_agent.domain.fact import Source
from research_agent.domain.formula import Formula
from research_agent.domain.text import days_between

_DIVISORS = {
    "pe_ratio": metrics.net_income,
    "price_to_book": metrics.equity,
    "price_to_ffo": metrics.METRICS["funds_from_operations"].formula,
}
_FEWEST_MONTHS = 12
_HIGHEST = 1000  # above this a multiple shows only that its divisor was near zero
_OLDEST = 365 + YEAR_LAG + 30  # days; by then a later year is public, though it is not in hand
_CURRENT = 92 + YEAR_LAG  # days after which a later quarter is public
_GREAT_CHANGE, _SAME_EARNINGS = 1.5, 1.3
_SMALLEST_EPS = 0.25  # below this, rounding to cents blurs the count
_SAME_BASIS = 1.4  # counts further apart may lie on either side of a split of three for two


class _Report(NamedTuple):
    end: str
    published: str
    amount: float  # the multiple's divisor, a share


def add_multiple_history(
    facts: FactTable, evidence: Evidence, accounts: Accounts, business: Business, as_of: str
) -> None:
    """The low, median and high of the multiple that suits the business. Gives none where they would mislead."""
    divisor, prices = _DIVISORS.get(business.multiple), evidence.prices
    if not (divisor and prices and "shares_outstanding" in facts) or why_closes_are_unusable(evidence, as_of):
        return
    if facts.reporting_currency != facts.quote_currency:
        return  # only the latest exchange rate is in hand
    if accounts.latest("continuing_income"):
        divisor = divisor.replacing({"net_income": metrics.continuing_income})
    columns = [column for column in accounts.columns(divisor.inputs[0]) if column.has(*divisor.inputs)]
    units = _listed_shares_for_one(accounts, facts["shares_outstanding"])
    if business.multiple == "pe_ratio" and _eps_is_per_listed_share(columns, facts["shares_outstanding"]):
        units = {"eps": 1.0} | units  # as in today's multiple: a stated count can count a class twice
    amounts = [_amount_a_share(column, divisor, units, facts["shares_outstanding"], evidence) for column in columns]
    reports = [
        _Report(column.end, _published(column, evidence), amount)
        for column, amount in zip(columns, amounts, strict=True)
        if amount is not None
    ]
    multiples = {
        day: close / amount if amount > 0 else math.inf
        for (day, close), (following, _) in pairwise(zip(prices["days"], prices["closes"], strict=True))
        if day[:7] != following[:7] and (amount := _known_on(day, reports)) is not None
    }
    meaningful = {day: multiple for day, multiple in multiples.items() if multiple <= _HIGHEST}
    if len(multiples) < _FEWEST_MONTHS or 2 * len(meaningful) <= len(multiples):
        return
    now, last = facts.get(business.multiple), reports[-1].amount
    if now and last > 0 and not is_near(facts["price"] / last, now, _SAME_EARNINGS):
        return  # today's rests on a newer report than any in hand, so the two do not compare
    period = periods.days(min(meaningful), max(meaningful))
    for name, pick in (("low", min), ("median", median), ("high", max)):
        how = f"{name} of {len(meaningful)} month-end closes, each over {divisor} a share as last reported by then"
        source = Source(name="derived", detail=how)
        facts.put(f"{business.multiple}_history_{name}", pick(list(meaningful.values())), period, source)


def _known_on(day: str, reports: list[_Report]) -> float | None:
    """None where the market knew of quarters that are not in hand, and the next report shows that they mattered."""
    latest = next((report for report in reversed(reports) if report.published <= day), None)
    if not latest or (age := days_between(latest.end, day)) > _OLDEST:
        return None
    following = next((report for report in reports if report.end > latest.end), latest)
    is_outdated = age > _CURRENT and latest.amount > 0 and not is_near(following.amount, latest.amount, _GREAT_CHANGE)
    return None if is_outdated else latest.amount


def _published(column: Column, evidence: Evidence) -> str:
    """The day that its report was filed, or else the day by which such a report is due."""
    filed = [
        filing["filed"]
        for filing in evidence.filings
        if filing["form"] in forms.REPORTS
        and filing["period"]
        and abs(days_between(filing["period"], column.end)) <= 20
    ]
    lag = YEAR_LAG if column.period.fiscal_year else QUARTER_LAG
    return min(filed, default=(date.fromisoformat(column.end) + timedelta(days=lag)).isoformat())


def _listed_shares_for_one(accounts: Accounts, outstanding: float) -> dict[str, float]:
    """By line, diluted first. The statements may count another class's shares, or those behind a receipt."""
    latest = {name: column.value(name) for name, column in stated_counts(accounts)}
    names: list[str] = [name for name in ("shares", "basic_shares", "closing_shares") if name in latest]
    as_listed = {name: 1.0 for name in names if is_near(latest[name], outstanding, 1.15)}
    return as_listed or {name: outstanding / latest[name] for name in names}


def _count(column: Column, line: str) -> float:
    """The shares that a line states or, for earnings a share, implies. Zero if it gives none."""
    if line != "eps":
        return column.value(line) if column.has(line) else 0
    is_exact = column.has("eps", "net_income") and abs(column.value("eps")) >= _SMALLEST_EPS
    return column.value("net_income") / column.value("eps") if is_exact else 0


def _eps_is_per_listed_share(columns: list[Column], outstanding: float) -> bool:
    counts = [count for column in columns if (count := _count(column, "eps"))]
    return bool(counts) and is_near(counts[-1], outstanding, 1.15)


def _amount_a_share(
    column: Column, divisor: Formula, units: dict[str, float], outstanding: float, evidence: Evidence
) -> float | None:
    """On the basis of the closes. None if the column has no count that is surely on that basis."""
    since = evidence.splits_after(column.end) / evidence.splits_after(evidence.cutoff or date.max.isoformat())
    for name, unit in units.items():
        if (stated := _count(column, name) * unit) > 0:
            count = min(stated, stated * since, key=lambda candidate: abs(math.log(candidate / outstanding)))
            if is_near(count, outstanding, _SAME_BASIS):
                values = {line: column.value(line) for line in divisor.inputs}
                if "net_income" in values and column.has("continuing_income"):  # as in today's multiple
                    values["net_income"] = column.value("continuing_income")
                return divisor.evaluate(values) / count
    return None
