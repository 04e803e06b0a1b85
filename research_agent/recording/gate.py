"""The rate limit and back-off for one service, shared by every thread.

A refusal pauses the whole service, and then one request at a time finds out whether the block has passed. An address
that stays refused is left alone for a while, and so is the service once enough addresses are refused in a row.
"""

import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from threading import Condition, Semaphore

from pyrate_limiter import Limiter, Rate

from research_agent.recording.wire import Reply, Request, Sender, blocked, duration

THROTTLED_PAUSE = 1.0  # seconds, after a first refusal that names no wait
LONGEST_WAIT = 90.0  # seconds; a service that asks for more is given up on
PATIENCE = 120.0  # seconds of pauses for one block, or three of the asked length if that is more
_GROWTH = 1.2  # of the pause, with each refusal
_FIRST_REST, _LONGEST_REST = 60, 600  # times THROTTLED_PAUSE
_LONE_TRIES = 6  # for an address that is refused while others are answered
_MEMORY = 600  # seconds, after which a block is a new one

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Limits:
    """A lasting block gets at most `tries + addresses - 1` requests before the service is left alone."""

    at_once: int = 2  # requests in flight, all of which a new block refuses
    tries: int = 4  # refusals in a row, after which none is waited out
    addresses: int = 2  # refused in a row, before a block is taken to hold for all
    is_essential: bool = False  # its block stops a batch


@dataclass
class Stop:
    """Shared by a batch's runs. Holds the block of an essential service, however soon that is lifted."""

    service: str = ""
    reply: Reply | None = None

    @property
    def reason(self) -> str:
        return f"{self.service} {self.reply.trouble}" if self.reply else ""


_caller: ContextVar[tuple[float, Stop | None]] = ContextVar("caller", default=(math.inf, None))


@contextmanager
def waiting_at_most(seconds: float, stop: Stop | None = None) -> Iterator[None]:
    """Inside, no wait for a block is begun that would end more than `seconds` from now."""
    token = _caller.set((time.monotonic() + seconds, stop))
    try:
        yield
    finally:
        _caller.reset(token)


@dataclass
class _Block:
    """The refusals of one address, or of the service, since its last answer."""

    refusals: int = 0
    addresses: set[str] = field(default_factory=set)
    trouble: str = ""
    refused_at: float = 0
    paused_until: float = 0
    waited: float = 0
    closed_until: float = 0
    rest: float = 0
    is_lone: bool = False  # other addresses have been answered meanwhile

    def can_wait(self, pause: float, tries: int, now: float) -> bool:
        in_all = self.waited + now + pause - max(now, self.paused_until)
        return self.refusals < tries and not self.rest and in_all <= max(PATIENCE, 3.5 * pause)

    def pause(self, seconds: float, now: float) -> None:
        self.waited += max(0.0, now + seconds - max(now, self.paused_until))
        self.paused_until = max(self.paused_until, now + seconds)

    def close(self, asked: float, now: float) -> None:
        if self.closed_until <= now:
            doubled = 2 * self.rest or asked or _FIRST_REST * THROTTLED_PAUSE
            self.rest = max(asked, min(doubled, _LONGEST_REST * THROTTLED_PAUSE))
            self.closed_until = now + self.rest

    def is_old(self, now: float) -> bool:
        return now > max(self.paused_until, self.closed_until, self.refused_at) + _MEMORY


