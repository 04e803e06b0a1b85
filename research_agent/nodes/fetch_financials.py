from collections import Counter

from research_agent.context import context
from research_agent.nodes.fetching import fetch, sources_for
from research_agent.state import SourceTask, State, Update, options_of, results_of

_MOST_VISITS = 2  # to one source, each with its own retries


def fetch_financials(state: State) -> Update:
    """Lists the sources to fetch in parallel: all of them at first, later only those that failed."""
    results, options = results_of(state), options_of(state)
    visits = Counter(result["source"] for result in state.get("processed_sources", []))
    tasks = [
        SourceTask(source=name, visit=visits[name], identity=state["identity"], cutoff=options.as_of)
        for name in sources_for(state["identity"], sec=options.sec, cutoff=options.as_of)
        if name not in results or ("error" in results[name] and visits[name] < _MOST_VISITS)
    ]
    return {"sources": tasks}


def fetch_source(task: SourceTask) -> Update:
    return {"processed_sources": [fetch(context(), task)]}
