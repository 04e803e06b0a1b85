"""A conversation as a portable folder: its evidence, the model's replies, and the questions that were put."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from langgraph.checkpoint.memory import InMemorySaver
from langsmith import tracing_context

from research_agent.domain.answer import Answer
from research_agent.errors import BadInput, too_new
from research_agent.recording.recorder import Recorder
from research_agent.runs.cassettes import CassetteFolder
from research_agent.runs.checkpoints import thread
from research_agent.runs.conversations.conversation import answered, desk_for, head_of
from research_agent.runs.conversations.subjects import shelf_of, stored_subject
from research_agent.runs.files import write_together
from research_agent.runs.run import RELEASE, Run
from research_agent.runs.store import Store
from research_agent.settings import Settings

CONVERSATION_VERSION = 1
MANIFEST = "conversation.json"


def replaced_files(folder: Path) -> set[Path]:
    """Those of the conversation that the folder holds. Any other cassette there is another recording's."""
    cassettes = CassetteFolder(folder)
    own = set(map(cassettes.path, _manifest(folder)["cassettes"])) if (folder / MANIFEST).exists() else set()
    if others := sorted(set(map(cassettes.path, cassettes.names())) - own):
        raise BadInput(f"{others[0]} is not part of a conversation's recording. Use another folder.")
    return own


def write_recording(folder: Path, row: Run, store: Store) -> None:
    earlier, cassettes = replaced_files(folder), store.cassettes_of(row)
    with store.checkpointer(row.run_id) as saver:
        point = saver.get_tuple(head_of(row))
    manifest = {
        "conversation_version": CONVERSATION_VERSION,
        "release": row.release,
        "conversation_id": row.run_id,
        "turns": row.request["turns"],
        "answers": point.checkpoint["channel_values"].get("history", []) if point else [],
        "cassettes": sorted(cassettes),
    }
    contents = {CassetteFolder(folder).path(name): text for name, text in cassettes.items()}
    write_together(contents | {folder / MANIFEST: json.dumps(manifest, indent=1, ensure_ascii=False) + "\n"})
    for path in earlier - contents.keys():
        path.unlink(missing_ok=True)


def replayed(folder: Path) -> Iterator[Answer]:
    """Offline, and nothing is stored. Another release sent other prompts, so its recording gives what it holds."""
    manifest, cassettes = _manifest(folder), CassetteFolder(folder)
    if manifest["release"] != RELEASE:
        yield from manifest["answers"]
        return
    name, saver = manifest["conversation_id"], InMemorySaver()
    desk = desk_for(
        name, shelf_of(stored_subject(cassettes)), Recorder(cassettes, "replay"), Settings.model_construct()
    )
    for turn in manifest["turns"]:
        with tracing_context(enabled=False):  # LANGSMITH_TRACING would upload it
            answer = answered(turn, desk, saver, thread(name), None)
        yield answer


def _manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    if not path.is_file():
        raise BadInput(f"No conversation in {folder}: {MANIFEST} is missing. Make one with ask --record.")
    try:
        manifest: dict[str, Any] = json.loads(path.read_bytes())
        if (version := manifest["conversation_version"]) > CONVERSATION_VERSION:
            raise BadInput(too_new(str(path), "conversation", version, CONVERSATION_VERSION))
        turns = [{key: turn[key] for key in ("question", "number", "model", "money")} for turn in manifest["turns"]]
        return {key: manifest[key] for key in ("release", "conversation_id", "answers", "cassettes")} | {"turns": turns}
    except (ValueError, LookupError, TypeError) as error:
        raise BadInput(f"{path} is damaged ({type(error).__name__}: {error}).") from error
