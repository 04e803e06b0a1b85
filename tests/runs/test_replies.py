"""Large replies are stored once, in either store."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from random import Random
from sqlite3 import connect

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.domain.options import Options
from research_agent.errors import MissingRecording
from research_agent.recording.cassette import Cassette
from research_agent.recording.recorder import Recorder
from research_agent.recording.wire import Reply, Request
from research_agent.runs.prune import prune
from research_agent.runs.replies import SharingCassettes
from research_agent.runs.start import new_run
from tests.fixtures import documents
from tests.fixtures.runs import CONTACT, json_of

REQUEST = Request("GET", "https://example.com/large")


def large(seed):
    return Random(seed).randbytes(20_000)


def cassette_of(*bodies):
    cassette = Cassette()
    for body in bodies:
        cassette.add(REQUEST, Reply(200, body))
    cassette.notes["answered"] = True
    return cassette.dump()


def run_with(store, *seeds):
    store.save(run := new_run("QUILL", Options()))
    store.cassette_store(run.run_id).write("large", cassette_of(*map(large, seeds)))
    return run.run_id


def held(store, home):
    return len(store.sql("SELECT 1 FROM replies") if store.is_shared else list(home.glob("replies/*")))


def spoil(store, home, how):
    if store.is_shared:
        store.sql("DELETE FROM replies" if how == "lost" else "UPDATE replies SET content = 'junk'")
    for path in home.glob("replies/*"):
        path.unlink() if how == "lost" else path.write_bytes(b"junk")


class Memory(dict):
    read, write = dict.get, dict.__setitem__


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.integers(0, 3).map(large) | st.binary() | st.text().map(str.encode), max_size=3), st.integers(0))
def test_a_cassette_reads_back_as_it_was_written_even_when_cut(bodies, cut):
    entries = Memory()
    cassettes = SharingCassettes(entries, Memory(), lambda digest: None)
    whole = cassette_of(*bodies, f"x\n      string: stored once\n      sha256: {'0' * 64}\n".encode())
    for text in (whole[: cut % len(whole)], whole):
        cassettes.write("one", text)
        assert cassettes.read("one") == text
    assert len(entries["one"]) < 8_000


def test_runs_share_a_reply_until_the_last_is_pruned(store, home):
    first, second = run_with(store, 1, 2), run_with(store, 2, 3)
    store.cache_store().write("large", cassette_of(large(1)))
    store.cache_store().write("small", cassette_of(b"small"))
    assert held(store, home) == 3
    with store.lock(second):
        assert len(list(prune(store, timedelta(0), dry_run=True))) == 1 and held(store, home) == 3
        assert [run_id for run_id, *_ in prune(store, timedelta(0), dry_run=False)] == [first]
    assert held(store, home) == 2 and store.cache_store().names() == ["small"]
    assert store.cassette_store(second).read("large") == cassette_of(large(2), large(3))
    list(prune(store, timedelta(0), dry_run=False))
    assert held(store, home) == 0


def test_freeing_never_takes_a_reply_from_a_run_that_is_writing_it(store):
    text = cassette_of(large(1))

    def write_and_delete():
        for number in range(40):
            store.cassette_store(f"run{number}").write("large", text)
            assert store.cassette_store(f"run{number}").read("large") == text
            store.delete(f"run{number}")

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(write_and_delete)
        while not writing.done():
            store.free_replies()
        writing.result()


@pytest.mark.parametrize("how", ["lost", "damaged"])
def test_a_spoilt_reply_is_named_and_a_live_run_fetches_it_again(store, home, how):
    first, second = (store.cassette_store(run_with(store, 1)) for _ in range(2))
    spoil(store, home, how)
    with pytest.raises(MissingRecording, match=r"large\.yaml is lost or damaged"):
        first.read("large")
    with Recorder(second).call("large") as call:
        call.send(REQUEST, lambda request: Reply(200, large(1)), readable=bool)
    assert first.read("large") == cassette_of(large(1))


def test_a_document_is_fetched_once_and_a_recording_holds_it_whole(store, home, market, cli, monkeypatch, tmp_path):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    documents.serve_nine_month_report(market.companies["QUILL"])
    report = documents.annual_report
    monkeypatch.setattr(documents, "annual_report", lambda *given: f"{report(*given)}<!--{large(1).hex()}-->")
    json_of(cli, "memo", "QUILL")
    market.requests.clear()
    first = held(store, home)
    memo = json_of(cli, "memo", "QUILL", "--record", tmp_path / "case")
    asked = [request.path for request in market.requests if "sec.gov" in request.host]
    assert len(asked) == 3 and not any("Archives" in path for path in asked)
    json_of(cli, "runs", "fork", memo["run_id"])
    assert held(store, home) == first >= 2
    spoil(store, home, "lost")
    refused = cli("runs", "export", memo["run_id"], tmp_path / "other")
    assert refused.status and "is lost or damaged" in refused.stderr
    assert json_of(cli, "memo", "QUILL", "--replay", tmp_path / "case") == memo
    json_of(cli, "memo", "QUILL")
    assert cli("runs", "export", memo["run_id"], tmp_path / "other").status == 0


def test_a_checkpoint_whose_value_is_lost_is_named(cli, market, memo_of, home):
    run_id = memo_of("QUILL")["run_id"]
    with closing(connect(home / "runs" / run_id / "checkpoints.sqlite")) as database, database:
        database.execute("DELETE FROM shared_values")
    result = cli("runs", "history", run_id)
    assert result.status == 1 and f"A checkpoint of run {run_id} is damaged" in result.stderr
