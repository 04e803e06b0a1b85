"""Sends a tool call's requests with bounded retries, and records or replays them."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal

from research_agent.errors import MissingRecording
from research_agent.recording.cache import Cache, CachePolicy
from research_agent.recording.cassette import Cassette
from research_agent.recording.wire import (
    BLOCKED,
    NOT_SENT,
    TIMED_OUT,
    TOO_LARGE,
    UNTRUSTED,
    CassetteStore,
    Reply,
    Request,
    Sender,
    not_sent,
)

ATTEMPTS = 3
FIRST_PAUSE = 0.4  # seconds; doubles with each attempt
_LONGEST_PAUSE = 30.0  # seconds; a reply that asks for more is not retried
# A placeholder key such as "x" or "anything" would match ordinary text.
_SHORTEST_SECRET, _SHORTEST_WORD = 8, 13


def is_json(reply: Reply) -> bool:
    return isinstance(reply.json(), dict)


def without_secrets(content: bytes, secrets: Sequence[str]) -> bytes:
    for secret in secrets:
        if len(secret) >= (_SHORTEST_WORD if secret.isalpha() else _SHORTEST_SECRET):
            content = content.replace(secret.encode(), b"[removed]")
    return content


# live: sends what the run has not yet had answered.
# repair: also plays the run's failures, so that its evidence stays as it was.
# fork: as repair, but sends only to the model.
# replay: sends nothing.
# check: as replay, but answers an edited prompt with the recorded reply.
Mode = Literal["live", "repair", "fork", "replay", "check"]


@dataclass
class EditedPrompt:
    name: str
    recorded: bytes
    sent: bytes
    cassette: Cassette  # with the new prompt and the old reply


@dataclass
class Recorder:
    cassette_store: CassetteStore
    mode: Mode = "live"
    secrets: Sequence[str] = ()
    cache: Cache | None = None
    keeps_nothing: bool = False  # so no cassette need be written out
    edited_prompts: list[EditedPrompt] = field(default_factory=list)
    # When set, a request that a recording lacks goes unanswered, and its call is listed here by name.
    lacking: dict[str, Cassette] | None = None

    @contextmanager
    def call(self, name: str, policy: CachePolicy | None = None, *, to_model: bool = False) -> Iterator["Call"]:
        """One tool call. A call that this run has already finished is played, not repeated."""
        stored = self._stored(name)
        policy = policy if self.cache and policy and self.cache.takes(policy) else None
        cached = self.cache.read(policy) if self.cache and policy and not stored else None
        call = Call(self, name, stored or cached, to_model)
        if cached:
            cached.notes["reused"] = True
        try:
            yield call
        finally:
            if call.went_live and (policy or not self.keeps_nothing):
                self._save(name, call, policy)
            elif cached and call.is_reused:
                cached.notes.pop("usage", None)  # another run paid for it
                self.cassette_store.write(name, cached.dump())
            if call.miss:  # the client libraries swallow or rewrap exceptions
                raise call.miss

    def _stored(self, name: str) -> Cassette | None:
        if self.mode != "live":
            return self._read(name)
        with suppress(MissingRecording):  # a damaged one is fetched again, like a failed one
            if (stored := self._read(name)) and stored.notes.get("answered"):
                return stored
        return None

    def _read(self, name: str) -> Cassette | None:
        text = self.cassette_store.read(name)
        return None if text is None else Cassette.parse(name, text)

    def _save(self, name: str, call: "Call", policy: CachePolicy | None) -> None:
        # A passing "not found" or empty answer must not last for hours.
        has_succeeded = call.cassette.notes.get("answered") and call.cassette.ends_with_data
        if self.cache and policy and call.is_cacheable and has_succeeded:
            call.cassette.notes["version"] = policy.version
            if not policy.is_permanent:
                call.cassette.notes["fetched_at"] = int(time.time())
            text = call.cassette.dump()
            self.cassette_store.write(name, text)
            self.cache.write(policy, text)
        else:
            self.cassette_store.write(name, call.cassette.dump())


class Call:
    def __init__(self, recorder: Recorder, name: str, stored: Cassette | None, to_model: bool) -> None:
        self._recorder, self._name, self._stored = recorder, name, stored
        self._is_to_model = to_model
        self.cassette = Cassette()
        self.went_live = False
        self.is_cacheable = True
        self.miss: MissingRecording | None = None

    @property
    def is_reused(self) -> bool:
        """Answered from an earlier run's cassette, now or when this one was recorded."""
        return not self.went_live and bool(self._stored and self._stored.notes.get("reused"))

    def send(
        self,
        request: Request,
        sender: Sender,
        *,
        readable: Callable[[Reply], bool] = is_json,
        timeouts: int = 2,
        is_final: Callable[[Reply], bool] = lambda reply: False,
    ) -> Reply:
        """The last reply, after retrying transient failures: throttling, server errors and unreadable bodies.

        `is_final` names the failures that no retry mends.
        """

        def is_transient(reply: Reply) -> bool:
            if reply.status_code == 200:
                return not readable(reply)
            return reply.status_code in (202, 408, 429) or 500 <= reply.status_code != TOO_LARGE

        # Not tenacity, whose state is a cycle that keeps each reply in memory until a full garbage collection.
        for attempt in count(1):
            reply = self._attempt(request, sender)
            allowed = {TIMED_OUT: timeouts, NOT_SENT: 1, BLOCKED: 1, UNTRUSTED: 1}.get(reply.status_code, ATTEMPTS)
            if not is_transient(reply) or attempt >= allowed or is_final(reply) or reply.asked_wait > _LONGEST_PAUSE:
                break
            if self.went_live:
                time.sleep(max(reply.asked_wait, FIRST_PAUSE * 2 ** (attempt - 1)))
        self.cassette.notes["answered"] = reply.status_code in (200, 404) and not is_transient(reply)
        return reply

    def _attempt(self, request: Request, sender: Sender) -> Reply:
        reply = (self._stored and self._stored.play(request)) or self._not_stored(request, sender)
        self.cassette.add(request, reply)
        return reply

    def _not_stored(self, request: Request, sender: Sender) -> Reply:
        mode = self._recorder.mode
        if mode == "check" and self._is_to_model:
            recorded, reply = (self._stored and self._stored.play_next()) or (b"", not_sent("no reply was recorded"))
            if not any(edit.name == self._name for edit in self._recorder.edited_prompts):
                self._recorder.edited_prompts.append(EditedPrompt(self._name, recorded, request.body, self.cassette))
            return reply
        if mode == "check" and self._recorder.lacking is not None:
            self._recorder.lacking[self._name] = self.cassette
            return not_sent("the recording does not hold this request")
        if mode in ("replay", "check"):
            problem = "holds another request than this version sends" if self._stored else "is missing"
            hint = " `research-agent check` shows how the prompt differs." if self._stored and self._is_to_model else ""
            self.miss = MissingRecording(f"The cassette {self._name}.yaml {problem}. Nothing was sent.{hint}")
            raise self.miss
        self.went_live = True
        if mode == "fork" and not self._is_to_model:
            return not_sent("a fork uses only the evidence of its parent")
        return self._storable(sender(request))

    def _storable(self, reply: Reply) -> Reply:
        content = without_secrets(reply.content, self._recorder.secrets)  # error pages echo keys and user agents
        # Retry-After may be a date, which would mean something else on the day of a replay.
        return replace(reply, content=content, retry_after=f"{reply.asked_wait:.1f}" if reply.asked_wait else "")
