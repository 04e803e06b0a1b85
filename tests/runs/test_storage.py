"""Shared homes, full disks, damaged files, pruning and size."""

import json
import os
import sqlite3
import tracemalloc
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from research_agent.domain.options import Options
from research_agent.runs.local_store import LocalStore
from research_agent.runs.start import new_run
from tests.fixtures.forked import Forked
from tests.fixtures.runs import CONTACT, comparable, contents, json_of, listed, newest

# The kernel then refuses to let any file grow past the limit, in SQLite's writes as in Python's.
SMALL_DISK = """
import resource, sys
from research_agent.cli import main

sys.dont_write_bytecode = True
limit = int(sys.argv.pop(1))
resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
main()
"""


def test_several_processes_share_a_brand_new_home(cli, market):
    symbols = ["GEN0001", "GEN0002", "QUILL", "QUILL"]
    with ExitStack() as stack:
        processes = [stack.enter_context(Forked("memo", symbol, "--format", "json")) for symbol in symbols]
        outputs = [process.communicate() for process in processes]
    assert [process.poll() for process in processes] == [0] * 4, outputs
    written = {json.loads(stdout)["run_id"]: "done" for stdout, _ in outputs}
    assert {run["run_id"]: run["status"] for run in listed(cli)} == written and len(written) == 4


@pytest.mark.parametrize("limit", [0, 60_000, 200_000])
def test_a_full_disk_is_explained_and_harms_nothing(cli, market, memo_of, fork, home, limit):
    earlier = memo_of("QUILL")
    result = fork(limit, "memo", "QUILL", "--quiet", code=SMALL_DISK)
    assert (result.status, result.stdout) == (1, "")
    assert "disk space" in result.stderr and "Traceback" not in result.stderr
    assert json_of(cli, "runs", "show", earlier["run_id"]) == earlier
    assert list(home.rglob("*.tmp")) == []
    if limit:
        assert f"runs resume {newest(cli)['run_id']}" in result.stderr
        assert comparable(json_of(cli, "runs", "resume", newest(cli)["run_id"])) == comparable(earlier)


def test_a_full_disk_leaves_the_old_output_file_whole(market, memo_of, fork, tmp_path):
    (tmp_path / "memo.md").write_text("yesterday's")
    result = fork(100, "runs", "show", memo_of("QUILL")["run_id"], "-o", "memo.md", code=SMALL_DISK)
    assert result.status == 1 and "memo.md" in result.stderr
    assert (tmp_path / "memo.md").read_text() == "yesterday's"


@pytest.mark.parametrize("blocked", ["", "runs"])
def test_an_unwritable_home_is_named_before_any_request(cli, market, home, blocked):
    (home / blocked).parent.mkdir(exist_ok=True)
    (home / blocked).write_text("a file in the folder's place")
    result = cli("memo", "QUILL")
    assert result.status == 1 and str(home) in result.stderr and "RESEARCH_AGENT_HOME" in result.stderr
    assert market.requests == []


def test_a_damaged_index_is_named_and_left_alone(cli, market, memo_of, home):
    run_id = memo_of("QUILL")["run_id"]
    (home / "runs.sqlite").write_bytes(b"not a database" * 100)
    before = contents(home)
    for command in (("memo", "QUILL"), ("runs", "list"), ("runs", "show", run_id), ("runs", "prune", "0s")):
        result = cli(*command)
        assert result.status == 1 and "runs.sqlite is damaged" in result.stderr
    assert contents(home) == before
    assert cli("demo").status == 0


@pytest.mark.parametrize("column", [None, "checkpoint", "metadata", "type"])
def test_damaged_checkpoints_harm_only_their_run(cli, market, memo_of, home, column):
    other = memo_of("FERRY")
    cli("memo", "QUILL", "--review")
    run_id = newest(cli)["run_id"]
    path = home / "runs" / run_id / "checkpoints.sqlite"
    if column:
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            if column == "checkpoint":
                database.execute("UPDATE checkpoints SET type = 'msgpack'")
            database.execute(f"UPDATE checkpoints SET {column} = ?", ["junk" if column == "type" else b"\xc1junk"])
    else:
        path.write_bytes(b"not a database" * 100)
    for command in ("show", "history", "fork", "resume"):
        result = cli("runs", command, run_id)
        assert result.status == 1 and run_id in result.stderr and "is damaged" in result.stderr, command
    assert comparable(json_of(cli, "runs", "fork", other["run_id"])) == comparable(other)

    path.unlink()
    market.requests.clear()
    assert cli("runs", "resume", run_id).status == 0  # from the cassettes
    assert market.requests == []


