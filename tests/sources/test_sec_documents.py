"""Which filed documents are fetched, and what is said of one that cannot be had."""

import gzip
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.recording.recorder import Recorder
from research_agent.settings import load_settings
from research_agent.sources import transport
from research_agent.sources.clients import Clients, _InMemory
from research_agent.sources.sec.choice import earnings_release
from research_agent.sources.sec.filings import document_url, filing_url, list_filings
from research_agent.sources.sec.index_page import exhibit_names
from tests.fixtures import sec
from tests.fixtures.company import filing
from tests.fixtures.documents import annual_report, index_page, serve_nine_month_report
from tests.fixtures.runs import CONTACT

LATEST, EARLIER, RELEASE = ("10-K", "2026-02-20"), ("10-K", "2025-02-20"), ("8-K", "2026-02-13")
PROXY = ("DEF 14A", "2026-02-27")
SHORT, LONG = (f"<html><body>{'<p>We mine and sell potash.</p>' * times}</body></html>" for times in (20, 2000))


@pytest.fixture(autouse=True)
def contact(monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    monkeypatch.setattr("research_agent.sources.services.SEC_PACE", (1000, 0))


@pytest.fixture
def market(market):
    serve_nine_month_report(market.companies["QUILL"])
    return market


def read(until=None):
    without_cache = Recorder(_InMemory(0), keeps_nothing=True)  # tests serve different files at one address
    return Clients(load_settings(), without_cache).sec("QUILL").filed("USD", until, with_documents=True)


def main_documents(filed):
    """The others take whatever requests are left."""
    others = ("earlier_release", "nine_month_report")
    return [document for document in filed["documents"] if document["role"] not in others]


def forms(filed):
    return [(document["form"], document["filed"]) for document in main_documents(filed)]


def earlier_releases(filed):
    return [document["filed"] for document in filed["documents"] if document["role"] == "earlier_release"]


def names(filed, role):
    return [document["url"].rpartition("/")[2] for document in filed["documents"] if document["role"] == role]


def unread(filed):
    return {gap["field"]: gap["reason"] for gap in filed["unread"]}


def holding(form, filed, period="", exhibits=None, *, text=LONG, items=""):
    """A filing whose main document is main.htm. Each of `exhibits` is a type and a text, by its name."""
    files = {"main.htm": (form, text), **(exhibits or {})}
    return filing(form, filed, period, items) | {"document": "main.htm", "files": files}


def asked(market, word="sec.gov"):
    return [request.path for request in market.requests if word in request.host + request.path]


def test_the_invented_company_gives_each_document_in_its_role(market):
    filed = read()
    assert (forms(filed), filed["unread"], len(asked(market))) == ([LATEST, EARLIER, RELEASE, PROXY], [], 15)
    assert names(filed, "nine_month_report") == ["nine-months.htm"]
    roles = [document["role"] for document in main_documents(filed)]
    assert roles == ["annual_report", "earlier_annual_report", "earnings_release", "proxy_statement"]


def test_earlier_releases_take_the_requests_that_are_left_one_for_each_quarter(market):
    market.companies["QUILL"].filings.append(holding("8-K", "2025-10-02", items="2.02"))  # a warning
    assert earlier_releases(read()) == ["2025-10-28", "2025-07-28", "2025-04-28"]


def test_no_release_is_read_beyond_one_that_is_missing(market):
    company = market.companies["QUILL"]
    company.filings = [entry for entry in company.filings if entry["filed"] != "2025-07-28"]
    company.filings.append(holding("8-K", "2025-07-28", items="2.02"))
    filed = read()
    assert earlier_releases(filed) == ["2025-10-28"] and "2025-07-28" in unread(filed)["earlier_release"]


def test_a_past_day_gets_what_had_been_filed(market):
    market.fail("nine-months.htm", 404)
    filed = read("2025-11-10")
    assert forms(filed) == [EARLIER, ("10-K", "2024-02-20"), ("8-K", "2025-10-28"), ("DEF 14A", "2025-02-27")]
    assert unread(filed) == {"quarterly_report": "the 10-Q filed on 2025-11-04 was not read: SEC has no such file"}


def test_a_memo_quotes_the_proxy_statement_and_does_not_list_it_among_the_filings(market, memo_of):
    memo = memo_of("QUILL", "--peers", "none")
    assert any(excerpt["form"] == "DEF 14A" for excerpt in memo["excerpts"])
    assert memo["filings"] and "DEF 14A" not in {listed["form"] for listed in memo["filings"]}


def test_a_proxy_statement_is_not_dated_by_its_meeting(market):
    assert main_documents(read())[-1]["period"] == ""


def test_a_proxy_statement_that_is_listed_and_unreadable_is_a_gap(market):
    market.fail("quill-20260227", 404)
    filed = read()
    assert forms(filed) == [LATEST, EARLIER, RELEASE]
    assert unread(filed) == {"proxy_statement": "the DEF 14A filed on 2026-02-27 was not read: SEC has no such file"}


@pytest.mark.parametrize(("before", "is_read"), [("2023", False), ("2025", False), ("2026", True)])
def test_nothing_is_said_of_a_proxy_statement_that_is_unlisted_or_stale(market, before, is_read):
    company = market.companies["QUILL"]
    company.filings = [entry for entry in company.filings if entry["form"] != "DEF 14A" or entry["filed"] < before]
    filed = read()
    assert (bool(names(filed, "proxy_statement")), filed["unread"]) == (is_read, [])


def test_a_transition_report_is_the_annual_report(market):
    market.companies["QUILL"].filings += [
        holding("10-Q", "2026-05-05", "2026-03-31"),
        holding("8-K", "2026-08-12", exhibits={"ex99.htm": ("EX-99.1", SHORT)}, items="2.02"),
        holding("10-KT", "2026-08-20", "2026-06-30"),
    ]
    filed = read()
    assert (forms(filed), filed["unread"]) == ([("10-KT", "2026-08-20"), LATEST, ("8-K", "2026-08-12"), PROXY], [])
    assert filed["filings"][0]["form"] == "10-KT"
    market.companies["QUILL"].filings.append(holding("10-K", "2027-08-20", "2027-06-30"))
    assert forms(read())[:2] == [("10-K", "2027-08-20"), ("10-KT", "2026-08-20")]


def test_a_short_transition_is_the_quarterly_report(market):
    market.companies["QUILL"].filings.append(holding("10-QT", "2026-03-10", "2026-01-31"))
    assert names(read(), "quarterly_report") == ["main.htm"]


def file_abroad(market, form, exhibits, text=SHORT):
    reports = [holding(form, f"{year + 1}-03-01", f"{year}-12-31", exhibits, text=text) for year in (2024, 2025)]
    market.companies["QUILL"].filings = [*reports, filing("6-K", "2026-03-05")]


CANADIAN = {
    "consent.htm": ("EX-99.1", SHORT[:500]),
    "form.htm": ("EX-99.2", LONG),
    "discussion.htm": ("EX-99.3", LONG),
    "statements.htm": ("EX-99.4", LONG),
    "reserves.htm": ("EX-99.10", LONG),
    "clawback.htm": ("EX-97", LONG),
}


@pytest.mark.parametrize(
    ("form", "text", "exhibits", "read_too"),
    [
        ("20-F", LONG, {"consent.htm": ("EX-15.1", SHORT), "articles.htm": ("EX-1.1", LONG)}, []),
        ("20-F", LONG, {"discussion.htm": ("EX-15.1", LONG)}, ["discussion.htm"]),
        ("40-F", SHORT, CANADIAN, ["form.htm", "discussion.htm", "statements.htm"]),
        ("40-F", SHORT, {"review.htm": ("EX-2", LONG), "form.htm": ("EX-1", SHORT)}, ["form.htm", "review.htm"]),
        ("40-F", LONG, {"certificate.htm": ("EX-99.1", SHORT)}, []),
    ],
    ids=["20-F", "20-F with its discussion apart", "40-F with EX-99", "40-F with EX-1", "40-F that holds it all"],
)
def test_a_foreign_report_is_read_with_its_substantial_exhibits_and_no_gap(market, form, text, exhibits, read_too):
    file_abroad(market, form, exhibits, text)
    filed = read()
    assert names(filed, "annual_report") == names(filed, "earlier_annual_report") == ["main.htm", *read_too]
    assert filed["unread"] == [] and len(asked(market)) <= 16


def test_a_memo_quotes_the_exhibit_of_a_40_f(market, memo_of):
    file_abroad(market, "40-F", {"form.htm": ("EX-99.1", annual_report(market.companies["QUILL"], "2025-12-31"))})
    memo = memo_of("QUILL", "--peers", "none")
    assert any(excerpt["form"] == "40-F" and excerpt["url"].endswith("/form.htm") for excerpt in memo["excerpts"])
    assert not {gap["field"] for gap in memo["gaps"]} & {"annual_report", "quarterly_report", "earnings_release"}


def test_a_40_f_whose_exhibits_cannot_be_listed_is_a_gap(market):
    file_abroad(market, "40-F", CANADIAN)
    market.fail("-26-000002-index", 404)
    reason = "the list of exhibits of the 40-F filed on 2026-03-01 was not read: SEC has no such file"
    assert unread(read()) == {"annual_report": reason}


def test_a_part_of_the_earlier_report_is_not_compared_with(market):
    file_abroad(market, "40-F", CANADIAN)
    market.fail("25000001/form.htm", 404)
    filed = read()
    assert not names(filed, "earlier_annual_report") and list(unread(filed)) == ["earlier_annual_report"]


def test_a_foreign_filer_that_turns_domestic_is_read_as_one(market):
    file_abroad(market, "20-F", {})
    market.companies["QUILL"].filings.append(holding("10-Q", "2026-05-05", "2026-03-31"))
    filed = read()
    assert names(filed, "quarterly_report") and list(unread(filed)) == ["earnings_release"]
    market.companies["QUILL"].filings.append(holding("10-K", "2027-02-20", "2026-12-31"))
    assert "no annual report to compare with the 10-K" in unread(read())["earlier_annual_report"]


@pytest.fixture
def heavy_filer(market):
    """Files a prospectus every other day, and two on the day of each report."""
    company = market.companies["QUILL"]
    days = [str(date(2026, 3, 10) - timedelta(back)) for back in range(0, 1500, 2)]
    company.filings[:0] = [filing("424B2", day) for day in days]
    company.filings += [filing("424B2", report["filed"]) for report in company.filings if report["period"]] * 2
    return company


PAST_DAYS = ["2025-11-10", "2025-02-19", "2025-02-20", "2024-10-30", "2024-06-30"]


@pytest.mark.parametrize("until", [None, *PAST_DAYS])
def test_a_heavy_filers_pages_give_what_one_page_does(market, heavy_filer, until):
    whole = read(until)
    heavy_filer.rows_a_page = 60
    paged = read(until)
    assert (main_documents(paged), paged["unread"]) == (main_documents(whole), whole["unread"])
    assert names(paged, "proxy_statement") and asked(market, "-submissions-")


@pytest.mark.parametrize("until", [None, *PAST_DAYS])
@pytest.mark.parametrize("rows", [7, 20])
def test_with_short_pages_the_latest_documents_come_within_16_requests(market, heavy_filer, until, rows):
    def latest(filed):
        return [
            document for document in filed["documents"] if document["role"] in ("annual_report", "earnings_release")
        ]

    heavy_filer.rows_a_page = rows
    paged = read(until)
    assert len(asked(market)) <= 16 and not paged["trouble"]
    heavy_filer.rows_a_page = 0
    assert latest(paged) == latest(read(until)) != []


@pytest.mark.parametrize("until", [None, *PAST_DAYS])
@pytest.mark.parametrize("rows", [1, 4])
def test_no_number_of_pages_takes_more_than_16_requests(market, heavy_filer, until, rows):
    heavy_filer.rows_a_page = rows
    assert not read(until)["trouble"] and len(asked(market)) <= 16


def test_what_the_limit_costs_is_named(market, heavy_filer):
    heavy_filer.rows_a_page = 1
    filed = read("2024-06-30")
    assert len(asked(market)) == 16 and names(filed, "annual_report")
    assert "16 requests" in " ".join(unread(filed).values())


def test_without_company_facts_the_reports_are_sought_a_year_apart(market, heavy_filer):
    heavy_filer.rows_a_page = 15
    market.fail("companyfacts", 404)
    assert forms(read("2025-03-15"))[:2] == [EARLIER, ("10-K", "2024-02-20")]


def test_a_page_that_fails_is_named_and_no_older_report_passes_for_the_latest(market, heavy_filer):
    heavy_filer.rows_a_page = 15
    pages = sec.submissions(heavy_filer)["filings"]["files"]
    market.fail(next(page["name"] for page in pages if page["filingFrom"] <= "2025-02-20"), 500)
    filed = read("2025-11-10")
    assert filed["trouble"] == "an older page of it was not read: SEC answered HTTP 500"
    assert "10-K" not in dict(forms(filed))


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
    ],
)
def test_the_earlier_report_stands_in_for_the_latest_under_its_own_date(market, fault, words):
    market.fail("quill-20260220", **fault)
    filed = read()
    assert forms(filed) == [EARLIER, RELEASE, PROXY] and names(filed, "annual_report") == ["quill-20250220.htm"]
    assert unread(filed)["annual_report"] == (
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
    company.filings = [entry for entry in company.filings if entry["form"] != "10-K" or entry["filed"] < "2025"]
    assert "no 10-K later than that of 2024-02-20" in unread(read())["annual_report"]
    market.fail("submissions", 404)
    assert unread(read())["annual_report"] == "no 10-K was found in SEC's list of filings"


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


@pytest.mark.parametrize(("released", "is_chosen"), [("2026-01-15", False), ("2026-02-15", True)])
def test_a_release_long_before_a_late_report_is_about_an_earlier_quarter(released, is_chosen):
    columns = {
        "form": ["10-K", "8-K"],
        "filingDate": ["2026-04-30", released],
        "reportDate": ["2025-12-31", released],
        "items": ["", "2.02"],
    }
    assert bool(earnings_release(list_filings(columns, 7, None))) == is_chosen


def test_at_most_two_exhibits_are_read_in_their_order(market):
    types = {"c.htm": "EX-99.10", "b.htm": "EX-99.2", "slides.pdf": "EX-99", "ex991.htm": "EX-99.1", "d.htm": "EX-10.1"}
    market.fail("-index.htm", body=index_page(types))
    assert "an exhibit of the 8-K filed on 2026-02-13" in unread(read())["earnings_release"]
    files = [path.rpartition("/")[2] for path in asked(market)]
    assert [name for name in files if name in types][:3] == ["ex991.htm", "b.htm", "ex991.htm"]  # an earlier one


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(["..", "/", "\\", "%2e", "?", "#", "@", ":", "\n", "a", ".htm", "é"])).map("".join))
def test_no_name_leads_out_of_the_filings_folder(name):
    listed = {"url": filing_url(7, "0000000007-25-000001")}
    for chosen in (name, *exhibit_names(index_page({name: "EX-99.1"}).encode(), (99,))):
        rest = document_url(listed, chosen).removeprefix(
            "https://www.sec.gov/Archives/edgar/data/7/000000000725000001/"
        )
        assert set(rest) <= set("a.htm") and not rest.startswith(".")


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.integers(0, 300), st.binary(max_size=20))
def test_a_cut_or_damaged_index_page_gives_no_other_exhibit(cut, junk):
    page = index_page({"a.htm": "EX-99.1", "b.htm": "8-K"}).encode()
    assert set(exhibit_names(page[:cut] + junk, (99,))) <= {"a.htm"}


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
