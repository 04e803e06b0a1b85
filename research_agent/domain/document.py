"""A company's documents, and what is read from their structure. The documents themselves stay in cassettes."""

from hashlib import sha256
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from research_agent.domain.fact import Fact

Axis = Literal["segment", "product", "geography"]
FileFormat = Literal["pdf", "html", "markdown", "text"]
AgainstGuidance = Literal["above", "within", "below"]
Role = Literal[
    "annual_report",
    "earlier_annual_report",
    "quarterly_report",
    "nine_month_report",
    "earnings_release",
    "proxy_statement",
    "earlier_release",
    "users_file",
]

SAME_END = 45  # days by which a quarter of whole weeks may end away from the `period_end` of its guidance


class Origin(TypedDict):
    """Where something was read. A user's file has no address and no form, and its day only if it states one."""

    url: str
    form: str
    filed: str


class Document(Origin):
    id: str
    name: str  # the form, or a user's file by its name alone
    role: Role
    period: str  # the day that it reports up to; can be empty
    format: FileFormat


class UsersFile(TypedDict):
    """One that is stored with a run, under its id."""

    id: str
    name: str
    format: FileFormat


def users_document(file: UsersFile) -> Document:
    return Document(**file, role="users_file", url="", form="", filed="", period="")


class Excerpt(Origin):
    """One unbroken run of a document, word for word apart from white space."""

    id: str
    topic: str
    text: str
    document: str  # its name
    page: int | None
    subject: NotRequired[str]  # the heading above it
    context: NotRequired[str]  # the whole passage, where only a part of it is quoted
    speaker: NotRequired[str]
    is_new: NotRequired[bool | None]  # a risk's; None with no earlier report to compare


class Segment(TypedDict):
    """A part of a period's revenue, in major units. An axis's rows with no parent add up to it, before eliminations."""

    axis: Axis
    name: str
    period: str  # "FY2025", or "quarter to Oct 2025"
    revenue: float
    parent: str | None  # the name of the total, on the same axis, that it is a part of
    prior_revenue: float | None
    operating_income: float | None
    prior_operating_income: float | None
    period_end: str
    currency: str
    url: str
    is_catch_all: NotRequired[bool]  # a kind of revenue such as "Products", or a remainder, and no business of its own
    is_remainder: NotRequired[bool]  # of a fourth quarter: the year less nine months


class EarlierRange(TypedDict):
    low: float
    high: float
    filed: str
    url: str


class Guidance(Origin):
    """A figure that management expects. A single figure has the same low and high."""

    metric: str  # a built-in metric such as "revenue", or "" where the measure is the company's own
    label: str  # as the company names it
    period: str  # as the company names it: "first quarter of fiscal 2027"
    is_full_year: bool
    low: float
    high: float
    unit: str  # a fact's unit
    # These two are absent from what releases before 0.3.0 stored.
    period_end: NotRequired[str]  # the last day of its last month, unless the company gives the day
    is_adjusted: NotRequired[bool]  # then it has no `metric`
    # Where an earlier document guided the same measure and period. The change is that of the midpoint.
    earlier: NotRequired[EarlierRange]
    change: NotRequired[Literal["raised", "kept", "cut"]]


class GuidanceOutcome(Guidance):
    """The last guidance that was read for a period since reported, beside the same measure as reported."""

    actual: float
    outcome: AgainstGuidance
    facts: dict[str, str]  # the ids of `low`, `high` and `actual`


class HeldQuarter(TypedDict):
    """A quarter's lines as they are known before any release is read."""

    end: str
    is_filed: bool  # or else its revenue is Yahoo's
    figures: dict[str, float]
    to_date: dict[str, float]  # those of its fiscal year up to its end; can be empty


class ReleasedFigure(TypedDict):
    row: str  # its label
    value: float
    year_earlier: float


class ReleasedResults(Origin):
    """The lines that were found in an earnings release, in major units."""

    period_end: str
    earlier_end: str  # of the quarter that they were matched with
    quarter: dict[str, ReleasedFigure]
    to_date: dict[str, ReleasedFigure]  # with a fourth quarter, the whole year; can be empty


class Cover(TypedDict):
    """From the cover of the annual report."""

    auditor: str  # empty if it is not known
    share_classes: int  # of common shares; 0 if it is not known
    corrects_errors: bool  # in accounts that it had published


class Unread(TypedDict):
    """A document, or a part of one, that could not be read."""

    field: str  # a document's role, or what was to be read from it
    reason: str


class Reading(TypedDict):
    """What the documents give by their structure: tables and XBRL."""

    documents: list[Document]
    segments: list[Segment]
    quarter_segments: NotRequired[list[Segment]]  # of the latest quarter for which they could be read
    guidance: list[Guidance]  # for periods not yet reported
    past_guidance: NotRequired[list[Guidance]]  # for the others, newest first
    results: NotRequired[list[ReleasedResults]]
    cover: NotRequired[Cover]
    pay_measures: NotRequired[list[str]]  # those that the proxy statement tags as the most important
    facts: dict[str, Fact]
    unread: list[Unread]


def nothing_read() -> Reading:
    return Reading(documents=[], segments=[], guidance=[], facts={}, unread=[])


def document_id(content: bytes) -> str:
    """From a user's text, or from a filed document's address."""
    return "d" + sha256(content).hexdigest()[:6]


def filed_document(origin: Origin, role: Role, period: str = "") -> Document:
    url, form, filed = origin["url"], origin["form"], origin["filed"]
    return Document(
        id=document_id(url.encode()),
        name=form,
        role=role,
        url=url,
        form=form,
        filed=filed,
        period=period,
        format="html",
    )
