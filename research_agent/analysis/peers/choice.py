"""Ranks listed companies as peers: the same trade, a like size, the same region, and named by the filing."""

import math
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
# Each counts like a gap in size of e to this power.
_OTHER_COUNTRY, _OTHER_REGION, _NAMED = 1.0, 2.0, -2.0
_FARTHEST, _FARTHEST_OF_FEW, _FEW = 3.2, 4.8, 3


def trade_of(industry: str) -> list[str]:
    """Yahoo's labels for the trade."""
    label = industry.replace("—", " - ")
    return sorted({label, *(other for pair in _ONE_TRADE if label in pair for other in pair)})


def is_named(identity: Identity, rivals: str) -> bool:
    return bool(rivals and mention_pattern(identity, rivals).search(rivals))


def ranked(own: Identity, market_cap: float, listings: Sequence[Listing], rivals: str) -> list[Listing]:
    """The home listing of each other company, best first. `rivals` is what the filing says of its competitors."""
    size = in_dollars(market_cap, own["currency"])

    def gap(listing: Listing) -> float:
        return abs(math.log(in_dollars(listing["market_cap"], listing["identity"]["currency"]) / size))

    def distance(listing: Listing) -> float:
        other = listing["identity"]
        return gap(listing) + _how_foreign(own, other) + _NAMED * is_named(other, rivals)

    usable = [one for one in listings if one["identity"]["currency"] in MARKETS]
    others = sorted((one for one in home_listings(own, usable) if gap(one) <= math.log(WIDEST)), key=distance)
    return [
        one for place, one in enumerate(others) if distance(one) <= (_FARTHEST_OF_FEW if place < _FEW else _FARTHEST)
    ]


def _how_foreign(own: Identity, other: Identity) -> float:
    if own["symbol"].partition(".")[2] == other["symbol"].partition(".")[2]:
        return 0.0
    return _OTHER_COUNTRY if MARKETS[own["currency"]].region == MARKETS[other["currency"]].region else _OTHER_REGION
