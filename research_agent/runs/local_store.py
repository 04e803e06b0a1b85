"""Runs in a home folder: an SQLite index, and for each run a folder with its own checkpoint database.

A damaged file in one run's folder therefore harms no other run, and processes contend only for the index.
"""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from research_agent.errors import RunInUse, StorageError
from research_agent.recording.wire import file_name
from research_agent.runs import run_folder
from research_agent.runs.cassettes import CassetteFolder
from research_agent.runs.files import write_atomically
from research_agent.runs.run import is_run_id
from research_agent.runs.schema import migration
from research_agent.runs.store import Store

if TYPE_CHECKING:
    from research_agent.runs.checkpoints import Saver


@contextmanager
def storage_errors(path: Path) -> Iterator[None]:
    """Turns a storage failure into a message that names the file and the fix."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        where, why = getattr(error, "filename", None) or path, getattr(error, "strerror", None) or error
        hint = "Free some disk space, or set RESEARCH_AGENT_HOME to a folder that you can write to."
        raise StorageError(f"Cannot use {where}: {why}. {hint}") from error
    except sqlite3.DatabaseError as error:
        hint = "It was left as it is. Restore it from a backup, or move it away to start a new one."
        raise StorageError(f"The database {path} is damaged ({error}). {hint}") from error


@dataclass(frozen=True)
class _ReplyFolder:
    folder: Path
    index: Callable[[], AbstractContextManager[sqlite3.Connection]]

    def read(self, digest: str) -> bytes | None:
        try:
            return (self.folder / f"{digest}.gz").read_bytes()
        except FileNotFoundError:
            return None

    def write(self, digest: str, packed: bytes) -> None:
        if self.read(digest) != packed:
            write_atomically(self.folder / f"{digest}.gz", packed)

    def digests(self) -> set[str]:
        return {path.stem for path in self.folder.glob("*.gz") if re.fullmatch("[0-9a-f]{64}", path.stem)}

    def delete_unused(self) -> None:
        with self.index() as index:
            index.execute("BEGIN IMMEDIATE")  # until the connection closes
            used = {digest for (digest,) in index.execute("SELECT DISTINCT digest FROM reply_uses")}
            for digest in self.digests() - used:
                (self.folder / f"{digest}.gz").unlink(missing_ok=True)


class LocalStore(Store):
    def __init__(self, home: Path) -> None:
        self._home, self._index = home, home / "runs.sqlite"
        with storage_errors(home):
            home.mkdir(parents=True, exist_ok=True)
        with self._connected() as index:
            if self._migration(index):
                index.execute("BEGIN IMMEDIATE")
                for statement in self._migration(index):  # asked again, since another process may have come first
                    index.execute(statement)
                index.execute("COMMIT")

    def _migration(self, index: sqlite3.Connection) -> list[str]:
        return migration(str(self._index), "sqlite", index.execute("PRAGMA user_version").fetchall()[0][0])

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with storage_errors(self._index), closing(sqlite3.connect(self._index, timeout=30, isolation_level=None)) as db:
            db.text_factory = lambda text: text.decode(errors="replace")  # or one damaged row fails a whole query
            yield db

    def sql(self, statement: str, values: Sequence[Any] = ()) -> list[Any]:
        with self._connected() as index:
            return index.execute(statement, values).fetchall()

    def _folder(self, run_id: str) -> Path:
        return self._home / "runs" / run_id

    def _cassettes(self, run_id: str | None) -> CassetteFolder:
        if run_id:
            return CassetteFolder(self._folder(run_id) / run_folder.CASSETTES)
        return CassetteFolder(self._home / "cache", is_durable=False)  # a damaged entry is fetched again

    def _replies(self) -> _ReplyFolder:
        return _ReplyFolder(self._home / "replies", self._connected)

    @contextmanager
    def checkpointer(self, run_id: str) -> Iterator["Saver"]:
        from research_agent.runs.local_saver import LocalSaver

        path = self._folder(run_id) / run_folder.CHECKPOINTS
        with storage_errors(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(path, timeout=30, check_same_thread=False)) as database:
                database.execute("PRAGMA page_size = 1024")  # a new file is about an eighth smaller
                database.execute("PRAGMA synchronous = NORMAL")  # with a write-ahead log, this survives kill -9
                yield LocalSaver(database)

    def lock(self, name: str, wait: float = 1) -> AbstractContextManager[None]:
        return self._locked(name, self._folder(name) / run_folder.LOCK, wait)

    def copy_lock(self, run_id: str, wait: float) -> AbstractContextManager[None]:
        return self._locked(run_id, self._copy_lock_file(run_id), wait)

    def _copy_lock_file(self, run_id: str) -> Path:
        """Outside the run's folder, which a copy leaves as it was."""
        return self._home / "copying" / f"{file_name(run_id)}.lock"

    @contextmanager
    def _locked(self, name: str, path: Path, wait: float) -> Iterator[None]:
        lock = FileLock(path, timeout=wait)
        with storage_errors(path.parent):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                held = lock.acquire()
            except Timeout:
                raise RunInUse(f"Run {name} is in use by another process.") from None
        with held:
            yield

    def _write_cassette_list(self, run_id: str, text: str) -> None:
        with storage_errors(self._folder(run_id)):
            write_atomically(self._folder(run_id) / run_folder.CASSETTE_LIST, text, is_durable=False)

    def _read_cassette_list(self, run_id: str) -> str | None:
        with storage_errors(self._folder(run_id)), suppress(FileNotFoundError):
            return (self._folder(run_id) / run_folder.CASSETTE_LIST).read_text(encoding="utf-8", errors="replace")
        return None

    def _write_memo(self, run_id: str, packed: bytes) -> None:
        with storage_errors(self._folder(run_id)):
            write_atomically(self._folder(run_id) / run_folder.MEMO, packed)

    def _read_memo(self, run_id: str) -> bytes:
        with storage_errors(self._folder(run_id)):
            return (self._folder(run_id) / run_folder.MEMO).read_bytes()

    def unindexed_runs(self, before: str) -> Iterator[tuple[str, str]]:
        with suppress(FileNotFoundError), os.scandir(self._home / "runs") as entries:
            for entry in entries:
                with suppress(FileNotFoundError):  # another prune has come first
                    time = datetime.fromtimestamp(entry.stat().st_mtime, UTC).isoformat(timespec="microseconds")
                    is_unindexed = time < before and is_run_id(entry.name) and not self.has(entry.name)
                    if is_unindexed and run_folder.is_left_by_a_run(self._folder(entry.name)):
                        yield entry.name, time

    def _discard(self, run_id: str) -> None:
        run_folder.delete_data(self._folder(run_id))

    def _discard_locks(self, run_id: str) -> None:
        run_folder.delete_lock(self._folder(run_id))
        with suppress(OSError):  # Windows keeps a file that is open
            self._copy_lock_file(run_id).unlink()
