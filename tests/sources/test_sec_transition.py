"""A change of fiscal year, from a company whose revenue is known for every month."""

from datetime import date, timedelta

import pytest

from research_agent.analysis.accounts.sources import gather_accounts
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.findings import warnings
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.business import GENERAL
from research_agent.domain.records import latest_report
from research_agent.sources.sec.facts import read_company_facts
from tests.fixtures.company import filing
from tests.sources.test_sec_reader import body, facts

IDENTITY = {"symbol": "ACME", "name": "Acme", "currency": "USD", "reporting_currency": "USD"}


def first_day(month):
    """Month 0 is January 2025, the first after the old fiscal year."""
    return date(2025 + month // 12, month % 12 + 1, 1)


def last_day(months):
    return str(first_day(months.stop) - timedelta(1))


def revenue(months):
    return sum(1000 + (month + 30) ** 2 for month in months)


def report(form, months):
    """With the same months a year earlier, and its closing balance sheet."""
    filed, earlier = str(first_day(months.stop + 2)), range(months.start - 12, months.stop - 12)
    flows = [
        fact
        for span in (months, earlier)
        for fact in facts(str(first_day(span.start)), last_day(span), filed, form, Revenues=revenue(span))
    ]
    return flows + facts("", last_day(months), filed, form, Assets=5000 + months.stop)


def statements(*reports):
    return read_company_facts(body(report("10-K", range(-12, 0)), *reports), 7)


def by_end(periods, line="revenue"):
    return {period["end"]: period["lines"][line]["value"] for period in periods if line in period["lines"]}


@pytest.mark.parametrize("length", range(1, 12))
def test_twelve_months_run_through_a_transition_of_any_length(length):
    transition = report("10-KT" if length > 2 else "10-QT", range(length))
    later = [report("10-Q", range(length, length + months)) for months in (3, 6, 9)]
    found = statements(transition, *later)
    twelve_months = [range(end - 12, end) for end in range(length, length + 12, 3)]
    assert by_end(found["trailing"]) == {last_day(months): revenue(months) for months in twelve_months}
    assert list(by_end(found["years"])) == ["2023-12-31", "2024-12-31"]


@pytest.mark.parametrize("length", [4, 6, 7])
def test_a_transition_is_no_quarter_and_its_balance_sheet_is_the_latest(length):
    found = statements(report("10-KT", range(length)))
    assert not by_end(found["quarters"])
    assert by_end(found["quarters"], "assets") == {last_day(range(length)): 5000 + length}


def test_twelve_months_never_skip_a_transition_that_is_not_known():
    assert statements(report("10-Q", range(1, 4)))["trailing"] == []


def test_yahoos_column_for_a_transition_does_not_pass_for_a_year():
    filed = {"statements": statements(report("10-KT", range(6))), "filings": [], "trouble": ""}
    column = {"end": "2025-06-30", "lines": {"revenue": {"value": revenue(range(6)), "source": "yahoo", "field": ""}}}
    yahoo = {"currency": "USD", "years": [column], "quarters": [], "trailing": []}
    evidence = Evidence(identity=IDENTITY, today="2025-10-01", statements=[yahoo], filed=filed)
    latest = gather_accounts(evidence).latest("revenue")
    assert (latest.label, latest.value("revenue")) == ("12 months to Jun 2025", revenue(range(-6, 6)))
    assert evidence.end_of_filed_figures == "2025-06-30"


@pytest.mark.parametrize(("amended", "warns"), [("2025-10-20", False), ("2026-02-20", True)])
def test_a_transition_report_is_a_report_and_is_amended_like_a_10_k(amended, warns):
    reports = [filing("10-KT/A", amended), filing("10-KT", "2025-09-01", "2025-06-30")]
    writer = FindingWriter({}, "Acme", GENERAL, "")
    warnings.of_filings(writer, [listed | {"url": ""} for listed in reports], "2026-02-26")
    assert bool(writer.findings) == warns and latest_report(reports) == reports[1]
