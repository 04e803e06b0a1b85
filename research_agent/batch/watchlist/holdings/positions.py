"""Reads a table of holdings or of lots."""

import re
from collections import defaultdict
from functools import cached_property

from research_agent.batch.watchlist.amounts import Amount, is_figure
from research_agent.batch.watchlist.files import Row
from research_agent.batch.watchlist.headers import folded
from research_agent.batch.watchlist.holdings.actions import Action, Status, action_of, spelled_out, status_of
from research_agent.batch.watchlist.holdings.columns import Kind, is_blank
from research_agent.batch.watchlist.holdings.days import is_day
from research_agent.batch.watchlist.holdings.fields import Field
from research_agent.batch.watchlist.holdings.listing import ListedRow, Listing, Lot, are_equal
from research_agent.batch.watchlist.holdings.nameless import lines_of_shares
from research_agent.batch.watchlist.holdings.summaries import Position, says_total, without_summaries
from research_agent.batch.watchlist.words import quoted

_HEADS_SOLD = re.compile(r"(closed|sold|reali[sz]ed|verkaufte?|geschlossene)( \w+){0,3}")
_RENAME = "If it is what you hold, head it Quantity"


def read_positions(listing: Listing) -> tuple[list[Lot], list[str]]:
    """Also the symbols of the rows that give no size."""
    return _Positions(listing).read()


