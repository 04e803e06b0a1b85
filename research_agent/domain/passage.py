"""A piece of a document, word for word: a paragraph or a few, a list, part of a speaker's turn, or one table."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

QUESTIONS = "questions"  # the topic of what analysts asked on a call, and were told
_LONE_MARK = re.compile(r"(?<=[\t\n][$€£¥])\t|(?<=[\d)])\t(?=[%)]{1,2}(?:\s|$))")
FilingPart = Literal["business", "risk_factors", "discussion"]  # of an annual or a quarterly report


class Passage(TypedDict):
    id: str  # the same in every run that reads the document
    document: str  # its id
    page: int | None  # from 1
    headings: list[str]  # the outermost first
    text: str  # a line is a paragraph or a table's row, and tabs part cells
    is_table: NotRequired[bool]
    is_small_print: NotRequired[bool]  # as a footnote is
    part: NotRequired[FilingPart]
    speaker: NotRequired[str]
    is_analyst: NotRequired[bool]  # the speaker is not the company's
    page_breaks: NotRequired[list[int]]  # offsets in `text` at which a sentence goes on, on the next page


class ChosenPassage(Passage):
    """One that the ranker put among the best for a topic."""

    topic: str
    score: float  # log-odds that it is worth reading
    quote: list[int]  # the start and the end of its best sentences
    quote_score: float  # log-odds that they are worth quoting
    key_words: list[str]  # those of the quotation that the company uses often, and few others do
    is_plan: NotRequired[bool]  # its quotation says what the company expects of a named time ahead
    scale: NotRequired[str]  # "millions", where its quotation has an amount that leaves that out
    is_new: NotRequired[bool]  # against the report of the year before, where that was read


def unranked(passage: Passage, topic: str) -> ChosenPassage:
    """One that was chosen in another way."""
    return cast(ChosenPassage, dict(passage, topic=topic, score=0, quote=[], quote_score=0, key_words=[]))


def unbroken_runs(passage: Passage, start: int = 0, end: int | None = None) -> Iterator[tuple[int | None, str]]:
    """The page and the text of each piece of this stretch that stands together in the document."""
    text, first_page = passage["text"], passage["page"]
    end = len(text) if end is None else end
    for number, (left, right) in enumerate(pairwise([0, *passage.get("page_breaks", []), len(text)])):
        if run := text[max(left, start) : min(right, end)].strip():
            yield first_page and first_page + number, run


def table_rows(text: str) -> list[list[str]]:
    """A currency or a closing mark that has a cell of its own joins its figure."""
    return [row.split("\t") for row in _LONE_MARK.sub("", text).split("\n")]


def page_of(passage: Passage) -> str:
    """A key for its page. In a document without pages, each passage is one."""
    return f"{passage['document']} p{passage['page']}" if passage["page"] else passage["id"]


def by_page(passages: Iterable[Passage]) -> dict[str, list[Passage]]:
    pages: dict[str, list[Passage]] = {}
    for passage in passages:
        pages.setdefault(page_of(passage), []).append(passage)
    return pages
