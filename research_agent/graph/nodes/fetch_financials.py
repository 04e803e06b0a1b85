from collections import Counter

from langgraph.runtime import Runtime

from research_agent.domain.records import Quote
from research_agent.errors import SourceError
from research_agent.graph.context import Context
from research_agent.graph.state import State, Update, options_of, results_of
from research_agent.sources.reading import dig
from research_agent.sources.table import fetch, sources_for
from research_agent.sources.task import SourceTask

_MOST_VISITS = 2  # to one source, each with its own retries


def fetch_financials(state: State, runtime: Runtime[Context]) -> Update:
    """Lists the sources to fetch in parallel: all of them at first, later only those that failed."""
    results, options = results_of(state), options_of(state)
    visits = Counter(result["source"] for result in state.get("processed_sources", []))
    today, quote = state["started_at"][:10], state.get("quote")
    sources = sources_for(state["identity"], sec=options.sec, cutoff=options.as_of, is_note=options.is_note)
    tasks = [
        SourceTask(
            source=name,
            visit=visits[name],
            identity=state["identity"],
            cutoff=options.as_of,
            today=today,
            quote_day=(quote["day"] if quote else "") or today,
            quote_is_cached=state.get("quote_is_cached", False),
        )
        for name in (source.name for source in sources)
        if name not in results or ("error" in results[name] and visits[name] < _MOST_VISITS)
    ]
    return {"sources": tasks}


def fetch_source(task: SourceTask, runtime: Runtime[Context]) -> Update:
    result = fetch(runtime.context, task)
    if task["source"] == "prices" and task.get("quote_is_cached") and not dig(result, "data", "closes"):
        result["quote"] = _fresh_quote(task, runtime.context)
    return {"processed_sources": [result]}


def _fresh_quote(task: SourceTask, context: Context) -> Quote:
    """An uncached quote, for when the price history failed and the cached quote may be old."""
    symbol = task["identity"]["symbol"]
    try:
        return context.yahoo(symbol, task["visit"]).fresh_quote()
    except SourceError as error:
        raise SourceError(f"Could not get a price: {error}. This is an outage, not a bad symbol.") from error
