import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.documents.cover import read_cover
from research_agent.documents.formats import parse_document
from research_agent.documents.library import Library
from research_agent.documents.reading import Occasion, read_documents
from research_agent.documents.tagged_facts import (
    read_chief_executive_pay,
    read_customer_share,
    read_notes,
    read_pay_measures,
    read_shareholder_returns,
)
from research_agent.domain.document import filed_document
from tests.conftest import SHARED
from tests.fixtures.inline_xbrl import Report, cells, table

ORIGIN = {"url": "https://example.com/10-k.htm", "form": "10-K", "filed": "2032-02-10"}


@pytest.fixture
def report():
    return Report(years=(*Report.years, ("2031-01-01", "2031-03-31"), ("", "2031-12-31"), ("", "2030-12-31")))


def share(report, percent, customer="CustomerA", year=0, **tags):
    tags = {"risk": "CustomerConcentrationRisk", "benchmark": "SalesRevenueNet", "customer": customer} | tags
    members = {axis: member for axis, member in tags.items() if member}
    return report.figure(percent, year, "us-gaap:ConcentrationRiskPercentage1", 'scale="-2"', "pure", **members)


def pay(report, amount, year=0, **members):
    return report.figure(amount, year, "ecd:PeoTotalCompAmt", "", **members)


def content_of(report, *parts):
    return report.content(table(report.row("Revenue", 9000, 8000)), *(f"<div>{part}</div>" for part in parts))


def largest(report, *parts):
    return (
        read_customer_share(parse_document(content_of(report, *parts), ORIGIN)).get("customer_share", {}).get("value")
    )


def paid(report, *parts):
    facts = read_chief_executive_pay(parse_document(content_of(report, *parts), ORIGIN))
    return facts.get("chief_executive_pay", {}).get("value")


def test_a_reading_has_both_facts_with_their_year_and_source(report):
    content = content_of(report, "Sales to one buyer.", share(report, 17), pay(report, 4_200_000))
    roles = ("annual_report", "proxy_statement", "earlier_annual_report")
    readings = [
        read_documents([filed_document(ORIGIN, role)], Library(lambda _: content), Occasion(bool, "2032-03-01", None))
        for role in roles
    ]
    found = [
        [(name, fact["value"], fact["unit"], fact["period"], fact["source"]["url"]) for name, fact in facts.items()]
        for facts in (reading["facts"] for reading in readings)
    ]
    assert found == [
        [("customer_share", 0.17, "fraction", "FY2031", ORIGIN["url"])],
        [("chief_executive_pay", 4.2e6, "EUR", "FY2031", ORIGIN["url"])],
        [],
    ]


@pytest.mark.parametrize(
    "customer", ["CustomerTwo", "LargestCustomer", "BigBoxStoresInc.AndAffiliates", "Distributor1"]
)
def test_the_largest_customer_of_the_latest_year(report, customer):
    others = share(report, 12, "CustomerB"), share(report, 31, customer, year=1), share(report, 44, customer, year=2)
    assert largest(report, share(report, "23.4", customer), *others) == 0.234


@pytest.mark.parametrize(
    "tags",
    [
        {"benchmark": "AccountsReceivable"},
        {"benchmark": "RevenueFromContractWithCustomerSegmentBenchmark"},
        {"benchmark": None},
        {"risk": "SupplierConcentrationRisk"},
        {"segment": "Pump"},
        {"region": "Asia"},
        {"product": "Hose"},
        {"customer": None},
        {"year": 1},
        *(
            {"customer": name}
            for name in ("TopTenCustomers", "Wholesalers", "TwoCustomer", "CustomerAAndB", "NoCustomer")
        ),
    ],
    ids=str,
)
def test_other_shares_are_not_a_customers(report, tags):
    assert largest(report, share(report, 37, **tags)) is None


