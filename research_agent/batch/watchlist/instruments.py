"""Tells cash, money market funds, coins and contracts for difference from the shares that have the same letters."""

import re

from research_agent.batch.watchlist.clues import Clues
from research_agent.batch.watchlist.countries import CURRENCIES
from research_agent.batch.watchlist.headers import folded

_CASH_WORDS = (
    r"cash|money market|sweep|deposit|bargeld|barbestand|guthaben|liquidit(at|es?|a|y)|liquidez|especes|efectivo"
    r"|contanti|kas|geld"
)
_SAYS_CASH = re.compile(
    rf"((us|u s|usd|eur|gbp|core|free|settled|uninvested|available|bank|held in) )*"
    rf"({_CASH_WORDS}|dollars?|euros?|pounds?|currency)"
    r"( (and|or|cash|money|market|investments?|equivalents?|balance|position|account|funds?|sweep|reserves?|usd|eur|gbp"
    r"|collateral|margins?|derivatives))*"
)
_MENTIONS_CASH = re.compile(rf"\b({_CASH_WORDS}|dollars?|euros?|sterling|francs?|yen|kron[ae]r?)\b")
_MONEY_FUND_NAME = re.compile(
    r"\b(money (market|mkt|fund|fd|inv)|mmkt|mmf|geldmarkt\w*|monetaire|monetario|cash (reserves|sweep|fund)"
    r"|liquidity (fund|fd)|(bank|deposit) sweep)\b"
)
MONEY_FUND_SYMBOL = re.compile(r"[A-Z]{3}XX")  # Nasdaq keeps these for them
NOT_SHARES = re.compile(
    r"(equity and index |stock |index )?(options?|futures?)|opt|fop|(corporate |government |municipal )?bonds?"
    r"|fixed income|fut|forex|fx( forwards?)?|forwards?|warrants?|war|commodit(y|ies)|cmdty|ind(ex|ices)"
    r"|equity options?|(aktien und index)?optionen|anleihen?|devisen"
)
SAYS_DERIVATIVE = re.compile(
    r"(equity |stock |index )?(options?|futures?)|opt|fop|fut|(call|put)s?( option)?|optionsschein"
)
# Some brokers list an option under its company's symbol, and only its name has the day and the strike.
_DAY = r"(\d\d?/\d\d?/\d\d|[a-z]{3} ?\d\d?,? ?'?\d\d|\d\d ?[a-z]{3} ?\d\d)\d{0,2}"
OPTION_NAME = re.compile(rf"^(call|put)\b.*{_DAY}|{_DAY} (\$?[\d.,]+ )?(call|put)\b", re.I)
OPTION_HEADER = re.compile(r"strike( price)?|(put|call) (or )?(call|put)")
SAYS_CONTRACT = re.compile(
    r".*\b(cfds?|contracts? for difference|spread ?bet(ting)?)\b.*|swaps?|rollover( fee)?"
    r"|overnight (fee|financing|funding|interest)"
)
SAYS_COIN = re.compile(r"crypto( ?(currenc(y|ies)|assets?))?|krypto\w*|coins?|tokens?|digital assets?|staking.*")
COIN_HEADERS = {"quantity transacted", "aclass", "fee coin", "blockchain", "txhash"}
COIN_EXCHANGE = re.compile(r"(coinbase|binance|kraken|bitstamp|bitfinex|bitvavo|kucoin|bybit|okx|gemini|crypto)\b.*")

_COMMODITY = re.compile(r"GOLD|SILVER|OIL|WTI|BRENT|NATGAS|NGAS|COPPER|PLATINUM|CORN|WHEAT|COCOA|COFFEE|SUGAR|VIX|DAX")
_INDEX = re.compile(r"(US|USA|UK|DE|GER|EU|FR|FRA|JP|JPN|AUS|HK|SPX|NAS|NSDQ|DJ)\d{2,4}|OIL\.WTI")

