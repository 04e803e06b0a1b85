"""What printing adds to a document: page numbers, running headers and paragraphs cut in two."""

import re
from collections import Counter
from itertools import pairwise

from research_agent.documents.blocks import Block, Paragraph, ParsedDocument, text_of
from research_agent.documents.sentences import is_opening, sentence_ends, without_bullet

_NUMBER = re.compile(r"^\W{0,2}(?:[A-Z]-)?(\d{1,3})\b|\b(\d{1,3})\W{0,2}$")
_ONLY_NUMBER = re.compile(r"\W{0,2}(?:page |[A-Z]-)?\d{1,3}\W{0,2}|(?:back to )?table of contents", re.I)
_MARGIN_BLOCKS = 5
_LONGEST_LINE = 130
_LEAST_REPEATS = 3
_JOINT = 300  # characters before a cut that are enough to tell whether a sentence ends there


def page_numbers(document: ParsedDocument) -> dict[int, range]:
    """The places in `blocks` of each page whose last line has a number in step with a neighbour's."""
    pages = _pages(document)
    last_lines = [_line(document.blocks[page[-1]]) for page in pages]
    printed = [
        set(),
        *({int(leading or trailing) for leading, trailing in _NUMBER.findall(line)} for line in last_lines),
        set(),
    ]
    numbered: dict[int, range] = {}
    for page, before, numbers, after in zip(pages, printed, printed[1:], printed[2:], strict=False):
        for number in sorted(numbers):
            if number - 1 in before or number + 1 in after:
                numbered.setdefault(number, page)
    return numbered


def page_furniture(document: ParsedDocument) -> set[int]:
    """The places in `blocks` of page numbers, and of lines that recur at the top or the foot of pages."""
    blocks, pages = document.blocks, _pages(document)
    found = {page[-1] for page in page_numbers(document).values()}
    found |= {
        place
        for place, block in enumerate(blocks)
        if isinstance(block, Paragraph) and _ONLY_NUMBER.fullmatch(block.text)
    }
    wordings = list(map(_wording, blocks))
    everywhere = Counter(wordings)
    for step in (1, -1):
        margins = [{place: wordings[place] for place in page[::step][:_MARGIN_BLOCKS]} for page in pages]
        repeats = Counter(wording for margin in margins for wording in set(margin.values()) if wording)
        for margin in margins:
            for place, wording in margin.items():
                # A heading that is common all over the pages will open some of them by chance.
                if repeats[wording] < max(_LEAST_REPEATS, everywhere[wording] / 2) and place not in found:
                    break
                found.add(place)
    return found


def is_cut(first: Paragraph, second: Paragraph) -> bool:
    """Whether a sentence runs from the one paragraph into the other."""
    if first.is_heading or second.lead or without_bullet(second.text) != second.text or first.text[-1] in ":;":
        return False
    ending = first.text[-_JOINT:]
    if len(ending) in sentence_ends(f"{ending} {second.text[:_JOINT]}"):
        return False
    # Headings in plain type and the last item of a list also end without a stop.
    is_prose = len(first.text) > _LONGEST_LINE and without_bullet(first.text) == first.text
    return first.size == second.size and (is_prose or first.text.endswith(",") or not is_opening(second.text))


def _pages(document: ParsedDocument) -> list[range]:
    edges = [0, *document.page_breaks, len(document.blocks)]
    return [range(start, end) for start, end in pairwise(edges) if start < end]


def _line(block: Block) -> str:
    text = text_of(block)
    return text if len(text) <= _LONGEST_LINE else ""


def _wording(block: Block) -> str:
    return re.sub(r"\d+", "0", _line(block).lower())
