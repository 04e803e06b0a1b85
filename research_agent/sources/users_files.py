"""A user's own documents. Their text is taken once, before any work, and is kept among the run's cassettes."""

import json
import logging
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import islice
from os import PathLike
from pathlib import Path

from research_agent.domain.document import FileFormat, UsersFile, document_id
from research_agent.domain.options import Options
from research_agent.domain.text import clean, counted, decoded, listed
from research_agent.errors import BadInput, MissingRecording
from research_agent.recording.wire import CassetteStore, Reply, Request

MOST_FILES = 30
MOST_PDF_MB, MOST_TEXT_MB = 100, 30
MOST_CHARACTERS = 6_000_000  # of text, in a PDF, a text file or a Markdown file
_FEWEST_LETTERS, _LONGEST_STAMP = 20, 60  # letters on a page of a PDF
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffd]")
_SAMPLE = 20_000  # characters
_MOST_UNPRINTABLE = 0.05  # of the characters: random bytes have twice that, and real reports next to none
_LONGEST_NAME = 120
_FORMATS: dict[str, FileFormat] = {
    ".pdf": "pdf",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".txt": "text",
    ".md": "markdown",
    ".markdown": "markdown",
}
_KINDS = "PDF, HTML, text or Markdown"

_log = logging.getLogger("research_agent.runs.documents")  # shown with the other warnings about a run


class Refusal(BadInput):
    """The message has the path, for a terminal. `reason` has the name alone, for a memo."""

    def __init__(self, path: Path, cause: str, kind: str = "file") -> None:
        super().__init__(f"{path} {cause}.")
        self.reason = f"the {kind} {clean(path.name, _LONGEST_NAME)} was not read: it {cause}"


@dataclass
class UsersFiles:
    files: list[UsersFile] = field(default_factory=list)
    contents: dict[str, bytes] = field(default_factory=dict)  # by id
    refused: list[str] = field(default_factory=list)  # the reasons

    def add(self, path: Path) -> None:
        """Two with the same text count once."""
        file, content = read_file(path)
        if file["id"] not in self.contents:
            self.files.append(file)
            self.contents[file["id"]] = content

    def added_to(self, options: Options) -> Options:
        return options.model_copy(update={"documents": self.files, "refused_documents": self.refused})

    def are_those_of(self, options: Mapping[str, object]) -> bool:
        """`options` are a stored run's, of any release."""
        return (self.files, self.refused) == (options.get("documents", []), options.get("refused_documents", []))


def read_files(paths: Iterable[str | PathLike[str]]) -> UsersFiles:
    """A path is a file or a folder of them. The first that cannot be read is raised."""
    given = UsersFiles()
    for path in _files_at(paths):
        given.add(path)
    return given


def fingerprints(paths: Iterable[str | PathLike[str]]) -> list[tuple[str, str]]:
    """Each file's name and the hash of its bytes, which tell without parsing whether it has been read before."""
    marks = []
    for path in _files_at(paths):
        with _refusing(path):
            marks.append((path.name, sha256(path.read_bytes()).hexdigest()))
    return marks


def is_document_name(name: str) -> bool:
    return Path(name).suffix.lower() in _FORMATS


def _files_at(paths: Iterable[str | PathLike[str]]) -> list[Path]:
    found = []
    for place in (Path(os.path.expanduser(path)) for path in paths):  # noqa: PTH111
        if not (inside := _files_in(place)):
            raise Refusal(place, f"holds no {_KINDS} file")
        found += inside
    if len(found) > MOST_FILES:
        raise BadInput(f"{len(found)} documents were given, and the limit is {MOST_FILES}.")
    for path in found:
        _format_of(path)  # a mistyped name is told before a long report is read
    return found


def read_leniently(folders: Iterable[Path]) -> UsersFiles:
    """For a batch, in which a file that cannot be read costs only itself."""
    given, found = UsersFiles(), []
    for folder in folders:
        try:
            found += _files_in(folder)
        except Refusal as refusal:
            given.refused.append(refusal.reason)
    for path in found[:MOST_FILES]:
        try:
            given.add(path)
        except Refusal as refusal:
            given.refused.append(refusal.reason)
    if rest := found[MOST_FILES:]:
        which = f"{counted(len(rest), 'file')}, from {clean(rest[0].name, _LONGEST_NAME)} on"
        given.refused.append(f"the limit for a memo is {MOST_FILES} documents, which left out {which}")
    return given


