"""SEC's JSON, invented to hold one trap at a time."""

import copy
from datetime import date, timedelta
from random import Random

import pytest

from research_agent.sources.reading import mapping
from research_agent.sources.sec.facts import read_company_facts
from research_agent.sources.sec.filings import find_cik, list_filings, recent_filings
from research_agent.sources.sec.tags import SHARE_COUNTS
from tests.fixtures import sec
from tests.fixtures.companies import Companies
from tests.fixtures.company import filing
from tests.fixtures.server import Request

SHARES, EPS = "WeightedAverageNumberOfDilutedSharesOutstanding", "EarningsPerShareDiluted"
SALES, CASH_FLOW = "RevenueFromContractWithCustomerExcludingAssessedTax", "NetCashProvidedByUsedInOperatingActivities"


def facts(start, end, filed, form="10-K", currency="USD", **tags):
    stamp = {"end": end, "filed": filed, "form": form, "accn": f"0000000007-{filed[2:4]}-00{filed[5:7]}{filed[8:]}"}
    stamp |= {"fy": 1999, "fp": "Q1", "frame": "CY1999"} | ({"start": start} if start else {})
    units = dict.fromkeys(SHARE_COUNTS, "shares") | {EPS: f"{currency}/shares"}
    return [(tag, units.get(tag, currency), stamp | {"val": value}) for tag, value in tags.items()]


def year(number, filed="", **tags):
    return facts(f"{number}-01-01", f"{number}-12-31", filed or f"{number + 1}-02-20", **tags)


def to_date(end, filed, **tags):
    return facts(f"{end[:4]}-01-01", end, filed, "10-Q", **tags)


def body(*groups, taxonomy="us-gaap"):
    tags = {}
    for tag, unit, fact in (entry for group in groups for entry in group):
        tags.setdefault(tag, {"units": {}})["units"].setdefault(unit, []).append(fact)
    return {"facts": {taxonomy: tags}}


def series(name, *groups, kind="years", **options):
    periods = read_company_facts(body(*groups), 7, **options)[kind]
    return [period["lines"][name]["value"] if name in period["lines"] else None for period in periods]


def test_a_line_names_its_tag_and_links_to_its_filing():
    assert read_company_facts(body(year(2024, Revenues=5)), 7)["years"][0]["lines"]["revenue"] == {
        "value": 5,
        "source": "sec",
        "field": "Revenues",
        "url": "https://www.sec.gov/Archives/edgar/data/7/000000000725000220/0000000007-25-000220-index.htm",
    }


@pytest.mark.parametrize(("until", "expected"), [("2024-02-20", 100), ("2024-06-01", 95), (None, 90)])
def test_the_latest_report_wins_under_any_tag_and_a_proxy_never(until, expected):
    reports = year(2023, SalesRevenueNet=100), year(2023, "2024-06-01", form="10-K/A", SalesRevenueNet=95)
    later = year(2023, "2025-02-20", **{SALES: 90}), year(2023, "2025-04-01", form="DEF 14A", Revenues=1)
    assert series("revenue", *later, *reports, until=until) == [expected]


def test_nothing_is_known_before_the_first_filing():
    assert read_company_facts(body(year(2024, Revenues=5)), 7, until="2025-02-19") is None


def test_a_53_week_year_is_a_year_and_a_10_qs_twelve_months_are_not():
    long_year = facts("2022-08-29", "2023-09-03", "2023-10-11", Revenues=53)
    rolling = facts("2023-09-04", "2024-09-01", "2024-10-09", "10-Q", Revenues=9)
    assert series("revenue", long_year, rolling) == [53]


def test_quarters_and_trailing_months_come_from_year_to_date_figures():
    reports = (
        to_date("2024-03-31", "2024-05-01", **{CASH_FLOW: 10}),
        to_date("2024-06-30", "2024-08-01", **{CASH_FLOW: 30}),
        to_date("2024-09-30", "2024-11-01", **{CASH_FLOW: 60}),
        year(2024, **{CASH_FLOW: 100}),
        to_date("2025-03-31", "2025-05-01", **{CASH_FLOW: 50}),
    )
    assert series("operating_cash_flow", *reports, kind="quarters") == [10, 20, 30, 40, 50]
    assert series("operating_cash_flow", *reports, kind="trailing") == [140]
    assert series("operating_cash_flow", *reports, kind="trailing", until="2025-04-30") == []
    assert series("operating_cash_flow", *reports, year(2025, **{CASH_FLOW: 200}), kind="trailing") == [140]


