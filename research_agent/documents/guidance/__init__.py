"""The figures that management expects. No figure is better than a wrong one."""

import re
from collections import defaultdict
from collections.abc import Iterator

from research_agent.documents.blocks import ParsedDocument, Table
from research_agent.documents.guidance.measures import (
    ADJUSTED,
    MEASURE,
    OUTLOOK,
    PRIOR,
    basis_of,
    identity,
    make_guidance,
)
from research_agent.documents.guidance.periods import Calendar, find_periods
from research_agent.documents.guidance.prose import EXPECTS, Statement, read_sentence
from research_agent.documents.guidance.tables import read_table
from research_agent.documents.sentences import sentences, without_bullet
from research_agent.domain.document import Guidance

_RESULTS = re.compile(r"\b(?:reports|announces|results|highlights)\b", re.I)
_SEGMENT = re.compile(r"\b(?:segment|division)\b", re.I)
_UPDATES = re.compile(r"\b(?:updat|rais|lower|revis|narrow|reaffirm|reiterat)(?:es|s|ing)\b", re.I)
_FIGURE = re.compile(r"[$€£%]|percent")
_LONGEST_HEADING, _LONGEST_SENTENCE = 100, 700  # characters
# A report also looks ahead for each of its segments, in the same words as for the whole.
_IN_REPORTS = ("capex", "effective_tax_rate")


def read_guidance(document: ParsedDocument, year_end: str) -> list[Guidance]:
    """`year_end` is that of any fiscal year. A sentence outranks a table, which often gives only its midpoint."""
    calendar, is_release = Calendar(year_end, document), document.origin["form"] == "8-K"
    found: dict[object, list[tuple[bool, Guidance]]] = defaultdict(list)
    for statement, introduction, is_in_table in _statements(document, is_release):
        guided = make_guidance(*statement, calendar)
        if guided and (is_release or guided["metric"] in _IN_REPORTS or "guidance" in introduction.lower()):
            found[identity(guided)].append((is_in_table, guided))
    kept = []
    for versions in found.values():
        best = [guided for is_in_table, guided in versions if not is_in_table] or [guided for _, guided in versions]
        if len({(guided["low"], guided["high"]) for guided in best}) == 1:  # else one is not what it seems
            kept.append(best[0])
    return kept


def _statements(document: ParsedDocument, with_tables: bool) -> Iterator[tuple[Statement, str, bool]]:
    introduction, heading = "", ""  # the first is empty outside an outlook
    for block in document.blocks:
        is_prior = PRIOR.search(introduction) and not _UPDATES.search(introduction)
        is_barred = is_prior or is_on_a_segment(heading, introduction)
        if isinstance(block, Table):
            if with_tables and not is_barred and (introduction or OUTLOOK.search(str(block.rows[:4]))):
                yield from ((statement, introduction, True) for statement in read_table(block, introduction))
            continue
        text, has_figure = block.text, _FIGURE.search(block.text)
        if has_figure and not is_barred and (introduction or EXPECTS.search(text)):
            yield from ((statement, introduction, False) for statement in read_paragraph(text, introduction))
        if not has_figure or text.endswith(":"):
            introduction = _introduction(text, block.is_heading, introduction)
            heading = text if block.is_heading else heading


def is_on_a_segment(*headings: str) -> bool:
    return any(map(_SEGMENT.search, headings))


def read_paragraph(text: str, introduction: str) -> Iterator[Statement]:
    periods = find_periods(introduction)
    period = periods[0] if len({period.lastgroup for period in periods}) == 1 else None
    is_listed, basis = bool(period), basis_of(introduction)
    whole = sentences(text)
    for sentence in whole if text.endswith((".", "”")) and whole else [without_bullet(text)]:
        is_candidate = (
            len(sentence) < _LONGEST_SENTENCE and _FIGURE.search(sentence) and "orward-looking" not in sentence
        )
        if is_candidate and (is_listed or EXPECTS.search(sentence)) and MEASURE.search(sentence):
            for label, figure, when in read_sentence(sentence, period, is_listed=is_listed):
                is_marked = "GAAP" in label or ADJUSTED.search(label)
                yield label if is_marked else f"{basis} {label}".strip(), figure, when
        if EXPECTS.search(sentence) and (named := find_periods(sentence)):  # the next goes on about the same period
            period = named[0]


def _introduction(text: str, is_emphasised: bool, current: str) -> str:
    """What introduces the blocks after this paragraph."""
    if not current and len(text) >= _LONGEST_HEADING and not text.endswith(":"):
        return ""
    if not any(map(str.isalpha, text)) or (without_bullet(text) != text and not text.endswith(":")):
        return current  # a page's number, or a bullet with no figure
    if text.startswith("(") and len(text) < _LONGEST_HEADING:  # a caption
        return current and f"{current} {text}"
    is_short, last = len(text) < _LONGEST_HEADING, text.rpartition(". ")[2]
    is_heading = is_short and (is_emphasised or not text.endswith((".", ":", "”")))
    if (OUTLOOK.search(last) or EXPECTS.search(last)) and not (is_heading and _RESULTS.search(text)):
        if is_heading or text.endswith(":") or (current and find_periods(last)):
            return last if find_periods(last) or is_heading else f"{current} {last}"
    elif current and is_short and find_periods(last) and not _RESULTS.search(text):
        return last
    return "" if is_heading or text.endswith(":") else current
