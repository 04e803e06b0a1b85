"""What moved in the latest results and why, what management expects, and what has happened since."""

from research_agent.analysis.accounts.disclosed import guidance_ids
from research_agent.domain.fact import shown
from research_agent.domain.memo import Block, Cell
from research_agent.domain.text import capitalised
from research_agent.writing.blocks import bullets, filed_in, led, paragraph, table
from research_agent.writing.brief import Brief
from research_agent.writing.sections.quarters import quarters_table

_GUIDANCE_ROWS, _GUIDANCE_PERIODS = 5, 3


def blocks(brief: Brief) -> list[Block]:
    if prose := brief.prose("results"):
        return [*prose, *quarters_table(brief), *tables(brief), *paragraph(map(led, brief.about("event")))]
    return [
        *paragraph(brief.sentences("trends")),
        *quarters_table(brief),
        *bullets(brief.quotations("results")),
        *tables(brief),
        *paragraph([*brief.sentences("guidance"), *map(led, brief.about("event")), *brief.sentences("next")]),
    ]


def tables(brief: Brief) -> list[Block]:
    """Guidance, with a row for each measure and a column for each period."""
    cells: dict[str, dict[str, Cell]] = {}
    # Revenue and earnings first, in case there is no room for all.
    for guided, ids in sorted(guidance_ids(brief.guidance), key=lambda pair: not pair[0]["metric"]):
        low, high = (shown(brief.facts[ids[end]]) for end in ("low", "high"))
        cell = Cell(text=low if low == high else f"{low} to {high}", fact=ids["middle"])
        cells.setdefault(capitalised(guided["label"]), {})[capitalised(guided["period"])] = cell
    kept = list(cells.items())[:_GUIDANCE_ROWS]
    periods = list(dict.fromkeys(period for _, row in kept for period in row))[:_GUIDANCE_PERIODS]
    rows = [[Cell(text=label), *(row.get(period, Cell(text="–")) for period in periods)] for label, row in kept]
    return [*table(["Guidance", *periods], rows), *filed_in(brief.guidance[0])] if rows else []
