"""Removing old runs."""

import re
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from datetime import UTC, datetime, timedelta

from research_agent.domain.text import clean
from research_agent.errors import BadInput, RunInUse
from research_agent.runs.store import Store

_SECONDS = {"s": 1, "h": 3600, "d": 86_400, "w": 604_800, "y": 31_557_600}


def read_age(typed: str) -> timedelta:
    """ "30d", "12h", "8 weeks"; a bare number is days. There is no "m", which could be minutes or months."""
    match = re.fullmatch(r"(\d{1,5}(?:\.\d+)?) ?(s|h|d|w|y|(?:second|hour|day|week|year)s?|)", typed.strip().lower())
    if not match:
        raise BadInput(f"“{clean(typed, 40)}” is not an age. Write it as 12h, 30d, 8w or 1y.")
    return timedelta(seconds=min(float(match[1]) * _SECONDS[match[2][:1] or "d"], 100 * _SECONDS["y"]))


def prune(
    store: Store,
    age: timedelta,
    *,
    dry_run: bool,
    paused: bool = False,
    on_kept_for_review: Callable[[str], None] = lambda run_id: None,
) -> Iterator[tuple[str, str, str]]:
    """Gives each run's id, ticker and time as it goes.

    One that is being worked on or copied stays. Unless `paused`, so does one that waits for review.
    """
    before = (datetime.now(UTC) - age).isoformat(timespec="microseconds")
    for run_id, ticker, time in store.started_before(before):
        with suppress(RunInUse), store.lock(run_id, wait=0):
            if not paused and store.is_paused(run_id):
                on_kept_for_review(run_id)
                continue
            if not dry_run:
                _delete(store, run_id)
            yield run_id, ticker, time
    for run_id, time in store.unindexed_runs(before):
        # A dry run takes no lock, whose file would make the folder look new.
        with suppress(RunInUse), nullcontext() if dry_run else store.lock(run_id, wait=0):
            if not store.has(run_id):  # a run that was starting has its row by now
                if not dry_run:
                    _delete(store, run_id)
                yield run_id, "(unlisted)", time
    if not dry_run:
        store.free_replies()


def _delete(store: Store, run_id: str) -> None:
    with store.copy_lock(run_id, wait=0):
        store.delete(run_id)
