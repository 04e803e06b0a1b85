"""Finds each symbol's folder of documents."""

from pathlib import Path
from typing import NamedTuple

from research_agent.domain.symbols import likeliest
from research_agent.errors import BadInput


class DocumentFolders(NamedTuple):
    by_symbol: dict[str, list[Path]]  # BRK.B and BRK-B are folders of one symbol
    unused: list[str]  # the names of files, and of folders that match no symbol


def document_folders(folder: Path, symbols: list[str]) -> DocumentFolders:
    on_list, found = {likeliest(symbol): symbol for symbol in symbols}, DocumentFolders({}, [])
    try:
        for path in sorted(path for path in folder.iterdir() if not path.name.startswith(".")):
            symbol = on_list.get(likeliest(path.name.removeprefix("_")))  # _CON, since Windows has no CON
            if symbol and path.is_dir():
                found.by_symbol.setdefault(symbol, []).append(path)
            else:
                found.unused.append(path.name)
    except OSError as error:
        raise BadInput(f"Cannot read the folder of documents, {folder}: {error.strerror}.") from None
    return found
