"""What becomes of a model's claims from one step to the next."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from typing import Any

from research_agent.documents.library import Library
from research_agent.domain.document import Document
from research_agent.domain.memo import BUILT_IN, Writer
from research_agent.domain.passage import ChosenPassage, unranked
from research_agent.domain.text import counted
from research_agent.domain.timeliness import Timeline
from research_agent.errors import BadInput
from research_agent.writing.allowance import OVER_THE_CAP
from research_agent.writing.check import Rules
from research_agent.writing.citable import citable_passage
from research_agent.writing.claims import Dossier, DraftClaim
from research_agent.writing.parts import PARTS
from research_agent.writing.replies import MOST_SEARCHES, VERDICTS, drafted

Lists = dict[str, list[Any]]  # a reply
_MOST_DRAFTS = 40  # of one part, from a server that ignores the schema's limits
_FOUND_A_SEARCH = 4
_NO_ROOM = "had no room for every claim and its evidence; raise RESEARCH_AGENT_PROMPT_TOKENS"


def drafts_in(reply: Lists) -> list[DraftClaim]:
    claims = (drafted(item, part) for part in reply if part in PARTS for item in reply[part][:_MOST_DRAFTS])
    return [claim for claim in claims if claim["text"]]


def readers_drafts(replies: Iterable[Lists]) -> list[DraftClaim]:
    """A part that is written again replaces its first draft."""
    return drafts_in({part: items for reply in replies for part, items in reply.items() if items})


def with_found(
    dossier: Dossier, asked: dict[str, list[str]], library: Library, documents: list[Document], timeline: Timeline
) -> tuple[Dossier, list[ChosenPassage], dict[str, list[str]]]:
    """Runs the readers' queries. Also gives the passages found, and by reader the ids of those new to it."""
    current = {document["id"]: document for document in documents if document["role"] != "earlier_annual_report"}
    found: dict[str, ChosenPassage] = {}
    ids: dict[str, list[str]] = {}
    for reader, queries in asked.items():
        offered = set(chain.from_iterable(group["ids"] for group in dossier["outlines"][reader]))
        for query in queries[:MOST_SEARCHES]:
            with suppress(BadInput):  # it holds no word
                hits = library.search(list(current.values()), query)
                for passage in [hit for hit in hits if hit["id"] not in offered][:_FOUND_A_SEARCH]:
                    found.setdefault(passage["id"], unranked(passage, reader))
                    ids.setdefault(reader, []).append(passage["id"])
    citables = {name: citable_passage(hit, current[hit["document"]], timeline) for name, hit in found.items()}
    return dossier | {"citables": citables | dossier["citables"]}, list(found.values()), ids


def screened(claims: list[DraftClaim], rules: Rules) -> list[DraftClaim]:
    """Each held to the rules. A repeated claim counts once, and those past a part's limit do not count."""
    kept: list[DraftClaim] = []
    passed: set[str] = set()
    failed: set[tuple[str, ...]] = set()
    taken: Counter[str] = Counter()
    for claim in (rules.checked(claim) if claim["status"] == "new" else claim for claim in claims):
        text, part = claim["text"], claim["part"]
        if text in passed or (text, *claim["cites"]) in failed:
            continue
        if claim["status"] == "failed":
            failed.add((text, *claim["cites"]))
        elif taken[part] < PARTS[part].claims:
            passed.add(text)
            taken[part] += 1
        else:
            continue
        kept.append(claim)
    return kept


def judged(claims: list[DraftClaim], places: list[int], reply: Lists) -> list[DraftClaim]:
    """A claim is supported if the second reading said so, and nothing else, of it."""
    claims = list(claims)
    for number, place in enumerate(places, 1):
        verdicts = [verdict for verdict in reply[VERDICTS] if verdict["claim"] == number]
        flaws = [verdict["flaw"] for verdict in verdicts if not verdict["supported"]]
        if verdicts and not flaws:
            claims[place] = claims[place] | {"status": "supported"}
        else:
            problem = " ".join(["a second reader did not find it supported by what it cites.", *flaws[:1]])
            claims[place] = claims[place] | {"status": "failed", "problem": problem}
    return claims


def repaired(claims: list[DraftClaim], places: list[int], reply: Lists) -> list[DraftClaim]:
    """Each repair takes its claim's place. One that changes nothing gets no second chance."""
    claims = list(claims)
    for place, items in zip(places, reply.values(), strict=False):
        old = claims[place]
        for new in (drafted(item, old["part"]) for item in items[:1]):
            is_repeat = any((new["text"], new["cites"]) == (other["text"], other["cites"]) for other in claims)
            if new["text"] and not is_repeat:
                claims[place] = new | {"changes": old["changes"]} if "changes" in old else new
    return claims


def authorship(model: str, claims: list[DraftClaim], troubles: list[str], *, is_capped: bool) -> Writer:
    """`troubles` are those of the calls that gave no reply."""
    statuses = Counter(claim["status"] for claim in claims)
    dropped = len(claims) - statuses["supported"]
    causes = [*troubles, *([OVER_THE_CAP] if is_capped else []), *([_NO_ROOM] if statuses["unread"] else [])]
    cause = next(iter(causes), "")
    if statuses["supported"]:
        note = f"Not all of it is the model's: a call {cause}." if cause else ""
        return Writer(name=model, dropped_claims=dropped, note=note)
    if statuses["unread"]:
        why = f"no claim could be given its second reading, since {model} {(troubles or [cause])[-1]}"
    elif claims:
        why = f"the check dropped {counted(dropped, 'claim')} by {model} and kept none"
    else:
        why = f"{model} {cause or 'made no claim'}"
    return Writer(name=BUILT_IN, dropped_claims=dropped, note=f"The built-in writer wrote this memo: {why}.")
