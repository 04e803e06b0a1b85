"""Times child processes and counts what they ask of a loopback market."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median
from urllib.request import ProxyHandler, build_opener

from tests.fixtures.market import Market

CLI = [sys.executable, "-m", "research_agent"]
_SETTINGS = ("RESEARCH_AGENT_", "OPENAI_", "LANGSMITH_", "LANGCHAIN_", "PYTHONDONTWRITEBYTECODE")
_HANDSHAKE = ("fc.yahoo.com", "guce.yahoo.com", "consent.yahoo.com", "/getcrumb")
RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes


@dataclass(frozen=True)
class Sample:
    wall: float  # seconds
    cpu: float  # seconds, user and system
    peak_mb: float


def timed(command: list[str], settings: dict[str, str] | None = None) -> Sample:
    """Runs a command with an empty home and no settings but those given.

    On Linux a child's peak memory starts at its parent's, so import nothing heavy before calling this.
    """
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_SETTINGS)}
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as errors:
        environment = inherited | {"RESEARCH_AGENT_HOME": home} | (settings or {})
        started = time.perf_counter()
        child = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            errors.seek(0)
            sys.exit(f"{' '.join(command)} exited with {child.returncode}:\n{errors.read().decode(errors='replace')}")
    return Sample(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * RSS_UNIT / 1e6)


def interleaved(rounds: int, *cases: Callable[[], Sample]) -> list[Sample]:
    """Each case's median times and highest memory. Cases take turns, so that other load falls on all alike."""
    for case in cases:  # fills the bytecode and disk caches
        case()
    samples = [[case() for case in cases] for _ in range(rounds)]
    return [
        Sample(median(run.wall for run in runs), median(run.cpu for run in runs), max(run.peak_mb for run in runs))
        for runs in zip(*samples, strict=True)
    ]


@contextmanager
def market(endpoint: str | None) -> Iterator[tuple[str, Callable[[], list[str]]]]:
    """An endpoint, and a function that lists the requests it has had as HOST/PATH. The default is the fixtures."""
    if endpoint:
        yield endpoint, lambda: _logged(endpoint)
        return
    with Market() as fixtures:
        yield fixtures.url, lambda: [request.host + request.path for request in fixtures.requests]


def _logged(endpoint: str) -> list[str]:
    try:
        with build_opener(ProxyHandler({})).open(f"{endpoint}/_log", timeout=10) as reply:
            return [request["host"] + request["path"] for request in json.load(reply)]
    except (OSError, ValueError) as error:
        sys.exit(f"{endpoint}/_log must list the server's requests as JSON, each with a host and a path: {error}")


def tally(requests: list[str]) -> tuple[int, int, int]:
    """Yahoo data requests, Yahoo handshake requests, and those to other services."""
    yahoo = [request for request in requests if request.partition("/")[0].endswith(".yahoo.com")]
    handshake = sum(any(mark in request for mark in _HANDSHAKE) for request in yahoo)
    return len(yahoo) - handshake, handshake, len(requests) - len(yahoo)


def report(label: str, figure: str, target: str, met: bool) -> bool:
    print(f"{label:<34}{figure:>8}   {'met' if met else 'MISSED'}: {target}")
    return met
