"""A process that takes runs from the queue, and takes over those of workers that have died."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType

import psycopg
from procrastinate import App, JobContext, PsycopgConnector, RetryStrategy
from procrastinate.exceptions import ProcrastinateException
from procrastinate.jobs import Job

from research_agent.batch.local import work_locally
from research_agent.batch.queue import TASK, set_up_queue
from research_agent.domain.options import choose_options
from research_agent.errors import BadInput, DamagedRun, ResearchError, StorageError
from research_agent.runs.postgres_store import PostgresStore
from research_agent.runs.run import Run
from research_agent.settings import Settings

MOST_TRIES = 4
LOOK_EVERY = 2.0  # seconds, for runs whose worker has died
_OUTAGES = (ProcrastinateException, psycopg.Error, StorageError)


class Worker:
    def __init__(
        self, store: PostgresStore, settings: Settings, jobs: int, nodes: ModuleType | None, log: Callable[[str], None]
    ) -> None:
        self._store, self._settings, self._jobs, self._log = store, settings, jobs, log
        self._nodes = nodes

    def run(self) -> None:
        """Until SIGTERM or Ctrl-C, which let the runs in progress finish."""
        set_up_queue(self._store)
        asyncio.run(self._serve())

    async def _serve(self) -> None:
        serving = asyncio.create_task(self._work_through_outages())

        def stop() -> None:
            self._log("Stopping once the runs in progress have finished.")
            serving.cancel()
            for number in (signal.SIGTERM, signal.SIGINT):
                signal.signal(number, signal.SIG_DFL)  # a second one ends it at once

        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop)
        self._log(f"Waiting for work, {self._jobs} at a time.")
        await asyncio.wait([serving])
        if not serving.cancelled():
            serving.result()

    async def _work_through_outages(self) -> None:
        while True:
            try:
                await self._work()
            except _OUTAGES as error:
                if (task := asyncio.current_task()) and task.cancelling():
                    return
                self._log(f"Lost the database ({self._store.described(error)}). Trying again.")
            await asyncio.sleep(1)

    async def _work(self) -> None:
        app = App(connector=PsycopgConnector(kwargs=self._store.parameters, min_size=1, max_size=3, timeout=5))

        @app.task(name=TASK, pass_context=True, retry=RetryStrategy(wait=1))
        def write(context: JobContext, run_id: str, deadline: float, names_model: bool) -> None:
            self._write(run_id, deadline, names_model, context.job.attempts)

        async with app.open_async():
            requeuer = asyncio.create_task(self._requeue_orphans(app))
            try:
                await app.run_worker_async(
                    concurrency=self._jobs,
                    install_signal_handlers=False,
                    fetch_job_polling_interval=1,
                    delete_jobs="successful",
                )
            finally:
                requeuer.cancel()

    def _write(self, run_id: str, deadline: float, names_model: bool, tries: int) -> None:
        try:
            run = self._store.get(run_id)
        except BadInput:
            return  # pruned while it waited
        except DamagedRun as damage:
            self._store.fail_if_unfinished(run_id, str(damage))
            self._log(f"{damage} It was skipped.")
            return
        if run.status not in ("queued", "running"):
            return
        if tries >= MOST_TRIES:
            run.status, run.error = "failed", f"Given up after {tries} tries, each of which lost its worker."
            self._store.save(run)
        else:
            if run.status == "queued" and not run.error:  # a run that has failed before keeps its settings
                self._take_own_settings(run, names_model)
            [outcome] = work_locally([run], self._store, self._settings, 1, deadline, nodes=self._nodes)
            run = outcome.run
            if self._store.get(run_id).status in ("queued", "running"):
                raise ResearchError(run.error)  # its ending was not stored, so the queue tries again
        self._log(f"{run.ticker} ({run_id}): {run.status}. {run.error}")

    def _take_own_settings(self, run: Run, names_model: bool) -> None:
        own = choose_options(self._settings).model_dump(mode="json")
        run.request["options"] |= {name: own[name] for name in (("sec",) if names_model else ("sec", "model"))}

    async def _requeue_orphans(self, app: App) -> None:
        """A job that is in progress while nobody holds its run's lock has lost its worker, or its database.

        It must look so twice in a row, since a worker takes the job a moment before the lock.
        """
        suspected: set[tuple[int | None, int]] = set()
        while True:
            with suppress(*_OUTAGES):
                in_progress = await app.job_manager.list_jobs_async(status="doing", task=TASK)
                orphans = [job for job in in_progress if await asyncio.to_thread(self._is_unlocked, job)]
                confirmed = [job for job in orphans if (job.id, job.attempts) in suspected]
                suspected = {(job.id, job.attempts) for job in orphans}
                for job in confirmed:
                    # Jobs that have died twice take turns, so that one which kills workers makes no other fail.
                    await app.job_manager.retry_job(job, lock="suspects" if job.attempts else None)
            await asyncio.sleep(LOOK_EVERY)

    def _is_unlocked(self, job: Job) -> bool:
        return not self._store.is_locked(str(job.task_kwargs["run_id"]))
