"""SEC's rate limit and its blocks hold for every process that shares a home."""

from contextlib import ExitStack
from unittest.mock import Mock

import pytest

from research_agent.recording.wire import BLOCKED, Reply, Request
from research_agent.sources.sec import limit
from research_agent.sources.sec.limit import SecLimit
from tests.fixtures import sec
from tests.fixtures.forked import Forked
from tests.fixtures.runs import CONTACT

OK, REQUEST = Reply(200, b"{}"), Request("GET", "https://data.sec.gov/any")
ASKING = """
from research_agent.recording.wire import Request
from research_agent.sources.clients import Clients
for _ in range(8):
    Clients().send_to_sec(Request("GET", "https://data.sec.gov/any"))
"""


@pytest.fixture(autouse=True)
def contact(monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = 1_800_000_000.0

        def time(self):
            return self.now

        def sleep(self, seconds):
            self.now += seconds

    monkeypatch.setattr(limit, "time", Clock())
    return limit.time


@pytest.fixture
def process(home):
    return lambda: SecLimit(home / "sec-limit", 2, 1)


def asked(market):
    return [request for request in market.requests if "sec.gov" in request.host]


def test_three_processes_keep_to_one_limit(market):
    with ExitStack() as stack:
        processes = [stack.enter_context(Forked(code=ASKING)) for _ in range(3)]
        assert [process.wait() for process in processes] == [0, 0, 0]
    times = sorted(request.time for request in asked(market))
    assert len(times) == 24 and all(later - first > 1 for first, later in zip(times, times[10:], strict=False))


def test_a_turn_comes_free_a_second_after_its_reply(clock, process):
    def slow(request):
        clock.sleep(0.25)
        return OK

    start = clock.now
    for _ in range(3):
        process().send(REQUEST, slow)
    assert clock.now - start == 1.5


def test_the_turns_of_a_killed_process_come_free(clock, process):
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            process().send(REQUEST, Mock(side_effect=KeyboardInterrupt))
    start = clock.now
    assert process().send(REQUEST, Mock(return_value=OK)) == OK and clock.now - start == 11


@pytest.mark.parametrize(
    ("status", "retry_after", "seconds"),
    [(429, "", 600), (403, "", 600), (429, "1", 600), (429, "3600", 3600), (429, "9" * 400, 86_400)],
)
def test_a_block_is_left_alone_for_its_length(clock, process, status, retry_after, seconds):
    sender = Mock(side_effect=[Reply(status, b"", retry_after), OK])
    assert process().send(REQUEST, sender).status_code == BLOCKED
    clock.sleep(seconds - 1)
    assert (
        process()
        .send(REQUEST, sender)
        .trouble.endswith(f"HTTP {status}{')' if status == 429 else ''}; try again in 1 second")
    )
    clock.sleep(1)
    assert process().send(REQUEST, sender) == OK


def test_a_clock_that_is_set_back_prolongs_nothing(clock, process):
    for reply in (OK, Reply(429, b"")):
        process().send(REQUEST, Mock(return_value=reply))
    clock.now = start = clock.now - 3600
    assert process().send(REQUEST, Mock(return_value=OK)) == OK and clock.now == start


@pytest.mark.parametrize("content", [b"", b'{"turns": [1', b"\xff\0", b'{"blocked_for": Infinity}', b"[]"])
def test_a_damaged_file_is_replaced(clock, process, home, content):
    home.mkdir()
    (home / "sec-limit").write_bytes(content)
    sender = Mock(return_value=Reply(429, b""))
    assert [process().send(REQUEST, sender).status_code for _ in range(2)] == [BLOCKED] * 2 and sender.call_count == 1


def test_without_a_usable_home_one_process_keeps_the_limit_and_the_block(clock, process, home):
    home.write_text("a file, where the folder should be")
    alone, sender, start = process(), Mock(side_effect=[OK, OK, Reply(429, b"")]), clock.now
    assert [alone.send(REQUEST, sender).status_code for _ in range(4)] == [200, 200, BLOCKED, BLOCKED]
    assert clock.now - start == 1


@pytest.mark.parametrize("status", [403, 429])
def test_a_block_is_not_retried_and_the_next_commands_do_not_ask(market, cli, status):
    market.fail("sec.gov", status, times=1)
    results = [cli("memo", "QUILL", "--peers", "none"), cli("memo", "GEN0001", "--peers", "none"), cli("doctor")]
    assert len(asked(market)) == 1
    assert all("try again in 10 minutes" in result.stdout for result in results)


def test_access_denied_is_a_missing_file_and_no_block(market, memo_of):
    market.fail("companyfacts", 403, body=sec.ACCESS_DENIED, times=1)
    memo = memo_of("QUILL", "--peers", "none")
    assert not memo["failures"] and memo["facts"]["revenue"]["source"]["name"] == "yahoo"
    assert memo_of("QUILL", "--peers", "none")["facts"]["revenue"]["source"]["name"] == "sec"


def test_a_contact_without_an_email_is_not_sent_and_so_costs_no_block(market, cli, memo_of, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "Just A Name")
    assert "holds no email address" in cli("memo", "QUILL", "--peers", "none").stdout and not asked(market)
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    assert not memo_of("QUILL", "--peers", "none")["failures"]
