"""Facts on each of the latest quarters."""

from itertools import pairwise

from research_agent.analysis.accounts import growth, like_for_like
from research_agent.analysis.accounts.disclosed import quarter_segment_facts
from research_agent.analysis.accounts.fundamentals import read_line
from research_agent.analysis.accounts.statements import Accounts, Column
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable
from research_agent.domain.business import Business
from research_agent.domain.metrics import METRICS
from research_agent.domain.quarters import MOST_QUARTERS, quarters_between
from research_agent.domain.text import listed, month

_MARGIN = METRICS["operating_margin"]


def add_quarters(facts: FactTable, evidence: Evidence, accounts: Accounts, business: Business) -> None:
    known = distinct_quarters(accounts)
    recent = [quarter for quarter in known if quarters_between(quarter.end, known[-1].end) < MOST_QUARTERS]
    has_growth = not growth.has_erratic_revenue(facts.by_id, business)
    for quarter in recent:
        names = ["net_income"]
        if quarter.has("revenue") and not like_for_like.lacks_revenue(quarter):
            names.append("revenue")
        if business.suits(_MARGIN):
            names.append("operating_income")
        ids = {name: read_line(facts, name, quarter) for name in names if quarter.has(name)}
        if _MARGIN.formula and ids.keys() >= set(_MARGIN.formula.inputs):
            facts.derive(_MARGIN.id, _MARGIN.formula, ids, quarter.period, dated=True)
        if has_growth and "revenue" in ids and (before := accounts.year_before(quarter, known)):
            growth.add_growth_of_quarter(facts, before, quarter, business)
        _add_eps(facts, evidence, quarter)
    _name_holes(facts, recent)
    if recent:
        _add_segments(facts, evidence, recent[-1])


def distinct_quarters(accounts: Accounts) -> list[Column]:
    """Oldest first. Yahoo can date a quarter of twelve weeks most of a month from its end, and the filing's stands."""
    kept: list[Column] = []
    for quarter in accounts.quarters:
        if not (quarter.has("revenue") or quarter.has("net_income")):
            continue
        if kept and not quarters_between(kept[-1].end, quarter.end):
            second, first = sorted((kept.pop(), quarter), key=_is_filed)
            quarter = Column(first.period, second.lines | first.lines)
        kept.append(quarter)
    return kept


def _is_filed(quarter: Column) -> bool:
    return any(line["source"] == "sec" for line in quarter.lines.values())


def _add_eps(facts: FactTable, evidence: Evidence, quarter: Column) -> None:
    """Only as it was reported: the count behind it differs from one quarter to the next, so it does not subtract."""
    line = quarter.lines.get("eps")
    if not line or line.get("is_remainder"):
        return
    # Yahoo restates old figures for every split, also for one that was still to come on a past day.
    later = evidence.splits_after(evidence.cutoff) if evidence.cutoff and line["source"] == "yahoo" else 1
    if later != 1:
        field = f"{line['field']}, before a later split of {later:g} for 1"
        line = line | {"value": line["value"] * later, "field": field}
    read_line(facts, "eps", Column(quarter.period, {"eps": line}))


def _add_segments(facts: FactTable, evidence: Evidence, quarter: Column) -> None:
    parts = [
        part
        for part in evidence.reading.get("quarter_segments", [])
        if part["axis"] != "geography" and not quarters_between(part["period_end"], quarter.end)
    ]
    for name, fact in quarter_segment_facts(parts, quarter.period).items():
        facts.by_id.setdefault(name, fact)
    if not parts and any(part["axis"] != "geography" for part in evidence.reading["segments"]):
        facts.missing("segments_of_the_quarter", f"no document that was read divides the {quarter.label}")


def _name_holes(facts: FactTable, quarters: list[Column]) -> None:
    holes = [
        f"between {month(earlier.period.closing_day)} and {month(later.period.closing_day)}"
        for earlier, later in pairwise(quarters)
        if quarters_between(earlier.end, later.end) > 1
    ]
    if holes:
        reason = f"no source gives the quarters that end {listed(holes)}, and no twelve months are summed across them"
        facts.missing("earlier_quarters", reason)
