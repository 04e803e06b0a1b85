from langgraph.runtime import Runtime

from research_agent.errors import SourceError
from research_agent.graph.context import Context
from research_agent.graph.state import State, Update


def search_web(state: State, runtime: Runtime[Context]) -> Update:
    """One round: a new query for each missing field."""
    # Most runs never search, and need not pay for these imports.
    from research_agent.analysis.snippets import query_for, read_figure
    from research_agent.sources.search import search_text

    round_number, years = state.get("iteration_count", 0) + 1, state["fiscal_years"]
    identity, run = state["identity"], runtime.context
    queries, found, trouble = [], {}, ""
    for field in state["missing"]:
        query = query_for(field, identity, years[-1], round_number)
        if query in state.get("queries", []):
            continue
        queries.append(query)
        try:
            snippets = search_text(run.recorder, run.duckduckgo, f"{field}-{round_number}", query, identity["symbol"])
        except SourceError as error:
            trouble = str(error)
            break  # the next query would fail in the same way
        if fact := read_figure(field, snippets, identity, as_of=state["as_of"], fiscal_years=years):
            found[field] = fact
    return {"iteration_count": round_number, "queries": queries, "searched": found, "search_trouble": trouble}
