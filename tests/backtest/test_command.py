import csv
from collections import Counter
from random import Random

import pytest

from tests.fixtures.company import Company, filing, price_history

DAYS = ("2025-03-03", "2026-01-15")
FORECASTS = ("growth_forecast_3y", "growth_forecast_3y_low", "growth_forecast_3y_high")
KNOWN_THEN = ("price", "fair_value", "fair_value_bear", "fair_value_bull", "beta", "discount_rate", *FORECASTS)


@pytest.fixture
def backtest(market, cli, monkeypatch, tmp_path):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "Test test@example.com")
    market.companies["SPY"] = Company("SPY", "Market", kind="ETF", closes=price_history(500, 0.1, 0.01, Random(1)))

    def run(*symbols, days=DAYS, status=0):
        result = cli("backtest", *symbols, "--dates", ",".join(days), "--out", tmp_path / "out")
        assert result.status == status, result.stderr
        with (tmp_path / "out" / "backtest.csv").open(encoding="utf-8") as file:
            return list(csv.DictReader(file))

    return run


def test_a_row_is_the_memo_of_that_day_without_guidance(backtest, market, memo_of, home, monkeypatch):
    monkeypatch.setattr("research_agent.analysis.valuation.near_years.guidance_ids", lambda guidance: [])
    monkeypatch.setattr("research_agent.documents.reading.read_spending_plan", lambda *_: {})
    rows = backtest("QUILL", "FERRY", *(symbol for symbol in market.companies if "." in symbol))
    assert {path.stem for path in home.iterdir()} == {"sec-limit"}
    assert sum(bool(row["fair_value"]) for row in rows) >= 4 and rows[1]["beta"]
    for row in rows:
        memo = memo_of(row["ticker"], "--as-of", row["date"], "--peers", "none")
        assert (row["stance"], row["method"]) == (memo["stance"], memo["valuation"]["method"])
        assert {name: float(row[name]) for name in KNOWN_THEN if row[name]} == {
            name: memo["facts"][name]["value"] for name in KNOWN_THEN if name in memo["facts"]
        }


def test_nothing_dated_later_moves_a_forecast_or_a_value(backtest, market):
    day, quill = "2026-01-15", market.companies["QUILL"]
    [before] = backtest("QUILL", days=[day])
    for company in (quill, market.companies["SPY"]):
        company.closes |= {later: close * 1.3 for later, close in company.closes.items() if later > day and close}
    quill.dividends["2026-02-13"] *= 5
    for periods in (quill.years, quill.quarters):
        periods["2025-12-31"] = {name: value * 3 for name, value in periods["2025-12-31"].items()}  # shares too
    quill.filings.append(filing("10-K/A", "2026-01-16", "2024-12-31", figures={"TotalRevenue": 1e6, "NetIncome": -1e9}))
    quill.estimates["0y"]["revenue"] *= 2
    quill.beta, quill.overrides["marketCap"] = 3, 1e7
    [after] = backtest("QUILL", days=[day])
    assert all(before[name] for name in KNOWN_THEN)
    assert after == before


def test_each_reply_is_downloaded_once_and_no_document_at_all(backtest, market):
    backtest("QUILL", days=[*DAYS, "2025-06-30"])
    counts = Counter((request.host, request.path, request.query.get("type")) for request in market.requests)
    repeated = {path for (host, path, _), count in counts.items() if count > 1 and "fred" not in host}
    assert repeated == {"/v8/finance/chart/SPY"}  # once a day, for all companies
    assert not any("Archives" in path for _, path, _ in counts)


def test_outcomes_are_empty_until_they_are_known(backtest, market):
    quill = market.companies["QUILL"]
    early, middle, late = backtest("QUILL", days=["2023-06-30", *DAYS])
    assert (early["stance"], early["price"], early["return_1y"]) == ("not_rated", "", "") and early["reason"]
    growth = (quill.years["2025-12-31"]["TotalRevenue"] / quill.years["2022-12-31"]["TotalRevenue"]) ** (1 / 3) - 1
    assert float(early["growth_actual_3y"]) == pytest.approx(growth, abs=1e-6)
    gain = quill.closes["2026-03-03"] / quill.closes["2025-03-03"]
    for paid in list(quill.dividends)[1:]:
        gain *= 1 + quill.dividends[paid] / quill.closes[paid]
    assert float(middle["return_1y"]) == pytest.approx(gain - 1, abs=1e-6)
    assert middle["return_3y"] == middle["growth_actual_3y"] == late["return_1y"] == ""


def test_a_failed_download_costs_only_its_rows(backtest, market):
    market.fail("chart/FERRY")
    rows = backtest("FERRY", "QUILL", status=1)
    assert [(bool(row["error"]), bool(row["stance"])) for row in rows] == [(True, False)] * 2 + [(False, True)] * 2


def test_an_unknown_ticker_and_a_fund_are_not_rated(backtest):
    assert {(row["stance"], bool(row["reason"])) for row in backtest("NOSUCH", "SPY")} == {("not_rated", True)}


@pytest.mark.parametrize("dates", ["2999-01-01", "2020-02-30", "2020-06-30,soon", ",", "1900-01-01"])
def test_a_bad_date_is_bad_input(cli, tmp_path, dates):
    result = cli("backtest", "QUILL", "--dates", dates, "--out", tmp_path / "out")
    assert (result.status, "--dates" in result.stderr, (tmp_path / "out").exists()) == (2, True, False)
