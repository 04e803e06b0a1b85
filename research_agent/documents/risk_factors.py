"""Ranks an annual report's risk factors as wholes. One sentence says little of how much its risk matters."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

from research_agent.documents.spans import LEANS, Span
from research_agent.domain.passage import Passage
from research_agent.domain.text import word_count

LONGEST_LEAD = 25  # words of a heading that can stand before a quotation
_WITH_HEADING = 50  # words, of a heading and a sentence together
_FEWEST_FACTORS = 3
_SHORTEST_HEADING = 4  # words; a shorter one names a group of risks
_LONGER, _LATER = 0.5, 0.3  # in log-odds, for the logarithm of a factor's length, and off it for that of its place


def ranked_risk_factors(scored: Sequence[tuple[Passage, float]]) -> list[list[Passage]]:
    """The passages of each, the weightiest factor first. Empty unless the report gives each a heading.

    Each passage comes with its log-odds on risk. A company also puts its main risks first, and says most of them.
    """
    in_part = [(passage, score) for passage, score in scored if passage.get("part") == "risk_factors"]
    groups = {heading for passage, _ in in_part for heading in passage["headings"][:-1]}
    factors: dict[str, list[tuple[Passage, float]]] = defaultdict(list)
    for passage, score in in_part:
        heading = "".join(passage["headings"][-1:])
        if word_count(heading) >= _SHORTEST_HEADING and heading not in groups and not passage.get("is_table"):
            factors[heading].append((passage, score))
    if len(factors) < _FEWEST_FACTORS:
        return []

    def weight(place: int, factor: list[tuple[Passage, float]]) -> float:
        odds, length = sum(math.exp(score) for _, score in factor), sum(len(passage["text"]) for passage, _ in factor)
        return math.log(odds) + _LONGER * math.log(length) - _LATER * math.log(place + 1)

    ranked = sorted(enumerate(factors.values(), 1), key=lambda pair: -weight(*pair))
    return [[passage for passage, _ in factor] for _, factor in ranked]


def statement_of(
    factor: Sequence[Passage], scores_of: Callable[[Passage], dict[Span, float]]
) -> tuple[Passage, Span] | None:
    """Its best sentence, which its heading will lead. Where none is good, the heading, if that is a statement."""
    first, heading = factor[0], factor[0]["headings"][-1]
    found = []
    for passage in factor if word_count(heading) <= LONGEST_LEAD else ():
        for span, score in scores_of(passage).items():
            text = passage["text"][slice(*span)]
            if word_count(f"{heading} {text}") <= _WITH_HEADING and text not in heading and not LEANS.match(text):
                found.append((score, passage, span))
    best = max(found, key=lambda sentence: sentence[0], default=None)
    if first["text"].startswith(heading) and not (best and best[0] >= 0):  # only a long heading is in the text
        return first, (0, len(heading))
    return best[1:] if best else None
