"""The normal return on equity, with the range that the scenarios use."""

from statistics import fmean, median, pstdev

from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.origin import CYCLE, NotRated, Range, assume, clamp
from research_agent.domain.fact import fact_id
from research_agent.domain.text import listed

_COLLAPSE = 0.6  # of the past mean


def assume_return_on_equity(measured: Measured, cost_of_equity: float) -> Range:
    facts = measured.facts
    years = [
        year for year in measured.comparable_years if year.has("net_income", "equity") and year.value("equity") > 0
    ]
    years = years[-10:] if measured.business.is_leveraged or measured.business.is_cyclical else years[-5:]
    ids = [fact_id("return_on_equity", year.period) for year in years]
    history = [
        facts[name] if name in facts else year.value("net_income") / year.value("equity")
        for name, year in zip(ids, years, strict=True)
    ]
    if not history or "return_on_equity" not in facts:
        raise NotRated("its full statements could not be had, so a normal year's margins and returns are unknown")
    now, mean = facts["return_on_equity"], fmean(history)
    views = {"today's return on equity": now, f"its {len(history)}-year mean": mean}
    if "expected_net_income" in facts and not measured.business.is_leveraged:
        views["analysts' earnings on a book value a tenth higher"] = (
            facts["expected_net_income"] / facts["equity"] / 1.1
        )
    normal, origin = (
        median(views.values()),
        "the median of " + listed([f"{name} ({view:.1%})" for name, view in views.items()]),
    )
    recovery = max(now, 0) + (mean - max(now, 0)) / 3
    if now < _COLLAPSE * mean and (normal > recovery or now < 0 < mean):
        normal, origin = recovery, f"a third of the way back from today's collapse to its {len(history)}-year mean"
    if measured.business.is_leveraged and len(history) < CYCLE and normal > cost_of_equity:
        unseen = (CYCLE - len(history)) / CYCLE
        normal += unseen * (cost_of_equity - normal)
        origin += f", drawn {unseen:.0%} toward the cost of equity because {len(history)} years hold no whole cycle"
    assume(facts, "assumed_roe", normal, origin, "return_on_equity", *ids, "expected_net_income")
    normal, scatter = facts["assumed_roe"], clamp(pstdev(history) / abs(mean or 1), 0.15, 0.35)
    bear = normal * (1 - scatter)
    return Range(clamp(now, bear / 2, bear), normal * (1 + scatter))
