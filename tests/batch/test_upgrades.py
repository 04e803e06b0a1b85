"""After an upgrade, a change of method is not taken for news."""

import csv
from copy import deepcopy
from dataclasses import replace

import pytest

from research_agent.analysis.changes import changes_since
from research_agent.analysis.changes.summary import summarise
from research_agent.runs.stores import open_store
from research_agent.settings import load_settings
from tests.fixtures.mornings import NOTHING, headings, memo, move_price, sent
from tests.fixtures.runs import CONTACT, json_of

METHOD = "The method has changed"


def as_if_written_by(store, release, *, value=3, stance="not_rated"):
    """Gives this release's runs to one that named itself in no memo, and valued the same evidence otherwise."""
    for run in store.runs():
        if run.status == "done" and "releases" in (stored := store.memo(run.run_id)):
            del stored["releases"]
            stored["facts"]["fair_value"]["value"] *= value
            store.save_memo(run.run_id, stored | {"stance": stance, "findings": []})
            store.save(replace(run, release=release))


def kinds(changes):
    return [change["kind"] for change in changes]


@pytest.mark.parametrize("is_same_morning", [False, True])
def test_the_digest_says_once_that_the_method_changed(store, batch, market, out, hook, is_same_morning):
    market.fail("hook.invalid", 200, body="ok")
    batch("QUILL", "THANE", "TORR.L")
    as_if_written_by(store, "0.2.0")
    move_price(market, 0.3)
    digest = batch("QUILL", "THANE", "TORR.L", *hook, again=is_same_morning)
    assert headings(digest) == ["Large moves (1)"] and "The price fell 70.0%" in digest and "base value" not in digest
    page = (out / "index.html").read_text(encoding="utf-8")
    assert [text.count(METHOD) for text in (digest, page, *sent(market))] == [1, 1, 1]
    rows = csv.DictReader((out / "summary.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row["changes"] for row in rows] == ["price", "", ""]
    assert kinds(memo(out, "QUILL")["changes"]) == ["price", "method"]
    assert (out / "QUILL.md").read_text(encoding="utf-8").count(METHOD) == 1

    again = batch("QUILL", "THANE", "TORR.L", *hook, again=True)
    assert (headings(again), METHOD in again, sent(market)) == (["Large moves (1)"], False, [])
    move_price(market, 9)
    tomorrow = batch("QUILL", "THANE", "TORR.L")
    assert "Stance changes (1)" in headings(tomorrow) and METHOD not in tomorrow


def test_two_earlier_releases_are_not_compared_with_each_other(batch, market, hook):
    store = open_store(load_settings())
    batch("QUILL")
    as_if_written_by(store, "0.1.0")
    batch("QUILL")
    as_if_written_by(store, "0.2.0", value=2, stance="overvalued")
    digest = batch("QUILL", *hook, again=True)
    assert (headings(digest), sent(market)) == ([], []) and NOTHING in digest and METHOD in digest


def test_a_memo_that_an_older_worker_wrote_is_of_its_method(store, market, memo_of):
    queued_by = memo_of("QUILL")["releases"][0]
    as_if_written_by(store, queued_by)
    assert kinds(memo_of("QUILL")["changes"]) == ["method"]


def test_a_run_that_two_releases_shared_is_of_neither_method(store, market, cli, memo_of):
    memo_of("QUILL")
    as_if_written_by(store, "0.2.0")
    cli("memo", "QUILL", "--review")
    paused = next(store.runs())
    store.save(replace(paused, release="0.2.0"))
    resumed = json_of(cli, "runs", "resume", paused.run_id, "--approve")
    assert resumed["releases"] == ["0.2.0", paused.release]
    forked = json_of(cli, "runs", "fork", paused.run_id)
    assert [kinds(memo["changes"]) for memo in (resumed, forked, memo_of("QUILL"))] == [["method"]] * 3
    assert memo_of("QUILL")["changes"] == []


def test_a_batch_begins_again_what_another_release_left_unfinished(batch, market, out, hook):
    market.fail("QUILL|hook.invalid", 503)
    batch("QUILL", *hook, status=1)
    store = open_store(load_settings())
    [failed] = store.runs()
    store.save(replace(failed, release="0.2.0"))
    market.heal()
    batch("QUILL", again=True)
    assert memo(out, "QUILL")["run_id"] != failed.run_id


@pytest.fixture
def pair(market, memo_of, monkeypatch):
    """An earlier release's memo and today's, on the same evidence."""
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    today = memo_of("QUILL")
    return deepcopy(today) | {"releases": ["0.2.0"], "stance": "not_rated", "findings": [], "news": []}, today


def test_reading_the_same_evidence_otherwise_is_no_news(pair):
    last, today = pair
    last["facts"]["revenue"]["period"] = "FY2024"
    for name in ("fair_value", "revenue", "net_income_fy2024"):
        last["facts"][name]["value"] *= 2
        last["facts"][name]["source"]["detail"] = "AnotherTag"
    today["findings"].append({"id": "warning_new_rule", "topic": "warning", "text": "A new rule.", "cites": []})
    assert kinds(changes_since(summarise(last), today)) == ["method"]
    same_release = kinds(changes_since(summarise(last | {"releases": today["releases"]}), today))
    assert {"stance", "value", "period", "restatement", "warning", "news"} <= set(same_release)


def test_what_happened_in_the_world_is_still_news(pair):
    last, today = pair
    last |= {"as_of": "2026-01-15", "filings": []}
    last["facts"]["revenue"] |= {"period": "FY2024", "value": 1e9, "source": {"name": "yahoo", "detail": "Revenue"}}
    last["facts"]["net_income_fy2024"]["value"] *= 2
    late = {"id": "warning_late", "topic": "warning", "text": "Late.", "cites": [], "url": today["filings"][0]["url"]}
    today["findings"].append(late)
    found = set(kinds(changes_since(summarise(last), today)))
    assert found == {"period", "restatement", "filing", "warning", "news", "method"}


def test_the_memo_before_a_lesser_failure_is_not_compared_across_releases(pair):
    older, today = pair
    last = summarise(today) | {"failed": ["estimates"], "fuller": summarise(older)}
    assert changes_since(last, today) == []
