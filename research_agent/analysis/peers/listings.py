"""Finds each company's home listing among its copies abroad, depositary receipts and share classes."""

import re
from collections.abc import Iterator, Sequence

from research_agent.analysis.news.names import short_name, unaccented
from research_agent.domain.markets import in_dollars
from research_agent.domain.records import Identity, Listing
from research_agent.domain.symbols import is_listed_in_us

# The part of its market cap that a home listing trades in a day, at least. Most trade over 0.1%, and one that is
# closely held 0.002%. So little is believed only of a listing in the country of the company's own currency.
_LEAST_TRADED, _LEAST_TRADED_IN_OWN_CURRENCY = 5e-4, 1e-5
_NEAR_THE_BUSIEST = 0.2  # of its turnover


def home_listings(own: Identity, listings: Sequence[Listing]) -> Iterator[Listing]:
    """One for each other company, and none for a company of which only copies are listed."""
    knows_turnover = any(listing["turnover"] for listing in listings)

    def is_copy(listing: Listing) -> bool:
        if not listing.get("is_in_own_currency"):
            return listing["turnover"] < listing["market_cap"] * _LEAST_TRADED
        return knows_turnover and listing["turnover"] < listing["market_cap"] * _LEAST_TRADED_IN_OWN_CURRENCY

    for company in _by_company(listings):
        is_own = any(_marks(listing["identity"]) & _marks(own) for listing in company)
        if not is_own and (traded := [listing for listing in company if not is_copy(listing)]):
            busiest = max(map(_turnover, traded))
            yield max((listing for listing in traded if _turnover(listing) >= busiest * _NEAR_THE_BUSIEST), key=_claim)


def _claim(listing: Listing) -> tuple[bool, bool, float]:
    """A foreign company's US receipts often trade more than its shares at home. The reverse is rare."""
    is_outside_us = not is_listed_in_us(listing["identity"]["symbol"])
    return is_outside_us, bool(listing.get("is_in_own_currency")), _turnover(listing)


def _turnover(listing: Listing) -> float:
    return in_dollars(listing["turnover"], listing["identity"]["currency"])


def _by_company(listings: Sequence[Listing]) -> list[list[Listing]]:
    companies: list[tuple[set[str], list[Listing]]] = []
    for listing in listings:
        marks, members = (_marks(listing["identity"]) | {listing["issuer"]}) - {""}, [listing]
        for same in [company for company in companies if company[0] & marks]:
            companies.remove(same)
            marks, members = marks | same[0], same[1] + members
        companies.append((marks, members))
    return [members for _, members in companies]


def _marks(identity: Identity) -> set[str]:
    """What two listings of one company have in common."""
    return {identity["symbol"], name_key(identity["name"])} - {""}


def name_key(name: str) -> str:
    """The same for each spelling of a company's name, with or without its legal form and class of shares."""
    company = re.split(r"(?i)\W+(?:class|cl|series|adr|ads|cdr|vz|pref)\b", name)[0]
    return re.sub(r"\W", "", unaccented(short_name(company)).lower())
