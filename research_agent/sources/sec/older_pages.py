"""Reads the older pages of SEC's list of filings that hold a memo's reports.

The first page holds a year or a thousand filings. A large bank's further pages hold about 40 days each.
"""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from research_agent.domain.records import latest_report
from research_agent.errors import SourceError
from research_agent.recording.recorder import is_json
from research_agent.sources.reading import mapping
from research_agent.sources.sec.documents import FOREIGN_FORMS, LATE_RELEASE, GetFile, annual_reports, earnings_release
from research_agent.sources.sec.filings import Listed, first_day, list_filings, older_pages
from research_agent.sources.sec.index import Report

_PAGES_A_SEARCH, _MOST_PAGES = 4, 10
_SHORT_YEAR = 360  # days

_IsFound = Callable[[list[Listed]], object]


class OlderPages:
    """`listed` begins as the first page's reports, and gains those of each page that is read."""

    def __init__(
        self, get: GetFile, submissions: dict[str, Any], cik: int, until: str | None, listed: list[Listed]
    ) -> None:
        self._get, self._cik, self._until = get, cik, until
        self._pages = [("", first_day(mapping(submissions, "filings", "recent"))), *older_pages(submissions)]
        self._asked = {""}
        self.listed = listed

    def find_reports(self, reports: list[Report]) -> None:
        """`reports` are those of the company facts, whose days say where to look. A page that fails ends the search."""
        day = self._until or date.max.isoformat()
        self._search(day, day)  # for what the facts lack, and for 8-Ks
        for report in _wanted([report for report in reports if report.filed <= day]):
            self._find(report)
        self._find_unnamed_annual_reports(day)
        latest = latest_report([entry.filing for entry in self.listed])
        if latest and latest["form"] not in FOREIGN_FORMS and not self._search(day, latest["period"], earnings_release):
            self._search(min(day, _shifted(latest["filed"], LATE_RELEASE)), latest["period"], earnings_release)

    def _find(self, report: Report) -> None:
        def is_listed(listed: list[Listed]) -> bool:
            return report in (Report(entry.filing["filed"], entry.filing["form"]) for entry in listed)

        self._search(report.filed, report.filed, is_listed)

    def _find_unnamed_annual_reports(self, day: str) -> None:
        """Company facts begin in about 2009, and some companies have none."""
        if not annual_reports(self.listed):
            self._search(day, "", annual_reports)
        found = annual_reports(self.listed)
        if len(found) == 1 and found[0].filing["form"] not in FOREIGN_FORMS:
            latest = found[0].filing["filed"]
            self._search(
                _shifted(latest, -_SHORT_YEAR),
                _shifted(latest, -2 * _SHORT_YEAR),
                lambda listed: annual_reports([entry for entry in listed if entry.filing["filed"] < latest]),
            )

    def _search(self, newest: str, oldest: str, is_found: _IsFound = lambda listed: True) -> bool:
        """Goes back from the page that holds the `newest` day, at most to the one that holds the `oldest`.

        A page is known by its first day alone. SEC's `filingTo` is only an estimate, and a day can span two pages.
        """
        for url, begins in [page for page in self._pages if page[1] <= newest][:_PAGES_A_SEARCH]:
            self._read(url)
            if is_found([entry for entry in self.listed if entry.filing["filed"] >= begins]):
                return True
            if begins < oldest:
                break
        return False

    def _read(self, url: str) -> None:
        if url in self._asked or len(self._asked) > _MOST_PAGES:
            return
        self._asked.add(url)
        reply = self._get(url, is_json)
        if reply.status_code != 200 or not is_json(reply):
            raise SourceError(f"SEC {reply.trouble}")
        on_page = list_filings(reply.json(), self._cik, self._until)
        both = {entry.filing["url"]: entry for entry in (*self.listed, *on_page)}
        self.listed = sorted(both.values(), key=lambda entry: entry.filing["filed"], reverse=True)


def _wanted(reports: list[Report]) -> list[Report]:
    """The latest annual report, the 10-K before a 10-K, and a later 10-Q."""
    annual = [report for report in reports if report.form in ("10-K", *FOREIGN_FORMS)]
    since = annual[0].filed if annual else ""
    later = [report for report in reports if report.form == "10-Q" and report.filed > since]
    return [*annual[: 2 if annual and annual[0].form == "10-K" else 1], *later[:1]]


def _shifted(day: str, days: int) -> str:
    return str(date.fromisoformat(day) + timedelta(days=days))
