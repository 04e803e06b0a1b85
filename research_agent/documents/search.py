"""Ranks passages for a query. `ask`, the MCP server and the memo's readers all search this way."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from research_agent.documents.index import Index
from research_agent.documents.query import Query, read_query
from research_agent.documents.statements import statements_in
from research_agent.domain.document import Document
from research_agent.domain.metric import Statement
from research_agent.domain.passage import Passage, by_page, page_of
from research_agent.domain.text import days_between

FIRST = 5  # passages that a reader looks at
_YEARLY_DISCOUNT = 0.8  # last year's report says much the same as this year's, and should come after it
_HEADING_WEIGHT = 2.0
_LIKELY = 1.25
_ASIDE_WEIGHT = 0.3  # of sentences that do not ask, such as how to round


class Search:
    def __init__(self, documents: Sequence[Document], index: Index) -> None:
        self._index = index
        pages = by_page(passage for passage in index.passages if passage["page"])
        self._pages = Index([_as_one(page) for page in pages.values()])
        days = {document["id"]: document["filed"] or document["period"] for document in documents}
        newest = max(days.values(), default="")
        self._ages = {name: days_between(day, newest) / 365 if day else 0 for name, day in days.items()}

    def ranked(self, text: str) -> list[Passage]:
        """Best first, with each page's best before any page's second. Text that a later document repeats comes once."""
        query = read_query(text)
        found = self._by_words(query)
        needed = dict.fromkeys(statement for term in query.terms for statement in term.statements)
        statements = [table for statement in needed if (table := self._statement(statement, query.years))]
        # A question with more to it than a measure is about prose. The statement then stays within sight.
        is_plain = len(query.others) < 2 or any(term.statement or term.lines[1:] for term in query.terms)
        place = 0 if is_plain and not query.asks_why else FIRST - len(statements)
        return _spread([*_spread(found)[:place], *statements, *found])

    def _by_words(self, query: Query) -> list[Passage]:
        """A passage counts with its page, since a table's heading or a paragraph's subject may stand beside it."""
        own, pages = _scores(self._index, query), _scores(self._pages, query)
        of_page = {page_of(page): pages[page["id"]] for page in self._pages.passages}
        by_text: dict[str, tuple[Passage, float]] = {}
        for passage in sorted((passage for passage in self._index.passages if passage["id"] in own), key=self._age):
            score = own[passage["id"]] + of_page.get(page_of(passage), own[passage["id"]])
            score *= _weight_of_part(passage, query) * _YEARLY_DISCOUNT ** self._age(passage)
            by_text.setdefault(passage["text"], (passage, round(score, 6)))
        return [passage for passage, _ in sorted(by_text.values(), key=lambda hit: -hit[1])]

    def _age(self, passage: Passage) -> float:
        return self._ages[passage["document"]]

    def _statement(self, statement: Statement, years: list[str]) -> Passage | None:
        """The newest that has the years asked for."""
        tables = [found[statement] for found in self._statements if statement in found]
        return min(
            tables, key=lambda table: (sum(year not in table["text"] for year in years), self._age(table)), default=None
        )

    @cached_property
    def _statements(self) -> list[dict[Statement, Passage]]:
        documents = groupby(self._index.passages, lambda passage: passage["document"])
        return [statements_in(list(passages)) for _, passages in documents]


def _scores(index: Index, query: Query) -> defaultdict[str, float]:
    """By id, as shares of the best."""
    scores: defaultdict[str, float] = defaultdict(float)
    for words, weight in ({query.whole: _ASIDE_WEIGHT} | {query.asked: 1.0}).items():
        hits = index.search(words, _HEADING_WEIGHT)
        for passage, score in hits:
            scores[passage["id"]] += weight * score / (hits[0][1] or 1)
    return scores


def _weight_of_part(passage: Passage, query: Query) -> float:
    """Causes are in the discussion and plain facts in the business. Risk factors mention everything."""
    match passage.get("part"):
        case "discussion" if query.asks_why or query.terms:
            return _LIKELY
        case "business" if not query.terms:
            return _LIKELY
        case "risk_factors":
            return _LIKELY if "risk" in query.asked else 1 / _LIKELY
    return 1.0


def _as_one(page: list[Passage]) -> Passage:
    headings = dict.fromkeys(heading for passage in page for heading in passage["headings"][-2:])
    return page[0] | {"text": "\n".join(passage["text"] for passage in page), "headings": [" ".join(headings)]}


def _spread(passages: list[Passage]) -> list[Passage]:
    pages = by_page({passage["id"]: passage for passage in passages}.values()).values()
    firsts = {page[0]["id"]: page[0] for page in pages}
    return list((firsts | {passage["id"]: passage for passage in passages}).values())
