"""Where five years' cash went, and what it earned."""

from research_agent.domain.memo import Block
from research_agent.writing.blocks import bullets, paragraph
from research_agent.writing.brief import Brief


def blocks(brief: Brief) -> list[Block]:
    return brief.prose("capital") or [*paragraph(brief.sentences("capital")), *bullets(brief.quotations("capital"))]
