"""Guidance in a table. A cell counts only if it is one whole range, and every word of its column's heading is known."""

import re
from collections.abc import Iterator

from research_agent.documents.blocks import Table, text_of
from research_agent.documents.guidance.measures import (
    A_SHARE,
    ADJUSTED,
    MEASURE,
    OUTLOOK,
    PRIOR,
    basis_of,
    is_loss,
    without_footnotes,
)
from research_agent.documents.guidance.periods import PERIOD, find_periods
from research_agent.documents.guidance.prose import Statement
from research_agent.documents.guidance.ranges import POWERS, ROUGHLY, match_range

_CAPTION = re.compile(r"\(?[^()]*\b(?:in (thousand|million|billion)s|unaudited)\b[^()]*\)?|\(per share\)", re.I)
_KNOWN = re.compile(
    rf"{OUTLOOK.pattern}|{ADJUSTED.pattern}|\b(?:current|updated|revised|new|for|the|of|as|to|range|financial|estimated"
    r"|reconciliation|gaap|consolidated|total|company|metrics?|measures?)\b|\W",
    re.I,
)
_LABEL = re.compile(r"(?!.*\b(?:of|on|to|in|less|plus|add)\b.*@)[\w -]*@(?: growth| \(\w+\))?", re.I)
_OWNER = re.compile(r" attributable to (?!non)(?:(?! per ).)*", re.I)
_BASIS = re.compile(r"((?:non-)?GAAP|adjusted)(?:: |$)", re.I)
_AFTER_FIGURE = re.compile(rf"(?: {A_SHARE})?", re.I)


def read_table(table: Table, introduction: str) -> Iterator[Statement]:
    """`introduction` is the outlook's heading, or the sentence that leads to the table."""
    scales = [match[1] for match in _CAPTION.finditer(f"({introduction}) {text_of(table)[:2000]}") if match[1]]
    for label, cell, column, title in _cells(table):
        if basis := _BASIS.match(cell):  # "Non-GAAP: $3.75 to $3.80"
            label, cell = f"{basis[1]} {label}", cell[basis.end() :]
        figure = match_range(cell, is_loss=is_loss(label))
        if not figure or not _AFTER_FIGURE.fullmatch(cell, figure.end) or _KNOWN.sub("", PERIOD.sub("", column)):
            continue
        # A column of results has no range and no rough figure.
        is_estimate = figure.low < figure.high or re.match(ROUGHLY, cell)
        is_outlook = OUTLOOK.search(column or title) or (is_estimate and (introduction or OUTLOOK.search(title)))
        places = (periods for place in (label, column, title, introduction) if (periods := find_periods(place)))
        periods = next(places, [])
        if not is_outlook or PRIOR.search(f"{label} {title}") or len({period.lastgroup for period in periods}) != 1:
            continue
        label = " ".join(OUTLOOK.sub("", PERIOD.sub("", _OWNER.sub("", label))).split())
        if not _LABEL.fullmatch(MEASURE.sub("@", label)):
            continue
        if "GAAP" not in label and not ADJUSTED.search(label):
            label = f"{basis_of(column if 'GAAP' in column else f'{column} {title} {introduction}')} {label}".strip()
        if scales and figure.unit != "fraction" and not figure.is_scaled and not re.search("share|EPS", label + cell):
            low, high = (end.scaleb(POWERS[scales[0].lower()]) for end in (figure.low, figure.high))
            figure = figure._replace(low=low, high=high, is_scaled=True, unit=figure.unit or "USD")
        yield label, figure, periods[0]


def _cells(table: Table) -> Iterator[tuple[str, str, str, str]]:
    """Each with its row's label, its column's headings and the table's title. A part's rows are left out."""
    headers: list[list[str]] = []
    title, group, is_in_body = "", "", False
    for row in map(_joined, table.rows):
        label, values = without_footnotes(_CAPTION.sub("", row[0])), row[1:]
        if any(re.search(r"\d", PERIOD.sub("", without_footnotes(cell))) for cell in values) or (
            values and MEASURE.search(label)
        ):
            is_in_body = True
            is_under_measure = _BASIS.fullmatch(label) and MEASURE.search(group)
            if is_under_measure or (MEASURE.search(label) and not group):
                label = f"{label} {group}".strip()
                yield from ((label, cell, column, title) for cell, column in _columns(values, headers))
        elif len(row := [without_footnotes(cell) for cell in row if not _CAPTION.fullmatch(cell)]) > 1:
            headers, title = ([row], "") if is_in_body else ([*headers, row], title)
            group, is_in_body = "", False
        elif row and (find_periods(row[0]) or OUTLOOK.search(row[0]) or not _KNOWN.sub("", row[0])):
            kept = " ".join(period[0] for period in find_periods(title) if not find_periods(row[0]))
            title, group = f"{kept if is_in_body else title} {row[0]}", ""
        elif row:
            group = "" if row[0].isupper() and not is_in_body else row[0]  # capitals at the top name the company


def _columns(values: list[str], headers: list[list[str]]) -> list[tuple[str, str]]:
    """Empty unless the headings fit the cells in one way."""
    if headers and (ends := re.search(r"(?: ?low(?: mid\S*)? high)+$", " ".join(headers[-1]), re.I)):
        if len(values) != len(ends[0].split()):
            return []
        step = 3 if "mid" in ends[0].lower() else 2
        values = [f"{low} to {high}" for low, high in zip(values[::step], values[step - 1 :: step], strict=False)]
        headers = headers[:-1]
    columns = [""] * len(values)
    for header in headers:
        if len(header) == len(values) + 1 and not (PERIOD.search(header[0]) and PERIOD.search(header[1])):
            if PRIOR.search(" ".join(header)) and not re.search("metric|measure", header[0], re.I):
                return []
            stub, *header = header
            header = [f"{stub} {cell}" if PERIOD.search(stub) else cell for cell in header]
        if len(values) % len(header):
            return []
        columns = [f"{name} {header[place * len(header) // len(values)]}".strip() for place, name in enumerate(columns)]
    return list(zip(values, columns, strict=True))


def _joined(row: list[str]) -> list[str]:
    """Filers give a currency sign, a percent sign and the "to" of a range cells of their own."""
    text = re.sub(r"(?<=[$~])\t|\t(?=[%)]+(?:\t|$))", "", "\t".join(row))
    return re.sub(r"(?<=[\d%)n])\t(to|[-–]|\+/-|±)\t", r" \1 ", re.sub(r"\t(?=[mb]illion)", " ", text)).split("\t")
