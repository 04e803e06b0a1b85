"""Cuts a document into passages, each with its page, its headings and its speaker."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise
from textwrap import wrap

from research_agent.documents.blocks import Block, Paragraph, ParsedDocument, Speaker, Table, body_size, text_of
from research_agent.documents.pages import is_cut, page_furniture
from research_agent.documents.sections import find_sections
from research_agent.documents.sentences import is_opening, sentence_ends, without_bullet
from research_agent.documents.speakers import OPERATOR, turns_of
from research_agent.domain.passage import FilingPart, Passage
from research_agent.domain.text import clean

# In characters.
LONGEST_PROSE = 2000
_USUAL_PROSE = 1100  # a longer paragraph is cut between sentences
_SHORT = 300  # a passage this short takes in the next paragraph
_LONGEST_TABLE = 6000
_LONGEST_TITLE, _LONGEST_HEADING = 110, 600
_ABBREVIATION = 5  # letters, at most; its capitals are no style
_MOST_HEADINGS = 4
_TITLE_SHARE = 0.25  # of the passages
_SMALL_PRINT = 0.88  # of the size of the body's type


@dataclass
class _Piece:
    """Text that may become a passage, or a part of one."""

    text: str
    page: int
    headings: tuple[str, ...]
    part: FilingPart | None
    speaker: Speaker | None
    is_table: bool = False
    is_small_print: bool = False
    may_join: bool = True  # it stands right after the piece before it
    page_breaks: list[int] = field(default_factory=list)


def passages_of(document: ParsedDocument, document_id: str) -> list[Passage]:
    joined: list[_Piece] = []
    for piece in chain.from_iterable(map(_within_size, _pieces(document))):
        if joined and _belongs_to(joined[-1], piece):
            last = joined[-1]
            last.page_breaks += [len(last.text) + 1 + offset for offset in piece.page_breaks]
            last.text, last.is_table = f"{last.text}\n{piece.text}", piece.is_table
        else:
            joined.append(piece)
    # A heading that stands over much of the document is its title, and says nothing of one passage.
    spans = Counter(heading for piece in joined for heading in piece.headings[:-1])
    titles = {heading for heading, count in spans.items() if count > max(_TITLE_SHARE * len(joined), 10)}
    for piece in joined:
        piece.headings = tuple(heading for heading in piece.headings if heading not in titles)
    return [_passage(piece, f"{document_id}.{number}", document) for number, piece in enumerate(joined, 1)]


def _pieces(document: ParsedDocument) -> Iterator[_Piece]:
    """A piece for each block. The two halves of a paragraph that a page break cuts make one."""
    furniture = page_furniture(document)
    parts = {place: part for part, span in find_sections(document, furniture).items() for place in span}
    turns = {} if document.origin["url"] else turns_of(document.blocks, furniture)
    headings, small_print = _Headings(), _SMALL_PRINT * body_size(document.blocks)
    waiting: _Piece | None = None
    last_block: Block | None = None
    last_place, last_page = -1, 0
    for place, block in enumerate(document.blocks):
        speaker, spoken = turns.get(place, (None, ""))
        if place in furniture or (place in turns and not (spoken and speaker and speaker.name != OPERATOR)):
            continue
        is_whole = True
        if spoken and isinstance(block, Paragraph):
            block, is_whole = Paragraph(spoken, size=block.size), spoken == block.text
        if headings.takes(block):
            last_block = None
            if len(text_of(block)) <= _LONGEST_TITLE:  # a longer one is a statement too, as that of a risk factor is
                continue
        page, text = bisect_right(document.page_breaks, place) + 1, _text(block)
        if (
            waiting
            and (page, speaker) == (last_page + 1, waiting.speaker)
            and isinstance(last_block, Paragraph)
            and isinstance(block, Paragraph)
            and len(waiting.text) < _LONGEST_TABLE
            and is_cut(last_block, block)
        ):
            waiting.page_breaks.append(len(waiting.text) + 1)
            waiting.text += f" {text}"
        elif text:
            if waiting:
                yield waiting
            above = () if speaker else headings.open
            may_join = is_whole and last_block is not None and (place, page) == (last_place + 1, last_page)
            is_small = isinstance(block, Paragraph) and 0 < block.size < small_print
            waiting = _Piece(text, page, above, parts.get(place), speaker, isinstance(block, Table), is_small, may_join)
        last_block, last_place, last_page = block, place, page
    if waiting:
        yield waiting


class _Headings:
    """Those that are open. A heading closes each whose type is no more prominent than its own."""

    def __init__(self) -> None:
        self._open: list[tuple[tuple[float, bool, bool], str]] = []
        self._is_after_heading = False
        self._heads_list = False

    @property
    def open(self) -> tuple[str, ...]:
        return tuple(text for _, text in self._open[-_MOST_HEADINGS:])

    def takes(self, block: Block) -> bool:
        """Whether the whole block is a heading. One that only opens its paragraph is noted too."""
        heading = _heading_in(block) if isinstance(block, Paragraph) else ""
        is_item = isinstance(block, Paragraph) and without_bullet(block.text) != block.text
        if self._heads_list and not (is_item or heading) and is_opening(text_of(block)):
            self._open.pop()  # one that stands straight over a list ends with it
            self._heads_list = False
        elif heading or self._is_after_heading:
            self._heads_list = is_item and not heading
        if heading and isinstance(block, Paragraph):
            prominence = block.size, block.is_bold, heading.isupper() and len(heading) > _ABBREVIATION
            # One that comes straight after another stands under it, or is its second line.
            while self._open and self._open[-1][0] <= prominence and not self._is_after_heading:
                self._open.pop()
            self._open = [*self._open[-2 * _MOST_HEADINGS :], (prominence, clean(heading))]
        self._is_after_heading = bool(heading) and heading == text_of(block)
        return self._is_after_heading


def _heading_in(paragraph: Paragraph) -> str:
    """The whole of it, or the words in bold or italics that open it and end as a title does."""
    text, lead = paragraph.text, paragraph.lead
    if not any(map(str.isalpha, lead)) or text.startswith("("):  # a caption
        return ""
    if paragraph.is_heading:
        return text if len(text) <= _LONGEST_HEADING else ""
    is_title = any(mark in text[len(lead) - 1 : len(lead) + 2] for mark in ".:—–")
    return lead.rstrip(":—– ") if is_title and len(lead) <= _LONGEST_HEADING and without_bullet(text) == text else ""


def _text(block: Block) -> str:
    if isinstance(block, Paragraph):
        return clean(block.text, len(block.text))
    return "\n".join("\t".join(clean(cell, len(cell)) for cell in row) for row in block.rows).strip()


def _within_size(piece: _Piece) -> Iterator[_Piece]:
    """A long paragraph is cut between sentences into like parts, and a long table between rows."""
    text, most = piece.text, _LONGEST_TABLE if piece.is_table else _USUAL_PROSE
    if len(text) <= most:
        yield piece
        return
    ends = [place for place, char in enumerate(text) if char == "\n"] if piece.is_table else sentence_ends(text)
    size, start = len(text) / math.ceil(len(text) / most), 0
    for end, following in pairwise([*ends, len(text), math.inf]):
        if (end + following) / 2 - start > size and end > start:
            yield from _slices(piece, start, int(end))
            start = int(end)


def _slices(piece: _Piece, start: int, end: int) -> Iterator[_Piece]:
    """One, unless no sentence ends within the longest that a passage may be."""
    most = _LONGEST_TABLE * 2 if piece.is_table else LONGEST_PROSE
    whole = piece.text[start:end]
    options = {"expand_tabs": False, "replace_whitespace": False, "drop_whitespace": False, "break_on_hyphens": False}
    for text in wrap(whole, most, **options) if len(whole) > most else [whole]:  # type: ignore[arg-type]
        first = start + len(text) - len(text.lstrip())
        breaks = [offset - first for offset in piece.page_breaks if first < offset < start + len(text)]
        page = piece.page + bisect_right(piece.page_breaks, first)
        if text.strip():
            yield replace(
                piece, text=text.strip(), page=page, page_breaks=breaks, may_join=piece.may_join and not start
            )
        start += len(text)


def _belongs_to(last: _Piece, piece: _Piece) -> bool:
    if not piece.may_join or last.is_table or last.speaker != piece.speaker or last.part != piece.part:
        return False
    if piece.is_table:
        return len(last.text) < _SHORT and not last.page_breaks
    if last.is_small_print != piece.is_small_print:
        return False
    is_item = without_bullet(piece.text) != piece.text
    if is_item and (last.text.endswith(":") or len(piece.text) < _SHORT):
        return len(last.text) + len(piece.text) < LONGEST_PROSE
    is_short = len(last.text) < _SHORT or last.text.endswith(":")
    return is_short and last.headings == piece.headings and len(last.text) + len(piece.text) < LONGEST_PROSE


def _passage(piece: _Piece, passage_id: str, document: ParsedDocument) -> Passage:
    passage = Passage(
        id=passage_id,
        document=passage_id.rpartition(".")[0],
        page=piece.page if document.has_pages else None,
        headings=list(piece.headings),
        text=piece.text,
    )
    if piece.is_table:
        passage["is_table"] = True
    elif piece.is_small_print:
        passage["is_small_print"] = True
    if piece.part:
        passage["part"] = piece.part
    if piece.speaker:
        passage["speaker"], passage["is_analyst"] = piece.speaker.name, piece.speaker.is_analyst
    if piece.page_breaks:
        passage["page_breaks"] = piece.page_breaks
    return passage
