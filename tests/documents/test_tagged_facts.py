import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.documents.formats import parse_document
from research_agent.documents.library import Library
from research_agent.documents.reading import Occasion, read_documents
from research_agent.documents.tagged_facts import read_chief_executive_pay, read_customer_share
from research_agent.domain.document import filed_document
from tests.conftest import SHARED
from tests.fixtures.inline_xbrl import Report, cells, table

ORIGIN = {"url": "https://example.com/10-k.htm", "form": "10-K", "filed": "2032-02-10"}


@pytest.fixture
def r():
    return Report(years=(*Report.years, ("2031-01-01", "2031-03-31")))


def share(r, percent, customer="CustomerA", year=0, **tags):
    tags = {"risk": "CustomerConcentrationRisk", "benchmark": "SalesRevenueNet", "customer": customer} | tags
    members = {axis: member for axis, member in tags.items() if member}
    return r.figure(percent, year, "us-gaap:ConcentrationRiskPercentage1", 'scale="-2"', "pure", **members)


def pay(r, amount, year=0, **members):
    return r.figure(amount, year, "ecd:PeoTotalCompAmt", "", **members)


def report(r, *parts):
    return r.content(table(r.row("Revenue", 9000, 8000)), *(f"<div>{part}</div>" for part in parts))


def largest(r, *parts):
    return read_customer_share(parse_document(report(r, *parts), ORIGIN)).get("customer_share", {}).get("value")


def paid(r, *parts):
    facts = read_chief_executive_pay(parse_document(report(r, *parts), ORIGIN))
    return facts.get("chief_executive_pay", {}).get("value")


def test_a_reading_has_both_facts_with_their_year_and_source(r):
    content = report(r, "Sales to one buyer.", share(r, 17), pay(r, 4_200_000))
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
def test_the_largest_customer_of_the_latest_year(r, customer):
    others = share(r, 12, "CustomerB"), share(r, 31, customer, year=1), share(r, 44, customer, year=2)
    assert largest(r, share(r, "23.4", customer), *others) == 0.234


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
def test_other_shares_are_not_a_customers(r, tags):
    assert largest(r, share(r, 37, **tags)) is None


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
def test_a_share_with_a_segments_tag_counts_only_if_its_base_is_the_whole_company(r, base, value):
    region = share(r, 70, "OverseasCustomers", region="Asia")
    assert largest(r, region, f"One buyer brought {share(r, 24, segment='Pump')}% of {base}.") == value


def test_a_threshold_is_no_share(r):
    assert largest(r, share(r, 10, "SingleCustomer")) is None


def test_a_counted_group_or_receivables_leave_the_single_customer_standing(r):
    others = share(r, 61, "FiveLargestCustomers"), share(r, 81, benchmark="AccountsReceivable")
    assert largest(r, *others, share(r, 19)) == 0.19


@pytest.mark.parametrize("tags", [{"segment": "Pump"}, {"customer": "GlobexMotors"}], ids=str)
def test_the_second_largest_never_stands_in_for_one_in_doubt(r, tags):
    assert largest(r, share(r, 33, **tags), share(r, 14, "CustomerB")) is None


def test_a_total_and_a_class_are_groups_whatever_their_names(r):
    assert largest(r, share(r, 19), share(r, 13, "CustomerB"), share(r, 32, "Major")) is None
    assert largest(r, share(r, 58, "Government"), share(r, 42, "Commercial")) is None


def test_a_share_of_gross_or_domestic_sales_is_not_one_of_revenue(r):
    note = table(cells("Globex", share(r, 33)))
    assert largest(r, "Shares of revenue:", note) == 0.33
    assert largest(r, "Shares of gross revenue:", note) is None
    assert largest(r, f"Globex took {share(r, 33)}% of U.S. net sales.") is None


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.integers(1, 45), min_size=1, max_size=4))
def test_the_share_is_the_largest_or_absent(percents):
    r = Report()
    found = largest(r, *(share(r, percent, f"Customer{number}") for number, percent in enumerate(percents)))
    assert found in (None, max(percents) / 100)


def test_pay_is_the_latest_years_and_a_former_chief_executives_dash_is_none(r):
    former = pay(r, 0, person="Old"), pay(r, 9_000_000, 1, person="Old")
    assert paid(r, *former, pay(r, 4_200_000, person="New"), pay(r, 4_200_000)) == 4.2e6


def test_no_pay_where_two_chief_executives_served(r):
    assert paid(r, pay(r, 4_200_000, person="New"), pay(r, 900_000, person="Old")) is None
    assert paid(r, pay(r, 4_200_000, person="First"), pay(r, 4_200_000, person="Second")) is None
    assert paid(r, pay(r, 4_200_000), pay(r, 900_000, year=2)) is None
    assert paid(r, pay(r, 900_000, year=2), pay(r, 3_000_000, year=1)) is None


@pytest.mark.parametrize(
    ("name", "read", "values"),
    [
        ("intc-20231230", read_customer_share, [0.19]),
        ("pg-20250630", read_customer_share, [0.16]),
        ("nvda-20260125", read_customer_share, [0.22]),
        ("abbv-20241231", read_customer_share, []),
        ("bmy-20231231", read_customer_share, []),
        ("nvda-20250512", read_chief_executive_pay, [49_866_251]),
        ("aapl014016-def14a", read_chief_executive_pay, [74_294_811]),
    ],
)
def test_real_filings(name, read, values):
    path = next(SHARED.glob(f"market/data/sec/archives/*/*/{name}.htm.gz"), None)
    if not path:
        pytest.skip("needs the recorded market in ../shared, which may not be redistributed")
    facts = read(parse_document(gzip.decompress(path.read_bytes()), ORIGIN))
    assert [fact["value"] for fact in facts.values()] == values
