"""The graph's state. It is small and JSON-shaped, so that stored runs survive a refactoring."""

from collections.abc import Collection, Mapping
from operator import add
from typing import Annotated, Any, NotRequired

from typing_extensions import TypedDict  # before Python 3.12, pydantic builds schemas only from this one

from research_agent.analysis.evidence import Evidence, Rate
from research_agent.analysis.measure import Measured, measure, users_fact
from research_agent.analysis.prices.quote_unit import in_true_unit
from research_agent.domain.assumptions import ASSUMPTIONS
from research_agent.domain.document import Reading, Unread
from research_agent.domain.fact import Fact
from research_agent.domain.memo import Memo
from research_agent.domain.options import Options
from research_agent.domain.passage import ChosenPassage
from research_agent.domain.records import Finding, Flag, Gap, Identity, Listing, Peer, PeerChoice, Quote, Step, Story
from research_agent.domain.valuation import Valuation
from research_agent.sources.table import SOURCES
from research_agent.sources.task import SourceResult, SourceTask

Update = dict[str, Any]


class PeerTask(TypedDict):
    symbol: str
    today: str
    cutoff: str | None
    sec: bool
    # Only for one that the screener found
    listing: NotRequired[Listing]
    is_financial: NotRequired[bool]  # of the memo's company
    rates: NotRequired[dict[str, Rate]]  # those that the run has already
    statements: NotRequired[SourceResult]  # fetched while it was chosen


def merge_facts(facts: dict[str, Fact], update: dict[str, Fact | None]) -> dict[str, Fact]:
    """None withdraws a fact."""
    return {name: fact for name, fact in (facts | update).items() if fact is not None}


class Input(TypedDict):
    ticker: str
    options: NotRequired[dict[str, Any]]
    run_id: NotRequired[str]
    started_at: NotRequired[str]
    previous: NotRequired[Any]


class State(TypedDict, total=False):
    ticker: str
    options: dict[str, Any]
    run_id: str
    started_at: str
    previous: Any  # a MemoSummary, or None

    identity: Identity
    quote: Quote | None
    quote_is_cached: bool
    unknown: str  # why the ticker was refused

    sources: list[SourceTask]
    processed_sources: Annotated[list[SourceResult], add]

    offered_documents: list[str]  # ids of those that `read` was last given
    reading: Reading
    passages: list[ChosenPassage]

    as_of: str
    business: str  # a key of BUSINESSES
    facts: Annotated[dict[str, Fact], merge_facts]
    measured: list[str]  # ids of the facts that check_data_quality owns
    users_facts: Annotated[dict[str, Fact], merge_facts]  # those that the user's own nodes gave
    gaps: list[Gap]
    flags: list[Flag]
    missing: list[str]  # required fields that a search might still find
    fiscal_years: list[int]  # those that a searched figure may be for

    iteration_count: int
    queries: Annotated[list[str], add]
    searched: Annotated[dict[str, Fact], merge_facts]
    search_trouble: str

    news: list[Story]
    news_dropped: dict[str, int]
    news_trouble: str

    peers: list[PeerTask]
    peer_choice: PeerChoice
    processed_peers: Annotated[list[Peer], add]
    valuation: Valuation
    rejected: bool

    findings: Annotated[list[Finding], add]
    memo: Memo
    steps: Annotated[list[Step], add]


def options_of(state: State) -> Options:
    return Options.model_validate(state["options"])


def results_of(state: State) -> dict[str, SourceResult]:
    """The latest result of each source."""
    return {result["source"]: result for result in state.get("processed_sources", [])}


def evidence_from(
    identity: Identity, quote: Quote | None, results: dict[str, SourceResult], today: str, cutoff: str | None
) -> Evidence:
    data = {name: result["data"] for name, result in results.items() if "data" in result}
    evidence = Evidence(
        identity=identity,
        today=today,
        cutoff=cutoff,
        quote=next((result["quote"] for result in results.values() if "quote" in result), quote),
        profile=data.get("profile"),
        estimates=data.get("estimates", []),
        surprises=data.get("surprises", []),
        statements=[data[name] for name in ("statements", "quarters") if name in data],
        filed=data.get("sec"),
        prices=data.get("prices"),
        rates={code: rate for result in results.values() for code, rate in result.get("rates", {}).items()},
        yields=data.get("yield"),
        market_closes=data.get("market", {}),
        added_facts={
            name: fact
            for source in SOURCES.values()
            if source.gives_facts
            for name, fact in (data.get(source.name) or {}).items()
        },
        failures={name: result["error"] for name, result in results.items() if "error" in result},
    )
    return in_true_unit(evidence)


def evidence_of(state: State) -> Evidence:
    today, cutoff = state["started_at"][:10], options_of(state).as_of
    evidence = evidence_from(state["identity"], state.get("quote"), results_of(state), today, cutoff)
    evidence.reading = state.get("reading", evidence.reading)
    evidence.left_out = [Unread(field="users_file", reason=reason) for reason in _left_out(state)]
    return evidence


def _left_out(state: State) -> list[str]:
    options = options_of(state)
    unwanted = [] if state["identity"]["kind"] == "company" else options.documents
    why = "documents are read only for a company"
    return [*options.refused_documents, *(f"the file {file['name']} was not read: {why}" for file in unwanted)]


def measured_of(state: State, keys: Collection[str] | None = None, held: Mapping[str, float] = {}) -> Measured:
    """The facts, computed afresh around those that the user or the user's own nodes gave.

    With `keys`, only those of the user's assumptions count. `held` gives more facts to pin.
    """
    options, ours = options_of(state), set(state.get("measured", []))
    given = options.overrides | {
        ASSUMPTIONS[key]: value for key, value in options.assume.items() if keys is None or key in keys
    }
    pinned = {name: fact for name, fact in state.get("facts", {}).items() if name not in ours}
    pinned |= state.get("users_facts", {})
    pinned |= {name: users_fact(name, value) for name, value in {**given, **held}.items()}
    measured = measure(evidence_of(state), pinned, state.get("searched", {}))
    measured.paths = {key: path for key, path in options.paths.items() if keys is None or key in keys}
    measured.part_paths = options.part_paths if keys is None or "segments" in keys else {}
    return measured


def path_of(state: State) -> list[str]:
    return [step["node"] for step in state.get("steps", [])]
