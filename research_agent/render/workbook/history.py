"""The reported years, with ratios as formulas, and the list of every figure's source."""

import math
from collections.abc import Mapping

from research_agent.domain.fact import Fact, is_companys, yearly
from research_agent.domain.formula import Formula, term
from research_agent.domain.memo import Memo
from research_agent.domain.metrics import METRICS
from research_agent.domain.text import is_money
from research_agent.render.workbook.sheet import DECIMAL, MILLION, MULTIPLE, PERCENT, QUIET, Ref, Sheet, amounts
from research_agent.writing.blocks import source_text

_GROUPS = {
    "Income and cash flow": ("income", "cash_flow"),
    "Balance sheet": ("balance",),
    "Ratios and derived figures": (None,),
}
_SHAPES = {"fraction": PERCENT, "points": PERCENT, "multiple": MULTIPLE}
_GROWTH_OF = {"revenue_growth": "revenue", "share_change": "basic_shares"}
_FIRST = 2  # the column of the oldest year

FactsByColumn = dict[int, Fact]  # by column


def write_history(sheet: Sheet, memo: Memo) -> None:
    labels, rows = _table(memo["facts"])
    subtitle = "Blue figures are as reported, and ratios use closing balances. The Sources sheet links to each filing."
    sheet.begin([36, 9, *[11] * len(labels), 70], subtitle)
    last = _FIRST + len(labels)
    sheet.header(["Fiscal year", "Unit", *labels, "Source"], words=(1, last), freeze=True)
    if not rows:
        sheet.paragraph("No yearly statements could be had.")
    cells: dict[int, dict[str, Ref]] = {column: {} for column in range(_FIRST - 1, last)}
    for heading, statements in _GROUPS.items():
        if names := [name for name in rows if METRICS[name].statement in statements]:
            sheet.heading(heading)
        for name in names:
            scale, unit, shape = _scale(list(rows[name].values()))
            sheet.text(0, METRICS[name].label)
            sheet.text(1, unit, indent=1, **QUIET)
            for column, fact in rows[name].items():
                value, refs, formula = fact["value"] / scale, cells[column], METRICS[name].formula
                if (line := _GROWTH_OF.get(name)) and line in cells[column - 1]:
                    refs, formula = refs | {"prior": cells[column - 1][line]}, term(line) / term("prior") - 1
                if formula and _gives(formula, refs, value):
                    cells[column][name] = sheet.formula(column, formula, refs, shape)
                else:
                    cells[column][name] = sheet.figure(column, value, shape)
            sheet.wrapped(last, _origins(rows[name], labels), **QUIET)
            sheet.down()


def _table(facts: Mapping[str, Fact]) -> tuple[list[str], dict[str, FactsByColumn]]:
    """The labels of the periods, and each metric's figures. Twelve months after the last year are the last column."""
    reported = [name for name, metric in METRICS.items() if metric.basis == "reported"]
    ids = {name: found for name in reported if (found := yearly(facts, name))}
    years = sorted({year for found in ids.values() for year in found})
    rows = {
        name: {_FIRST + years.index(year): facts[yearly_id] for year, yearly_id in found.items()}
        for name, found in ids.items()
        if len(found) > 1 or METRICS[name].row
    }
    labels = [f"FY{year}" for year in years]
    if (revenue := facts.get("revenue")) and revenue["period_kind"] == "twelve_months":
        for name, row in rows.items():
            latest = facts.get(name)
            if (
                latest
                and latest["period_kind"] != "fiscal_year"
                and latest.get("period_end") == revenue.get("period_end")
            ):
                row[_FIRST + len(years)] = latest
        labels.append("Last 12 mo.")
    return labels, rows


def _gives(formula: Formula, refs: Mapping[str, Ref], value: float) -> bool:
    """A ratio on other figures than the sheet's, such as a recast year or a user's, stays a number."""
    values = {name: ref.value for name, ref in refs.items()}
    return set(formula.inputs) <= set(refs) and math.isclose(formula.evaluate(values), value, rel_tol=1e-6)


def _scale(facts: list[Fact]) -> tuple[float, str, str]:
    """The divisor, unit and number format of a row. Amounts a share are too small to show in millions."""
    unit, largest = facts[0]["unit"], max(abs(fact["value"]) for fact in facts)
    if not is_money(unit) and unit != "shares":
        return 1, "", _SHAPES.get(unit, DECIMAL)
    if 0 < largest < MILLION:
        return 1, unit, DECIMAL
    return MILLION, f"{unit} m" if is_money(unit) else "m", amounts(10 * largest / MILLION)


def _origins(row: FactsByColumn, labels: list[str]) -> str:
    """The latest figure's source, and any other publisher's with its years."""
    *earlier, latest = row.values()
    others: dict[str, list[str]] = {}
    for column, fact in zip(row, earlier, strict=False):
        if fact["source"]["name"] != latest["source"]["name"]:
            others.setdefault(source_text({"name": fact["source"]["name"]}), []).append(labels[column - _FIRST])
    return ". ".join(
        [source_text(latest["source"]), *(f"{name} for {', '.join(labels)}" for name, labels in others.items())]
    )


def write_sources(sheet: Sheet, memo: Memo) -> None:
    sheet.begin([44, 22, 16, 9, 10, 32, 80], "Every figure of the company in the memo. They are not live.")
    sheet.header(["Figure", "Period", "Value", "Unit", "Link", "Fact id", "Source"], words=(1, 3, 4, 5, 6), freeze=True)
    top = sheet.row - 1
    facts = [(name, fact) for name, fact in memo["facts"].items() if is_companys(fact)]
    for name, fact in sorted(facts, key=lambda pair: (pair[1]["label"], pair[1].get("fiscal_year", math.inf))):
        scale, unit, shape = _scale([fact])
        sheet.text(0, fact["label"])
        sheet.text(1, fact["period"], indent=1)
        sheet.figure(2, fact["value"] / scale, shape)
        sheet.text(3, unit, indent=1, **QUIET)
        sheet.link(4, fact["source"].get("url", ""))
        sheet.text(5, name, indent=1, **QUIET)
        sheet.wrapped(6, source_text(fact["source"]), **QUIET)
        sheet.down()
    sheet.page.autofilter(top, 0, sheet.row - 1, 6)
