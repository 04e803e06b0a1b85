"""Keeps a memo about an earlier day to what was public on that day."""

import math
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from research_agent.analysis.accounts.statements import Accounts, Column, is_a_year_apart
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable
from research_agent.domain import forms
from research_agent.domain.fact import Source
from research_agent.domain.records import latest_report
from research_agent.domain.statements import Line, StatementPeriod, Statements
from research_agent.domain.text import days_between, listed

YEAR_LAG, QUARTER_LAG = 90, 60  # days from a period's end until Yahoo's figures for it count as public
_ROUNDED_END = 20  # days by which Yahoo's end of a period may follow the filing's
_SMALL_CAPEX = 0.25  # of operating cash flow
_USUAL_FILING_LAG = 35  # days from a quarter's end
_STALE_COUNT = 200  # days; a newer average is better than a closing count this old
_LOWEST_CAP = 0.01  # of revenue; a count in another class's units is out by far more


def as_it_stood(evidence: Evidence, cutoff: str) -> Evidence:
    """SEC's files were already cut by filing date. Yahoo gives no such date, so a period that SEC lacks must wait."""
    own, report = evidence.filed["statements"] if evidence.filed else None, latest_report(evidence.filings)
    last_filed = max(evidence.end_of_filed_figures, report["period"] if report else "")
    year_ends = {year["end"][5:7] for statement in evidence.statements for year in statement["years"]} or {"12"}

    def is_public(period: StatementPeriod, lag: int) -> bool:
        is_filed = bool(last_filed) and days_between(last_filed, period["end"]) <= _ROUNDED_END
        return is_filed or days_between(period["end"], cutoff) >= lag

    def public(periods: list[StatementPeriod]) -> list[StatementPeriod]:
        # A fourth quarter is published with its year.
        lags = {period["end"]: YEAR_LAG if period["end"][5:7] in year_ends else QUARTER_LAG for period in periods}
        return [period for period in periods if is_public(period, lags[period["end"]])]

    def years(periods: list[StatementPeriod]) -> list[StatementPeriod]:
        return [period for period in periods if is_public(period, YEAR_LAG)]

    statements: list[Statements] = [
        statement | {"years": years(statement["years"]), "quarters": public(statement["quarters"])}
        for statement in evidence.statements
    ]
    profile = evidence.profile and evidence.profile | {"years": years(evidence.profile["years"])}
    filed = evidence.filed
    if filed and own:
        filed = filed | {"statements": own | {"years": _with_capex(own["years"], statements)}}
    return replace(evidence, statements=statements, profile=profile, estimates=[], filed=filed)


def _with_capex(years: list[StatementPeriod], yahoo: list[Statements]) -> list[StatementPeriod]:
    """Company facts omit a company's own tags, and Yahoo's statements do not reach far back to fill them in."""
    if any("capex" in year["lines"] for statement in yahoo for year in statement["years"]):
        return years
    return years[:1] + [
        year | {"lines": _estimated_capex(before, year) | year["lines"]} for before, year in pairwise(years)
    ]


def _estimated_capex(before: StatementPeriod, year: StatementPeriod) -> dict[str, Line]:
    """The rise in net plant plus its depreciation, where that is too small for its error to matter."""
    lines, opening = year["lines"], before["lines"].get("plant")
    if not (opening and lines.keys() >= {"plant", "depreciation", "operating_cash_flow"}):
        return {}
    amortization = lines["amortization"]["value"] if "amortization" in lines else 0.0
    value = lines["plant"]["value"] - opening["value"] + lines["depreciation"]["value"] - amortization
    is_small = 0 < value < lines["operating_cash_flow"]["value"] * _SMALL_CAPEX
    if not is_small or not is_a_year_apart(before["end"], year["end"]):
        return {}
    field = f"not tagged, so estimated as the year's rise in {opening['field']} plus depreciation"
    return {"capex": lines["plant"] | {"value": value, "field": field}}


def flag_estimated_capex(facts: FactTable, accounts: Accounts, uncut: Accounts) -> None:
    def filed(years: list[Column]) -> list[str]:
        return [year.label for year in years if year.has("capex") and year.lines["capex"]["source"] == "sec"]

    estimated = [label for label in filed(accounts.years[-5:]) if label not in filed(uncut.years)]
    if estimated and "free_cash_flow" in facts and not facts.is_pinned("capex"):
        text = f"Capital spending in {listed(estimated)} is not tagged, and is estimated from the rise in net plant."
        facts.flag("capex", "weak", f"{text} That is often out by over a quarter, and free cash flow rests on it.")


