"""The claims and assets that lie between the present value of a business and its shareholders."""

import re

from research_agent.analysis.accounts.fundamentals import read_line
from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.origin import assume
from research_agent.domain import metrics
from research_agent.domain.business import HOLDS_CUSTOMERS_MONEY
from research_agent.domain.formula import maximum, minimum, term

_OTHER_LIABILITIES = maximum(0, metrics.liabilities - metrics.current_liabilities - metrics.debt) + maximum(
    0, metrics.current_liabilities - metrics.current_assets
)
_OWN_INVESTMENTS = maximum(0, term("investments") - _OTHER_LIABILITIES)
"""Long-term investments beyond what policyholders, pensioners, depositors and other creditors have funded."""
_CUSTOMERS_CASH = metrics.cash - minimum(metrics.cash, maximum(0, metrics.current_assets - metrics.current_liabilities))
"""Cash and short-term investments that are needed to pay claims and clients within the year."""


def bridge_from_operations(measured: Measured) -> dict[str, int]:
    """Fact ids, each added to (1) or taken from (-1) the present value."""
    facts = measured.facts
    bridge = {"net_debt": -1, **claims(measured, preferred=-1, associates=1, minorities=-1)}
    if claims(measured, investments=1):
        claims(measured, liabilities=-1)
        facts.derive("own_investments", _OWN_INVESTMENTS)
        name = "investments" if facts.is_pinned("investments") else "own_investments"
        bridge |= {name: 1} if facts.get(name) else {}
    if re.search(HOLDS_CUSTOMERS_MONEY, measured.industry):
        facts.derive("customers_cash", _CUSTOMERS_CASH)
        bridge |= {"customers_cash": -1} if facts.get("customers_cash") else {}
    return bridge | (claims(measured, leases=1) if measured.has_rent_in_costs else {})


def claims(measured: Measured, **signs: int) -> dict[str, int]:
    for name in signs:
        if (column := measured.accounts.latest(name)) and column.value(name) > 0:
            read_line(measured.facts, name, column, dated=False)
    return {name: sign for name, sign in signs.items() if (measured.facts.get(name) or 0) > 0}


def minority_share(measured: Measured) -> float:
    """Minorities' usual share of profit: their book value can be far below what their stake is worth."""
    facts = measured.facts
    if facts.is_pinned("minority_share"):
        return facts["minority_share"]
    years = [year for year in measured.comparable_years[-5:] if year.has("net_income", "pretax_income", "tax")]
    total = sum(year.value("pretax_income") - year.value("tax") for year in years)
    if total <= 0 or not claims(measured, minorities=-1) or (facts.get("equity") or 0) <= 0:
        return 0.0
    owners = sum(year.value("continuing_income" if year.has("continuing_income") else "net_income") for year in years)
    of_profit = 1 - owners / total
    # Other items also part net income from profit after tax, so their share of the books is a bound.
    share = min(of_profit, facts["minorities"] / (facts["minorities"] + facts["equity"]))
    if share < 0.03:
        return 0.0
    origin = "their share of past profit, at most their share of equity; taken if that is more than their book value"
    assume(facts, "minority_share", share, origin, "minorities", "equity")
    return facts["minority_share"]
