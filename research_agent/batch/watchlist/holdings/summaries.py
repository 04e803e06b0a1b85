"""Keeps a holding from being counted twice: as a summary, and as its lots or accounts."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from research_agent.batch.watchlist.files import Row
from research_agent.batch.watchlist.headers import folded
from research_agent.batch.watchlist.holdings.columns import is_blank
from research_agent.batch.watchlist.holdings.fields import Field
from research_agent.batch.watchlist.holdings.listing import Listing, Lot, are_equal
from research_agent.batch.watchlist.words import TOTAL

_ALL_ACCOUNTS = r"all( accounts| portfolios)?|consolidated|combined|aggregated?|household|alle( konten| depots)"
_SUMMARY = r"summary|overview|zusammenfassung|(gesamt)?ubersicht|resume|resumen|riepilogo"
_ENDS_WITH_TOTAL = re.compile(
    rf"(\w+ ){{0,3}}({TOTAL.pattern})( (for )?(all )?(accounts?|positions?|holdings?|lots|shares))?|{_SUMMARY}"
)
_SAYS_TOTAL = re.compile(rf"{_ENDS_WITH_TOTAL.pattern}|({TOTAL.pattern})( for| of)?( \w+){{1,2}}")
_TITLE_OF_ALL = re.compile(rf"\b({_ALL_ACCOUNTS}|{_SUMMARY}|{TOTAL.pattern})\b")
_SAYS_POSITION = re.compile(r"(open )?positions?|holdings?")
_SAYS_LOT = re.compile(r"(tax |open )?lot( \d+)?|detail|posten|lote|lotto")


class Position(NamedTuple):
    row: Row
    lot: Lot


def says_total(row: Row, apart_from: Container[str] = ()) -> bool:
    return any(_is_total(cell) for cell in row.cells if cell not in apart_from)


@lru_cache(maxsize=4096)
def _is_total(cell: str) -> bool:
    return len(cell) < 60 and not cell[:1].isdigit() and bool(_SAYS_TOTAL.fullmatch(folded(cell)))


def _size(lots: Iterable[Lot]) -> float:
    return sum(lot.quantity or (lot.value.value if lot.value else lot.weight) or 0 for lot in lots)


def _sum(positions: Iterable[Position]) -> float:
    return _size(position.lot for position in positions)


def without_summaries(listing: Listing, positions: list[Position]) -> list[Position]:
    """Within one table. A summary says that it is one, or lacks the day or account that its parts have."""
    by_symbol: dict[str, list[Position]] = defaultdict(list)
    for position in positions:
        by_symbol[position.lot.symbol].append(position)
    groups = [_without_labelled(listing, group) for group in by_symbol.values()]
    columns = listing.columns
    for index in columns.named(Field.ACQUIRED, Field.DEALT, Field.DATE, Field.LOT):
        groups = _without_unlabelled(listing, groups, lambda row, index=index: not re.search(r"\d", row.cell(index)))
    for index in columns.named(Field.ACCOUNT):
        groups = _without_unlabelled(listing, groups, lambda row, index=index: is_blank(row.cell(index)))
    for group in groups:
        _require_no_odd_one(listing, group)
    return [position for group in groups for position in group]


def _without_labelled(listing: Listing, group: list[Position]) -> list[Position]:
    if len(group) == 1:
        return group
    shared = set(group[0].row.cells).intersection(*(row.cells for row, _ in group))  # a company may be called Total

    def is_total(row: Row) -> bool:
        is_position = any(_SAYS_POSITION.fullmatch(cell.lower()) for cell in row.cells if cell not in shared)
        return is_position or _is_total_of(group[0].lot.symbol, row, shared) or _is_all_accounts(listing, row)

    totals, parts = _divided(group, is_total)
    lots, others = _divided(group, lambda row: any(_SAYS_LOT.fullmatch(cell.lower()) for cell in row.cells))
    if lots and others and not totals:
        totals, parts = others, lots
    if not (totals and parts):
        return group
    if are_equal(_sum(totals), _sum(parts)) or any(are_equal(_sum([total]), _sum(parts)) for total in totals):
        return parts
    if len(parts) == len(lots) and all(is_total(row) for row, _ in totals):  # a statement may list only some lots
        return totals
    raise listing.doubt(totals[0].row, f"it seems to be a total of {group[0].lot.symbol}, but its parts differ from it")


def _is_total_of(symbol: str, row: Row, shared: set[str]) -> bool:
    """Stricter than for a row with no symbol, since an account may be called Total Return."""
    letters = folded(symbol.partition(".")[0])
    labels = (folded(cell) for cell in row.cells if cell not in shared and _is_total(cell))
    return any(_ENDS_WITH_TOTAL.fullmatch(label) or label.endswith(f" {letters}") for label in labels)


def _is_all_accounts(listing: Listing, row: Row) -> bool:
    return bool(re.fullmatch(_ALL_ACCOUNTS, folded(listing.columns.text(row, Field.ACCOUNT))))


def _divided(group: list[Position], test: Callable[[Row], bool]) -> tuple[list[Position], list[Position]]:
    passed, failed = list[Position](), list[Position]()
    for position in group:
        (passed if test(position.row) else failed).append(position)
    return passed, failed


def _without_unlabelled(
    listing: Listing, groups: list[list[Position]], is_bare: Callable[..., bool]
) -> list[list[Position]]:
    """One bare row may equal one lot by chance, so the whole table must show the pattern."""
    divided = [_divided(group, is_bare) for group in groups]
    mixed = [(bare, parts) for bare, parts in divided if bare and parts]
    matching = [(bare, parts) for bare, parts in mixed if are_equal(_sum(bare), _sum(parts))]
    if not matching:
        return groups
    if len(matching) < len(mixed) or sum(len(parts) for _, parts in matching) == 1:
        row, lot = matching[0][0][0]
        raise listing.doubt(row, f"it may be a lot of {lot.symbol}, or the total of its other rows")
    return [parts or bare for bare, parts in divided]


def _require_no_odd_one(listing: Listing, group: list[Position]) -> None:
    """A row that is the sum of the rest, and that a word sets apart from them, may be a summary in any language."""
    if len(group) < 3:
        return
    for (row, lot), rest in ((group[0], group[1:]), (group[-1], group[:-1])):
        if are_equal(_size([lot]), _sum(rest)):
            for index in listing.columns.named(None, Field.TYPE, Field.LEVEL, Field.DESCRIPTION):
                words = {other.cell(index) for other, _ in rest}
                if len(words) == 1 and row.cell(index) not in words and not re.search(r"\d", row.cell(index)):
                    raise listing.doubt(row, f"it may be a lot of {lot.symbol}, or the total of its other rows")


def restating(read: dict[Listing, list[Lot]]) -> Listing | None:
    """Of one file's tables, one that only says again what the others say."""
    if len(read) < 2:
        return None
    whole = _sizes([lot for lots in read.values() for lot in lots])
    counted = {lot.symbol for lots in read.values() for lot in lots if lot.quantity is not None}
    shapes = Counter(_shape(listing, lots) for listing, lots in read.items())
    titled = [listing for listing in read if _is_titled_as_all(listing)]
    summaries = titled if len(titled) < len(read) else []  # each account's table may be titled Summary
    for listing in dict.fromkeys([*summaries, *read]):
        lots = read[listing]
        if not (own := _sizes(lots)):
            continue
        # Two accounts may well hold the same, but then their tables look alike.
        is_unlike = shapes[_shape(listing, lots)] == 1 and len(lots) > 1
        is_sum_of_several = len(read) > 2 and len(own) > 1 and own.keys() == whole.keys()
        is_repeated = all(are_equal(2 * size, whole[symbol]) for symbol, size in own.items())
        if is_repeated and (listing in summaries or is_unlike or is_sum_of_several):
            return listing
        if own.keys() <= counted and all(lot.quantity is None for lot in lots):
            if listing in summaries:
                return listing
            raise listing.doubt(listing.table.rows[0], "its table has no quantities, and may sum up the others")
        if listing in summaries and any(not are_equal(size, whole[symbol]) for symbol, size in own.items()):
            raise listing.doubt(listing.table.rows[0], "its table seems to sum up the others, but differs from them")
    return None


def _shape(listing: Listing, lots: list[Lot]) -> tuple[frozenset[str], int]:
    return listing.table.layout, len(lots)


def _sizes(lots: list[Lot]) -> dict[str, float]:
    sizes: dict[str, float] = defaultdict(float)
    for lot in lots:
        sizes[lot.symbol] += _size([lot])
    return sizes


def _is_titled_as_all(listing: Listing) -> bool:
    return bool(_TITLE_OF_ALL.search(folded(f"{listing.table.sheet.title} , {listing.table.title[:200]}")))
