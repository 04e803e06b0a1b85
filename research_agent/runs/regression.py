"""Replays a recording through today's code, and says how the result differs."""

import json
from dataclasses import dataclass, field
from difflib import unified_diff
from pathlib import Path
from types import ModuleType

from vcr.serializers import yamlserializer

from research_agent.domain.memo import Memo
from research_agent.errors import BadInput
from research_agent.recording.cassette import Cassette
from research_agent.recording.recorder import EditedPrompt, Recorder
from research_agent.recording.wire import file_name
from research_agent.render.markdown import to_markdown
from research_agent.runs.cassettes import CassetteFolder
from research_agent.runs.recordings import EXPECTED, MANIFEST, read_recording, write_recording
from research_agent.runs.replay import run_again
from research_agent.sources.reading import dig, items

_MOST_FACTS = 25


@dataclass
class CheckResult:
    differences: list[str] = field(default_factory=list)
    updated: bool = False


def find_cases(folders: list[Path]) -> list[Path]:
    """Each folder is a case, or holds cases."""
    cases = []
    for folder in folders:
        if not (found := sorted(path.parent for path in folder.rglob(MANIFEST))):
            raise BadInput(f"No recording of a memo in {folder}: it holds no {MANIFEST}. Make one with `runs export`.")
        cases += found
    return list(dict.fromkeys(cases))


def check_case(folder: Path, *, update: bool = False, nodes: ModuleType | None = None) -> CheckResult:
    recording, cassette_store = read_recording(folder), CassetteFolder(folder)
    expected = recording.memo()
    if missing := recording.missing_cassettes():  # or --update would accept a lost cassette as a new request
        return CheckResult(missing)
    lacking: dict[str, Cassette] = {}
    recorder = Recorder(cassette_store, "check", lacking=lacking)
    outcome = run_again(recording, recorder, nodes=nodes)
    differences = [
        f"Request: {name} asks for something that the recording lacks; it was not sent." for name in sorted(lacking)
    ]
    differences += [_prompt_difference(edit) for edit in recorder.edited_prompts]
    before, now = recording.run, outcome.run
    if expected and outcome.memo:
        differences += compare(expected, outcome.memo)
    elif before.status == now.status == "done":
        differences.append(f"{EXPECTED} is missing, so there is no memo to compare with.")
    elif (before.status, before.error) != (now.status, now.error):
        differences.append(
            f"Ending: was {before.status} {before.error}".strip() + f"\n        now {now.status} {now.error}".rstrip()
        )
    # A run that has begun to fail, for want of a cassette or through a bug, is no new expectation.
    may_accept = now.status != "failed" or before.status == "failed"
    if not (update and differences and may_accept):
        return CheckResult(differences)
    # Not every YAML file in the folder: recording again deletes what the manifest lists.
    cassettes = {name: text for name in recording.cassettes if (text := cassette_store.read(name)) is not None}
    for edit in recorder.edited_prompts:
        if recorded := cassette_store.read(edit.name):  # its notes say whether this run paid for the reply
            edit.cassette.notes = Cassette.parse(edit.name, recorded).notes | edit.cassette.notes
        cassettes[file_name(edit.name)] = edit.cassette.dump()
    for name, cassette in lacking.items():
        cassettes[file_name(name)] = _joined(cassette.dump(), cassette_store.read(name))
    write_recording(folder, now, outcome.memo, cassettes)
    return CheckResult(differences, updated=True)


def _joined(new: str, recorded: str | None) -> str:
    """Today's requests, then the recorded ones that it no longer sends: evidence cannot be fetched again."""
    if recorded is None:
        return new
    now, before = yamlserializer.deserialize(new), yamlserializer.deserialize(recorded)
    now["interactions"] += [exchange for exchange in before["interactions"] if exchange not in now["interactions"]]
    return str(yamlserializer.serialize(now))


def compare(before: Memo, now: Memo) -> list[str]:
    differences = []
    if before["trace"] != now["trace"]:
        differences.append(f"Path:\n  was {' -> '.join(before['trace'])}\n  now {' -> '.join(now['trace'])}")
    if before["stance"] != now["stance"]:
        differences.append(f"Stance: was {before['stance']}, now {now['stance']}")
    names = [name for name in before["facts"] | now["facts"] if before["facts"].get(name) != now["facts"].get(name)]
    if names:
        lines = [f"  {name}: {_fact_difference(before['facts'].get(name), now['facts'].get(name))}" for name in names]
        more = [f"  and {len(names) - _MOST_FACTS} more"] if len(names) > _MOST_FACTS else []
        differences.append("\n".join(["Facts:", *lines[:_MOST_FACTS], *more]))
    if text := _diff(to_markdown(before), to_markdown(now)):
        differences.append(f"Text:\n{text}")
    if not differences and (keys := [key for key in before if key != "releases" and dig(before, key) != dig(now, key)]):
        differences.append(f"JSON: {', '.join(keys)} changed")
    return differences


def _fact_difference(before: object, now: object) -> str:
    def words(fact: object) -> str:
        return f"{dig(fact, 'value')} {dig(fact, 'unit')} ({dig(fact, 'period')})" if fact else "absent"

    return f"was {words(before)}, now {words(now)}" if words(before) != words(now) else "its label or source changed"


def _prompt_difference(edit: EditedPrompt) -> str:
    def readable(body: bytes) -> str:
        request = json.loads(body or "{}")
        messages = [str(dig(message, "content")) for message in items(request, "messages")]
        return "\n".join([*messages, json.dumps({key: request[key] for key in request if key != "messages"}, indent=1)])

    if not edit.recorded:
        return f"Prompt: {edit.name} is a new call, for which the recording has no reply."
    difference = _diff(readable(edit.recorded), readable(edit.sent))
    return f"Prompt: the prompt of {edit.name} was edited; the rest was checked with the recorded reply.\n{difference}"


def _diff(before: str, now: str) -> str:
    lines = list(unified_diff(before.splitlines(), now.splitlines(), lineterm="", n=0))[2:]
    return "\n".join(f"  {line}" for line in lines if not line.startswith("@@"))
