"""All that touches yfinance's internals. tests/sources/test_clients.py fails by name when they move.

yfinance does the browser impersonation, the cookie and crumb handshake, the consent page and the news query.
Its `YfData` is a process-wide singleton whose cache keeps errors, so this module owns a separate instance and
records above it: the handshake never reaches a cassette.
"""

import json
import logging
from collections.abc import Callable
from dataclasses import replace
from types import SimpleNamespace
from typing import Any
from urllib.parse import quote

from curl_cffi import CurlError
from curl_cffi import requests as curl
from yfinance.base import TickerBase
from yfinance.data import YfData
from yfinance.exceptions import YFException, YFRateLimitError

from research_agent.errors import SourceError
from research_agent.recording.gate import Gate
from research_agent.recording.recorder import without_secrets
from research_agent.recording.wire import BLOCKED, Reply, Request, routed
from research_agent.sources.transport import PooledSession, curl_failure, trusted, unusable_certificates

_HANDSHAKE = ("fc.yahoo.com", "guce.yahoo.com", "consent.yahoo.com", "/getcrumb")
SCREENER = "/v1/finance/screener"
_NEWS_PAGES = 3
_LAST_PAGE = Reply(200, b"{}")

logging.getLogger("yfinance").addHandler(logging.NullHandler())


class _Refused(Exception):
    """Carries an error reply past yfinance, which would repeat the request at once, whatever Retry-After says."""


class _Session(PooledSession):
    def __init__(self, endpoint: str | None, gate: Gate) -> None:
        super().__init__(impersonate="chrome")
        self._endpoint, self._gate = endpoint, gate
        self._secrets: set[str] = set()
        self._crumb_block: Reply | None = None

    def secrets(self) -> list[str]:
        """Every cookie and crumb that Yahoo has handed out, as given and as an address spells it."""
        return [form for secret in self._secrets.copy() for form in (secret, quote(secret), quote(secret, safe=""))]

    def request(self, method: Any, url: str, *args: Any, **options: Any) -> Any:
        """Every request passes the gate, the handshake's too."""
        send, response = super().request, curl.Response()

        def exchange(_: Request) -> Reply:
            nonlocal response
            response = send(method, routed(url, self._endpoint), *args, **options | {"verify": trusted()})
            return _reply(response)

        reply = self._gate.send(Request(method, url), exchange)
        if any(mark in url for mark in _HANDSHAKE):
            self._note_handshake(url, response, reply)
        elif reply.status_code in (401, 403):  # a stale crumb, which yfinance renews
            if self._crumb_block:
                raise _Refused(self._crumb_block)
        elif reply.status_code >= 400:
            raise _Refused(reply)
        return response

    def _note_handshake(self, url: str, response: curl.Response, reply: Reply) -> None:
        self._secrets.update(cookie.value or "" for cookie in response.cookies.jar)
        if "/getcrumb" not in url:
            return
        self._crumb_block = reply if reply.status_code == BLOCKED else None
        if self._crumb_block:
            raise YFRateLimitError  # yfinance then goes on without a crumb, which a chart does not need
        if reply.status_code == 200 and len(reply.text.split()) == 1:
            self._secrets.add(reply.text)


def _reply(response: curl.Response) -> Reply:
    return Reply(response.status_code, response.content, response.headers.get("Retry-After") or "")


class _Data(YfData):  # type: ignore[misc]
    def _load_cookie_curlCffi(self) -> bool:
        return False

    def _save_cookie_curlCffi(self) -> bool:
        self._cookie = True  # it is in the session's jar; unless told so, yfinance fetches it before every request
        return False


class YahooClient:
    def __init__(self, endpoint: str | None, gate: Gate, timeout: float) -> None:
        self._session = _Session(endpoint, gate)
        self._data = type.__call__(_Data, self._session)  # past the singleton's metaclass
        self._timeout = timeout

    def send(self, request: Request) -> Reply:
        if unusable := unusable_certificates():
            return unusable
        try:
            if SCREENER in request.url:
                response = self._data.post(request.url, data=request.body.decode(), timeout=self._timeout)
            elif request.method == "POST":
                headers = {"x-yahoo-cg-client-name": "finance"}
                body = json.loads(request.body)
                response = self._data.post(request.url, body=body, headers=headers, timeout=self._timeout)
            else:
                response = self._data.get(request.url, timeout=self._timeout)
            reply = _reply(response)
        except _Refused as refusal:
            reply = refusal.args[0]
        except (CurlError, YFException) as error:
            return curl_failure(error)
        # An error page may quote the request.
        return replace(reply, content=without_secrets(reply.content, self._session.secrets()))


def news_feed(symbol: str, count: int, send: Callable[[Request], Reply]) -> list[Any]:
    """`Ticker.get_news`, with its requests handed to `send`."""
    pages = iter(range(_NEWS_PAGES))

    def post(url: str, body: object, **_: object) -> Reply:
        # yfinance pages on for as long as the feed promises more.
        return _LAST_PAGE if next(pages, None) is None else send(Request("POST", url, json.dumps(body).encode()))

    ticker = TickerBase.__new__(TickerBase)  # the constructor would replace the session of the caller's own yfinance
    ticker.ticker, ticker._news = symbol, {}
    ticker._data = SimpleNamespace(post=post)
    try:
        return list(ticker.get_news(count))
    except YFException as error:
        raise SourceError("Yahoo's news feed is down") from error
    except (AttributeError, TypeError, LookupError, ValueError) as error:  # yfinance trusts the reply's shape
        raise SourceError("Yahoo sent an unreadable news feed") from error
