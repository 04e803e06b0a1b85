"""Finds where a sheet keeps its symbols: under a header, in one column, or all over a plain list."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from research_agent.batch.watchlist.amounts import is_figure
from research_agent.batch.watchlist.countries import CURRENCIES
from research_agent.batch.watchlist.files import Row, Sheet
from research_agent.batch.watchlist.headers import Role, folded, names_symbols, role_of
from research_agent.batch.watchlist.holdings import kinds
from research_agent.batch.watchlist.holdings.fields import COUNTS, SIZES, field_of
from research_agent.batch.watchlist.interactive_brokers import as_plain_tables
from research_agent.batch.watchlist.tables import NO_COLUMN, Table, role_by_content
from research_agent.batch.watchlist.words import (
    ISIN,
    Entry,
    entries_in_line,
    entry_for,
    is_title,
    looks_like_ticker,
    quoted,
    skip,
    without_comment,
)
from research_agent.domain.text import clean, listed
from research_agent.errors import BadInput

_SAMPLE_ROWS = 50
_SAMPLE_COLUMNS = 60
_NOT_A_COLUMN_OF_TICKERS = CURRENCIES | {"BUY", "SELL", "HOLD", "YES", "NO", "FALSE", "NYSE", "LSE", "ETF"}


class UnclearColumn(BadInput):
    """The user must say which column holds the symbols."""


class Found(NamedTuple):
    place: str
    entry: Entry
    table: Table | None = None  # whose rows are all found, in order


def entries_in(sheets: list[Sheet], column: str | None) -> Iterator[Found]:
    """Of several sheets, those with no list of symbols are passed over."""
    layouts: list[tuple[Sheet, list[Table]]] = []
    passed_over: list[tuple[Sheet, UnclearColumn]] = []
    for sheet in sheets:
        try:
            tables = _tables(sheet, column)
            if len(sheets) > 1 and not any(table.header for table in tables) and not _is_mostly_tickers(sheet):
                raise _unclear(sheet, "has no column of symbols", sheet.rows[0].cells)
            layouts.append((sheet, tables))
        except UnclearColumn as error:
            passed_over.append((sheet, error))
    if not layouts:
        raise passed_over[0][1]
    of_other_kinds = kinds.passed_over([table for _, tables in layouts for table in tables])
    for sheet, tables in layouts:
        for table in tables:
            if table in of_other_kinds:
                yield Found(table.place, Entry(problem=of_other_kinds[table]))
            else:
                yield from (Found(sheet.place(row), table.entry(row), table) for row in table.rows)
        if not tables:
            yield from _plain_list(sheet)
    for sheet, _ in passed_over:
        yield Found(sheet.name, Entry(problem="has no clear column of symbols"))


def _plain_list(sheet: Sheet) -> Iterator[Found]:
    lines = [(row, list(entries_in_line(",".join(row.cells)))) for row in sheet.rows]
    lines = [(row, entries) for row, entries in lines if entries]
    if lines and is_title(title := lines[0][0].lone_cell, [entry for _, entries in lines[1:] for entry in entries]):
        lines[0] = lines[0][0], [skip(title, "is taken for a title; write tickers in capitals, or with commas")]
    return (Found(sheet.place(row), entry) for row, entries in lines for entry in entries)


def _is_mostly_tickers(sheet: Sheet) -> bool:
    rows = sheet.rows[:_SAMPLE_ROWS]
    return 2 * sum(any(map(looks_like_ticker, row.cells)) for row in rows) > len(rows)


def _tables(sheet: Sheet, column: str | None) -> list[Table]:
    """A plain list has no tables."""
    rows = as_plain_tables([row for row in sheet.rows if not _is_comment(row)])
    if column is not None:
        return _chosen_tables(sheet, rows, column.strip())
    if tables := _split_at_headers(rows, lambda row: _symbol_columns(row.cells), sheet):
        is_headed_list = sheet.separator and all(len(table.header) == 1 for table in tables)
        return [] if is_headed_list and not _grid(tables[0].rows) else tables
    return _guessed_tables(sheet, rows)


def _is_comment(row: Row) -> bool:
    first = row.cells[0]
    if re.fullmatch(r"#(N/A|[A-Z/0]+[!?])", first):  # a spreadsheet's error value
        return False
    is_numbering_header = first == "#" and any(map(role_of, row.cells))
    return first.startswith(("#", "//")) and not is_numbering_header


def _symbol_columns(cells: list[str]) -> list[int]:
    columns = [index for index, cell in enumerate(cells) if names_symbols(cell)]
    return [index for index in columns if role_of(cells[index]) is Role.YAHOO_SYMBOL] or columns


def _split_at_headers(rows: list[Row], columns_in: Callable[[Row], list[int]], sheet: Sheet) -> list[Table]:
    """Brokers repeat the header for each account, and put tables of other kinds below. None may have symbols."""
    found: list[tuple[Table, list[int]]] = []
    for above, row in zip([None, *rows], rows, strict=False):
        last = found[-1][0] if found else None
        columns = columns_in(row)
        if (columns or _heads_sizes(row, last)) and not (last and _continues(last, row)):
            title = _title(above, last)
            found.append((Table(sheet, row.cells, columns[0] if columns else NO_COLUMN, title=title), columns))
        elif last:
            last.rows.append(row)
    is_named = any(columns for _, columns in found)
    for table, columns in found:
        table.column = _only_column(table, columns) if columns else _guessed_column(table, is_beside_named=is_named)
    tables = [table for table, _ in found]
    return tables if any(table.has_symbols for table in tables) else []


def _heads_sizes(row: Row, last: Table | None) -> bool:
    """Whether the row is the header of a table of quantities or money, whatever it calls its symbols."""
    if any(cell[:1].isdigit() or is_figure(cell) for cell in row.cells) or (last and not last.rows):
        return False
    fields = [field_of(cell) for cell in row.cells]
    known = sum(bool(field or role_of(cell)) for field, cell in zip(fields, row.cells, strict=True))
    return known > 1 and bool(set(fields) & (SIZES if last else COUNTS))


def _title(above: Row | None, last: Table | None) -> str:
    """An account's name, such as IRA, is taken out of the table above it."""
    if not (above and above.lone_cell) or is_figure(above.lone_cell):
        return ""
    if last and last.rows and len(last.header) > 1:
        is_apart = len(last.rows) == 1 or last.rows[-2].number + 1 < above.number
        if not is_apart and looks_like_ticker(above.cell(last.column)):
            return ""
        if is_apart and len(last.rows) > 1:
            last.rows.pop()
    return above.lone_cell


