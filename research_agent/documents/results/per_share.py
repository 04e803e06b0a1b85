"""Diluted earnings a share and the counts behind them, from columns that revenue and net income have settled."""

import re
from collections.abc import Mapping

from research_agent.documents.results.columns import ROUNDING, SCALES, ColumnPair, figure, is_near
from research_agent.documents.results.grid import PER_SHARE, GridRow
from research_agent.domain.document import ReleasedFigure

_COUNT = re.compile(r"\b(?:shares|units|average|outstanding|number)\b", re.I)
_DILUTED = re.compile(r"(?<!anti)(?<!anti-)dilut", re.I)
_BASIC = re.compile(r"\bbasic\b", re.I)
_PART = re.compile(r"continu|dividend|book value|\bfunds from|\ba?ffo\b|impact|effect", re.I)
_CENTS = range(2, 5)  # decimals


def diluted_eps(columns: ColumnPair, profit: ReleasedFigure, held: float | None) -> ReleasedFigure | None:
    """The first such row, unless another has the year-earlier figure that is held."""
    found, subject = [], ""
    for row, earlier, later in columns.pairs():
        # "Diluted" alone is earnings or a count, as the nearest words above it say.
        subject = _subject(row.label) or next(filter(None, map(_subject, reversed(row.captions))), subject)
        has_its_sign = later.value * profit["value"] >= 0 or later.value < 0  # preferred dividends can make a loss
        if subject == "earnings" and later.decimals in _CENTS and has_its_sign and _is_whole_and_diluted(row):
            found.append((held is not None and is_near(earlier, held, ROUNDING), figure(row, earlier, later, 1)))
    return max(found, key=lambda candidate: candidate[0])[1] if found else None


def _subject(label: str) -> str:
    if _COUNT.search(re.sub(r"(?i)\bper\b.*", "", label)):  # "Shares used in computing earnings per share"
        return "count"
    return "earnings" if PER_SHARE.search(label) else ""


def _is_whole_and_diluted(row: GridRow) -> bool:
    says_which = [text for text in (row.label, *reversed(row.captions)) if _DILUTED.search(text) or _BASIC.search(text)]
    is_part = _PART.search(row.label) or (not _subject(row.label) and _PART.search("".join(row.captions[-1:])))
    return bool(says_which and _DILUTED.search(says_which[0])) and not is_part


def share_counts(columns: ColumnPair, held: Mapping[str, float]) -> dict[str, ReleasedFigure]:
    """They can be in another scale than the money."""
    return {
        name: count
        for name in ("shares", "basic_shares")
        for scale in SCALES
        if name in held and (count := columns.line(name, held[name], scale))
    }
