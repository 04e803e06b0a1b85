"""A table's rows with their symbols, and the figures in them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from research_agent.batch.watchlist.amounts import (
    Amount,
    currency_marked,
    decimal_marks,
    read_amount,
    reads_both_ways,
)
from research_agent.batch.watchlist.files import Row
from research_agent.batch.watchlist.headers import Role, folded
from research_agent.batch.watchlist.holdings.columns import Columns, is_blank
from research_agent.batch.watchlist.holdings.fields import SIZES, Field, field_of
from research_agent.batch.watchlist.tables import Table
from research_agent.batch.watchlist.words import Entry, isin_in, quoted

_CONTINENTAL = re.compile(
    r"anzahl|st(u|ue)ck|bestand|menge|nominal|wert|quantit[ea]|qte|cantidad|titulos|valor|aantal|waarde|antal|ilosc"
)


class Doubt(Exception):
    """The quantities cannot be known. The message names the place and the cause, and never an amount."""


class Lot(NamedTuple):
    """A short position is negative."""

    symbol: str
    quantity: float | None
    value: Amount | None = None  # as the file states it
    weight: float | None = None


class ListedRow(NamedTuple):
    row: Row
    entry: Entry


def are_equal(first: float, second: float) -> bool:
    """Brokers round fractions of a share."""
    return abs(first - second) <= 1e-4 + 1e-9 * abs(first)


@dataclass(eq=False)
class Listing:
    table: Table
    lines: list[ListedRow]
    neighbours: Sequence[Table] = ()  # all the tables of its file

    @property
    def columns(self) -> Columns:
        return self.table.columns

    def doubt(self, row: Row, cause: str) -> Doubt:
        return Doubt(f"{self.table.sheet.place(row)}: {cause}")

    def doubt_of_column(self, index: int, cause: str) -> Doubt:
        row = next((row for row in self.table.rows if not is_blank(row.cell(index))), self.table.rows[0])
        return self.doubt(row, f"the column {quoted(self.table.header[index])} {cause}")

    def figure(self, row: Row, index: int | None, noun: str) -> Amount | None:
        """None for a blank cell. One that cannot be read is a doubt."""
        if index is None or is_blank(cell := row.cell(index)):
            return None
        if amount := self.glance(row, index):
            return amount
        if reads_both_ways(cell):
            advice = "Write it without a mark for thousands, or with two or four decimals"
            raise self.doubt(row, f"the point or comma in its {noun} may mark thousands or decimals. {advice}")
        raise self.doubt(row, f"its {noun} is not a number")

    def glance(self, row: Row, index: int | None) -> Amount | None:
        """None unless the cell is a figure beyond doubt."""
        if index is None:
            return None
        mark = self._mark(index) if reads_both_ways(row.cell(index)) else "."
        return read_amount(row.cell(index), mark) if mark else None

    def count(self, row: Row, index: int | None) -> float | None:
        """A number of shares."""
        if index is None or not (amount := self.figure(row, index, "quantity")):
            return None
        if amount.currency or "%" in row.cell(index):
            raise self.doubt(row, "its quantity is not a number of shares")
        has_extra_cells = any(row.cells[len(self.table.header) :])
        if has_extra_cells and self.table.sheet.separator == "," and re.fullmatch(r"[\d.]+", row.cell(index + 1)):
            raise self.doubt(row, "it has more cells than the header, so a comma may have cut its quantity in two")
        return amount.value

    def agreed(self, indexes: list[int]) -> int:
        """The first of several columns that could be the quantity, if the others say the same."""
        for row in self.table.rows if indexes[1:] else ():
            amounts = [self.glance(row, index) for index in indexes]
            if any(amount and amount != amounts[0] for amount in amounts):
                first, second = (quoted(self.table.header[index]) for index in indexes[:2])
                raise self.doubt(row, f"both {first} and {second} could be its quantity, and they differ")
        return indexes[0]

    def is_priced_as(self, row: Row, quantity: float) -> bool:
        """Whether another figure in the row is that many shares at the row's price, in pounds or pence."""
        prices = self.columns.named(Field.PRICE, Field.PROCEEDS)
        if not prices or not (price := self.glance(row, prices[0])) or not (total := abs(price.value * quantity)):
            return False
        others = (self.glance(row, index) for index in range(len(self.table.header)) if index != prices[0])
        values = [abs(other.value) for other in others if other and other.value != quantity]
        return any(abs(value * scale / total - 1) < 0.02 for value in values for scale in (1, 100))

    @cached_property
    def amount_counts_shares(self) -> bool:
        """A column headed "Amount" is money, unless a price times it gives a value."""
        index = next(iter(self.columns.figures(Field.AMOUNT)), None)
        amounts = [(row, found) for row, entry in self.lines if entry.symbol and (found := self.glance(row, index))]
        if index is None or self.header_currency(index) or any(amount.currency for _, amount in amounts):
            return False
        return 2 * sum(self.is_priced_as(row, amount.value) for row, amount in amounts) > len(amounts)

    def _mark(self, index: int) -> str:
        """The column's own figures decide, then the table's, then the file's. "" if nothing does."""
        if index not in self._marks:
            shown = decimal_marks(self.columns.cells(index)) or self._marks_around or self._customary_marks
            self._marks[index] = shown.copy().pop() if len(shown) == 1 else ""
        return self._marks[index]

    @cached_property
    def _marks(self) -> dict[int, str]:
        return {}

    @cached_property
    def _marks_around(self) -> set[str]:
        return self.table.decimal_marks or {mark for table in self.neighbours for mark in table.decimal_marks}

    @cached_property
    def _customary_marks(self) -> set[str]:
        """What the header's language and the file's separator suggest. They may disagree."""
        names = [folded(name) for name in self.table.header if field_of(name) in SIZES]
        by_language = "," if any(map(_CONTINENTAL.search, names)) else "."
        return {by_language, {";": ",", ",": "."}.get(self.table.sheet.separator, by_language)}

    def money(self, row: Row, index: int, amount: Amount) -> Amount:
        """In the major unit of the currency that the cell, its header or its row names."""
        # The account's first, since a market value is in that where a file gives both.
        roles = self.table.roles
        cells = (row.cell(roles[role]) for role in (Role.CURRENCY, Role.LISTING_CURRENCY) if role in roles)
        stated = next(filter(None, map(currency_marked, cells)), "")
        currency = amount.currency or self.header_currency(index) or stated
        if currency == "$":
            currency = stated if stated.endswith("D") else "USD"
        return Amount(amount.value / 100, "GBP") if currency == "GBX" else Amount(amount.value, currency)

    def header_currency(self, index: int) -> str:
        words = re.findall(r"\w*\$|\w+|[€£¥₹]", self.table.header[index])
        return next(filter(None, map(currency_marked, words)), "")

    def twin(self, line: ListedRow) -> str:
        """For a row that was skipped, the symbol of other rows that seem to be of the same security."""
        return next((self._symbols[key] for key in _keys(line) if key in self._symbols), "")

    @cached_property
    def _symbols(self) -> dict[str, str]:
        symbols: dict[str, str] = {}
        for line in self.lines:
            if line.entry.symbol:
                symbols |= dict.fromkeys([*_keys(line), folded(line.entry.name)], line.entry.symbol)
        return {key: symbol for key, symbol in symbols.items() if key}


def _keys(line: ListedRow) -> list[str]:
    letters = re.sub(r"\W", "", line.entry.text).upper()
    return [letters or folded(line.entry.name), isin_in(line.row.cells)]
