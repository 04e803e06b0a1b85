"""What analysts asked on a call, and what they were told."""

from itertools import groupby

from research_agent.documents.sentences import sentence_spans
from research_agent.domain.passage import QUESTIONS, ChosenPassage, Passage, unranked

_ANSWER = 2  # passages
_SHORTEST, _LONGEST = 60, 330  # characters, of a question that can be quoted


def questions_in(call: list[Passage]) -> list[ChosenPassage]:
    """In the call's order. A question's `quote` is its longest sentence that asks something."""
    chosen: list[ChosenPassage] = []
    for is_analyst, group in groupby(call, lambda passage: passage.get("is_analyst", False)):
        turn = list(group)
        if is_analyst:
            chosen += [unranked(passage, QUESTIONS) | {"quote": _question(passage["text"])} for passage in turn]
        elif chosen:
            chosen += [unranked(passage, QUESTIONS) for passage in turn[:_ANSWER]]
    return chosen


def _question(text: str) -> list[int]:
    asking = [
        [start, end]
        for start, end in sentence_spans(text)
        if text[end - 1] == "?" and _SHORTEST < end - start < _LONGEST
    ]
    return max(asking, key=lambda span: span[1] - span[0], default=[])
