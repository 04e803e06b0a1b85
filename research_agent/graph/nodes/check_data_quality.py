from langgraph.runtime import Runtime

from research_agent.analysis.quality import REQUIRED, current_fiscal_years
from research_agent.domain.records import Gap
from research_agent.domain.text import counted
from research_agent.graph.context import Context
from research_agent.graph.nodes.choose_peers import choose_peers
from research_agent.graph.state import State, Update, measured_of, options_of


def check_data_quality(state: State, runtime: Runtime[Context]) -> Update:
    """Computes every fact from the evidence so far, and lists the required ones that are still missing."""
    earlier = state.get("measured", [])
    measured = measured_of(state)
    facts = measured.facts
    # A snippet has no date of publication, so a memo about an earlier day cannot use one.
    may_search = state["identity"]["kind"] == "company" and not options_of(state).as_of
    missing = [field for field in REQUIRED if may_search and not facts.is_settled(field)]
    may_choose = options_of(state).auto_peers and state["identity"]["kind"] == "company"
    # A later round may bring the profile that an earlier one lacked.
    needs_peers = may_choose and not (
        state.get("peers") or ("peer_choice" in state and state["peer_choice"]["industries"])
    )
    return {
        **(choose_peers(state, measured, runtime.context) if needs_peers else {}),
        "as_of": measured.as_of,
        "business": measured.business.name,
        "facts": dict.fromkeys(name for name in earlier if name not in facts) | facts.by_id,
        "measured": [name for name in facts.by_id if name in earlier or name not in state.get("facts", {})],
        "gaps": [_with_search_outcome(gap, state) if gap["field"] in missing else gap for gap in facts.gaps],
        "flags": list(facts.flags),
        "missing": missing,
        "fiscal_years": current_fiscal_years(measured.accounts, measured.as_of),
    }


def _with_search_outcome(gap: Gap, state: State) -> Gap:
    if not (rounds := state.get("iteration_count", 0)):
        return gap
    trouble = f" ({state['search_trouble']})" if state.get("search_trouble") else ""
    return gap | {
        "reason": f"{gap['reason']}; {counted(rounds, 'round')} of web search found no current figure{trouble}"
    }
