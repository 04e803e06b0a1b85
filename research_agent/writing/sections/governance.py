"""Who controls and runs the company, how they are paid, and what it says of its workers and the environment."""

from research_agent.domain.memo import Block
from research_agent.writing.blocks import bullets, paragraph
from research_agent.writing.brief import Brief


def blocks(brief: Brief) -> list[Block]:
    said = brief.quotations("governance")
    return brief.prose("governance") or [*paragraph(brief.sentences("governance")), *bullets(said)]
