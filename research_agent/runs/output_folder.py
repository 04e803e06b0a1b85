"""A folder that a command shares with the user, where it replaces and deletes only what it wrote itself."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import file_digest, sha256
from pathlib import Path

from research_agent.domain.text import counted, listed
from research_agent.errors import BadInput
from research_agent.runs.files import file_identity, write_atomically, write_together

_LARGEST = 100_000_000  # bytes; far above any file that a command writes
_NAMED = 5  # files in a message


@dataclass(frozen=True)
class Writer:
    command: str
    always_writes: Collection[str]  # names of files that differ from one release to the next
    recognises: Callable[[str, str], bool]  # a file by its name and text, where no checksum is known


class OutputFolder:
    """The folder keeps a checksum of each file, which shows a user's edit. Releases before 0.3.0 kept none."""

    def __init__(self, folder: Path, writer: Writer, inputs: Iterable[str | Path | int] = ()) -> None:
        """`inputs` are the files that the command reads, as paths or descriptors."""
        self._folder, self._writer = folder, writer
        self._inputs = set(map(file_identity, inputs)) - {None}
        self._list = folder / f".research-agent-{writer.command}"
        self._checksums = self._read_checksums()
        if all(map(self._was_rewritten, writer.always_writes)):  # by a release that kept no checksums
            self._checksums = {}

    def require_free(self, names: Iterable[str]) -> None:
        """Refuses unless each file is absent or may be replaced."""
        taken = [name for name in dict.fromkeys(names) if self._is_taken(name)]
        if not taken:
            return
        command = self._writer.command
        if inputs := [name for name in taken if self._is_input(name)]:
            path = self._folder / inputs[0]
            raise BadInput(
                f"{path} is this {command}'s input, and would be replaced. Copy it, or choose another --out."
            )
        shown = [str(self._folder / name) for name in taken[:_NAMED]]
        if others := len(taken[_NAMED:]):
            shown.append(counted(others, "other file"))
        verb, pronoun = ("were", "them") if taken[1:] else ("was", "it")
        problem = f"{listed(shown)} would be replaced, and {verb} edited or not written by a {command}."
        raise BadInput(f"{problem} Move {pronoun}, or choose another --out.")

    @contextmanager
    def claimed(self, names: Collection[str]) -> Iterator[None]:
        """While these are written their checksums are off the list, since a crash would leave wrong ones."""
        self.require_free(names)
        claimed = set(names)
        self._save({name: checksum for name, checksum in self._checksums.items() if name not in claimed})
        try:
            yield
        finally:
            self._save(self._checksums)

    def write(self, contents: Mapping[str, str | bytes]) -> None:
        """All or none. The check is made again, since the user may have saved a file meanwhile."""
        self.require_free(contents)
        encoded = {name: text.encode() if isinstance(text, str) else text for name, text in contents.items()}
        write_together({self._folder / name: data for name, data in encoded.items()})
        self._checksums |= {name: sha256(data).hexdigest() for name, data in encoded.items()}

    def discard(self, name: str) -> None:
        """Leaves a file that is the user's."""
        if (self._folder / name).is_file() and not self._is_taken(name):
            (self._folder / name).unlink(missing_ok=True)
            self._checksums.pop(name, None)

    def _is_written(self, name: str) -> bool:
        """Whether the file is as the command wrote it."""
        return self._checksums[name] == self._checksum(name) if name in self._checksums else self._is_recognised(name)

    def _is_taken(self, name: str) -> bool:
        path = self._folder / name
        return path.is_dir() or (path.is_file() and (self._is_input(name) or not self._is_written(name)))

    def _is_input(self, name: str) -> bool:
        return file_identity(self._folder / name) in self._inputs

    def _was_rewritten(self, name: str) -> bool:
        is_listed = name in self._checksums and (self._folder / name).is_file()
        return is_listed and not self._is_written(name) and self._is_recognised(name)

    def _is_recognised(self, name: str) -> bool:
        path = self._folder / name
        if path.stat().st_size > _LARGEST:
            return False
        return self._writer.recognises(name, path.read_text(encoding="utf-8-sig", errors="replace"))

    def _checksum(self, name: str) -> str:
        with (self._folder / name).open("rb") as file:
            return file_digest(file, "sha256").hexdigest()

    def _read_checksums(self) -> dict[str, str]:
        try:
            return dict(json.loads(self._list.read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return {}

    def _save(self, checksums: Mapping[str, str]) -> None:
        if checksums or self._list.exists():
            write_atomically(self._list, json.dumps(checksums, indent=1) + "\n")


def page_footer(text: str) -> str:
    """The footer of one of our pages, which says what kind of page it is. Empty for any other text."""
    if not (text.startswith("<!DOCTYPE html>") and text.rstrip().endswith("</html>") and "<footer>" in text):
        return ""
    return text.rpartition("<footer>")[2].partition("</footer>")[0]
