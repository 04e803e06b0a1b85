"""Revenue and operating income by segment, product and region, as the annual report gives them."""

from research_agent.domain.document import Segment
from research_agent.domain.formula import positive, term
from research_agent.domain.memo import Memo
from research_agent.render.workbook.sheet import MILLION, PERCENT, Sheet, amounts

_AXES = {"segment": "By segment", "product": "By product", "geography": "By region"}
_HEADER = ["", "Year before", "Revenue", "Growth", "Share", "Op. income", "Op. margin", "Filing"]
_GROWTH = term("revenue") / positive(term("prior")) - 1
_MARGIN = term("income") / positive(term("revenue"))


def write_segments(sheet: Sheet, memo: Memo) -> None:
    segments = memo.get("segments", [])
    sheet.begin([48, *[13] * 7], "An indented row is a part of the one above. Shares are before eliminations.")
    sheet.header([f"{segments[0]['currency']} m" if segments else "", *_HEADER[1:]], words=(7,), freeze=True)
    if not segments:
        sheet.paragraph("This memo has no segments. They are read from a company's annual report to the SEC.")
    for axis, heading in _AXES.items():
        if rows := [segment for segment in segments if segment["axis"] == axis]:
            sheet.heading(f"{heading}, {rows[0]['period']}")
            _write_axis(sheet, rows)


def _write_axis(sheet: Sheet, rows: list[Segment]) -> None:
    money = amounts(max(segment["revenue"] for segment in rows) / MILLION)
    depths: dict[str | None, int] = {None: -1}
    revenues = []
    for segment in rows:
        depths[segment["name"]] = depths.get(segment["parent"], 0) + 1
        sheet.text(0, segment["name"], indent=depths[segment["name"]])
        refs = {"revenue": sheet.figure(2, segment["revenue"] / MILLION, money)}
        revenues.append(refs["revenue"])
        if (prior := segment["prior_revenue"]) is not None:
            refs["prior"] = sheet.figure(1, prior / MILLION, money)
            if prior > 0:
                sheet.formula(3, _GROWTH, refs, PERCENT)
        if (income := segment["operating_income"]) is not None:
            refs["income"] = sheet.figure(5, income / MILLION, money)
            if segment["revenue"] > 0:
                sheet.formula(6, _MARGIN, refs, PERCENT)
        sheet.link(7, segment["url"])
        sheet.down()
    tops = {str(ref.row): ref for ref, segment in zip(revenues, rows, strict=True) if segment["parent"] is None}
    if tops:
        first, *rest = map(term, tops)
        sheet.text(0, "Total", bold=True)
        total, below = sheet.formula(2, sum(rest, first), tops, money, bold=True, top=1).anchored(), sheet.row
        for revenue in revenues:
            sheet.row = revenue.row
            sheet.formula(4, term("revenue") / term("total"), {"revenue": revenue, "total": total}, PERCENT)
        sheet.row = below
    sheet.down(2)
