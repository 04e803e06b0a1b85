"""Results go to standard output or a file; everything else goes to standard error."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from research_agent.errors import BadInput
from research_agent.files import write_atomically
from research_agent.memo import Memo
from research_agent.render import Format, render
from research_agent.text import clean

FormatOption = Annotated[
    Format | None, typer.Option("--format", help="Default: by the -o suffix, styled on a terminal, else md.")
]
OutputOption = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.")]
TraceOption = Annotated[bool, typer.Option("--trace", help="Print the path, visits, times, tokens and cost.")]
QuietOption = Annotated[bool, typer.Option("--quiet", "-q", help="Show no progress.")]
_WIDEST = 110


def say(text: str, colour: str | None = None) -> None:
    typer.secho("\n".join(clean(line, 4000) for line in text.splitlines()), err=True, fg=colour)


def emit(text: str) -> None:
    """As UTF-8 with plain newlines whatever the locale, so that a replay gives the same bytes anywhere."""
    typer.echo(text.encode(), nl=False)


def require_writable(path: Path | None, *, folder: bool = False) -> None:
    """Checked first, so that no paid work is done for a file that cannot be written."""
    if path is None:
        return
    if path.exists() and path.is_dir() != folder:
        raise BadInput(f"{path} is {'not ' if folder else ''}a folder.")
    nearest = next(place for place in (path.absolute(), *path.absolute().parents) if place.exists())
    if not os.access(nearest, os.W_OK) or (nearest != path.absolute() and not nearest.is_dir()):
        raise BadInput(f"Cannot write {path}: {nearest} is not a folder that you can write to.")


def show_memo(memo: Memo, style: Format | None, output: Path | None) -> None:
    if output and str(output) != "-":
        suffix = output.suffix.lower().lstrip(".")
        write_atomically(output, render(memo, style or Format.__members__.get(suffix, Format.md)))
    elif style is None and sys.stdout.isatty():
        from rich.console import Console

        from research_agent.render.terminal import to_terminal

        Console(width=min(Console().width, _WIDEST)).print(to_terminal(memo))
    else:
        emit(render(memo, style or Format.md))
