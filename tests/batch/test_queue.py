"""Real workers on a real PostgreSQL."""

import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import pytest

from research_agent.batch import queue as queueing
from research_agent.batch.advice import advice_on
from research_agent.batch.worker import MOST_TRIES
from research_agent.domain.options import Options
from research_agent.runs.start import new_run
from research_agent.runs.stores import open_store
from research_agent.settings import load_settings
from research_agent.writing.parts import PARTS
from tests.fixtures.forked import Forked
from tests.fixtures.model import Model

DRAFT = {part: [{"text": "That is a fair price.", "cites": ["price"]}] for part in PARTS if part != "scenarios"}
KEY = "sk-only-the-worker-knows"
# Looks for dead workers more often, and dies on reaching the symbol in DIE_ON.
LAUNCHER = """
import os, signal
from research_agent.batch import worker
from research_agent.cli import main
from research_agent.sources.yahoo.requests import Yahoo

prices = Yahoo.prices
Yahoo.prices = lambda self, until: (
    os.kill(os.getpid(), signal.SIGKILL) if self.symbol == os.environ.get("DIE_ON") else prices(self, until)
)
worker.LOOK_EVERY = 0.5
main()
"""


@pytest.fixture
def start_worker(database, market, tmp_path):
    started = []

    def start(jobs=1, *args, **env):
        env["RESEARCH_AGENT_HOME"] = tmp_path / f"worker{len(started)}"
        started.append(Forked("worker", "--jobs", jobs, *args, code=LAUNCHER, env=env, stdout=1, stderr=2))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def queue(fork, closed_address, tmp_path, database):
    """Starts `batch --queue` where it can reach no market, and gives its future result."""
    with ThreadPoolExecutor() as pool:
        offline = {"RESEARCH_AGENT_ENDPOINT": closed_address}
        yield lambda *args: pool.submit(fork, "batch", *args, "--queue", "--out", tmp_path / "out", env=offline)


def until(condition):
    for _ in range(2400):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("waited in vain")


def asked_for(market, part):
    return [request for request in market.requests if part in request.path]


def statuses():
    return sorted((run.ticker, run.status) for run in open_store(load_settings()).runs())


