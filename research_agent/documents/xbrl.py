"""The amounts, ratios and texts that a document tags in inline XBRL."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from lxml import etree

from research_agent.domain.text import clean

Members = frozenset[tuple[str, str]]  # axes and their members, without namespace prefixes

_NUMBER = re.compile(r"\d{1,18}(?:\.\d{1,18})?", re.ASCII)
_EXPONENT = re.compile(r"-?(?:1[0-2]|\d)", re.ASCII)
YEAR_DAYS = range(350, 380)
# By months. A quarter can have from 12 to 17 weeks.
_DAYS = {3: range(77, 121), 9: range(245, 288), 12: YEAR_DAYS}


@dataclass(frozen=True, slots=True, eq=False)
class Amount:
    concept: str  # without its namespace prefix
    members: Members
    start: date
    end: date
    value: float
    step: float  # what it was rounded to
    currency: str  # empty for a ratio or a count of shares
    element: etree._Element
    table: etree._Element | None
    is_sum: bool = False  # of tagged amounts, and not printed itself

    @property
    def is_yearly(self) -> bool:
        return (self.end - self.start).days in YEAR_DAYS

    def member(self, axis: str) -> str | None:
        return next((member for name, member in self.members if name == axis), None)


def money_amounts(root: etree._Element, is_wanted: Callable[[str], object], months: int = 12) -> list[Amount]:
    """For a quarter, nine months or a whole year."""
    amounts = tagged_amounts(root, is_wanted)
    return [amount for amount in amounts if amount.currency and (amount.end - amount.start).days in _DAYS[months]]


def tagged_amounts(root: etree._Element, is_wanted: Callable[[str], object]) -> list[Amount]:
    """In the document's order. A balance starts on the day that it ends. A tag that cannot be read is left out."""
    contexts, currencies, amounts = {}, {}, []
    tags = []
    for element in root.iter("{*}context", "{*}unit", "xbrli:context", "xbrli:unit", "ix:nonfraction"):
        match _local(element.tag):
            case "context":
                contexts[element.get("id")] = element
            case "unit":
                currencies[element.get("id")] = _currency(element)
            case _ if is_wanted(concept := _local(element.get("name"))):
                tags.append((concept, element))
    spans = {name: _span(contexts[name]) for name in {tag.get("contextref") for _, tag in tags} if name in contexts}
    for concept, tag in tags:
        span, currency = spans.get(tag.get("contextref")), currencies.get(tag.get("unitref"))
        if span and currency is not None and (number := _number(tag)):
            amounts.append(Amount(concept, *span, *number, currency, tag, next(tag.iterancestors("table"), None)))
    return amounts


def tagged_texts(root: etree._Element, name: str) -> list[str]:
    return [clean("".join(map(str, tag.itertext()))) for tag in root.iter("ix:nonnumeric") if tag.get("name") == name]


def _local(name: object) -> str:
    return str(name or "").rpartition(":")[2].strip()


def _currency(unit: etree._Element) -> str | None:
    """Empty for a ratio or shares, and None for any other unit."""
    measures = [(element.text or "").strip() for element in unit.iter() if _local(element.tag) == "measure"]
    code = re.fullmatch(r"iso4217:([A-Z]{3})|(?:xbrli:)?(?:pure|shares)", " ".join(measures))
    return (code[1] or "") if code else None


def _span(context: etree._Element) -> tuple[Members, date, date] | None:
    members, days = set(), {}
    for element in context.iter():
        kind = _local(element.tag)
        if kind in ("explicitmember", "typedmember"):
            members.add((_local(element.get("dimension")), _local("".join(element.itertext()))))
        elif kind in ("startdate", "enddate"):
            days[kind] = (element.text or "").strip()
        elif kind == "instant":
            days["startdate"] = days["enddate"] = (element.text or "").strip()
    try:
        start, end = date.fromisoformat(days["startdate"]), date.fromisoformat(days["enddate"])
    except (KeyError, ValueError):
        return None
    return (frozenset(members), start, end) if start.year > 1900 else None


def _number(tag: etree._Element) -> tuple[float, float] | None:
    """The value, and what it was rounded to."""
    style, scale = _local(tag.get("format")).replace("-", ""), tag.get("scale", "0")
    text = "".join("".join(tag.itertext()).split())
    if style in ("fixedzero", "zerodash"):
        text = "0"
    elif style == "numcommadecimal":
        text = text.replace(".", "").replace(",", ".")
    else:
        text = text.replace(",", "")
    if not (_NUMBER.fullmatch(text) and _EXPONENT.fullmatch(scale)):
        return None
    value = float(f"{text}e{scale}")
    step = 10.0 ** (int(scale) - len(text.partition(".")[2])) if value else 0.0
    return -value if value and tag.get("sign") == "-" else value, step
