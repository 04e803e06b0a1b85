"""One suite for SQLite and PostgreSQL."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import pytest

from research_agent.domain.options import Options
from research_agent.errors import BadInput, RunInUse
from research_agent.recording.cassette import Cassette
from research_agent.runs import postgres_store
from research_agent.runs.batches import Batch
from research_agent.runs.start import new_run
from research_agent.runs.stores import open_store
from research_agent.settings import load_settings
from tests.fixtures.postgres import PASSWORD


@pytest.fixture(params=["sqlite", "postgres"])
def backend(request):
    if request.param == "postgres":
        request.getfixturevalue("database")
    return request.param


@pytest.fixture
def store(backend):
    return open_store(load_settings())


def saved(store, ticker="QUILL", **changes):
    run = replace(new_run(ticker, Options()), **changes)
    store.save(run)
    return run


def test_runs_are_found_by_a_unique_prefix_and_listed_newest_first(store):
    first, second = saved(store, run_id="abc1", status="done"), saved(store, "THANE", run_id="abc2", status="failed")
    assert list(store.runs()) == [second, first]
    assert list(store.runs(tickers=["QUILL"])) == [store.find("ABC1")] == [first]
    for prefix in ("abc", "%", "x"):
        with pytest.raises(BadInput):
            store.find(prefix)


def test_paging_loses_no_run_even_among_those_of_one_moment(store):
    ids = [saved(store, run_id=f"a{number}", created_at=f"2026-01-0{number // 4}").run_id for number in range(9)]
    assert [run.run_id for run in store._select("1 = 1", [], page=3)] == ids[::-1]


@pytest.mark.parametrize("damage", ["{", "[]", "null", "{}", '{"ticker": "QUILL", "options": 1}'])
def test_a_damaged_row_is_named_skipped_and_pruned(store, cli, damage):
    sound, damaged = (saved(store, status="done", as_of="2026-02-01") for _ in range(2))
    store.sql("UPDATE runs SET request = ? WHERE run_id = ?", [damage, damaged.run_id])
    result = cli("runs", "list", "--format", "json")
    assert [run["run_id"] for run in result.json] == [sound.run_id]
    assert result.stderr.count(f"{damaged.run_id} is damaged") == 1
    assert store.last_live("QUILL", "2026-03-01", before="3000") == sound
    shown = cli("runs", "show", damaged.run_id)
    assert shown.status == 1 and f"{damaged.run_id} is damaged" in shown.stderr
    assert "Deleted 2 runs" in cli("runs", "prune", "0s").stderr


def test_options_that_cannot_be_read_are_named(store, cli):
    run = saved(store, status="failed", release="9.0.0", request={"ticker": "QUILL", "options": {"newer": 1}})
    for command in ("resume", "fork"):
        result = cli("runs", command, run.run_id)
        assert result.status == 1 and "from release 9.0.0, cannot be read: newer" in result.stderr


def test_data_without_a_row_is_pruned_unless_its_run_is_starting(store, cli):
    left, starting = "a00000000001", "a00000000002"
    cassette_stores = (store.cassette_store(left), store.cassette_store(starting), store.cache_store())
    for cassette_store in cassette_stores:
        cassette_store.write("evidence", Cassette().dump())
    with store.lock(starting):
        assert left in cli("runs", "prune", "0s", "--dry-run").stdout and store.cassette_store(left).names()
        assert cli("runs", "prune", "0s").stdout.split()[::3] == [left]
    assert [len(cassette_store.names()) for cassette_store in cassette_stores] == [0, 1, 1]


def test_a_run_that_nobody_holds_is_interrupted_and_only_one_can_hold_it(store):
    run, other = saved(store), open_store(load_settings())
    with store.lock(run.run_id):
        assert other.find(run.run_id).status == "running"
        with pytest.raises(RunInUse), other.lock(run.run_id, wait=0):
            pass
    assert other.find(run.run_id).status == "interrupted"


def test_the_last_live_run_is_finished_and_not_from_a_later_day(store):
    wanted = saved(store, status="done", as_of="2026-02-01")
    for changes in ({"as_of": "2026-04-01"}, {"kind": "fork"}, {"kind": "as_of"}, {"status": "failed"}):
        saved(store, **{"status": "done", "as_of": "2026-02-02"} | changes)
    assert store.last_live("QUILL", "2026-03-01", before="3000") == wanted


def test_cassettes_are_replaced_by_name_and_go_with_their_run(store):
    run, other = saved(store), saved(store)
    for text in ("old", "new ¥"):
        store.cassette_store(run.run_id).write("yahoo-^GSPC-quote", f"interactions: {text}")
    store.cassette_store(other.run_id).write("kept", "text")
    assert store.cassette_store(run.run_id).read("yahoo-^GSPC-quote") == "interactions: new ¥"
    store.delete(run.run_id)
    assert (store.cassette_store(run.run_id).names(), store.cassette_store(other.run_id).names()) == ([], ["kept"])


def test_a_batchs_cap_holds_among_threads(store):
    batch = Batch.open(store, "key", 1.0, refresh=False)
    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(batch.reserve, [0.125] * 40)) == 8
    assert Batch.open(store, "key", 1.0, refresh=False).spent == 1.0
    batch.finish()
    assert Batch.open(store, "key", 1.0, refresh=False).spent == 0


def test_every_runs_command_works(backend, market, cli, tmp_path, monkeypatch):
    def elsewhere(*args):
        if backend == "postgres":  # another machine, with nothing on its disk
            monkeypatch.setenv("RESEARCH_AGENT_HOME", str(tmp_path / "never-made"))
        return cli("runs", *args)

    assert cli("memo", "FERRY", "--review", "--peers", "QUILL").status == 3
    run_id = elsewhere("list", "--format", "json").json[0]["run_id"]
    market.requests.clear()
    memo = elsewhere("resume", run_id, "--format", "json").json
    assert elsewhere("show", run_id, "--format", "json").json == memo
    assert "search_web" in elsewhere("history", run_id).stdout
    forked = elsewhere("fork", run_id, "--set", "price=1", "--format", "json").json
    repaired = elsewhere("resume", run_id, "--set", "revenue_growth=0.12", "--format", "json").json
    assert (forked["facts"]["price"]["value"], repaired["facts"]["revenue_growth"]["value"]) == (1, 0.12)
    assert not market.requests
    elsewhere("export", run_id, tmp_path / "case")
    assert cli("check", tmp_path / "case").status == 0
    assert "Deleted 2 runs" in elsewhere("prune", "0s").stderr
    assert not (tmp_path / "never-made").exists()


def test_several_processes_set_up_one_store_at_once(backend, market, fork):
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda symbol: fork("memo", symbol), ["QUILL", "THANE", "EMBER"]))
    assert [result.status for result in results] == [0, 0, 0], [result.stderr for result in results]
    assert len(fork("runs", "list", "--format", "json").json) == 3


def test_turns_at_sec_are_spaced_across_stores(database, monkeypatch):
    stores, waits = [open_store(load_settings()) for _ in range(2)], []
    stores[0].sql("UPDATE sec_pace SET next_turn = next_turn + interval '1 hour'")
    read = "SELECT extract(epoch FROM next_turn) FROM sec_pace"
    before = stores[0].sql(read)[0][0]
    monkeypatch.setattr(postgres_store, "time", SimpleNamespace(sleep=waits.append))
    for store in stores * 4:
        store.wait_for_sec()
    assert (stores[0].sql(read)[0][0] - before, len(waits)) == (1, 8)
    assert min(waits) > 3000


def test_a_newer_postgres_database_is_refused_by_name(database, cli):
    open_store(load_settings()).sql("UPDATE research_agent_version SET version = 99")
    assert "database version 99" in cli("runs", "list").stderr


@pytest.mark.parametrize(
    "address", [f"{PASSWORD}@127.0.0.1:{{port}}/x", f"x@{PASSWORD}@127.0.0.1/x", f"{PASSWORD}%zz@127.0.0.1"]
)
def test_a_bad_database_address_is_explained_without_its_password(cli, monkeypatch, closed_address, address):
    port = closed_address.rpartition(":")[2]
    monkeypatch.setenv("RESEARCH_AGENT_DATABASE_URL", "postgresql://me:" + address.format(port=port))
    result = cli("runs", "list")
    assert result.status in (1, 2)
    assert "RESEARCH_AGENT_DATABASE_URL" in result.stderr
    assert PASSWORD not in result.stderr


def test_a_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_DATABASE_URL", "postgresql://127.0.0.1/x")
    monkeypatch.setitem(sys.modules, "procrastinate", None)
    assert "[postgres]" in cli("worker").stderr
