"""SEC's rate limit and its blocks, kept in a file so that they hold for every process that shares a home."""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, FiniteFloat, ValidationError

from research_agent.recording.cache import DAY
from research_agent.recording.wire import Reply, Request, Sender, blocked

BLOCK = 600  # seconds; each request in that time would extend it
_LONGEST_BLOCK = DAY  # whatever Retry-After says
_LEASE = 10  # seconds for which a request in flight holds its turn, so that a killed process frees its own
_LOCK_WAIT = 2  # seconds; only a suspended process holds the lock for so long


class _Ledger(BaseModel):
    turns: list[FiniteFloat] = []  # when each turn that is taken comes free
    blocked_at: FiniteFloat = 0
    blocked_for: FiniteFloat = 0
    status: int = 0  # of the reply that began the block

    def refusal(self, now: float) -> Reply | None:
        # Not a deadline, which would last too long after the clock is set back.
        left = self.blocked_for - abs(now - self.blocked_at)
        return blocked(Reply(self.status, b"").trouble, left) if left > 0 else None


class SecLimit:
    """A turn comes free `seconds` after its reply, so no delay on the way can bunch more than `requests` at SEC."""

    def __init__(self, path: Path, requests: int, seconds: float) -> None:
        self._path, self._requests, self._seconds = path, requests, seconds
        self._file_lock = FileLock(f"{path}.lock", timeout=_LOCK_WAIT)
        self._thread_lock = threading.Lock()
        self._last_known = _Ledger()

    def send(self, request: Request, sender: Sender) -> Reply:
        """SEC's answer; or during a block, a reply that says when to try again."""
        turn = self._take_turn()
        if isinstance(turn, Reply):
            return turn
        reply = sender(request)
        with self._ledger() as ledger:
            now = time.time()
            ledger.turns.append(now + self._seconds)
            if turn in ledger.turns:
                ledger.turns.remove(turn)
            if reply.status_code not in (403, 429):
                return reply
            ledger.blocked_at, ledger.status = now, reply.status_code
            ledger.blocked_for = min(max(BLOCK, reply.asked_wait), _LONGEST_BLOCK)
            return ledger.refusal(now) or reply

    def _take_turn(self) -> float | Reply:
        while True:
            with self._ledger() as ledger:
                now = time.time()
                if refusal := ledger.refusal(now):
                    return refusal
                lease_end = now + _LEASE + self._seconds
                turns = [turn for turn in ledger.turns if now < turn <= lease_end]
                if len(turns) < self._requests:
                    ledger.turns = [*turns, lease_end]
                    return lease_end
            time.sleep(min(min(turns) - now, self._seconds))

    @contextmanager
    def _ledger(self) -> Iterator[_Ledger]:
        """Locked, and saved if it is changed. Where the home cannot hold it, this process keeps to its own copy."""
        with self._thread_lock, ExitStack() as held:
            file = None
            with suppress(OSError, ValidationError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                held.enter_context(self._file_lock.acquire(poll_interval=0.002))
                file = held.enter_context(self._path.open("a+b", buffering=0))
                file.seek(0)
                self._last_known = _Ledger.model_validate_json(file.read())
            before = self._last_known.model_copy(deep=True)
            yield self._last_known
            if file and self._last_known != before:
                with suppress(OSError):
                    file.truncate(0)
                    file.write(self._last_known.model_dump_json().encode())