@pytest.mark.parametrize(
    ("base", "value"),
    [
        ("total revenue, mostly in the Pump segment", 0.24),
        ("our consolidated net sales", 0.24),
        ("revenue", None),
        ("total Pump revenue", None),
        ("total revenue of the Pump segment", None),
        ("the segment's total revenue", None),
    ],
)
def test_a_share_with_a_segments_tag_counts_only_if_its_base_is_the_whole_company(report, base, value):
    region = share(report, 70, "OverseasCustomers", region="Asia")
    assert largest(report, region, f"One buyer brought {share(report, 24, segment='Pump')}% of {base}.") == value


def test_a_threshold_is_no_share(report):
    assert largest(report, share(report, 10, "SingleCustomer")) is None


def test_a_counted_group_or_receivables_leave_the_single_customer_standing(report):
    others = share(report, 61, "FiveLargestCustomers"), share(report, 81, benchmark="AccountsReceivable")
    assert largest(report, *others, share(report, 19)) == 0.19


@pytest.mark.parametrize("tags", [{"segment": "Pump"}, {"customer": "GlobexMotors"}], ids=str)
def test_the_second_largest_never_stands_in_for_one_in_doubt(report, tags):
    assert largest(report, share(report, 33, **tags), share(report, 14, "CustomerB")) is None


def test_a_total_and_a_class_are_groups_whatever_their_names(report):
    assert largest(report, share(report, 19), share(report, 13, "CustomerB"), share(report, 32, "Major")) is None
    assert largest(report, share(report, 58, "Government"), share(report, 42, "Commercial")) is None


def test_a_share_of_gross_or_domestic_sales_is_not_one_of_revenue(report):
    note = table(cells("Globex", share(report, 33)))
    assert largest(report, "Shares of revenue:", note) == 0.33
    assert largest(report, "Shares of gross revenue:", note) is None
    assert largest(report, f"Globex took {share(report, 33)}% of U.S. net sales.") is None


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.integers(1, 45), min_size=1, max_size=4))
def test_the_share_is_the_largest_or_absent(percents):
    report = Report()
    found = largest(report, *(share(report, percent, f"Customer{number}") for number, percent in enumerate(percents)))
    assert found in (None, max(percents) / 100)


def test_pay_is_the_latest_years_and_a_former_chief_executives_dash_is_none(report):
    former = pay(report, 0, person="Old"), pay(report, 9_000_000, 1, person="Old")
    assert paid(report, *former, pay(report, 4_200_000, person="New"), pay(report, 4_200_000)) == 4.2e6


def test_no_pay_where_two_chief_executives_served(report):
    assert paid(report, pay(report, 4_200_000, person="New"), pay(report, 900_000, person="Old")) is None
    assert paid(report, pay(report, 4_200_000, person="First"), pay(report, 4_200_000, person="Second")) is None
    assert paid(report, pay(report, 4_200_000), pay(report, 900_000, year=2)) is None
    assert paid(report, pay(report, 900_000, year=2), pay(report, 3_000_000, year=1)) is None


@pytest.mark.parametrize(
    ("name", "read", "values"),
    [
        ("intc-20231230", read_customer_share, [0.19]),
        ("pg-20250630", read_customer_share, [0.16]),
        ("nvda-20260125", read_customer_share, [0.22]),
        ("abbv-20241231", read_customer_share, []),
        ("bmy-20231231", read_customer_share, []),
        ("nvda-20250512", read_chief_executive_pay, [49_866_251]),
        ("nvda-20250512", read_shareholder_returns, [1.3819, 21.8707]),
        ("aapl014016-def14a", read_chief_executive_pay, [74_294_811]),
    ],
)
def test_real_filings(name, read, values):
    path = next(SHARED.glob(f"market/data/sec/archives/*/*/{name}.htm.gz"), None)
    if not path:
        pytest.skip("needs the recorded market in ../shared, which may not be redistributed")
    facts = read(parse_document(gzip.decompress(path.read_bytes()), ORIGIN))
    assert [fact["value"] for fact in facts.values()] == values


