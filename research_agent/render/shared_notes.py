"""A model's notes in brief: one for each place in a document, shared by the claims that cite it."""

from typing import NamedTuple

from research_agent.domain.memo import Cell, Memo, Table
from research_agent.domain.text import clean

_COMPUTED = Cell(text="Figures and findings by code: see Sources.")
_OPENING = 40  # characters, by which a quotation is found in its passage
_HEADING_WORDS = 5  # enough to search a filing for


class SharedNotes(NamedTuple):
    notes: list[list[Cell]]  # the parts of each; the first is note 1
    of_claim: dict[int, list[int]]  # by the number of the claim's own note


def shared_notes(memo: Memo, full: Table, *, with_headings: bool) -> SharedNotes:
    shared = SharedNotes([], {})
    for claim, evidence, source in full["rows"]:
        parts = [Cell(text=source["text"], url=source.get("url", ""))] if source["text"] else [_COMPUTED]
        if with_headings and source["text"] and (heading := _heading(memo, evidence, source)):
            parts.append(Cell(text=f"under “{heading}”"))
        if parts not in shared.notes:
            shared.notes.append(parts)
        numbers = shared.of_claim.get(claim["defines"], [])
        shared.of_claim[claim["defines"]] = sorted({*numbers, shared.notes.index(parts) + 1})
    return shared


def _heading(memo: Memo, quotation: Cell, source: Cell) -> str:
    """Of the passage that is quoted, where neither a page nor a speaker gives its place."""
    opening = quotation["text"][1:].partition("”")[0][:_OPENING]
    for excerpt in memo.get("excerpts", []):
        heading, text = excerpt.get("subject", ""), excerpt["text"]
        is_in_source = excerpt["url"] == source.get("url") and excerpt["document"] in source["text"]
        if is_in_source and opening in clean(f"{heading} {text}", len(heading) + len(text) + 1):
            words = [] if excerpt["page"] or "speaker" in excerpt else heading.split()
            return " ".join(words[:_HEADING_WORDS]) + ("…" if words[_HEADING_WORDS:] else "")
    return ""
