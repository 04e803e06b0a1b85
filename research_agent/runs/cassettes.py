"""A folder of cassettes."""

from pathlib import Path

from research_agent.recording.wire import file_name
from research_agent.runs.files import write_atomically


class CassetteFolder:
    def __init__(self, folder: Path, *, is_durable: bool = True) -> None:
        self._folder, self._is_durable = folder, is_durable

    def read(self, name: str) -> str | None:
        try:
            return self.path(name).read_text(encoding="utf-8", errors="replace")
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        write_atomically(self.path(name), text, is_durable=self._is_durable)

    def names(self) -> list[str]:
        return sorted(path.stem for path in self._folder.glob("*.yaml") if not path.is_dir())

    def delete(self, name: str) -> None:
        self.path(name).unlink(missing_ok=True)

    def path(self, name: str) -> Path:
        return self._folder / f"{file_name(name)}.yaml"
