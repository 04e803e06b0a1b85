"""How management's guidance stands against analysts' consensus, against results, and against its own earlier word."""

from collections.abc import Mapping

from research_agent.analysis.accounts.disclosed import guidance_ids, guidance_record
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.document import SAME_END, Guidance, GuidanceOutcome
from research_agent.domain.fact import Fact, fact_id
from research_agent.domain.period import year_ending
from research_agent.domain.text import capitalised, days_between, listed, mid_sentence

_IN_LINE = 0.002
_MOST_OUTCOMES, _MOST_CHANGES = 3, 4  # measures in a sentence
_YEARLY_CONSENSUS = {"revenue": "expected_revenue", "revenue_growth": "expected_growth"}


def of_guidance(writer: FindingWriter, guidance: list[Guidance]) -> None:
    for guided, ids in guidance_ids(guidance):
        consensus = consensus_for(writer.facts, guided)
        if guided["metric"] == "revenue" and consensus and writer.has(*ids.values()):
            low, middle, high = (writer.value(ids[end]) for end in ("low", "middle", "high"))
            expected = writer.value(consensus)
            side = "above" if middle > expected else "below"
            subject = f"revenue guidance for the {'year' if guided['is_full_year'] else 'next quarter'}"
            if low < high:
                subject = f"the {'midpoint' if low <= expected <= high else 'whole range'} of {subject}"
            place = "in line with" if abs(middle / expected - 1) < _IN_LINE else side
            text = f"{capitalised(subject)} is {place} the consensus of {writer(consensus)}."
            writer.cite(ids["middle"])
            writer.state("guidance", "guidance", text)
            return


def consensus_for(facts: Mapping[str, Fact], guided: Guidance) -> str:
    """The id of analysts' figure for the same measure and period, or "". Their earnings are on an unknown basis."""
    end, name = guided.get("period_end", ""), ""
    if end and guided["is_full_year"] and guided["metric"] in _YEARLY_CONSENSUS:
        name = fact_id(_YEARLY_CONSENSUS[guided["metric"]], year_ending(end))
    elif end and guided["metric"] == "revenue" and (reported := _reported_to(facts)):
        name = "expected_quarter_revenue" if SAME_END < days_between(reported, end) < 3 * SAME_END else ""
    if name not in facts or facts[name]["unit"] != guided["unit"]:
        return ""
    # Far from the range, it is another measure: revenue net of what is passed on, say.
    is_near = guided["unit"] == "fraction" or 0.8 * guided["low"] < facts[name]["value"] < 1.25 * guided["high"]
    return name if is_near else ""


def of_guidance_record(writer: FindingWriter, current: list[Guidance], past: list[Guidance]) -> None:
    record, reported = guidance_record(past, writer.facts), _reported_to(writer.facts)
    if latest := [row for row in record if reported and days_between(row["period_end"], reported) <= SAME_END]:
        _of_outcome(writer, [row for row in latest if row["is_full_year"] == latest[0]["is_full_year"]])
    changed = [(guided, ids) for guided, ids in guidance_ids(current) if "change" in guided][:_MOST_CHANGES]
    clauses = []
    for change in ("raised", "cut", "kept"):
        if names := [mid_sentence(guided["label"]) for guided, _ in changed if guided["change"] == change]:
            clauses.append(f"{change} for {listed(list(dict.fromkeys(names)))}")
    if clauses:
        writer.cite(*(ids["middle"] for _, ids in changed))
        writer.state("guidance_change", "guidance_record", f"Guidance was {', and '.join(clauses)}.")


def _of_outcome(writer: FindingWriter, rows: list[GuidanceOutcome]) -> None:
    first, *others = rows[:_MOST_OUTCOMES]
    low, high, actual = (first["facts"][part] for part in ("low", "high", "actual"))
    guided = f"{writer(low)} to {writer(high)}" if first["low"] < first["high"] else f"figure of {writer(low)}"
    text = (
        f"{first['label']}, at {writer(actual)} {writer.when(actual)}, came in {first['outcome']} the guided {guided}"
    )
    writer.cite(*(name for row in others for name in row["facts"].values()))
    for outcome in dict.fromkeys(row["outcome"] for row in others):
        names = [mid_sentence(row["label"]) for row in others if row["outcome"] == outcome]
        text += f"; {listed(names)} came in {outcome} guidance"
    writer.state("guidance_outcome", "guidance_record", f"{text}.")


def _reported_to(facts: Mapping[str, Fact]) -> str:
    """The end of the latest period whose revenue is held."""
    reported = (fact for fact in facts.values() if fact["metric"] == "revenue" and fact["basis"] == "reported")
    return max((fact.get("period_end", "") for fact in reported if "entity" not in fact), default="")