def test_a_paused_run_without_its_checkpoints_can_still_be_shown(cli, market, home):
    cli("memo", "QUILL", "--review")
    run_id = newest(cli)["run_id"]
    (home / "runs" / run_id / "checkpoints.sqlite").unlink()
    assert cli("runs", "show", run_id).status == 3


def test_a_damaged_memo_can_be_written_again_and_harms_no_later_run(cli, market, memo_of, home):
    memo = memo_of("QUILL")
    path = home / "runs" / memo["run_id"] / "memo.json.gz"
    path.write_bytes(path.read_bytes()[:500])
    result = cli("runs", "show", memo["run_id"])
    assert result.status == 1 and "damaged" in result.stderr
    assert comparable(memo_of("QUILL")) == comparable(json_of(cli, "runs", "fork", memo["run_id"])) == comparable(memo)


def test_prune_takes_an_age_and_has_a_dry_run(cli, market, memo_of, home):
    old, young, store = memo_of("QUILL")["run_id"], memo_of("FERRY")["run_id"], LocalStore(home)
    store.save(replace(store.get(old), created_at=(datetime.now(UTC) - timedelta(days=40)).isoformat()))
    before = contents(home)
    assert [cli("runs", "prune", age, "--dry-run").stdout[:12] for age in ("30", "5 weeks", "6w")] == [old, old, ""]
    assert [cli("runs", "prune", *age).status for age in ([], ["3m"], ["soon"], ["--older-than=-1d"])] == [2] * 4
    assert contents(home) == before
    assert cli("runs", "prune", "--older-than", "30d").stdout.startswith(old)
    assert [path.name for path in (home / "runs").iterdir()] == [run["run_id"] for run in listed(cli)] == [young]


def test_a_folder_without_a_row_is_pruned_by_its_own_age(cli, home):
    old, young = "a00000000001", "a00000000002"
    for name in (old, young):
        (home / "runs" / name).mkdir(parents=True)
        (home / "runs" / name / "lock").touch()
    os.utime(home / "runs" / old, (86_400, 86_400))
    for flags in (["--dry-run"], []):
        assert cli("runs", "prune", "30d", *flags).stdout == f"{old}  (unlisted)  1970-01-02\n"
    assert [path.name for path in (home / "runs").iterdir()] == [young]


def test_a_walk_over_the_runs_holds_few_of_them(home):
    store, run = LocalStore(home), new_run("QUILL", Options(graph="x" * 10_000))
    store.save(replace(run, status="done"))
    numbers = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 3999)"
    rest = "ticker, created_at, request, status, kind, '', '', '', '', '', '', ''"
    store.sql(f"{numbers} INSERT INTO runs SELECT 'a' || n, {rest} FROM runs, numbers")
    tracemalloc.start()
    try:
        assert sum(1 for _ in store.runs()) == 4000
        assert tracemalloc.get_traced_memory()[1] < 15_000_000  # of 40 MB
    finally:
        tracemalloc.stop()


def test_a_row_that_is_not_text_does_not_hide_the_others(cli, home):
    store, runs = LocalStore(home), [replace(new_run("QUILL", Options()), status="done") for _ in range(3)]
    for run, value in zip(runs, ("request", "CAST(x'ff00' AS TEXT)", "x'ff00'"), strict=True):
        store.save(run)
        store.sql(f"UPDATE runs SET request = {value} WHERE run_id = ?", [run.run_id])
    assert [run["run_id"] for run in listed(cli)] == [runs[0].run_id]


@pytest.mark.parametrize("damage", ["{", "metadata: 1", "metadata: {fetched_at: noon}", None])
def test_a_damaged_cache_entry_is_named_and_fetched_again(cli, market, home, tmp_path, damage):
    cli("batch", "QUILL", "--out", tmp_path / "out")
    entry = home / "cache" / "yahoo-QUILL-annual.yaml"
    if damage:
        entry.write_text(f"{entry.read_text()}{damage}\n")
    else:
        entry.unlink()
        entry.mkdir()
    result = cli("batch", "QUILL", "--out", tmp_path / "out")
    assert result.status == 0 and "The cache entry yahoo-QUILL-annual is damaged" in result.stderr
    assert "revenue" in json.loads((tmp_path / "out" / "QUILL.json").read_bytes())["facts"]


def test_a_second_run_with_sec_data_adds_under_480_kb(recorded_market, memo_of, home, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    sizes = []
    for _ in range(2):
        assert any(fact["source"]["name"] == "sec" for fact in memo_of("NVDA")["facts"].values())
        sizes.append(sum(map(len, contents(home).values())))
    assert sizes[0] < 1_600_000 and sizes[1] - sizes[0] < 450_000
