"""The case for, the case against, and the risks."""

from research_agent.domain.memo import Block, Cell
from research_agent.writing.blocks import against, bullets, fact_cell, table
from research_agent.writing.brief import Brief


def case_for(brief: Brief) -> list[Block]:
    return brief.prose("for") or bullets(brief.argument.case_for)


def case_against(brief: Brief) -> list[Block]:
    return brief.prose("against") or bullets(brief.argument.case_against)


def risks(brief: Brief) -> list[Block]:
    if prose := brief.prose("risks"):
        return [*prose, *brief.written.scenario_table, *_exposures(brief)]
    said = bullets([*brief.quotations("risks"), *brief.argument.risks])
    return [*said, *brief.written.scenario_table, *_exposures(brief)]


def _exposures(brief: Brief) -> list[Block]:
    """What would lower the value and, for a stance of overvalued, what would raise it."""
    facts, rows = brief.facts, []
    for finding in brief.about("exposure"):
        *cites, name = finding["cites"]
        if facts[name]["value"] < facts["fair_value"]["value"] or brief.valuation["stance"] == "overvalued":
            event = Cell(text=finding["point"], cites=cites)
            odds = Cell(text=finding.get("likelihood", ""))
            rows.append([event, odds, fact_cell(facts, name), against(facts[name], facts["fair_value"])])
    header = ["If, with all else as in the base case", "How likely", "Value a share", "Change"]
    return table(header, rows)
