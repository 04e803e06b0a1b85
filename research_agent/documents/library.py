"""A run's documents as passages. It only saves work: all that it holds can be made again from the store."""

import threading
from collections.abc import Callable, Mapping, Sequence

from research_agent.documents.blocks import ParsedDocument
from research_agent.documents.formats import parse_document
from research_agent.documents.index import Index
from research_agent.documents.passages import passages_of
from research_agent.documents.search import Search
from research_agent.domain.document import Document, Origin
from research_agent.domain.passage import Passage


class Library:
    def __init__(self, load: Callable[[Document], bytes], parsed: Mapping[str, list[Passage]] = {}) -> None:
        """`parsed` are passages that were kept, by their document's id."""
        self._load = load
        self._passages = dict(parsed)
        self._indexes: dict[tuple[str, ...], Index] = {}
        self._searches: dict[tuple[str, ...], Search] = {}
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

    def search(self, documents: Sequence[Document], question: str) -> list[Passage]:
        """Best first."""
        key = tuple(document["id"] for document in documents)
        with self._lock:
            if key not in self._searches:
                self._searches[key] = Search(documents, self.index(documents))
        return self._searches[key].ranked(question)
