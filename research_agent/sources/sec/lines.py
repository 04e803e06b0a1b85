"""One period's lines from its tags. A line that may be only a part of its whole is left out."""

from research_agent.domain.metrics import LINES
from research_agent.sources.sec import tags
from research_agent.sources.sec.capex import read_capex, rights_acquired
from research_agent.sources.sec.debt import debt_lines
from research_agent.sources.sec.index import BALANCE, QUARTER, YEAR, FiledFigure, TagColumn, is_close, total
from research_agent.sources.sec.operating_income import derive_operating_income, is_before_depreciation
from research_agent.sources.sec.revenue import read_revenue

Figures = dict[str, FiledFigure]

_MATERIAL = 0.1  # of the line in question
_FLOWS = {name: line.sec for name, line in LINES.items() if line.sec and not line.is_balance}
_BALANCES = {name: line.sec for name, line in LINES.items() if line.sec and line.is_balance}


def flows(column: TagColumn) -> Figures:
    revenue, net_income = read_revenue(column), _net_income(column)
    cost, gross_profit = _cost_and_gross_profit(column, revenue)
    preferred_dividends = column.first(*tags.PREFERRED_DIVIDENDS)
    to_common = column.first(*tags.INCOME_TO_COMMON)
    if net_income and (not to_common or to_common.filed < net_income.filed):
        to_common = total(net_income, less=[preferred_dividends])
    lines = {name: column.newest(*group) for name, group in _FLOWS.items()} | {
        "revenue": revenue,
        "cost_of_revenue": cost,
        "gross_profit": gross_profit,
        "net_income": net_income,
        "net_income_to_common": to_common,
        "capex": read_capex(column),
        "depreciation": _depreciation(column),
    }
    lines["shares"] = lines["shares"] or lines["basic_shares"]
    if not lines["interest_expense"] and (on_debt := column.first("InterestExpenseDebt")):
        lines["interest_expense"] = total(on_debt, column.first("FinanceLeaseInterestExpense"))
    if rights := rights_acquired(column):
        businesses = lines["acquisitions"]  # one payment can have both tags
        lines["acquisitions"] = total(businesses, rights) if businesses and businesses.value != rights.value else rights
    if column.amount(*tags.DISCONTINUED_INCOME):  # the gains may be among those, which are taken out already
        lines["property_gains"] = None
    stated = lines["operating_income"]
    if not stated or is_before_depreciation(column, stated, revenue, lines["interest_expense"], lines["depreciation"]):
        lines["operating_income"] = derive_operating_income(column, revenue, lines["interest_expense"])
    return {
        name: figure._replace(value=abs(figure.value)) if LINES[name].is_paid_out else figure
        for name, figure in lines.items()
        if figure
    }


def balances(column: TagColumn) -> Figures:
    minorities = column.first(*tags.MINORITIES)
    equity, whole_equity = _equity(column, minorities)
    # Without a line for minorities, a negative figure beside a positive whole is some part of equity, mistagged.
    if not minorities and equity and whole_equity and equity.filed == whole_equity.filed and equity.value > 0:
        minorities = total(whole_equity, less=[equity]) if whole_equity.value != equity.value else None
    redeemable = column.first(tags.REDEEMABLE_MINORITIES)
    liabilities, assets = column.first("Liabilities"), column.first("Assets")
    if not liabilities and assets and whole_equity:
        liabilities = total(assets, less=[whole_equity, redeemable, column.first(tags.TEMPORARY_EQUITY)])
    lines = {name: column.first(*group) for name, group in _BALANCES.items()} | {
        "cash": _cash(column),
        "inventory": _inventory(column),
        "intangibles": _intangibles(column),
        "liabilities": liabilities,
        "equity": equity,
        "minorities": total(minorities, redeemable) if minorities else redeemable,
        "closing_shares": _closing_shares(column),
    }
    return {name: figure for name, figure in (lines | debt_lines(column)).items() if figure}


def _cost_and_gross_profit(
    column: TagColumn, revenue: FiledFigure | None
) -> tuple[FiledFigure | None, FiledFigure | None]:
    cost = column.largest(*tags.COST) or column.summed(*tags.COST_PARTS)
    gross_profit = column.first("GrossProfit")
    if not revenue:
        return None, gross_profit
    if gross_profit and gross_profit.filed >= revenue.filed:
        agrees = cost and is_close(cost.value + gross_profit.value, revenue.value, 0.05)
        if not agrees:
            return total(revenue, less=[gross_profit]), gross_profit
        if cost and is_close(cost.value + gross_profit.value, revenue.value):
            return cost, gross_profit
    # The cost of goods of an insurer, a landlord or a lender belongs to a sideline.
    other_revenue = column.every(*tags.PREMIUMS, *tags.RENT, *tags.LENDING_INCOME)
    if not cost or cost.value <= 0 or any(other.value > revenue.value / 4 for other in other_revenue):
        return None, None
    return cost, total(revenue, less=[cost])


