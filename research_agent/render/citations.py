"""Links from each citation on a page to the row that gives its source."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape

from research_agent.domain.document import Excerpt
from research_agent.domain.fact import Fact, shown
from research_agent.domain.memo import MODELS_VIEW, Cell, Sentence
from research_agent.domain.records import Story
from research_agent.domain.text import clean, web_url
from research_agent.render.markup import escaped, outside_link, tag
from research_agent.render.passages import CitedPassage, cited_passages
from research_agent.writing.blocks import source_text
from research_agent.writing.placeholders import find_figures

_MARKER = "†"


@lru_cache(maxsize=2048)
def anchor(fact_id: str) -> str:
    """Distinct for distinct ids, and the same in an address as in an attribute, whatever a user called a fact."""
    return "fact-" + re.sub(r"[^A-Za-z0-9_]", lambda char: f"-{ord(char[0]):x}-", fact_id)


def tooltip(fact: Fact) -> str:
    return " · ".join(filter(None, (f"{fact['label']}: {shown(fact)}", fact["period"], source_text(fact["source"]))))


def with_inputs(fact_ids: Iterable[str], facts: Mapping[str, Fact]) -> set[str]:
    found: set[str] = set()
    waiting = list(fact_ids)
    while waiting:
        if (name := waiting.pop()) in facts and name not in found:
            found.add(name)
            waiting += facts[name]["source"].get("inputs", [])
    return found


class QuotedPassage(NamedTuple):
    anchor: str
    source: Markup
    words: Markup


class Citations:
    """Of one page, which must be rendered in order: the appendix lists what the text before it has cited."""

    def __init__(self, facts: Mapping[str, Fact], stories: Iterable[Story], excerpts: Sequence[Excerpt] = ()) -> None:
        self.quoted: list[QuotedPassage] = []
        self._passages = cited_passages(excerpts)
        self._passages_of_note: dict[int, list[CitedPassage]] = {}
        self._facts = facts
        self._stories = {story["id"]: story for story in stories}
        self._anchored: set[str] = set()
        self._notes: set[int] = set()
        self._targets: dict[str, str] = {}
        self._input_links: dict[tuple[str, bool], str] = {}

    def link(self, fact_id: str, text: str, style: str = "figure") -> Markup:
        return Markup(self._link(fact_id, text, style))

    def _link(self, fact_id: str, text: str, style: str) -> str:
        """Escaped, but a plain string: a page has a thousand of these, and `Markup` is slow to make."""
        if fact_id not in self._targets:
            title = escape(clean(tooltip(self._facts[fact_id])))
            self._targets[fact_id] = f'href="#{anchor(fact_id)}" title="{title}"'
        return f'<a class="{style}" {self._targets[fact_id]}>{escaped(text)}</a>'

    def cell(self, cell: Cell) -> Markup:
        return Markup(self._cell(cell))

    def _cell(self, cell: Cell) -> str:
        if cell.get("fact") in self._facts:
            return self._link(cell["fact"], cell["text"], "figure")
        if cell.get("cites"):
            sentence = Sentence(text=cell["text"], cites=cell["cites"])
            return self.sentence(sentence | {"note": cell["note"]} if "note" in cell else sentence)
        return outside_link(cell["text"], url) if (url := cell.get("url")) else escaped(cell["text"])

    def sentence(self, sentence: Sentence) -> Markup:
        text, url = clean(sentence["text"]), sentence.get("url")
        cited = {name: self._facts[name] for name in sentence["cites"] if name in self._facts}
        figures = [] if url else find_figures(text, cited)  # a link cannot hold another
        parts, done = [], 0
        for start, end, name in figures:
            parts += [escape(text[done:start]), self.link(name, text[start:end])]
            done = end
        parts.append(outside_link(text, url) if url else escape(text[done:]))
        if number := sentence.get("note"):  # its note lists all that it cites
            self._passages_of_note[number] = self._cited_passages(sentence)
            return Markup().join([*parts, tag("a", str(number), class_="marker noted", href=f"#note-{number:d}")])
        placed = {name for _, _, name in figures}
        parts += [self.link(name, _MARKER, "marker") for name in cited if name not in placed]
        stories = [] if url else [self._stories[name] for name in sentence["cites"] if name in self._stories]
        parts += [outside_link(_MARKER, story["url"], class_="marker", title=story["title"]) for story in stories]
        return Markup().join(parts)

    def _cited_passages(self, sentence: Sentence) -> list[CitedPassage]:
        return [self._passages[name] for name in sentence["cites"] if name in self._passages]

    def attribution(self, sentence: Sentence) -> Markup:
        """A quotation's source. With no script it leads to the document or, for a user's file, to the passage."""
        words, url = sentence["after"], sentence.get("after_url")
        source = outside_link(words, url)
        if not (passages := self._cited_passages(sentence)):
            return source
        target = f"passage-{len(self.quoted) + 1}"
        self.quoted.append(QuotedPassage(target, source, passages[0].marked(sentence["text"])))
        return outside_link(words, url, data_opens=target) if web_url(url) else tag("a", words, href=f"#{target}")

    def _passage_behind(self, note: int, evidence: Cell) -> str:
        """The whole of the passage that a row of a note quotes. Only the script shows it."""
        quotation = evidence["text"]
        holders = (passage for passage in self._passages_of_note.get(note, []) if passage.holds(quotation))
        passage = next(holders, None) if quotation.startswith("“") else None
        return str(passage.marked(quotation)) if passage else ""

    def claim(self, sentence: Sentence) -> Markup:
        """A model's own words, which hold nothing to link."""
        return tag("em", f"{MODELS_VIEW} {sentence['text']}", class_="claim")

    def rows(self, rows: list[list[Cell]]) -> Markup:
        return Markup("\n".join(map(self._row, rows)))

    def _row(self, row: list[Cell]) -> str:
        """The first row to give a fact's source is the target of its links."""
        cells = list(map(self._cell, row))
        name = next((cell["anchor"] for cell in row if "anchor" in cell), None)
        opening = "<tr>"
        if number := row[0].get("defines"):
            cells[1] = f"{cells[1]}{self._passage_behind(number, row[1])}"
        if number and number not in self._notes:
            self._notes.add(number)
            opening = f'<tr id="note-{number:d}">'
        elif name is not None and name not in self._anchored:
            self._anchored.add(name)
            opening = f'<tr id="{anchor(name)}">'
            if inputs := self._inputs(name):
                cells[-1] = f'{cells[-1]} <span class="inputs">From {"; ".join(inputs)}</span>'
        # Every part is escaped already. A template's loop would take several times as long over these cells.
        rest = f"<td>{'</td><td>'.join(cells[1:])}</td>" if cells[1:] else ""
        return f'{opening}<th scope="row">{cells[0]}</th>{rest}</tr>'

    def _inputs(self, fact_id: str) -> list[str]:
        names = self._facts[fact_id]["source"].get("inputs", []) if fact_id in self._facts else []
        labels = {name: self._facts[name]["label"] for name in names if name in self._facts}
        every = list(labels.values())
        return [self._input(name, every.count(label) > 1) for name, label in labels.items()]

    def _input(self, name: str, with_period: bool) -> str:
        if (name, with_period) not in self._input_links:
            fact = self._facts[name]
            period = f" ({fact['period']})" if with_period else ""
            self._input_links[name, with_period] = self._link(name, f"{fact['label']} {shown(fact)}{period}", "input")
        return self._input_links[name, with_period]
