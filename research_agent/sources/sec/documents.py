"""Chooses and fetches a company's filed documents. One that cannot be had is listed as unread."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from research_agent.domain.document import Document, Origin, Role, Unread, filed_document
from research_agent.domain.records import Filing
from research_agent.domain.text import days_between
from research_agent.errors import SourceError
from research_agent.recording.wire import TOO_LARGE, Reply
from research_agent.sources.sec.filings import Listed, document_url
from research_agent.sources.sec.index_page import exhibit_names, is_index_page

GetFile = Callable[[str, Callable[[Reply], bool]], Reply]  # takes an address, and a test of a readable reply

_MOST_EXHIBITS = _MOST_FAILURES = 2
FOREIGN_FORMS = ("20-F", "40-F")
_UNLISTED = "was found in SEC's list of filings"
_YEAR_BEFORE = 550  # days, at most, from one 10-K to the next
_NEXT_RESULTS = 98  # days from a period's end: the next quarter, and the week that closing its books takes at least
LATE_RELEASE = 7  # days by which a release may follow its own report
_SHORTEST_TEXT, _LONGEST_NOTICE = 300, 20_000  # bytes
_TAG_OR_SPACE = re.compile(rb"<[^<>]*>|\s")


def annual_reports(listed: list[Listed]) -> list[Listed]:
    """The latest annual report, and the one for the year before if that is listed."""
    reports = [one for one in listed if one.filing["form"] in ("10-K", *FOREIGN_FORMS)]
    return [one for one in reports[:2] if days_between(one.filing["filed"], reports[0].filing["filed"]) <= _YEAR_BEFORE]


def earnings_release(listed: list[Listed]) -> Filing | None:
    """The last 8-K with item 2.02 that can hold the latest results. Deliveries and warnings use that item too."""
    filings = [one.filing for one in listed]
    releases = [one for one in filings if one["form"] == "8-K" and "2.02" in re.split(r"[,\s]+", one["items"])]
    report = next((one for one in filings if one["form"] in ("10-K", "10-Q") and one["period"]), None)
    for release in releases:
        if not report or days_between(report["period"], release["filed"]) >= _NEXT_RESULTS:
            return release
        if release["filed"] > report["period"] and days_between(report["filed"], release["filed"]) <= LATE_RELEASE:
            return release
    return None


@dataclass
class Documents:
    get: GetFile
    until: str | None
    unread: list[Unread] = field(default_factory=list)
    _failures: list[str] = field(default_factory=list)

    def fetch(self, listed: list[Listed]) -> list[Document]:
        latest, before = (*annual_reports(listed), None, None)[:2]
        if latest and latest.filing["form"] in FOREIGN_FORMS:
            self._note("annual_report", f"{_named(latest.filing)} is in a form that is not read; only a 10-K is")
            return []
        if not latest:
            self._note("annual_report", f"no 10-K{f' filed by {self.until}' if self.until else ''} {_UNLISTED}")
        elif not before or before.filing["form"] != "10-K":
            self._note(
                "earlier_annual_report", f"no 10-K for the year before that of {latest.filing['filed']} {_UNLISTED}"
            )
            before = None
        if latest and days_between(latest.filing["filed"], self.until or listed[0].filing["filed"]) > _YEAR_BEFORE:
            self._note("annual_report", f"no 10-K later than that of {latest.filing['filed']} {_UNLISTED}")
        since = latest.filing["filed"] if latest else ""
        later = next((one for one in listed if one.filing["form"] == "10-Q" and one.filing["filed"] > since), None)
        roles: dict[Role, Listed | None] = {
            "annual_report": latest,
            "earlier_annual_report": before,
            "quarterly_report": later,
        }
        reports = [self._fetch(role, entry.filing, entry.document) for role, entry in roles.items() if entry]
        documents = [report for report in reports if report]
        if documents and documents[0]["role"] == "earlier_annual_report":
            documents[0]["role"] = "annual_report"
            gap = [gap for gap in self.unread if gap["field"] == "annual_report"][-1]
            gap["reason"] += f"; {_named(documents[0])} was read in its place"
        return [*documents, *self._fetch_exhibits(listed)]

    def _fetch_exhibits(self, listed: list[Listed]) -> list[Document]:
        role: Role = "earnings_release"
        if not (release := earnings_release(listed)):
            self._note(role, f"no earnings release (an 8-K with item 2.02) for the latest quarter {_UNLISTED}")
            return []
        try:
            if release["url"].endswith("/"):
                raise SourceError("SEC's list gives no valid accession number for it")
            names = exhibit_names(self._request(release["url"], is_index_page).content)
            if not names:
                raise SourceError("it has no EX-99 exhibit in HTML or plain text")
        except SourceError as error:
            self._note(role, f"{_named(release)} was not read: {error}")
            return []
        files = (self._fetch(role, release, name, is_exhibit=True) for name in names[:_MOST_EXHIBITS])
        return [file for file in files if file]

    def _fetch(self, role: Role, filing: Filing, name: str, *, is_exhibit: bool = False) -> Document | None:
        try:
            if not (url := document_url(filing, name)):
                raise SourceError("SEC's list names no document for it in HTML or plain text")
            self._request(url, is_document)
        except SourceError as error:
            self._note(role, f"{'an exhibit of ' * is_exhibit}{_named(filing)} was not read: {error}")
            return None
        return filed_document(Origin(url=url, form=filing["form"], filed=filing["filed"]), role, filing["period"])

    def _request(self, url: str, readable: Callable[[Reply], bool]) -> Reply:
        if len(self._failures) >= _MOST_FAILURES:  # each would wait out its own retries
            raise SourceError(f"it was not asked for, after {self._failures[-1]}")
        reply = self.get(url, readable)
        if reply.status_code == 200 and readable(reply):
            return reply
        if reply.status_code not in (200, 404, TOO_LARGE):
            self._failures.append(f"SEC {reply.trouble}")
        raise SourceError("SEC has no such file" if reply.status_code == 404 else f"SEC {reply.trouble}")

    def _note(self, role: str, reason: str) -> None:
        self.unread.append(Unread(field=role, reason=reason))


def _named(filing: Filing | Origin) -> str:
    return f"the {filing['form']} filed on {filing['filed']}"


def is_document(reply: Reply) -> bool:
    """Tells it from a short notice or a binary file, neither of which may be kept for good."""
    content = reply.content
    has_text = len(content) > _LONGEST_NOTICE or len(_TAG_OR_SPACE.sub(b"", content)) >= _SHORTEST_TEXT
    return has_text and b"\0" not in content[:1000]
