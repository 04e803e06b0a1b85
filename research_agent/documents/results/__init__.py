"""A quarter's results from an earnings release, which has no XBRL.

A row is known by its year-earlier figure, which is already held. That settles the row, the scale and the column, and
keeps adjusted figures out.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from research_agent.documents.results.columns import SCALES, SLACK, ColumnPair, comparisons
from research_agent.documents.results.grid import Grid
from research_agent.documents.results.labels import can_be
from research_agent.documents.results.per_share import diluted_eps, share_counts
from research_agent.domain.document import HeldQuarter, Origin, ReleasedFigure, ReleasedResults
from research_agent.domain.period import a_year_from
from research_agent.domain.text import days_between

Figures = dict[str, ReleasedFigure]

_DAYS_TO_RELEASE = range(1, 121)  # from the quarter's end
_SAME_END = 31  # days between a heading's date and the end that was expected, which Yahoo may have rounded
_WEEK = 7
_YAHOOS_ERROR = 0.001  # of revenue
_ANCHORS = ("revenue", "net_income")
_PER_SHARE = ("eps", "shares", "basic_shares")
# Subtotals that many statements do not print. One is used only if it gives the year-earlier figure that is held.
_SUBTOTALS = {
    "gross_profit": ("revenue", -1, "cost_of_revenue"),
    "operating_income": ("pretax_income", 1, "interest_expense"),
}


@dataclass(frozen=True)
class _Statement:
    columns: ColumnPair
    figures: Figures

    @property
    def anchors(self) -> list[float]:
        return [self.figures[name]["value"] for name in _ANCHORS]


def read_results(grids: list[Grid], origin: Origin, held: Sequence[HeldQuarter]) -> ReleasedResults | None:
    """None unless a table has both the revenue and the net income of the same quarter a year earlier."""
    for before in reversed(held):
        expected = a_year_from(before["end"])
        if days_between(expected, origin["filed"]) not in _DAYS_TO_RELEASE:
            continue
        figures, to_date = before["figures"], before["to_date"]
        if not before["is_filed"]:
            figures, to_date = _with_printed_revenue(grids, figures), _with_printed_revenue(grids, to_date)
        if statements := _statements(grids, figures):
            return ReleasedResults(
                **origin,
                period_end=_end(grids, statements, expected, origin["filed"]),
                earlier_end=before["end"],
                quarter=_figures(grids, statements, figures),
                to_date=_figures(grids, _statements(grids, to_date), to_date),
            )
    return None


def _with_printed_revenue(grids: list[Grid], held: dict[str, float]) -> dict[str, float]:
    """Yahoo builds a bank's revenue from its parts, and can end a little away from the bank's own total."""
    if not (revenue := held.get("revenue")):
        return held
    rows = (row for grid in grids for row in grid.rows if can_be("revenue", row.label, row.captions))
    printed = (number.value * scale for row in rows for number in row.numbers for scale in SCALES)
    nearest = min(printed, key=lambda value: abs(value - revenue), default=revenue)
    return held | {"revenue": nearest} if abs(nearest / revenue - 1) <= _YAHOOS_ERROR else held


def _statements(grids: list[Grid], held: Mapping[str, float]) -> list[_Statement]:
    """The table that bears out most of what is held, and then those that agree with it."""
    if not held.keys() >= set(_ANCHORS):
        return []
    found = []
    for columns in comparisons(grids, held["revenue"]):
        revenue, profit = (columns.anchor(held[name]) for name in _ANCHORS)
        if revenue and profit and revenue["row"] != profit["row"] and revenue["value"] > 0:
            found.append(_Statement(columns, _lines(columns, held) | {"revenue": revenue, "net_income": profit}))
    if not found:
        return []
    # With nothing to adjust a year ago, an adjusted table matches too.
    if not all(_agree(found[0], other) for other in found):
        found = [statement for statement in found if not statement.columns.grid.is_adjusted] or found
    best = max(found, key=lambda statement: (len(statement.figures), -statement.columns.scale))
    if any(len(other.figures) == len(best.figures) and not _agree(best, other) for other in found):
        return []
    return [best, *(other for other in found if other is not best and _agree(best, other))]


def _agree(first: _Statement, second: _Statement) -> bool:
    step = max(first.columns.scale, second.columns.scale)
    return all(abs(ours - theirs) < step for ours, theirs in zip(first.anchors, second.anchors, strict=True))


def _lines(columns: ColumnPair, held: Mapping[str, float]) -> Figures:
    others = (name for name in held if name not in (*_ANCHORS, *_PER_SHARE))
    return {name: figure for name in others if (figure := columns.line(name, held[name]))}


def _figures(grids: list[Grid], statements: list[_Statement], held: Mapping[str, float]) -> Figures:
    figures: Figures = {}
    for statement in statements:
        columns = statement.columns
        figures = statement.figures | share_counts(columns, held) | figures
        if "eps" not in figures and (eps := diluted_eps(columns, figures["net_income"], held.get("eps"))):
            figures["eps"] = eps
    if not figures:
        return {}
    if held.get("net_income_to_common") == held["net_income"]:
        figures["net_income_to_common"] = figures["net_income"]
    return _subtotals(figures, held, statements[0].columns.scale) | _cash_flows(grids, held) | figures


def _subtotals(figures: Figures, held: Mapping[str, float], step: float) -> Figures:
    found: Figures = {}
    for name, (start, sign, other) in _SUBTOTALS.items():
        if name in held and figures.keys() >= {start, other}:
            first, second = figures[start], figures[other]
            earlier = first["year_earlier"] + sign * second["year_earlier"]
            if abs(earlier - held[name]) <= SLACK * step:
                row = f"{first['row']} {'+' if sign > 0 else '-'} {second['row']}"
                value = first["value"] + sign * second["value"]
                found[name] = ReleasedFigure(row=row, value=value, year_earlier=earlier)
    return found


def _cash_flows(grids: list[Grid], held: Mapping[str, float]) -> Figures:
    """From the table that has operating cash flow and most of the other lines."""
    tables = comparisons(grids, held["operating_cash_flow"]) if "operating_cash_flow" in held else []
    best = max((_lines(columns, held) for columns in tables), key=len, default={})
    return best if "operating_cash_flow" in best and len(best) > 1 else {}


def _end(grids: list[Grid], statements: list[_Statement], expected: str, filed: str) -> str:
    """By its own heading or else another table's, since a quarter can have a fourteenth week."""
    own = (statement.columns.grid.heading(statement.columns.later) for statement in statements)
    others = (grid.heading(number.cell) for grid in grids for number in grid.rows[0].numbers)
    for headings, days in ((own, _SAME_END), (others, _WEEK)):
        for end in (heading.end.isoformat() for heading in headings if heading.end):
            if abs(days_between(expected, end)) <= days and end < filed:
                return end
    return expected
