"""The sections of a memo, in order. Each is built from the brief, and is left out when it has no blocks."""

from collections.abc import Callable
from dataclasses import dataclass

from research_agent.domain.memo import Block, Section
from research_agent.domain.text import mid_sentence, word_count
from research_agent.domain.topic import TOPICS
from research_agent.writing.blocks import text_in
from research_agent.writing.brief import Brief
from research_agent.writing.quotes import choose_quotes, quotes_for_note
from research_agent.writing.sections import (
    argument,
    assumptions,
    business,
    capital,
    competition,
    conclusion,
    earnings,
    forecast,
    further,
    gaps,
    governance,
    guidance,
    near_years,
    news,
    notes,
    peers,
    price,
    results,
    risks,
    sources,
    trends,
    valuation,
    view,
    warnings,
)

_WORDS, _FEWEST_QUOTED = 1560, 460  # before the appendix, with those of tables


@dataclass(frozen=True)
class Layout:
    id: str
    title: str
    blocks: Callable[[Brief], list[Block]]
    for_funds: bool = False  # and for coins, indexes and the like
    in_appendix: bool = False


SECTIONS = (
    Layout("conclusion", "Conclusion", conclusion.blocks, for_funds=True),
    Layout("view", "Your view", view.blocks, for_funds=True),
    Layout("business", "The business", business.blocks),
    Layout("competition", "Industry and competition", competition.blocks),
    Layout("peers", "Peers", peers.blocks),
    Layout("results", "Latest results", results.blocks),
    Layout("trends", "Financials", trends.blocks),
    Layout("valuation", "Valuation", valuation.blocks),
    Layout("capital", "Use of capital", capital.blocks),
    Layout("governance", "Governance", governance.blocks),
    Layout("for", "The case for", argument.case_for),
    Layout("against", "The case against", argument.case_against),
    Layout("risks", "Risks", risks.blocks),
    Layout("warnings", "Warning signs", warnings.blocks),
    Layout("news", "News", news.blocks, for_funds=True),
    Layout("further", "Further findings", further.blocks, for_funds=True),
    Layout("forecast", "The forecast by year", forecast.blocks, in_appendix=True),
    Layout("assumptions", "Assumptions", assumptions.blocks, in_appendix=True),
    Layout("guidance_record", "Guidance and what was reported", guidance.record_table, in_appendix=True),
    Layout("checks", "Checks on the forecast", near_years.checks, in_appendix=True),
    Layout("price", "Price action", price.blocks, for_funds=True, in_appendix=True),
    Layout("scores", "Scores", warnings.scores, in_appendix=True),
    Layout("gaps", "Data gaps", gaps.blocks, for_funds=True, in_appendix=True),
    Layout("notes", "Notes", notes.blocks, in_appendix=True),
    Layout("sources", "Sources", sources.blocks, for_funds=True, in_appendix=True),
)
NOTE_SECTIONS = (
    Layout("quarter", "The quarter", earnings.quarter, for_funds=True),
    Layout("segments", "Segments", earnings.segments),
    Layout("reasons", "Why", earnings.reasons),
    Layout("outlook", "Guidance", earnings.outlook),
    Layout("questions", "What analysts pressed on", earnings.questions),
    Layout("results", "Recent quarters", earnings.history),
    Layout("conclusion", "Our value", earnings.value),
    *(layout for layout in SECTIONS if layout.id in ("guidance_record", "gaps", "notes", "sources")),
)


def lay_out(brief: Brief) -> list[Section]:
    """Quotations fill the room that the rest leaves, in the sections that no model wrote."""
    if brief.is_note:
        brief.quoted = quotes_for_note(brief.passages, brief.documents, brief.written.sections.keys())
        return _sections(brief)
    topics = {topic.id: len(topic.rounds) for topic in TOPICS.values() if not brief.prose(topic.section)}
    if passages := [passage for passage in brief.passages if passage["topic"] in topics]:
        brief.quoted = []
        fewest = _FEWEST_QUOTED * sum(topics.values()) // sum(len(topic.rounds) for topic in TOPICS.values())
        said = text_in(section for section in _sections(brief) if not section["in_appendix"])
        room = max(fewest, _WORDS - word_count(said))
        brief.quoted = choose_quotes(passages, brief.documents, said, room, brief.introduction)
    return _sections(brief)


def _sections(brief: Brief) -> list[Section]:
    """A note on a fund is too short to need an appendix."""
    is_company = brief.identity["kind"] == "company"
    brief.sections = []
    for layout in NOTE_SECTIONS if brief.is_note else SECTIONS:
        if (layout.for_funds or is_company) and (blocks := layout.blocks(brief)):
            in_appendix = layout.in_appendix and is_company
            opens_appendix = in_appendix and not brief.sections[-1]["in_appendix"]
            title = f"Appendix: {mid_sentence(layout.title)}" if opens_appendix else layout.title
            brief.sections.append(Section(id=layout.id, title=title, blocks=blocks, in_appendix=in_appendix))
    return brief.sections
