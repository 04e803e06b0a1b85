"""A cache of cassettes shared between runs, for data that changes slowly."""

import logging
import math
import time
from dataclasses import dataclass

from research_agent.errors import MissingRecording
from research_agent.recording.cassette import Cassette
from research_agent.recording.wire import CassetteStore, file_name

HOUR, DAY = 3600, 86_400

_log = logging.getLogger("research_agent.runs.cache")  # shown with the other warnings about stored data


@dataclass(frozen=True)
class CachePolicy:
    """How a tool call may be cached. A key holds one entry, so the cache does not grow with time."""

    key: str
    lifetime: float  # seconds
    version: str = ""  # an entry of another version is out of date, however young
    survives_refresh: bool = False  # for a reply that cannot go out of date

    @property
    def is_permanent(self) -> bool:
        return self.lifetime == math.inf


@dataclass(frozen=True)
class Cache:
    """An entry can always be fetched again, so none that is damaged may stop a run."""

    cassette_store: CassetteStore
    refresh: bool = False
    only_permanent: bool = False  # outside a batch, all that can change is asked for again

    def takes(self, policy: CachePolicy) -> bool:
        return policy.is_permanent or not self.only_permanent

    def read(self, policy: CachePolicy) -> Cassette | None:
        """The entry answers only the request that made it. Another release may ask for more under the same key."""
        try:
            if (self.refresh and not policy.survives_refresh) or (text := self.cassette_store.read(policy.key)) is None:
                return None
            cassette = Cassette.parse(policy.key, text, is_exact=True)
            age = time.time() - cassette.notes.get("fetched_at", 0)
            lifetime = min(policy.lifetime, cassette.notes.get("lifetime", math.inf))  # a reply may shorten its own
        except (OSError, MissingRecording, ValueError, TypeError, AttributeError, RecursionError):
            _log.warning("The cache entry %s is damaged. It was skipped.", file_name(policy.key))
            return None
        is_current = 0 <= age < lifetime and cassette.notes.get("version") == policy.version
        return cassette if is_current and cassette.ends_with_data else None

    def write(self, policy: CachePolicy, text: str) -> None:
        try:
            self.cassette_store.write(policy.key, text)
        except OSError as error:
            _log.warning("The cache entry %s could not be written: %s.", file_name(policy.key), error.strerror)
