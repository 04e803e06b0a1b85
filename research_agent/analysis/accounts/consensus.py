"""Analysts' estimates, each under the fiscal year or the quarter that it is for."""

import math

from research_agent.analysis.accounts.statements import Accounts
from research_agent.analysis.facts import FactTable, from_yahoo
from research_agent.domain import period as periods
from research_agent.domain.fact import yearly
from research_agent.domain.formula import term
from research_agent.domain.records import Estimate
from research_agent.domain.text import days_between

_SAME_FIGURE = 0.01
_SAME_DEFINITION, _PLAUSIBLE = 0.04, 0.4  # in logarithms of a ratio of revenues
_SAME_TOTAL, _NEAR_TOTAL = 0.04, 1.2
_REPORTED_AFTER = 45  # days after a year's end by which most consensus has moved on to the next


def add_consensus(facts: FactTable, estimates: list[Estimate], accounts: Accounts, as_of: str) -> None:
    rows = {estimate["horizon"]: estimate for estimate in estimates if estimate["currency"] in ("", accounts.currency)}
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
        stated = accounts.years[-1]
        before = stated.value("revenue") if stated.year == first - 1 and stated.has("revenue") else latest
        growth, is_ours = _first_growth(facts, rows["this_year"], before, is_last_year=stated.year == first - 1)
        growths = {"this_year": growth, "next_year": facts.get("expected_revenue_growth_next")}
        for year, (horizon, growth) in enumerate(growths.items(), first):
            if (row := rows.get(horizon)) and year > stated.year:
                _add_year(facts, row, periods.fiscal_year(year), growth, is_our_revenue=is_ours)
        if not is_ours:
            facts.not_meaningful("expected_revenue", "analysts define revenue in another way than the accounts")
    _add_next_quarter(facts, [rows[name] for name in ("this_quarter", "next_quarter") if name in rows], accounts)


def _first_growth(facts: FactTable, row: Estimate, before: float, *, is_last_year: bool) -> tuple[float | None, bool]:
    """The first year's growth, and whether analysts count revenue as the accounts do.

    A base that is not ours is either Yahoo's slip (the parent company's revenue alone) or another definition. It is a
    slip if the estimate is nearer to the latest twelve months than to that base.
    """
    expected, prior, given = row["revenue"] or 0, row["prior_revenue"] or 0, facts.get("expected_revenue_growth")
    if min(expected, before, facts["revenue"]) <= 0:
        return given, True
    if prior > 0 and min(abs(math.log(prior / ours)) for ours in (before, facts["revenue"])) < _SAME_DEFINITION:
        return given, True
    to_latest = abs(math.log(expected / facts["revenue"]))
    if prior > 0 and abs(math.log(expected / prior)) <= to_latest:
        return given, False
    return (expected / before - 1 if is_last_year and to_latest < _PLAUSIBLE else given), True


def square_forward_earnings(facts: FactTable) -> None:
    """Yahoo's forward multiple and its estimates a share must give one total. A split can reach only one of them."""
    names = list(yearly(facts.by_id, "expected_eps").values())
    if not names:
        return
    totals = [facts[name] * facts["shares_outstanding"] for name in names]
    quoted, earned = facts.get("expected_net_income"), facts.get("net_income") or 0
    if quoted is None or min(totals) <= 0 or any(abs(quoted / total - 1) < _SAME_TOTAL for total in totals):
        return
    is_one_currency = facts.quote_currency == facts.reporting_currency  # or the estimates may be in the other
    is_near = min(totals) / _NEAR_TOTAL < quoted < max(totals) * _NEAR_TOTAL
    is_borne_out = earned > 0 and abs(math.log(totals[0] / earned)) < max(abs(math.log(quoted / earned)), _PLAUSIBLE)
    if is_one_currency and (is_near or is_borne_out):
        ids = {"expected_eps": names[-1]}
        facts.derive("forward_pe", term("price") / term("expected_eps"), ids, facts.period(names[-1]))
        facts.derive("expected_net_income", term("expected_eps") * term("shares_outstanding"), ids)
    elif not is_near:
        for name in names:
            facts.withdraw(name)
        facts.missing("expected_eps", "Yahoo's estimates a share do not agree with its forward multiple")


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
    lag = 0 if has_moved_on else _REPORTED_AFTER
    return last.year + 1 + max(0, (days - lag) // 365)


def _add_year(
    facts: FactTable, row: Estimate, year: periods.Period, growth: float | None, *, is_our_revenue: bool
) -> None:
    source = from_yahoo("earningsTrend revenueEstimate")
    if growth is not None and (revenue := row["revenue"] or 0) > 0.5 * facts["revenue"]:
        if is_our_revenue:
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
    quarters = [quarter for quarter in accounts.quarters if quarter.has("revenue") and quarter.value("revenue") > 0]
    earlier = next(
        (quarter for quarter in quarters if 255 < days_between(quarter.end, accounts.latest_end) < 290), None
    )
    if not earlier:
        return
    errors = [abs((row["prior_revenue"] or 0) / earlier.value("revenue") - 1) for row in rows]
    if errors and min(errors) < 2 * _SAME_FIGURE and (row := rows[errors.index(min(errors))])["revenue"]:
        coming = periods.other("next quarter")
        facts.put("expected_quarter_revenue", row["revenue"] or 0, coming, from_yahoo("earningsTrend revenueEstimate"))
        if (eps := row.get("eps")) and _is_per_reported_share(facts, row):
            facts.put("expected_quarter_eps", eps, coming, from_yahoo("earningsTrend earningsEstimate"))
