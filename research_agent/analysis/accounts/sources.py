"""Decides which statements, in which currency, a company's figures come from."""

import math

from research_agent.analysis.accounts.derived import add_derived_lines
from research_agent.analysis.accounts.leases import estimate_lease_payments
from research_agent.analysis.accounts.mending import in_single_quarters, squared_with_years, without_stray_years
from research_agent.analysis.accounts.operating_income import settle_operating_income
from research_agent.analysis.accounts.per_share import settle_earnings_a_share
from research_agent.analysis.accounts.released import released_statements
from research_agent.analysis.accounts.statements import SAME_PERIOD, Accounts
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable
from research_agent.domain.fact import label_of
from research_agent.domain.statements import Statements
from research_agent.domain.text import days_between, figure

_OTHER_BASIS = 0.1  # of revenue; Yahoo and a filing can differ by less on what a bank's revenue includes
_MATERIAL = {"revenue": 0.02, "net_income": 0.02, "equity": 0.02, "operating_cash_flow": 0.02, "debt": 0.1}


def gather_accounts(evidence: Evidence) -> Accounts:
    """For one period SEC's facts outrank a release, and that Yahoo. A newer period is taken from whichever has it."""
    found = _yahoo_statements(evidence)
    if not any(statement["years"] for statement in found) and evidence.profile and evidence.profile["years"]:
        years = evidence.profile["years"]
        found.append(Statements(currency=summary_currency(evidence), years=years, quarters=[], trailing=[]))
    filed = [evidence.filed["statements"]] if evidence.filed and evidence.filed["statements"] else []
    if not filed and not found:
        return Accounts([], summary_currency(evidence))
    label = max(
        [*filed, *found], key=lambda statement: statement["years"][-1]["end"][:7] if statement["years"] else ""
    )["currency"]
    filed, found = (
        [statement for statement in sources if statement["currency"] == label] for sources in (filed, found)
    )
    accounts = Accounts([*filed, *found], label)
    if releases := evidence.reading.get("results"):
        held, accounts = accounts, Accounts([*filed, released_statements(releases, accounts), *found], label)
        accounts.end_before_release = held.latest_end
    if evidence.filed:
        _compare_within_yahoo(accounts, _yahoo_accounts(evidence, label))
    settle_earnings_a_share(accounts.years)
    settle_operating_income(accounts)
    add_derived_lines(accounts)
    if earnings := accounts.latest("net_income"):
        accounts.currency = _true_currency(evidence, label, earnings.value("net_income"))
    estimate_lease_payments(accounts, evidence)
    return accounts


def _yahoo_statements(evidence: Evidence) -> list[Statements]:
    stated = [year for statement in evidence.statements for year in statement["years"]]
    years = without_stray_years([year for year in stated if not _closes_a_transition(year["end"], evidence)])
    return [
        statement
        | {
            "years": [year for year in statement["years"] if year in years],
            "quarters": squared_with_years(in_single_quarters(statement["quarters"], years), years),
        }
        for statement in evidence.statements
        if statement["years"] or statement["quarters"]
    ]


def _closes_a_transition(end: str, evidence: Evidence) -> bool:
    """The filings show that no whole fiscal year ends on this day, so Yahoo's column may hold only a few months."""
    filed = evidence.filed["statements"] if evidence.filed else None
    trailing = filed["trailing"] if filed else []
    return any(abs(days_between(months["end"], end)) <= SAME_PERIOD for months in trailing)


def _yahoo_accounts(evidence: Evidence, currency: str) -> Accounts:
    return Accounts(
        [statement for statement in _yahoo_statements(evidence) if statement["currency"] == currency], currency
    )


def _compare_within_yahoo(accounts: Accounts, yahoo: Accounts) -> None:
    """A year that only Yahoo has is set against Yahoo's year before, if that is on another basis than the filing."""
    theirs = {year.year: year for year in yahoo.years if year.has("revenue")}
    for year in accounts.years:
        before = accounts.year_before(year)
        if before and before.has("revenue") and before.year in theirs and year.has("revenue"):
            prior = theirs[before.year].lines["revenue"]
            if year.lines["revenue"]["source"] == "yahoo" and not math.isclose(
                prior["value"], before.value("revenue"), rel_tol=_OTHER_BASIS
            ):
                year.lines.update(compared_revenue=year.lines["revenue"], prior_revenue=prior)


def flag_disagreements(facts: FactTable, evidence: Evidence, accounts: Accounts) -> None:
    """For each line, the latest period in which Yahoo differs materially from the filing."""
    yahoo = _yahoo_accounts(evidence, accounts.currency)
    theirs = {column.period.id_suffix: column for column in (*yahoo.years, *yahoo.quarters)}
    for name, tolerance in _MATERIAL.items():
        for column in (*reversed(accounts.years), *reversed(accounts.quarters)):
            other = theirs.get(column.period.id_suffix)
            if not (other and other.has(name) and column.has(name)) or column.lines[name]["source"] != "sec":
                continue
            if abs(other.value(name) - column.value(name)) > tolerance * abs(column.value(name)):
                filed, quoted = (
                    figure(source_column.value(name), accounts.currency) for source_column in (column, other)
                )
                text = f"{label_of(name)} ({column.label}): {filed} in the SEC filing and {quoted} at Yahoo."
                facts.flag(name, "conflict", f"{text} The filing is used.")
                break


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
