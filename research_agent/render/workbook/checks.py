"""The forecast beside the other evidence in its memo."""

from research_agent.domain.valuation import Check
from research_agent.render.workbook.sheet import DECIMAL, MILLION, PERCENT, QUIET, Sheet, amounts


def write_checks(sheet: Sheet, checks: list[Check]) -> None:
    sheet.begin([62, 13, 13, 9, 8, 70], "The memo's forecast against its other evidence. These figures are not live.")
    sheet.header(["Check", "Forecast", "Evidence", "Unit", "Holds", "Why not"], words=(3, 4, 5), freeze=True)
    for check in checks:
        size, unit = max(abs(check["ours"]), abs(check["theirs"])), check["unit"]
        scale, shape = 1.0, DECIMAL
        if unit == "fraction":
            shape, unit = PERCENT, ""
        elif size >= MILLION:
            scale, shape, unit = MILLION, amounts(size / MILLION), f"{unit} m"
        sheet.text(0, check["what"])
        sheet.figure(1, check["ours"] / scale, shape)
        sheet.figure(2, check["theirs"] / scale, shape)
        sheet.text(3, unit, indent=1, **QUIET)
        sheet.text(4, "Yes" if check["holds"] else "No", indent=1, bold=not check["holds"])
        sheet.wrapped(5, check["why"])
        sheet.down()
