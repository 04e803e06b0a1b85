"""The user's segments: each part's share and growth, and the revenue that they add up to."""

from research_agent.analysis.valuation.engine import BASE
from research_agent.domain.formula import term
from research_agent.domain.valuation import Split
from research_agent.render.workbook.sheet import PERCENT, QUIET, RATE, TOTAL, Ref, Sheet

_FIRST_YEAR = BASE.replacing({"prior_base": term("opening") * term("share")})


def write_split(sheet: Sheet, split: Split, opening: Ref, years: list[str], money: str) -> list[Ref]:
    """Gives the total of each year that has parts."""
    parts, years = split["parts"], years[: len(split["left_out"])]
    sheet.down()
    sheet.header(["Your segments: share of opening revenue", split["period"]])
    shares = []
    for part in parts:
        sheet.text(0, part["name"], indent=1)
        shares.append(sheet.figure(1, part["share"], RATE))
        sheet.down()
    sheet.header(["Your segments: growth", *years])
    sheet.text(0, "A part or a year that is left out")
    left_out = [sheet.input(column, growth, PERCENT) for column, growth in enumerate(split["left_out"], 1)]
    sheet.down()
    growths = []
    for part in parts:
        sheet.text(0, part["name"], indent=1)
        given = {f"FY{year}": growth for year, growth in part["growth"].items()}
        growths.append(
            [
                sheet.input(usual.column, given[year], PERCENT)
                if year in given
                else sheet.copy(usual.column, usual, PERCENT)
                for year, usual in zip(years, left_out, strict=True)
            ]
        )
        sheet.down()
    sheet.header(["Your segments: revenue, in millions", *years])
    revenues = []
    for part, share, (first, *later) in zip(parts, shares, growths, strict=True):
        sheet.text(0, part["name"], indent=1)
        row = [sheet.formula(first.column, _FIRST_YEAR, {"opening": opening, "share": share, "growth": first}, money)]
        for growth in later:
            row.append(sheet.formula(growth.column, BASE, {"prior_base": row[-1], "growth": growth}, money))
        revenues.append(row)
        sheet.down()
    sheet.text(0, "Sum of the parts", **TOTAL)
    totals = [sheet.total(cells[0].column, cells, money, **TOTAL) for cells in zip(*revenues, strict=True)]
    sheet.down()
    sheet.paragraph("Type over any part's growth. After these years, the growth of the whole fades.", **QUIET)
    return totals
