"""The pace of requests to one service, shared by every thread that uses it."""

import time

from pyrate_limiter import Limiter, Rate

from research_agent.recording.wire import Reply, Request, Sender, not_sent

LONGEST_WAIT = 30.0  # seconds; a service that asks for more is given up on
THROTTLED_PAUSE = 1.0  # seconds, when a service that is limiting requests names no wait
_WHOLE_SERVICE = 3  # addresses that ask for a long pause, before it is taken to hold for all


class Gate:
    def __init__(self, requests: int, seconds: float) -> None:
        milliseconds = round(seconds * 1000)
        self._limiter = Limiter(Rate(requests, milliseconds), buffer_ms=1) if milliseconds else None
        self._paused_until = 0.0
        self._closed_until: dict[str, float] = {}

    def wait_for_turn(self) -> None:
        while True:
            time.sleep(max(0.0, self._paused_until - time.monotonic()))
            if self._limiter:
                self._limiter.try_acquire("request")
            if self._paused_until <= time.monotonic():  # another thread may have met a 429 meanwhile
                return

    def send(self, request: Request, sender: Sender) -> Reply:
        address = request.url.partition("?")[0]
        closed = [place for place, until in list(self._closed_until.items()) if until > time.monotonic()]
        if address in closed or len(closed) >= _WHOLE_SERVICE:
            return not_sent("it is limiting requests and asked for a long pause")
        self.wait_for_turn()
        reply = sender(request)
        if reply.asked_wait > LONGEST_WAIT:
            self._closed_until[address] = time.monotonic() + reply.asked_wait
        elif reply.status_code in (202, 429) or reply.asked_wait:
            self._paused_until = max(self._paused_until, time.monotonic() + (reply.asked_wait or THROTTLED_PAUSE))
        return reply
