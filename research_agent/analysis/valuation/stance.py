"""How uncertain a value is, the margin of safety that follows from that, and the stance."""

from research_agent.analysis.facts import FactTable
from research_agent.analysis.valuation.origin import assume
from research_agent.domain import metrics
from research_agent.domain.records import Flag
from research_agent.domain.valuation import Stance, Uncertainty

# Each rating, the bull value over the bear value up to which it holds, and its margin of safety.
_RATINGS: tuple[tuple[Uncertainty, float, float], ...] = (
    ("low", 2.0, 0.15),
    ("medium", 2.8, 0.2),
    ("high", 4.0, 0.25),
    ("very_high", float("inf"), 0.3),
)
WEAK_DATA = "stale or disputed data"
# These flags do not doubt the accounts. An outage at FRED or a past day must not move the stance.
_NO_DOUBT = ("price", "prices", "risk_free_rate", "as_of")


def _is_doubt(facts: FactTable, flag: Flag) -> bool:
    """A filing settles a disagreement with Yahoo."""
    is_filed = flag["field"] in facts and facts.by_id[flag["field"]]["source"]["name"] == "sec"
    return flag["field"] not in _NO_DOUBT and not (flag["kind"] == "conflict" and is_filed)


def rate_uncertainty(facts: FactTable, *, is_fragile: bool = False) -> Uncertainty:
    """A few calm years do not show what leverage or a cycle can do, so a fragile business is never rated low."""
    bear, bull = facts["fair_value_bear"], facts["fair_value_bull"]
    level = next((level for level, (_, widest, _) in enumerate(_RATINGS) if bull <= widest * bear), len(_RATINGS) - 1)
    why = "the gap between bear and bull"
    if is_fragile and level == 0:
        level, why = 1, "its leverage or its cycle"
    if any(_is_doubt(facts, flag) for flag in facts.flags):
        level += 1
        why += f", and {WEAK_DATA}"
    rating, _, margin = _RATINGS[min(level, len(_RATINGS) - 1)]
    origin = f"for {rating.replace('_', ' ')} uncertainty, from {why}"
    assume(facts, "margin_of_safety", margin, origin, "fair_value_bear", "fair_value_bull")
    facts.derive("undervalued_below", metrics.fair_value * (1 - metrics.margin_of_safety))
    facts.derive("overvalued_above", metrics.fair_value / (1 - metrics.margin_of_safety))
    return rating


def stance_at(facts: FactTable, value: float) -> Stance:
    kept = 1 - facts["margin_of_safety"]
    return (
        "undervalued"
        if facts["price"] < value * kept
        else "overvalued"
        if facts["price"] > value / kept
        else "fairly_valued"
    )
