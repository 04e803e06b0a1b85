"""The few recent stories that report an event. The JSON keeps every story."""

from research_agent.analysis.news.events import reports_event
from research_agent.domain.memo import Block, Sentence
from research_agent.domain.text import long_date, overlap
from research_agent.writing.blocks import bullets, note
from research_agent.writing.brief import Brief

_STORIES = 3
_SAME_EVENT = 0.4  # the share of words in common


def blocks(brief: Brief) -> list[Block]:
    if not brief.stories and not any(gap["field"] == "news" for gap in brief.gaps):
        return note("No news on it was found.")
    is_company = brief.identity["kind"] == "company"
    stories = [story for story in brief.stories if reports_event(story["title"]) or not is_company]
    if is_company:  # several outlets report one event
        stories = [
            story
            for place, story in enumerate(stories)
            if all(overlap(story["title"], other["title"]) < _SAME_EVENT for other in stories[:place])
        ]
    return bullets(
        Sentence(
            text=story["title"],
            cites=[story["id"]],
            url=story["url"],
            after=", ".join(filter(None, (story["publisher"], long_date(story["published"])))),
        )
        for story in stories[:_STORIES]
    )
