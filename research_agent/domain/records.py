"""The plain, JSON-shaped records that pass between sources, analysis, state and the memo."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from research_agent.domain.document import Document, Unread
from research_agent.domain.fact import Fact, Source
from research_agent.domain.forms import REPORTS
from research_agent.domain.statements import StatementPeriod, Statements

Tone = Literal["positive", "neutral", "negative"]


class Gap(TypedDict):
    field: str
    reason: str
    kind: Literal["missing", "not_meaningful"]


class Flag(TypedDict):
    """A doubt about a figure that is in use."""

    field: str
    kind: Literal["stale", "implausible", "conflict", "weak"]
    text: str


class Claim(TypedDict):
    """A sentence, with the ids of the facts, findings and headlines that it rests on."""

    text: str
    cites: list[str]


class Finding(Claim):
    """A true sentence made by code. `direction` is 1 for the company, -1 against it, 0 for neither."""

    id: str
    topic: str
    direction: int
    weight: float  # 0 to 1
    point: NotRequired[str]  # the gist as a phrase, such as "falling sales"
    likelihood: NotRequired[str]  # of a case that tests the value, or else what it rests on
    url: NotRequired[str]
    source: NotRequired[Source]  # of one that a user's node made


class Identity(TypedDict):
    symbol: str
    name: str
    exchange: str
    kind: str  # "company", "fund", "coin", "index", "currency", "future" or "other"
    currency: str  # of the quote, in major units
    reporting_currency: str
    security: NotRequired[str]  # what a company's listing is if not its common share, such as "a warrant"


class Headline(TypedDict):
    title: str
    url: str
    publisher: str
    published: str  # ISO 8601, UTC: 2026-02-26T14:05:00Z
    tickers: list[str]  # the symbols that the feed tagged it with; often empty


class Story(TypedDict):
    """A headline that is recent and about the company."""

    id: str  # news_1 is the newest
    title: str
    url: str
    publisher: str
    published: str
    tone: Tone


class Snippet(TypedDict):
    title: str
    url: str
    body: str


class Filing(TypedDict):
    form: str
    filed: str
    period: str  # the day reported on; can be empty
    items: str  # an 8-K's item numbers, such as "2.02,9.01"
    url: str


def latest_report(filings: list[Filing]) -> Filing | None:
    """The newest annual or quarterly report that names its period, from a list that has the newest first."""
    reports = (filing for filing in filings if filing["form"] in REPORTS and filing["period"])
    return next(reports, None)


class Quote(TypedDict):
    price: float  # major units
    time: int  # Unix seconds; 0 when Yahoo gives none
    day: str  # at the exchange; empty when Yahoo gives none
    market_cap: float | None


class Jump(TypedDict):
    day: str
    ratio: float  # that day's close over the one before


class Prices(TypedDict):
    """Daily closes in major units, oldest first."""

    days: list[str]
    closes: list[float]
    quote: Quote | None
    dividends: dict[str, float]  # by ex-dividend day
    splits: dict[str, float]  # new shares for one old, by day
    rescaled: int  # bars that were out by a factor of 100
    split_adjusted: NotRequired[int]  # bars to which Yahoo had not applied a listed split
    jump: NotRequired[Jump]  # one that nothing explains; the closes before it are left out


class Officer(TypedDict):
    name: str
    title: str


class Profile(TypedDict):
    """Yahoo's present-day summary of a company."""

    description: str
    country: str
    industry: str
    sector: NotRequired[str]
    currency: str  # of the amounts in `figures`, as Yahoo labels it
    figures: dict[str, float]  # by Yahoo's field name, in Yahoo's units
    latest_quarter: str
    next_results: NotRequired[str]
    officers: NotRequired[list[Officer]]  # the first few, in Yahoo's order of rank
    quote: Quote | None
    years: list[StatementPeriod]  # revenue and net income only


class Estimate(TypedDict):
    """Analysts' consensus for one fiscal year or quarter."""

    horizon: str  # "this_year", "next_year", "this_quarter" or "next_quarter"
    currency: str
    revenue: float | None
    prior_revenue: float | None
    end: NotRequired[str]
    eps: NotRequired[float | None]
    eps_currency: NotRequired[str]  # as Yahoo labels it


class Surprise(TypedDict):
    """The earnings a share that analysts expected of a past quarter, and the outcome as they count it."""

    end: str
    currency: str
    estimate: float
    actual: float


class Yields(TypedDict):
    """Ten-year government bond yields around the memo's day."""

    currency: str
    source: str
    series: str
    url: str
    is_monthly: bool  # each is a month's mean, dated on its first day
    values: dict[str, float]  # fractions, by day


class Step(TypedDict):
    node: str
    detail: str
    seconds: float


class Filed(TypedDict):
    """What SEC holds on a company."""

    statements: Statements | None
    filings: list["Filing"]
    trouble: str  # why the list of filings could not be had
    # These are absent for a peer, and without a list of filings.
    documents: NotRequired[list[Document]]  # those that were fetched
    unread: NotRequired[list[Unread]]  # those that could not be


class Listing(TypedDict):
    """A row of Yahoo's screener. Amounts are in major units of its quote currency."""

    identity: Identity
    quote: Quote
    market_cap: float
    turnover: float  # a day
    issuer: str  # Yahoo's id for the company behind it; can be empty
    is_in_own_currency: NotRequired[bool]  # the company reports in the currency of the exchange's country


class PeerChoice(TypedDict):
    """How peers were sought when the user named none."""

    industries: list[str]
    symbols: list[str]
    named: list[str]  # those that its documents name as competitors
    trouble: str  # why there are none
    affiliates: NotRequired[dict[str, str]]  # each one passed over, and whose parent or subsidiary it is


class Footprint(TypedDict):
    """What shows two companies to be of one group."""

    name: str
    parent: str  # can be empty
    years: dict[str, list[float]]  # revenue and total assets, by the month in which the year ends


class Peer(TypedDict):
    symbol: str
    name: str
    facts: dict[str, Fact]
    error: str
    footprint: NotRequired[Footprint]  # only in the graph's state
    affiliate_of: NotRequired[str]  # the symbol of its parent or subsidiary; only for one that the user named
