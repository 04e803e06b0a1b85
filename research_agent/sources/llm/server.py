"""One live request to the model's server, bounded in time, with no secret left in the reply."""

import json
import os
import re
import ssl
import threading
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from queue import Empty, SimpleQueue
from urllib.parse import urlsplit
from urllib.request import proxy_bypass

import httpx2

from research_agent.recording.recorder import without_secrets
from research_agent.recording.wire import Reply, no_answer, not_sent, untrusted_certificate
from research_agent.settings import OPENAI_URL, Settings, revealed
from research_agent.sources.reading import dig

_MASKED_KEY = r"[\w-]*\*{3,}[\w-]*"  # OpenAI quotes both ends of a wrong key
_SHORTEST_SECRET = 6


def address(settings: Settings, path: str) -> str:
    base = urlsplit(revealed(settings.base_url) or OPENAI_URL)
    return base._replace(path=f"{base.path.rstrip('/')}/{path}").geturl()


def send(settings: Settings, path: str, seconds: float, headers: Mapping[str, str], body: bytes = b"") -> Reply:
    """A POST, or without a body a GET."""
    if not (settings.api_key or settings.base_url):
        return not_sent("neither OPENAI_API_KEY nor OPENAI_BASE_URL is set")
    if seconds <= 0:
        return no_answer(timed_out=True)
    url, seconds = address(settings, path), min(seconds, threading.TIMEOUT_MAX)
    try:
        trusted = _trusted(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))
        # Without a transport, the client refuses an unsupported proxy even for a host that NO_PROXY exempts.
        direct = httpx2.HTTPTransport(trusted) if proxy_bypass(urlsplit(url).netloc.rpartition("@")[2]) else None
        client = httpx2.Client(verify=trusted, timeout=seconds, transport=direct)
    except OSError:
        return not_sent("SSL_CERT_FILE does not name a readable file of PEM certificates")
    except (ValueError, ImportError, httpx2.InvalidURL):
        return not_sent("HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an http, https, socks5 or socks5h address")
    replies: SimpleQueue[Reply] = SimpleQueue()

    def exchange() -> None:
        try:
            response = client.request("POST" if body else "GET", url, content=body or None, headers=headers)
            replies.put(_scrubbed(response, settings))
        except Exception as error:  # noqa: BLE001 - a SOCKS library's errors come through unwrapped
            timed_out = isinstance(error, httpx2.TimeoutException)
            replies.put(untrusted_certificate() if _is_untrusted(error) else no_answer(timed_out=timed_out))

    # The client's own timeout starts again with each byte. Closing the client ends the thread.
    with client:
        threading.Thread(target=exchange, daemon=True).start()
        try:
            return replies.get(timeout=seconds)
        except Empty:
            return no_answer(timed_out=True)


@cache
def _trusted(*settings: str | None) -> ssl.SSLContext:
    """One for each value of the `settings` that the library reads, since loading the authorities is slow."""
    return httpx2.create_ssl_context()


def _is_untrusted(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _scrubbed(response: httpx2.Response, settings: Settings) -> Reply:
    # A password in the address travels encoded, in a form that the settings do not know.
    secrets = [*settings.secrets(), response.request.headers.get("authorization", "").partition(" ")[2]]
    reply = Reply(
        response.status_code, without_secrets(response.content, secrets), response.headers.get("retry-after", "")
    )
    if reply.status_code == 200 and not dig(reply.json(), "error"):
        return reply
    # An error is shown to the user, so short and escaped secrets go too.
    text = reply.text if reply.json() is None else json.dumps(reply.json())
    forms = [
        form for secret in secrets if len(secret) >= _SHORTEST_SECRET for form in (secret, json.dumps(secret)[1:-1])
    ]
    pattern = "|".join([*map(re.escape, forms), rf"(?<![\w*\\-]){_MASKED_KEY}"])
    return replace(reply, content=re.sub(pattern, "[removed]", text).encode())
