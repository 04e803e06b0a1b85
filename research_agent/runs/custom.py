"""Chooses a run's graph, and loads the user's --nodes file for it. The compiler is imported on use."""

from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from langgraph.graph.state import CompiledStateGraph

from research_agent.domain.options import Options
from research_agent.domain.text import clean, listed
from research_agent.errors import BadInput
from research_agent.graph.flow import build_graph
from research_agent.graph.notation.loading import load_nodes
from research_agent.runs.run import Run


def nodes_from(path: Path | None) -> ModuleType | None:
    """Runs the file. The path must come from the user, never from a recording or a shared store."""
    return load_nodes(path) if path else None


def with_graph(options: Options, file: Path | None, nodes: ModuleType | None, *, asks_for_peers: bool) -> Options:
    """The options of a new run under --graph and --nodes, once those are known to compile."""
    if not (file or nodes):
        return options
    from research_agent.graph.notation.builtin import builtin_spec
    from research_agent.graph.notation.compiler import compile_spec
    from research_agent.graph.notation.names import functions_in, lines_of
    from research_agent.graph.notation.parser import errors_from, parse, read_text
    from research_agent.graph.notation.spec import to_text

    text = read_text(file) if file else to_text(builtin_spec())
    with errors_from(file or "The built-in graph"):
        spec = parse(text)
        compile_spec(spec, nodes)
    defined = functions_in(nodes)
    # A file of nodes may well have a helper called `read`, which is not meant to replace the node.
    own = [name for name in lines_of(spec) if name in defined and (file or name != "read")]
    if nodes and not (file or own):
        hint = "Add --graph FILE to say where its functions run; `research-agent graph` prints one to start from."
        raise BadInput(f"{nodes.__file__} replaces no built-in node or router, so it would do nothing. {hint}")
    needs_peers = asks_for_peers and (options.peers or options.auto_peers)
    for flag, is_given, node in (("--review", options.review, "review"), ("--peers", needs_peers, "fetch_peer")):
        if is_given and node not in spec.nodes:
            raise BadInput(f"{flag} needs the node {node}, which {file} leaves out.")
    auto_peers = options.auto_peers and "fetch_peer" in spec.nodes
    return options.model_copy(update={"graph": text, "users_functions": own, "auto_peers": auto_peers})


@cache
def _built_in() -> CompiledStateGraph[Any, Any, Any, Any]:
    return build_graph().compile()


def compiled_graph(options: Options, nodes: ModuleType | None) -> CompiledStateGraph[Any, Any, Any, Any]:
    """A run takes from `nodes` only the functions that it began with, so one file can serve any mix of runs."""
    if options.graph is None:
        return _built_in()
    from research_agent.graph.notation.compiler import compile_spec
    from research_agent.graph.notation.parser import errors_from, parse

    if absent := [name for name in options.users_functions if not callable(getattr(nodes, name, None))]:
        lacking = f", which {nodes.__file__} does not define" if nodes else ""
        hint = "Give the file that defines each with --nodes FILE.py."
        raise BadInput(f"This run's graph calls your own {clean(listed(absent), 200)}{lacking}. {hint}")
    with errors_from("The run's graph"):
        graph = compile_spec(parse(options.graph), nodes if options.users_functions else None, options.users_functions)
    return graph.compile()


def checked_nodes(run: Run, given: ModuleType | None, *, trusts_path: bool = False) -> ModuleType | None:
    """The code for a run that exists: what was given, else the file that it last ran with. Raises BadInput."""
    options = Options.model_validate(run.request["options"])
    if options.graph is None:
        return None
    nodes = given or nodes_from(Path(run.nodes_path) if trusts_path and run.nodes_path else None)
    compiled_graph(options, nodes)
    return nodes
