"""How well and how fast 10-Ks are read: `python -m benchmarks.filings FOLDER [--edgartools PYTHON]`

FOLDER holds `documents.csv` and the gzipped documents under `archives/CIK/ACCESSION/`.
"""

import argparse
import csv
import gzip
import json
import subprocess
import time
from pathlib import Path
from statistics import median

from research_agent.documents.formats import parse_document
from research_agent.documents.pages import page_furniture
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


def read(row: dict) -> None:
    """Notes in the row what was found, and the CPU seconds of finding it."""
    content = gzip.decompress(row["path"].read_bytes())
    started = time.process_time()
    document = parse_document(content, {"url": row["name"], "form": row["form"], "filed": row["filed"]})
    row["found"] = list(find_sections(document, page_furniture(document)))
    row["seconds"] = time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--edgartools", metavar="PYTHON", help="an interpreter that has edgartools installed")
    arguments = parser.parse_args()
    rows = annual_reports(arguments.folder)
    for row in rows:
        read(row)
        if len(row["found"]) < 3:
            print(f"{row['ticker']} {row['filed']}: only {', '.join(row['found']) or 'nothing'}")
    print(f"All three sections: {sum(len(row['found']) == 3 for row in rows)} of {len(rows)}")
    print(f"Median CPU to parse one and find its sections: {median(row['seconds'] for row in rows):.3f} s")
    if arguments.edgartools:
        sample = rows[:: max(len(rows) // _SAMPLE, 1)][:_SAMPLE]
        command = [arguments.edgartools, "-c", _EDGARTOOLS, *(str(row["path"]) for row in sample)]
        theirs = sum(json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout))
        ours = sum(row["seconds"] for row in sample)
        print(f"{len(sample)} reports: {ours:.2f} s, edgartools {theirs:.2f} s")


if __name__ == "__main__":
    main()
