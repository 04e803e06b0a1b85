"""How far a quotation runs, where one sentence would leave its thought unfinished."""

import re

from research_agent.documents.sentences import sentence_spans
from research_agent.domain.text import word_count

Span = tuple[int, int]  # a start and an end in a passage's text

# The opening of a sentence that leans on the one before.
LEANS = re.compile(
    r"(?:Th(?:is|at|ese|ose)|It|They|Such|The (?:\w+ )?(?:(?:in|de)creases?|growth|decline))\b(?! year| quarter)"
)
_LONGEST_PAIR = 450  # characters
_LONGEST_RUN = 62  # words


def with_cause(text: str, span: Span) -> Span:
    """A change is quoted with the next sentence, if that goes on about it: "The increase was due to"."""
    start, end = span
    if text[end : end + 1] == " " and LEANS.match(text, end + 1):
        following = next((last for first, last in sentence_spans(text) if first == end + 1), end)
        return (start, following) if following - start < _LONGEST_PAIR else span
    return span


def with_neighbours(text: str, span: Span, good: list[Span]) -> Span:
    """With the good sentences that stand next to it in its paragraph, the nearest first."""
    start, end = span
    for first, last in sorted(good, key=lambda other: abs(other[0] - span[0])):
        between = text[end:first] if first >= end else text[last:start]
        if between == " " and word_count(text[min(start, first) : max(end, last)]) <= _LONGEST_RUN:
            start, end = min(start, first), max(end, last)
    return start, end
