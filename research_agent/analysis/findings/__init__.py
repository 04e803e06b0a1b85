"""Turns facts into true sentences, each with a direction and a weight."""

from research_agent.analysis.findings import case, description, risks
from research_agent.analysis.findings.pen import Pen
from research_agent.records import Finding


def find(pen: Pen) -> list[Finding]:
    for rule in (*description.RULES, *case.RULES, *risks.RULES):
        rule(pen)
    return pen.findings
