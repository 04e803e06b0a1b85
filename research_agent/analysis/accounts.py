"""Decides which statements, in which currency, a company's figures come from."""

import math

from research_agent.analysis.evidence import Evidence
from research_agent.analysis.statements import Accounts
from research_agent.records import Statements


def gather_accounts(evidence: Evidence) -> Accounts:
    found = [one for one in evidence.statements if one["years"] or one["quarters"]]
    if not any(one["years"] for one in found) and evidence.profile and evidence.profile["years"]:
        years = evidence.profile["years"]
        found.append(Statements(currency=summary_currency(evidence), years=years, quarters=[], trailing=[]))
    if not found:
        return Accounts([], summary_currency(evidence))
    label = found[0]["currency"]
    accounts = Accounts([one for one in found if one["currency"] == label], label)
    if earnings := accounts.latest("net_income"):
        accounts.currency = _true_currency(evidence, label, earnings.value("net_income"))
    return accounts


def summary_currency(evidence: Evidence) -> str:
    profile = evidence.profile
    label = (profile["currency"] if profile else "") or evidence.identity["reporting_currency"]
    return _true_currency(evidence, label, profile["figures"].get("netIncomeToCommon") if profile else None)


def _true_currency(evidence: Evidence, label: str, net_income: float | None) -> str:
    """Yahoo labels some companies' lira as dollars. Its earnings a share, in the quote currency, give that away."""
    profile, rate = evidence.profile, evidence.rates.get(label)
    quote = profile["quote"] if profile else None
    if not (profile and quote and quote["market_cap"] and rate and net_income) or 1 / 3 < rate["value"] < 3:
        return label
    pe = profile["figures"].get("trailingPE")
    eps = quote["price"] / pe if pe else profile["figures"].get("trailingEps", 0.0)
    ratio = eps * quote["market_cap"] / quote["price"] / net_income
    return evidence.identity["currency"] if ratio > 0 and abs(math.log(ratio)) < 0.3 else label
