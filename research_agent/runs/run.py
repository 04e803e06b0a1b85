"""What is known of a run without opening its checkpoints."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from research_agent.memo import Memo
from research_agent.records import Step

Status = Literal["running", "done", "failed", "interrupted", "unknown_ticker"]


@dataclass
class Run:
    run_id: str
    ticker: str
    created_at: str
    request: dict[str, Any]  # the graph's input
    status: Status = "running"
    as_of: str = ""
    stance: str = ""
    error: str = ""


@dataclass
class Outcome:
    run: Run
    memo: Memo | None
    steps: list[Step]


def new_run_id() -> str:
    # Random, so that a short prefix is unique and a pruned id never comes back. The letter stops
    # spreadsheets and YAML from reading an id as a number.
    return secrets.choice("abcdef") + secrets.token_hex(6)[1:]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
