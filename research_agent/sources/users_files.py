"""A user's own documents. Their text is taken once, before any work, and is kept among the run's cassettes."""

import json
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from research_agent.domain.document import FileFormat, UsersFile, document_id
from research_agent.domain.text import clean, decoded, listed
from research_agent.errors import BadInput, MissingRecording
from research_agent.recording.wire import CassetteStore, Reply, Request

MOST_FILES = 30
MOST_PDF_MB, MOST_TEXT_MB = 100, 30
MOST_CHARACTERS = 6_000_000  # of text, in a PDF, a text file or a Markdown file
_FEWEST_LETTERS = 20  # for each page of a PDF: a scan can have a stamped page number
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


def read_files(paths: Iterable[str | PathLike[str]]) -> tuple[list[UsersFile], Mapping[str, bytes]]:
    """A path is a file or a folder of them. Also gives their contents by id. Two with the same text count once."""
    files: dict[str, UsersFile] = {}
    contents = {}
    for file, content in map(read_file, files_in(paths)):
        files.setdefault(file["id"], file)
        contents[file["id"]] = content
    return list(files.values()), contents


def files_in(paths: Iterable[str | PathLike[str]]) -> list[Path]:
    """Of a folder, those directly in it whose suffix is known. Hidden ones are the system's."""
    found: list[Path] = []
    for path in map(Path, paths):
        try:
            inside = sorted(path.iterdir()) if path.is_dir() else [path]
        except OSError as error:
            raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
        if path.is_dir():
            inside = [file for file in inside if file.suffix.lower() in _FORMATS and not file.name.startswith(".")]
        if not inside:
            raise BadInput(f"The folder {path} holds no {_KINDS} file.")
        found += inside
    if len(found) > MOST_FILES:
        raise BadInput(f"{len(found)} documents were given, and the limit for a memo is {MOST_FILES}.")
    return found


def read_file(path: Path) -> tuple[UsersFile, bytes]:
    """Also what is stored for it: its text in UTF-8, or a PDF's lines in JSON."""
    try:
        size = path.stat().st_size
        if not (file_format := _FORMATS.get(path.suffix.lower())) or not path.is_file():
            raise BadInput(f"is not a {_KINDS} file. Its name must end in {listed(list(_FORMATS), 'or')}")
        if size > (limit := MOST_PDF_MB if file_format == "pdf" else MOST_TEXT_MB) * 1e6:
            raise BadInput(f"is larger than {limit} MB, which is the limit")
        content = _pdf_text(path.read_bytes()) if file_format == "pdf" else _text(path.read_bytes(), file_format)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except BadInput as refusal:
        raise BadInput(f"{path} {refusal}.") from None
    return UsersFile(id=document_id(content), name=clean(path.name, 120), format=file_format), content


def _pdf_text(content: bytes) -> bytes:
    from research_agent.documents.pdf_text import pdf_lines

    pages = pdf_lines(content, MOST_CHARACTERS)
    if not any(sum(map(str.isalpha, "".join(line.text for line in page))) >= _FEWEST_LETTERS for page in pages):
        raise BadInput("holds no text, only scanned images. Run text recognition (OCR) on it first")
    return json.dumps(pages, separators=(",", ":")).encode()


def _text(content: bytes, file_format: FileFormat) -> bytes:
    text = decoded(content)
    if "\0" in text or text.startswith("%PDF"):
        raise BadInput("is damaged or binary, and holds no readable text")
    if not text.strip():
        raise BadInput("is empty")
    if file_format != "html" and len(text) > MOST_CHARACTERS:
        raise BadInput(f"has more than {MOST_CHARACTERS:,} characters of text, which is the limit")
    return text.encode(errors="replace")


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
