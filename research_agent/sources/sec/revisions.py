"""Finds stock splits and restatements from what later filings say about earlier periods."""

from collections.abc import Iterable
from itertools import pairwise
from math import prod
from statistics import median
from typing import NamedTuple

from research_agent.sources.sec import tags
from research_agent.sources.sec.index import CompanyFacts, FiledFigure, When, is_close

_SMALLEST_SPLIT = 0.04  # a stock dividend of 5% counts
_SMALLEST_RESTATEMENT = 0.02  # of revenue
_SMALLEST_EPS = 0.2  # below this, rounding to a cent hides the ratio
_WRONG_SCALE = 500  # a count given in thousands, and later corrected, is no split


class _Revision(NamedTuple):
    when: When
    old: FiledFigure
    new: FiledFigure


def _revisions(facts: CompanyFacts, group: Iterable[str]) -> list[_Revision]:
    """Each figure beside the next report of it, in the order of the later filing."""
    pairs = [
        _Revision(when, old, new)
        for tag in group
        for when, versions in facts.history(tag).items()
        for old, new in pairwise(versions)
        if old.value * new.value > 0 and old.filed < new.filed
    ]
    return sorted(pairs, key=lambda pair: pair.new.filed)


def split_factor(splits: dict[str, float], filed: str) -> float:
    """Today's shares for each share in a filing of that day."""
    return prod(ratio for day, ratio in splits.items() if day > filed)


def find_splits(facts: CompanyFacts) -> dict[str, float]:
    """New shares for one old, by the day of the first filing that counts the new ones."""
    by_count: dict[str, list[tuple[str, float]]] = {}
    by_eps: dict[str, list[tuple[str, float]]] = {}
    for _, old, new in _revisions(facts, {*tags.DILUTED_SHARES, *tags.BASIC_SHARES}):
        if 1 / _WRONG_SCALE < new.value / old.value < _WRONG_SCALE:
            by_count.setdefault(new.filed, []).append((old.filed, new.value / old.value))
    # A company with share classes may give no count for the whole.
    for when, old, new in _revisions(facts, tags.EPS):
        if new.filed not in by_count and abs(new.value) >= _SMALLEST_EPS and _has_one_profit(facts, when):
            by_eps.setdefault(new.filed, []).append((old.filed, old.value / new.value))
    splits: dict[str, float] = {}
    for filed, ratios in sorted((by_eps | by_count).items()):
        ratio = median(ratio / split_factor(splits, earlier) for earlier, ratio in ratios)
        if not is_close(ratio, 1, _SMALLEST_SPLIT if filed in by_count else 0.15):
            splits[filed] = _rounded(ratio, 0.005 if filed in by_count else 0.03)
    return splits


def _has_one_profit(facts: CompanyFacts, when: When) -> bool:
    return len({figure.value for tag in tags.NET_INCOME for figure in facts.history(tag).get(when, [])}) == 1


def _rounded(ratio: float, tolerance: float) -> float:
    if ratio < 1:
        return 1 / _rounded(1 / ratio, tolerance)
    simple = (round(ratio * old_shares) / old_shares for old_shares in (1, 2, 3, 4))
    return next((factor for factor in simple if is_close(factor, ratio, tolerance)), ratio)


def find_restatements(facts: CompanyFacts) -> list[str]:
    """The days on which revenue was first filed on a new basis, such as without a business that was sold."""
    days: list[str] = []
    for _, old, new in _revisions(facts, (*tags.TOTAL_REVENUE, *tags.SALES)):
        is_known = days and old.filed < days[-1]
        if not is_known and not is_close(old.value, new.value, _SMALLEST_RESTATEMENT):
            days.append(new.filed)
    return days
