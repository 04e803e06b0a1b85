"""Runs, checkpoints, evidence and memos in PostgreSQL, so that machines need share no disk."""

import logging
import time
import weakref
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool
from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

from research_agent.domain.text import clean
from research_agent.errors import BadInput, RunInUse, StorageError
from research_agent.recording.wire import file_name
from research_agent.runs.run import is_run_id
from research_agent.runs.schema import migration
from research_agent.runs.store import Store

if TYPE_CHECKING:
    from research_agent.runs.checkpoints import Saver

OUTAGE_SECONDS = 90  # a statement waits this long for a server that is restarting
_SEC_INTERVAL = "125 milliseconds"  # 8 a second, with room under SEC's 10 for requests that arrive bunched
_CACHE, _LISTS = "cache", "lists"  # no run has these ids
# The server notices a machine that has vanished within half a minute, and frees its locks.
_KEEPALIVE = "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"

logging.getLogger("psycopg").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class _Cassettes:
    store: Store
    run_id: str

    def read(self, name: str) -> str | None:
        rows = self.store.sql("SELECT content FROM cassettes WHERE run_id = ? AND name = ?", self._key(name))
        return str(rows[0][0]) if rows else None

    def write(self, name: str, text: str) -> None:
        upsert = "ON CONFLICT (run_id, name) DO UPDATE SET content = excluded.content"
        self.store.sql(f"INSERT INTO cassettes VALUES (?, ?, ?) {upsert}", [*self._key(name), text])

    def names(self) -> list[str]:
        return sorted(row[0] for row in self.store.sql("SELECT name FROM cassettes WHERE run_id = ?", [self.run_id]))

    def delete(self, name: str) -> None:
        self.store.sql("DELETE FROM cassettes WHERE run_id = ? AND name = ?", self._key(name))

    def _key(self, name: str) -> list[str]:
        return [self.run_id, file_name(name)]


@dataclass(frozen=True)
class _Replies:
    store: "PostgresStore"

    def read(self, digest: str) -> bytes | None:
        rows = self.store.sql("SELECT content FROM replies WHERE digest = ?", [digest])
        return bytes(rows[0][0]) if rows else None

    def write(self, digest: str, packed: bytes) -> None:
        is_intact = "digest = ? AND encode(sha256(content), 'hex') = digest"
        if not self.store.sql(f"SELECT 1 FROM replies WHERE {is_intact}", [digest]):
            upsert = "ON CONFLICT (digest) DO UPDATE SET content = excluded.content"
            self.store.sql(f"INSERT INTO replies VALUES (?, ?) {upsert}", [digest, packed])

    def digests(self) -> set[str]:
        return {digest for (digest,) in self.store.sql("SELECT digest FROM replies")}

    def delete_unused(self) -> None:
        is_unused = "NOT EXISTS (SELECT 1 FROM reply_uses WHERE reply_uses.digest = replies.digest)"
        self.store.run_script(f"BEGIN; LOCK reply_uses IN SHARE MODE; DELETE FROM replies WHERE {is_unused}; COMMIT")


def _migration(connection: psycopg.Connection[Any]) -> list[str]:
    is_set_up = connection.execute("SELECT to_regclass('research_agent_version')").fetchall()[0][0]
    version = connection.execute("SELECT version FROM research_agent_version").fetchall()[0][0] if is_set_up else 0
    return migration("The PostgreSQL database", "postgres", version)


