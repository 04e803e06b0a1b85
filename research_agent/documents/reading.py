"""Parses a run's documents, and takes what their structure gives. One that fails costs only itself."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from research_agent.documents.blocks import ParsedDocument, text_of
from research_agent.documents.cover import read_cover
from research_agent.documents.dates import dates_of
from research_agent.documents.guidance import read_guidance
from research_agent.documents.guidance.newest import FiscalDays, current_and_past
from research_agent.documents.guidance.spending import read_spending_plan
from research_agent.documents.library import Library
from research_agent.documents.quarters import QuarterReader
from research_agent.documents.segments import read_segments
from research_agent.documents.tagged_facts import (
    read_chief_executive_pay,
    read_customer_share,
    read_notes,
    read_pay_measures,
    read_shareholder_returns,
)
from research_agent.domain.document import Document, Guidance, HeldQuarter, Reading, Unread, nothing_read
from research_agent.domain.fact import Fact
from research_agent.domain.text import long_date
from research_agent.errors import MissingRecording, SourceError, StorageError

_ONLY_FOR_FIGURES = ("earlier_release", "nine_month_report")  # they stay out of what is quoted and searched
_GUIDING = ("earnings_release", "earlier_release", "annual_report", "quarterly_report")
_PLANNING = ("earnings_release", "annual_report", "quarterly_report", "users_file")


@dataclass(frozen=True)
class Occasion:
    """The company and the day that the documents are read for."""

    is_named_in: Callable[[str], bool]
    today: str
    cutoff: str | None
    days: FiscalDays = field(default_factory=FiscalDays)
    held: Sequence[HeldQuarter] = ()  # what a release is matched against


def read_documents(documents: list[Document], library: Library, occasion: Occasion) -> Reading:
    reading, quarters = nothing_read(), QuarterReader(occasion.held)
    said: list[tuple[Document, list[Guidance]]] = []
    plans: list[tuple[str, dict[str, Fact]]] = []
    for document in documents:
        with _noting_failure(reading, document["role"], f"{described(document)} was not read"):
            is_earlier = document["role"] in _ONLY_FOR_FIGURES
            parsed = library.parse_only(document) if is_earlier else library.parse(document)
            if not is_earlier:
                _read(document, parsed, reading, occasion)
            if occasion.days.year_end and document["role"] in _GUIDING:
                with _noting_failure(reading, "guidance", f"that of {described(document)} was not read"):
                    said.append((document, read_guidance(parsed, occasion.days.year_end)))
            if occasion.days.year_end and document["role"] in _PLANNING:
                with _noting_failure(reading, "guidance", f"that of {described(document)} was not read"):
                    dated, passages = reading["documents"][-1], library.passages(document)
                    plans.append((dated["filed"], read_spending_plan(dated, parsed, passages, occasion.days.year_end)))
            with _noting_failure(reading, "quarterly_figures", f"those in {described(document)} were not read"):
                quarters.read(document["role"], parsed, reading["segments"])
            del parsed  # or two trees would be held at once
    reading["guidance"], reading["past_guidance"] = current_and_past(said, occasion.days)
    for _, plan in sorted(plans, key=lambda pair: pair[0]):  # the newest wins
        reading["facts"] |= plan
    reading["results"], reading["quarter_segments"] = quarters.results, quarters.segments
    return reading


def described(document: Document) -> str:
    if document["role"] == "users_file":
        return f"the file {document['name']}"
    return f"the {document['form']} filed on {document['filed']}"


def _read(document: Document, parsed: ParsedDocument, reading: Reading, occasion: Occasion) -> None:
    if not parsed.blocks:
        raise SourceError("it holds no readable text")
    role = document["role"]
    reading["documents"].append(_admitted(document, parsed, occasion) if role == "users_file" else document)
    if role == "annual_report" and not reading["segments"]:
        with _noting_failure(reading, "segments", "they were not read"):
            reading["segments"] = read_segments(parsed)
    if role == "annual_report":
        with _noting_failure(reading, "customer_share", "it was not read"):
            reading["facts"] = read_customer_share(parsed) | reading["facts"]
        with _noting_failure(reading, role, f"the cover and the notes of {described(document)} were not read"):
            reading["facts"] = read_notes(parsed) | reading["facts"]
            reading.setdefault("cover", read_cover(parsed))
    if role == "proxy_statement":
        with _noting_failure(reading, "chief_executive_pay", "it was not read"):
            reading["facts"] = read_chief_executive_pay(parsed) | read_shareholder_returns(parsed) | reading["facts"]
            reading["pay_measures"] = read_pay_measures(parsed)


def _admitted(document: Document, parsed: ParsedDocument, occasion: Occasion) -> Document:
    """A user's file with its dates. Raises if it has no place in this memo."""
    if not any(occasion.is_named_in(text_of(block)) for block in parsed.blocks):
        raise SourceError("it never mentions the company")
    dates = dates_of(parsed.blocks, document["name"], occasion.today)
    if occasion.cutoff and not "" < dates.public_by <= occasion.cutoff:
        doubt = (
            "is later than"
            if max(dates.published, dates.period) > occasion.cutoff
            else "gives no date to show that it was public by"
        )
        raise SourceError(f"it {doubt} {long_date(occasion.cutoff)}")
    return document | {"filed": dates.published, "period": dates.period}


@contextmanager
def _noting_failure(reading: Reading, name: str, what: str) -> Iterator[None]:
    try:
        yield
    except (MissingRecording, StorageError, OSError):
        raise
    except Exception as error:  # noqa: BLE001  # whatever an odd document does to a reader must not cost the memo
        why = str(error) if isinstance(error, SourceError) else f"reading it failed ({type(error).__name__})"
        reading["unread"].append(Unread(field=name, reason=f"{what}: {why}"))