def _net_income(column: TagColumn) -> FiledFigure | None:
    if parents := column.newest(*tags.NET_INCOME):
        return parents
    whole, minorities = column.first("ProfitLoss"), column.first(*tags.MINORITY_INCOME)
    if whole and minorities:
        return total(whole, less=[minorities])
    if to_common := column.first(*tags.INCOME_TO_COMMON):
        return total(to_common, column.first(*tags.PREFERRED_DIVIDENDS))
    return None if TagColumn(column.facts, column.end, BALANCE).amount(*tags.MINORITIES) else whole


def _depreciation(column: TagColumn) -> FiledFigure | None:
    whole, alone = column.largest(*tags.DEPRECIATION_AND_AMORTIZATION), column.first(*tags.DEPRECIATION)
    if whole and (not alone or whole.value >= alone.value * (1 - _MATERIAL)):
        return whole
    amortization = column.first(*tags.AMORTIZATION)
    if not alone or amortization:
        return total(alone, amortization) if alone else None
    closing = TagColumn(column.facts, column.end, BALANCE)
    untagged = closing.amount(tags.AMORTIZATION_NEXT_YEAR) or column.undisclosed(*tags.AMORTIZATION)
    return alone if untagged <= alone.value * _MATERIAL else None


def _cash(column: TagColumn) -> FiledFigure | None:
    if whole := column.first("CashCashEquivalentsAndShortTermInvestments"):
        return whole
    cash = column.first(*tags.CASH)
    if not cash and column.first("CashAndDueFromBanks") and column.first("InterestBearingDepositsInBanks"):
        cash = column.summed("CashAndDueFromBanks", "InterestBearingDepositsInBanks")
    if not cash and (with_restricted := column.first(tags.CASH_WITH_RESTRICTED)):
        cash = total(with_restricted, less=[column.first("RestrictedCashAndCashEquivalents", "RestrictedCash")])
    cash = cash or column.first("Cash")
    # The cash flow statement gives cash for days that have no balance sheet, and so no investments.
    if not cash or not column.first("Assets"):
        return None
    if investments := column.first(*tags.SHORT_TERM_INVESTMENTS):
        return total(cash, investments)
    every_tag = (*tags.SHORT_TERM_INVESTMENTS, *(tag for group in tags.SHORT_TERM_INVESTMENT_PARTS for tag in group))
    if column.undisclosed(*every_tag) > cash.value * _MATERIAL:
        return None
    return total(cash, *(column.first(*group) for group in tags.SHORT_TERM_INVESTMENT_PARTS))


def _equity(column: TagColumn, minorities: FiledFigure | None) -> tuple[FiledFigure | None, FiledFigure | None]:
    """The parent's, and the whole with minorities."""
    parents, whole = column.newest(*tags.EQUITY), column.newest(*tags.WHOLE_EQUITY)
    if parents:
        return parents, whole or total(parents, minorities)
    if whole and (minorities or not column.undisclosed(*tags.MINORITIES)):
        tags_both = any(column.facts.history(tag) for tag in tags.EQUITY)
        # The statement of changes in equity gives the whole for days that have no balance sheet.
        if minorities or column.first("Assets") or not tags_both:
            return total(whole, less=[minorities]), whole
    return None, whole


def _inventory(column: TagColumn) -> FiledFigure | None:
    finished_only = None if column.first(*tags.UNFINISHED_GOODS) else column.first(*tags.FINISHED_GOODS)
    return column.first(*tags.INVENTORY) or finished_only


def _intangibles(column: TagColumn) -> FiledFigure | None:
    if whole := column.first("IntangibleAssetsNetIncludingGoodwill", "IntangibleAssetsAndGoodwill"):
        return whole
    goodwill = column.first("Goodwill")
    others = column.first(*tags.OTHER_INTANGIBLES) or column.summed(*tags.OTHER_INTANGIBLE_PARTS)
    if not goodwill:
        return None if column.undisclosed("Goodwill") else others
    missing = column.undisclosed(*tags.OTHER_INTANGIBLES, *tags.OTHER_INTANGIBLE_PARTS)
    return total(goodwill, others) if missing <= goodwill.value * _MATERIAL else None


def _closing_shares(column: TagColumn) -> FiledFigure | None:
    outstanding = column.first(*tags.OUTSTANDING_SHARES)
    issued, treasury = column.first("CommonStockSharesIssued"), column.first(*tags.TREASURY_SHARES)
    # Counts from two filings could lie on either side of a split.
    net = total(issued, less=[treasury]) if issued and treasury and issued.filed == treasury.filed else None
    if not (outstanding and issued and net) or outstanding.value != issued.value:
        return outstanding or net
    # Some filers tag the shares issued as outstanding, treasury shares and all. The average count tells.
    averages = (TagColumn(column.facts, column.end, length).first(*tags.BASIC_SHARES) for length in (QUARTER, YEAR))
    average = next(filter(None, averages), outstanding)
    return min(outstanding, net, key=lambda count: abs(count.value - average.value))
