"""A model's claim on its way into the memo, and the dossier that it is written from and checked against."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from research_agent.domain.memo import Changes
from research_agent.domain.records import Claim, Identity
from research_agent.domain.valuation import Valuation
from research_agent.writing.brief import Brief
from research_agent.writing.citable import Citable, citables_of
from research_agent.writing.outline import Group, outlines_of


class DraftClaim(Claim):
    """Its text has placeholders, and `cites` includes their facts."""

    part: str
    status: Literal["new", "unread", "supported", "failed"]  # unread: it keeps the rules, and awaits a second reading
    problem: NotRequired[str]  # why it failed, in words for the model
    changes: NotRequired[Changes]  # a scenario's


class Dossier(TypedDict):
    identity: Identity
    as_of: str
    valuation: Valuation
    citables: dict[str, Citable]
    outlines: dict[str, list[Group]]  # by author


def dossier_of(brief: Brief) -> Dossier:
    return Dossier(
        identity=brief.identity,
        as_of=brief.as_of,
        valuation=brief.valuation,
        citables=citables_of(brief),
        outlines=outlines_of(brief),
    )
