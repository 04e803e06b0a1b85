"""Reads SEC's company facts into years, quarters and the trailing twelve months."""

from itertools import pairwise
from typing import Any

from research_agent.domain.statements import Line, StatementPeriod, Statements
from research_agent.sources.sec import tags
from research_agent.sources.sec.filings import filing_url
from research_agent.sources.sec.index import (
    BALANCE,
    QUARTER,
    YEAR,
    CompanyFacts,
    FactIndex,
    TagColumn,
    When,
    day_number,
    is_close,
    months_in,
)
from research_agent.sources.sec.lines import Figures, balances, flows
from research_agent.sources.sec.revisions import find_restatements, find_splits, split_factor

KEPT_YEARS, _DETAILED_YEARS = 10, 5
_TRAILING_PERIODS = 9  # back to the first of the daily closes, for the multiples of past months
_OUTLINE = {
    "discontinued_income",
    "revenue",
    "operating_income",
    "net_income",
    "operating_cash_flow",
    "capex",
    "equity",
}
_SUBSTANCE = {"revenue", "net_income", "operating_cash_flow"}
_AVERAGE_COUNTS = ("shares", "basic_shares")
_NEVER_NEGATIVE = {"revenue", "cost_of_revenue", "capex", "dividends", "buybacks", "depreciation", "amortization"}
# Days from the first to the last, at most. Twelve quarters give eight their growth on a year earlier.
_SIX_QUARTER_ENDS, _TWELVE_QUARTER_ENDS = 490, 1040
_QUARTER_OUTLINE = {"revenue", "operating_income", "net_income", "eps"}
_A_QUARTER, _A_YEAR = range(77, 121), range(350, 381)  # days
_STEADY_COUNT = 0.15  # earnings a share add up only while the number of shares moves less than this
_TO_DATE = {3: "three months", 6: "six months", 9: "nine months", 12: "year"}


def read_company_facts(
    body: FactIndex | dict[str, Any], cik: int, *, until: str | None = None, currency: str = "", years: int = KEPT_YEARS
) -> Statements | None:
    """The statements as filed by `until`. Years before the latest five keep a few lines."""
    facts = CompanyFacts(body, until, currency)
    reports = _Reports(facts)

    def period(end: str, figures: Figures) -> StatementPeriod:
        lines = {
            name: Line(value=figure.value, source="sec", field=figure.field, url=filing_url(cik, figure.accession))
            for name, figure in figures.items()
        }
        return StatementPeriod(end=end, lines=lines)

    def kept(periods: list[StatementPeriod]) -> list[StatementPeriod]:
        return [period for period in periods if period["lines"].keys() & _SUBSTANCE]

    annual: list[StatementPeriod] = []
    for age, end in enumerate(reports.year_ends[::-1][: max(years, 0)]):
        figures = reports.with_balances(end, reports.flows(end, YEAR))
        if age >= _DETAILED_YEARS:
            figures = {name: figure for name, figure in figures.items() if name in _OUTLINE}
        annual.insert(0, period(end, figures | reports.comparison(end)))
    quarters = kept([period(end, reports.kept_quarter(end)) for end in reports.quarter_ends()])
    trailing = [period(end, reports.trailing(end)) for end in reports.ends[-_TRAILING_PERIODS:]]
    # A transition report may give no last quarter, and its balance sheet is still the latest.
    for end in set(reports.ends[-1:]) - {*reports.year_ends, *(quarter["end"] for quarter in quarters)}:
        if "assets" in (closing := reports.with_balances(end, {})):
            quarters.append(period(end, closing))
    found = Statements(currency=facts.currency, years=kept(annual), quarters=quarters, trailing=kept(trailing))
    return found if found["years"] or found["quarters"] else None


