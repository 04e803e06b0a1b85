"""The sections of a comparison of companies."""

from research_agent.domain.comparison import Company, Failed, all_facts
from research_agent.domain.memo import Section
from research_agent.domain.text import listed
from research_agent.writing.blocks import bullets, paragraph, plain, section
from research_agent.writing.comparison.differences import differences, unlike_businesses
from research_agent.writing.comparison.tables import AMOUNTS, converted_id, tables

__all__ = ["AMOUNTS", "converted_id", "lay_out"]


def lay_out(companies: list[Company], failed: list[Failed]) -> list[Section]:
    facts = all_facts(companies)
    limits = [
        unlike_businesses(companies),
        *(f"{failure['ticker']} is left out. {failure['error']}" for failure in failed),
        *(
            f"{company['ticker']}'s figures are incomplete. {company['incomplete']}"
            for company in companies
            if company["incomplete"]
        ),
    ]
    return [
        *section(
            "conclusion", "The differences", paragraph(differences(companies, facts)), bullets(map(plain, limits))
        ),
        *tables(companies, facts),
        *section("gaps", "Doubts about the data", bullets(map(plain, _doubts(companies)))),
    ]


def _doubts(companies: list[Company]) -> list[str]:
    tickers: dict[str, list[str]] = {}
    for company in companies:
        unrated = [f"Not rated, because {company['reason']}."] if company["stance"] == "not_rated" else []
        for text in (*unrated, *(flag["text"] for flag in company["flags"])):
            tickers.setdefault(text, []).append(company["ticker"])
    return [f"{listed(symbols)}: {text}" for text, symbols in tickers.items()]
