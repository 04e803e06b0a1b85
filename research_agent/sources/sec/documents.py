"""Fetches a company's filed documents. One that cannot be had is listed as unread."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import get_args

from research_agent.domain.document import Document, Origin, Role, Unread, filed_document
from research_agent.domain.records import Filing
from research_agent.domain.text import days_between
from research_agent.errors import SourceError
from research_agent.recording.wire import TOO_LARGE, Reply
from research_agent.sources.sec import choice
from research_agent.sources.sec.allowance import MOST_REQUESTS, Allowance
from research_agent.sources.sec.filings import Listed, document_url
from research_agent.sources.sec.index_page import exhibit_names, is_index_page, substantial_exhibit_names

# A 40-F is mostly a cover for its annual information form, discussion and statements. A 20-F can be one too.
_REPORT_EXHIBITS = {"40-F": (1, 2, 3, 99), "20-F": (15,)}
_RELEASE_EXHIBITS = (99,)
_MOST_OF_A_REPORT, _MOST_OF_A_RELEASE = 3, 2  # exhibits
_REQUESTS_A_RELEASE = 2  # its index page and its first exhibit
_MOST_FAILURES = 2
_SHORTEST_TEXT, _LONGEST_NOTICE = 300, 20_000  # bytes
_TAG_OR_SPACE = re.compile(rb"<[^<>]*>|\s")


@dataclass
class Documents:
    """Each `fetch_` method takes as much of SEC's list as has been read."""

    allowance: Allowance
    until: str | None
    unread: list[Unread] = field(default_factory=list)
    _fetched: list[Document] = field(default_factory=list)
    _failures: list[str] = field(default_factory=list)

    @property
    def fetched(self) -> list[Document]:
        return sorted(self._fetched, key=lambda document: get_args(Role).index(document["role"]))

    def fetch_latest_reports(self, listed: list[Listed]) -> None:
        if annual := choice.annual_report(listed):
            form, filed = annual.filing["form"], annual.filing["filed"]
            if days_between(filed, self._day(listed)) > choice.YEAR_BEFORE:
                self._note_unlisted("annual_report", f"{form} later than that of {filed}")
            self._fetch_report("annual_report", annual)
        else:
            form = "20-F or 40-F" if choice.is_foreign(listed) else "10-K"
            self._note_unlisted("annual_report", f"{form} filed by {self.until}" if self.until else form)
        if quarterly := choice.quarterly_report(listed):
            self._fetch_report("quarterly_report", quarterly)

    def fetch_release(self, listed: list[Listed]) -> None:
        role: Role = "earnings_release"
        if choice.is_foreign(listed):
            return
        if not (release := choice.earnings_release(listed)):
            self._note_unlisted(role, "earnings release (an 8-K with item 2.02) for the latest quarter")
            return
        self._fetch_exhibits(role, release, _MOST_OF_A_RELEASE)

    def fetch_nine_month_report(self, listed: list[Listed]) -> None:
        """For a fourth quarter's segments."""
        if self.allowance.left and (report := choice.nine_month_report(listed)):
            self._fetch_report("nine_month_report", report)

    def fetch_earlier_releases(self, listed: list[Listed]) -> None:
        """For their guidance, with the requests that are left. Beyond a missing one, guidance would not be the last."""
        role: Role = "earlier_release"
        if not any(document["role"] == "earnings_release" for document in self._fetched):
            return
        for release in choice.earlier_releases(listed):
            if self.allowance.left < _REQUESTS_A_RELEASE or any(gap["field"] == role for gap in self.unread):
                return
            self._fetch_exhibits(role, release, 1)

    def fetch_earlier_report(self, listed: list[Listed]) -> None:
        """It shows what is new in the latest, or stands in for it."""
        role: Role = "earlier_annual_report"
        if not (annual := choice.annual_report(listed)):
            return
        if not (earlier := choice.earlier_annual_report(listed)):
            self._note_unlisted(role, f"annual report to compare with {_named(annual.filing)}")
            return
        self._fetch_report(role, earlier)
        parts = [document for document in self._fetched if document["role"] == role]
        if parts and not any(document["role"] == "annual_report" for document in self._fetched):
            for document in parts:
                document["role"] = "annual_report"
            gap = [gap for gap in self.unread if gap["field"] == "annual_report"][-1]
            gap["reason"] += f"; {_named(earlier.filing)} was read in its place"
        elif any(gap["field"] == role for gap in self.unread):  # against a part of it, old passages would seem new
            self._fetched = [document for document in self._fetched if document not in parts]

    def fetch_proxy_statement(self, listed: list[Listed]) -> None:
        if listed and (proxy := choice.proxy_statement(listed, self._day(listed))):
            self._fetch_report("proxy_statement", proxy)

    def _day(self, listed: list[Listed]) -> str:
        return self.until or listed[0].filing["filed"]

    def _fetch_exhibits(self, role: Role, release: Filing, most: int) -> None:
        try:
            if not (names := exhibit_names(self._index_page(release), _RELEASE_EXHIBITS)):
                raise SourceError("it has no EX-99 exhibit in HTML or plain text")
        except SourceError as error:
            self._note(role, f"{_named(release)} was not read: {error}")
            return
        for name in names[:most]:
            self._fetch(role, release, name, f"an exhibit of {_named(release)}")

    def _fetch_report(self, role: Role, report: Listed) -> None:
        filing = report.filing
        self._fetch(role, filing, report.document, _named(filing))
        if not (numbers := _REPORT_EXHIBITS.get(filing["form"])):
            return
        try:
            names = substantial_exhibit_names(self._index_page(filing), numbers, report.document)
        except SourceError as error:
            self._note(role, f"the list of exhibits of {_named(filing)} was not read: {error}")
            return
        for name in names[:_MOST_OF_A_REPORT]:
            self._fetch(role, filing, name, f"an exhibit of {_named(filing)}")

    def _fetch(self, role: Role, filing: Filing, name: str, described: str) -> None:
        try:
            if not (url := document_url(filing, name)):
                raise SourceError("SEC's list names no document for it in HTML or plain text")
            self._request(url, is_document)
        except SourceError as error:
            self._note(role, f"{described} was not read: {error}")
            return
        origin = Origin(url=url, form=filing["form"], filed=filing["filed"])
        # A proxy statement is listed under the day of the meeting, which is still to come.
        self._fetched.append(filed_document(origin, role, "" if role == "proxy_statement" else filing["period"]))

    def _index_page(self, filing: Filing) -> bytes:
        if filing["url"].endswith("/"):
            raise SourceError("SEC's list gives no valid accession number for it")
        return self._request(filing["url"], is_index_page).content

    def _request(self, url: str, readable: Callable[[Reply], bool]) -> Reply:
        if len(self._failures) >= _MOST_FAILURES:  # each would wait out its own retries
            raise SourceError(f"it was not asked for, after {self._failures[-1]}")
        reply = self.allowance.get(url, readable)
        if reply.status_code == 200 and readable(reply):
            return reply
        if reply.status_code not in (200, 404, TOO_LARGE):
            self._failures.append(f"SEC {reply.trouble}")
        raise SourceError("SEC has no such file" if reply.status_code == 404 else f"SEC {reply.trouble}")

    def _note_unlisted(self, role: Role, what: str) -> None:
        limit = f", as far as a memo's {MOST_REQUESTS} requests reach" if self.allowance.has_refused else ""
        self._note(role, f"no {what} was found in SEC's list of filings{limit}")

    def _note(self, role: Role, reason: str) -> None:
        self.unread.append(Unread(field=role, reason=reason))


def _named(filing: Filing) -> str:
    return f"the {filing['form']} filed on {filing['filed']}"


def is_document(reply: Reply) -> bool:
    """Tells it from a short notice or a binary file, neither of which may be kept for good."""
    content = reply.content
    has_text = len(content) > _LONGEST_NOTICE or len(_TAG_OR_SPACE.sub(b"", content)) >= _SHORTEST_TEXT
    return has_text and b"\0" not in content[:1000]
