"""Chooses the best passages for each topic, and the best sentences of each."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from typing import cast

import numpy as np

from research_agent.documents.features import Corpus, passage_features, sentence_features, words_of, years_in
from research_agent.documents.guidance.periods import PERIOD
from research_agent.documents.guidance.prose import EXPECTS
from research_agent.documents.library import Library
from research_agent.documents.ranker import QUOTATION, SENTENCE, Ranker
from research_agent.documents.scale import has_bare_amount, scale_of_prose
from research_agent.domain.document import Document
from research_agent.domain.glossary import phrases_in
from research_agent.domain.passage import ChosenPassage, Passage
from research_agent.domain.text import WE
from research_agent.domain.timeliness import Timeline, year_of
from research_agent.domain.topic import TOPICS, Topic

# In log-odds.
_WORTH_READING = -5.0
_SAME_HEADING = 0.5  # off a passage for each better one under its heading
_OUTDATED = 1.0  # off a passage of a document that later results have overtaken
_SPOKEN = 1.0  # off a turn of a call on a lasting topic: calls are about results and plans
_OTHER_TOPIC = 1.0  # a passage loses whatever it scores for another topic beyond this much more
_WHOSE = 2.5  # off the worth of a spoken sentence that opens with a bare measure
_GREETING = re.compile("Thank|Good ")
_SECOND_SENTENCE = -0.3  # the least that a neighbour of the best sentence must score, as a quotation, to join it
_STANDS_ALONE, _ON_TOPIC = 0.5, 0.25  # the weights of a sentence's scores as a quotation and for the topic
_PARTICULAR = 0.5  # for the logarithm of the number of its key words
_TELLING = 0.5  # the weight of its score within the passage, in its worth as a quotation
_SAME_WORDS = 0.6  # the share of a passage's words that makes it a repeat of a better one
_LONGEST_QUOTE = 420  # characters, for two sentences
_LONGEST_CUE = 60  # characters
_RARE = 0.02  # of all companies' passages
_OFTEN = 3  # passages that have a word
_CANDIDATES = 4  # times as many as are kept


@dataclass(frozen=True)
class _Chooser:
    documents: dict[str, Document]
    corpus: Corpus
    ranker: Ranker
    timeline: Timeline

    def best(self, topic: Topic, scored: list[tuple[float, Passage]]) -> list[ChosenPassage]:
        """Each step takes the best that is left, so that the passages tell different things."""
        fitting = {name for name, document in self.documents.items() if self.timeline.speaks_to(document, topic)}
        handicaps = {name: _OUTDATED if self.timeline.is_outdated(self.documents[name]) else 0 for name in fitting}
        spoken = 0 if topic.days else _SPOKEN
        left = [
            (score - handicaps[passage["document"]] - (spoken if "speaker" in passage else 0), passage)
            for score, passage in scored
            if score > _WORTH_READING and passage["document"] in fitting and not passage.get("is_analyst")
        ]
        if topic.days:
            left = [(score, passage) for score, passage in left if not self._is_history(passage)]
        left = sorted(left, key=lambda pair: -pair[0])[: _CANDIDATES * topic.passages]
        chosen: list[ChosenPassage] = []
        under: Counter[tuple[str, ...]] = Counter()
        while left and len(chosen) < topic.passages:
            scores = [score - _SAME_HEADING * under[_heading(passage)] for score, passage in left]
            _, passage = left.pop(scores.index(score := max(scores)))
            if not any(self._repeats(passage, better) for better in chosen):
                chosen.append(self.chosen(passage, topic, score))
                under[_heading(passage)] += 1
        return chosen

    def chosen(self, passage: Passage, topic: Topic, score: float) -> ChosenPassage:
        document, (quote, quote_score) = self.documents[passage["document"]], self._quote(passage, topic)
        key_words = self._key_words(passage["text"][slice(*quote)]) if quote else []
        chosen = cast(
            ChosenPassage,
            dict(
                passage,
                topic=topic.id,
                score=round(score, 2),
                quote=quote,
                quote_score=round(quote_score, 2),
                key_words=key_words,
            ),
        )
        if topic.id == "outlook" and quote and self._is_plan(passage["text"][slice(*quote)]):
            chosen["is_plan"] = True
        is_new = self.corpus.is_new(passage["text"]) if document["role"] == "annual_report" else None
        return chosen if is_new is None else chosen | {"is_new": is_new}

    def _is_plan(self, text: str) -> bool:
        """It says what the company expects of a period, and names no year that is over."""
        is_ahead = all(year >= int(self.timeline.today[:4]) for year in years_in(text))
        return all(sign.search(text) for sign in (WE, EXPECTS, PERIOD)) and is_ahead and len(text) > _LONGEST_CUE

    def _is_history(self, passage: Passage) -> bool:
        """A report also discusses the year before against the one before that."""
        years = years_in(" ".join([*passage["headings"][-2:], passage["text"]]))
        return len(set(years)) > 1 and max(years) < year_of(self.documents[passage["document"]])

    def _repeats(self, passage: Passage, better: Passage) -> bool:
        words = self.corpus.words[passage["id"]]
        return len(words & self.corpus.words[better["id"]]) > _SAME_WORDS * len(words)

    def _key_words(self, text: str) -> list[str]:
        """Those that the company uses often, and others seldom."""
        words = dict.fromkeys(words_of(text))
        return [word for word in words if self.corpus.counts[word] >= _OFTEN and self.ranker.usual_share(word) < _RARE]

    def _quote(self, passage: Passage, topic: Topic) -> tuple[list[int], float]:
        """Its best sentence, with the better of its neighbours if that is good too. Empty if it has no sentence."""
        document, text = self.documents[passage["document"]], passage["text"]
        features = {} if passage.get("is_table") else sentence_features(passage, document, self.corpus)
        if not features:
            return [], 0
        spans, scores = list(features), self.ranker.scores(list(features.values()))
        on_topic = scores.get(topic.id, np.zeros(len(spans)))
        particular = [math.log1p(len(self._key_words(text[start:end]))) for start, end in spans]
        merits = (
            scores[SENTENCE]
            + _STANDS_ALONE * scores[QUOTATION]
            + _ON_TOPIC * (on_topic - on_topic.max())
            + _PARTICULAR * np.array(particular)
        ).tolist()
        best = merits.index(max(merits))
        worth = float(scores[QUOTATION][best] + _TELLING * scores[SENTENCE][best])
        start, end = _with_neighbour(text, spans, scores[QUOTATION].tolist(), best)
        if "speaker" in passage:
            start = _cue_before(text, spans, start)
            # "Operating margins were 42%" is often a segment's, and nothing in the sentence says so.
            worth -= _WHOSE if phrases_in(text[start:end])[0].term else 0
        return [start, end], worth


def _with_neighbour(text: str, spans: list[tuple[int, int]], merits: list[float], best: int) -> tuple[int, int]:
    for place in sorted({best - 1, best + 1} & set(range(len(spans))), key=lambda place: -merits[place]):
        (start, first_end), (second_start, end) = sorted((spans[best], spans[place]))
        if merits[place] > _SECOND_SENTENCE and end - start < _LONGEST_QUOTE and text[first_end:second_start] == " ":
            return start, end
    return spans[best]


def _cue_before(text: str, spans: list[tuple[int, int]], start: int) -> int:
    """Speech has no headings: a short sentence before a figure often says which segment's it is."""
    cues = (first for first, last in spans if last + 1 == start and last - first <= _LONGEST_CUE)
    return next((first for first in cues if not _GREETING.match(text, first)), start)


