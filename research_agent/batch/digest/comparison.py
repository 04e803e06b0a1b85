"""What has changed for a ticker since the last batch. A memo's own `changes` count memos asked for by hand, too."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from itertools import chain

from research_agent.analysis.changes import changes_since
from research_agent.batch.digest.rows import Row
from research_agent.domain.memo import Change, Memo, MemoSummary
from research_agent.runs.baseline import baseline, earlier_memos
from research_agent.runs.batches import SAME_MORNING
from research_agent.runs.run import Run
from research_agent.runs.store import Store

_ANY_BATCH, ANY_DAY = "%", "9"


def with_changes(row: Row, run: Run, memo: Memo | None, store: Store, batch_key: str) -> Row:
    """Without a memo, only the alerts of this morning's earlier batches."""
    as_of, mornings = memo["as_of"] if memo else ANY_DAY, []
    for key in (batch_key, _ANY_BATCH):  # a batch like this one first, since a ticker may be on two watchlists
        morning, older = _split(earlier_memos(store, run.ticker, as_of, run.created_at, key), run, memo)
        if last := baseline(older):
            return _with_morning_alerts(row, last, morning, memo)
        mornings.append(morning)
    for morning in mornings:  # its first complete memo is all that there is to compare with
        for place in reversed(range(len(morning))):
            if last := baseline([morning[place]]):
                return _with_morning_alerts(row, last, morning[:place], memo)
    is_new = not store.last_live(run.ticker, as_of, run.created_at, batch_key=_ANY_BATCH)
    return replace(row, is_new=is_new, lacks_baseline=not is_new)


def _split(earlier: Iterator[tuple[Run, Memo]], run: Run, memo: Memo | None) -> tuple[list[Memo], Iterator[Memo]]:
    """This morning's memos and the older ones, each newest first."""
    morning: list[Memo] = []
    for other, its_memo in earlier:
        as_of = (memo or next(iter(morning), its_memo))["as_of"]
        age = datetime.fromisoformat(run.created_at) - datetime.fromisoformat(other.created_at)
        # The same close, or a market that has opened since.
        if age >= SAME_MORNING or other.as_of < as_of < other.created_at[:10]:
            return morning, chain([its_memo], (memo for _, memo in earlier))
        morning.append(its_memo)
    return morning, iter(())


def _with_morning_alerts(row: Row, last: MemoSummary, morning: list[Memo], memo: Memo | None) -> Row:
    """Each kind of change comes from the newest comparison that has it."""
    delivered = [changes_since(last, memo) for memo in morning]
    now = changes_since(last, memo) if memo else []
    latest = baseline(morning)
    since_then = changes_since(latest, memo) if latest and memo else []
    changes: list[Change] = []
    for found in (now, since_then, *delivered):
        known = {"method", *_kinds(changes)}  # the digest says that once, not for each ticker
        changes += [change for change in found if change["kind"] not in known]
    undelivered = _kinds(since_then if latest else now)
    repeated = _kinds(chain(*delivered)) - undelivered
    return replace(row, changes=changes, repeated=repeated, has_new_method="method" in undelivered)


def _kinds(changes: Iterable[Change]) -> set[str]:
    return {change["kind"] for change in changes}
