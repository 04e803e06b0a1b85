"""What a portfolio's owner should look at first: each ticker once, by its weight times the importance of its news."""

from dataclasses import dataclass

from research_agent.batch.digest.attention import change_size, change_words
from research_agent.batch.digest.rows import Report, Row
from research_agent.domain.memo import Change
from research_agent.domain.text import listed, magnitude

MOST = 5
# Judgements, on one scale. What was as true yesterday counts for little.
_IMPORTANCE = {"limit": 10, "stance": 8, "restatement": 6, "warning": 5, "filing": 4, "period": 3}
_FAILURE, _RELEASE, _PRICE_ALONE, _FOR_A_WHOLE_MOVE, _LARGEST_MOVE = 6, 7, 3, 40, 8
_STILL_CROSSED, _WRONG_SIDE, _WARNING_SIGNS, _CONCENTRATED = 2, 0.3, 0.15, 0.1
_LARGE_WEIGHT, _WATCHED_WEIGHT = 0.2, 0.005


@dataclass
class Priority:
    row: Row
    text: str
    score: float
    is_news: bool


def priorities(report: Report) -> tuple[list[Priority], list[Priority]]:
    """The first few, and the other tickers that have news. Both are empty for a list with no weights."""
    found = [priority for row in report.rows if report.portfolio and (priority := _priority(row, report))]
    found.sort(key=lambda priority: -priority.score)
    return found[:MOST], [priority for priority in found[MOST:] if priority.is_news]


def _priority(row: Row, report: Report) -> Priority | None:
    weight = report.weights.get(row.symbol, 0.0)
    news: list[tuple[float, str]] = [(_FAILURE, row.error)] if row.status == "failed" else []
    news += [
        (importance, change_words(change, row, report)) for change in row.changes if (importance := _importance(change))
    ]
    if all(change["kind"] != "limit" for change in row.changes):
        news += [(_STILL_CROSSED, text) for text in row.crossed]
    if not (reasons := sorted(news or _standing(row, weight or 0), key=lambda reason: -reason[0])):
        return None
    importance = reasons[0][0] + sum(reason[0] for reason in reasons[1:]) / 4
    size = 1 / len(report.weights) if weight is None else abs(weight) or _WATCHED_WEIGHT
    return Priority(row, " ".join(text for _, text in reasons), size * importance, bool(news))


def _importance(change: Change) -> float:
    if change.get("by_price_alone"):
        return _PRICE_ALONE
    if "excerpt" in change:
        return _RELEASE
    return _IMPORTANCE.get(change["kind"]) or min(_FOR_A_WHOLE_MOVE * change_size(change), _LARGEST_MOVE)


def _standing(row: Row, weight: float) -> list[tuple[float, str]]:
    reasons: list[tuple[float, str]] = []
    if weight and row.stance == ("overvalued" if weight > 0 else "undervalued") and "upside" in row.facts:
        gap = f"{magnitude(row.facts['upside']['value'], 'fraction')} {'below' if weight > 0 else 'above'}"
        held = "It is" if weight > 0 else "It is sold short, and is"
        reasons.append((_WRONG_SIDE, f"{held} {row.stance}: the base value is {gap} the price."))
    if weight and (warnings := list(filter(None, row.warnings))):
        reasons.append((_WARNING_SIGNS, f"Its memo warns of {listed(warnings)}."))
    if abs(weight) > _LARGE_WEIGHT:
        reasons.append((_CONCENTRATED, "It is one of the largest holdings."))
    return reasons
