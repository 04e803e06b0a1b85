"""SEC's company facts, looked up by tag and period."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from research_agent.domain import forms
from research_agent.sources.reading import dig, iso_day, items, mapping
from research_agent.sources.sec.tags import ANCHORS, PER_SHARE, SHARE_COUNTS

BALANCE, QUARTER, YEAR = 0, 3, 12  # a period's length in months
# Wide enough for 53-week years, and for calendars with quarters of 12 to 17 weeks.
_DAYS = {3: range(77, 121), 6: range(160, 206), 9: range(245, 291), 12: range(350, 381)}
_WHOLE_QUARTERS = {days: months for months, lengths in _DAYS.items() for days in lengths}
# From a period's first day to its last. Only a transition between fiscal years is not made of whole quarters.
_MONTHS_IN = {days: round(days / 30.4) for days in range(20, _DAYS[YEAR].start)} | _WHOLE_QUARTERS
_PERIODIC = forms.with_amendments(*forms.REPORTS)
_ANNUAL = forms.with_amendments(*forms.ANNUAL)
_TRANSITION = forms.with_amendments(*forms.TRANSITION)
_TAXONOMIES = ("us-gaap", "ifrs-full")  # a tag that is in both means the same in both
_FILED = attrgetter("filed")
_LARGEST = 1e30
_LONGEST_MEMORY = 380  # days; reaches the last annual report

When = tuple[str, int]  # the last day, and the length in months


class Report(NamedTuple):
    filed: str
    form: str


class FiledFigure(NamedTuple):
    filed: str
    accession: str
    value: float
    field: str
    in_annual_report: bool = False


def total(first: FiledFigure, *others: FiledFigure | None, less: Iterable[FiledFigure | None] = ()) -> FiledFigure:
    """The sum of the parts that exist, credited to the newest of their filings."""
    added, taken = [part for part in others if part and part.value], [part for part in less if part and part.value]
    if not added and not taken:
        return first
    value = first.value + sum(part.value for part in added) - sum(part.value for part in taken)
    words = [first.field, *(f"+ {part.field}" for part in added)]
    words += [f"- ({part.field})" if " " in part.field else f"- {part.field}" for part in taken]
    return max(first, *added, *taken)._replace(value=value, field=" ".join(words))


def derived(figure: FiledFigure) -> FiledFigure:
    """Says in the source note that the company does not tag this line."""
    return figure._replace(field=f"derived from {figure.field}")


def is_close(value: float, other: float, tolerance: float = 0.005) -> bool:
    return abs(value - other) <= tolerance * max(abs(value), abs(other))


@lru_cache(maxsize=4096)
def day_number(day: str) -> int:
    parsed = date.fromisoformat(day)
    if parsed.isoformat() != day or parsed.year < 1900:
        raise ValueError(f"not a day as SEC writes it: {day}")
    return parsed.toordinal()


def months_in(first: int, last: int) -> int:
    """Between two days' numbers. By the calendar where it can be, since four months are as long as a long quarter."""
    months = _MONTHS_IN[last - first]
    is_calendar = date.fromordinal(first).day == date.fromordinal(last + 1).day == 1
    return round((last - first) / 30.4) if is_calendar else months


class FactIndex:
    """All that periodic reports have said. A tag is indexed when it is first asked for."""

    def __init__(self, body: object) -> None:
        self._taxonomies = [mapping(body, "facts", name) for name in _TAXONOMIES]
        self._indexed: dict[tuple[str, str], dict[When, list[FiledFigure]]] = {}

    @cached_property
    def reports(self) -> list[Report]:
        """The filings that gave the main figures, newest first."""
        rows = (
            row
            for taxonomy in self._taxonomies
            for tag in ANCHORS
            for unit in mapping(taxonomy, tag, "units")
            for row in items(taxonomy, tag, "units", unit)
        )
        stamps = {(filed, str(dig(row, "form"))) for row in rows if (filed := iso_day(dig(row, "filed")))}
        return sorted((Report(*stamp) for stamp in stamps), reverse=True)

    def units(self, tag: str) -> set[str]:
        return {unit for taxonomy in self._taxonomies for unit in mapping(taxonomy, tag, "units")}

    def history(self, tag: str, unit: str) -> dict[When, list[FiledFigure]]:
        if (tag, unit) not in self._indexed:
            periods = self._indexed[tag, unit] = {}
            for when, figure in sorted(self._figures(tag, unit)):
                periods.setdefault(when, []).append(figure)
        return self._indexed[tag, unit]

    def _figures(self, tag: str, unit: str) -> Iterator[tuple[When, FiledFigure]]:
        for taxonomy in self._taxonomies:
            for fact in items(taxonomy.get(tag), "units", unit):
                try:
                    form, filed, end, value = fact["form"], fact["filed"], fact["end"], fact["val"]
                    if form not in _PERIODIC or day_number(end) > day_number(filed):
                        continue
                    if "start" not in fact:
                        length = BALANCE
                    elif form in _TRANSITION:
                        length = months_in(day_number(fact["start"]), day_number(end))
                    else:
                        length = _WHOLE_QUARTERS[day_number(end) - day_number(fact["start"])]
                except (KeyError, TypeError, ValueError):
                    continue
                if type(value) in (int, float) and abs(value) < _LARGEST:
                    yield (end, length), FiledFigure(filed, str(fact.get("accn")), float(value), tag, form in _ANNUAL)


