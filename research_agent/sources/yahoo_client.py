"""All that touches yfinance's internals. tests/test_clients.py fails by name when they move.

yfinance does the browser impersonation, the cookie and crumb handshake, the consent page and the news query.
Its `YfData` is a process-wide singleton whose cache keeps errors, so this module owns a separate instance and
records above it: the handshake never reaches a cassette.
"""

import json
import logging
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any
from urllib.parse import quote

from curl_cffi import CurlError
from curl_cffi import requests as curl
from yfinance.base import TickerBase
from yfinance.data import YfData
from yfinance.exceptions import YFException

from research_agent.errors import SourceError
from research_agent.recording.gate import Gate
from research_agent.recording.recorder import without_secrets
from research_agent.recording.wire import Reply, Request, no_answer, routed

_HANDSHAKE = ("fc.yahoo.com", "guce.yahoo.com", "consent.yahoo.com", "/getcrumb")
_NEWS_PAGES = 3
_LAST_PAGE = Reply(200, b"{}")

logging.getLogger("yfinance").addHandler(logging.NullHandler())


class _Refused(Exception):
    """Carries an error reply past yfinance, which would repeat the request at once, whatever Retry-After says."""


class _Session(curl.Session[curl.Response]):
    def __init__(self, endpoint: str | None, gate: Gate) -> None:
        super().__init__(impersonate="chrome")
        self._endpoint, self._gate = endpoint, gate
        self._secrets: set[str] = set()

    def secrets(self) -> list[str]:
        """Every cookie and crumb that Yahoo has handed out, as given and as an address spells it."""
        return [form for secret in self._secrets.copy() for form in (secret, quote(secret), quote(secret, safe=""))]

    def request(self, method: Any, url: str, *args: Any, **options: Any) -> Any:
        is_handshake = any(mark in url for mark in _HANDSHAKE)
        if is_handshake:
            self._gate.wait_for_turn()
        response = super().request(method, routed(url, self._endpoint), *args, **options)
        if is_handshake:
            self._secrets.update(cookie.value or "" for cookie in response.cookies.jar)
            if "/getcrumb" in url and response.status_code == 200 and len(response.text.split()) == 1:
                self._secrets.add(response.text)
        # A 401 or 403 means a stale crumb, which yfinance renews.
        if not is_handshake and response.status_code >= 400 and response.status_code not in (401, 403):
            raise _Refused(response)
        return response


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
        try:
            if request.method == "POST":
                headers = {"x-yahoo-cg-client-name": "finance"}
                body = json.loads(request.body)
                response = self._data.post(request.url, body=body, headers=headers, timeout=self._timeout)
            else:
                response = self._data.get(request.url, timeout=self._timeout)
        except _Refused as refusal:
            response = refusal.args[0]
        except (CurlError, YFException) as error:
            return no_answer(timed_out=isinstance(error, curl.exceptions.Timeout))
        content = without_secrets(response.content, self._session.secrets())  # an error page may quote the request
        return Reply(response.status_code, content, response.headers.get("Retry-After", ""))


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
