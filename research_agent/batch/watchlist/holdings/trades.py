"""Reads a table of trades as the moves that its rows make. Each row that moves shares must be understood."""

import re
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from research_agent.batch.watchlist.files import Row
from research_agent.batch.watchlist.holdings import actions
from research_agent.batch.watchlist.holdings.actions import Action, Status
from research_agent.batch.watchlist.holdings.columns import is_blank
from research_agent.batch.watchlist.holdings.days import is_day
from research_agent.batch.watchlist.holdings.fields import Field
from research_agent.batch.watchlist.holdings.listing import Doubt, ListedRow, Listing, are_equal
from research_agent.batch.watchlist.holdings.summaries import says_total
from research_agent.batch.watchlist.words import quoted

SPLITS = (Action.SPLIT, Action.SPLIT_OUT)
_ADDING = (Action.BUY, Action.COVER, Action.REINVEST, Action.IN)
_TAKING = (Action.SELL, Action.SHORT, Action.OUT, Action.SPLIT_OUT)
_ORDERS = (Action.BUY, Action.SELL, Action.SHORT, Action.COVER, Action.TRADE)


class Move(NamedTuple):
    listing: Listing
    row: Row
    symbol: str
    action: Action
    quantity: float  # negative where shares leave; 0 if the row gives none
    has_direction: bool = True  # a transfer in a table that shows no signs has none

    def doubt(self, cause: str) -> Doubt:
        return self.listing.doubt(self.row, cause)

    @property
    def account(self) -> tuple[Listing, str]:
        return self.listing, self.listing.columns.text(self.row, Field.ACCOUNT)

    @property
    def price(self) -> float:
        """Of a share. 0 if the row gives none, or a dividend's."""
        columns = self.listing.columns.named(Field.PRICE, Field.COST) if self.action is not Action.CASH else []
        price = self.listing.glance(self.row, next(iter(columns), None))
        return abs(price.value) if price else 0.0

    @property
    def words(self) -> str:
        """All that the row says of what happened."""
        columns = self.listing.columns
        said = [self.row.cell(index) for index in columns.actions]
        return " ".join([*said, columns.text(self.row, Field.DESCRIPTION, Field.REMARK, Field.QUANTITY)])


def read_moves(listing: Listing) -> list[Move]:
    return _Trades(listing).moves()


