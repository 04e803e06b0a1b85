"""The valuation's assumptions and its sensitivity."""

from research_agent.domain.assumptions import ASSUMPTIONS
from research_agent.domain.fact import Fact, Source
from research_agent.domain.memo import Block, Cell
from research_agent.domain.text import figure
from research_agent.writing.blocks import fact_cell, note, source_text, table
from research_agent.writing.brief import Brief


def blocks(brief: Brief) -> list[Block]:
    valuation, facts = brief.valuation, brief.facts
    if not (grid := valuation["sensitivity"]):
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
    unit = facts["fair_value"]["unit"]
    sensitivity = [
        [Cell(text=figure(rate, "fraction")), *(Cell(text=figure(value, unit)) for value in values)]
        for rate, values in zip(grid["discount_rate"], grid["values"], strict=True)
    ]
    header = ["Discount rate", *(f"Growth {figure(growth, 'fraction')}" for growth in grid["growth"])]
    return [
        *table(["Assumption", "Value", "Key for --assume", "Origin"], rows, numeric=False),
        *note("The value of a share at other rates and five years' growth, with all else as in the base case:"),
        *table(header, sensitivity),
    ]


def _label(fact: Fact) -> str:
    return f"{fact['label']}, {fact['period']}" if "fiscal_year" in fact else fact["label"]


def _origin(source: Source) -> str:
    return source.get("detail", "") if "inputs" in source else source_text(source)
