"""The forecast in brief, the scenarios and the multiples."""

from research_agent.analysis.valuation.engine import compound
from research_agent.analysis.valuation.what_if import few_peers
from research_agent.domain.fact import shown
from research_agent.domain.memo import Block, Cell, Sentence
from research_agent.domain.text import figure, mid_sentence, month
from research_agent.writing.blocks import against, bullets, fact_cell, paragraph, stated, table
from research_agent.writing.brief import Brief
from research_agent.writing.sections.forecast import BASES, MARGINS
from research_agent.writing.sections.near_years import beside_evidence
from research_agent.writing.sections.record import against_record

_OTHER_METHODS = {"value_at_peer_multiple": "At its peers'", "value_at_own_multiple": "At its own median"}
_OPENING = ("finding_method", "finding_bridge")  # the other findings are an assumption each
_STEEP = 0.05  # a fall this much deeper than three years' rate is hidden by it
_VALUES = {"bear": "fair_value_bear", "base": "fair_value", "bull": "fair_value_bull"}


def blocks(brief: Brief) -> list[Block]:
    findings = brief.about("value")
    return [
        *paragraph(stated(finding) for finding in findings if finding["id"] in _OPENING),
        *bullets(stated(finding) for finding in findings if finding["id"] not in _OPENING),
        *against_record(brief),
        *beside_evidence(brief),
        *paragraph(brief.sentences("check")),
        *brief.prose("valuation"),
        *_scenarios(brief),
        *_sensitivity(brief),
        *paragraph(_multiples(brief)),
        *_checks(brief),
    ]


def _sensitivity(brief: Brief) -> list[Block]:
    if not (grid := brief.valuation["sensitivity"]):
        return []
    unit = brief.facts["fair_value"]["unit"]
    rows = [
        [Cell(text=f"Discounted at {figure(rate, 'fraction')}"), *(Cell(text=figure(value, unit)) for value in values)]
        for rate, values in zip(grid["discount_rate"], grid["values"], strict=True)
    ]
    header = ["Value at five years' growth of", *(figure(growth, "fraction") for growth in grid["growth"])]
    return table(header, rows)


def _multiples(brief: Brief) -> list[Sentence]:
    """Without those that the table of checks, or that of peers, gives."""
    repeated = {
        "finding_own_history": "value_at_own_multiple" in brief.facts,
        "finding_multiples": any(finding["id"] == "finding_peer_multiple" for finding in brief.about("peers")),
    }
    return [stated(finding) for finding in brief.about("valuation") if not repeated.get(finding["id"])]


def _checks(brief: Brief) -> list[Block]:
    """Values by other methods, which are no part of ours."""
    facts, rows = brief.facts, []
    for name, words in _OTHER_METHODS.items():
        if name in facts:
            ours, other = facts[name]["source"]["inputs"][2:]
            multiple = f"{mid_sentence(facts[ours]['label'])} of {shown(facts[other])}"
            few = few_peers(facts, ours) if name == "value_at_peer_multiple" else ""
            if name == "value_at_own_multiple":
                multiple += f" since {month(facts[other]['period_start'])}"
            rows.append((f"At a {multiple}, from {few} alone" if few else f"{words} {multiple}", name))
    if brief.about("cross_check"):
        rows.append((f"Mean target of {shown(facts['analysts'])} analysts, a year ahead", "price_target"))
    if "value_without_growth" in facts and 0 < facts["value_without_growth"]["value"] < facts["fair_value"]["value"]:
        rows.insert(0, (f"With no growth after FY{brief.valuation['forecast'][0]['year']}", "value_without_growth"))
    if not rows or "fair_value" not in facts:
        return paragraph(brief.sentences("cross_check"))
    base = "Our base case"
    if "multiple_at_value" in facts and _OTHER_METHODS.keys() & facts.keys():
        label = facts[facts["multiple_at_value"]["source"]["inputs"][2]]["label"]
        base += f", {mid_sentence(label)} {shown(facts['multiple_at_value'])}"
    cells = [
        [Cell(text=words), fact_cell(facts, name), against(facts[name], facts["price"])]
        for words, name in [(base, "fair_value"), *rows]
    ]
    header = ["Checks on the value", "A share", "Against the price"]
    return [*table(header, cells), *paragraph(brief.sentences("reconciliation"))]


def _scenarios(brief: Brief) -> list[Block]:
    valuation = brief.valuation
    if "scenarios" not in valuation:
        return []
    (base, base_label), (margin, margin_label) = BASES[valuation["method"]], MARGINS[valuation["method"]]
    cases = {name: [row["growth"] for row in case["forecast"]] for name, case in valuation["scenarios"].items()}
    worst = min(cases["bear"][:3])
    has_down_year = valuation["method"] == "dcf" and worst < min(0, compound(cases["bear"][:3])) - _STEEP
    rows = [
        [
            Cell(text=name.capitalize()),
            _rate(compound(cases[name][:3])),
            *([_rate(min(cases[name][:3]))] if has_down_year else []),
            Cell(text=figure(scenario["forecast"][4][base], valuation["currency"])),
            _rate(scenario["forecast"][4][margin]),
            fact_cell(brief.facts, _VALUES[name]),
        ]
        for name, scenario in valuation["scenarios"].items()
    ]
    third, fifth = (f"FY{valuation['forecast'][index]['year']}" for index in (2, 4))
    growth = [f"Yearly growth to {third}", *(["Worst year"] if has_down_year else [])]
    return table(["Case", *growth, f"{base_label} {fifth}", margin_label, "Value a share"], rows)


def _rate(value: float) -> Cell:
    """With one decimal throughout a column."""
    return Cell(text=figure(round(value, 3), "fraction"))
