"""Whom the company competes with, what drives its market, and whether it has an advantage."""

from research_agent.domain.memo import Block
from research_agent.writing.blocks import bullets, paragraph
from research_agent.writing.brief import Brief


def blocks(brief: Brief) -> list[Block]:
    return brief.prose("competition") or [
        *paragraph(brief.sentences("position")),
        *bullets(brief.quotations("competition")),
    ]
