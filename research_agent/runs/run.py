"""A run's row in the index, its outcome and its progress events."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Literal, cast

from research_agent.domain.memo import Memo
from research_agent.errors import BadView, ResearchError, UnknownTicker

if TYPE_CHECKING:
    from research_agent.graph.state import State

# Not read from the package's metadata, which an editable install leaves behind after a pull.
RELEASE = "0.3.0"
FIRST_RELEASE = "0.1.0"  # its runs and recordings name no release

Status = Literal["queued", "running", "done", "failed", "interrupted", "paused", "rejected", "unknown_ticker"]


@dataclass
class Run:
    run_id: str
    ticker: str
    created_at: str
    request: dict[str, Any]  # the graph's input
    status: Status = "running"
    kind: Literal["live", "as_of", "fork", "ask"] = "live"  # the last is a conversation
    parent: str = ""  # of a fork, or the run that a conversation is about
    batch_id: str = ""
    model_server: str = ""  # without credentials
    nodes_path: str = ""  # of the --nodes file that it last ran with
    as_of: str = ""
    stance: str = ""
    error: str = ""
    release: str = RELEASE  # the one that began it, or the run that it is a fork of

    def summary(self) -> dict[str, str]:
        return {key: value for key, value in vars(self).items() if key not in ("request", "model_server")}


@dataclass
class Outcome:
    run: Run
    memo: Memo | None = None  # None too where a finished run's memo is only in the store
    state: "State" = field(default_factory=lambda: cast("State", {}))  # importing State would slow start-up
    has_bad_view: bool = False

    def memo_or_error(self, *, is_stored: bool = True) -> Memo:
        if self.memo:
            return self.memo
        if self.run.status == "unknown_ticker":
            raise UnknownTicker(self.run.error)
        if self.has_bad_view:
            raise BadView(self.run.error)
        cause = self.run.error or f"Run {self.run.run_id} is {self.run.status}."
        raise ResearchError(f"{cause}\n{resume_hint(self.run.run_id)}" if is_stored else cause)


@dataclass(frozen=True)
class Progress:
    """A node has started (`seconds` is None) or finished."""

    run_id: str
    node: str
    detail: str = ""
    seconds: float | None = None


Watcher = Callable[[Progress], None]


def resume_hint(run_id: str) -> str:
    return f"The run is kept. To go on: research-agent runs resume {run_id}"


def past_deadline(seconds: float) -> str:
    return f"Not finished within its deadline of {seconds:g} seconds."


def new_run_id() -> str:
    # Random, so that a short prefix is unique and a pruned id never comes back. The letter stops
    # spreadsheets and YAML from reading an id as a number.
    return secrets.choice("abcdef") + secrets.token_hex(6)[1:]


def is_run_id(text: str) -> bool:
    return bool(re.fullmatch("[a-f][0-9a-f]{11}", text))


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
