"""How a passage is cited in the memo, and listed in its `excerpts`."""

import re
from collections.abc import Iterator, Sequence

from research_agent.documents.sentences import sentences
from research_agent.domain.document import Document, Excerpt
from research_agent.domain.passage import ChosenPassage, Passage, unbroken_runs
from research_agent.domain.text import clean, long_date, month

_LONGEST_NOTE = 280  # characters of a passage


def dated(document: Document) -> str:
    if document["filed"]:
        return long_date(document["filed"])
    return f"period to {month(document['period'])}" if document["period"] else "undated"


def source_of(passage: Passage, document: Document, span: Sequence[int] = ()) -> str:
    """As in "10-K, 6 Feb 2026" or "report.pdf, p. 4, 3 Dec 2025", after the speaker if there is one."""
    pages = [str(page) for page, _ in unbroken_runs(passage, *span) if page]
    place = f"pp. {pages[0]}–{pages[-1]}" if pages[1:] else f"p. {pages[0]}" if pages else ""
    return ", ".join(filter(None, (passage.get("speaker"), document["name"], place, dated(document))))


def excerpts_of(passage: ChosenPassage, document: Document, span: Sequence[int] = ()) -> Iterator[Excerpt]:
    """The first has the passage's id. Any that go on after a page break have it with a number."""
    for number, (page, text) in enumerate(unbroken_runs(passage, *span), 1):
        excerpt = Excerpt(
            id=passage["id"] if number == 1 else f"{passage['id']}-{number}",
            topic=passage["topic"],
            text=text,
            document=document["name"],
            page=page,
            url=document["url"],
            form=document["form"],
            filed=document["filed"],
        )
        if passage["headings"]:
            excerpt["subject"] = passage["headings"][-1]
        if span and number == 1 and text != passage["text"].strip():
            excerpt["context"] = passage["text"]
        if "speaker" in passage:
            excerpt["speaker"] = passage["speaker"]
        if passage["topic"] == "risk":
            excerpt["is_new"] = passage.get("is_new")
        yield excerpt


def nearest_words(text: str, claim: str) -> str:
    """Quotes the sentence, or the table's row, that has most in common with the claim, and any that adds to it."""

    def terms(words: str) -> set[str]:
        return set(re.findall(r"\d[\d.,]*\d|\w{4,6}", words.lower()))

    pieces = [piece for line in text.splitlines() for piece in sentences(line) or [line]]
    wanted = terms(claim)
    best = max(pieces, key=lambda piece: len(terms(piece) & wanted))
    wanted -= terms(best)
    second = max(pieces, key=lambda piece: len(terms(piece) & wanted))
    chosen = {best, second} if len(terms(second) & wanted) > 1 else {best}
    return " ".join(f"“{clean(piece, _LONGEST_NOTE)}”" for piece in sorted(chosen, key=pieces.index))