def test_periods_from_either_side_of_a_disposal_are_not_combined():
    before = year(2023, Revenues=100), to_date("2024-09-30", "2024-11-01", Revenues=80)
    after = year(2023, "2025-02-20", Revenues=70), year(2024, Revenues=85)
    assert series("revenue", *before, *after, kind="quarters") == []


@pytest.mark.parametrize("ratio", [10, 1.5, 0.05])
@pytest.mark.parametrize("has_counts", [True, False])
def test_every_year_is_on_the_latest_split_basis(ratio, has_counts):
    def report(number, filed, count):
        return year(number, filed, NetIncomeLoss=6000, **{EPS: 6000 / count}, **({SHARES: count} if has_counts else {}))

    reports = report(2022, "", 100), report(2023, "", 100), report(2023, "2025-02-20", 100 * ratio)
    assert series("eps", *reports, report(2024, "", 100 * ratio)) == pytest.approx([60 / ratio] * 3)
    assert series("eps", *reports, until="2025-01-01") == [60, 60]


def test_trailing_eps_spans_a_split_and_counts_are_not_summed():
    def figures(profit, count):
        return {"NetIncomeLoss": profit, SHARES: count, EPS: profit / count}

    before = to_date("2024-03-31", "2024-05-01", **figures(100, 10)), year(2024, **figures(400, 10))
    after = (
        to_date("2024-03-31", "2025-05-01", **figures(100, 40)),
        to_date("2025-03-31", "2025-05-01", **figures(200, 40)),
    )
    assert series("eps", *before, *after, kind="trailing") == [12.5]
    assert series("shares", *before, *after, kind="trailing") == [40]
    assert series("eps", *before, after[1], kind="trailing") == [None]


def test_a_count_in_millions_is_scaled_and_its_correction_is_no_split():
    old = [year(number, NetIncomeLoss=14e6, **{EPS: 2, SHARES: 7}) for number in (2022, 2023)]
    assert series("shares", *old, year(2023, "2025-02-20", **{SHARES: 7e6})) == [7e6, 7e6]


@pytest.mark.parametrize("asked", ["", "USD", "TWD", "EUR"])
def test_a_convenience_translation_is_never_the_currency(asked):
    own = [year(number, "2025-04-01", form="20-F", currency="TWD", Revenue=3200) for number in (2023, 2024)]
    both = body(*own, year(2024, "2025-04-01", form="20-F", Revenue=100), taxonomy="ifrs-full")
    found = read_company_facts(both, 7, currency=asked)
    assert (found["currency"], found["years"][-1]["lines"]["revenue"]["value"]) == ("TWD", 3200)


def test_old_years_are_kept_in_outline():
    reports = [year(number, Revenues=9, CostOfRevenue=4) for number in range(2010, 2025)]
    assert series("cost_of_revenue", *reports) == [None] * 5 + [4] * 5


@pytest.mark.parametrize("symbol", ["QUILL", "THANE", "EMBER", "GEN0007"])
def test_the_books_come_back_whatever_the_order_of_facts(symbol):
    company = Companies()[symbol]
    filed = sec.company_facts(company)
    for tag in filed["facts"]["us-gaap"].values():
        Random(symbol).shuffle(*tag["units"].values())
    found = read_company_facts(filed, 7)
    names = {"revenue": "TotalRevenue", "operating_cash_flow": "OperatingCashFlow", "debt": "TotalDebt"}
    for periods, books in ((found["years"], company.years), (found["quarters"][-5:], company.quarters)):
        read = {period["end"]: [period["lines"][name]["value"] for name in names] for period in periods}
        assert read == {end: [lines[name] for name in names.values()] for end, lines in books.items()}


@pytest.mark.parametrize("seed", range(8))
def test_a_cut_off_is_the_same_as_later_filings_not_existing(seed):
    company, day = Companies()["QUILL"], str(date(2022, 3, 1) + timedelta(Random(seed).randrange(1400)))
    company.filings.append(filing("10-K/A", "2026-03-02", "2023-12-31", figures={"TotalRevenue": 1e9}))
    cut = read_company_facts(sec.company_facts(company), 7, until=day)
    company.filings = [filing for filing in company.filings if filing["filed"] <= day]
    assert cut["years"]
    assert cut == read_company_facts(sec.company_facts(company), 7)


