"""Puts an answer together from the claims that passed, or from the evidence alone."""

from research_agent.documents.search import FIRST
from research_agent.domain.answer import Answer
from research_agent.domain.records import Claim
from research_agent.domain.text import capitalised, counted, long_date
from research_agent.domain.usage import no_usage
from research_agent.writing.answers.draft import Draft
from research_agent.writing.answers.facts import matching_facts
from research_agent.writing.answers.shelf import Shelf
from research_agent.writing.placeholders import filled


def assembled(
    question: str,
    searched: list[str],
    shelf: Shelf,
    draft: Draft | None,
    model: str | None,
    trouble: str,
    *,
    is_first: bool,
) -> Answer:
    """The conversation and the usage are for the caller to fill in."""
    claims = _supported(draft) if draft else []
    cited = list(dict.fromkeys(name for claim in claims for name in claim["cites"]))
    passages = [name for name in cited if name in shelf.passages]
    others = [passage["id"] for passage in shelf.ranked(searched[0]) if passage["id"] not in passages]
    facts = _facts_behind(cited, shelf) if claims else matching_facts(searched[0], shelf.facts)
    subject = shelf.subject
    # What was not read is said at the start, and again where it may be why there is nothing to give.
    is_empty = not claims and bool(model or not (others or facts))
    unread = subject["unread"] if is_empty or (is_first and not claims) else []
    reasons = [*subject.get("left_out", []), *unread]
    return Answer(
        question=question,
        answer=" ".join(claim["text"] for claim in claims) or None,
        claims=claims,
        working=[draft.sheet.steps[name] for name in cited if draft and name in draft.sheet.steps],
        facts={name: shelf.facts[name] for name in facts},
        passages=[shelf.found(shelf.passages[name]) for name in [*passages, *others][: max(FIRST, len(passages))]],
        searched=searched,
        documents=[
            f"the {document['name']} of {long_date(document['filed'])}" if document["form"] else document["name"]
            for document in subject["documents"]
        ],
        notes=[
            *(_notes(draft, len(claims), trouble) if model else []),
            *(f"{capitalised(reason).removesuffix('.')}." for reason in reasons),
        ],
        subject=subject["name"],
        run_id=subject["memo"]["run_id"] if "memo" in subject else "",
        conversation_id="",
        model=model,
        usage=no_usage(),
    )


def _supported(draft: Draft) -> list[Claim]:
    citables = draft.sheet.citables
    return [
        Claim(
            text=filled(claim["text"], lambda name: citables[name]["figure"]),
            cites=draft.sheet.with_sources(claim["cites"]),
        )
        for claim in draft.claims
        if claim["status"] == "supported"
    ]


def _facts_behind(cited: list[str], shelf: Shelf) -> list[str]:
    """Those that are cited, and those of the findings that are."""
    findings = shelf.subject["memo"]["findings"] if "memo" in shelf.subject else []
    ids = [*cited, *(name for finding in findings if finding["id"] in cited for name in finding["cites"])]
    return [name for name in ids if name in shelf.facts]


def _notes(draft: Draft | None, kept: int, trouble: str) -> list[str]:
    failed = sum(claim["status"] == "failed" for claim in draft.claims) if draft else 0
    notes = [trouble] if trouble else []
    if failed:
        notes.append(f"The check dropped {counted(failed, 'claim')}{', so this may be incomplete' if kept else ''}.")
    return notes or ([] if kept else ["The evidence that was found does not say."])
