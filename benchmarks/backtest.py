"""The backtest's figures on a list of index members, and a row's cost. Exits 1 if a target is missed."""

import argparse
import csv
import gc
import os
import resource
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.cold_memo import loopback
from benchmarks.measure import report
from research_agent import write_memo
from research_agent.backtest.page import to_html
from research_agent.backtest.report import Report
from research_agent.backtest.rows import to_csv
from research_agent.backtest.runner import Backtest, read_dates
from research_agent.cli import GC_THRESHOLD
from research_agent.cli.output import emit_table

DATES = "2014-06-30,2016-06-30,2018-06-29,2020-06-30,2022-06-30"
MOST_SHARE, MOST_GROWTH_MB = 0.2, 30
SAMPLED = 10  # companies that also get a memo on each date


def peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def print_figures(found: Report) -> None:
    for section in found.sections():
        if section.id != "misses":
            print("", *section.sentences, sep="\n")
            for table in section.tables:
                print(f"\n{table.caption}", flush=True)
                emit_table(list(table.header), table.rows)


def cpu_share(symbols: list[str], days: list[str]) -> tuple[float, float, int]:
    """Seconds a row, seconds a memo, and the rows that differ from their memo. The two take turns under one load."""
    write_memo(symbols[0], as_of=days[0])  # imports
    backtest, on_rows, on_memos, differing = Backtest(days), 0.0, 0.0, 0
    backtest.rows(symbols[0])  # the yields and the market, which a whole list shares
    for symbol in symbols:
        started = time.process_time()
        rows = backtest.rows(symbol)
        between = time.process_time()
        memos = [write_memo(symbol, as_of=day) for day in days]
        on_rows, on_memos = on_rows + between - started, on_memos + time.process_time() - between
        for row, memo in zip(rows, memos, strict=True):
            if (row.stance, row.fair_value) != (memo["stance"], memo["facts"].get("fair_value", {}).get("value")):
                differing += 1
    count = len(symbols) * len(days)
    return on_rows / count, on_memos / count, differing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("members", type=Path, help='a CSV with the columns "Symbol" and "In the index since"')
    parser.add_argument("--endpoint", type=loopback, required=True, metavar="URL", help="a loopback market")
    parser.add_argument("--dates", default=DATES)
    parser.add_argument("--out", type=Path, metavar="DIR", help="keep the page and the CSV")
    parser.add_argument("--only", choices=("figures", "cost"))
    options = parser.parse_args()
    gc.set_threshold(*GC_THRESHOLD)  # as the command runs; the memos get it too
    with options.members.open(encoding="utf-8") as file:
        since = {member["Symbol"]: member["In the index since"] for member in csv.DictReader(file)}
    symbols, days, met = list(since), read_dates(options.dates), []

    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            RESEARCH_AGENT_HOME=home,
            RESEARCH_AGENT_ENDPOINT=options.endpoint,
            RESEARCH_AGENT_MODEL="none",
            RESEARCH_AGENT_YAHOO_RATE="1000",
            RESEARCH_AGENT_SEC_CONTACT="Benchmark benchmark@example.com",
        )
        if options.only != "cost":
            rows, peaks = [], []
            for symbol, found in zip(symbols, Backtest(days).run(symbols, jobs=2), strict=True):
                rows += [row for row in found if row.date >= since[symbol]]  # joining an index is news of success
                peaks.append(peak_mb())
            print_figures(scored := Report(rows))
            if options.out:
                options.out.mkdir(parents=True, exist_ok=True)
                (options.out / "backtest.csv").write_text(to_csv(rows), encoding="utf-8")
                (options.out / "index.html").write_text(to_html(scored), encoding="utf-8")
            print(f"\nPeak memory: {peaks[len(peaks) // 2]:.0f} MB halfway, {peaks[-1]:.0f} MB at the end")
            grown = peaks[-1] - peaks[len(peaks) // 2]
            met.append(
                report(
                    "growth in the second half, MB", f"{grown:.0f}", f"under {MOST_GROWTH_MB}", grown < MOST_GROWTH_MB
                )
            )
        if options.only != "figures":
            row, memo, differing = cpu_share(symbols[:: max(len(symbols) // SAMPLED, 1)][:SAMPLED], days)
            print(f"\nCPU: {row * 1000:.0f} ms a row, {memo * 1000:.0f} ms a memo")
            met.append(
                report("row / memo, CPU", f"{row / memo:.2f}", f"at most {MOST_SHARE}", row / memo <= MOST_SHARE)
            )
            met.append(report("rows that differ from the memo", str(differing), "none", not differing))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
