"""Numbers as brokers write them: 1,234.50, 1.234,50 €, (200), 12.5%."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from research_agent.batch.watchlist.countries import CURRENCIES

_AMOUNT = re.compile(r"([^\d.,]{0,8})([.,]?\d(?:[\d.,' ’]{0,38}\d)?)([eE][-+]?\d{1,2})?[.,]?([^\d]{0,8})")
_WHOLE_PART = re.compile(r"\d*|\d{1,3}(\D\d{2,3})*\D\d{3}")  # India groups by two: 1,23,456
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR", "US$": "USD", "C$": "CAD", "CA$": "CAD", "A$": "AUD", "HK$": "HKD"}
_SIGNS |= {"$": "$", "¥": "JPY", "p": "GBX", "GBp": "GBX", "pence": "GBX"}
_NO_CURRENCY = re.compile(r"|%|kr\.?|(?i:shares?|shs?|units?|st\.?|stk\.?|stück|pcs\.?)")
_NUMBER_IN_TEXT = re.compile(r"([^\W\d_]*)(\d(?:[\d.,'’]*\d)?)(?=([^\W\d_]*))")


class Amount(NamedTuple):
    value: float
    currency: str  # "" if it names none, "$" for any dollar, and "GBX" for pence


class StoredNumber(str):
    """A workbook's number. Its point is a decimal point, however the cells of text around it are written."""


def currency_marked(text: str) -> str:
    return _SIGNS.get(text) or (text.upper() if text.upper() in CURRENCIES else "")


def is_figure(cell: str) -> bool:
    return read_amount(cell, ".") is not None


def reads_both_ways(cell: str) -> bool:
    """1.250 is over a thousand in Frankfurt, and under two in London."""
    return read_amount(cell, ".") != read_amount(cell, ",")


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """Those that the figures show beyond doubt."""
    figures = (_AMOUNT.fullmatch(cell) for cell in cells if not isinstance(cell, StoredNumber) and is_figure(cell))
    return {_shown_mark(found) for found in figures if found} - {""}


def _shown_mark(figure: re.Match[str]) -> str:
    marks: list[str] = re.findall("[.,]", figure[2])
    if len(marks) > 1 and len(set(marks)) == 1:  # they group thousands
        return "." if marks[0] == "," else ","
    return "" if not marks or (_EITHER_WAY.fullmatch(figure[2]) and not figure[3]) else marks[-1]


def read_amount(cell: str, mark: str) -> Amount | None:
    """`mark` settles a figure that does not show its own decimal mark."""
    return _read_amount(cell, "." if isinstance(cell, StoredNumber) else mark)


@lru_cache(maxsize=4096)
def _read_amount(cell: str, mark: str) -> Amount | None:
    if not (found := _AMOUNT.fullmatch(cell)):
        return None
    around = found[1] + found[4]
    unit = re.sub(r"[-−–+() ]", "", around)
    if not (currency_marked(unit) or _NO_CURRENCY.fullmatch(unit)):
        return None
    whole, _, fraction = found[2].partition(_shown_mark(found) or mark)
    if not (_WHOLE_PART.fullmatch(whole) and re.fullmatch(r"\d*", fraction)):
        return None
    digits = re.sub(r"\D", "", whole)
    value = float(f"0{digits}.{fraction}{found[3] or ''}")
    return Amount(-value if re.search("[-−–(]", around) else value, currency_marked(unit))


def without_amounts(text: str) -> str:
    """For messages, which a scheduler mails. The digits of a code such as MUV2 or an ISIN stay."""

    def hidden(found: re.Match[str]) -> str:
        before, digits, after = found.groups()
        letters = before + after
        is_unit = currency_marked(letters) or _NO_CURRENCY.fullmatch(letters) or letters.lower() in ("k", "m", "x")
        is_code = digits.isdigit() and not is_unit and letters.isupper() and (before or len(digits) == 1)
        return found[0] if is_code else f"{before}…"

    return _NUMBER_IN_TEXT.sub(hidden, text)
