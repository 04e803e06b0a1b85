"""The table of years: five as reported, and two as analysts expect them."""

from research_agent.domain.breaks import breaks
from research_agent.domain.fact import fact_id, shown, yearly
from research_agent.domain.memo import Block, Cell
from research_agent.domain.metrics import METRICS
from research_agent.domain.period import Period, fiscal_year
from research_agent.writing.blocks import fact_cell, note, paragraph, plain, table
from research_agent.writing.brief import Brief

_EXPECTED = {"revenue": "expected_revenue", "revenue_growth": "expected_growth", "eps": "expected_eps"}
_SAME_BASE = 0.003  # of revenue
_MARK = "†"
_NOTE = f"{_MARK} A break in the series. Growth across it is taken from one report that gives both years, or left out."


def blocks(brief: Brief) -> list[Block]:
    return [*(brief.prose("trends") or paragraph(brief.sentences("finances"))), *_years(brief), *_breaks(brief)]


def _breaks(brief: Brief) -> list[Block]:
    named = brief.sentences("breaks")
    return paragraph([plain(_NOTE), *named]) if named else []


def _years(brief: Brief) -> list[Block]:
    facts, business = brief.facts, brief.business
    years = [fiscal_year(year) for year in sorted({*yearly(facts, "revenue"), *yearly(facts, "net_income")})[-5:]]
    suited = [
        metric
        for metric in METRICS.values()
        if metric.row and business.suits(metric) and metric.id not in business.omitted_rows
    ]
    last = years[-1].fiscal_year or 0 if years else 0
    ahead = [fiscal_year(year) for year in yearly(facts, "expected_revenue") if year > last]
    rows = []
    for metric in sorted(suited, key=lambda metric: metric.row):
        ids = [fact_id(metric.id, year) for year in years]
        if sum(bool(name in facts and facts[name]["value"]) for name in ids) >= min(2, len(years) or 1):
            expected = [_ahead(brief, metric.id, year) for year in ahead]
            rows.append([Cell(text=metric.label), *(fact_cell(facts, name) for name in ids), *expected])
    marked = breaks(facts)
    header = [year.label + _MARK if year.fiscal_year in marked else year.label for year in years]
    return [*table(["", *header, *(f"{year.label}E" for year in ahead)], rows), *note(*_remarks(brief, last, ahead))]


def _ahead(brief: Brief, metric: str, year: Period) -> Cell:
    return fact_cell(brief.facts, fact_id(_EXPECTED[metric], year)) if metric in _EXPECTED else Cell(text="")


def _remarks(brief: Brief, last: int, ahead: list[Period]) -> list[str]:
    latest = brief.facts.get(yearly(brief.facts, "revenue").get(last, ""))
    naming = "Years are named for their end; the company may name them for their start."
    named = [naming] if latest and latest.get("period_end", "")[5:7] in ("01", "02", "03") else []
    if not (last and ahead):
        return named
    return [
        *named,
        "E is analysts' consensus, whose earnings usually leave out one-offs and amortisation.",
        f"FY{last + 1} has no column, for want of statements." if ahead[0].fiscal_year != last + 1 else "",
        _base(brief, ahead[0]),
    ]


def _base(brief: Brief, year: Period) -> str:
    """Analysts may count revenue otherwise than the company, or start from a year that has no column."""
    facts, before = brief.facts, fiscal_year((year.fiscal_year or 0) - 1)
    if base := facts.get(fact_id("consensus_base", before)):
        ours = facts.get(fact_id("revenue", before)) or facts.get("revenue")
        apart = ", which is not counted quite as ours" if ours and shown(ours) != shown(base) else ""
        return f"{year.label}E grows from analysts' own {shown(base)}{apart}."
    names = (fact_id("revenue", before), fact_id("expected_revenue", year), fact_id("expected_growth", year))
    if not all(name in facts for name in names):
        return ""
    reported, expected, growth = (facts[name]["value"] for name in names)
    is_apart = abs(expected - reported * (1 + growth)) > _SAME_BASE * abs(reported)
    return f"{year.label}E grows from analysts' own base." if is_apart else ""
