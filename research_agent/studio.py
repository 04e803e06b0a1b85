"""The graph that langgraph.json names, for LangGraph's own tools."""

from research_agent import compile_graph

graph = compile_graph()
