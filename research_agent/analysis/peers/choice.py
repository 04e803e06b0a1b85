"""Ranks listed companies as peers: first those that the documents name as rivals, then by size and region."""

import math
import re
from collections.abc import Sequence

from research_agent.analysis.news.names import mention_pattern
from research_agent.analysis.peers.listings import home_listings
from research_agent.domain.markets import MARKETS, in_dollars
from research_agent.domain.records import Identity, Listing

WIDEST, NARROWEST = 30, 3  # times larger or smaller
# Yahoo parts these by size or by product, and their members compete.
_ONE_TRADE = (
    ("Banks - Diversified", "Banks - Regional"),
    ("Insurance - Diversified", "Insurance - Life"),
    ("Insurance - Diversified", "Insurance - Property & Casualty"),
    ("Software - Application", "Software - Infrastructure"),
    ("Utilities - Diversified", "Utilities - Regulated Electric"),
)
_COMPOUND = re.compile(r"[-‑][a-z]")
# Each counts like a gap in size of e to this power.
_OTHER_COUNTRY, _OTHER_REGION = 1.0, 2.0
_FARTHEST, _FARTHEST_OF_FEW, _FEW = 3.2, 4.8, 3


def trade_of(industry: str) -> list[str]:
    """Yahoo's labels for the trade."""
    label = industry.replace("—", " - ")
    return sorted({label, *(other for pair in _ONE_TRADE if label in pair for other in pair)})


def is_named(identity: Identity, rivals: str) -> bool:
    """Not where the name only describes another's product, as in "Linux-based"."""
    mentions = mention_pattern(identity, rivals).finditer(rivals) if rivals else ()
    return any(not _COMPOUND.match(rivals, mention.end()) for mention in mentions)


def ranked(own: Identity, market_cap: float, listings: Sequence[Listing], rivals: str) -> list[Listing]:
    """The home listing of each other company, best first. `rivals` is what the documents say of competitors."""
    size = in_dollars(market_cap, own["currency"])

    def gap(listing: Listing) -> float:
        return abs(math.log(in_dollars(listing["market_cap"], listing["identity"]["currency"]) / size))

    def distance(listing: Listing) -> float:
        return gap(listing) + _how_foreign(own, listing["identity"])

    usable = [listing for listing in listings if listing["identity"]["currency"] in MARKETS]
    others = sorted(home_listings(own, usable), key=distance)
    named = [listing for listing in others if is_named(listing["identity"], rivals)]
    unnamed = [listing for listing in others if listing not in named and gap(listing) <= math.log(WIDEST)]
    return named + [
        listing
        for place, listing in enumerate(unnamed, len(named))
        if distance(listing) <= (_FARTHEST_OF_FEW if place < _FEW else _FARTHEST)
    ]


def _how_foreign(own: Identity, other: Identity) -> float:
    if own["symbol"].partition(".")[2] == other["symbol"].partition(".")[2]:
        return 0.0
    return _OTHER_COUNTRY if MARKETS[own["currency"]].region == MARKETS[other["currency"]].region else _OTHER_REGION
