"""What changed since the last memo."""

from copy import deepcopy

import pytest

from research_agent.analysis.changes import changes_since
from research_agent.analysis.changes.summary import summarise
from research_agent.runs.baseline import baseline
from tests.fixtures.company import AS_OF
from tests.fixtures.runs import CONTACT, json_of, newest


def by_kind(changes):
    return {change["kind"]: change for change in changes}


def move_price(market, factor):
    closes = market.companies["QUILL"].closes
    closes[AS_OF] = round(closes[AS_OF] * factor, 2)
    return closes[AS_OF]


def test_february_then_april(recorded_market, cli, memo_of):
    february = memo_of("NVDA")
    recorded_market.control(day="2026-04-24")
    april = memo_of("NVDA")
    price = by_kind(april["changes"])["price"]
    assert february["changes"] == []
    assert (price["before"], price["after"]) == (february["facts"]["price"]["value"], april["facts"]["price"]["value"])
    assert {change["since"] for change in april["changes"]} == {"2026-02-26"}
    assert not {"period", "restatement"} & by_kind(april["changes"]).keys()
    headings = [line for line in cli("runs", "show", april["run_id"]).stdout.splitlines() if line.startswith("## ")]
    assert headings[0].startswith("## What changed since")

    recorded_market.control(day="2026-02-26")
    assert memo_of("NVDA")["changes"] == []  # April's memo is newer, but about a later day


@pytest.mark.parametrize("symbol", ["QUILL", "THANE", "EMBER", "TORR", "BASKT"])
def test_the_same_evidence_is_no_change(market, memo_of, symbol):
    symbol = next(name for name in market.companies if name.startswith(symbol))  # with its exchange
    memo_of(symbol)
    assert memo_of(symbol)["changes"] == []


def test_only_a_material_move_is_named(market, memo_of):
    memo_of("QUILL")
    second = move_price(market, 1.01)
    assert "price" not in by_kind(memo_of("quill")["changes"])
    third = move_price(market, 0.9)
    price = by_kind(memo_of("$QUILL")["changes"])["price"]
    assert (price["before"], price["after"]) == (second, third)
    assert "fell 10.0%" in price["text"]


def test_only_a_finished_live_run_counts(market, cli, memo_of, tmp_path):
    first = memo_of("QUILL", "--record", tmp_path / "case")
    assert cli("runs", "fork", first["run_id"], "--set", "price=5").status == 0
    move_price(market, 0.9)
    assert cli("memo", "QUILL", "--as-of", AS_OF).status == 0
    assert cli("memo", "QUILL", "--review").status == 3
    assert cli("memo", "QUILL", "--review").status == 3
    assert cli("runs", "resume", newest(cli)["run_id"], "--reject").status == 0
    assert cli("memo", "FERRY").status == 0
    assert by_kind(memo_of("QUILL")["changes"])["price"]["before"] == first["facts"]["price"]["value"]

    assert memo_of("QUILL", "--replay", tmp_path / "case") == first
    assert cli("demo").status == 0
    assert memo_of("QUILL")["changes"] == []


def test_a_recording_holds_the_earlier_memo(market, cli, memo_of, monkeypatch, tmp_path):
    memo_of("QUILL")
    move_price(market, 0.7)
    memo = memo_of("QUILL")
    assert "price" in by_kind(memo["changes"])
    fork = json_of(cli, "runs", "fork", memo["run_id"])
    assert fork["changes"] == memo["changes"]
    shown = {style: cli("runs", "show", memo["run_id"], "--format", style).stdout for style in ("md", "html", "json")}
    cli("runs", "export", memo["run_id"], tmp_path / "case")
    monkeypatch.setenv("RESEARCH_AGENT_HOME", str(tmp_path / "another"))
    assert {
        style: cli("memo", "QUILL", "--replay", tmp_path / "case", "--format", style).stdout for style in shown
    } == shown


def test_a_users_figure_is_not_taken_for_news_of_the_company(market, cli, memo_of):
    memo_of("QUILL")
    figures = ("--set", "revenue=9b", "--set", "price=5", "--set", "revenue_fy2024=1b")
    repaired = json_of(cli, "runs", "resume", memo_of("QUILL")["run_id"], *figures)
    for memo in (repaired, memo_of("QUILL")):
        changes = by_kind(memo["changes"])
        assert not {"period", "restatement"} & changes.keys()
        assert "Your own" in changes["price"]["text"] and "Your own" in changes["value"]["text"]


