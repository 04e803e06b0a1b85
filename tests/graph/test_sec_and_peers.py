"""SEC, --as-of, peers and warning signs, as they reach a memo."""

import pytest

from research_agent.analysis.findings import warnings
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.measure import measure
from research_agent.domain.business import GENERAL
from research_agent.sources.yahoo.prices import read_prices
from tests.builders import evidence_for, period, statements


@pytest.fixture
def contact(monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "Test test@example.com")


def values(memo, *names):
    return [memo["facts"][name]["value"] for name in names]


def test_without_a_contact_sec_is_skipped_with_a_hint(market, cli):
    assert "RESEARCH_AGENT_SEC_CONTACT" in cli("memo", "QUILL").stderr
    assert not [request for request in market.requests if "sec.gov" in request.host]


def test_sec_alone_gives_the_fundamentals(market, contact, memo_of):
    names = ("revenue", "revenue_growth", "operating_margin", "debt_to_equity", "free_cash_flow")
    expected = values(memo_of("QUILL"), *names)
    market.fail("timeseries", 500)
    memo = memo_of("QUILL")
    assert values(memo, *names) == pytest.approx(expected)
    assert all(memo["facts"][name]["source"]["url"].startswith("https://www.sec.gov/") for name in names)


@pytest.mark.parametrize("part", ["company_tickers", "submissions", "companyfacts"])
def test_an_sec_outage_is_a_named_gap(market, contact, memo_of, part):
    market.fail(part, 503)
    assert any("SEC answered HTTP 503" in gap["reason"] for gap in memo_of("QUILL")["gaps"])


def test_a_material_difference_is_named_and_the_filing_is_used():
    evidence = evidence_for(statements(period("2025-12-31", revenue=110, net_income=10.1)))
    filed = statements(period("2025-12-27", "sec", revenue=100, net_income=10))
    evidence.filed = {"statements": filed, "filings": [], "trouble": ""}
    book = measure(evidence).facts
    assert book["revenue"] == 100
    assert [flag["field"] for flag in book.flags if flag["kind"] == "conflict"] == ["revenue"]


def test_the_newest_period_wins(recorded_market, contact, memo_of):
    assert values(memo_of("NVDA"), "revenue") == [215_938e6]
    assert values(memo_of("TSLA"), "revenue") == [94_827e6]


def test_as_of_sees_only_what_had_been_filed(recorded_market, contact, memo_of):
    memo = memo_of("NVDA", "--as-of", "2026-02-24")
    assert (memo["as_of"], values(memo, "revenue")) == ("2026-02-24", [187_142e6])


def test_as_of_uses_no_later_price_news_or_snapshot(market, memo_of):
    memo = memo_of("QUILL", "--as-of", "2026-02-02")
    facts = memo["facts"]
    assert max(memo["prices"]["days"]) == facts["price"]["period"] == "2026-02-02"
    assert facts["revenue_growth"]["period"] == "FY2024"
    assert facts["revenue"]["period"] == "12 months to Sep 2025"
    assert not [story for story in memo["news"] if story["published"][:10] > "2026-02-02"]
    assert not facts.keys() & {"forward_pe", "price_target", "expected_revenue_growth", "beta", "employees"}
    assert "marketCap" not in facts["shares_outstanding"]["source"]["detail"]
    assert "price_target" in {gap["field"] for gap in memo["gaps"]}


def test_as_of_undoes_a_later_split():
    chart = {
        "meta": {"currency": "USD"},
        "timestamp": [1_750_000_000, 1_760_000_000],
        "indicators": {"quote": [{"close": [9, 10]}]},
        "events": {"splits": {"x": {"date": 1_755_000_000, "numerator": 10, "denominator": 1}}},
    }
    evidence = evidence_for(statements(period("2024-12-31", net_income=50, shares=100)), cutoff="2025-06-16")
    evidence.prices = read_prices(chart, "2025-06-16")
    book = measure(evidence).facts
    assert (book["price"], book["shares_outstanding"], book["market_cap"]) == (90, 10, 900)


@pytest.mark.parametrize("day", ["30/06/2025", "2999-01-01"])
def test_a_bad_date_is_refused(cli, day):
    assert cli("memo", "QUILL", "--as-of", day).status == 2


