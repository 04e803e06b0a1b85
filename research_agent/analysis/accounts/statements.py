"""One set of accounts from every source's statements."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from research_agent.domain import period as periods
from research_agent.domain.metrics import LINES
from research_agent.domain.period import Period
from research_agent.domain.records import Line, StatementPeriod, Statements
from research_agent.domain.text import days_between

BALANCES = frozenset(name for name, line in LINES.items() if line.is_balance)
SAME_PERIOD = 20  # days; Yahoo rounds a period's end to the end of its month
_LONGEST_LAG = 550  # days; a line that stops this far behind the others is no longer reported


@dataclass(frozen=True)
class Column:
    """One column of the statements: a period and its lines."""

    period: Period
    lines: dict[str, Line]

    @property
    def end(self) -> str:
        return self.period.end

    @property
    def label(self) -> str:
        return self.period.label

    @property
    def year(self) -> int:
        """0 unless it is a fiscal year."""
        return self.period.fiscal_year or 0

    def has(self, *names: str) -> bool:
        return all(map(self.lines.__contains__, names))

    def value(self, name: str) -> float:
        return self.lines[name]["value"]


def is_a_year_apart(earlier: str, later: str) -> bool:
    return 350 <= days_between(earlier, later) <= 380


def is_a_quarter_apart(earlier: str, later: str) -> bool:
    return 75 <= days_between(earlier, later) <= 120


class Accounts:
    """Where two sources have a line for the same period, the earlier source in `statements` wins."""

    def __init__(self, statements: Sequence[Statements], currency: str) -> None:
        self.label = self.currency = currency  # the two differ where Yahoo's label proves wrong
        years = _columns(_merged(year for one in statements for year in one["years"]), periods.year_ending)
        self.years = list({year.period.fiscal_year: year for year in years}.values())
        quarters = _merged(quarter for one in statements for quarter in one["quarters"])
        self.quarters = _columns(quarters, periods.quarter)
        trailing = _merged([*(months for one in statements for months in one["trailing"]), *_summed(quarters)])
        self.twelve_months = self._with_years(_columns(trailing, periods.twelve_months))
        self.balance_sheets = self._with_years(_columns(quarters, periods.balance_date))

    def _with_years(self, columns: Iterable[Column]) -> list[Column]:
        def is_a_year_end(column: Column) -> bool:
            return any(abs(days_between(year.end, column.end)) <= SAME_PERIOD for year in self.years)

        return sorted(
            [*self.years, *(column for column in columns if not is_a_year_end(column))], key=lambda column: column.end
        )

    @property
    def latest_end(self) -> str:
        return self.twelve_months[-1].end if self.twelve_months else ""

    def latest(self, *names: str) -> Column | None:
        """The newest twelve months, or the newest balance sheet, that has all these lines."""
        columns = self.columns(names[0])
        found = next((column for column in reversed(columns) if column.has(*names)), None)
        return found if found and days_between(found.end, columns[-1].end) <= _LONGEST_LAG else None

    def columns(self, name: str) -> list[Column]:
        """Every balance sheet, or every twelve months, as suits this line. Oldest first."""
        return self.balance_sheets if name in BALANCES else self.twelve_months

    def year_before(self, column: Column, among: Sequence[Column] | None = None) -> Column | None:
        return next((other for other in among or self.years if is_a_year_apart(other.end, column.end)), None)


def _columns(stated: list[StatementPeriod], period_ending: Callable[[str], Period]) -> list[Column]:
    return [Column(period_ending(one["end"]), one["lines"]) for one in stated]


def _merged(stated: Iterable[StatementPeriod]) -> list[StatementPeriod]:
    merged: list[StatementPeriod] = []
    for period in stated:
        twin = next((one for one in merged if abs(days_between(one["end"], period["end"])) <= SAME_PERIOD), None)
        if twin:
            twin["lines"] = period["lines"] | twin["lines"]
        else:
            merged.append(StatementPeriod(end=period["end"], lines=dict(period["lines"])))
    return sorted(merged, key=lambda period: period["end"])


def _summed(quarters: list[StatementPeriod]) -> list[StatementPeriod]:
    """Twelve months from each run of four quarters with none missing."""
    sums = []
    for start in range(len(quarters) - 3):
        four = quarters[start : start + 4]
        if not all(is_a_quarter_apart(first["end"], second["end"]) for first, second in pairwise(four)):
            continue
        lines: dict[str, Line] = {}
        for name, line in four[-1]["lines"].items():
            if name not in BALANCES and all(name in quarter["lines"] for quarter in four):
                total = sum(quarter["lines"][name]["value"] for quarter in four)
                value, how = (total / 4, "mean") if name.endswith("shares") else (total, "sum")
                lines[name] = line | {"value": value, "field": f"{line['field']}, {how} of four quarters"}
        # A quarter without discontinued operations has no such line.
        if parts := [
            quarter["lines"]["discontinued_income"] for quarter in four if "discontinued_income" in quarter["lines"]
        ]:
            field = f"{parts[-1]['field']}, sum of four quarters"
            lines["discontinued_income"] = parts[-1] | {"value": sum(part["value"] for part in parts), "field": field}
        if lines:
            sums.append(StatementPeriod(end=four[-1]["end"], lines=lines))
    return sums
