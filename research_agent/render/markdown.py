"""The memo as Markdown."""

import re
from collections import Counter
from functools import lru_cache

from research_agent.domain.memo import MODELS_VIEW, Block, Cell, Memo, Section, Sentence, Table
from research_agent.domain.text import clean, web_url
from research_agent.render.figure_sources import figure_sources
from research_agent.render.heading import footer, sections_of, subtitle, title
from research_agent.render.shared_notes import shared_notes

# Markup, entities, and the bare addresses that renderers turn into links. An underscore inside a word is inert.
_ACTIVE = re.compile(r"[\\`*\[\]|~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|:(?=//)|(?<=www)\.|(?<=\w)@", re.IGNORECASE)
_OPENS_A_BLOCK = re.compile(r"^(?:[#=]|[-+](?!\d|[$£€¥]))|^\d+(?=[.)](?: |$))")
# Only our own links and marks match these, since text has its brackets escaped.
_ADDRESS, _MARK = re.compile(r"\]\((https?://[^\s()]+)\)", re.IGNORECASE), re.compile(r"\[\^(\d+)\]")
_SHARE_OF_SOURCES = 0.2  # of the file's bytes


@lru_cache(maxsize=4096)  # most labels repeat, within a memo and across a batch
def escape(text: str) -> str:
    inline = _ACTIVE.sub(r"\\\g<0>", clean(text)).replace("<", "&lt;").replace(">", "&gt;")
    return _OPENS_A_BLOCK.sub(lambda start: start[0] + "\\" if start[0].isdigit() else "\\" + start[0], inline)


def to_markdown(memo: Memo) -> str:
    """With as much detail on its sources as fits in their share."""
    sections = sections_of(memo)
    body = "\n\n".join(sections_text([section for section in sections if section["id"] not in ("notes", "sources")]))
    room = len(_ADDRESS.sub("]", _MARK.sub("", body)).encode()) / (1 - _SHARE_OF_SOURCES)
    for with_formulas, with_headings in ((True, True), (False, True), (False, False)):
        parts = _with_sources(memo, body, with_formulas=with_formulas, with_headings=with_headings)
        text = _framed(title(memo), subtitle(memo), _addresses_once(parts), footer(memo))
        if len(text.encode()) <= room:
            break
    return text


def _with_sources(memo: Memo, body: str, *, with_formulas: bool, with_headings: bool) -> list[str]:
    parts = []
    for section in (section for section in memo["sections"] if section["id"] in ("notes", "sources")):
        parts.append(_title(section))
        for block in section["blocks"]:
            if block["kind"] != "table":
                parts.append(block_text(block))
            elif section["id"] == "sources":
                parts += map(block_text, figure_sources(memo, block, in_detail=with_formulas))
            else:
                notes, of_claim = shared_notes(memo, block, with_headings=with_headings)
                body = _renumbered(body, of_claim)
                lines = (f"[^{number}]: {', '.join(map(_linked, note))}" for number, note in enumerate(notes, 1))
                parts.append("\n".join(lines))
    return [body, *parts]


def _renumbered(text: str, notes: dict[int, list[int]]) -> str:
    return _MARK.sub(lambda mark: "".join(f"[^{number}]" for number in notes.get(int(mark[1]), [])), text)


def _addresses_once(parts: list[str]) -> list[str]:
    """Links that share an address become references to it."""
    text = "\n\n".join(parts)
    shared = [address for address, count in Counter(_ADDRESS.findall(text)).items() if count > 1]
    text = _ADDRESS.sub(lambda link: f"][{shared.index(link[1]) + 1}]" if link[1] in shared else link[0], text)
    definitions = [f"[{number}]: {address}" for number, address in enumerate(shared, 1)]
    return [text, "\n".join(definitions)] if shared else [text]


def document(heading: str, subheading: str, sections: list[Section], closing: str) -> str:
    return _framed(heading, subheading, sections_text(sections), closing)


def _framed(heading: str, subheading: str, parts: list[str], closing: str) -> str:
    return "\n\n".join([f"# {escape(heading)}", escape(subheading), *parts, f"*{escape(closing)}*\n"])


def sections_text(sections: list[Section]) -> list[str]:
    """With every source and note in full, for a reader that takes a section at a time."""
    return [part for section in sections for part in (_title(section), *map(block_text, section["blocks"]))]


def _title(section: Section) -> str:
    return f"## {escape(section['title'])}"


def block_text(block: Block) -> str:
    if block["kind"] == "table":
        return _footnotes(block) if "defines" in block["rows"][0][0] else _table(block)
    sentences = [_sentence(sentence) for sentence in block["passages"]]
    if block["kind"] == "bullets":
        return "\n".join(f"- {sentence}" for sentence in sentences)
    return f"*{' '.join(sentences)}*" if block["kind"] == "note" else " ".join(sentences)


def _linked(item: Sentence | Cell) -> str:
    url, mark = web_url(item.get("url")), f"[^{item['note']:d}]" if "note" in item else ""
    return (f"[{escape(item['text'])}]({url})" if url else escape(item["text"])) + mark


def _sentence(sentence: Sentence) -> str:
    if "evidence" in sentence:
        return " ".join([*map(_sentence, sentence["evidence"]), f"*{escape(MODELS_VIEW + ' ' + sentence['text'])}*"])
    lead = f"**{escape(sentence['lead'])}** " if sentence.get("lead") else ""
    source = _linked(Cell(text=sentence.get("after", ""), url=sentence.get("after_url", "")))
    after = f" ({source})" if sentence.get("after") else ""
    return (lead + _linked(sentence) + after).rstrip()


def _footnotes(table: Table) -> str:
    notes: dict[int, list[str]] = {}
    for number, said, source in table["rows"]:
        notes.setdefault(number["defines"], []).append(
            f"{_linked(said)} ({_linked(source)})" if source["text"] else _linked(said)
        )
    return "\n".join(f"[^{number:d}]: {' · '.join(items)}" for number, items in notes.items())


def _table(table: Table) -> str:
    rule = ["---", *["---:" if table["numeric"] else "---"] * (len(table["header"]) - 1)]
    rows = [list(map(escape, table["header"])), rule, *(list(map(_linked, row)) for row in table["rows"])]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
