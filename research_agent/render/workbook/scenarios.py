"""Bear and bull, each held as its distance from the base case, so that both follow the shared inputs."""

from research_agent.analysis.valuation.engine import NEAR_YEARS, VALUE_A_SHARE, YEARS
from research_agent.domain.formula import minimum, term
from research_agent.domain.memo import Memo
from research_agent.render.workbook.assumptions import Inputs, a_share
from research_agent.render.workbook.forecast import (
    FIRST,
    OPENING,
    WIDTHS,
    BaseCase,
    Calculation,
    begin_years,
    write_present_values,
    write_years,
)
from research_agent.render.workbook.sheet import PERCENT, POINTS, QUIET, TOTAL, Ref, Sheet

SHIFTED = term("of_base") + term("gap")
_SHIFTED_BY_STEPS = term("of_base") + term("gap") * minimum(1, term("year") / NEAR_YEARS)
_RETURN = term("return_on_new_capital") * term("normal") / term("normal_margin")
"""Growth needs as much capital as in the base case, whatever it then earns."""


def write_scenarios(sheet: Sheet, memo: Memo, inputs: Inputs, base: BaseCase) -> dict[str, Ref]:
    """Gives the value a share of each case."""
    sheet.begin(WIDTHS, "Each case is the base case plus the blue differences, so it follows the assumptions too.")
    numbers = begin_years(sheet, memo, inputs, freeze=True)
    bear, bull = (_write_case(sheet, memo, inputs, base, numbers, name) for name in ("bear", "bull"))
    sheet.paragraph("The differences are the memo's, from the measured errors of past forecasts.", **QUIET)
    return {"bear": bear, "base": base.value, "bull": bull}


def _write_case(sheet: Sheet, memo: Memo, inputs: Inputs, base: BaseCase, numbers: list[Ref], name: str) -> Ref:
    ours, case = (memo["valuation"]["scenarios"][scenario]["drivers"] for scenario in ("base", name))
    sheet.heading(f"{name.capitalize()} case")
    sheet.text(0, "Growth, points from the base case")
    growths: list[Calculation] = [
        (SHIFTED, {"of_base": year["growth"], "gap": sheet.input(column, growth - usual, POINTS)})
        for column, (year, growth, usual) in enumerate(
            zip(base.years, case["growths"], ours["growths"], strict=False), FIRST
        )
    ]
    sheet.down()
    sheet.text(0, f"{inputs.margin_label}, points from the base case")
    gap = sheet.define(
        f"{name}_margin_gap", sheet.input(OPENING, case["normal_margin"] - ours["normal_margin"], POINTS)
    )
    sheet.down()
    sheet.text(0, f"{inputs.margin_label}, normal")
    normal = sheet.formula(OPENING, SHIFTED, {"of_base": inputs.terms["normal_margin"], "gap": gap}, PERCENT)
    sheet.down()
    sheet.text(0, "Return on new capital")
    earned = sheet.formula(OPENING, _RETURN, inputs.terms | {"normal": normal}, PERCENT)
    sheet.down()
    terms = inputs.terms | {
        "normal_margin": sheet.define(f"{name}_normal_margin", normal),
        "return_on_new_capital": sheet.define(f"{name}_return_on_new_capital", earned),
    }
    stepped = len(ours["margins"]) or YEARS  # the normal margin follows a user's own at once
    margins: list[Calculation] = [
        (_SHIFTED_BY_STEPS if index < stepped else SHIFTED, {"of_base": year["margin"], "gap": gap})
        for index, year in enumerate(base.years)
    ]
    values = write_present_values(sheet, inputs, write_years(sheet, inputs, terms, numbers, growths, margins))
    sheet.text(0, "Present value of the business")
    refs = terms | {"present_value": sheet.total(OPENING, values, inputs.money), "claims": base.claims}
    sheet.down()
    price = memo["facts"]["price"]
    sheet.text(0, f"Value a share, {price['unit']}", **TOTAL)
    value = sheet.formula(OPENING, VALUE_A_SHARE, refs, a_share(price["value"]), **TOTAL)
    sheet.down(2)
    return sheet.define(f"fair_value_{name}", value)
