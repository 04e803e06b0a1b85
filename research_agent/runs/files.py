"""Writing a file so that a crash or a full disk never leaves half of it."""

import os
import secrets
import stat
from pathlib import Path


def write_atomically(path: Path, content: str | bytes, *, is_durable: bool = True) -> None:
    """Unless `is_durable`, a power cut may leave the file empty.

    It makes few system calls, since in a batch each one hands the interpreter to another thread.
    """
    data = content.encode() if isinstance(content, str) else content
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:  # not exists(), which hides a loop of links
        mode = 0
    if mode and not stat.S_ISREG(mode):  # /dev/stdout or a pipe cannot be replaced
        path.write_bytes(data)
        return
    path = path.resolve() if path.is_symlink() else path
    if not (mode or path.parent.is_dir()):
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:50]}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb", buffering=0) as file:
            left = memoryview(data)
            while left:
                left = left[file.write(left) :]
            if is_durable:
                os.fsync(file.fileno())
        if mode:
            draft.chmod(stat.S_IMODE(mode))
        draft.replace(path)
    except BaseException as error:
        draft.unlink(missing_ok=True)
        if isinstance(error, OSError):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise
