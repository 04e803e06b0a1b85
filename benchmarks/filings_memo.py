"""A cold memo that reads a company's filed documents, and what a second one costs. Exits 1 if a target is missed."""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks.cold_memo import BASELINE, MOST_MB, loopback
from benchmarks.measure import CLI, interleaved, market, report, timed

RECORDED = Path(__file__).parents[2] / "shared" / "market" / "serve"
MOST_RATIO, MOST_REQUESTS, MOST_ADDED_MB = 1.8, 16, 0.45


@contextmanager
def recorded_market() -> Iterator[str]:
    with subprocess.Popen([sys.executable, RECORDED], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def measure(endpoint: str | None, ticker: str, rounds: int) -> list[bool]:
    memo, sizes, requests = [*CLI, "memo", ticker, "--peers", "none"], [], []
    with market(endpoint) as (address, log), tempfile.TemporaryDirectory() as home:
        settings = {"RESEARCH_AGENT_ENDPOINT": address, "RESEARCH_AGENT_SEC_CONTACT": "Benchmark benchmark@example.com"}
        for _ in range(2):
            before = len(log())
            timed(memo, settings | {"RESEARCH_AGENT_HOME": home})
            requests.append([request for request in log()[before:] if ".sec.gov/" in request])
            sizes.append(sum(path.stat().st_size for path in Path(home).rglob("*") if path.is_file()) / 1e6)
        imports, cold = interleaved(
            rounds, partial(timed, [sys.executable, "-c", BASELINE]), partial(timed, memo, settings)
        )
    print(f"{'':<34}{'wall s':>8}{'CPU s':>8}{'peak MB':>9}")
    for label, sample in ((BASELINE, imports), (f"memo {ticker}", cold)):
        print(f"{label:<34}{sample.wall:>8.2f}{sample.cpu:>8.2f}{sample.peak_mb:>9.0f}")
    print(f"\nWall ratio {cold.wall / imports.wall:.2f}. The first run leaves {sizes[0]:.2f} MB.\n")
    ratio, added = cold.cpu / imports.cpu, sizes[1] - sizes[0]
    asked, again = len(requests[0]), sum("/Archives/" in request for request in requests[1])
    return [
        report("memo / imports, CPU", f"{ratio:.2f}", f"at most {MOST_RATIO}", ratio <= MOST_RATIO),
        report("peak memory, MB", f"{cold.peak_mb:.0f}", f"under {MOST_MB}", cold.peak_mb < MOST_MB),
        report("SEC requests", str(asked), f"at most {MOST_REQUESTS}", asked <= MOST_REQUESTS),
        report("documents asked for again", str(again), "none", not again),
        report("a second run adds, MB", f"{added:.2f}", f"at most {MOST_ADDED_MB}", added <= MOST_ADDED_MB),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, metavar="N")
    parser.add_argument("--endpoint", type=loopback, metavar="URL", help="a loopback market with GET /_log")
    parser.add_argument("--ticker", help="NVDA with recorded data, or else the invented QUILL")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if options.endpoint:
        met = measure(options.endpoint, options.ticker or "NVDA", options.rounds)
    elif RECORDED.exists():
        with recorded_market() as endpoint:
            met = measure(endpoint, options.ticker or "NVDA", options.rounds)
    else:
        met = measure(None, options.ticker or "QUILL", options.rounds)
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
