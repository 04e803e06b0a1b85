"""Which filed documents are fetched, and what is said of one that cannot be had."""

import gzip
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.settings import load_settings
from research_agent.sources import transport
from research_agent.sources.clients import Clients
from research_agent.sources.sec.documents import earnings_release
from research_agent.sources.sec.filings import document_url, filing_url, list_filings
from research_agent.sources.sec.index_page import exhibit_names
from tests.fixtures import sec
from tests.fixtures.company import filing
from tests.fixtures.documents import index_page
from tests.fixtures.runs import CONTACT

LATEST, EARLIER, RELEASE = ("10-K", "2026-02-20"), ("10-K", "2025-02-20"), ("8-K", "2026-02-13")


@pytest.fixture(autouse=True)
def contact(monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    monkeypatch.setattr("research_agent.sources.services.SEC_PACE", (1000, 0))


def read(until=None):
    return Clients(load_settings()).sec("QUILL").filed("USD", until, with_documents=True)["reading"]


def forms(reading):
    return [(one["form"], one["filed"]) for one in reading["documents"]]


def unread(reading):
    return {one["field"]: one["reason"] for one in reading["unread"]}


def asked(market, word="sec.gov"):
    return [request.path for request in market.requests if word in request.host + request.path]


def test_the_invented_company_gives_every_kind_of_reading(market):
    reading = read()
    assert (forms(reading), reading["unread"], len(asked(market))) == ([LATEST, EARLIER, RELEASE], [], 7)
    topics = {one["topic"] for one in reading["excerpts"]}
    assert topics >= {"business", "competition", "customers", "results", "outlook", "risk"}
    revenue = sum(one["revenue"] for one in reading["segments"] if one["axis"] == "segment")
    assert revenue == market.companies["QUILL"].years["2025-12-31"]["TotalRevenue"] and reading["guidance"]


def test_a_past_day_gets_what_had_been_filed(market):
    reading = read("2025-11-10")
    assert forms(reading) == [EARLIER, ("10-K", "2024-02-20"), ("8-K", "2025-10-28")]
    assert unread(reading) == {"quarterly_report": "the 10-Q filed on 2025-11-04 was not read: SEC has no such file"}


@pytest.fixture
def heavy_filer(market):
    """Files a prospectus every other day, and two on the day of each report."""
    company = market.companies["QUILL"]
    days = [str(date(2026, 3, 10) - timedelta(back)) for back in range(0, 1500, 2)]
    company.filings[:0] = [filing("424B2", day) for day in days]
    company.filings += [filing("424B2", report["filed"]) for report in company.filings if report["period"]] * 2
    return company


@pytest.mark.parametrize("until", [None, "2025-11-10", "2025-02-19", "2025-02-20", "2024-10-30", "2024-06-30"])
@pytest.mark.parametrize("rows", [7, 15, 20])
def test_a_heavy_filers_pages_give_what_one_page_does(market, heavy_filer, until, rows):
    whole = read(until)
    heavy_filer.rows_a_page = rows
    market.requests.clear()
    assert read(until) == whole and whole["documents"]
    assert 0 < len(asked(market, "-submissions-")) <= (7 if rows > 7 else 10)


def test_without_company_facts_the_reports_are_sought_a_year_apart(market, heavy_filer):
    heavy_filer.rows_a_page = 15
    market.fail("companyfacts", 404)
    assert forms(read("2025-03-15"))[:2] == [EARLIER, ("10-K", "2024-02-20")]


def test_a_page_that_fails_is_named_and_no_older_report_passes_for_the_latest(market, heavy_filer):
    heavy_filer.rows_a_page = 15
    pages = sec.submissions(heavy_filer)["filings"]["files"]
    market.fail(next(page["name"] for page in pages if page["filingFrom"] <= "2025-02-20"), 500)
    filed = Clients(load_settings()).sec("QUILL").filed("USD", "2025-11-10", with_documents=True)
    assert filed["trouble"] == "an older page of it was not read: SEC answered HTTP 500"
    assert "10-K" not in dict(forms(filed["reading"]))


def test_a_page_named_outside_the_list_is_not_asked_for(market):
    body = sec.submissions(market.companies["QUILL"])
    body["filings"] = {"recent": {}, "files": [{"name": "../elsewhere.json", "filingFrom": "2025-02-21"}]}
    market.fail("submissions", body=body)
    assert not read()["documents"] and not asked(market, "elsewhere")


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"status": 404}, "SEC has no such file"),
        ({"status": 403, "body": sec.ACCESS_DENIED}, "SEC has no such file"),
        ({"status": 500}, "SEC answered HTTP 500"),
        ({"body": "<html><h1>Back soon</h1></html>"}, "SEC sent an empty or unreadable reply"),
        ({"body": b"%PDF\0" * 9000}, "SEC sent an empty or unreadable reply"),
        ({"body": f"<html><script>{'x' * 900}</script></html>"}, "it holds no readable text"),
    ],
)
def test_the_earlier_report_stands_in_for_the_latest_under_its_own_date(market, fault, words):
    market.fail("quill-20260220", **fault)
    reading = read()
    assert forms(reading) == [EARLIER, RELEASE] and {one["period"] for one in reading["segments"]} == {"FY2024"}
    assert unread(reading)["annual_report"] == (
        f"the 10-K filed on 2026-02-20 was not read: {words}; the 10-K filed on 2025-02-20 was read in its place"
    )


