"""The subgraph that reads the documents: parse_documents -> select_passages.

The documents stay in the run's store. Only what their structure gives, and the chosen passages, enter the state.
"""

import threading
from operator import add
from typing import Annotated, Any

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from typing_extensions import TypedDict

from research_agent.analysis.measure import quarters_held
from research_agent.analysis.news.names import mention_pattern
from research_agent.domain.document import Document, HeldQuarter, Reading, users_document
from research_agent.domain.passage import ChosenPassage
from research_agent.domain.records import Identity, Step
from research_agent.domain.timeliness import Timeline
from research_agent.graph.context import Context
from research_agent.graph.state import State, Update, evidence_of, options_of, results_of
from research_agent.graph.wiring import add_nodes
from research_agent.sources.reading import items

_PARSING = threading.Lock()  # a batch's threads would gain no speed, and each would hold its own trees


class ReadState(TypedDict, total=False):
    identity: Identity
    today: str
    as_of: str
    cutoff: str | None
    period_end: str  # of the latest results whose figures are held
    is_note: bool
    year_end: str  # of the latest fiscal year
    last_split: str
    held: list[HeldQuarter]
    documents: list[Document]
    reading: Reading
    passages: list[ChosenPassage]
    steps: Annotated[list[Step], add]


def parse_documents(state: ReadState, runtime: Runtime[Context]) -> Update:
    from research_agent.documents.guidance.newest import FiscalDays  # a run with no documents skips these imports
    from research_agent.documents.reading import Occasion, read_documents

    name, library = mention_pattern(state["identity"]), runtime.context.library(state["identity"]["symbol"])
    days = FiscalDays(state["year_end"], state["period_end"], state["last_split"])
    occasion = Occasion(lambda text: bool(name.search(text)), state["today"], state["cutoff"], days, state["held"])
    with _PARSING:
        return {"reading": read_documents(state["documents"], library, occasion)}


def select_passages(state: ReadState, runtime: Runtime[Context]) -> Update:
    from research_agent.documents.calls import questions_in
    from research_agent.documents.ranker import fitted_ranker
    from research_agent.documents.selection import choose_passages

    documents, library = state["reading"]["documents"], runtime.context.library(state["identity"]["symbol"])
    timeline = Timeline.of(documents, state["as_of"], state["period_end"])
    segments = state["reading"]["segments"]
    if not state["is_note"]:
        return {"passages": choose_passages(documents, library, fitted_ranker(), timeline, segments)}
    latest = [
        document for document in documents if document["role"] != "proxy_statement" and timeline.is_latest(document)
    ]
    # An annual report comes out with the fourth quarter, but speaks of the year.
    latest = [document for document in latest if document["role"] != "annual_report"] or latest
    chosen = choose_passages(latest, library, fitted_ranker(), timeline, segments) if latest else []
    return {"passages": chosen + [passage for call in latest for passage in questions_in(library.passages(call))]}


def _build() -> StateGraph[ReadState, Any, ReadState, ReadState]:
    graph: StateGraph[ReadState, Any, ReadState, ReadState] = StateGraph(ReadState)
    add_nodes(graph, (parse_documents, select_passages))
    graph.add_edge(START, "parse_documents")
    graph.add_edge("parse_documents", "select_passages")
    graph.add_edge("select_passages", END)
    return graph


READ = _build().compile(name="read")


def read(state: State, runtime: Runtime[Context]) -> Update:
    """Runs the subgraph, unless there is no document, or a later round of fetching has brought no new one."""
    fetched = items(results_of(state), "sec", "data", "documents")
    documents = [*fetched, *map(users_document, options_of(state).documents)]
    offered = [document["id"] for document in documents]
    if not documents or state["identity"]["kind"] != "company" or offered == state.get("offered_documents"):
        return {}
    evidence = evidence_of(state)
    task = ReadState(
        identity=state["identity"],
        today=evidence.today,
        as_of=evidence.day,
        cutoff=evidence.cutoff,
        is_note=options_of(state).is_note,
        period_end=evidence.latest_period_end,
        year_end=evidence.latest_year_end,
        last_split=max((day for day in evidence.splits if day <= evidence.day), default=""),
        held=quarters_held(evidence),
        documents=documents,
    )
    done = READ.invoke(task, context=runtime.context)
    return {"offered_documents": offered} | {key: done[key] for key in ("reading", "passages", "steps")}
