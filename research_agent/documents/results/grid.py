"""HTML tables as a browser lays them out, so that each figure is known by the headings above it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree

from research_agent.documents.results.headings import Heading, read_heading

_MOST_COLUMNS = 200
_TITLE_RUNS = 4  # of text above a table
_BREAKS = frozenset({"br", "p", "div"})
_HIDDEN = re.compile(r"display:\s*none", re.I)
_NUMBER = re.compile(
    r"(?P<before>[$€£¥(−–\- ]*)(?P<digits>(?:\d{1,3}(?:,\d{3}){1,5}|\d{1,15})(?:\.\d{1,6})?|\.\d{1,6})"
    r"[ )]*(?P<percent>%?)[ )]*(?:\(\w\)|\*+)?",
    re.ASCII,
)
_SPAN = re.compile(r"\s*([1-9]\d{0,2})\s*", re.ASCII)
_NIL = re.compile(r"[$€£¥ ]*[—–-]+")
PER_SHARE = re.compile(r"(?<!except )\bper\b.*\b(?:share|unit)|\beps\b", re.I)
# Wording that marks a measure as the company's own, whoever the company is.
_ADJUSTED = re.compile(r"adjusted|non.?gaap|pro.?forma|excluding|underlying|\bcore\b|constant.currency", re.I)


@dataclass(frozen=True, slots=True)
class GridCell:
    text: str
    first: int  # of the grid's columns that it covers
    last: int

    def overlaps(self, other: "GridCell") -> bool:
        return self.first <= other.last and other.first <= self.last


@dataclass(frozen=True, slots=True)
class Number:
    cell: GridCell
    value: float
    decimals: int

    @property
    def step(self) -> float:
        """What it was rounded to."""
        return 10.0**-self.decimals


@dataclass(frozen=True)
class GridRow:
    label: str
    captions: tuple[str, ...]  # the last run of rows above it that have a label and no figures
    numbers: list[Number]  # without percentages

    @property
    def is_adjusted(self) -> bool:
        return any(map(is_adjusted, (self.label, *self.captions[-1:])))

    @property
    def is_per_share(self) -> bool:
        return any(map(PER_SHARE.search, (self.label, *self.captions[-1:])))

    def under(self, column: GridCell) -> Number | None:
        found = [number for number in self.numbers if number.cell.overlaps(column)]
        return found[0] if len(found) == 1 else None


@dataclass
class Grid:
    """The rows under one set of headings. A table that stacks several sets gives several."""

    table: etree._Element
    headings: list[GridCell]
    rows: list[GridRow] = field(default_factory=list)

    def heading(self, column: GridCell) -> Heading:
        return read_heading(" ".join(cell.text for cell in self.headings if cell.overlaps(column)))

    @property
    def is_adjusted(self) -> bool:
        """By its headings, or the words just above the table."""
        above = self.table.xpath(f"preceding::text()[normalize-space()][position() <= {_TITLE_RUNS}]")
        titles = [run for run in above if next(run.getparent().iterancestors("table"), None) is None]
        return any(is_adjusted(str(text)) for text in (*titles, *(cell.text for cell in self.headings)))


def is_adjusted(text: str) -> bool:
    return bool(_ADJUSTED.search(text))


def grids_of(root: etree._Element) -> list[Grid]:
    """Those whose headings name a year."""
    innermost = (table for table in root.iter("table") if table.find(".//table") is None)
    return [grid for table in innermost for grid in _grids(table)]


def _grids(table: etree._Element) -> list[Grid]:
    grids: list[Grid] = []
    wordy: list[list[GridCell]] = []  # the rows since the last that had figures
    captions: tuple[str, ...] = ()
    for cells in _laid_out(table):
        has_label = cells[0].first == 0 or (len(cells) > 1 and not _names_a_year(cells[0]) and _is_label(cells[0]))
        figures = cells[1:] if has_label else cells
        if any(map(_names_a_year, figures)) or not any(_NUMBER.fullmatch(cell.text) for cell in figures):
            wordy.append(cells)
            continue
        if any(_names_a_year(cell) for row in wordy for cell in row if cell.first):
            grids.append(Grid(table, [cell for row in wordy for cell in row]))
            captions = ()
        captions = tuple(row[0].text for row in wordy if len(row) == 1 and not _names_a_year(row[0])) or captions
        wordy = []
        if grids:
            grids[-1].rows.append(GridRow(cells[0].text if has_label else "", captions, list(_numbers(figures))))
    return grids


def _is_label(cell: GridCell) -> bool:
    return any(map(str.isalpha, cell.text))


def _names_a_year(cell: GridCell) -> bool:
    """An amount in the thousands has a comma, so four bare digits are a year."""
    return bool(read_heading(cell.text).year)


def _numbers(cells: list[GridCell]) -> Iterator[Number]:
    for cell, after in zip(cells, [*(cell.text for cell in cells[1:]), ""], strict=True):
        number = _NUMBER.fullmatch(cell.text)
        if after.lstrip(") ").startswith("%") or (number and number["percent"]):
            continue
        if number:
            sign = -1 if number["before"].strip("$€£¥ ") else 1
            digits = number["digits"].replace(",", "")
            yield Number(cell, sign * float(digits), len(digits.partition(".")[2]))
        elif _NIL.fullmatch(cell.text):
            yield Number(cell, 0.0, 0)


def _laid_out(table: etree._Element) -> Iterator[list[GridCell]]:
    """Each row's cells that hold text."""
    taken: dict[int, int] = {}  # by column, the last row that a cell from above covers
    for place, row in enumerate(table.iter("tr")):
        cells, column = [], 0
        for element in row.iterchildren("td", "th"):
            if column > _MOST_COLUMNS or _HIDDEN.search(element.get("style", "")):
                continue
            while taken.get(column, -1) >= place:
                column += 1
            width, height = _span(element, "colspan"), _span(element, "rowspan")
            if height > 1:
                taken |= dict.fromkeys(range(column, column + width), place + height - 1)
            is_empty = not (len(element) or element.text)  # as most are, which only space the others
            if not is_empty and (text := _text(element)):
                cells.append(GridCell(text, column, column + width - 1))
            column += width
        if cells:
            yield cells


def _span(cell: etree._Element, attribute: str) -> int:
    given = _SPAN.fullmatch(cell.get(attribute, ""))
    return int(given[1]) if given else 1


def _text(cell: etree._Element) -> str:
    """Without the raised marks of footnotes."""
    runs = []
    for event, element in etree.iterwalk(cell, events=("start", "end")):
        if element.tag in _BREAKS:
            runs.append(" ")
        if event == "start" and element.tag != "sup":
            runs.append(element.text or "")
        elif event == "end" and element is not cell:
            runs.append(element.tail or "")
    return " ".join("".join(runs).replace("\u200b", "").split())
