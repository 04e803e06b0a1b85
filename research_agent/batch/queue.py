"""Hands a batch's runs to workers through procrastinate, and waits for them."""

import logging
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from procrastinate import App, SyncPsycopgConnector
from procrastinate.exceptions import ProcrastinateException
from procrastinate.schema import SchemaManager

from research_agent.errors import BadInput, DamagedRun, StorageError
from research_agent.runs.postgres_store import PostgresStore
from research_agent.runs.run import Outcome, Run, past_deadline

TASK = "research_agent.memo"
_POLL = 0.25  # seconds
_PATIENCE = 10  # seconds with no live worker, before saying so
_GRACE = 2  # seconds past a deadline, in which a live worker reports it itself
_IN_PROGRESS = "SELECT args ->> 'run_id', (args ->> 'deadline')::float FROM procrastinate_jobs WHERE status = 'doing'"

logging.getLogger("procrastinate").addHandler(logging.NullHandler())


def set_up_queue(store: PostgresStore) -> None:
    with store.setting_up():
        if not store.sql("SELECT to_regclass('procrastinate_jobs')")[0][0]:
            store.run_script(SchemaManager.get_schema())


def work_on_queue(
    runs: list[Run], store: PostgresStore, deadline: float, *, names_model: bool, on_no_worker: Callable[[], None]
) -> Iterator[Outcome]:
    """Gives each run as it ends. Unless the batch names a model, each worker uses its own."""
    if not runs:
        return
    _enqueue(runs, store, deadline, names_model)
    waiting = {run.run_id: run for run in runs}
    store.outage_seconds = max(deadline, _PATIENCE)
    try:
        yield from map(Outcome, _as_they_end(waiting, store, deadline, on_no_worker))
    except StorageError as outage:
        store.outage_seconds = _PATIENCE  # the deadline has passed, so the digest may not wait as long again
        yield from (Outcome(replace(run, status="failed", error=str(outage))) for run in waiting.values())


def _as_they_end(
    waiting: dict[str, Run], store: PostgresStore, deadline: float, on_no_worker: Callable[[], None]
) -> Iterator[Run]:
    """Takes each run out of `waiting`. The deadline is kept here too, since a frozen worker keeps none."""
    batch_id, clock = next(iter(waiting.values())).batch_id, _Deadlines(deadline)
    warn_at = time.monotonic() + _PATIENCE
    while waiting:
        clock.observe(dict(store.sql(_IN_PROGRESS)), len(waiting), time.monotonic())
        for run_id in waiting:
            if reason := clock.overdue(run_id):
                store.fail_if_unfinished(run_id, reason)
                store.sql("DELETE FROM procrastinate_jobs WHERE status = 'todo' AND args ->> 'run_id' = ?", [run_id])
        statuses = dict(store.sql("SELECT run_id, status FROM runs WHERE batch_id = ?", [batch_id]))
        for run_id in [run_id for run_id in waiting if statuses.get(run_id) not in ("queued", "running")]:
            run = _ended(waiting[run_id], store)
            del waiting[run_id]
            yield run
        if waiting and time.monotonic() > warn_at:
            warn_at = time.monotonic() + 30 * _PATIENCE
            if not store.sql("SELECT 1 FROM procrastinate_workers WHERE last_heartbeat > now() - interval '30 s'"):
                on_no_worker()
        time.sleep(_POLL if waiting else 0)


class _Deadlines:
    """A run's time starts when a worker first takes it. Until then it may wait for as long as the queue moves."""

    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self._taken_at: dict[str, float] = {}
        self._seen: object = None
        self._now = self._stalls_at = 0.0

    def observe(self, in_progress: dict[str, float], left: int, now: float) -> None:
        """`in_progress` has the deadline of each run that a worker has, whatever its batch."""
        if (in_progress, left) != self._seen or now - self._now > _GRACE:  # no worker can move during an outage
            self._stalls_at = now + max(self._deadline, _PATIENCE, *in_progress.values()) + _GRACE
        self._seen, self._now = (in_progress, left), now
        self._taken_at = dict.fromkeys(in_progress, now) | self._taken_at

    def overdue(self, run_id: str) -> str:
        if run_id in self._taken_at:
            is_late = self._now > self._taken_at[run_id] + self._deadline + _GRACE
            return past_deadline(self._deadline) if is_late else ""
        return f"{past_deadline(self._deadline)} No worker took it." if self._now > self._stalls_at else ""


def _ended(run: Run, store: PostgresStore) -> Run:
    try:
        return store.get(run.run_id)
    except BadInput:
        return replace(run, status="failed", error="The run was pruned before it was written.")
    except DamagedRun as damage:
        return replace(run, status="failed", error=str(damage))


def _enqueue(runs: list[Run], store: PostgresStore, deadline: float, names_model: bool) -> None:
    set_up_queue(store)
    # A batch that is started again finds some of its jobs still there.
    jobs = store.sql("SELECT args ->> 'run_id' FROM procrastinate_jobs WHERE status IN ('todo', 'doing')")
    in_progress = {row[0] for row in jobs}
    in_progress |= {run.run_id for run in store.of_batch(runs[0].batch_id) if run.status == "done"}
    app = App(connector=SyncPsycopgConnector(kwargs=store.parameters, min_size=1, max_size=1))
    try:
        with app.open():
            for run in (run for run in runs if run.run_id not in in_progress):
                run.status = "queued"
                store.save(run)
                app.configure_task(TASK).defer(run_id=run.run_id, deadline=deadline, names_model=names_model)
    except ProcrastinateException as error:
        raise StorageError(f"Cannot use the queue: {store.described(error.__cause__ or error)}") from None
