"""What could go wrong, ranked by the value that it would take."""

import re

from research_agent.analysis.accounts.disclosed import segment_id
from research_agent.analysis.findings.exposures import WIPED_OUT
from research_agent.domain.fact import shown
from research_agent.domain.memo import Block, Cell, Sentence
from research_agent.writing.blocks import against, bullets, fact_cell, paragraph, plain, table
from research_agent.writing.brief import Brief

_NOTABLE = (0.03, 0.95)  # of revenue


def blocks(brief: Brief) -> list[Block]:
    if prose := brief.prose("risks"):
        return [*prose, *_ranked(brief)]
    quoted = [_with_exposure(quotation, brief) for quotation in brief.quotations("risks")]
    ranked = _ranked(brief)
    opening = (
        [*_yardstick(brief), plain("The company itself says:")] if quoted and (ranked or brief.argument.risks) else []
    )
    return [*ranked, *bullets(brief.argument.risks), *paragraph(opening), *bullets(quoted)]


def _yardstick(brief: Brief) -> list[Sentence]:
    """By which a reader can weigh a risk that has no row. The table or the thesis may give it already."""
    name = "value_at_lower_margin"
    if name not in brief.facts or any(name in finding["cites"] for finding in brief.findings):
        return []
    return [
        plain(
            f"By our forecast, a risk that takes a point of margin for good leaves {shown(brief.facts[name])} a share.",
            name,
        )
    ]


def _ranked(brief: Brief) -> list[Block]:
    """With a model's scenarios. What would raise the value is a risk only to a stance of overvalued."""
    facts, written = brief.facts, brief.written
    rows = [(scenario["value"], row) for scenario, row in zip(written.scenarios, written.scenario_rows, strict=True)]
    for finding in brief.about("exposure"):
        *cites, name = finding["cites"]
        value, base = facts[name], facts["fair_value"]
        if value["value"] < base["value"] or brief.valuation["stance"] == "overvalued":
            outcome = [fact_cell(facts, name), against(value, base)]
            if value["value"] < WIPED_OUT * base["value"]:
                outcome = [Cell(text="–"), Cell(text="Most is lost")]
            point = finding["point"] + (" (upside)" if value["value"] > base["value"] else "")
            event, basis = (_linked(text, cites, brief) for text in (point, finding.get("likelihood", "")))
            rows.append((value["value"], [event, basis, *outcome]))
    header = ["Worst first, with all else as in the base case", "Basis", "Value a share", "Change"]
    return table(header, [row for _, row in sorted(rows, key=lambda pair: pair[0])])


def _linked(text: str, cites: list[str], brief: Brief) -> Cell:
    """To those of a row's facts that this cell shows."""
    return Cell(text=text, cites=[name for name in cites if shown(brief.facts[name]).lstrip("-") in text])


def _with_exposure(quotation: Sentence, brief: Brief) -> Sentence:
    """One that names a single part of the business, or a region, is led by its size, unless it gives one."""
    named = {}
    for part in brief.segments:
        name, words = segment_id(part, "revenue_share"), part["name"].partition(" (")[0]
        is_notable = name in brief.facts and _NOTABLE[0] < brief.facts[name]["value"] < _NOTABLE[1]
        if is_notable and not part.get("is_catch_all") and re.search(rf" {re.escape(words)}\b", quotation["text"]):
            named[words] = name
    if len(named) != 1 or "lead" in quotation or "%" in quotation["text"]:
        return quotation
    [name] = named.values()
    size = f"{brief.facts[name]['segment']}, {shown(brief.facts[name])} of revenue."
    return quotation | {"lead": size, "cites": [*quotation["cites"], name]}
