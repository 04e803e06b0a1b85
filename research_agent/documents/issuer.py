"""Whose documents these are. A report says "we", so its own name leads a search to the cover and the exhibits."""

import re
from collections import Counter
from collections.abc import Sequence

from research_agent.domain.passage import Passage
from research_agent.domain.text import WORD

_LEGAL_FORM = re.compile(
    r" (?:Inc\b|Incorporated\b(?! by)|Corporation|Company|Co\.|plc|PLC|Ltd|Limited|SE\b|AG\b|N\.V)"
)
_NAME = re.compile(r"(?:(?<!\S)(?!(?i:the|our|this|an?) )[A-Z\d][\w’'-]*(?:\.com)?(?: & | |,? $)){1,4}$")
_LONGEST_NAME = 60  # characters
_LEAST_MENTIONS = 2
_OPENING = 30  # passages


def issuer_name(passages: Sequence[Passage]) -> set[str]:
    """The words and initials of the name that most often has a legal form after it, in lower case, or none."""
    text = "\n".join(passage["text"] for passage in passages)
    forms = (form.start() + 1 for form in _LEGAL_FORM.finditer(text))
    names = Counter(found[0] for end in forms if (found := _NAME.search(text, max(0, end - _LONGEST_NAME), end)))
    opening = set(WORD.findall(" ".join(passage["text"] for passage in passages[:_OPENING]).lower()))
    for name, count in names.most_common(1):
        words = [word for word in WORD.findall(name.lower()) if len(word) > 1]
        if words and count >= _LEAST_MENTIONS and words[0] in opening:
            return {*words, "".join(word[0] for word in words)} if words[1:] else set(words)
    return set()
