"""One discounted cash flow model. Each method feeds it another base: revenue, book value or funds from operations.

The workbook writes these same formulas into its cells.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from research_agent.domain.formula import in_turn, maximum, minimum, number, term

NEAR_YEARS, YEARS = 5, 10
LOWEST_GROWTH, HIGHEST_GROWTH = -0.30, 1.00
_CATCH_UP = 6  # years in which depreciation would close its gap to capital spending, at the first year's pace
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
    near_margins: Sequence[float] = ()  # of the first years, from the evidence; a user's outrank them
    # The rest make the years a small income statement. Only a forecast of revenue has them.
    capex: Sequence[float] = ()  # of the first year or more; it then converges on the long-run rule
    starting_tax_rate: float = 0.0
    opening_capex: float = 0.0  # with `opening_depreciation`, of the year before the first
    opening_depreciation: float = 0.0
    working_capital_share: float = 0.0  # of each added unit of revenue
    net_interest: float = (
        0.0  # with the next three, for earnings only: the value takes its claims from the balance sheet
    )
    associates_income: float = 0.0
    owners_share: float = 1.0  # of net income, after minorities
    share_count: float = 1.0

    def at_level(self, level: float) -> "Drivers":
        """With another normal margin. New capital earns more or less in step with it."""
        earned = self.return_on_new_capital * level / self.normal_margin
        return replace(self, normal_margin=level, return_on_new_capital=earned, margins=())

    def growths_at(self, average: float) -> list[float]:
        """Our path, scaled so that its first five years compound at this rate."""
        scale = (1 + average) / (1 + compound(self.growths[:NEAR_YEARS]))
        return [(1 + rate) * scale - 1 if year < NEAR_YEARS else rate for year, rate in enumerate(self.growths)]


_year, _base, _prior, _growth, _margin = map(term, ("year", "base", "prior_base", "growth", "margin"))
_normal, _return = map(term, ("normal_margin", "return_on_new_capital"))
_rate, _terminal, _tax, _share = map(term, ("discount_rate", "terminal_growth", "tax_rate", "first_year_share"))
_normal_profit = _normal * (1 - _tax)

FADED_GROWTH = term("prior_growth") + (_terminal - term("prior_growth")) / (YEARS + 2 - _year)
"""A straight line that reaches terminal growth in the year after the last."""
BASE = _prior * (1 + _growth)
MARGIN = term("prior_margin") + (_normal - term("prior_margin")) / maximum(1, NEAR_YEARS + 1 - _year)
"""A straight line from the last margin that the evidence gives to the normal one, in the fifth year."""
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

_income, _depreciation, _prior_depreciation = map(term, ("operating_income", "depreciation", "prior_depreciation"))
_starting_tax = term("starting_tax_rate")
_pretax = _income - term("interest") + term("associates_income")
_toward_rule = number(1) / maximum(1, NEAR_YEARS + 2 - _year)

YEAR_TAX_RATE = _starting_tax + (_tax - _starting_tax) * minimum(1, maximum(0, _year - 2) / (NEAR_YEARS - 1))
"""Today's for the two years that estimates cover, and then a straight line to the long-run rate, by year six."""
DEPRECIATION = _prior_depreciation + (term("prior_capex") - _prior_depreciation) / _CATCH_UP
"""It follows capital spending, as older assets are written off and newer ones are not yet."""
WORKING_CAPITAL = term("working_capital_share") * maximum(0, _base - _prior)
CAPEX = maximum(
    0,
    _depreciation
    + (term("prior_capex") - _prior_depreciation) * (1 + _growth) * (1 - _toward_rule)
    + (REINVESTMENT - term("working_capital")) * _toward_rule,
)
"""Spending beyond depreciation goes from the last year's share of revenue to what REINVESTMENT asks, by year six."""

STATEMENT_COLUMNS = {
    "base": BASE,
    "margin": MARGIN,
    "operating_income": _base * _margin,
    "year_tax_rate": YEAR_TAX_RATE,
    "profit": _income - term("year_tax_rate") * maximum(0, _income),
    "depreciation": DEPRECIATION,
    "working_capital": WORKING_CAPITAL,
    "capex": CAPEX,
    "reinvestment": term("capex") - _depreciation + term("working_capital"),
    "cash_flow": CASH_FLOW,
    "years_away": YEARS_AWAY,
    "present_value": PRESENT_VALUE,
    "interest": term("net_interest"),
    "tax": term("year_tax_rate") * maximum(0, _pretax),
    "net_income": (_pretax - term("tax")) * term("owners_share"),
    "eps": term("net_income") / term("share_count"),
}


@dataclass(frozen=True)
class Forecast:
    rows: list[dict[str, float]]  # `growth` and each of COLUMNS, or of STATEMENT_COLUMNS
    terminal_present_value: float

    @property
    def present_value(self) -> float:
        return sum(row["present_value"] for row in self.rows) + self.terminal_present_value


@cache
def _next_year(is_statement: bool, *given: str) -> Callable[[Mapping[str, float]], dict[str, float]]:
    """The columns that are `given` take the year's own figure in place of their formula."""
    return in_turn((STATEMENT_COLUMNS if is_statement else COLUMNS) | {name: term(f"given_{name}") for name in given})


def forecast(drivers: Drivers) -> Forecast:
    values, rows = dict(vars(drivers)), []
    row = {"growth": 0.0, "base": drivers.base, "margin": drivers.starting_margin}
    row |= {"capex": drivers.opening_capex, "depreciation": drivers.opening_depreciation}
    margins = [*drivers.margins, *[drivers.normal_margin] * YEARS] if drivers.margins else drivers.near_margins
    for year in range(1, YEARS + 1):
        values["year"], values["prior_base"], values["prior_growth"] = year, row["base"], row["growth"]
        values["prior_margin"] = row["margin"]
        if drivers.capex:
            values["prior_capex"], values["prior_depreciation"] = row["capex"], row["depreciation"]
        growth = drivers.growths[year - 1] if year <= len(drivers.growths) else FADED_GROWTH.evaluate(values)
        values["growth"], given = growth, []
        for name, path in (("margin", margins), ("capex", drivers.capex)):
            if year <= len(path):
                values[f"given_{name}"] = path[year - 1]
                given.append(name)
        row = {"growth": growth, **_next_year(bool(drivers.capex), *given)(values)}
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
