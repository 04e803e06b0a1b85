import csv
import json
import re
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from research_agent.recording import cache
from research_agent.writing.parts import PARTS
from tests.fixtures.company import filing
from tests.fixtures.forked import Forked

CLAIM = {"text": "That is a fair price.", "cites": ["price"]}
DRAFT = {part: [CLAIM] for part in PARTS if part != "scenarios"}
LIE = {"thesis": [{"text": "The price is $1,234.", "cites": ["price"]}]}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def batch(cli, market, out):
    def run(*args):
        market.requests.clear()
        return cli("batch", *args, "--out", out)

    return run


def memo(out, symbol):
    return json.loads((out / f"{symbol}.json").read_text())


def advice(out):
    return re.findall(r'class="advice">(.*?)<', (out / "index.html").read_text(encoding="utf-8"))


def asked(market):
    kinds = ("v7", "quoteSummary", "timeseries", "chart", "nexus", "submissions", "companyfacts")
    return Counter(kind for request in market.requests for kind in kinds if kind in request.host + request.path)


def test_one_bad_ticker_holds_up_no_other(batch, market, out):
    market.fail("THANE", 500)
    result = batch("quill", "NOPE", "THANE", "BASKT", "--quiet")
    assert result.status == 1
    files = {f"{symbol}.{suffix}" for symbol in ("QUILL", "BASKT") for suffix in ("json", "md", "html")}
    assert {path.name for path in out.glob("[!.]*")} == files | {"index.html", "summary.csv", "digest.md"}
    assert "Unknown ticker" in result.stderr
    assert "outage" in result.stderr
    unknown, outage = advice(out)
    assert "Correct the symbol" in unknown and "again later" in outage


def test_a_view_that_does_not_fit_and_a_broken_step_each_have_their_advice(batch, out, tmp_path, monkeypatch):
    (tmp_path / "QUILL.toml").write_text("[assume]\ngrowth = { 2060 = 0.1 }")
    batch("QUILL", "--views", tmp_path)
    assert "--views" in advice(out)[0]
    monkeypatch.setattr("research_agent.graph.nodes.synthesize_memo.lay_out", lambda _: 1 / 0)
    batch("THANE")
    assert re.search(r"runs resume [0-9a-f]{12}$", advice(out)[0])


def test_a_looping_graph_and_unwritable_files_each_have_their_advice(batch, out, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("RESEARCH_AGENT_MAX_STEPS", "6")
        batch("QUILL")
    assert "loop in your graph" in advice(out)[0]
    monkeypatch.setattr("research_agent.batch.runner.memo_files", lambda _: 1 / 0)
    batch("THANE")
    assert "--out folder is writable" in advice(out)[0]


def test_the_summary_ends_with_what_a_screen_needs(batch, out):
    batch("QUILL", "THANE")
    quill, bank = csv.DictReader((out / "summary.csv").read_text(encoding="utf-8-sig").splitlines())
    figures = ["forward_pe", "free_cash_flow_yield", "return_on_capital"]
    assert list(quill)[-5:] == ["limits_crossed", "sector", *figures]
    assert (quill["sector"], bank["sector"], bank["return_on_capital"]) == ("Technology", "Financial Services", "")
    assert [float(quill[name]) for name in figures] == pytest.approx([18.4, 0.046, 0.247], rel=0.02)


def test_a_quiet_batch_that_succeeds_prints_nothing(batch):
    result = batch("QUILL", "--quiet")
    assert (result.status, result.stdout, result.stderr) == (0, "", "")


def test_a_dry_run_is_offline(batch, market, home):
    assert batch("brk.b", "LON:BP", "BRK-B", "--dry-run").stdout == "BRK-B\nBP.L\n"
    assert not market.requests
    assert not home.exists()


def test_a_memo_that_cannot_be_stored_fails_its_ticker_and_blames_no_disk(batch, monkeypatch, out):
    monkeypatch.setattr("research_agent.runs.store.to_json", lambda _: 1 / 0)
    result = batch("QUILL", "--quiet")
    assert result.status == 1 and "could not be stored (ZeroDivisionError)" in result.stderr
    assert "disk" not in result.stderr and "home folder" in advice(out)[0]


def test_a_hung_ticker_ends_at_its_deadline_and_so_does_the_process(market, fork, out):
    market.fail("chart/THANE", delay=3000)
    result = fork(
        "batch", "THANE", "QUILL", "--jobs", 1, "--deadline", 8, "--out", out, env={"RESEARCH_AGENT_TIMEOUT": 3000}
    )
    assert (result.status, "deadline" in result.stderr) == (1, True)
    assert "longer --deadline" in advice(out)[0]
    assert memo(out, "QUILL")["ticker"] == "QUILL"
    assert {run["status"] for run in fork("runs", "list", "--format", "json").json} == {"done", "failed"}


def test_a_second_batch_fetches_only_what_moves_and_still_replays(batch, market, out, cli, monkeypatch, tmp_path):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "Test test@example.com")
    batch("QUILL")
    before = memo(out, "QUILL")["facts"]
    company = market.companies["QUILL"]
    last_day = max(company.closes)
    company.closes[last_day] *= 1.5
    batch("QUILL")
    assert asked(market) == {"chart": 1, "nexus": 1, "submissions": 1}
    after = memo(out, "QUILL")
    for name in ("price", "market_cap", "pe_ratio", "forward_pe", "price_to_book"):
        assert after["facts"][name]["value"] == pytest.approx(1.5 * before[name]["value"], rel=1e-3)
    assert not [flag for flag in after["flags"] if flag["kind"] == "conflict"]
    cli("runs", "export", after["run_id"], tmp_path / "case")
    assert cli("memo", "QUILL", "--replay", tmp_path / "case", "--format", "json").json == after

    company.filings.append(filing("10-K/A", "2026-03-02", "2025-12-31"))
    batch("QUILL")
    assert asked(market)["companyfacts"] == 1


