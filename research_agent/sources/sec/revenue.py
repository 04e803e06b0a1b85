"""A period's whole and net revenue, among tags that may each be a part, a gross figure or the total."""

from research_agent.sources.sec import tags
from research_agent.sources.sec.index import FiledFigure, TagColumn, derived, is_close, total

_MATERIAL = 0.1  # of sales
_ROUNDING = 0.02
_MOST = 0.75  # hedging losses can put a true total a little under sales, and other revenue a little over


def read_revenue(column: TagColumn) -> FiledFigure | None:
    if banks := bank_revenue(column):
        return banks
    whole, sales = column.largest(*tags.TOTAL_REVENUE), _sales(column)
    rent = column.largest(*tags.RENT)
    if whole and rent and whole.filed == rent.filed and whole.value < rent.value * _MOST:
        whole = None  # a landlord's other revenue
    if sales and _has_other_revenue(column, sales):
        return whole or _with_rent(column, sales, rent) or _from_costs(column)
    if whole and sales:
        return _total_or_sales(column, whole, sales)
    return whole or sales or _untagged(column)


def bank_revenue(column: TagColumn) -> FiledFigure | None:
    """Net of interest paid, which a bank's own Revenues tag may not be."""
    interest, fees = column.first("InterestIncomeExpenseNet"), column.first("NoninterestIncome")
    return column.first("RevenuesNetOfInterestExpense") or (total(interest, fees) if interest and fees else None)


def _sales(column: TagColumn) -> FiledFigure | None:
    found = column.every(*tags.SALES)
    found = [figure for figure in found if column.has_comparative(figure)] or found
    if not found:
        return column.summed(*tags.SALES_PARTS)
    newest = max(found, key=lambda figure: figure.filed)
    # A later report that repeats only the gross figure has restated nothing.
    return found[0] if column.was_filed_with(newest, found[0]) else newest


def _total_or_sales(column: TagColumn, whole: FiledFigure, sales: FiledFigure) -> FiledFigure:
    if min(whole.value, sales.value) < max(whole.value, sales.value) * _MOST:
        proven = [figure for figure in (whole, sales) if _adds_up(column, figure)]
        if len(proven) == 1:
            return proven[0]
    if sales.filed > whole.filed and sales.value > whole.value * 0.5 and not column.was_filed_with(sales, whole):
        return sales  # restated under a new tag
    in_statement = [figure for figure in (whole, sales) if column.has_comparative(figure)]
    if len(in_statement) == 1 and sales.field in tags.SALES:
        return in_statement[0]
    return sales if whole.value < sales.value * _MOST and not _is_usually_the_total(column, whole, sales) else whole


def _is_usually_the_total(column: TagColumn, whole: FiledFigure, sales: FiledFigure) -> bool:
    """A tag that is the total in the report's other years is no part in this one, however large its hedging losses."""
    ends = {end for end, length in column.facts.history(whole.field) if length == column.length} - {column.end}
    others = [TagColumn(column.facts, end, column.length, whole.accession) for end in ends]
    pairs = [(other.amount(whole.field), other.amount(sales.field)) for other in others if other.first(sales.field)]
    is_most = whole.value > sales.value / 2
    return is_most and bool(pairs) and all(is_close(*pair, 1 - _MOST) for pair in pairs)


def _adds_up(column: TagColumn, revenue: FiledFigure) -> bool:
    """Whether the income statement's costs and profit come to this figure."""
    profit = column.first(*tags.OPERATING_INCOME)
    pairs = (
        (column.first("GrossProfit"), column.newest(*tags.COST)),
        (profit, column.first("CostsAndExpenses")),
        (profit, column.first("OperatingExpenses")),
    )
    return any(left and costs and is_close(left.value + costs.value, revenue.value) for left, costs in pairs)


def _has_other_revenue(column: TagColumn, sales: FiledFigure) -> bool:
    if _adds_up(column, sales):
        return False
    others = column.every(*tags.PREMIUMS, *tags.RENT, *tags.LENDING_INCOME, "RevenueNotFromContractWithCustomer")
    profit, costs = column.amount(*tags.OPERATING_INCOME), column.first("CostsAndExpenses")
    if costs and profit and costs.filed == sales.filed and costs.value + profit > sales.value * (1 + _MATERIAL):
        return True
    return profit > sales.value or any(other.value > sales.value * _MATERIAL for other in others)


def _with_rent(column: TagColumn, sales: FiledFigure, rent: FiledFigure | None) -> FiledFigure | None:
    """Contract revenue should leave out rent, but some landlords put their total under its tag."""
    if not rent or column.first(*tags.PREMIUMS):
        return None
    both = derived(total(rent, sales))
    if rent.value > sales.value or _adds_up(column, both):
        return both
    return sales if rent.value > sales.value * _MOST else None


def _from_costs(column: TagColumn) -> FiledFigure | None:
    profit, gross_profit = column.first(*tags.OPERATING_INCOME), column.first("GrossProfit")
    cost = column.largest(*tags.COST) or column.summed(*tags.COST_PARTS)
    # Where there is no cost of sales, operating expenses are all the costs.
    costs = column.first("CostsAndExpenses") or (None if cost or gross_profit else column.first("OperatingExpenses"))
    for left, spent in ((profit, costs), (gross_profit, cost)):
        if left and spent and left.filed == spent.filed and left.value + spent.value > 0:
            return derived(total(spent, left))
    return None


def _untagged(column: TagColumn) -> FiledFigure | None:
    """Before 2018 each industry had tags of its own, for its total and for its parts alike."""
    summed, named = _from_costs(column), column.largest(*tags.INDUSTRY_REVENUE, *tags.RENT)
    if named and summed:
        return named if named.value > summed.value * (1 - _ROUNDING) else summed
    if named and not column.first(*tags.PREMIUMS, *tags.LENDING_INCOME):
        spent = column.every(*tags.COST, *tags.PRETAX_INCOME, *tags.NET_INCOME, *tags.OPERATING_CASH_FLOW)
        return named if all(named.value > abs(figure.value) for figure in spent) else None
    return summed
