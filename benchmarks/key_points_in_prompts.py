"""How many of a company's key points the readers' prompts hold, by hosted model. Exits 1 if the target is missed.

POINTS is as for benchmarks.key_points. The model is a loopback server that writes nothing, so no search adds to them.
"""

import argparse
import os
import re
import sys
from pathlib import Path

from benchmarks.filings_memo import recorded_market
from benchmarks.key_points import memos
from benchmarks.measure import report
from tests.fixtures.model import Model

LEAST_SHARE = 0.95


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("points", type=Path)
    parser.add_argument("--model", default="gpt-6-luna")
    arguments, present = parser.parse_args(), []
    with recorded_market() as endpoint, Model(400) as model:
        os.environ.update(OPENAI_BASE_URL=model.url, OPENAI_API_KEY="none")
        for rows, memo in memos(arguments.points, endpoint, model=arguments.model):
            prompts = [request.body["messages"][-1]["content"] for request in model.requests]
            evidence = " ".join(prompt.partition("</evidence>")[0] for prompt in prompts)
            model.requests.clear()
            found = [bool(re.search(row["pattern"], evidence, re.IGNORECASE)) for row in rows]
            print(f"{memo['ticker']}: {sum(found)} of {len(found)}")
            present += found
    share = sum(present) / len(present)
    sys.exit(
        not report("key points in the prompts", f"{share:.0%}", f"at least {LEAST_SHARE:.0%}", share >= LEAST_SHARE)
    )


if __name__ == "__main__":
    main()
