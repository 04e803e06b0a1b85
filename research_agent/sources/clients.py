"""The outside services as one run reaches them: every request goes through its recorder."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from research_agent.domain.document import Document
from research_agent.errors import SourceError
from research_agent.recording.cache import Cache
from research_agent.recording.recorder import Recorder, is_json
from research_agent.recording.wire import Reply, Request
from research_agent.settings import Settings, load_settings
from research_agent.sources.sec.requests import Sec
from research_agent.sources.services import services_for
from research_agent.sources.task import SourceTask
from research_agent.sources.users_files import stored_file
from research_agent.sources.yahoo.requests import Yahoo


class _InMemory:
    """Keeps only the latest few cassettes."""

    def __init__(self, most: int) -> None:
        self._latest: deque[tuple[str, str]] = deque(maxlen=most)

    def read(self, name: str) -> str | None:
        return dict(self._latest.copy()).get(name)

    def write(self, name: str, text: str) -> None:
        self._latest.append((name, text))

    def names(self) -> list[str]:
        return list(dict(self._latest.copy()))


_FILED = Cache(_InMemory(40), only_permanent=True)


@dataclass
class Clients:
    """By default, for work outside a run: no cassette is kept, and a filed document only long enough to be read."""

    settings: Settings = field(default_factory=load_settings)
    recorder: Recorder = field(default_factory=lambda: Recorder(_InMemory(0), cache=_FILED, keeps_nothing=True))
    wait_for_sec: Callable[[], None] = lambda: None

    def document(self, symbol: str, document: Document) -> bytes:
        """One that the run has stored."""
        if document["role"] == "users_file":
            return stored_file(document["id"], self.recorder.cassette_store)
        return self.sec(symbol).document(document["url"])

    def yahoo(self, symbol: str, visit: int = 0) -> Yahoo:
        return Yahoo(self.recorder, self.send_to_yahoo, symbol, visit)

    def sec(self, symbol: str, visit: int = 0) -> Sec:
        return Sec(self.recorder, self.send_to_sec, symbol, visit)

    def send_to_yahoo(self, request: Request) -> Reply:
        return services_for(self.settings).yahoo(request)

    def send_to_sec(self, request: Request) -> Reply:
        return services_for(self.settings).sec.send(request, self.wait_for_sec)

    def shared_yahoo(self, request: Request) -> Reply:
        return services_for(self.settings).shared_yahoo(request)

    def fred(self, request: Request) -> Reply:
        return services_for(self.settings).fred(request)

    def duckduckgo(self, request: Request) -> Reply:
        return services_for(self.settings).duckduckgo(request)

    def get_json(self, service: str, task: SourceTask, url: str) -> Any:
        """A JSON object from any other service."""
        name = f"{task['source']}-{sha256(url.encode()).hexdigest()[:8]}-{task['visit']}"
        with self.recorder.call(name) as call:
            reply = call.send(Request("GET", url), lambda request: services_for(self.settings).other(service, request))
        if reply.status_code != 200 or not is_json(reply):
            raise SourceError(f"{service} {reply.trouble}")
        return reply.json()
