"""Symbols as people type them, turned into Yahoo's."""

import re
import unicodedata
from collections.abc import Iterable

from research_agent.errors import BadInput

MARKET_SYMBOL = "SPY"  # stands for the US market
MAX_LENGTH = 20
# Every result matches this, so none can leave a URL path or a folder, or pass for an option.
SAFE_SYMBOL = re.compile(r"\^?[A-Z0-9][A-Z0-9&_-]*(?:\.[A-Z]{1,4}|=[A-Z])?")
_FILE_SUFFIX = re.compile(
    r"\.(csv|tsv|tab|txt|text|xls[xmb]?|ods|numbers|json|ya?ml|md|lst|list|pdf|zip|gz|docx?|pptx?|odt|rtf)$", re.I
)
_SLASH_IN_SYMBOL = re.compile(r"(?<![\w.-])[A-Z0-9]{1,4}/(?:[A-Z]\b|(?= [A-Z]{2}\b))", re.I)  # BRK/B, BP/ LN

# Yahoo's suffix, Google Finance's and TradingView's exchange names, and Bloomberg's codes.
_MARKETS = (
    ("", "NASDAQ NASDAQGS NASDAQGM NASDAQCM NYSE NYSEARCA NYSEAMERICAN NYSEMKT AMEX ARCA", "US UN UW UQ"),
    ("", "BATS CBOE OTC OTCMKTS MUTF", ""),
    ("TO", "TSX TSE", "CN CT"),
    ("V", "TSXV CVE", "CV"),
    ("CN", "CSE CNSX", ""),
    ("NE", "NEO", ""),
    ("MX", "BMV", "MM"),
    ("SA", "BVMF BMFBOVESPA BOVESPA B3", "BZ"),
    ("BA", "BCBA", ""),
    ("L", "LON LSE AIM", "LN"),
    ("IL", "LSIN", "LI"),
    ("IR", "ISE", "ID"),
    ("DE", "ETR XETR XETRA", "GY GR"),
    ("F", "FRA FWB", "GF"),
    ("PA", "EPA ENXTPA", "FP"),
    ("AS", "AMS ENXTAM", "NA"),
    ("BR", "EBR ENXTBR", "BB"),
    ("LS", "ELI ENXTLS", "PL"),
    ("MI", "BIT MIL", "IM"),
    ("MC", "BME", "SM"),
    ("SW", "SWX SIX VTX", "SW"),
    ("VI", "VIE", "AV"),
    ("ST", "STO OMXSTO", "SS"),
    ("CO", "CPH OMXCOP", "DC"),
    ("HE", "HEL OMXHEX", "FH"),
    ("IC", "OMXICE", ""),
    ("OL", "OSL", "NO"),
    ("WA", "WSE GPW", "PW"),
    ("AT", "ATHEX", "GA"),
    ("IS", "IST BIST", "TI"),
    ("TA", "TLV TASE", "IT"),
    ("SR", "TADAWUL", ""),
    ("JO", "JSE", "SJ"),
    ("T", "TYO", "JP JT"),
    ("HK", "HKG HKEX SEHK", "HK"),
    ("SS", "SHA SSE", "CG"),
    ("SZ", "SHE SZSE", "CS"),
    ("TW", "TPE TWSE", "TT"),
    ("TWO", "TPEX", ""),
    ("KS", "KRX KOSPI", "KS"),
    ("KQ", "KOSDAQ", "KQ"),
    ("NS", "NSE", "IN IS"),
    ("BO", "BOM BSE", "IB"),
    ("SI", "SGX", "SP"),
    ("KL", "KLSE MYX", "MK"),
    ("BK", "BKK SET", "TB"),
    ("JK", "IDX", "IJ"),
    ("AX", "ASX", "AU"),
    ("NZ", "NZE NZX", "NZ"),
)
# Market identifier codes (ISO 10383), by Yahoo's suffix.
_CODES = """
=XNYS,XNAS,XNGS,XNMS,XNCM,XASE,ARCX,XCBO,OTCM,OOTC,PINX,IEXG TO=XTSE V=XTSX CN=XCNQ NE=NEOE MX=XMEX SA=XBSP BA=XBUE
SN=XSGO L=XLON,AIMX IR=XDUB,XMSM DE=XETA,XGAT F=XFRA PA=XPAR,ALXP AS=XAMS BR=XBRU LS=XLIS MI=XMIL,MTAA,ETFP
MC=XMAD,XMCE,BMEX SW=XSWX,XVTX VI=XWBO,WBAH ST=XSTO,XOME,FNSE CO=XCSE HE=XHEL IC=XICE OL=XOSL,XOAS WA=XWAR PR=XPRA
BD=XBUD AT=XATH IS=XIST TA=XTAE SR=XSAU JO=XJSE T=XTKS,XJPX HK=XHKG SS=XSHG,XSSC SZ=XSHE,XSEC TW=XTAI TWO=ROCO
KS=XKRX KQ=XKOS NS=XNSE BO=XBOM SI=XSES KL=XKLS BK=XBKK JK=XIDX AX=XASX NZ=XNZE
"""
_MICS = {"XETR": ["DE"]} | {
    code: [suffix] for suffix, codes in (pair.split("=") for pair in _CODES.split()) for code in codes.split(",")
}
# Some names cover several of Yahoo's markets; the two largest are tried.
EXCHANGES = (
    {name: [suffix] for suffix, names, _ in _MARKETS for name in names.split()}
    | {
        "EURONEXT": ["PA", "AS"],
        "KRX": ["KS", "KQ"],
    }
    | _MICS
)
_BLOOMBERG = {code: suffix for suffix, _, codes in _MARKETS for code in codes.split()}
# Reuters' and brokers' suffixes that Yahoo spells another way.
_RESPELLED = {"US": "", "O": "", "OQ": "", "N": "", "UK": "L", "LON": "L", "JP": "T", "SH": "SS", "AU": "AX"}
_RESPELLED |= {"FR": "PA", "NL": "AS", "ES": "MC", "IT": "MI", "PT": "LS", "CH": "SW", "PL": "WA"}
_RESPELLED |= {"SE": "ST", "DK": "CO", "FI": "HE", "NO": "OL"}
_ONE_LETTER_MARKETS = ("L", "T", "V", "F")

