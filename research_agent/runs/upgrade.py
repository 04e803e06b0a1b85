"""Brings the state that an earlier release stored into today's shape, where a checkpoint is opened."""

from typing import Any

from research_agent.domain.document import Document, Reading, Role, filed_document
from research_agent.domain.passage import ChosenPassage
from research_agent.domain.stored import upgraded_facts

STATE_VERSION = 2  # in a checkpoint's metadata; absent from those of releases before 0.3.0
_FROM_PROSE = ("customer_share", "directors", "outside_directors")  # figures that were guessed from sentences
_ROLES: dict[str, Role] = {"10-K": "annual_report", "10-Q": "quarterly_report", "8-K": "earnings_release"}


def upgraded_state(stored: dict[str, Any]) -> dict[str, Any]:
    state = dict(stored)
    for key in state.keys() & {"facts", "searched", "users_facts"}:
        state[key] = upgraded_facts(state[key])
    if guessed := set(_FROM_PROSE) & set(state.get("measured", [])):
        state["facts"] = {name: fact for name, fact in state["facts"].items() if name not in guessed}
    if "processed_peers" in state:
        state["processed_peers"] = [
            peer | {"facts": upgraded_facts(peer["facts"])} for peer in state["processed_peers"]
        ]
    for place, result in enumerate(state.get("processed_sources", [])):
        if result["source"] == "sec" and "reading" in (result.get("data") or {}):
            state |= _with_reading_apart(state["processed_sources"], place)
    return state


def _with_reading_apart(results: list[dict[str, Any]], place: int) -> dict[str, Any]:
    """SEC's result held what was read from its documents, with excerpts in place of passages."""
    filed = dict(results[place]["data"])
    old = filed.pop("reading")
    documents: dict[str, Document] = {}
    for origin in old["documents"]:
        role = _ROLES[origin["form"]]
        is_earlier = role == "annual_report" and bool(documents)
        documents[origin["url"]] = filed_document(origin, "earlier_annual_report" if is_earlier else role)
    filed |= {"documents": list(documents.values()), "unread": old["unread"]}
    return {
        "processed_sources": [*results[:place], results[place] | {"data": filed}, *results[place + 1 :]],
        "reading": Reading(
            documents=filed["documents"], segments=old["segments"], guidance=old["guidance"], facts={}, unread=[]
        ),
        "passages": [_as_passage(excerpt, documents[excerpt["url"]]) for excerpt in old["excerpts"]],
    }


def _as_passage(excerpt: dict[str, Any], document: Document) -> ChosenPassage:
    """Only for a risk or a result was the subject a heading or a name."""
    subject = excerpt.get("subject", "").replace("_", " ") if excerpt["topic"] in ("risk", "results") else ""
    passage = ChosenPassage(
        id=excerpt["id"],
        document=document["id"],
        page=None,
        headings=[subject[0].upper() + subject[1:]] if subject else [],
        text=excerpt["text"],
        topic=excerpt["topic"],
        score=0,
        quote=[0, len(excerpt["text"])],
        quote_score=3,  # it was quoted then, and so is now
        key_words=[],
    )
    if excerpt["topic"] == "risk":
        passage["part"] = "risk_factors"
    return passage if excerpt.get("is_new") is None else passage | {"is_new": excerpt["is_new"]}
