"""Facts on change: revenue growth like for like, the breaks in it, and the change in profit and in the share count."""

import math
from collections.abc import Mapping
from functools import reduce
from itertools import takewhile
from operator import mul

from research_agent.analysis.accounts import like_for_like
from research_agent.analysis.accounts.fundamentals import read_line
from research_agent.analysis.accounts.like_for_like import SMALLEST_RECAST, YearOnYear
from research_agent.analysis.accounts.statements import Accounts, Column, is_a_year_apart
from research_agent.analysis.facts import FactTable
from research_agent.domain.breaks import first_comparable_year
from research_agent.domain.business import Business
from research_agent.domain.fact import Fact, Source, fact_id, label_of, yearly
from research_agent.domain.formula import Formula, number, term
from research_agent.domain.period import fiscal_years
from research_agent.domain.text import listed

TREND_YEARS = 5  # four years of change
_SLUMP, _SLUMP_YEARS = 0.8, 2  # revenue over that of up to so many years before
_LEAP, _MERGER_SHARES = 1.4, 1.2  # revenue and shares, over the year before's


def add_growth(facts: FactTable, accounts: Accounts, business: Business) -> None:
    # A year counts as the latest once it has an income statement, even one that lacks revenue.
    reported = [year for year in accounts.years if year.has("revenue") or year.has("net_income")]
    for year in reported:
        if year.has("revenue") and not like_for_like.lacks_revenue(year):
            read_line(facts, "revenue", year)
        if year.has("net_income"):
            read_line(facts, "net_income", year)
    steps = like_for_like.steps(accounts, business)
    _add_breaks(facts, steps)
    recent = accounts.years[-TREND_YEARS:]
    if has_erratic_revenue(facts.by_id, business):
        for name in ("revenue_growth", "revenue_growth_quarter"):
            facts.not_meaningful(name, "its stated revenue swings with investment results and changes of accounting")
    else:
        for step in steps:
            if step.after in recent and is_a_year_apart(step.before.end, step.after.end):
                _add_revenue_growth(facts, step, is_latest=step.after is reported[-1])
        _add_compound_growth(facts, "revenue_cagr", _from_before_a_slump(steps, reported[-TREND_YEARS:]), fewest=2)
        _add_compound_growth(facts, "revenue_cagr_3y", steps[-3:], fewest=3)  # as many as Yahoo has of a peer
        _add_quarterly_growth(facts, accounts, business)
    shares = _share_count_line(accounts)
    for year in recent:
        _change(facts, "share_change", shares, year, accounts.year_before(year), dated=True)
    if reported:
        latest, before = reported[-1], accounts.year_before(reported[-1])
        _change(facts, "share_change", shares, latest, before)
        earnings = "continuing_income" if latest.has("continuing_income") else "net_income"
        if latest.has(earnings) and latest.value(earnings) > 0 and latest.year > first_comparable_year(facts.by_id):
            _change(facts, "net_income_growth", earnings, latest, before)


def has_erratic_revenue(facts: Mapping[str, Fact], business: Business) -> bool:
    """A break in a financial company's revenue shows that it holds investment results, in its other years too."""
    recent = list(yearly(facts, "net_income"))[-TREND_YEARS:]
    return business.is_financial and any(year in recent for year in yearly(facts, "revenue_break"))


def _add_breaks(facts: FactTable, steps: list[YearOnYear]) -> None:
    for step in steps:
        before, after = step.before, step.after
        if step.is_break:
            ids = [name for year in (after, before) if (name := fact_id("revenue", year.period)) in facts]
            source = Source(name="derived", detail=f"revenue, {after.label} - {before.label}", inputs=ids)
            facts.put(
                "revenue_break", after.value("revenue") - before.value("revenue"), after.period, source, dated=True
            )
        elif abs(step.recast) >= SMALLEST_RECAST:
            factor, ids_by_term = _factor(facts, step)
            stated = term("stated", f"revenue, {after.label}") / term("stated_before", before.label)
            ids_by_term |= {
                "stated": fact_id("revenue", after.period),
                "stated_before": fact_id("revenue", before.period),
            }
            facts.derive("revenue_recast", stated / factor - 1, ids_by_term, after.period, dated=True)
    if years := [step.after.label for step in steps[1 - TREND_YEARS :] if step.is_break]:
        text = f"Revenue in {listed(years)} cannot be compared with the year before, so only later years set trends."
        facts.flag("revenue_break", "implausible", text)


def _factor(facts: FactTable, step: YearOnYear) -> tuple[Formula, dict[str, str]]:
    """Like-for-like revenue over the earlier year's, and the facts behind its terms."""
    before, after = step.before, step.after
    now, then = f"now_{after.year}", f"then_{after.year}"
    if abs(step.recast) < 1e-9:
        ids = {now: read_line(facts, "revenue", after), then: read_line(facts, "revenue", before)}
        return term(now, f"revenue, {after.label}") / term(then, before.label), ids
    ids = {now: read_line(facts, "compared_revenue", after), then: read_line(facts, "prior_revenue", after)}
    return term(now, f"revenue, {after.label}") / term(then, f"{before.label} in the same report"), ids


