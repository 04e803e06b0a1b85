"""One tool call as a vcrpy cassette.

vcrpy's patching cannot see yfinance or ddgs and is not safe in threads, so its Cassette is used directly.
"""

import gzip
import zlib
from http.client import responses as status_names
from typing import Any, cast
from urllib.parse import parse_qsl, urlsplit

import yaml
from vcr.cassette import Cassette as VcrCassette
from vcr.errors import UnhandledHTTPRequestError
from vcr.request import Request as VcrRequest
from vcr.serialize import deserialize, serialize
from vcr.serializers import yamlserializer

from research_agent.errors import MissingRecording
from research_agent.recording.wire import Reply, Request

_FOLLOW_THE_MOMENT = {"vqd", "period2"}  # a session's token, and the clock
# A run keeps its own evidence, even where a later release would ask for more fields or days.
_MAY_DIFFER_IN_A_RUN = {*_FOLLOW_THE_MOMENT, "period1", "type", "modules"}
_GZIP_FROM = 8_000


def _address(request: VcrRequest, ignored: set[str]) -> object:
    parts = urlsplit(request.uri)
    query = sorted(pair for pair in parse_qsl(parts.query) if pair[0] not in ignored)
    return request.method, parts.netloc, parts.path, query


def _signature(request: VcrRequest) -> object:
    parts = urlsplit(request.uri)
    if parts.path.endswith("/chat/completions"):
        return request.body  # a replay does not know the model's address
    if parts.netloc == "html.duckduckgo.com":  # ddgs sends its form by POST or by GET, depending on its version
        return parts.path, sorted(parse_qsl(parts.query or (request.body or b"").decode()))
    # Yahoo's only body is yfinance's GraphQL text; the cassette's name already holds the symbol.
    body = None if parts.netloc.endswith("yahoo.com") else request.body
    return _address(request, _MAY_DIFFER_IN_A_RUN), body


def _same_request(first: VcrRequest, second: VcrRequest) -> bool:
    return _signature(first) == _signature(second)


def _identical_request(first: VcrRequest, second: VcrRequest) -> bool:
    return first.body == second.body and _address(first, _FOLLOW_THE_MOMENT) == _address(second, _FOLLOW_THE_MOMENT)


def _for_vcr(request: Request) -> VcrRequest:
    return VcrRequest(request.method, request.url, request.body or None, {})


class Cassette:
    """Holds no request header and no cookie, so no key, crumb or contact address can be in it."""

    def __init__(self, *, is_exact: bool = False) -> None:
        """With `is_exact`, it answers only the very requests that it holds."""
        self._vcr = VcrCassette("", match_on=[_identical_request if is_exact else _same_request])
        self.notes: dict[str, Any] = {}

    @classmethod
    def parse(cls, name: str, text: str, *, is_exact: bool = False) -> "Cassette":
        cassette = cls(is_exact=is_exact)
        try:
            requests, responses, *notes = deserialize(text, yamlserializer)
            for request, response in zip(requests, responses, strict=True):
                cassette._vcr.append(request, _reply(response))
        except (yaml.YAMLError, ValueError, LookupError, TypeError, OSError, EOFError, zlib.error) as error:
            raise MissingRecording(f"The cassette {name}.yaml is damaged ({type(error).__name__}).") from error
        cassette.notes = dict(*notes)
        return cassette

    def add(self, request: Request, reply: Reply) -> None:
        self._vcr.data.append((_for_vcr(request), reply))

    @property
    def ends_with_data(self) -> bool:
        return any(reply.has_data for _, reply in self._vcr.data[-1:])

    def play(self, request: Request) -> Reply | None:
        try:
            return cast(Reply, self._vcr.play_response(_for_vcr(request)))
        except UnhandledHTTPRequestError:
            return None

    def play_next(self) -> tuple[bytes, Reply] | None:
        """The body and the reply of the first request that has not been played, whatever it was."""
        for index, (request, reply) in enumerate(self._vcr.data):
            if not self._vcr.play_counts[index]:
                self._vcr.play_counts[index] += 1
                return request.body or b"", reply
        return None

    def dump(self) -> str:
        content = {
            "requests": [request for request, _ in self._vcr.data],
            "responses": [_response(reply) for _, reply in self._vcr.data],
            "metadata": self.notes,
        }
        return str(serialize(content, yamlserializer))


def _response(reply: Reply) -> dict[str, Any]:
    headers = {"Retry-After": [reply.retry_after]} if reply.retry_after else {}
    body = reply.content
    if len(body) >= _GZIP_FROM:
        headers["Content-Encoding"] = ["gzip"]
        body = gzip.compress(body, compresslevel=6, mtime=0)
    status = {"code": reply.status_code, "message": status_names.get(reply.status_code, "No Answer")}
    return {"status": status, "headers": headers, "body": {"string": body}}


def _reply(response: dict[str, Any]) -> Reply:
    headers, body = response["headers"], response["body"]["string"] or b""
    if "Content-Encoding" in headers:
        body = gzip.decompress(body)
    return Reply(int(response["status"]["code"]), body, headers.get("Retry-After", [""])[0])
