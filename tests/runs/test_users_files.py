"""Pruning, recording and exporting lose nothing of the user's, in either store."""

import errno
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from research_agent.runs import files
from research_agent.runs.commands import Runs
from research_agent.runs.prune import prune
from research_agent.runs.replies import SharingCassettes
from research_agent.runs.store import Store
from research_agent.runs.stores import open_store
from research_agent.settings import load_settings
from tests.fixtures.runs import ROOT, contents, listed, newest, recorded_case

pytestmark = pytest.mark.usefixtures("market")


@pytest.fixture
def case(tmp_path):
    """A good recording of QUILL."""
    return recorded_case("complete", tmp_path / "case")


def prune_elsewhere():
    """On a thread and a store of its own, as another process would."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(lambda: list(prune(open_store(load_settings()), timedelta(0), dry_run=False))).result()


def before_each(monkeypatch, owner, method, action):
    original = getattr(owner, method)

    def wrapped(*args):
        action()
        return original(*args)

    monkeypatch.setattr(owner, method, wrapped)


def test_prune_deletes_only_what_runs_made(cli, memo_of, home, tmp_path):
    annotated, plain = memo_of("QUILL")["run_id"], memo_of("FERRY")["run_id"]
    shutil.copytree(home / "runs" / plain, home / "runs" / f"{plain}-backup")
    (home / "runs" / "a00000000001").symlink_to(shutil.copytree(home / "runs" / plain, tmp_path / "archive"))
    mine = ["runs/my-notes/lock", "runs/abcdef123456/notes.md", "runs/notes.txt", "replies/mine.gz", "cache/mine.yaml"]
    mine += [f"runs/{annotated}/notes.md", f"runs/{annotated}/cassettes/mine.yaml", "cache/old.yaml/notes", "other"]
    for name in mine:
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text("mine")
    (home / "runs" / "empty").mkdir()
    (home / "runs" / plain / ".memo.json.gz.0123abcd.tmp").touch()
    backup, archive = contents(home / "runs" / f"{plain}-backup"), contents(tmp_path / "archive")
    assert sorted(cli("runs", "prune", "0s").stdout.split()[::3]) == sorted([annotated, plain])
    assert {name for name in contents(home) if "-backup" not in name} == {*mine, "runs.sqlite"}
    assert (contents(home / "runs" / f"{plain}-backup"), contents(tmp_path / "archive")) == (backup, archive)
    assert (home / "runs" / "empty").exists() and not (home / "runs" / plain).exists()
    assert cli("runs", "prune", "0s").stdout == ""


@pytest.mark.parametrize("fixture", ["home-1", "home-2"])
def test_prune_knows_every_file_of_an_earlier_release(cli, home, fixture):
    shutil.copytree(ROOT / "tests" / "formats" / fixture, home)
    assert "Deleted 2 runs" in cli("runs", "prune", "0s", "--paused").stderr
    assert not [*home.glob("runs/*"), *home.glob("replies/*")]


def test_a_paused_run_is_kept_unless_asked_for(store, cli):
    for _ in range(2):
        assert cli("memo", "QUILL", "--review").status == 3
    for flags in (["--dry-run"], []):
        result = cli("runs", "prune", "0s", *flags)
        assert result.stdout == "" and "Kept 2 runs that wait for review" in result.stderr
    assert cli("runs", "resume", newest(cli)["run_id"], "--approve").status == 0
    assert "Deleted 2 runs" in cli("runs", "prune", "0s", "--paused").stderr
    assert not store.is_shared or store.sql("SELECT name FROM cassettes") == []


@pytest.mark.parametrize("command", ["export", "fork", "record"])
def test_a_run_is_not_pruned_while_it_is_copied(store, cli, memo_of, monkeypatch, case, command):
    run_id, pruned = memo_of("QUILL")["run_id"], []
    arguments = {
        "export": ("runs", "export", run_id, case),
        "fork": ("runs", "fork", run_id),
        "record": ("memo", "QUILL", "--record", case),
    }
    with monkeypatch.context() as patch:
        before_each(patch, Store, "cassettes_of", lambda: pruned.append(prune_elsewhere()))
        assert cli(*arguments[command]).status == 0
    assert [[run[0] for run in runs] for runs in pruned] == [[run_id] if command == "record" else []]
    if command == "fork":
        assert cli("runs", "export", newest(cli)["run_id"], case).status == 0
    assert cli("check", case).status == 0
    assert prune_elsewhere() and listed(cli) == []


@pytest.mark.parametrize("command", ["export", "fork"])
def test_a_run_that_was_pruned_a_moment_before_is_an_error(store, cli, memo_of, monkeypatch, case, home, command):
    run_id, before = memo_of("QUILL")["run_id"], contents(case)
    before_each(monkeypatch, Store, "held", prune_elsewhere)
    result = cli("runs", command, run_id, *([case] if command == "export" else []))
    assert result.status == 2 and "has just been pruned" in result.stderr
    assert (contents(case), listed(cli), list(home.glob("runs/*"))) == (before, [], [])


def test_a_run_that_is_being_worked_on_can_be_copied_by_several(store, memo_of, tmp_path):
    run_id = memo_of("QUILL")["run_id"]
    with store.lock(run_id), ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda name: Runs().export(run_id, tmp_path / name), "abc"))
    assert contents(tmp_path / "a") == contents(tmp_path / "b") == contents(tmp_path / "c") != {}


@pytest.mark.parametrize("loss", ["deleted", "emptied", "while it is read"])
def test_a_missing_cassette_is_an_error_that_changes_nothing(store, cli, memo_of, monkeypatch, case, loss):
    run_id, before = memo_of("QUILL")["run_id"], contents(case)
    entries = store.cassette_store(run_id).entries
    if loss == "deleted":
        entries.delete("yahoo-QUILL-quote")
    elif loss == "emptied":
        entries.write("yahoo-QUILL-quote", "")
    else:
        before_each(monkeypatch, SharingCassettes, "read", lambda: entries.delete("yahoo-QUILL-quote"))
    for command in (("export", run_id, case), ("fork", run_id)):
        result = cli("runs", *command)
        assert result.status == 1 and f"yahoo-QUILL-quote.yaml of run {run_id} is missing" in result.stderr
    assert contents(case) == before and len(listed(cli)) == 1


def test_an_earlier_releases_run_without_its_cassettes_is_not_exported(cli, home, case):
    shutil.copytree(ROOT / "tests" / "formats" / "home-2", home, ignore=shutil.ignore_patterns("cassettes"))
    before = contents(case)
    result = cli("runs", "export", "f00000000001", case)
    assert result.status == 1 and "are missing" in result.stderr and contents(case) == before


def test_a_full_disk_leaves_the_earlier_recording_whole(cli, memo_of, monkeypatch, case):
    run_id, before, room = memo_of("QUILL")["run_id"], contents(case), [1, 2, 3]

    def use_room():
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    before_each(monkeypatch, files, "_write_draft", use_room)
    result = cli("runs", "export", run_id, case)
    assert result.status == 1 and "No space left" in result.stderr and contents(case) == before


@pytest.mark.parametrize("name", ["expected.json", "yahoo-QUILL-quote.yaml"])
def test_a_recording_replaces_no_file_of_the_users(cli, memo_of, tmp_path, name):
    run_id, folder = memo_of("QUILL")["run_id"], tmp_path / "mine"
    folder.mkdir()
    (folder / name).write_text("mine")
    for command in (("runs", "export", run_id, folder), ("memo", "QUILL", "--record", folder)):
        result = cli(*command)
        assert result.status == 2 and name in result.stderr and contents(folder) == {name: b"mine"}


def test_a_case_without_a_memo_does_not_own_expected_json(cli, market, tmp_path):
    case = recorded_case("outage", tmp_path / "outage")
    (case / "expected.json").write_text("mine")
    assert (cli("memo", "QUILL", "--record", case).status, market.requests) == (2, [])
    assert (case / "expected.json").read_text() == "mine"


@pytest.mark.parametrize("flag", ["--view", "--graph", "--nodes", "--replay"])
def test_an_output_is_never_an_input(cli, case, tmp_path, flag):
    (tmp_path / "mine").write_text("# mine\n")
    given, output = (case, case / "expected.json") if flag == "--replay" else (tmp_path / "mine", tmp_path / "link")
    (tmp_path / "link").symlink_to(tmp_path / "mine")
    before = output.read_bytes()
    result = cli("memo", "QUILL", flag, given, "-o", output)
    assert result.status == 2 and "is read by this command" in result.stderr and output.read_bytes() == before
