"""The evidence for each of a model's claims."""

from research_agent.domain.memo import Block
from research_agent.writing.blocks import table
from research_agent.writing.brief import Brief


def blocks(brief: Brief) -> list[Block]:
    return table(["Note", "Evidence", "Source"], brief.written.notes, numeric=False)
