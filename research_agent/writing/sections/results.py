"""What moved in the latest results and why, what management expects, and what has happened since."""

from research_agent.domain.memo import Block
from research_agent.domain.text import days_between, long_date, month
from research_agent.writing.blocks import bullets, led, paragraph, plain
from research_agent.writing.brief import Brief
from research_agent.writing.sections.guidance import guidance_table
from research_agent.writing.sections.quarters import quarters_table

_NEXT_RESULTS = 100  # days after a period's end, from which a document is about a later one


def blocks(brief: Brief) -> list[Block]:
    end = brief.timeline.period_end
    warning = lag(brief, end, f"period to {month(end)}") if end else []
    if prose := brief.prose("results"):
        events = paragraph(map(led, brief.about("event")))
        return [*warning, *prose, *quarters_table(brief), *guidance_table(brief), *events]
    return [
        *warning,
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


def lag(brief: Brief, end: str, period: str) -> list[Block]:
    """So that a call's figures are not taken to contradict the tables."""
    newest = brief.timeline.newest
    if not newest or days_between(end, newest) < _NEXT_RESULTS:
        return []
    text = f"The statements here end with the {period}. The documents of {long_date(newest)} are about later results."
    return paragraph([plain(text) | {"lead": "The figures lag."}])
