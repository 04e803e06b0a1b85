"""Tracing of nodes, and fan-out edges."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from langgraph.graph import StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Send

from research_agent.domain.records import Step
from research_agent.domain.text import clean
from research_agent.graph.context import Context
from research_agent.graph.state import Update

Node = Callable[[Any, Runtime[Any]], Update]
NewContext = Callable[[], Context]


def detail_of(task: object) -> str:
    return clean(task.get("source") or task.get("topic", task.get("symbol")), 40) if isinstance(task, dict) else ""


def traced(name: str, node: Node, describe: Callable[[Any], str] = detail_of, context: NewContext | None = None) -> Any:
    """The node, reporting its start to the progress stream and adding itself to `steps`, after its subgraph's."""

    @wraps(node)  # LangGraph looks through this to find a node's subgraph
    def run(state: Any, runtime: Runtime[Context]) -> Update:
        if runtime.context is None and context is None:
            raise TypeError(f"{name} needs a Context: pass context= when you invoke the graph.")
        detail = describe(state)
        runtime.stream_writer({"node": name, "detail": detail})
        started = time.perf_counter()
        update = node(state, runtime.override(context=context()) if context else runtime)
        step = Step(node=name, detail=detail, seconds=round(time.perf_counter() - started, 4))
        return update | {"steps": [*update.get("steps", []), step]}

    return run


def add_nodes(graph: StateGraph[Any, Any, Any, Any], nodes: Iterable[Node], context: NewContext | None = None) -> None:
    for node in nodes:
        graph.add_node(node.__name__, traced(node.__name__, node, context=context), input_schema=graph.state_schema)


@dataclass(frozen=True)
class EachElement:
    """A fan-out's path. It is a class so that the compiled graph still says which list it runs over."""

    worker: str
    field: str
    then: str

    def __call__(self, state: Any) -> list[Send] | str:
        return [Send(self.worker, element) for element in state.get(self.field) or []] or self.then


def fan_out(graph: StateGraph[Any, Any, Any, Any], source: str, worker: str, field: str, *, then: str) -> None:
    """Runs `worker` on each element of a list field at once, and `then` once, even for an empty list."""
    graph.add_conditional_edges(source, EachElement(worker, field, then), [worker, then])
    graph.add_edge(worker, then)
