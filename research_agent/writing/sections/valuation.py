"""The forecast in brief, the scenarios and the multiples."""

from research_agent.analysis.valuation.what_if import few_peers
from research_agent.domain.fact import shown
from research_agent.domain.memo import Block, Cell
from research_agent.domain.text import figure, mid_sentence
from research_agent.writing.blocks import against, fact_cell, paragraph, table
from research_agent.writing.brief import Brief
from research_agent.writing.sections.forecast import BASES, MARGINS
from research_agent.writing.sections.near_years import beside_evidence

_OTHER_METHODS = {"value_at_peer_multiple": "At its peers'", "value_at_own_multiple": "At its own median"}
_VALUES = {"bear": "fair_value_bear", "base": "fair_value", "bull": "fair_value_bull"}


def blocks(brief: Brief) -> list[Block]:
    return [
        *paragraph(brief.sentences("value")),
        *beside_evidence(brief),
        *paragraph(brief.sentences("check")),
        *brief.prose("valuation"),
        *_scenarios(brief),
        *paragraph(brief.sentences("valuation")),
        *_checks(brief),
    ]


def _checks(brief: Brief) -> list[Block]:
    """Values by other methods, which are no part of ours."""
    facts, rows = brief.facts, []
    for name, words in _OTHER_METHODS.items():
        if name in facts:
            ours, other = facts[name]["source"]["inputs"][2:]
            multiple = f"{mid_sentence(facts[ours]['label'])} of {shown(facts[other])}"
            few = few_peers(facts, ours) if name == "value_at_peer_multiple" else ""
            rows.append((f"At a {multiple}, from {few} alone" if few else f"{words} {multiple}", name))
    if brief.about("cross_check"):
        if "value_next_year" in facts:
            rows.append(("Our base case, a year ahead", "value_next_year"))
        rows.append((f"Mean target of {shown(facts['analysts'])} analysts, a year ahead", "price_target"))
    if not rows or "fair_value" not in facts:
        return paragraph(brief.sentences("cross_check"))
    cells = [
        [Cell(text=words), fact_cell(facts, name), against(facts[name], facts["price"])]
        for words, name in [("Our base case", "fair_value"), *rows]
    ]
    header = ["Checks on the value", "A share", "Against the price"]
    return [*table(header, cells), *paragraph(brief.sentences("reconciliation"))]


def _scenarios(brief: Brief) -> list[Block]:
    valuation = brief.valuation
    if "scenarios" not in valuation:
        return []
    (base, base_label), (margin, margin_label) = BASES[valuation["method"]], MARGINS[valuation["method"]]
    years = valuation["forecast"][:5]
    rows = [
        [
            Cell(text=name.capitalize()),
            *(Cell(text=figure(row["growth"], "fraction")) for row in scenario["forecast"][:3]),
            Cell(text=figure(scenario["forecast"][4][base], valuation["currency"])),
            Cell(text=figure(scenario["forecast"][4][margin], "fraction")),
            fact_cell(brief.facts, _VALUES[name]),
        ]
        for name, scenario in valuation["scenarios"].items()
    ]
    first, second, third, _, last = (f"FY{row['year']}" for row in years)
    return table(
        ["Case", f"Growth {first}", second, third, f"{base_label} {last}", margin_label, "Value a share"], rows
    )
