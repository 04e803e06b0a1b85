"""What a release is matched against, and the statements that its figures make."""

import math
from collections.abc import Sequence

from research_agent.analysis.accounts.statements import BALANCES, Accounts, Column, has_steady_count
from research_agent.domain.document import HeldQuarter, ReleasedFigure, ReleasedResults
from research_agent.domain.quarters import quarters_between
from research_agent.domain.statements import Line, StatementPeriod, Statements

_COUNTS = ("shares", "basic_shares")
_HELD_QUARTERS = 9  # back to a year before the earliest release that a run reads
_STEADY_COUNT = 1.15
_KEPT_EARLIER: tuple[str, ...] = ("revenue", "eps")


def held_quarters(accounts: Accounts) -> list[HeldQuarter]:
    quarters = accounts.distinct_quarters
    return [
        HeldQuarter(
            end=quarter.end,
            is_filed=quarter.has("revenue") and quarter.lines["revenue"]["source"] == "sec",
            figures=_flows(quarter),
            to_date=_to_date(quarter, quarters, accounts.years),
        )
        for quarter in quarters[-_HELD_QUARTERS:]
    ]


def _flows(column: Column) -> dict[str, float]:
    return {name: line["value"] for name, line in column.lines.items() if name not in BALANCES}


def _to_date(quarter: Column, quarters: list[Column], years: list[Column]) -> dict[str, float]:
    """Its fiscal year up to its end. Empty if one of those quarters is not held."""
    if year := _closed_by(quarter.end, years):
        return _flows(year)
    counts = [quarters_between(year.end, quarter.end) for year in years]
    count = min((count for count in counts if 0 < count < 4), default=0)
    parts = [_flows(other) for other in quarters if 0 <= quarters_between(other.end, quarter.end) < count]
    if not parts or len(parts) != count:
        return {}
    summed = [name for name in parts[0] if name not in (*_COUNTS, "eps") and all(name in part for part in parts)]
    return {name: sum(part[name] for part in parts) for name in summed}


def _closed_by(end: str, years: list[Column]) -> Column | None:
    return next((year for year in years if not quarters_between(year.end, end)), None)


def released_statements(releases: Sequence[ReleasedResults], held: Accounts) -> Statements:
    """A later release outranks an earlier one, and its first exhibit the next. `held` is without them."""
    found = Statements(currency=held.label, years=[], quarters=[], trailing=[])
    years = [StatementPeriod(end=year.end, lines=year.lines) for year in held.years]
    newest_first = sorted(releases, key=lambda release: release["filed"], reverse=True)
    for release in reversed(newest_first):
        end, lines = release["period_end"], _lines(release, release["quarter"])
        found["quarters"].insert(0, StatementPeriod(end=end, lines=lines))
        # No report gives a fourth quarter's EPS, and Yahoo's revenue may be on another basis than the release's.
        earlier = {name: _earlier(release, release["quarter"][name]) for name in _KEPT_EARLIER if name in lines}
        found["quarters"].insert(0, StatementPeriod(end=release["earlier_end"], lines=earlier))
        if not release["to_date"]:
            continue
        if _closed_by(release["earlier_end"], held.years):
            found["years"].insert(0, _year(release))
            years.append(found["years"][0])
        elif year := next((year for year in years if 0 < quarters_between(year["end"], end) < 4), None):
            found["trailing"].insert(0, _twelve_months(release, year["lines"], lines))
    return found


def _line(release: ReleasedResults, value: float, what: str) -> Line:
    field = f"{what}, in the earnings release of {release['filed']}"
    return Line(value=value, source="sec", field=field, url=release["url"])


def _earlier(release: ReleasedResults, figure: ReleasedFigure) -> Line:
    return _line(release, figure["year_earlier"], f"{figure['row']}, a year earlier")


def _lines(release: ReleasedResults, figures: dict[str, ReleasedFigure]) -> dict[str, Line]:
    return {name: _line(release, figure["value"], figure["row"]) for name, figure in figures.items()}


def _year(release: ReleasedResults) -> StatementPeriod:
    lines, prior = _lines(release, release["to_date"]), _earlier(release, release["to_date"]["revenue"])
    lines |= {"compared_revenue": lines["revenue"], "prior_revenue": prior}
    return StatementPeriod(end=release["period_end"], lines=lines)


def _twelve_months(release: ReleasedResults, year: dict[str, Line], quarter: dict[str, Line]) -> StatementPeriod:
    """The release gives all of the year to date, so this needs no quarter in between."""
    lines = {name: quarter[name] for name in _COUNTS if name in quarter}
    is_steady = has_steady_count([year, _lines(release, release["to_date"])], _STEADY_COUNT)
    for name, figure in release["to_date"].items():
        if name in year and name not in _COUNTS and (name != "eps" or is_steady):
            value = math.fsum((year[name]["value"], figure["value"], -figure["year_earlier"]))
            how = f"{figure['row']}, fiscal year plus the year to date less the same a year earlier"
            lines[name] = _line(release, round(value, 6), how)
    return StatementPeriod(end=release["period_end"], lines=lines)
