"""Reads a user's view into a run's options."""

import re
import tomllib
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from research_agent.domain.options import Options, validated
from research_agent.domain.text import clean, decoded
from research_agent.domain.view import StoredView, parse_view
from research_agent.errors import BadInput

LARGEST_FILE = 64_000  # bytes
# tomllib's time and memory grow with the square of a key's parts. A view's keys have at most four.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){20}""")
ViewSource = str | PathLike[str] | Mapping[str, Any]


def with_view(options: Options, source: ViewSource | None) -> Options:
    """`source` is a TOML file or its contents as a mapping. The options' own assumptions outrank the view's."""
    if source is None:
        return options
    if not isinstance(source, str | PathLike | Mapping):
        raise BadInput("view must be the path of a TOML file, or a mapping.")
    where = "view" if isinstance(source, Mapping) else clean(Path(source), 300)
    try:
        given = source if isinstance(source, Mapping) else _read_toml(Path(source))
        view = parse_view(given, has_own_facts=bool(options.users_functions))
        stored = StoredView(thesis=view.thesis, limits=view.limits)
        changes: dict[str, Any] = {"assume": view.assume | options.assume, "view": stored}
        changes |= {"paths": view.paths, "part_paths": view.part_paths}
        return validated(Options, options.model_dump() | changes)
    except RecursionError:
        raise BadInput(f"{where}: this is not a view: its brackets are nested too deeply") from None
    except (ValueError, BadInput) as error:
        raise BadInput(f"{where}: {clean(error, 500)}") from None


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.expanduser().open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise ValueError(f"cannot read this view: {error.strerror}") from None
    if len(content) > LARGEST_FILE:
        raise ValueError(f"a view may have at most {LARGEST_FILE // 1000} kB")
    text = re.sub(r"\r\n?", "\n", decoded(content)) + "\n"
    if "\0" in text:
        raise ValueError("this is not UTF-8 text; save it as UTF-8")
    if long_key := _LONG_KEY.search(text):
        number = text.count("\n", 0, long_key.start()) + 1
        raise ValueError(f"this is not a view: line {number} has a key of more than 20 dotted parts")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))  # only Python 3.14 gives it as an attribute
        line = text.split("\n")[int(place[1]) - 1] if place else ""
        advice = 'Text, percentages such as "8%" and ids with a colon need straight quotation marks.'
        if "\N{NO-BREAK SPACE}" in line:  # it looks like a plain one, so the line alone would not show the fault
            advice = f"The line has a non-breaking space: type a plain one. {advice}"
        problem = f"{error}: {clean(line, 80)}" if line.strip() else str(error)
        raise ValueError(f"this is not valid TOML. {problem}. {advice}") from None
