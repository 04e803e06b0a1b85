"""Everything that a claim may cite, by id."""

import re
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from research_agent.domain.document import Document
from research_agent.domain.fact import Fact, shown
from research_agent.domain.passage import Passage, table_rows
from research_agent.domain.records import Finding, Peer, Story
from research_agent.domain.text import clean, long_date
from research_agent.domain.timeliness import Timeline
from research_agent.writing.blocks import source_text
from research_agent.writing.brief import Brief
from research_agent.writing.excerpts import source_of
from research_agent.writing.placeholders import ID, with_placeholders

DESCRIPTION, USERS_THESIS = "description", "users_thesis"
_LONGEST = 8000  # characters; no passage is longer


class Citable(TypedDict):
    # Only text is somebody's own words, and can be quoted. Working is a figure that an answer read or worked out.
    kind: Literal["fact", "finding", "text", "working"]
    text: str  # of a fact, what it measures. A finding has placeholders for its facts
    source: str
    figure: NotRequired[str]  # a fact's, as it is printed
    is_table: NotRequired[bool]


def citables_of(brief: Brief) -> dict[str, Citable]:
    found = {
        **citable_figures(brief.facts, brief.findings, brief.stories, brief.peers, brief.description),
        **{
            passage["id"]: citable_passage(passage, brief.document_of(passage), brief.timeline)
            for passage in brief.passages
        },
        USERS_THESIS: _text(brief.thesis, "the user's thesis, an opinion"),
    }
    return _usable(found)


def citable_figures(
    facts: dict[str, Fact], findings: list[Finding], stories: list[Story], peers: list[Peer], description: str
) -> dict[str, Citable]:
    names = {peer["symbol"]: peer["name"] for peer in peers}
    facts = {name: fact for name, fact in facts.items() if re.fullmatch(ID, name)}
    found = {
        **{name: _fact(fact, names) for name, fact in facts.items()},
        **{finding["id"]: _finding(finding, facts) for finding in findings},
        **{story["id"]: _headline(story) for story in stories},
        DESCRIPTION: _text(description, "Yahoo's profile"),
    }
    return _usable(found)


def _usable(citables: dict[str, Citable]) -> dict[str, Citable]:
    return {name: citable for name, citable in citables.items() if citable["text"] and re.fullmatch(ID, name)}


def citable_passage(passage: Passage, document: Document, timeline: Timeline) -> Citable:
    is_dated = document["filed"] or document["period"]
    remarks = [
        "an analyst's question" if passage.get("is_analyst") else "",
        source_of(passage, document),
        "older than the latest results" if is_dated and not timeline.is_latest(document) else "",
        "a new risk this year" if passage.get("is_new") and passage.get("part") == "risk_factors" else "",
        "under " + " / ".join(passage["headings"][-3:]) if passage["headings"] else "",
    ]
    is_table = passage.get("is_table", False)
    text = " ¶ ".join(map(" | ".join, table_rows(passage["text"]))) if is_table else passage["text"]
    return _text(text, "; ".join(filter(None, remarks))) | {"is_table": is_table}


def _text(text: str, source: str) -> Citable:
    return Citable(kind="text", text=clean(text, _LONGEST), source=clean(source, 600))


def _fact(fact: Fact, peers: dict[str, str]) -> Citable:
    peer = peers.get(fact.get("entity", ""), "")
    basis = "the company's guidance" if fact["basis"] == "guidance" else ""
    text = ", ".join(filter(None, (peer, fact["label"], fact["period"], basis)))
    source = source_text(fact["source"]) if fact["source"]["name"] in ("search", "user") else ""
    if fact["basis"] == "assumed":  # without its definition, it is set against figures of another kind
        source = source or fact["source"].get("detail", "")
    return Citable(kind="fact", text=clean(text), source=clean(source), figure=shown(fact))


def _finding(finding: Finding, facts: dict[str, Fact]) -> Citable:
    text = with_placeholders(clean(finding["text"]), {name: facts[name] for name in finding["cites"] if name in facts})
    return Citable(
        kind="finding", text=text, source=clean(source_text(finding["source"])) if "source" in finding else ""
    )


def _headline(story: Story) -> Citable:
    source = ", ".join(filter(None, ("a headline", story["publisher"], long_date(story["published"]))))
    return _text(story["title"], source)
