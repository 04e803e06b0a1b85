"""The case for, and the case against."""

from research_agent.domain.memo import Block
from research_agent.writing.blocks import bullets
from research_agent.writing.brief import Brief


def case_for(brief: Brief) -> list[Block]:
    return brief.prose("for") or bullets(brief.argument.case_for)


def case_against(brief: Brief) -> list[Block]:
    return brief.prose("against") or bullets(brief.argument.case_against)
