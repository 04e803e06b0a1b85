"""The bytes of a text file or workbook, as numbered rows of cells."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from research_agent.batch.watchlist.amounts import StoredNumber
from research_agent.batch.watchlist.headers import names_symbols
from research_agent.domain.text import clean, decoded
from research_agent.errors import BadInput

MAX_BYTES = 10_000_000
MAX_ROWS = 50_000
MAX_CELLS = 2_000_000
MAX_LINE = 1_000_000

_SEPARATORS = "\t;|,"  # on a tie the comma loses, since names and decimals hold commas too
_SAMPLE_LINES = 200
_SAVE_AGAIN = "Save it as .xlsx or CSV."


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def lone_cell(self) -> str:
        """The text of a row that has one cell filled, as a title has."""
        filled = [cell for cell in self.cells if cell]
        return filled[0] if len(filled) == 1 else ""


@dataclass(frozen=True)
class Sheet:
    file: str
    rows: list[Row]  # none is blank
    title: str = ""  # in a workbook
    separator: str = ""  # in a text file

    @property
    def name(self) -> str:
        return f"{self.file}, sheet '{self.title}'" if self.title else self.file

    def place(self, row: Row) -> str:
        return f"{self.name}, row {row.number}"


def sheets_in(data: bytes, name: str) -> list[Sheet]:
    """The content decides the format, because standard input has no suffix and brokers call text files .xls."""
    _limit(name, len(data), MAX_BYTES, "bytes")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(f"{name} is an old .xls workbook or has a password. {_SAVE_AGAIN}")
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data, name)
    return [_text_sheet(_text(data, name), name)]


def _limit(name: str, count: int, most: int, unit: str) -> None:
    if count > most:
        raise BadInput(f"{name} has more than {most:,} {unit}, which is the limit for a watchlist.")


def _text(data: bytes, name: str) -> str:
    text = decoded(data)
    if re.search(r"[\x00-\x08]|\A%PDF", text):
        raise BadInput(f"{name} is binary, damaged or in an unknown encoding. Save it as .xlsx or UTF-8 text.")
    if re.match(r'\s*(<[?!a-zA-Z]|\{|\[\s*["{])', text):
        raise BadInput(f"{name} holds HTML, XML, JSON or rich text, not a list or a table. {_SAVE_AGAIN}")
    return text


def _text_sheet(text: str, name: str) -> Sheet:
    _limit(name, sum(map(text.count, _SEPARATORS + " ")), MAX_CELLS, "cells and words")
    lines = re.split(r"\r\n|\r|\n", text.rstrip(), maxsplit=MAX_ROWS)
    _limit(name, len(lines), MAX_ROWS, "rows")
    _limit(name, max(map(len, lines)), MAX_LINE, "characters in one line")
    if declared := re.fullmatch(r'"?sep=(.)"?\W*', lines[0], re.I):
        lines[0] = ""
    sample = [line for line in lines if line.strip()][:_SAMPLE_LINES]
    if declared and declared[1] in _SEPARATORS:
        separator = declared[1]
    elif _is_aligned_with_spaces(sample):
        lines, separator = [re.sub(" {2,}", "\t", line.strip()) for line in lines], "\t"
    else:
        separator = max(_SEPARATORS, key=lambda separator: _fit(sample, separator))
    return Sheet(name, _parsed(lines, separator), separator=separator)


def _is_aligned_with_spaces(lines: list[str]) -> bool:
    spaced = (line.strip().split("  ") for line in lines if not re.search("[\t;|,#]", line))
    return any(len(cells) > 1 and any(map(names_symbols, cells)) for cells in spaced)


def _fit(lines: list[str], separator: str) -> tuple[bool, int]:
    """Whether the separator brings out a header, then how many rows it splits."""
    rows = _parsed([line[:5000] for line in lines if separator in line], separator)
    split = [row.cells for row in rows if len(row.cells) > 1 and not re.match("#.", row.cells[0])]
    return any(names_symbols(cell) for cells in split for cell in cells), len(split)


def _parsed(lines: list[str], separator: str) -> list[Row]:
    rows = []
    start = 0
    while start < len(lines):
        rest = (lines[index] + "\n" for index in range(start, min(start + _SAMPLE_LINES, len(lines))))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:  # a stray quote must not swallow the rows below it
            cells, length = _loosely(lines[start], separator), 1
        if any(cells := _tidied(cells)):
            rows.append(Row(start + 1, cells))
        start += length
    return rows


def _loosely(line: str, separator: str) -> list[str]:
    if line.count('"') % 2 or len(line) > csv.field_size_limit():
        return line.replace('"', "").split(separator)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _tidied(values: Iterable[object]) -> list[str]:
    return [_cell(value) for value in values]


def _cell(value: object) -> str:
    if value is None or value == "":
        return ""
    if isinstance(value, bool):  # Excel turns the ticker TRUE into a boolean
        return str(value).upper()
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else StoredNumber(value)
    plain = unicodedata.normalize("NFKC", str(value))  # a Japanese keyboard types full-width digits and letters
    text = clean(plain.replace("\t", " , "), MAX_BYTES)
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text  # ="0700" keeps its zero in Excel


def _workbook(data: bytes, name: str) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _limit(name, sum(part.file_size for part in archive.infolist()), MAX_BYTES, "bytes when unpacked")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which hold no tickers
            return _visible_sheets(data, name)
    except BadInput:
        raise
    except Exception as error:  # openpyxl passes on whatever zipfile, zlib and the XML parser raise
        raise BadInput(f"{name} is damaged, or is not an .xlsx workbook. {_SAVE_AGAIN}") from error


def _visible_sheets(data: bytes, name: str) -> list[Sheet]:
    from openpyxl import load_workbook

    facts = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheets = []
    row_count = cell_count = 0
    for sheet in [sheet for sheet in facts.worksheets if sheet.sheet_state == "visible"]:
        sheet.reset_dimensions()  # some exporters state a size of one cell
        rows = []
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cell_count += len(values) or 1
            _limit(name, cell_count, MAX_CELLS, "cells")
            if values and any(cells := _tidied(values)):
                rows.append(Row(number, cells))
                row_count += 1
                _limit(name, row_count, MAX_ROWS, "rows")
        if rows:
            sheets.append(Sheet(name, rows, clean(sheet.title)))
    return sheets or [Sheet(name, [])]
