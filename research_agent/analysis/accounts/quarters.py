"""Facts on each of the latest quarters."""

from research_agent.analysis.accounts import growth, like_for_like
from research_agent.analysis.accounts.disclosed import quarter_segment_facts
from research_agent.analysis.accounts.fundamentals import read_line
from research_agent.analysis.accounts.per_share import on_one_count
from research_agent.analysis.accounts.statements import Accounts, Column
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable
from research_agent.domain.business import Business
from research_agent.domain.metrics import METRICS
from research_agent.domain.quarters import MOST_QUARTERS, quarters_between, with_holes
from research_agent.domain.text import days_between, listed, month

_MARGIN = METRICS["operating_margin"]
_NEXT_RELEASE = 98  # days from a quarter's end, after which a release is about the next


def add_quarters(facts: FactTable, evidence: Evidence, accounts: Accounts, business: Business) -> None:
    splits = {day: ratio for day, ratio in evidence.splits.items() if day <= evidence.day}
    known = on_one_count([_with_reported_eps(quarter, evidence) for quarter in accounts.distinct_quarters], splits)
    recent = [quarter for quarter in known if quarters_between(quarter.end, known[-1].end) < MOST_QUARTERS]
    has_growth = not growth.has_erratic_revenue(facts.by_id, business)
    for quarter in recent:
        names = ["net_income", "eps"]
        if quarter.has("revenue") and not like_for_like.lacks_revenue(quarter):
            names.append("revenue")
        if business.suits(_MARGIN):
            names.append("operating_income")
        ids = {name: read_line(facts, name, quarter) for name in names if quarter.has(name)}
        if _MARGIN.formula and ids.keys() >= set(_MARGIN.formula.inputs):
            facts.derive(_MARGIN.id, _MARGIN.formula, ids, quarter.period, dated=True)
        if has_growth and "revenue" in ids and (before := accounts.year_before(quarter, known)):
            growth.add_growth_of_quarter(facts, before, quarter, business)
    _name_holes(facts, recent)
    _name_unsquared(facts, recent)
    _name_unread_release(facts, evidence, recent[-1].end if recent else accounts.latest_end)
    if recent:
        _add_segments(facts, evidence, recent[-1])


def _with_reported_eps(quarter: Column, evidence: Evidence) -> Column:
    """Only as it was reported: the count behind it differs from one quarter to the next, so it does not subtract."""
    lines = dict(quarter.lines)
    line = lines.pop("eps", None)
    if not line or line.get("is_remainder"):
        return Column(quarter.period, lines)
    # Yahoo restates old figures for every split, also for one that was still to come on a past day.
    later = evidence.splits_after(evidence.cutoff) if evidence.cutoff and line["source"] == "yahoo" else 1
    if later != 1:
        field = f"{line['field']}, before a later split of {later:g} for 1"
        line = line | {"value": line["value"] * later, "field": field}
    return Column(quarter.period, lines | {"eps": line})


def _add_segments(facts: FactTable, evidence: Evidence, quarter: Column) -> None:
    read = evidence.reading.get("quarter_segments", [])
    parts = [part for part in read if not quarters_between(part["period_end"], quarter.end)]
    for name, fact in quarter_segment_facts(parts, quarter.period).items():
        facts.by_id.setdefault(name, fact)
    if not parts and any(part["axis"] != "geography" for part in evidence.reading["segments"]):
        facts.missing("segments_of_the_quarter", f"no document that was read divides the {quarter.label}")


def _name_unread_release(facts: FactTable, evidence: Evidence, end: str) -> None:
    for release in evidence.reading["documents"]:
        if release["role"] == "earnings_release" and end and days_between(end, release["filed"]) >= _NEXT_RELEASE:
            why = "no table in it has the revenue and net income that are held for a year earlier"
            reason = f"the figures in the earnings release of {release['filed']} were not read, as {why}"
            facts.missing("latest_quarter", reason)


def _name_holes(facts: FactTable, quarters: list[Column]) -> None:
    periods = [quarter.period for quarter in quarters]
    if holes := [f"the {period.label}" for period in with_holes(periods) if period not in periods]:
        facts.missing("earlier_quarters", f"no source gives {listed(holes, 'or')}")


def _name_unsquared(facts: FactTable, quarters: list[Column]) -> None:
    if ends := [month(quarter.period.closing_day) for quarter in quarters if like_for_like.is_unsquared(quarter)]:
        named = f"the quarter{'s' if len(ends) > 1 else ''} to {listed(ends)}"
        facts.missing("quarterly_revenue", f"Yahoo's revenue for {named} cannot be squared with its yearly figures")
