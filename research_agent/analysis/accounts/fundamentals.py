"""Facts from the statements: the latest figures, their ratios, and both year by year."""

import math
from collections.abc import Iterator, Mapping

from research_agent.analysis.accounts.derived import is_material
from research_agent.analysis.accounts.like_for_like import lacks_revenue
from research_agent.analysis.accounts.statements import BALANCES, Accounts, Column
from research_agent.analysis.facts import FactTable
from research_agent.domain import metrics
from research_agent.domain.business import Business
from research_agent.domain.fact import Fact, Source
from research_agent.domain.formula import Formula
from research_agent.domain.metrics import LINES, METRICS, cash, free_cash_flow

_COUNTS = {"shares", "closing_shares"}
_THIN_COVER = 4
_CASH_RUNWAY = cash / -free_cash_flow
"""Years until the cash is gone, at the latest year's rate of spending."""


def read_line(facts: FactTable, line: str, column: Column, *, dated: bool = True, metric: str = "") -> str:
    """Enters one line as a fact, and gives its id."""
    stated = column.lines[line]
    source = Source(name=stated["source"], detail=stated["field"])
    if "url" in stated:
        source["url"] = stated["url"]
    return facts.put(metric or line, stated["value"], column.period, source, dated=dated)


def aligned(facts: FactTable, accounts: Accounts, *names: str) -> dict[str, str] | None:
    """Ids of the latest facts for these lines, with the flows from one period and the balances from one date."""
    ids = {name: name for name in names}
    with_release = BALANCES.isdisjoint(names)  # or its flows would be set against an older balance sheet
    for group in ([name for name in names if name in BALANCES], [name for name in names if name not in BALANCES]):
        periods = [facts.period(name) for name in group if name in facts and not facts.is_pinned(name)]
        is_too_new = not with_release and any(accounts.is_only_released(period.end) for period in periods)
        if all(name in facts for name in group) and len({period.label for period in periods}) <= 1 and not is_too_new:
            continue
        column = accounts.latest(*group, with_release=with_release)
        if not column:
            if group[0] in BALANCES and all(name in facts for name in group):
                continue  # one is from Yahoo's summary, as a debt of zero often is; balances move slowly
            return None
        for name in group:
            stands = facts.is_pinned(name) or (name in facts and facts.period(name).label == column.label)
            ids[name] = name if stands else read_line(facts, name, column)
    return ids


def derive_latest(facts: FactTable, accounts: Accounts, metric: str, formula: Formula) -> None:
    if (ids := aligned(facts, accounts, *(name for name in formula.inputs if name in LINES))) is None:
        return
    for line, other, adjusted in _adjustments(formula):
        # The adjustment must be of the same statement as the figure: not of a user's, nor of Yahoo's summary.
        column = next(
            (months for months in accounts.twelve_months if months.label == facts.period(ids[line]).label), None
        )
        if (
            column
            and column.has(line, other)
            and math.isclose(column.value(line), facts[ids[line]])
            and not facts.is_pinned(ids[line])
        ):
            is_latest = other in facts and (facts.is_pinned(other) or facts.period(other).label == column.label)
            ids[other] = other if is_latest else read_line(facts, other, column)
            formula = formula.replacing({line: adjusted})
    facts.derive(metric, formula, ids)


def _adjustments(formula: Formula) -> Iterator[tuple[str, str, Formula]]:
    """Each line that gives way where a period has a certain other line; that other line; and what takes its place."""
    if "net_income" in formula.inputs:
        yield "net_income", "continuing_income", metrics.continuing_income
    if {"net_income", "depreciation"} <= set(formula.inputs):  # funds from operations
        yield "depreciation", "property_gains", metrics.depreciation - metrics.property_gains
    if {"operating_cash_flow", "capex"} <= set(formula.inputs):
        for rent in (metrics.lease_payments, metrics.estimated_lease_payments):  # a period has one at most
            yield "operating_cash_flow", rent.name, metrics.operating_cash_flow - rent


