"""Files of each released version still open. Wording may change, so only stable facts are asserted."""

import gzip
import json
import shutil
import sqlite3
import tomllib
from contextlib import closing
from operator import itemgetter

import pytest

from research_agent import render_memo, replay_memo
from research_agent.domain.memo import read_memo
from research_agent.runs.run import RELEASE
from scripts.make_format_fixtures import FINISHED, FORMATS, HOME, MEMO, PAUSED, RECORDING
from tests.fixtures.runs import CALLS, PRICED_MODEL, ROOT, argument, contents, json_of, listed, on_a_terminal

MAKE = ("-m", "scripts.make_format_fixtures")
CASES = FORMATS / "cases-0.1.0"


def each(kind):
    return pytest.mark.parametrize("fixture", sorted(FORMATS.glob(f"{kind}-*")), ids=lambda path: path.name)


def assert_is_quill(memo, run_id=FINISHED):
    assert (memo["run_id"], memo["ticker"], memo["as_of"]) == (run_id, "QUILL", "2026-03-13")
    assert memo["facts"]["revenue_growth"]["value"] == pytest.approx(0.092, abs=0.0005)
    assert (memo["facts"]["revenue"]["unit"], memo["facts"]["revenue"]["source"]["name"]) == ("USD", "sec")


def test_each_current_version_has_a_fixture():
    assert {HOME, RECORDING, MEMO} <= {path.name for path in FORMATS.iterdir()}


@each("home")
def test_a_home(cli, home, market, fixture):
    shutil.copytree(fixture, home)
    assert [(run["run_id"], run["status"]) for run in listed(cli)] == [(PAUSED, "paused"), (FINISHED, "done")]
    assert_is_quill(json_of(cli, "runs", "show", FINISHED))
    for style in ("md", "html"):
        assert "9.2%" in cli("runs", "show", FINISHED, "--format", style).stdout
    moments = json_of(cli, "runs", "history", FINISHED)
    assert (moments[0]["nodes"], moments[-1]["nodes"]) == (["validate_ticker"], ["synthesize_memo"])
    assert_is_quill(json_of(cli, "runs", "resume", PAUSED, "--approve"), PAUSED)
    assert json_of(cli, "runs", "fork", FINISHED, "--set", "price=50")["facts"]["price"]["value"] == 50
    assert market.requests == []
    assert json_of(cli, "memo", "QUILL")["run_id"] == listed(cli)[0]["run_id"]


@each("recording")
def test_a_recording(cli, market, fixture):
    assert_is_quill(json_of(cli, "memo", "QUILL", "--replay", fixture))
    assert market.requests == []


def test_the_release_is_the_packages_version():
    assert tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"] == RELEASE


def test_an_upgraded_run_keeps_its_quotations_segments_and_guidance(cli, home, market):
    shutil.copytree(FORMATS / "home-2", home)
    before = json_of(cli, "runs", "show", FINISHED)
    assert before["excerpts"] and before["segments"] and before["guidance"]
    for command in (("resume", PAUSED, "--approve"), ("fork", FINISHED, "--at", "check_data_quality")):
        memo = json_of(cli, "runs", *command)
        assert (memo["segments"], memo["guidance"]) == (before["segments"], before["guidance"])
        text = render_memo(memo, "md").replace("\\", "")
        for old, new in zip(*(sorted(of["excerpts"], key=itemgetter("id")) for of in (before, memo)), strict=True):
            assert all(old[key] == new[key] for key in ("id", "topic", "text", "url", "form", "filed"))
            assert old["text"] in text
        assert "**Tariffs on goods from Malaysia have raised the cost of our flow meters.** “Duties" in text
    assert market.requests == []


@each("home")
def test_a_released_run_can_be_forked_at_every_node_and_repaired(cli, home, market, fixture):
    shutil.copytree(fixture, home)
    before = json_of(cli, "runs", "show", FINISHED)
    for node in dict.fromkeys(before["trace"]):
        forked = json_of(cli, "runs", "fork", FINISHED, "--at", node)
        for name in ("price", "revenue", "eps", "sma_50"):
            assert forked["facts"][name]["value"] == before["facts"][name]["value"], (node, name)
        if before.get("excerpts"):
            assert forked["excerpts"] and len(forked["segments"]) == len(before["segments"]), node
    assert json_of(cli, "runs", "resume", FINISHED, "--set", "price=50")["facts"]["price"]["value"] == 50
    assert market.requests == []


def test_a_fork_of_a_released_run_asks_the_model_again(cli, home, model):
    shutil.copytree(FORMATS / "home-1", home)
    shutil.copy(CASES / "lying-model" / "model-draft.yaml", home / "runs" / FINISHED / "cassettes")
    model.draft = argument("That is a fast pace.")
    assert "That is a fast pace." in cli("runs", "fork", FINISHED, "--model", PRICED_MODEL).stdout
    assert len(model.requests) == CALLS


@pytest.mark.parametrize("folder", [FORMATS / "recording-1", CASES / "lying-model"], ids=lambda path: path.name)
def test_a_released_recording_gives_the_memo_that_it_holds(cli, folder):
    held = json.loads((folder / "expected.json").read_bytes())
    assert replay_memo(folder) == held
    for style in ("md", "html", "json"):
        result = cli("memo", "QUILL", "--replay", folder, "--format", style, "--trace")
        assert (result.status, result.stdout) == (0, render_memo(held, style))
        assert "from release 0.1.0" in result.stderr and "Path: validate_ticker -> " in result.stderr