class _Reports:
    def __init__(self, facts: CompanyFacts) -> None:
        self._facts = facts
        self._splits, self._restatements = find_splits(facts), find_restatements(facts)
        self._flows: dict[When, Figures] = {}
        periods = [entry for tag in tags.ANCHORS for entry in facts.history(tag).items()]
        self._periods = {when for when, _ in periods if when[1] != BALANCE}
        self.ends = sorted({end for end, _ in self._periods})
        # Some 10-Qs also give twelve months, which are no fiscal year.
        annual = {
            end
            for (end, length), versions in periods
            if length == YEAR and any(figure.in_annual_report for figure in versions)
        }
        self.year_ends: list[str] = []
        for end in sorted(annual, reverse=True):  # after a change of year end, the newer of two overlapping years
            if not self.year_ends or day_number(self.year_ends[0]) - day_number(end) >= _A_YEAR.start:
                self.year_ends.insert(0, end)

    def flows(self, end: str, length: int) -> Figures:
        if (end, length) not in self._periods:
            return {}
        if (end, length) not in self._flows:
            self._flows[end, length] = _in_single_shares(self._after_splits(flows(TagColumn(self._facts, end, length))))
        return self._flows[end, length]

    def comparison(self, end: str) -> Figures:
        """A year's revenue and that of the year before, from the latest filing that gives both."""
        before = next((other for other in self.year_ends if day_number(end) - day_number(other) in _A_YEAR), "")
        now, then = self.flows(end, YEAR).get("revenue"), self.flows(before, YEAR).get("revenue")
        if not (now and then):
            return {}
        if now.accession == then.accession:
            return {"compared_revenue": now, "prior_revenue": then}
        later, earlier = self._columns_of(end), self._columns_of(before)
        for filing in sorted(later.keys() & earlier.keys(), reverse=True):
            now, then = (flows(columns[filing]).get("revenue") for columns in (later, earlier))
            if now and then and now.field == then.field:  # two tags may cover different things
                return {"compared_revenue": now, "prior_revenue": then}
        return {}

    def _columns_of(self, end: str) -> dict[tuple[str, str], TagColumn]:
        """A year as each filing gives it, by day and number. Later ones can round a 52-week year's end."""
        days = [day for day in self.ends if abs(day_number(day) - day_number(end)) <= 7]
        return {
            (figure.filed, figure.accession): TagColumn(self._facts, day, YEAR, figure.accession)
            for day in sorted(days, key=lambda day: day == end)
            for tag in tags.ANCHORS
            for figure in self._facts.history(tag).get((day, YEAR), [])
        }

    def with_balances(self, end: str, figures: Figures) -> Figures:
        closing = self._after_splits(balances(TagColumn(self._facts, end, BALANCE)))
        count, average = closing.get("closing_shares"), figures.get("shares")
        if count and (count.value <= 0 or (average and not is_close(count.value, average.value, 0.4))):
            del closing["closing_shares"]  # one class of several, or in another scale
        return figures | closing

    def quarter_ends(self) -> list[str]:
        ends: list[str] = []
        for end in sorted({end for end, length in self._periods if length in _TO_DATE}, reverse=True):
            is_recent = day_number(self.ends[-1]) - day_number(end) <= _TWELVE_QUARTER_ENDS
            if is_recent and (not ends or day_number(ends[0]) - day_number(end) >= _A_QUARTER.start):
                ends.insert(0, end)
        return ends

    def kept_quarter(self, end: str) -> Figures:
        """Those before the latest six keep a few lines, and none that a recast has since left on an old basis."""
        figures = self.quarter(end)
        if day_number(self.ends[-1]) - day_number(end) <= _SIX_QUARTER_ENDS:
            return self.with_balances(end, figures)
        recast = max(self._restatements, default="")
        return {name: figure for name, figure in figures.items() if name in _QUARTER_OUTLINE and figure.filed >= recast}

    def quarter(self, end: str) -> Figures:
        derived: Figures = {}
        for shorter, length in pairwise(_TO_DATE):
            how = f"{_TO_DATE[length]} less {_TO_DATE[shorter]}"
            derived = self._combined([self.flows(end, length)], [self._before(end, _A_QUARTER, shorter)], how) | derived
        derived.pop("eps", None)  # each period has its own count of shares, so it does not subtract
        figures = derived | self.flows(end, QUARTER)
        return {} if self._is_superseded(figures) else figures

    def _is_superseded(self, quarter: Figures) -> bool:
        """Left on the old basis by a recast since the last annual report, so it cannot be added to later quarters."""
        year = self.flows(self.year_ends[-1], YEAR) if self.year_ends else {}
        if "revenue" not in quarter or "revenue" not in year:
            return False
        return any(day > max(quarter["revenue"].filed, year["revenue"].filed) for day in self._restatements)

    def trailing(self, end: str) -> Figures:
        year_end = max((day for day in self.year_ends if day <= end), default="")
        if not (year_end and (since := self._periods_between(year_end, end))):
            return {}
        added = [self.flows(year_end, YEAR), *(self.flows(day, length) for day, length in since)]
        year_earlier = [self._before(day, _A_YEAR, length) for day, length in since]
        lengths = " and ".join(_TO_DATE.get(length, f"{length}-month transition") for _, length in since)
        figures = self._combined(added, year_earlier, f"fiscal year plus {lengths} less the same a year earlier")
        for name in _AVERAGE_COUNTS:
            if count := self.flows(end, QUARTER).get(name):
                figures[name] = count._replace(field=f"{count.field}, latest quarter")
        return figures

    def _periods_between(self, year_end: str, end: str) -> list[When]:
        """The year to date. After a change of year end, the transition and then the new year to date."""

        def period(after: str, last: str) -> When | None:
            try:
                length = months_in(day_number(after) + 1, day_number(last))
            except KeyError:
                return None
            return (last, length) if length < YEAR and (last, length) in self._periods else None

        if to_date := period(year_end, end):
            return [to_date]
        for day in self.ends:
            if (transition := period(year_end, day)) and (to_date := period(day, end)):
                return [transition, to_date]
        return []

    def _before(self, end: str, days: range, length: int) -> Figures:
        """The flows of a period of this length that ends so many days earlier."""
        ends = [
            day for day in self.ends if day_number(end) - day_number(day) in days and (day, length) in self._periods
        ]
        best = max(ends, key=lambda day: sum((day, months) in self._periods for months in _TO_DATE), default="")
        return self.flows(best, length)

    def _combined(self, added: list[Figures], taken: list[Figures], how: str) -> Figures:
        periods = _with_nil_discontinued([*added, *taken])
        figures = {}
        for name in periods[-1]:
            if name in _AVERAGE_COUNTS or not all(name in period for period in periods):
                continue
            parts = [period[name] for period in periods]
            if any(min(parts).filed < day <= max(parts).filed for day in self._restatements):
                continue
            fields = dict.fromkeys(part.field for part in parts)
            if name == "depreciation" and len(fields) > 1:  # its tags differ in what they cover
                continue
            plus, minus = parts[: len(added)], parts[len(added) :]
            value = sum(part.value for part in plus) - sum(part.value for part in minus)
            if (value < 0 and name in _NEVER_NEGATIVE) or (name == "eps" and not _has_steady_count(periods)):
                continue
            figures[name] = plus[-1]._replace(value=round(value, 6), field=f"{' / '.join(fields)}, {how}")
        return figures

    def _after_splits(self, figures: Figures) -> Figures:
        for name in (*_AVERAGE_COUNTS, "closing_shares", "eps"):
            if (figure := figures.get(name)) and (factor := split_factor(self._splits, figure.filed)) != 1:
                value = figure.value / factor if name == "eps" else figure.value * factor
                figures[name] = figure._replace(value=value, field=f"{figure.field}, after splits of {factor:g} for 1")
        return figures


