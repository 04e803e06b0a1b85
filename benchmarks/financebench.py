"""How often a page of FinanceBench's evidence is among the first five passages. Exits 1 if the target is missed."""

import argparse
import json
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from research_agent import ask

TARGET = 0.75


def questions_in(folder: Path, companies: list[str]) -> list[dict]:
    rows = map(json.loads, (folder / "questions.jsonl").read_text(encoding="utf-8").splitlines())
    return [row for row in rows if not companies or row["file"].startswith(tuple(companies))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="questions.jsonl, with `file`, `question` and `pages`, and the PDFs")
    parser.add_argument("companies", nargs="*", help="only files whose names start so")
    options = parser.parse_args()
    os.environ["RESEARCH_AGENT_HOME"] = tempfile.mkdtemp()
    questions, found, times = questions_in(options.folder, options.companies), 0, {}
    for row in questions:
        for _ in range(1 if row["file"] in times else 2):
            started = time.process_time()
            answer = ask(options.folder / row["file"], row["question"], model="none", new=True)
            times.setdefault(row["file"], []).append(time.process_time() - started)
        pages = [passage["page"] for passage in answer["passages"][:5]]
        if set(pages) & set(row["pages"]):
            found += 1
        else:
            print(f"{row['id']}: pages {pages}, not {row['pages']}")
    first, second = (median(taken[place] for taken in times.values()) for place in (0, 1))
    print(f"A page of the evidence among the first five: {found} of {len(questions)} ({found / len(questions):.0%})")
    print(f"Median CPU: {first:.2f} s for a file's first question, {second:.2f} s for a second ({second / first:.2f})")
    return int(found < TARGET * len(questions))


if __name__ == "__main__":
    sys.exit(main())