def spoil(node, random):
    junk = [None, True, "", "x", "20241231", "0001-01-01", 0, -1, 10**400, float("nan"), [], [[]], {}, {"a": 1}]
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        if random.random() < 0.04:
            node[key] = random.choice(junk)
        elif isinstance(node[key], dict | list):
            spoil(node[key], random)
    return node


def read_filings(submissions, cik, until=None):
    return recent_filings(list_filings(mapping(submissions, "filings", "recent"), cik, until))


def test_json_of_the_wrong_shape_gives_less_and_never_raises():
    company = Companies()["QUILL"]
    whole = {"facts": sec.company_facts(company), "list": sec.submissions(company)}
    for seed in range(20):
        spoilt = spoil(copy.deepcopy(whole), Random(seed))
        found = read_company_facts(spoilt["facts"], 7) or {"years": []}
        assert all(abs(line["value"]) < 1e31 for period in found["years"] for line in period["lines"].values())
        assert all(date.fromisoformat(filing["filed"]) for filing in read_filings(spoilt["list"], 7))
        assert find_cik(spoilt["list"], "QUILL") is None


@pytest.mark.parametrize(
    ("symbol", "expected"), [("BRK-B", 1), ("ba", 2), ("BA.L", None), ("BRK.B", None), ("X", None)]
)
def test_a_symbol_from_another_exchange_has_no_cik(symbol, expected):
    tickers = {
        "0": {"ticker": "BRK-B", "cik_str": 1},
        "1": {"ticker": "BA", "cik_str": 2},
        "2": [],
        "3": {"ticker": "X"},
    }
    assert find_cik(tickers, symbol) == expected


def test_news_gives_way_to_reports_late_notices_and_amendments():
    company = Companies()["QUILL"]
    company.filings += [filing("NT 10-Q", "2024-05-01"), filing("10-K/A", "2024-06-01"), filing("4", "2026-03-01")]
    company.filings += [filing("8-K", str(date(2025, 10, 1) + timedelta(day))) for day in range(60)]
    filings = read_filings(sec.submissions(company), 7)
    assert len(filings) == 40
    assert [filing["filed"] for filing in filings] == sorted((filing["filed"] for filing in filings), reverse=True)
    assert [filing["form"] for filing in filings[-4:]] == ["10-K/A", "10-Q", "NT 10-Q", "10-K"]
    assert filings[0]["period"] == "2025-12-31"
    assert read_filings(sec.submissions(company), 7, until="2024-05-04")[0]["form"] == "NT 10-Q"


def test_the_fixture_lists_us_filers_to_a_caller_with_a_contact():
    def tickers(agent):
        request = Request("GET", "www.sec.gov", "/files/company_tickers.json", {}, {"user-agent": agent}, "")
        return sec.edgar(Companies(), request)

    assert tickers("anonymous").status == 403
    symbols = ("QUILL", "GEN1100", "FERRY", "MURKY", "TORR.L", "BASKT")
    listed = tickers("Test test@example.com").body
    assert [symbol for symbol in symbols if find_cik(listed, symbol)] == ["QUILL", "GEN1100"]


def test_a_quarters_eps_is_never_a_difference():
    lines = {"Revenues": 100, "NetIncomeLoss": 10, EPS: 1.0, SHARES: 10}
    reports = to_date("2024-09-30", "2024-11-01", **lines), year(2024, **lines | {"Revenues": 140, EPS: 1.05})
    fourth = read_company_facts(body(*reports), 7)["quarters"][-1]["lines"]
    assert fourth["revenue"]["value"] == 40
    assert "eps" not in fourth


@pytest.mark.parametrize(("recast", "ends"), [(100, ["2022-03-31", "2023-03-31"]), (60, ["2023-03-31"])])
def test_an_old_quarter_is_kept_unless_a_recast_left_it_on_another_basis(recast, ends):
    old = to_date("2022-03-31", "2022-05-01", Revenues=90), to_date("2023-03-31", "2023-05-01", Revenues=100)
    later = to_date("2023-03-31", "2024-05-01", Revenues=recast), to_date("2024-03-31", "2024-05-01", Revenues=110)
    quarters = read_company_facts(body(*old, *later), 7)["quarters"]
    assert [quarter["end"] for quarter in quarters] == [*ends, "2024-03-31"]
