"""Checks the limits of a user's view against a memo's facts."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from research_agent.domain.fact import Fact, shown, split_segment
from research_agent.domain.records import Gap
from research_agent.domain.text import figure, is_money, mid_sentence
from research_agent.domain.view import CheckedLimit, Limit


def check_limit(limit: Limit, facts: Mapping[str, Fact], gaps: Sequence[Gap]) -> CheckedLimit:
    """A figure that equals its threshold has not crossed it."""
    name, side, threshold = limit["fact"], limit["side"], limit["threshold"]
    if not (fact := facts.get(name)):
        text = f"Your limit on {name} cannot be checked: {_why_absent(name, facts, gaps)}"
        return CheckedLimit(**limit, state="unchecked", value=None, text=text)
    value = fact["value"]
    is_crossed = value < threshold if side == "below" else value > threshold
    now, bound = shown(fact), figure(threshold, fact["unit"])
    if now == bound and value != threshold:
        now, bound = (_in_full(amount, fact["unit"]) for amount in (value, threshold))
    where = f"{side} your limit" if is_crossed else f"not {side} your limit"
    text = f"{fact['label']} is {now} ({fact['period']}), {where} of {bound}."
    return CheckedLimit(**limit, state="crossed" if is_crossed else "holds", value=value, text=text)


def _in_full(amount: float, unit: str) -> str:
    if unit == "fraction":
        return f"{amount * 100:.6g}%"
    return f"{unit} {amount:,.12g}" if is_money(unit) else f"{amount:,.12g}"


def _why_absent(name: str, facts: Mapping[str, Fact], gaps: Sequence[Gap]) -> str:
    if gap := next((gap for gap in gaps if gap["field"] == name), None):
        return mid_sentence(gap["reason"]).removesuffix(".") + "."
    if split_segment(name)[0] and not any("segment" in fact for fact in facts.values()):
        return "this memo has no figures by segment, which come from an annual report filed with the SEC."
    nearest = get_close_matches(name, facts, 1, cutoff=0.85)
    return "this memo has no such figure." + "".join(f" The nearest is {name}." for name in nearest)
