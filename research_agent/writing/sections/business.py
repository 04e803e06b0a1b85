"""What the company sells, to whom and where."""

from research_agent.analysis.accounts.disclosed import segment_id
from research_agent.domain.document import Segment
from research_agent.domain.memo import Block, Cell
from research_agent.domain.text import listed
from research_agent.writing.blocks import bullets, fact_cell, filed_in, note, paragraph, plain, table
from research_agent.writing.brief import Brief
from research_agent.writing.excerpts import dated

_COLUMNS = {
    "revenue": "Revenue",
    "revenue_share": "Share",
    "revenue_growth": "Growth",
    "operating_income": "Operating income",
    "operating_margin": "Margin",
}
_MOST_ROWS = 12


def blocks(brief: Brief) -> list[Block]:
    said = brief.quotations("business")
    opening, said = ([plain(brief.introduction)], said) if brief.introduction else (said[:1], said[1:])
    return [
        *paragraph(opening),
        *paragraph(brief.sentences("business")),
        *tables(brief),
        *bullets([*said, *brief.quotations("customers", "suppliers")]),
        *note(brief.unread, _age(brief)),
    ]


def tables(brief: Brief) -> list[Block]:
    splits = [*_segments(brief, "segment"), *_segments(brief, "product"), *_segments(brief, "geography")]
    report = next((report for report in brief.documents if report["role"] == "annual_report"), None)
    if not (splits and report):
        return splits
    remark = "The segments add up to more than revenue, as eliminations are not shown." if _overlap(brief) else ""
    return [*splits, *filed_in(report), *note(remark)]


def _age(brief: Brief) -> str:
    old = [
        f"{document['name']} ({dated(document)})"
        for document in brief.documents
        if document["role"] != "earlier_annual_report" and brief.timeline.is_outdated(document)
        if document["filed"] or document["period"]
    ]
    return f"Older than the latest results: {listed(old)}." if old else ""


def _overlap(brief: Brief) -> bool:
    tops = [one for one in brief.segments if one["axis"] == "segment" and not one["parent"]]
    shares = [segment_id(one, "revenue_share") for one in tops]
    return sum(brief.facts[name]["value"] for name in shares if name in brief.facts) > 1.02


def _segments(brief: Brief, axis: str) -> list[Block]:
    parts = [one for one in brief.segments if one["axis"] == axis]
    listed = _in_order(parts, None, 0)
    # The smallest parts of parts give way first. The JSON has them all.
    kept = sorted(listed, key=lambda pair: (pair[1], -pair[0]["revenue"]))[:_MOST_ROWS]
    same = {one["revenue"] for one in brief.segments if one["axis"] == "segment"}
    if len(kept) < 2 or (axis != "segment" and {one["revenue"] for one in parts} <= same):
        return []
    columns = [name for name in _COLUMNS if any(segment_id(one, name) in brief.facts for one, _ in kept)]
    rows = [
        [Cell(text="· " * depth + one["name"]), *(fact_cell(brief.facts, segment_id(one, name)) for name in columns)]
        for one, depth in listed
        if (one, depth) in kept
    ]
    return table(
        [f"By {axis.replace('geography', 'region')}, {parts[0]['period']}", *(_COLUMNS[name] for name in columns)], rows
    )


def _in_order(parts: list[Segment], parent: str | None, depth: int) -> list[tuple[Segment, int]]:
    """Each total before its parts, the largest first."""
    level = sorted((one for one in parts if one["parent"] == parent), key=lambda one: -one["revenue"])
    rest = [one for one in parts if one["parent"] != parent]
    return [row for one in level for row in ((one, depth), *_in_order(rest, one["name"], depth + 1))]
