"""The prompts of a memo, with as much of the evidence as a call's allowance holds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from research_agent.domain.text import clean
from research_agent.writing.citable import USERS_THESIS
from research_agent.writing.claims import Dossier, DraftClaim
from research_agent.writing.messages import Messages, Prompt, estimate_tokens
from research_agent.writing.outline import Group
from research_agent.writing.parts import PARTS, THESIS, parts_by
from research_agent.writing.prompting import ROOMY, claim_line, evidence_line, fitted_groups, inert, render, room_beside
from research_agent.writing.replies import MOST_SEARCHES, SCENARIOS, SEARCHES, VERDICTS

_TOKENS_A_VERDICT, _TOKENS_A_REPAIR = 22, 110  # in a reply
_DRAFTS_SHARE = 0.4  # of the room in a prompt that has evidence too


@dataclass(frozen=True)
class Prompts:
    dossier: Dossier
    room: int  # in tokens, the schema included
    reply_room: int

    def reader(self, author: str, *, may_search: bool) -> Prompt:
        limits = {part.id: part.claims for part in parts_by(author)}
        limits |= {SEARCHES: MOST_SEARCHES} if may_search else {}
        return self._writing(author, limits, self.dossier["outlines"][author], [])

    def reader_again(self, author: str, drafts: list[DraftClaim], found: list[str]) -> Prompt:
        """With its draft, what that cites, and what its searches found. The other passages have had their chance."""
        drafts = [claim for claim in drafts if PARTS[claim["part"]].author == author]
        citables = self.dossier["citables"]
        figures = [
            group | {"ids": [name for name in group["ids"] if name in citables and citables[name]["kind"] != "text"]}
            for group in self.dossier["outlines"][author]
        ]
        groups = [_cited_by(drafts, 30), Group(title="Found by your searches", weight=10, ids=found), *figures]
        return self._writing(author, {part.id: part.claims for part in parts_by(author)}, groups, drafts)

    def thesis(self, drafts: list[DraftClaim]) -> Prompt:
        parts = parts_by(THESIS, has_users_thesis=USERS_THESIS in self.dossier["citables"])
        is_valued = "scenarios" in self.dossier["valuation"]
        limits = {part.id: part.claims for part in parts if is_valued or part.id != SCENARIOS}
        return self._writing(THESIS, limits, [*self.dossier["outlines"][THESIS], _cited_by(drafts, 10)], drafts)

    def repair(self, claims: list[DraftClaim]) -> Prompt:
        """The failed claims with what they cite, then what the others cite: a claim may only lack a citation."""
        failed = {place: claim for place, claim in enumerate(claims) if claim["status"] == "failed"}
        lines = {
            place: f"{_draft_line(claim)}\n  Problem: {inert(claim['problem'])}" for place, claim in failed.items()
        }
        count = _fitting(lines.values(), self.room * _DRAFTS_SHARE / 2)
        places = list(lines)[: min(count, self.reply_room // _TOKENS_A_REPAIR)]
        limits = {f"claim_{number}": 1 for number, _ in enumerate(places, 1)}
        others = _cited_by(claims, 1) | {"title": "Other evidence"}
        groups = [_cited_by([failed[place] for place in places], 100), others]
        messages = self._with_evidence("repair", limits, groups, drafts=[lines[place] for place in places])
        return Prompt(messages=messages, limits=limits, claims=places)

    def second_readings(self, claims: list[DraftClaim]) -> list[Prompt]:
        """As few as hold the unread claims, each part's first in the first. Evidence is never cut to make one fit."""
        room = room_beside(self.room, self._messages("checker", "second_reading", claims=[]), {VERDICTS: 100})
        unread = [place for place, claim in enumerate(claims) if claim["status"] == "unread"]
        rank = {place: sum(claim["part"] == claims[place]["part"] for claim in claims[:place]) for place in unread}
        entries = {place: self._with_its_evidence(claims[place]) for place in unread}
        sizes = {place: estimate_tokens(entry) + 8 for place, entry in entries.items()}
        packs: list[list[int]] = []
        for place in sorted((place for place in unread if sizes[place] <= room), key=rank.__getitem__):
            open_packs = (pack for pack in packs if len(pack) < self.reply_room // _TOKENS_A_VERDICT)
            if pack := next((pack for pack in open_packs if sum(map(sizes.__getitem__, [*pack, place])) <= room), None):
                pack.append(place)
            else:
                packs.append([place])
        return [
            Prompt(
                messages=self._messages("checker", "second_reading", claims=[entries[place] for place in pack]),
                limits={VERDICTS: len(pack)},
                claims=pack,
            )
            for pack in map(sorted, packs)
        ]

    def _with_its_evidence(self, claim: DraftClaim) -> str:
        text = claim_line(claim, self.dossier["citables"])
        part = PARTS[claim["part"]]
        evidence = [evidence_line(name, self.dossier["citables"]) for name in claim["cites"]]
        return "\n".join([text, f"(in the memo's part on {part.id.replace('_', ' ')})", *evidence])

    def _writing(self, author: str, limits: dict[str, int], groups: list[Group], drafts: list[DraftClaim]) -> Prompt:
        lines = list(map(_draft_line, drafts))
        lines = lines[: _fitting(lines, (self.room - ROOMY / 3) * _DRAFTS_SHARE)]
        template = "thesis" if author == THESIS else "read"
        return Prompt(messages=self._with_evidence(template, limits, groups, drafts=lines), limits=limits, claims=[])

    def _with_evidence(self, template: str, limits: dict[str, int], groups: list[Group], **values: Any) -> Messages:
        room = room_beside(self.room, self._messages("writer", template, limits=limits, groups={}, **values), limits)
        shown = fitted_groups(groups, self.dossier["citables"], room)
        return self._messages("writer", template, limits=limits, groups=shown, **values)

    def _messages(self, system: str, user: str, **values: Any) -> Messages:
        values |= {"dossier": self.dossier, "parts": PARTS, "is_roomy": self.room >= ROOMY}
        return [("system", render(system, **values)), ("user", render(user, **values))]


def _cited_by(claims: Sequence[DraftClaim], weight: float) -> Group:
    return Group(title="What the claims cite", weight=weight, ids=[name for claim in claims for name in claim["cites"]])


def _draft_line(claim: DraftClaim) -> str:
    return inert(f"({claim['part']}) {clean(claim['text'], 600)} [cites {clean(', '.join(claim['cites']), 300)}]")


def _fitting(lines: Iterable[str], room: float) -> int:
    """How many of the first lines fit."""
    return sum((room := room - estimate_tokens(line) - 30) >= 0 for line in lines)
