"""A short block is waited out, and a lasting one is not made worse."""

import csv
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from unittest.mock import Mock

import pytest

from research_agent.recording import gate
from research_agent.recording.gate import Gate, Limits, waiting_at_most
from research_agent.recording.wire import BLOCKED, Reply, Request
from tests.fixtures import server
from tests.fixtures.sec import GENERATED

OK = Reply(200, b"{}")
ONE, OTHER = Request("GET", "https://service.invalid/one"), Request("GET", "https://service.invalid/other")


def refusal(retry_after=""):
    return Reply(429, b"", str(retry_after))


@pytest.fixture
def clock(monkeypatch):
    """For a gate in one thread, with the real pauses: waiting moves the clock."""

    class Clock(gate.Condition):
        now = 1000.0

        @staticmethod
        def monotonic():
            return Clock.now

        def wait(self, seconds):
            Clock.now += seconds

    monkeypatch.setattr(gate, "time", Clock)
    monkeypatch.setattr(gate, "Condition", Clock)
    monkeypatch.setattr(gate, "THROTTLED_PAUSE", 1.0)
    return Clock


@pytest.fixture
def batch(cli, market, tmp_path, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "Test test@example.com")

    def run(count, *args):
        market.requests.clear()
        result = cli("batch", *GENERATED[:count], *args, "--quiet", "--out", tmp_path / "out")
        with (tmp_path / "out" / "summary.csv").open(encoding="utf-8-sig") as file:
            result.statuses = [row["status"] for row in csv.DictReader(file)]
        result.memos = {path.stem: path.read_text() for path in (tmp_path / "out").glob("GEN*.json")}
        result.harmed = sorted(symbol for symbol, text in result.memos.items() if "HTTP 4" in text)
        return result

    return run


def asked(market, text):
    return [request for request in market.requests if text in request.host + request.path]


def test_three_waits_of_35_seconds_are_waited_out_with_one_line(clock, caplog):
    sender = Mock(side_effect=[refusal(35)] * 3 + [OK])
    with waiting_at_most(300):
        assert Gate(1, 0, "Yahoo").send(ONE, sender) == OK
    assert clock.now == 1105
    assert caplog.messages == ["Yahoo is limiting requests (HTTP 429). Waiting 35 seconds, and longer if it goes on."]


@pytest.mark.parametrize(
    ("deadline", "asked_wait", "waited"), [(30, 35, 0), (80, 35, 70), (1e6, 35, 105), (1e6, 91, 0)]
)
def test_a_wait_past_the_deadline_or_past_patience_is_not_begun(clock, deadline, asked_wait, waited):
    with waiting_at_most(deadline):
        reply = Gate(1, 0, limits=Limits(tries=16)).send(ONE, lambda request: refusal(asked_wait))
    assert reply.trouble == f"is limiting requests (HTTP 429); try again in {asked_wait} seconds"
    assert clock.now == 1000 + waited


@pytest.mark.parametrize(("retry_after", "rest"), [("", 60), (5, 5), (3600, 3600)])
def test_a_process_recovers_once_a_block_has_passed(clock, retry_after, rest):
    service, sender = Gate(1, 0), Mock(return_value=refusal(retry_after))
    for request in (ONE, OTHER):
        service.send(request, sender)
    sender = Mock(side_effect=[OK, refusal(1), OK])
    clock.now += rest - 1
    assert service.send(Request("GET", "https://service.invalid/third"), sender).status_code == BLOCKED
    clock.now += 1.001
    assert [service.send(ONE, sender), service.send(ONE, sender)] == [OK, OK]


def test_a_block_that_goes_on_is_asked_ever_more_rarely(clock):
    service, sender = Gate(1, 0), Mock(return_value=refusal(1))
    for number in range(3600):
        service.send(Request("GET", f"https://service.invalid/{number}"), sender)
        clock.now += 1
    assert sender.call_count <= 20


def test_a_refusal_pauses_the_requests_of_other_threads(monkeypatch):
    service, refused, sent = Gate(1, 0), Event(), []
    monkeypatch.setattr(gate._log, "warning", lambda *_: refused.set())

    def sender(request):
        sent.append((request, time.monotonic()))
        return refusal(0.3) if len(sent) == 1 else OK

    with ThreadPoolExecutor() as pool:
        pool.submit(service.send, ONE, sender)
        assert refused.wait(60) and service.send(OTHER, sender) == OK
    assert dict(sent)[OTHER] - sent[0][1] >= 0.3


@pytest.mark.parametrize(
    ("pattern", "times", "retry_after", "jobs"),
    [
        ("yahoo", 3, "0.1", 6),
        ("getcrumb", 3, "0.1", 1),
        ("chart", 3, "0.1", 6),
        ("finance/", 10, "", 1),
    ],
)
def test_a_short_block_costs_no_ticker_anything(batch, market, pattern, times, retry_after, jobs):
    market.fail(pattern, 429, times=times, headers={"Retry-After": retry_after})
    result = batch(jobs, "--jobs", jobs)
    assert (result.status, len(result.memos), result.harmed) == (0, jobs, [])
    assert result.stderr.count("\n") == result.stderr.count("Waiting") == 1


