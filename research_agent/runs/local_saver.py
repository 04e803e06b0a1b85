"""LangGraph's SQLite checkpoints, with each large value of a run's state stored once."""

import sqlite3
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import ChannelVersions, Checkpoint, CheckpointMetadata, CheckpointTuple
from langgraph.checkpoint.sqlite import SqliteSaver

from research_agent.runs.serializer import CompressingSerializer

_SHARED_FROM = 3_000  # bytes
_TABLE = "CREATE TABLE IF NOT EXISTS shared_values (digest TEXT PRIMARY KEY, type TEXT, value BLOB)"
_DIGEST = "__shared_value__"  # the one key of what stands in a large value's place


class LocalSaver(SqliteSaver):
    serde: CompressingSerializer

    def __init__(self, database: sqlite3.Connection) -> None:
        super().__init__(database, serde=CompressingSerializer())
        self._written: set[str] = set()  # digests
        self._latest: dict[str, tuple[object, Any]] = {}  # by channel: its version, and what was stored for it

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        values = {}
        for name, value in checkpoint["channel_values"].items():
            version = checkpoint["channel_versions"].get(name)
            if name in new_versions or name not in self._latest or self._latest[name][0] != version:
                self._latest[name] = version, self._share(value)
            values[name] = self._latest[name][1]
        return super().put(config, {**checkpoint, "channel_values": values}, metadata, new_versions)

    def put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        super().put_writes(config, [(name, self._share(value)) for name, value in writes], task_id, task_path)

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        point = super().get_tuple(config)
        return self._whole(point) if point else None

    def list(self, config: RunnableConfig | None, **limits: Any) -> Iterator[CheckpointTuple]:
        points = tuple(super().list(config, **limits))  # to the end, since it holds the connection's lock meanwhile
        return map(self._whole, points)

    def _whole(self, point: CheckpointTuple) -> CheckpointTuple:
        values = {name: self._restore(value) for name, value in point.checkpoint["channel_values"].items()}
        writes = [(task, name, self._restore(value)) for task, name, value in point.pending_writes or ()]
        return point._replace(checkpoint={**point.checkpoint, "channel_values": values}, pending_writes=writes)

    def _share(self, value: Any) -> Any:
        kind, data = self.serde.plain(value)
        if len(data) < _SHARED_FROM:
            return value
        digest = sha256(data).hexdigest()
        if digest not in self._written:
            row = (digest, *self.serde.packed(kind, data))
            with self.cursor() as cursor:  # committed now, or a later write that fails would undo it
                if not self._written:
                    cursor.execute(_TABLE)
                cursor.execute("INSERT OR IGNORE INTO shared_values VALUES (?, ?, ?)", row)
            self._written.add(digest)
        return {_DIGEST: digest}

    def _restore(self, value: Any) -> Any:
        if not (isinstance(value, dict) and value.keys() == {_DIGEST}):
            return value
        with self.cursor(transaction=False) as cursor:
            row = cursor.execute("SELECT type, value FROM shared_values WHERE digest = ?", [value[_DIGEST]]).fetchone()
        if not row:
            raise ValueError("one of its values is lost")
        return self.serde.loads_typed(row)
