"""The grammar of a guided range: one figure, two ends, or a midpoint with a tolerance."""

import re
from decimal import Decimal
from typing import NamedTuple

POWERS = {"thousand": 3, "million": 6, "mm": 6, "m": 6, "billion": 9, "bn": 9, "b": 9}
_PERCENTS = {"%": -2, "percent": -2, "basis points": -4, "bps": -4}
_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP"}
ROUGHLY = r"(?:~ ?|(?:approximately|approx\.|about|around|roughly) )"
_FALL, _RISE = "down|decline|decrease|fall|loss", "up|grow|growth|increase|rise"
_END = re.compile(
    rf"(?:between )?(?:an? )?(?:(?:net )?(?:(?P<fall>{_FALL})|(?P<rise>{_RISE})|(?P<gain>earnings|income|profit))"
    rf"(?: of| by| in (?:the|a) range of)? )?(?:between )?{ROUGHLY}?"
    r"(?:flat|(?P<sign>[-–−+(])?(?:US)?(?:(?P<currency>[$€£]) ?)?(?P<inner>[-–−(])?"
    r"(?P<digits>(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,9})(?:\.\d{1,4})?)(?![,.]?\d)(?P<close>\))?"
    rf"(?: ?(?P<suffix>%|(?:{'|'.join([*POWERS, *list(_PERCENTS)[1:]])})\b))?(?P<last>\))?)",
    re.I,
)
_TO, _AND = re.compile(r" to | ?[-–—] ?"), re.compile(r" (?:and|to) | ?[-–—] ?")
TOLERANCE = re.compile(r",? ?\(?(?:plus or minus|\+ ?/ ?[-–−]|±) ?")


class Range(NamedTuple):
    low: Decimal
    high: Decimal
    unit: str  # a currency, "fraction", or "" for bare numbers
    is_scaled: bool  # it says "million" or the like
    is_change: bool  # it says "up", "decline" or the like
    end: int  # in the text


def match_range(text: str, start: int = 0, *, is_loss: bool = False) -> Range | None:
    """The range that begins exactly there. The caller must check that what follows is no part of it."""
    if not (first := _END.match(text, start)):
        return None
    is_between = "between" in first[0].lower()
    joint = (_AND if is_between or text.endswith("range of ", 0, start) else _TO).match(text, first.end())
    second = (joint and _END.match(text, joint.end())) or first
    suffixes = [(end["suffix"] or second["suffix"] or first["suffix"] or "").lower() for end in (first, second)]
    units = {_CURRENCIES[end["currency"]] for end in (first, second) if end["currency"]}
    units |= {"fraction" for suffix in suffixes if suffix in _PERCENTS}
    ends = _signed(first, second, is_loss)
    if not ends or len(units) > 1 or {"basis points", "bps"} & set(suffixes) or (is_between and second is first):
        return None
    low, high = (_scaled(number, suffix) for number, suffix in zip(ends, suffixes, strict=True))
    place = second.end()
    if joint := TOLERANCE.match(text, place):
        if second is not first or not (width := _END.match(text, joint.end())) or not width["digits"]:
            return None
        suffix = (width["suffix"] or "").lower()
        if suffixes[0] and not suffix:
            return None
        size = _scaled(_size(width), suffix) * (abs(low) if suffix in _PERCENTS and "fraction" not in units else 1)
        low, high, place = low - size, low + size, width.end()
    if low > high > 0:  # a move from one figure to another
        return None
    words = {(end["fall"] or end["rise"] or "").lower() for end in (first, second)} - {"", "loss"}
    return Range(min(low, high), max(low, high), "".join(units), suffixes[0] in POWERS, bool(words), place)


def _signed(first: re.Match[str], second: re.Match[str], is_loss: bool) -> list[Decimal]:
    """A word such as "down" holds for both ends, unless the second has its own. Empty if the signs are in doubt."""
    numbers, is_down = [], is_loss
    for end in (first, second):
        is_down = bool(end["fall"]) or (is_down and not (end["rise"] or end["gain"]))
        sign = end["sign"] or end["inner"] or ""
        if sign == "(" and not (end["close"] or end["last"]):
            return []
        numbers.append((sign, is_down, _size(end)))
    (first_sign, first_is_down, _), (second_sign, second_is_down, _) = numbers
    if first_is_down and second_is_down and first_sign != second_sign:
        return []
    return [-size if is_down or sign not in ("", "+") else size for sign, is_down, size in numbers]


def _size(end: re.Match[str]) -> Decimal:
    return Decimal((end["digits"] or "0").replace(",", ""))


def _scaled(number: Decimal, suffix: str) -> Decimal:
    return number.scaleb((POWERS | _PERCENTS).get(suffix, 0))
