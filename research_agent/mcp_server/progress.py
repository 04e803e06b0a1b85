"""Tells the client of each step, and stops the work when the client cancels the call."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count
from queue import SimpleQueue
from typing import Any, TypeVar

from anyio import from_thread
from mcp.server.mcpserver import Context

from research_agent.domain.text import clean
from research_agent.runs.run import Progress, Watcher

_POLL = 0.05  # seconds

_T = TypeVar("_T")


def watcher(context: Context[None, Any], label: Callable[[Progress], str] = lambda event: "") -> Watcher:
    """It works only in the tool's own thread."""
    steps = count(1)

    def watch(event: Progress) -> None:
        from_thread.check_cancelled()
        if event.seconds is None:
            message = clean(f"{label(event)} {event.node} {event.detail}", 200)
            from_thread.run(context.report_progress, next(steps), None, message)

    return watch


def watch_companies(context: Context[None, Any], work: Callable[[Watcher], _T]) -> _T:
    """For work that runs several companies at once. Their threads hand each event over to the tool's own."""
    numbers: dict[str, int] = {}
    watch = watcher(context, lambda event: f"Company {numbers.setdefault(event.run_id, len(numbers) + 1)}:")
    events: SimpleQueue[Progress] = SimpleQueue()
    cancellation: BaseException | None = None

    def hand_over(event: Progress) -> None:
        if cancellation:
            raise cancellation
        events.put(event)

    with ThreadPoolExecutor(1) as pool:
        result, is_done = pool.submit(work, hand_over), False
        try:
            while not is_done:
                is_done = bool(wait([result], _POLL).done)
                from_thread.check_cancelled()
                while not events.empty():
                    watch(events.get())
        except BaseException as error:
            cancellation = error
            raise
    return result.result()
