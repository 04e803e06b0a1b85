"""Peers that the user did not name."""

import json
from dataclasses import replace

import pytest

import research_agent
from research_agent.analysis.peers.choice import ranked
from research_agent.domain.markets import MARKETS
from research_agent.sources.yahoo import screener
from tests.fixtures.companies import thane
from tests.fixtures.company import LONDON
from tests.fixtures.runs import CONTACT

SENSORS = "Scientific & Technical Instruments"


@pytest.fixture
def trade(market):
    """Six other makers of sensors, of which one is listed in London and reports in dollars."""
    for number in range(1, 7):
        market.companies[f"GEN{number:04}"].industry = SENSORS
    market.companies["TORR.L"].industry = SENSORS
    assert market.companies["TORR.L"].venue == LONDON
    return market


def symbols(memo):
    return [peer["symbol"] for peer in memo["peers"]]


def peers_text(memo):
    return research_agent.render_memo(memo).partition("## Peers")[2].partition("\n## ")[0]


def screens(market):
    return [request for request in market.requests if "screener" in request.path]


def listing(symbol, cap, name="", currency="USD", turnover=1, issuer="", is_in_own_currency=True):
    identity = {"symbol": symbol, "name": name or f"{symbol.title()}x Inc.", "kind": "company", "currency": currency}
    row = {"identity": identity, "market_cap": cap, "turnover": turnover, "issuer": issuer}
    return row | {"is_in_own_currency": is_in_own_currency}


def row(symbol, exchange, currency, reports_in, traded):
    """Of a company worth $100, of which the part `traded` changes hands there in a day."""
    cap = 100 * MARKETS[currency].per_dollar
    return {"symbol": symbol, "longName": "Zorbex Corp.", "quoteType": "EQUITY", "exchange": exchange} | {
        "currency": currency,
        "financialCurrency": reports_in,
        "marketCap": cap,
        "regularMarketPrice": 1,
        "averageDailyVolume3Month": cap * traded,
    }


def chosen(*listings, rivals=""):
    own = listing("OWN", 100, "Ownworth Holdings Inc.")["identity"]
    return [other["identity"]["symbol"] for other in ranked(own, 100, listings, rivals)]


def test_size_region_and_the_filing_set_the_order():
    near, large, japanese = listing("NEAR", 120), listing("BIG", 500, "Zorbex Inc."), listing("1.T", 15_000, "", "JPY")
    assert chosen(japanese, large, near, listing("HUGE", 3100)) == ["NEAR", "BIG", "1.T"]
    assert chosen(japanese, large, near, rivals="We compete with Zorbex.") == ["BIG", "NEAR", "1.T"]


def test_a_fourth_peer_must_be_nearer_than_a_third():
    far = listing("FAR.L", 7, currency="GBP")
    assert "FAR.L" in chosen(far, listing("A", 90))
    assert "FAR.L" not in chosen(far, *(listing(symbol, 90) for symbol in "ABC"))


def test_no_other_listing_of_the_company_and_one_of_each_peer():
    own = [
        listing("OWN", 100, "Ownworth Holdings Inc.", issuer="1"),
        listing("OWN-B", 100, "Ownworth Holdings Inc. Class B"),
        listing("OWN.DE", 90, "OWNWORTH HLDG DL-,01", "EUR", turnover=5, issuer="1"),
    ]
    twice = [listing("ZB.DE", 90, "Zorbex plc", "EUR"), listing("ZB.L", 75, "Zorbex PLC", "GBP", turnover=9)]
    assert chosen(*own, *twice) == ["ZB.L"]


