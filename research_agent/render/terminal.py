"""The memo styled for a terminal. Text is added as `Text`, so none of it is read as markup."""

from collections.abc import Callable
from functools import partial

from rich import box
from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.style import Style
from rich.table import Table as RichTable
from rich.text import Text

from research_agent.domain.memo import MODELS_VIEW, Block, Cell, Memo, Section, Sentence, Table
from research_agent.domain.text import clean, web_url
from research_agent.render.heading import footer, sections_of, subtitle, title, tone_of

_COLOURS = {"for": "green", "against": "red", "risks": "yellow", "incomplete": "red"}
_LEAD_COLOURS = {"positive": "green", "negative": "red", "undervalued": "green", "overvalued": "red"}


def to_terminal(memo: Memo) -> RenderableType:
    return styled(title(memo), subtitle(memo), styled_sections(sections_of(memo), partial(tone_of, memo)), footer(memo))


def styled(heading: str, subheading: str, body: list[RenderableType], closing: str) -> RenderableType:
    opening = Text(clean(heading), "bold"), Text(clean(subheading), "dim")
    return Group(*opening, *body, Text(clean(closing), "dim italic"))


def styled_sections(
    sections: list[Section], tone: Callable[[Section, Sentence], str] = lambda *_: ""
) -> list[RenderableType]:
    parts: list[RenderableType] = []
    for section in sections:
        colour = _COLOURS.get(section["id"], "cyan")
        parts += ["", Rule(Text(clean(section["title"]), f"bold {colour}"), style="dim", align="left")]
        for index, block in enumerate(section["blocks"]):
            parts += [*([""] if index else []), _block(block, partial(tone, section))]
    return parts


def _block(block: Block, tone: Callable[[Sentence], str]) -> RenderableType:
    if block["kind"] == "table":
        return _table(block)
    sentences = [_sentence(sentence, tone(sentence)) for sentence in block["passages"]]
    if block["kind"] != "bullets":
        return Text(" ", "dim italic" if block["kind"] == "note" else "").join(sentences)
    grid = RichTable.grid(padding=(0, 1))
    for sentence in sentences:
        grid.add_row("•", sentence)
    return grid


def _linked(item: Sentence | Cell) -> Text:
    text = Text(clean(item["text"]), Style(link=web_url(item.get("url")) or None))
    return text.append(f"[{item['note']}]", "dim") if "note" in item else text


def _sentence(sentence: Sentence, tone: str) -> Text:
    if "evidence" in sentence:
        claim = Text(f"{MODELS_VIEW} {clean(sentence['text'])}", "italic")
        return Text(" ").join([*(_sentence(item, "") for item in sentence["evidence"]), claim])
    text = Text()
    if lead := clean(sentence.get("lead")):
        text.append(lead + " ", f"bold {_LEAD_COLOURS.get(tone, '')}")
    text.append(_linked(sentence))
    if after := clean(sentence.get("after")):
        text.append(f" ({after})", Style(dim=True, link=web_url(sentence.get("after_url")) or None))
    return text


def _table(table: Table) -> RenderableType:
    drawn = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, border_style="dim")
    for index, name in enumerate(table["header"]):
        drawn.add_column(Text(clean(name)), justify="right" if table["numeric"] and index else "left", overflow="fold")
    for row in table["rows"]:
        drawn.add_row(*map(_linked, row))
    return drawn
