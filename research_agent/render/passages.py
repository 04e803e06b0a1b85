"""The passages that a memo cites, with the words that support each citation marked."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from markupsafe import Markup, escape

from research_agent.domain.document import Excerpt
from research_agent.domain.text import clean

_QUOTATION_MARKS = re.compile('[“”‘’"\n]')


@dataclass(frozen=True)
class CitedPassage:
    heading: str
    text: str  # a line for each row of a table

    def holds(self, quotation: str) -> bool:
        return any(_spans(text, quotation) for text in (self.heading, self.text))

    def marked(self, quotation: str) -> Markup:
        heading = Markup("<b>{}</b>").format(_marked(self.heading, quotation)) if self.heading else ""
        return Markup("<blockquote>{}{}</blockquote>").format(heading, _marked(self.text, quotation))


def cited_passages(excerpts: Sequence[Excerpt]) -> dict[str, CitedPassage]:
    """By id. The excerpts of a passage that runs over a page break are joined."""
    pieces: dict[str, list[Excerpt]] = {}
    for excerpt in excerpts:
        first = excerpt["id"].rpartition("-")[0]
        pieces.setdefault(first if first in pieces else excerpt["id"], []).append(excerpt)
    return {
        name: CitedPassage(
            heading=clean(run[0].get("subject")),
            text=_lines(run[0].get("context") or " ".join(excerpt["text"] for excerpt in run)),
        )
        for name, run in pieces.items()
    }


def _lines(text: str) -> str:
    return "\n".join(filter(None, (clean(line, len(line)) for line in text.splitlines())))


def _comparable(text: str) -> str:
    """Of the same length. A quotation has other marks inside it than its source, and no line breaks."""
    return _QUOTATION_MARKS.sub(lambda mark: " " if mark[0] == "\n" else "'", text)


def _spans(text: str, quotation: str) -> list[tuple[int, int]]:
    """`quotation` is as the memo prints it: one or more stretches, each in quotation marks and perhaps cut short."""
    searched = _comparable(text)
    stretches: Iterable[str] = (_comparable(words.strip("“”… ")) for words in clean(quotation).split("” “"))
    return sorted((start, start + len(words)) for words in stretches if words and (start := searched.find(words)) >= 0)


def _marked(text: str, quotation: str) -> Markup:
    parts, done = [], 0
    for start, end in _spans(text, quotation):
        if start >= done:
            parts += [escape(text[done:start]), Markup("<mark>{}</mark>").format(text[start:end])]
            done = end
    return Markup().join([*parts, escape(text[done:])])
