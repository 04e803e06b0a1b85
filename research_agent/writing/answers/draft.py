"""A model's reply to a question, held to the memo's rules."""

import json
from dataclasses import dataclass, field
from typing import Any

from research_agent.documents.query import read_query
from research_agent.writing.answers.shelf import Shelf
from research_agent.writing.answers.working import Worksheet
from research_agent.writing.check import Rules, without_amounts
from research_agent.writing.claims import DraftClaim
from research_agent.writing.replies import ANSWER, FIGURES, drafted

MOST_CLAIMS = 4
_MOST_DRAFTS = 20  # from a server that ignores the schema's limits


@dataclass(frozen=True)
class Draft:
    claims: list[DraftClaim]  # each cites all that its figures rest on
    sheet: Worksheet


@dataclass(frozen=True)
class Drafts:
    """Each reply is checked once, though several steps need its draft and the state cannot hold one."""

    shelf: Shelf
    _checked: dict[str, Draft] = field(default_factory=dict)

    def of(self, reply: dict[str, list[Any]], question: str) -> Draft:
        if (key := json.dumps([reply, question])) not in self._checked:
            self._checked[key] = _checked_draft(reply, question, self.shelf)
        return self._checked[key]


def _checked_draft(reply: dict[str, list[Any]], question: str, shelf: Shelf) -> Draft:
    claims = [claim for given in reply.get(ANSWER, [])[:_MOST_DRAFTS] if (claim := drafted(given, ANSWER))["text"]]
    cited = [
        *(name for claim in claims for name in claim["cites"]),
        *(figure["passage"] for figure in reply.get(FIGURES, [])),
    ]
    citables, identity, memo = shelf.citables(cited), shelf.subject.get("identity"), shelf.subject.get("memo")
    # A question's names and periods may be repeated. Its amounts may not, or it could supply its own evidence.
    context = " ".join([without_amounts(question), *read_query(question).years])
    valuation = memo["valuation"] if memo else None
    rules = Rules(citables, shelf.subject["today"], identity, valuation, shelf.vocabulary, context)
    sheet = Worksheet(
        citables, shelf.facts, identity["reporting_currency"] if identity else "", rules.problem_with_label
    )
    sheet.take(reply)
    distinct = {claim["text"]: _checked(claim, sheet, rules) for claim in claims}
    passed = [claim for claim in distinct.values() if claim["status"] != "failed"]
    return Draft([claim for claim in distinct.values() if claim not in passed[MOST_CLAIMS:]], sheet)


def _checked(claim: DraftClaim, sheet: Worksheet, rules: Rules) -> DraftClaim:
    if any(name in sheet.problems for name in claim["cites"]):
        first_with = {problem: name for name, problem in reversed(sheet.problems.items())}
        problems = (f"{name} was refused: {problem}" for problem, name in reversed(first_with.items()))
        return claim | {"status": "failed", "problem": "; ".join(problems)}
    return rules.checked(claim, rests_on=sheet.with_sources(claim["cites"]))
