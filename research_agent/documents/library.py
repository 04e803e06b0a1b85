"""A run's documents as passages. It only saves work: all that it holds can be made again from the store."""

import threading
from collections.abc import Callable, Sequence

from research_agent.documents.blocks import ParsedDocument
from research_agent.documents.formats import parse_document
from research_agent.documents.index import Index
from research_agent.documents.passages import passages_of
from research_agent.domain.document import Document, Origin
from research_agent.domain.passage import Passage
from research_agent.domain.text import days_between

_YEARLY_DISCOUNT = 0.8  # last year's report says much the same as this year's, and should come after it


class Library:
    def __init__(self, load: Callable[[Document], bytes]) -> None:
        self._load = load
        self._passages: dict[str, list[Passage]] = {}
        self._indexes: dict[tuple[str, ...], Index] = {}
        self._lock = threading.RLock()

    def parse(self, document: Document) -> ParsedDocument:
        """Its passages are kept. The tree is not, since it takes a hundred times their memory."""
        parsed = self.parse_only(document)
        self._passages[document["id"]] = passages_of(parsed, document["id"])
        return parsed

    def parse_only(self, document: Document) -> ParsedDocument:
        """For one that is never quoted or searched."""
        origin = Origin(url=document["url"], form=document["form"], filed=document["filed"])
        return parse_document(self._load(document), origin, document["format"])

    def passages(self, document: Document) -> list[Passage]:
        with self._lock:
            if document["id"] not in self._passages:
                self.parse(document)
            return self._passages[document["id"]]

    def index(self, documents: Sequence[Document]) -> Index:
        key = tuple(document["id"] for document in documents)
        with self._lock:
            if key not in self._indexes:
                self._indexes[key] = Index([passage for document in documents for passage in self.passages(document)])
            return self._indexes[key]

    def search(self, documents: Sequence[Document], query: str) -> list[Passage]:
        """Best first. Text that a later document repeats is given once, from that."""
        days = {document["id"]: document["filed"] or document["period"] for document in documents}
        newest = max(days.values(), default="")
        years = {name: days_between(day, newest) / 365 if day else 0 for name, day in days.items()}
        by_text: dict[str, tuple[Passage, float]] = {}
        for passage, score in sorted(self.index(documents).search(query), key=lambda hit: years[hit[0]["document"]]):
            by_text.setdefault(passage["text"], (passage, score * _YEARLY_DISCOUNT ** years[passage["document"]]))
        return [passage for passage, _ in sorted(by_text.values(), key=lambda hit: -round(hit[1], 6))]
