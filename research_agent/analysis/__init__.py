"""Private. Pure functions from evidence to facts and findings: no LangGraph, no network."""