def _only_column(table: Table, columns: list[int]) -> int:
    filled = [index for index in columns if any(row.cell(index) for row in table.rows)] or columns
    if any(row.cell(index).upper() != row.cell(filled[0]).upper() for row in table.rows for index in filled[1:]):
        raise _unclear(table.sheet, "has more than one column of symbols", table.header)
    return filled[0]


def _guessed_column(table: Table, *, is_beside_named: bool) -> int:
    """Beside a table that names its symbols, a column that only looks like them is more likely something else."""
    try:
        guessed = _guessed_tables(table.sheet, [Row(0, table.header), *table.rows])
    except UnclearColumn:
        return NO_COLUMN
    if not (guessed and guessed[0].header == table.header):
        return NO_COLUMN
    column = guessed[0].column
    has_header = column < len(table.header) and role_of(table.header[column]) in (Role.MAYBE_SYMBOL, Role.OTHER)
    return column if has_header or not is_beside_named else NO_COLUMN


def _continues(table: Table, row: Row) -> bool:
    """Beside AAPL, the word "ticker" is a note and not a new header."""
    cell = row.cell(table.column)
    return row.cells != table.header and looks_like_ticker(cell) and not (role_of(cell) or field_of(cell))


def _chosen_tables(sheet: Sheet, rows: list[Row], column: str) -> list[Table]:
    def named(row: Row) -> list[int]:
        return [index for index, cell in enumerate(row.cells) if cell.casefold() == column.casefold()][:1]

    def nearly_named(row: Row) -> list[int]:
        return [index for index, cell in enumerate(row.cells) if wanted and folded(cell[:200]) == wanted][:1]

    wanted = folded(column)
    grid = _grid(rows) or rows
    header = next((row for row in rows if len(row.cells) > 1 and _symbol_columns(row.cells)), None) or _header(grid)
    if not re.fullmatch(r"[0-9]{1,6}", column):
        for columns_in in (named, nearly_named):
            if any(map(columns_in, rows)):
                return _split_at_headers(rows, columns_in, sheet)
    elif 1 <= int(column) <= max((len(row.cells) for row in rows), default=0):
        if header is None:
            return [Table(sheet, [], int(column) - 1, rows)]
        return _split_at_headers(rows, lambda row: [int(column) - 1] if row.cells == header.cells else [], sheet)
    raise _unclear(sheet, f"has no column '{clean(column, 40)}'", (header or grid[0]).cells if grid else [])


def _grid(rows: list[Row]) -> list[Row]:
    """The first rows with several cells, if they are regular enough to be a table."""
    sample = [Row(row.number, _before_comment(row.cells)) for row in rows[:_SAMPLE_ROWS]]
    wide = [row for row in sample if sum(map(bool, row.cells)) > 1]
    if not wide:
        return []
    below = [row for row in sample if row.number >= wide[0].number]
    _, count = Counter(len(row.cells) for row in wide).most_common(1)[0]
    return wide if len(wide) > 1 and (2 * count > len(below) or _header(wide)) else []


