"""Finds peers for a run that names none. It is part of check_data_quality, so that every graph file has it."""

from contextlib import suppress

from research_agent.analysis.measure import Measured
from research_agent.analysis.peers import choice
from research_agent.analysis.peers.affiliates import affiliate_among, footprint
from research_agent.domain.markets import MARKETS, in_dollars
from research_agent.domain.records import Identity, Listing, PeerChoice
from research_agent.errors import SourceError
from research_agent.graph.context import Context
from research_agent.graph.nodes.fetch_peer import fetch_for_peer, sources_of
from research_agent.graph.state import PeerTask, State, Update, evidence_of
from research_agent.sources.yahoo.screener import query

_MOST_REQUESTS, _MOST_PEERS = 14, 5
_SOUGHT = choice.WIDEST * 1.5  # exchange rates are rough, and a copy must not come without its home listing
_SMALLEST_RIVAL, _LARGEST_RIVAL = 1e8, 2e13  # dollars


def choose_peers(state: State, measured: Measured, context: Context) -> Update:
    own, cap = state["identity"], measured.facts.get("market_cap")
    industries = choice.trade_of(measured.industry) if measured.industry else []
    try:
        if not (industries and cap and own["currency"] in MARKETS):
            lacking = "its industry" if not industries else "its market cap" if not cap else "its home market"
            raise SourceError(f"{lacking} is not known")
        rivals = _on_competitors(state, context)
        listings, requests = _screen(context, own, industries, in_dollars(cap, own["currency"]), any_size=bool(rivals))
    except SourceError as error:
        return {"peer_choice": PeerChoice(industries=industries, symbols=[], named=[], trouble=str(error))}
    candidates = choice.ranked(own, cap, listings, rivals)
    tasks, affiliates = _take(candidates, _MOST_REQUESTS - requests, state, measured, context)
    chosen = PeerChoice(
        industries=industries,
        symbols=[task["symbol"] for task in tasks],
        named=[task["symbol"] for task in tasks if choice.is_named(task["listing"]["identity"], rivals)],
        trouble="" if tasks else f"Yahoo's screener returned no other company of like size in {measured.industry}",
        affiliates=affiliates,
    )
    return {"peers": tasks, "peer_choice": chosen}


def _on_competitors(state: State, context: Context) -> str:
    """A proxy statement is not read, since it names those with whom the company competes for staff."""
    if "reading" not in state:
        return ""
    from research_agent.documents.competition import on_competitors  # a run with no documents skips this import

    library = context.library(state["identity"]["symbol"])
    return on_competitors(
        passage
        for document in state["reading"]["documents"]
        if document["role"] not in ("proxy_statement", "earlier_annual_report")
        for passage in library.passages(document)
    )


def _take(
    candidates: list[Listing], requests: int, state: State, measured: Measured, context: Context
) -> tuple[list[PeerTask], dict[str, str]]:
    """The best that the requests allow, and the affiliates that were passed over.

    Each one's annual statements are fetched here, so that an affiliate costs one request and not its place.
    """
    own, evidence = state["identity"], evidence_of(state)
    group = {own["symbol"]: footprint(own, evidence.statements, evidence.description)}
    tasks: list[PeerTask] = []
    affiliates = {}
    for listing in candidates:
        other = listing["identity"]
        task = PeerTask(symbol=other["symbol"], today=evidence.today, cutoff=evidence.cutoff, sec=False)
        task["listing"], task["is_financial"] = listing, measured.business.is_financial
        task["rates"] = evidence.rates if other["currency"] == own["currency"] else {}
        cost = len(sources_of(task, other))
        if cost > requests or len(tasks) == _MOST_PEERS:
            continue
        task["statements"] = result = fetch_for_peer("statements", task, other, context)
        company = footprint(other, [result["data"]] if "data" in result else [])
        if affiliate := affiliate_among(group, company):
            affiliates[other["symbol"]] = affiliate
            requests -= 1
        else:
            group[other["symbol"]] = company
            tasks.append(task)
            requests -= cost
    return tasks, affiliates


def _screen(
    context: Context, own: Identity, industries: list[str], size: float, *, any_size: bool
) -> tuple[list[Listing], int]:
    """Also the number of requests.

    Rows come by market cap in their own currency, so won, yen and pesos can fill a reply. Then the rest is asked for,
    or in a trade too crowded for that, the company's own market. Else the second request may go to other sizes.
    """
    yahoo, smallest, largest = context.yahoo(own["symbol"]), size / _SOUGHT, size * _SOUGHT
    everywhere = query(industries, MARKETS.values(), [(smallest, largest)])
    first = yahoo.screen("peers", everywhere)
    if not first.is_whole:
        at_home = query(industries, [MARKETS[own["currency"]]], [(smallest, size * choice.NARROWEST)])
        further = everywhere | {"offset": first.rows} if first.ends_on_next_page else at_home
        return first.listings + yahoo.screen("peers-at-home", further).listings, 2  # stored runs know it by that name
    if not any_size:
        return first.listings, 1
    sizes = [(low, high) for low, high in ((_SMALLEST_RIVAL, smallest), (largest, _LARGEST_RIVAL)) if low < high]
    with suppress(SourceError):  # those of like size will do, and a run of an earlier release holds no others
        return first.listings + yahoo.screen("peers-any-size", query(industries, MARKETS.values(), sizes)).listings, 2
    return first.listings, 2
