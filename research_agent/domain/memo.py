"""The memo as data. It is the JSON format, and every other format is rendered from it alone."""

import json
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from research_agent.domain.document import Excerpt, Guidance, GuidanceOutcome, Segment
from research_agent.domain.fact import Fact
from research_agent.domain.quarters import Quarter
from research_agent.domain.records import Claim, Filing, Finding, Flag, Gap, Peer, Story
from research_agent.domain.usage import Usage
from research_agent.domain.valuation import Stance, Valuation
from research_agent.domain.view import Limit, MemoView
from research_agent.errors import StorageError, too_new

SCHEMA_VERSION = 1
BUILT_IN = "built-in"  # the writer's name, where no model wrote
MODELS_VIEW = "Model's view:"  # between a claim's evidence and its text, in memos stored before release 0.3.0


class Sentence(Claim):
    lead: NotRequired[str]  # printed in bold before the text
    url: NotRequired[str]  # makes the text a link
    after: NotRequired[str]  # printed quietly after the text
    after_url: NotRequired[str]  # makes that a link
    note: NotRequired[int]  # only a model's claim has it: the number of the note that gives its evidence
    evidence: NotRequired[list["Sentence"]]  # printed before MODELS_VIEW and `text`


class Cell(TypedDict):
    text: str
    fact: NotRequired[str]  # the fact that it shows
    cites: NotRequired[list[str]]  # the facts in a sentence
    anchor: NotRequired[str]  # the fact whose source this row gives
    url: NotRequired[str]
    note: NotRequired[int]  # as a sentence's
    defines: NotRequired[int]  # the note that this row is part of


class Prose(TypedDict):
    kind: Literal["paragraph", "bullets", "note"]
    passages: list[Sentence]


class Table(TypedDict):
    kind: Literal["table"]
    header: list[str]
    rows: list[list[Cell]]
    numeric: bool  # columns after the first are right-aligned


Block = Prose | Table


class Section(TypedDict):
    id: str
    title: str
    blocks: list[Block]
    in_appendix: NotRequired[bool]


class Writer(TypedDict):
    name: str  # "built-in", or the model's name
    dropped_claims: int
    note: str  # why a model that was asked for wrote none of it, or only part


class Changes(TypedDict):
    """What a scenario adds to the base case's assumptions, as fractions."""

    growth: float  # in each of the first three years
    margin: float  # the normal margin, or return on equity
    discount_rate: float


class ModelScenario(Claim):
    changes: Changes
    value: float  # of a share


class Change(TypedDict):
    kind: str  # stance, price, value, period, restatement, filing, risk, warning, news, limit or method
    text: str
    since: str  # the last memo's as_of
    before: Any
    after: Any
    finding: NotRequired[str]  # the sentence of a new risk or warning sign
    by_price_alone: NotRequired[bool]  # of a stance
    excerpt: NotRequired[str]  # the id of what is quoted from a new earnings release; empty if it could not be read


class Failure(TypedDict):
    """A source that gave no answer. One that answered that it has nothing is only a gap."""

    source: str
    service: str
    reason: str
    essential: bool  # the memo is incomplete without it


class MemoSummary(TypedDict):
    """What a run knew of the last complete memo on its company."""

    run_id: str
    as_of: str
    stance: Stance
    facts: dict[str, Fact]
    concerns: list[str]
    stories: list[str]
    filings: list[str]
    has_users_figures: bool
    releases: NotRequired[list[str]]
    crossed: NotRequired[list[Limit]]  # of the user's view
    failed: NotRequired[list[str]]  # sources
    before_release: NotRequired["MemoSummary"]  # for an earnings note, where this one is from after the release
    fuller: NotRequired["MemoSummary"]  # an earlier memo, to compare what rests on those sources with


class Closes(TypedDict):
    days: list[str]
    closes: list[float]


class Memo(TypedDict):
    schema_version: int
    run_id: str
    created_at: str
    releases: NotRequired[list[str]]  # the one that began the run, then the one that wrote the memo if it is another
    ticker: str
    name: str
    exchange: str
    industry: str
    sector: NotRequired[str]
    country: NotRequired[str]
    kind: str
    is_note: NotRequired[bool]  # on the latest results
    as_of: str
    stance: Stance
    facts: dict[str, Fact]
    gaps: list[Gap]
    failures: NotRequired[list[Failure]]
    flags: list[Flag]
    findings: list[Finding]
    news: list[Story]
    excerpts: NotRequired[list[Excerpt]]
    segments: NotRequired[list[Segment]]
    quarters: NotRequired[list[Quarter]]  # oldest first
    guidance: NotRequired[list[Guidance]]
    guidance_record: NotRequired[list[GuidanceOutcome]]  # newest first
    valuation: Valuation
    model_scenarios: NotRequired[list[ModelScenario]]
    view: NotRequired[MemoView]
    peers: list[Peer]
    filings: list[Filing]
    prices: Closes
    changes: list[Change]
    sections: list[Section]
    writer: Writer
    trace: list[str]
    usage: Usage


def read_memo(content: bytes, where: str) -> Memo:
    try:
        memo: Memo = json.loads(content)
        if memo["schema_version"] > SCHEMA_VERSION:
            raise StorageError(too_new(where, "memo schema", memo["schema_version"], SCHEMA_VERSION))
        if absent := Memo.__required_keys__ - memo.keys():
            raise KeyError(min(absent))
    except (ValueError, LookupError, TypeError) as error:
        raise StorageError(f"{where} is damaged ({type(error).__name__}: {error}).") from error
    return memo