def _before_comment(cells: list[str]) -> list[str]:
    for index, cell in enumerate(cells[:_SAMPLE_COLUMNS]):
        if (cell != "#" or index) and without_comment(cell) != cell:
            return [*cells[:index], without_comment(cell)]
    return cells[:_SAMPLE_COLUMNS]


def _header(grid: list[Row]) -> Row | None:
    """The first row, if it is made of words that the rows below are not."""
    if len(grid) < 2:
        return None
    first = [cell for cell in grid[0].cells if cell]
    known = sum(role_of(cell) is not None for cell in first)
    if known > 1 or (known and not any(looks_like_ticker(cell) and not role_of(cell) for cell in first)):
        return grid[0]
    if any(cell[0].isdigit() or (not cell.islower() and _is_tickers(cell)) for cell in first):
        return None
    if any(map(_is_tickers, first)):  # lower case: a header only above capitals and figures
        rest = [cell for row in grid[1:] for cell in row.cells]
        return None if any(map(str.islower, rest)) or all(map(_is_tickers, first + rest)) else grid[0]
    return grid[0]


def _guessed_tables(sheet: Sheet, rows: list[Row]) -> list[Table]:
    grid = _grid(rows)
    if not grid:
        return []
    header = _header(grid)
    body = grid[1:] if header else grid
    columns = [
        [row.cell(index) for row in body if row.cell(index)] for index in range(max(len(row.cells) for row in grid))
    ]
    likely = [index for index, cells in enumerate(columns) if _share_of_tickers(cells) > 0.5]
    isins = next((index for index, cells in enumerate(columns) if _share_of_isins(cells) > 0.5), None)
    coded = [index for index, cells in enumerate(columns) if cells and all(map(_is_code, cells))]
    if header:
        roles = [role_of(header.cell(index)) for index in range(len(columns))]
        hinted = [index for index in sorted({*likely, *coded}) if roles[index] is Role.MAYBE_SYMBOL]
        likely = hinted or [index for index in likely if not (roles[index] or field_of(header.cell(index)))]
    elif all(_share_of_tickers(cells) >= 0.5 for cells in columns if cells):
        return []
    lettered = [
        index for index in coded if not any(map(str.isdigit, columns[index])) and not role_by_content(columns[index])
    ]
    if isins is not None:
        possible = [index for index in likely if index in coded or hinted] if header else sorted({*likely, *lettered})
        likely = [
            index for index in possible if _tells_apart(body, index, isins) and not role_by_content(columns[index])
        ]
        if not likely or (header and len(likely) > 1):
            likely = [isins]
    elif not header and len(likely) == 1 and len(set(columns[likely[0]])) == 1:  # a series or a status, such as EQ
        likely += [index for index in lettered if len(set(columns[index])) > 1 and not _is_sides(columns[index])]
    if len(likely) != 1:
        raise _unclear(sheet, "has no clear column of symbols", grid[0].cells)
    if header:
        return [Table(sheet, header.cells, likely[0], [row for row in rows if row.number > header.number])]
    return [Table(sheet, [], likely[0], rows)]


def _share_of_isins(cells: list[str]) -> float:
    return sum(bool(ISIN.fullmatch(cell)) for cell in cells) / max(len(cells), 1)


def _tells_apart(rows: list[Row], column: int, isins: int) -> bool:
    """A column of symbols has about as many values as there are ISINs. A share may get a new one after a split."""
    pairs = {(row.cell(column), row.cell(isins)) for row in rows if row.cell(column) and row.cell(isins)}
    return len({symbol for symbol, _ in pairs}) >= 0.7 * len({isin for _, isin in pairs})


def _is_sides(cells: list[str]) -> bool:
    return any(cell.upper() in ("BUY", "SELL") for cell in cells)


def _is_code(cell: str) -> bool:
    return cell == cell.upper() and bool(entry_for(cell).symbol)


def _share_of_tickers(cells: list[str]) -> float:
    if len(cells) > 1 and all(cell.upper() in _NOT_A_COLUMN_OF_TICKERS for cell in cells):  # one NOK is Nokia
        return 0
    if len(cells) > 1 and role_by_content(cells):
        return 0
    tickers = sum(map(_is_tickers, cells))
    return tickers / max(len(cells), 1)


def _is_tickers(cell: str) -> bool:
    """A typed list may mix its separators, which leaves several tickers in a cell."""
    return all(looks_like_ticker(word) for part in re.split("[,;|]", cell[:200]) if (word := part.strip()))


def _unclear(sheet: Sheet, problem: str, cells: list[str]) -> UnclearColumn:
    choices = [f"{number} {quoted(cell)}" for number, cell in enumerate(cells[:_SAMPLE_COLUMNS], 1) if cell]
    advice = f"Choose one with --column, by name or number: {listed(choices, 'or')}." if choices else "It is empty."
    return UnclearColumn(f"{sheet.name} {problem}. {advice}")
