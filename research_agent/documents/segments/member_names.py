"""The name under which a filing's tables show an XBRL member, such as a segment."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from lxml import etree

from research_agent.documents.segments.revenue_splits import GEOGRAPHY, PRODUCT, SEGMENT, SUBSEGMENT
from research_agent.documents.xbrl import Amount

_LONGEST = 90
_MOST_COLUMNS = 200
_MOST_HEADINGS = 6
_MOST_TABLES = 12
_RAISED = re.compile(r"vertical-align: ?(?:super|top)|top: ?-\d|bottom: ?\d", re.I)
_MARK = re.compile(r"[\s,()*†‡]*(?:(?:\d{1,2}|[a-z])(?:[\s,()*]+|$))*")
_NOTE = re.compile(
    r"\s*(?:[(\[](?:\d{1,2}|[a-z])(?:, ?\w)*[)\]],?|"
    r"\((?:see )?note [^)]*\)|\([^)]*(?:illions|thousands)[^)]*\)|[*†‡®™]+)",
    re.I,
)
_MEASURE = r"(?:(?:net|operating|segment) )*(?:revenues?|sales)"
_MEASURE_HEADING = re.compile(rf"{_MEASURE}:?|\(.*\)", re.I)
_TOTAL = re.compile(r"^(?:sub-?)?total[ ,:–—-]+|[ ,–—-]+(?:sub)?total$| (?:reportable |operating )?segment$", re.I)
_MEASURE_BEFORE = re.compile(rf"^{_MEASURE} ?[:–—-] ?", re.I)
_MEASURE_AFTER = re.compile(rf"[ ,–—-]+{_MEASURE}$", re.I)
_FILLER = re.compile(
    "total|totals|subtotal|net|gross|operating|revenue|revenues|sales|segment|segments|reportable|consolidated|worldwide|"
    "external|customer|customers|from|to|of|and|the|for|in|by|with|contract|contracts|third|party|parties|"
    "unaffiliated|year|years|fiscal|ended|ending|months|weeks|twelve|millions|billions|thousands|dollars|amount|"
    "amounts|member|january|february|march|april|may|june|july|august|september|october|november|december"
)


@dataclass(frozen=True, slots=True)
class _Cell:
    text: str
    columns: range


class MemberNames:
    def __init__(self, amounts: list[Amount]) -> None:
        self._in_table: dict[etree._Element, list[Amount]] = defaultdict(list)
        self._tables: dict[tuple[str, str], dict[etree._Element, None]] = defaultdict(dict)
        self._read: dict[tuple[etree._Element, str], dict[str, tuple[float, str]]] = {}
        self._labels: dict[etree._Element, dict[etree._Element, list[str]]] = {}
        for amount in amounts:
            if amount.table is not None:
                self._in_table[amount.table].append(amount)
                for member in amount.members:
                    self._tables[member][amount.table] = None

    def name(self, amount: Amount, axis: str) -> str:
        """From the amount's own table, else from another, else the member's words. Empty for a bare code."""
        member = amount.member(axis) or ""
        own = self._names(amount.table, axis).get(member) if amount.table is not None else None
        if own and not own[1].isupper():
            return own[1]
        tables = islice(self._tables[axis, member], _MOST_TABLES)
        others = [name for table in tables if (name := self._names(table, axis).get(member))]
        if own:
            return next((name for _, name in others if name != own[1] == name.upper()), own[1])
        if others:
            return max(others, key=lambda scored: scored[0])[1]
        words = [word for word in camel_words(member) if word not in ("Member", "Segment", "Segments")]
        return " ".join(words) if member.endswith("Member") else ""

    def _names(self, table: etree._Element, axis: str) -> dict[str, tuple[float, str]]:
        """A label can name a member only if no other member's figures stand under it."""
        if (table, axis) not in self._read:
            if table not in self._labels:
                self._labels[table] = _labels(table)
            under: dict[str, list[Amount]] = defaultdict(list)
            fewest: dict[str | None, int] = {}
            for amount in self._in_table[table]:
                member = amount.member(axis)
                fewest[member] = min(len(amount.members), fewest.get(member, len(amount.members)))
                for label in self._labels[table].get(next(amount.element.iterancestors("td", "th"), table), ()):
                    under[label].append(amount)
            names: dict[str, tuple[float, str]] = {}
            for label, amounts in under.items():
                members = {amount.member(axis) for amount in amounts}
                is_shared = len(members) > 1  # with a total, as a table's last heading is
                members.discard(None)
                if len(members) != 1 or not (member := members.pop()) or not (name := _clean(label, axis, member)):
                    continue
                likeness = _likeness(name, member)
                is_plain = len(fewest) > 1 and any(len(amount.members) == fewest[member] for amount in amounts)
                # On another axis a member is a family, and a row's label names only one of its products.
                is_plain &= not is_shared and axis in (SEGMENT, SUBSEGMENT, PRODUCT, GEOGRAPHY)
                score = likeness + 1 if is_plain else likeness
                # "Acme Re" is like the segment Acme Insurance, but more like its subsegment.
                is_own = likeness >= 0.5 and all(likeness >= _likeness(name, other) for _, other in amounts[0].members)
                if (is_plain or is_own) and score > names.get(member, (0, ""))[0]:
                    names[member] = score, name
            self._read[table, axis] = names
        return self._read[table, axis]