@pytest.mark.parametrize(("name", "status"), [("outage", 1), ("unknown-ticker", 2)])
def test_a_released_recording_without_a_memo_gives_its_ending(cli, name, status):
    manifest = json.loads((CASES / name / "recording.json").read_bytes())
    result = cli("memo", manifest["request"]["ticker"], "--replay", CASES / name)
    assert result.status == status and manifest["error"] in result.stderr and "from release 0.1.0" in result.stderr


def test_an_export_names_the_release_that_gathered_the_evidence(cli, home, market, tmp_path):
    def replayed(run_id):
        cli("runs", "export", run_id, tmp_path / run_id)
        result = cli("memo", "QUILL", "--replay", tmp_path / run_id, "--format", "json")
        assert "from release 0.1.0" in result.stderr
        return result

    shutil.copytree(FORMATS / "home-1", home)
    paused = replayed(PAUSED)
    assert paused.status == 3 and "9.2%" in paused.stderr
    for command in (("show", FINISHED), ("resume", PAUSED), ("fork", FINISHED)):
        memo = json_of(cli, "runs", *command)
        assert replayed(memo["run_id"]).json == memo
    assert market.requests == []


@pytest.mark.parametrize("folder", [FORMATS / "recording-1", *sorted(CASES.iterdir())], ids=lambda path: path.name)
def test_a_released_recording_is_checked_and_can_be_brought_up_to_date(cli, market, tmp_path, folder):
    case = shutil.copytree(folder, tmp_path / "case")
    before = json.loads((case / "recording.json").read_bytes())
    result = cli("check", case)
    assert result.status in (0, 1) and contents(case) == contents(folder)
    assert [cli("check", case, *flags).status for flags in (["--update"], [])] == [0, 0]
    assert json.loads((case / "recording.json").read_bytes())["status"] == before["status"]
    if before["status"] == "done":
        assert "Request: " in result.stdout  # the release did not ask for the ten-year yield
        assert "revenue: was" not in result.stdout
        replayed = cli("memo", "QUILL", "--replay", case, "--format", "json")
        assert replayed.json == json.loads((case / "expected.json").read_bytes())
        assert "from release" not in replayed.stderr
    assert market.requests == []


@each("memo")
def test_a_memo(fixture):
    memo = read_memo(fixture.read_bytes(), fixture.name)
    assert_is_quill(memo)
    assert json.loads(render_memo(memo, "json")) == memo
    for style in ("md", "html"):
        assert "Quillwhistle Sensors" in render_memo(memo, style) and "9.2%" in render_memo(memo, style)


def test_a_stored_claim_is_still_printed_after_its_evidence():
    memo = read_memo((FORMATS / MEMO).read_bytes(), MEMO)
    evidence = {"text": "Revenue grew 9.2%.", "cites": ["revenue_growth"]}
    claim = {"text": "That is <fast>.", "cites": ["revenue_growth"], "evidence": [evidence]}
    memo["sections"][0]["blocks"].append({"kind": "paragraph", "passages": [claim]})
    assert "Revenue grew 9.2%. *Model's view: That is &lt;fast&gt;.*" in render_memo(memo, "md")
    assert '9.2%</a>. <em class="claim">Model&#39;s view: That is &lt;fast&gt;.</em>' in render_memo(memo, "html")
    assert "Revenue grew 9.2%. Model's view: That is <fast>." in on_a_terminal(memo)


def test_a_newer_database_is_refused_by_name(cli, home):
    shutil.copytree(FORMATS / HOME, home)
    with closing(sqlite3.connect(home / "runs.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    before = contents(home)
    for command in (("runs", "list"), ("memo", "QUILL"), ("runs", "prune", "0s")):
        result = cli(*command)
        assert result.status == 1 and "runs.sqlite has database version 99" in result.stderr
    assert contents(home) == before


@pytest.mark.parametrize(
    ("name", "key", "words"),
    [
        ("recording.json", "recording_version", "recording version 99"),
        ("expected.json", "schema_version", "schema version 99"),
    ],
)
def test_a_newer_recording_is_refused_by_name(cli, tmp_path, name, key, words):
    case = shutil.copytree(FORMATS / RECORDING, tmp_path / "case")
    (case / name).write_text(json.dumps({key: 99}))
    before = contents(case)
    result = cli("check", case, "--update")
    assert result.status == 2 and words in result.stderr
    assert contents(case) == before


def test_a_newer_memo_is_refused_by_name(cli, home):
    shutil.copytree(FORMATS / HOME, home)
    (home / "runs" / FINISHED / "memo.json.gz").write_bytes(gzip.compress(b'{"schema_version": 99}'))
    result = cli("runs", "show", FINISHED)
    assert result.status == 1 and "memo schema version 99" in result.stderr


def test_the_script_replaces_fixtures_only_when_forced(spawn, tmp_path):
    out = tmp_path / "formats"
    out.mkdir()
    (out / MEMO).write_text("kept")
    assert spawn("--out", out, python=MAKE).stdout.split() == [HOME, RECORDING]
    before = contents(out)
    refused = spawn("--out", out, python=MAKE)
    assert refused.status == 1 and "--force" in refused.stderr
    assert contents(out) == before and before[MEMO] == b"kept"
    assert spawn("--out", out, "--force", python=MAKE).stdout.split() == [HOME, RECORDING, MEMO]
    for name, content in contents(out).items():
        assert not any(word.encode() in content for word in (f"{ROOT}/", "/tmp/", "127.0.0.1", "fixture@")), name
