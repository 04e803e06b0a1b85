"""Results go to standard output or a file; everything else goes to standard error."""

import os
import sys
from pathlib import Path

import typer

from research_agent.errors import BadInput
from research_agent.files import write_atomically
from research_agent.memo import Memo
from research_agent.render import Format, render
from research_agent.text import clean

_BY_SUFFIX = {".json": Format.json, ".html": Format.html, ".htm": Format.html}
_WIDEST = 110


def say(text: str, colour: str | None = None) -> None:
    typer.secho(_printable(text), err=True, fg=colour)


def emit(text: str) -> None:
    """As UTF-8 with plain newlines whatever the locale, so that a replay gives the same bytes anywhere."""
    typer.echo(text.encode(), nl=False)


def emit_lines(text: str) -> None:
    emit(_printable(text) + "\n")


def emit_table(header: list[str], rows: list[list[str]]) -> None:
    cells = [[clean(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    emit("".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in cells))


def _printable(text: str) -> str:
    """Keeps lines and their indents, and no other control character."""
    return "\n".join(line[: len(line) - len(line.lstrip(" "))] + clean(line, 4000) for line in text.split("\n"))


def require_writable(path: Path | None, *, folder: bool = False) -> None:
    """Checked first, so that no paid work is done for a file that cannot be written."""
    if path is None:
        return
    if not folder and path.suffix.lower() in (".pdf", ".docx", ".xlsx"):
        raise BadInput(f"A memo cannot be written as {path.suffix}. Use .md, .json or .html, which prints to PDF.")
    if path.exists() and path.is_dir() != folder:
        raise BadInput(f"{path} is {'not ' if folder else ''}a folder.")
    nearest = next(place for place in (path.absolute(), *path.absolute().parents) if place.exists())
    if not os.access(nearest, os.W_OK) or (nearest != path.absolute() and not nearest.is_dir()):
        raise BadInput(f"Cannot write {path}: {nearest} is not a folder that you can write to.")


def show_memo(memo: Memo, style: Format | None, output: Path | None) -> None:
    if output and str(output) != "-":
        write_atomically(output, render(memo, style or _BY_SUFFIX.get(output.suffix.lower(), Format.md)))
    elif style is None and sys.stdout.isatty():
        from rich.console import Console

        from research_agent.render.terminal import to_terminal

        Console(width=min(Console().width, _WIDEST)).print(to_terminal(memo))
    else:
        emit(render(memo, style or Format.md))
