"""Fetches prices, once a symbol, and gives each call its outcome."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypedDict

from research_agent.analysis.prices.returns import close_index, total_return
from research_agent.domain.records import Prices
from research_agent.domain.text import days_between
from research_agent.domain.valuation import Stance
from research_agent.errors import SourceError
from research_agent.runs.score.calls import Call
from research_agent.runs.score.markets import Market, market_for
from research_agent.sources.clients import Clients

_AT_ONCE = 4  # tickers
_DIRECTIONS = {"undervalued": 1, "overvalued": -1}


class ScoredCall(TypedDict):
    """Prices are in major units and on today's share count. Returns are total, not yearly. Unknown is None."""

    run_id: str
    ticker: str
    as_of: str
    stance: Stance
    currency: str
    until: str | None  # the day of the last close
    days: int | None
    price_then: float | None
    price_now: float | None
    total_return: float | None
    market: str | None
    market_return: float | None
    excess_return: float | None
    is_right: bool | None  # None also for a stance that names no direction
    reason: str  # why a return is unknown


class Outcomes(NamedTuple):
    calls: list[ScoredCall]  # newest first
    market_notes: list[str]
    failures: dict[str, str]  # downloads, by symbol


def outcomes_of(calls: list[Call], clients: Clients) -> Outcomes:
    by_ticker: dict[str, list[Call]] = defaultdict(list)
    for call in calls:
        by_ticker[call.ticker].append(call)
    failures: dict[str, str] = {}
    fetched: dict[str, Prices | None] = {}  # of markets only: a ticker's prices are dropped once it is scored

    def download(symbol: str, first: str) -> Prices | None:
        try:
            prices = clients.yahoo(symbol).prices_since(first)
        except SourceError as error:
            failures[symbol] = str(error)
            return None
        return prices if prices["days"] else None

    def market_prices(symbol: str) -> Prices | None:
        if symbol not in fetched:
            fetched[symbol] = download(symbol, min(call.as_of for call in calls))
        return fetched[symbol]

    markets = {
        ticker: market_for(ticker, ticker_calls[0].currency, market_prices)
        for ticker, ticker_calls in by_ticker.items()
    }

    def score_ticker(ticker: str) -> list[ScoredCall]:
        ticker_calls = by_ticker[ticker]
        prices = fetched[ticker] if ticker in fetched else download(ticker, min(call.as_of for call in ticker_calls))
        return [scored(call, prices, markets[ticker], failures.get(ticker, "")) for call in ticker_calls]

    with ThreadPoolExecutor(_AT_ONCE) as pool:
        rows = [row for ticker_rows in pool.map(score_ticker, sorted(by_ticker)) for row in ticker_rows]
    rows.sort(key=lambda row: row["as_of"], reverse=True)
    notes = dict.fromkeys(
        markets[ticker].note for ticker in sorted(markets, key=lambda ticker: ticker.partition(".")[2])
    )
    return Outcomes(rows, list(notes), dict(sorted(failures.items())))


def scored(call: Call, prices: Prices | None, market: Market, failure: str = "") -> ScoredCall:
    """The first price is today's record of that day's close: the memo's own is from before any later split."""
    row = ScoredCall(
        run_id=call.run_id,
        ticker=call.ticker,
        as_of=call.as_of,
        stance=call.stance,
        currency=call.currency,
        until=None,
        days=None,
        price_then=None,
        price_now=None,
        total_return=None,
        market=market.name,
        market_return=None,
        excess_return=None,
        is_right=None,
        reason="",
    )
    if not prices:
        row["reason"] = failure or "Yahoo has no prices; it may be delisted or renamed"
    elif (until := prices["days"][-1]) <= call.as_of:
        row["reason"] = "No close since the memo"
    elif (jump := prices.get("jump")) and call.as_of < jump["day"]:
        row["reason"] = f"The price jumps on {jump['day']}, perhaps by a split that Yahoo does not list"
    elif (first := close_index(prices, call.as_of)) is None:
        row["reason"] = "Yahoo has no close for the memo's day"
    else:
        row["until"], row["days"] = until, days_between(call.as_of, until)
        row["price_then"], row["price_now"] = prices["closes"][first], prices["closes"][-1]
        own = row["total_return"] = total_return(prices, call.as_of, until)
        theirs = row["market_return"] = market.return_between(call.as_of, until)
        if own is None or theirs is None:
            row["reason"] = f"No prices of {market.name} for these days" if market.name else "No market"
        else:
            row["excess_return"] = own - theirs
            if direction := _DIRECTIONS.get(call.stance):
                row["is_right"] = direction * (own - theirs) > 0
    return row
