"""Going on after a failure or a kill, and repairing a run."""

import signal

import pytest
import yaml

from research_agent.graph.flow import NODES
from tests.fixtures.forked import Forked
from tests.fixtures.market import Market
from tests.fixtures.model import step_of
from tests.fixtures.runs import (
    CALLS,
    CONTACT,
    PRICED_MODEL,
    argument,
    comparable,
    json_of,
    listed,
    newest,
    wait_until,
)

pytestmark = pytest.mark.usefixtures("market")

# The worst moment: the node has done its work, and nothing of it is in a checkpoint.
KILLER = """
import functools, os, signal, sys
from research_agent.cli import main
from research_agent.graph import flow

victim = sys.argv.pop(1)

def fatal(node):
    @functools.wraps(node)
    def run(state, runtime):
        try:
            return node(state, runtime)
        finally:
            os.kill(os.getpid(), signal.SIGKILL)
    return run

flow.NODES = [fatal(node) if node.__name__ == victim else node for node in flow.NODES]
main()
"""
EVERY_NODE = ("memo", "FERRY", "--peers", "QUILL,GEN0001", "--review")


@pytest.fixture
def writer(model, monkeypatch):
    """A priced model whose draft needs the repair call."""
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    monkeypatch.setenv("RESEARCH_AGENT_MODEL", PRICED_MODEL)
    model.draft = argument("Revenue growth matters here.", "Revenue rose 77%.")
    return model


def to_the_end(cli):
    run_id = newest(cli)["run_id"]
    result = cli("runs", "resume", run_id, "--format", "json")
    return json_of(cli, "runs", "resume", run_id, "--approve") if result.status == 3 else result.json


def data_requests(market):
    """Each process asks for its own cookie, crumb and list of SEC's companies."""
    own = ("fc.yahoo.com", "getcrumb", "company_tickers")
    return [request for request in market.requests if not any(word in request.host + request.path for word in own)]


def finished_requests(folder):
    cassettes = [yaml.safe_load(path.read_text()) for path in folder.glob("cassettes/*.yaml")]
    addresses = [exchange["request"]["uri"] for cassette in cassettes for exchange in cassette["interactions"]]
    return [address for address in addresses if "company_tickers" not in address and "/chat/" not in address]


def resumes_as_if_nothing_happened(cli, home, monkeypatch, writer, lost_calls=0):
    run = newest(cli)
    assert run["status"] == "interrupted"
    finished = finished_requests(home / "runs" / run["run_id"])
    with Market() as market:  # a new one, which no late request of the dead process can reach
        monkeypatch.setenv("RESEARCH_AGENT_ENDPOINT", market.url)
        resumed = to_the_end(cli)
        asked, calls = len(data_requests(market)), len(writer.requests)
        market.requests.clear()
        assert cli(*EVERY_NODE).status == 3
        uninterrupted = to_the_end(cli)
        assert asked == len(data_requests(market)) - len(finished)
    assert resumed["run_id"] == run["run_id"]
    assert comparable(resumed) == comparable(uninterrupted)
    assert set(resumed["trace"]) >= {node.__name__ for node in NODES}
    assert calls - lost_calls == resumed["usage"]["model_calls"] == CALLS + 1


@pytest.mark.parametrize("node", [node.__name__ for node in NODES])
def test_a_kill_at_any_node_loses_nothing(cli, fork, home, monkeypatch, writer, node):
    command = EVERY_NODE
    if node == "synthesize_memo":
        assert cli(*command).status == 3
        command = ("runs", "resume", newest(cli)["run_id"])
    assert fork(node, *command, code=KILLER).status == -signal.SIGKILL
    resumes_as_if_nothing_happened(cli, home, monkeypatch, writer)


def test_a_kill_during_a_fetch(cli, market, home, monkeypatch, writer):
    market.fail("chart/FERRY", delay=300)
    with Forked(*EVERY_NODE):
        wait_until(lambda: len(list(home.glob("runs/*/cassettes/*.yaml"))) >= 6)
    resumes_as_if_nothing_happened(cli, home, monkeypatch, writer)


@pytest.mark.parametrize(
    ("step", "finished"), [("risks", 3), ("thesis", 4), ("second_reading", 5), ("repair", 6)], ids=str
)
def test_a_kill_during_a_model_call_keeps_the_others(cli, home, monkeypatch, writer, step, finished):
    writer.instead = lambda body: writer.pause(300) if step_of(body) == step else None
    assert cli(*EVERY_NODE).status == 3
    with Forked("runs", "resume", newest(cli)["run_id"]):
        wait_until(lambda: writer.bodies(step) and len(list(home.glob("runs/*/cassettes/model-*.yaml"))) == finished)
    writer.instead = lambda body: None
    resumes_as_if_nothing_happened(cli, home, monkeypatch, writer, lost_calls=1)


def test_a_kill_during_a_repair_keeps_the_figure(cli, memo_of, fork):
    run_id = memo_of("QUILL")["run_id"]
    repair = ("runs", "resume", run_id, "--set", "revenue_growth=0.12")
    assert fork("check_data_quality", *repair, code=KILLER).status == -signal.SIGKILL
    assert newest(cli)["status"] == "interrupted"
    assert to_the_end(cli)["facts"]["revenue_growth"]["value"] == 0.12


