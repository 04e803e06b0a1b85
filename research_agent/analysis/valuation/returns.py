"""The normal return on equity, with the range that the scenarios use."""

from statistics import fmean, median, pstdev

from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.near_years import known_earnings
from research_agent.analysis.valuation.origin import CYCLE, NotRated, Range, assume, clamp
from research_agent.domain.fact import fact_id
from research_agent.domain.text import listed

_COLLAPSE = 0.6  # of the past mean
_PREFERRED_YIELD = 0.055


def preferred_dividends(measured: Measured) -> float:
    """Estimates are after these. The forecast is before them, since the bridge takes the shares off."""
    return _PREFERRED_YIELD * (measured.facts.get("preferred") or 0)


def near_returns(measured: Measured, growths: list[float], first: int) -> list[float]:
    """On the book value that our own forecast has for each year, whatever the user assumes."""
    book, returns = measured.facts["equity"], []
    for year, rise in enumerate([] if measured.facts.is_pinned("return_on_equity") else growths[:3], first):
        book *= 1 + rise
        if earnings := known_earnings(measured, year):
            returns.append((earnings.value + preferred_dividends(measured)) / book)
        elif year == first and known_earnings(measured, year + 1):  # it has ended, and the estimates have moved on
            returns.append(measured.facts["net_income"] / book)
        else:
            break
    return returns


def return_by_record(measured: Measured, cost_of_equity: float) -> float:
    """Without estimates, which need a book value to become a return."""
    return _normal(measured, cost_of_equity, [])[0]


def assume_return_on_equity(measured: Measured, cost_of_equity: float, near: list[float]) -> Range:
    facts, history = measured.facts, _history(measured)
    assume(facts, "assumed_roe", *_normal(measured, cost_of_equity, near), "return_on_equity", *history)
    scatter = clamp(pstdev(history.values()) / abs(fmean(history.values()) or 1), 0.15, 0.35)
    bear = facts["assumed_roe"] * (1 - scatter)
    # The cases hold the base case's own first years between them.
    lowest, bull = min([facts["return_on_equity"], *near]), facts["assumed_roe"] * (1 + scatter)
    return Range(clamp(lowest, bear / 2, bear), max([bull, *near]))


def _history(measured: Measured) -> dict[str, float]:
    """By fact id."""
    facts, history = measured.facts, {}
    years = [
        year for year in measured.comparable_years if year.has("net_income", "equity") and year.value("equity") > 0
    ]
    for year in years[-10:] if measured.business.is_leveraged or measured.business.is_cyclical else years[-5:]:
        name = fact_id("return_on_equity", year.period)
        history[name] = facts[name] if name in facts else year.value("net_income") / year.value("equity")
    if not history or "return_on_equity" not in facts:
        raise NotRated("its full statements could not be had, so a normal year's margins and returns are unknown")
    return history


def _normal(measured: Measured, cost_of_equity: float, near: list[float]) -> tuple[float, str]:
    history = _history(measured)
    now, mean = measured.facts["return_on_equity"], fmean(history.values())
    views = {"today's": now, f"its {len(history)}-year mean": mean} | ({"the last estimate": near[-1]} if near else {})
    normal, origin = median(views.values()), f"the median of {listed(list(views))}"
    recovery = max(now, 0) + (mean - max(now, 0)) / 3
    if now < _COLLAPSE * mean and (normal > recovery or now < 0 < mean):
        normal, origin = recovery, "a third of the way back from today's collapse to its past mean"
    detail = "It rests on " + listed([f"{name} ({view:.1%})" for name, view in views.items()])
    if measured.business.is_leveraged and len(history) < CYCLE and normal > cost_of_equity:
        unseen = (CYCLE - len(history)) / CYCLE
        normal += unseen * (cost_of_equity - normal)
        origin += ", drawn toward its cost for want of a full cycle"
        detail += f", and is drawn {unseen:.0%} of the way to the cost of equity"
    return normal, f"{origin}. {detail}"
