"""The prompts of a question, with as much of the evidence as a call's allowance holds."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from research_agent.domain.answer import Answer
from research_agent.domain.text import clean
from research_agent.writing.answers.draft import MOST_CLAIMS, Draft
from research_agent.writing.answers.shelf import Shelf
from research_agent.writing.citable import Citable
from research_agent.writing.messages import Messages, Prompt, estimate_tokens
from research_agent.writing.outline import Group
from research_agent.writing.prompting import ROOMY, claim_line, evidence_line, fitted_groups, inert, render, room_beside
from research_agent.writing.replies import ANSWER, CALCULATIONS, FIGURES, MOST_SEARCHES, SEARCHES, VERDICTS

REMEMBERED = 3  # earlier questions
_BESIDE_A_LINE = 8  # tokens, as for "Claim 2:" or "see claim 1"
_WIDEST = 30_000  # tokens; more is seldom read, and is paid for at each question
_TABLE_SHARE = 0.75  # of the room for evidence, so that the facts that match fit beside it
_LIMITS = {FIGURES: 16, CALCULATIONS: 8, ANSWER: MOST_CLAIMS}


@dataclass(frozen=True)
class AnswerPrompts:
    shelf: Shelf
    question: str
    earlier: Sequence[Answer]
    room: int  # in tokens, the schema included

    def answer(self, searched: list[str], *, may_search: bool) -> Prompt:
        limits = _LIMITS | ({SEARCHES: MOST_SEARCHES} if may_search else {})
        return self._with_evidence(limits, self._outline(searched), searched, rejected=[])

    def repair(self, searched: list[str], reply: dict[str, list[Any]], problems: list[str], cited: list[str]) -> Prompt:
        groups = [Group(title="What your reply cites", weight=100, ids=cited), *self._outline(searched)]
        given = json.dumps({key: reply[key] for key in _LIMITS}, ensure_ascii=False)
        rejected = [inert(clean(given, self.room // 2)), *(inert(clean(problem, 600)) for problem in problems)]
        return self._with_evidence(_LIMITS, groups, searched, rejected=rejected)

    def second_reading(self, draft: Draft) -> Prompt:
        """Evidence is given once, and only a table is ever cut. A claim that does not fit stays unread."""
        room = room_beside(self.room, self._reading([]), {VERDICTS: MOST_CLAIMS})
        citables = self._fitted_for_reading(draft, room)
        entries: dict[int, str] = {}
        shown: dict[str, int] = {}  # under which claim
        for place, claim in enumerate(draft.claims):
            ids = draft.sheet.with_sources(claim["cites"]) if claim["status"] == "unread" else []
            lines = [
                f"{name}: see claim {shown[name]}" if name in shown else evidence_line(name, citables) for name in ids
            ]
            entry = ids and "\n".join([claim_line(claim, citables), *lines])
            if entry and (size := estimate_tokens(entry) + _BESIDE_A_LINE) <= room:
                entries[place], room = entry, room - size
                shown = dict.fromkeys(ids, len(entries)) | shown
        messages = self._reading(list(entries.values()))
        return Prompt(messages=messages, limits={VERDICTS: len(entries)}, claims=list(entries))

    def _fitted_for_reading(self, draft: Draft, room: int) -> dict[str, Citable]:
        """Tables share the room that the rest leaves, and keep the rows that the claims and their figures name."""
        citables, unread = draft.sheet.citables, [claim for claim in draft.claims if claim["status"] == "unread"]
        cited = [name for claim in unread for name in draft.sheet.with_sources(claim["cites"])]
        tables = [name for name in dict.fromkeys(cited) if citables[name].get("is_table")]
        claims = [claim_line(claim, citables) for claim in unread]
        rest = [*claims, *(evidence_line(name, citables) for name in dict.fromkeys(cited) if name not in tables)]
        room -= estimate_tokens("\n".join(rest)) + _BESIDE_A_LINE * (len(claims) + len(cited))
        if sum(_size(name, citables) for name in tables) <= room:
            return citables
        steps = [f"{step['label']} {step['figure']}" for name, step in draft.sheet.steps.items() if name in cited]
        return self._with_tables_cut(citables, tables, " ".join([*steps, *claims]), room // max(1, len(tables)))

    def _with_tables_cut(
        self, citables: dict[str, Citable], tables: list[str], query: str, room: int
    ) -> dict[str, Citable]:
        long = [name for name in tables if _size(name, citables) > room]
        return citables | {name: self.shelf.abridged_table(name, query, room) for name in long}

    def _reading(self, claims: list[str]) -> Messages:
        return self._messages("checker", "answer_reading", claims=claims)

    def _outline(self, searched: list[str]) -> list[Group]:
        before = [name for answer in self.earlier[-1:] for claim in answer["claims"] for name in claim["cites"]]
        return self.shelf.outline(searched, before)

    def _with_evidence(
        self, limits: dict[str, int], groups: list[Group], searched: list[str], rejected: list[str]
    ) -> Prompt:
        def messages(shown: dict[str, list[str]]) -> Messages:
            return self._messages("answerer", "question", limits=limits, groups=shown, rejected=rejected)

        citables = self.shelf.citables([name for group in groups for name in group["ids"]])
        room = room_beside(min(self.room, _WIDEST), messages({}), limits)
        tables = [name for name, citable in citables.items() if citable.get("is_table")]
        citables = self._with_tables_cut(citables, tables, " ".join(searched), int(_TABLE_SHARE * room))
        return Prompt(messages=messages(fitted_groups(groups, citables, room)), limits=limits, claims=[])

    def _messages(self, system: str, user: str, **values: Any) -> Messages:
        is_roomy = self.room >= ROOMY
        earlier = self.earlier[-REMEMBERED if is_roomy else -1 :]
        values |= {"subject": self.shelf.subject, "question": self.question, "earlier": earlier, "is_roomy": is_roomy}
        return [("system", render(system, **values)), ("user", render(user, **values))]


def _size(name: str, citables: dict[str, Citable]) -> int:
    return estimate_tokens(evidence_line(name, citables))
