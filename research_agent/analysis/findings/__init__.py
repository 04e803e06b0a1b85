"""Turns facts into true sentences, each with a direction and a weight."""

from collections.abc import Mapping

from research_agent.analysis.business import Business
from research_agent.analysis.findings import case, description, risks
from research_agent.analysis.findings.pen import Pen
from research_agent.records import Fact, Finding


def find(facts: Mapping[str, Fact], name: str, business: Business, industry: str) -> list[Finding]:
    pen = Pen(facts, name, business, industry)
    for rule in (*description.RULES, *case.RULES, *risks.RULES):
        rule(pen)
    return pen.findings
