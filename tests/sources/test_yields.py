"""The risk-free rate is the ten-year yield of the memo's day."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.recording.wire import Reply
from research_agent.sources.yields import read_series
from tests.fixtures.market import AS_OF


def asked(market, text):
    return [request for request in market.requests if text in request.host + request.path]


def test_the_yield_is_recorded_and_replayed(market, memo_of, cli, tmp_path):
    memo = memo_of("QUILL", "--record", tmp_path / "case")
    fact = memo["facts"]["bond_yield"]
    assert (fact["value"], fact["period"], fact["source"]["publisher"]) == (0.0425, AS_OF, "FRED")
    assert memo["facts"]["risk_free_rate"]["source"]["inputs"] == ["bond_yield"]
    assert cli("memo", "QUILL", "--replay", tmp_path / "case", "--format", "json").json == memo
    assert len(asked(market, "fred")) == 1


def test_an_earlier_day_has_its_own_yield_and_a_holiday_the_one_before(market, memo_of):
    facts = memo_of("QUILL", "--as-of", "2025-12-25")["facts"]
    assert (facts["risk_free_rate"]["value"], facts["bond_yield"]["period"]) == (0.0375, "2025-12-24")


def test_a_monthly_mean_counts_only_once_it_is_published(market, memo_of):
    market.companies["TORR.L"].reporting_currency = "EUR"
    fact = memo_of("TORR.L")["facts"]["bond_yield"]
    assert (fact["value"], fact["period"], fact["source"]["detail"]) == (0.0301, "mean of Jan 2026", "IRLTLT01DEM156N")


def test_yahoo_stands_in_for_fred(market, memo_of):
    market.fail("stlouisfed", 200, body="<html>Busy</html>")
    fact = memo_of("QUILL", "--as-of", "2025-12-24")["facts"]["bond_yield"]
    assert (fact["value"], fact["source"]["detail"]) == (0.0375, "^TNX")


@pytest.mark.parametrize(("day", "is_flagged"), [("2026-03-13", False), ("2025-10-02", False), ("2025-10-01", True)])
def test_the_table_is_the_last_resort_and_is_flagged_after_90_days(market, memo_of, day, is_flagged):
    whole = memo_of("QUILL", "--as-of", day)
    market.fail("stlouisfed|TNX", 503)
    memo = memo_of("QUILL", "--as-of", day)
    assert "2025-12-31, built in" in memo["facts"]["risk_free_rate"]["source"]["detail"]
    assert "FRED answered HTTP 503" in next(gap["reason"] for gap in memo["gaps"] if gap["field"] == "bond_yield")
    assert ("risk_free_rate" in [flag["field"] for flag in memo["flags"]]) == is_flagged
    assert memo["facts"]["margin_of_safety"] == whole["facts"]["margin_of_safety"]


@pytest.mark.parametrize(("fault", "fred", "yahoo"), [(None, 1, 0), (503, 3, 1)])
def test_a_batch_asks_once_for_each_currency(market, cli, tmp_path, fault, fred, yahoo):
    if fault:
        market.fail("stlouisfed", fault)
    symbols = [f"GEN{number:04}" for number in range(1, 7)]
    assert cli("batch", *symbols, "--out", tmp_path / "out", "--refresh").status == 0
    assert (len(asked(market, "fred")), len(asked(market, "^TNX"))) == (fred, yahoo)


def test_fred_is_told_the_programs_name_and_not_the_users(market, memo_of, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "Test test@example.com")
    memo_of("QUILL", "--peers", "none")
    assert [request.headers["user-agent"] for request in market.requests if "fred" in request.host] == [
        "research-agent"
    ]


CELLS = st.sampled_from(["2025-01-02", "4.5", "-9", ".", "", "nan", "1e9", "\0", '"'])


@settings(max_examples=100, derandomize=True)
@given(st.lists(st.tuples(CELLS, st.sampled_from(",;"), CELLS, st.sampled_from(["\n", "\r\n", ""])).map("".join)))
def test_any_download_gives_dated_plausible_yields(rows):
    values = read_series(Reply(200, "".join(["2024-12-31,4\n", *rows]).encode()))
    assert values["2024-12-31"] == 0.04
    assert all(len(day) == 10 and -0.05 < value < 1 for day, value in values.items())


def test_the_yield_of_october_2018(recorded_market, memo_of, monkeypatch):
    recorded_market.control(day="2026-02-18")
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "Test test@example.com")
    assert memo_of("AAPL", "--as-of", "2018-10-31")["facts"]["risk_free_rate"]["value"] == 0.0315
