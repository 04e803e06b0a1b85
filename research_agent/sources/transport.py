"""What the live clients share: open connections, the certificates to trust, and why a request got no answer."""

import os
import ssl
import threading
from collections import deque
from functools import cache
from io import BytesIO
from typing import Any

from curl_cffi import Curl, CurlECode, CurlError, CurlOpt
from curl_cffi import requests as curl
from curl_cffi.curl import CURL_WRITEFUNC_ERROR

from research_agent.recording.wire import (
    TOO_LARGE,
    UNREACHABLE,
    Reply,
    Request,
    no_answer,
    not_sent,
    routed,
    untrusted_certificate,
)
from research_agent.settings import Settings

LARGEST_REPLY = 50_000_000  # bytes, unpacked
USER_AGENT = "research-agent"  # FRED refuses or stalls a request with none, or with a browser's
_PROXIES = ("https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY")
_LOADING = threading.Lock()


def trusted() -> Any:
    """For a client's `verify`. Left to itself, each library prefers another variable, or reads none."""
    return os.environ.get("SSL_CERT_FILE") or True


def unusable_certificates() -> Reply | None:
    """The reply to any request while SSL_CERT_FILE is wrong, since the libraries would blame the service."""
    try:
        if path := os.environ.get("SSL_CERT_FILE"):
            with _LOADING:  # or a batch's threads would each load it
                _load(path)
    except OSError as error:
        problem = "holds no PEM certificate" if isinstance(error, ssl.SSLError) else "cannot be read"
        return not_sent(f"SSL_CERT_FILE names a file that {problem}")
    return None


@cache
def _load(path: str) -> None:
    ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(path)


def unreachable() -> Reply:
    """Names the proxy's variable and not its value, which may hold a password."""
    reply = no_answer(timed_out=False)
    proxy = next(filter(os.environ.get, _PROXIES), None)
    return Reply(UNREACHABLE, f"{reply.text} (check the proxy in {proxy})".encode()) if proxy else reply


def curl_failure(error: Exception) -> Reply:
    if isinstance(error, CurlError) and error.code == CurlECode.PEER_FAILED_VERIFICATION:
        return untrusted_certificate()
    return no_answer(timed_out=True) if isinstance(error, curl.exceptions.Timeout) else unreachable()


class PooledSession(curl.Session[curl.Response]):
    """Lends its curl handles, and so its open connections, to any thread.

    curl_cffi keeps a handle for each thread. A run has threads of its own, so nearly every request would connect anew.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._idle: deque[Curl] = deque()
        self._lent = threading.local()

    @property
    def curl(self) -> Curl:
        handle: Curl = getattr(self._lent, "handle", None) or super().curl
        return handle

    def request(self, *args: Any, **options: Any) -> Any:
        try:
            self._lent.handle = self._idle.pop()
        except IndexError:
            self._lent.handle = Curl()
        try:
            return super().request(*args, **options)
        finally:
            self._idle.append(vars(self._lent).pop("handle"))


class PlainClient:
    """GET requests to a service that needs no browser."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._session = PooledSession(curl_options={CurlOpt.MAXFILESIZE_LARGE: LARGEST_REPLY})

    def get(self, request: Request, user_agent: str = USER_AGENT) -> Reply:
        if refusal := unusable_certificates():
            return refusal
        address, headers = routed(request.url, self._settings.endpoint), {"User-Agent": user_agent}
        body = BytesIO()

        def receive(chunk: bytes) -> int:
            """Content-Length, which curl checks, may be absent or count packed bytes."""
            return body.write(chunk) if body.tell() <= LARGEST_REPLY else CURL_WRITEFUNC_ERROR

        try:
            response = self._session.get(
                address, headers=headers, timeout=self._settings.timeout, verify=trusted(), content_callback=receive
            )
        except CurlError as error:
            is_too_large = error.code == CurlECode.FILESIZE_EXCEEDED or body.tell() > LARGEST_REPLY
            return _too_large() if is_too_large else curl_failure(error)
        if body.tell() > LARGEST_REPLY:
            return _too_large()
        return Reply(response.status_code, body.getvalue(), response.headers.get("Retry-After") or "")


def _too_large() -> Reply:
    return Reply(TOO_LARGE, f"sent a file above the limit of {LARGEST_REPLY / 1e6:g} MB".encode())
