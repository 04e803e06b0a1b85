"""Batches on several mornings: an outage is named, and is never taken for news of a company."""

import csv
from dataclasses import replace

import pytest

from tests.fixtures.mornings import NOTHING, headings, memo, move_price, sent
from tests.fixtures.runs import CONTACT


@pytest.mark.parametrize(
    ("pattern", "source", "words"),
    [
        ("timeseries.*annual", "statements", "Yahoo's statements"),
        ("timeseries.*quarterly", "quarters", "Yahoo's statements"),
        ("assetProfile", "profile", "Yahoo's summary"),
        ("chart/(QUILL|THANE)", "prices", "Yahoo's prices"),
        ("companyfacts", "sec", "SEC's company facts"),
    ],
)
def test_an_outage_is_named_once_and_is_no_news(batch, market, out, hook, monkeypatch, pattern, source, words):
    if source == "sec":
        monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    batch("QUILL", "THANE")
    market.fail(pattern, 503)
    market.fail("hook.invalid", 200, body="ok")
    digest = batch("QUILL", "THANE", *hook)
    assert headings(digest) == ["Incomplete memos (2)"]
    page = (out / "index.html").read_text(encoding="utf-8").replace("&#39;", "'")
    assert [text.count(words) for text in (digest, page, *sent(market))] == [1, 1, 1]
    rows = list(csv.DictReader((out / "summary.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["status"], row["missing"].startswith(f"Incomplete. {words}")) for row in rows] == [("ok", True)] * 2
    quill = memo(out, "QUILL")
    assert [(failure["source"], failure["essential"], "503" in failure["reason"]) for failure in quill["failures"]] == [
        (source, True, True)
    ]
    assert quill["changes"] == []
    assert headings((out / "QUILL.md").read_text(encoding="utf-8"))[0] == "This memo is incomplete"
    market.heal()
    assert NOTHING in batch("QUILL", "THANE")
    assert memo(out, "QUILL")["changes"] == []


def test_a_real_move_alerts_during_an_outage_and_the_stance_after_it(batch, market):
    batch("QUILL")
    move_price(market, 0.3)
    market.fail("timeseries", 503)
    assert headings(batch("QUILL")) == ["Incomplete memos (1)", "Large moves (1)"]
    market.heal()
    assert "Stance changes (1)" in headings(batch("QUILL"))


@pytest.mark.parametrize("pattern", ["earningsTrend", "chart/.*=X"])
def test_a_lesser_source_delays_only_what_rests_on_it(batch, market, out, pattern):
    batch("TORR.L")
    whole = memo(out, "TORR.L")
    market.fail(pattern, 503)
    move_price(market, 0.2 if whole["stance"] != "undervalued" else 9, "TORR.L")
    digest = batch("TORR.L")
    assert headings(digest) == ["Large moves (1)"] and "value" not in digest
    assert memo(out, "TORR.L")["facts"].get("fair_value") != whole["facts"]["fair_value"]
    market.heal()
    digest = batch("TORR.L")
    assert f"went from {whole['stance'].replace('_', ' ')}" in digest and "The price" not in digest


def test_a_source_that_always_fails_silences_nothing(batch, market):
    market.fail("earningsTrend", 503)
    batch("QUILL")
    move_price(market, 0.3)
    assert "Stance changes (1)" in headings(batch("QUILL"))


def test_a_ticker_that_failed_is_compared_with_its_last_good_memo(batch, market):
    batch("QUILL")
    market.fail("QUILL", 503)
    assert headings(batch("QUILL", status=1)) == ["Failures (1)"]
    market.heal()
    move_price(market, 0.9)
    assert "fell 10.0%" in batch("QUILL")


def test_the_digest_says_when_only_incomplete_memos_came_before(batch, market):
    market.fail("timeseries", 503)
    batch("QUILL")
    market.heal()
    assert "1 ticker has no complete earlier memo" in batch("QUILL")


@pytest.mark.parametrize("is_first_morning", [False, True])
def test_a_rerun_keeps_the_mornings_alerts_and_sends_only_new_ones(batch, market, hook, is_first_morning):
    market.fail("hook.invalid", 200, body="ok")
    batch("QUILL")
    move_price(market, 0.3)
    first = batch("QUILL", *hook, again=is_first_morning)
    assert "fell 70.0%" in first and "Stance changes (1)" in first and len(sent(market)) == 1
    assert (batch("QUILL", *hook, again=True), sent(market)) == (first, [])
    move_price(market, 0.5)
    assert "fell 85.0%" in batch("QUILL", *hook, again=True) and len(sent(market)) == 1
    for pattern, status in (("timeseries", 0), ("QUILL", 1)):
        market.fail(pattern, 503)
        assert "Stance changes (1)" in batch("QUILL", "--refresh", again=True, status=status)
    market.heal()
    assert NOTHING in batch("QUILL")


def test_a_model_that_failed_is_reported_once(batch, model, out):
    model.draft = "prose"
    digest = batch("QUILL", "THANE")
    assert headings(digest) == ["Model failures (2)"] and digest.count("requested form") == 1
    assert (out / "summary.csv").read_text(encoding="utf-8").count("requested form") == 2
    assert NOTHING in batch("QUILL", "THANE", "--max-cost", 0)


def test_an_unfinished_batch_fetches_again_what_is_incomplete_or_all_on_refresh(batch, market, out, hook):
    market.fail("timeseries/THANE", 503)
    market.fail("hook.invalid", 500)
    batch("QUILL", "THANE", *hook, status=1)
    kept = memo(out, "QUILL")
    market.heal()
    market.fail("hook.invalid", 500)
    move_price(market, 0.5)
    batch("QUILL", "THANE", *hook[:2], again=True, status=1)
    assert (memo(out, "QUILL"), memo(out, "THANE")["failures"]) == (kept, [])
    batch("QUILL", "THANE", "--refresh", again=True)
    assert memo(out, "QUILL")["facts"]["price"]["value"] == pytest.approx(kept["facts"]["price"]["value"] / 2, 0.01)
    assert any("timeseries/QUILL" in request.path for request in market.requests)


def test_a_ticker_named_index_does_not_share_the_digests_page(batch, market, out):
    market.companies["INDEX"] = replace(market.companies["QUILL"], symbol="INDEX")
    batch("INDEX")
    names = [path.name.lower() for path in out.glob("*.html")]  # as a disk that ignores case has them
    assert sorted(names) == ["_index.html", "index.html"]
    assert 'href="_INDEX.html"' in (out / "index.html").read_text(encoding="utf-8")


def test_a_crossed_limit_stays_in_the_digest_and_is_sent_once(batch, hook, market, out, tmp_path):
    def morning(threshold):
        (tmp_path / "QUILL.toml").write_text(f"[wrong_if]\nrevenue_growth = {{ below = {threshold} }}")
        return batch("QUILL", "--views", tmp_path, *hook)

    market.fail("hook.invalid", 200, body="ok")
    words = "below your limit of 50.0%"
    assert "limit" not in morning(0.01) and not sent(market)
    assert words in morning(0.5) and words in sent(market)[0]
    assert words in morning(0.5) and not sent(market)
    assert words in (out / "index.html").read_text()
    (row,) = csv.DictReader((out / "summary.csv").read_text("utf-8-sig").splitlines())
    assert words in row["limits_crossed"]
