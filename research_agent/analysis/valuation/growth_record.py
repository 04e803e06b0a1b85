"""What a company's accounts say of its growth so far, reduced to the few figures that the outlook reads."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from research_agent.analysis.accounts import like_for_like
from research_agent.analysis.accounts.growth import has_erratic_revenue
from research_agent.analysis.accounts.statements import Column
from research_agent.analysis.measure import Measured
from research_agent.domain.fact import fact_id, yearly
from research_agent.domain.text import days_between

RECORD_YEARS = 4  # of growth, the most that Yahoo's statements give
_QUARTER = 91.3  # days
_STEEPEST_FALL = -0.95  # keeps the logarithm finite


@dataclass(frozen=True)
class GrowthRecord:
    """Growth is the logarithm of revenue over that of a year earlier, like for like."""

    years: tuple[float, ...] = ()  # since the last break, oldest first
    quarter: float | None = None  # the latest
    quarters_reported: int = 0  # of the first fiscal year not yet reported
    share_reported: float = 0.0  # what the same quarters were of last year's revenue
    so_far: float = 0.0  # over those quarters
    follows_prices: bool = False  # a market price moves its revenue
    is_cyclical: bool = False
    inputs: tuple[str, ...] = ()


def log_growth(rate: float) -> float:
    return math.log1p(max(rate, _STEEPEST_FALL))


def growth_record(measured: Measured) -> GrowthRecord | None:
    """None without a fiscal year that has revenue."""
    facts, business = measured.facts, measured.business
    last = next((year for year in reversed(measured.accounts.years) if year.has("revenue")), None)
    if last is None:
        return None
    latest = tuple(name for name in [fact_id("revenue", last.period)] if name in facts)
    if has_erratic_revenue(facts.by_id, business):
        return GrowthRecord(inputs=latest)
    # A year after a break has no growth, which ends the run.
    dated = yearly(facts.by_id, "revenue_growth")
    names = [dated[year] for year in takewhile(dated.__contains__, range(last.year, last.year - RECORD_YEARS, -1))][
        ::-1
    ]
    if facts.is_pinned("revenue_growth"):
        names[-1:] = ["revenue_growth"]
    years = tuple(log_growth(facts[name]) for name in names)
    quarter, pairs = None, []
    if "revenue_growth_quarter" in facts:
        quarter, pairs = log_growth(facts["revenue_growth_quarter"]), list(_new_quarters(measured, last))
        names.append("revenue_growth_quarter")
    reported, share, so_far = 0, 0.0, 0.0
    if pairs:
        # Yahoo's five quarters give a year-earlier figure for the latest only, which then speaks for the others.
        reported = _quarters_between(last, pairs[-1][1])
        then, now = (sum(pair[side].value("revenue") for pair in pairs) for side in (0, 1))
        share = then * reported / len(pairs) / last.value("revenue") if last.value("revenue") > 0 else 0.0
        so_far = log_growth(now / then - 1)
        names += [fact_id("revenue", column.period) for pair in pairs for column in pair]
    inputs = tuple(name for name in names if name in facts) or latest
    return GrowthRecord(
        years, quarter, reported, min(share, 1.0), so_far, business.passes_on_prices, business.is_cyclical, inputs
    )


def _quarters_between(year: Column, quarter: Column) -> int:
    return round(days_between(year.end, quarter.end) / _QUARTER)


def _new_quarters(measured: Measured, last: Column) -> Iterator[tuple[Column, Column]]:
    """Each quarter of the year after `last`, behind the one a year earlier, if the two are on one basis."""
    accounts = measured.accounts
    for quarter in accounts.quarters:
        before = accounts.year_before(quarter, accounts.quarters)
        if not (before and 1 <= _quarters_between(last, quarter) <= 4):
            continue
        if all(column.has("revenue") and column.value("revenue") > 0 for column in (before, quarter)):
            factor = quarter.value("revenue") / before.value("revenue")
            is_filed = all(column.lines["revenue"]["source"] == "sec" for column in (before, quarter))
            if is_filed or not like_for_like.is_unexplained(before, quarter, factor, measured.business):
                yield before, quarter
