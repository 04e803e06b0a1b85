"""Indicators over daily closes."""

import math
from bisect import bisect_right
from datetime import date, timedelta
from itertools import accumulate, pairwise
from statistics import fmean

from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable, from_yahoo
from research_agent.analysis.prices.checks import why_closes_are_unusable
from research_agent.domain import metrics
from research_agent.domain import period as periods
from research_agent.domain.formula import term
from research_agent.domain.period import Period
from research_agent.domain.text import days_between

_RETURNS = {"return_1m": 30, "return_3m": 91, "return_1y": 365}
_SLACK = 7  # days by which a history may fall short of a span, for weekends and holidays
_FEWEST_FOR_RISK = 20


def rsi(closes: list[float], span: int = 14) -> float:
    """Wilder's: a plain mean of the first moves, then his smoothing."""
    moves = [after - before for before, after in pairwise(closes)]
    gain, loss = fmean(max(move, 0) for move in moves[:span]), fmean(max(-move, 0) for move in moves[:span])
    for move in moves[span:]:
        gain += (max(move, 0) - gain) / span
        loss += (max(-move, 0) - loss) / span
    return 100 * (gain / (gain + loss)) if gain + loss else 50.0


def ema(values: list[float], span: int) -> list[float]:
    return list(accumulate(values, lambda average, value: average + (value - average) * 2 / (span + 1)))


def moving_average(closes: list[float], span: int) -> list[float]:
    """One value for each close from the `span`th on."""
    totals = [0.0, *accumulate(closes)]
    return [(totals[end] - totals[end - span]) / span for end in range(span, len(totals))]


def max_drawdown(closes: list[float]) -> float:
    return min(close / peak - 1 for close, peak in zip(closes, accumulate(closes, max), strict=True))


def volatility(closes: list[float], bars_a_year: int) -> float:
    returns = [math.log(after / before) for before, after in pairwise(closes)]
    mean = fmean(returns)
    return math.sqrt(math.fsum((change - mean) ** 2 for change in returns) / (len(returns) - 1) * bars_a_year)


def add_technicals(facts: FactTable, evidence: Evidence, as_of: str) -> None:
    prices, why_none = evidence.prices, why_closes_are_unusable(evidence, as_of)
    if why_none or not prices:
        for field in ("sma_50", "sma_200", "rsi_14"):
            facts.missing(field, why_none)
        return
    days, closes = prices["days"], prices["closes"]

    def put(fact_id: str, value: float, how: str, period: Period | None = None) -> None:
        facts.put(
            fact_id,
            value,
            period or periods.day(days[-1]),
            {"name": "derived", "detail": f"{how}, from Yahoo's daily closes"},
        )

    for fact_id, needed in (("sma_50", 50), ("sma_200", 200), ("rsi_14", 15)):
        if len(closes) < needed:
            facts.missing(fact_id, f"the price history has only {len(closes)} days")
        elif fact_id == "rsi_14":
            put(fact_id, rsi(closes), "Wilder's relative strength index")
        else:
            put(fact_id, fmean(closes[-needed:]), f"mean of the last {needed}")
            facts.derive(f"price_vs_{fact_id}", metrics.price / term(fact_id, "average") - 1)
    if len(closes) >= 35:
        line = [fast - slow for fast, slow in zip(ema(closes, 12), ema(closes, 26), strict=True)]
        put("macd", line[-1], "12-day less 26-day exponential average")
        put("macd_signal", ema(line, 9)[-1], "9-day exponential average of MACD")
    for fact_id, span in _RETURNS.items():
        if days_between(days[0], days[-1]) >= span - _SLACK:
            start = _index_before(days, span)
            put(fact_id, closes[-1] / closes[start] - 1, "last / first - 1", periods.days(days[start], days[-1]))
    start = _index_before(days, 365)
    year, period = closes[start:], periods.days(days[start], days[-1])
    if "return_1y" in facts:
        facts.put("high_52w", max(year), period, from_yahoo("highest daily close"))
        facts.put("low_52w", min(year), period, from_yahoo("lowest daily close"))
        facts.derive("price_vs_high", metrics.price / term("high_52w", "high") - 1)
    # The rest of a year that a jump has cut short would pass for the whole of it.
    if len(year) >= _FEWEST_FOR_RISK and ("jump" not in prices or "return_1y" in facts):
        trades_daily = evidence.identity["kind"] == "coin"
        put("volatility", volatility(year, 365 if trades_daily else 252), "deviation of daily log returns", period)
        put("max_drawdown", max_drawdown(year), "largest fall from a peak", period)


def _index_before(days: list[str], span: int) -> int:
    target = (date.fromisoformat(days[-1]) - timedelta(days=span)).isoformat()
    return max(0, bisect_right(days, target) - 1)
