"""The forecast's first years beside guidance and consensus, and its checks."""

from research_agent.analysis.accounts.disclosed import guidance_ids
from research_agent.analysis.valuation.statement import LAST_YEARS
from research_agent.domain.fact import fact_id, shown, yearly
from research_agent.domain.glossary import terms_in
from research_agent.domain.memo import Block, Cell
from research_agent.domain.period import fiscal_year, year_ending
from research_agent.domain.text import figure
from research_agent.writing.blocks import fact_cell, note, table
from research_agent.writing.brief import Brief
from research_agent.writing.quotes import quote_of

_LINES = {
    "revenue": "Revenue",
    "growth": "· growth",
    "operating_income": "Operating income",
    "margin": "· margin",
    "net_income": "Net income",
    "roe": "· return on equity",
    "eps": "EPS",
    "capex": "Capital spending",
    "cash_flow": "Cash flow",
}
_COMPARED = ("revenue", "operating_income", "net_income", "eps", "capex")
_LARGE = 0.15  # of operating income
_NOTHING = Cell(text="–")


def beside_evidence(brief: Brief) -> list[Block]:
    facts, years = brief.facts, list(yearly(brief.facts, "forecast_eps"))
    rows = []
    for metric, label in _LINES.items():
        if not yearly(facts, f"forecast_{metric}"):
            continue
        ours, expected = (
            [fact_cell(facts, fact_id(f"{whose}_{metric}", fiscal_year(year))) for year in years]
            for whose in ("forecast", "expected")
        )
        if metric == "capex" and _is_unguided(brief):
            label += ", from last year's"
        cells = {label: ours}
        if metric in _COMPARED:
            cells["· guidance"] = [_guided(brief, metric, year) for year in years]
            cells["· consensus"] = expected
        if metric == "margin":
            cells["Associates' income"] = _associates(brief, years)
        rows += [[Cell(text=name), *row] for name, row in cells.items() if any(cell != _NOTHING for cell in row)]
    header = ["Our forecast, before one-offs", *(f"FY{year}" for year in years)]
    return [*table(header, rows), *note(_unread_plan(brief))]


def _is_unguided(brief: Brief) -> bool:
    spending = brief.facts.get("assumed_capex")
    return bool(spending and spending["source"].get("detail", "").startswith(LAST_YEARS))


def _unread_plan(brief: Brief) -> str:
    """A plan can be worded in a way that the grammar of guidance does not take."""
    plans = (quote_of(passage) for passage in brief.passages if passage.get("is_plan"))
    is_stated = _is_unguided(brief) and any(term.metric == "capex" for plan in plans for term in terms_in(plan)[0])
    return "Our capital spending does not rest on management's plan." if is_stated else ""


def _associates(brief: Brief, years: list[int]) -> list[Cell]:
    """Where it is large, net income makes no sense without it."""
    income = brief.facts.get("assumed_associates_income")
    is_large = income and income["value"] > _LARGE * abs(brief.valuation["forecast"][0]["operating_income"])
    return [fact_cell(brief.facts, "assumed_associates_income") if is_large else _NOTHING for _ in years]


def _guided(brief: Brief, metric: str, year: int) -> Cell:
    for guided, ids in guidance_ids(brief.guidance):
        end = guided.get("period_end")
        if guided["metric"] == metric and guided["is_full_year"] and end and year_ending(end).fiscal_year == year:
            text = " to ".join(dict.fromkeys(shown(brief.facts[ids[side]]) for side in ("low", "high")))
            return Cell(text=text, fact=ids["middle"])
    plan = fact_id("planned_capex", fiscal_year(year))
    if metric == "capex" and plan in brief.facts["assumed_capex"]["source"].get("inputs", []):
        return Cell(text=brief.facts[plan]["source"].get("detail", "").partition(", ")[0], fact=plan)
    return _NOTHING


def checks(brief: Brief) -> list[Block]:
    rows = [
        [
            Cell(text=check["what"]),
            Cell(text=figure(check["ours"], check["unit"])),
            fact_cell(brief.facts, check["fact"])
            if "fact" in check
            else Cell(text=figure(check["theirs"], check["unit"])),
            Cell(text="Holds" if check["holds"] else f"Differs. {check['why']}"),
        ]
        for check in brief.valuation.get("checks", [])
    ]
    return table(["Check", "Ours", "Theirs", "Outcome"], rows, numeric=False)
