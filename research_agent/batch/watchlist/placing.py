"""Finds the market of a bare symbol, since the same letters are often another company in New York."""

import re
from typing import NamedTuple

from research_agent.batch.watchlist.clues import Clues
from research_agent.batch.watchlist.countries import UNITED_STATES, Country, country_named, currency_named, markets_in
from research_agent.batch.watchlist.exchanges import NEW_YORK, markets_of
from research_agent.batch.watchlist.headers import folded
from research_agent.batch.watchlist.words import Entry, quoted, skip
from research_agent.domain.symbols import on_market

# Their companies list the shares themselves in New York. Others list receipts, which have a US ISIN.
_ALSO_IN_NEW_YORK = {"CA", "GB", "CH", "NL", "IL", "SG"}
_NUMBERED_MARKETS = {"T", "HK", "SS", "SZ", "TW", "TWO", "KS", "KQ", "SR", "KL"}
_NORDIC = ("ST", "CO", "HE", "IC")
_CLASSES_APART = {"", "TO", "ST", "CO"}  # Yahoo puts a dash before the class there
_MAY_BE_IN_NEW_YORK = re.compile(r"[A-Z]{1,5}(-[AB])?")
_WITH_VENUE_LETTER = re.compile(r"([A-Z0-9]{2,6})\.?([a-z])(?:_EQ)?")
_VENUE_LETTERS = {"a": "XAMS", "d": "XETR", "e": "XMAD", "l": "XLON", "m": "XMIL", "p": "XPAR", "z": "XSWX"}


class Setting(NamedTuple):
    """What the whole table shows."""

    has_listing_currencies: bool = False  # and not one currency that may be the account's
    has_us_companies: bool = False
    has_yahoo_symbols: bool = False


def placed(symbol: str, clues: Clues, setting: Setting) -> Entry:
    """With the row's ISIN wherever a look-up could correct the result."""
    on_exchange = _on_exchange(symbol, clues)
    markets = on_exchange or _by_origin(symbol, clues, setting)
    if len(markets) != 1:
        said = ", ".join(quoted(clue) for clue in clues[:4] if clue)
        is_unknown = clues.exchange and not markets_of(clues.exchange)
        problem = f"is on an unknown exchange, {said}" if is_unknown else f"cannot be placed on one market by {said}"
        return skip(symbol, f"{problem}; give Yahoo's symbol, such as BP.L")._replace(isin=clues.isin)
    (market,) = markets
    if symbol.isdigit() and not market:
        return skip(symbol, "is a number with no market; give Yahoo's symbol, such as 7203.T")._replace(isin=clues.isin)
    entry = _spelled(symbol, market, clues)
    if market and not (on_exchange or clues.isin or _origin(clues) or setting.has_listing_currencies):
        return _by_currency_alone(symbol, entry, clues)
    # German venues are often given with the symbol that a US share has at home.
    if on_exchange and not (market in ("DE", "F") and clues.isin.startswith("US")):
        return entry
    origin, currency = country_named(clues.isin[:2]), currency_named(clues.currency)
    agrees = origin and market in origin.markets and (currency or "USD") == origin.currency
    return entry._replace(isin=clues.isin, is_in_doubt=bool(clues.isin and not agrees))


def _by_currency_alone(symbol: str, at_home: Entry, clues: Clues) -> Entry:
    """BA in an account kept in pounds may be Boeing or BAE Systems."""
    if not _MAY_BE_IN_NEW_YORK.fullmatch(symbol):
        return at_home
    problem = f"has only {quoted(clues.currency)} to place it, which may be the account's currency"
    listings = (at_home.symbol, _spelled(symbol, "", clues).symbol)
    return skip(symbol, f"{problem}, and a dry run cannot look it up")._replace(listings=listings)


def without_venue_letter(text: str, clues: Clues) -> tuple[str, Clues]:
    """Some brokers write BASd for BAS on Xetra. The row must agree, since GOOGl is only a slip of the finger."""
    found = _WITH_VENUE_LETTER.fullmatch(text)
    if not found or not (exchange := _VENUE_LETTERS.get(found[2])):
        return text, clues
    markets = markets_of(clues.exchange) or markets_in(currency_named(clues.currency))
    return (found[1], clues._replace(exchange=exchange)) if markets_of(exchange)[0] in markets else (text, clues)


