"""The fitted rules behind the outlook, as plain arithmetic. scripts/fit_forecast.py writes their coefficients."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from research_agent.analysis.valuation.growth_record import RECORD_YEARS, GrowthRecord

COEFFICIENTS_FILE = Path(__file__).with_name("outlook.json")
YEARS, RANGE_YEARS = 5, 3
# Set, not fitted. The limits keep a company far outside the sample near its edge.
_LIMIT, _TREND_LIMIT = 0.4, 0.2
_FIRST_YEAR_LIMIT = math.log(4)
_UNKNOWN_SCATTER = 0.06  # stands for each figure that a short record lacks
_SHORTEST_TREND = 3  # years; in fewer, a median cannot tell a takeover from a trend


@dataclass(frozen=True)
class GrowthRule:
    """In logarithms of growth."""

    usual: float  # the growth of a company with no trend of its own
    persistence: float  # the share of its median growth above or below `usual` that lasts
    rest_of_year: float  # the share of the latest surprise that holds in the first year's other quarters
    carry: float  # the share of a good surprise that is left after each year; a bad one does not last
    reversal: float  # the share of an unusual last year that is undone in each of years two and three


@dataclass(frozen=True)
class MarginRule:
    recovery: float  # the share of a shortfall from the median margin that is made up
    retreat: float  # the share of an excess over it that is lost
    cyclical_retreat: float


class Risk(NamedTuple):
    """What makes a company hard to predict."""

    scatter: float  # the mean distance of its past figures from their median
    level: float  # the forecast's distance from the usual growth, or from a margin of nothing
    slump: float  # how far its latest figure is below the usual growth, or below its median margin
    is_cyclical: bool


@dataclass(frozen=True)
class Side:
    """The distance from a forecast to one end of its 80% range."""

    least: float
    per_scatter: float
    per_level: float
    per_slump: float
    if_cyclical: float

    def width(self, risk: Risk) -> float:
        width = self.least + self.per_scatter * risk.scatter + self.per_level * risk.level
        return width + self.per_slump * risk.slump + (self.if_cyclical if risk.is_cyclical else 0)


_FITTED = json.loads(COEFFICIENTS_FILE.read_text(encoding="utf-8"))
GROWTH, MARGIN = GrowthRule(**_FITTED["growth"]), MarginRule(**_FITTED["margin"])
GROWTH_BELOW, GROWTH_ABOVE = Side(**_FITTED["growth_below"]), Side(**_FITTED["growth_above"])
MARGIN_BELOW, MARGIN_ABOVE = Side(**_FITTED["margin_below"]), Side(**_FITTED["margin_above"])


def _limited(value: float, limit: float = _LIMIT) -> float:
    """Hardly changed while it is small, and never beyond the limit."""
    return limit * math.tanh(value / limit)


def growth_path(record: GrowthRecord, rule: GrowthRule, given: Sequence[float] = ()) -> list[float]:
    """The years after those `given` fade from them as if they had been reported."""
    years = [*record.years, *given][-RECORD_YEARS:]
    typical = median(years + [rule.usual] * (_SHORTEST_TREND - len(years)))
    persistence = 0.0 if record.follows_prices else rule.persistence
    trend = rule.usual + persistence * _limited(typical - rule.usual, _TREND_LIMIT)
    if record.quarter is not None and not given:
        latest, age = record.quarter, (2.5 - record.quarters_reported) / 4  # years from its middle to year one's
    else:
        latest, age = years[-1] if years else trend, 1.0 - len(given)
    surprise = _limited(latest - trend)
    path, undone = list(given), 0.0
    if not given:
        rest, share = trend + rule.rest_of_year * surprise, record.share_reported
        path = [min(math.log(share * math.exp(record.so_far) + (1 - share) * math.exp(rest)), _FIRST_YEAR_LIMIT)]
        if len(years) >= _SHORTEST_TREND:
            # A year between the median and the trend is the fade itself, and nothing to undo.
            undone = rule.reversal * _limited(years[-1] - median([years[-1], typical, trend]))
    lasting = 0.0 if record.follows_prices else max(surprise, 0.0)
    for year in range(len(path), YEARS):
        path.append(trend + lasting * rule.carry ** (age + year) - (undone if year < RANGE_YEARS else 0))
    return path


def growth_risk(record: GrowthRecord, rule: GrowthRule, path: Sequence[float], given: Sequence[float] = ()) -> Risk:
    seen = [*record.years, *([] if record.quarter is None else [record.quarter])]
    distances = [abs(growth - median(seen)) for growth in seen]
    scatter = fmean(distances + [_UNKNOWN_SCATTER] * (RECORD_YEARS + 1 - len(seen)))
    level = abs(fmean(path[:RANGE_YEARS]) - rule.usual)
    # A rebound that the given years already hold is no longer a surprise.
    slump = max(rule.usual - min([*seen, *given][-2:], default=rule.usual), 0.0)
    return Risk(_limited(scatter), _limited(level, _TREND_LIMIT), _limited(slump), record.is_cyclical)


def margin_years(history: Sequence[float], is_cyclical: bool) -> Sequence[float]:
    """A cycle takes longer than five years."""
    return history[-10 if is_cyclical else -5 :]


def normal_margin(now: float, history: Sequence[float], is_cyclical: bool, rule: MarginRule) -> float:
    gap = median(history) - now
    return now + gap * (rule.recovery if gap > 0 else rule.cyclical_retreat if is_cyclical else rule.retreat)


def margin_risk(now: float, history: Sequence[float], is_cyclical: bool, normal: float) -> Risk:
    middle = median(history)
    scatter = fmean(abs(margin - middle) for margin in (*history, now))
    return Risk(_limited(scatter), abs(normal), _limited(max(middle - now, 0.0)), is_cyclical)
