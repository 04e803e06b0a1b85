"""The requests made of SEC EDGAR: the company's number, its list of filings, its facts and its documents."""

import json
import math
import threading
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from typing import Any

from research_agent.domain.records import Filed, Filing, latest_report
from research_agent.domain.text import days_between
from research_agent.errors import SourceError
from research_agent.recording.cache import DAY, HOUR, CachePolicy
from research_agent.recording.gate import Gate
from research_agent.recording.recorder import Recorder, is_json
from research_agent.recording.wire import Reply, Request, Sender, not_sent
from research_agent.settings import Settings, revealed
from research_agent.sources.reading import dig, mapping
from research_agent.sources.sec.allowance import Allowance
from research_agent.sources.sec.documents import Documents, is_document
from research_agent.sources.sec.facts import KEPT_YEARS, read_company_facts
from research_agent.sources.sec.filings import ARCHIVES, Listed, accession_of, find_cik, list_filings, recent_filings
from research_agent.sources.sec.index import FactIndex
from research_agent.sources.sec.limit import SecLimit
from research_agent.sources.sec.older_pages import OlderPages
from research_agent.sources.transport import PlainClient

TICKERS_URL = "https://www.sec.gov/files/company_tickers.json"
_TICKERS_KEPT = 3600  # seconds, in memory
_UNSETTLED = 12 * HOUR  # the lifetime in the cache of facts that may lack a filing


class SecClient:
    def __init__(self, settings: Settings, gate: Gate, limit: SecLimit, client: PlainClient) -> None:
        self._contact, self._gate, self._limit, self._client = revealed(settings.sec_contact), gate, limit, client
        self._tickers: tuple[float, Reply] | None = None
        self._tickers_lock = threading.Lock()

    def send(self, request: Request, wait_for_other_machines: Callable[[], None]) -> Reply:
        def get_in_turn(request: Request) -> Reply:
            wait_for_other_machines()
            return self._get(request)

        get = partial(self._limit.send, sender=get_in_turn)
        if not self._contact:
            return not_sent("RESEARCH_AGENT_SEC_CONTACT is not set")
        if "@" not in self._contact:  # SEC's refusal could not be told from a block
            return not_sent("RESEARCH_AGENT_SEC_CONTACT holds no email address, and SEC wants a name and an email")
        if request.url != TICKERS_URL:
            return self._gate.send(request, get)
        with self._tickers_lock:  # one download serves a whole batch
            if self._tickers and time.monotonic() - self._tickers[0] < _TICKERS_KEPT:
                return self._tickers[1]
            reply = self._gate.send(request, get)
            if reply.status_code == 200 and reply.json():
                self._tickers = time.monotonic(), reply
            return reply

    def _get(self, request: Request) -> Reply:
        reply = self._client.get(request, self._contact.encode("ascii", "replace").decode())
        # SEC's file store says this of a file that does not exist.
        is_missing = reply.status_code == 403 and b"<Code>AccessDenied</Code>" in reply.content
        return Reply(404, reply.content) if is_missing else reply


