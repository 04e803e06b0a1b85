"""The memo as Markdown."""

import re
from functools import lru_cache

from research_agent.domain.memo import MODELS_VIEW, Block, Cell, Memo, Section, Sentence, Table
from research_agent.domain.text import clean, web_url
from research_agent.render.heading import footer, sections_of, subtitle, title

# Markup, entities, and the bare addresses that renderers turn into links. An underscore inside a word is inert.
_ACTIVE = re.compile(r"[\\`*\[\]|~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|:(?=//)|(?<=www)\.|(?<=\w)@", re.IGNORECASE)
_OPENS_A_BLOCK = re.compile(r"^(?:[#=]|[-+](?!\d|[$£€¥]))|^\d+(?=[.)](?: |$))")


@lru_cache(maxsize=4096)  # most labels repeat, within a memo and across a batch
def escape(text: str) -> str:
    inline = _ACTIVE.sub(r"\\\g<0>", clean(text)).replace("<", "&lt;").replace(">", "&gt;")
    return _OPENS_A_BLOCK.sub(lambda start: start[0] + "\\" if start[0].isdigit() else "\\" + start[0], inline)


def to_markdown(memo: Memo) -> str:
    return document(title(memo), subtitle(memo), sections_of(memo), footer(memo))


def document(heading: str, subheading: str, sections: list[Section], closing: str) -> str:
    return "\n\n".join([f"# {escape(heading)}", escape(subheading), *sections_text(sections), f"*{escape(closing)}*\n"])


def sections_text(sections: list[Section]) -> list[str]:
    return [part for one in sections for part in (f"## {escape(one['title'])}", *map(block_text, one["blocks"]))]


def block_text(block: Block) -> str:
    if block["kind"] == "table":
        return _footnotes(block) if "defines" in block["rows"][0][0] else _table(block)
    passages = [_passage(passage) for passage in block["passages"]]
    if block["kind"] == "bullets":
        return "\n".join(f"- {passage}" for passage in passages)
    return f"*{' '.join(passages)}*" if block["kind"] == "note" else " ".join(passages)


def _linked(item: Sentence | Cell) -> str:
    url, mark = web_url(item.get("url")), f"[^{item['note']:d}]" if "note" in item else ""
    return (f"[{escape(item['text'])}]({url})" if url else escape(item["text"])) + mark


def _passage(passage: Sentence) -> str:
    if "evidence" in passage:
        return " ".join([*map(_passage, passage["evidence"]), f"*{escape(MODELS_VIEW + ' ' + passage['text'])}*"])
    lead = f"**{escape(passage['lead'])}** " if passage.get("lead") else ""
    source = _linked(Cell(text=passage.get("after", ""), url=passage.get("after_url", "")))
    after = f" ({source})" if passage.get("after") else ""
    return (lead + _linked(passage) + after).rstrip()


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
