"""Where a company reports no operating income, Yahoo builds one, and sometimes misses whole costs."""

from research_agent.analysis.accounts.statements import Accounts, Column

_BUILT_ROW = "OperatingIncome"  # the company's own figure is in another
_FAR_ABOVE = 1.5
_YEARS, _FEWEST_MISSES = 3, 2  # a single year may have had a loss outside its operations


def settle_operating_income(accounts: Accounts) -> None:
    """Takes it from pre-tax income in every period, so that a row of them is on one basis, or else leaves it out."""
    if sum(_is_built(year) and _misses_costs(year) for year in accounts.years[-_YEARS:]) < _FEWEST_MISSES:
        return
    accounts.has_settled_operating_income = True
    for column in filter(_is_built, (*accounts.twelve_months, *accounts.quarters)):
        del column.lines["operating_income"]
        column.lines.pop("operating_income_before_unusual", None)
        if not column.has("pretax_income"):
            continue
        pretax = column.lines["pretax_income"]
        income, how = pretax["value"] + net_interest(column), f"{pretax['field']} + net interest"
        why = "since Yahoo's own operating income does not square with it"
        column.lines["operating_income"] = pretax | {"value": income, "field": f"{how}, {why}"}
        if column.has("unusual_items"):
            usual, how = income - column.value("unusual_items"), f"{how} - unusual items"
            column.lines["operating_income_before_unusual"] = pretax | {"value": usual, "field": how}


def net_interest(column: Column) -> float:
    """Paid, less earned."""
    if column.has("net_interest_income"):
        return -column.value("net_interest_income")
    return column.value("interest_expense") if column.has("interest_expense") else 0.0


def _is_built(column: Column) -> bool:
    line = column.lines.get("operating_income")
    return bool(line and line["source"] == "yahoo" and line["field"].startswith(_BUILT_ROW))


def _misses_costs(year: Column) -> bool:
    if not year.has("pretax_income"):
        return False
    interest, unusual = (
        abs(year.value(name)) if year.has(name) else 0 for name in ("interest_expense", "unusual_items")
    )
    explained = year.value("pretax_income") + max(interest, net_interest(year)) + unusual
    return year.value("operating_income") > _FAR_ABOVE * max(explained, 0)
