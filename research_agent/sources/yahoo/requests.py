"""The requests made of Yahoo Finance, one cassette each."""

import json
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import quote, urlencode

from research_agent.domain.records import Estimate, Headline, Identity, Prices, Profile, Quote, Surprise
from research_agent.domain.statements import Statements
from research_agent.domain.text import clean
from research_agent.errors import SourceError
from research_agent.recording.cache import DAY, HOUR, CachePolicy
from research_agent.recording.recorder import Call, Recorder
from research_agent.recording.wire import Reply, Request, Sender
from research_agent.sources.reading import dig, headline, items, mapping, number
from research_agent.sources.yahoo import prices, screener, statements, summary
from research_agent.sources.yahoo.client import SCREENER, news_feed
from research_agent.sources.yahoo.prices import PriceHistory

_HOST = "https://query2.finance.yahoo.com"
_IDENTITY_MODULES = "quoteType,price,summaryDetail,financialData"
_PROFILE_MODULES = f"{_IDENTITY_MODULES},assetProfile,defaultKeyStatistics,incomeStatementHistory,calendarEvents"
_HEADLINES = 20
_SLOW_TO_CHANGE = ("quote", "identity", "profile", "estimates", "annual", "quarterly")


class Yahoo:
    def __init__(self, recorder: Recorder, sender: Sender, symbol: str, visit: int = 0) -> None:
        self._recorder, self._sender, self.symbol, self._visit = recorder, sender, symbol, visit
        self._in_path = quote(symbol, safe="")
        self.used_cache = False

    def identify(self) -> tuple[Identity, Quote | None] | None:
        """None only when Yahoo itself says that nothing trades under the symbol; an outage raises."""
        outage: SourceError | None = None
        denials = 0
        for ask in (self._listing_from_quote, self._listing_from_summary, self._listing_from_chart):
            try:
                listing = ask()
            except SourceError as error:
                outage = error
                continue
            if found := summary.read_identity(self.symbol, listing):
                return found
            if summary.read_quote(listing) and not listing.get("currency"):  # it trades, so this is no denial
                outage = SourceError("Yahoo gave a price without its currency")
                continue
            denials += 1
            if denials == 2:  # one endpoint alone sometimes answers empty for a real symbol
                return None
        raise outage or AssertionError("three answers hold two denials or an outage")

    def fresh_quote(self) -> Quote:
        if found := summary.read_quote(self._listing_from_quote("fresh-quote")):
            return found
        raise SourceError("Yahoo sent neither a quote nor a chart")

    def _listing_from_quote(self, name: str = "quote") -> dict[str, Any]:
        reply = self._get(name, "/v7/finance/quote", "quoteResponse", symbols=self.symbol, formatted="false")
        return mapping(reply, "result", 0)

    def _listing_from_summary(self) -> dict[str, Any]:
        return summary.flattened(self._summary("identity", _IDENTITY_MODULES))

    def _listing_from_chart(self) -> dict[str, Any]:
        return mapping(self._chart("listing", self._in_path, range="5d"), "meta")

    def profile(self) -> Profile:
        return summary.read_profile(self._summary("profile", _PROFILE_MODULES))

    def estimates(self) -> list[Estimate]:
        return summary.read_estimates(self._summary("estimates", "earningsTrend"))

    def surprises(self) -> list[Surprise]:
        return summary.read_surprises(self._summary("surprises", "earningsHistory"))

    def statements(self, frequency: str, currency: str) -> Statements:
        path = f"/ws/fundamentals-timeseries/v1/finance/timeseries/{self._in_path}"
        types = ",".join(statements.row_types(frequency))
        start = _midnight("2016-12-31")
        reply = self._get(frequency, path, "timeseries", symbol=self.symbol, type=types, period1=start, period2=_soon())
        return statements.read_statements(items(reply, "result"), frequency, currency)

    def prices(self, until: str | None) -> Prices:
        return self.price_history(until).until(until)

    def price_history(self, day: str | None) -> PriceHistory:
        """From two years before the day up to today."""
        return prices.read_history(self._chart("prices", self._in_path, events="div,splits", **_window(day, "2y", 740)))

    def rate_history(self, pair: str, day: str | None, purpose: str) -> PriceHistory:
        return prices.read_history(self._chart(f"{purpose}-{pair}", f"{pair}%3DX", **_window(day, "5d", 10)))

    def prices_since(self, first: str) -> Prices:
        """Every close and dividend up to today. It starts weeks earlier, since a jump is judged by the usual volume."""
        chart = self._chart("prices-since", self._in_path, events="div,splits", **_window(first, "", 45))
        return prices.read_prices(chart, whole=True)

    def closes(self, first: str, until: str | None) -> dict[str, float]:
        """By day. The request does not follow the clock, so runs can share its reply."""
        window: dict[str, Any] = {"range": "2y"}
        if until:
            window = {"period1": _midnight(first), "period2": _midnight(until) + 2 * DAY}
        series = prices.read_prices(self._chart("closes", self._in_path, **window), until)
        return dict(zip(series["days"], series["closes"], strict=True))

    def exchange_rate(self, base: str, target: str, until: str | None, purpose: str) -> tuple[float, str]:
        """Units of `target` for one of `base`, and the day of that rate."""
        rates = self.rate_history(base + target, until, purpose).until(until)
        if not rates["closes"]:
            raise SourceError(f"Yahoo has no {base}/{target} exchange rate")
        return rates["closes"][-1], rates["days"][-1]

    def news(self) -> list[Headline]:
        with self._recorder.call(self._name("news")) as call:
            articles = news_feed(self.symbol, _HEADLINES, lambda request: self._send(call, request, "data"))
        found: list[Headline] = []
        for story in (mapping(article, "content") for article in articles):
            tickers = [dig(tag, "symbol") for tag in items(story, "finance", "stockTickers")]
            url, publisher = dig(story, "canonicalUrl", "url"), dig(story, "provider", "displayName")
            found += headline(story.get("title"), url, publisher, story.get("pubDate"), tickers)
        return found

    def searched_news(self) -> list[Headline]:
        stories = self._get("news-search", "/v1/finance/search", "news", q=self.symbol, newsCount=_HEADLINES)
        found: list[Headline] = []
        for story in map(mapping, items(stories)):
            time, tickers = story.get("providerPublishTime"), items(story, "relatedTickers")
            found += headline(story.get("title"), story.get("link"), story.get("publisher"), time, tickers)
        return found

    def suggestions(self, typed: str) -> list[str]:
        rows = self._get("lookup", "/v1/finance/search", "quotes", q=typed, quotesCount=5, enableFuzzyQuery="true")
        return [
            f"{clean(row['symbol'], 20)} ({clean(row.get('longname') or row.get('shortname'), 60)})"
            for row in items(rows)
            if dig(row, "symbol") not in (None, self.symbol) and row.get("exchange") != summary.DEAD_EXCHANGE
        ]

    def listings(self) -> dict[str, str]:
        """The names of the shares and funds that Yahoo's search gives for this ISIN, by symbol."""
        rows = self._get("isin", "/v1/finance/search", "quotes", q=self.symbol, newsCount=0, enableFuzzyQuery="false")
        return {
            clean(row["symbol"], 30): clean(row.get("longname") or row.get("shortname") or "", 100)
            for row in map(mapping, items(rows))
            if row.get("symbol")
            and row.get("quoteType") in ("EQUITY", "ETF", "MUTUALFUND")
            and row.get("exchange") != summary.DEAD_EXCHANGE
        }

    def screen(self, name: str, query: dict[str, object]) -> screener.Screened:
        address = f"{_HOST}{SCREENER}?corsDomain=finance.yahoo.com&formatted=false&lang=en-US&region=US"
        body = json.dumps(query, ensure_ascii=False).encode()  # an industry's em dash matches only as UTF-8
        with self._recorder.call(self._name(name)) as call:
            reply = self._send(call, Request("POST", address, body), "finance")
        if not (result := mapping(reply.json(), "finance", "result", 0)):
            raise SourceError("Yahoo's screener refused the query")
        rows = items(result, "quotes")
        return screener.Screened(screener.read_listings(rows), len(rows), int(number(result, "total") or 0))

    def _summary(self, name: str, modules: str) -> dict[str, Any]:
        path = f"/v10/finance/quoteSummary/{self._in_path}"
        return mapping(self._get(name, path, "quoteSummary", modules=modules, formatted="false"), "result", 0)

    def _chart(self, name: str, symbol: str, **query: str | int) -> dict[str, Any]:
        return mapping(self._get(name, f"/v8/finance/chart/{symbol}", "chart", interval="1d", **query), "result", 0)

    def _get(self, name: str, path: str, envelope: str, **query: str | int) -> Any:
        policy = CachePolicy(f"yahoo-{self.symbol}-{name}", 12 * HOUR) if name in _SLOW_TO_CHANGE else None
        with self._recorder.call(self._name(name), policy) as call:
            reply = self._send(call, Request("GET", f"{_HOST}{path}?{urlencode(query, safe=',')}"), envelope)
            # A passing "no such symbol" must not last for hours. Many companies never have estimates.
            call.is_cacheable = bool(dig(reply.json(), envelope, "result")) or name == "estimates"
        self.used_cache |= call.is_reused
        return dig(reply.json(), envelope)

    def _send(self, call: Call, request: Request, envelope: str) -> Reply:
        def has_envelope(reply: Reply) -> bool:
            return _is_answer(envelope, dig(reply.json(), envelope))

        reply = call.send(request, self._sender, readable=has_envelope)
        # Yahoo's own "no data" is a 400 or 404 inside the envelope. Any other 404 is a proxy's or an outage's.
        if reply.status_code not in (200, 400, 404) or not has_envelope(reply):
            raise SourceError(f"Yahoo {reply.trouble}")
        return reply

    def _name(self, what: str) -> str:
        return f"yahoo-{self.symbol}-{what}" + (f"-{self._visit}" if self._visit else "")


def _is_answer(envelope: str, content: Any) -> bool:
    """Data, or Yahoo's word that there is none. Anything else is a fault, and must not read as "no such symbol"."""
    if envelope in ("news", "quotes"):
        return isinstance(content, list)
    if envelope == "data":
        return isinstance(dig(content, "lightyearList"), dict)
    rows = dig(content, "result")
    if isinstance(rows, list) and (any(isinstance(row, dict) for row in rows) or not (rows or dig(content, "error"))):
        return True
    return dig(content, "error", "code") in ("Not Found", "Bad Request")


def _midnight(day: str) -> int:
    return max(0, int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()))


def _soon() -> int:
    return int((datetime.now(UTC) + timedelta(days=1)).timestamp())


def _window(until: str | None, span: str, days: int) -> dict[str, str | int]:
    if not until:
        return {"range": span}
    # Up to today, to learn of the later splits that Yahoo has folded into the old prices.
    return {"period1": max(0, _midnight(until) - days * DAY), "period2": _soon()}
