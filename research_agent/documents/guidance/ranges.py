"""Amounts and percentages as guidance states them: one figure, two ends, or a midpoint with a tolerance."""

import re
from dataclasses import dataclass
from decimal import Decimal

_SCALES = {"thousand": 3, "million": 6, "m": 6, "mm": 6, "billion": 9, "b": 9, "bn": 9, "cents": -2}
_PERCENTS = {"%": -2, "percent": -2, "basis points": -4, "bps": -4}
_CURRENCIES = {"$": "USD", "US$": "USD", "€": "EUR", "£": "GBP"}
_SUFFIX = r"(?: ?(%|(?i:percent|basis points|bps|thousand|million|billion|cents|bn|mm|[mb])\b))?"
_FIGURE = re.compile(
    r"(?P<open>[(−-])?\+?(?P<currency>(?:[A-Z]{1,2})?[$€£])? ?(?P<inner>[(−-])?"
    rf"(?P<digits>\d{{1,3}}(?:,\d{{3}}){{1,4}}|\d{{1,9}}(?:\.\d{{1,4}})?)(?P<decimals>(?<=,\d{{3}})\.\d{{1,4}})?(?!\d)"
    rf"(?P<close>\))?{_SUFFIX}(?P<last>\))?"
)
_TO = re.compile(r" ?(?:to|[-–—]) ?~?")
_AND = re.compile(" and ")
_TOLERANCE = re.compile(r",? ?\(?(?:plus or minus|\+ ?/ ?[-–−]|±) ?")
_CAPTION = re.compile(r"(?:\bin|\$) ?(thousand|million|billion)s\b|\(\$ ?(mm?|bn?)\)", re.I)


@dataclass(frozen=True, slots=True)
class Range:
    low: Decimal
    high: Decimal
    unit: str  # a currency, "fraction", or "" for a bare number
    is_scaled: bool  # it says "million" or the like itself
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class _Figure:
    number: Decimal
    currency: str
    suffix: str
    end: int


def find_ranges(text: str) -> list[Range]:
    found = []
    place = 0
    while match := _FIGURE.search(text, place):
        start = match.end() - len(match[0].lstrip())
        first = second = _figure(match)
        joint = _TO.match(text, first.end) or (
            _AND.match(text, first.end) if "between" in text[max(0, start - 24) : start] else None
        )
        if joint and (other := _FIGURE.match(text, joint.end())):
            second = _figure(other)
        place = second.end
        suffix = first.suffix or second.suffix
        ends = [_value(first.number, suffix), _value(second.number, second.suffix or suffix)]
        if (joint := _TOLERANCE.match(text, place)) and (other := _FIGURE.match(text, joint.end())):
            tolerance = _figure(other)
            width = _value(abs(tolerance.number), tolerance.suffix)
            if tolerance.suffix in _PERCENTS and suffix not in _PERCENTS:
                width *= abs(ends[0])
            elif not tolerance.suffix:
                width = _value(width, suffix)
            ends, place = [ends[0] - width, ends[0] + width], tolerance.end
        currency = "$" if suffix == "cents" else first.currency
        unit = "fraction" if suffix in ("%", "percent") else _CURRENCIES.get(currency, "")
        is_foreign = bool(currency or suffix in _PERCENTS) and not unit  # "C$", or a change in basis points
        is_mixed = bool(currency) and second.suffix in _PERCENTS
        if not (is_foreign or is_mixed or text[start - 1 : start].isalnum()):
            found.append(Range(min(ends), max(ends), unit, _SCALES.get(suffix, 0) > 0, start, place))
    return found


def caption_scale(text: str) -> int | None:
    """1,000,000 for "(in millions)"."""
    match = _CAPTION.search(text)
    return 10 ** _SCALES[(match[1] or match[2]).lower()] if match else None


def _figure(match: re.Match[str]) -> _Figure:
    sign = match["open"] or match["inner"] or ""
    is_closed = bool(match["close"] or match["last"])
    is_negative = is_closed if sign == "(" else bool(sign)
    number = Decimal(match["digits"].replace(",", "") + (match["decimals"] or ""))
    return _Figure(-number if is_negative else number, match["currency"] or "", (match[7] or "").lower(), match.end())


def _value(number: Decimal, suffix: str) -> Decimal:
    return number.scaleb((_SCALES | _PERCENTS).get(suffix, 0))
