"""The files in a run's folder. A user may keep others there or beside it, so only these are ever deleted."""

import re
from contextlib import suppress
from pathlib import Path

from research_agent.runs.files import DRAFT_NAME

CASSETTES, CASSETTE_LIST, CHECKPOINTS, MEMO = "cassettes", "cassettes.txt", "checkpoints.sqlite", "memo.json.gz"
LOCK = "lock"
_DATA = (MEMO, CHECKPOINTS, *(f"{CHECKPOINTS}-{part}" for part in ("wal", "shm", "journal")))
_CASSETTE_START = b"interactions:"


def is_left_by_a_run(folder: Path) -> bool:
    return bool(_data_files(folder) or _lock_files(folder))


def delete_data(folder: Path) -> None:
    _delete(_data_files(folder), folder / CASSETTES)


def delete_lock(folder: Path) -> None:
    """The folder goes too, if that empties it."""
    _delete(_lock_files(folder), folder)


def _delete(files: list[Path], folder: Path) -> None:
    for path in files:
        with suppress(OSError):  # Windows keeps a file that is open
            path.unlink()
    with suppress(OSError):
        folder.rmdir()


def _data_files(folder: Path) -> list[Path]:
    """The list of cassettes is last, so that a deletion that was cut short cannot pass for a whole run."""
    if folder.is_symlink():
        return []
    beside = _files_in(folder)
    return [
        *(path for path in beside if path.name in _DATA or _is_draft(path)),
        *(path for path in _files_in(folder / CASSETTES) if _is_cassette(path) or _is_draft(path)),
        *(path for path in beside if path.name == CASSETTE_LIST),
    ]


def _lock_files(folder: Path) -> list[Path]:
    return [path for path in _files_in(folder) if path.name == LOCK]


def _files_in(folder: Path) -> list[Path]:
    """No link is followed, since what it leads to is the user's."""
    try:
        return [] if folder.is_symlink() else [path for path in folder.iterdir() if path.is_file()]
    except OSError:
        return []


def _is_draft(path: Path) -> bool:
    return bool(re.fullmatch(DRAFT_NAME, path.name))


def _is_cassette(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return path.suffix == ".yaml" and _CASSETTE_START.startswith(file.read(len(_CASSETTE_START)))
    except OSError:
        return False
