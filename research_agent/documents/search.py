"""Ranks passages for a query. `ask`, the MCP server and the memo's readers all search this way."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, groupby, islice, pairwise

from research_agent.documents.index import Index
from research_agent.documents.issuer import issuer_name
from research_agent.documents.query import Query, read_query
from research_agent.documents.statements import count_figures, statements_in
from research_agent.domain.document import Document
from research_agent.domain.metric import Statement
from research_agent.domain.passage import Passage, by_page, page_of
from research_agent.domain.text import days_between

FIRST = 5  # passages that a reader looks at
_YEARLY_DISCOUNT = 0.8  # last year's report says much the same as this year's, and should come after it
_HEADING_WEIGHT = 2.0
_LIKELY = 1.25
_BOILERPLATE = 0.6  # of a page of a contract or a disclaimer, which mention everything
_ECHO = 0.6  # of a passage that opens as one in a later document does, its figures aside
_OPENING = 60  # letters
_LEGAL_WORD = re.compile(r"\b(?:shall|here(?:by|of|to|under|in)|forward.looking)\b", re.IGNORECASE)
_LEAST_LEGAL_WORDS = 4  # on a page
_LEAST_FIGURES = 4  # in a passage that may give an amount
_LONGEST_CAPTION = 300  # characters


class Search:
    def __init__(self, documents: Sequence[Document], index: Index) -> None:
        self._index = index
        pages = by_page(passage for passage in index.passages if passage["page"])
        self._pages = Index([_as_one(page) for page in pages.values()])
        self._boilerplate = {page_of(page) for page in self._pages.passages if _is_boilerplate(page)}
        self._issuer = issuer_name(index.passages)
        self._tables_under = {
            caption["id"]: table for caption, table in pairwise(index.passages) if _introduces(caption, table)
        }
        days = {document["id"]: document["filed"] or document["period"] for document in documents}
        newest = max(days.values(), default="")
        self._ages = {name: days_between(day, newest) / 365 if day else 0 for name, day in days.items()}

    def ranked(self, text: str) -> list[Passage]:
        """Best first, with each page's best before any page's second. Text that a later document repeats comes once."""
        query = read_query(text, self._issuer)
        found = [hit for passage in self._by_words(query) for hit in self._with_table(passage)]
        if query.asks_overview:
            return _spread([*self._overview(), *found])
        statements = [parts for name in query.statements if (parts := self._statement(name, query.years))]
        openings = [parts[0] for parts in statements]
        is_plain = len(query.others) < 2 or any(term.statement or term.lines[1:] for term in query.terms)
        if is_plain and not query.asks_why:
            return _spread([*openings, *chain.from_iterable(statements), *found])
        # A question with more to it than a measure is about prose. The statement then stays within sight.
        return _spread([*_spread(found)[: FIRST - len(openings)], *openings, *found])

    def _by_words(self, query: Query) -> list[Passage]:
        """A passage counts with its page, since a table's heading or a paragraph's subject may stand beside it."""
        own, pages = _scores(self._index, query), _scores(self._pages, query)
        of_page = {page_of(page): pages[page["id"]] for page in self._pages.passages}
        by_text: dict[str, tuple[Passage, float]] = {}
        openings: dict[str, float] = {}  # the age of the newest that has each
        for passage in sorted((passage for passage in self._index.passages if passage["id"] in own), key=self._age):
            score = own[passage["id"]] + of_page.get(page_of(passage), own[passage["id"]])
            if openings.setdefault(_opening(passage), self._age(passage)) < self._age(passage) and not query.years:
                score *= _ECHO
            by_text.setdefault(passage["text"], (passage, round(score * self._prior(passage, query), 6)))
        return [passage for passage, _ in sorted(by_text.values(), key=lambda hit: -hit[1])]

    def _prior(self, passage: Passage, query: Query) -> float:
        """How likely such a passage is to answer such a question, whatever its words."""
        prior: float = _weight_of_part(passage, query) * _YEARLY_DISCOUNT ** self._age(passage)
        if page_of(passage) in self._boilerplate:
            prior *= _BOILERPLATE
        if query.asks_amount and count_figures(passage["text"]) >= _LEAST_FIGURES:
            prior *= _LIKELY
        return prior

    def _with_table(self, passage: Passage) -> list[Passage]:
        """A caption has the words, and its table has the answer."""
        table = self._tables_under.get(passage["id"])
        return [table, passage] if table else [passage]

    def _overview(self) -> list[Passage]:
        """A report's business part opens with what the company does, in words that no question can guess."""
        business = [passage for passage in self._index.passages if passage.get("part") == "business"]
        prose = [passage for passage in business if len(passage["text"]) > _LONGEST_CAPTION]
        return sorted((passage for passage in prose if not _LEGAL_WORD.search(passage["text"])), key=self._age)[:2]

    def _age(self, passage: Passage) -> float:
        return self._ages[passage["document"]]

    def _statement(self, statement: Statement, years: list[str]) -> list[Passage]:
        """The newest that has the years asked for, with a table for each of its pages."""
        return min(
            (found[statement] for found in self._statements if statement in found),
            key=lambda parts: (sum(year not in parts[0]["text"] for year in years), self._age(parts[0])),
            default=[],
        )

    @cached_property
    def _statements(self) -> list[dict[Statement, list[Passage]]]:
        documents = groupby(self._index.passages, lambda passage: passage["document"])
        return [statements_in(list(passages)) for _, passages in documents]


def _scores(index: Index, query: Query) -> defaultdict[str, float]:
    """By id, as shares of the best."""
    scores: defaultdict[str, float] = defaultdict(float)
    for synonyms, weight in query.sought.items():
        for place, score in index.scores(synonyms, _HEADING_WEIGHT).items():
            scores[index.passages[place]["id"]] += weight * score
    best = max(scores.values(), default=1)
    return defaultdict(float, {name: score / best for name, score in scores.items()})


def _weight_of_part(passage: Passage, query: Query) -> float:
    """Causes are in the discussion and plain facts in the business. Risk factors mention everything."""
    match passage.get("part"):
        case "discussion" if query.asks_why or query.terms:
            return _LIKELY
        case "business" if not query.terms:
            return _LIKELY
        case "risk_factors":
            return _LIKELY if "risk" in query.words else 1 / _LIKELY
    return 1.0


def _opening(passage: Passage) -> str:
    letters = "".join(islice(filter(str.isalpha, passage["text"]), _OPENING))
    return " ".join([*passage["headings"][-1:], letters])


def _is_boilerplate(page: Passage) -> bool:
    return len(_LEGAL_WORD.findall(page["text"])) >= _LEAST_LEGAL_WORDS


def _introduces(caption: Passage, table: Passage) -> bool:
    is_beside = all(caption[key] == table[key] for key in ("document", "page"))
    is_caption = len(caption["text"]) <= _LONGEST_CAPTION and not count_figures(caption["text"])
    is_pointing = caption["text"].endswith(":") or "table" in caption["text"].split()
    return is_beside and is_caption and is_pointing and table.get("is_table", False)


def _as_one(page: list[Passage]) -> Passage:
    headings = dict.fromkeys(heading for passage in page for heading in passage["headings"][-2:])
    return page[0] | {"text": "\n".join(passage["text"] for passage in page), "headings": [" ".join(headings)]}


def _spread(passages: list[Passage]) -> list[Passage]:
    pages = by_page({passage["id"]: passage for passage in passages}.values()).values()
    firsts = {page[0]["id"]: page[0] for page in pages}
    return list((firsts | {passage["id"]: passage for passage in passages}).values())
