"""How well earnings releases are read on their day: `python -m benchmarks.releases LIST.csv --last-day DAY`

LIST.csv has the columns `ticker`, `form`, `items`, `filed` and `role`. Each 8-K with item 2.02 and an exhibit is one
case. A memo is written as of its day. Every line that it took from the release, for the quarter and for the twelve
months, is set against SEC's facts ten weeks later. The main lines are printed, since SEC may never give some.

It needs RESEARCH_AGENT_ENDPOINT and RESEARCH_AGENT_SEC_CONTACT.
"""

import argparse
import csv
import os
import sys
import tempfile
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from research_agent.analysis.accounts.released import released_statements
from research_agent.analysis.accounts.sources import gather_accounts
from research_agent.analysis.evidence import Evidence
from research_agent.api import open_runs, write_memo
from research_agent.domain.quarters import QUARTERLY_LINES, quarters_between
from research_agent.domain.statements import StatementPeriod
from research_agent.errors import ResearchError
from research_agent.graph.state import evidence_of
from research_agent.runs.checkpoints import lineage, state_at

REPORTED_AFTER = 70  # days from a release
ROUNDING = 0.002  # many of SEC's figures are sums or differences of rounded ones


def releases(listing: Path) -> list[tuple[str, str]]:
    with listing.open(encoding="utf-8") as lines:
        rows = [row for row in csv.DictReader(lines) if row["form"] == "8-K" and row["role"] == "exhibit"]
    return sorted({(row["ticker"], row["filed"]) for row in rows if "2.02" in row["items"]})


def evidence_on(ticker: str, day: str) -> Evidence:
    run_id = write_memo(ticker, as_of=day, peers="none")["run_id"]
    with open_runs().store.checkpointer(run_id) as saver:
        return evidence_of(state_at(lineage(saver, run_id)[-1]))


def compare(read: list[StatementPeriod], filed: list[StatementPeriod], end: str, split: float) -> dict[str, str]:
    """By line: "right", "not at SEC" or both figures. SEC's may or may not reflect the `split` since."""
    ours, theirs = (
        {
            name: line["value"]
            for span in reversed(spans)
            if not quarters_between(span["end"], end)
            for name, line in span["lines"].items()
        }
        for spans in (read, filed)
    )
    outcomes = {}
    for name, value in ours.items():
        restated = value / split if name == "eps" else value * split if name.endswith("shares") else value
        if name not in theirs:
            outcomes[name] = "not at SEC"
        else:
            is_right = any(abs(own - theirs[name]) <= max(ROUNDING * abs(own), 0.005) for own in (value, restated))
            outcomes[name] = "right" if is_right else f"{value:,.12g} against {theirs[name]:,.12g}"
    return outcomes


def check(ticker: str, filed: str, last_day: str, tally: Counter[str]) -> str:
    then = evidence_on(ticker, filed)
    results = [release for release in then.reading.get("results", []) if release["filed"] == filed]
    tally["releases read" if results else "releases not read"] += 1
    if not results:
        return "not read"
    read, end = released_statements(results, gather_accounts(then)), results[0]["period_end"]
    later = evidence_on(ticker, min(last_day, str(date.fromisoformat(filed) + timedelta(REPORTED_AFTER))))
    sec = later.filed["statements"] if later.filed else None
    split = then.splits_after(filed) / then.splits_after(later.day)
    quarter = compare(read["quarters"], sec["quarters"] if sec else [], end, split)
    months = compare(read["years"] + read["trailing"], sec["years"] + sec["trailing"] if sec else [], end, split)
    figures = results[0]["quarter"]
    said = [f"{name} {figures[name]['value']:,.12g}" if name in figures else f"no {name}" for name in QUARTERLY_LINES]
    for span, outcomes in (("quarter", quarter), ("twelve months", months)):
        for name, outcome in outcomes.items():
            is_wrong = outcome not in ("right", "not at SEC")
            lines = "main lines" if name in QUARTERLY_LINES else "other lines"
            tally[f"{span}, {lines}: {'wrong' if is_wrong else outcome}"] += 1
            if is_wrong:
                said.append(f"WRONG for the {span}: {name} {outcome}")
    return f"to {end}: {'; '.join(said)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listing", type=Path)
    parser.add_argument("--last-day", required=True, help="the last that the endpoint has")
    parser.add_argument("--only", nargs="+", metavar="TICKER")
    given = parser.parse_args()
    if not os.environ.get("RESEARCH_AGENT_ENDPOINT"):
        sys.exit("Set RESEARCH_AGENT_ENDPOINT to a server that has these filings.")
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home:
        os.environ["RESEARCH_AGENT_HOME"] = home
        for ticker, filed in releases(given.listing):
            if filed <= given.last_day and ticker in (given.only or [ticker]):
                try:
                    print(ticker, filed, check(ticker, filed, given.last_day, tally), flush=True)
                except ResearchError as error:
                    tally["no memo"] += 1
                    print(ticker, filed, f"no memo: {error}", flush=True)
    for what, count in sorted(tally.items()):
        print(f"{what:<44}{count:>4}")


if __name__ == "__main__":
    main()
