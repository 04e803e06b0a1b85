"""The rows of a table of holdings that have a quantity but no symbol: totals, or the lots of the row above."""

from itertools import accumulate

from research_agent.batch.watchlist.files import Row
from research_agent.batch.watchlist.holdings.days import is_day
from research_agent.batch.watchlist.holdings.fields import Field
from research_agent.batch.watchlist.holdings.listing import ListedRow, Listing, are_equal
from research_agent.batch.watchlist.holdings.summaries import says_total
from research_agent.batch.watchlist.instruments import mentions_cash


def lines_of_shares(listing: Listing, lines: list[ListedRow], quantities: int | None) -> list[ListedRow]:
    """Those with a symbol, and further lots with the symbol of the row above filled in."""
    return _Walk(listing, quantities).through(lines)


class _Walk:
    def __init__(self, listing: Listing, quantities: int | None) -> None:
        self._listing, self._quantities = listing, quantities
        self._sum, self._earlier_sums = 0.0, {0.0}  # from the top, by which to know a total that has no label

    def through(self, lines: list[ListedRow]) -> list[ListedRow]:
        found = []
        for head, below in self._blocks(lines):
            self._count(head.row)
            if head.entry.symbol:
                found += [head, *(ListedRow(row, head.entry) for row in self._further_lots(head.row, below))]
        return found

    def _blocks(self, lines: list[ListedRow]) -> list[tuple[ListedRow, list[Row]]]:
        """Each row that names a security, with the nameless ones below it."""
        blocks: list[tuple[ListedRow, list[Row]]] = []
        for line in lines:
            row, entry = line
            if entry.symbol or entry.is_no_share:
                blocks.append((line, []))
            elif not self._quantity(row) or says_total(row):
                continue
            elif blocks and self._is_nameless(line, blocks[-1][0]):
                blocks[-1][1].append(row)
            elif twin := self._listing.twin(line):
                raise self._listing.doubt(row, f"it seems to be a lot of {twin}, but was skipped")
            else:
                blocks.append((line, []))
        return blocks

    def _is_nameless(self, line: ListedRow, above: ListedRow) -> bool:
        """Some brokers put a lot's day where the symbol belongs."""
        row, entry = line
        if entry.text:
            return is_day(entry.text)
        return entry.name == above.entry.name if entry.name else not any(map(mentions_cash, row.cells))

    def _further_lots(self, head: Row, below: list[Row]) -> list[Row]:
        whole = self._quantity(head)
        sums = accumulate(map(self._quantity, below))
        parts = next((count for count, total in enumerate(sums, 1) if are_equal(total, whole)), 0)
        if parts and self._is_dated(head) and self._is_dated(below[0]):
            raise self._listing.doubt(head, "it may be a lot, or the total of the rows below it")
        lots = []
        for row in below[parts:]:
            is_total = round(self._sum - self._quantity(row), 4) in self._earlier_sums
            if is_total and not self._is_dated(row):
                continue
            if whole and not (self._is_dated(head) and self._is_dated(row)):
                raise self._listing.doubt(row, "it has a quantity but no symbol")
            self._count(row)
            lots.append(row)
        return lots

    def _quantity(self, row: Row) -> float:
        amount = self._listing.glance(row, self._quantities)
        return amount.value if amount else 0.0

    def _count(self, row: Row) -> None:
        self._sum += self._quantity(row)
        self._earlier_sums.add(round(self._sum, 4))

    def _is_dated(self, row: Row) -> bool:
        days = self._listing.columns.text(row, Field.ACQUIRED, Field.DEALT, Field.DATE)
        return is_day(days) or is_day(row.cell(self._listing.table.column))