def _files_in(place: Path) -> list[Path]:
    """Of a folder, those directly in it whose suffix is known. Hidden ones are the system's."""
    try:
        if not place.is_dir():
            return [place]
        names = sorted(entry.name for entry in os.scandir(place) if not (entry.name[0] == "." or entry.is_dir()))
    except OSError as error:
        raise Refusal(place, f"cannot be opened ({error.strerror})", "folder") from None
    known = [place / name for name in names if is_document_name(name)]
    if others := [name for name in names if not is_document_name(name)]:
        _log.warning("In %s, only %s files are read. Not read: %s.", place, _KINDS, clean(", ".join(others), 300))
    return known


def read_file(path: Path) -> tuple[UsersFile, bytes]:
    """Also what is stored for it: its text in UTF-8, or a PDF's lines in JSON."""
    file_format = _format_of(path)
    with _refusing(path):
        content = _pdf_text(path.read_bytes()) if file_format == "pdf" else _text(path.read_bytes(), file_format)
    return UsersFile(id=document_id(content), name=clean(path.name, _LONGEST_NAME), format=file_format), content


def _format_of(path: Path) -> FileFormat:
    """Refuses what can be told without opening the file."""
    with _refusing(path):
        size = path.stat().st_size
        if not (file_format := _FORMATS.get(path.suffix.lower())) or not path.is_file():
            raise BadInput(f"is not a {_KINDS} file. Its name must end in {listed(list(_FORMATS), 'or')}")
        if size > (limit := MOST_PDF_MB if file_format == "pdf" else MOST_TEXT_MB) * 1e6:
            raise BadInput(f"is larger than {limit} MB, which is the limit")
        if not size:
            raise BadInput("is empty")
    return file_format


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(path, f"cannot be opened ({error.strerror})") from None
    except BadInput as cause:
        raise Refusal(path, str(cause)) from None


def _pdf_text(content: bytes) -> bytes:
    from research_agent.documents.pdf_text import pdf_lines

    pages = pdf_lines(content, MOST_CHARACTERS)
    texts = ["".join(line.text for line in page) for page in pages]
    if _is_garbled("".join(texts)):
        raise BadInput("is damaged, or its fonts hide its text")
    if _is_scan(texts):
        raise BadInput("holds no text, only scanned images. Run text recognition (OCR) on it first")
    return json.dumps(pages, separators=(",", ":")).encode()


def _text(content: bytes, file_format: FileFormat) -> bytes:
    text = decoded(content)
    if "\0" in text or text.startswith("%PDF") or _is_garbled(text):
        raise BadInput("is damaged or binary, and holds no readable text")
    if not text.strip():
        raise BadInput("is empty")
    shown = text
    if file_format == "html":
        from research_agent.documents.html import visible_text

        if not (shown := visible_text(text)):
            raise BadInput("holds no text, only images or scripts. Print the page to PDF, and give that")
    if len(shown) > MOST_CHARACTERS:
        raise BadInput(f"has more than {MOST_CHARACTERS:,} characters of text, which is the limit")
    return text.encode(errors="replace")


def _is_scan(pages: list[str]) -> bool:
    """A scan can have a page number, or the same few words stamped on every page."""
    wordings = {"".join(islice(filter(str.isalpha, page), _LONGEST_STAMP)) for page in pages}
    is_stamped = len(pages) > 1 and len(wordings) == 1
    return all(len(wording) < (_LONGEST_STAMP if is_stamped else _FEWEST_LETTERS) for wording in wordings)


def _is_garbled(text: str) -> bool:
    sample = text[:: 1 + len(text) // _SAMPLE]
    return len(_UNPRINTABLE.findall(sample)) > _MOST_UNPRINTABLE * len(sample)


def store_files(contents: Mapping[str, bytes], cassette_store: CassetteStore) -> None:
    from research_agent.recording.cassette import Cassette

    for file_id, content in contents.items():
        cassette = Cassette()
        cassette.add(_request(file_id), Reply(200, content))
        cassette_store.write(_cassette_name(file_id), cassette.dump())


def stored_file(file_id: str, cassette_store: CassetteStore) -> bytes:
    from research_agent.recording.cassette import Cassette

    name = _cassette_name(file_id)
    text = cassette_store.read(name)
    if not (reply := text and Cassette.parse(name, text).play(_request(file_id))):
        raise MissingRecording(f"The cassette {name}.yaml, which holds one of your documents, is missing.")
    return reply.content


def _cassette_name(file_id: str) -> str:
    return f"document-{file_id}"


def _request(file_id: str) -> Request:
    """Never sent. A cassette needs a request, and `.invalid` is reserved for names that lead nowhere."""
    return Request("GET", f"https://documents.invalid/{file_id}")
