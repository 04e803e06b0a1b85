"""Reads a filing's index page, the only place that gives each exhibit's type and size."""

import re
from typing import NamedTuple

from research_agent.recording.wire import Reply
from research_agent.sources.sec.filings import is_document_name

_EXHIBIT = re.compile(r"EX-([0-9]{1,3})(?:\.([0-9]{1,3}))?\b.*", re.I)
_SIZE = re.compile(r"[0-9]{1,12}")
_SUBSTANTIAL = 50_000  # bytes; a consent or a certification has fewer


class _File(NamedTuple):
    name: str
    kind: str  # "40-F", "EX-99.1"
    size: int  # bytes; 0 if the page does not say


def is_index_page(reply: Reply) -> bool:
    return bool(_files(reply.content))


def exhibit_names(page: bytes, numbers: tuple[int, ...]) -> list[str]:
    """The file names of the exhibits with these numbers that are text, in order: EX-99.2 before EX-99.10."""
    exhibits = {
        file.name: (int(number[1]), int(number[2] or 0))
        for file in _files(page)
        if (number := _EXHIBIT.fullmatch(file.kind)) and int(number[1]) in numbers and is_document_name(file.name)
    }
    return sorted(exhibits, key=exhibits.__getitem__)


def substantial_exhibit_names(page: bytes, numbers: tuple[int, ...], main_document: str) -> list[str]:
    """Without those that are small, and smaller than the form that they come with."""
    sizes = {file.name: file.size for file in _files(page)}
    least = min(sizes.get(main_document, 0), _SUBSTANTIAL)
    return [name for name in exhibit_names(page, numbers) if sizes[name] >= least]


def _files(page: bytes) -> list[_File]:
    """The cells of the type and the size follow the link's, and only a link's last part is used."""
    from lxml import etree

    root = etree.fromstring(page, etree.HTMLParser()) if page.strip() else None
    files = []
    for link in () if root is None else root.iterfind(".//td/a[@href]"):
        kind, size = (str(link.xpath(f"normalize-space(../following-sibling::td[{cell}])")) for cell in (1, 2))
        files.append(_File(link.get("href", "").rpartition("/")[2], kind, int(size) if _SIZE.fullmatch(size) else 0))
    return files