class _Trades:
    def __init__(self, listing: Listing) -> None:
        self._listing, self._columns = listing, listing.columns

    def moves(self) -> list[Move]:
        moves = []
        for line in self._lines():
            if not line.entry.symbol:
                self._require_no_bearing(line)
            elif move := self._move(line):
                moves.append(move)
        self._require_one_convention(moves)
        self._require_each_order_once(moves)
        # A table shows its signs if shares leave it with a minus. A reverse split has one in any table.
        has_signs = any(self._is_negative(move.row) for move in moves if move.action not in SPLITS)
        if not has_signs and any(move.action is Action.TRADE for move in moves):
            self._require_only_purchases()
        unsigned = (Action.TRANSFER, Action.EXCHANGE)
        return [move._replace(has_direction=has_signs or move.action not in unsigned) for move in moves]

    @cached_property
    def _quantity(self) -> int:
        listing, columns = self._listing, self._columns
        for field in (Field.FILLED, Field.QUANTITY, Field.TOTAL, Field.VOLUME, Field.REMAINING, Field.POSITION):
            if found := columns.counts(field):
                return listing.agreed(found)
        if listing.amount_counts_shares:
            return columns.figures(Field.AMOUNT)[0]
        raise listing.doubt(
            listing.table.rows[0], "its table lists transactions, but has no clear column of quantities"
        )

    def _lines(self) -> list[ListedRow]:
        """Each trade once, at the finest level of detail that the table has."""
        columns = self._columns
        lines = [line for line in self._listing.lines if not (line.entry.is_no_share or self._is_total(line))]
        if not columns.levels_of_trades:
            return lines
        levels = [columns.text(row, Field.LEVEL).lower() for row, _ in lines]
        listed = {(entry.text, level) for (_, entry), level in zip(lines, levels, strict=True)}

        def finest(text: str) -> str:
            return next((level for level in columns.levels_of_trades if (text, level) in listed), "")

        return [line for line, level in zip(lines, levels, strict=True) if level == finest(line.entry.text)]

    def _is_total(self, line: ListedRow) -> bool:
        """A trade has its day, whatever its company is called."""
        day = self._columns.day
        if day is not None:
            return not is_day(line.row.cell(day)) and says_total(line.row)
        return says_total(line.row, apart_from={line.entry.name} if line.entry.symbol else set())

    @cached_property
    def _spellings(self) -> dict[int, dict[str, str]]:
        return {index: actions.spelled_out(self._columns.cells(index)) for index in self._columns.actions}

    def _said(self, line: ListedRow) -> tuple[str, ...]:
        """Without the security's name, which some brokers repeat in the action."""
        said = []
        for index, spellings in self._spellings.items():
            cell = line.row.cell(index)
            if line.entry.name and cell.find(line.entry.name) > 0:
                cell = cell.replace(line.entry.name, "")
            if not is_blank(cell):
                said.append(spellings.get(cell) or cell.replace(f"({line.entry.text})", ""))
        return tuple(said)

    def _action(self, line: ListedRow) -> Action:
        columns, said = self._columns, self._said(line)
        action = actions.action_of(said)
        description = columns.text(line.row, Field.DESCRIPTION)
        is_vague = action in (Action.CASH, Action.PAYOUT, Action.TRANSFER, Action.EXCHANGE, Action.UNKNOWN)
        if is_vague and actions.describes_split(description):
            return Action.SPLIT
        if action in (Action.TRADE, Action.UNKNOWN) and actions.starts_with_trade(description):
            is_undone = any(actions.action_of((cell, "buy")) is Action.UNKNOWN for cell in said)
            return action if is_undone else actions.action_of((description,))
        if action is Action.PAYOUT:  # a split may be called a distribution, but has no price
            return Action.CASH if columns.text(line.row, Field.PRICE) else Action.UNKNOWN
        # A lot that has a purchase price needs no word for it.
        is_lot = not said and columns.text(line.row, Field.COST) and not self._is_negative(line.row)
        return Action.BUY if is_lot and columns.actions else action if columns.actions else Action.TRADE

    def _is_negative(self, row: Row) -> bool:
        amount = self._listing.glance(row, self._quantity)
        return bool(amount and amount.value < 0)

    def _require_no_bearing(self, line: ListedRow) -> None:
        """A row that was skipped must not be one that changes a holding that was read."""
        listing, (row, entry) = self._listing, line
        amount = listing.glance(row, self._quantity)
        if not (amount and amount.value):
            return
        action = self._action(line)
        if action is Action.CASH or not self._is_filled(row, action):
            return
        if twin := listing.twin(line):
            raise listing.doubt(row, f"it seems to move shares of {twin}, but was skipped")
        if action in (*SPLITS, Action.EXCHANGE) or not listing.table.has_symbols:
            raise listing.doubt(row, "it may change a holding, but does not give its symbol")
        if action in _ORDERS and not (entry.text or entry.name):
            raise listing.doubt(row, "it has a quantity but no symbol")
        if action is Action.SELL and self._skipped[entry.text or entry.name] == 1:
            raise listing.doubt(row, "it sells what no other row buys, and was skipped")

    @cached_property
    def _skipped(self) -> Counter[str]:
        """How many rows each security has that was skipped."""
        return Counter(entry.text or entry.name for _, entry in self._listing.lines if not entry.symbol)

    def _move(self, line: ListedRow) -> Move | None:
        listing, row = self._listing, line.row
        action = self._action(line)
        if not self._is_filled(row, action):
            return None
        if action is Action.BUY and is_day(self._columns.text(row, Field.SOLD)):
            return None  # a journal's row for a position that was opened and closed
        is_ratio = action in SPLITS and actions.split_ratios(row.cell(self._quantity))
        quantity = None if is_ratio else listing.count(row, self._quantity)
        if not quantity:
            return self._without_quantity(line, action, is_zero=quantity == 0)
        said = quoted(" ".join(self._said(line)))
        if action is Action.UNKNOWN:
            cause = f"{said} is not understood" if self._said(line) else "it does not say if it is a purchase or a sale"
            raise listing.doubt(row, cause)
        if quantity < 0 and action in _ADDING:
            raise listing.doubt(row, f"{said} has a negative quantity")
        if action is Action.CASH and self._repeats_its_cash(row, quantity):
            quantity = 0
        return Move(listing, row, line.entry.symbol, action, -abs(quantity) if action in _TAKING else quantity)

    def _without_quantity(self, line: ListedRow, action: Action, *, is_zero: bool) -> Move | None:
        row, symbol = line.row, line.entry.symbol
        cash = self._cash(row)
        move = Move(self._listing, row, symbol, action, 0)
        is_trade = action in _ORDERS and (cash or not is_zero)
        is_movement = action in (Action.IN, Action.OUT, Action.TRANSFER) and not cash
        # The dividend that pays for a reinvestment is often called one too, but it brings cash in.
        is_reinvestment = cash < 0 and not is_zero and actions.describes_reinvestment(move.words)
        if is_trade or is_movement or is_reinvestment or action is Action.EXCHANGE:
            raise move.doubt(f"it moves shares of {symbol}, but has no quantity")
        return move if action in (*SPLITS, Action.CASH) else None

    def _cash(self, row: Row) -> float:
        money = self._columns.named(Field.AMOUNT, Field.CASH, Field.VALUE)
        amounts = (self._listing.glance(row, index) for index in money if index != self._quantity)
        return next((amount.value for amount in amounts if amount), 0.0)

    def _repeats_its_cash(self, row: Row, quantity: float) -> bool:
        return are_equal(abs(quantity), abs(self._cash(row)))

    def _is_filled(self, row: Row, action: Action) -> bool:
        columns = self._columns
        cell = "" if columns.status is None else row.cell(columns.status)
        status = actions.status_of(cell)
        if self._quantity in columns.named(Field.FILLED):
            return status is Status.FILLED or bool(self._listing.count(row, self._quantity))
        if status in (Status.FILLED, Status.SETTLING) or action is Action.CASH:
            return True
        # "Open" is an order that waits, where others are filled. Elsewhere it may be a position.
        if status is Status.UNFILLED or (status is Status.WAITING and Status.FILLED in columns.statuses):
            return False
        if is_blank(cell) and not (action in _ORDERS and Status.FILLED in columns.statuses):
            return True
        if is_blank(row.cell(self._quantity)):
            return False
        state = "status" if is_blank(cell) else f"status, {quoted(cell)},"
        raise self._listing.doubt(row, f"its {state} does not say how many shares changed hands")

    def _require_one_convention(self, moves: list[Move]) -> None:
        """Among sales with a minus, one without may undo another, and so may the opposite."""
        sales = [move for move in moves if move.action is Action.SELL]
        signs = Counter(self._is_negative(move.row) for move in sales)
        if len(signs) > 1:
            odd = next(move for move in sales if self._is_negative(move.row) is signs.most_common()[-1][0])
            raise odd.doubt("its quantity's sign is unlike that of other sales, so it may be a correction")

    def _require_each_order_once(self, moves: list[Move]) -> None:
        """A log of orders has a row for each state, with all that was filled so far."""
        columns, states = self._columns, dict[tuple[str, str], str]()
        if columns.status is None or self._quantity not in columns.named(Field.FILLED):
            return
        for move in moves:
            ticket, state = columns.text(move.row, Field.TICKET), move.row.cell(columns.status)
            if re.search(r"\w", ticket) and states.setdefault((move.symbol, ticket), state) != state:
                raise move.doubt("its order is listed more than once")

    def _require_only_purchases(self) -> None:
        listing, columns = self._listing, self._columns
        if columns.unexplained is not None:
            raise listing.doubt_of_column(columns.unexplained, "may tell purchases from sales, in unknown words")
        if columns.cash_goes_both_ways:
            raise listing.doubt(listing.table.rows[0], "no column of its table tells purchases from sales")
