"""Runs the graph for one run, from its start or from where it stopped."""

import math
import re
import sqlite3
import time
import traceback
from collections import Counter
from pathlib import Path
from typing import Any

from langgraph.checkpoint.base import CheckpointTuple
from langgraph.errors import GraphRecursionError, InvalidUpdateError
from langgraph.types import Command, StreamMode

from research_agent.domain.options import Options
from research_agent.domain.text import clean, listed
from research_agent.errors import BadView, ResearchError, StorageError, UnknownTicker
from research_agent.graph.context import Context
from research_agent.graph.state import State, options_of, path_of
from research_agent.recording.recorder import without_secrets
from research_agent.runs.checkpoints import Saver, copy_to, is_upgraded, lineage, read_point, state_at, thread, up_to
from research_agent.runs.custom import compiled_graph
from research_agent.runs.run import RELEASE, Outcome, Progress, Run, Watcher, past_deadline

_PARALLEL_BRANCHES = 16


def run_graph(
    run: Run, saver: Saver, context: Context, watch: Watcher | None, deadline: float | None = None
) -> Outcome:
    """Sets the run's status from how the graph ends. Only a storage failure or an interrupt raises."""
    due = time.monotonic() + (deadline or math.inf)
    # "custom" tells of each node's start. It also moves every node to another thread, which leaves this one free for
    # Ctrl-C. A batch's run has a thread of its own, and is quicker without.
    modes: list[StreamMode] = ["updates", "values"] if deadline and not watch else ["custom", "updates", "values"]
    options = Options.model_validate(run.request["options"])
    context.releases = list(dict.fromkeys([run.release, RELEASE]))
    start, state, steps_taken = _resume_point(run, saver, options)
    config = thread(run.run_id)
    # LangGraph counts its limit from each start, and wants one step to spare in which to see the end.
    config |= {"recursion_limit": max(1, options.max_steps - steps_taken + 1), "max_concurrency": _PARALLEL_BRANCHES}
    is_paused = False
    try:
        if steps_taken >= options.max_steps and "memo" not in state:
            raise GraphRecursionError
        graph = compiled_graph(options, context.nodes).copy({"checkpointer": saver})
        chunk: Any
        given: Any = {"context": context, "stream_mode": modes, "subgraphs": "custom" in modes, "durability": "sync"}
        for *namespace, mode, chunk in graph.stream(start, config, **given):
            if "__interrupt__" in chunk:
                is_paused = True
            elif mode == "values":
                state = state if any(namespace) else chunk
            elif watch:
                _report(run, watch, mode, chunk)
            if deadline and mode == "updates" and time.monotonic() > due:
                raise ResearchError(past_deadline(deadline))
    except (OSError, sqlite3.Error, StorageError):
        raise
    except UnknownTicker as refusal:
        run.status, run.error = "unknown_ticker", str(refusal)
    except BadView as refusal:
        run.status, run.error = "failed", f"Your view does not fit {run.ticker}. {clean(refusal, 6000)}"
        return Outcome(run, None, state, has_bad_view=True)
    except Exception as error:  # noqa: BLE001  # whatever failed, keep the run and report the error
        run.status, run.error = "failed", _describe(error, state, options, context)
    else:
        _set_status(run, state, is_paused)
    return Outcome(run, state.get("memo") if run.status == "done" else None, state)


def _resume_point(run: Run, saver: Saver, options: Options) -> tuple[Any, State, int]:
    """The graph's input, its state, and the steps that it has taken.

    A run whose options have been amended first goes back to before the first node that depends on them.
    The run's record is amended before its checkpoints, so a crash between the two is mended here.
    """
    head = read_point(saver, thread(run.run_id))
    if head is None or "options" not in state_at(head):
        return run.request, State(), 0
    stored = options_of(state_at(head))
    if stored.revision != options.revision:
        head = up_to(lineage(saver, run.run_id), first_affected(stored, options))[-1]
        copy_to(saver, run.run_id, [head], options=run.request["options"])
    elif is_upgraded(head):
        copy_to(saver, run.run_id, [head], options=run.request["options"])
    elif _has_failed_router(head):  # LangGraph would keep its node's update, and go nowhere from there
        copy_to(saver, run.run_id, [head])
    elif options.decision and any(channel == "__interrupt__" for _, channel, _ in head.pending_writes or ()):
        return Command(resume=options.decision), state_at(head), head.metadata["step"]
    return None, state_at(head), head.metadata["step"]


def _has_failed_router(head: CheckpointTuple) -> bool:
    """A router runs in its node's task, which then holds both the node's step and an error."""
    writes = {(task, channel) for task, channel, _ in head.pending_writes or ()}
    return any((task, "steps") in writes for task, channel in writes if channel == "__error__")


def first_affected(before: Options, after: Options) -> set[str]:
    has_new_figures = any(getattr(before, name) != getattr(after, name) for name in ("overrides", "assume", "paths"))
    return {"review", "synthesize_memo", *(["check_data_quality"] if has_new_figures else [])}


def _report(run: Run, watch: Watcher, mode: str, chunk: Any) -> None:
    if mode == "custom":
        events = [chunk] if isinstance(chunk, dict) and chunk.keys() == {"node", "detail"} else []
    else:
        # Any steps before a node's own are those of its subgraph, which has reported them.
        updates = [update for update in chunk.values() if isinstance(update, dict)]
        events = [step for update in updates for step in update.get("steps", [])[-1:]]
    for event in events:
        watch(Progress(run.run_id, **event))


def _set_status(run: Run, state: State, is_paused: bool) -> None:
    run.error = ""
    if "previous" in state:
        run.request = run.request | {"previous": state["previous"]}  # so that a recording holds it
    if refusal := state.get("unknown"):
        run.status, run.error = "unknown_ticker", refusal
    elif is_paused:
        run.status = "paused"
    elif state.get("rejected"):
        run.status = "rejected"
    elif memo := state.get("memo"):
        run.status, run.ticker, run.as_of, run.stance = "done", memo["ticker"], memo["as_of"], memo["stance"]
    else:
        ended = "The graph ended" + "".join(f" after {node}" for node in path_of(state)[-1:])
        run.status, run.error = "failed", f"{ended} without reaching synthesize_memo, so there is no memo."


def _describe(error: Exception, state: State, options: Options, context: Context) -> str:
    if isinstance(error, GraphRecursionError):
        # By element, since a worker that runs once for each of many is no loop.
        visits = Counter((step["node"], step["detail"]) for step in state.get("steps", []))
        often = max(2, max(visits.values(), default=0) // 2)
        looping = list(dict.fromkeys(node for (node, _), count in visits.items() if count >= often))
        loop = f", in a loop through {listed(looping)}" if looping else ""
        return f"The run was stopped at its limit of {options.max_steps} steps{loop}."
    text = str(error)
    if isinstance(error, InvalidUpdateError) and (clash := re.match(r"At key '(\w+)': Can receive only one", text)):
        hint = "Give it a reducer, as in Annotated[list, operator.add], or run them one after the other."
        return f"Nodes that ran at the same time each wrote {clash[1]}. {hint}"
    if not isinstance(error, ResearchError):
        frame = traceback.extract_tb(error.__traceback__)[-1]
        text = f"{type(error).__name__} in {frame.name} ({Path(frame.filename).name}, line {frame.lineno}): {error}"
    return clean(without_secrets(text.encode(errors="replace"), context.settings.secrets()).decode(), 600)
