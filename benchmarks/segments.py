"""How often a 10-K's split of revenue is read: `python -m benchmarks.segments 10-K.htm[.gz]...`

It also lists each report's splits and largest customer, so that two versions' output can be compared with `diff`.
"""

import gzip
import json
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

from research_agent.documents.blocks import ParsedDocument
from research_agent.documents.formats import parse_document
from research_agent.documents.segments import read_segments
from research_agent.documents.segments.revenue_splits import GEOGRAPHY, PRODUCT, SEGMENT
from research_agent.documents.tagged_facts import read_customer_share
from research_agent.documents.xbrl import money_amounts
from research_agent.domain.document import Segment

AXES = {"segment": SEGMENT, "product": PRODUCT, "geography": GEOGRAPHY}


def tagged_axes(document: ParsedDocument) -> set[str]:
    """Those with two members or more on any kind of revenue, whether or not they cover the whole of it."""
    amounts = money_amounts(document.root, lambda concept: concept.startswith("Revenue"))
    latest = max((amount.end for amount in amounts), default=None)
    members = defaultdict(set)
    for amount in amounts:
        for axis, member in amount.members if amount.end == latest else ():
            members[axis].add(member)
    return {name for name, axis in AXES.items() if len(members[axis]) > 1}


def described(segment: Segment) -> str:
    within = f"{segment['parent']} > " if segment["parent"] else ""
    return f"{segment['axis']}: {within}{segment['name']} {segment['revenue']:,.0f}"


def measure(paths: list[Path]) -> dict:
    tagged, read, missed, seconds = Counter(), Counter(), {}, []
    splits, customers = {}, {}
    for path in paths:
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        document = parse_document(content, {"url": path.name, "form": "10-K", "filed": ""})
        start = time.process_time()
        segments = read_segments(document)
        seconds.append(time.process_time() - start)
        found = {segment["axis"] for segment in segments}
        splits[path.name] = [described(segment) for segment in segments]
        if facts := read_customer_share(document):
            customers[path.name] = facts["customer_share"]["value"]
        if axes := tagged_axes(document):
            tagged.update([*axes, "any"])
            read.update([*(axes & found), *(["any"] if found else [])])
            if axes - found:
                missed[path.name] = sorted(axes - found)
    return {
        "splits": splits,
        "customer_shares": customers,
        "documents": len(paths),
        "reconciled": {axis: f"{read[axis]} of {tagged[axis]}" for axis in ("any", *AXES)},
        "missed": missed,
        "median_cpu_seconds": round(median(seconds), 3),
        "most_cpu_seconds": round(max(seconds), 3),
    }


if __name__ == "__main__":
    print(json.dumps(measure([Path(name) for name in sys.argv[1:]]), indent=1))
