"""Operating income, for a company whose income statement has no such subtotal."""

from research_agent.sources.sec import tags
from research_agent.sources.sec.index import BALANCE, YEAR, FiledFigure, TagColumn, derived, is_close, total
from research_agent.sources.sec.revenue import bank_revenue

_ROUNDING = 0.02  # of pre-tax income
_HEAVY_DEPRECIATION = 0.15  # of revenue


def derive_operating_income(
    column: TagColumn, revenue: FiledFigure | None, interest: FiledFigure | None
) -> FiledFigure | None:
    """Revenue less costs where the costs are totalled before interest. Otherwise, back from pre-tax income."""
    pretax = _pretax_income(column)
    if not revenue or not pretax or _is_financial(column, revenue):
        return None
    interest = interest and interest._replace(value=abs(interest.value))
    from_below = _before_financing(column, pretax, interest)
    gross_profit, expenses = column.first("GrossProfit"), column.first("OperatingExpenses")
    for income, costs in ((revenue, column.first("CostsAndExpenses")), (gross_profit, expenses)):
        if not income or not costs or income.filed != costs.filed:
            continue
        from_above = total(income, less=[costs])
        # Some totals of costs hold the interest too, and some only a part of the costs.
        holds_interest = is_close(from_above.value, pretax.value, _ROUNDING) or (
            interest and abs(from_above.value - pretax.value) < abs(from_above.value - from_below.value) / 2
        )
        if not holds_interest and abs(from_above.value - from_below.value) < 0.1 * revenue.value:
            return derived(from_above)
    return derived(from_below) if from_below.value < revenue.value else None


def is_before_depreciation(
    column: TagColumn,
    stated: FiledFigure,
    revenue: FiledFigure | None,
    interest: FiledFigure | None,
    depreciation: FiledFigure | None,
) -> bool:
    """Some landlords tag their segments' net operating income, which neither costs nor pre-tax income bear out."""
    costs = column.first("CostsAndExpenses", "OperatingExpenses")
    if not (revenue and costs and depreciation and depreciation.value > revenue.value * _HEAVY_DEPRECIATION):
        return False
    paid, most = abs(interest.value) if interest else 0.0, stated.value - depreciation.value / 2
    pretax = _pretax_income(column)
    return bool(pretax and costs.filed >= stated.filed and max(revenue.value - costs.value, pretax.value) + paid < most)


def _is_financial(column: TagColumn, revenue: FiledFigure) -> bool:
    """A health plan earns premiums too, but it has current assets."""
    sheet = TagColumn(column.facts, column.end, BALANCE)
    if sheet.first("AssetsCurrent", "CurrentAssets"):
        return False
    assets, yearly = sheet.amount("Assets"), revenue.value * YEAR / column.length
    is_leveraged = assets > yearly * 5 and sheet.amount("Liabilities") > assets * 0.85
    earns_as_one = any(
        figure.value > revenue.value / 5 for figure in column.every(*tags.PREMIUMS, *tags.LENDING_INCOME)
    )
    return bool(is_leveraged or earns_as_one or bank_revenue(column) or column.first(*tags.INSURERS_CASH_FLOWS))


def _pretax_income(column: TagColumn) -> FiledFigure | None:
    if stated := column.newest(*tags.PRETAX_INCOME):
        return stated
    tax, continuing = column.first(*tags.TAX), column.first(*tags.CONTINUING_INCOME)
    if not continuing and (whole := column.first("ProfitLoss")):
        continuing = total(whole, less=[column.first(*tags.DISCONTINUED_INCOME)])
    if not continuing and (parents := column.first(*tags.NET_INCOME)):
        continuing = total(parents, column.first(*tags.MINORITY_INCOME), less=[column.first(*tags.DISCONTINUED_INCOME)])
    return total(continuing, tax) if continuing and tax else None


def _before_financing(column: TagColumn, pretax: FiledFigure, interest: FiledFigure | None) -> FiledFigure:
    """Pre-tax income, with interest and the other non-operating items taken out."""
    other, whole = column.first("OtherNonoperatingIncomeExpense"), column.first("NonoperatingIncomeExpense")
    net_interest = column.first(*tags.NET_INTEREST)
    paid = interest or (None if net_interest else column.first(*tags.OTHER_INTEREST))
    cost = paid.value if paid else -net_interest.value if net_interest else 0.0
    if whole and whole.value - (other.value if other else 0.0) <= -cost / 2:
        return total(pretax, less=[whole])  # it holds the interest
    earned = None if whole else column.first(*tags.INTEREST_INCOME)
    if net_interest and not paid:
        return total(pretax, less=[net_interest, whole or other])
    return total(pretax, paid, less=[earned, whole or other])