# Yahoo has these as SYMBOL-USD. It numbers the symbols of most others, since several coins share them.
_COIN_NAMES = (
    "BTC=bitcoin ETH=ether XRP=ripple SOL=solana ADA=cardano DOGE=dogecoin LTC=litecoin DOT=polkadot BCH=bitcoin_cash "
    "LINK=chainlink AVAX=avalanche XLM=stellar TRX=tron BNB=binance ATOM=cosmos XMR=monero ETC=ethereum_classic "
    "ALGO=algorand SHIB=shiba XTZ=tezos"
)
COINS_ON_YAHOO = dict(pair.replace("_", " ").split("=") for pair in _COIN_NAMES.split())
# No company has these letters, though a fund in New York may.
ONLY_COINS = {"BTC", "ETH", "XRP", "DOGE", "USDT", "USDC", "XBT"}
MAY_BE_A_COIN = "may be a coin or a fund; write it as in BTC-USD or NYSEARCA:BTC"
ISSUER = re.compile(r"\b(inc|corp|corporation|co|company|ltd|limited|plc|ag|sa|nv|group|holdings?|trust|etf|fund)\b")
_OTHER_COINS = (
    "AAVE APE APT ARB AXS BAT COMP CRO CRV DAI DASH EOS FET FIL GRT HBAR ICP INJ MANA MATIC MKR NEAR NEO OP PEPE POL "
    "SAND SEI SNX STX SUI TON UNI VET ZEC"
)
COINS = {*COINS_ON_YAHOO, *ONLY_COINS, *_OTHER_COINS.split()}


def is_cash(text: str, clues: Clues, other_cells: list[str], *, is_sum_of_money: bool) -> bool:
    name, code = folded(clues.name), text.upper()
    if text.startswith("$$") or text.endswith("**"):  # Yahoo's and Fidelity's marks
        return True
    if _SAYS_CASH.fullmatch(folded(clues.asset_class)):
        return True
    if code not in CURRENCIES and "CASH" not in code:
        return False
    # A name outranks the other cells: Fidelity's Type is "Cash" for every share not held on margin.
    if name and name != folded(text):
        return bool(_SAYS_CASH.fullmatch(name) or _MENTIONS_CASH.search(name))
    is_plain = code in ("USD", "EUR", "GBP", clues.currency.upper()) or text == "Cash" or is_sum_of_money
    if is_plain and not (clues.isin or clues.exchange):
        return True
    return any(_SAYS_CASH.fullmatch(folded(cell[:200])) for cell in other_cells)


def mentions_cash(cell: str) -> bool:
    return bool(_MENTIONS_CASH.search(folded(cell[:200])))


def is_money_fund(text: str, clues: Clues) -> bool:
    has_its_symbol = MONEY_FUND_SYMBOL.fullmatch(text.upper()) and clues.isin[:2] in ("", "US")
    return bool(has_its_symbol or _MONEY_FUND_NAME.search(folded(f"{clues.name} , {clues.asset_class}")))


def is_underlying(code: str, name: str, *, among_contracts: bool) -> bool:
    """A currency pair, an index or a commodity, as brokers name their contracts on them."""
    pair = code.replace("/", "")
    if _INDEX.fullmatch(code) or (pair[:3] in {*CURRENCIES, "XAU", "XAG"} and pair[3:] in CURRENCIES):
        return True
    words = set(folded(name).split())
    names_nothing_else = words <= {code.lower(), "spot", "crude", "cash", "index", "future", "futures"}
    is_spot = bool(words - {code.lower()})
    return bool(_COMMODITY.fullmatch(code)) and names_nothing_else and (among_contracts or is_spot)


def names_the_coin(code: str, name: str) -> bool:
    coin = COINS_ON_YAHOO.get(code)
    return bool(coin and re.fullmatch(rf"{coin}(eum| inu| coin| lumens)?( (usd|eur|{code.lower()}))?", folded(name)))