def _on_exchange(symbol: str, clues: Clues) -> tuple[str, ...]:
    markets = markets_of(clues.exchange)
    if not markets:
        return ("L",) if clues.currency in ("GBX", "GBp") else ()
    in_currency = markets_in(currency_named(clues.currency))
    origins = [country.markets for text in (clues.country, clues.isin[:2]) if (country := country_named(text))]
    if folded(clues.exchange) == "nasdaq":  # it runs the Nordic exchanges too
        at_home = [market for market in _NORDIC if market in in_currency and (market,) in origins]
        return tuple(at_home) or markets
    if markets == ("TO", "T"):
        return ("T",) if symbol[0].isdigit() else ("TO",)
    if markets == ("SS", "ST") and symbol.isdigit():
        return ("SS",)
    for allowed in (markets_in(currency_named(clues.currency), main_only=False), *origins):
        markets = tuple(market for market in markets if market in allowed) or markets
    return markets


def _by_origin(symbol: str, clues: Clues, setting: Setting) -> tuple[str, ...]:
    """An ISIN or a country says where the company is registered, which need not be where it is listed."""
    currency, origin = currency_named(clues.currency), _origin(clues)
    if setting.has_yahoo_symbols and not setting.has_listing_currencies:
        currency = ""  # whoever writes BP.L means New York by BA
    is_numbered = symbol[0].isdigit()
    if origin == UNITED_STATES:
        may_trade_abroad = clues.exchange or (currency and setting.has_listing_currencies)
        return () if may_trade_abroad and currency != "USD" else NEW_YORK
    home = origin.markets[:1] if origin and origin.code != "IE" else ()  # Irish funds and companies list anywhere
    if currency == "USD" or not (currency or origin or clues.country or clues.isin):
        lists_only_at_home = origin and clues.isin and home and origin.code not in _ALSO_IN_NEW_YORK
        return () if clues.exchange or lists_only_at_home or (is_numbered and origin) else NEW_YORK
    if not currency and origin:
        if home and home[0] in _NUMBERED_MARKETS and not is_numbered and not (clues.isin or clues.exchange):
            return NEW_YORK  # a receipt, since symbols at home are numbers
        if clues.isin and not clues.country and origin.code in _ALSO_IN_NEW_YORK and setting.has_us_companies:
            return ()
    in_currency = markets_in(currency)
    if not home or (currency == "HKD" and is_numbered):
        markets = in_currency
    elif not currency or home[0] in in_currency:
        markets = home
    else:
        markets = in_currency if setting.has_listing_currencies else home if clues.isin else ()
    return () if len(markets) == 1 and markets[0] in _NUMBERED_MARKETS and not is_numbered else markets


def _origin(clues: Clues) -> Country | None:
    registered, stated = country_named(clues.isin[:2]), country_named(clues.country)
    lists_abroad = registered and (not registered.markets or registered.code in {*_ALSO_IN_NEW_YORK, "IE"})
    return stated if stated and (not registered or lists_abroad) else registered


def _spelled(symbol: str, market: str, clues: Clues) -> Entry:
    if currency_named(clues.currency) == {"TO": "CAD", "": "USD"}.get(market):  # Canadian brokers mark the currency
        symbol = symbol.removesuffix("-C" if market else "-U")
    if symbol.isdigit() and market in ("KS", "KQ", "SS", "SZ"):
        symbol = symbol.zfill(6)  # a spreadsheet drops the leading zeros
        market = "SZ" if market == "SS" and symbol[0] in "023" and not markets_of(clues.exchange) else market
    if symbol.isdigit() and market == "NS":
        market = "BO"  # only Bombay numbers its shares
    if market in ("NS", *_NORDIC):
        symbol = symbol.replace("_", "-")
    name = folded(clues.name)
    stated = re.search(r"\b(?:class|cl|series|ser) ([abc])\b| ([ab])$", name)
    letter = (stated[1] or stated[2]).upper() if stated else ""
    if market not in _CLASSES_APART or not letter or not re.fullmatch(f"[A-Z]{{2,}}{letter}", symbol):
        return Entry(on_market(symbol, market))
    joined, apart = on_market(symbol, market), on_market(f"{symbol[:-1]}-{letter}", market)
    # Nasdaq joins the class to the symbol, and many a whole symbol happens to end in A.
    is_nasdaq = not market and ("nasdaq" in folded(clues.exchange) or (len(symbol) > 4 and not clues.exchange))
    if is_nasdaq or name.split()[0] == symbol.lower():
        return Entry(joined)
    return Entry(apart, other_spelling=joined) if letter == "B" or market else Entry(joined, other_spelling=apart)
