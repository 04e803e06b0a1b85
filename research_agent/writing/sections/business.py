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
    if prose := brief.prose("business"):
        return [*prose, *tables(brief), *_notes(brief)]
    said = brief.quotations("business")
    opening, said = ([plain(brief.introduction)], said) if brief.introduction else (said[:1], said[1:])
    return [
        *paragraph(opening),
        *paragraph(brief.sentences("business")),
        *tables(brief),
        *bullets(said),
        *_notes(brief),
    ]


def tables(brief: Brief) -> list[Block]:
    splits = [*_segments(brief, "segment"), *_segments(brief, "product"), *_segments(brief, "geography")]
    report = next((report for report in brief.documents if report["role"] == "annual_report"), None)
    if not (splits and report):
        return splits
    remark = "The segments add up to more than revenue, as eliminations are not shown." if _overlap(brief) else ""
    return [*splits, *filed_in(report), *note(remark)]


def _notes(brief: Brief) -> list[Block]:
    has_call = any("speaker" in passage for passage in (*brief.quoted, *brief.written.passages))
    caution = "A call's figures may be adjusted, one part's, or misheard."
    return note(brief.unread, _age(brief), caution if has_call else "")


def _age(brief: Brief) -> str:
    old = [
        f"{document['name']} ({dated(document)})"
        for document in brief.documents
        if document["role"] != "earlier_annual_report" and brief.timeline.is_outdated(document)
        if document["filed"] or document["period"]
    ]
    return f"Older than the latest results: {listed(old)}." if old else ""


def _overlap(brief: Brief) -> bool:
    tops = [segment for segment in brief.segments if segment["axis"] == "segment" and not segment["parent"]]
    shares = [segment_id(segment, "revenue_share") for segment in tops]
    return sum(brief.facts[name]["value"] for name in shares if name in brief.facts) > 1.02


def shown_parts(segments: list[Segment], axis: str) -> tuple[list[tuple[Segment, int]], bool]:
    """The rows of an axis's table with their depths, and whether they are all of its parts."""
    parts = [part for part in segments if part["axis"] == axis]
    listed = _in_order(parts, None, 0)
    same = {part["revenue"] for part in segments if part["axis"] == "segment"}
    if len(listed) < 2 or (axis != "segment" and {part["revenue"] for part in parts} <= same):
        return [], True
    # Products are wanted by name, each with the totals above it. On other axes the parts of parts give way first.
    parents = {part["name"]: part["parent"] for part in parts}
    totals = set(parents.values())
    rank = {part["name"]: part["name"] in totals if axis == "product" else depth for part, depth in listed}
    names: set[str] = set()
    for part in sorted((part for part, _ in listed), key=lambda part: (rank[part["name"]], -part["revenue"])):
        name: str | None = part["name"]
        if len(names) >= _MOST_ROWS:  # the JSON has them all
            break
        while name and name not in names:
            names.add(name)
            name = parents.get(name)
    kept = [(part, depth) for part, depth in listed if part["name"] in names]
    return kept, len(kept) == len(listed)


def _segments(brief: Brief, axis: str) -> list[Block]:
    kept, is_whole = shown_parts(brief.segments, axis)
    if not kept:
        return []
    columns = [name for name in _COLUMNS if any(segment_id(part, name) in brief.facts for part, _ in kept)]
    rows = [
        [Cell(text="· " * depth + part["name"]), *(fact_cell(brief.facts, segment_id(part, name)) for name in columns)]
        for part, depth in kept
    ]
    heading = f"By {axis.replace('geography', 'region')}, {kept[0][0]['period']}"
    if not is_whole:
        heading += " (the largest)"
    return table([heading, *(_COLUMNS[name] for name in columns)], rows)


def _in_order(parts: list[Segment], parent: str | None, depth: int) -> list[tuple[Segment, int]]:
    """Each total before its parts, the largest first."""
    level = sorted((part for part in parts if part["parent"] == parent), key=lambda part: -part["revenue"])
    rest = [part for part in parts if part["parent"] != parent]
    return [row for part in level for row in ((part, depth), *_in_order(rest, part["name"], depth + 1))]
