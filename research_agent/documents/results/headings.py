"""The period that stands over a column of figures."""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_ORDINALS = ("first", "second", "third", "fourth", "1st", "2nd", "3rd", "4th")
_MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?"
)
_YEAR = r"(?:20)?\d\d"
_PART = re.compile(
    "|".join(
        (
            rf"\b(?P<month_number>\d\d?)/(?P<day>\d\d?)/(?P<year>{_YEAR})\b",
            rf"\b(?:q(?P<quarter_after>[1-4])|(?P<quarter_before>[1-4])q)"
            rf"(?:[ '’-]*(?:fy ?)?(?P<quarters_year>{_YEAR}))?\b",
            rf"\b(?P<ordinal>{'|'.join(_ORDINALS)}) (?:fiscal )?(?:quarter|qtr)\b",
            rf"\b(?:(?P<day_before>\d\d?) )?(?P<month>{_MONTH})\b\.?(?: ?(?P<day_after>\d\d?)\b)?",
            rf"(?:\bfy ?|['’])(?P<fiscal_year>{_YEAR})\b|(?<![\d,.$])(?P<whole_year>20\d\d)(?!\d|[,.]\d)",
        )
    )
)
_FOOTNOTE = re.compile(r"\(\w\)")
_A_YEAR = range(350, 381)  # days


@dataclass(frozen=True)
class Heading:
    """A part that it does not give is 0."""

    year: int
    quarter: int
    month: int
    day: int
    words: frozenset[str]  # the rest, which tells a quarter from a year and an amount from a ratio

    @property
    def end(self) -> date | None:
        try:
            return date(self.year, self.month, self.day)
        except ValueError:
            return None

    def is_a_year_after(self, earlier: "Heading") -> bool:
        if self.end and earlier.end:  # years of whole weeks can end on either side of New Year
            return (self.end - earlier.end).days in _A_YEAR
        is_same_season = (self.quarter, self.month) == (earlier.quarter, earlier.month)
        return bool(earlier.year) and self.year == earlier.year + 1 and is_same_season


@lru_cache(maxsize=4096)  # a release repeats its headings over every table
def read_heading(text: str) -> Heading:
    """Of two years or two months the later in the text counts, since a title stands above the column's own cell."""
    year = quarter = month = day = 0
    text = text.lower()
    for part in _PART.finditer(text):
        if digits := part["year"] or part["quarters_year"] or part["fiscal_year"] or part["whole_year"]:
            year = 2000 + int(digits[-2:])
        if number := part["quarter_after"] or part["quarter_before"]:
            quarter = int(number)
        if part["ordinal"]:
            quarter = _ORDINALS.index(part["ordinal"]) % 4 + 1
        if part["month"] or part["month_number"]:
            month = _MONTHS.index(part["month"][:3]) + 1 if part["month"] else int(part["month_number"])
            day = int(part["day"] or part["day_after"] or part["day_before"] or 0)
    words = re.findall(r"[a-z]+|[%$]", _FOOTNOTE.sub(" ", _PART.sub(" ", text)))
    return Heading(year, quarter, month, day, frozenset(words))
