"""A model's scenarios for the company's own risks. It proposes changes to assumptions; code checks and values them."""

from typing import cast

from research_agent.analysis.valuation.what_if import changed_drivers
from research_agent.domain.assumptions import NARROWEST_SPREAD
from research_agent.domain.memo import Changes
from research_agent.domain.text import figure, listed
from research_agent.domain.valuation import Valuation

_WIDEST = {"growth": 0.3, "margin": 0.25, "discount_rate": 0.03}


def scenario_problem(changes: Changes, valuation: Valuation) -> str:
    if not any(changes.values()):
        return "it changes no assumption"
    if any(abs(change) > _WIDEST[name] for name, change in _by_name(changes).items()):
        return "it changes an assumption by too much"
    drivers = changed_drivers(valuation, changes)
    is_possible = 0 < drivers.normal_margin <= 1 and min(drivers.growths) > -0.9
    if not is_possible or drivers.discount_rate < drivers.terminal_growth + NARROWEST_SPREAD:
        return "no value follows from its assumptions"
    return ""


def described(changes: Changes, valuation: Valuation) -> str:
    level = {"dcf": "margin", "price_to_book": "return on equity", "ffo": "share after upkeep"}[valuation["method"]]
    words = {"growth": "three years' growth", "margin": level, "discount_rate": "discount rate"}
    moves = [
        f"{words[name]} {figure(abs(change), 'points')} {'higher' if change > 0 else 'lower'}"
        for name, change in _by_name(changes).items()
        if change
    ]
    return listed(moves)


def _by_name(changes: Changes) -> dict[str, float]:
    return cast(dict[str, float], changes)