def returns(report, own, peers):
    """Each is the value of 100 invested, in this year and in the one before."""
    figures = [
        report.figure(value, year, f"ecd:{concept}", "")
        for concept, values in (("TotalShareholderRtnAmt", own), ("PeerGroupTotalShareholderRtnAmt", peers))
        for year, value in enumerate(values)
    ]
    facts = read_shareholder_returns(parse_document(content_of(report, *figures), ORIGIN))
    return {name: (fact["value"], fact["period"]) for name, fact in facts.items()}


def test_shareholders_returns_are_gains_over_the_years_of_the_table(report):
    span = "FY2030 to FY2031"
    expected = {"shareholder_return": (0.5, span), "peer_group_return": (-0.1, span)}
    assert returns(report, (150, 120), (90, 105)) == expected


@pytest.mark.parametrize(("own", "peers"), [((50, 20), (12, 5)), ((150,), (90,)), ((150, 120), ())])
def test_no_returns_from_gains_or_one_year_or_without_peers(report, own, peers):
    assert returns(report, own, peers) == {}


@pytest.mark.parametrize(
    ("tagged", "names"),
    [(["• Revenue;", "Cash flow", "Revenue"], ["Revenue", "Cash flow"]), (["x " * 40], [])],
)
def test_the_measures_of_pay_are_short_names(report, tagged, names):
    tags = [f'<ix:nonNumeric name="ecd:MeasureName">{name}</ix:nonNumeric>' for name in tagged]
    assert read_pay_measures(parse_document(content_of(report, *tags), ORIGIN)) == names


QUARTER, YEAR_END, YEAR_END_BEFORE = 2, 3, 4


def test_notes_give_the_whole_companys_amounts_for_the_reports_own_year(report):
    spent, owed = "us-gaap:AdvertisingExpense", "us-gaap:RevenueRemainingPerformanceObligation"
    others = [report.figure(70, 1, spent), report.figure(20, QUARTER, spent), report.figure(5, 0, spent, segment="A")]
    others.append(report.figure(300, YEAR_END_BEFORE, owed))
    ours = [report.figure(80, 0, spent), report.figure(400, YEAR_END, owed)]
    facts = read_notes(parse_document(content_of(report, *others, *ours), ORIGIN))
    assert {name: fact["value"] for name, fact in facts.items()} == {"advertising": 80e6, "backlog": 400e6}
    for doubtful in (others, [*ours, report.figure(81, 0, spent), report.figure(9, YEAR_END, owed)]):
        assert read_notes(parse_document(content_of(report, *doubtful), ORIGIN)) == {}


@pytest.mark.parametrize(
    ("counts", "classes"),
    [
        ([(900, {})], 1),
        ([(900, {"share_class": "A"}), (100, {"share_class": "B"}), (0, {"share_class": "C"})], 2),
        ([(900, {}), (1, {"entity": "Subsidiary"})], 0),
        ([], 0),
    ],
)
def test_the_cover_counts_the_classes_that_have_shares(report, counts, classes):
    name = "dei:EntityCommonStockSharesOutstanding"
    tags = [report.figure(count, YEAR_END, name, "", "shares", **members) for count, members in counts]
    assert read_cover(parse_document(content_of(report, *tags), ORIGIN))["share_classes"] == classes


@pytest.mark.parametrize(
    ("auditors", "box", "read"),
    [(["Ash &amp; Elm LLP,", "Ash &amp; Elm LLP"], "☒", ("Ash & Elm LLP", True)), (["Ash", "Oak"], "☐", ("", False))],
)
def test_the_cover_names_one_auditor_and_owns_to_an_error(report, auditors, box, read):
    texts = [*(("AuditorName", name) for name in auditors), ("DocumentFinStmtErrorCorrectionFlag", box)]
    tags = [f'<ix:nonNumeric name="dei:{name}">{text}</ix:nonNumeric>' for name, text in texts]
    cover = read_cover(parse_document(content_of(report, *tags), ORIGIN))
    assert (cover["auditor"], cover["corrects_errors"]) == read
