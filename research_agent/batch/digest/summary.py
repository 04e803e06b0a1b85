"""A batch as one CSV row for each ticker."""

import csv
import io
import math
import re

from research_agent.analysis.failures import described
from research_agent.batch.digest.rows import FIGURES, SCREENING_FIGURES, Report, Row
from research_agent.domain.text import clean

_HEADER = (
    "symbol",
    "name",
    "status",
    "as_of",
    "stance",
    "currency",
    *FIGURES,
    "warnings",
    "changes",
    "error",
    "run_id",
    "missing",
    "writer_note",
    "limits_crossed",
    "sector",
    *SCREENING_FIGURES,
)
# Where the list separator is a semicolon, Excel starts a new cell after each one, quoted or not.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@－＝＋＠])')


def summary_csv(report: Report) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_HEADER, *map(_cells, report.rows)])
    return text.getvalue().encode("utf-8-sig")  # without the BOM, Excel assumes the local code page


def is_summary(text: str) -> bool:
    """Whether its columns are those of this release or an earlier one. Releases only add columns at the end."""
    header = tuple(text.partition("\n")[0].split(","))
    return "run_id" in header and header == _HEADER[: len(header)]


def _cells(row: Row) -> list[str | float]:
    currency = row.facts["price"]["unit"] if "price" in row.facts else ""
    before = (row.symbol, row.name, row.status, row.as_of, row.stance, currency)
    changes = ", ".join(dict.fromkeys(change["kind"] for change in row.changes))
    missing = f"Incomplete. {described(row.failures)}" if row.failures else ""
    warnings, crossed = ", ".join(filter(None, row.warnings)), " ".join(row.crossed)
    after = (warnings, changes, row.error, row.run_id, missing, row.writer_note, crossed, row.sector)
    return [
        *map(_as_plain_text, before),
        *(_number(row, name) for name in FIGURES),
        *map(_as_plain_text, after),
        *(_number(row, name) for name in SCREENING_FIGURES.values()),
    ]


def _number(row: Row, name: str) -> float | str:
    fact = row.facts.get(name)
    return fact["value"] if fact and math.isfinite(fact["value"]) else ""


def _as_plain_text(text: str) -> str:
    return _BEFORE_A_FORMULA.sub("'", clean(text))
