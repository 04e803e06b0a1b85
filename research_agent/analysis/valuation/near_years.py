"""The best evidence on a year ahead: reported quarters, then guidance, then consensus, then the trailing year."""

import math
from typing import NamedTuple

from research_agent.analysis.accounts.disclosed import guidance_ids
from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.growth_record import growth_record
from research_agent.domain.fact import fact_id, yearly
from research_agent.domain.period import fiscal_year, year_ending

_ANALYSTS = "analysts' estimates"
_SAME_MEASURE = (0.6, 2.2)  # guided revenue over the year before's; beyond these it is a part, or another measure
_WIDEST_TURN = 1.6  # between growth so far and what a whole year's figure leaves for the other quarters


class Known(NamedTuple):
    value: float
    origin: str
    inputs: tuple[str, ...]


def guided(measured: Measured, metric: str, year: int) -> str:
    """The id of the middle of its guidance for that whole fiscal year, or "". An adjusted measure has no metric."""
    for row, ids in guidance_ids(measured.guidance):
        end, in_currency = row.get("period_end"), row["unit"] in ("fraction", measured.facts.reporting_currency)
        is_that_year = row["is_full_year"] and end and year_ending(end).fiscal_year == year
        if row["metric"] == metric and is_that_year and in_currency and ids["middle"] in measured.facts:
            return ids["middle"]
    return ""


def expected(measured: Measured, metric: str, year: int) -> str:
    """The id of analysts' figure for that fiscal year, or ""."""
    name = fact_id(f"expected_{metric}", fiscal_year(year))
    return name if name in measured.facts else ""


def known_growth(measured: Measured, first: int) -> list[Known]:
    """Of revenue, in the first year and then the second, as far as there is evidence."""
    years = [year for year in measured.accounts.years if year.has("revenue")]
    stated, base = years[-1].value("revenue"), yearly(measured.facts.by_id, "consensus_base").get(first - 1)
    before = measured.facts[base] if base else stated
    candidates = [_guided_growth(measured, first, before), _expected_growth(measured, first)]
    this_year = next((known for known in candidates if known and _fits_quarters(measured, known.value)), None)
    if not (this_year := this_year or (None if base else _trailing_growth(measured, stated))):
        return []
    return [this_year, next_year] if (next_year := _expected_growth(measured, first + 1)) else [this_year]


def _guided_growth(measured: Measured, year: int, before: float) -> Known | None:
    facts = measured.facts
    if (name := guided(measured, "revenue", year)) and _SAME_MEASURE[0] * before < facts[name] < _SAME_MEASURE[
        1
    ] * before:
        return Known(facts[name] / before - 1, "its guidance", (name,))
    return Known(facts[name], "its guidance", (name,)) if (name := guided(measured, "revenue_growth", year)) else None


def _expected_growth(measured: Measured, year: int) -> Known | None:
    name = expected(measured, "growth", year)
    return Known(measured.facts[name], _ANALYSTS, (name,)) if name else None


def _fits_quarters(measured: Measured, growth: float) -> bool:
    """A figure for the year that its reported quarters have overtaken is out of date."""
    record = growth_record(measured)
    if not record or not 0.4 < record.share_reported < 0.9 or yearly(measured.facts.by_id, "consensus_base"):
        return True
    so_far = math.exp(record.so_far)
    rest = (1 + growth - record.share_reported * so_far) / (1 - record.share_reported)
    return 1 / _WIDEST_TURN < rest / so_far < _WIDEST_TURN


def is_ahead_of_statements(measured: Measured, metric: str) -> bool:
    """Whether the latest figure is from Yahoo's summary, which can be a year ahead of its statements."""
    fact = measured.facts.by_id.get(metric)
    return bool(fact and fact["source"].get("detail", "").startswith("summary"))


def _trailing_growth(measured: Measured, stated: float) -> Known | None:
    """Where the statements have the quarters, the fitted rule starts from those."""
    if not is_ahead_of_statements(measured, "revenue") or min(stated, measured.facts["revenue"]) <= 0:
        return None
    return Known(measured.facts["revenue"] / stated - 1, "the latest twelve months", ("revenue",))


def known_earnings(measured: Measured, year: int) -> Known | None:
    """The owners' net income in that fiscal year."""
    facts = measured.facts
    for name, origin in ((guided(measured, "eps", year), "its guidance"), (expected(measured, "eps", year), _ANALYSTS)):
        if name:
            return Known(facts[name] * facts["market_cap"] / facts["price"], origin, (name,))
    return None
