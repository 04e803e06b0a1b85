"""Reads Yahoo's statement series into periods of named lines."""

from collections import Counter
from typing import Any

from yfinance import const as yfinance_tables

from research_agent.domain.metrics import LINES
from research_agent.domain.statements import Line, StatementPeriod, Statements
from research_agent.sources.reading import iso_day, items, mapping, number
from research_agent.sources.yahoo.parts import PART_ROWS, lines_from_parts
from research_agent.sources.yahoo.summary import major_unit

_SUBSTANCE = {"TotalRevenue", "NetIncome", "StockholdersEquity", "OperatingCashFlow"}
_NEGATED = {"CreditLossesProvision"}  # a charge is negative there, and a release positive
_ROW_NAMES = list(dict.fromkeys([*(name for line in LINES.values() for name in line.yahoo), *PART_ROWS]))


def row_types(frequency: str) -> dict[str, str]:
    """Each series to ask for, with the name of its row. A row's code comes before its old name.

    Yahoo is moving rows to codes. These are yfinance's tables of them, so that upgrading it brings the next ones.
    """
    suffix = yfinance_tables.fundamentals_v2_period_suffix[frequency]
    tables = yfinance_tables.fundamentals_v2_fallback_keys.values()
    coded = {f"{code}_{suffix}": name for table in tables for name, code in table.items() if name in _ROW_NAMES}
    return coded | {frequency + name: name for name in _ROW_NAMES}


def read_statements(series: list[Any], frequency: str, fallback_currency: str) -> Statements:
    """`frequency` is "annual" or "quarterly"."""
    received = {key: points for result in series for key, points in mapping(result).items()}
    length = "12M" if frequency == "annual" else "3M"
    points = [
        (end, major_unit(point.get("currencyCode"))[0], name, value)
        for key, name in row_types(frequency).items()
        if key in received
        for point in items(received, key)
        if isinstance(point, dict) and point.get("periodType") in (None, length)  # not a stub or a half year
        if (end := iso_day(point.get("asOfDate"))) and (value := _value(point)) is not None
    ]
    labelled = [(end, label) for end, label, _, _ in points if label]
    # After a change of reporting currency, only the periods in the newest one can be compared.
    currency = max(labelled)[1] if labelled else fallback_currency
    table: dict[str, dict[str, float]] = {}
    for end, label, name, value in sorted(points, key=lambda point: point[0]):  # so an old name's figure outranks
        if label in (currency, ""):
            table.setdefault(end, {})[name] = value
    # Yahoo's oldest and newest columns can hold a few stray lines and nothing else.
    table = {end: values for end, values in table.items() if values.keys() & _SUBSTANCE}
    coverage = Counter(name for values in table.values() for name in values)
    periods = [StatementPeriod(end=end, lines=_lines(values, coverage)) for end, values in table.items()]
    years, quarters = (periods, []) if frequency == "annual" else ([], periods)
    return Statements(currency=currency, years=years, quarters=quarters, trailing=[])


def _value(point: dict[str, Any]) -> float | None:
    reported = number(point.get("reportedValue"))
    return number(point, "restatedValue") if reported is None else reported


def _lines(values: dict[str, float], coverage: Counter[str]) -> dict[str, Line]:
    lines = lines_from_parts(values)
    for item, line in LINES.items():
        # The name that most periods have, so that a trend does not jump between definitions.
        if names := [name for name in line.yahoo if name in values]:
            name = max(names, key=coverage.__getitem__)
            value = abs(values[name]) if line.is_paid_out else values[name]
            value = -value if name in _NEGATED else value
            lines[item] = Line(value=value, source="yahoo", field=name)
    return lines
