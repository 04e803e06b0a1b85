"""What moved in the latest results and why, what management expects, and what has happened since."""

from research_agent.domain.memo import Block
from research_agent.writing.blocks import bullets, led, paragraph
from research_agent.writing.brief import Brief
from research_agent.writing.sections.guidance import guidance_table
from research_agent.writing.sections.quarters import quarters_table


def blocks(brief: Brief) -> list[Block]:
    if prose := brief.prose("results"):
        return [*prose, *quarters_table(brief), *guidance_table(brief), *paragraph(map(led, brief.about("event")))]
    return [
        *paragraph(brief.sentences("trends")),
        *quarters_table(brief),
        *bullets(brief.quotations("results")),
        *guidance_table(brief),
        *paragraph(
            [
                *brief.sentences("guidance_record"),
                *brief.sentences("guidance"),
                *map(led, brief.about("event")),
                *([] if brief.argument.summary.get("catalysts") else brief.sentences("next")),
            ]
        ),
    ]
