"""A batch's record: what lets it be picked up again, and its spending, which every process on it shares."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from research_agent.runs.run import new_run_id, now
from research_agent.runs.store import Store

_RESUMABLE_FOR = timedelta(hours=12)  # after that, the finished part of an interrupted batch is too old to send


@dataclass(frozen=True)
class Batch:
    store: Store
    batch_id: str
    created_at: str
    refresh: bool

    @classmethod
    def open(cls, store: Store, key: str, cap: float, *, refresh: bool) -> "Batch":
        """The unfinished batch with this key, or else a new one."""
        since = (datetime.now(UTC) - _RESUMABLE_FOR).isoformat()
        unfinished = "SELECT batch_id FROM batches WHERE request_key = ? AND finished = 0 AND created_at > ?"
        batch_id = next((row[0] for row in store.sql(unfinished, [key, since])), None)
        if batch_id:
            store.sql("UPDATE batches SET cap = ?, refresh = ? WHERE batch_id = ?", [cap, int(refresh), batch_id])
        else:
            batch_id = new_run_id()
            store.sql("INSERT INTO batches VALUES (?, ?, ?, ?, 0, ?, 0)", [batch_id, key, now(), cap, int(refresh)])
        return cls.load(store, batch_id)

    @classmethod
    def load(cls, store: Store, batch_id: str) -> "Batch":
        created_at, refresh = store.sql("SELECT created_at, refresh FROM batches WHERE batch_id = ?", [batch_id])[0]
        return cls(store, batch_id, created_at, bool(refresh))

    def finish(self) -> None:
        self.store.sql("UPDATE batches SET finished = 1 WHERE batch_id = ?", [self.batch_id])

    @property
    def spent(self) -> float:
        return round(float(self.store.sql("SELECT spent FROM batches WHERE batch_id = ?", [self.batch_id])[0][0]), 8)

    def reserve(self, cost: float) -> bool:
        """Sets aside the most that a call could cost, unless that would pass the cap."""
        statement = "UPDATE batches SET spent = spent + ? WHERE batch_id = ? AND cap > 0 AND spent + ? <= cap"
        return bool(self.store.sql(f"{statement} RETURNING 1", [cost, self.batch_id, cost]))

    def release(self, cost: float) -> None:
        self.store.sql("UPDATE batches SET spent = spent - ? WHERE batch_id = ?", [cost, self.batch_id])
