"""What a company's documents say of its competitors."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from research_agent.documents.sentences import sentence_ends
from research_agent.domain.passage import Passage

# Not "competitive", which is as often said of a product that a customer has chosen.
_ON_RIVALS = re.compile(r"\b(?:compet(?:itors?|ition|es?|ing)|rivals?)\b", re.IGNORECASE)
_HEADING = re.compile(r"\bcompetit(?:ors|ion|ive (?:landscape|environment|conditions))\b", re.IGNORECASE)
_LONGEST_HEADING = 5  # words; a longer one states a risk, and what follows it also names customers and suppliers


def on_competitors(passages: Iterable[Passage]) -> str:
    """An analyst's words are not the company's."""
    return "\n".join(text for passage in passages if not passage.get("is_analyst") for text in _stretches(passage))


def is_under_competition(passage: Passage) -> bool:
    return any(_HEADING.search(heading) and len(heading.split()) <= _LONGEST_HEADING for heading in passage["headings"])


def is_on_industry(passage: Passage) -> bool:
    """Whether it stands in a report's own section on competition."""
    return passage.get("part") == "business" and is_under_competition(passage)


def _stretches(passage: Passage) -> Iterator[str]:
    """All of a passage under a heading on competition. Of any other, the sentences on it and a list that one opens."""
    if is_under_competition(passage):
        yield passage["text"]
    elif _ON_RIVALS.search(passage["text"]):
        lines = passage["text"].split("\n")
        for number, line in enumerate(lines, 1):
            sentences = (line[start:end] for start, end in pairwise([0, *sentence_ends(line), len(line)]))
            for sentence in filter(_ON_RIVALS.search, sentences):
                yield sentence
                if sentence.endswith(":"):
                    yield from lines[number:]
