"""Whether two readings of a figure differ because it moved, was restated, or was only read another way."""

from research_agent.domain.fact import Fact, period_of, shown
from research_agent.domain.period import LATEST_QUARTER, LATEST_TWELVE_MONTHS

_RESTATED = 0.01


def is_news(old: Fact, new: Fact) -> bool:
    """Not when the same twelve months have only been given their name."""
    is_only_named = (not is_named(old) or _origin(old) != _origin(new)) and shown(old) == shown(new)
    if "period_start" in old and new.get("period_start", "9") < old["period_start"]:
        return False  # the release that had the later months could not be read this time
    return was_restated(old, new) or (old["period"] != new["period"] and not is_only_named)


def is_named(fact: Fact) -> bool:
    """Yahoo's summary may say only that its figures are the latest."""
    return period_of(fact) not in (LATEST_TWELVE_MONTHS, LATEST_QUARTER)


def are_reported(*facts: Fact) -> bool:
    return all(fact["source"]["name"] != "user" for fact in facts)


def was_restated(old: Fact, new: Fact) -> bool:
    return are_reported(old, new) and _origin(old) == _origin(new) and abs(relative_move(old, new)) > _RESTATED


def is_same_row(old: Fact, new: Fact) -> bool:
    before, now = old["source"], new["source"]
    return before["name"] == now["name"] != "derived" and before.get("detail") == now.get("detail")


def _origin(fact: Fact) -> tuple[str, str]:
    """Yahoo's rows and its summary each define a figure their own way. A filer may restate under a new tag."""
    source = fact["source"]
    return source["name"], "" if source["name"] == "sec" else source.get("detail", "")


def relative_move(old: Fact, new: Fact) -> float:
    """Zero where the two cannot be compared."""
    comparable = old["unit"] == new["unit"] and old["value"]
    return (new["value"] - old["value"]) / abs(old["value"]) if comparable else 0.0
