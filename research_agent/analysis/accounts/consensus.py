"""Analysts' estimates, each under the fiscal year or the quarter that it is for."""

import math

from research_agent.analysis.accounts.statements import Accounts
from research_agent.analysis.facts import FactTable, from_yahoo
from research_agent.domain import period as periods
from research_agent.domain.records import Estimate
from research_agent.domain.text import days_between

_SAME_FIGURE = 0.005
_REPORTED_AFTER = 45  # days after a year's end by which most consensus has moved on to the next


def add_consensus(facts: FactTable, estimates: list[Estimate], accounts: Accounts, as_of: str) -> None:
    rows = {one["horizon"]: one for one in estimates if one["currency"] in ("", accounts.currency)}
    latest = facts.get("revenue")
    if "this_year" in rows and latest and (first := _first_year(rows["this_year"], accounts, latest, as_of)):
        prior = rows["this_year"]["prior_revenue"] or 0
        if (
            first - 1 > accounts.years[-1].year
            and "expected_revenue_growth" in facts
            and 0.8 < prior / facts["revenue"] < 1.25
        ):
            source = from_yahoo("earningsTrend yearAgoRevenue")
            facts.put("consensus_base", prior, periods.fiscal_year(first - 1), source, dated=True)
        for year, horizon, growth in (
            (first, "this_year", "expected_revenue_growth"),
            (first + 1, "next_year", "expected_revenue_growth_next"),
        ):
            # The undated growth is known only where the estimate's base is sound.
            if growth in facts and (row := rows.get(horizon)) and year > accounts.years[-1].year:
                _add_year(facts, row, periods.fiscal_year(year), facts[growth])
    _add_next_quarter(facts, [rows[name] for name in ("this_quarter", "next_quarter") if name in rows], accounts)


def _first_year(estimate: Estimate, accounts: Accounts, latest_revenue: float, as_of: str) -> int | None:
    """Yahoo's "this year" can be one that SEC already has, or two after the last in Yahoo's own statements."""
    if not accounts.years:
        return None
    if end := estimate.get("end"):
        return periods.year_ending(end).fiscal_year
    prior = estimate["prior_revenue"] or 0
    years = [year for year in accounts.years[:-3:-1] if year.has("revenue") and year.value("revenue") > 0]
    errors = {year.year: abs(prior / year.value("revenue") - 1) for year in years}
    last, nearest = accounts.years[-1], min(errors.values(), default=math.inf)
    days = days_between(last.end, as_of)
    # A base that is nearer to the latest twelve months than to any reported year is that of a year just ended.
    to_latest = abs(prior / latest_revenue - 1)
    has_moved_on = days >= 365 and to_latest < min(nearest, abs((estimate["revenue"] or 0) / latest_revenue - 1))
    if nearest < _SAME_FIGURE and not has_moved_on:
        return min(errors, key=errors.__getitem__) + 1
    return last.year + 1 + max(0, (days - _REPORTED_AFTER * (not has_moved_on)) // 365)


def _add_year(facts: FactTable, row: Estimate, year: periods.Period, growth: float) -> None:
    source = from_yahoo("earningsTrend revenueEstimate")
    if (revenue := row["revenue"] or 0) > 0.5 * facts["revenue"]:
        facts.put("expected_revenue", revenue, year, source, dated=True)
        facts.put("expected_growth", growth, year, source, dated=True)
    if (eps := row.get("eps")) and _is_per_reported_share(facts, row):
        facts.put("expected_eps", eps, year, from_yahoo("earningsTrend earningsEstimate"), dated=True)


def _is_per_reported_share(facts: FactTable, row: Estimate) -> bool:
    """The consensus can be in pence, or for a depositary receipt or another class. Its total gives that away."""
    if not ("shares" in facts and "shares_outstanding" in facts and row["revenue"]):
        return False
    margin = (row.get("eps") or 0) * facts["shares"] / (row["revenue"] or 1)
    in_one_currency = row.get("eps_currency", "") in ("", facts.reporting_currency)
    return in_one_currency and 0.8 < facts["shares"] / facts["shares_outstanding"] < 1.25 and abs(margin) < 0.9


def _add_next_quarter(facts: FactTable, rows: list[Estimate], accounts: Accounts) -> None:
    """The first quarter not yet reported, known by the revenue of the same quarter a year earlier."""
    if not accounts.latest_end:
        return
    quarters = [one for one in accounts.quarters if one.has("revenue") and one.value("revenue") > 0]
    earlier = next((one for one in quarters if 255 < days_between(one.end, accounts.latest_end) < 290), None)
    if not earlier:
        return
    errors = [abs((row["prior_revenue"] or 0) / earlier.value("revenue") - 1) for row in rows]
    if errors and min(errors) < 4 * _SAME_FIGURE and (row := rows[errors.index(min(errors))])["revenue"]:
        coming = periods.other("next quarter")
        facts.put("expected_quarter_revenue", row["revenue"] or 0, coming, from_yahoo("earningsTrend revenueEstimate"))
        if (eps := row.get("eps")) and _is_per_reported_share(facts, row):
            facts.put("expected_quarter_eps", eps, coming, from_yahoo("earningsTrend earningsEstimate"))
