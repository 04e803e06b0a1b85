"""The value a share by growth and discount rate. Each column has its own forecast below, so the grid is live."""

from functools import reduce
from operator import mul

from research_agent.analysis.valuation import engine
from research_agent.domain.formula import term
from research_agent.domain.memo import Memo
from research_agent.render.workbook.assumptions import Inputs, a_share
from research_agent.render.workbook.forecast import (
    FIRST,
    OPENING,
    SPREAD,
    TERMINAL,
    WIDTHS,
    BaseCase,
    Calculation,
    Year,
    begin_years,
    copies,
    write_years,
)
from research_agent.render.workbook.scenarios import SHIFTED
from research_agent.render.workbook.sheet import PERCENT, POINTS, QUIET, RATE, Ref, Sheet

_COMPOUND = (
    reduce(mul, (1 + term(f"year_{index}") for index in range(engine.NEAR_YEARS))) ** (1 / engine.NEAR_YEARS) - 1
)
_SCALED = (1 + term("of_base")) * (1 + term("wanted")) / (1 + term("middle")) - 1
_TERMINAL = engine.TERMINAL_PRESENT_VALUE.replacing({"terminal_cash_flow": engine.TERMINAL_CASH_FLOW})


def write_sensitivity(sheet: Sheet, memo: Memo, inputs: Inputs, base: BaseCase) -> None:
    grid, price = memo["valuation"]["sensitivity"], memo["facts"]["price"]
    assert grid
    sheet.begin(WIDTHS, "The grid is live: it is centred on the assumptions, and worked out below.")
    sheet.header([f"Value a share, {price['unit']}"], freeze=True)
    sheet.text(0, "Growth, points from the base case")
    centre = grid["growth"][len(grid["growth"]) // 2]
    gaps = [sheet.input(column, growth - centre, POINTS) for column, growth in enumerate(grid["growth"], FIRST + 1)]
    sheet.down()
    sheet.text(0, "Yearly growth over five years", bold=True)
    near = {f"year_{index}": year["growth"] for index, year in enumerate(base.years)}
    middle = sheet.define("five_year_growth", sheet.formula(OPENING, _COMPOUND, near, PERCENT))
    growths = [
        sheet.formula(gap.column, SHIFTED, {"of_base": middle, "gap": gap}, PERCENT, bold=True, bottom=1)
        for gap in gaps
    ]
    sheet.down()
    rates, ours = [], inputs.terms["discount_rate"]
    for given_rate in grid["discount_rate"]:
        sheet.text(0, "Discount rate: points from the base, and rate")
        gap = sheet.input(OPENING, round(given_rate - ours.value, 4) + 0.0, POINTS)
        rates.append(sheet.formula(FIRST, SHIFTED, {"of_base": ours, "gap": gap}, RATE, bold=True, right=1))
        sheet.down()
    sheet.paragraph("Green values are above the price.", **QUIET)
    sheet.down()
    numbers = begin_years(sheet, memo, inputs)
    given = len(memo["valuation"]["scenarios"]["base"]["drivers"]["growths"])
    for count, growth in enumerate(growths, 1):
        sheet.heading(f"Workings for column {count} of the grid")
        sheet.text(0, "Yearly growth over five years")
        own = {"wanted": sheet.copy(OPENING, growth, PERCENT).anchored(), "middle": middle}
        sheet.down()
        path: list[Calculation] = [
            (_SCALED, own | {"of_base": year["growth"]}) for year in base.years[: engine.NEAR_YEARS]
        ]
        path += copies([year["growth"] for year in base.years[engine.NEAR_YEARS : given]])
        years = write_years(sheet, inputs, inputs.terms, numbers, path, copies([year["margin"] for year in base.years]))
        wholes = [_write_discounted(sheet, inputs, years, rate) for rate in rates]
        below = sheet.row + 1
        for rate, whole in zip(rates, wholes, strict=True):
            sheet.row, refs = rate.row, inputs.terms | {"present_value": whole, "claims": base.claims}
            sheet.formula(growth.column, engine.VALUE_A_SHARE, refs, a_share(price["value"]))
        sheet.row = below
    if rates:
        green = sheet.book.add_format({"bg_color": "#DFF0D8"})
        rule = {"type": "cell", "criteria": ">", "value": inputs.terms["price"].name, "format": green}
        sheet.page.conditional_format(rates[0].row, growths[0].column, rates[-1].row, growths[-1].column, rule)


def _write_discounted(sheet: Sheet, inputs: Inputs, years: list[Year], rate: Ref) -> Ref:
    """One row: the whole present value at this rate, and then its parts."""
    sheet.text(0, f"Present value at the rate in row {rate.row + 1}")
    years = [year | {"discount_rate": rate.anchored()} for year in years]
    values = [
        sheet.formula(column, engine.PRESENT_VALUE, year, inputs.money) for column, year in enumerate(years, FIRST)
    ]
    values.append(sheet.formula(TERMINAL, _TERMINAL, years[-1], inputs.money, SPREAD))
    whole = sheet.total(OPENING, values, inputs.money, bold=True)
    sheet.down()
    return whole
