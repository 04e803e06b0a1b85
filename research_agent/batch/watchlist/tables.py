"""One table of a watchlist: the symbol in each row, or why the row is not a company."""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from research_agent.batch.watchlist import instruments
from research_agent.batch.watchlist.amounts import decimal_marks, is_figure, read_amount
from research_agent.batch.watchlist.clues import Clues
from research_agent.batch.watchlist.countries import CURRENCIES, country_named, currency_named
from research_agent.batch.watchlist.exchanges import is_exchange, markets_of
from research_agent.batch.watchlist.files import Row, Sheet
from research_agent.batch.watchlist.headers import Role, folded, market_implied_by, names_kinds, role_of
from research_agent.batch.watchlist.holdings.columns import Columns
from research_agent.batch.watchlist.holdings.fields import COUNTS, Field
from research_agent.batch.watchlist.placing import Setting, placed, without_venue_letter
from research_agent.batch.watchlist.words import (
    Entry,
    entry_for,
    is_label,
    isin_in,
    quoted,
    skip,
    unquoted,
    without_comment,
)

_SAYS_NOTHING = re.compile(r"[\d ]*|n a|none|null|unknown|other|smart|multiple")
# A column headed "Market" may hold these and no exchange.
_NO_PLACE = re.compile(
    r"(stocks?|shares?|equit(y|ies)|etfs?|cash|open|closed|developed|(large|mid|small) ?cap|usd \d.*)"
)
_WITH_FULL_STOP = re.compile(r"[A-Z]{3,5}[a-z]?\.")  # after two letters, it means London
_MOST_VARIANTS = 20
NO_COLUMN = sys.maxsize


