"""Fits the ranker of passages to model-labelled ones, and prints its figures on companies left out of each fit.

Usage: python -m scripts.fit_ranker DATA   (needs scikit-learn)

DATA is the folder that the paths in passage_labels.csv start from. A sentence is named by its digest, so labels hold no
text, and outlast a change in where passages are cut. `labels` are the passages worth reading in the whole document,
each by one of its sentences. `shown` are the passages whose sentences were judged, and `quotations` are those of their
sentences that are worth quoting. Grade 2 is for the best.
"""

import argparse
import csv
import gzip
import json
import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from research_agent.documents.features import Corpus, Features, passage_features, sentence_features, words_of
from research_agent.documents.library import Library
from research_agent.documents.ranker import (
    BIAS,
    SCALE,
    USUAL,
    WEIGHTS_FILE,
    Ranker,
    query_feature,
    query_ranks,
    quotation_column,
)
from research_agent.documents.sentences import quotable_spans
from research_agent.domain.document import Document, document_id
from research_agent.domain.passage import Passage
from research_agent.domain.topic import TOPICS
from research_agent.sources.users_files import read_file

LABELS = Path(__file__).with_name("passage_labels.csv")
FOLDS = 5
COMMON = 0.15  # of the companies: a word that fewer use is a company's own, and gets no weight
FEWEST_COMPANIES = 4  # for any other feature
FEWEST_FOR_CONTEXT = 30  # companies, for a word that stands around a sentence
INVERSE_PENALTY = 3.0
QUERY_VALUE = 0.25

Place = tuple[str, int]  # a passage's id, and where a sentence starts in it


@dataclass
class Company:
    name: str
    documents: list[Document]
    earlier: list[Passage]
    library: Library
    grades: dict[str, dict[str, int]] = field(default_factory=lambda: defaultdict(dict))  # by topic, then by passage
    quotations: dict[str, dict[Place, int]] = field(default_factory=lambda: defaultdict(dict))  # by topic
    shown: set[str] = field(default_factory=set)  # the ids of passages

    @property
    def fold(self) -> int:
        return zlib.crc32(self.name.encode()) % FOLDS


def digest(text: str) -> str:
    return sha256("".join(text.split())[:120].encode()).hexdigest()[:10]


def read_companies(data: Path) -> list[Company]:
    with LABELS.open(newline="") as file:
        rows = list(csv.DictReader(file))
    return [
        _company(name, [row for row in rows if row["company"] == name], data)
        for name in sorted({row["company"] for row in rows})
    ]


def _company(name: str, rows: list[dict[str, str]], data: Path) -> Company:
    contents: dict[str, bytes] = {}
    company = Company(name, [], [], Library(lambda document: contents[document["id"]]))
    for row in rows:
        path, is_filed = data / row["path"], row["role"] != "users_file"
        file, content = (None, gzip.decompress(path.read_bytes())) if is_filed else read_file(path)
        document = Document(
            id=document_id(row["path"].encode()),
            name=path.name,
            role=row["role"],
            url=row["path"] if is_filed else "",
            form="10-Q" if row["role"] == "quarterly_report" else "",
            filed=row["filed"],
            period=row["period"],
            format=file["format"] if file else "html",
        )
        contents[document["id"]] = content
        passages = company.library.passages(document)
        if row["role"] == "earlier_annual_report":
            company.earlier = passages
            continue
        company.documents.append(document)
        _place_labels(company, passages, row)
    return company


def _place_labels(company: Company, passages: list[Passage], row: dict[str, str]) -> None:
    places = defaultdict(list)
    for passage in passages:
        for start, end in [(0, len(passage["text"])), *quotable_spans(passage["text"])]:
            places[digest(passage["text"][start:end])].append((passage["id"], start))
    company.shown |= {passage_id for sentence in row["shown"].split() for passage_id, _ in places[sentence]}
    for column in ("labels", "quotations"):
        for topic, grade, sentence in (label.split(":") for label in row[column].split()):
            for passage_id, start in places[sentence]:
                company.grades[topic][passage_id] = max(int(grade), company.grades[topic].get(passage_id, 0))
                if column == "quotations":
                    company.quotations[topic][passage_id, start] = int(grade)


def _passages(company: Company) -> list[Passage]:
    return list(company.library.index(company.documents).passages)


def _flat(features: Features) -> dict[str, float]:
    return {name: value for names, value in features for name in names}


def _examples(company: Company, vocabulary) -> tuple[list[Features], dict[Place, Features]]:
    """The features of each passage, and those of the sentences of each that was shown."""
    corpus = Corpus.of(_passages(company), company.earlier, vocabulary)
    passages, sentences = [], {}
    for document in company.documents:
        own = company.library.passages(document)
        passages += passage_features(own, document, corpus)
        for passage in own:
            if passage["id"] in company.shown:
                whole = quotable_spans(passage["text"])  # one that is cut short was not shown
                for span, features in sentence_features(passage, document, corpus).items():
                    if span in whole:
                        sentences[passage["id"], span[0]] = features
    return passages, sentences


