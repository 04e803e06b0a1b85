"""Where runs are kept: an SQLite index, and for each run a folder with its own checkpoint database.

A damaged file in one run's folder therefore harms no other run, and processes contend only for the index.
"""

import gzip
import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from research_agent.errors import ResearchError, StorageError
from research_agent.files import write_atomically
from research_agent.memo import Memo
from research_agent.runs.run import Run
from research_agent.runs.shelves import FolderShelf

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver

DATABASE_VERSION = 1
_COLUMNS = [column.name for column in fields(Run)]
_DEFINITIONS = ", ".join(f"{name} TEXT NOT NULL" for name in _COLUMNS)
_SCHEMA = (
    f"CREATE TABLE IF NOT EXISTS runs ({_DEFINITIONS}, PRIMARY KEY (run_id))",
    "CREATE INDEX IF NOT EXISTS runs_by_ticker ON runs (ticker, created_at)",
)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns a storage failure into a message that names the file and the cure."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        where, why = getattr(error, "filename", None) or path, getattr(error, "strerror", None) or error
        cure = "Free some disk space, or set RESEARCH_AGENT_HOME to a folder that you can write to."
        raise StorageError(f"Cannot use {where}: {why}. {cure}") from error
    except (sqlite3.DatabaseError, zlib.error, EOFError) as error:
        cure = "It was left as it is. Restore it from a backup, or move it away to start a new one."
        raise StorageError(f"{path} is damaged ({error}). {cure}") from error


class Store:
    def __init__(self, home: Path) -> None:
        self._home, self._index = home, home / "runs.sqlite"
        with explained(home):
            home.mkdir(parents=True, exist_ok=True)
        version = self._sql("PRAGMA user_version")[0][0]
        if version > DATABASE_VERSION:
            raise StorageError(
                f"{self._index} has database version {version}, and this research-agent knows up to "
                f"version {DATABASE_VERSION}. Upgrade research-agent."
            )
        if version == 0:
            for statement in (*_SCHEMA, f"PRAGMA user_version = {DATABASE_VERSION}"):
                self._sql(statement)

    def _sql(self, statement: str, values: Sequence[Any] = ()) -> list[Any]:
        with (
            explained(self._index),
            closing(sqlite3.connect(self._index, timeout=30, isolation_level=None)) as database,
        ):
            return database.execute(statement, values).fetchall()

    def _folder(self, run_id: str) -> Path:
        return self._home / "runs" / run_id

    def save(self, run: Run) -> None:
        row = asdict(run) | {"request": json.dumps(run.request)}
        updates = ", ".join(f"{name} = excluded.{name}" for name in _COLUMNS[1:])
        marks = ", ".join("?" * len(_COLUMNS))
        statement = (
            f"INSERT INTO runs ({', '.join(_COLUMNS)}) VALUES ({marks}) ON CONFLICT (run_id) DO UPDATE SET {updates}"
        )
        self._sql(statement, list(row.values()))

    def save_memo(self, run_id: str, memo: Memo) -> None:
        with explained(self._folder(run_id)):
            write_atomically(
                self._folder(run_id) / "memo.json.gz", gzip.compress(json.dumps(memo).encode(), 6, mtime=0)
            )

    def shelf(self, run_id: str) -> FolderShelf:
        return FolderShelf(self._folder(run_id) / "cassettes")

    @contextmanager
    def checkpointer(self, run_id: str) -> Iterator["BaseCheckpointSaver[str]"]:
        from langgraph.checkpoint.sqlite import SqliteSaver

        from research_agent.runs.serializer import CompressingSerializer

        path = self._folder(run_id) / "checkpoints.sqlite"
        with explained(path), closing(sqlite3.connect(path, timeout=30, check_same_thread=False)) as database:
            database.execute("PRAGMA synchronous = NORMAL")  # with a write-ahead log, this survives kill -9
            yield SqliteSaver(database, serde=CompressingSerializer())

    @contextmanager
    def lock(self, run_id: str, wait: float = 1) -> Iterator[None]:
        """Held by the process that works on a run. The system frees it when that process dies."""
        lock = FileLock(self._folder(run_id) / "lock", timeout=wait)
        with explained(self._folder(run_id)):
            self._folder(run_id).mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire()
            except Timeout:
                raise ResearchError(f"Run {run_id} is in use by another process.") from None
        try:
            yield
        finally:
            lock.release()
