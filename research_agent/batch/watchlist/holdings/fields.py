"""What brokers call the columns that tell how much is held, and when and how it came."""

import re
from enum import Enum
from functools import lru_cache

from research_agent.batch.watchlist.headers import LONGEST_HEADER, folded

_SHARES = (
    r"(qty|quantity|shares|units|anzahl|stu?e?cke?(zahl)?|stk|menge|quantite|qte|cantidad|titulos|participaciones"
    r"|quantita|qta|aantal|stuks|antall?|maara|kpl|ilosc|liczba|quantidade|qtde?|pocet|mnozstvi|adet)"
)
_OF_SHARES = r"(of|de|d|di)?(shares|units|stocks?|aktien|anteile|titres|actions|acciones|azioni|aandelen|aktier|akcji)"
_UNIT = r"(in|en)?(usd|eur|gbp|gbx|chf|cad|aud|nzd|jpy|hkd|sgd|inr|sek|nok|dkk|pln|czk|brl|mxn|zar|euros?|p|pence)?"
_DATE = r"(date(time)?|time|datum)"


def _shares(qualifiers: str) -> str:
    """A count of shares with the qualifier before or after it."""
    return rf"({qualifiers}){_SHARES}|{_SHARES}({qualifiers})"


class Field(Enum):
    """Each value is the pattern of its headers, folded and without spaces. The first that fits counts."""

    # Counts of shares
    QUANTITY = (
        rf"{_SHARES}({_SHARES}|nom(inale?)?)?|nominale?{_SHARES}?|(no|num|number|nr|nb|nombre|numero|{_SHARES})"
        rf"{_OF_SHARES}|sharecount|volym|nombre|acciones|anteile|{_shares('order|trade|transaction|lot|transacted')}"
    )
    FILLED = rf"filled|executed|{_shares('fill(ed)?|exec(uted)?|traded|ausgefuhrte?|executee|eseguita|ejecutada')}"
    REMAINING = _shares("remaining|open|current|held|owned|holding|position|ending|closing|vested|detenue")
    TOTAL = rf"{_shares('total[te]?|net|gesamt|balance')}|sharebalance|(gesamt)?bestand"
    FREE = _shares("available|avail|settled|free|sellable|verfugbare?|disponible")
    TIED = rf"pledged|t1|({_shares('pledged?|collateral|locked(in)?|blocked|t1|unsettled|gesperrte?')})(margin|loan)?"
    POSITION = r"(current|open|net)?(position(size)?|pos|holdings?)"  # or a rank, or a ticket's number
    VOLUME = r"volume|size"  # or the market's
    SOME_SHARES = _shares("longterm|shortterm|prior|previous|original|initial|target|unvested|authori[sz]ed")
    MARKET_SHARES = r".*(outstanding|float|issued|short(ed)?interest|bid|ask).*|sharesshort.*"

    # Money
    MARKET_VALUE = (
        r"((market|mkt|current|cur|present|position|holding)(val|value|valuation)|marktwert|aktuellerwert|depotwert"
        rf"|valorisation|valeurdemarche|valoredimercato|valordemercado|marktwaarde|marknadsvarde){_UNIT}"
    )
    VALUE = rf"((total|local)?(val|value|valuation)|kurswert|wert|valeur|controvalore|valore?|importe|waarde){_UNIT}"
    AMOUNT = rf"amount{_UNIT}"  # of money or of shares
    CASH = (
        r"((net|total|gross|principal|transaction|cash)amount|total|netcash|(gesamt)?betrag|montant(net)?|importo"
        rf"|bedrag|belopp|kwota){_UNIT}"
    )
    PRICE = (
        r"((last|current|market|mark|share|unit|close|closing)?(price|last|closing)(per)?(share)?|ltp"
        rf"|(schluss|aktueller)?kurs|cours|prix|precio|prezzo|(slot)?koers){_UNIT}"
    )
    COST = (
        r"((purchase|avg|average|open|entry|buy|cost)price|pricepaid|(avg|average|total|unit|book)?cost.*"
        rf"|kauf(kurs|preis)|einstand.*|pru|prixderevient|gak){_UNIT}"
    )
    UNREALIZED = r".*unreali[sz]ed.*|(total|days?|todays)gain.*"
    WEIGHT = (
        r"(portfolio|current|actual)?(weight(ing)?|allocation)(pct|percent)?|gewicht(ung)?|anteil|poids|peso|weging"
        r"|(percent|pct)?of(account|acct|portfolio|total|netassets|nav)"
    )
    TARGET = r"(target|model|desired)(weight(ing)?|allocation)(pct|percent)?"
    DIVIDEND = r"(net|gross)?div(idend|idende)?s?(amount|pershare|rate|paid|received)?|grossrate|withholding(tax)?"

    # Days
    DEALT = (
        rf"(trade|transaction|activity|run|order|exec(ution)?|orderexecution|fill(ed)?|booking){_DATE}"
        r"|(buchungs|handels|schluss|ausfuhrungs|geschafts)(tag|datum)|date(de|d)?(transaction|operation)"
        r"|dataoperazione|fecha(de)?operacion|transactiedatum"
    )
    DATE = rf"{_DATE}(utc)?|timestamp|fecha|data|dato"
    ACQUIRED = (
        rf"(acquired|acquisition|purchased?|buy|bought|open(ed)?|entry|lot|vest(ing)?){_DATE}|acquired|opened"
        r"|date(of)?(acquired|purchased?|bought|opened|acquisition)|(kauf|anschaffungs|aankoop)datum|datedachat"
        r"|fechadecompra|data(di)?acquisto"
    )
    SOLD = rf"(sold|sale|sell|closed?|exit|disposal){_DATE}|date(of)?(sold|sale|closed|disposed)|verkaufsdatum|sold"
    AS_OF = rf"asof{_DATE}?|(report|snapshot|statement|valuation|position){_DATE}|stichtag|month|quarter|period|year"
    OTHER_DAY = r".*(exdate|exdiv|paydate|payment|earnings|expir|maturity|updated|added|pricedate|last\w*date).*"

    # What a row is
    TRANSACTION = (
        r"(transaction|trans|tran|txn|tx|trade|activity|operation|record)(type|code|kind)|transaction|activity"
        r"|operation|buy(or)?sell|bs|(transaktions|umsatz|geschafts|buchungs)(art|typ|type)|transaktion|vorgang"
        r"|kaufverkauf|typ(e|av)?(de|d)?(transaction|transaktion|operation)|tipo(de|di)?(operazione|operacion)"
        r"|operazione|operacion|operacao|transactie(type)?|movimiento|movimento"
    )
    SIDE = r"(position|order|trade)?side|dir(ection)?|longshort|ls|inout|dc|drcr|debitcredit|sens|richtung|segno"
    ACTION = r"action|aktion|actie|event"  # or advice
    TYPE = r"(sub|order|position)?type?|tipo|kind|art|soort"
    STATUS = r"(order|trade|execution|position)?(status|state)|statut|etat|estado|stato"
    LEVEL = r"datadiscriminator|level(ofdetail)?|detail(level)?|rowtype"
    TICKET = r"(order|trade|transaction|exec(ution)?|deal)(id|no|number|ref(erence)?)|id|reference|ordernummer"
    PROCEEDS = rf"(proceeds|tprice|(trade|exec(ution)?|fill)price|erlos|tkurs){_UNIT}"
    LOT = r"(tax)?lot(id|no|number)?"
    ACCOUNT = (
        r"(client|sub)?(account|acct)(id|name|no|number|type|alias)?|portfolio(name)?|broker|owner|custodian|wrapper"
        r"|(konto|depot)(nummer|name)?|compte|cuenta|conto|rekening"
    )
    DESCRIPTION = r"(transaction)?(description|details?)|narrative|beschreibung|buchungstext|libelle|descrizione"
    REMARK = (
        r"(notes?|comments?|remarks?|memo|notiz|kommentar|tags?|sector|industry|strategy|category)"
        r"|.*(term|period|horizon|duration)|tax.+"
        r"|.*(rating|recommend|signal|opinion|advice|consensus|analyst|view|suggest|empfehlung).*"
        r"|(last|next|planned|latest).*"
    )
    UNKNOWN_SHARES = (
        r".*(qty|quantity|anzahl|quantite|cantidad|quantita|aantal).*|(shares|units).*|.*(shares|units)|bought"
    )


