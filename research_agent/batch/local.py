"""Works through a batch's runs in this process, a few at a time, each within a deadline."""

import time
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from queue import Empty, SimpleQueue
from threading import Thread
from types import ModuleType

from research_agent.errors import ResearchError
from research_agent.recording.gate import Stop, waiting_at_most
from research_agent.runs.run import Outcome, Run, past_deadline
from research_agent.runs.start import start
from research_agent.runs.store import Store
from research_agent.settings import Settings


def work_locally(
    runs: list[Run],
    store: Store,
    settings: Settings,
    jobs: int,
    deadline: float,
    nodes: ModuleType | None = None,
    stop: Stop | None = None,
) -> Iterator[Outcome]:
    """Gives each run as it ends. A thread cannot be stopped, so one past its deadline is left behind.

    Once Yahoo is found to block every request, `stop` says so and the runs that have not begun fail unasked.
    """
    stop = stop or Stop()
    waiting, ended = deque(runs), SimpleQueue[Outcome]()
    active: dict[str, tuple[Run, float]] = {}

    def work(run: Run) -> None:
        outcome = Outcome(run)
        try:
            with waiting_at_most(deadline, stop):
                outcome.memo = start(run, store, settings, deadline=deadline, nodes=nodes).memo
        except ResearchError as error:
            run.status, run.error = "failed", str(error)
        except Exception as error:  # noqa: BLE001  # or a run whose memo was not stored would count as done
            run.status, run.error = "failed", f"The run could not be stored ({type(error).__name__})."
        finally:
            ended.put(outcome)

    while active or (waiting and not stop.reason):
        while waiting and len(active) < jobs and not (active and stop.reason):
            run = waiting.popleft()
            active[run.run_id] = run, time.monotonic() + deadline
            Thread(target=work, args=[run], daemon=True, name=f"run {run.run_id}").start()
        oldest, due = min(active.values(), key=lambda entry: entry[1])
        try:
            outcome = ended.get(timeout=max(0.0, due - time.monotonic()))
        except Empty:
            outcome = Outcome(replace(oldest, status="failed", error=past_deadline(deadline)))
            store.fail_if_unfinished(oldest.run_id, outcome.run.error)
        if active.pop(outcome.run.run_id, None):
            yield outcome
    for run in waiting:
        run.status, run.error = "failed", f"Not started: {stop.reason}."
        store.save(run)
        yield Outcome(run)
