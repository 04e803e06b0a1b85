"""Builders for the blocks of a memo. An empty block or section is left out."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from research_agent.domain.document import Origin
from research_agent.domain.fact import Fact, Source, shown
from research_agent.domain.memo import Block, Cell, Prose, Section, Sentence, Table
from research_agent.domain.records import Finding
from research_agent.domain.text import capitalised, figure, long_date

SOURCE_NAMES = {"yahoo": "Yahoo", "sec": "SEC filing", "search": "Web search", "derived": "Computed", "user": "User"}


def source_text(source: Source) -> str:
    detail = f"“{source['quote']}”" if "quote" in source else source.get("detail", "")
    return source.get("publisher", SOURCE_NAMES[source["name"]]) + (f": {detail}" if detail else "")


def plain(text: str, *cites: str) -> Sentence:
    return Sentence(text=text, cites=list(cites))


def stated(finding: Finding) -> Sentence:
    sentence = Sentence(text=finding["text"], cites=finding["cites"])
    if "source" in finding:
        sentence["after"] = source_text(finding["source"])
    return sentence


def led(finding: Finding) -> Sentence:
    sentence = stated(finding)
    if "point" in finding:
        sentence["lead"] = capitalised(finding["point"]) + "."
    if "url" in finding:
        sentence["url"] = finding["url"]
    return sentence


def filed_in(origin: Origin, lead: str = "Source") -> list[Block]:
    """The source of the table above."""
    return _prose(
        "note", [Sentence(text=f"{lead}: {origin['form']}, {long_date(origin['filed'])}.", cites=[], url=origin["url"])]
    )


def _prose(kind: Literal["paragraph", "bullets", "note"], sentences: Iterable[Sentence]) -> list[Block]:
    kept = [sentence for sentence in sentences if sentence["text"] or sentence.get("lead")]
    return [Prose(kind=kind, passages=kept)] if kept else []


def paragraph(sentences: Iterable[Sentence]) -> list[Block]:
    return _prose("paragraph", sentences)


def bullets(sentences: Iterable[Sentence]) -> list[Block]:
    return _prose("bullets", sentences)


def note(*sentences: str) -> list[Block]:
    return _prose("note", map(plain, sentences))


def table(header: Sequence[str], rows: list[list[Cell]], *, numeric: bool = True) -> list[Block]:
    return [Table(kind="table", header=list(header), rows=rows, numeric=numeric)] if rows else []


def fact_cell(facts: Mapping[str, Fact], fact_id: str) -> Cell:
    return Cell(text=shown(facts[fact_id]), fact=fact_id) if fact_id in facts else Cell(text="–")


def against(fact: Fact, base: Fact) -> Cell:
    return change_cell(fact["value"], base["value"])


def change_cell(value: float, base: float) -> Cell:
    change = value / base - 1
    return Cell(text=("+" if change > 0 else "") + figure(change, "fraction"))


def section(section_id: str, title: str, *parts: list[Block]) -> list[Section]:
    blocks = [block for part in parts for block in part]
    return [Section(id=section_id, title=title, blocks=blocks)] if blocks else []


def source_row(fact_id: str, fact: Fact) -> list[Cell]:
    where = Cell(text=source_text(fact["source"]), url=fact["source"].get("url", ""))
    return [Cell(text=fact["label"], anchor=fact_id), Cell(text=shown(fact)), Cell(text=fact["period"]), where]


def cited_facts(sections: Iterable[Section], facts: Mapping[str, Fact]) -> list[str]:
    return [name for name in cited_ids(sections) if name in facts]


def cited_ids(sections: Iterable[Section]) -> list[str]:
    """In the order in which the memo uses them."""
    cited: list[str] = []
    for block in (block for section in sections for block in section["blocks"]):
        if block["kind"] == "table":
            cells = (cell for row in block["rows"] for cell in row)
            cited += [name for cell in cells for name in ([cell["fact"]] if "fact" in cell else cell.get("cites", []))]
        else:
            cited += [name for sentence in block["passages"] for name in sentence["cites"]]
    return list(dict.fromkeys(cited))


def text_in(sections: Iterable[Section]) -> str:
    texts = []
    for section in sections:
        texts.append(section["title"])
        for block in section["blocks"]:
            if block["kind"] == "table":
                texts += [*block["header"], *(cell["text"] for row in block["rows"] for cell in row)]
            else:
                texts += [
                    f"{sentence.get('lead', '')} {sentence['text']} {sentence.get('after', '')}"
                    for sentence in block["passages"]
                ]
    return " ".join(texts)
