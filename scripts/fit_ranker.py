"""Fits the ranker of passages to model-labelled ones, and prints its figures on companies left out of each fit.

Usage: python -m scripts.fit_ranker DATA   (needs scikit-learn)

DATA is the folder that the paths in passage_labels.csv start from. A label names its passage by the digest of its most
quotable sentence, so labels hold no text, and outlast a change in where passages are cut. A topic's labels cover the
whole of a document, with grade 2 for the best. Those of "quotation" grade sentences that an earlier fit put forward,
from 0 to 2.
"""

import argparse
import csv
import gzip
import json
import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import product
from pathlib import Path

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from research_agent.documents.features import Corpus, Features, passage_features, sentence_features, words_of
from research_agent.documents.library import Library
from research_agent.documents.ranker import (
    BIAS,
    QUOTATION,
    SCALE,
    SENTENCE,
    USUAL,
    WEIGHTS_FILE,
    Ranker,
    query_feature,
    query_ranks,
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
INVERSE_PENALTY = 3.0
SENTENCE_PENALTIES = {SENTENCE: 0.7, QUOTATION: 1.0}
QUERY_VALUE = 0.25

Place = tuple[str, int]  # a passage's id, and where a sentence starts in it


@dataclass
class Company:
    name: str
    documents: list[Document]
    earlier: list[Passage]
    library: Library
    grades: dict[str, dict[str, int]]  # by topic, then by passage
    sentences: dict[str, dict[Place, int]]  # grades for SENTENCE and for QUOTATION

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
    company = Company(
        name, [], [], Library(lambda document: contents[document["id"]]), defaultdict(dict), defaultdict(dict)
    )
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
        _place_labels(company, passages, row["labels"])
    return company


def _place_labels(company: Company, passages: list[Passage], labels: str) -> None:
    places = defaultdict(list)
    for passage in passages:
        for start, end in [(0, len(passage["text"])), *quotable_spans(passage["text"])]:
            places[digest(passage["text"][start:end])].append((passage["id"], start))
    for topic, grade, sentence in (label.split(":") for label in labels.split()):
        for passage_id, start in places[sentence]:
            if topic == QUOTATION:
                company.sentences[QUOTATION][passage_id, start] = int(grade)
            else:
                company.grades[topic][passage_id] = int(grade)
                company.sentences[SENTENCE][passage_id, start] = 1


def _passages(company: Company) -> list[Passage]:
    return list(company.library.index(company.documents).passages)


def _flat(features: Features) -> dict[str, float]:
    return {name: value for names, value in features for name in names}


def _examples(company: Company, vocabulary) -> tuple[list[Features], dict[Place, Features]]:
    """The features of each passage, and those of the sentences of each that has a label."""
    corpus = Corpus.of(_passages(company), company.earlier, vocabulary)
    labelled = {passage_id for grades in company.sentences.values() for passage_id, _ in grades}
    passages, sentences = [], {}
    for document in company.documents:
        own = company.library.passages(document)
        passages += passage_features(own, document, corpus)
        for passage in own:
            if passage["id"] in labelled and not passage.get("is_table"):
                for (start, _), features in sentence_features(passage, document, corpus).items():
                    sentences[passage["id"], start] = features
    return passages, sentences


def _sentence_grades(company: Company, column: str, places: Iterable[Place]) -> dict[Place, int]:
    """The other sentences of a topic's passage count against SENTENCE. Those that were not graded say nothing more."""
    grades = company.sentences[column]
    labelled = {passage_id for passage_id, _ in grades} if column == SENTENCE else set()
    return {place: grades.get(place, 0) for place in places if place in grades or place[0] in labelled}


def fit(companies: list[Company]) -> dict:
    counts = [
        Counter(word for passage in _passages(company) for word in set(words_of(passage["text"])))
        for company in companies
    ]
    users = Counter(word for count in counts for word in count)
    vocabulary = {word for word, count in users.items() if count >= COMMON * len(companies)}
    read_whole = [company for company in companies if any(company.grades.values())]
    passages, sentences, seen = [], defaultdict(list), Counter()
    for company in companies:
        of_passages, of_sentences = _examples(company, vocabulary)
        if company in read_whole:
            passages += map(_flat, of_passages)
        for column in SENTENCE_PENALTIES:
            grades = _sentence_grades(company, column, of_sentences)
            sentences[column] += [(_flat(of_sentences[place]), grade) for place, grade in grades.items()]
        seen.update({name for item in (*of_passages, *of_sentences.values()) for names, _ in item for name in names})
    kept = vocabulary | {name for name, count in seen.items() if name[0] in "=#" and count >= _fewest(name)}
    vectorizer = DictVectorizer().fit([dict.fromkeys(kept, 1)])
    queries = DictVectorizer().fit([{query_feature(rank): 1 for rank in range(4)}])
    words, split, columns = vectorizer.transform(passages), len(kept), {}
    for topic in TOPICS.values():
        grades = np.array(
            [company.grades[topic.id].get(passage["id"], 0) for company in read_whole for passage in _passages(company)]
        )
        if grades.any():
            matrix = hstack([words, queries.transform(_query_features(read_whole, topic))]).tocsr()
            model = LogisticRegression(C=INVERSE_PENALTY, max_iter=2000).fit(matrix, grades > 0, 1 + 2 * grades)
            columns[topic.id] = [*model.coef_[0][:split], *(QUERY_VALUE * model.coef_[0][split:]), *model.intercept_]
    for column, penalty in SENTENCE_PENALTIES.items():
        # A sentence is one example for each step of the scale, so a middle grade counts half for and half against.
        steps = range(max(grade for _, grade in sentences[column]))
        examples = [(features, grade > step) for step in steps for features, grade in sentences[column]]
        features, are_good = zip(*examples, strict=True)
        model = LogisticRegression(C=penalty, max_iter=2000).fit(vectorizer.transform(features), are_good)
        columns[column] = [*model.coef_[0], *[0] * len(queries.feature_names_), *model.intercept_]
    names = [*vectorizer.feature_names_, *queries.feature_names_, BIAS]
    uses, total = sum(counts, Counter()), sum(len(_passages(company)) for company in companies)
    columns[USUAL] = [math.log(uses[name] / total) if name in vocabulary else 0 for name in names]
    weights = np.rint(np.array(list(columns.values())).T * SCALE).astype(int).tolist()
    by_name = dict(zip(names, weights, strict=True))
    return {"columns": list(columns), "weights": by_name, "names": proper_names(vocabulary, companies)}


def proper_names(vocabulary: set[str], companies: list[Company]) -> list[str]:
    texts = (passage["text"] for company in companies for passage in _passages(company))
    return sorted(vocabulary - {word.strip(".,;:()") for text in texts for word in text.replace("-", " ").split()})


def _fewest(feature: str) -> float:
    """Few companies have a proxy statement among the labelled documents, and that trait must still count."""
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
    of_sentences = ranker.scores(list(sentences.values())) if sentences else {}
    for column in SENTENCE_PENALTIES:
        score = dict(zip(sentences, of_sentences.get(column, ()), strict=True))
        graded = _sentence_grades(company, column, sentences)
        for good, bad in product(graded, graded):
            if graded[good] > graded[bad] and (column == QUOTATION or good[0] == bad[0]):
                counts.update({(column, "pairs"): 1, (column, "in order"): int(score[good] > score[bad])})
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
    print(f"{len(companies)} companies\n{'':<16}{'first is labelled':>20}{'best ones kept':>20}")
    for name in TOPICS:
        first, kept = (
            f"{counts[name, count]} of {counts[name, total]}"
            for count, total in (("first", "companies"), ("kept", "best"))
        )
        print(f"{name:<16}{first:>20}{kept:>20}")
    for name in SENTENCE_PENALTIES:
        print(f"{name:<16}the better of two comes first in {counts[name, 'in order']} of {counts[name, 'pairs']} pairs")
    WEIGHTS_FILE.write_text(json.dumps(fit(companies), separators=(",", ":"), ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
