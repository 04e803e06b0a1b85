"""Finds each symbol's view in a folder."""

from pathlib import Path
from typing import NamedTuple

from research_agent.domain.options import Options
from research_agent.domain.symbols import likeliest
from research_agent.errors import BadInput
from research_agent.runs.views import with_view


class Views(NamedTuple):
    options: dict[str, Options]  # by symbol
    unused: list[str]  # the names of files that match no symbol


def read_views(folder: Path, symbols: list[str], options: Options) -> Views:
    """Checks every view in the folder, whether or not its symbol is on the list."""
    try:
        # VIEW.toml.txt, as Notepad saves it, is not read, but it is named.
        files = sorted(path for path in folder.iterdir() if ".toml" in path.name.lower() and path.name[0] != ".")
    except OSError as error:
        raise BadInput(f"Cannot read the folder of views, {folder}: {error.strerror}.") from None
    views = {path: with_view(options, path) for path in files if path.suffix.lower() == ".toml"}
    on_list = {likeliest(symbol): symbol for symbol in symbols}
    chosen: dict[str, Path] = {}
    for path in views:
        symbol = on_list.get(likeliest(path.stem.removeprefix("_")))  # _CON.toml, since Windows has no CON.toml
        if symbol and chosen.setdefault(symbol, path) != path:
            raise BadInput(f"{chosen[symbol]} and {path} are both views of {symbol}. Keep one.")
    unused = [path.name for path in files if path not in chosen.values()]
    return Views({symbol: views[path] for symbol, path in chosen.items()}, unused)
