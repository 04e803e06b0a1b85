"""Guidance in a table. A row counts only if its cells can be matched with the headers in one way."""

import re
from dataclasses import dataclass, replace

from research_agent.documents.blocks import Table
from research_agent.documents.guidance.measures import (
    MEASURE,
    NON_GAAP,
    OUTLOOK,
    PRIOR,
    ROUGHLY,
    basis_of,
    make_guidance,
    without_footnotes,
)
from research_agent.documents.guidance.periods import MONTHS, PERIOD, find_periods
from research_agent.documents.guidance.ranges import Range, caption_scale, find_ranges
from research_agent.domain.document import Guidance, Origin

_BEFORE_FIGURE = re.compile(
    r"(?:((?:non-)?GAAP|adjusted):? )?(?:(?:~|approx\w*\.?|about|around|between|increase|growth|up|decrease|decline"
    r"|down|of|by) ?)*",
    re.I,
)
_AFTER_FIGURE = re.compile(r"(?: ?(?:per (?:diluted )?share|growth|increase|decline|decrease|\(\w\)|\*+))*", re.I)
_END = re.compile(r"\b(?:(low)|(high)|mid(?:-?point)?)\b", re.I)
_NOT_GUIDANCE = re.compile(r"\b(?:actuals?|results?|ytd|impact|adjustments?|vs|versus)\b", re.I)
_REPORTED = re.compile(r"\b(?:actuals?|results?)\b", re.I)
_GROWTH = re.compile(r"growth|change|y/y|yoy|year[- ]over[- ]year", re.I)
_CURRENT = re.compile(r"\b(?:current|updated|revised|new)\b", re.I)
_NOT_A_MEASURE = re.compile(r"\b(?:of|on|to|in|from|less|plus|add|impact|effect)\b", re.I)
_CAPTION = re.compile(r"\(?[^()]*\b(?:in (?:thousands|millions|billions)|unaudited)\b[^()]*\)?|\(\$ ?\w{1,2}\)", re.I)
_HEADER_WORDS = re.compile(
    r"\b(?:for|the|of|as|at|and|range|end|ending|ended|financial|estimated?|projected|expected|issued|provided|annual"
    r"|amount|value|metrics?|measures?|reconciliations?|from|to|gaap|reported|consolidated|total|company|basis)\b|\W|\d",
    re.I,
)


@dataclass(frozen=True, slots=True)
class _Cell:
    label: str
    column: str  # the headers above it
    title: str  # the headers above all columns
    words: str  # those around its figure
    figure: Range


def read_table(table: Table, introduction: str, origin: Origin) -> list[Guidance]:
    """`introduction` is the outlook's heading or the sentence that leads to the table, if there is one."""
    text = " ".join(" ".join(row) for row in table.rows)
    if not introduction and not OUTLOOK.search(text):
        return []
    cells = _cells(table)
    scale = caption_scale(text) or caption_scale(introduction)
    currency = next((one.figure.unit for one in cells if one.figure.unit not in ("", "fraction")), "USD")
    # A column of reported results has no range and no rough figure.
    estimates = {_place(one) for one in cells if one.figure.low != one.figure.high or ROUGHLY.search(one.words)}
    reported = {
        period[0] for one in cells if _REPORTED.search(one.column) and (period := _period(one.column, one.title))
    }
    found = []
    for cell in cells:
        is_named = OUTLOOK.search(cell.column) or (not cell.column and OUTLOOK.search(cell.title))
        is_outlook = is_named or (_place(cell) in estimates and (introduction or OUTLOOK.search(cell.title)))
        period = _period(cell.label, cell.column, cell.title, introduction)
        if is_outlook and period and period[0] not in reported and _is_current(cell, introduction, origin["filed"]):
            words = cell.words + (" growth" if _GROWTH.search(cell.column) else "")
            figure = replace(cell.figure, unit=cell.figure.unit or currency)
            found.append(make_guidance(_label(cell, introduction), words, figure, period, origin, scale))
    return [one for one in found if one]


def _place(cell: _Cell) -> str:
    """Its column, taking a GAAP column and its non-GAAP twin as one."""
    column = without_footnotes(re.sub("(?:Non-)?GAAP", "", cell.column, flags=re.I))
    return " ".join(f"{cell.title} {column}".split())


def _cells(table: Table) -> list[_Cell]:
    found: list[_Cell] = []
    headers: list[list[str]] = []
    titles: list[str] = []
    group, is_in_body = "", False
    for row in map(_joined, table.rows):
        if not any(_figure(cell) for cell in row[1:]) and not (is_in_body and len(row) > 1 and MEASURE.search(row[0])):
            row = [cell for cell in row if not _CAPTION.fullmatch(cell)]
            is_title = len(row) == 1 and bool(find_periods(row[0]) or OUTLOOK.search(row[0]) or PRIOR.search(row[0]))
            if is_in_body and (is_title or len(row) > 1):
                headers, titles = (headers, []) if is_title else ([], [t for t in titles if not find_periods(t)])
                group, is_in_body = "", False
            if is_title:
                titles.append(row[0])
                group = ""
            elif len(row) > 1:
                headers.append(row)
                group = ""
            elif row:
                group = without_footnotes(row[0])
            continue
        is_in_body = True
        label = without_footnotes(_CAPTION.sub("", row[0]))
        if not MEASURE.search(label):
            is_basis = re.fullmatch(r"(?:non-)?GAAP|adjusted|total|consolidated", label, re.I)
            label = f"{label} {group}" if is_basis else ""
        elif "GAAP" not in label and not MEASURE.search(group):
            label = f"{group} {label}".strip()
        if (measure := MEASURE.search(label)) and not _NOT_A_MEASURE.search(label, 0, measure.start()):
            found += _row(label, row[1:], headers, " ".join(titles))
    return found