class _Positions:
    def __init__(self, listing: Listing) -> None:
        self._listing, self._columns = listing, listing.columns

    def read(self) -> tuple[list[Lot], list[str]]:
        self._require_sizes()
        lines = lines_of_shares(self._listing, self._held_lines(), self._quantity)
        positions = [Position(row, lot) for row, entry in lines if (lot := self._lot(row, entry.symbol))]
        sized = {position.row.number for position in positions}
        unsized = [line for line in lines if line.row.number not in sized and not says_total(line.row)]
        self._require_only_watched(unsized, {position.lot.symbol for position in positions})
        self._require_one_day(positions)
        lots = [position.lot for position in without_summaries(self._listing, positions)]
        return lots, [line.entry.symbol for line in unsized]

    def _require_sizes(self) -> None:
        columns, listing = self._columns, self._listing
        if self._quantity is not None or columns.figures(Field.MARKET_VALUE, Field.VALUE) or self._weight is not None:
            return
        if unknown := columns.figures(Field.UNKNOWN_SHARES, Field.TIED):
            raise listing.doubt_of_column(unknown[0], f"is not understood. {_RENAME}")
        if self._value is not None and columns.figures(Field.PRICE, Field.COST):
            amounts = [listing.glance(row, self._value) for row, _ in listing.lines]
            if not (listing.header_currency(self._value) or any(amount and amount.currency for amount in amounts)):
                raise listing.doubt_of_column(self._value, "may be shares or money. Head it Quantity or Value")

    @cached_property
    def _quantity(self) -> int | None:
        columns, listing = self._columns, self._listing
        symbols = [entry.symbol for _, entry in listing.lines if entry.symbol]
        # Beside a lot's own quantity, a total is that of all the lots.
        has_lots = len(set(symbols)) < len(symbols)
        wholes = (Field.QUANTITY, Field.TOTAL) if has_lots else (Field.TOTAL, Field.QUANTITY)
        for field in (Field.FILLED, Field.REMAINING, *wholes, Field.FREE, Field.VOLUME, Field.POSITION):
            if found := columns.counts(field):
                return listing.agreed(found)
        return columns.figures(Field.AMOUNT)[0] if listing.amount_counts_shares else None

    @cached_property
    def _value(self) -> int | None:
        """One that names its currency is surer."""
        found = self._columns.figures(Field.MARKET_VALUE, Field.VALUE)
        amounts = [index for index in self._columns.figures(Field.AMOUNT) if index != self._quantity]
        return min(found or amounts, key=lambda index: not self._listing.header_currency(index), default=None)

    @cached_property
    def _weight(self) -> int | None:
        """A target counts only in a model portfolio, which has nothing else."""
        is_model = self._quantity is None and self._value is None
        fields = (Field.WEIGHT, Field.TARGET) if is_model else (Field.WEIGHT,)
        return next(iter(self._columns.figures(*fields)), None)

    def _held_lines(self) -> list[ListedRow]:
        lines, heading = [], self._listing.table.title or self._listing.table.sheet.title
        for line in self._listing.lines:
            text = line.row.lone_cell
            if text and not is_figure(text) and (not line.entry.symbol or _HEADS_SOLD.fullmatch(folded(text[:60]))):
                heading = text
            elif not (_HEADS_SOLD.fullmatch(folded(heading[:60])) or self._is_sold(line.row)):
                lines.append(line)
        return lines

    def _is_sold(self, row: Row) -> bool:
        columns = self._columns
        status = status_of(columns.text(row, Field.STATUS))
        is_dated = is_day(columns.text(row, Field.SOLD)) and not columns.counts(Field.REMAINING)
        return is_dated or status in (Status.NOT_HELD, Status.UNFILLED)

    def _lot(self, row: Row, symbol: str) -> Lot | None:
        listing = self._listing
        quantity = self._shares(row)
        if quantity is None:
            value, share = listing.figure(row, self._value, "value"), listing.figure(row, self._weight, "weight")
        else:  # they only stand in for a missing price
            value, share = listing.glance(row, self._value), listing.glance(row, self._weight)
        value = (
            listing.money(row, self._value, value)
            if value and self._value is not None
            else self._at_price(row, quantity)
        )
        weight = share.value if share else None
        sizes = [size for size in (quantity, value.value if value else None, weight) if size is not None]
        if not sizes:
            return None
        sign = -1 if self._is_short(row) or any(size < 0 for size in sizes) else 1
        value = value and value._replace(value=sign * abs(value.value))
        return Lot(symbol, quantity and sign * abs(quantity), value, weight and sign * abs(weight))

    def _at_price(self, row: Row, quantity: float | None) -> Amount | None:
        for index in self._columns.named(Field.PRICE):
            if quantity and (price := self._listing.glance(row, index)):
                return self._listing.money(row, index, price._replace(value=abs(price.value) * quantity))
        return None

    def _shares(self, row: Row) -> float | None:
        """Free and pledged shares together."""
        listing, columns = self._listing, self._columns
        quantity = listing.count(row, self._quantity)
        if self._quantity is None or self._quantity in columns.named(Field.TOTAL, Field.REMAINING):
            return quantity
        is_free = self._quantity in columns.named(Field.FREE)
        for index in columns.named(Field.UNKNOWN_SHARES, Field.SOLD):
            other = listing.glance(row, index)
            may_count = is_free or re.search("sold|sell|verkauf|vendu", folded(columns.header[index]))
            if may_count and other and other.value and not is_day(row.cell(index)):
                raise listing.doubt(row, f"its {quoted(columns.header[index])} may change what is held")
        if not (tied := sum(listing.count(row, index) or 0 for index in columns.named(Field.TIED))):
            return quantity
        whole = (quantity or 0) + tied
        if is_free or not quantity or tied > quantity or listing.is_priced_as(row, whole):
            return whole
        free = sum(listing.count(row, index) or 0 for index in columns.named(Field.FREE))
        if are_equal(quantity, free + tied) or listing.is_priced_as(row, quantity):
            return quantity
        raise listing.doubt(row, "its quantity may or may not include the pledged or unsettled shares")

    def _is_short(self, row: Row) -> bool:
        columns = self._columns
        for index in columns.named(Field.SIDE):
            cell = row.cell(index)
            if is_blank(cell) or cell.lower() in ("l", "long"):
                continue
            action = action_of((spelled_out([cell]).get(cell, cell),))
            if action not in (Action.BUY, Action.SELL, Action.SHORT):
                raise self._listing.doubt(row, f"{quoted(cell)} is neither long nor short")
            return action is not Action.BUY
        for index in columns.named(None):
            if row.cell(index).lower() == "short":
                raise self._listing.doubt(row, f"Short under {quoted(columns.header[index])} may mean a short position")
        return any(row.cell(index).lower() in ("short", "short position", "sell") for index in self._sides)

    @cached_property
    def _sides(self) -> list[int]:
        """The other columns that may call a position short. Where one gives advice, Sell is advice too."""
        columns = self._columns
        is_dealing = bool(columns.counts(Field.VOLUME))
        return [
            index
            for index in columns.named(Field.TYPE, Field.POSITION, Field.TRANSACTION, Field.ACTION)
            if is_dealing or not any(cell.lower() == "sell" for cell in columns.cells(index))
        ]

    def _require_only_watched(self, unsized: list[ListedRow], held: set[str]) -> None:
        """A row with no size is only watched, unless it says N/A or was bought like the other lots of its symbol."""
        columns = self._columns
        for row, entry in unsized:
            is_bought = columns.text(row, Field.ACQUIRED, Field.DEALT) and columns.text(row, Field.COST)
            is_dated = columns.has_only_days and columns.text(row, Field.DATE, Field.DEALT)
            is_unknown = self._quantity is not None and row.cell(self._quantity).strip("-–—")
            if is_unknown or (entry.symbol in held and (is_bought or is_dated)):
                raise self._listing.doubt(row, f"it has no quantity for {entry.symbol}")

    def _require_one_day(self, positions: list[Position]) -> None:
        """A holding that is stated again for each month, or for each dividend, cannot be added up."""
        columns = self._columns
        fields = [Field.AS_OF]
        if columns.kind is Kind.DIVIDENDS:
            fields += [Field.DATE, Field.DEALT, Field.OTHER_DAY]
        elif columns.named(Field.MARKET_VALUE, Field.VALUE, Field.WEIGHT) and not columns.named(Field.COST):
            fields += [] if columns.named(Field.ACQUIRED) else [Field.DATE]
        days: dict[tuple[str, str], set[str]] = defaultdict(set)
        for row, lot in positions:
            seen = days[lot.symbol, columns.text(row, Field.ACCOUNT)]
            seen.add(columns.text(row, *fields))
            if len(seen - {""}) > 1:
                raise self._listing.doubt(row, f"it may state the holding of {lot.symbol} again, for another day")