def test_a_loss_maker_is_set_against_its_peers_on_sales(market, memo_of):
    memo = memo_of("EMBER", "--peers", "QUILL,FERRY")
    (finding,) = (finding for finding in memo["findings"] if finding["id"] == "finding_peer_multiple")
    assert {"price_to_sales", "peers_median_price_to_sales"} <= set(finding["cites"])


def test_a_peer_that_fails_costs_only_its_row(market, memo_of):
    market.fail("THANE", 500)
    memo = memo_of("QUILL", "--peers", "torr.l, NOPE,THANE,EMBER,ember,QUILL,MARS:X")
    assert [(peer["symbol"], bool(peer["error"])) for peer in memo["peers"]] == [
        ("TORR.L", False),
        ("NOPE", True),
        ("THANE", True),
        ("EMBER", False),
        ("MARS:X", True),
    ]
    assert memo["peers"][0]["facts"]["pe_ratio"]["value"] == memo_of("TORR.L")["facts"]["pe_ratio"]["value"]
    table = next(section for section in memo["sections"] if section["id"] == "peers")["blocks"][1]
    ranks = dict(zip(table["header"], (cell["text"] for cell in table["rows"][-1]), strict=True))
    (own,) = values(memo, "operating_margin")
    margins = [peer["facts"]["operating_margin"]["value"] for peer in memo["peers"] if not peer["error"]]
    assert ranks["Operating margin"] == f"{1 + sum(other > own for other in margins)} of 3"


def test_a_sinking_company_trips_every_sign_in_its_accounts():
    shared = {"assets": 1000, "liabilities": 900, "current_liabilities": 300, "retained_earnings": -200, "cash": 10}
    shared |= {"interest_expense": 40, "capex": 10, "dividends": 20, "equity": 100}
    before = {"revenue": 500, "gross_profit": 200, "net_income": 90, "operating_cash_flow": 90, "debt": 400}
    now = {"revenue": 400, "gross_profit": 100, "net_income": 80, "operating_cash_flow": -5, "debt": 600}
    evidence = evidence_for(
        statements(
            period("2024-12-31", **shared, **before, current_assets=300, basic_shares=80),
            period("2025-12-31", **shared, **now, current_assets=200, basic_shares=100, operating_income=30),
        )
    )
    book = measure(evidence).facts
    assert book["piotroski_score"] == 1
    assert book["altman_z"] == pytest.approx((1.2 * -100 + 1.4 * -200 + 3.3 * 30 + 400) / 1000 + 0.6 * 1000 / 900)
    writer = FindingWriter(book.by_id, "Acme", GENERAL, "")
    for rule in warnings.RULES:
        rule(writer)
    signs = {finding["id"].removeprefix("finding_warning_") for finding in writer.findings}
    assert signs == {"piotroski", "altman", "accruals", "dilution", "interest", "dividend"}


def test_late_and_amended_filings_are_signs_only_while_recent():
    def filing(form, filed):
        return {"form": form, "filed": filed, "period": "", "items": "", "url": "https://www.sec.gov/x"}

    writer = FindingWriter({}, "Acme", GENERAL, "")
    warnings.of_filings(writer, [filing("NT 10-K", "2026-01-05"), filing("10-K/A", "2023-04-01")], "2026-02-26")
    assert [finding["point"] for finding in writer.findings] == ["a late filing"]


@pytest.mark.parametrize(("then", "now", "counted"), [(40, 100, 40), (60, 60, None), (800, 800, None)])
def test_as_of_takes_a_share_count_only_if_it_is_of_the_listed_share(then, now, counted):
    years = period("2023-12-31", net_income=5, shares=then), period("2025-12-31", net_income=5, shares=now)
    assert measure(evidence_for(statements(*years), cutoff="2024-06-03")).facts.get("shares_outstanding") == counted


def test_a_past_day_is_no_reason_for_a_wider_margin_of_safety(market, memo_of):
    memo = memo_of("QUILL", "--as-of", "2026-02-02")
    assert [flag["field"] for flag in memo["flags"]] == ["as_of"]
    assert memo["facts"]["margin_of_safety"]["source"]["detail"].endswith("from the gap between bear and bull")