@pytest.fixture
def memo(market, memo_of, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    return memo_of("QUILL")


def test_each_kind_of_change(memo):
    last = deepcopy(memo) | {"as_of": "2026-01-15", "stance": "not_rated", "news": [], "filings": []}
    last["facts"]["fair_value"]["value"] *= 2
    last["facts"]["revenue"]["period"] = "TTM to 2025-09-30"
    last["facts"]["net_income_fy2024"]["value"] *= 1.1
    memo["findings"].append({"id": "new_trouble", "topic": "risk", "text": "Debt has doubled."})
    changes = by_kind(changes_since(summarise(last), memo))
    assert changes.keys() == {"stance", "value", "period", "restatement", "filing", "risk", "news"}
    assert "fell 50.0%" in changes["value"]["text"]
    assert "FY2024 was restated" in changes["restatement"]["text"]
    assert any("It filed a 10-K" in change["text"] for change in changes_since(summarise(last), memo))


def test_a_split_is_not_a_fall(memo):
    last = deepcopy(memo) | {"as_of": memo["prices"]["days"][-2]}
    last["facts"]["price"]["value"] = memo["prices"]["closes"][-2] * 10
    last["facts"]["fair_value"]["value"] *= 10
    changes = changes_since(summarise(last), memo)
    assert [change["kind"] for change in changes] == ["price"]
    assert "split" in changes[0]["text"] and "fell" not in changes[0]["text"]


@pytest.mark.parametrize(
    ("before", "now"), [(("yahoo", "TotalRevenue"), ("sec", "Revenues")), (("yahoo", "a"), ("yahoo", "b"))]
)
def test_another_source_is_no_restatement(memo, before, now):
    last = deepcopy(memo)
    for name in ("revenue", "revenue_fy2024"):
        last["facts"][name]["value"] *= 1.1
        for version, (source, detail) in ((last, before), (memo, now)):
            version["facts"][name] |= {"source": {"name": source, "detail": detail}, "period": "12 months to Dec 2024"}
    assert changes_since(summarise(last), memo) == []


def test_without_past_closes_a_split_is_still_not_a_fall(market, memo_of):
    memo_of("QUILL")
    market.fail("chart/QUILL", 503)
    move_price(market, 0.9)
    assert "fell 10.0%" in by_kind(memo_of("QUILL")["changes"])["price"]["text"]
    move_price(market, 0.5)
    assert memo_of("QUILL")["changes"] == []


def test_a_memo_without_the_list_of_failures_is_still_known_to_be_incomplete(market, memo_of):
    whole = memo_of("QUILL")
    market.fail("timeseries", 503)
    incomplete = memo_of("QUILL")
    del whole["failures"], incomplete["failures"]
    assert baseline([incomplete, whole])["run_id"] == whole["run_id"]


def test_a_change_that_a_failed_source_delayed_is_recorded_and_forked(market, cli, memo_of, tmp_path):
    memo_of("QUILL")
    move_price(market, 0.3)
    market.fail("earningsTrend", 503)
    assert by_kind(memo_of("QUILL")["changes"]).keys() == {"price"}
    market.heal()
    memo = memo_of("QUILL", "--record", tmp_path / "case")
    assert "stance" in by_kind(memo["changes"]) and "price" not in by_kind(memo["changes"])
    assert memo_of("QUILL", "--replay", tmp_path / "case") == memo
    assert json_of(cli, "runs", "fork", memo["run_id"])["changes"] == memo["changes"]


def test_a_stance_that_only_the_price_changed_says_so(market, memo_of):
    before = memo_of("QUILL")
    ceiling = before["facts"]["overvalued_above"]["value"]

    def at(price, stance, value_moves=1.0):
        memo = deepcopy(before) | {"stance": stance}
        memo["facts"]["price"]["value"] = price
        for name in ("fair_value", "undervalued_below", "overvalued_above"):
            memo["facts"][name]["value"] *= value_moves
        return memo

    last = summarise(at(ceiling * 0.99, "fairly_valued"))
    crossed = by_kind(changes_since(last, at(ceiling * 1.01, "overvalued")))["stance"]
    assert crossed["by_price_alone"] and f"only because the price crossed ${ceiling:.2f}" in crossed["text"]
    assert "only" not in by_kind(changes_since(last, at(ceiling * 0.995, "overvalued", 0.98)))["stance"]["text"]


def test_a_new_earnings_release_comes_with_its_excerpt(market, memo_of, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    memo = memo_of("QUILL")
    release = next(filing for filing in memo["filings"] if "2.02" in filing["items"])
    last = summarise(memo) | {"as_of": release["filed"]}
    last["filings"].remove(release["url"])
    found = by_kind(changes_since(last, memo))["filing"]
    excerpt = next(excerpt for excerpt in memo["excerpts"] if excerpt["id"] == found["excerpt"])
    assert (
        excerpt["form"] == "8-K"
        and found["text"].startswith("It released results")
        and excerpt["text"] in found["text"]
    )