class Sec:
    def __init__(self, recorder: Recorder, sender: Sender, symbol: str, visit: int = 0) -> None:
        self._recorder, self._sender, self._symbol, self._visit = recorder, sender, symbol, visit

    def company_number(self) -> int | None:
        def only_this_company(request: Request) -> Reply:
            """The whole list would be a third of a run's size on disk."""
            reply = self._sender(request)
            if reply.status_code != 200 or not is_json(reply):
                return reply
            rows = {key: row for key, row in reply.json().items() if dig(row, "ticker") == self._symbol}
            return Reply(200, json.dumps(rows).encode())

        listed = self._get("number", TICKERS_URL, only_this_company, 7 * DAY)
        if listed is None:
            raise SourceError("SEC has no list of tickers")
        return find_cik(listed, self._symbol)

    def filed(
        self, currency: str, until: str | None, *, with_documents: bool = False, years: int = KEPT_YEARS
    ) -> Filed | None:
        """None for a company that does not file with SEC."""
        if (cik := self.company_number()) is None:
            return None
        filed = Filed(statements=None, filings=[], trouble="")
        submissions, listed = None, []
        try:
            submissions = self._get("filings", f"https://data.sec.gov/submissions/CIK{cik:010}.json", self._sender)
            listed = self._listed(submissions, cik, until)
            filed["filings"] = recent_filings(listed)
        except SourceError as error:
            filed["trouble"] = str(error)
        facts = self._indexed(self._facts(cik, filed["filings"]))
        filed["statements"] = read_company_facts(facts, cik, until=until, currency=currency, years=years)
        if not filed["trouble"] and (with_documents or until):
            allowance = Allowance(self._get_file)
            pages = OlderPages(allowance, mapping(submissions), cik, until, listed, facts.reports)
            if with_documents:
                documents = Documents(allowance, until)
                _fetch_by_worth(pages, documents)
                filed["documents"], filed["unread"] = documents.fetched, documents.unread
            else:
                pages.find_latest_reports()
                pages.find_release()
                pages.find_earlier_report()
            filed["filings"], filed["trouble"] = recent_filings(pages.listed), pages.trouble
        return filed

    def document(self, url: str) -> bytes:
        """One of those that `filed` has fetched."""
        reply = self._get_file(url, is_document)
        if reply.status_code != 200:
            raise SourceError(f"SEC {reply.trouble}")
        return reply.content

    def _facts(self, cik: int, filings: list[Filing]) -> Any:
        """They can trail a report by weeks, and without the list a new filing would go unseen."""
        url, newest = f"https://data.sec.gov/api/xbrl/companyfacts/CIK{cik:010}.json", next(iter(filings), None)
        is_settled = newest and days_between(newest["filed"], datetime.now(UTC).isoformat()) > 7
        report = latest_report(filings)
        awaited = accession_of(report) if report else ""
        lifetime = 7 * DAY if is_settled else _UNSETTLED
        return self._get("facts", url, self._sender, lifetime, newest["url"] if newest else "", awaited)

    def _listed(self, submissions: Any, cik: int, until: str | None) -> list[Listed]:
        return list_filings(mapping(submissions, "filings", "recent"), cik, until)

    def _indexed(self, facts: Any) -> FactIndex:
        return FactIndex(facts)

    def _get_file(self, url: str, readable: Callable[[Reply], bool]) -> Reply:
        """A filed document never changes. An older page of the list does, as filings move on to it."""
        file = f"{url.rpartition('/')[2][:40]}-{sha256(url.encode()).hexdigest()[:12]}"
        is_filed = url.startswith(ARCHIVES)
        policy = CachePolicy(f"sec-{file}", math.inf if is_filed else DAY, survives_refresh=is_filed)
        with self._recorder.call(f"sec-{self._symbol}-{file}", policy) as call:
            return call.send(Request("GET", url), self._sender, readable=readable)

    def _get(
        self, what: str, url: str, sender: Sender, lifetime: float = 0, version: str = "", awaited: str = ""
    ) -> Any:
        """None when SEC has no such file. A reply that lacks the `awaited` text is soon asked for again."""
        name = f"sec-{self._symbol}-{what}"
        policy = CachePolicy(name, lifetime, version) if lifetime else None
        with self._recorder.call(name + (f"-{self._visit}" if self._visit else ""), policy) as call:
            reply = call.send(Request("GET", url), sender)
            if awaited.encode() not in reply.content:
                call.cassette.notes["lifetime"] = _UNSETTLED
        if reply.status_code != 404 and (reply.status_code != 200 or not is_json(reply)):
            raise SourceError(f"SEC {reply.trouble}")
        return reply.json() if reply.status_code == 200 else None


def _fetch_by_worth(pages: OlderPages, documents: Documents) -> None:
    """Each is sought and fetched before the next, so that the limit on requests costs a memo the last of them."""
    for find, fetch in (
        (pages.find_latest_reports, documents.fetch_latest_reports),
        (pages.find_release, documents.fetch_release),
        (pages.find_earlier_report, documents.fetch_earlier_report),
        (pages.find_proxy_statement, documents.fetch_proxy_statement),
    ):
        find()
        fetch(pages.listed)
    documents.fetch_nine_month_report(pages.listed)
    documents.fetch_earlier_releases(pages.listed)
