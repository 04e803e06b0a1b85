"""The bear and the bull case: the base case at other growth and profitability."""

from collections.abc import Callable
from dataclasses import replace

from research_agent.analysis.valuation.engine import NEAR_YEARS, Drivers
from research_agent.analysis.valuation.growth import Growth
from research_agent.analysis.valuation.methods import Model
from research_agent.analysis.valuation.origin import clamp

Value = Callable[[Drivers], float]
_LEAST_LEFT = 0.1  # of the base value
_FASTEST = 1.5  # times the base case's limit on growth, which is about all of a normal year's profit


def bear_case(model: Model, growth: Growth, value: Value) -> Drivers:
    """Milder where debt would take nearly everything: the model sells no assets to repay it, and a company would."""
    base, least = model.drivers, _LEAST_LEFT * value(model.drivers)
    fall = model.profitability.bear - base.normal_margin
    cases = (
        _case(model, growth, growth.low**part, base.normal_margin + part * fall, value, part)
        for part in (0.8**step for step in range(20))
    )
    return next((case for case in cases if value(case) >= least), base)


def bull_case(model: Model, growth: Growth, value: Value) -> Drivers:
    return _case(model, growth, growth.high, model.profitability.bull, lambda drivers: -value(drivers))


def _case(model: Model, growth: Growth, factor: float, normal: float, rank: Value, part: float = 1.0) -> Drivers:
    """A case ranks below the base case. Its growth needs as much capital, whatever it then earns."""
    base, growths = model.drivers, growth.shifted(list(model.drivers.growths), factor)
    step, scale = (normal - base.normal_margin) / NEAR_YEARS, normal / base.normal_margin
    margins, near = (
        [margin + step * min(year, NEAR_YEARS) for year, margin in enumerate(path, 1)]
        for path in (base.margins, base.near_margins)
    )
    earned = base.return_on_new_capital * scale
    case = replace(base, normal_margin=normal, return_on_new_capital=earned, margins=margins, near_margins=near)
    if factor < 1 and model.down_year is not None:  # in the second year, since the first is partly known
        return replace(case, growths=_with_down_year(growths, model.down_year * part))
    # Growth that earns less than its capital costs lowers the value, so it can belong to the other case.
    if model.highest_growth is None:
        moved = replace(case, growths=growths)
        return moved if rank(moved) < rank(base) else min(case, base, key=rank)
    highest = _FASTEST * model.highest_growth
    growths = [clamp(rate, min(0, ours), max(highest, ours)) for rate, ours in zip(growths, base.growths, strict=True)]
    return min(replace(case, growths=growths), case, base, key=rank)


def _with_down_year(growths: list[float], fall: float) -> list[float]:
    """The third year makes up for it, as far as the third year of a recovery would."""
    if growths[1] <= fall:
        return growths
    made_up = (1 + growths[1]) * (1 + growths[2]) / (1 + fall) - 1
    return [growths[0], fall, min(made_up, max(growths[2], -fall / 2)), *growths[3:]]
