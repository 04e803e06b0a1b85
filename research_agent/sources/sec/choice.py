"""Which filings a memo reads. Each function takes SEC's list up to the memo's day, newest first."""

import re
from collections.abc import Iterator

from research_agent.domain import forms
from research_agent.domain.records import Filing
from research_agent.domain.text import days_between
from research_agent.sources.sec.filings import Listed

# In days.
YEAR_BEFORE = 550  # at most, from one annual report to the next
LATE_RELEASE = 7  # by which a release may follow its own report
CURRENT_PROXY = 450  # the next annual meeting is overdue by then
_EARLY_RELEASE = 75  # a release that came longer before the latest report is about an earlier quarter
_RELEASES_APART = 30  # at least, from one quarter's results to the next
NEXT_RESULTS = 98  # from a period's end: the next quarter, and the week that closing its books takes at least
_FOREIGN = (*forms.FOREIGN_ANNUAL, "6-K")


def is_foreign(listed: list[Listed]) -> bool:
    """By its latest filing, since a company can gain or lose the standing of a foreign issuer."""
    latest = _of_form(listed, *_FOREIGN, *forms.US_REPORTS, "8-K")[:1]
    return any(entry.filing["form"] in _FOREIGN for entry in latest)


def annual_report(listed: list[Listed]) -> Listed | None:
    return next(iter(_of_form(listed, *forms.ANNUAL)), None)


def earlier_annual_report(listed: list[Listed]) -> Listed | None:
    """The one before the latest, if the two can be compared."""
    if len(reports := _of_form(listed, *forms.ANNUAL)) < 2:
        return None
    latest, before = reports[0].filing, reports[1].filing
    is_alike = before["form"] == latest["form"] or {before["form"], latest["form"]} <= set(forms.US_ANNUAL)
    return reports[1] if is_alike and days_between(before["filed"], latest["filed"]) <= YEAR_BEFORE else None


def quarterly_report(listed: list[Listed]) -> Listed | None:
    """The latest, if it came after the annual report."""
    since = annual.filing["filed"] if (annual := annual_report(listed)) else ""
    return next((entry for entry in _of_form(listed, *forms.QUARTERLY) if entry.filing["filed"] > since), None)


def nine_month_report(listed: list[Listed]) -> Listed | None:
    """The 10-Q before the annual report, while that has the latest quarter."""
    annual, reports = annual_report(listed), _of_form(listed, *forms.QUARTERLY)
    if not (annual and reports and annual.filing["period"] and reports[0].filing["period"]):
        return None
    return reports[0] if 0 < days_between(reports[0].filing["period"], annual.filing["period"]) <= 125 else None


def earnings_release(listed: list[Listed]) -> Filing | None:
    """The last 8-K with item 2.02 that can hold the latest results. Deliveries and warnings use that item too."""
    report = next((entry.filing for entry in _of_form(listed, *forms.US_REPORTS) if entry.filing["period"]), None)
    releases = (
        entry.filing for entry in _of_form(listed, "8-K") if "2.02" in re.split(r"[,\s]+", entry.filing["items"])
    )
    return next((release for release in releases if not report or _has_latest_results(release, report)), None)


def earlier_releases(listed: list[Listed]) -> Iterator[Filing]:
    """One for each quarter before the latest release's, newest first: the release that was the latest in its day."""
    release = earnings_release(listed)
    while release:
        listed = [entry for entry in listed if days_between(entry.filing["filed"], release["filed"]) > _RELEASES_APART]
        if release := earnings_release(listed):
            yield release


def _has_latest_results(release: Filing, report: Filing) -> bool:
    after_period = days_between(report["period"], release["filed"])
    after_report = days_between(report["filed"], release["filed"])
    if after_period <= 0 or after_report < -_EARLY_RELEASE:
        return False
    return after_report <= LATE_RELEASE or after_period >= NEXT_RESULTS


def proxy_statement(listed: list[Listed], day: str) -> Listed | None:
    """The latest, unless it is out of date on that day."""
    latest = next(iter(_of_form(listed, forms.PROXY_STATEMENT)), None)
    return latest if latest and days_between(latest.filing["filed"], day) <= CURRENT_PROXY else None


def _of_form(listed: list[Listed], *wanted: str) -> list[Listed]:
    return [entry for entry in listed if entry.filing["form"] in wanted]
