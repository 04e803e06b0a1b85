"""From a graph's text and the user's functions to a LangGraph StateGraph."""

from collections.abc import Collection
from types import ModuleType
from typing import Any

from langgraph import constants
from langgraph.graph import StateGraph

from research_agent.graph.notation.builtin import builtin_functions
from research_agent.graph.notation.calls import Calls
from research_agent.graph.notation.fields import fields_of
from research_agent.graph.notation.helper_nodes import idle, with_helper_nodes
from research_agent.graph.notation.names import check_names, functions_in
from research_agent.graph.notation.spec import END, START, Edge, Route, Spec

_ENDS = {START: constants.START, END: constants.END}


def compile_spec(
    spec: Spec, nodes: ModuleType | None = None, only: Collection[str] | None = None
) -> StateGraph[Any, Any, Any, Any]:
    """With `only`, no other function is taken from `nodes`."""
    own = {name: function for name, function in functions_in(nodes).items() if only is None or name in only}
    check_names(spec, own)
    fields = fields_of(spec, nodes)
    calls = Calls(builtin_functions(), own, getattr(nodes, "__file__", ""), fields)
    graph: StateGraph[Any, Any, Any, Any] = StateGraph(fields.schema)
    wired, named, workers = with_helper_nodes(spec), spec.nodes, spec.workers
    for name in wired.nodes:
        if name in workers:
            graph.add_node(name, calls.worker(workers[name]))
        elif name == "check_data_quality" and ("read" not in named or "read" in own):
            graph.add_node(name, calls.after_reading(name))
        else:
            graph.add_node(name, calls.node(name) if name in named else lambda state: {})
    for number, link in enumerate(wired.links):
        source = _ENDS.get(link.source, link.source)
        if isinstance(link, Edge):
            graph.add_edge(source, _ENDS.get(link.target, link.target))
            continue
        if isinstance(link, Route):
            path, targets = calls.router(link), link.targets
        else:
            path, targets = calls.fan_out(link), (link.worker, idle(link.worker))
        path.__name__ = f"link_{number}"  # LangGraph tells the branches of a node apart by name
        graph.add_conditional_edges(source, path, {name: _ENDS.get(name, name) for name in targets})
    return graph