_ROOT = r"[A-Z0-9][A-Z0-9&_-]*(?:\.[A-Z0-9]+)*(?:[/ ][A-Z])?"
_WITH_EXCHANGE = re.compile(rf"({_ROOT})\.? ?: ?({_ROOT})\.?")
_WITH_COUNTRY = re.compile(rf"({_ROOT})/? ([A-Z]{{2}})( EQUITY)?")
_LONGEST_BLOOMBERG_ROOT = 6
# Windows keeps its device names whatever follows a dot; the rest are a batch's own files.
_TAKEN_FILE_NAME = re.compile(r"(CON|PRN|AUX|NUL|COM\d|LPT\d)(\..*)?|INDEX|DIGEST|SUMMARY|PORTFOLIO", re.IGNORECASE)


def candidates(typed: str) -> list[str]:
    """The Yahoo symbols that the text may mean, likeliest first; none if it cannot be a symbol."""
    text = unicodedata.normalize("NFKC", typed).strip(" \t\r\n")
    if len(text) > MAX_LENGTH or not (text.isascii() and text.isprintable()):
        return []
    text = " ".join(text.upper().removeprefix("$").split())
    return [symbol for symbol in _readings(text) if len(symbol) <= MAX_LENGTH and SAFE_SYMBOL.fullmatch(symbol)]


def looks_like_path(typed: str) -> bool:
    return bool(_FILE_SUFFIX.search(typed.strip()) or re.search(r"[/\\]", _SLASH_IN_SYMBOL.sub("", typed)))


def typed_symbols(groups: str | Iterable[str]) -> list[str]:
    """Each group may hold several, with commas between them."""
    groups = [groups] if isinstance(groups, str) else groups
    return [symbol.strip() for group in groups for symbol in re.split("[,;]", str(group)) if symbol.strip()]


def likeliest(typed: str) -> str:
    """The symbol that the text most likely means, or else the text."""
    try:
        return next(iter(candidates(typed)), typed)
    except BadInput:
        return typed


def _readings(text: str) -> list[str]:
    if pair := _WITH_EXCHANGE.fullmatch(text):
        return _on_exchange(pair[1], pair[2])
    if listing := _WITH_COUNTRY.fullmatch(text):
        root, country, says_equity = listing.groups()
        could_be_a_name = len(root) > _LONGEST_BLOOMBERG_ROOT and not says_equity
        return [on_market(root, _BLOOMBERG[country])] if country in _BLOOMBERG and not could_be_a_name else []
    if re.fullmatch(r"[A-Z]{2}\.", text):  # London pads two-letter codes with a dot
        return [text + "L", text[:-1]]
    if not re.fullmatch(_ROOT, text):
        return [text]  # an index, a future or a currency pair, if it is anything
    root, dot, ending = text.rpartition(".")
    if not dot:
        return [on_market(text, "")]
    if ending in _RESPELLED:
        return [on_market(root, _RESPELLED[ending])]
    if ending == "UN":  # a Canadian trust's units
        return [on_market(text, "TO")]
    is_share_class = len(ending) == 1 and ending not in _ONE_LETTER_MARKETS
    return [on_market(text, "") if is_share_class else on_market(root, ending)]


def _on_exchange(exchange: str, root: str) -> list[str]:
    # Google Finance's addresses and brokers put the exchange last. AMS:XMAD is Amadeus in Madrid.
    is_code_last = root in _MICS and root.startswith("X") and len(exchange) <= 3
    if is_code_last or (exchange not in EXCHANGES and root in EXCHANGES):
        exchange, root = root, exchange
    if exchange not in EXCHANGES:
        raise BadInput(f"Unknown exchange '{exchange}'. Give the symbol as Yahoo Finance spells it, such as BP.L.")
    suffixes = ["T"] if exchange == "TSE" and root[0].isdigit() else EXCHANGES[exchange]
    stem, _, ending = root.rpartition(".")
    if stem and ending in suffixes:
        return [on_market(stem, ending)]
    if exchange in ("NSE", "OMXSTO", "OMXCOP", "OMXHEX"):  # TradingView writes VOLV_B for VOLV-B
        root = root.replace("_", "-")
    return [on_market(root, suffix) for suffix in suffixes]


def on_market(root: str, suffix: str) -> str:
    """Yahoo's symbol for the root on the market with that suffix."""
    root = re.sub(r"[./ ]", "-", root)
    if suffix == "HK" and root.isdigit():
        root = root.lstrip("0").zfill(4)
    return f"{root}.{suffix}" if suffix else root


def is_listed_in_us(symbol: str) -> bool:
    """Yahoo gives every other market a suffix."""
    return "." not in symbol


def may_file_with_sec(symbol: str) -> bool:
    """SEC lists US symbols only."""
    return is_listed_in_us(symbol)


def file_stem(symbol: str) -> str:
    """A name for the symbol's files. No symbol starts with an underscore, so no two share a name."""
    return f"_{symbol}" if _TAKEN_FILE_NAME.fullmatch(symbol) else symbol
