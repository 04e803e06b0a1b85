"""Known values from real recorded data. These tests skip where ../shared is absent."""

import re

import pytest

from benchmarks.calibration import calibrate
from research_agent.render.markdown import to_markdown
from tests.conftest import SHARED


@pytest.mark.parametrize(
    ("day", "symbol", "expected"),
    [
        ("2026-02-26", "TSLA", {"revenue_growth": -0.0293, "debt_to_equity": 0.179, "sma_50": 437.6, "rsi_14": 43.9}),
        ("2026-02-26", "BP.L", {"price": 4.743, "price_to_book": 1.86}),
        ("2026-02-26", "SHOP.TO", {"revenue": 11_556e6}),
        ("2025-02-24", "BABA", {"price_to_sales": 2.52, "price": 143.75}),
        ("2025-02-24", "OCDO.L", {"price_to_book": 1.85}),
        ("2025-02-24", "THYAO.IS", {"price_to_sales": 0.617}),
        ("2025-02-24", "BTC-USD", {"price": 96_021.96}),
        ("2025-04-01", "O", {"dividend_yield": 0.0555}),
    ],
)
def test_known_values(recorded_market, memo_of, day, symbol, expected):
    recorded_market.control(day=day)
    facts = memo_of(symbol)["facts"]
    assert {name: facts[name]["value"] for name in expected} == pytest.approx(expected, rel=0.004)


def test_a_loss_makers_pe_is_not_meaningful_and_is_not_searched_for(recorded_market, memo_of):
    recorded_market.control(day="2025-02-24")
    gaps = {gap["field"]: gap for gap in memo_of("LMND")["gaps"]}
    assert gaps["pe_ratio"]["kind"] == "not_meaningful"
    assert not [request for request in recorded_market.log() if re.search(r"P(%2F)?E\+ratio", request["body"])]


@pytest.mark.parametrize("symbol", ["ADH", "WSKT.JK"])
def test_a_delisted_symbol_is_unknown(recorded_market, cli, symbol):
    recorded_market.control(day="2025-02-24")
    assert cli("memo", symbol).status == 2


def test_a_consensus_with_a_wrong_base_is_a_gap(recorded_market, memo_of):
    assert "expected_revenue_growth" in {gap["field"] for gap in memo_of("9432.T")["gaps"]}


def values_of(memo):
    return {name: fact["value"] for name, fact in memo["facts"].items()}


def test_a_quarter_that_absorbs_a_recast_gives_no_growth(recorded_market, memo_of):
    memo = memo_of("TRP.TO", "--peers", "none")
    assert "206" not in re.findall(r"(\d+)(?:\.\d)?%", to_markdown(memo))
    assert [quarter["revenue"] for quarter in memo["quarters"]][:2] == [None, 3623e6]


def test_figures_of_revenue_on_different_definitions_share_no_row(recorded_market, memo_of):
    text = to_markdown(memo_of("BNP.PA", "--peers", "none"))
    assert "€68.8B" in text and "€54.3B" not in text and "€30.7B" not in text


def test_a_margin_in_doubt_is_settled_in_every_year(recorded_market, memo_of):
    values = values_of(memo_of("7741.T", "--peers", "none"))
    margins = [values[f"operating_margin_fy{year}"] for year in range(2022, 2026)]
    assert margins == pytest.approx([0.317, 0.296, 0.301, 0.295], abs=0.001)


@pytest.mark.parametrize(
    ("symbol", "bounds"),
    [
        ("7974.T", {"revenue": (2.11e12, 2.6e12)}),
        ("6857.T", {"revenue": (1.03e12, 1.2e12)}),
        ("P911.DE", {"net_income": (0.25e9, 0.55e9)}),
        ("AMZN", {"capex": (199e9, 201e9)}),
        ("META", {"capex": (115e9, 135e9)}),
        ("NVDA", {"tax_rate": (0.17, 0.19), "capex": (6e9, 12e9)}),
        ("AEM.TO", {"reinvestment": (0, 2.6e9)}),
        ("BATS.L", {"terminal_growth": (0, 0.015), "assumed_tax_rate": (0.25, 0.25)}),
        ("9433.T", {"discount_rate": (0.07, 0.09), "upside": (-0.3, 0.5)}),
        ("MC.PA", {"free_cash_flow": (11.1e9, 11.3e9), "tax_rate": (0.31, 0.33)}),
        ("8001.T", {"assumed_margin": (0.03, 0.056), "expected_net_income": (0.8e12, 1.1e12)}),
        ("CDI.PA", {"revenue": (79e9, 83e9)}),
    ],
)
def test_the_first_year_and_the_assumptions_agree_with_the_evidence(
    recorded_market, memo_of, monkeypatch, symbol, bounds
):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "Test test@example.com")
    memo = memo_of(symbol, "--peers", "none")
    values = values_of(memo) | memo["valuation"]["forecast"][0]
    for name, (low, high) in bounds.items():
        assert low <= values[name] <= high, name


def test_old_search_results_do_not_fill_a_gap(recorded_market, memo_of):
    recorded_market.control(withhold={"TSLA": "revenue"})
    memo = memo_of("TSLA")
    assert "revenue_growth" not in memo["facts"]
    assert memo["trace"].count("search_web") == 3


def test_every_company_of_the_main_day_gets_a_sound_memo_and_the_values_are_calibrated(recorded_market, memo_of):
    symbols = [path.name.removesuffix(".json.gz") for path in (SHARED / "market/data/2026-02-26").iterdir()]
    memos = [memo_of(symbol, "--peers", "none") for symbol in symbols]
    for memo in memos:
        assert not re.search(r"\b(nan|inf|None)\b", to_markdown(memo)), memo["ticker"]
    figures = calibrate(memos)
    assert figures["rated"] >= 0.85
    assert 0.7 <= figures["median"] <= 1.3
    assert max(figures["stances"].values()) <= 0.6 * figures["companies"]
    assert 0.02 <= figures["lowest"] <= figures["highest"] <= 4


def test_a_price_without_its_currency_is_not_an_unknown_ticker(recorded_market, memo_of):
    recorded_market.control(withhold={"BP.L": "currency"})
    assert memo_of("BP.L")["facts"]["price"]["unit"] == "GBP"


def test_the_valuation_says_what_it_adjusts_and_deducts(recorded_market, cli, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "Test test@example.com")
    tesla = cli("memo", "TSLA").stdout
    assert "starts at 5.1%, before one-offs" in tesla
    assert "its 10-year median" in tesla
    assert "Less minorities, at 22.6% of the whole" in cli("memo", "BP.L").stdout
