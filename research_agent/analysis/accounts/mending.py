"""Mends Yahoo's statements: a second column for one year, and quarters that hold twelve months or another basis."""

from itertools import pairwise
from statistics import median

from research_agent.analysis.accounts.statements import BALANCES, is_a_quarter_apart, is_a_year_apart
from research_agent.domain.quarters import quarters_between
from research_agent.domain.statements import StatementPeriod
from research_agent.domain.text import days_between

_SHORTEST_YEAR = 300  # days
_EARNINGS = ("net_income", "net_income_to_common", "eps")
_FAR_FROM_THE_REST = 1.6  # a quarter's revenue against the mean of its year's other three, either way
_SAME_SUM = 0.05
_ON_THE_BASIS_OF_REVENUE = ("cost_of_revenue", "gross_profit", "operating_income", "operating_income_before_unusual")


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
        others = [other for other in quarters if other is not quarter]
        year = min(years, key=lambda annual: abs(days_between(annual["end"], quarter["end"])), default=None)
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
        value, earlier = (
            lines[name]["value"],
            [other["lines"][name]["value"] for other in before if name in other["lines"]],
        )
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
    has_season = any(is_a_year_apart(other["end"], quarter["end"]) and name in other["lines"] for other in others)
    if not expected or (name == "revenue" and not has_season and not 0.85 * yearly < value < 1.3 * yearly):
        return False  # it may be the high season
    if rest is None:
        return all(3 < value / typical < 5.5 for typical in (expected, usual))
    return abs(value - expected) > abs(expected) and abs(rest - expected) < 0.3 * abs(expected)


def _usual(name: str, quarter: StatementPeriod, others: list[StatementPeriod]) -> float | None:
    """The same season a year earlier or, failing that, the median quarter."""
    known = [other for other in others if name in other["lines"]]
    known = [other for other in known if is_a_year_apart(other["end"], quarter["end"])] or known
    return median(other["lines"][name]["value"] for other in known) if known else None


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


def squared_with_years(quarters: list[StatementPeriod], years: list[StatementPeriod]) -> list[StatementPeriod]:
    """Revenue that cannot be squared with its year becomes `unsquared_revenue`, and the lines that rest on it go."""
    ends = {quarter["end"] for year in years if _value(year, "revenue") > 0 for quarter in _unsquared(quarters, year)}
    return [_set_aside(quarter) if quarter["end"] in ends else quarter for quarter in quarters]


def _unsquared(quarters: list[StatementPeriod], year: StatementPeriod) -> list[StatementPeriod]:
    """Yahoo takes a quarter as the year to date less the quarters before. After a recast, all of those are wrong."""
    stated = [quarter for quarter in quarters if "revenue" in quarter["lines"]]
    own = [quarter for quarter in stated if 0 <= quarters_between(quarter["end"], year["end"]) < 4]
    total = sum(_value(quarter, "revenue") for quarter in own)
    if len(own) == 4 and abs(total / _value(year, "revenue") - 1) > _SAME_SUM:
        return own
    after_the_first = [quarter for quarter in own if quarters_between(quarter["end"], year["end"]) < 3]
    last = max((quarter["end"] for quarter in after_the_first if _absorbs_a_recast(quarter, year)), default="")
    return [quarter for quarter in own if quarter["end"] <= last]


def _absorbs_a_recast(quarter: StatementPeriod, year: StatementPeriod) -> bool:
    """Part of the costs is fixed, so a real low season has a thinner margin than the rest, and a high one has not."""

    def against_the_rest(name: str) -> float:
        return 3 * _value(quarter, name) / (_value(year, name) - _value(quarter, name))

    def moves(*names: str) -> list[float]:
        known = [name for name in names if name in quarter["lines"] and name in year["lines"]]
        return [against_the_rest(name) for name in known if _value(year, name) > _value(quarter, name)]

    if not 0 <= _value(quarter, "revenue") < _value(year, "revenue"):
        return True
    size = against_the_rest("revenue")
    profits = moves("gross_profit", "operating_income") or moves("pretax_income", "net_income")
    if size < 1 / _FAR_FROM_THE_REST:
        return bool(profits) and min(profits) > 0.9 * size
    return size > _FAR_FROM_THE_REST and bool(profits) and max(profits) < (1 + size) / 2


def _set_aside(quarter: StatementPeriod) -> StatementPeriod:
    lines = {name: line for name, line in quarter["lines"].items() if name not in _ON_THE_BASIS_OF_REVENUE}
    lines["unsquared_revenue"] = lines.pop("revenue")
    return StatementPeriod(end=quarter["end"], lines=lines)


def _value(period: StatementPeriod, name: str) -> float:
    return period["lines"][name]["value"] if name in period["lines"] else 0.0
