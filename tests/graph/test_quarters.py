"""A memo on the day of results, when only the release has the quarter."""

import pytest

from research_agent.analysis.changes import changes_since
from research_agent.analysis.changes.summary import summarise
from research_agent.render import render
from tests.documents.test_results import table
from tests.fixtures.books import total
from tests.fixtures.company import filing

ROWS = {"TotalRevenue": "Net sales", "OperatingIncome": "Operating profit", "NetIncome": "Net earnings"}


@pytest.fixture
def quill(market, monkeypatch):
    """Its last 10-K is not yet filed, and Yahoo has neither the quarter nor the year."""
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "Test test@example.com")
    company = market.companies["QUILL"]
    spans = [books[end] for books in (company.quarters, company.years) for end in ("2025-12-31", "2024-12-31")]
    rows = [[label, *(f"{span[name] / 1e3:,.0f}" for span in spans)] for name, label in ROWS.items()]
    rows.append(["Diluted earnings per share", *(f"{span['DilutedEPS']:.2f}" for span in spans)])
    statement = table(["", ("Fourth quarter", 2), ("Year", 2)], ["", "2025", "2024", "2025", "2024"], *rows)
    company.filings = [entry for entry in company.filings if entry["filed"] <= "2026-02-13"]
    text = f"<html><body><p>{'Quillwhistle reports its results for the fourth quarter. ' * 9}</p>{statement}"
    max(company.filings, key=lambda entry: entry["filed"])["files"] = {"ex991.htm": ("EX-99.1", text)}
    company.released = company.quarters.pop("2025-12-31"), company.years.pop("2025-12-31")
    company.hidden = "financialData|mostRecentQuarter"
    return company


def test_the_memo_has_the_released_quarter_and_cites_the_release(quill, memo_of):
    memo, (quarter, year) = memo_of("QUILL", "--peers", "none"), quill.released
    assert len(memo["quarters"]) == 8
    assert memo["quarters"][-1] == {
        "period_end": "2025-12-31",
        "revenue": quarter["TotalRevenue"],
        "operating_income": quarter["OperatingIncome"],
        "net_income": quarter["NetIncome"],
        "eps": quarter["DilutedEPS"],
    }
    assert (memo["facts"]["revenue"]["value"], memo["facts"]["pe_ratio"]["period"]) == (year["TotalRevenue"], "FY2025")
    assert memo["facts"]["eps_at_202512"]["source"]["url"].endswith("/ex991.htm")
    assert memo["valuation"]["forecast"][0]["year"] == 2026
    text = render(memo, "md").decode()
    assert "| Quarter to | Mar 2024 |" in text
    assert "Latest quarter: 8-K, 13 Feb 2026." in text
    assert "from the quarter to Mar 2024 to the quarter to Dec 2025" in render(memo, "html").decode()


def test_a_release_is_news_once_and_the_report_that_follows_is_no_restatement(quill, memo_of):
    def kinds(before, after):
        return [change["kind"] for change in changes_since(summarise(before), after)]

    quill.quarters["2025-12-31"], quill.years["2025-12-31"] = quill.released
    quill.filings.append(filing("10-K", "2026-02-20", "2025-12-31"))
    before, released, reported = (
        memo_of("QUILL", "--peers", "none", "--as-of", f"2026-02-{day}") for day in (12, 13, 20)
    )
    assert "earnings release" in released["facts"]["revenue"]["source"]["detail"]
    assert "earnings release" not in reported["facts"]["revenue"]["source"]["detail"]
    assert kinds(before, released).count("period") == 1
    assert not {"period", "restatement"} & {*kinds(released, reported), *kinds(released, before)}
    assert not [name for name in summarise(released)["facts"] if "_at_" in name]


def test_the_day_before_the_release_knows_nothing_of_it(quill, memo_of):
    memo = memo_of("QUILL", "--peers", "none", "--as-of", "2026-02-12")
    assert memo["quarters"][-1]["period_end"] == "2025-09-30"
    assert memo["facts"]["revenue"]["value"] == total(list(quill.quarters.values()))["TotalRevenue"]
