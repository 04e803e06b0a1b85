"""Writing files so that a crash or a full disk never leaves half of one, and telling which are the same file."""

import os
import secrets
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

DRAFT_NAME = r"\..+\.[0-9a-f]{8}\.tmp"  # a pattern for what a killed process leaves


def write_atomically(path: Path, content: str | bytes, *, is_durable: bool = True) -> None:
    """Unless `is_durable`, a power cut may leave the file empty."""
    write_together({path: content}, is_durable=is_durable)


def write_together(contents: Mapping[Path, str | bytes], *, is_durable: bool = True) -> None:
    """No file is replaced until all are on the disk, so a full disk leaves the earlier set whole.

    It makes few system calls, since in a batch each one hands the interpreter to another thread.
    """
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            data = content.encode() if isinstance(content, str) else content
            try:
                mode = path.stat().st_mode
            except FileNotFoundError:  # not exists(), which hides a loop of links
                mode = 0
            if mode and not stat.S_ISREG(mode):  # /dev/stdout or a pipe cannot be replaced
                path.write_bytes(data)
                continue
            target = path.resolve() if path.is_symlink() else path
            if not (mode or target.parent.is_dir()):
                target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f".{target.name[:50]}.{secrets.token_hex(4)}.tmp")
            drafts[draft] = target
            with _errors_naming(target):
                _write_draft(draft, data, mode, is_durable)
        for draft, target in drafts.items():
            with _errors_naming(target):
                draft.replace(target)
    except BaseException:
        for draft in drafts:
            draft.unlink(missing_ok=True)
        raise


def _write_draft(draft: Path, data: bytes, mode: int, is_durable: bool) -> None:
    with draft.open("wb", buffering=0) as file:
        left = memoryview(data)
        while left:
            left = left[file.write(left) :]
        if is_durable:
            os.fsync(file.fileno())
    if mode:
        draft.chmod(stat.S_IMODE(mode))


@contextmanager
def _errors_naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def file_identity(file: str | Path | int) -> tuple[int, int] | None:
    """The same for every name and descriptor of one regular file. None for anything else."""
    try:
        status = os.stat(file)  # noqa: PTH116 - pathlib takes no descriptor
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
