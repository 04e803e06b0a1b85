"""Reads plain text into paragraphs, whether or not its lines are wrapped."""

import re
from collections.abc import Iterator

from research_agent.documents.blocks import Block, Paragraph, ParsedDocument
from research_agent.documents.sentences import without_bullet
from research_agent.domain.document import Origin

_EDGAR_TAG = re.compile(r"</?(?:TABLE|CAPTION|S|C|FN|TEXT|DOCUMENT)>")
_PAGE_BREAK = re.compile(r"\f|<PAGE>")
_WIDEST_WRAPPED = 135  # characters
_FULL_LINE = 0.6  # of the width
_LONGEST_HEADING = 70


def parse_text(text: str, origin: Origin) -> ParsedDocument:
    pages = [_EDGAR_TAG.sub("\n\n", page).splitlines() for page in _PAGE_BREAK.split(text)]
    lengths = sorted(len(line) for page in pages for line in page if line.strip()) or [0]
    width = lengths[int(0.9 * len(lengths))]
    blocks: list[Block] = []
    page_breaks = []
    for page in pages:
        page_breaks.append(len(blocks))
        blocks += map(_paragraph, _joined_lines(page, width))
    return ParsedDocument(origin, blocks, page_breaks[1:], has_pages="\f" in text)


def _joined_lines(lines: list[str], width: int) -> Iterator[str]:
    """In wrapped text, a full line goes on in the next. Otherwise each line is a paragraph."""
    words: list[str] = []
    for line in lines:
        if words and (not line.strip() or without_bullet(line.lstrip()) != line.lstrip()):
            yield " ".join(words)
            words = []
        words += line.split()
        if words and (width > _WIDEST_WRAPPED or len(line) < _FULL_LINE * width):
            yield " ".join(words)
            words = []
    if words:
        yield " ".join(words)


def _paragraph(text: str) -> Paragraph:
    """Plain text has no bold type, so a short line of words with no stop is taken for a heading."""
    is_heading = len(text) <= _LONGEST_HEADING and text[0].isupper() and text[-1].isalpha()
    return Paragraph(text, text if is_heading else "")