def earnings_of(facts: Mapping[str, Fact]) -> str:
    """The id of the latest earnings that will recur: net income, less any discontinued operations."""
    whole, continuing = facts.get("net_income"), facts.get("continuing_income")
    is_part = whole and continuing and whole["period"] == continuing["period"] and whole["value"] != continuing["value"]
    return "continuing_income" if is_part else "net_income"


def add_latest_lines(facts: FactTable, accounts: Accounts) -> None:
    for name, line in LINES.items():
        if name in METRICS and not line.on_demand and (column := accounts.latest(name)):
            read_line(facts, name, column, dated=False)


def add_yearly_lines(facts: FactTable, accounts: Accounts, business: Business) -> None:
    for name, line in LINES.items():
        if not (line.years and business.suits(line)):
            continue
        if line.on_demand and (column := accounts.latest(name)):
            read_line(facts, name, column, dated=False)
        for year in accounts.years[-line.years :]:
            if year.has(name):
                read_line(facts, name, year)
    for column in (*accounts.years[-5:], *accounts.twelve_months[-3:]):
        if column.has("discontinued_income", "net_income") and is_material(
            column.value("discontinued_income"), column.value("net_income")
        ):
            read_line(facts, "discontinued_income", column)
            read_line(facts, "net_income", column)


def add_declared(facts: FactTable, accounts: Accounts, business: Business, *, from_lines_alone: bool) -> None:
    """The metrics that have a formula: first those of the statements alone, later those that need other facts."""
    for name, metric in METRICS.items():
        formula = metric.formula
        if not (formula and business.suits(metric) and from_lines_alone == (set(formula.inputs) <= LINES.keys())):
            continue
        counts = _COUNTS.intersection(formula.inputs)
        if all(_counts_agree(year, count) for year in accounts.years[-1:] for count in counts):
            derive_latest(facts, accounts, name, formula)
        for year in accounts.years[-metric.years :] if metric.years else ():
            if year.has(*formula.inputs) and all(_counts_agree(year, count) for count in counts):
                fitted = formula.replacing({line: new for line, other, new in _adjustments(formula) if year.has(other)})
                if year.has("revenue") and lacks_revenue(year) and "revenue" in fitted.inputs:
                    continue
                ids = {line: read_line(facts, line, year) for line in fitted.inputs}
                facts.derive(name, fitted, ids, year.period, dated=True)


def _counts_agree(year: Column, count: str) -> bool:
    """False where a share count is not the one behind earnings a share, as when it is in another class's units."""
    if not (year.has(count, "eps", "net_income") and year.value("eps") and year.value("net_income")):
        return True
    profit = year.value("net_income_to_common" if year.has("net_income_to_common") else "net_income")
    # The count at the year's end can be well away from the year's average.
    return math.isclose(year.value(count), profit / year.value("eps"), rel_tol=0.25 if count == "shares" else 0.6)


def _is_interest_offset(accounts: Accounts) -> bool:
    """Yahoo's interest can be all finance costs, before the gains on the hedges that go with them."""
    lines = ("interest_expense", "operating_income", "pretax_income")
    if not (column := accounts.latest(*lines)):
        return False
    interest, operating, pretax = map(column.value, lines)
    return operating - pretax < interest / 2


def add_ratios(facts: FactTable, accounts: Accounts, business: Business) -> None:
    add_declared(facts, accounts, business, from_lines_alone=True)
    if business.is_financial:
        for field in ("free_cash_flow", "gross_margin"):
            facts.not_meaningful(field, "the stock in trade of a bank or an insurer is money itself")
    if (facts.get("interest_cover") or math.inf) < _THIN_COVER and _is_interest_offset(accounts):
        facts.not_meaningful("interest_cover", "other finance income offsets most of its stated interest")
    if (facts.get("free_cash_flow") or 0) < 0:
        facts.derive("cash_runway", _CASH_RUNWAY)
