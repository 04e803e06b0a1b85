"""The table of quarters, and the latest quarter by segment."""

from research_agent.analysis.accounts.disclosed import segment_id
from research_agent.domain.fact import fact_id
from research_agent.domain.memo import Block, Cell
from research_agent.domain.period import Period
from research_agent.domain.quarters import quarter_periods, with_holes
from research_agent.domain.text import month
from research_agent.writing.blocks import fact_cell, filed_in, table
from research_agent.writing.brief import Brief
from research_agent.writing.sections.business import shown_parts

_ROWS = {
    "revenue": "Revenue",
    "revenue_growth": "Yearly growth",
    "operating_margin": "Operating margin",
    "net_income": "Net income",
    "eps": "Diluted EPS",
}
_SEGMENT_COLUMNS = {"revenue": "Revenue", "revenue_growth": "Yearly growth", "operating_income": "Operating income"}


def quarters_table(brief: Brief) -> list[Block]:
    """A column for each quarter, oldest first."""
    periods = with_holes(quarter_periods(brief.facts))
    rows = [
        [Cell(text=label), *(fact_cell(brief.facts, fact_id(metric, period)) for period in periods)]
        for metric, label in _ROWS.items()
        if any(fact_id(metric, period) in brief.facts for period in periods)
    ]
    if not rows:
        return []
    header = ["Quarter to", *(month(period.closing_day) for period in periods)]
    return [*table(header, rows), *_source(brief, [fact_id("revenue", periods[-1])], "Latest quarter")]


def segments_table(brief: Brief) -> list[Block]:
    """By segment and by product. Empty unless they are known for the latest quarter."""
    blocks: list[Block] = []
    for period in quarter_periods(brief.facts)[-1:]:
        blocks += [*_split(brief, "segment", period), *_split(brief, "product", period)]
        if blocks:
            blocks += _source(brief, [segment_id(part, "revenue", period) for part in brief.quarter_segments], "Source")
    return blocks


def _split(brief: Brief, axis: str, period: Period) -> list[Block]:
    known = [part for part in brief.quarter_segments if segment_id(part, "revenue", period) in brief.facts]
    kept, is_whole = shown_parts(known, axis)
    columns = [
        name for name in _SEGMENT_COLUMNS if any(segment_id(part, name, period) in brief.facts for part, _ in kept)
    ]
    rows = [
        [
            Cell(text="· " * depth + part["name"]),
            *(fact_cell(brief.facts, segment_id(part, name, period)) for name in columns),
        ]
        for part, depth in kept
    ]
    heading = f"By {axis}, {period.label}" + ("" if is_whole else " (the largest)")
    return table([heading, *(_SEGMENT_COLUMNS[name] for name in columns)], rows)


def _source(brief: Brief, ids: list[str], lead: str) -> list[Block]:
    """Those of the run's documents that these facts were read from."""
    urls = {brief.facts[name]["source"].get("url") for name in ids if name in brief.facts}
    documents = [document for document in brief.documents if document["url"] and document["url"] in urls]
    by_filing = {(document["form"], document["filed"]): document for document in documents}
    return [block for document in by_filing.values() for block in filed_in(document, lead)]
