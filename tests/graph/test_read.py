"""The subgraph that reads the documents, and the context that nodes need."""

import pytest

from research_agent.graph import studio
from research_agent.graph.flow import build_graph
from tests.fixtures.runs import CONTACT, comparable, json_of

REQUEST = {"ticker": "QUILL"}


def test_read_shows_as_a_subgraph():
    read = dict(build_graph().compile().get_subgraphs())["read"]
    edges = {(edge.source, edge.target) for edge in read.get_graph().edges}
    assert ("parse_documents", "select_passages") in edges


def test_a_node_with_no_context_fails_and_sends_nothing(market):
    with pytest.raises(TypeError, match="validate_ticker needs a Context"):
        build_graph().compile().invoke(REQUEST)
    assert market.requests == []


def test_the_graph_for_langgraphs_tools_brings_its_own_context(market, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    assert studio.graph.invoke(REQUEST)["memo"]["excerpts"]


def test_a_run_can_be_forked_at_each_step_of_its_reading(cli, market, memo_of, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    memo = memo_of("QUILL")
    market.requests.clear()
    for node in ("parse_documents", "select_passages", "read"):
        assert comparable(json_of(cli, "runs", "fork", memo["run_id"], "--at", node)) == comparable(memo), node
    assert memo["excerpts"] and market.requests == []
