"""The days of a history, read only to put its rows in order."""

import re
from collections.abc import Sequence
from functools import lru_cache

from research_agent.batch.watchlist.headers import folded

Day = tuple[int, int, int]  # year, month, day

_MONTHS = (
    "jan|ene|gen feb|fev mar|mrz apr|avr|abr may|mai|mei|mag jun|giu jul|lug aug|ago sep|set oct|okt|ott nov "
    "dec|dez|dic"
)
_MONTH_NUMBERS = {name: number for number, names in enumerate(_MONTHS.split(), 1) for name in names.split("|")}
_YEAR_FIRST = re.compile(r"((?:19|20)\d\d)(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))(?!\d)")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)")
_NAMED_MONTH = re.compile(r"(?:(\d\d?) ?([a-z]{3})[a-z]*|([a-z]{3})[a-z]* (\d\d?)(?!\d)) ?(\d{4}|\d\d)(?!\d)")


def is_day(cell: str) -> bool:
    return bool(_day(cell[:40], True) or _day(cell[:40], False))


def readings(cells: Sequence[str]) -> list[list[Day | None]]:
    """Each way to read the column: none, one, or two where 03/02 may be March or February. A blank cell is None."""
    found: list[list[Day | None]] = []
    for is_day_first in (True, False):
        days = [_day(cell[:40], is_day_first) for cell in cells]
        is_read = all(day or not re.search(r"\d", cell) for day, cell in zip(days, cells, strict=True))
        if is_read and any(days) and days not in found:
            found.append(days)
    return [days for days in found if _is_sorted(days)] or found


def _is_sorted(days: list[Day | None]) -> bool:
    known = [day for day in days if day]
    return sorted(known) in (known, known[::-1])


@lru_cache(maxsize=4096)
def _day(cell: str, is_day_first: bool) -> Day | None:
    if found := _YEAR_FIRST.match(cell):
        year, month, day = (int(part) for part in found.groups() if part)
    elif found := _YEAR_LAST.match(cell):
        first, second, year = map(int, found.groups())
        day, month = (first, second) if is_day_first else (second, first)
    elif found := _NAMED_MONTH.match(folded(cell)):
        year, month, day = int(found[5]), _MONTH_NUMBERS.get(found[2] or found[3], 0), int(found[1] or found[4])
    else:
        return None
    if year < 100:
        year += 2000 if year < 70 else 1900
    return (year, month, day) if 1 <= month <= 12 and 1 <= day <= 31 else None
