"""The main assumptions beside the company's own record, and its peers'."""

from research_agent.domain.breaks import first_comparable_year
from research_agent.domain.fact import fact_id, median_id, yearly
from research_agent.domain.memo import Block, Cell
from research_agent.domain.period import fiscal_year
from research_agent.writing.blocks import fact_cell, note, table
from research_agent.writing.brief import Brief

# By an assumption's id: its label, and the metric that has its past.
_ROWS = {
    "assumed_growth": ("Revenue growth", "revenue_growth"),
    "assumed_margin": ("Normal margin", "operating_margin"),
    "assumed_roe": ("Normal return on equity", "return_on_equity"),
}
_YEARS, _FEWEST_YEARS = 5, 3


def against_record(brief: Brief) -> list[Block]:
    facts, first, rows = brief.facts, first_comparable_year(brief.facts), []
    is_on_revenue = brief.valuation["method"] == "dcf"  # or else growth is that of something else
    last = fiscal_year(max(yearly(facts, "net_income"), default=0))
    for name, (label, metric) in _ROWS.items():
        years = [fact for year, fact in yearly(facts, metric).items() if year >= first][-_YEARS:]
        is_assumed = name in brief.valuation["assumptions"] and (is_on_revenue or name != "assumed_growth")
        if is_assumed and len(years) >= _FEWEST_YEARS:
            later = [metric] if metric in facts and "fiscal_year" not in facts[metric] else []  # twelve months
            low, *_, high = sorted([*years, *later], key=lambda year: facts[year]["value"])
            cells = (fact_cell(facts, fact) for fact in (name, fact_id(metric, last), low, high, median_id(metric)))
            rows.append([Cell(text=label), *cells])
    header = ["Against its recent years", "Assumed", last.label, "Lowest", "Highest", "Peers"]
    width = None if any("fact" in row[-1] for row in rows) else -1
    is_adjusted = rows and "margin_adjustment" in brief.valuation["assumptions"]
    basis = "Our margin has add-backs, and these years are as reported." if is_adjusted else ""
    return [*table(header[:width], [row[:width] for row in rows]), *note(basis)]
