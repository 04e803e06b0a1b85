"""Interactive Brokers' exports, which are not plain tables."""

from typing import NamedTuple

from research_agent.batch.watchlist.files import Row
from research_agent.batch.watchlist.headers import Role, folded, names_symbols, role_of
from research_agent.batch.watchlist.holdings.fields import COUNTS, Field, field_of
from research_agent.batch.watchlist.words import isin_in

_EXCHANGE_COLUMN = {"DES": 3, "SYM": 2}
_ADDED_COLUMNS = ["Exchange", "ISIN", "Listing currency"]


class _Section(NamedTuple):
    header: Row
    rows: list[Row]

    def column(self, role: Role) -> int | None:
        return next((index for index, name in enumerate(self.header.cells) if role_of(name) is role), None)

    def cell(self, row: Row, role: Role) -> str:
        index = self.column(role)
        return "" if index is None else row.cell(index)

    @property
    def levels(self) -> set[str]:
        columns = [index for index, name in enumerate(self.header.cells) if field_of(name) is Field.LEVEL]
        return {row.cell(index).lower() for row in self.rows for index in columns} - {""}


def as_plain_tables(rows: list[Row]) -> list[Row]:
    """The rows of any other file come back as they are."""
    if sections := _sections(rows):
        return _statement(sections)
    # Trader Workstation writes no header. SYM is also a ticker, so the rest of the row must agree.
    listings = [row for row in rows if row.cell(0) in _EXCHANGE_COLUMN]
    if any(row.cell(2) == "STK" or row.cell(2).startswith("SMART") for row in listings):
        return [Row(0, ["Symbol", "Market", "Asset class"]), *map(_listing, listings)]
    return rows


def _listing(row: Row) -> Row:
    return Row(row.number, [row.cell(1), row.cell(_EXCHANGE_COLUMN[row.cell(0)]), row.cell(2)])


def _sections(rows: list[Row]) -> list[_Section]:
    """A statement in any language is many tables, whose rows one column marks as Header, Data or Total."""
    headers = (row for row in rows if any(cell in ("Header", "HEADER", "header") for cell in row.cells))
    if not (first := next((row for row in headers if any(map(names_symbols, row.cells))), None)):
        return []
    marks = [cell.lower() for cell in first.cells].index("header")
    sections: list[_Section] = []
    for row in rows:
        if folded(row.cell(marks)) == "header":
            sections.append(_Section(row, []))
        elif folded(row.cell(marks)) == "data" and sections:
            sections[-1].rows.append(row)
    return [section for section in sections if section.rows]


def _statement(sections: list[_Section]) -> list[Row]:
    """Its positions and trades. Exchanges and ISINs have a table of their own, and each currency is the listing's."""
    with_symbols = [section for section in sections if section.column(Role.SYMBOL) is not None]
    exchanges, isins = {}, {}
    for section in with_symbols:
        for row in section.rows if section.column(Role.EXCHANGE) is not None and not section.levels else ():
            symbol = section.cell(row, Role.SYMBOL)
            exchanges[symbol], isins[symbol] = section.cell(row, Role.EXCHANGE), isin_in(row.cells)
    # Many other sections repeat a position's quantity: its performance, its dividends, its loans.
    if any(section.levels & {"summary", "lot"} for section in with_symbols):
        read = [section for section in with_symbols if section.levels]
    else:
        read = [section for section in sections if _moves_shares(section)] or with_symbols
    rows = []
    for section in read:
        width = len(section.header.cells)
        symbols, currencies = (section.column(role) for role in (Role.SYMBOL, Role.CURRENCY))
        rows.append(Row(section.header.number, [*section.header.cells, *_ADDED_COLUMNS]))
        for row in section.rows:
            symbol, currency = ("" if index is None else row.cell(index) for index in (symbols, currencies))
            added = [exchanges.get(symbol, ""), isins.get(symbol, ""), currency]
            rows.append(Row(row.number, [*map(row.cell, range(width)), *added]))
    return rows


def _moves_shares(section: _Section) -> bool:
    """Corporate actions have dates and quantities, but no symbols."""
    fields = set(map(field_of, section.header.cells))
    return bool(fields & COUNTS) and (section.column(Role.SYMBOL) is not None or Field.DATE in fields)
