"""The quarters and years that a document names, and the days on which they end."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from research_agent.documents.blocks import ParsedDocument, text_of

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_ORDINALS = ("first", "second", "third", "fourth")
_DATE = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}\.? (?:\d\d?,? )?20\d\d"
_YEAR = r"(?:(?:fiscal(?:[ -]year)? ?|FY ?)['’]?(?:20)?\d\d|(?<![$.,\d])20\d\d)(?![\d%]|[.,]\d)"
_ENDING = rf"(?:,? end(?:ing|ed) (?:on )?{_DATE})"
_QUARTER = rf"(?:(?:{'|'.join(_ORDINALS)})[ -](?:fiscal )?quarter|Q[1-4]|[1-4]Q)"
PERIOD = re.compile(
    rf"\b(?:(?P<other>(?:half|months|quarters|years|remainder|rest|balance)\b(?<!three months)(?<!twelve months)"
    rf"(?: of)?(?: the)?(?: {_YEAR}|{_ENDING})?|long(?:er)?[ -]term|next (?:fiscal )?year"
    rf"|(?:by|through|calendar(?: year)?) {_YEAR}"
    rf"|{_YEAR}(?: ?[-–] ?| to | through ){_YEAR}|[12]H ?\d*|H[12](?: {_YEAR})?)"
    rf"|(?P<quarter>{_YEAR} {_QUARTER}|(?:fiscal )?{_QUARTER}(?:,?(?: of)? ?{_YEAR}| ?['’]?\d\d\b(?![%.,]\d|%))?"
    rf"{_ENDING}?|(?:three months|quarter){_ENDING}|(?:next|current|this|(?<=for )the) quarter(?! end))"
    rf"|(?P<date>{_DATE})|(?P<year>(?:twelve months|(?:fiscal |full )?year){_ENDING}"
    r"|(?:this|(?<=for )the) year(?! end| 20)"
    rf"|(?:{_YEAR} )?(?:full[ -](?:fiscal )?year|fiscal year(?! ?['’]?\d))(?:(?: of)? {_YEAR})?|{_YEAR}{_ENDING}?))",
    re.I,
)
_LAST_MONTH_NAMED_BY_START = 3  # a year to January, February or March may bear the number of the year before
_OPENING = 12  # blocks


def find_periods(text: str) -> list[re.Match[str]]:
    """Each one's `lastgroup` is "quarter", "year" or "other"."""
    return [match for match in PERIOD.finditer(text) if match.lastgroup != "date"]


@dataclass
class Calendar:
    """A company's fiscal periods, as one document names them. A month is a count of months."""

    year_end: str  # of any fiscal year
    document: ParsedDocument

    def end_of(self, period: re.Match[str]) -> str:
        """The last day of its last month, unless it gives the day. Empty if it was over, far off, or is in doubt."""
        name, length = period[0].lower(), 12 if period.lastgroup == "year" else 3
        month = self._next_end(length)
        if stated := re.search(r"([a-z]{3})[a-z.]* (\d\d?),? (20\d\d)", name.partition(" end")[2]):
            day = f"{stated[3]}-{_MONTHS.index(stated[1]) + 1:02}-{int(stated[2]):02}"
            is_real = 0 < int(stated[2]) <= monthrange(int(stated[3]), int(day[5:7]))[1]
            return day if is_real and period.lastgroup != "other" and 0 <= _month(day) - month <= 12 else ""
        quarter, year = _quarter_in(name), _year_in(name)
        if year:
            month = self._end_of_year(year) - 3 * (4 - (quarter or 4))
        elif quarter:
            month += (_month(self.year_end) + 3 * quarter - month) % 12
        if period.lastgroup == "other" or " end" in name or not 0 <= month - self._next_end(length) <= length:
            return ""
        year, index = divmod(month, 12)
        return str(date(year, index + 1, monthrange(year, index + 1)[1]))

    def _next_end(self, length: int) -> int:
        filed = date.fromisoformat(self.document.origin["filed"])
        now = 12 * filed.year + filed.month - 1
        return now + (_month(self.year_end) - now) % length

    def _end_of_year(self, year: int) -> int:
        month = 12 * year + _month(self.year_end) % 12
        if month % 12 >= _LAST_MONTH_NAMED_BY_START:
            return month
        return month + 12 * (int(month < self._next_end(12)) if self._lag is None else self._lag)

    @cached_property
    def _lag(self) -> int | None:
        """1 if it names a year for its start, 0 if for its end: by what it first calls the quarter just ended."""
        ended = self._next_end(3) - 3
        months_left = (_month(self.year_end) - ended) % 12
        for block in self.document.blocks[:_OPENING]:
            for period in find_periods(text_of(block).lower()):
                if _quarter_in(period[0]) == 4 - months_left // 3 and (year := _year_in(period[0])):
                    return lag if (lag := (ended + months_left) // 12 - year) in (0, 1) else None
        return None


def _month(end: str) -> int:
    """A period of whole weeks can end in the first days of the month after its own."""
    day = date.fromisoformat(end) - timedelta(7)
    return 12 * day.year + day.month - 1


def _quarter_in(name: str) -> int:
    digit = re.search(r"\bq([1-4])|\b([1-4])q", name)
    return (
        int(digit[1] or digit[2])
        if digit
        else next((number for number, word in enumerate(_ORDINALS, 1) if word in name), 0)
    )


def _year_in(name: str) -> int:
    digits = re.search(r"(?:20)?(\d\d)\b", re.sub(r"\bq[1-4]", " ", name.partition(" end")[0]))
    return 2000 + int(digits[1]) if digits else 0
