"""The ways in which a filing's tables split a year's revenue, and whether they add up."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import combinations
from math import prod

from research_agent.documents.segments.subtotals import (
    MOST_LEVELS,
    SegmentRow,
    is_total_of,
    nest,
    rounding,
    total,
    walk,
)
from research_agent.documents.xbrl import Amount, Members

SEGMENT, SUBSEGMENT = "StatementBusinessSegmentsAxis", "SubsegmentsAxis"
PRODUCT, GEOGRAPHY = "ProductOrServiceAxis", "StatementGeographicalAxis"
CONSOLIDATION = "ConsolidationItemsAxis"

_OPERATING = re.compile("OperatingSegments|Reportable(?:Segments|Subsegments|Geographical)")
_ELIMINATION = re.compile(r"^(?!.*(?:Excluding|Before|Including)).*(?:Eliminat|Inter-?(?:segment|company))", re.I)
_MOST_TABLES = 8  # that one split can run over
_MOST_ADJUSTMENTS = 7  # with more, some choice of them would close any gap
_SMALL_GAP = 0.02
_UNALLOCATED = 0.05  # the gap allowed where every row is tagged as an operating segment

Priors = dict[Amount, Amount]


class Fit(IntEnum):
    NONE = 0
    NEAR = 1
    EXACT = 2  # apart from rounding, and with tagged adjustments or without


@dataclass(frozen=True)
class Target:
    """What a split has to add up to."""

    totals: Sequence[float]
    adjustments: Sequence[float] = ()  # tagged eliminations and unallocated amounts

    def is_sum_of(self, rows: Sequence[SegmentRow], adjustment: float = 0) -> bool:
        added, allowed = total(rows) + adjustment, rounding(rows)
        return any(abs(wanted - added) <= allowed for wanted in self.totals)

    def fit(self, rows: Sequence[SegmentRow]) -> Fit:
        added = total(rows)
        if not 0.75 * min(self.totals) < added < 1.9 * max(self.totals):
            return Fit.NONE
        adjustments = self.adjustments[:_MOST_ADJUSTMENTS]
        if any(self.is_sum_of(rows, sum(chosen)) for count in range(4) for chosen in combinations(adjustments, count)):
            return Fit.EXACT
        allowed = added * (_UNALLOCATED if _are_operating_segments(rows) else _SMALL_GAP)
        is_plain = all(len(scope(row.amount.members)) == 1 and not row.amount.is_sum for row in rows)
        return Fit.NEAR if is_plain and any(abs(wanted - added) <= allowed for wanted in self.totals) else Fit.NONE


def scope(members: Members) -> Members:
    """Without the members that do not narrow a figure."""
    return frozenset(
        (axis, member) for axis, member in members if not (_is_operating(axis, member) or "ConcentrationRisk" in axis)
    )


def is_elimination(amount: Amount) -> bool:
    return any(_ELIMINATION.match(member) for _, member in amount.members)


def _is_operating(axis: str, member: str) -> bool:
    return axis != SEGMENT and bool(_OPERATING.match(member))


def _are_operating_segments(rows: Sequence[SegmentRow]) -> bool:
    return all(row.axis == SEGMENT and any(_is_operating(*member) for member in row.amount.members) for row in rows)


def best_split(amounts: Sequence[Amount], axes: Sequence[str], priors: Priors, target: Target) -> list[SegmentRow]:
    """The top level of the finest split that adds up, with the detail that other tables add to it.

    With two axes there is a row for each pair of their members.
    """
    candidates, fitting = [], []
    for reading in _readings(amounts, axes):
        rows = [SegmentRow(axes[0], amount, priors.get(amount)) for amount in reading]
        if not target.is_sum_of(rows):  # a row can be the sum of its neighbours by chance
            rows = max(nest(rows), rows, key=lambda rows: target.fit(rows) is Fit.EXACT)
        candidates.append(rows)
        rows = _counted_once(rows, target)
        if sum(row.value > 0 for row in rows) > 1 and (fit := target.fit(rows)):
            fitting.append((fit, rows))
    if not fitting:
        return []
    lists = sorted([*candidates, *(row.parts for rows in candidates for row, _ in walk(rows) if row.parts)], key=total)
    fitting = [(fit, _detailed(rows, lists)) for fit, rows in fitting]
    best = max(fitting, key=lambda pair: (pair[0], _are_operating_segments(pair[1]), -_concentration(pair[1])))[1]
    if axes[0] == SEGMENT:  # its note gives sales to outsiders, and a total with sales to other segments
        members = sorted(row.member for row in best)
        best = max([best, *(rows for _, rows in fitting if sorted(row.member for row in rows) == members)], key=total)
    return best


def _readings(amounts: Sequence[Amount], axes: Sequence[str]) -> list[tuple[Amount, ...]]:
    """Of each table, and of tables that run on over pages without repeating each other."""
    tables: dict[object, list[Amount]] = defaultdict(list)
    scopes: dict[Amount, Members] = {}
    for amount in amounts:
        if amount.table is not None and amount.member(axes[0]) and not is_elimination(amount):
            tables[amount.table].append(amount)
            scopes[amount] = scope(amount.members)
    readings: dict[tuple[Amount, ...], None] = {}
    listed = list(tables.values())
    for index in range(len(listed)):
        joined: list[Amount] = []
        for table in listed[index : index + _MOST_TABLES]:
            seen = {scopes[amount] for amount in joined if not amount.is_sum}
            if any(scopes[amount] in seen for amount in table if not amount.is_sum):
                break
            joined += table
            readings.update(dict.fromkeys(_one_each(joined, axes, scopes)))
    return [reading for reading in readings if len(reading) > 1]


def _one_each(
    amounts: list[Amount], axes: Sequence[str], scopes: dict[Amount, Members]
) -> Iterator[tuple[Amount, ...]]:
    """One figure for each member: from those tagged alike, and then its broadest however it is tagged."""
    alike: dict[object, dict[Members, Amount]] = defaultdict(dict)
    of_member: dict[Members, list[Amount]] = defaultdict(list)
    for amount in amounts:
        own = frozenset((axis, member) for axis, member in amount.members if axis in axes)
        alike[amount.concept, amount.members - own, amount.is_sum].setdefault(own, amount)
        of_member[own].append(amount)
    yield from (tuple(group.values()) for group in alike.values())
    broadest = set()
    for group in of_member.values():
        fewest = min(len(scopes[amount]) for amount in group)
        broad = [amount for amount in group if len(scopes[amount]) == fewest]
        if len({scopes[amount] for amount in broad}) == 1:
            broadest.add(max(broad, key=lambda amount: (not amount.is_sum, amount.value)))
    yield tuple(amount for amount in amounts if amount in broadest)


def _counted_once(rows: list[SegmentRow], target: Target) -> list[SegmentRow]:
    """Without a grand total, or an "of which" row, whose figure is just what the sum is too high by."""
    if len(rows) == 1:
        return list(rows[0].parts)
    added, allowed = total(rows), rounding(rows)
    repeated = [row for row in rows if any(abs(added - row.value - wanted) <= allowed for wanted in target.totals)]
    is_one_table = len({row.amount.table for row in rows}) == 1
    if is_one_table and len(repeated) == 1 and repeated[0].value > 10 * allowed and target.fit(rows) is not Fit.EXACT:
        return [row for row in rows if row is not repeated[0]]
    return rows


def _concentration(rows: list[SegmentRow]) -> float:
    """The Herfindahl index of the top level times that of the smallest parts. A finer split has a lower one."""
    levels = rows, [row for row, _ in walk(rows) if not row.parts]
    return prod(
        sum(row.value**2 for row in level) / (sum(abs(row.value) for row in level) ** 2 or 1) for level in levels
    )


def _detailed(rows: list[SegmentRow], lists: list[Sequence[SegmentRow]]) -> list[SegmentRow]:
    """Gives a row the parts that another table lists for it. `lists` are in order of their totals."""
    used = {row.member for row, _ in walk(rows)}

    def detail(row: SegmentRow, level: int) -> SegmentRow:
        parts, place = row.parts, bisect_left(lists, row.value, key=total)
        nearest = lists[max(0, place - _MOST_TABLES) : place + _MOST_TABLES]
        for found in () if parts or level >= MOST_LEVELS else sorted(nearest, key=len, reverse=True):
            members = {part.member for part, _ in walk(found)}
            if len(found) > 1 and not members & used and is_total_of(row, found):
                used.update(members)
                parts = tuple(found)
                break
        return replace(row, parts=tuple(detail(part, level + 1) for part in parts))

    return [detail(row, 1) for row in rows]
