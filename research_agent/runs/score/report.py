"""The score of the stored calls: each call, averages by stance and by age, and what they can show."""

import math
from statistics import fmean, median
from typing import TypedDict, get_args

from research_agent.domain.text import counted, listed
from research_agent.domain.valuation import Stance
from research_agent.runs.commands import Runs
from research_agent.runs.score.calls import LEFT_OUT, stored_calls
from research_agent.runs.score.outcomes import ScoredCall, outcomes_of
from research_agent.sources.clients import Clients

_YEAR = 365
# Each age holds the calls of fewer days than its limit.
_AGES = {"under 1 month": 30, "1 to 3 months": 91, "3 to 12 months": _YEAR, "1 year or more": math.inf}
_FEW_TICKERS = 30


class StanceScore(TypedDict):
    """Means over the calls that have a return. Those that need a market are over the `compared` ones."""

    stance: Stance
    age: str
    calls: int
    tickers: int
    total_return: float
    compared: int
    market_return: float | None
    excess_return: float | None
    median_excess_return: float | None
    right: int | None  # None for a stance that names no direction


class Score(TypedDict):
    calls: list[ScoredCall]
    by_stance: list[StanceScore]
    by_age: list[StanceScore]
    left_out: dict[str, int]  # runs, by reason
    failures: dict[str, str]  # downloads, by symbol
    notes: list[str]


def score(runs: Runs, ticker: str | None = None) -> Score:
    """Stores nothing."""
    calls, left_out = stored_calls(runs.store, runs.listed(ticker))
    rows, notes, failures = outcomes_of(calls, Clients(runs.settings))
    known = [row for row in rows if row["total_return"] is not None]
    if left_out:
        reasons = listed([f"{left_out[key]} {words}" for key, words in LEFT_OUT.items() if left_out[key]])
        notes.append(f"Left out: {counted(left_out.total(), 'run')} ({reasons}).")
    if missing := len(rows) - len(known):
        notes.append(f"The averages omit {counted(missing, 'call')} with no return.")
    if alone := sum(row["market_return"] is None for row in known):
        notes.append(f"Calls with no market ({alone}) count only in the mean return.")
    by_age = [group for age in _AGES for group in _by_stance([row for row in known if _age(row) == age], age)]
    return Score(
        calls=rows,
        by_stance=_by_stance(known, "all"),
        by_age=by_age,
        left_out=dict(left_out),
        failures=failures,
        notes=notes + _caveats(known),
    )


def _age(row: ScoredCall) -> str:
    return next(age for age, limit in _AGES.items() if (row["days"] or 0) < limit)


def _by_stance(rows: list[ScoredCall], age: str) -> list[StanceScore]:
    groups = []
    for stance in get_args(Stance):
        if not (with_stance := [row for row in rows if row["stance"] == stance]):
            continue
        excess = [value for row in with_stance if (value := row["excess_return"]) is not None]
        markets = [value for row in with_stance if (value := row["market_return"]) is not None]
        verdicts = [verdict for row in with_stance if (verdict := row["is_right"]) is not None]
        group = StanceScore(
            stance=stance,
            age=age,
            calls=len(with_stance),
            tickers=len({row["ticker"] for row in with_stance}),
            total_return=fmean(value for row in with_stance if (value := row["total_return"]) is not None),
            compared=len(excess),
            market_return=fmean(markets) if markets else None,
            excess_return=fmean(excess) if excess else None,
            median_excess_return=median(excess) if excess else None,
            right=sum(verdicts) if verdicts else None,
        )
        groups.append(group)
    return groups


def _caveats(rows: list[ScoredCall]) -> list[str]:
    caveats = []
    if judged := [row for row in rows if row["is_right"] is not None]:
        caveats.append(
            "A call is right if an undervalued share beat its market, or an overvalued one fell behind it: "
            f"{sum(bool(row['is_right']) for row in judged)} of {len(judged)} so far. Chance alone gives about half."
        )
    if 0 < (tickers := len({row["ticker"] for row in judged or rows})) < _FEW_TICKERS:
        caveats.append(f"Calls on {counted(tickers, 'ticker')} are too few to tell skill from luck.")
    if young := sum((row["days"] or 0) < _YEAR for row in rows):
        caveats.append(
            f"Calls under a year old ({young} of {len(rows)}) show little: "
            "a valuation is a view of years, and over months a price mostly follows news."
        )
    if len(rows) > 1:
        caveats.append("Calls on one ticker, or over the same months, move together and are not separate evidence.")
    return caveats