def choose_passages(
    documents: list[Document], library: Library, ranker: Ranker, timeline: Timeline
) -> list[ChosenPassage]:
    """By topic, the best first. Each of a user's files gives at least one, since the user chose it."""
    current = [document for document in documents if document["role"] != "earlier_annual_report"]
    earlier = [passage for document in documents if document not in current for passage in library.passages(document)]
    index = library.index(current)
    corpus = Corpus.of(index.passages, earlier, ranker.rows)
    features = [item for document in current for item in passage_features(library.passages(document), document, corpus)]
    scores = ranker.scores(features)
    chooser = _Chooser({document["id"]: document for document in current}, corpus, ranker, timeline)
    by_topic = np.array([ranker.for_topic(topic, scores, index) for topic in TOPICS.values()])
    by_topic -= np.maximum(by_topic.max(axis=0) - by_topic - _OTHER_TOPIC, 0)
    scored = {
        topic: list(zip(row, index.passages, strict=True))
        for topic, row in zip(TOPICS.values(), by_topic.tolist(), strict=True)
    }
    chosen = [passage for topic in scored for passage in chooser.best(topic, scored[topic])]
    for document in current:
        is_quotable = any(passage["document"] == document["id"] and passage["quote"] for passage in chosen)
        if document["role"] in ("users_file", "earnings_release") and not is_quotable:
            chosen += _best_of(document, scored, chooser)
    return _with_scales(chosen, chooser.documents, library)


def _with_scales(chosen: list[ChosenPassage], documents: dict[str, Document], library: Library) -> list[ChosenPassage]:
    """So that "sales rose to $269,912" is not quoted as if that were all."""
    bare = [
        passage for passage in chosen if passage["quote"] and has_bare_amount(passage["text"][slice(*passage["quote"])])
    ]
    scales = {
        name: scale_of_prose(library.passages(documents[name])) for name in {passage["document"] for passage in bare}
    }
    for passage in bare:
        if scale := scales[passage["document"]]:
            passage["scale"] = scale
    return chosen


def _best_of(
    document: Document, scored: dict[Topic, list[tuple[float, Passage]]], chooser: _Chooser
) -> list[ChosenPassage]:
    """Its best passage that has a sentence, on any topic to which it can speak."""
    own = [
        (score, passage, topic)
        for topic in scored
        if chooser.timeline.speaks_to(document, topic)
        for score, passage in scored[topic]
        if passage["document"] == document["id"] and not passage.get("is_analyst")
    ]
    ranked = (chooser.chosen(passage, topic, score) for score, passage, topic in sorted(own, key=lambda row: -row[0]))
    return next(([passage] for passage in ranked if passage["quote"]), [])


def _heading(passage: Passage) -> tuple[str, ...]:
    """A passage with no heading stands alone."""
    return (passage["document"], passage["headings"][-1]) if passage["headings"] else (passage["id"],)
