"""A paragraph's whole sentences."""

import re
from itertools import accumulate, pairwise, takewhile

from research_agent.domain.text import word_set

_MARKER = re.compile(r"(?:[•●◦▪■·–—*§\uf0a7\uf0b7]\s*|(?:o|[^\w\s$€£¥&])\s+|\(\w{1,2}\)\s*|\d{1,2}[.)]\s+){0,3}")
_STOP = re.compile(r"""[.!?]["”’')]{0,3}(?=\s+(["“‘(]?\w[^\s,]{0,20})|\s*$)""")
_INITIALS = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]|[A-Z]")
_BEFORE_WORD = re.compile(r"[ —–―]")
_LONGEST_LIST = 450  # characters
_REFERENCE = re.compile(r"\b(?:Item|Note|Part) \w{1,3}$")
# These stand before a name or a number, so they end no sentence.
_PREFIXES = word_set(
    "mr mrs ms dr messrs st mt ft no nos v vs e.g i.e approx excl incl art "
    "jan feb mar apr jun jul aug sep sept oct nov dec"
)
# These end a sentence only if the next word is one that opens sentences.
_SUFFIXES = frozenset({"inc", "corp", "co", "cos", "ltd", "jr", "sr", "bros", "etc", "al"})
_OPENERS = word_set(
    "A Accordingly Additionally After All Also Although Among An Any As At Based Because Before Both But By Certain "
    "Consequently Despite Due During Each Even Following For From Further Furthermore Given He However If In It Its "
    "Many More Moreover Most On Other Our Over Refer See Several She Should Similarly Since Some Such That The Their "
    "There Therefore These They This Those Through To Under Upon We When While With"
)


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The start and the end of each. What a page break, a list or a heading leaves unfinished is left out."""
    spans, offset = [], 0
    for line in text.split("\n"):
        words = without_bullet(line)
        first = offset + len(line) - len(words)
        for start, end in pairwise([0, *sentence_ends(words)]):
            if is_opening(sentence := words[start:end].lstrip()):
                spans.append((first + end - len(sentence), first + end))
        offset += len(line) + 1
    return spans


def quotable_spans(text: str) -> list[tuple[int, int]]:
    """Its whole sentences, and each lead-in with as many of its list's items as are short enough to quote."""
    spans, lines, offset = sentence_spans(text), text.split("\n"), 0
    for place, line in enumerate(lines):
        offset += len(line) + 1
        if line.endswith(":"):
            lead_in = without_bullet(line[max(sentence_ends(line), default=0) :].lstrip())
            start = offset - 1 - len(lead_in)
            items = takewhile(lambda item: without_bullet(item) != item, lines[place + 1 :])
            ends = accumulate((len(item) + 1 for item in items), initial=offset - 1)
            end = max((end for end in ends if end - start <= _LONGEST_LIST), default=0)
            if end > offset and is_opening(lead_in):
                spans.append((start, end))
    return sorted(spans)


def without_bullet(text: str) -> str:
    return _MARKER.sub("", text, count=1)


def sentence_ends(text: str) -> list[int]:
    return [
        stop.end()
        for stop in _STOP.finditer(text)
        if stop[1] is None or _ends_sentence(text[max(0, stop.start() - 20) : stop.start()], stop[0], stop[1])
    ]


def _ends_sentence(before: str, stop: str, following: str) -> bool:
    if not is_opening(following):
        return False
    word = _BEFORE_WORD.split(before)[-1].lstrip('(“"').removeprefix("non-").removeprefix("Non-")
    if stop != ".":
        return True
    if word.lower() in _PREFIXES:
        return False
    is_abbreviation = word.lower() in _SUFFIXES or _INITIALS.fullmatch(word) or _REFERENCE.search(before)
    return following in _OPENERS or not is_abbreviation


def is_opening(text: str) -> bool:
    """Its first word has a capital or a digit, as "iPhone" and "2025" have."""
    word = text[:40].partition(" ")[0]
    return any(letter.isupper() or letter.isdigit() for letter in word)
