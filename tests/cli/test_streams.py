"""Terminals, closed streams and output paths that cannot be written."""

import os
import pty
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.fixtures.runs import ROOT

RECORDING = ROOT / "tests" / "formats" / "recording-1"


@contextmanager
def running(*args, **streams):
    """The command line in a new interpreter, which ends with the block."""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    command = [sys.executable, "-m", "research_agent", *map(str, args)]
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, text=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("flags", [[], ["--format", "md"]])
def test_a_latin_1_terminal_gets_the_memo_with_its_signs(monkeypatch, flags):
    monkeypatch.setenv("PYTHONIOENCODING", "latin-1")
    screen, terminal = pty.openpty()
    with running("memo", "QUILL", "--replay", RECORDING, *flags, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        with os.fdopen(screen, "rb", buffering=0) as reader, suppress(OSError):
            while chunk := reader.read(65_536):
                shown += chunk
        assert process.wait() == 0, shown
    assert b"Quillwhistle Sensors" in shown and b"9.2%" in shown
    assert b"\xe2\x80" not in shown and b"?" not in shown.replace(b"\x1b[?", b"").partition(b"Sources")[0]


def test_a_closed_standard_error_does_not_cost_the_memo(market):
    with running("memo", "QUILL", stderr=None, preexec_fn=lambda: os.close(2)) as process:
        assert process.stdout.read().startswith("# Quillwhistle") and process.wait() == 0


def test_nor_does_one_whose_reader_has_gone(market):
    with running("memo", "QUILL") as process:
        process.stderr.close()
        assert process.stdout.read().startswith("# Quillwhistle") and process.wait() == 0


def test_a_closed_standard_output_is_named():
    with running("memo", "QUILL", "--replay", RECORDING, stdout=None, preexec_fn=lambda: os.close(1)) as process:
        assert "Error: Standard output is closed" in process.stderr.read() and process.wait() == 1


def test_a_loop_of_links_is_refused_before_any_work(cli, market, memo_of, tmp_path):
    loop = tmp_path / "loop"
    loop.symlink_to(loop)
    for flag, path in (("-o", loop), ("-o", loop / "memo.md"), ("--record", loop)):
        result = cli("memo", "QUILL", flag, path)
        assert result.status == 2 and f"Cannot write {path}: Too many levels of symbolic links" in result.stderr
    assert market.requests == []
    result = cli("runs", "show", memo_of("QUILL")["run_id"], "-o", loop)
    assert result.status == 2 and "symbolic links" in result.stderr and loop.is_symlink()
