"""Fits the ranker of passages to model-labelled ones, and prints its figures on companies left out of each fit.

Usage: python -m scripts.fit_ranker DATA   (needs scikit-learn)

DATA is the folder that the paths in passage_labels.csv start from. A label names its passage by the digest of its most
quotable sentence, so labels hold no text, and outlast a change in where passages are cut.
"""

import argparse
import csv
import gzip
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from research_agent.documents.features import Corpus, Features, passage_features, sentence_features, words_of
from research_agent.documents.library import Library
from research_agent.documents.ranker import BIAS, QUOTATION, SCALE, WEIGHTS_FILE, Ranker, query_feature, query_ranks
from research_agent.documents.sentences import sentence_spans
from research_agent.domain.document import Document, document_id
from research_agent.domain.passage import Passage
from research_agent.domain.topic import TOPICS
from research_agent.sources.users_files import read_file

LABELS = Path(__file__).with_name("passage_labels.csv")
FOLDS = 5
COMMON = 0.15  # of the companies: a word that fewer use is a company's own, and gets no weight
FEWEST_COMPANIES = 4  # for any other feature
INVERSE_PENALTY, SENTENCE_PENALTY = 3.0, 0.7
QUERY_VALUE = 0.25


@dataclass
class Company:
    name: str
    documents: list[Document]
    earlier: list[Passage]
    library: Library
    grades: dict[str, dict[str, int]]  # by topic, then by passage
    quotable: dict[str, set[int]]  # by passage: where its labelled sentences start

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
        name, [], [], Library(lambda document: contents[document["id"]]), defaultdict(dict), defaultdict(set)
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
        places = defaultdict(list)
        for passage in passages:
            for start, end in [(0, len(passage["text"])), *sentence_spans(passage["text"])]:
                places[digest(passage["text"][start:end])].append((passage["id"], start))
        for topic, grade, sentence in (label.split(":") for label in row["labels"].split()):
            for passage_id, start in places[sentence]:
                company.grades[topic][passage_id] = int(grade)
                company.quotable[passage_id].add(start)
    return company


def _passages(company: Company) -> list[Passage]:
    return list(company.library.index(company.documents).passages)


def _flat(features: Features) -> dict[str, float]:
    return {name: value for names, value in features for name in names}


def _examples(company: Company, vocabulary) -> tuple[list[Features], list[dict[tuple[int, int], Features]], list[str]]:
    """The features of each passage, and those of the sentences of each labelled one, with its id."""
    corpus = Corpus.of(_passages(company), company.earlier, vocabulary)
    passages, sentences, ids = [], [], []
    for document in company.documents:
        own = company.library.passages(document)
        passages += passage_features(own, document, corpus)
        for passage in own:
            if passage["id"] in company.quotable and not passage.get("is_table"):
                sentences.append(sentence_features(passage, document, corpus))
                ids.append(passage["id"])
    return passages, sentences, ids


def fit(companies: list[Company]) -> dict:
    users = Counter(
        word for company in companies for word in {w for p in _passages(company) for w in words_of(p["text"])}
    )
    vocabulary = {word for word, count in users.items() if count >= COMMON * len(companies)}
    passages, sentences, is_quotable, seen = [], [], [], Counter()
    for company in companies:
        of_passages, of_sentences, ids = _examples(company, vocabulary)
        own = [_flat(item) for found in of_sentences for item in found.values()]
        is_quotable += [
            start in company.quotable[name] for name, found in zip(ids, of_sentences, strict=True) for start, _ in found
        ]
        passages += map(_flat, of_passages)
        sentences += own
        seen.update({name for item in (*passages[-len(of_passages) :], *own) for name in item})
    kept = vocabulary | {name for name, count in seen.items() if name[0] in "=#" and count >= _fewest(name, companies)}
    vectorizer = DictVectorizer().fit([dict.fromkeys(kept, 1)])
    queries = DictVectorizer().fit([{query_feature(rank): 1 for rank in range(4)}])
    words, columns = vectorizer.transform(passages), {}
    for topic in TOPICS.values():
        grades = np.array([c.grades[topic.id].get(p["id"], 0) for c in companies for p in _passages(c)])
        if grades.any():
            matrix = hstack([words, queries.transform(_query_features(companies, topic))]).tocsr()
            model = LogisticRegression(C=INVERSE_PENALTY, max_iter=2000).fit(matrix, grades > 0, 1 + 2 * grades)
            coefficients, bias = model.coef_[0], model.intercept_[0]
            split = len(vectorizer.feature_names_)
            columns[topic.id] = [
                *coefficients[:split],
                *(QUERY_VALUE * weight for weight in coefficients[split:]),
                bias,
            ]
    model = LogisticRegression(C=SENTENCE_PENALTY, max_iter=2000).fit(vectorizer.transform(sentences), is_quotable)
    columns[QUOTATION] = [*model.coef_[0], *[0] * len(queries.feature_names_), *model.intercept_]
    names = [*vectorizer.feature_names_, *queries.feature_names_, BIAS]
    weights = np.rint(np.array(list(columns.values())).T * SCALE).astype(int).tolist()
    return {"columns": list(columns), "weights": dict(zip(names, weights, strict=True))}


def _fewest(feature: str, companies: list[Company]) -> float:
    """Few companies have a proxy statement among the labelled documents, and that trait must still count."""
    return 1 if feature.startswith(("=in ", "=place ")) else FEWEST_COMPANIES


def _query_features(companies: list[Company], topic) -> Iterator[dict[str, float]]:
    for company in companies:
        ranks = query_ranks(topic, company.library.index(company.documents))
        for passage in _passages(company):
            yield {query_feature(ranks[passage["id"]]): QUERY_VALUE} if passage["id"] in ranks else {}


def tally(company: Company, ranker: Ranker) -> Counter:
    counts, index = Counter(), company.library.index(company.documents)
    features, sentences, ids = _examples(company, ranker.rows)
    scores = ranker.scores(features)
    for topic in TOPICS.values():
        if grades := company.grades[topic.id]:
            order = np.argsort(ranker.for_topic(topic, scores, index))[::-1][: topic.passages]
            ranked = [index.passages[place]["id"] for place in order]
            best = {name for name, grade in grades.items() if grade == 2}
            counts.update({(topic.id, "companies"): 1, (topic.id, "first"): int(ranked[0] in grades)})
            counts.update({(topic.id, "best"): len(best), (topic.id, "kept"): len(best & set(ranked))})
    for name, found in zip(ids, sentences, strict=True):
        if len(found) > 1:
            start, _ = list(found)[int(np.argmax(ranker.scores(list(found.values()))[QUOTATION]))]
            counts.update({(QUOTATION, "companies"): 1, (QUOTATION, "first"): int(start in company.quotable[name])})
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
    for name in (*TOPICS, QUOTATION):
        first, kept = (f"{counts[name, a]} of {counts[name, b]}" for a, b in (("first", "companies"), ("kept", "best")))
        print(f"{name:<16}{first:>20}{kept:>20}")
    WEIGHTS_FILE.write_text(json.dumps(fit(companies), separators=(",", ":"), ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
