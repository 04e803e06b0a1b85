"""Findings from the list of filings: events since the last report, and the next date."""

from datetime import date, timedelta

from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain import forms
from research_agent.domain.records import Filing
from research_agent.domain.text import days_between, listed, long_date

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


def of_events(writer: FindingWriter, filings: list[Filing], as_of: str, announced: str) -> None:
    """`filings` is newest first. `announced` is the day of the next results, if Yahoo has one."""
    _since_last_report(writer, filings)
    _next_date(writer, filings, as_of, announced)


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


def _next_date(writer: FindingWriter, filings: list[Filing], as_of: str, announced: str) -> None:
    results = [filing["filed"] for filing in filings if _RESULTS in _items(filing)]
    reports = [filing["filed"] for filing in filings if filing["form"] in forms.REPORTS]
    # Some companies also file deliveries or sales under this item. The results are those beside a report.
    results = [day for day in results if any(-3 <= days_between(day, report) <= 20 for report in reports)] or results
    again = (str(date.fromisoformat(day) + timedelta(weeks=52)) for day in results or reports)
    latest = max(results or reports, default=as_of)
    expected = min((day for day in again if day > as_of and days_between(latest, day) > 45), default="")
    if announced > as_of:
        writer.state("next_date", "next", f"The next results are expected on {long_date(announced)}.")
        _catalyst(writer, f"The results on {long_date(announced)}")
    elif expected and days_between(as_of, expected) < 150:
        writer.state("next_date", "next", f"Going by last year, the next results come around {long_date(expected)}.")
        _catalyst(writer, f"The results due around {long_date(expected)}")


def _catalyst(writer: FindingWriter, results: str) -> None:
    bar = ""
    if writer.has("expected_quarter_revenue"):
        bar = f", for which analysts expect revenue of {writer('expected_quarter_revenue')}"
    writer.state("catalyst", "catalyst", f"{results}{bar}.")