class PostgresStore(Store):
    is_shared = True

    def __init__(self, url: str) -> None:
        try:
            self.parameters: dict[str, Any] = {"connect_timeout": 10, **conninfo_to_dict(url)}
        except psycopg.Error:
            raise BadInput("RESEARCH_AGENT_DATABASE_URL is not a valid address; percent-encode the password.") from None
        if "@" in str(self.parameters.get("host")):  # the rest of a password, which errors would quote as the host
            raise BadInput("RESEARCH_AGENT_DATABASE_URL has an @ in its password; write it as %40.")
        self._held: dict[str, psycopg.Connection[Any]] = {}
        self._has_checkpoint_tables = False
        self.outage_seconds: float = OUTAGE_SECONDS
        with self.storage_errors(), self._connect() as connection:
            if _migration(connection):
                with self.setting_up(), connection.transaction():
                    for statement in _migration(connection):  # asked again, since another process may have come first
                        connection.execute(statement)
        settings = self.parameters | {"autocommit": True}
        self._pool = ConnectionPool(kwargs=settings, min_size=1, max_size=4, timeout=2, reconnect_timeout=2, open=True)
        weakref.finalize(self, self._pool.close)

    def _connect(self) -> psycopg.Connection[Any]:
        return psycopg.connect(**self.parameters, autocommit=True)

    def described(self, error: BaseException) -> str:
        text, password = clean(error, 400), str(self.parameters.get("password") or "")
        return text.replace(password, "***") if password else text

    @contextmanager
    def storage_errors(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            hint = "Check RESEARCH_AGENT_DATABASE_URL, and that the server is running and has free disk space."
            raise StorageError(f"Cannot use PostgreSQL: {self.described(error)}. {hint}") from None

    def setting_up(self) -> AbstractContextManager[None]:
        """Held while tables are made, since several processes may start at once."""
        return self.lock("schema", wait=OUTAGE_SECONDS)

    def sql(self, statement: str, values: Sequence[Any] = ()) -> list[Any]:
        def execute() -> list[Any]:
            with self._pool.connection() as connection:
                cursor = connection.execute(statement.replace("?", "%s"), values)
                return cursor.fetchall() if cursor.description else []

        lost, given_up = retry_if_exception_type(psycopg.OperationalError), stop_after_delay(self.outage_seconds)
        with self.storage_errors():
            return Retrying(retry=lost, stop=given_up, wait=wait_fixed(0.3), reraise=True)(execute)

    def run_script(self, statements: str) -> None:
        with self.storage_errors(), self._connect() as connection:
            connection.execute(statements)

    def is_locked(self, name: str) -> bool:
        """Asks without taking the lock, which could make a worker fail to take it."""
        key = "((classid::bigint << 32) | objid::bigint) = hashtextextended(?, 0)"
        here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        return bool(self.sql(f"SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND {here} AND {key}", [name]))

    def _cassettes(self, run_id: str | None) -> _Cassettes:
        return _Cassettes(self, run_id or _CACHE)

    def _replies(self) -> _Replies:
        return _Replies(self)

    @contextmanager
    def checkpointer(self, run_id: str) -> Iterator["Saver"]:
        """On the connection that holds the run's lock, so that a process which has lost it can write no more."""
        from langgraph.checkpoint.postgres import PostgresSaver

        from research_agent.runs.serializer import CompressingSerializer

        connection: Any = self._held.get(run_id) or self._pool
        saver: Any = PostgresSaver(connection, serde=CompressingSerializer())
        for name in ("setup", "get_tuple", "put", "put_writes", "delete_thread"):
            setattr(saver, name, self.storage_errors()(getattr(saver, name)))
        if not self._has_checkpoint_tables:
            with self.setting_up():
                saver.setup()
            self._has_checkpoint_tables = True
        yield saver

    @contextmanager
    def lock(self, name: str, wait: float = 1) -> Iterator[None]:
        with self.storage_errors():
            connection = self._connect()
        try:
            with self.storage_errors():
                connection.execute(_KEEPALIVE)
                # Polled: a session that blocks on the lock would deadlock with CREATE INDEX CONCURRENTLY.
                due, take = time.monotonic() + wait, "SELECT pg_try_advisory_lock(hashtextextended(%s, 0))"
                while not connection.execute(take, [name]).fetchall()[0][0]:
                    if time.monotonic() >= due:
                        raise RunInUse(f"Run {name} is in use by another process.")
                    time.sleep(0.05)
            self._held[name] = connection
            yield
        finally:
            if self._held.get(name) is connection:
                del self._held[name]
                with suppress(psycopg.Error):  # closing frees it too, but only a moment later
                    connection.execute("SELECT pg_advisory_unlock_all()")
            connection.close()

    def copy_lock(self, run_id: str, wait: float) -> AbstractContextManager[None]:
        return self.lock(f"{run_id} (its copying)", wait)

    def wait_for_sec(self) -> None:
        turn = f"next_turn = greatest(next_turn + interval '{_SEC_INTERVAL}', clock_timestamp())"
        rows = self.sql(f"UPDATE sec_pace SET {turn} RETURNING extract(epoch FROM next_turn - clock_timestamp())")
        time.sleep(max(0.0, float(rows[0][0])))

    def _write_cassette_list(self, run_id: str, text: str) -> None:
        _Cassettes(self, _LISTS).write(run_id, text)

    def _read_cassette_list(self, run_id: str) -> str | None:
        return _Cassettes(self, _LISTS).read(run_id)

    def _write_memo(self, run_id: str, packed: bytes) -> None:
        upsert = "ON CONFLICT (run_id) DO UPDATE SET content = excluded.content"
        self.sql(f"INSERT INTO memos VALUES (?, ?) {upsert}", [run_id, packed])

    def _read_memo(self, run_id: str) -> bytes:
        rows = self.sql("SELECT content FROM memos WHERE run_id = ?", [run_id])
        return bytes(rows[0][0]) if rows else b""

    def unindexed_runs(self, before: str) -> Iterator[tuple[str, str]]:
        stored = " UNION ".join(f"SELECT run_id FROM {table}" for table in ("cassettes", "memos", "reply_uses"))
        unlisted = f"{stored} EXCEPT SELECT run_id FROM runs"
        return ((run_id, "") for (run_id,) in self.sql(unlisted) if is_run_id(run_id))

    def _discard(self, run_id: str) -> None:
        for table in ("cassettes", "memos"):
            self.sql(f"DELETE FROM {table} WHERE run_id = ?", [run_id])
        with self.checkpointer(run_id) as saver:
            saver.delete_thread(run_id)
        _Cassettes(self, _LISTS).delete(run_id)
