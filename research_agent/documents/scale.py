"""The scale of a document's amounts, which some reports state once for all their notes and prose."""

import re
from collections import Counter
from collections.abc import Sequence

from research_agent.domain.passage import Passage

SCALE = re.compile(r"\b(?:thousands|millions|billions)\b", re.IGNORECASE)
_AMOUNT = re.compile(r"[$€£] ?\d[\d,]*(?P<rest>\.\d+| ?(?:[mb]illion|thousand|trillion|[mb]n?)\b)?", re.IGNORECASE)
_MOSTLY, _FEWEST = 0.6, 10
_SCALES = {"million": 1e6, "billion": 1e9, "trillion": 1e12}
_SCALED_AMOUNT = re.compile(rf"[$€£] ?(\d[\d,]{{0,12}}(?:\.\d+)?)\s({'|'.join(_SCALES)})")


def usual_scale(passages: Sequence[Passage]) -> str:
    """That of most of a document's tables, or ""."""
    tables = (passage for passage in passages if passage.get("is_table"))
    stated = (SCALE.search(" ".join([*table["headings"][-1:], table["text"]])) for table in tables)
    counts = Counter(scale[0].lower() for scale in stated if scale)
    return max(counts, key=counts.__getitem__, default="")


def scale_of_prose(passages: Sequence[Passage]) -> str:
    """Empty unless its sentences, too, mostly leave the scale out."""
    prose = (passage["text"] for passage in passages if not passage.get("is_table"))
    bare = [not amount["rest"] for text in prose for amount in _AMOUNT.finditer(text)]
    return usual_scale(passages) if len(bare) >= _FEWEST and sum(bare) > _MOSTLY * len(bare) else ""


def has_bare_amount(text: str) -> bool:
    return any(not amount["rest"] for amount in _AMOUNT.finditer(text))


def largest_amount(text: str) -> float:
    """Of those that name their scale; 0 if none does. It only ranks sentences, and is never a figure of the memo's."""
    amounts = _SCALED_AMOUNT.findall(text)
    return max((float(digits.replace(",", "")) * _SCALES[scale] for digits, scale in amounts), default=0)
