"""Operations on runs: write, list, load, resume, fork and export. The command line and the library share them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import Any, get_args

from research_agent.domain.memo import Memo
from research_agent.domain.options import Options
from research_agent.domain.symbols import candidates
from research_agent.errors import BadInput, ResearchError
from research_agent.runs.run import Outcome, Run, Status, Watcher
from research_agent.runs.store import Store
from research_agent.runs.stores import open_store
from research_agent.settings import load_settings


class Runs:
    """The settings and the store. Methods that drive the graph import it on use, since that takes a second."""

    def __init__(self) -> None:
        self.settings = load_settings()

    @cached_property
    def store(self) -> Store:
        return open_store(self.settings)

    def write(
        self,
        ticker: str,
        options: Options,
        watching: Callable[[], AbstractContextManager[Watcher | None]],
        *,
        record: Path | None = None,
        documents: Iterable[str | PathLike[str]] = (),
        nodes: ModuleType | None = None,
        review: Callable[[Outcome], Outcome] = lambda outcome: outcome,
    ) -> Outcome:
        from research_agent.runs.recordings import replaced_files, write_recording
        from research_agent.runs.start import new_run, start
        from research_agent.sources.users_files import read_files

        if record:
            replaced_files(record, ticker)  # a recording that cannot be replaced is refused before any paid work
        given = read_files(documents)
        run = new_run(ticker, given.added_to(options))
        with self.store.copy_lock(run.run_id, wait=1) if record else nullcontext():
            with watching() as watch:
                outcome = start(run, self.store, self.settings, watch, nodes=nodes, contents=given.contents)
            outcome = review(outcome)
            if record:
                write_recording(record, outcome.run, outcome.memo, self.store.cassettes_of(outcome.run))
        return outcome

    def export(self, run_id: str, folder: Path) -> Run:
        from research_agent.runs.recordings import write_recording

        with self.store.held(self.store.find(run_id, or_conversation=True).run_id) as run:
            if run.kind == "ask":
                from research_agent.runs.conversations import recordings

                recordings.write_recording(folder, run, self.store)
                return run
            memo = self.store.memo(run.run_id) if run.status == "done" else None
            cassettes = self.store.cassettes_of(run)
        write_recording(folder, run, memo, cassettes)
        return run

    def listed(self, ticker: str | None = None, status: str | None = None) -> Iterator[Run]:
        """Newest first."""
        if status and status not in get_args(Status):
            raise BadInput(f"Unknown status “{status}”. Choose from: {', '.join(get_args(Status))}.")
        stored = self.store.runs(tickers=candidates(ticker) or [ticker] if ticker else ())
        return (run for run in stored if status in (None, run.status))

    def memo(self, run_id: str) -> Memo:
        run = self.store.find(run_id)
        if run.status != "done":
            raise ResearchError(f"Run {run.run_id} has no memo: its status is {run.status}.")
        return self.store.memo(run.run_id)

    def resume(self, run_id: str, watch: Watcher | None, **changes: Any) -> Outcome:
        from research_agent.runs.amend import resume

        return resume(run_id, self.store, self.settings, watch, **changes)

    def fork(self, run_id: str, watch: Watcher | None, **changes: Any) -> Outcome:
        from research_agent.runs.amend import fork

        return fork(self.store.find(run_id), self.store, self.settings, watch, **changes)
