"""Chooses the best passages for each topic, and among them the sentences to quote."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from research_agent.documents.competition import is_on_industry
from research_agent.documents.features import Corpus, passage_features, years_in
from research_agent.documents.library import Library
from research_agent.documents.quotations import Quoter, best_of_each_passage, movers
from research_agent.documents.ranker import Ranker, handicap
from research_agent.documents.risk_factors import ranked_risk_factors
from research_agent.documents.scale import has_bare_amount, scale_of_prose
from research_agent.domain.document import Document, Segment
from research_agent.domain.passage import ChosenPassage, Passage, unranked
from research_agent.domain.timeliness import Timeline, year_of
from research_agent.domain.topic import TOPICS, Topic

# In log-odds.
_WORTH_READING = -5.0
_SAME_HEADING = 0.5  # off a passage for each better one under its heading
_OTHER_TOPIC = 1.0  # a passage loses whatever it scores for another topic beyond this much more
_SAME_WORDS = 0.6  # the share of a passage's words that makes it a repeat of a better one
_CANDIDATES = 4  # times as many passages as are kept
_QUOTATIONS = 3  # times as many as the brief can use, since some are too long or say the same
_FACTORS = 6  # of risk, that may be quoted
_HEARD = 5  # passages of a document that must be heard, among which its quotation is sought


@dataclass(frozen=True)
class _Chooser:
    documents: dict[str, Document]
    corpus: Corpus
    timeline: Timeline

    def best(self, topic: Topic, scored: list[tuple[float, Passage]]) -> list[ChosenPassage]:
        """Each step takes the best that is left, so that the passages tell different things."""
        fitting = {name for name, document in self.documents.items() if self.timeline.speaks_to(document, topic)}
        left = [
            (score - handicap(passage, topic, self.documents[passage["document"]], self.timeline), passage)
            for score, passage in scored
            if score > _WORTH_READING and passage["document"] in fitting and not passage.get("is_analyst")
        ]
        left = [(score, passage) for score, passage in left if not self.is_history(passage, topic)]
        left = sorted(left, key=lambda pair: -pair[0])[: _CANDIDATES * topic.passages]
        chosen: list[ChosenPassage] = []
        under: Counter[tuple[str, ...]] = Counter()
        while left and len(chosen) < topic.passages:
            scores = [score - _SAME_HEADING * under[_heading(passage)] for score, passage in left]
            _, passage = left.pop(scores.index(score := max(scores)))
            if not any(self._repeats(passage, better) for better in chosen):
                chosen.append(unranked(passage, topic.id) | {"score": round(score, 2)})
                under[_heading(passage)] += 1
        return chosen

    def is_history(self, passage: Passage, topic: Topic) -> bool:
        """A report also discusses the year before against the one before that."""
        years = years_in(" ".join([*passage["headings"][-2:], passage["text"]])) if topic.days else []
        return len(set(years)) > 1 and max(years) < year_of(self.documents[passage["document"]])

    def marked_if_new(self, passage: ChosenPassage) -> ChosenPassage:
        """With whether it is new, where the report of the year before was read."""
        is_yearly = self.documents[passage["document"]]["role"] == "annual_report"
        is_new = self.corpus.is_new(passage["text"]) if is_yearly else None
        return passage if is_new is None else passage | {"is_new": is_new}

    def _repeats(self, passage: Passage, better: Passage) -> bool:
        words = self.corpus.words[passage["id"]]
        return len(words & self.corpus.words[better["id"]]) > _SAME_WORDS * len(words)


def choose_passages(
    documents: list[Document], library: Library, ranker: Ranker, timeline: Timeline, segments: Sequence[Segment] = ()
) -> list[ChosenPassage]:
    """By topic, the best first. Each of a user's files gives a quotation, since the user chose it."""
    current = {document["id"]: document for document in documents if document["role"] != "earlier_annual_report"}
    earlier = (library.passages(document) for document in documents if document["id"] not in current)
    index = library.index(list(current.values()))
    corpus = Corpus.of(index.passages, list(chain.from_iterable(earlier)), ranker.rows)
    features = (passage_features(library.passages(document), document, corpus) for document in current.values())
    scores = ranker.scores(list(chain.from_iterable(features)))
    alone = np.array([ranker.for_topic(topic, scores, index) for topic in TOPICS.values()])
    by_topic = alone - np.maximum(alone.max(axis=0) - alone - _OTHER_TOPIC, 0)
    chooser = _Chooser(current, corpus, timeline)
    chosen = {
        (passage["id"], topic.id): passage
        for topic, row in zip(TOPICS.values(), by_topic.tolist(), strict=True)
        for passage in chooser.best(topic, list(zip(row, index.passages, strict=True)))
    }

    heard = [name for name, document in current.items() if document["role"] in ("users_file", "earnings_release")]
    ranked = [index.passages[place] for place in np.argsort(-by_topic.max(axis=0), kind="stable")]
    read = {name for name, _ in chosen} | {name for document in heard for name in _best_prose(ranked, document)}
    quoter = Quoter(
        current, corpus, ranker, timeline, movers(segments), max((part["revenue"] for part in segments), default=0)
    )
    quotations = quoter.quotations(
        (passage, dict(zip(TOPICS, alone[:, place].tolist(), strict=True)))
        for place, passage in enumerate(index.passages)
        if passage["id"] in read or is_on_industry(passage)
    )
    factors = _risk_factors(index.passages, alone[list(TOPICS).index("risk")].tolist(), current)
    quotations = best_of_each_passage([*quotations, *quoter.of_risk_factors(factors)])
    quotations = [passage for passage in quotations if not chooser.is_history(passage, TOPICS[passage["topic"]])]
    for quotation in _with_scales(_shortlist(quotations, heard), current, library):
        key = quotation["id"], quotation["topic"]
        chosen[key] = quotation | {"score": chosen[key]["score"] if key in chosen else _WORTH_READING}
    marked = map(chooser.marked_if_new, chosen.values())
    return sorted(marked, key=lambda passage: list(TOPICS).index(passage["topic"]))


