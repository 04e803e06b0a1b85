"""Two pieces of LangGraph wiring that every graph here uses."""

import time
from collections.abc import Callable
from typing import Any

from langgraph.config import get_stream_writer
from langgraph.graph import StateGraph
from langgraph.types import Send

from research_agent.records import Step
from research_agent.state import Update
from research_agent.text import clean


def traced(name: str, node: Callable[[Any], Update]) -> Any:
    """The node, reporting its start to the progress stream and adding itself to `steps`."""

    def run(state):  # type: ignore[no-untyped-def]  # LangGraph would take an annotation for the input's schema
        detail = clean(state.get("source") or state.get("symbol"), 40) if isinstance(state, dict) else ""
        get_stream_writer()({"node": name, "detail": detail})
        started = time.perf_counter()
        update = node(state)
        return update | {"steps": [Step(node=name, detail=detail, seconds=round(time.perf_counter() - started, 4))]}

    return run


def fan_out(graph: StateGraph[Any, Any, Any, Any], source: str, worker: str, field: str, *, then: str) -> None:
    """Runs `worker` on each element of a list field at once, and `then` once, even for an empty list."""

    def each(state):  # type: ignore[no-untyped-def]
        return [Send(worker, element) for element in state.get(field) or []] or then

    graph.add_conditional_edges(source, each, [worker, then])
    graph.add_edge(worker, then)
