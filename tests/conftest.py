"""Every test runs with clean settings, its own home, and no way to reach a real service."""

import gc
import json
import os
import socket
import subprocess
import sys
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import curl_cffi
import primp
import pytest

from research_agent.cli import main
from research_agent.recording import gate, recorder
from research_agent.runs.stores import open_store
from research_agent.settings import load_settings
from research_agent.sources import services
from tests.fixtures.browser import NO_BROWSER, chromium, find_chromium
from tests.fixtures.forked import Forked
from tests.fixtures.market import Market
from tests.fixtures.model import NAME, Model
from tests.fixtures.postgres import Postgres

ROOT = Path(__file__).parents[1]
SHARED = Path(__file__).parents[2] / "shared"
_SETTINGS = ("OPENAI_", "RESEARCH_AGENT_", "LANGSMITH_", "LANGCHAIN_", "DDGS_", "FORCE_COLOR", "NO_COLOR", "TTY_")


def pytest_xdist_auto_num_workers():
    """Many tests wait for a server, a worker or a browser, which would leave cores idle."""
    return (os.cpu_count() or 1) + 1


class RealRequest(BaseException):
    """Not an Exception, which the client libraries would swallow."""


class Guard:
    """yfinance (curl_cffi) and ddgs (primp) connect without Python's sockets, so pytest-socket cannot stop them."""

    def __init__(self):
        self.refused = []

    def check_host(self, host):
        try:
            is_local = host == "localhost" or ip_address(host).is_loopback
        except ValueError:
            is_local = False
        if not is_local:
            self.refused.append(host)
            raise RealRequest(host)

    def check(self, url):
        self.check_host(urlsplit(os.fsdecode(url)).hostname)

    def install(self, patch):
        guard, set_option, resolve, client = self, curl_cffi.Curl.setopt, socket.getaddrinfo, primp.Client

        def setopt(curl, option, value):
            if option == curl_cffi.CurlOpt.URL:
                guard.check(value)
            return set_option(curl, option, value)

        def getaddrinfo(host, *args, **options):  # pytest-socket stops the connection, but not the name look-up
            guard.check_host(os.fsdecode(host or "localhost"))
            return resolve(host, *args, **options)

        class Client:
            def __init__(self, *args, **options):
                self.native = client(*args, **options)

            def request(self, method, url, *args, **options):
                guard.check(url)
                return self.native.request(method, url, *args, **options)

            def headers_update(self, headers):
                self.native.headers_update(headers)

        patch.setattr(curl_cffi.Curl, "setopt", setopt)
        patch.setattr(socket, "getaddrinfo", getaddrinfo)
        patch.setattr(primp, "Client", Client)


