"""Lines that Yahoo has no row for, from the rows that it has."""

from collections.abc import Mapping

from research_agent.domain.statements import Line

Rows = Mapping[str, float]

# A bank's costs, where Yahoo lists them without a total. It keeps one-off charges apart.
_BANK_COSTS = (
    *("SellingGeneralAndAdministration", "OtherNonInterestExpense", "OccupancyAndEquipment"),
    *("ProfessionalExpenseAndContractServicesExpense", "DepreciationAndAmortizationInIncomeStatement"),
)
# Liabilities that are not borrowings: each total, with the rows that stand in for it where it is absent.
_NOT_BORROWED = {
    "PayablesAndAccruedExpenses": ("Payables", "CurrentAccruedExpenses"),
    "CurrentProvisions": (),
    "PensionandOtherPostRetirementBenefitPlansCurrent": (),
    "CurrentDeferredLiabilities": ("CurrentDeferredRevenue",),
    "LongTermProvisions": (),
    "NonCurrentDeferredLiabilities": ("NonCurrentDeferredTaxesLiabilities", "NonCurrentDeferredRevenue"),
    "TradeandOtherPayablesNonCurrent": (),
    "NonCurrentAccruedExpenses": (),
    "EmployeeBenefits": ("NonCurrentPensionAndOtherPostretirementBenefitPlans",),
    "DerivativeProductLiabilities": (),
    "CapitalLeaseObligations": (),
}
_BORROWED = ("LongTermDebt", "CurrentDebt")
_UNNAMED = ("OtherCurrentLiabilities", "OtherNonCurrentLiabilities")
_LIABILITIES = "TotalLiabilitiesNetMinorityInterest"
_MOST_LEFT, _MOST_UNNAMED, _MOST_INTEREST = 0.01, 0.15, 0.0005  # shares of assets
_HIGHEST_LEASE_RATE = 0.08

PART_ROWS = (
    *_BANK_COSTS,
    "SpecialIncomeCharges",
    *(name for whole, parts in _NOT_BORROWED.items() for name in (whole, *parts)),
    *_UNNAMED,
    *_BORROWED,
)


def lines_from_parts(rows: Rows) -> dict[str, Line]:
    return _bank_lines(rows) | _no_borrowings(rows)


def _bank_lines(rows: Rows) -> dict[str, Line]:
    if not rows.keys() >= {*_BANK_COSTS[:2], "TotalRevenue", "PretaxIncome"}:
        return {}
    named = [name for name in _BANK_COSTS if name in rows]
    costs = sum(rows[name] for name in named)
    lines = {"operating_costs": Line(value=costs, source="yahoo", field=" + ".join(named))}
    if "OccupancyAndEquipment" in rows:  # a shorter list leaves out other income and costs too
        losses = rows["TotalRevenue"] - costs + rows.get("SpecialIncomeCharges", 0) - rows["PretaxIncome"]
        how = "TotalRevenue - operating costs + SpecialIncomeCharges - PretaxIncome"
        lines["loan_losses"] = Line(value=losses, source="yahoo", field=how)
    return lines


def _no_borrowings(rows: Rows) -> dict[str, Line]:
    """Yahoo leaves the row of debt out both where there is none and where it is unknown."""
    if not rows.keys() >= {_LIABILITIES, "TotalAssets", "CurrentLiabilities"} or any(map(rows.get, _BORROWED)):
        return {}
    assets, leases = rows["TotalAssets"], rows.get("CapitalLeaseObligations", 0.0)
    named = sum(rows.get(whole, sum(rows.get(part, 0) for part in parts)) for whole, parts in _NOT_BORROWED.items())
    unnamed = sum(rows.get(name, 0) for name in _UNNAMED)
    if (
        abs(rows[_LIABILITIES] - named - unnamed) >= _MOST_LEFT * assets
        or unnamed > _MOST_UNNAMED * assets
        or abs(rows.get("InterestExpense", 0)) > _MOST_INTEREST * assets + _HIGHEST_LEASE_RATE * leases
    ):
        return {}
    why = "the other liabilities leave no room for borrowings"
    return {
        "debt": Line(value=leases, source="yahoo", field=f"{'CapitalLeaseObligations' if leases else 'none'}: {why}")
    }
