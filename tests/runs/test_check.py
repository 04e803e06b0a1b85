"""Recordings as regression tests."""

import json

import pytest

from research_agent.graph import flow as graph
from research_agent.graph.nodes import synthesize_memo
from research_agent.writing.prompts import Prompts
from tests.fixtures.runs import ROOT, contents, recorded_case

CASSETTES = ROOT / "cassettes"


@pytest.fixture
def case(tmp_path):
    return lambda name: recorded_case(name, tmp_path / "cases" / name)


def edit_the_prompt(monkeypatch):
    original = Prompts.thesis

    def thesis(*args):
        prompt = original(*args)
        *others, (role, text) = prompt["messages"]
        return prompt | {"messages": [*others, (role, f"{text}\nWrite as a pirate would.")]}

    monkeypatch.setattr(Prompts, "thesis", thesis)


def test_the_projects_own_cassettes(cli, market, home):
    result = cli("check", CASSETTES)
    assert result.stdout.splitlines() == [f"same: {folder}" for folder in sorted(CASSETTES.iterdir())]
    assert (result.status, market.requests, home.exists()) == (0, [], False)


def test_a_difference_in_facts_stance_and_text_until_it_is_accepted(cli, case):
    folder = case("complete")
    (folder / "notes.yaml").write_text("mine: true")
    original = contents(folder)
    memo = json.loads(original["expected.json"])
    stance, memo["stance"] = memo["stance"], "not_rated"
    memo["facts"]["pe_ratio"]["value"] = 99.0
    memo["sections"][0]["title"] = "An older title"
    (folder / "expected.json").write_text(json.dumps(memo))
    result = cli("check", folder)
    assert result.status == 1
    for words in (f"Stance: was not_rated, now {stance}", "pe_ratio: was 99.0", "-## An older title"):
        assert words in result.stdout
    assert cli("check", folder, "--update").status == 0
    assert cli("check", folder).status == 0
    now = contents(folder)
    assert json.loads(now.pop("recording.json"))["cassettes"] == json.loads(original.pop("recording.json"))["cassettes"]
    assert now == original


def test_a_difference_in_the_path(cli, case, monkeypatch):
    folder = case("search-exhausted")
    monkeypatch.setattr(graph, "MAX_SEARCH_ROUNDS", 1)
    result = cli("check", folder)
    before, now = result.stdout.partition("Path:\n")[2].splitlines()[:2]
    assert (result.status, before.count("search_web"), now.count("search_web")) == (1, 3, 1)


def test_an_edited_prompt_is_shown_and_the_rest_is_still_checked(cli, case, model, monkeypatch):
    folder = case("lying-model")
    edit_the_prompt(monkeypatch)
    result = cli("check", folder)
    assert result.status == 1
    assert "was edited" in result.stdout and "+Write as a pirate would." in result.stdout
    assert "Facts:" not in result.stdout and "Text:" not in result.stdout
    assert "research-agent check" in cli("memo", "QUILL", "--replay", folder).stderr

    expected = (folder / "expected.json").read_text()
    (folder / "expected.json").write_text(json.dumps(json.loads(expected) | {"stance": "not_rated"}))
    assert "Stance:" in cli("check", folder).stdout
    assert cli("check", folder, "--update").status == 0
    assert cli("check", folder).status == 0
    assert cli("memo", "QUILL", "--replay", folder, "--format", "json").json == json.loads(expected)
    assert model.requests == []


@pytest.mark.parametrize("name", ["yahoo-QUILL-prices", "model-read-risks", "model-repair"])
def test_a_missing_cassette_cannot_be_accepted(cli, case, market, name):
    folder = case("lying-model")
    (folder / f"{name}.yaml").unlink()
    before = contents(folder)
    result = cli("check", folder, "--update")
    assert result.status == 1 and f"{name}.yaml is missing" in result.stdout
    assert (contents(folder), market.requests) == (before, [])


def test_a_changed_request_is_a_gap_and_accepting_it_keeps_the_evidence(cli, case, market):
    folder = case("complete")
    path = folder / "yahoo-QUILL-prices.yaml"
    path.write_text(path.read_text().replace("/chart/", "/older-chart/"))
    result = cli("check", folder)
    assert result.status == 1 and "Request: yahoo-QUILL-prices" in result.stdout and "sma_50: was" in result.stdout
    assert [cli("check", folder, *flags).status for flags in (["--update"], [])] == [0, 0]
    replayed = cli("memo", "QUILL", "--replay", folder, "--format", "json").json
    assert replayed == json.loads((folder / "expected.json").read_bytes()) and "sma_50" not in replayed["facts"]
    assert "/older-chart/" in path.read_text() and market.requests == []


def test_a_crash_cannot_be_accepted(cli, case, monkeypatch):
    folder = case("complete")
    monkeypatch.setattr(synthesize_memo, "lay_out", lambda *_: 1 / 0)
    before = contents(folder)
    result = cli("check", folder, "--update")
    assert result.status == 1 and "ZeroDivisionError" in result.stdout
    assert contents(folder) == before


def test_a_missing_expectation_is_named_and_can_be_written(cli, case):
    folder = case("complete")
    expected = (folder / "expected.json").read_bytes()
    (folder / "expected.json").unlink()
    result = cli("check", folder)
    assert result.status == 1 and "expected.json is missing" in result.stdout
    assert cli("check", folder, "--update").status == 0
    assert (folder / "expected.json").read_bytes() == expected


def test_a_damaged_case_does_not_hide_the_others(cli, case):
    damaged, sound = case("complete"), case("outage")
    (damaged / "recording.json").write_text("{")
    result = cli("check", damaged.parent)
    assert result.status == 2 and "is damaged" in result.stderr
    assert f"same: {sound}" in result.stdout


def test_a_folder_without_a_case_is_not_a_pass(cli, tmp_path):
    assert [cli("check", folder).status for folder in (tmp_path, tmp_path / "absent")] == [2, 2]