def _joined(row: list[str]) -> list[str]:
    """Filers give a currency sign, a percent sign and the "to" of a range cells of their own."""
    cells: list[str] = []
    for place, cell in enumerate(row):
        is_dash = cell in ("-", "–") and 1 < place < len(row) - 1  # a longer dash stands for nothing
        if cells and (
            is_dash
            or re.fullmatch(r"[%)]+|to|\+/-|±|[mb]illion", cell)
            or (len(cells) > 1 and re.search(r"(?:[$~±]| to|\d%?\)? [-–]|\+/-|illion [-–])$", cells[-1]))
        ):
            cells[-1] += cell if cell[0] in "%)" or cells[-1].endswith("$") else f" {cell}"
        else:
            cells.append(cell)
    return cells


def _figure(cell: str) -> tuple[Range, str] | None:
    """A cell's one figure, and the words around it."""
    is_header = PERIOD.search(cell) or re.fullmatch(r"\D*[A-Za-z] ?\(\d\)", cell)  # with a footnote's number
    if is_header or not (figures := find_ranges(cell)):
        return None
    before, after = cell[: figures[0].start], cell[figures[0].end :]
    return (figures[0], before + after) if _BEFORE_FIGURE.fullmatch(before) and _AFTER_FIGURE.fullmatch(after) else None


def _row(label: str, values: list[str], headers: list[list[str]], title: str) -> list[_Cell]:
    columns = [""] * len(values)
    for header in _aligned(headers, len(values)):
        if len(values) % len(header) and not _END.search(header[0]):
            # The first header may stand above the labels.
            names_column = PRIOR.search(header[0]) or _CURRENT.search(header[0]) or _NOT_GUIDANCE.search(header[0])
            if names_column or (find_periods(header[0]) and find_periods(header[1])):
                return []
            title += f" {header[0]}" if find_periods(header[0]) or OUTLOOK.search(header[0]) else ""
            header = header[1:]
        if len(values) % len(header):
            return []
        columns = [f"{name} {header[at * len(header) // len(values)]}" for at, name in enumerate(columns)]
    cells = []
    low: Range | None = None
    for value, column in zip(values, columns, strict=True):
        read, end = _figure(value), _END.search(column)
        if not read:
            low = None
        elif end and end[1]:
            low = read[0]
        elif not end:
            cells.append(_Cell(label, column, title, read[1], read[0]))
        elif end[2] and low:
            ends = sorted((low.low, read[0].high))
            figure = replace(read[0], low=ends[0], high=ends[1], unit=low.unit or read[0].unit)
            cells.append(_Cell(label, _END.sub("", column), title, read[1], figure))
            low = None
    return cells


def _aligned(headers: list[list[str]], width: int) -> list[list[str]]:
    """One header for each column, where "Low" and "High" stand under a guidance header but not under a result's."""
    if width == 1:  # one figure for both bases, as revenue is
        return [header[:-2] or [""] if all("GAAP" in cell for cell in header[-2:]) else header for header in headers]
    if len(headers) == 2 and _END.search(headers[1][0]):
        ends = headers[1]
        pairs = [(top, end) for top in headers[0] for end in (ends if OUTLOOK.search(top) else [""])]
        if len(pairs) == width > len(ends):
            return [[f"{top} {end}" for top, end in pairs]]
    return headers


def _period(*places: str) -> re.Match[str] | None:
    """The period in the nearest of the places that names any, unless it names several."""
    for text in places:
        if periods := find_periods(text):
            named = [one for one in periods if not one[0].isdigit()] or periods
            return named[0] if len({one.lastgroup for one in named}) == 1 else None
    return None


def _is_current(cell: _Cell, introduction: str, filed: str) -> bool:
    if PRIOR.search(f"{cell.label} {cell.column}") or _NOT_GUIDANCE.search(cell.column):
        return False
    if _CURRENT.search(cell.column):
        return True
    if "ended" in (above := f"{cell.title} {cell.column}".lower()) and not OUTLOOK.search(above):
        return False
    if PRIOR.search(cell.title or introduction) or (_NOT_GUIDANCE.search(cell.title) and not cell.column):
        return False
    # A column can be named for the day on which its guidance was given.
    undated = PERIOD.sub(lambda one: one[0] if one.lastgroup == "date" else "", cell.column).lower()
    months = {at for at, name in enumerate(MONTHS, 1) if re.search(rf"\b(?:{name}|{name[:3]})\b", undated)}
    return not months or int(filed[5:7]) in months


def _label(cell: _Cell, introduction: str) -> str:
    """With what its column says of it, such as "Non-GAAP" or a segment's name."""
    label = " ".join(OUTLOOK.sub("", PERIOD.sub("", re.sub("^(?:Current|Updated|Revised) ", "", cell.label))).split())
    stated = _BEFORE_FIGURE.match(cell.words)
    if stated and stated[1]:
        return f"{stated[1]} {label}"
    column = cell.column
    for known in (PERIOD, OUTLOOK, _CURRENT, _GROWTH, NON_GAAP, re.compile("|".join(MONTHS), re.I), _HEADER_WORDS):
        column = known.sub(" ", column)
    above = cell.column if "GAAP" in cell.column else f"{cell.column} {cell.title} {introduction}"
    basis = "" if "GAAP" in label or NON_GAAP.search(label) else basis_of(above)
    return " ".join([*column.split(), *basis.split(), label])
