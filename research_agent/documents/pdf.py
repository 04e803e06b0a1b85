"""Sets a PDF's lines into paragraphs and tables, by their places and their type."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

from research_agent.documents.blocks import Block, Paragraph, ParsedDocument, Table, body_size
from research_agent.documents.pdf_text import PrintedLine
from research_agent.documents.sentences import without_bullet
from research_agent.domain.document import Origin

_HYPHEN = "\ufffe"
_HYPHENATED = re.compile(rf"(?<!\w)(\w*){_HYPHEN}(\w*)")
_NUMBER = re.compile(r"[-+–−(]{0,2}[$€£¥]?\(?\d[\d,.]*[)%x]{0,2}|[-–—]|n/?[am]", re.I)
_SIGNS = frozenset({"$", "€", "£", "¥", "%", ")", "%)"})
_SHORT_LINE = 0.85  # of the paragraph's longest: a line that ends a sentence this early ends the paragraph
_WIDE_GAP = 1.25  # times the usual distance between lines
_LONGEST_HEADING, _LONGEST_LABEL = 150, 80  # characters
_MOST_LABELS = 3  # lines without figures between two rows of one table


def parse_pdf(pages: list[list[PrintedLine]], origin: Origin) -> ParsedDocument:
    printed = {word for page in pages for line in page for word in line.text.split()}
    words = {word.strip(".,;:()").lower() for word in printed}
    blocks: list[Block] = []
    page_breaks = []
    for page in pages:
        page_breaks.append(len(blocks))
        blocks += _blocks(_whole_lines(page), words)
    body = body_size(blocks)
    return ParsedDocument(origin, [_emphasised(block, body) for block in blocks], page_breaks[1:], has_pages=True)


def _whole_lines(pieces: list[PrintedLine]) -> list[PrintedLine]:
    """PDFium ends a line at a raised footnote mark, though the line goes on."""
    lines: list[PrintedLine] = []
    for piece in pieces:
        last = lines[-1] if lines else None
        if last and piece.left > last.left and abs(piece.baseline - last.baseline) < 0.6 * last.size:
            lines[-1] = last._replace(text=f"{last.text} {piece.text}", is_bold=last.is_bold and piece.is_bold)
        else:
            lines.append(piece)
    return lines


def _blocks(lines: list[PrintedLine], words: set[str]) -> Iterator[Block]:
    steps = [(above.baseline - below.baseline) / above.size for above, below in pairwise(lines) if above.size > 0]
    leading = median([step for step in steps if 0.8 < step < 2.5] or [1.2])
    rows = [_cells(line.text.replace(_HYPHEN, "-")) for line in lines]
    in_table = _in_tables(rows)
    for is_table, places in groupby(range(len(lines)), in_table.__contains__):
        if is_table:
            yield Table([rows[place] for place in places])
        else:
            yield from (_paragraph(group, words) for group in _paragraphs([lines[place] for place in places], leading))


def _cells(text: str) -> list[str]:
    """A label, and then the figures that end the line."""
    words = text.split()
    label = len(words)
    while label and (words[label - 1] in _SIGNS or _NUMBER.fullmatch(words[label - 1])):
        label -= 1
    return [" ".join(words[:label]), *words[label:]] if label else words


def _in_tables(rows: list[list[str]]) -> set[int]:
    """The places of rows with several figures that stand near each other, and of the labels between them."""
    full = [place for place, row in enumerate(rows) if len(row) > 2 and not row[-1].endswith((".", ","))]
    inside: set[int] = set()
    for above, below in pairwise(full):
        labels = rows[above + 1 : below]
        if len(labels) <= _MOST_LABELS and sum(len(row[0]) > _LONGEST_LABEL for row in labels) < 2:
            inside.update(range(above, below + 1))
    return inside


def _paragraphs(lines: list[PrintedLine], leading: float) -> Iterator[list[PrintedLine]]:
    group, longest = [lines[0]], len(lines[0].text)
    for line in lines[1:]:
        longest = max(longest, len(line.text))
        if _parts(group, line, leading, longest):
            yield group
            group, longest = [], len(line.text)
        group.append(line)
    yield group


def _parts(group: list[PrintedLine], line: PrintedLine, leading: float, longest: int) -> bool:
    """Whether the line opens a new paragraph."""
    above, text = group[-1], line.text.lstrip()
    if above.text.endswith(_HYPHEN):
        return False
    has_ended = above.text.rstrip().endswith((".", ":", "?", "!", "”", '"'))
    is_under = 0 < above.baseline - line.baseline < _WIDE_GAP * leading * max(line.size, above.size)
    is_same_type = abs(above.size - line.size) <= 0.08 * line.size
    if text[0].islower() and not has_ended:  # also at the head of the next column
        return not (is_under or is_same_type)
    if not is_under or (without_bullet(text) != text and (has_ended or not text[0].isalnum())):
        return True
    is_bullet = without_bullet(above.text) != above.text  # its type is the bullet's, and not that of its words
    if not (is_same_type or is_bullet) or above.is_bold != line.is_bold:
        return has_ended or len(group) < 3
    return len(above.text) < (_SHORT_LINE if has_ended else 0.5) * longest


def _paragraph(lines: list[PrintedLine], words: set[str]) -> Paragraph:
    def rejoined(halves: re.Match[str]) -> str:
        """The hyphen goes only if the document has the word without it."""
        whole = halves[1] + halves[2]
        return whole if whole.lower() in words else f"{halves[1]}-{halves[2]}"

    text = " ".join(" ".join(line.text for line in lines).split())
    if _HYPHEN in text:
        text = _HYPHENATED.sub(rejoined, text.replace(f"{_HYPHEN} ", _HYPHEN)).replace(_HYPHEN, "-")
    is_bold = all(line.is_bold for line in lines)
    return Paragraph(text, text if is_bold else "", size=round(lines[-1].size / 5) / 2, is_bold=is_bold)


def _emphasised(block: Block, body: float) -> Block:
    """Large type makes a heading too, and small type never does."""
    if isinstance(block, Table):
        return block
    is_large = block.size > 1.15 * body and len(block.text) <= _LONGEST_HEADING and not block.text.endswith(".")
    is_heading = is_large or (block.is_bold and block.size > 0.9 * body)
    lead = block.text if is_heading else ""
    return block if lead == block.lead else replace(block, lead=lead)
