"""Results go to standard output or a file; everything else goes to standard error."""

import json
import os
import sys
from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING

import typer

from research_agent.cli.streams import discard
from research_agent.domain.memo import Memo
from research_agent.domain.text import clean
from research_agent.errors import BadInput, ResearchError
from research_agent.render import Format, format_of, render
from research_agent.runs.files import file_identity, write_atomically

if TYPE_CHECKING:
    from rich.console import RenderableType

_WIDEST = 110
_MEASURED_ROWS = 1000  # a longer table is not held in memory to find its widths


def say(text: str, colour: str | None = None) -> None:
    try:
        typer.secho(printable(text), err=True, fg=colour)
    except OSError:  # its reader has gone, which is no reason to lose the result
        discard(sys.stderr.fileno())


def emit(text: str | bytes) -> None:
    """Off a terminal, as UTF-8 with plain newlines whatever the locale, so that a replay gives the same bytes."""
    if not sys.stdout:
        raise ResearchError("Standard output is closed, so the result cannot be printed.")
    if isinstance(text, bytes):
        typer.echo(text, nl=False)
    elif sys.stdout.isatty():
        print(text, end="", flush=True)
    else:
        typer.echo(text.encode(), nl=False)


def emit_table(header: list[str], rows: Iterable[list[str]]) -> None:
    cells = ([clean(cell) for cell in row] for row in chain([header], rows))
    first = list(islice(cells, _MEASURED_ROWS))
    widths = [max(map(len, column)) for column in zip(*first, strict=True)]
    for row in chain(first, cells):
        emit("  ".join(map(str.ljust, row, widths)).rstrip() + "\n")


def emit_json_list(values: Iterable[object]) -> None:
    """One element at a time, laid out as json.dumps would the whole."""
    has_begun = False
    for value in values:
        emit((",\n" if has_begun else "[\n") + indent(json.dumps(value, indent=2), "  "))
        has_begun = True
    emit("\n]\n" if has_begun else "[]\n")


def printable(text: str) -> str:
    """Keeps lines and their indents, and no other control character."""
    return "\n".join(line[: len(line) - len(line.lstrip(" "))] + clean(line, 4000) for line in text.split("\n"))


def require_writable(path: Path | None, *, folder: bool = False) -> None:
    """Checked first, so that no paid work is done for a file that cannot be written."""
    if path is None:
        return
    if not folder and path.suffix.lower() in (".pdf", ".docx", ".xls"):
        choices = ".md, .json, .xlsx or .html, which prints to PDF"
        raise BadInput(f"A memo cannot be written as {path.suffix}. Use {choices}.")
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:  # such as a loop of links, which exists() takes for a new file
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
    if path.exists() and path.is_dir() != folder:
        raise BadInput(f"{path} is {'not ' if folder else ''}a folder.")
    nearest = next(place for place in (path.absolute(), *path.absolute().parents) if place.exists())
    if not os.access(nearest, os.W_OK) or (nearest != path.absolute() and not nearest.is_dir()):
        raise BadInput(f"Cannot write {path}: {nearest} is not a folder that you can write to.")


def require_not_an_input(output: Path | None, inputs: Iterable[Path | None]) -> None:
    identity = file_identity(output) if output and str(output) != "-" else None
    if identity and identity in (file_identity(os.path.expanduser(path)) for path in inputs if path):  # noqa: PTH111
        raise BadInput(f"{output} is read by this command, and would be replaced. Choose another file for -o.")


def require_destination(style: Format | None, output: Path | None, inputs: Iterable[Path | None] = ()) -> None:
    """That a memo in this format can go there. Checked before any work."""
    require_writable(output)
    require_not_an_input(output, inputs)
    if style is Format.xlsx and _is_terminal(output):
        raise BadInput("A workbook cannot be shown on a terminal. Write it to a file, as in -o model.xlsx.")
    if output and style and style is not Format.xlsx and format_of(output.suffix) is Format.xlsx:
        raise BadInput(f"Excel could not open {output} with {style} in it. Leave out --format, or change the suffix.")


def _is_terminal(output: Path | None) -> bool:
    if output is None or str(output) == "-":
        return bool(sys.stdout and sys.stdout.isatty())
    if not output.is_char_device():
        return False
    try:
        with output.open("ab") as device:
            return device.isatty()
    except OSError as error:
        raise BadInput(f"Cannot write {output}: {error.strerror}.") from None


def is_styled(style: str | None, output: Path | None) -> bool:
    return style is None and str(output or "-") == "-" and _is_terminal(None)


def print_styled(content: "RenderableType") -> None:
    from rich.console import Console

    Console(width=min(Console().width, _WIDEST)).print(content)


def deliver(content: bytes, output: Path | None, *, is_text: bool = True) -> None:
    if output and str(output) != "-":
        write_atomically(output, content)
    else:
        emit(content.decode() if is_text else content)


def show_memo(memo: Memo, style: Format | None, output: Path | None) -> None:
    if is_styled(style, output):
        from research_agent.render.terminal import to_terminal

        return print_styled(to_terminal(memo))
    style = style or format_of(output.suffix if output else "")
    return deliver(render(memo, style), output, is_text=style is not Format.xlsx)
