"""Finds the earlier memo that a new one is compared with."""

from collections.abc import Iterable, Iterator
from itertools import islice

from research_agent.analysis.changes.summary import summarise
from research_agent.analysis.failures import failures_of, why_incomplete
from research_agent.domain.memo import Memo, MemoSummary
from research_agent.errors import StorageError
from research_agent.runs.run import Run
from research_agent.runs.store import Store

# A service that a network always blocks must not make every run read the whole store.
_MOST_RUNS, _MOST_WITH_FAILURES = 100, 10


def earlier_memos(
    store: Store, ticker: str, as_of: str, before: str, batch_key: str = ""
) -> Iterator[tuple[Run, Memo]]:
    """The memos of the ticker's finished live runs, newest first."""
    for _ in range(_MOST_RUNS):
        if not (run := store.last_live(ticker, as_of, before, batch_key=batch_key)):
            return
        before = run.created_at
        try:
            yield run, with_releases(store.memo(run.run_id), run)
        except StorageError:  # a damaged earlier run must not harm this one
            continue


def with_releases(memo: Memo, run: Run) -> Memo:
    """For a comparison. A memo without the key is of a release before 0.3.0, even if a later one queued its run."""
    return memo if "releases" in memo else memo | {"releases": [run.release, "before 0.3.0"]}


def baseline(memos: Iterable[Memo]) -> MemoSummary | None:
    """The first complete memo. If optional sources failed in it, `fuller` is the next with fewer failures."""
    complete = (memo for memo in memos if not why_incomplete(memo))
    if not (memo := next(complete, None)):
        return None
    last = summarise(memo)
    if failures_of(memo):
        candidates = islice(complete, _MOST_WITH_FAILURES)
        if fuller := next(
            (candidate for candidate in candidates if len(failures_of(candidate)) < len(failures_of(memo))), None
        ):
            last["fuller"] = summarise(fuller)
    return last