def _labels(table: etree._Element) -> dict[etree._Element, list[str]]:
    """For each cell with a tagged figure: its row's labels, its column's headings and the heading above its row."""
    labels: dict[etree._Element, list[str]] = {}
    headings: list[list[_Cell]] = []
    section = caption(table)
    is_past_headings = False
    for row in _rows(table):
        tagged = {element: cell for element, cell in row if next(element.iter("ix:nonfraction"), None) is not None}
        worded = [cell for element, cell in row if element not in tagged and re.search(r"[^\W\d]", cell.text)]
        if not tagged:
            if any(re.fullmatch(r"\(?\d{1,3}(?:,\d{3})*(?:\.\d+)?\)?", cell.text) for _, cell in row):
                continue
            if len(worded) == 1 and worded[0].columns.start == 0:
                section = section if _MEASURE_HEADING.fullmatch(worded[0].text) else worded[0].text
            elif worded:
                headings = [] if is_past_headings else headings[-_MOST_HEADINGS:]
                headings.append(worded)
                is_past_headings = False
            continue
        is_past_headings = True
        for element, cell in tagged.items():
            beside = [label.text for label in worded if label.columns.start < cell.columns.start][:2]
            above = [heading for line in headings for heading in line if cell.columns[-1] in heading.columns]
            # A heading that is broken over lines has the same columns on each.
            lowest = " ".join(
                heading.text for heading in above if heading.columns == above[-1].columns and not _is_date(heading.text)
            )
            higher = [heading.text for heading in above if heading.columns != above[-1].columns]
            labels[element] = [*beside, lowest, *higher, section]
    return labels


def _rows(table: etree._Element) -> Iterator[list[tuple[etree._Element, _Cell]]]:
    taken_until: dict[int, int] = {}  # columns that a cell of a higher row reaches into
    for index, row in enumerate(table.xpath("tr|*/tr")):
        cells, column = [], 0
        for element in row.iterchildren("td", "th"):
            while taken_until.get(column, 0) > index:
                column += 1
            if column > _MOST_COLUMNS:
                break
            columns = range(column, column + _span(element, "colspan"))
            if (height := _span(element, "rowspan")) > 1:
                taken_until.update(dict.fromkeys(columns, index + height))
            if len(element) or element.text:
                cells.append((element, _Cell(_text(element), columns)))
            column = columns.stop
        yield cells


def _span(cell: etree._Element, name: str) -> int:
    text = cell.get(name, "")
    return min(max(int(text), 1), _MOST_COLUMNS) if text.isdecimal() and len(text) < 5 else 1


def caption(table: etree._Element) -> str:
    """The nearest text above the table."""
    for element in [table, *table.iterancestors()][:3]:
        for before in islice(element.itersiblings(preceding=True), 3):
            if next(before.iter("table"), None) is not None:
                return ""
            if text := _text(before):
                return text
    return ""


def _text(cell: etree._Element) -> str:
    """Without raised footnote marks."""
    runs = []
    walk = etree.iterwalk(cell, events=("start", "end"))
    for event, element in walk:
        if element.tag in ("br", "div", "p"):
            runs.append(" ")
        if event == "end":
            runs.append("" if element is cell else element.tail or "")
        elif _is_mark(element):
            walk.skip_subtree()
        else:
            runs.append(element.text or "")
    return " ".join("".join(runs).replace("\u200b", "").split())


def _is_mark(element: etree._Element) -> bool:
    is_raised = element.tag == "sup" or (element.tag in ("span", "font") and _RAISED.search(element.get("style", "")))
    return bool(is_raised and len(text := "".join(element.itertext())) < 16 and text.strip() and _MARK.fullmatch(text))


def _clean(label: str, axis: str, member: str) -> str:
    """Empty where it names only the measure or the period. "Automotive sales" is a product's name, but no region's."""
    if len(label) > 2 * _LONGEST:
        return ""
    printed = _NOTE.sub("", label).strip(" :,–—-")
    name = _MEASURE_BEFORE.sub("", _TOTAL.sub("", printed))
    if axis != PRODUCT and "Sales" not in member:
        name = _TOTAL.sub("", _MEASURE_AFTER.sub("", name))
    if not printed.startswith(name) and name[:2].islower():
        name = name[0].upper() + name[1:]
    return name if _words(name) and len(name) <= _LONGEST and not _is_date(name) else ""


def _is_date(text: str) -> bool:
    return bool(re.search(r"\b(?:19|20)\d\d\b|\bended\b", text, re.I))


def camel_words(text: str) -> list[str]:
    return re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", text)


def _words(text: str) -> list[str]:
    return [word for word in map(str.lower, camel_words(text)) if not _FILLER.fullmatch(word) and not word.isdigit()]


def _likeness(name: str, member: str) -> float:
    """From 0 to 1: the share of their letters that are in words of both."""
    ours, theirs = _words(name), _words(member)
    joined, joined_theirs = "".join(ours), "".join(theirs)
    if joined == "".join(word[0] for word in theirs):
        return 1.0
    shared = sum(len(word) for word in ours if word.rstrip("s") in joined_theirs and len(word) > 1)
    return min(1.0, 2 * shared / (len(joined) + len(joined_theirs)))
