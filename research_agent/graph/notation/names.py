"""Finds the function behind each name in a graph."""

from collections.abc import Collection
from types import ModuleType

from research_agent.domain.text import listed
from research_agent.graph.notation.builtin import Function, builtin_functions, builtin_spec
from research_agent.graph.notation.fields import did_you_mean
from research_agent.graph.notation.spec import END, GraphError, Spec


def lines_of(spec: Spec) -> dict[str, int]:
    """Every function's name, in the order of the text, with the line that first has it."""
    lines = {route.router: route.line for route in reversed(spec.routes)} | spec.nodes
    return dict(sorted(lines.items(), key=lambda pair: pair[1]))


def functions_in(nodes: ModuleType | None) -> dict[str, Function]:
    builtin = builtin_functions()
    members = vars(nodes) if nodes else {}
    return {name: member for name, member in members.items() if callable(member) and member is not builtin.get(name)}


def check_names(spec: Spec, own: Collection[str]) -> None:
    """`own` names the user's functions, which outrank the built-in ones."""
    builtin = builtin_functions()
    if spec.state in builtin:
        problem = f"{spec.state} is a function, but the first line opens with the state class"
        raise GraphError(spec.links[0].line, f"{problem}. Begin the text with: State -> validate_ticker")
    for name, line in lines_of(spec).items():
        if name in own:
            continue
        if name not in builtin:
            nearest = did_you_mean(name, [*builtin, *own]) if name.upper() != END else f" Did you mean {END}?"
            hint = "A function of your own goes in the file that you give with --nodes FILE.py."
            raise GraphError(line, f"unknown function {name}.{nearest} {hint}")
        if _role(spec, name) != (role := _role(builtin_spec(), name)):
            raise GraphError(line, f"the built-in {name} is {role}. Use it as `research-agent graph` shows.")
    choices = {route.router: route.targets for route in builtin_spec().routes}
    for route in (route for route in spec.routes if route.router not in own):
        if never := [name for name in route.targets if name not in choices[route.router]]:
            returns = listed(choices[route.router], "or")
            hint = f"Put your step before the router, or define your own {route.router} in the --nodes file."
            raise GraphError(route.line, f"the built-in {route.router} returns {returns}, never {never[0]}. {hint}")


def _role(spec: Spec, name: str) -> str:
    if link := spec.workers.get(name):
        return f"a worker over {link.over}"
    return "a node" if name in spec.nodes else "a router"