def fit(companies: list[Company]) -> dict:
    counts = [
        Counter(word for passage in _passages(company) for word in set(words_of(passage["text"])))
        for company in companies
    ]
    users = Counter(word for count in counts for word in count)
    vocabulary = {word for word, count in users.items() if count >= COMMON * len(companies)}
    passages, sentences, seen = [], [], Counter()
    for company in companies:
        of_passages, of_sentences = _examples(company, vocabulary)
        passages += map(_flat, of_passages)
        sentences += [(company, place, _flat(features)) for place, features in of_sentences.items()]
        seen.update({name for item in (*of_passages, *of_sentences.values()) for names, _ in item for name in names})
    kept = vocabulary | {name for name, count in seen.items() if name[0] in "=#+" and count >= _fewest(name)}
    vectorizer = DictVectorizer().fit([dict.fromkeys(kept, 1)])
    queries = DictVectorizer().fit([{query_feature(rank): 1 for rank in range(4)}])
    words, split, columns = vectorizer.transform(passages), len(kept), {}
    of_sentences = vectorizer.transform([features for *_, features in sentences])
    for topic in TOPICS.values():
        grades = [
            company.grades[topic.id].get(passage["id"], 0) for company in companies for passage in _passages(company)
        ]
        if any(grades):
            model = _regression(hstack([words, queries.transform(_query_features(companies, topic))]).tocsr(), grades)
            columns[topic.id] = [*model.coef_[0][:split], *(QUERY_VALUE * model.coef_[0][split:]), *model.intercept_]
        if any(grades := [company.quotations[topic.id].get(place, 0) for company, place, _ in sentences]):
            model = _regression(of_sentences, grades)
            columns[quotation_column(topic)] = [*model.coef_[0], *[0] * len(queries.feature_names_), *model.intercept_]
    names = [*vectorizer.feature_names_, *queries.feature_names_, BIAS]
    uses, total = sum(counts, Counter()), sum(len(_passages(company)) for company in companies)
    columns[USUAL] = [math.log(uses[name] / total) if name in vocabulary else 0 for name in names]
    weights = np.rint(np.array(list(columns.values())).T * SCALE).astype(int).tolist()
    by_name = dict(zip(names, weights, strict=True))
    return {"columns": list(columns), "weights": by_name, "names": proper_names(vocabulary, companies)}


def _regression(features, grades: list[int]) -> LogisticRegression:
    """Good examples are few, so they weigh more, and the best most."""
    graded = np.array(grades)
    return LogisticRegression(C=INVERSE_PENALTY, max_iter=2000).fit(features, graded > 0, 1 + 2.5 * graded)


def proper_names(vocabulary: set[str], companies: list[Company]) -> list[str]:
    texts = (passage["text"] for company in companies for passage in _passages(company))
    return sorted(vocabulary - {word.strip(".,;:()") for text in texts for word in text.replace("-", " ").split()})


def _fewest(feature: str) -> float:
    """Few companies have a proxy statement among the labelled documents, and that trait must still count."""
    if feature.startswith("+"):
        return FEWEST_FOR_CONTEXT
    return 1 if feature.startswith(("=in ", "=place ")) else FEWEST_COMPANIES


def _query_features(companies: list[Company], topic) -> Iterator[dict[str, float]]:
    for company in companies:
        ranks = query_ranks(topic, company.library.index(company.documents))
        for passage in _passages(company):
            yield {query_feature(ranks[passage["id"]]): QUERY_VALUE} if passage["id"] in ranks else {}


def tally(company: Company, ranker: Ranker) -> Counter:
    counts, index = Counter(), company.library.index(company.documents)
    features, sentences = _examples(company, ranker.rows)
    scores = ranker.scores(features)
    for topic in TOPICS.values():
        if grades := company.grades[topic.id]:
            order = np.argsort(ranker.for_topic(topic, scores, index))[::-1][: topic.passages]
            ranked = [index.passages[place]["id"] for place in order]
            best = {name for name, grade in grades.items() if grade == 2}
            counts.update({(topic.id, "companies"): 1, (topic.id, "first"): int(ranked[0] in grades)})
            counts.update({(topic.id, "best"): len(best), (topic.id, "kept"): len(best & set(ranked))})
    places, of_sentences = list(sentences), ranker.scores(list(sentences.values()))
    for topic in TOPICS.values():
        if good := company.quotations[topic.id]:
            order = np.argsort(-of_sentences[quotation_column(topic)])[: min(len(topic.rounds), len(good))]
            counts.update(
                {(topic.id, "quoted"): len(order), (topic.id, "good"): sum(places[at] in good for at in order)}
            )
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    companies = read_companies(parser.parse_args().data)
    counts = Counter()
    for fold in range(FOLDS):
        ranker = Ranker(**fit([company for company in companies if company.fold != fold]))
        for company in companies:
            if company.fold == fold:
                counts += tally(company, ranker)
    measures = {
        "first is labelled": ("first", "companies"),
        "best ones kept": ("kept", "best"),
        "good quotations": ("good", "quoted"),
    }
    print(f"{len(companies)} companies\n{'':<16}" + "".join(f"{heading:>20}" for heading in measures))
    for name in TOPICS:
        shares = (f"{counts[name, count]} of {counts[name, total]}" for count, total in measures.values())
        print(f"{name:<16}" + "".join(f"{share:>20}" for share in shares))
    WEIGHTS_FILE.write_text(json.dumps(fit(companies), separators=(",", ":"), ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
