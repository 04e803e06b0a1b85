"""Files of each released version still open. Wording may change, so only stable facts are asserted."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from research_agent import render_memo
from research_agent.memo import read_memo
from scripts.make_format_fixtures import FINISHED, FORMATS, HOME, MEMO, PAUSED, RECORDING
from tests.fixtures.runs import ROOT, contents, json_of, listed

MAKE = ("-m", "scripts.make_format_fixtures")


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


@each("memo")
def test_a_memo(fixture):
    memo = read_memo(fixture.read_bytes(), fixture.name)
    assert_is_quill(memo)
    assert json.loads(render_memo(memo, "json")) == memo
    for style in ("md", "html"):
        assert "Quillwhistle Sensors" in render_memo(memo, style) and "9.2%" in render_memo(memo, style)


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
