"""`batch --docs`."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from research_agent.runs.stores import open_store
from research_agent.settings import load_settings
from research_agent.sources.users_files import MOST_FILES
from tests.fixtures.forked import Forked
from tests.fixtures.mornings import headings, memo
from tests.fixtures.pdf import column, pdf
from tests.fixtures.runs import contents, json_of, listed, wait_until
from tests.fixtures.users_files import DEMAND, PLANS, RISK, left_out, quoted, write


@pytest.fixture
def docs(tmp_path):
    write(tmp_path / "confidential-client" / "QUILL" / "report.pdf", DEMAND)
    return tmp_path / "confidential-client"


def run_ids(out):
    return {symbol: memo(out, symbol)["run_id"] for symbol in ("QUILL", "THANE")}


def test_each_symbol_reads_its_own_folder(cli, market, docs, out):
    market.companies["QUI-B"] = market.companies["QUILL"]
    write(docs / "qui.b" / "plans.txt", PLANS)
    write(docs / "FERRY" / "other.txt")
    write(docs / "loose.txt")
    result = cli("batch", "QUILL", "QUI-B", "THANE", "--docs", docs, "--out", out)
    assert result.status == 0 and "FERRY, loose.txt" in result.stderr
    read = [
        {excerpt["document"] for excerpt in memo(out, symbol)["excerpts"]} for symbol in ("QUILL", "QUI-B", "THANE")
    ]
    assert read == [{"report.pdf"}, {"plans.txt"}, set()]


def test_a_missing_folder_is_refused_before_any_work(cli, market, tmp_path, out):
    result = cli("batch", "QUILL", "--docs", tmp_path / "absent", "--out", out)
    assert (result.status, market.requests) == (2, []) and "absent" in result.stderr


def test_a_bad_file_costs_only_itself_and_is_named_without_its_path(cli, market, docs, out, home, tmp_path):
    (docs / "QUILL" / "locked.pdf").write_bytes(pdf(column(RISK), password="secret"))
    (docs / "QUILL" / "moved.txt").symlink_to(docs / "gone.txt")
    write(docs / "QUILL" / "theirs.txt", "Ferrywick carried more passengers in the year.")
    (docs / "THANE").mkdir()
    (docs / "THANE" / "cut.pdf").write_bytes(pdf(column(RISK))[:500])
    result = cli("batch", "QUILL", "THANE", "--docs", docs, "--out", out, "--quiet")
    assert result.status == 0 and quoted(memo(out, "QUILL"), "report.pdf")
    causes = {
        "locked.pdf": "needs a password",
        "moved.txt": "cannot be opened",
        "theirs.txt": "never mentions",
        "cut.pdf": "is damaged",
    }
    gaps = " ".join(left_out(memo(out, "QUILL")) + left_out(memo(out, "THANE")))
    digest, page = ((out / name).read_text(encoding="utf-8") for name in ("digest.md", "index.html"))
    for text in (gaps, result.stderr, digest, page):
        assert all(f"{name} was not read: it {cause}" in text for name, cause in causes.items())
    assert headings(digest) == ["Documents not read (2)"]

    assert cli("runs", "export", memo(out, "QUILL")["run_id"], tmp_path / "recording").status == 0
    assert json_of(cli, "memo", "QUILL", "--replay", tmp_path / "recording") == memo(out, "QUILL")
    kept = [content for place in (out, home, tmp_path / "recording") for content in contents(place).values()]
    assert not [content for content in kept if docs.name.encode() in content]


def test_files_past_the_limit_are_one_gap(batch, docs, out):
    for number in range(MOST_FILES + 1):
        write(docs / "QUILL" / f"x{number:02}.txt", RISK)
    batch("QUILL", "--docs", docs)
    [reason] = left_out(memo(out, "QUILL"))
    assert "2 files, from x29.txt on" in reason and quoted(memo(out, "QUILL"), "report.pdf")


CHANGES = {
    "added": (lambda folder: write(folder / "plans.txt", PLANS), {DEMAND, PLANS}),
    "changed": (lambda folder: write(folder / "report.pdf", RISK), {RISK}),
    "removed": (shutil.rmtree, set()),
    "a bad one added": (lambda folder: (folder / "empty.txt").touch(), {DEMAND}),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_rerun_writes_again_only_the_memo_whose_documents_differ(batch, market, docs, out, hook, change):
    apply, texts = CHANGES[change]
    market.fail("hook.invalid", 503)  # so that the batch stays unfinished
    arguments = ("QUILL", "THANE", "--docs", docs, *hook[:2])
    batch(*arguments, status=1)
    first = run_ids(out)
    batch(*arguments, again=True, status=1)
    assert run_ids(out) == first

    apply(docs / "QUILL")
    batch(*arguments, again=True, status=1)
    second = run_ids(out)
    assert second["THANE"] == first["THANE"] and second["QUILL"] != first["QUILL"]
    assert {excerpt["text"] for excerpt in memo(out, "QUILL")["excerpts"]} == texts
    batch(*arguments, again=True, status=1)
    assert run_ids(out) == second


def test_a_failed_run_resumes_without_the_files(cli, batch, market, docs):
    market.fail("QUILL", 503)
    batch("QUILL", "--docs", docs, status=1)
    shutil.rmtree(docs)
    market.heal()
    assert quoted(json_of(cli, "runs", "resume", listed(cli)[0]["run_id"]), "report.pdf")


def test_a_worker_needs_no_file(database, fork, market, docs, out, tmp_path):
    store = open_store(load_settings())
    with ThreadPoolExecutor() as pool:
        queued = pool.submit(fork, "batch", "QUILL", "THANE", "--docs", docs, "--queue", "--out", out)
        wait_until(lambda: queued.done() or len(list(store.runs())) == 2)
        shutil.rmtree(docs)
        worker = Forked("worker", env={"RESEARCH_AGENT_HOME": tmp_path / "worker"}, stdout=1, stderr=2)
        try:
            assert queued.result().status == 0
        finally:
            worker.kill()
            worker.wait()
    assert quoted(memo(out, "QUILL"), "report.pdf")


def test_a_prune_leaves_the_documents_of_a_run_that_has_not_begun(database, cli, fork, market, docs, out):
    market.fail("THANE", delay=3, times=1)
    with ThreadPoolExecutor() as pool:
        running = pool.submit(fork, "batch", "THANE", "QUILL", "--docs", docs, "--jobs", 1, "--out", out)
        wait_until(lambda: running.done() or market.requests)
        assert cli("runs", "prune", "--older-than", "1d").status == 0
        assert running.result().status == 0
    assert quoted(memo(out, "QUILL"), "report.pdf")
