"""Piotroski's F-score, Altman's Z and accruals. None of them was made for a bank or an insurer."""

from research_agent.analysis.accounts.fundamentals import derive_latest, read_line
from research_agent.analysis.accounts.statements import Accounts, Column
from research_agent.analysis.facts import FactTable
from research_agent.domain import metrics
from research_agent.domain.breaks import first_comparable_year
from research_agent.domain.business import Business
from research_agent.domain.fact import Source, fact_id

_PIOTROSKI_LINES = (
    *("net_income", "operating_cash_flow", "assets", "debt", "current_assets", "current_liabilities", "gross_profit"),
    "revenue",
)

ACCRUALS = (metrics.net_income - metrics.operating_cash_flow) / metrics.assets
"""Profit that has not arrived as cash, as a share of assets (Sloan, 1996)."""
ALTMAN_Z = (
    3.3 * metrics.operating_income
    + metrics.revenue
    + 1.2 * (metrics.current_assets - metrics.current_liabilities)
    + 1.4 * metrics.retained_earnings
) / metrics.assets + 0.6 * metrics.market_cap / metrics.liabilities
"""Altman's 1968 score for listed manufacturers. Under 1.8, many went bankrupt within two years."""


def add_scores(facts: FactTable, accounts: Accounts, business: Business) -> None:
    if business.is_financial:
        return
    derive_latest(facts, accounts, "accruals", ACCRUALS)
    _add_piotroski(facts, accounts)
    if business.has_altman_z:
        derive_latest(facts, accounts, "altman_z", ALTMAN_Z)


def _add_piotroski(facts: FactTable, accounts: Accounts) -> None:
    now = next((year for year in reversed(accounts.years) if not accounts.is_only_released(year.end)), None)
    before = accounts.year_before(now) if now else None
    if not (now and before and all(year.has(*_PIOTROSKI_LINES) for year in (now, before))):
        return
    shares = fact_id("share_change", None if now is accounts.years[-1] else now.period)
    if shares not in facts or now.year == first_comparable_year(facts.by_id):
        return
    if any(year.value(name) <= 0 for year in (now, before) for name in ("assets", "current_liabilities", "revenue")):
        return

    def change(top: str, bottom: str, years: tuple[Column, Column] = (now, before)) -> float:
        return years[0].value(top) / years[0].value(bottom) - years[1].value(top) / years[1].value(bottom)

    tests = (
        now.value("net_income") > 0,
        now.value("operating_cash_flow") > 0,
        now.value("operating_cash_flow") > now.value("net_income"),
        change("net_income", "assets") > 0,
        change("debt", "assets") <= 0,
        change("current_assets", "current_liabilities") > 0,
        change("gross_profit", "revenue") > 0,
        change("revenue", "assets") > 0,
        facts[shares] <= 0,
    )
    inputs = [read_line(facts, name, year) for year in (now, before) for name in _PIOTROSKI_LINES]
    source = Source(name="derived", detail="tests passed, of nine", inputs=[*inputs, shares])
    facts.put("piotroski_score", sum(tests), now.period, source)
