"""The latest quarters, as the facts give them."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import pairwise

from typing_extensions import TypedDict

from research_agent.domain.fact import Fact, fact_id, period_of
from research_agent.domain.period import Period, quarter
from research_agent.domain.text import days_between

MOST_QUARTERS = 8
QUARTER_DAYS = 91.3
QUARTERLY_LINES = ("revenue", "operating_income", "net_income", "eps")


class Quarter(TypedDict):
    """In major units of the reporting currency. `eps` is diluted and as reported."""

    period_end: str
    revenue: float | None
    operating_income: float | None
    net_income: float | None
    eps: float | None


def quarters_between(earlier: str, later: str) -> int:
    return round(days_between(earlier, later) / QUARTER_DAYS)


def quarter_periods(facts: Mapping[str, Fact]) -> list[Period]:
    """Those of the last two years, oldest first. Earlier facts are only what growth is measured from."""
    found = {
        period.id_suffix: period
        for name, fact in facts.items()
        if fact["period_kind"] == "quarter" and fact["metric"] in QUARTERLY_LINES
        if (period := period_of(fact)).end and name == fact_id(fact["metric"], period)
    }
    periods = sorted(found.values(), key=lambda period: period.end)[-MOST_QUARTERS:]
    return [period for period in periods if quarters_between(period.end, periods[-1].end) < MOST_QUARTERS]


def year_earlier(facts: Mapping[str, Fact], quarter: Period) -> Period | None:
    return next((period for period in quarter_periods(facts) if quarters_between(period.end, quarter.end) == 4), None)


def with_holes(periods: list[Period]) -> list[Period]:
    """With the quarters between them that have no figures, so that a table or a chart shows them as missing."""
    filled = periods[:1]
    for earlier, later in pairwise(periods):
        steps = range(1, quarters_between(earlier.end, later.end))
        ends = (date.fromisoformat(earlier.end) + timedelta(step * QUARTER_DAYS) for step in steps)
        filled += [*(quarter(end.isoformat()) for end in ends), later]
    return filled


def quarters_of(facts: Mapping[str, Fact]) -> list[Quarter]:
    def value(metric: str, period: Period) -> float | None:
        fact = facts.get(fact_id(metric, period))
        return fact["value"] if fact else None

    return [
        Quarter(
            period_end=period.end,
            revenue=value("revenue", period),
            operating_income=value("operating_income", period),
            net_income=value("net_income", period),
            eps=value("eps", period),
        )
        for period in quarter_periods(facts)
    ]
