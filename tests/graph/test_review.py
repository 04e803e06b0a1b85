"""The pause before the memo, with a terminal and without one."""

import json
import os
import pty
import select
from pathlib import Path

import pytest

from tests.fixtures.forked import Forked
from tests.fixtures.runs import CALLS, argument, json_of, newest

pytestmark = pytest.mark.usefixtures("market")
QUESTION = "[approve]:"
END_OF_INPUT = "\x04"


def on_a_terminal(*args, answers=()):
    """The exit status, what went down the pipe of standard output, and the screen."""
    home = Path(os.environ["RESEARCH_AGENT_HOME"])
    home.mkdir(exist_ok=True)
    (home / "sec-contact").touch()  # that question has been declined
    ours, theirs = pty.openpty()
    screen, answered = b"", 0
    with Forked(*args, stdin=theirs, stderr=theirs) as process, os.fdopen(ours, "r+b", buffering=0) as terminal:
        os.close(theirs)
        piped, sources = b"", [terminal, process.stdout]
        while sources:
            ready = select.select(sources, [], [], 120)[0]
            assert ready, screen.decode()
            for source in ready:
                try:
                    data = os.read(source.fileno(), 65536)
                except OSError:  # how Linux says that the terminal has closed
                    data = b""
                screen, piped = (screen + data, piped) if source is terminal else (screen, piped + data)
                if not data:
                    sources.remove(source)
            if screen.count(QUESTION.encode()) > answered:
                terminal.write(answers[answered].encode())
                answered += 1
        assert answered == len(answers)
        return process.wait(), piped.decode(), screen.decode()


@pytest.fixture
def paused(cli, market):
    assert cli("memo", "MURKY", "--review").status == 3
    return newest(cli)["run_id"]


def test_without_a_terminal_it_shows_the_evidence_and_exits_3(cli, market, model, fork):
    model.draft = argument("Revenue growth matters here.")
    result = cli("memo", "QUILL", "--review")
    run = newest(cli)
    assert (result.status, result.stdout, run["status"], model.requests) == (3, "", "paused", [])
    for words in ("pe_ratio", "Gaps", "discount_rate", f"research-agent runs resume {run['run_id']} --approve"):
        assert words in result.stderr
    assert cli("runs", "show", run["run_id"]).status == 3

    market.requests.clear()
    approved = fork("runs", "resume", run["run_id"], "--approve", "--format", "json")
    assert approved.json["trace"].index("review") + 1 == approved.json["trace"].index("plan")
    assert (newest(cli)["status"], market.requests, len(model.requests)) == ("done", [], CALLS)


def test_a_correction_approves(cli, paused):
    memo = json_of(cli, "runs", "resume", paused, "--set", "revenue_growth=2%", "--assume", "discount_rate=11%")
    assert memo["facts"]["revenue_growth"]["source"]["name"] == "user"
    assert memo["trace"].count("review") == 1


def test_a_rejection_is_final(cli, paused):
    assert cli("runs", "resume", paused, "--reject", "--set", "price=3").status == 2
    assert cli("runs", "resume", paused, "--set", "price=-3").status == 2
    assert newest(cli)["status"] == "paused"
    rejected = cli("runs", "resume", paused, "--reject")
    assert (rejected.status, rejected.stdout, newest(cli)["status"]) == (0, "", "rejected")
    assert cli("runs", "resume", paused, "--approve").status == 2
    assert cli("runs", "show", paused).status == 1


def test_a_finished_run_cannot_be_rejected(cli, memo_of):
    assert cli("runs", "resume", memo_of("QUILL")["run_id"], "--reject").status == 2
    assert newest(cli)["status"] == "done"


def test_a_terminal_is_asked_until_it_approves():
    answers = ["what?\n", "set price=free\n", "set revenue_growth=12%\n", "assume growth=5%\n", "\n"]
    status, piped, screen = on_a_terminal("memo", "QUILL", "--review", "--format", "json", answers=answers)
    assert status == 0 and piped.startswith("{")
    assert json.loads(piped)["facts"]["revenue_growth"]["value"] == 0.12
    assert "is not a number" in screen
    assert screen.count("Assumptions") == 3


@pytest.mark.parametrize(
    ("answer", "status", "ending"), [("reject\n", 0, "rejected"), ("later\n", 3, "paused"), (END_OF_INPUT, 3, "paused")]
)
def test_a_terminal_can_reject_or_leave(cli, paused, answer, status, ending):
    result = on_a_terminal("runs", "resume", paused, answers=[answer])
    assert (*result[:2], newest(cli)["status"]) == (status, "", ending)
    assert result[2].count("Assumptions") == 1


def test_show_gives_a_terminal_the_evidence_and_asks_nothing(paused):
    status, _, screen = on_a_terminal("runs", "show", paused)
    assert status == 3 and "Assumptions" in screen
