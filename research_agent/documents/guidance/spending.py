"""Capital spending that is planned on a call, or only as a floor. The forecast falls back on it without guidance."""

import re
from collections.abc import Iterator
from dataclasses import replace

from research_agent.documents.blocks import ParsedDocument
from research_agent.documents.guidance import is_on_a_segment, read_paragraph
from research_agent.documents.guidance.measures import MEASURE, PRIOR, make_guidance
from research_agent.documents.guidance.periods import Calendar, find_periods
from research_agent.documents.guidance.ranges import match_range
from research_agent.documents.sentences import sentences
from research_agent.domain.document import Document, Guidance
from research_agent.domain.fact import Fact, Source, fact_id, make_fact
from research_agent.domain.passage import Passage
from research_agent.domain.period import year_ending
from research_agent.domain.text import figure

_SPENDING = re.compile("cap(?:ex|ital )", re.I)
# Speech is too loose for the grammar of guidance, but a range that follows these words and a year ahead is a plan.
_SPOKEN = re.compile(
    r"\b(?:our|the|20\d\d)(?: total| cash)? (?:capex|capital (?:expenditures?|spending))\b([^$€£%]{0,90})", re.I
)
_FLOOR = re.compile(r"\b(?:in excess of|at least|more than|over|above|exceed) (?=[$€£])")


def read_spending_plan(
    document: Document, parsed: ParsedDocument, passages: list[Passage], year_end: str
) -> dict[str, Fact]:
    """A floor, or the middle of a range. Two different figures in one document give none."""
    if not document["filed"]:
        return {}
    calendar = Calendar(year_end, replace(parsed, origin=document))
    plans = {
        (plan["period_end"], plan["low"], plan["high"]): (plan, words) for plan, words in _plans(passages, calendar)
    }
    if len(plans) != 1:
        return {}
    [(plan, words)] = plans.values()
    detail = f"{words}, as stated on {document['filed']}"
    source = (
        Source(name="sec", detail=f"{detail} in the {document['form']}", url=document["url"])
        if document["url"]
        else Source(name="derived", publisher=document["name"], detail=detail)
    )
    year, amount = year_ending(plan["period_end"]), (plan["low"] + plan["high"]) / 2
    return {fact_id("planned_capex", year): make_fact("planned_capex", amount, plan["unit"], year, source)}


def _plans(passages: list[Passage], calendar: Calendar) -> Iterator[tuple[Guidance, str]]:
    """Each with its figure in words."""
    for passage in passages:
        is_company_prose = not (passage.get("is_analyst") or passage.get("is_table"))
        if not (is_company_prose and _SPENDING.search(passage["text"])) or is_on_a_segment(*passage["headings"][-1:]):
            continue
        for line in passage["text"].splitlines():
            exact = list(_capex_in(line, calendar)) or list(_ranges_in(line, calendar))
            for plan in exact:
                ends = dict.fromkeys(figure(plan[end], plan["unit"]) for end in ("low", "high"))
                yield plan, " to ".join(ends)
            if not exact and _FLOOR.search(line):
                for plan in _capex_in(_FLOOR.sub("about ", line), calendar):
                    yield plan, f"at least {figure(plan['low'], plan['unit'])}"


def _capex_in(text: str, calendar: Calendar) -> Iterator[Guidance]:
    for statement in read_paragraph(text, ""):
        if (plan := make_guidance(*statement, calendar)) and plan["metric"] == "capex" and plan["is_full_year"]:
            yield plan


def _ranges_in(text: str, calendar: Calendar) -> Iterator[Guidance]:
    for sentence in sentences(text):
        if (
            not (words := _SPOKEN.search(sentence))
            or MEASURE.search(words[1])
            or PRIOR.search(sentence, 0, words.end())
        ):
            continue
        if words[1].endswith((" by ", " from ")):  # a change
            continue
        start = words.end() - len("between ") if words[1].endswith("between ") else words.end()
        amounts, periods = match_range(sentence, start), find_periods(sentence[: words.end()])
        is_one_year = bool(periods) and all(period.lastgroup == "year" for period in periods)
        if amounts and amounts.low < amounts.high and is_one_year and len({*map(calendar.end_of, periods)}) == 1:
            yield from filter(None, [make_guidance("capex", amounts, periods[0], calendar)])
