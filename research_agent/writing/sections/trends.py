"""The table of years: five as reported, the latest twelve months, and two as analysts expect them."""

from research_agent.domain.breaks import breaks
from research_agent.domain.fact import fact_id, period_of, shown, yearly
from research_agent.domain.memo import Block, Cell
from research_agent.domain.metrics import METRICS
from research_agent.domain.period import Period, fiscal_year
from research_agent.domain.text import capitalised, month
from research_agent.writing.blocks import bullets, fact_cell, note, paragraph, plain, table
from research_agent.writing.brief import Brief

_EXPECTED = {"revenue": "expected_revenue", "revenue_growth": "expected_growth", "eps": "expected_eps"}
_SAME_BASE = 0.003  # of revenue
_MARK = "†"
_NOTE = f"{_MARK} A break in the series. Growth across it is taken from one report that gives both years, or left out."


def blocks(brief: Brief) -> list[Block]:
    said = brief.prose("trends") or [*paragraph(brief.sentences("finances")), *bullets(brief.quotations("trends"))]
    return [*said, *_years(brief), *_breaks(brief)]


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
    estimated = {*yearly(facts, "expected_revenue"), *yearly(facts, "expected_eps")}
    ahead, since = [fiscal_year(year) for year in sorted(estimated) if year > last], _since(brief)
    rows = []
    for metric in sorted(suited, key=lambda metric: metric.row):
        ids = [fact_id(metric.id, year) for year in years]
        if sum(bool(name in facts and facts[name]["value"]) for name in ids) >= min(2, len(years) or 1):
            expected = [_ahead(brief, metric.id, year) for year in ahead]
            latest = [_latest(brief, metric.id, period) for period in since]
            rows.append([Cell(text=metric.label), *(fact_cell(facts, name) for name in ids), *latest, *expected])
    marked = breaks(facts)
    header = [year.label + _MARK if year.fiscal_year in marked else year.label for year in years]
    header += [capitalised(period.label) for period in since]
    return [*table(["", *header, *(f"{year.label}E" for year in ahead)], rows), *note(*_remarks(brief, last, ahead))]


def _since(brief: Brief) -> list[Period]:
    """Twelve months that end after the last fiscal year. Yahoo's summary can be ahead of the statements."""
    latest = (brief.facts.get(name) for name in ("operating_margin", "net_income"))
    later = (fact for fact in latest if fact and "fiscal_year" not in fact)
    periods = {
        fact["period"]: period_of(fact) for fact in later if fact["source"]["name"] in ("sec", "yahoo", "derived")
    }
    return sorted(periods.values(), key=lambda period: period.end or "latest")


def _latest(brief: Brief, metric: str, period: Period) -> Cell:
    names = [metric, fact_id(metric, period)] if period.end else [metric]
    name = next((name for name in names if name in brief.facts and brief.facts[name]["period"] == period.label), None)
    return fact_cell(brief.facts, name) if name else Cell(text="")


def _ahead(brief: Brief, metric: str, year: Period) -> Cell:
    return fact_cell(brief.facts, fact_id(_EXPECTED[metric], year)) if metric in _EXPECTED else Cell(text="")


def _remarks(brief: Brief, last: int, ahead: list[Period]) -> list[str]:
    latest = brief.facts.get(yearly(brief.facts, "revenue").get(last, ""))
    end = latest.get("period_end", "") if latest else ""
    # The company may call such a year by the number before.
    named = [f"FY{last} ended in {month(end)}."] if end[5:7] in ("01", "02", "03") else []
    if not (last and ahead):
        return named
    return [
        *named,
        "E is consensus, usually before one-offs and amortisation.",
        f"No full figures could be had for FY{last + 1}." if ahead[0].fiscal_year != last + 1 else "",
        _base(brief, ahead[0]),
    ]


def _base(brief: Brief, year: Period) -> str:
    """Analysts may count revenue otherwise than the company, or start from a year that has no column."""
    facts, before = brief.facts, fiscal_year((year.fiscal_year or 0) - 1)
    if base := facts.get(fact_id("consensus_base", before)):
        ours = facts.get(fact_id("revenue", before)) or facts.get("revenue")
        if ours and shown(ours) == shown(base):
            return ""
        return f"{year.label}E grows from analysts' own {shown(base)}."
    names = (fact_id("revenue", before), fact_id("expected_revenue", year), fact_id("expected_growth", year))
    if not all(name in facts for name in names):
        return ""
    reported, expected, growth = (facts[name]["value"] for name in names)
    is_apart = abs(expected - reported * (1 + growth)) > _SAME_BASE * abs(reported)
    return f"{year.label}E grows from analysts' own base." if is_apart else ""
