"""Four workers against one, with slow sources and one job a worker. Needs PostgreSQL's server programs."""

import os
import subprocess
import sys
import tempfile

from benchmarks.batch import symbols
from benchmarks.measure import CLI, report, timed
from tests.fixtures.market import Market
from tests.fixtures.postgres import Postgres

LATENCY, TICKERS = 1.0, 32


def seconds_with(count: int, postgres: Postgres, market: Market) -> float:
    settings = {"RESEARCH_AGENT_DATABASE_URL": postgres.new_database(), "RESEARCH_AGENT_ENDPOINT": market.url}
    environment = {"PATH": os.environ["PATH"], **settings}
    command = [*CLI, "worker", "--jobs", "1"]
    workers = [subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) for _ in range(count)]
    try:
        for worker in workers:
            worker.stderr.readline()  # it says when it is ready
        with tempfile.TemporaryDirectory() as out:
            seconds = timed([*CLI, "batch", *symbols(TICKERS), "--queue", "--quiet", "--out", out], settings).wall
    finally:
        for worker in workers:
            worker.terminate()
            worker.communicate()
    print(f"{count} at work: {seconds:.1f} s for {TICKERS} tickers")
    return seconds


if __name__ == "__main__":
    with Postgres() as postgres, Market(latency=LATENCY) as market:
        ratio = seconds_with(1, postgres, market) / seconds_with(4, postgres, market)
    sys.exit(0 if report("times faster with four", f"{ratio:.2f}", "at least 3", ratio >= 3) else 1)