COUNTS = {Field.QUANTITY, Field.FILLED, Field.REMAINING, Field.TOTAL, Field.FREE, Field.POSITION}
SIZES = {*COUNTS, Field.MARKET_VALUE, Field.VALUE, Field.AMOUNT, Field.WEIGHT}
_PATTERNS = {field: re.compile(field.value) for field in Field}
_SCALED = re.compile(r"(?i)\(.*(000|thousand|million|tsd|mio|\b(k|m|mn|lots)\b)")
_NOT_IN_PERCENT = SIZES - {Field.WEIGHT} | {Field.PRICE, Field.CASH, Field.UNKNOWN_SHARES}


def field_of(header: str) -> Field | None:
    return _field_of(header) if 1 < len(header) <= LONGEST_HEADER else None


@lru_cache(maxsize=4096)
def _field_of(header: str) -> Field | None:
    # What stands in brackets is often a unit, or the header again.
    spellings = [folded(text).replace(" ", "") for text in (header, header.partition("(")[0])]
    if "%" in header and spellings[0]:
        spellings.insert(0, f"{spellings[0]}weight")  # Actual %
    fitting = [field for words in spellings for field, pattern in _PATTERNS.items() if pattern.fullmatch(words)]
    field = min(fitting, key=lambda field: field is Field.UNKNOWN_SHARES, default=None)
    if field in COUNTS and _SCALED.search(header):
        return Field.UNKNOWN_SHARES
    return None if "%" in header and field in _NOT_IN_PERCENT else field
