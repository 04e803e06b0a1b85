"""The graph that langgraph.json names, for LangGraph's own tools."""

from research_agent.graph.context import Context
from research_agent.graph.flow import build_graph

graph = build_graph(Context).compile(name="research_agent")
