"""What history says of a company's next five years: revenue growth and operating margin, each with its 80% range."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.growth_record import GrowthRecord, growth_record, log_growth
from research_agent.analysis.valuation.outlook_rule import (
    GROWTH,
    GROWTH_ABOVE,
    GROWTH_BELOW,
    MARGIN,
    MARGIN_ABOVE,
    MARGIN_BELOW,
    RANGE_YEARS,
    growth_path,
    growth_risk,
    margin_risk,
    margin_years,
    normal_margin,
)
from research_agent.analysis.valuation.rates import inflation_gap

_UNSEEN = 0.0005  # a change of margin that rounding hides


@dataclass(frozen=True)
class GrowthOutlook:
    path: list[float]  # revenue growth in the five fiscal years after the last one reported
    low: float  # with `high`, holds 80% of outcomes for the compound yearly rate of years one to three
    high: float
    origin: str
    inputs: list[str]


@dataclass(frozen=True)
class MarginOutlook:
    normal: float  # the operating margin to expect in about five years
    low: float  # with `high`, holds 80% of outcomes
    high: float
    origin: str


def growth_outlook(measured: Measured, known: Sequence[float] = (), start: str = "") -> GrowthOutlook | None:
    """The path begins with the `known` rates, which rest on `start`. None without a fiscal year that has revenue."""
    if (record := growth_record(measured)) is None:
        return None
    rule = replace(GROWTH, usual=GROWTH.usual + inflation_gap(measured.facts.reporting_currency))  # fitted in dollars
    given = [log_growth(rate) for rate in known]
    logs = growth_path(record, rule, given)
    path = [*known, *map(math.expm1, logs[len(known) :])]
    # History has no consensus, so one is taken to err as much as the rule does.
    centre, risk = fmean(logs[:RANGE_YEARS]), growth_risk(record, rule, logs, given)
    low, high = math.expm1(centre - GROWTH_BELOW.width(risk)), math.expm1(centre + GROWTH_ABOVE.width(risk))
    return GrowthOutlook(path, low, high, _growth_origin(record, start), list(record.inputs))


def _growth_origin(record: GrowthRecord, start: str) -> str:
    if record.quarters_reported:
        start = start or "the quarters reported so far"
    elif record.quarter is not None or record.years:
        start = start or "its latest growth"
    elif not start:
        return "the usual growth of large companies, for want of a comparable record"
    if record.follows_prices:
        return f"{start}, then the usual growth. It has no trend of its own, since it does not set its prices"
    return f"{start}, then toward large companies' usual rate. That path is fitted on US ones"


def margin_outlook(now: float, history: Sequence[float], *, is_cyclical: bool) -> MarginOutlook:
    """`history` is the comparable yearly margins, oldest first."""
    history = margin_years(history, is_cyclical) or [now]
    normal = normal_margin(now, history, is_cyclical, MARGIN)
    risk = margin_risk(now, history, is_cyclical, normal)
    low, high = normal - MARGIN_BELOW.width(risk), min(normal + MARGIN_ABOVE.width(risk), max(normal, 1.0))
    is_todays = math.isclose(normal, now, abs_tol=_UNSEEN)
    return MarginOutlook(normal, low, high, "today's" if is_todays else f"about its {len(history)}-year median")