def add_share_count(facts: FactTable, evidence: Evidence, accounts: Accounts, uncut: Accounts) -> None:
    """From the statements. Today's count never sets it, and for a US company's filing is not looked at.

    Elsewhere it tells whether the statements count the listed share, which a depositary receipt is not.
    """
    cutoff, splits = evidence.cutoff or "", evidence.prices["splits"] if evidence.prices else {}
    later = math.prod(ratio for day, ratio in splits.items() if day > cutoff)
    today = next((quote["market_cap"] / quote["price"] for quote in evidence.quotes if quote["market_cap"]), None)
    columns = {
        name: column for name in ("closing_shares", "shares", "basic_shares") if (column := accounts.latest(name))
    }
    for name, column in columns.items():  # after a recast, the newest quarter is in no twelve months
        quarters = [quarter for quarter in accounts.quarters if quarter.has(name) and quarter.end > column.end]
        columns[name] = quarters[-1] if quarters else column
    for name in sorted(columns, key=lambda name: days_between(columns[name].end, cutoff) > _STALE_COUNT):
        column, newest = columns[name], uncut.latest(name)
        if not newest or column.value(name) <= 0:
            continue
        # Yahoo restates old counts for every split; a filing does so only for splits before it was filed.
        line = column.lines[name]
        since = 1.0 if line["source"] == "yahoo" else _splits_since_filing(evidence, column)
        count = line["value"] / later if line["source"] == "yahoo" else line["value"] * since
        if line["source"] == "sec" and _files_as_a_us_company(evidence, accounts):
            is_listed_share = _gives_a_likely_cap(count, evidence, accounts)
        elif newest.lines[name]["source"] == "yahoo":
            is_listed_share = not today or 0.8 < newest.value(name) / today < 1.25
        elif today:  # only filings up to the cutoff are known, and years of buybacks may lie between
            is_listed_share = 0.7 < count * later / today < 1.8
        else:
            is_listed_share = _gives_a_likely_cap(count, evidence, accounts)
        if is_listed_share:
            detail = line["field"] + (f", times {since:g} for a split since the filing" if since != 1 else "")
            source = Source(name=line["source"], detail=detail, url=line.get("url", ""))
            facts.put("shares_outstanding", count, column.period, source)
            return


def _files_as_a_us_company(evidence: Evidence, accounts: Accounts) -> bool:
    if not evidence.filings:
        return evidence.uses_us_gaap(accounts.currency)
    return any(filing["form"] in forms.US_REPORTS for filing in evidence.filings)


def _splits_since_filing(evidence: Evidence, column: Column) -> float:
    """New shares on the cutoff for each one in the report of this period."""
    days = [filing["filed"] for filing in evidence.filings if filing["period"] == column.end and not filing["items"]]
    lag = days_between(column.end, min(days)) if days else _USUAL_FILING_LAG
    splits = evidence.prices["splits"] if evidence.prices else {}
    return math.prod(
        ratio
        for day, ratio in splits.items()
        if days_between(column.end, day) > lag and day <= (evidence.cutoff or "") and _changes_the_count(ratio)
    )


def _changes_the_count(ratio: float) -> bool:
    """Yahoo also lists a spin-off as a split, of an odd ratio such as 1,196 for 1,000."""
    larger = max(ratio, 1 / ratio)
    return math.isclose(larger, Fraction(larger).limit_denominator(4), rel_tol=1e-4)


def _gives_a_likely_cap(count: float, evidence: Evidence, accounts: Accounts) -> bool:
    sales, closes = accounts.latest("revenue"), evidence.prices["closes"] if evidence.prices else []
    if not sales or not closes or accounts.currency != evidence.identity["currency"]:
        return True
    return count * closes[-1] > sales.value("revenue") * _LOWEST_CAP


def name_what_is_withheld(facts: FactTable, evidence: Evidence) -> None:
    cutoff = evidence.cutoff or ""
    reason = f"these are known only as they stand today, not as they stood on {cutoff}"
    for field in ("expected_revenue_growth", "forward_pe", "price_target", "company_description"):
        facts.missing(field, reason)
    lag = f"unless SEC has it, a year counts as public {YEAR_LAG} days after its end and a quarter {QUARTER_LAG}"
    facts.flag(
        "as_of", "weak", f"Yahoo gives no publication dates, so {lag}; its figures may since have been restated."
    )
