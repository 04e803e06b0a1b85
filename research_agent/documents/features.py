"""What the ranker sees of a passage or a sentence: its words, its headings, its place, and how new it is."""

import math
import re
from bisect import bisect
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from research_agent.documents.sentences import quotable_spans
from research_agent.domain.document import Document
from research_agent.domain.passage import Passage

Features = list[tuple[Iterable[str], float]]  # groups of names, each with the value that its names share

_WORD = re.compile(r"[^\W\d_][^\W_]+|[$€£%?]")
_NAME = re.compile(r"(?<=[a-z,;(] )[A-Z][^\W_]+")  # a capital in mid-sentence
_FIGURE = re.compile(r"[$€£] ?\d|\d ?(?:%|percent)")
_YEAR = re.compile(r"\b20\d\d\b")
_HEADING_WEIGHT, _TRAIT_WEIGHT, _CONTEXT_WEIGHT = 0.5, 0.25, 0.6
_QUOTABLE_WORDS = range(7, 76)
_FIRST_ITEMS = re.compile(r"(?:\S+\s+){0,55}\S+;(?=\s)")
_DATELINE = 30  # characters
_NEW_BELOW = 1 / 3  # of its pairs of words that the earlier report has


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def years_in(text: str) -> list[int]:
    return [int(year) for year in _YEAR.findall(text)]


@dataclass
class Corpus:
    """One company's passages, against which a word is its own or a passage is new."""

    vocabulary: Container[str]  # the words that many companies use
    words: dict[str, set[str]]  # of each passage, by id
    counts: Counter[str]  # how many passages have each word
    earlier_pairs: set[int]  # hashes of the pairs of words in the report of the year before

    @classmethod
    def of(cls, passages: Sequence[Passage], earlier: Sequence[Passage], vocabulary: Container[str]) -> "Corpus":
        words = {passage["id"]: set(words_of(passage["text"])) for passage in passages}
        counts = Counter(word for found in words.values() for word in found)
        return cls(vocabulary, words, counts, {pair for passage in earlier for pair in _pairs(passage["text"])})

    def names_in(self, text: str) -> set[str]:
        return {name for name in _NAME.findall(text) if name.lower() not in self.vocabulary}

    def repeated_share(self, text: str) -> float | None:
        """Of its wording, in the report of the year before; None if that was not read."""
        pairs = _pairs(text) if self.earlier_pairs else set()
        return len(pairs & self.earlier_pairs) / len(pairs) if pairs else None

    def is_new(self, text: str) -> bool | None:
        share = self.repeated_share(text)
        return None if share is None else share < _NEW_BELOW


def passage_features(passages: Sequence[Passage], document: Document, corpus: Corpus) -> Iterator[Features]:
    """For each of one document's passages."""
    kind = _kind(document, passages)
    for part, run in groupby(passages, lambda passage: passage.get("part", "")):
        in_part, under_heading, last_heading = list(run), 0, None
        for place, passage in enumerate(in_part):
            heading = passage["headings"][-1:] or passage.get("speaker")
            under_heading, last_heading = (under_heading + 1 if heading == last_heading else 0), heading
            where = f"{kind} {part}"
            traits = [
                f"=in {kind}",
                f"=in {where}",
                f"=part {part}",
                f"=place {where} {bisect((0.03, 0.1, 0.25, 0.5, 0.75), place / len(in_part))}",
                f"=under heading {part} {min(under_heading, 3)}",
                f"=table {passage.get('is_table', False)}",
                f"=small print {passage.get('is_small_print', False)}",
                f"=length {bisect((90, 200, 400, 700), len(passage['text']))}",
                *_traits(passage["text"], corpus.words[passage["id"]], document, corpus),
            ]
            yield [_scaled(corpus.words[passage["id"]], 1), _headings(passage), (traits, _TRAIT_WEIGHT)]


def sentence_features(passage: Passage, document: Document, corpus: Corpus) -> dict[tuple[int, int], Features]:
    """By the start and the end of each sentence that is of a length to quote."""
    spans = [] if passage.get("is_table") else quotable_spans(passage["text"])
    around = _scaled({f"+{word}" for word in corpus.words[passage["id"]]}, _CONTEXT_WEIGHT)
    headings, features = _headings(passage), dict[tuple[int, int], Features]()
    where = f"{document['role']} {passage.get('part', '')} {'speaker' in passage}"
    for place, (start, end) in enumerate(spans):
        text = passage["text"][start:end]
        if len(text.split()) >= _QUOTABLE_WORDS.stop:  # a long list within a sentence is quoted as far as a whole item
            text = items[0] if (items := _FIRST_ITEMS.match(text)) else ""
        if len(text.split()) not in _QUOTABLE_WORDS:
            continue
        words = words_of(text)
        traits = [
            f"=from {where}",
            f"=sentence {min(place, 3)} of {min(len(spans), 5)}",
            f"=words {bisect((8, 14, 22, 35, 55), len(words))}",
            *(f"=opens {' '.join(words[:count])}" for count in (1, 2)),
            f"=dated {bool(years_in(text[:_DATELINE]))} {passage.get('part', '')}",
            f"=list {len(text.splitlines()) > 1}",
            f"=is heading {text in passage['headings']}",
            f"=small print {passage.get('is_small_print', False)}",
            *_traits(text, set(words), document, corpus),
        ]
        features[start, start + len(text)] = [_scaled(set(words), 1), around, headings, (traits, _TRAIT_WEIGHT)]
    return features


def _kind(document: Document, passages: Sequence[Passage]) -> str:
    """A user's file is a call, a report with an annual report's sections, or neither."""
    if document["role"] != "users_file":
        return document["role"]
    if any("speaker" in passage for passage in passages):
        return "call"
    return "annual_report" if any(passage.get("part") == "risk_factors" for passage in passages) else "report"


def _traits(text: str, words: set[str], document: Document, corpus: Corpus) -> list[str]:
    """How particular it is to the company, and to the present."""
    own = [corpus.counts[word] for word in words if word not in corpus.vocabulary]
    names = corpus.names_in(text)
    traits = [
        f"=own words {bisect((0.02, 0.05, 0.1, 0.2), len(own) / (len(words) or 1))}",
        f"=key words {bisect((1, 2, 4, 7), sum(count >= 8 for count in own))}",
        f"=names {bisect((1, 2, 4, 8), len(names))}",
        f"=figures {bisect((1, 2, 4, 8), len(_FIGURE.findall(text)))}",
    ]
    if document["role"] == "annual_report" and (share := corpus.repeated_share(text)) is not None:
        traits.append(f"=repeated {bisect((_NEW_BELOW, 0.7, 0.95), share)}")
    if (years := years_in(text)) and (day := document["period"] or document["filed"]):
        traits.append(f"=latest year {max(-2, min(2, max(years) - int(day[:4])))}")
    return traits


def _headings(passage: Passage) -> tuple[set[str], float]:
    return _scaled({f"#{word}" for heading in passage["headings"][-2:] for word in words_of(heading)}, _HEADING_WEIGHT)


def _scaled(names: set[str], weight: float) -> tuple[set[str], float]:
    return names, weight / math.sqrt(max(len(names), 4))


def _pairs(text: str) -> set[int]:
    return set(map(hash, pairwise(text.lower().split())))
