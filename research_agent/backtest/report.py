"""The backtest's findings in sentences and tables, for the page and for plain text."""

import shlex
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from research_agent.backtest import scores
from research_agent.backtest.rows import Row
from research_agent.backtest.scores import STANCES, GrowthScore, ReturnScore, grouped, growth_miss
from research_agent.domain.text import counted, figure

FIFTHS = ("Dearest fifth", "Second", "Third", "Fourth", "Cheapest fifth")
_WORST, _FEW_ROWS = 10, 100
_SAME_ERROR = 0.05  # errors within this share of each other are called the same
_UNKNOWN = "–"


@dataclass(frozen=True)
class ReportTable:
    caption: str
    header: Sequence[str]
    rows: list[list[str]]
    is_numeric: bool = True


@dataclass(frozen=True)
class ReportSection:
    id: str
    title: str
    sentences: list[str]
    tables: list[ReportTable] = field(default_factory=list)


class Report:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.all_rows, self.rows = rows, [row for row in rows if not row.error]
        self.by_day = grouped(self.rows, lambda row: row.date)
        self.growth = scores.score_growth(self.rows)
        self.growth_by_day = {day: score for day, group in self.by_day.items() if (score := scores.score_growth(group))}
        self.returns = {
            years: {
                day: returns
                for day, group in self.by_day.items()
                if (returns := scores.score_returns(group, years)).by_stance
            }
            for years in (3, 1)
        }

    @property
    def scope(self) -> str:
        companies = counted(len({row.ticker for row in self.all_rows}), "company", "companies")
        days = counted(len({row.date for row in self.all_rows}), "date")
        rated = sum(row.fair_value is not None for row in self.rows)
        return f"{companies} on {days}: {counted(len(self.all_rows), 'row')}, {rated:,} with a value"

    def sections(self) -> list[ReportSection]:
        growth = {**self.growth_by_day, "All dates": self.growth} if self.growth else {}
        errors = [
            [day, f"{score.rows:,}", *map(_points, (score.error, score.flat_error, score.past_error, score.bias))]
            for day, score in growth.items()
        ]
        header = ("Date", "Rows", "Forecast", "5% for all", "Last three years", "Median bias")
        ranges = [[day, *map(_percent, (score.below, score.inside, score.above))] for day, score in growth.items()]
        found = [
            ReportSection("conclusion", "Conclusion", [*_on_growth(self.growth), *self._on_returns()]),
            ReportSection("limits", "What the figures can bear", self._limits()),
            ReportSection(
                "growth", "The growth forecast", [], [ReportTable("Mean absolute error, points a year", header, errors)]
            ),
            ReportSection(
                "range", "Its range", [], [ReportTable("Outcomes", ("Date", "Below", "Inside", "Above"), ranges)]
            ),
            ReportSection(
                "returns", "Returns", [], [table for years in (3, 1) for table in self._return_tables(years)]
            ),
            ReportSection(
                "groups",
                "By method and kind of business",
                [],
                [
                    self._by("Method", lambda row: row.method or "not_rated"),
                    self._by("Kind of business", lambda row: row.business or "unknown"),
                ],
            ),
            ReportSection("misses", "The worst misses", [], [self._growth_misses(), self._stance_misses()]),
            ReportSection("unrated", "Rows without a value", [], self._without_value()),
        ]
        kept = [
            ReportSection(
                section.id, section.title, section.sentences, [table for table in section.tables if table.rows]
            )
            for section in found
        ]
        return [section for section in kept if section.sentences or section.tables]

    def _on_returns(self) -> list[str]:
        for years, span in ((3, "three years'"), (1, "year's")):
            ranked = [
                (score.correlation, score) for score in self.returns[years].values() if score.correlation is not None
            ]
            if not ranked:
                continue
            values = [value for value, _ in ranked]
            better, worse = (sum(sign * value > score.chance for value, score in ranked) for sign in (1, -1))
            verdict = "The stance did not predict returns."
            if better > len(ranked) / 2 and not worse:
                verdict = "Shares that looked cheaper went on to earn more."
            spread = f"from {_number(min(values))} to {_number(max(values))}" if values[1:] else _number(values[0])
            return [
                f"{verdict} The rank correlation of value over price with the next {span} return was {spread}. "
                f"It was higher than chance explains on {better} of {counted(len(ranked), 'date')}, "
                f"and lower on {worse}."
            ]
        return [f"No date has {scores.FEWEST_RANKED} values with a known return, so returns cannot be judged."]

    def _limits(self) -> list[str]:
        known, failed = self.growth.rows if self.growth else 0, len(self.all_rows) - len(self.rows)
        sample = f"{self.scope}, and {known:,} with both a growth forecast and its outcome."
        if known < _FEW_ROWS:
            sample += " That is too few to tell skill from luck."
        if failed:
            sample += f" {counted(failed, 'row')} failed, and no figure counts them."
        return [
            sample,
            "The rows are not independent. Dates less than three years apart overlap, the same companies recur, and "
            "shares move together, so the evidence is weaker than the number of rows suggests.",
            "A list of today's companies holds only survivors. Those that failed or were bought are missing, which "
            "flatters growth and returns, most of all for shares that looked cheap.",
            "Past days have no consensus of analysts, which a live forecast leans on. No filed document is read.",
            "Names and industry labels are today's, and Yahoo's statements may have been restated since. "
            "The growth forecast was fitted to S&P 500 members from 2012 to 2022, which flatters it on those.",
        ]

    def _return_tables(self, years: int) -> list[ReportTable]:
        span, by_day = "three years" if years == 3 else "one year", self.returns[years]
        stances = [[day, *(_with_count(score, stance) for stance in STANCES)] for day, score in by_day.items()]
        fifths = [
            [day, *map(_percent, score.by_fifth), _number(score.correlation), f"±{score.chance:.2f}"]
            for day, score in by_day.items()
            if score.by_fifth
        ]
        return [
            ReportTable(f"Median total return over {span}, by stance (rows)", ("Date", *map(_words, STANCES)), stances),
            ReportTable(
                f"Median total return over {span}, by value over price",
                ("Date", *FIFTHS, "Rank correlation", "Chance"),
                fifths,
            ),
        ]

    def _by(self, name: str, key: Callable[[Row], str]) -> ReportTable:
        rows = []
        for label, group in grouped(self.rows, key).items():
            score = scores.score_growth(group)
            growth = [_UNKNOWN] * 6
            if score:
                growth = [*map(_points, (score.error, score.flat_error, score.past_error))]
                growth += map(_percent, (score.below, score.inside, score.above))
            rows.append([_words(label), f"{len(group):,}", *growth, _number(scores.mean_correlation(group, 3))])
        header = (name, "Rows", "Error", "5% for all", "Last three years", "Below", "Inside", "Above", "Correlation")
        return ReportTable(
            "Growth's error and range, and the mean rank correlation with three years' return", header, rows
        )

    def _growth_misses(self) -> ReportTable:
        worst = sorted(filter(growth_miss, self.rows), key=lambda row: -abs(growth_miss(row) or 0))[:_WORST]
        rows = [
            [row.name, _percent(row.growth_forecast_3y), _percent(row.growth_actual_3y), _command(row)] for row in worst
        ]
        return ReportTable("Yearly revenue growth", ("Company", "Forecast", "Outcome", "Memo"), rows, is_numeric=False)

    def _stance_misses(self) -> ReportTable:
        def called(stance: str, sign: int) -> list[Row]:
            wrong = [row for row in self.rows if row.stance == stance and sign * (row.return_3y or 0) < 0]
            return sorted(wrong, key=lambda row: sign * (row.return_3y or 0))[: _WORST // 2]

        rows = [
            [row.name, _words(row.stance), _percent(row.return_3y), _command(row)]
            for row in (*called("undervalued", 1), *called("overvalued", -1))
        ]
        return ReportTable("Stances", ("Company", "Stance", "Three years' return", "Memo"), rows, is_numeric=False)

    def _without_value(self) -> list[ReportTable]:
        reasons = Counter(row.reason for row in self.rows if row.stance == "not_rated")
        errors = dict.fromkeys((row.ticker, row.error) for row in self.all_rows if row.error)
        counts = [[reason[:1].upper() + reason[1:], f"{count:,}"] for reason, count in reasons.most_common()]
        return [
            ReportTable("Not rated", ("Reason", "Rows"), counts, is_numeric=False),
            ReportTable("Failed", ("Ticker", "Error"), [list(pair) for pair in errors], is_numeric=False),
        ]


def _on_growth(score: GrowthScore | None) -> list[str]:
    if not score:
        return ["No growth forecast has a known outcome, which takes three more fiscal years."]

    def against(other: float) -> str:
        if abs(score.error - other) <= _SAME_ERROR * other:
            return "about the same as"
        return "better than" if score.error < other else "worse than"

    return [
        f"The forecast of three years' revenue growth missed by {_points(score.error)} points a year on average. "
        f"That is {against(score.flat_error)} guessing 5% for every company ({_points(score.flat_error)}), and "
        f"{against(score.past_error)} repeating its last three years ({_points(score.past_error)}).",
        f"Its range held {_percent(score.inside)} of outcomes, and is meant to hold 80%; "
        f"{_percent(score.below)} fell below it and {_percent(score.above)} above.",
    ]


def _with_count(score: ReturnScore, stance: str) -> str:
    gain, count = score.by_stance.get(stance, (None, 0))
    return f"{_percent(gain)} ({count})" if count else _UNKNOWN


def _command(row: Row) -> str:
    return f"research-agent memo {shlex.quote(row.ticker)} --as-of {row.date}"


def _words(name: str) -> str:
    return name.upper() if name in ("dcf", "ffo", "reit") else name.replace("_", " ").capitalize()


def _percent(value: float | None) -> str:
    return _UNKNOWN if value is None else figure(value, "fraction")


def _points(value: float) -> str:
    return _number(value * 100, 1)


def _number(value: float | None, digits: int = 2) -> str:
    return _UNKNOWN if value is None else f"{value:z.{digits}f}"
