"""A worksheet that is written from the top down. A formula is stored with its value, and text is only ever text."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_rowcol_to_cell

from research_agent.domain.formula import Formula, number, term
from research_agent.domain.text import clean, web_url

MILLION = 1e6
PERCENT, RATE, POINTS = "0.0%_);(0.0%)", "0.00%_);(0.00%)", "+0.0%_);-0.0%_);0.0%_)"
DECIMAL, WHOLE, MULTIPLE = "#,##0.00_);(#,##0.00)", "#,##0_);(#,##0)", '0.00"×"_)'
NAVY = "#1F3864"
QUIET = {"font_color": "#595959"}
TOTAL: dict[str, Any] = {"bold": True, "top": 1}
_PLAIN = {"font_name": "Arial", "font_size": 10, "valign": "top"}
_BLUE = {"font_color": "#0000FF"}
_HEADER = {"bold": True, "font_color": "#FFFFFF", "bg_color": NAVY}
_LINE_HEIGHT, _TALLEST_ROW = 13.5, 409
_LONGEST_URL = 2000  # Excel takes no more


@dataclass(frozen=True)
class Ref:
    """A written cell, and the value that it holds."""

    sheet: str
    row: int
    column: int
    value: float
    name: str = ""  # a defined name
    is_anchored: bool = False  # it holds for every year, so a formula that uses it can be filled to the right

    def anchored(self) -> "Ref":
        return replace(self, is_anchored=True)

    def seen_from(self, sheet: str) -> str:
        if self.name:
            return self.name
        cell = xl_rowcol_to_cell(self.row, self.column, self.is_anchored, self.is_anchored)
        return str(cell if self.sheet == sheet else f"{self.sheet}!{cell}")


Refs = Mapping[str, Ref]


def amounts(size: float) -> str:
    """The number format for figures of about this size."""
    return WHOLE if abs(size) >= 1000 else "#,##0.0_);(#,##0.0)" if abs(size) >= 100 else DECIMAL


def with_terms(formula: Formula, **parts: Formula) -> Formula:
    """With a term in place of each of these parts, for a step that has a cell of its own."""
    if name := next((name for name, part in parts.items() if part == formula), None):
        return term(name)
    return replace(formula, operands=tuple(with_terms(operand, **parts) for operand in formula.operands))


class Sheet:
    def __init__(self, book: Workbook, name: str, company: str) -> None:
        self.book, self.name, self.company, self.page = book, name, company, book.add_worksheet(name)
        self.row = 0
        self._widths: Sequence[float] = ()
        self._height = _LINE_HEIGHT
        self._formats: dict[tuple[tuple[str, Any], ...], Any] = {}

    def begin(self, widths: Sequence[float], subtitle: str) -> None:
        self._widths = widths
        for column, width in enumerate(widths):
            self.page.set_column(column, column, width)
        self.page.hide_gridlines(2)
        self.page.set_landscape()
        self.page.fit_to_pages(1, 0)
        self.page.set_footer("&L&A&R&P")
        self.text(0, f"{self.company}: {self.name.lower()}", bold=True, font_size=14, font_color=NAVY)
        self.page.set_row(0, 21)
        self.down()
        self.text(0, subtitle, **QUIET)
        self.down(2)

    def down(self, rows: int = 1) -> None:
        self.row, self._height = self.row + rows, _LINE_HEIGHT

    def header(self, labels: Sequence[str], *, words: Sequence[int] = (), freeze: bool = False) -> None:
        """A band across the sheet. Labels stand to the right, over figures, but for the first and those of `words`."""
        for column in range(len(self._widths)):
            side = {"align": "right"} if column not in (0, *words) else {"indent": min(column, 1)}
            self.text(column, labels[column] if column < len(labels) else "", **_HEADER, **side)
        self.down()
        if freeze:
            self.page.freeze_panes(self.row, 1)

    def heading(self, label: str) -> None:
        for column in range(len(self._widths)):
            self.text(column, "" if column else label, bold=True, bg_color="#DDE3EE")
        self.down()

    def text(self, column: int, text: str, **style: Any) -> None:
        if not (text := _inert(text)):
            self.page.write_blank(self.row, column, None, self._format(style))
            return
        if text[0] in "=+-@":  # stays text even after it is edited
            style["quote_prefix"] = True
        self.page.write_string(self.row, column, text, self._format(style))

    def wrapped(self, column: int, text: str, **style: Any) -> None:
        """From this column to the last. Spreadsheets do not fit a row to merged cells, so its height is estimated."""
        last = len(self._widths) - 1
        if column < last:
            self.page.merge_range(self.row, column, self.row, last, "", self._format({}))
        self.text(column, text, text_wrap=True, indent=min(column, 1), **style)
        lines = math.ceil(len(text) / (1.1 * sum(self._widths[column:]) - 4))
        self._height = min(max(self._height, lines * _LINE_HEIGHT + 1.5), _TALLEST_ROW)
        self.page.set_row(self.row, self._height)

    def paragraph(self, text: str, **style: Any) -> None:
        self.wrapped(0, text, **style)
        self.down()

    def link(self, column: int, url: str) -> None:
        if (address := web_url(url)) and len(address) <= _LONGEST_URL:
            style = self._format({"font_color": NAVY, "underline": 1, "indent": 1})
            self.page.write_url(self.row, column, address, style, "Open")

    def figure(self, column: int, value: float, shape: str, **style: Any) -> Ref:
        """A typed-in number, in blue."""
        self.page.write_number(self.row, column, value, self._format({"num_format": shape, **_BLUE, **style}))
        return Ref(self.name, self.row, column, value)

    def input(self, column: int, value: float, shape: str) -> Ref:
        """A number that the model rests on."""
        return self.figure(column, value, shape, bg_color="#FFF9E5")

    def formula(
        self, column: int, formula: Formula, refs: Refs, shape: str, needs: Formula | None = None, **style: Any
    ) -> Ref:
        """With `needs`, #N/A unless that is above zero."""
        used = (*formula.inputs, *(needs.inputs if needs else ()))
        cells = {name: refs[name].seen_from(self.name) for name in used}
        values = {name: refs[name].value for name in used}
        text, value = formula.spreadsheet(cells), formula.evaluate(values)
        if needs:
            text = f"=IF({needs.spreadsheet(cells)[1:]} > 0, {text[1:]}, NA())"
            value = value if needs.evaluate(values) > 0 else math.nan
        self.written(column, text, value if math.isfinite(value) else "#N/A", num_format=shape, **style)
        return Ref(self.name, self.row, column, value)

    def copy(self, column: int, ref: Ref, shape: str, **style: Any) -> Ref:
        return self.formula(column, term("it"), {"it": ref}, shape, **style)

    def total(self, column: int, refs: Sequence[Ref], shape: str, **style: Any) -> Ref:
        """Of neighbouring cells of this sheet."""
        if not refs:
            return self.formula(column, number(0), {}, shape, **style)
        first, last = (xl_rowcol_to_cell(ref.row, ref.column) for ref in (refs[0], refs[-1]))
        value = sum(ref.value for ref in refs)
        self.written(
            column, f"=SUM({first}:{last})", value if math.isfinite(value) else "#N/A", num_format=shape, **style
        )
        return Ref(self.name, self.row, column, value)

    def written(self, column: int, formula: str, value: float | str, **style: Any) -> None:
        """A formula in the spreadsheet's own language. It must hold no outside text."""
        self.page.write_formula(self.row, column, formula, self._format(style), value)

    def define(self, name: str, ref: Ref) -> Ref:
        self.book.define_name(name, f"={ref.sheet}!{xl_rowcol_to_cell(ref.row, ref.column, True, True)}")
        return replace(ref, name=name)

    def _format(self, style: Mapping[str, Any]) -> Any:
        key = tuple(sorted(style.items()))
        if key not in self._formats:
            side = {"align": "left"} if style.get("indent") else {}  # an indent needs a side
            self._formats[key] = self.book.add_format({**_PLAIN, **side, **style})
        return self._formats[key]


def _inert(text: str) -> str:
    """XlsxWriter takes text between <r> and </r> for its own markup, and would not escape it."""
    text = clean(text, 8000)
    return text + " " if text.endswith("</r>") else text
