"""Finds peers for a run that names none. It is part of check_data_quality, so that every graph file has it."""

from research_agent.analysis.measure import Measured
from research_agent.analysis.peers import choice
from research_agent.domain.markets import MARKETS, in_dollars
from research_agent.domain.records import Identity, Listing, PeerChoice
from research_agent.errors import SourceError
from research_agent.graph.context import Context
from research_agent.graph.nodes.fetch_peer import sources_of
from research_agent.graph.state import PeerTask, State, Update, evidence_of, options_of
from research_agent.sources.yahoo.screener import query

_MOST_REQUESTS, _MOST_PEERS = 14, 5
_SOUGHT = choice.WIDEST * 1.5  # exchange rates are rough, and a copy must not come without its home listing


def choose_peers(state: State, measured: Measured, context: Context) -> Update:
    own, cap = state["identity"], measured.facts.get("market_cap")
    industries = choice.trade_of(measured.industry) if measured.industry else []
    try:
        if not (industries and cap and own["currency"] in MARKETS):
            lacking = "its industry" if not industries else "its market cap" if not cap else "its home market"
            raise SourceError(f"{lacking} is not known")
        listings, requests = _screen(context, own, industries, in_dollars(cap, own["currency"]))
    except SourceError as error:
        return {"peer_choice": PeerChoice(industries=industries, symbols=[], named=[], trouble=str(error))}
    evidence = evidence_of(state)
    rivals = " ".join(passage["text"] for passage in state.get("passages", []) if passage["topic"] == "competition")
    tasks: list[PeerTask] = []
    for listing in choice.ranked(own, cap, listings, rivals):
        other = listing["identity"]
        task = PeerTask(symbol=other["symbol"], today=evidence.today, cutoff=options_of(state).as_of, sec=False)
        task["listing"], task["is_financial"] = listing, measured.business.is_financial
        task["rates"] = evidence.rates if other["currency"] == own["currency"] else {}
        cost = len(sources_of(task, other))
        if requests + cost <= _MOST_REQUESTS and len(tasks) < _MOST_PEERS:
            tasks.append(task)
            requests += cost
    named = [task["symbol"] for task in tasks if choice.is_named(task["listing"]["identity"], rivals)]
    trouble = "" if tasks else f"Yahoo lists no other company of like size in {measured.industry}"
    chosen = PeerChoice(industries=industries, symbols=[one["symbol"] for one in tasks], named=named, trouble=trouble)
    return {"peers": tasks, "peer_choice": chosen}


def _screen(context: Context, own: Identity, industries: list[str], size: float) -> tuple[list[Listing], int]:
    """Also the number of requests.

    Rows come by market cap in their own currency, so won, yen and pesos can fill a reply. Then the rest is asked for,
    or in a trade too crowded for that, the company's own market.
    """
    yahoo, everywhere = (
        context.yahoo(own["symbol"]),
        query(industries, MARKETS.values(), size / _SOUGHT, size * _SOUGHT),
    )
    first = yahoo.screen("peers", everywhere)
    if first.is_whole:
        return first.listings, 1
    at_home = query(industries, [MARKETS[own["currency"]]], size / _SOUGHT, size * choice.NARROWEST)
    further = everywhere | {"offset": first.rows} if first.ends_on_next_page else at_home
    return first.listings + yahoo.screen("peers-at-home", further).listings, 2  # stored runs know it by that name
