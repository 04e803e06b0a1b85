"""Recordings: what they hold, what they never hold, and what a replay gives."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from urllib.parse import quote

import pytest
import yaml
import zstandard
from vcr.cassette import Cassette

from research_agent.runs.run import RELEASE
from scripts.record_cassettes import CASES, CASSETTES, record
from tests.fixtures import yahoo
from tests.fixtures.market import COOKIE
from tests.fixtures.runs import recorded_case
from tests.fixtures.server import Reply

CLAIM = {"text": "Demand weakened in FY2025.", "cites": ["revenue_growth"]}
DRAFT = {"thesis": [CLAIM]}
STALE = "Re-record with: python -m scripts.record_cassettes"
GUARDED = "import pytest, tests.conftest as tests; tests.Guard().install(pytest.MonkeyPatch()); tests.main()"


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def contents(folder):
    """Every file's bytes, and all that is compressed inside them."""
    for name, data in files(folder).items():
        yield gzip.decompress(data) if name.suffix == ".gz" else data
        if name.suffix == ".yaml":
            for exchange in yaml.load(data, getattr(yaml, "CSafeLoader", yaml.SafeLoader))["interactions"]:
                for body in (exchange["request"]["body"], exchange["response"]["body"]["string"]):
                    if isinstance(body, bytes):
                        yield gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body
        elif name.name == "checkpoints.sqlite":
            with closing(sqlite3.connect(folder / name)) as database:
                query = "SELECT type, checkpoint FROM checkpoints UNION ALL SELECT type, value FROM writes"
                query += " UNION ALL SELECT type, value FROM shared_values"
                for kind, blob in database.execute(query):
                    yield zstandard.decompress(blob) if kind.endswith("+zstd") else blob


@pytest.fixture
def copy(tmp_path):
    return recorded_case("complete", tmp_path / "copy")


@pytest.mark.parametrize("name", CASES)
def test_each_shipped_recording_replays_to_its_ending(cli, home, name):
    case, folder = CASES[name], CASSETTES / name
    assert json.loads((folder / "recording.json").read_bytes()).get("release") == RELEASE, STALE
    result = cli("memo", case.ticker, "--replay", folder, "--format", "json")
    assert result.status == {"done": 0, "failed": 1, "unknown_ticker": 2}[case.status], f"{result.stderr} {STALE}"
    if case.status == "done":
        assert result.json == json.loads((folder / "expected.json").read_bytes()), STALE
    else:
        assert json.loads((folder / "recording.json").read_bytes())["error"] in result.stderr, STALE
    assert not home.exists()


def test_the_shipped_recordings_show_what_their_names_say():
    filled, exhausted, lying = (
        json.loads((CASSETTES / name / "expected.json").read_bytes())
        for name in ("search-fills-gap", "search-exhausted", "lying-model")
    )
    assert filled["facts"]["revenue_growth"]["source"]["name"] == "search"
    assert exhausted["trace"].count("search_web") == 3
    assert (lying["usage"]["model_calls"], lying["writer"]["dropped_claims"]) == (8, 2)


def test_recording_twice_gives_the_same_files(tmp_path, monkeypatch):
    record(CASES["lying-model"], tmp_path / "first")
    monkeypatch.setattr("research_agent.sources.yahoo.requests._soon", lambda: 4_000_000_000)
    record(CASES["lying-model"], tmp_path / "second")
    assert files(tmp_path / "first") == files(tmp_path / "second") != {}


def test_stock_vcrpy_loads_the_cassettes_and_they_keep_the_real_addresses():
    paths = list(CASSETTES.glob("*/*.yaml"))
    assert paths
    for path in paths:
        cassette = Cassette.load(path=str(path))
        assert len(cassette) and all("127.0.0.1" not in request.uri for request in cassette.requests)


