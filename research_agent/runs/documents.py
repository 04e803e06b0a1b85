"""The documents that a stored run read, from its cassettes. Nothing is sent."""

from dataclasses import dataclass
from functools import partial

from research_agent.documents.library import Library
from research_agent.domain.document import Document, Unread
from research_agent.domain.records import Identity
from research_agent.domain.symbols import may_file_with_sec
from research_agent.graph.state import State, evidence_of, results_of
from research_agent.recording.recorder import Recorder
from research_agent.runs.checkpoints import read_point, state_at, thread
from research_agent.runs.run import Run
from research_agent.runs.store import Store
from research_agent.sources.clients import Clients
from research_agent.sources.reading import dig


@dataclass(frozen=True)
class RunDocuments:
    documents: list[Document]
    unread: list[Unread]
    library: Library
    identity: Identity | None
    description: str
    why_none: str  # empty if it read any


def documents_of(run: Run, store: Store) -> RunDocuments:
    with store.checkpointer(run.run_id) as saver:
        head = read_point(saver, thread(run.run_id))
    state = state_at(head) if head else State()
    evidence = evidence_of(state) if "identity" in state else None
    unread, description = (evidence.unread, evidence.description) if evidence else ([], "")
    documents = dig(state, "reading", "documents") or []
    clients = Clients(recorder=Recorder(store.cassette_store(run.run_id), "replay"))
    library, why_none = (
        Library(partial(clients.document, run.ticker)),
        "" if documents else _why_none(run, state, unread),
    )
    return RunDocuments(documents, unread, library, state.get("identity"), description, why_none)


def _why_none(run: Run, state: State, unread: list[Unread]) -> str:
    result = results_of(state).get("sec")
    reason = "; ".join(part["reason"] for part in unread) or dig(result, "error") or dig(result, "data", "trouble")
    identity = state.get("identity")
    cannot_file = identity and (identity["kind"] != "company" or not may_file_with_sec(identity["symbol"]))
    if not reason and (cannot_file or (result and result.get("data") is None)):
        return does_not_file(run.ticker)
    reason = (reason or "it did not ask SEC for any").removesuffix(".")
    return f"Run {run.run_id} on {run.ticker} holds no filed document: {reason}."


def does_not_file(symbol: str) -> str:
    return f"{symbol} is not a company that files with SEC under that symbol, so there are no filings to search."