def test_an_outage_of_the_archive_leaves_a_complete_memo_and_is_not_tried_for_long(market, memo_of):
    market.fail("Archives", 503)
    memo = memo_of("QUILL", "--peers", "MURKY")
    assert not memo.get("failures") and "search_web" not in memo["trace"]
    assert len(asked(market, "Archives")) == 6


def test_a_peers_documents_are_not_fetched(market, memo_of):
    memo_of("FERRY", "--peers", "QUILL")
    assert asked(market, "companyfacts") and not asked(market, "Archives")


def test_a_report_that_the_list_lacks_is_named(market):
    company = market.companies["QUILL"]
    company.filings = [one for one in company.filings if one["form"] != "10-K" or one["filed"] < "2025"]
    assert "no 10-K later than that of 2024-02-20" in unread(read())["annual_report"]
    market.fail("submissions", 404)
    assert unread(read())["annual_report"] == "no 10-K was found in SEC's list of filings"


def test_a_foreign_filers_form_is_named_and_not_fetched(market):
    market.companies["QUILL"].filings.append(filing("20-F", "2026-03-01"))
    reading = read()
    assert "20-F filed on 2026-03-01 is in a form that is not read" in unread(reading)["annual_report"]
    assert not reading["documents"] and not asked(market, "Archives")


@pytest.mark.parametrize(
    ("days", "chosen"),
    [
        (["2025-10-22", "2026-01-02"], "2025-10-22"),  # deliveries, two days after the quarter
        (["2025-10-22", "2026-01-02", "2026-01-28"], "2026-01-28"),  # results, before their report
        (["2025-10-02", "2025-10-27"], "2025-10-27"),  # results, just after their report
        (["2025-10-22", "2025-12-05"], "2025-10-22"),  # a warning within the quarter
        (["2025-07-22"], None),
    ],
)
def test_only_results_count_as_the_earnings_release(days, chosen):
    columns = {
        "form": ["10-Q"] + ["8-K"] * len(days),
        "filingDate": ["2025-10-23", *days],
        "reportDate": ["2025-09-30", *days],
        "items": [""] + ["2.02,9.01"] * len(days),
    }
    assert (earnings_release(list_filings(columns, 7, None)) or {}).get("filed") == chosen


def test_at_most_two_exhibits_are_read_in_their_order(market):
    types = {"c.htm": "EX-99.10", "b.htm": "EX-99.2", "slides.pdf": "EX-99", "ex991.htm": "EX-99.1", "d.htm": "EX-10.1"}
    market.fail("-index.htm", body=index_page(types))
    assert "an exhibit of the 8-K filed on 2026-02-13" in unread(read())["earnings_release"]
    assert [path.rpartition("/")[2] for path in asked(market)[-2:]] == ["ex991.htm", "b.htm"]


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(["..", "/", "\\", "%2e", "?", "#", "@", ":", "\n", "a", ".htm", "é"])).map("".join))
def test_no_name_leads_out_of_the_filings_folder(name):
    listed = {"url": filing_url(7, "0000000007-25-000001")}
    for one in (name, *exhibit_names(index_page({name: "EX-99.1"}).encode())):
        rest = document_url(listed, one).removeprefix("https://www.sec.gov/Archives/edgar/data/7/000000000725000001/")
        assert set(rest) <= set("a.htm") and not rest.startswith(".")


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.integers(0, 300), st.binary(max_size=20))
def test_a_cut_or_damaged_index_page_gives_no_other_exhibit(cut, junk):
    page = index_page({"a.htm": "EX-99.1", "b.htm": "8-K"}).encode()
    assert set(exhibit_names(page[:cut] + junk)) <= {"a.htm"}


@pytest.mark.parametrize("how", ["declared", "packed", "just over"])
def test_a_document_above_the_limit_is_refused_at_once(market, monkeypatch, how):
    monkeypatch.setattr(transport, "LARGEST_REPLY", 1_000_000)
    body, headers = {
        "declared": (b"the rest never comes", {"Content-Length": "2000000"}),
        "packed": (gzip.compress(b"a" * 9_000_000)[:-50], {"Content-Encoding": "gzip", "Content-Length": "90000"}),
        "just over": (gzip.compress(b"a" * 1_000_001), {"Content-Encoding": "gzip"}),
    }[how]
    market.fail("quill-20260220", body=body, headers=headers)
    assert "above the limit of 1 MB" in unread(read())["annual_report"]
    assert len(asked(market, "quill-20260220")) == 1
