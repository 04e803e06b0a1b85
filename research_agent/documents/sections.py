"""The business, the risk factors and management's discussion in an annual or a quarterly report.

A section is sought under its Item heading, then under its title alone, then by the report's index of Items.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from research_agent.documents.blocks import Block, Paragraph, ParsedDocument, Table, body_size, text_of
from research_agent.documents.pages import page_numbers
from research_agent.domain.passage import FilingPart

_ITEM = re.compile(
    r"(?:part [iv]+\W{0,3})?items? ?(\d{1,2}(?:\.?\(?[a-c]\b\)?)?)(?!\d)(?:\W{0,2}(?:and|&) \d[a-c]?\b)?[ .:|–—-]*(.*)",
    re.I,
)
# Titles are matched by their letters alone, as filers space and punctuate them freely.
_TITLES: dict[FilingPart, re.Pattern[str]] = {
    "business": re.compile(
        r"(?:descriptionof|our|the){0,2}business(?:summary|overview|description|andproperties)?|informationonthecompany"
    ),
    "risk_factors": re.compile(r"d?riskfactors"),
    "discussion": re.compile(
        r"(?:combined)?managements?discussions?(?:and)?analysis(?:of\w*(?:operations?|condition))?(?:mda)?"
        r"|operatingandfinancialreviews?(?:andprospects)?"
    ),
}
_AUDIT = re.compile(r"reports?ofindependentregistered\w*")
_INCOME = re.compile(r"(?:condensed)?consolidatedstatements?of(?:income|operations|earnings)")
_OTHER_TITLES = re.compile(
    r"unresolvedstaffcomments|properties|legalproceedings|minesafetydisclosures?|marketfor\w*common(?:equity|stock)\w*"
    r"|quantitativeandqualitativedisclosures?aboutmarketrisks?|financialstatementsandsupplementa\w*"
    r"|controlsandprocedures|managements?(?:annual)?reportoninternalcontrol\w*"
    rf"|{_AUDIT.pattern}|{_INCOME.pattern}|stockperformancegraph|signatures?"
)
_OFFICERS = re.compile(r"(?:informationabout(?:our)?)?executiveofficers(?:ofthe\w+)?")
_PART_OF_ITEM = re.compile(r"^\d\.?[A-Z]\b\W*")  # "3.D. " in a 20-F
_ITEMS_WITH_PARTS = ("4", "5")  # a 20-F's business and discussion; in a 10-K, a letter makes another Item
_LONGEST_TITLE = 200
_LEAST_PROSE = 1500  # characters; a cross-reference has fewer
_AMPLE_PROSE = 6000  # an Item with fewer may only introduce a section that stands elsewhere


@dataclass(frozen=True, slots=True)
class _Line:
    """A block that is short enough to be a title."""

    place: int
    item: str  # "1a", or "" if it is no Item heading
    letters: str  # of the title, in lower case
    size: float
    is_emphasised: bool


def find_sections(document: ParsedDocument, furniture: set[int]) -> dict[FilingPart, range]:
    """The places in `blocks` of each section that is found, without its title."""
    blocks, body = document.blocks, body_size(document.blocks)
    lines = list(_lines(blocks, furniture))
    items = [line for line in lines if line.item]

    def prose(span: range) -> int:
        return sum(len(block.text) for block in blocks[span.start : span.stop] if isinstance(block, Paragraph))

    spans: dict[FilingPart, range] = {}
    for name in _TITLES:
        span = max(_under_items(name, items, len(blocks)), key=prose, default=range(0))
        # Notes to the statements have a "Business" heading too, so that title alone counts only without Items.
        if prose(span) < _AMPLE_PROSE and not (name == "business" and (items or "10-Q" in document.origin["form"])):
            span = max([span, *_under_titles(name, lines, furniture, body, len(blocks))], key=prose)
            if name == "business" and prose(span) < _LEAST_PROSE:
                span = _business_by_index(document, lines, furniture)
        if prose(span) >= _LEAST_PROSE:
            spans[name] = _without_appendages(name, span, lines)
    return spans


def _without_appendages(name: FilingPart, span: range, lines: list[_Line]) -> range:
    """Filers put the list of officers, or the audited statements, between two Items without a number of their own."""
    inside = [line for line in lines if line.place in span]
    end = span.stop
    if name == "risk_factors":
        end = next((line.place for line in inside if _OFFICERS.fullmatch(line.letters)), end)
    elif name == "discussion" and any(_AUDIT.fullmatch(line.letters) for line in inside):
        end = next(line.place for line in inside if _AUDIT.fullmatch(line.letters) or _INCOME.fullmatch(line.letters))
    return range(span.start, end)


def _lines(blocks: list[Block], furniture: set[int]) -> Iterator[_Line]:
    for place, block in enumerate(blocks):
        if (isinstance(block, Table) and len(block.rows) > 2) or len(text := text_of(block)) > _LONGEST_TITLE:
            continue
        number, title = item.groups() if (item := _ITEM.match(text)) else ("", _PART_OF_ITEM.sub("", text))
        if number and not title and place + 1 < len(blocks):
            # A number alone is a running header, unless a title follows it.
            following = text_of(blocks[place + 1])[:_LONGEST_TITLE]
            if place not in furniture and _is_standard(_letters(following)):
                place, title = place + 1, following
        # A line of the contents ends with its page, and a cross-reference goes on as a sentence.
        if title[:1].isupper() and not title[-1].isdigit() and not (number and re.search('[”"]', title)):
            size, lead = (block.size, block.lead) if isinstance(block, Paragraph) else (0, text)
            yield _Line(place, re.sub(r"\W", "", number.lower()), _letters(title), size, bool(lead))


def _letters(title: str) -> str:
    return re.sub("[^a-z]", "", title.lower()).removesuffix("continued").removesuffix("unaudited")


def _is_standard(letters: str) -> bool:
    return any(title.fullmatch(letters) for title in (*_TITLES.values(), _OTHER_TITLES))


def _under_items(name: FilingPart, items: list[_Line], last: int) -> Iterator[range]:
    start = None
    for line in items:
        # Where headings are emphasised, a plain line is a cross-reference that happens to open a page.
        if (
            start
            and not _is_within(line, start)
            and (line.is_emphasised or not start.is_emphasised or line.size > start.size)
        ):
            yield range(start.place + 1, line.place)
            start = None
        if _TITLES[name].match(line.letters) and (not start or line.is_emphasised > start.is_emphasised):
            start = line
    if start:
        yield range(start.place + 1, last)


def _is_within(line: _Line, item: _Line) -> bool:
    """A 20-F's "Item 4.A. History" is a part of Item 4, and its "Item 4A. Unresolved Staff Comments" is not."""
    is_part = item.item[0] in _ITEMS_WITH_PARTS and line.item.rstrip("abc") == item.item[0]
    return line.item == item.item or (is_part and not _OTHER_TITLES.fullmatch(line.letters))


