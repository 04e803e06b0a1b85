"""Tells a company's parent or listed subsidiary from its rivals."""

import math
import re
from collections.abc import Collection, Mapping, Sequence

from research_agent.analysis.peers.listings import name_key
from research_agent.domain.records import Footprint, Identity, Peer
from research_agent.domain.statements import Statements

# Two banks of one country can be within a few percent of each other, but not this near in every year.
_SAME_REVENUE, _SAME_ASSETS, _FEWEST_YEARS = 0.01, 0.1, 2
_PARENT = re.compile(r" (?:is|operates as) a subsidiary of (.{1,120})$")  # how Yahoo ends a profile


def footprint(identity: Identity, statements: Sequence[Statements], description: str = "") -> Footprint:
    years = {
        year["end"][:7]: [year["lines"]["revenue"]["value"], year["lines"]["assets"]["value"]]
        for statement in statements
        for year in statement["years"]
        if {"revenue", "assets"} <= year["lines"].keys()
    }
    parent = _PARENT.search(description)
    return Footprint(name=name_key(identity["name"]), parent=name_key(parent[1]) if parent else "", years=years)


def affiliate_among(others: Mapping[str, Footprint], company: Footprint) -> str:
    """The symbol of its parent or subsidiary, or ""."""
    return next((symbol for symbol, other in others.items() if _are_affiliates(company, other)), "")


def _are_affiliates(first: Footprint, second: Footprint) -> bool:
    """A holding company consolidates its subsidiary, so both report nearly the same revenue and assets."""
    if any(child["parent"] and child["parent"] == owner["name"] for child, owner in ((first, second), (second, first))):
        return True
    years = [(figures, second["years"][end]) for end, figures in first["years"].items() if end in second["years"]]
    return len(years) >= _FEWEST_YEARS and all(
        math.isclose(revenue, other_revenue, rel_tol=_SAME_REVENUE)
        and math.isclose(assets, other_assets, rel_tol=_SAME_ASSETS)
        for (revenue, assets), (other_revenue, other_assets) in years
    )


def with_affiliates_marked(peers: Sequence[Peer], symbol: str, own: Footprint, screened: Collection[str]) -> list[Peer]:
    """An affiliate of the company or of an earlier peer is left out if it was `screened`, and flagged if not."""
    group, marked = {symbol: own}, []
    for peer in (fetched.copy() for fetched in peers):
        if company := peer.pop("footprint", None):
            if not (affiliate := affiliate_among(group, company)):
                group[peer["symbol"]] = company
            elif peer["symbol"] in screened:
                peer["facts"], peer["error"] = {}, why_no_rival(affiliate)
            else:
                peer["affiliate_of"] = affiliate
        marked.append(peer)
    return marked


def why_no_rival(affiliate: str) -> str:
    return f"it appears to be the parent or a subsidiary of {affiliate}"
