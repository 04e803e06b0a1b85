"""Findings of the user's own nodes that no other section shows."""

from research_agent.domain.memo import Block
from research_agent.writing.blocks import bullets, led
from research_agent.writing.brief import Brief


def blocks(brief: Brief) -> list[Block]:
    prose = [block for section in brief.sections for block in section["blocks"] if block["kind"] != "table"]
    said = {sentence["text"] for block in prose for sentence in block["passages"] if "after" in sentence}
    left = [finding for finding in brief.findings if "source" in finding and finding["text"] not in said]
    return bullets(map(led, left))