@pytest.fixture(scope="session")
def closed_address():
    """A loopback port that refuses connections, held so that nothing else can take it."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{holder.getsockname()[1]}"


@pytest.fixture(scope="session", autouse=True)
def guard(closed_address, tmp_path_factory):
    """For the whole session, so that fixtures of any scope are covered."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.upper().startswith(_SETTINGS)]:
            patch.delenv(name)
        patch.setenv("RESEARCH_AGENT_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("RESEARCH_AGENT_ENDPOINT", closed_address)  # subprocesses inherit this, but not the guard
        patch.setenv("RESEARCH_AGENT_YAHOO_RATE", "1000000")
        for name in ("no_proxy", "NO_PROXY"):
            patch.setenv(name, f"127.0.0.1,localhost,{os.environ.get(name, '')}".rstrip(","))
        patch.setattr(recorder, "FIRST_PAUSE", 0.001)
        patch.setattr(gate, "THROTTLED_PAUSE", 0.001)
        patch.setattr(services, "SEARCHES_A_SECOND", 1000)
        guard = Guard()
        guard.install(patch)
        yield guard


@pytest.fixture(autouse=True)
def home(guard, monkeypatch, tmp_path):
    """RESEARCH_AGENT_HOME, which does not exist until a run makes it."""
    monkeypatch.setenv("RESEARCH_AGENT_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    services._services.cache_clear()
    refused, guard.refused = guard.refused, []
    assert not refused, "the test tried to reach a real service"


@pytest.fixture
def market(monkeypatch):
    with Market() as market:
        monkeypatch.setenv("RESEARCH_AGENT_ENDPOINT", market.url)
        yield market


@pytest.fixture
def model(monkeypatch):
    """A keyless local server that memos will use. Set its `draft`."""
    with Model() as model:
        monkeypatch.setenv("OPENAI_BASE_URL", model.url)
        monkeypatch.setenv("RESEARCH_AGENT_MODEL", NAME)
        yield model


@dataclass
class Result:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout, parse_constant=lambda name: pytest.fail(f"{name} is not strict JSON"))


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command line in this process."""
    monkeypatch.setattr(gc, "freeze", lambda: None)  # meant for a process that is about to end

    def run(*args):
        capsys.readouterr()
        services._services.cache_clear()  # a new process knows no crumb and no pause
        monkeypatch.setattr(sys, "argv", ["research-agent", *map(str, args)])
        with pytest.raises(SystemExit) as ending:
            main()
        return Result(ending.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def memo_of(cli):
    """The JSON memo of a run that must succeed. Ask for `market` or `recorded_market` too."""

    def run(symbol, *args):
        result = cli("memo", symbol, "--format", "json", *args)
        assert result.status == 0, result.stderr
        return result.json

    return run


@pytest.fixture
def spawn(tmp_path):
    """Runs the command line, or Python with other arguments, in a new interpreter. None in `env` unsets a variable."""

    def run(*args, env=None, python=("-m", "research_agent")):
        variables = {**os.environ, "PYTHONPATH": str(ROOT), **(env or {})}
        done = subprocess.run(
            [sys.executable, *python, *map(str, args)],
            env={name: str(value) for name, value in variables.items() if value is not None},
            cwd=tmp_path,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=300,
        )
        return Result(done.returncode, done.stdout.decode(), done.stderr.decode(errors="replace"))

    return run


@pytest.fixture
def fork(tmp_path):
    """As `spawn`, but much quicker: the process starts with the libraries imported. `code` runs in place of `main`."""

    def run(*args, **options):
        with Forked(*args, cwd=tmp_path, **options) as process:
            outputs = process.communicate()
            return Result(process.wait(), *outputs)

    return run


@dataclass
class RecordedMarket:
    url: str

    def control(self, **settings):
        """Replaces all settings (day, latency, faults, withhold, search, headlines) and clears the log."""
        self._ask(Request(f"{self.url}/_control", json.dumps(settings).encode()))

    def log(self):
        return json.loads(self._ask(Request(f"{self.url}/_log")))

    def _ask(self, request):
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            return reply.read()


@pytest.fixture(scope="session")
def recorded_server():
    """One for each pytest-xdist worker, on a port of its own."""
    script = SHARED / "market" / "serve"
    if not script.exists():
        pytest.skip("needs the recorded market in ../shared, which may not be redistributed")
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield RecordedMarket(server.stdout.readline().strip())
        finally:
            server.terminate()


@pytest.fixture
def recorded_market(recorded_server, monkeypatch):
    """Real recorded data, reset to its default day with no faults."""
    recorded_server.control()
    monkeypatch.setenv("RESEARCH_AGENT_ENDPOINT", recorded_server.url)
    return recorded_server


@pytest.fixture(scope="session")
def postgres():
    if not Postgres.is_installed():
        pytest.skip("needs PostgreSQL's server programs (Debian: apt-get install postgresql)")
    with Postgres() as server:
        yield server


@pytest.fixture
def database(postgres, monkeypatch):
    """The address of an empty database, which runs will use."""
    url = postgres.new_database()
    monkeypatch.setenv("RESEARCH_AGENT_DATABASE_URL", url)
    return url


@pytest.fixture(params=["sqlite", "postgres"])
def store(request):
    if request.param == "postgres":
        request.getfixturevalue("database")
    return open_store(load_settings())


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip(NO_BROWSER)
    with chromium() as browser:
        yield browser
