"""One batch from its list of symbols to its digest, wherever the runs are worked on."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic_core import to_json

from research_agent.analysis.failures import why_incomplete
from research_agent.batch.advice import advice_on
from research_agent.batch.digest.comparison import ANY_DAY, with_changes
from research_agent.batch.digest.rows import Report, Row, described_by, row_of
from research_agent.batch.output import batch_folder, file_names, memo_files, write_digest
from research_agent.batch.portfolio import Holdings, weigh
from research_agent.domain.memo import Memo
from research_agent.domain.options import Options
from research_agent.domain.text import long_date
from research_agent.errors import ResearchError, StorageError
from research_agent.runs.baseline import earlier_memos, with_releases
from research_agent.runs.batches import Batch
from research_agent.runs.output_folder import OutputFolder
from research_agent.runs.run import RELEASE, Outcome, Run
from research_agent.runs.start import new_run
from research_agent.runs.store import Store
from research_agent.sources.users_files import read_leniently, store_files

LONGEST_WAIT = 900  # seconds, for another batch that is writing to the same folder
_SETTLED = ("done", "unknown_ticker", "rejected")
Work = Callable[[list[Run]], Iterable[Outcome]]


@dataclass(frozen=True)
class Plan:
    symbols: list[str]
    folder: Path
    options: Options
    max_total_cost: float
    refresh: bool
    views: Mapping[str, Options] = field(default_factory=dict)  # the options of each symbol that has a view
    holdings: Holdings = field(default_factory=Holdings)
    inputs: Sequence[str | int] = ()  # the files that the list was read from, as paths or descriptors
    documents: Mapping[str, Sequence[Path]] = field(default_factory=dict)  # the folders of each symbol that has any

    @property
    def key(self) -> str:
        """Without the documents, so that a change to one symbol's costs no other its memo."""
        asked = [self.symbols, str(self.folder.resolve()), self.options, sorted(self.views.items())]
        return hashlib.sha256(to_json(asked)).hexdigest()


@contextmanager
def sole_writer(folder: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock")
    try:
        held = lock.acquire(timeout=0)
    except Timeout:
        on_wait()
        try:
            held = lock.acquire(timeout=LONGEST_WAIT)
        except Timeout:
            raise ResearchError(f"Another batch is still writing to {folder}. Nothing was done.") from None
    with held:
        yield


def run_batch(
    plan: Plan, store: Store, work: Work, on_row: Callable[[Row], None], on_report: Callable[[Report], bool]
) -> Report:
    """A batch counts as finished only once `on_report` has delivered it, so that no alert is lost."""
    output = batch_folder(plan.folder, store, plan.inputs)
    with output.claimed(file_names(plan.symbols, has_holdings=bool(plan.holdings.lots))):
        batch = Batch.open(store, plan.key, plan.max_total_cost, refresh=plan.refresh)
        newest = {run.request["ticker"]: run for run in reversed(store.of_batch(batch.batch_id))}
        earlier = {symbol: run for symbol, run in newest.items() if _is_worth_keeping(run, store)}
        runs = [_run_of(symbol, earlier.get(symbol), plan, batch) for symbol in plan.symbols]
        settled = [Outcome(run) for run in runs if run.status in _SETTLED]
        left = [run for run in runs if run.status not in _SETTLED]
        rows = {}
        for stage in (settled, work(left)):
            for outcome in stage:
                row = rows[outcome.run.run_id] = _write_files(outcome.run, outcome.memo, plan, store, output)
                on_row(row)
        report = Report(batch.created_at, [rows[run.run_id] for run in runs], batch.spent)
        report.portfolio = weigh(plan.holdings, dict(zip(plan.symbols, report.rows, strict=True)))
        report.why_no_weights = plan.holdings.doubt
        write_digest(output, report)
    if on_report(report):
        batch.finish()
    return report


def _is_worth_keeping(run: Run, store: Store) -> bool:
    if run.status not in _SETTLED:
        return run.release == RELEASE  # another release gathered other evidence than today's method needs
    with suppress(StorageError):  # named when it is delivered
        return not (run.status == "done" and why_incomplete(store.memo(run.run_id)))
    return True


def _run_of(symbol: str, earlier: Run | None, plan: Plan, batch: Batch) -> Run:
    """The earlier run if it was given the same documents. They are stored at once, so that a worker needs no file."""
    store, given = batch.store, read_leniently(plan.documents.get(symbol, ()))
    if earlier and given.are_those_of(earlier.request["options"]):
        if earlier.status not in _SETTLED:  # a prune may have taken them while it waited
            store_files(given.contents, store.cassette_store(earlier.run_id))
        return earlier
    if earlier:
        store.fail_if_unfinished(earlier.run_id, "Its batch was started again with other documents.")
    run = new_run(symbol, given.added_to(plan.views.get(symbol, plan.options)), batch.batch_id)
    if given.contents:
        with store.lock(run.run_id):
            store_files(given.contents, store.cassette_store(run.run_id))
            store.save(replace(run, status="queued"))  # any prune deletes data that has no row
    return run


def _write_files(run: Run, memo: Memo | None, plan: Plan, store: Store, output: OutputFolder) -> Row:
    if run.status == "rejected":
        return Row(symbol=run.ticker, run_id=run.run_id, error="The graph screened it out.", is_rejected=True)
    if run.status != "done":
        return _failed(run, run.error or f"The run ended as {run.status}.", plan, store)
    try:
        memo = memo or store.memo(run.run_id)
        output.write(memo_files(memo))
    except Exception as error:  # noqa: BLE001  # whatever is wrong with one memo, the digest must come
        return _failed(run, f"Its files could not be written: {error}", plan, store)
    row = with_changes(row_of(memo), run, with_releases(memo, run), store, plan.key)
    if not (plan.options.max_cost and plan.max_total_cost):
        row.writer_note = ""  # the user allowed no call
    return row


def _failed(run: Run, error: str, plan: Plan, store: Store) -> Row:
    row = Row(symbol=run.ticker, run_id=run.run_id, error=error)
    with suppress(StorageError):  # the store's own failure may be why it failed
        if last := next((memo for _, memo in earlier_memos(store, run.ticker, ANY_DAY, run.created_at)), None):
            reason = _no_longer_listed(last) if run.status == "unknown_ticker" else error
            row = replace(described_by(last), run_id=run.run_id, error=reason)
        row = with_changes(row, run, None, store, plan.key)
    return replace(row, advice=advice_on(run, error, was_listed=bool(row.name)))


def _no_longer_listed(last: Memo) -> str:
    return (
        f"Yahoo no longer lists it, though it did on {long_date(last['created_at'])}. It may have been renamed, "
        "taken over or delisted. If it fails again, look for a new symbol and change the list."
    )
