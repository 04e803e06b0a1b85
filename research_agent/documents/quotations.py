"""The sentences that are worth quoting on each topic."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from research_agent.documents.competition import is_on_industry, is_under_competition
from research_agent.documents.features import Corpus, sentence_features, words_of, years_in
from research_agent.documents.guidance.periods import find_periods
from research_agent.documents.guidance.prose import EXPECTS
from research_agent.documents.ranker import Ranker, handicap, quotation_column
from research_agent.documents.risk_factors import statement_of
from research_agent.documents.scale import largest_amount
from research_agent.documents.spans import LEANS, Span, with_cause, with_neighbours
from research_agent.domain.document import Document, Segment
from research_agent.domain.glossary import phrases_in, terms_in
from research_agent.domain.passage import ChosenPassage, Passage, unranked
from research_agent.domain.timeliness import Timeline
from research_agent.domain.topic import TOPICS, Topic

# In log-odds.
_OTHER_TOPIC = 1.0  # a sentence is not put forward on a topic if it scores this much more for another
_UNCLEAR = 2.5  # off one that does not say what it speaks of
_SOUND = 1.5  # the least at which a sentence on results is likely to give a cause
_PASSAGE, _USUAL, _SURE = 0.4, -1.0, 1.0  # the weight of a passage's score, its usual level, and the most that counts
_IN_PLACE = 2.5  # for a sentence on the industry under a report's own heading for it
_GOES_ON = 0.5  # the least, with that, for a sentence to be quoted with its neighbour
_LATER = 0.8  # off one there, for the logarithm of its passage's place
_FIRST_FACTOR, _NEXT_FACTOR = 2.4, 0.5  # the score of the weightiest risk factor, and the step to each next one
_OUT_OF_PLACE = 1.5  # off a risk outside a report's risk factors
_RIVAL, _MOST_RIVALS = 0.6, 4  # for each name, or item of a list, under that heading
_ROUTINE = 4.0  # off an outlook for the tax rate alone, which is worded like one that matters
_MAIN_PART, _MIDDLING = 4.0, 0.4  # for results of a part of the business, by how much more it moved revenue than that
_SIZE = 2.5  # for each factor of ten by which a sentence's largest amount is more than material
_MATERIAL = 0.03  # of revenue
_WEIGHED = ("results", "costs", "capital", "headwinds", "legal")  # the topics on which size counts
_RARE = 0.01  # of all companies' passages
_INDUSTRY = ("competition", "market")
_OFTEN = 5  # passages that have a word
_NEAR = timedelta(300)
_RATE = re.compile("%|percent")
_WILL = re.compile(r"\b(?:will|plans? to|scheduled)\b")


@dataclass(frozen=True)
class Quoter:
    documents: Mapping[str, Document]
    corpus: Corpus
    ranker: Ranker
    timeline: Timeline
    parts: Mapping[str, float]  # by name, how much each moved revenue, from 0 to 1
    revenue: float  # of its largest part, in a year; 0 if it is not known

    def quotations(self, passages: Iterable[tuple[Passage, Mapping[str, float]]]) -> list[ChosenPassage]:
        """Each passage comes with its score by topic. Gives its sentences on each topic that they suit."""
        found, place = [], 0
        for passage, scores in passages:
            place += is_on_industry(passage)
            for quotation in self._of_passage(passage, scores):
                if quotation["topic"] in _INDUSTRY and is_on_industry(passage):  # its overview comes first
                    quotation["quote_score"] = round(quotation["quote_score"] - _LATER * math.log(place), 2)
                found.append(quotation)
        return found

    def of_risk_factors(self, factors: Sequence[Sequence[Passage]]) -> list[ChosenPassage]:
        """Each is scored by its rank, so it is quoted where the ranker is sure of no single sentence."""
        quotations, topic = [], TOPICS["risk"]
        for rank, factor in enumerate(factors):
            if statement := statement_of(factor, self._scores_on_risk):
                passage, span = statement
                outdated = handicap(passage, topic, self.documents[passage["document"]], self.timeline)
                quotations.append(self._chosen(passage, topic.id, span, _FIRST_FACTOR - _NEXT_FACTOR * rank - outdated))
        return quotations

    def _scores_on_risk(self, passage: Passage) -> dict[Span, float]:
        if not (features := sentence_features(passage, self.documents[passage["document"]], self.corpus)):
            return {}
        scores = self.ranker.scores(list(features.values()))[quotation_column(TOPICS["risk"])]
        return dict(zip(features, scores.tolist(), strict=True))

    def _of_passage(self, passage: Passage, passage_scores: Mapping[str, float]) -> Iterator[ChosenPassage]:
        document = self.documents[passage["document"]]
        if not (features := sentence_features(passage, document, self.corpus)):
            return
        columns = self.ranker.scores(list(features.values()))
        topics = [topic for topic in TOPICS.values() if quotation_column(topic) in columns]
        topics = [topic for topic in topics if self.timeline.speaks_to(document, topic)]
        scores = np.array([columns[quotation_column(topic)] for topic in topics]).T
        scores += [_of_its_place(passage, topic, passage_scores[topic.id], document) for topic in topics]
        rows = dict(zip(features, scores.tolist(), strict=True))
        on_industry = [place for place, topic in enumerate(topics) if topic.id in _INDUSTRY]
        in_run = [span for span, row in rows.items() if max(row[place] for place in on_industry) > _GOES_ON]
        for span, row in rows.items():
            suited = dict(zip(topics, row, strict=True))
            is_plan = self._is_plan(passage["text"][slice(*span)], document)
            if not is_plan:
                suited.pop(TOPICS["events"], None)
            least = max(suited.values()) - _OTHER_TOPIC
            for topic, score in suited.items():
                if score > least or topic.id == "events":  # a dated event is also an outlook
                    quotation = self._quotation(passage, topic, _whole_thought(passage, topic, span, in_run), score)
                    if is_plan and topic.id in ("outlook", "events"):
                        quotation["is_plan"] = True
                    yield quotation

    def _quotation(self, passage: Passage, topic: Topic, span: Span, score: float) -> ChosenPassage:
        document, text = self.documents[passage["document"]], passage["text"][slice(*span)]
        score -= handicap(passage, topic, document, self.timeline)
        # "Operating margins were 42%" is often a segment's, and brackets mark what a transcriber could not hear.
        is_unclear = LEANS.match(text) or ("speaker" in passage and (phrases_in(text)[0].term or "[" in text))
        score -= _UNCLEAR if is_unclear else 0
        if topic.id in _WEIGHED and self.revenue and (amount := largest_amount(text)):
            score += _SIZE * max(-1.0, min(math.log10(amount / self.revenue / _MATERIAL), 0.5))
        if topic.id == "outlook" and {term.metric for term in terms_in(text)[0]} == {"effective_tax_rate"}:
            score -= _ROUTINE
        if topic.id == "results" and score > _SOUND and _RATE.search(text):
            said = f"{' '.join(passage['headings'][-2:])} {text}"
            shares = [share for name, share in self.parts.items() if name in said]
            score += _MAIN_PART * (max(shares) - _MIDDLING) if shares else 0
        if topic.id == "competition" and is_under_competition(passage):
            score += _RIVAL * min(len(self.corpus.names_in(text)) + text.count(";"), _MOST_RIVALS)
        return self._chosen(passage, topic.id, span, score)

    def _chosen(self, passage: Passage, topic: str, span: Span, score: float) -> ChosenPassage:
        quotation = unranked(passage, topic)
        quotation["quote"], quotation["quote_score"] = list(span), round(score, 2)
        quotation["key_words"] = self._key_words(passage["text"][slice(*span)])
        return quotation

    def _is_plan(self, text: str, document: Document) -> bool:
        """It says what is expected of a period that is near. "Next quarter" holds only until the next results."""
        years, today = years_in(text), date.fromisoformat(self.timeline.today)
        is_ahead = today.year <= years[-1] <= (today + _NEAR).year if years else self.timeline.is_latest(document)
        is_dated = bool(years) or any(period.lastgroup != "other" for period in find_periods(text))
        return is_ahead and is_dated and bool(EXPECTS.search(text) or _WILL.search(text))

    def _key_words(self, text: str) -> list[str]:
        """Those that the company uses often, and others seldom."""
        words = dict.fromkeys(words_of(text))
        return [word for word in words if self.corpus.counts[word] >= _OFTEN and self.ranker.usual_share(word) < _RARE]


def best_of_each_passage(quotations: Iterable[ChosenPassage]) -> list[ChosenPassage]:
    """One for each passage and topic, the best first."""
    best: dict[tuple[str, str], ChosenPassage] = {}
    for quotation in sorted(quotations, key=lambda quotation: -quotation["quote_score"]):
        best.setdefault((quotation["id"], quotation["topic"]), quotation)
    return list(best.values())


def _of_its_place(passage: Passage, topic: Topic, score: float, document: Document) -> float:
    """What a sentence gains or loses by the passage and the part of the report that it stands in."""
    gain = _PASSAGE * (min(score, _SURE) - _USUAL)
    if topic.id == "risk" and document["role"] == "annual_report" and passage.get("part") != "risk_factors":
        gain -= _OUT_OF_PLACE
    if topic.id in _INDUSTRY and is_on_industry(passage):
        gain += _IN_PLACE
    return gain


def _whole_thought(passage: Passage, topic: Topic, span: Span, good: list[Span]) -> Span:
    """`good` are its sentences on the industry. A report's section on that is short, and they build on each other."""
    if topic.id in _INDUSTRY and is_on_industry(passage):
        return with_neighbours(passage["text"], span, good)
    return with_cause(passage["text"], span) if topic.id in ("results", "costs") else span


def movers(segments: Sequence[Segment]) -> dict[str, float]:
    """How much each part moved revenue, against the one that moved it most."""
    moves = {
        part["name"]: abs(part["revenue"] - part["prior_revenue"])
        for part in segments
        if part["prior_revenue"] is not None and part["axis"] != "geography" and not part.get("is_catch_all")
    }
    most = max(moves.values(), default=0)
    return {name: math.sqrt(move / most) for name, move in moves.items() if most}