class Gate:
    def __init__(self, requests: int, seconds: float, name: str = "The service", limits: Limits | None = None) -> None:
        milliseconds = round(seconds * 1000)
        self._limiter = Limiter(Rate(requests, milliseconds), buffer_ms=1) if milliseconds else None
        self._name, self._limits = name, limits or Limits()
        self._slots = Semaphore(self._limits.at_once)
        self._changed = Condition()  # guards all below
        self._service = _Block()
        self._addresses: dict[str, _Block] = {}
        self._waiting: list[str] = []
        self._is_probing = False
        self._refusals = 0  # ever, so that a request can tell whether one came after it was let through
        self._announced_at = -math.inf

    def send(self, request: Request, sender: Sender) -> Reply:
        """The service's answer, after waiting out any short block; or else a reply that says when to try again."""
        address = request.url.partition("?")[0]
        while True:
            with self._changed:
                if refusal := self._wait_for_turn(address):
                    return refusal
                seen, is_probe = self._refusals, bool(self._service.refusals)
                self._is_probing |= is_probe
            try:
                with self._slots:
                    if self._limiter and seen == self._refusals:
                        self._limiter.try_acquire("request")
                    if seen == self._refusals and (reply := self._handle_reply(address, sender(request), seen)):
                        return reply
            finally:
                if is_probe:
                    with self._changed:
                        self._is_probing = False
                        self._changed.notify_all()

    def _wait_for_turn(self, address: str) -> Reply | None:
        due, _ = _caller.get()
        self._waiting.append(address)
        try:
            while not (refusal := self._closed(address)):
                now, own = time.monotonic(), self._of(address)
                until = max(self._service.paused_until, own.paused_until)
                if until > max(now, due):
                    return blocked(own.trouble or self._service.trouble, until - now)
                if until <= now and self._is_next(address, now):
                    return None
                self._changed.wait(until - now if until > now else 1)
            return refusal
        finally:
            self._waiting.remove(address)

    def _is_next(self, address: str, now: float) -> bool:
        """In a block the least refused address goes first, which tells a block of one from a block of all."""
        if not self._service.refusals:
            return True
        if self._is_probing:
            return False
        ready = (own for own in map(self._of, set(self._waiting)) if own.paused_until <= now)
        return all(self._of(address).refusals <= other.refusals for other in ready)

    def _of(self, address: str) -> _Block:
        return self._addresses.get(address) or _Block()

    def _closed(self, address: str) -> Reply | None:
        _, stop = _caller.get()
        if stop and stop.service == self._name:
            return stop.reply
        for block in (self._service, self._of(address)):
            if (left := block.closed_until - time.monotonic()) > 0:
                reply = blocked(block.trouble, left)
                if stop and block is self._service and self._limits.is_essential:
                    stop.reply, stop.service = reply, self._name
                return reply
        return None

    def _handle_reply(self, address: str, reply: Reply, seen: int) -> Reply | None:
        """What the caller gets, or None when the request is to be sent again."""
        with self._changed:
            self._changed.notify_all()
            if reply.status_code in (202, 429) or (reply.status_code >= 400 and reply.asked_wait):
                self._note_refusal(address, reply)
                return self._closed(address)
            if reply.was_received and seen == self._refusals:  # one that was sent before a refusal proves nothing
                self._service = _Block()
                self._addresses.pop(address, None)
                for other in self._addresses.values():
                    other.is_lone = True
            return reply

    def _note_refusal(self, address: str, reply: Reply) -> None:
        now, limits, asked = time.monotonic(), self._limits, reply.asked_wait
        self._refusals += 1
        self._addresses = {place: block for place, block in self._addresses.items() if not block.is_old(now)}
        service = self._service = _Block() if self._service.is_old(now) else self._service
        own = self._addresses.setdefault(address, _Block())
        service.refusals += 1
        service.addresses.add(address)
        if own.paused_until <= now:  # requests that were in flight together are one try
            own.refusals += 1
        for block in (service, own):
            block.trouble, block.refused_at = reply.trouble, now
        pause = max(asked, THROTTLED_PAUSE * _GROWTH ** min(limits.tries, service.refusals - 1))
        if (
            pause <= LONGEST_WAIT
            and now + pause <= _caller.get()[0]
            and service.can_wait(pause, limits.tries, now)
            and own.can_wait(pause, min(limits.tries, _LONE_TRIES) if own.is_lone else limits.tries, now)
        ):
            for block in (own,) if own.is_lone else (own, service):
                block.pause(pause, now)
            if now > self._announced_at + _MEMORY:
                self._announced_at = now
                _log.warning("%s %s. Waiting %s, and longer if it goes on.", self._name, reply.trouble, duration(pause))
            return
        own.close(asked, now)
        if len(service.addresses) >= limits.addresses:
            service.close(asked, now)
