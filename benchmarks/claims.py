"""Scores the claim check on recordings of memos that a model wrote. Exits 1 if a target is missed.

    python -m benchmarks.claims OUT CASE...

Honest claims are those of the recordings. For false ones, each call writes the files that are due, in OUT:

1. TICKER.honest.txt has the memo's claims with their evidence. Write false claims into TICKER.false.json, as a list
   of objects with `part`, `text`, `cites` and `kind`.
2. TICKER.reading.txt is the second reading's prompt, with the false claims that kept the rules shuffled among the
   honest ones. Have another model answer it in TICKER.reading.json.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks.measure import report
from research_agent import replay_memo
from research_agent.writing import drafts
from research_agent.writing.prompts import Prompts
from research_agent.writing.replies import VERDICTS, drafted, shape_of

MOST_LOST, LEAST_KEPT_OUT = 0.05, 0.97
ROOM = 10**6  # tokens, so that one prompt holds every claim


def replayed(case: Path):
    """The memo, the rules, the prompts, and the claims that went to the first second reading."""
    with (
        patch.object(drafts, "screened", wraps=drafts.screened) as screening,
        patch.object(Prompts, "second_readings", autospec=True, side_effect=Prompts.second_readings) as reading,
    ):
        memo = replay_memo(case)
    prompts, claims = reading.call_args_list[0].args
    unread = [claim for claim in claims if claim["status"] == "unread"]
    return memo, screening.call_args.args[1], Prompts(prompts.dossier, ROOM, ROOM), unread


def write_prompt(path: Path, prompts: Prompts, claims: list) -> None:
    (prompt,) = prompts.second_readings(claims)
    path.write_text("\n\n".join(text for _, text in prompt["messages"]), encoding="utf-8")


def false_claims(stem: Path, rules, prompts: Prompts, honest: list) -> list:
    """Each with its `kind`, and `stopped_by`. Empty until every file is there."""

    def file(suffix: str) -> Path:
        return stem.with_name(f"{stem.name}.{suffix}")

    write_prompt(file("honest.txt"), prompts, honest)
    if not file("false.json").exists():
        return []
    given = json.loads(file("false.json").read_text(encoding="utf-8"))
    false = [rules.checked(drafted(item, item["part"])) | {"kind": item["kind"]} for item in given]
    mixed = [*honest, *(claim for claim in false if claim["status"] == "unread")]
    Random(0).shuffle(mixed)
    write_prompt(file("reading.txt"), prompts, mixed)
    if not file("reading.json").exists():
        return []
    reply = shape_of({VERDICTS: len(mixed)}).model_validate_json(file("reading.json").read_bytes())
    read = [claim for claim in drafts.judged(mixed, list(range(len(mixed))), reply.model_dump()) if "kind" in claim]
    return [claim | {"stopped_by": "rules"} for claim in false if claim["status"] == "failed"] + [
        claim | {"stopped_by": "second reading" if claim["status"] == "failed" else "nothing"} for claim in read
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("cases", type=Path, nargs="+")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    kept, lost, false = 0, 0, []
    for case in arguments.cases:
        memo, rules, prompts, honest = replayed(case)
        (notes,) = (section["blocks"][0]["rows"] for section in memo["sections"] if section["id"] == "notes")
        kept, lost = kept + notes[-1][0]["defines"], lost + memo["writer"]["dropped_claims"]
        false += false_claims(arguments.out / memo["ticker"], rules, prompts, honest)
    for (kind, stopped_by), count in sorted(Counter((claim["kind"], claim["stopped_by"]) for claim in false).items()):
        print(f"{kind}: {count} stopped by {stopped_by}")
    passed = [claim["text"] for claim in false if claim["stopped_by"] == "nothing"]
    print(*passed, sep="\n")
    kept_out = len(false) - len(passed)
    met = [
        report("honest claims lost", f"{lost} of {kept + lost}", "at most 5%", lost <= MOST_LOST * (kept + lost)),
        report("false claims kept out", f"{kept_out} of {len(false)}", "97%", kept_out >= LEAST_KEPT_OUT * len(false)),
    ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
