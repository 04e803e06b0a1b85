"""Everything that a claim may cite, by id, as the memo prints it."""

from itertools import pairwise

from research_agent.documents.sentences import sentence_ends
from research_agent.domain.fact import Fact, shown
from research_agent.domain.memo import Sentence
from research_agent.domain.records import Story
from research_agent.domain.text import clean, long_date
from research_agent.domain.topic import TOPICS
from research_agent.writing.blocks import plain, source_text, stated
from research_agent.writing.brief import Brief

THESIS = "users_thesis"


def citable(brief: Brief) -> dict[str, Sentence]:
    thesis = {THESIS: _said(brief.thesis, "your thesis")} if brief.thesis else {}
    return {
        **{name: _fact(name, fact) for name, fact in brief.facts.items()},
        **{finding["id"]: stated(finding) for finding in brief.findings},
        **{quote["cites"][0]: quote for topic in TOPICS.values() for quote in brief.quotations(topic.section)},
        **{story["id"]: _headline(story) for story in brief.stories},
        **description(brief),
        **thesis,
    }


def description(brief: Brief) -> dict[str, Sentence]:
    """A sentence at a time, so that a claim does not bring all of it into the argument."""
    whole = clean(brief.description, 4000)
    sentences = filter(None, (whole[start:end].strip() for start, end in pairwise([0, *sentence_ends(whole), None])))
    return {f"description_{number}": _said(text, "Yahoo's profile") for number, text in enumerate(sentences, 1)}


def wording(item: Sentence) -> str:
    """All that the reader sees of it, which is all that the rules and the second reading may go by."""
    source = f" ({item['after']})" if "after" in item else ""
    return f"{item.get('lead', '')} {item['text']}{source}".strip()


def _said(text: str, source: str) -> Sentence:
    return Sentence(text=f"“{text}”", cites=[], after=source)


def _fact(name: str, fact: Fact) -> Sentence:
    owner = f"{fact['entity']}, " if fact.get("entity", "") not in fact["label"] else ""
    item = plain(f"{owner}{fact['label']} ({fact['period']}): {shown(fact)}.", name)
    return item | {"after": source_text(fact["source"])} if fact["source"]["name"] in ("search", "user") else item


def _headline(story: Story) -> Sentence:
    source = ", ".join(filter(None, ("headline", story["publisher"], long_date(story["published"]))))
    return Sentence(text=f"“{story['title']}”", cites=[story["id"]], url=story["url"], after=source)