def _with_nil_discontinued(periods: list[Figures]) -> list[Figures]:
    """An income statement without discontinued operations has no such line."""
    name = "discontinued_income"
    known = next((period[name] for period in periods if name in period), None)
    return [
        {name: period["net_income"]._replace(value=0.0, field=known.field)} | period
        if known and "net_income" in period
        else period
        for period in periods
    ]


def _implied_count(figures: Figures) -> float:
    profit, eps = figures.get("net_income_to_common"), figures.get("eps")
    return profit.value / eps.value if profit and eps and eps.value else 0.0


def _has_steady_count(periods: list[Figures]) -> bool:
    counts = [period["shares"].value if "shares" in period else _implied_count(period) for period in periods]
    return min(counts) > 0 and is_close(min(counts), max(counts), _STEADY_COUNT)


def _in_single_shares(figures: Figures) -> Figures:
    """Some filers tag a count in thousands or millions, which profit over earnings a share gives away."""
    implied = _implied_count(figures)
    for name in _AVERAGE_COUNTS:
        count = figures.get(name)
        if count and count.value <= 0:
            del figures[name]
        elif count:
            for scale, word in ((1e3, "thousands"), (1e6, "millions")):
                if is_close(count.value * scale, implied, 0.3):
                    figures[name] = count._replace(value=count.value * scale, field=f"{count.field}, filed in {word}")
    return figures
