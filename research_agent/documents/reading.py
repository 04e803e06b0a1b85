"""Parses a run's documents, and takes what their structure gives. One that fails costs only itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from research_agent.documents.blocks import ParsedDocument, text_of
from research_agent.documents.dates import dates_of
from research_agent.documents.guidance import once_each, read_guidance
from research_agent.documents.library import Library
from research_agent.documents.segments import read_segments
from research_agent.documents.tagged_facts import read_chief_executive_pay, read_customer_share
from research_agent.domain.document import Document, Reading, Unread, nothing_read
from research_agent.domain.text import long_date
from research_agent.errors import MissingRecording, SourceError, StorageError

_MOST_GUIDANCE = 14


@dataclass(frozen=True)
class Subject:
    """What a user's file must be about."""

    is_named_in: Callable[[str], bool]
    today: str
    cutoff: str | None


def read_documents(documents: list[Document], library: Library, subject: Subject) -> Reading:
    reading = nothing_read()
    for document in documents:
        with _noting_failure(reading, document["role"], f"{described(document)} was not read"):
            _read(document, library.parse(document), reading, subject)
    guidance = sorted(once_each(reading["guidance"]), key=lambda guided: not guided["metric"])
    reading["guidance"] = guidance[:_MOST_GUIDANCE]
    return reading


def described(document: Document) -> str:
    if document["role"] == "users_file":
        return f"the file {document['name']}"
    return f"the {document['form']} filed on {document['filed']}"


def _read(document: Document, parsed: ParsedDocument, reading: Reading, subject: Subject) -> None:
    if not parsed.blocks:
        raise SourceError("it holds no readable text")
    role = document["role"]
    reading["documents"].append(_admitted(document, parsed, subject) if role == "users_file" else document)
    if role == "annual_report" and not reading["segments"]:
        with _noting_failure(reading, "segments", "they were not read"):
            reading["segments"] = read_segments(parsed)
    if role == "annual_report":
        with _noting_failure(reading, "customer_share", "it was not read"):
            reading["facts"] = read_customer_share(parsed) | reading["facts"]
    if role == "quarterly_report":
        with _noting_failure(reading, "segments_of_the_quarter", "they were not read"):
            reading["quarter_segments"] = read_segments(parsed, months=3)
    if role == "proxy_statement":
        with _noting_failure(reading, "chief_executive_pay", "it was not read"):
            reading["facts"] = read_chief_executive_pay(parsed) | reading["facts"]
    if role == "earnings_release":
        with _noting_failure(reading, "guidance", "it was not read"):
            reading["guidance"] += read_guidance(parsed)


def _admitted(document: Document, parsed: ParsedDocument, subject: Subject) -> Document:
    """A user's file with its dates. Raises if it has no place in this memo."""
    if not any(subject.is_named_in(text_of(block)) for block in parsed.blocks):
        raise SourceError("it never mentions the company")
    dates = dates_of(parsed.blocks, document["name"], subject.today)
    if subject.cutoff and not "" < dates.public_by <= subject.cutoff:
        doubt = (
            "is later than"
            if max(dates.published, dates.period) > subject.cutoff
            else "gives no date to show that it was public by"
        )
        raise SourceError(f"it {doubt} {long_date(subject.cutoff)}")
    return document | {"filed": dates.published, "period": dates.period}


@contextmanager
def _noting_failure(reading: Reading, field: str, what: str) -> Iterator[None]:
    try:
        yield
    except (MissingRecording, StorageError, OSError):
        raise
    except Exception as error:  # noqa: BLE001  # whatever an odd document does to a reader must not cost the memo
        why = str(error) if isinstance(error, SourceError) else f"reading it failed ({type(error).__name__})"
        reading["unread"].append(Unread(field=field, reason=f"{what}: {why}"))
