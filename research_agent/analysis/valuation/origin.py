"""Enters an assumption with its origin. A user's figure is pinned, and outranks it."""

from typing import NamedTuple

from research_agent.analysis.facts import FactTable
from research_agent.domain import period as periods
from research_agent.domain.fact import Source

ASSUMED = periods.other("assumption")
CYCLE = 8  # years of accounts that are taken to hold a whole one


class Range(NamedTuple):
    """The normal margin or return of the bear and the bull case."""

    bear: float
    bull: float


class NotRated(Exception):
    """No method is sound. The message completes "Not rated: …"."""


def clamp(value: float, lowest: float, highest: float) -> float:
    return min(max(value, lowest), highest)


def assume(facts: FactTable, metric: str, value: float, origin: str, *inputs: str) -> None:
    """The memo's body may print the first sentence of `origin` as the reason, so figures go after it."""
    source = Source(name="derived", detail=origin, inputs=[name for name in inputs if name in facts])
    facts.put(metric, value, ASSUMED, source)
