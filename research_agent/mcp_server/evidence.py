"""The run that a tool answers from: the one named, a fresh one, or else a new one."""

import threading

from research_agent import api
from research_agent.domain.symbols import candidates
from research_agent.domain.text import clean
from research_agent.errors import BadInput
from research_agent.runs.commands import Runs
from research_agent.runs.fresh import fresh_run
from research_agent.runs.run import Run, Watcher

_locks: dict[str, threading.Lock] = {}


def chosen_run(runs: Runs, ticker: str | None, run_id: str | None, watch: Watcher) -> Run:
    if run_id:
        run = runs.store.find(run_id)
        if ticker and run.ticker not in candidates(ticker):
            raise BadInput(f"Run {run.run_id} is on {run.ticker}, not on {clean(ticker, 40)}.")
        return run
    if not ticker:
        raise BadInput("Give a ticker or a run_id.")
    # A chat model makes several calls at once, and they should share one run.
    with _locks.setdefault(next(iter(candidates(ticker)), ""), threading.Lock()):
        return fresh_run(runs, ticker) or runs.store.get(
            api.write_memo(ticker, model="none", on_progress=watch)["run_id"]
        )
