"""Turns facts into true sentences, each with a direction and a weight."""

from collections.abc import Sequence

from research_agent.analysis.evidence import Evidence
from research_agent.analysis.findings import capital, case, description, financials, risks, thesis, warnings
from research_agent.analysis.findings.advantage import of_advantage
from research_agent.analysis.findings.crux import of_crux
from research_agent.analysis.findings.events import of_events
from research_agent.analysis.findings.exposures import of_exposures, what_if_facts
from research_agent.analysis.findings.governance import of_governance
from research_agent.analysis.findings.guidance import of_guidance, of_guidance_record
from research_agent.analysis.findings.peers import of_peers
from research_agent.analysis.findings.segments import of_segments
from research_agent.analysis.findings.valuation import of_value
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.valuation.checks import DEBT
from research_agent.domain.records import Finding, Peer
from research_agent.domain.valuation import Valuation


def find(
    writer: FindingWriter, valuation: Valuation, evidence: Evidence, as_of: str, peers: Sequence[Peer] = ()
) -> list[Finding]:
    """Afterwards, `writer.facts` also holds the values that test the base case."""
    reading = evidence.reading
    writer.is_valued_on_equity = valuation["method"] == "price_to_book"
    writer.expects_less_cash = any(
        check.get("fact") == "free_cash_flow" and not check["holds"] and check["ours"] < check["theirs"]
        for check in valuation.get("checks", [])
    )
    if any(check["what"].startswith(DEBT) for check in valuation.get("checks", [])):
        writer.disputed.add("debt")
    writer.facts = {**writer.facts, **what_if_facts(writer, valuation, peers, reading["segments"])}
    of_value(writer, valuation)
    for rule in (*description.RULES, *financials.RULES, *capital.RULES, *warnings.RULES, *case.RULES, *risks.RULES):
        rule(writer)
    of_segments(writer, reading["segments"])
    of_peers(writer, peers)
    if evidence.identity["kind"] == "company":
        of_advantage(writer, peers)
        of_governance(writer, evidence, as_of)
    of_exposures(writer, valuation)
    of_crux(writer, valuation)
    thesis.of_change(writer)
    thesis.of_our_case(writer, valuation)
    thesis.of_record(writer, valuation)
    thesis.of_difference(writer, valuation)
    thesis.of_test(writer, valuation)
    of_guidance(writer, reading["guidance"])
    of_guidance_record(writer, reading["guidance"], reading.get("past_guidance", []))
    warnings.of_filings(writer, evidence.filings, as_of)
    of_events(writer, evidence, as_of)
    return writer.findings
