"""Finds passages by their words, with SQLite's FTS5."""

import math
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from research_agent.domain.passage import Passage
from research_agent.domain.text import WORD
from research_agent.errors import BadInput

_MOST_WORDS = 400  # as many as the longest question has
_HEADING_WEIGHT = 0.5
_MOST_FREQUENT = 2.2  # what a phrase can score in FTS5, before its IDF
_LEAST_IDF = 1e-6  # FTS5's, for a phrase that half of the rows have
STOP_WORDS = frozenset(
    "a about an and any are as at be by did do does for from has have how in is it its much of on or s said say says "  # noqa: SIM905
    "that the their they this to was were what when where which who why with".split()
)


class Index:
    def __init__(self, passages: Sequence[Passage]) -> None:
        self.passages = passages
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute(
            "CREATE VIRTUAL TABLE passages USING fts5(text, headings, content='', tokenize='porter unicode61')"
        )
        rows = ((place, passage["text"], " ".join(passage["headings"][-2:])) for place, passage in enumerate(passages))
        self._database.executemany("INSERT INTO passages (rowid, text, headings) VALUES (?, ?, ?)", rows)

    def search(self, query: str) -> list[tuple[Passage, float]]:
        """Those that hold a word of the query, each with its BM25 score, best first."""
        rows = self._matches(_match_expression(query), _HEADING_WEIGHT)
        # Rounded, so that the order is the same with any maths library.
        ranked = sorted((-round(score, 6), place) for place, score in rows)
        return [(self.passages[place], -score) for score, place in ranked]

    def scores(self, synonyms: Sequence[str], heading_weight: float) -> dict[int, float]:
        """BM25 by place, with these phrases as one term: a rare synonym is then worth no more than the usual one."""
        total, frequencies = len(self.passages), dict[int, float]()
        for phrase in synonyms:
            rows = self._matches(f'"{" ".join(WORD.findall(phrase))}"', heading_weight)
            own_idf = max(math.log((total - len(rows) + 0.5) / (len(rows) + 0.5)), _LEAST_IDF)
            for place, score in rows:
                held = frequencies.get(place, 0)
                frequencies[place] = held + score / own_idf * (1 - held / _MOST_FREQUENT)
        # Lucene's, which leaves a common word some weight. In a short release, most words are common.
        idf = math.log((total + 1) / (len(frequencies) + 0.5))
        return {place: idf * frequency for place, frequency in frequencies.items()}

    def _matches(self, expression: str, heading_weight: float) -> list[tuple[int, float]]:
        select = "SELECT rowid, -bm25(passages, 1, ?) FROM passages WHERE passages MATCH ?"
        with self._lock:
            return self._database.execute(select, (heading_weight, expression)).fetchall()


def best_matches(texts: Sequence[str], query: str) -> list[int]:
    """The places of those that hold a word of the query, best first."""
    passages = [
        Passage(id=str(place), document="", page=None, headings=[], text=text) for place, text in enumerate(texts)
    ]
    with suppress(BadInput):  # it holds no word
        return [int(passage["id"]) for passage, _ in Index(passages).search(query)]
    return []


def query_words(query: str) -> list[str]:
    if not (words := WORD.findall(query.lower())):
        raise BadInput("The query holds no word to search for.")
    return list(dict.fromkeys([word for word in words if word not in STOP_WORDS] or words))[:_MOST_WORDS]


def _match_expression(query: str) -> str:
    """Each word is quoted, so none is an operator. Neighbours count again where they stand together."""
    words = query_words(query)
    return " OR ".join(f'"{term}"' for term in [*words, *map(" ".join, pairwise(words))])
