"""All that a conversation can draw on, and what a search of it gives."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain

from research_agent.documents.index import best_matches
from research_agent.documents.library import Library
from research_agent.documents.query import read_query
from research_agent.documents.ranker import fitted_ranker
from research_agent.documents.scale import SCALE, usual_scale
from research_agent.documents.search import FIRST
from research_agent.domain.answer import FoundPassage, Subject
from research_agent.domain.fact import Fact, is_latest
from research_agent.domain.passage import Passage, by_page, page_of
from research_agent.domain.timeliness import Timeline
from research_agent.errors import BadInput
from research_agent.writing.answers.facts import matching_facts
from research_agent.writing.answers.long_tables import abridged
from research_agent.writing.check.names import Vocabulary
from research_agent.writing.citable import DESCRIPTION, Citable, citable_figures, citable_passage
from research_agent.writing.excerpts import source_of
from research_agent.writing.messages import estimate_tokens
from research_agent.writing.outline import Group, in_turn

_OFFERED = 40  # passages from one search; the prompt's room decides how many are shown
_OFFERED_NOTES = 8
_LONGEST_CAPTION = 200  # characters


class Shelf:
    def __init__(self, subject: Subject, library: Library) -> None:
        self.subject, self._library = subject, library
        self._documents = {document["id"]: document for document in subject["documents"]}
        self.passages = {
            passage["id"]: passage for document in subject["documents"] for passage in library.passages(document)
        }
        self._pages = by_page(self.passages.values())
        self.facts: dict[str, Fact] = subject["memo"]["facts"] if "memo" in subject else {}
        self._scales: dict[str, str] = {}
        self._timeline = Timeline.of(subject["documents"], subject["today"], "")

    def ranked(self, query: str) -> list[Passage]:
        with suppress(BadInput):  # it holds no word
            return self._library.search(self.subject["documents"], query)
        return []

    def outline(self, queries: Sequence[str], cited_before: Sequence[str]) -> list[Group]:
        """What to show a model. Each query's best pages come whole, since a table's notes stand beside it."""
        passages = in_turn(*(self._with_pages(self.ranked(query)) for query in queries))
        facts = [name for query in queries for name in matching_facts(query, self.facts)]
        latest = [name for name, fact in self.facts.items() if is_latest(name, fact)]
        return [
            Group(title="Cited earlier", weight=4, ids=list(cited_before)),
            Group(title="Facts that match", weight=12, ids=facts),
            Group(title="Passages", weight=10, ids=passages[:1]),  # before the description, which can fill a prompt
            Group(title="Passages", weight=4, ids=passages[1:]),
            Group(title="From the memo and the news", weight=2, ids=self._notes(" ".join(queries))),
            Group(title="Other facts", weight=8, ids=[DESCRIPTION, *latest]),
        ]

    def _with_pages(self, ranked: list[Passage]) -> list[str]:
        beside = [passage for best in ranked[:FIRST] for passage in self._pages[page_of(best)]]
        tables = [passage for passage in beside if passage.get("is_table")]
        ordered = chain(ranked[:FIRST], tables, ranked[FIRST : 2 * FIRST], beside, ranked[2 * FIRST : _OFFERED])
        return list(dict.fromkeys(passage["id"] for passage in ordered))

    def _notes(self, query: str) -> list[str]:
        """The findings and headlines that share most with it."""
        names = [name for name, citable in self._figures.items() if citable["kind"] != "fact"]
        places = best_matches([self._figures[name]["text"] for name in names], read_query(query).words)
        return [names[place] for place in places[:_OFFERED_NOTES]]

    def citables(self, ids: Sequence[str]) -> dict[str, Citable]:
        """Every fact, finding and headline, and the passages among these ids."""
        return self._figures | {name: self._citable(self.passages[name]) for name in ids if name in self.passages}

    def abridged_table(self, name: str, query: str, room: int) -> Citable:
        """`room` is in tokens, for its whole line of evidence."""
        table = self.passages[name]
        source = self._citable(table)["source"] + "; some rows are left out"
        rows = abridged(table, query, room - estimate_tokens(f"{name}: [{source}]"))
        return citable_passage(rows, self._documents[table["document"]], self._timeline) | {"source": source}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        texts = (passage["text"] for passage in self.passages.values())
        return Vocabulary([*texts, " ".join(fitted_ranker().ordinary_words)])

    @cached_property
    def _figures(self) -> dict[str, Citable]:
        if not (memo := self.subject.get("memo")):
            return {}
        return citable_figures(
            memo["facts"], memo["findings"], memo["news"], memo["peers"], self.subject.get("description", "")
        )

    def _citable(self, passage: Passage) -> Citable:
        citable = citable_passage(passage, self._documents[passage["document"]], self._timeline)
        if not passage.get("is_table"):
            return citable
        # A table's title and scale may stand above it on its page, as a passage or as another's heading.
        page = self._pages[page_of(passage)]
        above = [text for other in page[: page.index(passage)] for text in (*other["headings"][-1:], other["text"])]
        captions = [
            text for text in dict.fromkeys(above) if len(text) <= _LONGEST_CAPTION and text not in passage["headings"]
        ]
        source = "; ".join([citable["source"], *(" ".join(text.split()) for text in captions[-3:])])
        if not SCALE.search(source + passage["text"]) and (scale := self._usual_scale(passage["document"])):
            source += f"; it states no scale, and the document mostly gives amounts in {scale}"
        return citable | {"source": source}

    def _usual_scale(self, document_id: str) -> str:
        if document_id not in self._scales:
            self._scales[document_id] = usual_scale(self._library.passages(self._documents[document_id]))
        return self._scales[document_id]

    def found(self, passage: Passage) -> FoundPassage:
        document = self._documents[passage["document"]]
        return FoundPassage(
            id=passage["id"],
            text=passage["text"],
            document=document["name"],
            page=passage["page"],
            url=document["url"],
            source=source_of(passage, document).removesuffix(", undated"),
            heading=passage["headings"][-1] if passage["headings"] else "",
            is_table=passage.get("is_table", False),
        )
