"""From text to a checked graph. The text is matched against patterns and never evaluated."""

import keyword
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from research_agent.domain.text import clean, decoded
from research_agent.errors import BadInput
from research_agent.graph.notation.spec import END, START, Edge, FanOut, GraphError, Link, Route, Spec
from research_agent.graph.notation.structure import check_structure

MOST_CHARACTERS = 64_000
MOST_EDGES = 1_000
LONGEST_NAME = 64
_CALL = re.compile(r"([^()]*)\(([^()]*)\)")
_RESERVED_BY_LANGGRAPH = ("checkpoint_id", "checkpoint_map", "checkpoint_ns", "configurable")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(4 * MOST_CHARACTERS + 8)  # enough for `parse` to see that it is too long
    except OSError as error:
        raise BadInput(f"Cannot read the graph {path}: {error.strerror}.") from None
    return decoded(data)


@contextmanager
def errors_from(where: object) -> Iterator[None]:
    """Adds the text's origin to an error that names a line of it."""
    try:
        yield
    except GraphError as error:
        raise BadInput(f"{where}, {error}") from None


def parse(text: str) -> Spec:
    lines = re.split(r"\r\n?|\n", text[:MOST_CHARACTERS].removeprefix("\ufeff"))
    if len(text) > MOST_CHARACTERS:
        raise GraphError(len(lines), f"the text passes its limit of {MOST_CHARACTERS:,} characters. Shorten it.")
    state, edges = "", 0
    links: list[Link] = []
    for number, line in enumerate(lines, start=1):
        if not (code := line.partition("#")[0].replace("→", "->").strip()):
            continue
        left, right = _sides(code, number)
        sources = [_name(part, number) for part in left.split(",")]
        state = state or _state_class(sources, number)
        for source in sources:
            for part in _parts(right):
                links.append(_link(START if source == state else source, part, state, number))
                if (edges := edges + len(links[-1].targets)) > MOST_EDGES:
                    raise GraphError(number, f"the graph passes its limit of {MOST_EDGES:,} edges. Make it smaller.")
    if not links:
        raise GraphError(1, "there is no graph here. Begin with a line such as: State -> first_node")
    spec = Spec(state, tuple(dict.fromkeys(links)))
    check_structure(spec)
    return spec


def _sides(code: str, line: int) -> list[str]:
    sides = code.split("->")
    if len(sides) == 1:
        raise GraphError(line, f"“{clean(code, 60)}” has no arrow. Write an edge as: a -> b")
    if len(sides) > 2:
        raise GraphError(line, "a line takes one arrow. Write a -> b -> c as two lines: a -> b, then b -> c.")
    return sides


def _state_class(sources: list[str], line: int) -> str:
    if len(sources) > 1 or sources == [END]:
        raise GraphError(line, "the first line names one state class and the entry. Write it as: State -> first_node")
    return "State" if sources == [START] else sources[0]


def _parts(text: str) -> Iterator[str]:
    """Split at the commas that stand outside brackets."""
    start = depth = 0
    for position, char in enumerate(text):
        if char == "(":
            depth += 1
        elif char == ")":
            depth -= 1
        elif char == "," and not depth:
            yield text[start:position].strip()
            start = position + 1
    yield text[start:].strip()


def _link(source: str, text: str, state: str, line: int) -> Link:
    if "(" not in text and ")" not in text:
        return Edge(source, _name(text, line), line)
    if not (call := _CALL.fullmatch(text)) or not call[2].strip():
        forms = f"a router as choose(a, b) and a worker as work({state}.items)"
        raise GraphError(line, f"cannot read “{clean(text, 60)}”. Check its brackets: write {forms}.")
    function, inside = _name(call[1], line), call[2]
    if "." not in inside:
        return Route(source, function, tuple(dict.fromkeys(_name(part, line) for part in inside.split(","))), line)
    if "," in inside:
        raise GraphError(line, f"a worker takes one list and nothing else. Write it as: {function}({state}.items)")
    owner, field = (_name(part, line) for part in inside.split(".", 1))
    if owner not in (state, "State"):
        raise GraphError(line, f"the state class is {state}, not {owner}. Write: {function}({state}.{field})")
    return FanOut(source, function, field, line)


def _name(text: str, line: int) -> str:
    if not (typed := text.strip()):
        raise GraphError(line, "a name is missing. Put one on each side of every arrow, comma and dot.")
    name = unicodedata.normalize("NFKC", typed)  # as Python reads the names in the user's file
    if not (typed.isidentifier() and name.isidentifier()):
        hint = "Use letters, digits and _, with no digit first, and put commas between names."
        raise GraphError(line, f"{typed[:60]!r} is not a name. {hint}")
    if len(name) > LONGEST_NAME:
        raise GraphError(line, f"{name[:20]}… is longer than {LONGEST_NAME} characters. Shorten it.")
    if keyword.iskeyword(name) or name.startswith("__") or name in _RESERVED_BY_LANGGRAPH:
        raise GraphError(line, f"Python or LangGraph reserves the name {name}. Choose another.")
    return name
