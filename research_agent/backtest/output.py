"""The files in a backtest's folder, and how to tell those that a backtest wrote."""

from collections.abc import Iterable
from dataclasses import fields
from pathlib import Path

from research_agent.backtest.page import to_html
from research_agent.backtest.report import Report
from research_agent.backtest.rows import Row, to_csv
from research_agent.runs.output_folder import OutputFolder, Writer, page_footer

_TABLE, _PAGE = "backtest.csv", "index.html"
FILE_NAMES = (_TABLE, _PAGE)


def backtest_folder(folder: Path, inputs: Iterable[str | int]) -> OutputFolder:
    return OutputFolder(folder, Writer("backtest", FILE_NAMES, _is_a_backtests), inputs)


def backtest_files(rows: list[Row]) -> dict[str, str]:
    return {_TABLE: to_csv(rows), _PAGE: to_html(Report(rows))}


def _is_a_backtests(name: str, text: str) -> bool:
    if name == _PAGE:
        return page_footer(text).startswith(f"Every row is in {_TABLE}")
    header = set(text.partition("\n")[0].split(","))
    return {"ticker", "date", "growth_forecast_3y", "error"} <= header <= {field.name for field in fields(Row)}
