"""Findings from the list of filings: events since the last report, and the next date."""

from datetime import date, timedelta

from research_agent.analysis.evidence import Evidence
from research_agent.analysis.findings.thesis import growth_of
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain import forms
from research_agent.domain.fact import fact_id, yearly
from research_agent.domain.quarters import quarter_periods, quarters_between
from research_agent.domain.records import Filing
from research_agent.domain.text import days_between, listed, long_date, month
from research_agent.domain.timeliness import newest_day

# What each item of Form 8-K means, and no more.
_ITEMS = {
    "1.03": "bankruptcy or receivership",
    "1.05": "a material cybersecurity incident",
    "2.01": "the completion of an acquisition or a disposal",
    "2.04": "an event that brings a debt forward or increases it",
    "2.05": "costs of exiting or disposing of an activity",
    "2.06": "a material impairment",
    "3.01": "a notice on its listing, or a transfer of it",
    "4.01": "a change of auditor",
    "5.01": "a change in control",
    "5.02": "a change among its officers or directors, or in their pay",
}
_RESULTS, _OFFICERS = "2.02", "5.02"
_MOST_EVENTS = 3
_LATE = 14  # days after last year's date in which results that have not come are still the next
_NEXT_REPORT_DAYS = 170  # from the end of a quarter to the report on the next, at most


def of_events(writer: FindingWriter, evidence: Evidence, as_of: str) -> None:
    _since_last_report(writer, evidence.filings)
    _next_date(writer, evidence, as_of)


def _items(filing: Filing) -> list[str]:
    return [item.strip() for item in filing["items"].split(",")] if filing["form"] == "8-K" else []


def _since_last_report(writer: FindingWriter, filings: list[Filing]) -> None:
    since = next((filing["filed"] for filing in filings if filing["form"] in forms.REPORTS), "9")
    events = [
        (filing, known)
        for filing in filings
        if filing["filed"] >= since
        if (known := [item for item in _items(filing) if item in _ITEMS])
    ]
    events.sort(key=lambda event: event[1] == [_OFFICERS])  # the commonest gives way
    for number, (filing, items) in enumerate(events[:_MOST_EVENTS], 1):
        what = listed([f"{_ITEMS[item]} (item {item})" for item in items])
        writer.state(f"event_{number}", "event", f"On {long_date(filing['filed'])} it reported {what}.")
        writer.findings[-1]["url"] = filing["url"]


def _next_date(writer: FindingWriter, evidence: Evidence, as_of: str) -> None:
    filings, profile = evidence.filings, evidence.present_profile
    announced = profile.get("next_results", "") if profile else ""
    results = [filing["filed"] for filing in filings if _RESULTS in _items(filing)]
    reports = [filing["filed"] for filing in filings if filing["form"] in forms.REPORTS]
    # Some companies also file deliveries or sales under this item. The results are those beside a report.
    results = [day for day in results if any(-3 <= days_between(day, report) <= 20 for report in reports)] or results
    again = (str(date.fromisoformat(day) + timedelta(weeks=52)) for day in results or reports)
    latest = max(results or reports, default=as_of)
    expected = min(
        (day for day in again if days_between(as_of, day) > -_LATE and days_between(latest, day) > 45), default=""
    )
    if announced > as_of:
        writer.state("next_date", "next", f"The next results are expected on {long_date(announced)}.")
        _catalyst(writer, "On", announced, evidence)
    elif expected > as_of and days_between(as_of, expected) < 150:
        writer.state("next_date", "next", f"Going by last year, the next results come around {long_date(expected)}.")
        _catalyst(writer, "Around", expected, evidence)
    elif bar := _years_bar(writer):
        month_due = _month_due(writer, evidence, as_of)
        opening = f"By about {month_due}: its" if month_due else "Its"
        writer.state("catalyst", "catalyst", f"{opening} next results {bar}.")


def _month_due(writer: FindingWriter, evidence: Evidence, as_of: str) -> str:
    """For a company that reports each quarter: three months after its newest document on results."""
    newest = newest_day(evidence.reading["documents"])
    if not newest or len(quarter_periods(writer.facts)) < 4:
        return ""
    due = str(date.fromisoformat(newest) + timedelta(weeks=13))
    return month(due) if due > as_of else ""


def _years_bar(writer: FindingWriter) -> str:
    year, eps = next(iter(yearly(writer.facts, "forecast_eps").items()), (0, ""))
    growth = yearly(writer.facts, "forecast_growth").get(year)
    ours = [
        *([growth_of(writer, growth)] if growth else []),
        *([f"EPS of {writer(eps)}"] if eps else []),
    ]
    return f"will test our forecast for FY{year}, which is {listed(ours)}" if ours else ""


def _catalyst(writer: FindingWriter, when: str, day: str, evidence: Evidence) -> None:
    """With the bar that the results must clear, unless ours lag so far that the estimate is for an earlier quarter."""
    reported_to = evidence.latest_period_end
    if writer.has("expected_quarter_revenue") and reported_to and days_between(reported_to, day) < _NEXT_REPORT_DAYS:
        text = f"for its next results, analysts expect revenue of {writer('expected_quarter_revenue')}"
        for period in quarter_periods(writer.facts):
            if quarters_between(period.end, reported_to) == 3 and writer.has(before := fact_id("revenue", period)):
                text += f", against {writer(before)} a year earlier"
        if writer.has("expected_quarter_eps"):
            text += f", and EPS of {writer('expected_quarter_eps')}"
    else:
        text = f"its next results {_years_bar(writer)}".strip()
    writer.state("catalyst", "catalyst", f"{when} {long_date(day)}: {text}.")
