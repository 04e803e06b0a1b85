"""A quarter's segments from its earnings release: rows that bear the names in the reports, and add up to revenue."""

import re
from collections import defaultdict

from research_agent.documents.results.columns import ColumnPair, comparisons, figure
from research_agent.documents.results.grid import Grid
from research_agent.domain.document import ReleasedFigure, ReleasedResults, Segment
from research_agent.domain.period import quarter

Split = dict[str, ReleasedFigure]  # by the name of a part

_OPERATING_INCOME = re.compile(r"operating (?:\(loss\) )?(?:income|profit|earnings)|from operations", re.I)
_NO_PART_OF_A_NAME = re.compile(r"\(\w\)|\b(?:and|segment|total)\b|\W", re.I)


def read_released_segments(grids: list[Grid], results: ReleasedResults, known: list[Segment]) -> list[Segment]:
    """`known` are the parts in the latest report. An axis is given only if it adds up in both years."""
    revenue = results["quarter"]["revenue"]
    tables = comparisons(grids, revenue["year_earlier"])
    found: list[Segment] = []
    for axis in ("segment", "product"):
        parts = [part for part in known if part["axis"] == axis]
        splits = [(columns, *group) for columns in tables for group in _splits(columns, parts)]
        sales = next((split for columns, _, split in splits if _adds_up(split, parts, revenue, columns.scale)), {})
        incomes = next((split for _, what, split in splits if _OPERATING_INCOME.search(what)), {})
        for part in parts:
            if part["name"] in sales and part["parent"] in (None, *sales):
                found.append(_of_the_quarter(part, results, sales[part["name"]], incomes.get(part["name"])))
    return found


def _splits(columns: ColumnPair, parts: list[Segment]) -> list[tuple[str, Split]]:
    """Each with its measure. A table lists the parts under each measure, or the measures under each part."""
    names = {_plain(part["name"]): part["name"] for part in parts}
    lists: list[tuple[str, Split]] = []
    by_measure: dict[str, Split] = defaultdict(dict)
    for row, earlier, later in columns.pairs():
        caption, figures = "".join(row.captions[-1:]), figure(row, earlier, later, columns.scale)
        if name := names.get(_plain(row.label)):
            if not lists or name in lists[-1][1]:
                lists.append((caption, {}))
            lists[-1][1][name] = figures
        elif name := names.get(_plain(caption)):
            measure = "operating income" if _OPERATING_INCOME.search(row.label) else row.label
            by_measure[measure].setdefault(name, figures)
    return [*lists, *by_measure.items()]


def _plain(name: str) -> str:
    return _NO_PART_OF_A_NAME.sub("", name).lower()


def _adds_up(split: Split, parts: list[Segment], revenue: ReleasedFigure, step: float) -> bool:
    tops = [part["name"] for part in parts if not part["parent"]]
    if len(tops) < 2 or not split.keys() >= set(tops):
        return False
    now, then = sum(split[name]["value"] for name in tops), sum(split[name]["year_earlier"] for name in tops)
    return max(abs(now - revenue["value"]), abs(then - revenue["year_earlier"])) <= step * (len(tops) + 1) / 2


def _of_the_quarter(
    part: Segment, results: ReleasedResults, revenue: ReleasedFigure, income: ReleasedFigure | None
) -> Segment:
    return part | {
        "period": quarter(results["period_end"]).label,
        "period_end": results["period_end"],
        "revenue": revenue["value"],
        "prior_revenue": revenue["year_earlier"],
        "operating_income": income["value"] if income else None,
        "prior_operating_income": income["year_earlier"] if income else None,
        "url": results["url"],
    }