def test_a_replay_gives_the_same_bytes_anywhere(market, model, cli, spawn, tmp_path):
    model.draft = DRAFT
    market.fail("chart/FERRY", 429, times=1)
    market.fail("nexus|finance/search", 500)
    live = cli("memo", "FERRY", "--record", tmp_path / "kept")
    assert CLAIM["text"] in live.stdout
    market.requests.clear()
    model.requests.clear()
    elsewhere = dict.fromkeys(("OPENAI_BASE_URL", "RESEARCH_AGENT_MODEL", "RESEARCH_AGENT_ENDPOINT"))
    elsewhere |= {"TZ": "Pacific/Kiritimati", "LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    elsewhere |= {"RESEARCH_AGENT_HOME": tmp_path / "other", "RESEARCH_AGENT_MAX_STEPS": "not a number"}
    elsewhere |= {"LANGSMITH_TRACING": "true", "LANGSMITH_ENDPOINT": market.url, "LANGSMITH_API_KEY": "key"}
    replayed = spawn("memo", "ferry", "--replay", tmp_path / "kept", env=elsewhere, python=("-c", GUARDED))
    assert (replayed.status, replayed.stdout) == (0, live.stdout), replayed.stderr
    assert not (market.requests or model.requests or (tmp_path / "other").exists())


def test_no_secret_is_stored_even_when_a_server_echoes_it(market, memo_of, monkeypatch, home, tmp_path):
    crumb, key, password, email = "se/cret.Crumb", "sk-secret-key-123", "secret-password", "ada@secret.example"
    monkeypatch.setattr(yahoo, "CRUMB", crumb)
    monkeypatch.setenv("OPENAI_API_KEY", key)
    monkeypatch.setenv("OPENAI_BASE_URL", market.url.replace("//", f"//ada:{password}@") + "/model/v1")
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", f"Ada Lovelace {email}")
    market.routes["model"] = lambda _, request: Reply({"error": {"message": f"{key} {request.headers}"}}, 401)
    echo = f"<html>{crumb} {quote(crumb, safe='')} A3={COOKIE} {email} {'long enough to be gzipped ' * 400}</html>"
    market.fail("chart/QUILL", 500, body=echo, times=1)
    market.fail("assetProfile", 200, body=echo, times=1)
    memo_of("QUILL", "--record", tmp_path / "kept")
    stored = b"".join([*contents(home), *contents(tmp_path / "kept")])
    assert b"long enough to be gzipped" in stored
    sent = next(request.headers["authorization"] for request in market.requests if request.host == "model")
    secrets = (crumb, quote(crumb, safe=""), COOKIE, key, password, email, sent.split()[-1])
    assert [secret for secret in secrets if secret.encode() in stored] == []


@pytest.mark.parametrize(
    "damage",
    [None, "", "words", "{", "[1]", "interactions: 1", "interactions: [{}]", "interactions: []\nversion: 1", "\0"],
)
def test_a_missing_or_damaged_cassette_is_an_error_and_no_request(market, cli, copy, damage):
    (copy / "yahoo-QUILL-news.yaml").unlink()
    if damage is not None:
        (copy / "yahoo-QUILL-news.yaml").write_text(damage)
    result = cli("memo", "QUILL", "--replay", copy)
    assert (result.status, result.stdout, market.requests) == (1, "", [])
    problem = "is missing" if damage is None else "(is damaged|holds another request)"
    assert re.match(f"Error: The cassette yahoo-QUILL-news.yaml {problem}", result.stderr.splitlines()[-1])


def test_a_missing_model_cassette_is_not_taken_for_a_failing_model(model, cli, tmp_path):
    folder = recorded_case("lying-model", tmp_path / "copy")
    (folder / "model-read-risks.yaml").unlink()
    result = cli("memo", "QUILL", "--replay", folder)
    assert (result.status, model.requests) == (1, []) and "model-read-risks.yaml is missing" in result.stderr


@pytest.mark.parametrize(
    ("manifest", "why"), [("[", "damaged"), ("{}", "damaged"), ('{"recording_version": 99}', "Upgrade")]
)
def test_a_manifest_that_cannot_be_read(cli, copy, manifest, why):
    (copy / "recording.json").write_text(manifest)
    result = cli("memo", "QUILL", "--replay", copy)
    assert result.status == 2 and why in result.stderr


def test_a_recording_of_another_ticker_is_refused(cli, copy):
    result = cli("memo", "FERRY", "--replay", copy)
    assert result.status == 2 and "recording of QUILL" in result.stderr


def test_recording_again_replaces_the_recording_and_nothing_else(market, memo_of, copy):
    (copy / "mine.yaml").write_text("notes")
    assert list(copy.glob("sec-*"))
    memo = memo_of("QUILL", "--record", copy)  # without a contact, so without SEC
    assert not list(copy.glob("sec-*")) and (copy / "mine.yaml").read_text() == "notes"
    assert memo_of("QUILL", "--replay", copy) == memo


def test_the_demo_needs_nothing_and_says_that_it_is_fiction(market, cli, home):
    result = cli("demo")
    assert result.status == 0 and result.stdout.startswith("# Quillwhistle") and "fictional" in result.stdout
    memo = cli("demo", "--format", "json").json
    assert memo["writer"] == {"name": "demo-model", "dropped_claims": 0, "note": ""} and memo["model_scenarios"]
    assert "they were recorded" in result.stdout and "**Catalysts.**" in result.stdout
    assert not market.requests and not home.exists()


def test_another_companys_recording_is_not_replaced(market, cli, tmp_path):
    assert cli("memo", "QUILL", "--record", tmp_path / "case").status == 0
    assert cli("memo", "THANE", "--record", tmp_path / "case").status == 2
    assert cli("memo", "quill", "--record", tmp_path / "case").status == 0
