"""Lines that follow from a period's other lines, whichever source gave those."""

import math

from research_agent.analysis.accounts.statements import Accounts, Column

_MATERIAL = 0.05  # discontinued operations, as a share of net income


def is_material(discontinued: float, net_income: float) -> bool:
    return abs(discontinued) > _MATERIAL * abs(net_income)


def add_derived_lines(accounts: Accounts) -> None:
    """Continuing earnings are given for every period or for none, so that a row of them is whole."""
    columns = accounts.twelve_months
    recent = [column for column in columns if len(accounts.years) <= 5 or column.end >= accounts.years[-5].end]
    has_discontinued = any(
        is_material(column.value("discontinued_income"), column.value("net_income"))
        for column in recent
        if column.has("discontinued_income", "net_income")
    )
    for column in columns:
        _add_eps(column)
        _drop_false_gross_profit(column)
        if has_discontinued and column.has("net_income"):
            _add_continuing(column)
    for sheet in accounts.balance_sheets:
        _add_difference(sheet, "common_equity", "equity", "preferred")
        if sheet.has("intangibles"):
            _add_difference(sheet, "tangible_book_value", "common_equity", "intangibles")


def _drop_false_gross_profit(column: Column) -> None:
    """Where a company does not sort its costs, Yahoo calls them all a cost of revenue, or makes that negative."""
    lines = ("gross_profit", "operating_income")
    is_copied = column.has(*lines) and math.isclose(*map(column.value, lines), rel_tol=0.002)
    if is_copied or (
        column.has("gross_profit", "revenue") and column.value("gross_profit") > column.value("revenue") > 0
    ):
        for name in ("gross_profit", "cost_of_revenue"):
            column.lines.pop(name, None)


def _add_difference(column: Column, name: str, whole: str, part: str) -> None:
    if column.has(name) or not column.has(whole):
        return
    line = column.lines[whole]
    if column.has(part) and column.value(part):
        line = line | {
            "value": line["value"] - column.value(part),
            "field": f"{line['field']} - {column.lines[part]['field']}",
        }
    column.lines[name] = line


def _add_eps(column: Column) -> None:
    if column.has("net_income_to_common", "shares") and not column.has("eps") and column.value("shares") > 0:
        profit, shares = column.lines["net_income_to_common"], column.lines["shares"]
        column.lines["eps"] = profit | {
            "value": profit["value"] / shares["value"],
            "field": f"({profit['field']}) / ({shares['field']})",
        }


def _add_continuing(column: Column) -> None:
    _add_difference(column, "continuing_income", "net_income", "discontinued_income")
    if not column.has("eps"):
        return
    eps, whole = column.lines["eps"], column.value("net_income")
    gone = whole - column.value("continuing_income")
    if not gone:
        column.lines["continuing_eps"] = eps
    elif column.has("shares") and column.value("shares") > 0:
        # From profit, since Yahoo's earnings a share are sometimes those of continuing operations already.
        to_common = column.value("net_income_to_common") if column.has("net_income_to_common") else whole
        how = f"(profit - {column.lines['discontinued_income']['field']}) / ({column.lines['shares']['field']})"
        column.lines["continuing_eps"] = eps | {"value": (to_common - gone) / column.value("shares"), "field": how}
    elif whole:
        how = f"({eps['field']}) × the continuing share of net income"
        column.lines["continuing_eps"] = eps | {"value": eps["value"] * (1 - gone / whole), "field": how}
