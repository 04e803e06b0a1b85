"""A cold keyless memo against importing its two main libraries. Exits 1 if a target is missed."""

import argparse
import json
import os
import platform
import sys
from functools import partial
from ipaddress import ip_address
from urllib.parse import urlsplit

from benchmarks.measure import CLI, Sample, interleaved, market, report, tally, timed

BASELINE = "import langgraph.graph, yfinance"
MOST_RATIO, MOST_RATIO_WITH_SEC = 1.4, 1.8
MOST_MB, MOST_REQUESTS, MOST_CALLS, MOST_TOKENS = 350, 16, 12, 3500


def measure_keyless(options: argparse.Namespace, memo: list[str], settings: dict[str, str], log) -> list[bool]:
    counts = []

    def cold_memo() -> Sample:
        before = len(log())
        sample = timed(memo, settings)
        counts.append(tally(log()[before:]))
        return sample

    imports, cold, usage = interleaved(
        options.rounds, partial(timed, [sys.executable, "-c", BASELINE]), cold_memo, partial(timed, [*CLI, "--help"])
    )
    print(f"{'':<34}{'wall s':>8}{'CPU s':>8}{'peak MB':>9}")
    for label, sample in ((BASELINE, imports), (f"memo {options.ticker}", cold), ("--help", usage)):
        print(f"{label:<34}{sample.wall:>8.2f}{sample.cpu:>8.2f}{sample.peak_mb:>9.0f}")
    data, handshake, other = max(counts)
    print(f"\nBeside Yahoo's data: {handshake} handshake requests, {other} to other services.\n")
    most = MOST_RATIO_WITH_SEC if options.sec else MOST_RATIO
    wall, cpu = cold.wall / imports.wall, cold.cpu / imports.cpu
    return [
        report("memo / imports, wall", f"{wall:.2f}", f"at most {most}", wall <= most),
        report("memo / imports, CPU", f"{cpu:.2f}", f"at most {most}", cpu <= most),
        report("peak memory, MB", f"{cold.peak_mb:.0f}", f"under {MOST_MB}", cold.peak_mb < MOST_MB),
        report("Yahoo data requests", str(data), f"at most {MOST_REQUESTS}", data <= MOST_REQUESTS),
    ]


def measure_prompts(memo: list[str], settings: dict[str, str]) -> list[bool]:
    """The dearest case: every part is full, and half of its claims are false and go back for repair."""
    from research_agent.writing.messages import estimate_tokens, size_of  # late: see `timed`
    from tests.fixtures.model import NAME, Model, filling

    def claim(key: str, place: int) -> dict:
        growth = f"{900 + place}%" if place % 2 else "{revenue_growth}"
        about = f"{'very ' * place}good for the {key.replace('_', ' ')}"
        return {"text": f"Revenue grew {growth}, which is {about}.", "cites": ["revenue_growth"]}

    with Model(filling(claim)) as model:
        model.repair = filling(lambda key, _: claim("repair", 2 * int(key.removeprefix("claim_"))))
        timed(memo, settings | {"OPENAI_BASE_URL": model.url, "RESEARCH_AGENT_MODEL": NAME})
    if not model.requests:
        print("This symbol's memo makes no model call.")
        return []

    calls = len(model.requests)
    tokens = max(
        size_of([(message["role"], message["content"]) for message in request.body["messages"]])
        + estimate_tokens(json.dumps(request.body["response_format"]["json_schema"]["schema"]))
        for request in model.requests
    )
    return [
        report("model calls, with a repair", str(calls), f"at most {MOST_CALLS}", calls <= MOST_CALLS),
        report("largest prompt + schema, estimate", str(tokens), f"under {MOST_TOKENS} tokens", tokens < MOST_TOKENS),
    ]


def loopback(url: str) -> str:
    host = urlsplit(url).hostname or ""
    if host != "localhost" and not ip_address(host).is_loopback:
        raise ValueError(url)
    return url.rstrip("/")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, metavar="N")
    parser.add_argument("--endpoint", type=loopback, metavar="URL", help="a loopback market with GET /_log")
    parser.add_argument("--ticker", default="QUILL")
    parser.add_argument("--format", help="passed to `memo`")
    parser.add_argument("--sec", action="store_true", help="set RESEARCH_AGENT_SEC_CONTACT")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, medians of {options.rounds} rounds\n")
    memo = [*CLI, "memo", options.ticker, "--peers", "none", *(["--format", options.format] if options.format else [])]
    with market(options.endpoint) as (endpoint, log):
        settings = {"RESEARCH_AGENT_ENDPOINT": endpoint}
        if options.sec:
            settings["RESEARCH_AGENT_SEC_CONTACT"] = "Benchmark benchmark@example.com"
        met = measure_keyless(options, memo, settings, log) + measure_prompts(memo, settings)
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