def test_a_single_memo_says_that_it_waits_and_its_replay_does_not(market, cli, tmp_path):
    market.fail("chart/QUILL", 429, times=3, headers={"Retry-After": "0.05"})
    live = cli("memo", "QUILL", "--record", tmp_path / "kept")
    replayed = cli("memo", "QUILL", "--replay", tmp_path / "kept")
    assert (live.stderr.count("Waiting"), replayed.stderr.count("Waiting")) == (1, 0)
    assert not re.search(r"(?<![$\d])429(?![\d.])", live.stdout) and replayed.stdout == live.stdout


def test_a_batch_does_not_wait_past_its_deadline(batch, market):
    market.fail("chart/GEN0001", 429, headers={"Retry-After": "80"})
    result = batch(2, "--deadline", 60)
    assert "Waiting" not in result.stderr and (len(result.memos), result.harmed) == (2, ["GEN0001"])


@pytest.mark.parametrize(("retry_after", "jobs"), [("3600", 4), ("0.01", 1), ("", 64)])
@pytest.mark.parametrize("pattern", [".", "finance/"], ids=["with-handshake", "after-handshake"])
def test_a_lasting_block_stops_a_batch(batch, market, pattern, retry_after, jobs):
    market.fail(pattern, 429, headers={"Retry-After": retry_after})
    result = batch(100, "--jobs", jobs)
    assert (result.status, result.statuses) == (1, ["failed"] * 100) and len(market.requests) <= 40
    assert "The batch was stopped: Yahoo is limiting requests (HTTP 429); try again in" in result.stderr
    assert retry_after != "3600" or result.stderr.endswith("try again in 60 minutes.\n")


def test_a_block_of_every_service_in_the_middle_of_a_batch(batch, market, monkeypatch):
    monkeypatch.setattr(gate, "THROTTLED_PAUSE", 0.01)

    def refusing(service):
        return lambda *args: server.Reply("", 429) if len(market.requests) > 60 else service(*args)

    market.routes = {host: refusing(service) for host, service in market.routes.items()}
    assert batch(60, "--jobs", 12).status == 1 and len(market.requests) <= 60 + 40


def test_a_ticker_that_a_block_kept_from_starting_is_told_to_wait(batch, market, tmp_path):
    market.fail(".", 429, headers={"Retry-After": "3600"})
    batch(8, "--jobs", 1)
    assert "Wait for the block to lift" in (tmp_path / "out" / "index.html").read_text(encoding="utf-8")


def test_the_same_command_picks_the_tickers_up_after_a_block(batch, market):
    market.fail(".", 429)
    assert "Not started" not in batch(5, "--jobs", 1).stderr
    market.heal()
    result = batch(5, "--jobs", 1)
    assert (result.status, result.statuses, result.harmed) == (0, ["ok"] * 5, [])


@pytest.mark.parametrize(("retry_after", "jobs"), [("3600", 1), ("", 1), ("0.01", 4)])
@pytest.mark.parametrize("pattern", ["chart/GEN0001", "GEN0001", "nexus", "fc.yahoo"])
def test_one_refused_address_stops_no_other_ticker(batch, market, pattern, retry_after, jobs):
    market.fail(pattern, 429, headers={"Retry-After": retry_after})
    result = batch(3, "--jobs", jobs)
    assert result.statuses[1:] == ["ok"] * 2
    # All tickers share the news feed's address, so each memo lists that failure, and takes its news from the search.
    assert set(result.harmed) <= (set(result.memos) if pattern == "nexus" else {"GEN0001"})
    assert all(json.loads(result.memos[symbol])["news"] for symbol in ("GEN0002", "GEN0003"))


def test_a_refused_crumb_leaves_the_charts(market, memo_of):
    market.fail("getcrumb", 429, headers={"Retry-After": "3600"})
    assert "sma_50" in memo_of("QUILL")["facts"] and len(asked(market, "getcrumb")) == 1


@pytest.mark.parametrize(
    ("pattern", "status", "most"), [("sec.gov", 403, 1), ("data.sec", 403, 2), ("data.sec", 429, 2)]
)
def test_sec_is_left_alone_after_a_block_and_memos_finish_from_yahoo(batch, market, pattern, status, most):
    market.fail(pattern, status)
    result = batch(4, "--jobs", 1)
    assert (result.status, len(result.harmed)) == (0, 4) and len(asked(market, "sec.gov")) <= most
    assert "try again in 10 minutes" in result.memos["GEN0004"]


NOT_FOUND = {"result": None, "error": {"code": "Not Found"}}


@pytest.mark.parametrize(
    ("pattern", "status", "body"),
    [
        ("companyfacts", 404, ""),
        ("companyfacts", 200, {"cik": 1, "entityName": "Generated", "facts": {}}),
        ("company_tickers", 404, ""),
        ("company_tickers", 200, {}),
        ("earningsTrend", 404, {"quoteSummary": NOT_FOUND}),
        ("assetProfile", 200, {"quoteSummary": {"result": [{}], "error": None}}),
        ("timeseries", 200, {"timeseries": {"result": [{"meta": {"symbol": ["GEN0001"]}}], "error": None}}),
    ],
)
def test_only_successes_are_cached(batch, market, pattern, status, body):
    market.fail(pattern, status, body=body)
    batch(1)
    market.heal()
    batch(1)
    assert any(pattern in f"{request.path}{request.query}" for request in market.requests)
