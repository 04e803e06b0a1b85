"""How many of a company's key points its memo's body mentions, and in how many words. Exits 1 if a target is missed.

POINTS is a CSV with `ticker`, `day`, `topic`, `point` and `pattern`, and perhaps `as_of`.
`day` is the recorded market's.
"""

import argparse
import csv
import json
import os
import re
import sys
import tempfile
from itertools import groupby
from pathlib import Path
from statistics import mean
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.filings_memo import recorded_market
from benchmarks.measure import report
from research_agent import render_memo, write_memo
from research_agent.domain.text import word_count

LEAST_SHARE, MOST_WORDS = 0.75, 1600


def body_of(markdown: str) -> str:
    return re.sub(r"\]\([^)]*\)", "]", markdown.partition("\n## Appendix")[0])


def words_in(body: str) -> int:
    """Those of tables too, but no numbers."""
    return word_count(body)


def memos(points: Path, endpoint: str, **options):
    """Each company's rows, and its memo."""
    os.environ.update(
        RESEARCH_AGENT_ENDPOINT=endpoint,
        RESEARCH_AGENT_SEC_CONTACT="Benchmark benchmark@example.com",
        RESEARCH_AGENT_YAHOO_RATE="1000000",
    )
    with points.open(encoding="utf-8", newline="") as file, tempfile.TemporaryDirectory() as home:
        os.environ["RESEARCH_AGENT_HOME"] = home
        for ticker, group in groupby(csv.DictReader(file), lambda row: row["ticker"]):
            rows = list(group)
            control = Request(f"{endpoint}/_control", json.dumps({"day": rows[0]["day"]}).encode())
            build_opener(ProxyHandler({})).open(control).close()
            yield rows, write_memo(ticker, as_of=rows[0].get("as_of") or None, **options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("points", type=Path)
    mentioned, lengths = [], []
    with recorded_market() as endpoint:
        for rows, memo in memos(parser.parse_args().points, endpoint, model="none"):
            body = body_of(render_memo(memo))
            found = [bool(re.search(row["pattern"], body, re.IGNORECASE)) for row in rows]
            mentioned += found
            lengths.append(words_in(body))
            print(f"{memo['ticker']:<8}{sum(found)} of {len(found)} points in {lengths[-1]} words")
    share, words = mean(mentioned), mean(lengths)
    met = [
        report("key points mentioned", f"{share:.0%}", f"at least {LEAST_SHARE:.0%}", share >= LEAST_SHARE),
        report("words, on average", f"{words:.0f}", f"at most {MOST_WORDS}", words <= MOST_WORDS),
    ]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
