"""The first sheet: the live result, and the memo's conclusion as it was written."""

from collections.abc import Mapping
from typing import Any

from research_agent.domain.fact import shown
from research_agent.domain.formula import term
from research_agent.domain.memo import Memo
from research_agent.domain.text import capitalised, figure
from research_agent.render.heading import footer, sections_of, stance_words, subtitle
from research_agent.render.workbook.assumptions import Inputs, a_share
from research_agent.render.workbook.forecast import FIRST, TERMINAL, BaseCase
from research_agent.render.workbook.sheet import NAVY, PERCENT, POINTS, QUIET, RATE, Ref, Sheet
from research_agent.writing.sections.sources import DISCLAIMER

_WIDTHS = [40, 15, 15, 15, 3, 62]
_KEPT = 1 - term("margin_of_safety")
_NO_FORECAST = "it was written by a release that kept no forecast. Write a new memo to get one"


def write_summary(sheet: Sheet, memo: Memo, inputs: Inputs, base: BaseCase, values: Mapping[str, Ref]) -> None:
    price, terms = memo["facts"]["price"], inputs.terms | {"value": base.value}
    shape = a_share(price["value"])
    sheet.begin(_WIDTHS, subtitle(memo))
    sheet.header([f"The model, live ({price['unit']} a share)", *map(str.capitalize, values)], freeze=True)
    _add_chart(sheet, memo, inputs, base)
    sheet.text(0, "Value", bold=True)
    for column, value in enumerate(values.values(), 1):
        sheet.copy(column, value, shape, bold=True)
    sheet.down()
    sheet.text(0, "Against the price")
    for column, value in enumerate(values.values(), 1):
        sheet.formula(column, term("value") / term("price") - 1, terms | {"value": value}, POINTS)
    sheet.down()
    sheet.text(0, "In the memo (not live)", **QUIET)
    for column, name in enumerate(values, 1):
        sheet.figure(column, memo["valuation"]["scenarios"][name]["value"], shape, **QUIET)
    sheet.down(2)
    cells = []
    for label, formula, style in (
        ("Price", term("price"), shape),
        ("Undervalued below", term("value") * _KEPT, shape),
        ("Overvalued above", term("value") / _KEPT, shape),
    ):
        sheet.text(0, label)
        cells.append(sheet.formula(2, formula, terms, style).seen_from(sheet.name))
        sheet.down()
    now, floor, ceiling = cells
    under, over, fair = map(stance_words, ("undervalued", "overvalued", "fairly_valued"))
    sheet.text(0, "Stance", bold=True)
    stance = f'=IF({now} < {floor}, "{under}", IF({now} > {ceiling}, "{over}", "{fair}"))'
    sheet.written(2, stance, stance_words(memo["stance"]), bold=True, align="right")
    sheet.down(2)
    for label, ref, style in (
        ("Discount rate", terms["discount_rate"], RATE),
        ("Terminal growth", terms["terminal_growth"], RATE),
        (f"{inputs.margin_label}, normal", terms["normal_margin"], PERCENT),
        ("Terminal value's share", base.terminal_share, PERCENT),
    ):
        sheet.text(0, label)
        sheet.copy(2, ref, style)
        sheet.down()
    sheet.down()
    _write_words(sheet, memo)
    if implied := [
        memo["facts"][name] for name in ("implied_growth", "implied_margin", "implied_roe") if name in memo["facts"]
    ]:
        sheet.heading("What the price assumes (not live)")
        sheet.paragraph(
            " ".join(f"{fact['label']}: {shown(fact)}, {fact['source'].get('detail', '')}." for fact in implied)
        )
        sheet.paragraph("These are solved for. To solve again, use Goal Seek to set fair_value to the price.", **QUIET)
        sheet.down()
    _write_ending(sheet, memo)


def write_summary_without_model(sheet: Sheet, memo: Memo) -> None:
    sheet.begin(_WIDTHS, subtitle(memo))
    sheet.header([stance_words(memo["stance"])], freeze=True)
    why = memo["valuation"]["reason"] if memo["stance"] == "not_rated" else _NO_FORECAST
    sheet.paragraph(f"This workbook has the history but no model, because {why}.", bold=True)
    sheet.down()
    _write_words(sheet, memo)
    _write_ending(sheet, memo)


def _write_words(sheet: Sheet, memo: Memo) -> None:
    keys: Mapping[str, Any] = memo
    if thesis := (keys.get("view") or {}).get("thesis"):
        sheet.heading("Your thesis")
        sheet.paragraph(thesis)
        sheet.down()
    if (ours := memo["valuation"].get("default")) and ours["fair_value"] is not None:
        value = figure(ours["fair_value"], memo["facts"]["price"]["unit"])
        sheet.heading("Without your assumptions (not live)")
        sheet.paragraph(f"{stance_words(ours['stance'])}, at a value of {value} a share.")
        sheet.down()
    for section in sections_of(memo):
        if section["id"] in ("incomplete", "conclusion"):
            sheet.heading(f"{section['title']} (as written; not live)")
            for block in section["blocks"]:
                if block["kind"] != "table":
                    sheet.paragraph(
                        " ".join(f"{sentence.get('lead', '')} {sentence['text']}" for sentence in block["passages"])
                    )
            sheet.down()


def _write_ending(sheet: Sheet, memo: Memo) -> None:
    if memo["flags"]:
        sheet.heading("Doubts about the data")
        for flag in memo["flags"]:
            sheet.paragraph(capitalised(flag["text"]))
        sheet.down()
    sheet.paragraph(f"Inputs are blue and formulas black. {footer(memo)} {DISCLAIMER}", **QUIET)


def _add_chart(sheet: Sheet, memo: Memo, inputs: Inputs, base: BaseCase) -> None:
    chart, first, font = sheet.book.add_chart({"type": "column"}), base.years[0], {"name": "Arial", "size": 8}

    def across(row: int) -> list[str | int]:
        return [first["year"].sheet, row, FIRST, row, TERMINAL - 1]

    for name, label, colour in (("profit", "Profit after tax", "#9DB2D6"), ("cash_flow", "Cash flow", NAVY)):
        series = {"categories": across(first["year"].row - 1), "values": across(first[name].row)}
        chart.add_series({"name": label, "fill": {"color": colour}, "gap": 60, **series})
    chart.set_title({"name": f"Base case, {memo['valuation']['currency']} m", "name_font": font | {"size": 9}})
    chart.set_legend({"position": "bottom", "font": font})
    chart.set_x_axis({"num_font": font, "label_position": "low"})
    grid = {"visible": True, "line": {"color": "#E5E5E5"}}
    chart.set_y_axis({"num_font": font, "num_format": inputs.money, "major_gridlines": grid, "line": {"none": True}})
    chart.set_chartarea({"border": {"none": True}})
    chart.set_size({"width": 435, "height": 265})
    sheet.page.insert_chart(sheet.row, len(_WIDTHS) - 1, chart, {"y_offset": 4})
