"""A graph as a runnable LangGraph module, with an empty function for each of its names."""

import builtins

from research_agent.graph.notation.helper_nodes import idle, with_helper_nodes
from research_agent.graph.notation.spec import END, START, Edge, FanOut, Link, Route, Spec
from research_agent.graph.notation.structure import steps_to_end

_WIDTH = 88
_RESERVED_NAMES = {
    *("operator", "Annotated", "Any", "Literal", "TypedDict", "StateGraph", "Send", START, END),
    *("build_graph", "main", "graph", "state", "item", "items", "step"),
    *("l", "I", "O"),  # linters refuse these
    *("list", "dict", "str", "print"),
}
_MAIN = """\
def main() -> None:
    state: {state} = {{}}
{samples}    for step in build_graph().compile().stream(state, stream_mode="updates"):
        print(*step)


if __name__ == "__main__":
    main()"""


def to_python(spec: Spec) -> str:
    return _Module(spec).text()


def _bracketed(opening: str, parts: list[str], closing: str, indent: str = "") -> str:
    """On one line if it fits, else a part a line."""
    line = f"{indent}{opening}{', '.join(parts)}{closing}"
    if len(line) <= _WIDTH:
        return line
    return "".join([f"{indent}{opening}\n", *(f"{indent}    {part},\n" for part in parts), indent, closing])


def _node(name: str) -> str:
    return name if name in (START, END) else f'"{name}"'


class _Module:
    def __init__(self, spec: Spec) -> None:
        self.spec, self.wired, self.workers = spec, with_helper_nodes(spec), spec.workers
        self.taken = set(_RESERVED_NAMES)
        self.state = self.free_name(spec.state)
        self.functions = {name: self.free_name(name) for name in spec.nodes}
        choices = dict.fromkeys((route.router, route.targets) for route in spec.routes)
        self.routers = {key: self.free_name(key[0]) for key in choices}
        self.senders = {name: self.free_name(f"send_to_{name}") for name in self.workers}

    def free_name(self, name: str) -> str:
        while name in self.taken or hasattr(builtins, name):
            name += "_"
        self.taken.add(name)
        return name

    def text(self) -> str:
        steps = steps_to_end(self.spec)
        lists = dict.fromkeys(link.over for link in self.workers.values())
        parts = [
            self.imports(),
            self.state_class(),
            *map(self.node, self.spec.nodes),
            *(self.router(name, key[1], min(key[1], key=steps.__getitem__)) for key, name in self.routers.items()),
            *map(self.sender, self.workers.values()),
            self.builder(),
            _MAIN.format(state=self.state, samples="".join(f'    state["{name}"] = ["a", "b"]\n' for name in lists)),
        ]
        return "\n\n\n".join(parts) + "\n"

    def imports(self) -> str:
        typing = "Annotated, Any, Literal, TypedDict" if self.routers else "Annotated, Any, TypedDict"
        lines = [
            '"""A LangGraph skeleton. As it is, it takes the shortest way to the end."""\n',
            "import operator",
            f"from typing import {typing}\n",
            "from langgraph.graph import END, START, StateGraph",
        ]
        if self.workers:
            lines.append("from langgraph.types import Send")
        return "\n".join(lines)

    def state_class(self) -> str:
        gathering = "Annotated[list[Any], operator.add]"
        fields = {link.over: "list[Any]" for link in self.workers.values()}
        fields |= {link.results: gathering for link in self.workers.values()}
        lines = [f"    {name}: {kind}" for name, kind in (fields or {"notes": gathering}).items()]
        return "\n".join([f"class {self.state}(TypedDict, total=False):", *lines])

    def node(self, name: str) -> str:
        parameter, update = f"state: {self.state}", "{}"
        if name in self.workers:
            parameter, update = "item: Any", f'{{"{self.workers[name].results}": [item]}}'
        return (
            _bracketed(f"def {self.functions[name]}(", [parameter], ") -> dict[str, Any]:") + f"\n    return {update}"
        )

    def router(self, function: str, targets: tuple[str, ...], nearest_to_end: str) -> str:
        opening = f"def {function}(state: {self.state}) -> Literal["
        return _bracketed(opening, [f'"{name}"' for name in targets], "]:") + f'\n    return "{nearest_to_end}"'

    def sender(self, link: FanOut) -> str:
        lines = [
            _bracketed(f"def {self.senders[link.worker]}(", [f"state: {self.state}"], ") -> list[Send] | str:"),
            f'    if items := state.get("{link.over}"):',
            f'        return [Send("{link.worker}", item) for item in items]',
            f'    return "{idle(link.worker)}"',
        ]
        return "\n".join(lines)

    def builder(self) -> str:
        lines = ["def build_graph() -> StateGraph:", f"    graph = StateGraph({self.state})"]
        for name, function in self.functions.items():
            lines.append(_bracketed("graph.add_node(", [_node(name), function], ")", "    "))
        if helpers := [name for name in self.wired.nodes if name not in self.functions]:
            lines.append("    # These make what follows a worker run once, however long its list is.")
            lines += [_bracketed("graph.add_node(", [_node(name), "lambda _: {}"], ")", "    ") for name in helpers]
        return "\n".join([*lines, *map(self.link, self.wired.links), "    return graph"])

    def link(self, link: Link) -> str:
        if isinstance(link, Edge):
            return _bracketed("graph.add_edge(", [_node(link.source), _node(link.target)], ")", "    ")
        if isinstance(link, Route):
            function = self.routers[link.router, link.targets]
            ends = _bracketed("{", [f'"{name}": {_node(name)}' for name in link.targets], "}", " " * 8)
        else:
            function = self.senders[link.worker]
            ends = _bracketed("[", [_node(link.worker), _node(idle(link.worker))], "]", " " * 8)
        return _bracketed("graph.add_conditional_edges(", [_node(link.source), function, ends.lstrip()], ")", "    ")
