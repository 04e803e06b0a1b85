"""The query for Yahoo's screener, and its rows."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from research_agent.domain.markets import MARKETS, Market
from research_agent.domain.records import Listing
from research_agent.domain.symbols import SAFE_SYMBOL
from research_agent.domain.text import clean
from research_agent.sources.reading import mapping, number
from research_agent.sources.yahoo.summary import major_unit, read_identity

_ROWS = 250  # the most that Yahoo gives


class Screened(NamedTuple):
    listings: list[Listing]
    rows: int  # in this reply
    total: int  # that pass the query

    @property
    def is_whole(self) -> bool:
        return self.rows >= self.total

    @property
    def ends_on_next_page(self) -> bool:
        return self.total <= 2 * self.rows


def _test(operator: str, *operands: object) -> dict[str, object]:
    return {"operator": operator, "operands": operands}


def _joined(operator: str, tests: Sequence[dict[str, object]]) -> dict[str, object]:
    return _test(operator, *tests) if tests[1:] else tests[0]


def query(
    industries: Sequence[str], markets: Iterable[Market], sizes: Sequence[tuple[float, float]]
) -> dict[str, object]:
    """Each size is a range in dollars. The screener holds each market cap in its own currency."""

    def sized(market: Market, smallest: float, largest: float) -> dict[str, object]:
        exchanges = _joined("OR", [_test("EQ", "exchange", code) for code in market.exchanges])
        # Users report that a bound is in pence where the price is, though the row is in pounds. These cover both.
        either_unit = (smallest, largest * market.minor_units)
        bounds = (int(float(f"{bound * market.per_dollar:.2g}")) for bound in either_unit)
        return _test("AND", exchanges, _test("BTWN", "intradaymarketcap", *bounds))

    trade = _joined("OR", [_test("EQ", "industry", name.replace(" - ", "—")) for name in industries])
    order = {"sortField": "intradaymarketcap", "sortType": "DESC", "offset": 0, "size": _ROWS}
    asked = _test("AND", trade, _joined("OR", [sized(market, *size) for market in markets for size in sizes]))
    return order | {"userId": "", "userIdType": "guid", "quoteType": "EQUITY", "query": asked}


def read_listings(rows: list[Any]) -> list[Listing]:
    """The common shares that have a price and a market cap."""
    listings = []
    for row in map(mapping, rows):
        symbol = str(row.get("symbol"))
        identity, quote = (SAFE_SYMBOL.fullmatch(symbol) and read_identity(symbol, row)) or (None, None)
        if identity and identity["kind"] == "company" and quote and (cap := quote["market_cap"]):
            turnover = quote["price"] * (number(row, "averageDailyVolume3Month") or 0)
            issuer = clean(row.get("messageBoardId"), 40)
            listing = Listing(identity=identity, quote=quote, market_cap=cap, turnover=turnover, issuer=issuer)
            listings.append(listing | {"is_in_own_currency": _is_in_own_currency(row)})
    return listings


def _is_in_own_currency(row: dict[str, Any]) -> bool:
    """By the exchange and not the quote, since London quotes its copies of US shares in dollars."""
    market = MARKETS.get(major_unit(row.get("financialCurrency"))[0])
    return bool(market and row.get("exchange") in market.exchanges)
