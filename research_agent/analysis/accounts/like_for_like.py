"""Revenue growth between figures that are on one basis, and the breaks where the basis changes."""

from dataclasses import dataclass
from itertools import pairwise
from math import prod

from research_agent.analysis.accounts.statements import Accounts, Column, is_a_year_apart
from research_agent.domain.business import GENERAL, Business
from research_agent.domain.text import days_between

SMALLEST_RECAST = 0.02  # of revenue
_STEEP_FALL, _STEEP_RISE = 0.75, 1.45  # revenue over the year before's
_PROFITS = ("gross_profit", "operating_income", "pretax_income")


@dataclass(frozen=True)
class YearOnYear:
    """From one reported year to the next."""

    before: Column
    after: Column
    factor: float | None  # like-for-like revenue over the earlier year's; None at a break, or from no revenue
    is_break: bool = False  # no report bridges it

    @property
    def recast(self) -> float:
        """How much of the change in stated revenue is a change of basis: -0.6 where the new one is 60% lower."""
        then, now = self.before.value("revenue"), self.after.value("revenue")
        return now / then / self.factor - 1 if self.factor and then > 0 else 0.0


def steps(accounts: Accounts, business: Business = GENERAL) -> list[YearOnYear]:
    """Between each two neighbouring years that have revenue, oldest first."""
    found: list[YearOnYear] = []
    for before, after in pairwise(year for year in accounts.years if year.has("revenue")):
        then, now, is_filed = before.value("revenue"), after.value("revenue"), False
        if after.has("compared_revenue", "prior_revenue") and is_a_year_apart(before.end, after.end):
            then, now = after.value("prior_revenue"), after.value("compared_revenue")
            is_filed = after.lines["prior_revenue"]["source"] == "sec"
        factor = now / then if then > 0 else None
        is_break = not is_filed and (
            any(map(lacks_revenue, (before, after)))
            or (factor is not None and is_unexplained(before, after, factor, business))
        )
        found.append(YearOnYear(before, after, None if is_break else factor, is_break))
    return found


def compound_growth(accounts: Accounts, first: int, last: int, business: Business = GENERAL) -> float | None:
    """Yearly like-for-like revenue growth from one fiscal year to a later one.

    None where either year has no revenue, or a break lies between them that no report bridges.
    """
    chain = [step for step in steps(accounts, business) if first <= step.before.year and step.after.year <= last]
    factors = [step.factor for step in chain if step.factor and step.factor > 0]
    if not chain or len(factors) < len(chain) or (chain[0].before.year, chain[-1].after.year) != (first, last):
        return None
    return float(prod(factors) ** (1 / years_between(chain[0].before, chain[-1].after)) - 1)


def years_between(first: Column, last: Column) -> float:
    """To the quarter, for a changed year-end."""
    return max(1, round(days_between(first.end, last.end) / 365.25 * 4)) / 4


def lacks_revenue(column: Column) -> bool:
    """A profit from no revenue at all shows that the line holds only a part of the income."""
    return column.value("revenue") == 0 and any(
        column.has(name) and column.value(name) > 0 for name in ("gross_profit", "net_income")
    )


def is_unsquared(quarter: Column) -> bool:
    """Its revenue was set aside, and no filing gives it instead."""
    return quarter.has("unsquared_revenue") and not quarter.has("revenue")


def is_unexplained(before: Column, after: Column, factor: float, business: Business) -> bool:
    """A steep change in revenue that the other lines do not bear out.

    A real slump squeezes some margin, since part of the costs is fixed. A real boom or a takeover lifts profit or
    assets. Neither need hold where revenue passes on a market price, nor be visible in a company that makes losses.
    """

    def moves(*names: str) -> list[float]:
        known = [name for name in names if before.has(name) and after.has(name)]
        return [after.value(name) / before.value(name) for name in known if before.value(name) > 0]

    profits, assets = moves(*_PROFITS) or moves("net_income"), moves("assets")
    if not moves("pretax_income", "net_income"):
        return False
    if factor < _STEEP_FALL:
        may_be_a_price = business.passes_on_prices and not any(move < _STEEP_FALL for move in assets)
        return not may_be_a_price and all(move > 0.9 * factor for move in profits)
    is_borne_out = any(move - 1 > (factor - 1) / 2 for move in (*profits, *assets))
    return factor > _STEEP_RISE and bool(assets) and not (business.passes_on_prices or is_borne_out)
