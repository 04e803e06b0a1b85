from langgraph.runtime import Runtime

from research_agent.analysis.measure import measure
from research_agent.analysis.peers.affiliates import footprint
from research_agent.analysis.peers.standing import COMPARED
from research_agent.domain.records import Identity, Peer, Quote
from research_agent.domain.symbols import candidates
from research_agent.errors import BadInput, SourceError
from research_agent.graph.context import Context
from research_agent.graph.state import PeerTask, Update, evidence_from
from research_agent.sources.table import fetch, sources_for
from research_agent.sources.task import SourceResult, SourceTask


def fetch_peer(task: PeerTask, runtime: Runtime[Context]) -> Update:
    """Fetches one peer's figures. A failure becomes the error in its row."""
    try:
        peer = _measure_peer(task, runtime.context)
    except (SourceError, BadInput) as error:
        peer = Peer(symbol=task["symbol"], name="", facts={}, error=str(error))
    return {"processed_peers": [peer]}


def sources_of(task: PeerTask, identity: Identity) -> list[str]:
    """One request each. A screened peer came with today's price, and may share the company's exchange rate."""
    known = {
        "prices": "listing" in task and not task["cutoff"],
        "rates": identity["reporting_currency"] in task.get("rates", {}),
    }
    sources = sources_for(identity, sec=task["sec"], cutoff=task["cutoff"])
    return [source.name for source in sources if source.for_peers and not known.get(source.name)]


def fetch_for_peer(source: str, task: PeerTask, identity: Identity, context: Context) -> SourceResult:
    if source == "statements" and "statements" in task:
        return task["statements"]
    return fetch(
        context, SourceTask(source=source, visit=0, identity=identity, cutoff=task["cutoff"], figures_only=True)
    )


def _identify(task: PeerTask, context: Context) -> tuple[Identity, Quote | None]:
    if "listing" in task:
        return task["listing"]["identity"], task["listing"]["quote"]
    found = next(filter(None, (context.yahoo(symbol).identify() for symbol in candidates(task["symbol"]))), None)
    if not found:
        raise BadInput("unknown ticker")
    if found[0]["kind"] != "company":
        raise BadInput("not a company")
    return found


def _measure_peer(task: PeerTask, context: Context) -> Peer:
    identity, quote = _identify(task, context)
    results = {name: fetch_for_peer(name, task, identity, context) for name in sources_of(task, identity)}
    evidence = evidence_from(identity, quote, results, task["today"], task["cutoff"])
    evidence.rates = task.get("rates", {}) | evidence.rates
    measured = measure(evidence)
    doubted = {flag["field"] for flag in measured.facts.flags if flag["kind"] == "implausible"}
    facts = {name: fact for name in COMPARED if name not in doubted and (fact := measured.facts.by_id.get(name))}
    if not facts.keys() - {"market_cap"}:
        raise SourceError(next(iter(evidence.failures.values()), "no figures could be had"))
    if task.get("is_financial", measured.business.is_financial) != measured.business.is_financial:
        raise BadInput("its accounts are those of another kind of business")
    for fact in facts.values():
        fact["source"].pop("inputs", None)  # those ids would name this memo's facts, not the peer's
    company = footprint(identity, evidence.statements, evidence.description)
    return Peer(symbol=identity["symbol"], name=identity["name"], facts=facts, error="", footprint=company)
