"""What a row of a history says happened, and whether its order was filled, in the words of European and US brokers."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache

from research_agent.batch.watchlist.headers import folded


class Action(Enum):
    BUY = auto()
    SELL = auto()
    SHORT = auto()
    COVER = auto()
    REINVEST = auto()
    IN = auto()
    OUT = auto()
    TRANSFER = auto()  # which way, only the quantity's sign says
    EXCHANGE = auto()  # one security for another, as in a merger
    SPLIT = auto()
    SPLIT_OUT = auto()  # the shares from before a split
    CASH = auto()  # a dividend, a tax or a fee
    PAYOUT = auto()  # of cash or of shares
    TRADE = auto()  # which way, only the quantity's sign says
    UNKNOWN = auto()


_BUY = (
    r"buys?|bought|bot|purchased?|(?!\w*verkauf)\w*kauf|gekauft|achat|compra|acquisto|(aan)?koop|kop[t]?|køb[t]?|kjøpt?"
    r"|osto|kupno|zakup|nakup|savings plan|sparplan\w*|subscription|souscription|suscripcion|sottoscrizione|zeichnung"
)
_SELL = (
    r"sel|sells?|sold|sld|sale|\w*verkauft?|vente|venta|vendita|venda|verkoop|salj|salt|salg|solgt|myynti|sprzedaz|prodej"
    r"|redemption|redeemed|disposal"
)
_WORDS = {
    "undo": r"cancel\w*|ca|correct\w*|revers(al|ed)|\w*storn\w*|ann?ul\w*|void\w*|bust\w*|adjust\w*|reject\w*"
    r"|expired|pending|placed|planned|failed|unfilled|not|korrektur",
    "buy": _BUY,
    "sell": _SELL,
    "short": r"short(ed)?|ss|to open|leerverkauf",
    "cover": r"cover(ed)?",
    "reinvest": r"re ?invest\w*|rei|rein|drip|drp|wiederanlage|reinversion|herbeleg\w*",
    "split": r"\w*splits?|splitt|spl|spr|consolidation|fractionnement|regroupement|frazionamento|raggruppamento"
    r"|desdoblamiento|desdobramento|\w*splitsing",
    "free": r"(stock|stk|share|scrip) (div|dividend|distribution)|bonus|scrip|gratisaktien|vest(ed|ing)?"
    r"|stock plan activity|free ?share\w*|opening balance|staking",
    "exchange": r"merger?|mrgs|(name|symbol|ticker|isin) change|conversion|exchange|sxch|reorg\w*|fusion|umtausch",
    "transfer": r"transfer\w*|xfer|tfr|journal\w*|acats?|gift\w*|spin ?off|soff|delivery|\w*ubertrag\w*|traspaso"
    r"|trasferimento|overboeking|overforing",
    "arrive": r"acati|tfi|contribution|deposit|receive|einlieferung|einbuchung|\w*eingang|zugang",
    "leave": r"acato|tfo|withdrawal|deliver|auslieferung|ausbuchung|\w*ausgang|abgang",
    "in": r"in|into|inbound|incoming|received|added|entrant|entrada|recu",
    "out": r"out|outbound|outgoing|delivered|sent|removed|sortant|salida",
    "close": r"close",
    "cash": r"\w*divid\w*|c?div|interest|coupons?|income|cap(ital)? gains?|return of capital|lieu|ausschuttung"
    r"|ertrag\w*|zins\w*|utdelning|udbytte|utbytte|osinko|dywidenda|provento|cedola",
    "charge": r"tax(es|e)?|withh\w*|fees?|commission|\w*steuer\w*|\w*gebuhr\w*|frais|impot|ritenuta|retencion"
    r"|\w*skatt|\w*belasting",
    "payout": r"distribution",
    "trade": r"trade|order|fill|execution",
}
_PATTERNS = {name: re.compile(rf"\b(?:{words})\b") for name, words in _WORDS.items()}
_SIDE = rf"(?:{_BUY}|{_SELL}|short sale|short sell)"
_MANNER = r"(?:you|market|limit|stop|stock|shares?|equity|order|trade|recurring|short|to|open|close|cover)"
_STARTS_WITH_TRADE = re.compile(rf"(?:{_MANNER} ){{0,3}}{_SIDE}\b")
_ONLY_A_TRADE = re.compile(rf"(?:{_MANNER} ){{0,3}}{_SIDE}(?: {_MANNER}){{0,3}}")
_SENTENCE = re.compile(r"(?:you )?(?:bought|sold)\b(?: short(?: sale)?\b| to cover\b)?")
_ADVICE = re.compile(r"hold|keep|trim|watch|accumulate|strong (buy|sell)|halten|conserver|mantener|houden")
_LETTERS = {"b": "buy", "k": "buy", "a": "buy", "c": "buy", "s": "sell", "v": "sell"}
_PAIRS_OF_LETTERS = ({"b", "s"}, {"k", "s"}, {"k", "v"}, {"a", "v"}, {"c", "v"})
_DESCRIBES_SPLIT = re.compile(r"\b((stock|stk|share|forward|reverse) split|split (on|\d)|\d split|aktiensplit)")
_RATIO = re.compile(r"(?<![\d/:.,-])(\d{1,4})[ -]?(:|for|fur|pour|por)[ -]?(\d{1,4})(?![\d/:]|[.,]\d)", re.I)
_LONGEST = 200


class Status(Enum):
    """Each value is the pattern of its words."""

    UNFILLED = (
        r"(order )?(cancell?ed|rejected|expired|failed|declined|deleted|void(ed)?|unfilled|not (filled|executed)"
        r"|storniert|gestrichen|abgelehnt|abgelaufen|annulee?|rejetee?|expiree?|cancelad[ao]|rechazad[ao]"
        r"|annullato|revocato|geannuleerd|makulerad)( by \w+)?"
    )
    WAITING = r"open|new|pending|working|queued|submitted|placed|accepted|offen|en attente|en cours|pendiente"
    FILLED = (
        r"(fully )?(filled|executed|complete(d)?|done|confirmed|success(ful)?|traded|booked|processed"
        r"|ausgefuhrt|abgerechnet|executee?|ejecutad[ao]|eseguito|uitgevoerd|utford)"
    )
    SETTLING = r"(un)?settled|pending settlement"
    NOT_HELD = r"closed|sold|exited|planned|idea|unvested|verkauft|geschlossen|vendu|vendido"


@lru_cache(maxsize=256)
def status_of(cell: str) -> Status | None:
    words = folded(cell[:_LONGEST])
    return next((status for status in Status if re.fullmatch(status.value, words)), None)


def is_only_a_trade(cell: str) -> bool:
    """ "Market sell" is, and the note "Sell half" is not."""
    return bool(_ONLY_A_TRADE.fullmatch(folded(cell[:_LONGEST])))


def starts_with_trade(cell: str) -> bool:
    return bool(_STARTS_WITH_TRADE.match(folded(cell[:_LONGEST])))


def is_advice(cell: str) -> bool:
    return bool(_ADVICE.fullmatch(folded(cell[:_LONGEST])))


def are_letters_for_sides(cells: Iterable[str]) -> bool:
    return {cell.lower() for cell in cells} in _PAIRS_OF_LETTERS


def spelled_out(cells: Iterable[str]) -> dict[str, str]:
    """The word for each initial in a column of sides. A and C are a purchase only where V is a sale."""
    letters = {cell: cell.lower() for cell in cells if cell.lower() in _LETTERS}
    has_v = "v" in letters.values()
    return {cell: _LETTERS[letter] for cell, letter in letters.items() if has_v or letter not in "ac"}


def describes_reinvestment(text: str) -> bool:
    return "reinvest" in _ideas(text)


def describes_split(text: str) -> bool:
    """Stricter than a column of actions, since a fund's name may have the word."""
    return bool(_DESCRIBES_SPLIT.search(folded(text[:_LONGEST])))


