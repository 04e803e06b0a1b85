"""Lease payments that no source gives. Under IFRS they are financing, so operating cash flow is before them."""

from research_agent.analysis.accounts.statements import Accounts, Column
from research_agent.analysis.evidence import Evidence
from research_agent.domain import forms
from research_agent.domain.statements import Line
from research_agent.domain.text import days_between

_USUAL_TERM = 5  # years over which leases are paid off, where the part that is due within one is not given
_FURTHEST_SHEET = 740  # days


def estimate_lease_payments(accounts: Accounts, evidence: Evidence) -> None:
    """From the nearest balance sheet. Under US GAAP most rent is in operating cash flow already."""
    files_a_10_k = any(filing["form"] in forms.US_ANNUAL for filing in evidence.filings)
    sheets = [sheet for sheet in accounts.balance_sheets if sheet.has("current_leases") or sheet.has("leases")]
    if files_a_10_k or evidence.uses_us_gaap(accounts.currency) or not sheets:
        return
    for column in accounts.twelve_months:
        distances = [abs(days_between(sheet.end, column.end)) for sheet in sheets]
        due = _due_within_a_year(sheets[distances.index(min(distances))])
        is_needed = column.has("operating_cash_flow") and not column.has("lease_payments")
        if is_needed and min(distances) <= _FURTHEST_SHEET and due["value"] > 0:
            column.lines["estimated_lease_payments"] = due


def _due_within_a_year(sheet: Column) -> Line:
    if sheet.has("current_leases"):
        line = sheet.lines["current_leases"]
        return line | {"field": f"{line['field']}, the leases due within a year ({sheet.label})"}
    line = sheet.lines["leases"]
    how = f"{line['field']} ({sheet.label}), spread over {_USUAL_TERM} years"
    return line | {"value": line["value"] / _USUAL_TERM, "field": how}