def test_the_cache_ends_after_twelve_hours_or_on_refresh(batch, market, monkeypatch):
    batch("QUILL")
    first = asked(market)
    batch("QUILL", "--refresh")
    assert asked(market) == first
    later = time.time() + 12 * cache.HOUR + 1
    monkeypatch.setattr(cache, "time", type("Clock", (), {"time": staticmethod(lambda: later)}))
    batch("QUILL")
    assert asked(market) == first


def test_a_failure_is_not_cached(batch, market, out):
    market.fail("timeseries", 500)
    batch("QUILL")
    market.heal()
    batch("QUILL")
    assert "operating_margin" in memo(out, "QUILL")["facts"]


@pytest.mark.parametrize("reply", [DRAFT, LIE, "prose"])
def test_unchanged_evidence_makes_no_model_call(batch, model, out, cli, tmp_path, market, reply):
    model.draft = reply
    batch("QUILL")
    first, calls = memo(out, "QUILL"), len(model.requests)
    batch("QUILL")
    second = memo(out, "QUILL")
    assert (len(model.requests), second["usage"]["model_calls"]) == (calls, 0)
    assert second["sections"] == first["sections"]
    cli("runs", "export", second["run_id"], tmp_path / "case")
    assert cli("memo", "QUILL", "--replay", tmp_path / "case", "--format", "json").json == second

    closes = market.companies["QUILL"].closes
    closes[max(closes)] *= 1.1
    batch("QUILL")
    assert len(model.requests) > calls


def test_past_the_total_cap_the_built_in_writer_takes_over(batch, model, out):
    model.draft = DRAFT
    symbols = [f"GEN{number:04}" for number in range(1, 13)]
    assert batch(*symbols, "--model", "gpt-5.4-mini", "--max-total-cost", 0.04, "--jobs", 3).status == 0
    memos = [memo(out, symbol) for symbol in symbols]
    assert 0 < sum(one["usage"]["cost_usd"] for one in memos) <= 0.04
    assert {one["writer"]["name"] for one in memos} == {"gpt-5.4-mini", "built-in"}
    assert any("batch's cost cap" in one["writer"]["note"] for one in memos)


def test_the_digest_compares_with_the_last_batch_not_the_last_memo(batch, market, out, memo_of):
    batch("QUILL")
    closes = market.companies["QUILL"].closes
    closes[max(closes)] *= 0.5
    memo_of("QUILL")
    batch("QUILL")
    assert "50.0%" in (out / "digest.md").read_text()


def test_an_interrupted_batch_does_only_what_is_left(market, fork, out):
    market.fail("chart/THANE", delay=3000)
    command = ["batch", "QUILL", "THANE", "EMBER", "--jobs", "1", "--out", str(out)]
    with Forked(*command) as first:
        while not any(request.path.endswith("chart/THANE") for request in market.requests):
            assert first.poll() is None
            time.sleep(0.05)
        first.send_signal(signal.SIGKILL)
    market.heal()
    market.requests.clear()
    assert fork(*command).status == 0
    assert not [request for request in market.requests if "QUILL" in request.path + str(request.query)]
    runs = fork("runs", "list", "--format", "json").json
    assert sorted((run["ticker"], run["status"]) for run in runs) == [(s, "done") for s in ("EMBER", "QUILL", "THANE")]


def test_overlapping_starts_take_turns(market, fork, out):
    market.latency = 0.1
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: fork("batch", "QUILL", "THANE", "--out", out), range(2)))
    assert [result.status for result in results] == [0, 0]
    assert memo(out, "THANE")["run_id"] in (out / "THANE.md").read_text()


def test_a_bad_notify_address_is_refused_first_and_not_shown(batch, market, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_NOTIFY_URL", "nonsense://hunter2-token")
    result = batch("QUILL")
    assert (result.status, "hunter2" in result.stderr, market.requests) == (2, False, [])


def test_one_notification_a_batch_and_none_when_nothing_changed(batch, market):
    hook = market.url.replace("http://", "json://") + "/hook.invalid/digest"
    market.fail("hook.invalid", 200, body="ok")

    def sent():
        return sum(request.host == "hook.invalid" for request in market.requests)

    assert (batch("QUILL", "THANE", "--notify", hook).status, sent()) == (0, 1)
    assert (batch("QUILL", "THANE", "--notify", hook, "--notify-only-changes").status, sent()) == (0, 0)


def test_alerts_survive_a_failed_notification(batch, market, out):
    hook = market.url.replace("http://", "json://") + "/hook.invalid/digest"
    batch("QUILL")
    closes = market.companies["QUILL"].closes
    closes[max(closes)] *= 0.5
    market.fail("hook.invalid", 500)
    assert batch("QUILL", "--notify", hook).status == 1
    market.heal()
    market.fail("hook.invalid", 200, body="ok")
    assert batch("QUILL", "--notify", hook, "--notify-only-changes").status == 0
    assert [request.host for request in market.requests] == ["hook.invalid"]
