from langgraph.runtime import Runtime
from langgraph.types import interrupt

from research_agent.graph.context import Context
from research_agent.graph.state import State, Update, options_of


def review(state: State, runtime: Runtime[Context]) -> Update:
    """Pauses for a person, unless the run already holds their decision, as a replay or a fork does."""
    decision = options_of(state).decision or interrupt("Approve, correct or reject the facts, gaps and assumptions.")
    return {"rejected": decision == "reject"}