def _under_titles(name: FilingPart, lines: list[_Line], furniture: set[int], body: float, last: int) -> Iterator[range]:
    start = None
    for line in lines:
        is_title = _TITLES[name].fullmatch(line.letters)
        if start and not is_title and line.place not in furniture and _ends(name, start, line, body):
            yield range(start.place + 1, line.place)
            start = None
        if is_title and not start and not line.item and (line.is_emphasised or line.size > body):
            start = line
    if start and name == "discussion":  # a foreign filer's is often an exhibit of its own
        yield range(start.place + 1, last)


def _ends(name: FilingPart, title: _Line, line: _Line, body: float) -> bool:
    if line.item or (_is_standard(line.letters) and (line.size > body or line.size >= title.size)):
        return True
    # The discussion's own chapters are often set in the type of its title.
    is_peer = (line.size, line.is_emphasised) >= (title.size, title.is_emphasised)
    return name != "discussion" and title.size > body and is_peer


def _business_by_index(document: ParsedDocument, lines: list[_Line], furniture: set[int]) -> range:
    """From the first page that the index gives for Item 1 to the next standard title."""
    for table in document.blocks:
        entry = isinstance(table, Table) and re.search(r"Item 1\.? Business\D{0,80}(\d{1,3})\b", text_of(table), re.I)
        if entry:
            # A page that is one picture has no number.
            page = next((page for number, page in page_numbers(document).items() if number >= int(entry[1])), None)
            ends = (line.place for line in lines if line.place not in furniture and _is_standard(line.letters))
            return range(page.start, next((end for end in ends if end > page.start), 0)) if page else range(0)
    return range(0)
