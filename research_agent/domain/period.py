"""The time that a figure is for."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from research_agent.domain.text import long_date, month

PeriodKind = Literal[
    "fiscal_year", "fiscal_years", "twelve_months", "quarter", "balance_date", "day", "days", "given", "other"
]
_ID_MARKS = {"twelve_months": "to", "quarter": "at", "balance_date": "at"}


@dataclass(frozen=True)
class Period:
    """`start` and `end` are ISO days, or empty where the source does not say."""

    kind: PeriodKind
    label: str
    start: str = ""
    end: str = ""
    fiscal_year: int | None = None

    @property
    def id_suffix(self) -> str:
        """What tells a figure for this period from the latest one: `_fy2024` in `revenue_fy2024`."""
        if self.fiscal_year:
            return f"_fy{self.fiscal_year}"
        return f"_{_ID_MARKS[self.kind]}_{_closing_day(self.end)[:7].replace('-', '')}"

    @property
    def closing_day(self) -> str:
        """A day in the month by which the period is named."""
        return _closing_day(self.end)

    def phrase(self, *, is_balance: bool = False) -> str:
        """As it reads in a sentence: "in FY2025", "on 26 Feb 2026"."""
        match self.kind:
            case "day":
                return f"on {long_date(self.end)}"
            case "given":
                return "by your figure"
            case "fiscal_year":
                return f"at the end of {self.label}" if is_balance else f"in {self.label}"
            case "fiscal_years":
                return f"from {self.label}"
            case "balance_date":
                return f"at the {self.label}"
            case "twelve_months" | "quarter":
                return f"in the {self.label}"
        return f"({self.label})"


LATEST_TWELVE_MONTHS = Period("twelve_months", "latest 12 months")
LATEST_QUARTER = Period("quarter", "latest quarter")
GIVEN = Period("given", "as given")


def fiscal_year(year: int, end: str = "") -> Period:
    return Period("fiscal_year", f"FY{year}", _start(end, 12), end, year)


def year_ending(end: str) -> Period:
    return fiscal_year(int(_closing_day(end)[:4]), end)


def fiscal_years(first: Period, last: Period) -> Period:
    return Period("fiscal_years", f"{first.label} to {last.label}", first.end, last.end)


def twelve_months(end: str) -> Period:
    return Period("twelve_months", f"12 months to {month(_closing_day(end))}", _start(end, 12), end)


def quarter(end: str) -> Period:
    return Period("quarter", f"quarter to {month(_closing_day(end))}", _start(end, 3), end)


def balance_date(end: str) -> Period:
    return Period("balance_date", f"end of {month(_closing_day(end))}", end=end)


def day(iso_day: str) -> Period:
    return Period("day", iso_day, end=iso_day)


def days(first: str, last: str) -> Period:
    return Period("days", f"{first} to {last}", first, last)


def other(label: str) -> Period:
    return Period("other", label)


def read_period(label: str) -> Period:
    """From text that a user typed, or that a version 1 memo or run holds."""
    if year := re.fullmatch(r"FY(\d{4})", label):
        return fiscal_year(int(year[1]))
    if re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])-\d\d", label):
        return day(label)
    kinds: dict[PeriodKind, str] = {
        "given": GIVEN.label,
        "fiscal_years": "FY.* to .*",
        "fiscal_year": "FY.*",
        "balance_date": "end of.*",
        "quarter": "(latest )?quarter.*",
        "twelve_months": "(latest|12 months).*",
    }
    return Period(next((kind for kind, pattern in kinds.items() if re.fullmatch(pattern, label)), "other"), label)


def a_year_from(end: str, direction: int = 1) -> str:
    """The end of the same period a year later or, with -1, earlier: the same month's last day, or 52 weeks away."""
    following = date.fromisoformat(end) + timedelta(days=1)
    if following.day == 1:
        return (following.replace(year=following.year + direction) - timedelta(days=1)).isoformat()
    return (date.fromisoformat(end) + timedelta(weeks=52 * direction)).isoformat()


def _closing_day(end: str) -> str:
    """A 52-week year that is meant to end in December can end in the first days of January."""
    return (date.fromisoformat(end) - timedelta(days=7)).isoformat()


def _start(end: str, months: int) -> str:
    """The first day of a month. A 52-week period really starts up to a week from it."""
    if not end:
        return ""
    closing = _closing_day(end)
    year, index = divmod(int(closing[:4]) * 12 + int(closing[5:7]) - months, 12)
    return f"{year:04}-{index + 1:02}-01"
