"""Companies side by side, as data. It is the JSON format, and the others are rendered from it alone."""

from typing_extensions import TypedDict

from research_agent.domain.fact import Fact, fact_id
from research_agent.domain.memo import Section
from research_agent.domain.records import Flag
from research_agent.domain.valuation import Stance

MOST_COMPANIES = 12


class Company(TypedDict):
    ticker: str
    name: str
    run_id: str
    as_of: str
    industry: str
    business: str  # a key of BUSINESSES
    stance: Stance
    method: str
    reason: str  # the method in words, or why there is none
    facts: dict[str, Fact]  # those of its memo, and amounts in the comparison's currency
    flags: list[Flag]
    incomplete: str  # which essential sources failed


class Failed(TypedDict):
    ticker: str
    error: str


class Comparison(TypedDict):
    schema_version: int
    currency: str
    companies: list[Company]
    failed: list[Failed]
    sections: list[Section]


def all_facts(companies: list[Company]) -> dict[str, Fact]:
    """In one table, each under the id that it has as a peer's."""
    facts: dict[str, Fact] = {}
    for company in companies:
        ticker = company["ticker"]
        for name, fact in company["facts"].items():
            source = fact["source"].copy()
            source.pop("inputs", None)  # the company's own memo has them
            label = f"{ticker}: {fact['label']}"
            facts[fact_id(name, entity=ticker)] = fact | {"label": label, "entity": ticker, "source": source}
    return facts
