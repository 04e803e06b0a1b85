"""What management expects now, and how its earlier guidance came out."""

from collections.abc import Sequence

from research_agent.analysis.accounts.disclosed import guidance_ids, guided_period
from research_agent.analysis.findings.guidance import consensus_for
from research_agent.domain.document import Guidance
from research_agent.domain.fact import shown
from research_agent.domain.memo import Block, Cell
from research_agent.domain.text import capitalised, long_date
from research_agent.writing.blocks import fact_cell, filed_in, table
from research_agent.writing.brief import Brief

_NOTHING = Cell(text="–")


def guidance_table(brief: Brief, most_rows: int = 5) -> list[Block]:
    """Built-in measures first, in case there is no room for all. A column with nothing to tell is left out."""
    kept = sorted(guidance_ids(brief.guidance), key=lambda pair: not pair[0]["metric"])[:most_rows]
    if not kept:
        return []
    guidance = [guided for guided, _ in kept]
    periods = [capitalised(guided_period(guided)) for guided in guidance]
    is_one_period = len(set(periods)) == 1
    columns = {
        "Guidance": [Cell(text=capitalised(guided["label"])) for guided in guidance],
        "Period": [] if is_one_period else [Cell(text=period) for period in periods],
        periods[0] if is_one_period else "Range": [_range(brief, ids, ids["middle"]) for _, ids in kept],
        "Change": [Cell(text=capitalised(guided["change"])) if "change" in guided else _NOTHING for guided in guidance],
        "Consensus": [fact_cell(brief.facts, consensus_for(brief.facts, guided)) for guided in guidance],
    }
    columns = {name: cells for name, cells in columns.items() if any(cell != _NOTHING for cell in cells)}
    return [*table(list(columns), [list(row) for row in zip(*columns.values(), strict=True)]), *_sources(guidance)]


def record_table(brief: Brief) -> list[Block]:
    rows = [
        [
            Cell(text=capitalised(f"{row['label']}, {guided_period(row)}")),
            Cell(text=long_date(row["filed"]), url=row["url"]),
            _range(brief, row["facts"], row["facts"]["low"]),
            fact_cell(brief.facts, row["facts"]["actual"]),
            Cell(text=capitalised(row["outcome"])),
        ]
        for row in brief.guidance_record
    ]
    return table(["Guidance", "Given on", "Range", "Reported", "Outcome"], rows)


def _range(brief: Brief, ids: dict[str, str], cited: str) -> Cell:
    low, high = (shown(brief.facts[ids[end]]) for end in ("low", "high"))
    return Cell(text=low if low == high else f"{low} to {high}", fact=cited)


def _sources(guidance: Sequence[Guidance]) -> list[Block]:
    filings = {(guided["form"], guided["filed"]): guided for guided in reversed(guidance)}
    return [block for guided in reversed(filings.values()) for block in filed_in(guided)]