class CompanyFacts:
    """What periodic reports had said by `until`, in one currency. Several days can share one index."""

    def __init__(self, body: FactIndex | object, until: str | None, currency: str) -> None:
        self._index = body if isinstance(body, FactIndex) else FactIndex(body)
        self._until = until or "9999"
        self._known: dict[str, dict[When, list[FiledFigure]]] = {}
        self.currency = self._reporting_currency(currency)

    def history(self, tag: str) -> dict[When, list[FiledFigure]]:
        """Each period's figures in the order of filing."""
        if tag not in self._known:
            unit = "shares" if tag in SHARE_COUNTS else f"{self.currency}/shares" if tag in PER_SHARE else self.currency
            self._known[tag] = self._history(tag, unit)
        return self._known[tag]

    def _history(self, tag: str, unit: str) -> dict[When, list[FiledFigure]]:
        return {
            when: versions[: bisect_right(versions, self._until, key=_FILED)]
            for when, versions in self._index.history(tag, unit).items()
            if versions[0].filed <= self._until
        }

    def _reporting_currency(self, wanted: str) -> str:
        """A convenience translation covers only the newest period of a filing, so it has fewer figures."""
        figures = [
            (figure.filed, unit)
            for tag in ANCHORS
            for unit in self._index.units(tag)
            if re.fullmatch("[A-Z]{3}", unit)
            for versions in self._history(tag, unit).values()
            for figure in versions
        ]
        newest = max(figures, default=("", ""))[0]
        counts = Counter(unit for filed, unit in figures if filed == newest)
        # Translations are nearly always into dollars, so dollars lose a tie.
        return max(sorted(counts), key=lambda unit: (counts[unit], unit == wanted, unit != "USD"), default="")


@dataclass(frozen=True)
class TagColumn:
    """One period's figures, each from the latest filing that has it, or all from the filing named."""

    facts: CompanyFacts
    end: str
    length: int
    accession: str = ""

    @property
    def is_year_end(self) -> bool:
        """Whether an annual report, which leaves nothing out, has a balance sheet of this day."""
        return any(figure.in_annual_report for figure in self.facts.history("Assets").get((self.end, BALANCE), []))

    def first(self, *tags: str) -> FiledFigure | None:
        """For tags in order of preference."""
        for tag in tags:
            if (history := self.facts.history(tag)) and (versions := history.get((self.end, self.length))):
                for figure in reversed(versions):
                    if not self.accession or self.accession == figure.accession:
                        return figure
        return None

    def every(self, *tags: str) -> list[FiledFigure]:
        return [figure for tag in tags if self.facts.history(tag) and (figure := self.first(tag))]

    def newest(self, *tags: str) -> FiledFigure | None:
        """For tags that mean the same, since a restatement can come under a new tag."""
        return max(self.every(*tags), key=lambda figure: figure.filed, default=None)

    def largest(self, *tags: str) -> FiledFigure | None:
        """For tags that filers use both for a whole and for a part of it."""
        return max(self.every(*tags), key=lambda figure: (figure.filed, figure.value), default=None)

    def summed(self, *tags: str) -> FiledFigure | None:
        parts = self.every(*tags)
        return total(*parts) if parts else None

    def amount(self, *tags: str) -> float:
        figure = self.first(*tags)
        return figure.value if figure else 0.0

    def has_comparative(self, figure: FiledFigure) -> bool:
        """Whether a report gave this tag for another year too, as a statement does and a note may not."""
        history = self.facts.history(figure.field)
        reports = {version.accession for version in history.get((self.end, self.length), [])}
        others = (versions for (end, length), versions in history.items() if length == self.length and end != self.end)
        return any(version.accession in reports for versions in others for version in versions)

    def was_filed_with(self, figure: FiledFigure, other: FiledFigure) -> bool:
        """Whether the report that gave `other` already gave `figure`, at the same value."""
        versions = self.facts.history(figure.field).get((self.end, self.length), [])
        return any(version.accession == other.accession and version.value == figure.value for version in versions)

    def in_last_year(self, *tags: str) -> float:
        """The largest of these flows in any period that ends on this day or in the year before it."""
        sizes = (
            abs(versions[-1].value)
            for tag in tags
            for (end, _), versions in self.facts.history(tag).items()
            if 0 <= day_number(self.end) - day_number(end) < _DAYS[YEAR].start
        )
        return max(sizes, default=0.0)

    def undisclosed(self, *tags: str) -> float:
        """The last known size of a balance that this period's report is silent on, as a 10-Q often is on leases.

        A report that shows the balance for an earlier day and not for this one says that it is nil.
        """
        if self.first(*tags):
            return 0.0
        reports = {figure.accession for figure in self.facts.history("Assets").get((self.end, BALANCE), [])[:1]}
        earlier = [
            (end, versions)
            for tag in tags
            for (end, _), versions in self.facts.history(tag).items()
            if 0 < day_number(self.end) - day_number(end) <= _LONGEST_MEMORY
        ]
        if any(figure.accession in reports for _, versions in earlier for figure in versions):
            return 0.0
        return max(((end, versions[-1].value) for end, versions in earlier), default=("", 0.0))[1]
