"""The whole flow: its nodes, its edges and its routers."""

from typing import Any, Literal

from langgraph.graph import END, START, StateGraph

from research_agent.graph.nodes.analyze_sentiment import analyze_sentiment
from research_agent.graph.nodes.check_data_quality import check_data_quality
from research_agent.graph.nodes.fetch_financials import fetch_financials, fetch_source
from research_agent.graph.nodes.fetch_peer import fetch_peer
from research_agent.graph.nodes.review import review
from research_agent.graph.nodes.search_web import search_web
from research_agent.graph.nodes.synthesize_memo import synthesize_memo
from research_agent.graph.nodes.validate_ticker import validate_ticker
from research_agent.graph.nodes.value_company import value_company
from research_agent.graph.read import read
from research_agent.graph.state import Input, State, options_of
from research_agent.graph.wiring import NewContext, add_nodes, fan_out

MAX_SEARCH_ROUNDS = 3
NODES = (
    validate_ticker,
    fetch_financials,
    fetch_source,
    read,
    check_data_quality,
    search_web,
    analyze_sentiment,
    fetch_peer,
    value_company,
    review,
    synthesize_memo,
)


def route_ticker(state: State) -> Literal["fetch_financials", "END"]:
    return "END" if state.get("unknown") else "fetch_financials"


def route_gaps(state: State) -> Literal["search_web", "analyze_sentiment"]:
    may_search = state.get("iteration_count", 0) < MAX_SEARCH_ROUNDS
    return "search_web" if state["missing"] and may_search else "analyze_sentiment"


def route_review(state: State) -> Literal["review", "synthesize_memo"]:
    return "review" if options_of(state).review else "synthesize_memo"


def route_decision(state: State) -> Literal["synthesize_memo", "END"]:
    return "END" if state.get("rejected") else "synthesize_memo"


def build_graph(context: NewContext | None = None) -> StateGraph[State, Any, Input, State]:
    """A run passes its context when it invokes the graph. `context` is for a graph that others invoke."""
    graph: StateGraph[State, Any, Input, State] = StateGraph(State, input_schema=Input)
    add_nodes(graph, NODES, context)

    graph.add_edge(START, "validate_ticker")
    graph.add_conditional_edges("validate_ticker", route_ticker, {"fetch_financials": "fetch_financials", "END": END})
    fan_out(graph, "fetch_financials", "fetch_source", "sources", then="read")
    graph.add_edge("read", "check_data_quality")
    graph.add_conditional_edges("check_data_quality", route_gaps)
    graph.add_edge("search_web", "fetch_financials")
    fan_out(graph, "analyze_sentiment", "fetch_peer", "peers", then="value_company")
    graph.add_conditional_edges("value_company", route_review)
    graph.add_conditional_edges("review", route_decision, {"synthesize_memo": "synthesize_memo", "END": END})
    graph.add_edge("synthesize_memo", END)
    return graph
