"""One set of accounts from every source's statements."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from research_agent.domain import period as periods
from research_agent.domain.metrics import LINES
from research_agent.domain.period import Period
from research_agent.domain.quarters import quarters_between
from research_agent.domain.statements import Line, StatementPeriod, Statements
from research_agent.domain.text import days_between

BALANCES = frozenset(name for name, line in LINES.items() if line.is_balance)
SAME_PERIOD = 20  # days; Yahoo rounds a period's end to the end of its month
SMALLEST_EPS = 0.05  # below this, rounding to cents hides the count
SMALLEST_SPLIT = 1.4  # nearer to 1, buybacks and new shares can pass for a split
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

    @property
    def is_filed(self) -> bool:
        return any(line["source"] == "sec" for line in self.lines.values())

    def has(self, *names: str) -> bool:
        return all(map(self.lines.__contains__, names))

    def value(self, name: str) -> float:
        return self.lines[name]["value"]


def is_a_year_apart(earlier: str, later: str) -> bool:
    return 350 <= days_between(earlier, later) <= 380


def is_a_quarter_apart(earlier: str, later: str) -> bool:
    return 75 <= days_between(earlier, later) <= 120


def implied_count(lines: Mapping[str, Line]) -> float:
    """The count behind a period's earnings a share, or 0."""
    if "net_income" in lines and "eps" in lines and abs(lines["eps"]["value"]) >= SMALLEST_EPS:
        return lines["net_income"]["value"] / lines["eps"]["value"]
    return lines["shares"]["value"] if "shares" in lines else 0.0


def has_steady_count(spans: Iterable[Mapping[str, Line]], factor: float) -> bool:
    """Amounts a share add up only while the count moves by less than this."""
    counts = [count for lines in spans if (count := implied_count(lines)) > 0]
    return not counts or max(counts) < factor * min(counts)


class Accounts:
    """Where two sources have a line for the same period, the earlier source in `statements` wins."""

    def __init__(self, statements: Sequence[Statements], currency: str) -> None:
        self.label = self.currency = currency  # the two differ where Yahoo's label proves wrong
        self.end_before_release = ""  # where they would end without an earnings release
        self.has_settled_operating_income = False  # it is worked back from pre-tax income
        years = _columns(_merged(year for statement in statements for year in statement["years"]), periods.year_ending)
        self.years = list({year.period.fiscal_year: year for year in years}.values())
        quarters = _merged(quarter for statement in statements for quarter in statement["quarters"])
        self.quarters = _columns(quarters, periods.quarter)
        trailing = _merged(
            [*(months for statement in statements for months in statement["trailing"]), *_summed(quarters)]
        )
        self.twelve_months = self._with_years(_columns(trailing, periods.twelve_months))
        self.balance_sheets = self._with_years(_columns(quarters, periods.balance_date))

    def _with_years(self, columns: Iterable[Column]) -> list[Column]:
        def is_a_year_end(column: Column) -> bool:
            return any(abs(days_between(year.end, column.end)) <= SAME_PERIOD for year in self.years)

        return sorted(
            [*self.years, *(column for column in columns if not is_a_year_end(column))], key=lambda column: column.end
        )

    @property
    def distinct_quarters(self) -> list[Column]:
        """Those with results. Yahoo can date one of twelve weeks most of a month from its end; the filing's stands."""
        kept: list[Column] = []
        for quarter in self.quarters:
            if not (quarter.has("revenue") or quarter.has("net_income")):
                continue
            if kept and not quarters_between(kept[-1].end, quarter.end):
                second, first = sorted((kept.pop(), quarter), key=lambda column: column.is_filed)
                quarter = Column(first.period, second.lines | first.lines)
            kept.append(quarter)
        return kept

    @property
    def latest_end(self) -> str:
        return self.twelve_months[-1].end if self.twelve_months else ""

    def latest(self, *names: str, with_release: bool = True) -> Column | None:
        """The newest twelve months, or the newest balance sheet, that has all these lines."""
        columns = self.columns(names[0])
        if not with_release:
            columns = [column for column in columns if not self.is_only_released(column.end)]
        found = next((column for column in reversed(columns) if column.has(*names)), None)
        return found if found and days_between(found.end, columns[-1].end) <= _LONGEST_LAG else None

    def is_only_released(self, end: str) -> bool:
        """Whether only a release reaches this day. Its balance sheet is not read."""
        return bool(end and self.end_before_release) and days_between(self.end_before_release, end) > SAME_PERIOD

    def columns(self, name: str) -> list[Column]:
        """Every balance sheet, or every twelve months, as suits this line. Oldest first."""
        return self.balance_sheets if name in BALANCES else self.twelve_months

    def year_before(self, column: Column, among: Sequence[Column] | None = None) -> Column | None:
        return next((other for other in among or self.years if is_a_year_apart(other.end, column.end)), None)


def _columns(stated: list[StatementPeriod], period_ending: Callable[[str], Period]) -> list[Column]:
    return [Column(period_ending(period["end"]), period["lines"]) for period in stated]


def _merged(stated: Iterable[StatementPeriod]) -> list[StatementPeriod]:
    merged: list[StatementPeriod] = []
    for period in stated:
        twin = next((other for other in merged if abs(days_between(other["end"], period["end"])) <= SAME_PERIOD), None)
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
        is_steady = has_steady_count((quarter["lines"] for quarter in four), SMALLEST_SPLIT)
        for name, line in four[-1]["lines"].items():
            if name == "eps" and not is_steady:  # some may be from before a split
                continue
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
