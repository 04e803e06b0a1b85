"""One discounted cash flow model. Each method feeds it another base: revenue, book value or funds from operations.

The workbook writes these same formulas into its cells.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from research_agent.domain.formula import in_turn, maximum, minimum, term

NEAR_YEARS, YEARS = 5, 10
LOWEST_GROWTH, HIGHEST_GROWTH = -0.30, 1.00
_MOST_STEPS = 60


@dataclass(frozen=True)
class Drivers:
    base: float  # of the year before the first
    growths: Sequence[float]  # of the first five years or more; growth then fades
    starting_margin: float  # profit on one unit of the base, before `tax_rate`
    normal_margin: float
    return_on_new_capital: float
    discount_rate: float
    terminal_growth: float
    tax_rate: float = 0.0
    first_year_share: float = 1.0  # the part of the first year that is still ahead
    margins: Sequence[float] = ()  # a user's, for the first years; the normal margin follows them

    def at_level(self, level: float) -> "Drivers":
        """With another normal margin. New capital earns more or less in step with it."""
        earned = self.return_on_new_capital * level / self.normal_margin
        return replace(self, normal_margin=level, return_on_new_capital=earned, margins=())


_year, _base, _prior, _growth, _margin = map(term, ("year", "base", "prior_base", "growth", "margin"))
_starting, _normal, _return = map(term, ("starting_margin", "normal_margin", "return_on_new_capital"))
_rate, _terminal, _tax, _share = map(term, ("discount_rate", "terminal_growth", "tax_rate", "first_year_share"))
_normal_profit = _normal * (1 - _tax)

FADED_GROWTH = term("prior_growth") + (_terminal - term("prior_growth")) / (YEARS + 2 - _year)
"""A straight line that reaches terminal growth in the year after the last."""
BASE = _prior * (1 + _growth)
MARGIN = _starting + (_normal - _starting) * minimum(1, _year / NEAR_YEARS)
"""A straight line from today's margin to the normal one."""
PROFIT = _base * _margin - _tax * maximum(0, _base * _margin)
"""After tax. A loss earns no refund."""
REINVESTMENT = maximum(0, _base - _prior) * _normal_profit / _return
"""The new capital that the year's added profit needs. Shrinking frees none: a closed factory returns nothing."""
CASH_FLOW = (term("profit") - term("reinvestment")) * minimum(1, _year - 1 + _share)
"""Of the first year, only the part still ahead. The rest is in the balance sheet, or was paid out."""
YEARS_AWAY = maximum(_share / 2, _year + _share - 1.5)
"""From the start of that part to the middle of the year, since cash arrives all through it."""
PRESENT_VALUE = term("cash_flow") / (1 + _rate) ** term("years_away")
TERMINAL_CASH_FLOW = _base * _normal_profit * (1 + _terminal - maximum(0, _terminal) / ((_return + _rate) / 2))
"""The year after the last. Competition has by then taken half of the return above the discount rate."""
TERMINAL_PRESENT_VALUE = term("terminal_cash_flow") / (_rate - _terminal) / (1 + _rate) ** term("years_away")
"""Gordon's growing perpetuity, discounted like the last year's cash flow."""
_whole = term("present_value") + term("claims")
MINORITIES = maximum(term("minorities"), term("minority_share") * _whole)
SHAREHOLDERS_VALUE = maximum(0, _whole - MINORITIES)
VALUE_A_SHARE = SHAREHOLDERS_VALUE * term("exchange_rate") / term("shares")
"""`claims` is other assets less debts. Minorities take their book value or their share, whichever is more, and
shareholders cannot lose more than everything."""

COLUMNS = {
    "base": BASE,
    "margin": MARGIN,
    "profit": PROFIT,
    "reinvestment": REINVESTMENT,
    "cash_flow": CASH_FLOW,
    "years_away": YEARS_AWAY,
    "present_value": PRESENT_VALUE,
}


@dataclass(frozen=True)
class Forecast:
    rows: list[dict[str, float]]  # `growth` and each of COLUMNS
    terminal_present_value: float

    @property
    def present_value(self) -> float:
        return sum(row["present_value"] for row in self.rows) + self.terminal_present_value


_next_year = in_turn(COLUMNS)
_next_year_at_margin = in_turn(COLUMNS | {"margin": term("given_margin")})


def forecast(drivers: Drivers) -> Forecast:
    values, rows = dict(vars(drivers)), []
    row = {"growth": 0.0, "base": drivers.base}
    for year in range(1, YEARS + 1):
        values["year"], values["prior_base"], values["prior_growth"] = year, row["base"], row["growth"]
        growth = drivers.growths[year - 1] if year <= len(drivers.growths) else FADED_GROWTH.evaluate(values)
        values["growth"] = growth
        values["given_margin"] = drivers.margins[year - 1] if year <= len(drivers.margins) else drivers.normal_margin
        row = {"growth": growth, **(_next_year_at_margin if drivers.margins else _next_year)(values)}
        rows.append(row)
    values |= row
    values["terminal_cash_flow"] = TERMINAL_CASH_FLOW.evaluate(values)
    return Forecast(rows, TERMINAL_PRESENT_VALUE.evaluate(values))


def compound(growths: Sequence[float]) -> float:
    """The steady yearly rate that gives the same growth in all."""
    return float(math.prod(1 + growth for growth in growths) ** (1 / len(growths)) - 1)


def solve(price: float, value_at: Callable[[float], float], lowest: float, highest: float) -> float | None:
    """The lowest input in the range at which the value is the price. Value need not rise with the input."""
    grid = (lowest + (highest - lowest) * step / 13 for step in range(14))
    for low, high in pairwise((point, value_at(point) - price) for point in grid):
        if (low[1] < 0) != (high[1] < 0):
            return round(_root(lambda point: value_at(point) - price, *low, *high), 9)
    return None


def _root(gap_at: Callable[[float], float], far: float, far_gap: float, near: float, near_gap: float) -> float:
    """The Illinois method, between two points whose gaps differ in sign."""
    for _ in range(_MOST_STEPS):
        point = near - near_gap * (near - far) / (near_gap - far_gap)
        if not math.isfinite(point):
            point = (near + far) / 2
        if abs(point - near) < 1e-11:
            break
        gap = gap_at(point)
        far, far_gap = (far, far_gap / 2) if (gap < 0) == (near_gap < 0) else (near, near_gap)
        near, near_gap = point, gap
    return near


def growth_for(price: float, value_at: Callable[[float], float]) -> float | None:
    return solve(price, value_at, LOWEST_GROWTH, HIGHEST_GROWTH)
