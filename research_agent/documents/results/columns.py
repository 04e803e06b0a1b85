"""Finds a figure that is already held in a table, and with it the column a year later."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from research_agent.documents.results.grid import Grid, GridCell, GridRow, Number, is_adjusted
from research_agent.documents.results.labels import can_be
from research_agent.domain.document import ReleasedFigure
from research_agent.domain.text import clean

SCALES = (1, 1e3, 1e6, 1e9)
DISTINCTIVE = 100  # rounding steps; shorter figures are equal by accident
_FEWEST_STEPS = 10  # for an exact match under a fitting label
ROUNDING = 0.501  # of a step
SLACK = 2.01  # steps, for a figure that is held as a sum or a difference of rounded ones
_LONGEST_LABEL = 120
_BEYOND_NET_INCOME = re.compile("comprehensive", re.I)


@dataclass(frozen=True)
class ColumnPair:
    """Two columns of a table, a year apart."""

    grid: Grid
    earlier: GridCell
    later: GridCell
    scale: float

    def pairs(self) -> Iterator[tuple[GridRow, Number, Number]]:
        """Each row that is not adjusted, with its earlier and its later figure."""
        for row in self.grid.rows:
            earlier, later = row.under(self.earlier), row.under(self.later)
            if earlier and later and not row.is_adjusted:
                yield row, earlier, later

    def anchor(self, held: float) -> ReleasedFigure | None:
        """Revenue or net income. Of rows that were equal a year ago, the last above earnings a share is the total."""
        pairs = [pair for pair in self.pairs() if pair[1].value and not _BEYOND_NET_INCOME.search(pair[0].label)]
        above = list(takewhile(lambda pair: not pair[0].is_per_share, pairs))
        for slack in (ROUNDING, SLACK):
            for row, earlier, later in (*reversed(above), *pairs[len(above) :]):
                if is_near(earlier, held / self.scale, slack):
                    return figure(row, earlier, later, self.scale)
        return None

    def line(self, name: str, held: float, scale: float = 0) -> ReleasedFigure | None:
        """Any other line, which may be printed with the opposite sign. None if two rows could be it."""
        scale = scale or self.scale
        pairs = [pair for pair in self.pairs() if can_be(name, pair[0].label, pair[0].captions)]
        for slack, fewest in ((ROUNDING, _FEWEST_STEPS), (SLACK, DISTINCTIVE)):
            found = [
                figure(row, earlier, later, sign * scale)
                for row, earlier, later in pairs
                for sign in (1, -1)
                if abs(earlier.value) >= fewest * earlier.step and is_near(earlier, sign * held / scale, slack)
            ]
            if found:
                return found[0] if len({candidate["value"] for candidate in found}) == 1 else None
        return None


def figure(row: GridRow, earlier: Number, later: Number, scale: float) -> ReleasedFigure:
    label = clean(row.label or "".join(row.captions[-1:]), _LONGEST_LABEL)
    return ReleasedFigure(row=label, value=round(later.value * scale, 6), year_earlier=round(earlier.value * scale, 6))


def is_near(number: Number, value: float, steps: float) -> bool:
    return abs(number.value - value) <= steps * number.step


def comparisons(grids: list[Grid], held: float) -> list[ColumnPair]:
    """One for each column that shows this figure and has its like a year later."""
    found = {
        (place, earlier.cell.first): ColumnPair(grid, earlier.cell, later, scale)
        for place, grid in enumerate(grids)
        for row in grid.rows
        for earlier in row.numbers
        if abs(earlier.value) >= DISTINCTIVE * earlier.step
        for scale in SCALES
        if is_near(earlier, held / scale, SLACK)
        if (later := _a_year_later(grid, row, earlier.cell))
    }
    return list(found.values())


def _a_year_later(grid: Grid, row: GridRow, column: GridCell) -> GridCell | None:
    """Under the same words if there is such a column, and in the same place among its year's columns."""
    headings = {number.cell: grid.heading(number.cell) for number in row.numbers}
    own = headings[column]
    if is_adjusted(" ".join(sorted(own.words))) and any(heading.words != own.words for heading in headings.values()):
        return None
    alike = {cell: heading for cell, heading in headings.items() if heading.words == own.words}
    for among in (alike, headings):
        later = [cell for cell, heading in among.items() if heading.is_a_year_after(own)]
        earlier = [cell for cell, heading in among.items() if later and among[later[0]].is_a_year_after(heading)]
        if later:
            return later[earlier.index(column)] if len(later) == len(earlier) else None
    return None
