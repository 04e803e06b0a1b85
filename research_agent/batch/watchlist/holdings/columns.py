"""Which column of a table holds what, and from that the table's kind."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property

from research_agent.batch.watchlist.amounts import is_figure, read_amount
from research_agent.batch.watchlist.files import Row
from research_agent.batch.watchlist.headers import Role, folded, role_of
from research_agent.batch.watchlist.holdings import actions
from research_agent.batch.watchlist.holdings.actions import Action, Status
from research_agent.batch.watchlist.holdings.days import is_day
from research_agent.batch.watchlist.holdings.fields import COUNTS, Field, field_of

_BLANK = re.compile(r"[-–—]*|(?i:n/?a)")
_SAMPLE = 200
_OF_ACTIONS = (Field.TRANSACTION, Field.SIDE, Field.ACTION, Field.TYPE)
_OF_POSITIONS = (Field.MARKET_VALUE, Field.UNREALIZED, Field.WEIGHT)
_HOW_LOTS_COME = {Action.BUY, Action.REINVEST, Action.IN, Action.TRANSFER, Action.UNKNOWN}
_LEVELS_OF_TRADES = ("execution", "trade", "order")  # the finest first
_TITLE_OF_ORDERS = re.compile(r"(open|pending|working) orders|offene orders")
_TITLE_OF_DIVIDENDS = re.compile(r"dividend(s|es|en|os|i)( received| paid)?|dividend (history|income)")
_TITLE_OF_POSITIONS = re.compile(r"\b(lots|holdings|positions)\b")
# What a column headed "Type" says of a position.
_NO_ACTION = re.compile(r"cash|margin|long|short|(common )?stocks?|shares?|equity|etfs?|funds?|lot|summary")


class Kind(IntEnum):
    """Of a file's tables, only those of the first kind that it has are read."""

    HOLDINGS = 1
    LOTS = 2
    TRADES = 3
    DIVIDENDS = 4
    ORDERS = 5  # that still wait


def is_blank(cell: str) -> bool:
    return bool(_BLANK.fullmatch(cell))


