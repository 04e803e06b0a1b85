"""Finds which rows of a table are totals of others, from their figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from research_agent.documents.xbrl import Amount

_MOST_PARTS = 60  # bounds the search for each total
MOST_LEVELS = 6
_SHORT = 50  # in rounding steps
_DISTINCTIVE = 1000  # in rounding steps: an exact match of figures this long is no accident


@dataclass(frozen=True, slots=True)
class SegmentRow:
    axis: str  # the XBRL axis whose member names it
    amount: Amount
    prior: Amount | None
    parts: tuple["SegmentRow", ...] = ()
    levels: int = 1  # itself and those below it

    @property
    def value(self) -> float:
        return self.amount.value

    @property
    def prior_value(self) -> float:
        return self.prior.value if self.prior else 0.0

    @property
    def member(self) -> str:
        return self.amount.member(self.axis) or ""


def total(rows: Sequence[SegmentRow]) -> float:
    return sum(row.value for row in rows)


def rounding(rows: Sequence[SegmentRow]) -> float:
    """How far rounding can take their sum from a printed total."""
    return max((row.amount.step for row in rows), default=0) * (len(rows) + 1) / 2


def walk(
    rows: Sequence[SegmentRow], parent: SegmentRow | None = None
) -> Iterator[tuple[SegmentRow, SegmentRow | None]]:
    """Each row with its parent, a total before its parts."""
    for row in rows:
        yield row, parent
        yield from walk(row.parts, row)


def is_total_of(row: SegmentRow, parts: Sequence[SegmentRow]) -> bool:
    """Short figures add up by accident, so the year before has to agree too."""
    gap, allowed = abs(total(parts) - row.value), rounding(parts)
    if gap > allowed or not row.value:
        return False
    if row.prior and abs(sum(part.prior_value for part in parts) - row.prior_value) <= allowed:
        return True
    return gap == 0 and (not row.prior or abs(row.value) >= _DISTINCTIVE * row.amount.step)


def nest(rows: Sequence[SegmentRow]) -> list[SegmentRow]:
    """The top level. A total stands just below or just above its parts."""
    # A table can put totals below at one level and above at the next.
    return min((reduce(_fold, order, list(rows)) for order in ((1, -1, 1), (-1, 1, -1))), key=len)


def _fold(rows: list[SegmentRow], direction: int) -> list[SegmentRow]:
    passed: list[SegmentRow] = []
    for row in rows[::direction]:
        parts = [] if row.parts else _parts(row, passed, is_below=direction == 1)
        if parts and (levels := max(part.levels for part in parts)) < MOST_LEVELS:
            row = replace(row, parts=tuple(parts[::direction]), levels=levels + 1)
            del passed[-len(parts) :]
        passed.append(row)
    return passed[::direction]


def _parts(row: SegmentRow, passed: list[SegmentRow], is_below: bool) -> list[SegmentRow]:
    gap, step = row.value, row.amount.step
    for count, part in enumerate(reversed(passed[-_MOST_PARTS:]), 1):
        gap -= part.value
        if count == 1:  # a group can have one part, but two short figures can also be the same
            is_near = is_below and not gap and row.prior_value == part.prior_value and row.value > _SHORT * step
        else:
            is_near = abs(gap) <= step * (count + 1) / 2
        if is_near and is_total_of(row, passed[-count:]):
            return passed[-count:]
    return []
