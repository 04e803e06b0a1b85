"""The path of revenue growth: the user's, else the best evidence for two years, and then what history says."""

from dataclasses import dataclass
from statistics import fmean

from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.engine import compound
from research_agent.analysis.valuation.near_years import known_growth
from research_agent.analysis.valuation.outlook import growth_outlook
from research_agent.analysis.valuation.users_paths import UsersGrowth, read_users_growth
from research_agent.domain import period as periods
from research_agent.domain.fact import Source, yearly
from research_agent.domain.text import days_between, listed

# How an error in three years' growth is spread over five years. The first year is partly known.
_ERROR_WEIGHTS = (0.6, 1.2, 1.2, 0.6, 0.3)


@dataclass(frozen=True)
class Growth:
    first_year: int  # the first fiscal year not yet reported
    path: list[float]  # of five years
    low: float  # with `high`, factors on three years' yearly growth factor that hold 80% of outcomes
    high: float
    origin: str
    inputs: list[str]
    users: UsersGrowth
    start: str  # the evidence for its first years; empty if they are the fitted rule's
    ours: list[float]  # the path without the user's years
    error_weights: tuple[float, ...] = _ERROR_WEIGHTS

    def shifted(self, path: list[float], factor: float) -> list[float]:
        """The path whose first three years compound to `factor` times as much a year."""
        weights, step = (*self.error_weights, *[0.0] * len(path)), factor ** (1 / fmean(self.error_weights[:3]))
        return [(1 + growth) * step**weight - 1 for growth, weight in zip(path, weights, strict=False)]


def expect_growth(measured: Measured) -> Growth | None:
    facts, years = measured.facts, [year for year in measured.accounts.years if year.has("revenue")]
    if not years:
        return None
    # Yahoo's consensus may start from a year that its statements do not have yet.
    first = max([years[-1].year, *yearly(facts.by_id, "consensus_base")]) + 1
    known = known_growth(measured, first)
    ids, start = (
        [name for year in known for name in year.inputs],
        listed(list(dict.fromkeys(year.origin for year in known))),
    )
    if not (outlook := growth_outlook(measured, [year.value for year in known], start)):
        return None
    middle, path = 1 + compound(outlook.path[:3]), outlook.path
    users = read_users_growth(measured, first)
    # A year that is over, and has an estimate, no longer adds to the range.
    is_over = known and days_between(years[-1].end, measured.as_of) > 365 * (first - years[-1].year)
    weights = (0.0, *_ERROR_WEIGHTS[1:]) if is_over else _ERROR_WEIGHTS
    low, high = ((max(0.05, 1 + end) / middle) ** fmean(weights[:3]) for end in (outlook.low, outlook.high))
    inputs = [*ids, *outlook.inputs]
    return Growth(first, users.over(path), low, high, outlook.origin, inputs, users, start, path, weights)


def add_growth_forecast(measured: Measured, growth: Growth) -> None:
    rate, inputs = compound(growth.path[:3]), [name for name in growth.inputs if name in measured.facts]
    period = periods.fiscal_years(
        periods.fiscal_year(growth.first_year - 1), periods.fiscal_year(growth.first_year + 2)
    )
    for metric, factor, how in (
        ("growth_forecast_3y", 1.0, "your growth" if growth.users else growth.origin),
        ("growth_forecast_3y_low", growth.low, "one outcome in ten has been lower, by past errors"),
        ("growth_forecast_3y_high", growth.high, "one outcome in ten has been higher, by past errors"),
    ):
        measured.facts.put(metric, (1 + rate) * factor - 1, period, Source(name="derived", detail=how, inputs=inputs))
