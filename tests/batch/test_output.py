"""A batch or a backtest replaces and deletes only what one of them wrote."""

import json
import os

import pytest

from research_agent.batch import runner
from research_agent.batch.digest.summary import is_summary
from research_agent.render import render
from research_agent.render.html import to_html
from tests.fixtures.runs import ROOT, contents

MEMOS = ["QUILL.md", "QUILL.json", "QUILL.html"]
NAMES = [*MEMOS, "index.html", "summary.csv", "digest.md", "portfolio.json"]
CHECKSUMS = ".research-agent-batch"
FIRST_HEADER = (
    "symbol,name,status,as_of,stance,currency,price,fair_value,upside,implied_growth,market_cap,pe_ratio,"
    "revenue_growth,operating_margin,debt_to_equity,dividend_yield,return_1m,return_1y,warnings,changes,error,run_id"
)


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def holdings(tmp_path):
    (tmp_path / "holdings.csv").write_text("Symbol,Quantity\nQUILL,10\n")
    return tmp_path / "holdings.csv"


@pytest.fixture
def batch(cli, market, out):
    def run(*args, command="batch"):
        market.requests.clear()
        return cli(command, *args, "--out", out, *(["--dates", "2026-01-15"] if command == "backtest" else []))

    return run


@pytest.fixture
def assert_refused(batch, market, out):
    def check(name, *args, **options):
        before = {name: content for name, content in contents(out).items() if name != ".lock"}
        result = batch(*args, **options)
        assert (result.status, market.requests) == (2, []) and str(out / name) in result.stderr
        assert before.items() <= contents(out).items()

    return check


@pytest.mark.parametrize("name", NAMES)
def test_a_file_of_the_users_is_named_before_any_work(assert_refused, out, holdings, name):
    for text in ("", "symbol,name\nQUILL,mine\n", '{"holdings": []}', "<!DOCTYPE html><footer>Mine</footer></html>"):
        (out / name).write_text(text)
        assert_refused(name, holdings)


def test_an_edit_makes_a_file_the_users(batch, assert_refused, out, holdings):
    batch(holdings)
    for name in NAMES:
        written = (out / name).read_bytes()
        (out / name).write_bytes(b"QUILL mine".join(written.rsplit(b"QUILL", 1)) if b"QUILL" in written else b"mine")
        assert_refused(name, holdings)
        (out / name).write_bytes(written)
    assert batch(holdings).status == 0


def test_only_a_batchs_own_portfolio_is_deleted(batch, out, holdings):
    batch(holdings)
    assert batch("QUILL").status == 0 and not (out / "portfolio.json").exists()
    (out / "portfolio.json").write_text('{"currency": "EUR", "holdings": []}')
    assert batch("QUILL").status == 0 and "EUR" in (out / "portfolio.json").read_text()


def test_its_input_is_not_replaced_even_if_a_batch_wrote_it(batch, assert_refused, out, tmp_path, monkeypatch):
    batch("QUILL")
    (tmp_path / "link.csv").symlink_to(out / "summary.csv")
    for source in (out / "summary.csv", tmp_path / "link.csv"):
        assert_refused("summary.csv", source)
    kept = os.dup(0)
    with (out / "summary.csv").open() as redirected:
        os.dup2(redirected.fileno(), 0)
        monkeypatch.setattr("sys.stdin", redirected)
        try:
            assert_refused("summary.csv", "-")
        finally:
            os.dup2(kept, 0)
            os.close(kept)


def test_a_memo_saved_by_hand_is_the_users(batch, assert_refused, cli, out):
    batch("THANE")
    for name in MEMOS:
        cli("memo", "QUILL", "-o", out / name)
        assert_refused(name, "QUILL")
        (out / name).unlink()


def test_a_file_saved_during_the_batch_fails_only_its_ticker(batch, out, monkeypatch):
    rendered = runner.memo_files
    monkeypatch.setattr(runner, "memo_files", lambda memo: (out / "QUILL.md").write_text("mine") and rendered(memo))
    result = batch("QUILL", "THANE")
    assert result.status == 1 and "1 memo, 1 failed" in result.stderr and (out / "QUILL.md").read_text() == "mine"


@pytest.mark.parametrize("is_pruned", [False, True])
def test_without_checksums_a_batchs_files_are_known_by_their_text(batch, cli, out, holdings, is_pruned):
    batch(holdings)
    before = contents(out)
    (out / CHECKSUMS).unlink()
    if is_pruned:
        cli("runs", "prune", "0s")
    assert batch(holdings).status == 0
    assert all(contents(out)[name] != before[name] for name in MEMOS)
    (out / CHECKSUMS).write_text("damaged")
    assert batch("QUILL").status == 0 and not (out / "portfolio.json").exists()


@pytest.mark.parametrize("follows_this_release", [False, True])
def test_the_first_releases_files_are_replaced_unless_added_to(batch, assert_refused, out, follows_this_release):
    if follows_this_release:
        batch("QUILL")
    memo = json.loads((ROOT / "tests" / "formats" / "memo-1.json").read_bytes())
    footer = "Amounts are in each listing’s own currency, and sort unconverted."
    released = {
        "QUILL.md": render(memo, "md").decode(),
        "QUILL.json": json.dumps(memo),
        "QUILL.html": to_html(memo),
        "index.html": f"<!DOCTYPE html>\n<html><footer>{footer}</footer></html>\n",
        "summary.csv": f"\ufeff{FIRST_HEADER}\r\n",
        "digest.md": "# Watchlist digest, 3 Mar 2026\n\n1 memo\n",
    }
    for name, text in released.items():
        (out / name).write_bytes(text.encode())
    (out / "QUILL.md").write_bytes(f"{released['QUILL.md']}\nMy notes\n".encode())
    assert_refused("QUILL.md", "QUILL")
    (out / "QUILL.md").write_bytes(released["QUILL.md"].encode())
    assert batch("QUILL").status == 0


def test_each_released_summary_is_known_and_one_with_a_users_column_is_not():
    assert is_summary(f"{FIRST_HEADER}\n") and is_summary(f"{FIRST_HEADER},missing,writer_note,limits_crossed\n")
    assert not is_summary(f"{FIRST_HEADER},notes\n") and not is_summary("symbol,name\n")


def test_a_backtest_replaces_only_a_backtests_files(batch, assert_refused, out):
    batch("QUILL")
    assert_refused("index.html", "QUILL", command="backtest")
    (out / "index.html").unlink()
    (out / "backtest.csv").write_text("ticker,date\nQUILL,2020-01-01\n")
    assert_refused("backtest.csv", "QUILL", command="backtest")
    (out / "backtest.csv").unlink()
    assert [batch("QUILL", command="backtest").status for _ in range(2)] == [0, 0]
    (out / ".research-agent-backtest").unlink()
    assert batch("QUILL", command="backtest").status == 0
    assert_refused("backtest.csv", out / "backtest.csv", command="backtest")
    assert_refused("index.html", "QUILL")
