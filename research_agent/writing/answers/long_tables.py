"""A table that a small model's prompt cannot hold, cut to the rows that matter."""

from itertools import groupby

from research_agent.documents.index import best_matches
from research_agent.documents.query import read_query
from research_agent.domain.metrics import LINES
from research_agent.domain.passage import Passage
from research_agent.writing.messages import estimate_tokens

_HEAD = 4  # rows, which hold the scale and the columns' periods
_GAP = "…"


def abridged(table: Passage, query: str, room: int) -> Passage:
    """Its head, and the rows that match best, each under its subheading. `room` is in tokens."""
    rows = table["text"].split("\n")
    kept = set(range(_HEAD))
    for place in _best_rows(rows, query):
        subheading = [above for above in range(place) if "\t" not in rows[above]][-1:]
        # A prompt spends more on the mark between two rows than on a line break.
        text = _joined(rows, wider := kept | {place, *subheading})
        if estimate_tokens(text) + text.count("\n") <= room:
            kept = wider
    return table | {"text": _joined(rows, kept)}


def _best_rows(rows: list[str], query: str) -> list[int]:
    """Those that share no word with it come last, since a measure's lines may go by other names."""
    asked = read_query(query)
    words = " ".join([asked.words, *(LINES[line].label for term in asked.terms for line in term.lines)])
    return list(dict.fromkeys([*best_matches(rows, words), *range(len(rows))]))


def _joined(rows: list[str], kept: set[int]) -> str:
    runs = groupby(range(len(rows)), kept.__contains__)
    return "\n".join("\n".join(rows[place] for place in run) if is_kept else _GAP for is_kept, run in runs)
