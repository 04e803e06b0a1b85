"""What the price has done."""

from research_agent.domain.memo import Block
from research_agent.writing.blocks import paragraph
from research_agent.writing.brief import Brief


def blocks(brief: Brief) -> list[Block]:
    return paragraph(brief.sentences("price"))
