"""Reads the older pages of SEC's list of filings that hold a memo's documents.

The first page holds a year or a thousand filings. A large bank's further pages hold about 40 days each.
"""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Any

from research_agent.domain import forms
from research_agent.domain.records import latest_report
from research_agent.errors import SourceError
from research_agent.recording.recorder import is_json
from research_agent.sources.reading import mapping
from research_agent.sources.sec import choice
from research_agent.sources.sec.allowance import Allowance, AllowanceSpent
from research_agent.sources.sec.filings import Listed, first_day, list_filings, older_pages
from research_agent.sources.sec.index import Report

_PAGES_A_SEARCH = 4
_SHORT_YEAR = 360  # days
_PROXY_DUE = 125  # days from the year's end: 120, and a long weekend

_IsFound = Callable[[list[Listed]], object]


class OlderPages:
    """`listed` begins as the first page's reports, and gains those of each page that is read.

    `reports` are those of the company facts, whose days say where to look. A page that fails ends every search.
    """

    def __init__(
        self,
        allowance: Allowance,
        submissions: dict[str, Any],
        cik: int,
        until: str | None,
        listed: list[Listed],
        reports: list[Report],
    ) -> None:
        self._allowance, self._cik, self._until = allowance, cik, until
        self._day = until or date.max.isoformat()
        self._pages = [("", first_day(mapping(submissions, "filings", "recent"))), *older_pages(submissions)]
        self._asked = {""}
        self._reports = [report for report in reports if report.filed <= self._day]
        self._annual_reports = [report for report in self._reports if report.form in forms.ANNUAL]
        self.listed = listed
        self.trouble = ""

    def find_latest_reports(self) -> None:
        self._search(self._day, self._day)  # for what the facts lack, and for 8-Ks
        since = self._annual_reports[0].filed if self._annual_reports else ""
        later = [report for report in self._reports if report.form in forms.QUARTERLY and report.filed > since]
        for report in (*self._annual_reports[:1], *later[:1]):
            self._find(report)
        if not choice.annual_report(self.listed):  # company facts begin in about 2009, and some companies have none
            self._search(self._day, "", choice.annual_report)

    def find_release(self) -> None:
        latest = latest_report([entry.filing for entry in self.listed])
        if not latest or choice.is_foreign(self.listed):
            return
        next_results = _shifted(latest["period"], choice.NEXT_RESULTS)
        if self._day < next_results or not self._search(self._day, next_results, choice.earnings_release):
            last_day = min(self._day, _shifted(latest["filed"], choice.LATE_RELEASE))
            self._search(last_day, latest["period"], choice.earnings_release)

    def find_earlier_report(self) -> None:
        if not (annual := choice.annual_report(self.listed)):
            return
        filed = annual.filing["filed"]

        def has_earlier(listed: list[Listed]) -> Listed | None:
            return choice.annual_report([entry for entry in listed if entry.filing["filed"] < filed])

        if named := next((report for report in self._annual_reports if report.filed < filed), None):
            self._find(named)
        elif not has_earlier(self.listed):
            self._search(_shifted(filed, -_SHORT_YEAR), _shifted(filed, -2 * _SHORT_YEAR), has_earlier)

    def find_proxy_statement(self) -> None:
        """It is filed between the annual report and the day on which it is due."""
        if not self.listed or choice.is_foreign(self.listed):
            return
        day = self._until or self.listed[0].filing["filed"]
        is_found = partial(choice.proxy_statement, day=day)
        if self._search(day, day, is_found):
            return
        for report in filter(None, (choice.annual_report(self.listed), choice.earlier_annual_report(self.listed))):
            filed, period = report.filing["filed"], report.filing["period"]
            due = min(day, _shifted(period or filed, _PROXY_DUE))
            if due < _shifted(day, -choice.CURRENT_PROXY) or self._search(due, filed, is_found):
                return

    def _find(self, report: Report) -> None:
        def is_listed(listed: list[Listed]) -> bool:
            return report in (Report(entry.filing["filed"], entry.filing["form"]) for entry in listed)

        self._search(report.filed, report.filed, is_listed)

    def _search(self, newest: str, oldest: str, is_found: _IsFound = lambda listed: True) -> bool:
        """Goes back from the page that holds the `newest` day, at most to the one that holds the `oldest`.

        A page is known by its first day alone. SEC's `filingTo` is only an estimate, and a day can span two pages.
        """
        for url, begins in [page for page in self._pages if page[1] <= newest][:_PAGES_A_SEARCH]:
            try:
                self._read(url)
            except AllowanceSpent:
                break
            except SourceError as error:
                self.trouble = f"an older page of it was not read: {error}"
                break
            if is_found([entry for entry in self.listed if entry.filing["filed"] >= begins]):
                return True
            if begins < oldest:
                break
        return False

    def _read(self, url: str) -> None:
        if url in self._asked or self.trouble:
            return
        reply = self._allowance.get(url, is_json)
        self._asked.add(url)
        if reply.status_code != 200 or not is_json(reply):
            raise SourceError(f"SEC {reply.trouble}")
        on_page = list_filings(reply.json(), self._cik, self._until)
        both = {entry.filing["url"]: entry for entry in (*self.listed, *on_page)}
        self.listed = sorted(both.values(), key=lambda entry: entry.filing["filed"], reverse=True)


def _shifted(day: str, days: int) -> str:
    return str(date.fromisoformat(day) + timedelta(days=days))
