"""The countries and currencies that a row may name, and Yahoo's market in each."""

from typing import NamedTuple

from research_agent.batch.watchlist.headers import folded


class Country(NamedTuple):
    code: str  # as an ISIN begins
    currency: str
    markets: tuple[str, ...]  # Yahoo's suffixes, the main one first


# Code, currency, Yahoo's suffixes, then names. A place that companies only register in has neither of the middle two.
_TABLE = """
US USD , usa u_s u_s_a united_states united_states_of_america etats_unis vereinigte_staaten estados_unidos stati_uniti
CA CAD TO,V,CN,NE can canada kanada
MX MXN MX mex mexico mexicana
BR BRL SA bra brazil brasil
AR ARS BA arg argentina
CL CLP SN chl chile
GB GBP L,IL gbr uk united_kingdom great_britain britain england royaume_uni grossbritannien reino_unido regno_unito
IE EUR IR irl ireland irish irland irlande irlanda ierland
DE EUR DE,F deu germany deutschland allemagne alemania germania duitsland tyskland
FR EUR PA fra france frankreich francia frankrijk
NL EUR AS nld netherlands the_netherlands holland nederland niederlande pays_bas paises_bajos paesi_bassi
BE EUR BR bel belgium belgien belgique belgie belgica belgio
PT EUR LS prt portugal
IT EUR MI ita italy italia italien italie italiana
ES EUR MC esp spain espana spanien espagne spagna spanje
AT EUR VI aut austria osterreich autriche
FI EUR HE fin finland finnland suomi
GR EUR AT grc greece
CH CHF SW che switzerland swiss schweiz suisse suiza svizzera zwitserland
SE SEK ST swe sweden sverige schweden suede suecia svezia zweden
DK DKK CO dnk denmark danmark danemark
NO NOK OL nor norway norge norwegen norvege
IS ISK IC isl iceland
PL PLN WA pol poland polska polen
CZ CZK PR cze czechia czech_republic
HU HUF BD hun hungary
TR TRY IS tur turkey turkiye
IL ILS TA isr israel
SA SAR SR sau saudi saudi_arabia
ZA ZAR JO zaf south_africa
JP JPY T jpn japan japon giappone
HK HKD HK hkg hong_kong hongkong
CN CNY SS,SZ chn china
TW TWD TW,TWO twn taiwan
KR KRW KS,KQ kor korea south_korea korea_south republic_of_korea
IN INR NS,BO ind india indien inde
SG SGD SI sgp singapore
MY MYR KL mys malaysia
TH THB BK tha thailand
ID IDR JK idn indonesia
AU AUD AX aus australia australian australien australie
NZ NZD NZ nzl new_zealand
LU - - lux luxembourg luxemburg
BM - - bmu bermuda
KY - - cym cayman_islands
VG - - vgb british_virgin_islands
JE - - jey jersey
GG - - ggy guernsey
IM - - imn isle_of_man
CW - - cuw curacao an
PA - - pan panama
LR - - lbr liberia
MH - - mhl marshall_islands
PR - - pri puerto_rico
"""
_ROWS = [
    (Country(code, currency.strip("-"), tuple(dict.fromkeys(markets.split(","))) if markets != "-" else ()), names)
    for code, currency, markets, *names in map(str.split, _TABLE.strip().splitlines())
]
COUNTRY_NAMES = {name.replace("_", " "): country for country, names in _ROWS for name in names}
_BY_CODE = {country.code.lower(): country for country, _ in _ROWS}
_SPELLINGS = {"CAN": "CAD", "CDN": "CAD", "US": "USD", "US$": "USD", "EURO": "EUR", "€": "EUR", "£": "GBP", "₹": "INR"}
_SPELLINGS |= {"GBX": "GBP", "ZAC": "ZAR", "ILA": "ILS", "CNH": "CNY", "RMB": "CNY", "NIS": "ILS"}

UNITED_STATES = _BY_CODE["us"]
CURRENCIES = {country.currency for country, _ in _ROWS if country.currency} | {"GBX"}


def country_named(text: str) -> Country | None:
    words = folded(text)
    return _BY_CODE.get(words) or COUNTRY_NAMES.get(words)


def currency_named(text: str) -> str:
    """The code of the major unit, or "" for text that is no currency."""
    code = text.upper().removesuffix(".")
    code = _SPELLINGS.get(code, code)
    return code if len(code) == 3 and code.isascii() and code.isalpha() else ""


def markets_in(currency: str, *, main_only: bool = True) -> tuple[str, ...]:
    """The markets of the countries that use the currency."""
    countries = (country for country, _ in _ROWS if currency and country.currency == currency)
    return tuple(market for country in countries for market in country.markets[: 1 if main_only else None])