def _add_revenue_growth(facts: FactTable, step: YearOnYear, *, is_latest: bool) -> None:
    if step.factor is not None:
        factor, ids = _factor(facts, step)
        for dated in (True, False) if is_latest else (True,):
            facts.derive("revenue_growth", factor - 1, ids, step.after.period, dated=dated)
    elif is_latest and step.is_break:
        facts.not_meaningful("revenue_growth", f"{step.after.label} is not on the same basis as {step.before.label}")
    elif is_latest:
        facts.not_meaningful("revenue_growth", f"there was no revenue in {step.before.label}")


def _from_before_a_slump(steps: list[YearOnYear], years: list[Column]) -> list[YearOnYear]:
    """The steps over those years. A recovery is no trend, so where the first is in a slump, from the year before it."""
    start = next((index for index, step in enumerate(steps) if step.before in years), len(steps))
    for earlier in range(start - 1, max(0, start - _SLUMP_YEARS) - 1, -1):
        factors = [step.factor or 0 for step in steps[earlier:start]]
        if 0 < factors[0] < _SLUMP and 0 < math.prod(factors) < _SLUMP:
            return steps[earlier:]
    return steps[start:]


def _add_compound_growth(facts: FactTable, metric: str, steps: list[YearOnYear], *, fewest: int) -> None:
    """Over the latest run of steps without a break or a merger."""
    chain = list(takewhile(lambda step: step.factor and step.factor > 0, reversed(steps)))[::-1]
    leaps = [step for step in chain if (step.factor or 0) > _LEAP]
    if len(leaps) == 1 and _came_with_new_shares(leaps[0]):  # several are the growth of a young company
        chain = chain[chain.index(leaps[0]) + 1 :]
    if len(chain) < fewest:
        return
    first, last = chain[0].before, chain[-1].after
    if all(abs(step.recast) < 1e-9 for step in chain):
        whole = term("now", last.label) / term("then", first.label)
        ids = {"now": fact_id("revenue", last.period), "then": fact_id("revenue", first.period)}
    else:
        factors = [_factor(facts, step) for step in chain]
        whole = reduce(mul, (factor for factor, _ in factors))
        ids = {name: fact for _, behind in factors for name, fact in behind.items()}
    formula = whole ** (number(1) / like_for_like.years_between(first, last)) - 1
    facts.derive(metric, formula, ids, fiscal_years(first.period, last.period))


def _came_with_new_shares(step: YearOnYear) -> bool:
    counts = [year.value("shares") for year in (step.before, step.after) if year.has("shares")]
    return len(counts) == 2 and counts[1] > _MERGER_SHARES * counts[0]


def _add_quarterly_growth(facts: FactTable, accounts: Accounts, business: Business) -> None:
    stated = [quarter for quarter in accounts.quarters if quarter.has("revenue") or quarter.has("unsquared_revenue")]
    if not stated or (quarter := stated[-1]).end < accounts.latest_end:
        return
    before = accounts.year_before(quarter, stated)
    if odd := next((column for column in (quarter, before) if column and like_for_like.is_unsquared(column)), None):
        facts.not_meaningful("revenue_growth_quarter", f"the {odd.label} cannot be squared with its year")
    elif not before:
        return
    elif _are_on_one_basis(before, quarter, business):
        _change(facts, "revenue_growth_quarter", "revenue", quarter, before)
    else:
        facts.not_meaningful("revenue_growth_quarter", f"the {quarter.label} is not on the basis of a year earlier")


def add_growth_of_quarter(facts: FactTable, before: Column, quarter: Column, business: Business) -> None:
    if before.has("revenue") and _are_on_one_basis(before, quarter, business):
        _change(facts, "revenue_growth", "revenue", quarter, before, dated=True)


def _are_on_one_basis(before: Column, quarter: Column, business: Business) -> bool:
    is_filed = all(column.lines["revenue"]["source"] == "sec" for column in (before, quarter))
    factor = quarter.value("revenue") / (before.value("revenue") or math.nan)
    return is_filed or not like_for_like.is_unexplained(before, quarter, factor, business)


def _share_count_line(accounts: Accounts) -> str:
    """The basic average, unless the year-end count shows it to be a glitch. The diluted one jumps after a loss."""
    last_two = accounts.years[-2:]
    changes = {
        name: abs(last_two[-1].value(name) / last_two[0].value(name) - 1)
        for name in ("basic_shares", "closing_shares", "shares")
        if last_two and all(year.has(name) and year.value(name) > 0 for year in last_two)
    }
    if changes.get("basic_shares", 0) > changes.get("closing_shares", math.inf) + 0.04:
        return "closing_shares"
    return "basic_shares" if "basic_shares" in changes else "shares"


def _change(
    facts: FactTable, metric: str, name: str, column: Column, before: Column | None, *, dated: bool = False
) -> None:
    if not (before and column.has(name) and before.has(name) and before.value(name) > 0):
        return
    if name.endswith("shares") and looks_like_a_split(column.value(name) / before.value(name)):
        return  # which only one of the two reports reflects
    now, then = term("now", f"{label_of(name).lower()}, {column.label}"), term("then", before.label)
    ids = {"now": read_line(facts, name, column), "then": read_line(facts, name, before)}
    facts.derive(metric, now / then - 1, ids, column.period, dated=dated)


def looks_like_a_split(ratio: float) -> bool:
    """No buyback halves the count in a year, and new shares seldom come in a whole multiple of the old."""
    return ratio < 0.6 or (ratio > 1.9 and abs(ratio / round(ratio) - 1) < 0.05)
