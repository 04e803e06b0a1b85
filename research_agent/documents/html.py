"""Reads HTML into paragraphs and tables."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from lxml import etree

from research_agent.documents.blocks import Block, Paragraph, ParsedDocument, Table, text_of
from research_agent.documents.sentences import without_bullet
from research_agent.domain.document import Origin

_HEADING_SIZES = {"h1": 24, "h2": 18, "h3": 14, "h4": 12, "h5": 10, "h6": 8}  # points, as browsers set them
_HEADINGS = frozenset(_HEADING_SIZES)
_BLOCKS = _HEADINGS | {"p", "div", "li", "ul", "ol", "dt", "dd", "hr", "pre", "center", "blockquote"}
_BLOCKS |= {"table", "tr", "td", "th"}
_HIDDEN = frozenset({"head", "title", "script", "style", "ix:header", "nav", "noscript", "template"})
_BOLD_TAGS = _HEADINGS | {"b", "strong"}
_BOLD = re.compile(r"font(?:-weight)?:(?:italic)?(?:bold|[6-9]00)")
_ITALIC_TAGS = frozenset({"i", "em", "u"})
_ITALIC = re.compile(r"font(?:-style)?:italic|text-decoration:underline")
_PLAIN = re.compile(r"font-weight:(?:normal|400)")
_SIZE = re.compile(r"font(?:-size)?:[a-z]{0,20}(\d{1,3}(?:\.\d{1,9})?)p[tx]")
_PAGE_BREAK = re.compile(r"break-(before|after):(?:always|page)")
_BULLETS = frozenset("•●◦▪■·–—-o§\uf0a7\uf0b7")
_ZERO_WIDTH = "\u200b\ufeff "
_DIV = re.compile(rb"<(/?)div\b", re.I)
_TYPEFACE_TAG = re.compile(rb"</?(?:font|span)\b[^<>]*>", re.I)
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
# Each level of tables copies what it holds, so deeper ones are read as plain paragraphs.
_DEEPEST_TABLE = 4


def parse_html(text: str, origin: Origin) -> ParsedDocument:
    """A damaged document gives what can be read of it."""
    root = _tree(text.encode(errors="replace"))
    reader = _Reader()
    reader.read(root)
    return ParsedDocument(origin, reader.blocks, reader.page_breaks, root=root)


def visible_text(text: str) -> str:
    """Roughly, and several times quicker than `parse_html`."""
    root = _tree(text.encode(errors="replace"))
    etree.strip_elements(root, *_HIDDEN, with_tail=False)
    return " ".join(etree.tostring(root, method="text", encoding=str).split())


def _tree(content: bytes) -> etree._Element:
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True)
    root = etree.fromstring(content, parser)
    if any(error.level == etree.ErrorLevels.FATAL for error in parser.error_log):
        # The parser stops at a depth of 2,048, which tags that are never closed soon reach. A `p` closes itself.
        root = etree.fromstring(_DIV.sub(rb"<\1p", _TYPEFACE_TAG.sub(b"", content)), parser)
    return etree.Element("html") if root is None else root


class _Style(NamedTuple):
    is_bold: bool
    is_italic: bool  # or underlined
    size: float
    is_preformatted: bool
    is_hidden: bool
    page_break: str  # "before", "after" or ""


_NO_STYLE = _Style(False, False, 0, False, False, "")


def _read_style(tag: str, style: str, outer: _Style) -> _Style:
    style = "".join(style.lower().split())
    size, page_break = _SIZE.search(style), _PAGE_BREAK.search(style)
    return _Style(
        bool(_BOLD.search(style)) or ((outer.is_bold or tag in _BOLD_TAGS) and not _PLAIN.search(style)),
        bool(_ITALIC.search(style)) or ((outer.is_italic or tag in _ITALIC_TAGS) and "font-style:normal" not in style),
        float(size[1]) if size else _HEADING_SIZES.get(tag, outer.size),
        outer.is_preformatted or tag == "pre",
        tag in _HIDDEN or "display:none" in style,
        page_break[1] if page_break else "",
    )


@dataclass
class _Reader:
    blocks: list[Block] = field(default_factory=list)
    page_breaks: list[int] = field(default_factory=list)
    _runs: list[str] = field(default_factory=list)
    _lead_runs: int | None = None  # how many runs came before the first plain one
    _has_link: bool = False
    _first_style: _Style | None = None
    _after_line_break: bool = False
    _is_item: bool = False  # the next paragraph opens an item of a list
    _tables: list[tuple[int, list[list[list[Block]]]]] = field(default_factory=list)  # where each began, and its rows

    def read(self, root: etree._Element) -> None:
        around = [_NO_STYLE]  # of each open element
        styles: dict[tuple[str, str, _Style], _Style] = {}
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            tag: str = element.tag  # type: ignore[assignment]  # comments, whose tag is no string, are removed
            if self._runs and tag in _BLOCKS:
                self._end_paragraph()
            if event == "start":
                key = tag, element.get("style", ""), around[-1]
                style = styles.get(key) or styles.setdefault(key, _read_style(*key))
                around.append(style)
                if tag in ("table", "tr", "br", "a", "li"):
                    self._open(element)
                if style.page_break == "before":
                    self._end_page()
                if style.is_hidden:
                    walk.skip_subtree()
                    continue
                text = element.text
            else:
                if tag in ("td", "th", "table"):
                    self._close(tag)
                self._is_item &= tag != "li"
                if around.pop().page_break == "after":
                    self._end_page()
                text = element.tail
            if text:
                style = around[-1]
                if style.is_preformatted:
                    *whole, text = _BLANK_LINE.split(text)
                    for paragraph in whole:
                        self._add(paragraph, style)
                        self._end_paragraph()
                self._add(text, style)
        self._end_paragraph()

    def _open(self, element: etree._Element) -> None:
        tag = element.tag
        if tag == "table":
            self._tables.append((len(self.blocks), []))
        elif tag == "tr" and 0 < len(self._tables) <= _DEEPEST_TABLE:
            self._tables[-1][1].append([])
        elif tag == "a":
            self._has_link |= element.get("href", "").startswith("#")
        elif tag == "li":
            self._is_item = True
        elif tag == "br":
            if self._after_line_break:
                self._end_paragraph()
            self._runs.append(" ")
            self._after_line_break = True

    def _close(self, tag: str) -> None:
        if not self._tables:
            return
        start, rows = self._tables[-1]
        if tag == "table":
            self._tables.pop()
            self.blocks += _from_table(rows)
        elif rows and len(self.blocks) > start:
            rows[-1].append(self.blocks[start:])
            del self.blocks[start:]

    def _add(self, text: str, style: _Style) -> None:
        if text and not text.isspace():
            self._after_line_break = False
            self._first_style = self._first_style or style
            if self._lead_runs is None and not (style.is_bold or style.is_italic):
                self._lead_runs = len(self._runs)
        self._runs.append(text)

    def _end_paragraph(self) -> None:
        if text := _spaced(self._runs):
            lead = text if self._lead_runs is None else _spaced(self._runs[: self._lead_runs])
            style = self._first_style or _NO_STYLE
            if self._is_item and lead != text and without_bullet(text) == text:
                text, lead = f"• {text}", ""  # as a browser shows it, and as the other formats mark an item
            self.blocks.append(Paragraph(text, lead, self._has_link, style.size, style.is_bold))
            self._is_item = False
        self._runs, self._lead_runs, self._first_style = [], None, None
        self._has_link = self._after_line_break = False

    def _end_page(self) -> None:
        if not self._tables:
            self._end_paragraph()
            self.page_breaks.append(len(self.blocks))


def _spaced(runs: list[str]) -> str:
    return " ".join("".join(runs).split()).strip(_ZERO_WIDTH)


def _from_table(rows: list[list[list[Block]]]) -> list[Block]:
    """Filers also use tables to indent a bullet or a heading. Those give paragraphs."""
    rows = [row for row in rows if row]
    if not all(len(row) == 1 or (len(row) == 2 and (len(rows) == 1 or _text(row[0]) in _BULLETS)) for row in rows):
        return [Table([[_text(cell) for cell in row] for row in rows])]
    blocks: list[Block] = []
    for row in rows:
        parts = [block for cell in row for block in cell]
        first, second = parts[0], parts[1] if len(row) == 2 else None
        if isinstance(first, Paragraph) and isinstance(second, Paragraph):
            lead = f"{first.lead} {second.lead}".strip() if first.is_heading else first.lead
            parts[:2] = [
                replace(second, text=f"{first.text} {second.text}", lead=lead, is_link=first.is_link or second.is_link)
            ]
        blocks += parts
    return blocks


def _text(cell: list[Block]) -> str:
    return " ".join(map(text_of, cell))