@pytest.mark.parametrize(
    ("rows", "home"),
    [
        ([("ZB.MX", "MEX", "MXN", "USD", 1e-5), ("ZB", "NYQ", "USD", "USD", 5e-3)], "ZB"),
        ([("ZB.AX", "ASX", "AUD", "USD", 6e-4), ("ZB", "NYQ", "USD", "USD", 9e-3)], "ZB"),
        ([("ZB", "NYQ", "USD", "TWD", 4e-3), ("1.TW", "TAI", "TWD", "TWD", 2e-3)], "1.TW"),
        ([("ZB", "NYQ", "USD", "USD", 3e-3), ("ZB.L", "LSE", "GBP", "USD", 2e-3)], "ZB.L"),
        ([("1ZB.MI", "MIL", "EUR", "EUR", 2e-5), ("ZB.DE", "GER", "EUR", "EUR", 2e-3)], "ZB.DE"),
        ([("ZB.L", "LSE", "GBP", "USD", 1e-3)], "ZB.L"),
        ([("ZB", "NMS", "USD", "EUR", 5e-3)], "ZB"),
        ([("ZB.PA", "PAR", "EUR", "EUR", 2e-5)], "ZB.PA"),
        ([("ZB.PA", "PAR", "EUR", "EUR", 0), ("ZB.MX", "MEX", "MXN", "EUR", 0)], "ZB.PA"),
        ([("ZB.MX", "MEX", "MXN", "USD", 1e-5), ("ZB.DE", "GER", "EUR", "USD", 3e-4)], None),
        ([("0ZB.L", "LSE", "USD", "USD", 1e-4)], None),
        ([("ZB.TO", "TOR", "CAD", None, 1e-4)], None),
        ([("ZB.VI", "VIE", "EUR", "EUR", 1e-6)], None),
    ],
)
def test_a_company_comes_by_its_home_listing_or_not_at_all(rows, home):
    for order in (rows, rows[::-1]):
        assert chosen(*screener.read_listings([row(*fields) for fields in order])) == ([home] if home else [])


def test_a_london_bank_gets_a_london_bank(market, memo_of):
    for symbol, name, revenue in (("WREN.L", "Wrenfield Bank plc", 1.5e9), ("OTTR.L", "Otterwell Bank plc", 1.6e9)):
        bank = replace(thane(revenue), venue=LONDON, currency="GBp", reporting_currency="GBP", filings=[])
        bank.closes = {day: close * 100 for day, close in bank.closes.items()}
        market.companies[symbol] = replace(bank, symbol=symbol, name=name)
    assert symbols(memo_of("WREN.L")) == ["OTTR.L", "THANE"]


