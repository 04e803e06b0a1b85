"""Keeps the statements' amounts a share in step with their profit, their share counts and today's share."""

import math
from collections.abc import Mapping

from research_agent.analysis.accounts.statements import SMALLEST_EPS, SMALLEST_SPLIT, Accounts, Column, implied_count
from research_agent.domain.statements import Line

_COUNTS, _AMOUNTS = ("shares", "basic_shares", "closing_shares"), ("eps", "continuing_eps")
_AGREES, _DISAGREES = 0.05, 0.15
_LARGEST_ISSUE = 3  # the factor that a year's new shares can put between the closing count and the average


def settle_earnings_a_share(years: list[Column]) -> None:
    """Yahoo can restate a year's profit and keep its old earnings a share, or give the closing count as the average.

    Only an odd year is mended. Where most years disagree, the count is of other classes of share.
    """
    known = [
        year
        for year in years
        if year.has("eps", "shares", "net_income_to_common")
        and year.value("shares") > 0
        and abs(year.value("eps")) >= SMALLEST_EPS
    ]
    if sum(_agrees(year, _AGREES) for year in known) <= len(known) / 2:
        return
    for year in known:
        if year.lines["eps"]["source"] != "yahoo" or _agrees(year, _DISAGREES):
            continue
        profit, eps, count = (year.lines[name] for name in ("net_income_to_common", "eps", "shares"))
        implied = profit["value"] / eps["value"]
        is_closing = year.has("closing_shares") and math.isclose(
            count["value"], year.value("closing_shares"), rel_tol=1e-3
        )
        if is_closing and 1 / _LARGEST_ISSUE < implied / count["value"] < _LARGEST_ISSUE:
            average = count | {"value": implied, "field": f"({profit['field']}) / ({eps['field']})"}
            year.lines.update({name: average for name in ("shares", "basic_shares") if year.has(name)})
        elif _is_like_a_neighbour(year, known):
            del year.lines["eps"]  # it is then derived from the profit and the count


def _agrees(year: Column, tolerance: float) -> bool:
    """With the whole profit or the continuing part, since Yahoo gives either."""
    profit, gone = year.value("net_income_to_common"), year.lines.get("discontinued_income")
    earned = year.value("eps") * year.value("shares")
    return any(
        math.isclose(earned, reported, rel_tol=tolerance)
        for reported in (profit, profit - (gone["value"] if gone else 0))
    )


def _is_like_a_neighbour(year: Column, years: list[Column]) -> bool:
    neighbours = (other for other in years if abs(other.year - year.year) == 1)
    return any(math.isclose(year.value("shares"), other.value("shares"), rel_tol=_DISAGREES) for other in neighbours)


def restate_for_splits(accounts: Accounts, splits: Mapping[str, float], count: float, since: str, as_of: str) -> None:
    """For a split after the day `since`. `count` is today's, and tells which columns are restated already."""
    split = math.prod(ratio for day, ratio in splits.items() if since < day <= as_of)
    if count <= 0 or not _is_split(split):
        return

    def is_old(stated: float) -> bool:
        return stated > 0 and abs(math.log(stated * split / count)) < abs(math.log(stated / count))

    before = [column for column in accounts.twelve_months if column.end <= since]
    newest = next((stated for column in reversed(before) if (stated := implied_count(column.lines))), 0.0)
    # Otherwise they are restated already, or it was a spin-off, or they do not count the listed share.
    if not math.isclose(newest * split, count, rel_tol=_DISAGREES):
        return
    for column in (*accounts.twelve_months, *accounts.quarters):
        factors = {name: split for name in _COUNTS if column.has(name) and is_old(column.value(name))}
        if is_old(implied_count(column.lines)):
            factors |= {name: 1 / split for name in _AMOUNTS if column.has(name)}
        for name, factor in factors.items():
            column.lines[name] = _after(split, column.lines[name], factor)


def on_one_count(quarters: list[Column], splits: Mapping[str, float]) -> list[Column]:
    """An earlier release, or Yahoo, may give a quarter's earnings for the share as it was before a split."""
    settled: list[Column] = []
    later = 0.0  # the count behind the next quarter that shows it
    for quarter in reversed(quarters):
        split = math.prod(ratio for day, ratio in splits.items() if day > quarter.end)
        count = implied_count(quarter.lines)
        if quarter.has("eps") and _is_split(split) and math.isclose(count * split, later, rel_tol=_DISAGREES):
            quarter = Column(quarter.period, quarter.lines | {"eps": _after(split, quarter.lines["eps"], 1 / split)})
            count *= split
        settled.insert(0, quarter)
        later = count or later
    return settled


def _is_split(ratio: float) -> bool:
    return ratio > 0 and abs(math.log(ratio)) >= math.log(SMALLEST_SPLIT)


def _after(split: float, line: Line, factor: float) -> Line:
    return line | {"value": line["value"] * factor, "field": f"{line['field']}, after a split of {split:g} for 1"}