class Columns:
    def __init__(self, header: Sequence[str], rows: Sequence[Row], symbols: int, title: str) -> None:
        self.header, self._rows, self._symbols = header, rows, symbols
        self._title = folded(title[:200])
        self._fields = {index: field_of(name) for index, name in enumerate(header) if index != symbols}
        self._filled: dict[int, Counter[str]] = {}
        self._negatives: dict[int, set[bool]] = {}
        self._found: dict[tuple[Field | None, ...], list[int]] = {}

    def named(self, *fields: Field | None) -> list[int]:
        """Those that are not empty, in the order of `fields`."""
        if fields not in self._found:
            headed = [index for field in fields for index, own in self._fields.items() if own is field]
            self._found[fields] = [index for index in headed if self.cells(index)]
        return self._found[fields]

    def figures(self, *fields: Field) -> list[int]:
        return [index for index in self.named(*fields) if any(map(is_figure, self.cells(index)))]

    def cells(self, index: int) -> Counter[str]:
        """How often each text stands in the column."""
        if index not in self._filled:
            counts = Counter(row.cell(index) for row in self._rows)
            self._filled[index] = Counter({cell: count for cell, count in counts.items() if not is_blank(cell)})
        return self._filled[index]

    def text(self, row: Row, *fields: Field) -> str:
        """What the row has in all such columns."""
        return " ".join(cell for index in self.named(*fields) if not is_blank(cell := row.cell(index)))

    @cached_property
    def kind(self) -> Kind | None:
        """None for a list of symbols that says nothing of how much is held."""
        money = (Field.MARKET_VALUE, Field.VALUE, Field.AMOUNT, Field.WEIGHT, Field.TARGET)
        has_sizes = self._counts or self.figures(*money, Field.UNKNOWN_SHARES, Field.TIED)
        if not (has_sizes or (self.actions and self.figures(Field.CASH))):
            return None
        if _TITLE_OF_ORDERS.fullmatch(self._title):
            return Kind.ORDERS
        if self.actions or self.levels_of_trades or self._lists_orders:
            return Kind.TRADES
        if self.named(Field.ACQUIRED, Field.LOT):
            return Kind.LOTS
        if self.named(*_OF_POSITIONS):
            return Kind.HOLDINGS
        is_dated = self.day is not None or self.named(Field.OTHER_DAY)
        is_of_income = self.named(Field.DIVIDEND) or _TITLE_OF_DIVIDENDS.fullmatch(self._title)
        if is_dated and is_of_income and not self.named(Field.PRICE, Field.COST):
            return Kind.DIVIDENDS
        if self.day is None:
            return Kind.TRADES if self.unexplained is not None else Kind.HOLDINGS
        return self._kind_of_dated_rows(self.day)

    @cached_property
    def has_only_days(self) -> bool:
        """Whether nothing but a column of days suggests its kind."""
        is_sure = self.named(Field.ACQUIRED, Field.LOT, Field.COST, Field.LEVEL, *_OF_POSITIONS)
        is_dated = self.kind in (Kind.HOLDINGS, Kind.LOTS) and self.day is not None
        return is_dated and not (is_sure or _TITLE_OF_POSITIONS.search(self._title))

    def _kind_of_dated_rows(self, day: int) -> Kind:
        if self.named(Field.PROCEEDS, Field.TICKET) or self.unexplained is not None or self.cash_goes_both_ways:
            return Kind.TRADES
        if len(self.cells(day)) == 1 and self._fields[day] is not Field.DEALT:
            return Kind.HOLDINGS  # the day of the statement
        return Kind.TRADES if self.has_negative_counts and not self.named(Field.COST) else Kind.LOTS

    @cached_property
    def _counts(self) -> list[int]:
        counts = [index for index in self.figures(*COUNTS) if not self._numbers_the_rows(index)]
        is_dealing = self.named(Field.ACQUIRED, Field.TRANSACTION, Field.SIDE, Field.PROCEEDS) or any(
            all(map(actions.is_only_a_trade, self.cells(index))) for index in self.named(Field.TYPE)
        )
        has_better = any(self._fields[index] is not Field.POSITION for index in counts)
        is_quoted = Field.QUANTITY in self._fields.values()  # then the volume is the market's
        return counts if has_better or is_quoted or not is_dealing else self.figures(Field.VOLUME) or counts

    def counts(self, *fields: Field) -> list[int]:
        """The columns that count shares, in the order of `fields`."""
        return [index for index in self.named(*fields) if index in self._counts]

    def _numbers_the_rows(self, index: int) -> bool:
        """A position may be a rank or a ticket's number."""
        cells = [cell.removesuffix(".") for cell in self.cells(index).elements() if is_figure(cell)]
        if self._fields[index] is not Field.POSITION or not all(cell.isdecimal() and len(cell) < 20 for cell in cells):
            return False
        numbers = sorted(set(map(int, cells)))
        is_rank = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
        return is_rank or (numbers[0] > 10**6 and len(set(map(len, cells))) == 1 and numbers[0] % 100 > 0)

    @cached_property
    def _counted_rows(self) -> list[Row]:
        """Without titles, footers and rows of cash."""
        rows = [row for row in self._rows if any(is_figure(row.cell(index)) for index in self._counts)]
        named = [row for row in rows or self._rows if row.cell(self._symbols)]
        return named or rows

    def _words(self, index: int) -> Counter[str]:
        return Counter(row.cell(index) for row in self._counted_rows if not is_blank(row.cell(index)))

    @cached_property
    def day(self) -> int | None:
        """The column of the day on which each row happened. Under a header in any language, its cells show it."""
        for index in self.named(Field.DEALT, Field.DATE, None):
            cells = list(self._words(index))[:_SAMPLE]
            is_written_out = self._fields[index] or not any(map(str.isdigit, cells))  # 20260112 may be any number
            if is_written_out and 2 * sum(map(is_day, cells)) > len(cells):
                return index
        return next(iter(self.named(Field.DEALT, Field.DATE)), None)

    @cached_property
    def actions(self) -> list[int]:
        """The columns that say what each row did. There are none unless the table is a history."""
        unnamed = [
            index for index in self.named(None, Field.DESCRIPTION) if role_of(self.header[index]) is not Role.NAME
        ]
        headed = self.named(*_OF_ACTIONS)
        for candidates in (headed, unnamed, self.named(Field.DESCRIPTION)):
            if found := [index for index in candidates if self._lists_actions(index)]:
                beside = [index for index in self.named(None) if self._is_all(index, "in", "out")]
                return list(dict.fromkeys([*found, *headed, *beside]))
        return []

    def _is_all(self, index: int, *words: str) -> bool:
        return all(cell.lower() in words for cell in self._words(index))

    def _lists_actions(self, index: int) -> bool:
        words, field = self._words(index), self._fields[index]
        if all(_NO_ACTION.fullmatch(folded(cell[:40])) or is_figure(cell) for cell in words):
            return False
        if field is Field.TRANSACTION:
            return True
        if any(map(actions.is_advice, words)):
            return False
        is_lettered = actions.are_letters_for_sides(words)
        trades = sum(count for cell, count in words.items() if is_lettered or actions.is_only_a_trade(cell))
        rows = len(self._counted_rows)
        if self.day is None:
            said = {actions.action_of((cell,)) for cell in words}
            if self.named(Field.ACQUIRED) and not is_lettered and said <= _HOW_LOTS_COME:
                return False
            # Beside what a position is worth, Buy and Sell are advice, or long and short.
            is_usual = 2 * trades > rows and not self.named(*_OF_POSITIONS)
            return is_usual or bool(trades and self._differs_within_a_symbol(index))
        if field in (Field.SIDE, Field.ACTION) and not self.named(*_OF_POSITIONS):
            return True
        if field is Field.TYPE and all(actions.action_of((cell,)) is not Action.UNKNOWN for cell in words):
            return True
        sentences = sum(count for cell, count in words.items() if actions.starts_with_trade(cell))
        return bool(trades) or (2 * sentences >= rows and len(words) > 1) or sentences == rows

    def _differs_within_a_symbol(self, index: int) -> bool:
        seen: dict[str, set[str]] = defaultdict(set)
        for row in self._counted_rows:
            if row.cell(self._symbols) and not is_blank(row.cell(index)):
                seen[row.cell(self._symbols).upper()].add(row.cell(index).casefold())
        return any(len(words) > 1 for words in seen.values())

    @cached_property
    def unexplained(self) -> int | None:
        """A column that may tell purchases from sales in words that are not known here."""
        suspects = self.named(Field.ACTION, Field.SIDE)
        if self.day is not None:
            unnamed = [index for index in self.named(None) if role_of(self.header[index]) in (None, Role.OTHER)]
            suspects = [*suspects, *self.named(Field.TYPE, Field.DESCRIPTION), *unnamed]
        for index in suspects:
            words = [folded(cell[:40]) for cell in self._words(index)]
            is_text = not any(re.match(r"\d|$", word) or re.search(r"\d{3}", word) for word in words)
            is_known = all(map(_NO_ACTION.fullmatch, words)) or any(map(actions.is_advice, words))
            if is_text and not is_known and not self.has_negative_counts and self._differs_within_a_symbol(index):
                return index
        return None

    def _signs(self, index: int) -> set[bool]:
        """Whether each figure is negative."""
        if index not in self._negatives:
            amounts = (read_amount(cell, ".") for cell in self._words(index))
            self._negatives[index] = {amount.value < 0 for amount in amounts if amount and amount.value}
        return self._negatives[index]

    def has_negatives(self, index: int) -> bool:
        return True in self._signs(index)

    @cached_property
    def has_negative_counts(self) -> bool:
        return any(map(self.has_negatives, self._counts))

    @cached_property
    def cash_goes_both_ways(self) -> bool:
        money = self.named(Field.AMOUNT, Field.CASH, Field.PROCEEDS)
        return any(len(self._signs(index)) > 1 for index in money)

    @cached_property
    def status(self) -> int | None:
        """Under any header, a column that calls an order cancelled."""
        unnamed = self.named(None, Field.REMARK)
        cancelling = (index for index in unnamed if Status.UNFILLED in self._statuses(index, _SAMPLE))
        return next(iter(self.named(Field.STATUS)), next(cancelling, None))

    def _statuses(self, index: int, most: int | None = None) -> set[Status | None]:
        return {actions.status_of(cell) for cell, _ in self.cells(index).most_common(most)}

    @cached_property
    def statuses(self) -> set[Status | None]:
        return set() if self.status is None else self._statuses(self.status)

    @cached_property
    def _lists_orders(self) -> bool:
        is_headed = self.status in self.named(Field.STATUS) and not self.named(*_OF_POSITIONS)
        return is_headed and Status.UNFILLED in self.statuses

    @cached_property
    def levels_of_trades(self) -> list[str]:
        """A statement may list each trade as an order and again as its executions."""
        levels = {cell.lower() for index in self.named(Field.LEVEL) for cell in self.cells(index)}
        return [level for level in _LEVELS_OF_TRADES if level in levels]
