"""The valuation's assumptions."""

from research_agent.domain.assumptions import ASSUMPTIONS
from research_agent.domain.fact import Fact, Source
from research_agent.domain.memo import Block, Cell
from research_agent.writing.blocks import fact_cell, paragraph, source_text, table
from research_agent.writing.brief import Brief


def blocks(brief: Brief) -> list[Block]:
    valuation, facts = brief.valuation, brief.facts
    if not valuation["sensitivity"]:
        return []
    keys = {name: key for key, name in ASSUMPTIONS.items()}
    rows = [
        [
            Cell(text=_label(facts[name])),
            fact_cell(facts, name),
            Cell(text=keys.get(name, "–")),
            Cell(text=_origin(facts[name]["source"])),
        ]
        for name in valuation["assumptions"]
    ]
    header = ["Assumption", "Value", "Key for --assume", "Origin"]
    return [*table(header, rows, numeric=False), *paragraph(brief.sentences("steady_growth"))]


def _label(fact: Fact) -> str:
    return f"{fact['label']}, {fact['period']}" if "fiscal_year" in fact else fact["label"]


def _origin(source: Source) -> str:
    return source.get("detail", "") if "inputs" in source else source_text(source)