def test_workers_share_the_cost_cap_and_secs_rate_and_keep_their_keys(
    queue, start_worker, market, postgres, database, tmp_path
):
    symbols = [f"GEN{number:04}" for number in range(1, 13)]
    started = time.time()
    with Model(DRAFT) as model:
        env = {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": KEY, "RESEARCH_AGENT_MODEL": "gpt-5.4-mini"}
        for _ in range(2):
            start_worker(4, **env, RESEARCH_AGENT_SEC_CONTACT="Test private@example.com")
        result = queue(*symbols, "NOPE", "--max-total-cost", 0.04).result()
    assert (result.status, "NOPE: Unknown ticker" in result.stderr) == (1, True)
    memos = [json.loads((tmp_path / "out" / f"{symbol}.json").read_text()) for symbol in symbols]
    assert 0 < sum(memo["usage"]["cost_usd"] for memo in memos) <= 0.04
    assert {memo["writer"]["name"] for memo in memos} == {"gpt-5.4-mini", "built-in"}
    times = sorted(request.time for request in market.requests if "sec.gov" in request.host)
    assert len(times) >= 24
    assert len(times) / (times[-1] - times[0]) < 10
    last_turn = open_store(load_settings()).sql("SELECT extract(epoch FROM next_turn) FROM sec_pace")[0][0]
    assert float(last_turn) > started + len(times) / 10
    dump = postgres.dump(database)
    assert not [secret for secret in (KEY, "private@example.com") if secret in dump or secret.encode().hex() in dump]
    assert (tmp_path / "out" / "index.html").exists()


def test_another_worker_takes_over_from_the_checkpoint(queue, start_worker, market):
    doomed, result = start_worker(DIE_ON="THANE"), queue("THANE", "QUILL")
    doomed.wait()
    start_worker()
    assert result.result().status == 0
    assert statuses() == [("QUILL", "done"), ("THANE", "done")]
    assert sum(request.query.get("symbols") == "THANE" for request in market.requests) == 1


def test_a_ticker_that_kills_every_worker_is_given_up(queue, start_worker, tmp_path):
    result, deaths = queue("THANE", "QUILL"), 0
    while not result.done():
        worker = start_worker(2, DIE_ON="THANE")
        until(lambda worker=worker: result.done() or worker.poll() is not None)
        if worker.poll() is not None:
            deaths += 1
    assert (deaths, "Given up" in result.result().stderr) == (MOST_TRIES, True)
    assert statuses() == [("QUILL", "done"), ("THANE", "failed")]
    assert "logs and memory" in (tmp_path / "out" / "index.html").read_text()


def test_sigterm_lets_the_run_in_hand_finish(queue, start_worker, market):
    market.fail("chart/QUILL", delay=1.5)
    worker, result = start_worker(), queue("QUILL")
    until(lambda: asked_for(market, "chart/QUILL"))
    worker.send_signal(signal.SIGTERM)
    assert (worker.wait(), result.result().status) == (0, 0)


def test_a_database_restart_is_survived(queue, start_worker, market, postgres):
    market.fail("chart/THANE", delay=1, times=1)
    worker, result = start_worker(), queue("QUILL", "THANE", "EMBER")
    until(lambda: asked_for(market, "chart/THANE"))
    postgres.stop()
    time.sleep(3)
    postgres.start()
    assert result.result().status == 0, result.result().stderr
    assert statuses() == [("EMBER", "done"), ("QUILL", "done"), ("THANE", "done")]
    assert worker.poll() is None


def test_a_frozen_worker_costs_only_what_it_has_not_done(queue, start_worker, market, tmp_path):
    market.fail("chart/THANE", delay=1)
    worker, result = start_worker(), queue("QUILL", "THANE", "EMBER", "--deadline", 10)
    until(lambda: asked_for(market, "chart/THANE"))
    worker.send_signal(signal.SIGSTOP)
    assert result.result().status == 1 and "THANE: Not finished within its deadline" in result.result().stderr
    assert statuses() == [("EMBER", "failed"), ("QUILL", "done"), ("THANE", "failed")]
    assert "No worker took it" in (tmp_path / "out" / "digest.md").read_text()
    assert "Start a worker with" in (tmp_path / "out" / "index.html").read_text()
    assert (tmp_path / "out" / "QUILL.md").exists()


def test_a_runs_deadline_counts_from_its_first_worker_and_waiting_is_free_while_the_queue_moves():
    clock = queueing._Deadlines(20)

    def overdue_after(seconds, in_progress):
        for now in seconds:
            clock.observe(in_progress, 2, now)
        return [run_id for run_id in ("taken", "waiting") if clock.overdue(run_id)]

    assert overdue_after(range(100), {"another batch's": 300}) == []
    assert overdue_after(range(100, 115), {"taken": 20}) == []
    assert overdue_after([116], {}) == []  # its worker has died
    assert overdue_after(range(117, 125), {"taken": 20}) == ["taken"]
    assert overdue_after(range(200, 220), {"taken": 20}) == ["taken"]  # after an outage
    assert overdue_after(range(220, 225), {"taken": 20}) == ["taken", "waiting"]


def test_an_outage_past_the_deadline_ends_the_wait(database, postgres, monkeypatch):
    monkeypatch.setattr(queueing, "_PATIENCE", 0)
    runs, store = [new_run("QUILL", Options(), "batch")], open_store(load_settings())
    try:
        [outcome] = queueing.work_on_queue(runs, store, 1, names_model=False, on_no_worker=postgres.stop)
    finally:
        postgres.start()
    assert outcome.run.status == "failed" and "Cannot use PostgreSQL" in outcome.run.error


def test_a_run_that_is_pruned_while_it_waits_is_told_to_run_again(database, monkeypatch):
    monkeypatch.setattr(queueing, "_PATIENCE", 0)
    runs, store = [new_run("QUILL", Options(), "batch")], open_store(load_settings())
    prune = partial(store.sql, "DELETE FROM runs")
    [outcome] = queueing.work_on_queue(runs, store, 60, names_model=False, on_no_worker=prune)
    assert advice_on(outcome.run, outcome.run.error, was_listed=False) == "Run the batch again."


def test_a_worker_says_that_it_does_not_run_on_windows(cli, monkeypatch):
    monkeypatch.setattr("research_agent.cli.worker.sys", SimpleNamespace(platform="win32"))
    result = cli("worker")
    assert result.status == 2 and "not supported on Windows" in result.stderr


def test_a_worker_runs_the_nodes_that_it_was_given(queue, start_worker, tmp_path):
    nodes = tmp_path / "nodes.py"
    nodes.write_text("def analyze_sentiment(state):\n    return {'findings': [{'text': 'Our desk has met them.'}]}\n")
    start_worker(1, "--nodes", nodes)
    assert queue("QUILL", "--nodes", nodes).result().status == 0
    assert "Our desk has met them." in (tmp_path / "out" / "QUILL.md").read_text()


def test_the_queue_needs_a_database(cli):
    for command in (["worker"], ["batch", "QUILL", "--queue"]):
        result = cli(*command)
        assert (result.status, "RESEARCH_AGENT_DATABASE_URL" in result.stderr) == (2, True)
