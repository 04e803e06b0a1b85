"""What brokers and spreadsheets call their columns, in English, German, French, Spanish, Italian and Dutch."""

import re
import unicodedata
from enum import Enum
from functools import lru_cache


class Role(Enum):
    """Each value is the pattern of its headers, as `folded` spells them."""

    YAHOO_SYMBOL = r"yahoo ?(finance )?(symbol|ticker|code)|(symbol|ticker|code) yahoo"
    SYMBOL = (
        r"((stock|share|security|trading|instrument|company|nse|asx|aktien|borsen|beurs) ?)?"
        r"(tickers?|symbol(s|e|es|en)?|symbool|simbol[oi]s?|k(u|ue)rzel|mnemo(nique)?)"
        r"( ?(symbols?|symbool|code|name|id|isin|cusip|boursier|bursatil|di borsa))?"
        r"|(stock|asx|nse|epic) code|code (mnemo(nique)?|valeur)|codice (titolo|alfanumerico)|tidm"
    )
    # These head a column of symbols in one file and a column of names in the next.
    MAYBE_SYMBOL = (
        r"code|codigo|codice|sigla|sym|epic|ric|slice|(financial )?instrument|stocks?|securit(y|ies)|holdings?|assets?"
        r"|coins?|tokens?|crypto(currency)?"
        r"|aktien?|wertpapier|valeurs?|titres?|valor|accion(es)?|titol[oi]|azion[ei]|aande(el|len)|fonds"
    )
    EXCHANGE = (
        r"((listing|primary|stock|reference|trading|security) ?)?exch(ange)?( ?(code|name|description|id|mic))?"
        r"|((market|operating) )?mic( code)?|market identifier( code)?|listing|listed on|b(o|oe)rse(nplatz)?"
        r"|handelsplatz|bourse|place( de cotation)?|bolsa|borsa|beurs|referenzborse|referentiebeurs|bors"
    )
    MARKET = (
        r"((listing|primary|stock) )?market( code| name)?|markt|marche|mercado|mercato|marknad|marked"
        r"|((trading|execution) )?venue"
    )
    COUNTRY = (
        r"((listing|issuer|trade|exchange) )?country( code| name| of \w+)?|location|domicile"
        r"|land|pays|pais|paese|nazione"
    )
    NAME = (
        r"((company|security|investment|stock|instrument) )?(name|description)|company|produ(ct|kt|it|cto)|prodotto"
        r"|bezeichnung|unternehmen|firma|nom|societe|libelle|nombre|empresa|descripcion|nome|societa|descrizione"
        r"|naam|bedrijf|omschrijving|title|namn|navn"
    )
    ASSET_CLASS = (
        r"(security|asset|instrument|product|investment) ?(type|class|category)|anlageklasse|wertpapierart"
        r"|vermogenswertkategorie"
    )
    LISTING_CURRENCY = (
        r"(market|instrument|listing|local|trading|quote|price|security|stock|asset) ?(currency|ccy)"
        r"|currency price( share)?|devise (du prix|de cotation)|(handels|kurs)w(a|ae)hrung|instrumentvaluta"
        r"|currency ?primary"
    )
    # These may be the account's.
    CURRENCY = r"(trade )?(currency|ccy)( ?code)?|curr|w(a|ae)hrung|devise|divisa|moneda|valuta|munt"
    OTHER = (
        r"isin|wkn|cusip|price|last|qty|quantity|shares|amount|value|weight|date|notes?|comments?|sector|type|action"
        r"|buy|sell|kurs|anzahl|cours|quantite|precio|cantidad|prezzo|quantita|koers|aantal"
    )


_PATTERNS = {role: re.compile(role.value) for role in Role}
LONGEST_HEADER = 60


@lru_cache(maxsize=4096)  # each row is folded many times over
def folded(text: str) -> str:
    """Lower-case words without accents or punctuation."""
    letters = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+", letters.casefold()))


def role_of(header: str) -> Role | None:
    return _role_of(header) if 2 < len(header) <= LONGEST_HEADER else None


@lru_cache(maxsize=4096)
def _role_of(header: str) -> Role | None:
    for words in (folded(header), folded(header.partition("(")[0])):
        for role, pattern in _PATTERNS.items():
            if pattern.fullmatch(words):
                return role
    return None


def names_kinds(header: str) -> bool:
    """Whether the column says what kind of asset or of transaction a row is."""
    is_kind = re.search(r"\b(type?|tipo|kind|action|operation|activity)\b", folded(header[:LONGEST_HEADER]))
    return bool(is_kind) or role_of(header) is Role.ASSET_CLASS


# Headers that only one market's files have. The screeners of Nasdaq and Finviz list foreign companies in New York.
_HEADERS_OF_MARKETS = (
    ("NYSE", {"last sale", "ipo year"}),
    ("NYSE", {"no", "ticker", "industry", "country", "market cap"}),
    ("NSE", {"ltp"}),
    ("NSE", {"symbol", "series", "prev close"}),
)
_SYMBOLS_OF_MARKETS = {"asx": "ASX", "nse": "NSE", "tidm": "LSE", "epic": "LSE"}


def market_implied_by(header: list[str], column: int) -> str:
    """The exchange of all rows, or "" if the header implies none."""
    names = [folded(name[:LONGEST_HEADER]) for name in header]
    own = names[column].partition(" ")[0] if column < len(names) else ""
    implied = (market for market, needed in _HEADERS_OF_MARKETS if needed <= set(names))
    return _SYMBOLS_OF_MARKETS.get(own) or next(implied, "")


# Every cell of a file is asked, and this rules most of them out at once.
_HINT = re.compile(r"tick|mbo|rzel|mo|cod|tidm", re.I)


def names_symbols(header: str) -> bool:
    return bool(_HINT.search(header)) and role_of(header) in (Role.YAHOO_SYMBOL, Role.SYMBOL)