def _risk_factors(
    passages: Sequence[Passage], scores: list[float], documents: dict[str, Document]
) -> list[list[Passage]]:
    """The weightiest, of the newest document that lists them. A quarterly report gives only those that changed."""
    reports = [document for document in documents.values() if document["role"] in ("annual_report", "users_file")]
    for report in sorted(reports, key=lambda report: report["filed"] or report["period"], reverse=True):
        own = [pair for pair in zip(passages, scores, strict=True) if pair[0]["document"] == report["id"]]
        if factors := ranked_risk_factors(own):
            return factors[:_FACTORS]
    return []


def _best_prose(ranked: list[Passage], document: str) -> list[str]:
    own = (passage for passage in ranked if passage["document"] == document)
    return [passage["id"] for passage in own if not (passage.get("is_table") or passage.get("is_analyst"))][:_HEARD]


def _shortlist(quotations: list[ChosenPassage], heard: list[str]) -> list[ChosenPassage]:
    """The best on each topic, and the best of each document that must be heard."""
    kept, counts, unheard = [], Counter[str](), set(heard)
    for quotation in quotations:
        topic = TOPICS[quotation["topic"]]
        counts[topic.id] += 1
        is_first = quotation["document"] in unheard and topic.section != "conclusion"
        if is_first or counts[topic.id] <= _QUOTATIONS * len(topic.rounds):
            kept.append(quotation)
        if is_first:
            unheard.discard(quotation["document"])
    return kept


def _with_scales(chosen: list[ChosenPassage], documents: dict[str, Document], library: Library) -> list[ChosenPassage]:
    """So that "sales rose to $269,912" is not quoted as if that were all."""
    bare = [passage for passage in chosen if has_bare_amount(passage["text"][slice(*passage["quote"])])]
    scales = {
        name: scale_of_prose(library.passages(documents[name])) for name in {passage["document"] for passage in bare}
    }
    for passage in bare:
        if scale := scales[passage["document"]]:
            passage["scale"] = scale
    return chosen


def _heading(passage: Passage) -> tuple[str, ...]:
    """A passage with no heading stands alone."""
    return (passage["document"], passage["headings"][-1]) if passage["headings"] else (passage["id"],)
