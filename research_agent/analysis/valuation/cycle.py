"""Whether a company's own record shows a cycle, and how deep its down years go."""

from itertools import pairwise

from research_agent.analysis.measure import Measured
from research_agent.domain.fact import fact_id

_DOWN_YEAR = -0.1  # of revenue; also the depth for a cyclical whose short record has no such year
_SQUEEZE = 0.8  # of the year before's margin
_DEEPEST = -0.9  # nothing grows back from no revenue


def has_cycle(measured: Measured) -> bool:
    """By its industry, or by a year in which revenue fell steeply and took the margin with it."""
    return measured.business.is_cyclical or bool(_down_years(measured))


def deepest_fall(measured: Measured) -> float:
    """Of revenue in a year."""
    names = (fact_id("revenue_growth", year.period) for year in measured.comparable_years[-10:])
    fall = min((measured.facts[name] for name in names if name in measured.facts), default=0)
    return max(fall, _DEEPEST) if fall < _DOWN_YEAR / 2 else _DOWN_YEAR


def _down_years(measured: Measured) -> list[int]:
    """A spin-off or a change of basis has no like-for-like growth, or leaves the margin alone."""
    years = [year for year in measured.comparable_years[-10:] if year.has("operating_income", "revenue")]
    margins = [
        (year, year.value("operating_income") / year.value("revenue")) for year in years if year.value("revenue")
    ]
    return [
        year.year
        for (_, before), (year, margin) in pairwise(margins)
        if (measured.facts.get(fact_id("revenue_growth", year.period)) or 0) <= _DOWN_YEAR
        and margin < _SQUEEZE * before
    ]
