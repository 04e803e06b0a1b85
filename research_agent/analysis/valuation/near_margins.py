"""The operating margin of the years that have guidance or estimates."""

from typing import NamedTuple

from research_agent.analysis.accounts.statements import Column
from research_agent.analysis.facts import FactTable
from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.near_years import guided, is_ahead_of_statements, known_earnings
from research_agent.analysis.valuation.origin import clamp
from research_agent.analysis.valuation.statement import BelowTheLine

_BETTER_QUARTER = 0.05  # of revenue
_MATERIAL_STOCK_PAY = 0.02  # of revenue. Companies that pay less seldom report earnings without it


class NearMargin(NamedTuple):
    value: float
    origin: str
    inputs: tuple[str, ...]
    cut: str = ""  # why it is below what its evidence implies


def near_margins(
    measured: Measured, first_year: int, revenues: list[float], below: BelowTheLine, now: float
) -> list[NearMargin]:
    facts, known, stock_pay = measured.facts, {}, None
    for index, (year, revenue) in enumerate(enumerate(revenues, first_year)):
        if name := guided(measured, "operating_income", year):
            known[index] = NearMargin(facts[name] / revenue, "its guidance", (name,))
        elif earnings := known_earnings(measured, year):
            margin = NearMargin(
                below.operating_income(earnings.value) / revenue, f"worked back from {earnings.origin}", earnings.inputs
            )
            stock_pay = _stock_pay_left_out(facts, margin.value - now) if stock_pay is None else stock_pay
            known[index] = _after_stock_pay(margin, stock_pay)
    known = known or _from_forward_multiple(measured, revenues[1], below, now)
    return _with_years_between(known, now) or _trailing_margin(measured, now)


def _with_years_between(known: dict[int, NearMargin], now: float) -> list[NearMargin]:
    """A year without evidence lies on the straight line to the next that has some."""
    near: list[NearMargin] = []
    for index, margin in known.items():
        while len(near) < index:
            before = near[-1].value if near else now
            value = before + (margin.value - before) / (index - len(near) + 1)
            near.append(NearMargin(value, "on a straight line to the next year with an estimate", margin.inputs))
        near.append(margin)
    return near


def _stock_pay_left_out(facts: FactTable, leap: float) -> float:
    """Some estimates leave share-based pay out. The sign is a first year that leaps above today's by about as much."""
    stock_pay = facts.get("stock_pay_intensity") or 0
    return min(stock_pay, leap) if stock_pay >= _MATERIAL_STOCK_PAY and leap > 0.75 * stock_pay else 0.0


def _after_stock_pay(margin: NearMargin, stock_pay: float) -> NearMargin:
    if not stock_pay:
        return margin
    cut = f"Theirs seems to leave out share-based pay, so we deduct {stock_pay:.1%} of revenue."
    return margin._replace(value=margin.value - stock_pay, origin=f"{margin.origin}, less share-based pay", cut=cut)


def held_to(ceiling: float, margin: NearMargin) -> NearMargin:
    if margin.value <= ceiling:
        return margin
    cut = f"We cap the operating margin at {ceiling:.1%}, given its gross margin."
    origin = f"{margin.origin}, and held below the gross margin"
    return margin._replace(value=ceiling, origin=origin, cut=f"{margin.cut} {cut}".strip())


def quarterly_margins(measured: Measured, added_back: float) -> dict[str, float]:
    """Of the last two years, by each quarter's end."""
    quarters = [quarter for quarter in measured.accounts.quarters[-8:] if quarter.has("operating_income", "revenue")]
    return {quarter.end: underlying_margin(quarter, added_back) for quarter in quarters if quarter.value("revenue") > 0}


def within_reach(margin: NearMargin, measured: Measured, year: int, revenue: float, added_back: float) -> NearMargin:
    """Once half a year is reported, the rest of it earns at most a little more than its best recent quarter."""
    margins, last = quarterly_margins(measured, added_back), measured.accounts.years[-1]
    reported = [quarter for quarter in measured.accounts.quarters if quarter.end > last.end and quarter.end in margins]
    left = revenue - sum(quarter.value("revenue") for quarter in reported)
    if year != last.year + 1 or len(reported) < 2 or len(margins) < 4 or left <= 0:
        return margin
    earned = sum(margins[quarter.end] * quarter.value("revenue") for quarter in reported)
    if margin.value <= (highest := (earned + left * (max(margins.values()) + _BETTER_QUARTER)) / revenue):
        return margin
    cut = f"The quarters already reported leave room for an operating margin of {highest:.1%} at most."
    origin = f"{margin.origin}, and held to what its reported quarters allow"
    return margin._replace(value=highest, origin=origin, cut=cut)


def _from_forward_multiple(
    measured: Measured, revenue: float, below: BelowTheLine, now: float
) -> dict[int, NearMargin]:
    """Where estimates a share are in another currency or class, Yahoo's multiple gives the second year's total."""
    if (earnings := measured.facts.get("expected_net_income")) is None:
        return {}
    margin = below.operating_income(earnings) / revenue
    second = NearMargin(margin, "worked back from Yahoo's forward P/E", ("expected_net_income",))
    return {1: _after_stock_pay(second, _stock_pay_left_out(measured.facts, margin - now))}


def move_since_statements(measured: Measured) -> float | None:
    """The net margin of Yahoo's newer twelve months, over that of the statements."""
    facts, last = measured.facts, measured.accounts.latest("net_income", "revenue")
    is_newer = all(is_ahead_of_statements(measured, name) for name in ("revenue", "net_income"))
    if not (is_newer and last and min(last.value("net_income"), last.value("revenue"), facts["net_income"]) > 0):
        return None
    return facts["net_income"] / facts["revenue"] / (last.value("net_income") / last.value("revenue"))


def _trailing_margin(measured: Measured, stated: float) -> list[NearMargin]:
    if stated <= 0 or not (moved := move_since_statements(measured)):
        return []
    origin = "that of its statements, moved as the net margin has been in the latest twelve months"
    return [NearMargin(stated * clamp(moved, 0.7, 1.15), origin, ("net_income", "revenue"))]


def underlying_margin(column: Column, amortization_share: float) -> float:
    """Operating margin before one-offs, with the amortisation of bought intangibles added back."""
    reported = column.value("operating_income")
    before = (
        column.value("operating_income_before_unusual") if column.has("operating_income_before_unusual") else reported
    )
    # Yahoo's figure before unusual items is far off where a company books hedges or disposals in operations.
    is_explained = before >= reported or (column.has("unusual_items") and column.value("unusual_items") > 0)
    income = before if is_explained and abs(before - reported) <= 0.1 * column.value("revenue") else reported
    return income / column.value("revenue") + amortization_share
