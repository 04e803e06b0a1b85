"""Lease payments that free cash flow leaves out. Under IFRS they are financing, and under US GAAP mostly operating."""

from research_agent.analysis.accounts.fundamentals import read_line
from research_agent.analysis.accounts.statements import Accounts
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable
from research_agent.domain import forms

_USUAL_TERM = 5  # years over which leases are paid off, where the part that is due within one is not given
_LARGE = 0.15  # a year's payments, as a share of free cash flow


def name_unknown_lease_payments(facts: FactTable, evidence: Evidence, accounts: Accounts) -> None:
    """Where they are large, enters the leases behind them as `uncounted_leases`."""
    cash_flow, sheet = facts.get("free_cash_flow") or 0, accounts.latest("leases")
    files_a_10_k = any(filing["form"] in forms.US_ANNUAL for filing in evidence.filings)
    is_us_gaap = evidence.uses_us_gaap(accounts.currency) or files_a_10_k
    if is_us_gaap or not sheet or cash_flow <= 0 or facts.is_pinned("free_cash_flow"):
        return
    inputs = facts.by_id["free_cash_flow"]["source"].get("inputs", [])
    if any(facts.by_id[name]["metric"] == "lease_payments" for name in inputs):
        return
    due = sheet.value("current_leases") if sheet.has("current_leases") else sheet.value("leases") / _USUAL_TERM
    if due > _LARGE * cash_flow:
        read_line(facts, "leases", sheet, dated=False, metric="uncounted_leases")
        facts.missing(
            "lease_payments", "no source gives them, so free cash flow is before them and overstates the owners' cash"
        )
