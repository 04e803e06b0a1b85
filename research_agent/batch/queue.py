"""Hands a batch's runs to workers through procrastinate, and waits for them."""

import logging
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from procrastinate import App, SyncPsycopgConnector
from procrastinate.exceptions import ProcrastinateException
from procrastinate.schema import SchemaManager

from research_agent.errors import StorageError
from research_agent.runs.postgres_store import PostgresStore
from research_agent.runs.run import Run

TASK = "research_agent.memo"
_POLL = 0.25  # seconds
_PATIENCE = 10  # seconds with no live worker, before saying so

logging.getLogger("procrastinate").addHandler(logging.NullHandler())


def set_up_queue(store: PostgresStore) -> None:
    with store.setting_up():
        if not store.sql("SELECT to_regclass('procrastinate_jobs')")[0][0]:
            store.run_script(SchemaManager.get_schema())


def work_on_queue(
    runs: list[Run], store: PostgresStore, deadline: float, *, names_model: bool, on_no_worker: Callable[[], None]
) -> Iterator[Run]:
    """Gives each run as it ends. Unless the batch names a model, each worker uses its own."""
    if not runs:
        return
    _enqueue(runs, store, deadline, names_model)
    waiting, warn_at = {run.run_id: run for run in runs}, time.monotonic() + _PATIENCE
    while waiting:
        statuses = dict(store.sql("SELECT run_id, status FROM runs WHERE batch_id = ?", [runs[0].batch_id]))
        for run_id in [run_id for run_id in waiting if statuses.get(run_id) not in ("queued", "running")]:
            pruned = replace(waiting.pop(run_id), status="failed", error="The run was pruned before it was written.")
            yield store.get(run_id) if run_id in statuses else pruned
        if waiting and time.monotonic() > warn_at:
            warn_at = time.monotonic() + 30 * _PATIENCE
            if not store.sql("SELECT 1 FROM procrastinate_workers WHERE last_heartbeat > now() - interval '30 s'"):
                on_no_worker()
        time.sleep(_POLL if waiting else 0)


def _enqueue(runs: list[Run], store: PostgresStore, deadline: float, names_model: bool) -> None:
    set_up_queue(store)
    # A batch that is started again finds some of its jobs still there.
    jobs = store.sql("SELECT args ->> 'run_id' FROM procrastinate_jobs WHERE status IN ('todo', 'doing')")
    in_hand = {row[0] for row in jobs}
    in_hand |= {run.run_id for run in store.of_batch(runs[0].batch_id) if run.status == "done"}
    app = App(connector=SyncPsycopgConnector(kwargs=store.parameters, min_size=1, max_size=1))
    try:
        with app.open():
            for run in (run for run in runs if run.run_id not in in_hand):
                run.status = "queued"
                store.save(run)
                app.configure_task(TASK).defer(run_id=run.run_id, deadline=deadline, names_model=names_model)
    except ProcrastinateException as error:
        raise StorageError(f"Cannot use the queue: {store.described(error.__cause__ or error)}") from None
