"""The parts of a memo that a model writes, and which call writes each. A new part is one row."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Part:
    id: str  # its key in a reply
    author: str  # a reader, or THESIS
    section: str  # of the memo
    kind: Literal["paragraph", "bullets", "scenarios"]
    words: int  # that the prompt asks for
    claims: int  # the most that are taken
    lead: str = ""


THESIS = "thesis"

PARTS = {
    part.id: part
    for part in (
        Part("thesis", THESIS, "conclusion", "paragraph", 75, 4, "Thesis."),
        Part("difference", THESIS, "conclusion", "paragraph", 55, 3, "Where we differ from the market."),
        Part("catalysts", THESIS, "conclusion", "bullets", 60, 3, "Catalysts."),
        Part("wrong", THESIS, "conclusion", "paragraph", 45, 3, "What would prove us wrong."),
        Part("users_view", THESIS, "view", "paragraph", 50, 3, "Against the evidence."),
        Part("business", "business", "business", "paragraph", 95, 6),
        Part("market", "business", "competition", "paragraph", 150, 8),
        Part("advantage", "business", "competition", "paragraph", 95, 5),
        Part("results", "results", "results", "paragraph", 35, 3),
        Part("drivers", "results", "results", "bullets", 80, 5),
        Part("outlook", "results", "results", "paragraph", 35, 3, "Outlook."),
        Part("financials", "results", "trends", "paragraph", 115, 6),
        Part("assumptions", THESIS, "valuation", "paragraph", 120, 6),
        Part("capital", "governance", "capital", "paragraph", 35, 3),
        Part("control", "governance", "governance", "paragraph", 105, 6),
        Part("social", "governance", "governance", "paragraph", 55, 3),
        Part("case_for", THESIS, "for", "bullets", 40, 3),
        Part("case_against", THESIS, "against", "bullets", 40, 3),
        Part("risks", "risks", "risks", "bullets", 190, 6),
        Part("scenarios", THESIS, "risks", "scenarios", 35, 3),
        # Those of the earnings note
        Part("verdict", "quarter", "quarter", "paragraph", 70, 4),
        Part("reasons", "quarter", "reasons", "bullets", 170, 7),
        Part("guidance", "quarter", "outlook", "paragraph", 80, 4),
        Part("questions", "call", "questions", "bullets", 150, 4),
    )
}


def parts_by(author: str, *, has_users_thesis: bool = False) -> list[Part]:
    return [part for part in PARTS.values() if part.author == author and (has_users_thesis or part.section != "view")]
