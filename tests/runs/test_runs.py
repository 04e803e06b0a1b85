"""Looking at runs, and exporting them."""

from dataclasses import replace

import pytest

from research_agent.runs.local_store import LocalStore
from tests.fixtures.runs import argument, contents, json_of, listed, newest

pytestmark = pytest.mark.usefixtures("market")


def test_the_list_is_newest_first_and_can_be_filtered(cli, memo_of):
    assert listed(cli) == []
    first, second = memo_of("quill")["run_id"], memo_of("FERRY")["run_id"]
    assert cli("memo", "NOSUCH").status == 2
    assert [(run["ticker"], run["status"]) for run in listed(cli)] == [
        ("NOSUCH", "unknown_ticker"),
        ("FERRY", "done"),
        ("QUILL", "done"),
    ]
    assert [run["run_id"] for run in listed(cli, "--ticker", "$quill")] == [first]
    assert [run["run_id"] for run in listed(cli, "--status", "done")] == [second, first]
    assert [run["run_id"] for run in listed(cli, "--status", "done", "--limit", 1)] == [second]
    assert cli("runs", "list").stdout.splitlines()[3].split()[:3] == [first, "QUILL", "done"]
    assert cli("runs", "list", "--status", "finished").status == 2


@pytest.mark.parametrize("style", ["md", "html", "json"])
def test_show_prints_the_same_bytes_offline(cli, market, style):
    written = cli("memo", "QUILL", "--format", style).stdout
    market.requests.clear()
    assert cli("runs", "show", newest(cli)["run_id"][:4].upper(), "--format", style).stdout == written != ""
    assert market.requests == []


@pytest.mark.parametrize("command", ["show", "history", "resume", "fork"])
def test_an_id_must_name_one_run(cli, memo_of, home, command):
    run_id, store = memo_of("QUILL")["run_id"], LocalStore(home)
    store.save(replace(store.get(run_id), run_id=run_id[:6] + "z"))
    several = cli("runs", command, run_id[:6])
    assert several.status == 2 and run_id in several.stderr
    assert [cli("runs", command, typed).status for typed in ("zzz", "", "%", "../..")] == [2] * 4


def test_show_gives_the_cause_of_a_failed_run(cli, market):
    market.fail("/finance/", 503)
    assert cli("memo", "QUILL").status == 1
    shown = cli("runs", "show", newest(cli)["run_id"])
    assert (shown.status, shown.stdout) == (1, "")
    assert "outage" in shown.stderr


def test_the_history_gives_each_step_with_its_route_visits_and_state(cli, memo_of):
    memo = memo_of("MURKY")
    history = ("runs", "history", memo["run_id"])
    moments = json_of(cli, *history)
    assert [node.split()[0] for moment in moments for node in moment["nodes"]] == memo["trace"]
    checks = [moment for moment in moments if moment["nodes"] == ["check_data_quality"]]
    assert [moment["visits"]["check_data_quality"] for moment in checks] == [1, 2, 3, 4]
    assert [moment["next"] for moment in checks] == [["search_web"]] * 3 + [["analyze_sentiment"]]
    assert any(change.startswith("facts (+") for change in checks[0]["changed"])
    assert moments[-1]["next"] == ["END"]
    assert [moment["time"] for moment in moments] == sorted(moment["time"] for moment in moments)
    assert "search_web (visit 3)" in cli(*history).stdout

    assert cli(*history, "--step", 0).json["ticker"] == "MURKY"
    assert cli(*history, "--step", checks[1]["step"]).json["iteration_count"] == 1
    assert cli(*history, "--step", len(moments)).json["memo"] == memo
    assert cli(*history, "--step", len(moments) + 1).status == 2


STORIES = {
    "repaired twice": [
        ["memo", "MURKY"],
        ["resume", "--assume", "growth=9%"],
        ["resume", "--set", "revenue_growth=2%"],
    ],
    "forked": [["memo", "FERRY", "--peers", "QUILL"], ["fork", "--at", "search_web", "--assume", "growth=4%"]],
    "a repaired fork of a repair": [
        ["memo", "QUILL"],
        ["resume", "--set", "price=50"],
        ["fork"],
        ["resume", "--set", "revenue=3b"],
    ],
    "approved": [["memo", "QUILL", "--review"], ["resume", "--approve"]],
    "corrected in review": [["memo", "QUILL", "--review"], ["resume", "--set", "revenue_growth=0.12"]],
    "a fork of a rejected run": [["memo", "QUILL", "--review"], ["resume", "--reject"], ["fork"]],
}


@pytest.mark.parametrize("story", STORIES)
def test_an_export_replays_to_the_bytes_that_show_prints(cli, market, model, tmp_path, story):
    model.draft = argument("Revenue growth matters here.", "Revenue rose 77%.")
    first, *later = STORIES[story]
    market.fail("earningsTrend", 503, times=3)
    assert cli(*first).status in (0, 3)
    for command, *options in later:
        assert cli("runs", command, newest(cli)["run_id"], *options).status == 0
    run_id, case = newest(cli)["run_id"], tmp_path / "case"
    assert cli("runs", "export", run_id, case).status == 0
    market.requests.clear()
    model.requests.clear()
    for style in ("json", "md"):
        shown = cli("runs", "show", run_id, "--format", style).stdout
        assert cli("memo", first[1], "--replay", case, "--format", style).stdout == shown != ""
    assert cli("check", case).status == 0
    assert market.requests == model.requests == []


@pytest.mark.parametrize("status", ["failed", "unknown_ticker", "paused", "rejected"])
def test_a_run_without_a_memo_is_a_case_too(cli, market, tmp_path, status):
    if status == "failed":
        market.fail("/finance/", 503)
    cli("memo", "NOSUCH" if status == "unknown_ticker" else "QUILL", "--review")
    if status == "rejected":
        cli("runs", "resume", newest(cli)["run_id"], "--reject")
    run = newest(cli)
    assert run["status"] == status
    assert cli("runs", "export", run["run_id"], tmp_path / "case").status == 0
    assert cli("check", tmp_path / "case").status == 0
    assert "runs resume" not in cli("memo", run["ticker"], "--replay", tmp_path / "case").stderr


def test_an_export_is_what_record_writes(cli, memo_of, tmp_path):
    run_id = memo_of("QUILL", "--record", tmp_path / "recorded")["run_id"]
    assert cli("runs", "export", run_id, tmp_path / "exported").status == 0
    assert contents(tmp_path / "exported") == contents(tmp_path / "recorded")
    assert cli("runs", "export", run_id, tmp_path / "exported" / "recording.json").status == 2
