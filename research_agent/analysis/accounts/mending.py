"""Mends two faults of Yahoo's statements: a second column for one year, and a quarter that holds twelve months."""

from itertools import pairwise
from statistics import median

from research_agent.analysis.accounts.statements import BALANCES, is_a_quarter_apart, is_a_year_apart
from research_agent.domain.records import StatementPeriod
from research_agent.domain.text import days_between

_SHORTEST_YEAR = 300  # days
_EARNINGS = ("net_income", "net_income_to_common", "eps")


def without_stray_years(years: list[StatementPeriod]) -> list[StatementPeriod]:
    """Of two columns that overlap, keeps the one that ends on the company's usual day."""

    def fits(year: StatementPeriod) -> int:
        return sum(
            other["end"][5:7] == year["end"][5:7] and abs(int(other["end"][8:]) - int(year["end"][8:])) <= 1
            for other in years
        )

    def is_stray(year: StatementPeriod) -> bool:
        # The newest column may begin a new year-end, if it is more than a quarter on.
        overlap = _SHORTEST_YEAR if any(other["end"] > year["end"] for other in years) else 120
        rivals = [other for other in years if abs(days_between(other["end"], year["end"])) < overlap]
        return fits(year) == 1 and any(fits(other) > 1 for other in rivals)

    return [year for year in years if not is_stray(year)]


def in_single_quarters(quarters: list[StatementPeriod], years: list[StatementPeriod]) -> list[StatementPeriod]:
    """A line that holds twelve months loses the three quarters before it or, without those, is left out."""
    mended: list[StatementPeriod] = []
    for quarter in quarters:
        three = mended[-3:]
        is_run = all(is_a_quarter_apart(first["end"], second["end"]) for first, second in pairwise([*three, quarter]))
        others = [one for one in quarters if one is not quarter]
        year = min(years, key=lambda one: abs(days_between(one["end"], quarter["end"])), default=None)
        mended.append(_single_quarter(quarter, three if is_run else [], others, year))
    return mended


def _single_quarter(
    stated: StatementPeriod, before: list[StatementPeriod], others: list[StatementPeriod], year: StatementPeriod | None
) -> StatementPeriod:
    lines = dict(stated["lines"])
    quarter, is_whole_column = StatementPeriod(end=stated["end"], lines=lines), False
    flows = [name for name in lines if name not in (*BALANCES, "revenue", *_EARNINGS) and not name.endswith("shares")]
    # Revenue shows whether the whole column is wrong, and each line of earnings is the evidence for the next.
    for name in filter(lines.__contains__, ("revenue", *flows, *_EARNINGS)):
        value, earlier = lines[name]["value"], [one["lines"][name]["value"] for one in before if name in one["lines"]]
        rest = value - sum(earlier) if len(earlier) == 3 else None
        if is_whole_column:
            usual = _usual(name, quarter, others)
            is_long = rest is None or usual is None or abs(rest - usual) < abs(value - usual)
        else:
            is_long = name not in flows and _holds_a_year(name, quarter, rest, others, year)
        if not is_long:
            continue
        is_whole_column |= name == "revenue"
        if rest is None:
            del lines[name]
        else:
            how = f"{lines[name]['field']}, twelve months less three quarters"
            lines[name] = lines[name] | {"value": round(rest, 6), "field": how, "is_remainder": True}
    return quarter


def _holds_a_year(
    name: str, quarter: StatementPeriod, rest: float | None, others: list[StatementPeriod], year: StatementPeriod | None
) -> bool:
    """`rest` is what the line would be without the three quarters before it, and `year` is the nearest."""
    value, usual = quarter["lines"][name]["value"], _usual(name, quarter, others)
    if not (value and usual):
        return False
    yearly = _value(year, name) if year else 0.0
    if yearly == value and abs(value) > 2 * abs(usual):
        return rest is None or abs(rest - value) > 0.2 * abs(value)
    expected = usual if name == "revenue" else _implied(name, quarter)
    has_season = any(is_a_year_apart(one["end"], quarter["end"]) and name in one["lines"] for one in others)
    if not expected or (name == "revenue" and not has_season and not 0.85 * yearly < value < 1.3 * yearly):
        return False  # it may be the high season
    if rest is None:
        return all(3 < value / one < 5.5 for one in (expected, usual))
    return abs(value - expected) > abs(expected) and abs(rest - expected) < 0.3 * abs(expected)


def _usual(name: str, quarter: StatementPeriod, others: list[StatementPeriod]) -> float | None:
    """The same season a year earlier or, failing that, the median quarter."""
    known = [one for one in others if name in one["lines"]]
    known = [one for one in known if is_a_year_apart(one["end"], quarter["end"])] or known
    return median(one["lines"][name]["value"] for one in known) if known else None


def _implied(name: str, quarter: StatementPeriod) -> float | None:
    """What the lines above it in the statement make of a line of earnings."""
    pretax, profit, shares = (_value(quarter, line) for line in ("pretax_income", "net_income", "shares"))
    if pretax and (name == "net_income" or not profit):
        profit = pretax - _value(quarter, "tax") + _value(quarter, "discontinued_income")
    elif name == "net_income":
        return None
    if name == "eps":
        return profit / shares if shares else None
    return profit


def _value(period: StatementPeriod, name: str) -> float:
    return period["lines"][name]["value"] if name in period["lines"] else 0.0
