"""A run as a portable folder: its cassettes, its input, and how it ended."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from research_agent.domain.memo import Memo, read_memo
from research_agent.domain.options import Request, validated
from research_agent.domain.symbols import candidates
from research_agent.domain.text import clean
from research_agent.errors import BadInput, StorageError, too_new
from research_agent.recording.wire import file_name
from research_agent.runs.cassettes import CassetteFolder
from research_agent.runs.files import write_together
from research_agent.runs.run import FIRST_RELEASE, Run

RECORDING_VERSION = 1
MANIFEST, EXPECTED = "recording.json", "expected.json"


@dataclass
class Recording:
    folder: Path
    run: Run
    cassettes: list[str]

    def is_of(self, typed: str) -> bool:
        return typed == self.run.ticker or bool(set(candidates(typed)) & set(candidates(self.run.ticker)))

    def memo(self) -> Memo | None:
        """The recorded memo, if the run wrote one."""
        path = self.folder / EXPECTED
        if self.run.status != "done" or not path.exists():
            return None
        try:
            return read_memo(path.read_bytes(), str(path))
        except StorageError as error:
            raise BadInput(str(error)) from error

    def files(self) -> set[Path]:
        names = [MANIFEST, EXPECTED] if self.run.status == "done" else [MANIFEST]
        return {self.folder / name for name in names} | {_cassette_path(self.folder, name) for name in self.cassettes}

    def missing_cassettes(self) -> list[str]:
        """A sentence for each cassette that the manifest lists and the folder lacks."""
        cassette_store = CassetteFolder(self.folder)
        return [f"The cassette {name}.yaml is missing." for name in self.cassettes if cassette_store.read(name) is None]


def replaced_files(folder: Path, ticker: str, cassettes: Iterable[str] = ()) -> set[Path]:
    """The files of the recording already in the folder, if any.

    Refuses another company's recording, and a file that is in the new one's way and part of no recording.
    """
    files: set[Path] = set()
    if (folder / MANIFEST).exists():
        recording = read_recording(folder)
        if not recording.is_of(ticker):
            raise BadInput(f"{folder} holds a recording of {recording.run.ticker}. Choose another folder, or empty it.")
        files = recording.files()
    for path in (folder / EXPECTED, *(_cassette_path(folder, name) for name in cassettes)):
        if path.exists() and path not in files:
            raise BadInput(f"{path} is not part of a recording, and would be replaced. Move it, or use another folder.")
    return files


def write_recording(folder: Path, run: Run, memo: Memo | None, cassettes: Mapping[str, str]) -> None:
    """Replaces an earlier recording in the folder, and leaves every other file alone. A failure changes nothing."""
    earlier = replaced_files(folder, run.request["ticker"], cassettes)
    contents = {_cassette_path(folder, name): text for name, text in cassettes.items()}
    if memo:
        contents[folder / EXPECTED] = _json(memo)
    manifest = {
        "recording_version": RECORDING_VERSION,
        "release": run.release,
        "request": run.request,
        "status": run.status,
        "error": run.error,
        "cassettes": sorted(map(file_name, cassettes)),
    }
    contents[folder / MANIFEST] = _json(manifest)
    write_together(contents)
    for path in earlier - contents.keys():
        path.unlink(missing_ok=True)


def read_recording(folder: Path) -> Recording:
    path = folder / MANIFEST
    if not path.is_file():
        raise BadInput(f"No recording of a memo in {folder}: {MANIFEST} is missing. Make one with memo --record.")
    try:
        manifest = json.loads(path.read_bytes())
        if (version := manifest["recording_version"]) > RECORDING_VERSION:
            raise BadInput(too_new(str(path), "recording", version, RECORDING_VERSION))
        request = validated(Request, manifest["request"])
        run = Run(
            run_id=request.run_id,
            ticker=request.ticker,
            created_at=request.started_at,
            request=request.model_dump(mode="json"),
            status=manifest["status"],
            error=manifest["error"],
            release=clean(manifest.get("release", FIRST_RELEASE), 40),
        )
        return Recording(folder, run, [str(name) for name in manifest["cassettes"]])
    except (ValueError, LookupError, TypeError) as error:
        raise BadInput(f"{path} is damaged ({type(error).__name__}: {error}).") from error


def _cassette_path(folder: Path, name: str) -> Path:
    return CassetteFolder(folder).path(name)


def _json(value: Any) -> str:
    return json.dumps(value, indent=1, ensure_ascii=False) + "\n"
