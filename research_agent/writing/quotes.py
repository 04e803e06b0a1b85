"""Which of the chosen passages the brief quotes, in the words that it has room for."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from research_agent.domain.document import Document
from research_agent.domain.passage import ChosenPassage
from research_agent.domain.text import overlap, word_count
from research_agent.domain.topic import TOPICS

_HEADING_WORDS, _LONGEST_QUOTE, _CITATION_WORDS = 10, 90, 1
_RISK_HEADING_WORDS = 16  # a risk factor's heading is a sentence that names the risk
_SAME_WORDS = 0.6
# In log-odds.
_WORTH_QUOTING = -1.8
_NEWS = 1.5  # for the logarithm of the number of key words that it adds
_SENTENCE = 1.5  # the weight of doubt that its sentence is the right one
_LENGTH = 0.02  # off for each word
_FULLNESS = 3.0  # off once its topic has had its share


def choose_quotes(
    passages: list[ChosenPassage], documents: Sequence[Document], said: str, room: int
) -> list[ChosenPassage]:
    """The best of each document that must be heard, then whatever adds most to `said`. They keep their order."""
    quotable = [passage for passage in passages if passage["quote"]]
    lengths = {id(passage): _words(passage) for passage in quotable}
    quoted: list[ChosenPassage] = []
    known, filled = set(re.findall(r"\w+", said.lower())), Counter({"business": word_count(said) // 2})

    def worth(passage: ChosenPassage) -> float:
        added, fullness = (
            len(set(passage["key_words"]) - known),
            filled[passage["topic"]] / TOPICS[passage["topic"]].words,
        )
        return _merit(passage) + _NEWS * math.log1p(added) - _LENGTH * lengths[id(passage)] - _FULLNESS * fullness

    def take(passage: ChosenPassage) -> int:
        if any(_repeats(passage, other) for other in quoted):
            return 0
        quoted.append(passage)
        known.update(passage["key_words"])
        filled[passage["topic"]] += lengths[id(passage)]
        return lengths[id(passage)]

    for document in documents:
        own = [passage for passage in quotable if passage["document"] == document["id"]]
        if own and document["role"] in ("users_file", "earnings_release"):
            room -= take(max(own, key=worth))
    left = [passage for passage in quotable if _merit(passage) > _WORTH_QUOTING]
    while left := [passage for passage in left if lengths[id(passage)] <= min(room, _LONGEST_QUOTE)]:
        best = max(left, key=worth)
        left.remove(best)
        room -= take(best)
    return sorted(quoted, key=quotable.index)


def _merit(passage: ChosenPassage) -> float:
    """Nearly the logarithm of the chance that both the passage and its sentence are the right ones."""
    return passage["score"] - _SENTENCE * math.log1p(math.exp(-passage["quote_score"]))


def quote_of(passage: ChosenPassage) -> str:
    start, end = passage["quote"]
    return " ".join(passage["text"][start:end].split())


def lead_of(passage: ChosenPassage) -> str:
    """Its own heading, if that is short. Results take the one above too: "Revenue" may be that of one segment."""
    topic, is_risk_factor = TOPICS[passage["topic"]], passage.get("part") == "risk_factors"
    headings = [heading.rstrip(".: ") for heading in passage["headings"][-2 if topic.days else -1 :]]
    if headings and quote_of(passage).startswith(headings[-1]):
        headings.pop()
    while headings and word_count(" ".join(headings)) > (_RISK_HEADING_WORDS if is_risk_factor else _HEADING_WORDS):
        headings.pop(0)
    return ": ".join(headings) or topic.lead


def _words(passage: ChosenPassage) -> int:
    return word_count(f"{lead_of(passage)} {quote_of(passage)} {passage.get('speaker', '')}") + _CITATION_WORDS


def _repeats(passage: ChosenPassage, other: ChosenPassage) -> bool:
    is_same_risk = passage.get("part") == "risk_factors" and passage["headings"][-1:] == other["headings"][-1:] != []
    return is_same_risk or passage["id"] == other["id"] or overlap(quote_of(passage), quote_of(other)) > _SAME_WORDS
