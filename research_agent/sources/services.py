"""The live senders. One set serves the whole process, so that its rate limits do too."""

import threading
from functools import cache
from typing import TYPE_CHECKING

from research_agent.recording.gate import Gate, Limits
from research_agent.recording.shared import SharedReplies
from research_agent.recording.wire import Reply, Request
from research_agent.settings import Settings
from research_agent.sources.sec.limit import SecLimit
from research_agent.sources.sec.requests import SecClient
from research_agent.sources.transport import PlainClient
from research_agent.sources.yahoo.client import YahooClient

if TYPE_CHECKING:
    from research_agent.sources.search import SearchClient

SEARCHES_A_SECOND = 3
SEC_PACE = (9, 1)  # requests in seconds; SEC blocks a user who passes 10 a second
FRED_PACE = (10, 5)  # FRED allows 120 requests a minute
_OTHER_PACE = (2, 1)
# With the defaults for DuckDuckGo and FRED, a block of all four services gets at most 40 requests.
# One ticker has six addresses at Yahoo, so no ticker alone is taken for the whole service.
_YAHOO_LIMITS = Limits(at_once=12, tries=16, addresses=8, is_essential=True)
_SEC_LIMITS = Limits(at_once=4)
_SHARED_LIFETIME = 900  # seconds for which all runs of a process share a reply
_LOCK = threading.Lock()


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        # The default allows one memo's requests at once, and 4 a second over time.
        requests, seconds = (1, 1 / settings.yahoo_rate) if settings.yahoo_rate else (12, 3)
        yahoo_gate = Gate(requests, seconds, "Yahoo", _YAHOO_LIMITS)
        self._yahoo = YahooClient(settings.endpoint, yahoo_gate, settings.timeout)
        self._plain = PlainClient(settings)
        sec_gate = Gate(1, 0, "SEC", _SEC_LIMITS)  # sets no pace; it waits out an outage that names its length
        self.sec = SecClient(settings, sec_gate, SecLimit(settings.home / "sec-limit", *SEC_PACE), self._plain)
        fred_gate = Gate(*FRED_PACE, "FRED")
        self.fred = SharedReplies(lambda request: fred_gate.send(request, self._plain.get), _SHARED_LIFETIME)
        self.shared_yahoo = SharedReplies(self.yahoo, _SHARED_LIFETIME)
        self._search_gate = Gate(SEARCHES_A_SECOND, 1, "DuckDuckGo")
        self._other_gates: dict[str, Gate] = {}
        self._search: SearchClient | None = None

    def yahoo(self, request: Request) -> Reply:
        return self._yahoo.send(request)

    def other(self, service: str, request: Request) -> Reply:
        with _LOCK:
            gate = self._other_gates[service] = self._other_gates.get(service) or Gate(*_OTHER_PACE, service)
        return gate.send(request, self._plain.get)

    def duckduckgo(self, request: Request) -> Reply:
        from research_agent.sources.search import SearchClient  # most memos need no search, and ddgs is slow to import

        with _LOCK:
            self._search = self._search or SearchClient(self.settings)
        return self._search_gate.send(request, self._search.send)


_services = cache(Services)


def services_for(settings: Settings) -> Services:
    with _LOCK:
        return _services(settings)
