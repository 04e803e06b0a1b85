"""When a user's document was published, by the dates that it opens with."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from research_agent.documents.blocks import Block, text_of

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_ORDINAL = "(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"(?P<period>(?:ended|ending)(?: on)?:? )?(?<![^\W_])(?:(?P<iso>\d{{4}}-\d\d-\d\d)"
    rf"|(?:(?P<day_first>\d\d?){_ORDINAL} (?P<month>{_MONTH})|(?P<month_first>{_MONTH}) (?P<day>\d\d?){_ORDINAL})"
    r" ?,? (?P<year>\d{4}))(?!\d)",
    re.I,
)
_YEAR = r"(?<!\d)(20\d\d)(?!\d)"
_REPORT = r"(?:report|results|accounts)(?![a-z])"
_REPORTED_YEAR = re.compile(
    rf"{_YEAR}[ _-](?:[a-z]+[ _-]){{0,3}}{_REPORT}|{_REPORT}[ _-](?:for )?(?:fy ?|fiscal (?:year )?)?{_YEAR}", re.I
)
_EARLY = re.compile(r"quarter|q[1-4]|[1-4]q|h1|half|interim|month|outlook|guidance|forecast|plan|target", re.I)
_TITLE, _DATELINE, _OPENING = 300, 1500, 15_000  # characters
_FEWEST_MENTIONS = 3
_DAYS_TO_PUBLISH = 120  # at most, from the end of a period


class Dates(NamedTuple):
    """Each is empty where the document does not say."""

    published: str
    period: str  # the last day that it reports on
    public_by: str  # a day by which it was surely public


def dates_of(blocks: list[Block], file_name: str, today: str) -> Dates:
    """Only a date in its title, its dateline or its file's name is its own. Others may be of a meeting."""
    opening = ""
    for block in blocks:
        opening += f"{text_of(block)[:_OPENING]} "
        if len(opening) > _OPENING:
            break
    year = _reported_year(file_name, opening[:_TITLE], today)
    # Part of a fiscal year, or a look ahead to it, can come in the calendar year before.
    is_early = bool(_EARLY.search(f"{file_name} {opening[:_TITLE]}"))
    first = year - 1 if is_early else year
    # A period may end in the year before the one that names its report.
    found = [
        (place, day, is_end)
        for place, day, is_end in _dates_in(opening)
        if int(day[:4]) >= (first - 1 if is_end else first)
    ]
    ends = Counter(day for _, day, is_end in found if is_end and day <= today)
    period = max(ends, key=ends.__getitem__, default="")
    others = [(place, day) for place, day, is_end in found if not is_end and day <= today]
    in_title = [day for place, day in others if place < _TITLE and day > period]
    in_name = [day for _, day, _ in _dates_in(file_name) if period < day <= today]
    if published := next(iter(in_title or in_name), ""):
        return Dates(published, period, published)
    if period:
        due = str(date.fromisoformat(period) + timedelta(_DAYS_TO_PUBLISH))
        first_place, first_day, is_end = found[0]
        if is_early and not is_end and first_place < _DATELINE and due < first_day <= today:
            return Dates(first_day, "", first_day)  # a release's dateline; the period is an earlier report's
        soon_after = [(place, day) for place, day in others if period < day <= due]
        published = next((day for place, day in soon_after if place < _DATELINE), "")
        return Dates(published, period, max((day for _, day in soon_after), default=due))
    if not is_early:  # with no end of a period to go by, a day within its year is one of that year's events
        others = [(place, day) for place, day in others if int(day[:4]) > year]
    published = next((day for place, day in others if place < _DATELINE), "")
    if not published and (period := _usual_end(blocks, today)):
        due = str(date.fromisoformat(period) + timedelta(_DAYS_TO_PUBLISH))
        return Dates("", period, max([due, *(day for _, day in others)]))
    return Dates(published, "", max((day for _, day in others), default=""))


def _reported_year(file_name: str, title: str, today: str) -> int:
    """The year that its name or title reports on, or zero."""
    text = _DATE.sub("|", f"{file_name}|{title}")
    year = min((int(before or after) for before, after in _REPORTED_YEAR.findall(text)), default=0)
    return year if year <= int(today[:4]) + 1 else 0


def _usual_end(blocks: list[Block], today: str) -> str:
    """A report whose opening names only its quarter still dates its balance sheet and its notes."""
    ends = Counter(day for block in blocks for _, day, is_end in _dates_in(text_of(block)) if is_end and day <= today)
    often = [day for day, count in ends.items() if count >= max(_FEWEST_MENTIONS, max(ends.values()) / 2)]
    return max(often, default="")


def _dates_in(text: str) -> Iterator[tuple[int, str, bool]]:
    """The place and the day of each, and whether it ends a period: it says so, or it ends a quarter of the calendar."""
    for found in _DATE.finditer(text):
        with suppress(ValueError):
            if found["iso"]:
                day = date.fromisoformat(found["iso"])
            else:
                month = _MONTHS.index((found["month"] or found["month_first"])[:3].lower()) + 1
                day = date(int(found["year"]), month, int(found["day_first"] or found["day"]))
            ends_quarter = (day.month, day.day) in ((3, 31), (6, 30), (9, 30), (12, 31))
            yield found.start(), day.isoformat(), bool(found["period"]) or ends_quarter
