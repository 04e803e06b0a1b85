"""The figures that management expects, from an earnings release. No figure is better than a wrong one."""

import re
from collections import defaultdict
from collections.abc import Iterator

from research_agent.documents.blocks import ParsedDocument, Table
from research_agent.documents.guidance.measures import MEASURE, OUTLOOK, PRIOR, basis_of
from research_agent.documents.guidance.periods import find_periods, year_of
from research_agent.documents.guidance.prose import read_sentence
from research_agent.documents.guidance.tables import read_table
from research_agent.documents.sentences import sentences
from research_agent.domain.document import Guidance

_REPORT = re.compile(r"\b(?:reports|announces|results|highlights)\b", re.I)
_SAFE_HARBOUR = re.compile(r"forward-looking|safe harbor", re.I)
_LEADS_TO_OUTLOOK = re.compile(rf"{OUTLOOK.pattern}|\b(?:expects?|anticipates?|estimates the)\b", re.I)
_FIGURE = re.compile(r"[$€£%]|percent")
_LONGEST_HEADING, _LONGEST_SENTENCE = 100, 700  # characters


def read_guidance(release: ParsedDocument) -> list[Guidance]:
    """Its sentences' figures, then those that only its tables give, which often repeat them as midpoints."""
    statements = list(guidance_statements(release))
    in_prose = _agreed([one for text, found in statements if text for one in found])
    in_tables = _agreed([one for text, found in statements if not text for one in found])
    return once_each(in_prose + in_tables)


def once_each(found: list[Guidance]) -> list[Guidance]:
    """The first figure for each measure and period."""
    first: dict[object, Guidance] = {}
    for one in found:
        first.setdefault(_key(one), one)
    return list(first.values())


def guidance_statements(release: ParsedDocument) -> Iterator[tuple[str, list[Guidance]]]:
    """Each sentence or bullet that gives guidance, with its figures. A table's text is empty."""
    introduction = ""  # empty outside an outlook
    for block in release.blocks:
        if isinstance(block, Table):
            yield "", read_table(block, introduction, release.origin)
            continue
        text = block.text
        if not _FIGURE.search(text):
            introduction = _introduction(text, block.is_heading, introduction)
        elif not _SAFE_HARBOUR.search(text):
            periods = find_periods(introduction)
            period = periods[0] if len({one.lastgroup for one in periods}) == 1 else None
            for sentence in sentences(text) or [text]:
                if len(sentence) < _LONGEST_SENTENCE and not PRIOR.search(introduction):
                    found = read_sentence(sentence, period, basis_of(introduction), release.origin)
                    if found:
                        yield sentence, found
                        # The next sentence goes on about the same period.
                        period = next(iter(find_periods(found[-1]["period"])), period)
            if text.endswith(":"):
                introduction = _introduction(text, False, introduction)


def _introduction(text: str, is_emphasised: bool, current: str) -> str:
    """What introduces the blocks after this paragraph."""
    if text.strip("-– ").isdigit() or text.startswith("•"):  # a page's number, or a bullet with no figure
        return f"{current} {text}" if current and text.endswith(":") and not find_periods(text) else current
    if text.startswith("(") and len(text) < _LONGEST_HEADING:  # a caption
        return current and f"{current} {text}"
    is_heading = len(text) < _LONGEST_HEADING and (is_emphasised or not text.endswith((".", ":", "”")))
    last = text.rpartition(". ")[2]
    if is_heading or text.endswith(":") or find_periods(last):
        if _LEADS_TO_OUTLOOK.search(last) and not (is_heading and _REPORT.search(text)):
            return last if find_periods(last) or is_heading else f"{current} {last}"
        if current and find_periods(last) and len(text) < _LONGEST_HEADING and not _REPORT.search(text):
            return last
    return "" if is_heading or text.endswith(":") else current


def _agreed(found: list[Guidance]) -> list[Guidance]:
    """Without a measure that has two figures for one period, since one of them is not what it seems."""
    figures = defaultdict(set)
    for one in found:
        figures[_key(one)].add((one["low"], one["high"]))
    return [one for one in found if len(figures[_key(one)]) == 1]


def _key(one: Guidance) -> tuple[object, ...]:
    """The measure and the period, however they are worded. A release guides one quarter, but can guide two years."""
    label = one["label"]
    measure = MEASURE.search(label)
    is_shared = measure and not str(measure.lastgroup).startswith("_")
    name = f"{MEASURE.sub('', label)} {measure.lastgroup}" if measure and is_shared else label
    words = frozenset(re.findall(r"[\w-]+", name.lower())) - {"total", "diluted", "effective", "income", "net", "gaap"}
    return one["metric"] or words, one["unit"], one["is_full_year"] and (year_of(one["period"]) or True)