@dataclass(eq=False)
class Table:
    sheet: Sheet
    header: list[str]  # empty if the file has none
    column: int  # of the symbols; NO_COLUMN if it has none
    rows: list[Row] = field(default_factory=list)
    title: str = ""  # the line above its header

    @property
    def has_symbols(self) -> bool:
        return self.column != NO_COLUMN

    @property
    def place(self) -> str:
        first, last = self.rows[0], self.rows[-1]
        return self.sheet.place(first) if first is last else f"{self.sheet.name}, rows {first.number} to {last.number}"

    @cached_property
    def columns(self) -> Columns:
        return Columns(self.header, self.rows, self.column, self.title or self.sheet.title)

    @cached_property
    def layout(self) -> frozenset[str]:
        return frozenset(map(folded, self.header))

    @cached_property
    def decimal_marks(self) -> set[str]:
        return decimal_marks({cell for row in self.rows for cell in row.cells})

    @cached_property
    def roles(self) -> dict[Role | None, int]:
        """The first column of each kind, apart from the symbols' own."""
        roles = [role_of(name) for name in self.header] or self._roles_by_content()
        return {role: index for index, role in reversed(list(enumerate(roles))) if index != self.column}

    def _roles_by_content(self) -> list[Role | None]:
        sample = self.rows[:50]
        width = min(max((len(row.cells) for row in sample), default=0), 60)
        return [role_by_content([row.cell(index) for row in sample if row.cell(index)]) for index in range(width)]

    def entry(self, row: Row) -> Entry:
        text, clues = self._text(row), self._clues(row)
        return self._entry(row, text, clues)._replace(name=clues.name, text=text)

    def _entry(self, row: Row, text: str, clues: Clues) -> Entry:
        clues = clues.completed_by(self._clues_by_symbol[text.upper()] if text else [])
        if not (text := text or clues.isin):
            words = clues.name or next((cell for cell in row.cells if cell[:1].isalpha()), "")
            entry = skip(words, "has no symbol") if words else Entry(problem="has no symbol")
            return entry._replace(is_no_share=bool(self._why_not_a_share(row, "", clues)))
        if reason := self._why_not_a_share(row, text, clues):
            return skip(text, reason)._replace(is_no_share=True)
        text, clues = without_venue_letter(text, clues)
        entry = entry_for(text)
        if entry.symbol and (is_label(text) or text in self._groups) and not clues.exchange:
            entry = skip(text, "is not a symbol")
        if not entry.symbol:
            return entry._replace(isin=entry.isin or clues.isin)
        if re.search(r"[.:^=]|-(USD|EUR|GBP)$", entry.symbol) or re.search(
            r":|[._ ]U[SNWQ]\b|_US_|\.(OQ?|N)$", text.upper()
        ):
            return entry  # it names its market
        return self._as_coin(row, entry.symbol, clues) or placed(entry.symbol, clues, self._setting)

    def _text(self, row: Row) -> str:
        text = row.cell(self.column)
        if _WITH_FULL_STOP.fullmatch(text):
            return text[:-1]
        return unquoted(without_comment(text)) or text

    def _cell(self, row: Row, *roles: Role) -> str:
        """The first that says something."""
        cells = (row.cell(self.roles[role])[:200] for role in roles if role in self.roles)
        return next((cell for cell in cells if currency_named(cell) or not _SAYS_NOTHING.fullmatch(folded(cell))), "")

    def _isin(self, row: Row) -> str:
        return isin_in([*(row.cell(index).upper() for index in self._isin_columns), *row.cells])

    @cached_property
    def _isin_columns(self) -> list[int]:
        return [index for index, name in enumerate(self.header) if "isin" in folded(name).split()]

    def _clues(self, row: Row) -> Clues:
        venues = [self._cell(row, Role.EXCHANGE), self._cell(row, Role.MARKET) if self._markets_are_places else ""]
        venues = [venue for venue in venues if venue and not _NO_PLACE.fullmatch(folded(venue))]
        return Clues(
            exchange=next(filter(markets_of, venues), venues[0] if venues else self._implied_market),
            country=self._cell(row, Role.COUNTRY) if self._has_countries else "",
            currency=self._cell(row, Role.LISTING_CURRENCY, Role.CURRENCY) or self._price_currency(row),
            isin=self._isin(row),
            name=self._cell(row, Role.NAME, Role.MAYBE_SYMBOL),
            asset_class=self._cell(row, Role.ASSET_CLASS),
        )

    def _price_currency(self, row: Row) -> str:
        """Pence and rupees, which no broker uses for a share in New York."""
        if self._price_column is None:
            return ""
        text = f"{self.header[self._price_column][:60]} {row.cell(self._price_column)[:60]}"
        return "GBX" if re.search(r"(?i)pence|gbx|\(p\)|\dp$", text) else "INR" if re.search("₹|INR", text) else ""

    @cached_property
    def _groups(self) -> set[str]:
        """The sectors and accounts that rows are in. In the column of symbols, one labels a subtotal."""
        columns = self.columns.named(Field.REMARK, Field.ACCOUNT, Field.TYPE)
        return {cell for index in columns for cell in self.columns.cells(index) if cell.istitle() and len(cell) > 2}

    @cached_property
    def _price_column(self) -> int | None:
        return next((index for index, name in enumerate(self.header) if "price" in name.lower()), None)

    @cached_property
    def _markets_are_places(self) -> bool:
        """A column headed "Market" may hold what the company sells to."""
        cells = {self._cell(row, Role.MARKET) for row in self.rows}
        return any(markets_of(cell) or re.search(r"^[A-Z]{3,6}$|(?i:exchange|b[oö]rs|bourse)", cell) for cell in cells)

    @cached_property
    def _has_countries(self) -> bool:
        """One headed "Location" may hold accounts."""
        return any(map(country_named, {self._cell(row, Role.COUNTRY) for row in self.rows}))

    @cached_property
    def _implied_market(self) -> str:
        return market_implied_by(self.header, self.column)

    @cached_property
    def _clues_by_symbol(self) -> dict[str, list[Clues]]:
        found: dict[str, list[Clues]] = defaultdict(list)
        for row in self.rows:
            known, clues = found[self._text(row).upper()], Clues(*self._clues(row)[:4])
            if clues not in known and len(known) < _MOST_VARIANTS:
                known.append(clues)
        return found

    @cached_property
    def _setting(self) -> Setting:
        clues = [clue for known in self._clues_by_symbol.values() for clue in known]
        return Setting(
            has_listing_currencies=self._has_listing_currencies(),
            has_us_companies=any(clue.isin.startswith("US") for clue in clues),
            has_yahoo_symbols=any(re.search(r"\.(?!UN|US|PR)([A-Z]{2}|[LT])$", text) for text in self._clues_by_symbol),
        )

    def _has_listing_currencies(self) -> bool:
        """An account has one currency, so several in one account are those of the listings."""
        if Role.LISTING_CURRENCY in self.roles or Role.CURRENCY not in self.roles:
            return True
        by_account: dict[str, set[str]] = defaultdict(set)
        for row in self.rows:
            currency = currency_named(row.cell(self.roles[Role.CURRENCY]))
            if currency and (self._text(row).upper() not in CURRENCIES) and (self._text(row) or self._isin(row)):
                by_account[self.columns.text(row, Field.ACCOUNT)].add(currency)
        return any(len(currencies) > 1 for currencies in by_account.values())

    @cached_property
    def _kind_columns(self) -> list[int]:
        return [index for index, name in enumerate(self.header) if index != self.column and names_kinds(name)]

    def _kinds(self, row: Row) -> list[str]:
        """The kinds of asset and of transaction that the row states."""
        return [folded(row.cell(index)[:200]) for index in self._kind_columns]

    def _symbols_marked(self, mark: re.Pattern[str]) -> set[str]:
        """One swap or staking reward shows what the symbol is in all its rows."""
        return {self._text(row).upper() for row in self.rows if any(map(mark.fullmatch, self._kinds(row)))}

    @cached_property
    def _contracts(self) -> set[str]:
        return self._symbols_marked(instruments.SAYS_CONTRACT)

    @cached_property
    def _coins(self) -> set[str]:
        symbols = set(self._clues_by_symbol) - CURRENCIES - {""}
        known = symbols & instruments.COINS
        marked = self._symbols_marked(instruments.SAYS_COIN)
        title = folded(self.header[self.column]) if self.column < len(self.header) else ""
        share = len(known | marked) / max(len(symbols), 1)
        has_a_coin = bool(marked or symbols & instruments.ONLY_COINS or len(known) > 2 or (known and title == "asset"))
        is_an_exchanges = instruments.COIN_HEADERS & set(map(folded, self.header)) or instruments.SAYS_COIN.fullmatch(
            title
        )
        if is_an_exchanges or (has_a_coin and share >= (0.5 if title == "asset" else 0.75)):
            return symbols
        return marked | known if has_a_coin and share >= 0.5 else marked

    @cached_property
    def _marks_us_shares(self) -> bool:
        return any(symbol.endswith(".US") for symbol in self._clues_by_symbol)

    def _why_not_a_share(self, row: Row, text: str, clues: Clues) -> str:
        code, kinds = text.upper(), self._kinds(row)
        others = [cell for index, cell in enumerate(row.cells) if index != self.column]
        if instruments.is_cash(text, clues, others, is_sum_of_money=code == "CASH" and self._is_sum_of_money(row)):
            return "is cash"
        if instruments.is_money_fund(text, clues):
            return "is a money market fund"
        if instruments.NOT_SHARES.fullmatch(folded(clues.asset_class)):
            return f"is listed under {quoted(clues.asset_class)}"
        if self._is_derivative(row, clues.name, kinds):
            return "is an option or a future"
        is_contract = code in self._contracts and not _says_share(kinds)
        if is_contract or re.search(r"\bcfd\b", folded(f"{clues.name} {clues.exchange}")):
            return "is a contract for difference"
        if not (clues.isin or markets_of(clues.exchange) or _says_share(kinds)):
            has_contracts = bool(self._contracts) or "swap" in map(folded, self.header)
            if instruments.is_underlying(code, clues.name, among_contracts=has_contracts or self._marks_us_shares):
                return "is a currency pair, an index or a commodity"
            if has_contracts and self._marks_us_shares and code.isalnum():
                return "names no market, as the shares beside it do, so it may be a contract for difference"
        return ""

    def _is_sum_of_money(self, row: Row) -> bool:
        """The row has a value or a weight but no shares, or its price is 1."""
        columns = self.columns
        prices = [read_amount(row.cell(index), ".") for index in columns.named(Field.PRICE)]
        if any(price and price.value == 1 for price in prices):
            return True
        has_shares = any(is_figure(row.cell(index)) for index in columns.named(*COUNTS))
        return bool(columns.kind) and not (has_shares or any(prices)) and any(map(is_figure, row.cells))

    def _is_derivative(self, row: Row, name: str, kinds: list[str]) -> bool:
        has_terms = any(re.search(r"(?i)[1-9]|^(c|p|call|put)$", row.cell(index)) for index in self._option_columns)
        return (
            has_terms
            or any(map(instruments.SAYS_DERIVATIVE.fullmatch, kinds))
            or bool(instruments.OPTION_NAME.search(name))
        )

    @cached_property
    def _option_columns(self) -> list[int]:
        names = (folded(name[:60]) for name in self.header)
        return [index for index, name in enumerate(names) if instruments.OPTION_HEADER.fullmatch(name)]

    def _as_coin(self, row: Row, code: str, clues: Clues) -> Entry | None:
        says_coin = instruments.SAYS_COIN.fullmatch(folded(clues.asset_class))
        is_coin = says_coin or instruments.COIN_EXCHANGE.fullmatch(folded(clues.exchange))
        if not is_coin:
            if clues.isin or markets_of(clues.exchange) or _says_share(self._kinds(row)):
                return None
            if instruments.ISSUER.search(folded(clues.name)):
                return None
        if is_coin or code in self._coins or instruments.names_the_coin(code, clues.name):
            if code in instruments.COINS_ON_YAHOO:
                return Entry(f"{code}-USD")
            return skip(code, "is a coin; give Yahoo's symbol, such as BTC-USD")
        return skip(code, instruments.MAY_BE_A_COIN) if code in instruments.ONLY_COINS else None


def role_by_content(cells: list[str]) -> Role | None:
    """For a column with no header."""
    if cells and all(cell.upper() in CURRENCIES for cell in cells):
        return Role.CURRENCY
    return Role.EXCHANGE if cells and all(map(is_exchange, cells)) else None


def _says_share(kinds: list[str]) -> bool:
    return any(re.fullmatch(r"(common )?stocks?|stk|shares?|equit(y|ies)|etfs?", kind) for kind in kinds)
