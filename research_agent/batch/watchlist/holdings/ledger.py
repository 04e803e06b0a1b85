"""Adds up the moves of histories, day by day, to what is still held."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from research_agent.batch.watchlist.holdings import actions
from research_agent.batch.watchlist.holdings.actions import Action
from research_agent.batch.watchlist.holdings.days import Day, readings
from research_agent.batch.watchlist.holdings.fields import Field
from research_agent.batch.watchlist.holdings.listing import Doubt, Listing, Lot, are_equal
from research_agent.batch.watchlist.holdings.splits import after_split
from research_agent.batch.watchlist.holdings.trades import SPLITS, Move

_FIRST_DAY, _LAST_DAY = (0, 0, 0), (9999, 0, 0)
_NEAR = 20  # days with rows, on each side of a split, in which to look for a price
_Days = dict[tuple[Listing, int], Day | None]  # by table and row


def add_up(histories: Sequence[list[Move]]) -> tuple[list[Lot], list[str]]:
    """Also the symbols that paid a dividend but were never bought."""
    by_symbol: dict[str, list[Move]] = defaultdict(list)
    for move in _each_once(histories):
        by_symbol[move.symbol].append(move)
    _require_both_legs([move for history in histories for move in history if move.action is Action.EXCHANGE])
    calendars = _calendars(histories)
    lots, never_bought = [], []
    for symbol, moves in by_symbol.items():
        if all(move.action is Action.CASH for move in moves):
            never_bought.append(symbol)
        elif not are_equal(held := _held(moves, calendars), 0):
            lots.append(Lot(symbol, held))
    return lots, never_bought


def _each_once(histories: Sequence[list[Move]]) -> Iterator[Move]:
    """Exports whose periods overlap repeat a trade, with its number."""
    first_in: dict[tuple[str, ...], Listing] = {}
    for history in histories:
        for move in history:
            has_ticket = move.listing.columns.text(move.row, Field.TICKET)
            if not has_ticket or first_in.setdefault(tuple(move.row.cells), move.listing) is move.listing:
                yield move


def _require_both_legs(exchanges: list[Move]) -> None:
    if exchanges and all(move.quantity > 0 for move in exchanges):
        raise exchanges[0].doubt("it exchanges one security for another, but no row says which shares left")


def _calendars(histories: Sequence[list[Move]]) -> list[_Days]:
    """The days of all rows, read with the day first and with the month first."""
    calendars: list[_Days] = [{}, {}]
    for history in filter(None, histories):
        listing = history[0].listing
        column = listing.columns.day
        if column is None:
            column = next(iter(listing.columns.named(Field.ACQUIRED)), None)
        if column is not None and (found := readings([move.row.cell(column) for move in history])):
            for calendar, days in zip(calendars, (found[0], found[-1]), strict=True):
                calendar |= {(listing, move.row.number): day for move, day in zip(history, days, strict=True)}
    return calendars[:1] if calendars[0] == calendars[1] else calendars


def _held(moves: list[Move], calendars: list[_Days]) -> float:
    """Where the order of the rows is open, all the orders that make sense must agree."""
    if all((move.listing, move.row.number) in calendars[0] for move in moves):
        orders = [_by_day(moves, calendar) for calendar in calendars]
    else:
        orders = [_between_splits(moves), _between_splits(moves[::-1])]
    results, doubts = [], []
    for days in orders:
        try:
            results.append(_Balance().after(days))
        except Doubt as doubt:
            doubts.append(doubt)
    if not results:
        raise doubts[0]
    if not are_equal(results[0], results[-1]):
        split = next((move for move in moves if move.action in SPLITS), moves[0])
        raise split.doubt(f"it is not clear which trades in {split.symbol} came before it")
    return results[0]


def _by_day(moves: list[Move], calendar: _Days) -> list[list[Move]]:
    def day(move: Move) -> Day:
        is_opening = move.quantity > 0 and move.action is not Action.CASH
        return calendar[move.listing, move.row.number] or (_FIRST_DAY if is_opening else _LAST_DAY)

    return [list(group) for _, group in groupby(sorted(moves, key=day), key=day)]


def _between_splits(moves: list[Move]) -> list[list[Move]]:
    return [list(group) for _, group in groupby(moves, key=lambda move: move.action in SPLITS)]


class _Balance:
    """One symbol's shares."""

    def __init__(self) -> None:
        self._held = self._sold_short = 0.0
        self._by_account: dict[tuple[Listing, str], float] = defaultdict(float)
        self._known: set[float] = set()  # the quantities that a dividend or a fee may repeat

    def after(self, days: list[list[Move]]) -> float:
        for today, moves in enumerate(days):
            if splits := [move for move in moves if move.action in SPLITS]:
                self._split(splits, _fall_in_price(days, today))
            trades = [move for move in moves if move.action not in (*SPLITS, Action.CASH)]
            self._note_running_totals(trades)
            for move in sorted(trades, key=_turn):
                self._trade(move)
            for move in moves:
                if move.action is Action.CASH and move.quantity:
                    self._payment(move)
        return self._held

    def _note_running_totals(self, trades: list[Move]) -> None:
        """The order within a day is not known, and a table with no dates is all one day."""
        for order in (trades, trades[::-1]):
            total = self._held
            for move in order:
                total += move.quantity
                self._note(total)

    def _note(self, *quantities: float) -> None:
        self._known.update(round(abs(quantity), 2) for quantity in quantities)

    def _split(self, moves: list[Move], fall: float | None) -> None:
        before, self._held = self._held, after_split(self._held, moves, fall)
        ratio = self._held / before if before else 1.0
        self._sold_short *= ratio
        for account in self._by_account:
            self._by_account[account] *= ratio
        self._note(self._held, *self._by_account.values())

    def _trade(self, move: Move) -> None:
        symbol = move.symbol
        if not move.has_direction and self._held >= move.quantity - 1e-4:
            raise move.doubt(f"it does not say whether the shares of {symbol} came in or went out")
        if move.action is Action.REINVEST and not self._by_account:
            raise move.doubt(f"it reinvests a dividend of {symbol}, which no earlier row buys")
        if move.action is Action.SHORT:
            self._sold_short -= move.quantity
        elif move.action is Action.COVER:
            self._sold_short -= move.quantity
            if self._sold_short < -1e-4:
                raise move.doubt(f"it covers more {symbol} than earlier rows sell short")
        self._add(move)
        if self._held < -self._sold_short - 1e-4:
            raise move.doubt(f"it takes out more {symbol} than earlier rows bring in, so the history is incomplete")

    def _add(self, move: Move) -> None:
        self._held += move.quantity
        self._by_account[move.account] += move.quantity
        self._note(self._held, self._by_account[move.account], move.quantity)

    def _payment(self, move: Move) -> None:
        """A dividend's row often repeats the holding, or has a quantity of 1. Any other may be new shares."""
        is_reinvested = move.quantity > 0 and actions.describes_reinvestment(move.words)
        if round(abs(move.quantity), 2) in self._known and not (is_reinvested and move.quantity < self._held):
            return
        if is_reinvested:
            self._trade(move._replace(action=Action.REINVEST))
        elif move.quantity != 1:
            raise move.doubt(f"it is a dividend or a fee, but its quantity is not what was held of {move.symbol}")


def _fall_in_price(days: list[list[Move]], today: int) -> float | None:
    near = (days[max(today - _NEAR, 0) : today][::-1], days[today : today + _NEAR])
    before, after = (next((move.price for moves in side for move in moves if move.price), 0.0) for side in near)
    return before / after if before and after else None


def _turn(move: Move) -> int:
    """Within a day, what opens a position comes before what closes one."""
    if move.action is Action.SHORT or (move.quantity > 0 and move.action in (Action.BUY, Action.IN, Action.TRADE)):
        return 0
    return 1 if move.quantity > 0 else 2
