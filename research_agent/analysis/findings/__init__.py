"""Turns facts into true sentences, each with a direction and a weight."""

from research_agent.analysis.findings import case, description, risks, warnings, worth
from research_agent.analysis.findings.pen import Pen
from research_agent.analysis.valuation.methods import STAKES
from research_agent.records import Filing, Finding, Valuation


def find(pen: Pen, valuation: Valuation, filings: list[Filing], as_of: str) -> list[Finding]:
    pen.is_holding_company = STAKES in valuation["reason"]
    pen.is_valued_on_equity = valuation["method"] == "price_to_book"
    worth.of_value(pen, valuation)
    for rule in (*description.RULES, *warnings.RULES, *case.RULES, *risks.RULES):
        rule(pen)
    warnings.of_filings(pen, filings, as_of)
    return pen.findings
