"""How well and how fast 10-Ks are read: `python -m benchmarks.filings FOLDER [--edgartools PYTHON]`

FOLDER holds `documents.csv` and the gzipped documents under `archives/CIK/ACCESSION/`.
"""

import argparse
import csv
import gzip
import json
import subprocess
import textwrap
import time
from collections import Counter
from pathlib import Path
from statistics import median

from research_agent.documents.blocks import parse_document, text_of
from research_agent.analysis.filings.risk_factors import stems
from research_agent.analysis.filings.risks import Report, rank_risks
from research_agent.documents.sections import find_sections

_SAMPLE = 10
# It is run by another interpreter, so that edgartools is no dependency. The clock starts after the import.
_EDGARTOOLS = """
import gzip, json, sys, time
from edgar.documents import ParserConfig, parse_html
seconds = []
for path in sys.argv[1:]:
    html = gzip.open(path).read().decode(errors="replace")
    started = time.process_time()
    for section in parse_html(html, ParserConfig(form="10-K")).sections.values():
        if section.item in ("1", "1A", "7"):
            section.text()
    seconds.append(time.process_time() - started)
print(json.dumps(seconds))
"""


def annual_reports(folder: Path) -> list[dict]:
    with (folder / "documents.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if (row["form"], row["role"]) == ("10-K", "primary")]
    for row in rows:
        row["path"] = folder / "archives" / row["cik"] / row["accession"].replace("-", "") / f"{row['name']}.gz"
    return sorted(rows, key=lambda row: (row["ticker"], row["filed"]))


def read(row: dict) -> Report:
    """Notes in the row what was found, and the CPU seconds of finding it and of ranking the risks."""
    content = gzip.decompress(row["path"].read_bytes())
    started = time.process_time()
    document = parse_document(content, {"url": row["name"], "form": row["form"], "filed": row["filed"]})
    report = document.origin, find_sections(document)
    row["reading"] = time.process_time() - started
    rank_risks(report, None)
    row["with_risks"] = time.process_time() - started
    row["found"] = list(report[1])
    return report


def common_words(rows: list[dict]) -> str:
    latest = {row["ticker"]: row for row in rows}.values()
    sections = [section for row in latest if (section := read(row)[1].get("risk_factors"))]
    filers = Counter(key for section in sections for key in set(stems(" ".join(map(text_of, section)))))
    return textwrap.fill(" ".join(sorted(key for key, count in filers.items() if 3 * count >= len(sections))), 120)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--edgartools", metavar="PYTHON", help="an interpreter that has edgartools installed")
    parser.add_argument("--common-words", action="store_true", help="print the stems for common_words.py")
    arguments = parser.parse_args()
    rows = annual_reports(arguments.folder)
    if arguments.common_words:
        print(common_words(rows))
        return
    for row in rows:
        read(row)
        if len(row["found"]) < 3:
            print(f"{row['ticker']} {row['filed']}: only {', '.join(row['found']) or 'nothing'}")
    print(f"All three sections: {sum(len(row['found']) == 3 for row in rows)} of {len(rows)}")
    reading, with_risks = (median(row[key] for row in rows) for key in ("reading", "with_risks"))
    print(f"Median CPU: {reading:.3f} s to parse and find sections, {with_risks:.3f} s with risks")
    if arguments.edgartools:
        sample = rows[:: max(len(rows) // _SAMPLE, 1)][:_SAMPLE]
        command = [arguments.edgartools, "-c", _EDGARTOOLS, *(str(row["path"]) for row in sample)]
        theirs = sum(json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout))
        ours, with_risks = (sum(row[key] for row in sample) for key in ("reading", "with_risks"))
        print(f"{len(sample)} reports: {ours:.2f} s ({with_risks:.2f} s with risks), edgartools {theirs:.2f} s")


if __name__ == "__main__":
    main()
