"""What a memo keeps of a batch's budget for its second reading, without which its drafts were paid for in vain."""

import threading

from research_agent.domain.options import Budget

_CALLS = 2  # it holds at most the worst cost of so many


class Earmark:
    """It grows from what the memo's calls set aside and did not spend."""

    def __init__(self) -> None:
        self._held = 0.0
        self._lock = threading.Lock()

    def reserve(self, budget: Budget, cost: float, *, is_second_reading: bool) -> bool:
        with self._lock:
            drawn = min(self._held, cost) if is_second_reading else 0.0
            is_covered = 0 < drawn == cost or budget.reserve(cost - drawn)
            if is_covered:
                self._held -= drawn
            return is_covered

    def settle(self, budget: Budget, reserved: float, spent: float) -> None:
        with self._lock:
            kept = max(0.0, min(reserved - spent, _CALLS * reserved - self._held))
            self._held += kept
            budget.release(reserved - spent - kept)

    def give_back(self, budget: Budget | None) -> None:
        with self._lock:
            if budget and self._held:
                budget.release(self._held)
            self._held = 0.0