def test_a_memo_gets_peers_for_few_requests_and_keeps_its_value(trade, memo_of, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    memo_of("QUILL", "--peers", "none")  # its filings are stored once
    trade.requests.clear()
    alone = memo_of("QUILL", "--peers", "none")
    before = list(trade.requests)
    trade.requests.clear()
    memo = memo_of("QUILL")
    assert 3 <= len(memo["peers"]) <= 5 and not any(peer["error"] for peer in memo["peers"])
    assert len(trade.requests) - len(before) <= 14
    assert sum("sec.gov" in sent.host for sent in trade.requests) == sum("sec.gov" in sent.host for sent in before)
    assert memo["facts"]["fair_value"] == alone["facts"]["fair_value"] and not peers_text(alone)
    text = peers_text(memo)
    assert f"screener for {SENSORS}" in text and "Against the median peer" in text and "It costs 22.0× earnings" in text
    named = memo_of("QUILL", "--peers", ",".join(symbols(memo)))
    for name in ("revenue_growth", "operating_margin", "return_on_capital", "market_cap"):
        assert [peer["facts"][name]["value"] for peer in named["peers"]] == pytest.approx(
            [peer["facts"][name]["value"] for peer in memo["peers"]], rel=0.02
        )


@pytest.mark.parametrize(("rows", "is_paged"), [(4, False), (12, True)])
def test_a_trade_crowded_with_copies_is_asked_for_again_within_the_requests(
    trade, memo_of, monkeypatch, rows, is_paged
):
    whole = symbols(memo_of("QUILL"))
    monkeypatch.setattr(screener, "_ROWS", rows)
    trade.requests.clear()
    memo_of("QUILL", "--peers", "none")
    alone, found = len(trade.requests), symbols(memo_of("QUILL"))
    assert [json.loads(request.body)["offset"] for request in screens(trade)] == [0, rows if is_paged else 0]
    assert found and all(symbol in trade.companies for symbol in found) and (found == whole or not is_paged)
    assert len(trade.requests) - 2 * alone <= 14


@pytest.mark.parametrize("fault", [{"status": 500}, {"body": "<html>"}, {"body": {"finance": {"result": [{}]}}}])
def test_a_failed_screener_costs_only_the_section(trade, memo_of, fault):
    alone = memo_of("QUILL", "--peers", "none")
    trade.fail("screener", **fault)
    memo = memo_of("QUILL")
    assert [memo[key] for key in ("facts", "gaps", "failures")] == [alone[key] for key in ("facts", "gaps", "failures")]
    assert "No peers were chosen" in peers_text(memo)


def test_a_lender_under_the_same_label_is_left_out(market, memo_of):
    market.companies["THANE"].industry = market.companies["QUILL"].industry = "Credit Services"
    assert "THANE is left out: its accounts are those of another kind" in peers_text(memo_of("QUILL"))


def test_a_bank_is_compared_as_a_bank(market, memo_of):
    market.companies["OTHER"] = replace(thane(1.6e9), symbol="OTHER", name="Otterwell Bank Corp.")
    market.companies["OTHER"].industry = "Banks - Diversified"
    text = peers_text(memo_of("THANE"))
    assert "Against Otterwell Bank, Thanemarrow" in text and "Price to book" in text and "EBITDA" not in text


def test_there_are_none_unless_asked_in_a_batch_on_a_past_day_or_without_the_node(trade, cli, memo_of, tmp_path):
    lines = cli("graph").stdout.replace("fetch_peer", "value_company").splitlines()
    graph = tmp_path / "graph.txt"
    lines = [line for line in lines if not line.startswith(("analyze_sentiment", "value_company -> value_company"))]
    graph.write_text("\n".join([*lines, "analyze_sentiment -> value_company"]))
    assert cli("batch", "QUILL", "--out", tmp_path / "out").status == 0
    assert not memo_of("QUILL", "--as-of", "2026-03-02")["peers"] and not memo_of("QUILL", "--graph", graph)["peers"]
    assert not research_agent.write_memo("QUILL", peers=[])["peers"] and not screens(trade)
    assert cli("memo", "QUILL", "--graph", graph, "--peers", "auto").status == 2
    assert cli("memo", "QUILL", "--peers", "auto,THANE").status == 2
    assert cli("batch", "QUILL", "--out", tmp_path / "out", "--peers", "auto").status == 0
    assert "## Peers" in (tmp_path / "out" / "QUILL.md").read_text()
    assert len(memo_of("QUILL", "--as-of", "2026-03-02", "--peers", "auto")["peers"]) == 3


def test_they_replay_and_fork_without_a_request(trade, memo_of, tmp_path):
    memo = memo_of("QUILL", "--record", tmp_path / "case")
    trade.requests.clear()
    assert research_agent.replay_memo(tmp_path / "case")["peers"] == memo["peers"]
    assert research_agent.fork_run(memo["run_id"], assume={"growth": 0.02})["peers"] == memo["peers"]
    assert not trade.requests


def test_a_real_bank_gets_banks(recorded_market, memo_of):
    assert symbols(memo_of("BAMI.MI"))[:2] == ["BPE.MI", "BMPS.MI"]
    assert symbols(memo_of("JPM"))[0] == "BAC" and symbols(memo_of("NWG.L"))[0] == "LLOY.L"


def test_a_real_holding_company_is_no_peer(recorded_market, memo_of):
    assert "CDI.PA" not in symbols(memo_of("MC.PA")) and "RMS.PA" in symbols(memo_of("MC.PA"))
