"""Calibration of the valuation over many companies: `python -m benchmarks.calibration memo.json...`"""

import json
import sys
from collections import Counter
from pathlib import Path
from statistics import median


def calibrate(memos: list[dict]) -> dict:
    companies = [memo for memo in memos if memo["kind"] == "company"]
    rated = [memo["facts"] for memo in companies if memo["stance"] != "not_rated"]
    ratios = [facts["fair_value"]["value"] / facts["price"]["value"] for facts in rated]
    return {
        "companies": len(companies),
        "rated": len(rated) / len(companies),
        "stances": Counter(memo["stance"] for memo in companies),
        "median": median(ratios),
        "lowest": min(ratios),
        "highest": max(ratios),
    }


if __name__ == "__main__":
    print(json.dumps(calibrate([json.loads(Path(name).read_bytes()) for name in sys.argv[1:]]), indent=1))
