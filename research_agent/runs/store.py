"""What every store does. The index of runs is the same SQL in each; the rest differs."""

import gzip
import json
import zlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict, fields
from typing import TYPE_CHECKING, Any

from research_agent.errors import BadInput, RunInUse, StorageError, too_new
from research_agent.memo import Memo, read_memo
from research_agent.runs.run import Run
from research_agent.text import clean

if TYPE_CHECKING:
    from research_agent.recording.wire import Shelf
    from research_agent.runs.checkpoints import Saver

DATABASE_VERSION = 1
_COLUMNS = [column.name for column in fields(Run)]
_DEFINITIONS = ", ".join(f"{name} TEXT NOT NULL" for name in _COLUMNS)
SCHEMA = (
    f"CREATE TABLE IF NOT EXISTS runs ({_DEFINITIONS}, PRIMARY KEY (run_id))",
    "CREATE INDEX IF NOT EXISTS runs_by_ticker ON runs (ticker, created_at)",
    "CREATE INDEX IF NOT EXISTS runs_by_batch ON runs (batch_id)",
    "CREATE TABLE IF NOT EXISTS batches (batch_id TEXT PRIMARY KEY, request_key TEXT, created_at TEXT, "
    "cap DOUBLE PRECISION, spent DOUBLE PRECISION, refresh INTEGER, finished INTEGER)",
)


def refuse_if_newer(where: str, version: int) -> None:
    if version > DATABASE_VERSION:
        raise StorageError(too_new(where, "database", version, DATABASE_VERSION))


class Store(ABC):
    is_shared = False  # other people can write to it, so no address or path in it is trusted

    @abstractmethod
    def sql(self, statement: str, values: Sequence[Any] = ()) -> list[Any]:
        """One statement, with `?` for each value, committed at once."""

    @abstractmethod
    def shelf(self, run_id: str) -> "Shelf": ...

    @abstractmethod
    def cache_shelf(self) -> "Shelf": ...

    @abstractmethod
    def checkpointer(self, run_id: str) -> AbstractContextManager["Saver"]: ...

    @abstractmethod
    def lock(self, name: str, wait: float = 1) -> AbstractContextManager[None]:
        """Held by the process that works on a run, and freed when that process dies. Raises RunInUse."""

    @abstractmethod
    def _write_memo(self, run_id: str, packed: bytes) -> None: ...

    @abstractmethod
    def _read_memo(self, run_id: str) -> bytes: ...

    @abstractmethod
    def _discard(self, run_id: str) -> None:
        """Removes all that a run holds outside the index."""

    def wait_for_sec(self) -> None:  # noqa: B027
        """Keeps SEC's rate limit across machines. One process's own limit is enough for a local store."""

    def save(self, run: Run) -> None:
        row = asdict(run) | {"request": json.dumps(run.request)}
        updates = ", ".join(f"{name} = excluded.{name}" for name in _COLUMNS[1:])
        insert = f"INSERT INTO runs ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))})"
        self.sql(f"{insert} ON CONFLICT (run_id) DO UPDATE SET {updates}", list(row.values()))

    def delete(self, run_id: str) -> None:
        self._discard(run_id)  # first, since on a full disk the index needs that room
        self.sql("DELETE FROM runs WHERE run_id = ?", [run_id])

    def save_memo(self, run_id: str, memo: Memo) -> None:
        self._write_memo(run_id, gzip.compress(json.dumps(memo).encode(), 4, mtime=0))

    def memo(self, run_id: str) -> Memo:
        try:
            return read_memo(gzip.decompress(self._read_memo(run_id)), f"The memo of run {run_id}")
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise StorageError(f"The memo of run {run_id} is damaged. `runs fork {run_id}` writes it again.") from error

    def get(self, run_id: str) -> Run:
        """As stored: "running" may mean that its process has died."""
        if runs := self._select("run_id = ?", [run_id]):
            return runs[0]
        raise BadInput(f"There is no run {run_id}.")

    def find(self, prefix: str) -> Run:
        typed = clean(prefix, 40).lower()
        runs = self._select("substr(run_id, 1, ?) = ?", [len(typed), typed], limit=6) if typed else []
        if len(runs) > 1:
            raise BadInput(f"“{typed}” starts several ids: {', '.join(run.run_id for run in runs)}. Give more of it.")
        if not runs:
            raise BadInput(f"No run's id starts with “{typed}”. `research-agent runs list` shows them.")
        return self._as_it_is(runs[0])

    def runs(self, tickers: Sequence[str] = (), before: str = "9") -> list[Run]:
        among = f" AND ticker IN ({', '.join('?' * len(tickers))})" if tickers else ""
        return [self._as_it_is(run) for run in self._select(f"created_at < ?{among}", [before, *tickers])]

    def of_batch(self, batch_id: str) -> list[Run]:
        return self._select("batch_id = ?", [batch_id])

    def last_live(self, ticker: str, as_of: str, before: str, *, batch_key: str = "") -> Run | None:
        """`batch_key` is a LIKE pattern that limits it to the runs of finished batches."""
        condition = "ticker = ? AND kind = 'live' AND status = 'done' AND as_of <= ? AND created_at < ?"
        values = [ticker, as_of, before]
        if batch_key:
            condition += " AND batch_id IN (SELECT batch_id FROM batches WHERE finished = 1 AND request_key LIKE ?)"
            values.append(batch_key)
        return next(iter(self._select(condition, values, limit=1)), None)

    def fail_if_unfinished(self, run_id: str, error: str) -> None:
        unfinished = "run_id = ? AND status IN ('queued', 'running')"
        self.sql(f"UPDATE runs SET status = 'failed', error = ? WHERE {unfinished}", [error, run_id])

    def _select(self, condition: str, values: Sequence[Any], limit: int | None = None) -> list[Run]:
        order = "ORDER BY created_at DESC" + (f" LIMIT {limit}" if limit else "")
        rows = self.sql(f"SELECT {', '.join(_COLUMNS)} FROM runs WHERE {condition} {order}", values)
        records = (dict(zip(_COLUMNS, row, strict=True)) for row in rows)
        return [Run(**record | {"request": json.loads(record["request"])}) for record in records]

    def _as_it_is(self, run: Run) -> Run:
        if run.status != "running":
            return run
        try:
            with self.lock(run.run_id, wait=0):
                run = self.get(run.run_id)  # it may have ended since it was read
        except RunInUse:
            return run
        if run.status == "running":
            run.status = "interrupted"
        return run
