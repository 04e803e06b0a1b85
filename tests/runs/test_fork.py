"""New runs on an earlier run's evidence."""

import errno

import pytest

from research_agent.runs.cassettes import CassetteFolder
from research_agent.runs.local_store import LocalStore
from tests.fixtures.model import NAME
from tests.fixtures.runs import CALLS, CONTACT, argument, comparable, contents, json_of, listed, newest

pytestmark = pytest.mark.usefixtures("market")


def test_a_fork_at_any_node_gives_the_same_memo_and_touches_nothing(cli, memo_of, market, home, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    market.fail("earningsTrend", 503, times=3)
    parent = memo_of("FERRY", "--peers", "QUILL")
    row, files = newest(cli), contents(home / "runs" / parent["run_id"])
    market.requests.clear()
    for node in dict.fromkeys(parent["trace"]):
        fork = json_of(cli, "runs", "fork", parent["run_id"], "--at", node)
        assert comparable(fork) == comparable(parent), node
        assert [newest(cli)[key] for key in ("run_id", "kind", "parent")] == [fork["run_id"], "fork", parent["run_id"]]
    assert market.requests == []
    assert (listed(cli)[-1], contents(home / "runs" / parent["run_id"])) == (row, files)


def test_a_fork_goes_back_as_far_as_its_changes_need(cli, memo_of, market):
    parent = memo_of("QUILL")
    direct = memo_of("QUILL", "--assume", "growth=20%")
    market.companies.clear()
    fork = json_of(cli, "runs", "fork", parent["run_id"], "--at", "synthesize_memo", "--assume", "growth=20%")
    assert comparable(fork) == comparable(direct)
    assert fork["facts"]["fair_value"]["value"] > parent["facts"]["fair_value"]["value"]
    assert json_of(cli, "runs", "show", parent["run_id"]) == parent


def test_a_fork_can_change_the_writer_and_pays_only_for_itself(cli, memo_of, model):
    model.draft = argument("Revenue growth matters here.")
    parent = memo_of("QUILL", "--model", "none")
    fork = json_of(cli, "runs", "fork", parent["run_id"], "--model", NAME)
    again = json_of(cli, "runs", "fork", fork["run_id"], "--set", "revenue_growth=0.12")
    plain = json_of(cli, "runs", "fork", fork["run_id"], "--model", "none")
    assert [(memo["writer"]["name"], memo["usage"]["model_calls"]) for memo in (fork, again)] == [(NAME, CALLS)] * 2
    assert again["facts"]["revenue_growth"]["source"]["name"] == "user"
    assert comparable(plain) == comparable(parent)


def test_a_fork_outlives_its_parent(cli, memo_of, home):
    parent = memo_of("QUILL")
    fork = json_of(cli, "runs", "fork", parent["run_id"])
    LocalStore(home).delete(parent["run_id"])
    assert len(json_of(cli, "runs", "history", fork["run_id"])) == 8
    assert comparable(json_of(cli, "runs", "fork", fork["run_id"], "--at", "validate_ticker")) == comparable(parent)


@pytest.mark.parametrize("option", [("--at", "search_web"), ("--set", "price=free"), ("--assume", "luck=1")])
def test_a_refused_fork_leaves_no_run(cli, memo_of, home, option):
    run_id = memo_of("QUILL")["run_id"]
    assert cli("runs", "fork", run_id, *option).status == 2
    assert [path.name for path in (home / "runs").iterdir()] == [run["run_id"] for run in listed(cli)] == [run_id]


def test_a_fork_that_cannot_be_copied_leaves_no_files(cli, memo_of, home, monkeypatch):
    def write(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    run_id = memo_of("QUILL")["run_id"]
    monkeypatch.setattr(CassetteFolder, "write", write)
    result = cli("runs", "fork", run_id)
    assert result.status == 1 and "No space left" in result.stderr
    assert [path.name for path in (home / "runs").iterdir()] == [run_id]


def test_a_run_without_evidence_cannot_be_forked(cli, market):
    market.fail("/finance/", 503)
    cli("memo", "QUILL")
    result = cli("runs", "fork", newest(cli)["run_id"])
    assert result.status == 2 and "no evidence" in result.stderr


def test_a_fork_at_a_step_of_the_writing_writes_anew(cli, memo_of, model):
    model.draft = argument("Revenue growth matters here.")
    parent = memo_of("QUILL")
    model.draft = argument("That is a fast pace.")
    for node in ("read_topic", "second_reading"):
        fork = json_of(cli, "runs", "fork", parent["run_id"], "--at", node)
        assert "That is a fast pace." in str(fork["sections"]) and fork["usage"]["model_calls"] == CALLS
