"""Scores passages and their sentences for each topic. `scripts/fit_ranker.py` fits the weights."""

import json
import math
from bisect import bisect
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from research_agent.documents.features import Features
from research_agent.documents.index import Index
from research_agent.domain.document import Document
from research_agent.domain.passage import Passage
from research_agent.domain.timeliness import Timeline
from research_agent.domain.topic import Topic

WEIGHTS_FILE = Path(__file__).with_name("ranker_weights.json")
# A column beside those of the topics.
USUAL = "usual"  # of a word: the logarithm of the share of all companies' passages that have it
BIAS = "=bias"
SCALE = 20  # weights are whole numbers of this fraction of a log-odd, so that their sums are exact
# In log-odds, off a score.
_OUTDATED = 1.0  # a document that later results have overtaken
_SPOKEN = 0.7  # a turn of a call on a lasting topic: calls are about results and plans
# What sounds like a risk on a call is often a boast, and officers are named there only to introduce them.
_SPOKEN_ON = {"risk": 1.5, "officers": 5.0}
_OVERTAKEN = 0.7  # an annual report on why sales moved, once a later quarter is out
_QUERY_RANKS = (3, 10, 30, 100)
_BY_QUERY_ALONE, _UNMATCHED = (0.0, -1.0, -2.0, -4.0), -9.0  # log-odds, for a topic that has no weights


class Ranker:
    def __init__(self, columns: list[str], weights: dict[str, list[int]], names: Sequence[str] = ()) -> None:
        self._names = names  # those of its words that no document writes in lower case
        self._columns = {name: place for place, name in enumerate(columns)}
        self.rows = {name: place for place, name in enumerate(weights)}
        self._weights = np.array(list(weights.values()), dtype=np.int32)

    def scores(self, items: Sequence[Features]) -> dict[str, NDArray[np.float64]]:
        """The log-odds of each item, by column."""
        totals = np.tile(self._weights[self.rows[BIAS]].astype(float), (len(items), 1))
        for group in zip(*items, strict=True):
            distinct = {id(names): names for names, _ in group}  # a passage's sentences share their context
            known = {key: [self.rows[name] for name in names if name in self.rows] for key, names in distinct.items()}
            summed = {key: self._weights[rows].sum(axis=0) for key, rows in known.items()}
            sums = np.array([summed[id(names)] for names, _ in group])
            totals += sums * np.array([[value] for _, value in group])
        return {name: totals[:, place] / SCALE for name, place in self._columns.items()}

    @property
    def ordinary_words(self) -> set[str]:
        """Those that many companies' documents use, and that are no names."""
        return {word for word in self.rows if word.isalpha()} - set(self._names)

    def usual_share(self, word: str) -> float:
        """Of passages, that have the word."""
        return math.exp(self._weights[self.rows[word], self._columns[USUAL]] / SCALE) if word in self.rows else 0

    def for_topic(self, topic: Topic, scores: dict[str, NDArray[np.float64]], index: Index) -> list[float]:
        """`scores` are those of the index's passages. The topic's own query adds to them."""
        ranks = query_ranks(topic, index)
        found = [ranks.get(passage["id"]) for passage in index.passages]
        if topic.id not in self._columns:
            return [_UNMATCHED if rank is None else _BY_QUERY_ALONE[rank] for rank in found]
        column = self._weights[:, self._columns[topic.id]]
        added = {rank: int(column[self.rows[query_feature(rank)]]) / SCALE for rank in range(len(_QUERY_RANKS))}
        fitted: list[float] = scores[topic.id].tolist()
        return [score if rank is None else score + added[rank] for score, rank in zip(fitted, found, strict=True)]


def query_ranks(topic: Topic, index: Index) -> dict[str, int]:
    """By id, how near the top of the query's results a passage is: 0 is nearest."""
    best = index.search(topic.query)[: _QUERY_RANKS[-1]]
    return {passage["id"]: bisect(_QUERY_RANKS, place) for place, (passage, _) in enumerate(best)}


def handicap(passage: Passage, topic: Topic, document: Document, timeline: Timeline) -> float:
    """In log-odds, for what the labels do not show."""
    outdated = _OUTDATED if timeline.is_outdated(document) else 0
    if topic.id == "results" and not timeline.is_latest(document):
        return outdated or _OVERTAKEN
    if topic.days or "speaker" not in passage:
        return outdated
    return outdated + _SPOKEN_ON.get(topic.id, _SPOKEN)


def quotation_column(topic: Topic) -> str:
    """That of the log-odds that a sentence is worth quoting on it."""
    return f"quote {topic.id}"


def query_feature(rank: int) -> str:
    return f"=query {rank}"


@cache
def fitted_ranker() -> Ranker:
    return Ranker(**json.loads(WEIGHTS_FILE.read_bytes()))
