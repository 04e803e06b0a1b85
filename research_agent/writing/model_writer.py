"""The model writer: a draft, the rules, at most one repair, and a second reading of all that is left."""

from collections import Counter
from dataclasses import replace
from typing import Protocol, TypeVar

from pydantic import BaseModel

from research_agent.domain.memo import Sentence, Writer
from research_agent.domain.options import ModelChoice
from research_agent.domain.records import Claim
from research_agent.domain.text import clean, counted
from research_agent.errors import SourceError
from research_agent.writing.brief import Argument, Brief
from research_agent.writing.grounding.evidence import citable, wording
from research_agent.writing.grounding.rules import Rules
from research_agent.writing.prompts import Messages, Prompts
from research_agent.writing.replies import PARTS, Draft, DraftClaim, SecondReading

T = TypeVar("T", bound=BaseModel)
_MOST_CLAIMS = 5  # in one part


class Ask(Protocol):
    def __call__(self, purpose: str, messages: Messages, shape: type[T], *, is_optional: bool = False) -> T: ...


def argue_with_model(brief: Brief, model: ModelChoice, ask: Ask, fallback: Argument) -> tuple[Argument, Writer]:
    """A part for which no claim of the model's survives is taken from `fallback`."""
    evidence = citable(brief)
    texts = {name: wording(item) for name, item in evidence.items()}
    rules, prompts = Rules(texts, brief.identity, brief.valuation["stance"]), Prompts(brief, texts, model.prompt_tokens)
    try:
        drafted = _claims(ask("draft", prompts.draft(), Draft), rules)
    except SourceError as error:
        return fallback, _built_in(str(error), 0, [])
    if not drafted:
        return fallback, _built_in(f"{model.name} made no claim", 0, [])

    notes = []
    claims = _within([one for one in drafted if not one.problem], Counter(dict.fromkeys(PARTS, _MOST_CLAIMS)))
    room = Counter(dict.fromkeys(PARTS, _MOST_CLAIMS)) - Counter(one.part for one in claims)
    if rejected := _within([one for one in drafted if one.problem], room):
        try:
            repairs = _claims(ask("repair", prompts.repair(rejected), Draft, is_optional=True), rules, claims)
            claims += _within([one for one in repairs if not one.problem], Counter(one.part for one in rejected))
        except SourceError as error:
            notes.append(f"No repair was made: {error}.")
    try:
        kept = _supported(claims, prompts, ask)
    except SourceError as error:
        return fallback, _built_in(f"no claim could be given its second reading, since {error}", len(drafted), [])

    dropped = len(drafted) - len(kept)
    if not kept:
        why = f"the check dropped {counted(dropped, 'claim')} by {model.name} and kept none"
        return fallback, _built_in(why, dropped, notes)
    parts = {part: [_printed(one, evidence) for one in kept if one.part == part] for part in PARTS}
    if any(getattr(fallback, part) and not parts[part] for part in PARTS):
        notes.append("The built-in writer filled the parts that it left empty.")
    argument = replace(fallback, **{part: passages for part, passages in parts.items() if passages})
    return argument, Writer(name=model.name, dropped_claims=dropped, note=" ".join(notes))


def _built_in(why: str, dropped: int, notes: list[str]) -> Writer:
    note = " ".join([f"The built-in writer wrote this memo: {why}.", *notes])
    return Writer(name="built-in", dropped_claims=dropped, note=note)


def _claims(draft: Draft, rules: Rules, earlier: list[DraftClaim] | None = None) -> list[DraftClaim]:
    """Each with the rule that it breaks, if any. A repeated claim counts once."""
    passed = {one.text for one in earlier or []}
    found: dict[tuple[str, ...], DraftClaim] = {}
    for part in PARTS:
        for raw in getattr(draft, part):
            text, cites = clean(raw.text), list(dict.fromkeys(clean(name, 200) for name in raw.cites))
            if text and text not in passed and (text, *cites) not in found:
                problem = rules.broken_by(Claim(text=text, cites=cites))
                found[text, *cites] = DraftClaim(part, text, cites, problem)
                passed |= set() if problem else {text}
    return list(found.values())


def _within(claims: list[DraftClaim], room: Counter[str]) -> list[DraftClaim]:
    return [one for part in PARTS for one in [claim for claim in claims if claim.part == part][: room[part]]]


def _supported(claims: list[DraftClaim], prompts: Prompts, ask: Ask) -> list[DraftClaim]:
    """Those that the second reading saw, and of which it said nothing but that they are supported."""
    messages, read = prompts.second_reading(claims)
    if not read:
        return []
    verdicts = ask("second-reading", messages, SecondReading).verdicts
    approved = {one.claim for one in verdicts} - {one.claim for one in verdicts if not one.supported}
    return [claim for number, claim in enumerate(read, 1) if number in approved]


def _printed(claim: DraftClaim, evidence: dict[str, Sentence]) -> Sentence:
    shown = [evidence[name] for name in claim.cites]
    cites = dict.fromkeys(name for item in shown for name in item["cites"])
    return Sentence(text=claim.text, cites=list(cites), evidence=shown)
