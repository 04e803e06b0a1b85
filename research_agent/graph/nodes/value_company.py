from langgraph.runtime import Runtime

from research_agent.analysis.facts import FactTable
from research_agent.analysis.valuation.appraisal import appraise, not_rated
from research_agent.domain.assumptions import FACTS_BY_KEY
from research_agent.domain.valuation import DefaultCase, Difference
from research_agent.graph.context import Context
from research_agent.graph.state import State, Update, measured_of, options_of


def value_company(state: State, runtime: Runtime[Context]) -> Update:
    if state["identity"]["kind"] != "company":
        what = "the common share" if "security" in state["identity"] else "a company"
        return {"valuation": not_rated(f"it is not {what}")}
    measured = measured_of(state)
    facts, flags_before = measured.facts, len(measured.facts.flags)
    valuation = appraise(measured)
    options = options_of(state)
    if keys := [*options.assume, *options.paths, *(["segments"] if options.part_paths else [])]:
        valuation["default"] = _default_case(state, keys, facts)
    earlier_gaps = {gap["field"] for gap in state["gaps"]}
    # A user's node may have replaced a figure since the facts were measured.
    outdated = dict.fromkeys(name for name in state["measured"] if name not in facts)
    flags = [flag for flag in state["flags"] if flag in facts.flags or not facts.is_pinned(flag["field"])]
    return {
        "valuation": valuation,
        "facts": outdated | {name: fact for name, fact in facts.by_id.items() if state["facts"].get(name) != fact},
        "measured": list(
            dict.fromkeys([*state["measured"], *(name for name in facts.by_id if name not in state["facts"])])
        ),
        "gaps": state["gaps"] + [gap for gap in facts.gaps if gap["field"] not in earlier_gaps],
        "flags": flags + [flag for flag in facts.flags[flags_before:] if flag not in flags],
    }


def _default_case(state: State, keys: list[str], users: FactTable) -> DefaultCase:
    ours = measured_of(state, ())
    valuation, differences = appraise(ours), []
    for key in dict.fromkeys(keys):
        held = {}
        # Alone, a tax rate would set the first year's too, which it does not in the user's case.
        if key == "tax_rate" and "starting_tax_rate" in keys and "starting_tax_rate" in ours.facts:
            held["starting_tax_rate"] = ours.facts["starting_tax_rate"]
        appraise(alone := measured_of(state, [key], held), with_solutions=False)
        name = FACTS_BY_KEY["growth" if key == "segments" else key]
        differences.append(
            Difference(
                key=key, ours=ours.facts.get(name), yours=users.get(name), fair_value=alone.facts.get("fair_value")
            )
        )
    return DefaultCase(
        stance=valuation["stance"],
        method=valuation["method"],
        reason=valuation["reason"],
        fair_value=ours.facts.get("fair_value"),
        forecast=valuation.get("forecast", []),
        differences=differences,
    )
