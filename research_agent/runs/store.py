"""The base class of the stores of runs. It holds the index's SQL, which SQLite and PostgreSQL share."""

import gzip
import json
import logging
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, fields
from itertools import islice
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from research_agent.domain.memo import Memo, read_memo
from research_agent.domain.text import clean
from research_agent.errors import BadInput, DamagedRun, MissingRecording, RunInUse, StorageError
from research_agent.recording.wire import file_name
from research_agent.runs.replies import Entries, Replies, SharingCassettes
from research_agent.runs.run import FIRST_RELEASE, Run

if TYPE_CHECKING:
    from research_agent.runs.checkpoints import Saver

# The release is kept in the request's JSON. A column would lock earlier releases out of a shared database.
_COLUMNS = [column.name for column in fields(Run) if column.name != "release"]
_PAGE = 500  # rows in memory at once
_COPY_WAIT = 60  # seconds, for another copy of the same run or for its pruning

_log = logging.getLogger(__name__)


def _run_from(row: Sequence[Any]) -> Run:
    record = dict(zip(_COLUMNS, row, strict=True))
    try:
        request = json.loads(record["request"])
        release = request.pop("release", FIRST_RELEASE)
        texts = (*row, release, request["ticker"])
        if not (all(isinstance(text, str) for text in texts) and isinstance(request["options"], dict)):
            raise TypeError
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise DamagedRun(f"The index's row for run {clean(record['run_id'], 40)} is damaged.") from error
    return Run(**record | {"request": request, "release": release})