def split_ratios(text: str) -> list[float]:
    """New shares for each old one, the likelier first. Countries write 4:1 and 1:4 for the same split."""
    found = _RATIO.search(text[:_LONGEST])
    if not found or not (int(found[1]) and int(found[3])):
        return []
    ratio = int(found[1]) / int(found[3])
    if re.search("(?i)reverse|consolid|regroup|raggrupp", text):
        return [min(ratio, 1 / ratio)]
    return [ratio, 1 / ratio] if found[2] == ":" and ratio < 1 else [ratio]


@lru_cache(maxsize=1024)
def _ideas(cell: str) -> frozenset[str]:
    words = re.sub(r"\bin (kind|lieu|specie)\b", r"\1", folded(cell[:_LONGEST]))
    if sentence := _SENTENCE.match(words):  # a company's name follows, with any words in it
        words = " ".join([sentence[0], *_PATTERNS["undo"].findall(words)])
    if re.search(r"\bfrom (\w+) .*\b(ltd|inc|llc|uab|gmbh) to \1\b", words):
        return frozenset({"cash"})  # between the broker's own companies, so the holding stays as it is
    found = {name for name, pattern in _PATTERNS.items() if pattern.search(words)}
    if found & {"buy", "sell"} and "charge" in found and "cover" not in found:
        found.add("undo")  # a trade, or only its fee
    return frozenset(found)


@lru_cache(maxsize=1024)
def action_of(cells: tuple[str, ...]) -> Action:
    """From all the cells that name a row's action: one may say Order, and the next Buy."""
    ideas = {idea for cell in cells for idea in _ideas(cell)}
    moves = ideas & {"buy", "sell", "short", "cover", "reinvest", "split", "free", "exchange", "transfer"}
    if {"buy", "sell"} <= ideas or ("undo" in ideas and (moves or not ideas & {"cash", "charge"})):
        return Action.UNKNOWN
    if "split" in ideas:
        return Action.SPLIT_OUT if ideas & {"close", "sell", "out", "leave"} else Action.SPLIT
    if "sell" in ideas:
        return Action.SHORT if "short" in ideas else Action.SELL
    ranked = {
        "cover": Action.COVER,
        "reinvest": Action.REINVEST,
        "buy": Action.BUY,
        "free": Action.IN,
    }
    if action := next((action for idea, action in ranked.items() if idea in ideas), None):
        return action
    if ideas & {"cash", "charge"} and not moves - {"short"}:
        return Action.CASH
    return _movement(ideas)


def _movement(ideas: set[str]) -> Action:
    comes, goes = ideas & {"in", "arrive"}, ideas & {"out", "leave"}
    is_directed = ideas & {"transfer", "exchange", "arrive", "leave"} or ideas in ({"in"}, {"out"})
    if is_directed and bool(comes) != bool(goes):
        return Action.IN if comes else Action.OUT
    ranked = {
        "exchange": Action.EXCHANGE,
        "transfer": Action.TRANSFER,
        "arrive": Action.TRANSFER,  # with "leave", as in "Receive Deliver"
        "short": Action.SHORT,
        "payout": Action.PAYOUT,
        "trade": Action.TRADE,
    }
    return next((action for idea, action in ranked.items() if idea in ideas), Action.UNKNOWN)
