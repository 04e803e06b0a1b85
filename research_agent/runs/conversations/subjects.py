"""A conversation's evidence. It is parsed once and kept among its cassettes, so that it outlives the run."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

from research_agent.analysis.news.names import mention_pattern
from research_agent.documents.dates import dates_of
from research_agent.documents.library import Library
from research_agent.documents.reading import Occasion, read_documents
from research_agent.domain.answer import Subject
from research_agent.domain.document import Document, Role, users_document
from research_agent.domain.passage import Passage
from research_agent.domain.stored import upgraded_memo
from research_agent.domain.text import listed
from research_agent.errors import BadInput, MissingRecording
from research_agent.recording.wire import CassetteStore
from research_agent.runs.documents import documents_of
from research_agent.runs.run import Run, now
from research_agent.runs.store import Store
from research_agent.sources.users_files import read_files, stored_file
from research_agent.writing.answers.shelf import Shelf

_SUBJECT = "subject"
_WHOLE = get_args(Role)  # what is unread is then a document, and not only a figure in one

Contents = dict[str, bytes]  # by the name that each is stored under


def read_subject(run: Run | None, files: Sequence[Path], store: Store) -> Contents:
    subject = Subject(name="", today=now()[:10], documents=[], unread=[])
    passages: dict[str, list[Passage]] = {}
    if run:
        memo, held = upgraded_memo(store.memo(run.run_id)), documents_of(run, store)
        unread = (
            [held.why_none] if held.why_none else [part["reason"] for part in held.unread if part["field"] in _WHOLE]
        )
        subject |= {"name": f"{memo['name']} ({memo['ticker']})", "today": memo["as_of"], "memo": memo}
        subject |= {"documents": list(held.documents), "unread": unread, "description": held.description}
        if held.identity:
            subject["identity"] = held.identity
        passages = {document["id"]: held.library.passages(document) for document in held.documents}
    given = read_files(files)
    library = Library(lambda document: given.contents[document["id"]])
    added = [users_document(file) for file in given.files if file["id"] not in passages]
    if run and (identity := subject.get("identity")):
        name, cutoff = mention_pattern(identity), run.request["options"].get("as_of")
        reading = read_documents(
            added, library, Occasion(lambda text: bool(name.search(text)), subject["today"], cutoff)
        )
        added, subject["left_out"] = reading["documents"], [part["reason"] for part in reading["unread"]]
    else:
        added = [_dated(document, library, subject["today"]) for document in added]
    subject["documents"] += added
    passages |= {document["id"]: library.passages(document) for document in added}
    if not subject["documents"]:
        subject["unread"].append("Add reports or transcripts of your own with --doc.")
    subject["name"] = subject["name"] or listed([file["name"] for file in given.files])
    return {_SUBJECT: _packed(subject)} | {_name(key): _packed(found) for key, found in passages.items()}


def _dated(document: Document, library: Library, today: str) -> Document:
    if not (blocks := library.parse(document).blocks):
        raise BadInput(f"{document['name']} holds no readable text.")
    dates = dates_of(blocks, document["name"], today)
    return document | {"filed": dates.published, "period": dates.period}


def stored_subject(cassettes: CassetteStore) -> Contents:
    subject = stored_file(_SUBJECT, cassettes)
    names = [_name(document["id"]) for document in _unpacked(subject)["documents"]]
    return {_SUBJECT: subject} | {name: stored_file(name, cassettes) for name in names}


def shelf_of(contents: Contents) -> Shelf:
    subject: Subject = _unpacked(contents[_SUBJECT])
    parsed = {document["id"]: _unpacked(contents[_name(document["id"])]) for document in subject["documents"]}
    return Shelf(subject, Library(lambda document: b"", parsed))


def _name(document_id: str) -> str:
    return f"{document_id}-passages"


def _packed(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _unpacked(content: bytes) -> Any:
    try:
        return json.loads(content)
    except ValueError as error:
        raise MissingRecording("A cassette that holds the conversation's evidence is damaged.") from error