class Store(ABC):
    is_shared = False  # other people can write to it, so no address or path in it is trusted

    @abstractmethod
    def sql(self, statement: str, values: Sequence[Any] = ()) -> list[Any]:
        """One statement, with `?` for each value, committed at once."""

    @abstractmethod
    def _cassettes(self, run_id: str | None) -> Entries:
        """A run's cassettes, or with None the cache's, as they are stored: without their large replies."""

    @abstractmethod
    def _replies(self) -> Replies: ...

    @abstractmethod
    def checkpointer(self, run_id: str) -> AbstractContextManager["Saver"]: ...

    @abstractmethod
    def lock(self, name: str, wait: float = 1) -> AbstractContextManager[None]:
        """Held by the process that works on a run, and freed when that process dies. Raises RunInUse."""

    @abstractmethod
    def copy_lock(self, run_id: str, wait: float) -> AbstractContextManager[None]:
        """Keeps a run from being pruned. It is not `lock`, since a run can be copied while it is worked on."""

    @abstractmethod
    def _write_cassette_list(self, run_id: str, text: str) -> None: ...

    @abstractmethod
    def _read_cassette_list(self, run_id: str) -> str | None: ...

    @abstractmethod
    def _write_memo(self, run_id: str, packed: bytes) -> None: ...

    @abstractmethod
    def _read_memo(self, run_id: str) -> bytes: ...

    @abstractmethod
    def _discard(self, run_id: str) -> None:
        """Removes all that a run holds outside the index."""

    @abstractmethod
    def unindexed_runs(self, before: str) -> Iterator[tuple[str, str]]:
        """The id and time, if known, of each run that has left data but no row in the index."""

    def cassette_store(self, run_id: str) -> SharingCassettes:
        insert = "INSERT INTO reply_uses VALUES (?, ?) ON CONFLICT DO NOTHING"
        return SharingCassettes(self._cassettes(run_id), self._replies(), lambda name: self.sql(insert, [run_id, name]))

    def note_cassettes(self, run_id: str) -> None:
        """Lists those that the run has had, so that the loss of one can be told."""
        names = {*self._cassettes(run_id).names(), *(self._read_cassette_list(run_id) or "").split()}
        self._write_cassette_list(run_id, "".join(f"{name}\n" for name in sorted(names)))

    def cassettes_of(self, run: Run) -> dict[str, str]:
        """Every cassette's text, by name. Raises MissingRecording unless they are all there."""
        cassette_store = self.cassette_store(run.run_id)
        listed = self._read_cassette_list(run.run_id)  # None if its first process died, or before release 0.3.0
        names = sorted({*cassette_store.names(), *(listed or "").split()})
        if listed is None and run.status in ("done", "paused", "rejected") and not names:
            raise MissingRecording(f"The cassettes of run {run.run_id} are missing.")
        texts = {}
        for name in names:
            if not (text := cassette_store.read(name)):
                raise MissingRecording(f"The cassette {file_name(name)}.yaml of run {run.run_id} is missing or empty.")
            texts[name] = text
        return texts

    @contextmanager
    def held(self, run_id: str) -> Iterator[Run]:
        """The run as it is now, which no prune can take until the block ends."""
        with self.copy_lock(run_id, _COPY_WAIT):
            if not self.has(run_id):
                self._discard_locks(run_id)
                raise BadInput(f"Run {run_id} has just been pruned.")
            yield self._with_current_status(self.get(run_id))

    def cache_store(self) -> SharingCassettes:
        """Its entries are no reason to keep a reply."""
        return SharingCassettes(self._cassettes(None), self._replies(), lambda digest: None)

    def free_replies(self) -> None:
        """Deletes the large replies that no run uses, and the cache's entries for them."""
        self._replies().delete_unused()
        self.cache_store().delete_incomplete()

    def wait_for_sec(self) -> None:  # noqa: B027
        """Keeps SEC's rate limit across machines. One process's own limit is enough for a local store."""

    def save(self, run: Run) -> None:
        row = asdict(run) | {"request": json.dumps(run.request | {"release": run.release})}
        updates = ", ".join(f"{name} = excluded.{name}" for name in _COLUMNS[1:])
        insert = f"INSERT INTO runs ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))})"
        self.sql(f"{insert} ON CONFLICT (run_id) DO UPDATE SET {updates}", [row[name] for name in _COLUMNS])

    def delete(self, run_id: str) -> None:
        self._discard(run_id)  # first, since on a full disk the index needs that room
        self.sql("DELETE FROM reply_uses WHERE run_id = ?", [run_id])
        self.sql("DELETE FROM runs WHERE run_id = ?", [run_id])
        self._discard_locks(run_id)  # last, since a process that waits for one may then go ahead

    def _discard_locks(self, run_id: str) -> None:  # noqa: B027
        """For a store whose locks are files."""

    def save_memo(self, run_id: str, memo: Memo) -> None:
        self._write_memo(run_id, gzip.compress(to_json(memo), 6, mtime=0))

    def memo(self, run_id: str) -> Memo:
        try:
            return read_memo(gzip.decompress(self._read_memo(run_id)), f"The memo of run {run_id}")
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise StorageError(f"The memo of run {run_id} is damaged. `runs fork {run_id}` writes it again.") from error

    def get(self, run_id: str) -> Run:
        """As stored: "running" may mean that its process has died."""
        if row := next(self._rows("run_id = ?", [run_id]), None):
            return _run_from(row)
        raise BadInput(f"There is no run {run_id}.")

    def has(self, run_id: str) -> bool:
        return bool(self.sql("SELECT 1 FROM runs WHERE run_id = ?", [run_id]))

    def batch_of(self, run_id: str) -> str | None:
        """Empty for a run outside a batch, and None for one that is not stored."""
        rows = self.sql("SELECT batch_id FROM runs WHERE run_id = ?", [run_id])
        return str(rows[0][0]) if rows else None

    def is_paused(self, run_id: str) -> bool:
        return bool(self.sql("SELECT 1 FROM runs WHERE run_id = ? AND status = 'paused'", [run_id]))

    def find(self, prefix: str, *, or_conversation: bool = False) -> Run:
        typed = clean(prefix, 40).lower()
        matches = self._rows("substr(run_id, 1, ?) = ?", [len(typed), typed], _COLUMNS[:3])
        ids = [row[0] for row in islice(matches, 6)] if typed else []
        if len(ids) > 1:
            raise BadInput(f"“{typed}” starts several ids: {', '.join(ids)}. Give more of it.")
        if not ids:
            raise BadInput(f"No run's id starts with “{typed}”. `research-agent runs list` shows them.")
        if (run := self.get(ids[0])).kind == "ask" and not or_conversation:
            raise BadInput(f"{run.run_id} is a conversation. To go on with it: research-agent ask {run.run_id}")
        return self._with_current_status(run)

    def runs(self, tickers: Sequence[str] = ()) -> Iterator[Run]:
        among = f"ticker IN ({', '.join('?' * len(tickers))})" if tickers else "1 = 1"
        return map(self._with_current_status, self._select(f"kind != 'ask' AND {among}", tickers))

    def conversations(self, most: int) -> list[Run]:
        """Newest first."""
        return list(islice(self._select("kind = 'ask'", [], page=most), most))

    def started_before(self, time: str) -> Iterator[tuple[str, str, str]]:
        """The id, ticker and time of each run, those with a damaged row included."""
        return self._rows("created_at < ?", [time], _COLUMNS[:3])

    def of_batch(self, batch_id: str) -> list[Run]:
        return list(self._select("batch_id = ?", [batch_id]))

    def last_live(self, ticker: str, as_of: str, before: str, *, batch_key: str = "") -> Run | None:
        """`batch_key` is a LIKE pattern that limits it to the runs of finished batches."""
        condition = "ticker = ? AND kind = 'live' AND status = 'done' AND as_of <= ? AND created_at < ?"
        values = [ticker, as_of, before]
        if batch_key:
            condition += " AND batch_id IN (SELECT batch_id FROM batches WHERE finished = 1 AND request_key LIKE ?)"
            values.append(batch_key)
        return next(self._select(condition, values, page=1), None)

    def fail_if_unfinished(self, run_id: str, error: str) -> None:
        unfinished = "run_id = ? AND status IN ('queued', 'running')"
        self.sql(f"UPDATE runs SET status = 'failed', error = ? WHERE {unfinished}", [error, run_id])

    def _select(self, condition: str, values: Sequence[Any], page: int = _PAGE) -> Iterator[Run]:
        for row in self._rows(condition, values, page=page):
            try:
                yield _run_from(row)
            except DamagedRun as damage:
                _log.warning("%s It was skipped.", damage)

    def _rows(
        self, condition: str, values: Sequence[Any], columns: Sequence[str] = _COLUMNS, page: int = _PAGE
    ) -> Iterator[Any]:
        """Newest first, a page at a time. An open cursor would keep SQLite's writers waiting for a slow reader."""
        order, older = "ORDER BY created_at DESC, run_id DESC", ""
        last: list[str] = []
        while True:
            # The ids first, so that only one page's requests are read and sorted.
            ids = f"SELECT run_id FROM runs WHERE {condition} {older} {order} LIMIT {page}"
            rows = self.sql(f"SELECT {', '.join(columns)} FROM runs WHERE run_id IN ({ids}) {order}", [*values, *last])
            yield from rows
            if len(rows) < page or last == [rows[-1][2], rows[-1][0]]:  # a damaged key may not move it on
                return
            older, last = "AND (created_at, run_id) < (?, ?)", [rows[-1][2], rows[-1][0]]

    def _with_current_status(self, run: Run) -> Run:
        if run.status != "running":
            return run
        try:
            with self.lock(run.run_id, wait=0):
                run = self.get(run.run_id)  # it may have ended since it was read
        except (RunInUse, BadInput):  # or it has been pruned since
            return run
        if run.status == "running":
            run.status = "interrupted"
        return run
