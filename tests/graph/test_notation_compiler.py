"""Graphs that write no memo, compiled from text and run on LangGraph."""

import pytest

from research_agent.errors import BadInput, ResearchError
from research_agent.graph.context import Context
from research_agent.graph.notation.compiler import compile_spec
from research_agent.graph.notation.loading import load_nodes
from research_agent.graph.notation.parser import parse
from research_agent.graph.state import path_of

CODE = """\
from __future__ import annotations
import operator
from typing import Annotated, TypedDict

class Plan(TypedDict):
    count: Annotated[int, operator.add]
    ideas: list[int] | None
    processed_ideas: Annotated[list, operator.add]
    processed_processed_ideas: Annotated[list, operator.add]
    words: list[str]
    processed_words: list[str]
    total: int

def tick(state): return {"count": 1}
def again(state): return "tick" if state["count"] < 3 else "END"
def left(state): return {"count": 10}
async def right(state): return {"count": 100}
def square(idea): return idea * idea
def negate(idea): return {"processed_processed_ideas": [-idea]}
def add_up(state): return {"total": sum(state["processed_ideas"]) + state["count"]}
def by_sum(state): return "left" if sum(state["processed_ideas"]) in (0, 14) else "right"
"""
ONE_NODE, ONE_WORKER = "Plan -> mine\nmine -> END", "Plan -> mine(Plan.ideas)\nmine -> END"


@pytest.fixture
def run(tmp_path):
    def run(text, code="", **state):
        (tmp_path / "nodes.py").write_text(CODE + code)
        graph = compile_spec(parse(text), load_nodes(tmp_path / "nodes.py")).compile()
        return graph.invoke(state, context=Context())

    return run


def returning(value):
    return f"def mine(given): return {value}"


def test_a_routed_loop(run):
    state = run("Plan -> tick\ntick -> again(tick, END)")
    assert (path_of(state), state["count"]) == (["tick"] * 3, 3)


def test_a_fan_out_with_a_join(run):
    state = run("Plan -> tick\ntick -> left, right\nleft, right -> add_up\nadd_up -> END")
    assert (path_of(state), state["total"]) == (["tick", "left", "right", "add_up"], 111)


@pytest.mark.parametrize("ideas", [[1, 2, 3], [0], [], None])
@pytest.mark.parametrize(
    ("rest", "after"),
    [
        ("square -> END", []),
        ("square -> add_up\nadd_up -> END", ["add_up"]),
        ("square -> left, right\nleft, right -> END", ["left", "right"]),
        ("square -> by_sum(left, right)\nleft, right -> END", ["left"]),
        ("square -> negate(Plan.processed_ideas)\nnegate -> left\nleft -> END", ["left"]),
        ("Plan -> tick\nsquare, tick -> add_up\nadd_up -> END", ["tick", "add_up"]),
    ],
)
def test_what_follows_workers_runs_once(run, ideas, rest, after):
    state, squares = run(f"Plan -> square(Plan.ideas)\n{rest}", ideas=ideas), [idea**2 for idea in ideas or []]
    assert [node for node in path_of(state) if node not in ("square", "negate")] == after
    assert (state["processed_ideas"], path_of(state).count("square")) == (squares, len(squares))
    assert state["processed_processed_ideas"] == [-square for square in squares if "negate" in rest]


@pytest.mark.parametrize(
    ("result", "gathered", "count"),
    [
        ("None", [], 0),
        ("[given]", [[7]], 0),
        ("{'count': given}", [], 7),
        ("{'ticker': 'X', 'score': given}", [{"ticker": "X", "score": 7}], 0),
    ],
)
def test_what_a_worker_may_return(run, result, gathered, count):
    state = run(ONE_WORKER, returning(result), ideas=[7])
    assert (state["processed_ideas"], state["count"]) == (gathered, count)


def test_a_node_may_hand_back_the_whole_state(run):
    state = run(ONE_NODE, returning("given | {'total': 5}"), count=2, processed_ideas=[1])
    assert (state["total"], state["count"], state["processed_ideas"]) == (5, 2, [1])


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("Plan -> tick\ntick -> ad_up\nad_up -> END", "", "line 2: unknown function ad_up. Did you mean add_up?"),
        (
            "Plan -> square(Plan.idea)\nsquare -> END",
            "",
            "line 1: the state has no list field idea. Did you mean ideas",
        ),
        ("Plan -> square(Plan.total)\nsquare -> END", "", "no list field total"),
        ("Plan -> square(Plan.words)\nsquare -> END", "", "processed_words: Annotated[list, operator.add]"),
        ("Plan -> fetch_peer\nfetch_peer -> END", "", "fetch_peer is a worker over peers"),
        ("Plan -> route_ticker(tick, END)\ntick -> END", "", "returns fetch_financials or END, never tick"),
        ("validate_ticker -> tick\ntick -> END", "", "State -> validate_ticker"),
        ("left -> tick\ntick -> END", "", "State -> left"),
        (ONE_NODE, "def mine(:", "nodes.py, line 22: SyntaxError"),
        (ONE_NODE, "import no_such_thing", "nodes.py, line 22: ModuleNotFoundError"),
        ("Odd -> tick\ntick -> END", "class Odd(TypedDict): x: Absent", "name 'Absent' is not defined"),
    ],
)
def test_what_cannot_be_compiled(run, text, code, words):
    with pytest.raises(BadInput) as error:
        run(text, code)
    assert words in str(error.value)


@pytest.mark.parametrize(
    ("text", "result", "words"),
    [
        (ONE_NODE, "{'totl': 1}", "totl, which is not a field of the state. Did you mean total?"),
        (ONE_NODE, "3", "A node returns a dict"),
        (ONE_NODE, "{'news': 'good'}", "news, a built-in field"),
        (ONE_NODE, "{'total': object()}", "cannot be stored"),
        (ONE_NODE, "open('')", "nodes.py, line 22: FileNotFoundError"),
        (ONE_NODE, "{'facts': {'x': {'value': float('nan')}}}", "facts.x.value"),
        (ONE_NODE, "{'facts': {'x': {'value': 1, 'source': {'url': 'javascript:x'}}}}", "http://"),
        (ONE_NODE, "{'facts': {'revenue_growth': {'value': 5, 'unit': '%'}}}", "must be fraction"),
        (ONE_NODE, "{'facts': {'price': 0}}", "price must be from"),
        (ONE_NODE, "{'findings': [{'text': ' '}]}", "findings.0.text"),
        (ONE_WORKER, "{'findings': [{'text': 'So.', 'cites': ['revenu']}]}", "Did you mean revenue?"),
        (ONE_WORKER, "{'procesed_ideas': [1]}", "Did you mean processed_ideas?"),
        (ONE_WORKER, "{'processed_ideas': 1}", "Put it in a list"),
        ("Plan -> tick\ntick -> mine(tick, END)", "'left'", "'left', but line 2 of the graph allows only tick or END"),
    ],
)
def test_a_misstep_names_the_function(run, text, result, words):
    with pytest.raises(ResearchError, match="mine") as error:
        run(text, returning(result), ideas=[1])
    assert words in str(error.value)