def test_ctrl_c_prints_the_command_that_goes_on(cli, market):
    market.fail("chart/QUILL", delay=300, times=1)
    with Forked("memo", "QUILL") as process:
        assert process.stderr.readline().startswith("validate_ticker")
        wait_until(lambda: any("chart" in request.path for request in market.requests))
        process.send_signal(signal.SIGINT)
        stdout, stderr = process.communicate()
    run = newest(cli)
    assert (process.poll(), stdout, run["status"]) == (130, "", "interrupted")
    assert f"research-agent runs resume {run['run_id']}" in stderr and "Traceback" not in stderr
    assert to_the_end(cli)["ticker"] == "QUILL"


def test_a_run_has_one_process_at_a_time(cli, market):
    market.fail("/finance/", 503)
    cli("memo", "QUILL")
    run_id = newest(cli)["run_id"]
    market.heal()
    market.requests.clear()
    market.fail("chart/QUILL", delay=300, times=1)
    with Forked("runs", "resume", run_id):
        wait_until(lambda: any("chart" in request.path for request in market.requests))
        assert newest(cli)["status"] == "running"
        second = cli("runs", "resume", run_id)
        assert second.status == 1 and "another process" in second.stderr
        shown = cli("runs", "show", run_id)
        assert shown.status == 1 and "runs resume" not in shown.stderr
        assert cli("runs", "prune", "0s").stdout == ""
    assert to_the_end(cli)["run_id"] == run_id


def test_a_failed_run_names_its_command_and_goes_on_with_its_own_settings(cli, market, writer, monkeypatch):
    market.fail("/finance/", 503)
    failed = cli("memo", "QUILL", "--peers", "FERRY", "--assume", "growth=3%")
    run_id = newest(cli)["run_id"]
    assert failed.status == 1 and f"research-agent runs resume {run_id}" in failed.stderr
    market.heal()
    uninterrupted = json_of(cli, "memo", "QUILL", "--peers", "FERRY", "--assume", "growth=3%")
    monkeypatch.setenv("RESEARCH_AGENT_MODEL", "none")
    assert comparable(json_of(cli, "runs", "resume", run_id)) == comparable(uninterrupted)


def test_resuming_a_finished_run_only_prints_it(cli, memo_of, market, writer):
    memo = memo_of("QUILL")
    asked = len(market.requests), len(writer.requests)
    assert json_of(cli, "runs", "resume", memo["run_id"]) == memo
    assert (len(market.requests), len(writer.requests)) == asked


def test_an_unknown_ticker_cannot_be_resumed(cli):
    cli("memo", "NOSUCH")
    assert cli("runs", "resume", newest(cli)["run_id"]).status == 2


def test_a_users_figure_fills_a_gap(cli, memo_of, market):
    before = memo_of("MURKY")
    market.requests.clear()
    after = json_of(cli, "runs", "resume", before["run_id"], "--set", "revenue_growth=12%")
    assert "revenue_growth" in [gap["field"] for gap in before["gaps"]]
    assert "revenue_growth" not in [gap["field"] for gap in after["gaps"]]
    assert (after["facts"]["revenue_growth"]["value"], after["facts"]["revenue_growth"]["source"]["name"]) == (
        0.12,
        "user",
    )
    assert "12.0%" in cli("runs", "show", before["run_id"]).stdout
    assert market.requests == []
    assert [run["run_id"] for run in listed(cli)] == [before["run_id"]]


def test_all_that_rests_on_a_users_figure_is_computed_again(cli, memo_of, writer):
    before = memo_of("QUILL")
    price = before["facts"]["price"]["value"] / 4
    after = json_of(cli, "runs", "resume", before["run_id"], "--set", f"price={price}")
    for name in ("market_cap", "pe_ratio", "price_to_sales"):
        assert after["facts"][name]["value"] == pytest.approx(before["facts"][name]["value"] / 4, rel=0.01)
    assert after["facts"]["implied_growth"]["value"] < before["facts"]["implied_growth"]["value"]
    assert before["stance"] != after["stance"] == newest(cli)["stance"] == "undervalued"
    assert len(writer.requests) == 2 * (CALLS + 1) and f"${price:.2f}" in str(writer.bodies("thesis")[1])
    assert f"${price:.2f}" in cli("runs", "show", before["run_id"]).stdout

    again = json_of(cli, "runs", "resume", before["run_id"], "--set", "revenue=9b")
    assert again["facts"]["price"] == after["facts"]["price"]
    assert again["facts"]["fair_value"]["value"] != after["facts"]["fair_value"]["value"]


@pytest.mark.parametrize(
    "figure", ["revenue_growth", "revenue_growth=12", "revenue_growth=nan", "revnue=1", "price=-3", "fair_value=9"]
)
def test_a_bad_figure_changes_nothing(cli, memo_of, figure):
    memo = memo_of("QUILL")
    assert cli("runs", "resume", memo["run_id"], "--set", figure).status == 2
    assert json_of(cli, "runs", "show", memo["run_id"]) == memo


def test_the_cost_cap_covers_every_repair(cli, memo_of, writer):
    cap = 0.08
    memos = [memo_of("QUILL", "--max-cost", cap)]
    while memos[-1]["writer"]["name"] != "built-in":
        assert len(memos) < 20
        memos.append(json_of(cli, "runs", "resume", memos[0]["run_id"], "--set", f"price={50 + len(memos)}"))
    costs = [memo["usage"]["cost_usd"] for memo in memos]
    assert 0 < costs[0] < costs[1] <= costs[-1] <= cap
    assert memos[-1]["usage"]["model_calls"] == len(writer.requests)
    assert "cost cap" in memos[-1]["writer"]["note"]
