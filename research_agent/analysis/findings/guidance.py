"""How management's guidance stands against analysts' consensus."""

from research_agent.analysis.accounts.disclosed import guidance_ids
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.document import Guidance
from research_agent.domain.fact import yearly
from research_agent.domain.text import capitalised

_IN_LINE = 0.002


def of_guidance(writer: FindingWriter, guidance: list[Guidance]) -> None:
    for one, ids in guidance_ids(guidance):
        if writer.has(*ids.values()) and (consensus := _consensus_for(writer, one)):
            low, middle, high = (writer.value(ids[end]) for end in ("low", "middle", "high"))
            expected = writer.value(consensus)
            side = "above" if middle > expected else "below"
            subject = f"revenue guidance for the {'year' if one['is_full_year'] else 'quarter'}"
            if low < high:
                subject = f"the {'midpoint' if low <= expected <= high else 'whole range'} of {subject}"
            place = "in line with" if abs(middle / expected - 1) < _IN_LINE else side
            text = f"{capitalised(subject)} is {place} the consensus of {writer(consensus)}."
            writer.cite(ids["middle"])
            writer.state("guidance", "guidance", text)
            return


def _consensus_for(writer: FindingWriter, guidance: Guidance) -> str:
    """The id of analysts' revenue for the same period, if it is near enough to be the same measure."""
    years = list(yearly(writer.facts, "expected_revenue").values())
    name = next(iter(years), "") if guidance["is_full_year"] else "expected_quarter_revenue"
    is_near = 0.8 * guidance["low"] < writer.value(name) < 1.25 * guidance["high"]
    return (
        name if guidance["metric"] == "revenue" and is_near and writer.facts[name]["unit"] == guidance["unit"] else ""
    )
