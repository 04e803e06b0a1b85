"""Drives the graph for one run, live or replayed."""

import sqlite3
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.errors import GraphRecursionError

from research_agent.context import Context
from research_agent.errors import ResearchError
from research_agent.graph import build_graph
from research_agent.recording.recorder import without_secrets
from research_agent.runs.run import Outcome, Run
from research_agent.state import State
from research_agent.text import clean

_PARALLEL_BRANCHES = 16


@dataclass(frozen=True)
class Progress:
    """A node has started (`seconds` is None) or finished."""

    run_id: str
    node: str
    detail: str = ""
    seconds: float | None = None


Watcher = Callable[[Progress], None]


def drive(run: Run, checkpointer: BaseCheckpointSaver[str], context: Context, watch: Watcher | None) -> Outcome:
    """Sets the run's status from how the graph ends. Only a storage failure or an interrupt raises."""
    graph = build_graph().compile(checkpointer)
    limit = run.request["options"]["max_steps"]
    config = RunnableConfig(
        configurable={"thread_id": run.run_id}, recursion_limit=limit, max_concurrency=_PARALLEL_BRANCHES
    )
    state = State()
    start: Any = run.request
    try:
        chunk: Any
        for mode, chunk in graph.stream(
            start, config, context=context, stream_mode=["custom", "updates", "values"], durability="sync"
        ):
            if mode == "values":
                state = chunk
            elif watch:
                for event in [chunk] if mode == "custom" else [step for one in chunk.values() for step in one["steps"]]:
                    watch(Progress(run.run_id, **event))
    except GraphRecursionError:
        run.status, run.error = "failed", f"The run was stopped at its limit of {limit} steps."
    except ResearchError as error:
        run.status, run.error = "failed", str(error)
    except (OSError, sqlite3.Error):
        raise
    except Exception as error:  # noqa: BLE001  # the last line of defence: keep the run, and name the fault
        run.status, run.error = "failed", _describe(error, context)
    else:
        _conclude(run, state)
    return Outcome(run, state.get("memo") if run.status == "done" else None, state.get("steps", []))


def _conclude(run: Run, state: State) -> None:
    if refusal := state.get("unknown"):
        run.status, run.error = "unknown_ticker", refusal
    else:
        memo = state["memo"]
        run.status, run.error = "done", ""
        run.ticker, run.as_of, run.stance = memo["ticker"], memo["as_of"], memo["stance"]


def _describe(error: Exception, context: Context) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    text = (
        f"Unexpected {type(error).__name__} in {frame.name} ({Path(frame.filename).name}, line {frame.lineno}): {error}"
    )
    return clean(without_secrets(text.encode(errors="replace"), context.settings.secrets()).decode(), 500)
