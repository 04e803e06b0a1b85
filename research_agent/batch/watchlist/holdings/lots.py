"""The lots of all the tables that were read, or why they cannot be known."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from research_agent.batch.watchlist.holdings.columns import Kind
from research_agent.batch.watchlist.holdings.ledger import add_up
from research_agent.batch.watchlist.holdings.listing import Doubt, Listing, Lot
from research_agent.batch.watchlist.holdings.positions import read_positions
from research_agent.batch.watchlist.holdings.summaries import restating
from research_agent.batch.watchlist.holdings.trades import Move, read_moves
from research_agent.domain.text import clean, listed


class Reading(NamedTuple):
    """No message quotes an amount, since messages get mailed."""

    lots: list[Lot]
    notes: list[str]
    doubt: str = ""  # with a doubt, there are no lots


def read_lots(listings: Sequence[Listing]) -> Reading:
    try:
        return _read([listing for listing in listings if listing.columns.kind])
    except Doubt as doubt:
        return Reading([], [], clean(f"{doubt}."))


def _read(listings: list[Listing]) -> Reading:
    by_file: dict[str, dict[Listing, list[Lot]]] = defaultdict(dict)
    moves: dict[Listing, list[Move]] = {}
    unsized: list[str] = []
    for listing in listings:
        lots: list[Lot] = []
        if listing.columns.kind is Kind.TRADES:
            moves[listing] = read_moves(listing)
            lots = [Lot(move.symbol, move.quantity) for move in moves[listing]]
        elif listing.columns.kind is not Kind.ORDERS:
            lots, symbols = read_positions(listing)
            unsized += symbols
        by_file[listing.table.sheet.file][listing] = lots
    notes = []
    for read in by_file.values():
        while repeat := restating(read):
            notes.append(f"{repeat.table.place}: not added, since it repeats what other tables hold.")
            del read[repeat]
            moves.pop(repeat, None)
    stated = {listing: lots for read in by_file.values() for listing, lots in read.items() if listing not in moves}
    _require_one_whole(stated)
    held = [lot for lots in stated.values() for lot in lots]
    _require_no_overlap({lot.symbol for lot in held}, moves)
    traded, never_bought = add_up(list(moves.values()))
    if never_bought:
        notes.append(f"No weight for {listed(never_bought)}: the history has dividends or fees, but no purchase.")
    weighed = {lot.symbol for lot in (*held, *traded)}
    if weighed and (watched := [symbol for symbol in dict.fromkeys(unsized) if symbol not in weighed]):
        notes.append(f"No weight for {clean(listed(watched), 200)}: the file gives no quantity, value or weight.")
    if listings and not (held or traded):
        notes.append(f"{listings[0].table.sheet.file} shows no shares that are still held, so there are no weights.")
    return Reading(held + traded, [clean(note) for note in notes])


def _require_one_whole(stated: dict[Listing, list[Lot]]) -> None:
    """Weights within two accounts do not say how large each account is."""
    wholes = []
    for listing, lots in stated.items():
        total = sum(abs(lot.weight or 0) for lot in lots)
        if all(lot.quantity is None and lot.value is None for lot in lots) and (0.9 < total < 1.01 or 90 < total < 101):
            wholes.append(listing)
    if len(wholes) > 1:
        raise wholes[1].doubt(wholes[1].table.rows[0], "its table has only weights, which cannot be added to another's")


def _require_no_overlap(held: set[str], moves: dict[Listing, list[Move]]) -> None:
    for history in moves.values():
        if move := next((move for move in history if move.quantity and move.symbol in held), None):
            raise move.doubt(f"another table's holding of {move.symbol} may already include this trade")
