"""Tells tickers from the names, numbers and labels that stand beside them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from research_agent.batch.watchlist.amounts import read_amount, without_amounts
from research_agent.batch.watchlist.headers import folded, names_symbols, role_of
from research_agent.batch.watchlist.instruments import MAY_BE_A_COIN, MONEY_FUND_SYMBOL, ONLY_COINS
from research_agent.domain.symbols import candidates
from research_agent.domain.text import clean
from research_agent.errors import BadInput

TOTAL = re.compile(
    r"((account|grand|sub) ?)?(totals?|totale|totaal|totaux|summe|gesamt(summe|wert)?|somme|zwischensumme)"
)
_TITLE = re.compile(
    r"(my )?(watch ?list|portfolio|stocks|holdings|positions)|(my|to) (list|buy|sell|watch|ideas)|.* (ideas|picks|list)"
    r"|notes|source|depot|aktien|cartera"
)
ISIN = re.compile(r"[A-Z]{2}[A-Z0-9]{9}\d")
_CUSIP = re.compile(r"\d{3}[A-Z0-9]{5}\d")
_OPTION = re.compile(r"-?[A-Z]{1,6} ?\d{6}[CP][\d.]+|[A-Z]{1,6} \d\d\S{3,8} [\d.]+ [CP]")
_NUMBER_OR_DATE = re.compile(r"[-+$€£]?\d[\d.,:/ -]*%?")
_SHORT_OR_MARKED = re.compile(
    r"\$?[A-Z][A-Z0-9]{0,4}|.*[A-Z0-9][.:/=-][A-Z0-9].*|\^.*|[A-Z]{2}\.|\S+ [A-Z]{1,2}( EQUITY)?"
)
_SMALL_CLASS_LETTER = re.compile(r"(?<=[A-Z]{2})([abc])(?=:x[a-z]{3}$)")  # Saxo writes NOVOb:xcse
_PLACEHOLDERS = ("N/A", "N.A.", "N.A", "NULL", "NONE")
_COMMENT = re.compile(r"(?:^|(?<=[\s,;|]))//|#")
_SPACED_WORDS = re.compile(r"\w[\w'’.-]*( (&|\w[\w'’&.-]*))+:?")
_REMARK = re.compile(r" [-–—] | \(|: ")


class Entry(NamedTuple):
    """A symbol, or why there is none."""

    symbol: str = ""
    problem: str = ""
    # What a real run asks Yahoo about, and checks the answer against.
    isin: str = ""
    other_spelling: str = ""
    name: str = ""
    is_in_doubt: bool = False  # the symbol is not to be used if the ISIN cannot be looked up
    listings: tuple[str, ...] = ()  # in the row's currency and in New York, where that may be the account's
    text: str = ""  # the symbol as it was written
    is_no_share: bool = False  # skipped for what it is, such as cash, and not because it could not be read

    @property
    def needs_lookup(self) -> bool:
        return bool(self.isin or self.other_spelling or self.listings)


def skip(text: str, reason: str) -> Entry:
    return Entry(problem=f"{quoted(text)} {reason}")


def quoted(text: str) -> str:
    """A file's own words, for a message."""
    shown = text if ISIN.fullmatch(text.upper()) else without_amounts(text[:200])
    return f"'{clean(shown, 50)}'"


def isin_in(cells: Sequence[str]) -> str:
    """Under any header or none, but only in capitals: in lower case, an order's or a run's id has the same shape."""
    return next((cell for cell in cells if len(cell) == 12 and ISIN.fullmatch(cell)), "")


def without_comment(text: str) -> str:
    return _COMMENT.split(text, maxsplit=1)[0].strip()


def unquoted(text: str) -> str:
    return text.strip(" '\"‘’“”")


def entry_for(text: str) -> Entry:
    """For text that stands where a symbol belongs."""
    capitals = _SMALL_CLASS_LETTER.sub(r"-\1", text).upper()
    if ISIN.fullmatch(capitals):
        return skip(text, "is an ISIN, and ISINs cannot be looked up in a dry run")._replace(isin=capitals)
    if _CUSIP.fullmatch(capitals):
        return skip(text, "is a CUSIP; give the ticker instead")
    if _OPTION.fullmatch(capitals):
        return skip(text, "is an option")._replace(is_no_share=True)
    if any(TOTAL.fullmatch(folded(words[:50])) for words in (text, text.partition(" ")[0])):
        return skip(text, "is a total")
    amount = read_amount(text, ".")
    is_number = (_NUMBER_OR_DATE.fullmatch(text) and not text.isdigit()) or (amount and amount.currency)
    try:
        found = candidates(capitals.removesuffix("_US_EQ"))  # Trading 212's spelling
    except BadInput as error:
        return skip(text, f"has an {str(error)[0].lower()}{str(error)[1:].rstrip('.')}")
    return (
        Entry(found[0]) if found and not is_number and capitals not in _PLACEHOLDERS else skip(text, "is not a symbol")
    )


def is_label(text: str) -> bool:
    """A title, a footer or a company's name that could pass for a symbol. Yahoo's bare symbols are shorter."""
    if len(text) > 3 and text.istitle() and role_of(text):
        return True
    return bool(re.fullmatch(r"[A-Z][a-z]{5,}", text) or _TITLE.fullmatch(folded(text[:50])) or names_symbols(text))


def looks_like_ticker(text: str) -> bool:
    """Stricter than `entry_for`, for text that nothing says is a symbol."""
    if len(text) > 30 or not (text.isupper() or text.islower()):
        return False
    return bool(_SHORT_OR_MARKED.fullmatch(text.upper()) and entry_for(text).symbol)


def entries_in_line(line: str, *, is_typed: bool = False) -> Iterator[Entry]:
    """One line of a plain list. A typed word is always tried, as it is by `memo`."""
    parts = [part for piece in re.split(r"[,;|\t]", _listed_part(line)) if (part := unquoted(piece))]
    words = [word for part in dict.fromkeys(parts) for word in _words(part, is_typed)]
    is_prose = any(" " in word and not looks_like_ticker(word) for word in words)
    for word in words:
        entry = entry_for(word)
        is_quantity = word.isdigit() and (len(words) > 1 or not is_typed)
        is_word = not is_typed and (is_label(word) or (is_prose and not looks_like_ticker(word)))
        if not is_typed and word.upper() in ONLY_COINS:
            yield skip(word, MAY_BE_A_COIN)
        elif not is_typed and MONEY_FUND_SYMBOL.fullmatch(word):
            yield skip(word, "is a money market fund")
        elif entry.symbol and (is_quantity or is_word) and not names_symbols(word):
            yield skip(word, "is not a symbol")
        elif not names_symbols(word):
            yield entry._replace(text=word)


def is_title(line: str, others: Sequence[Entry]) -> bool:
    """Whether a plain list's first line is, as `big tech` is above symbols in capitals."""
    text = without_comment(line)
    if not _SPACED_WORDS.fullmatch(text) or text == text.upper() or names_symbols(text.split()[0]):
        return False
    written = [entry.text for entry in others if entry.symbol]
    return bool(written) and all(text == text.upper() for text in written)


def _listed_part(line: str) -> str:
    if not line.lstrip().startswith("###"):
        return without_comment(line)
    # TradingView puts ###sections and symbols on one line, while a Markdown heading is all comment.
    parts = [part for piece in re.split(r"[,;|\t]", line) if (part := piece.strip()) and not part.startswith("#")]
    if any(re.fullmatch(r"\w+:\S+", part) for part in parts):
        return ",".join(part for part in parts if ":" in part or part.isupper())
    return ",".join(parts) if all(map(str.isupper, parts)) else ""


def _words(part: str, is_typed: bool) -> list[str]:
    part = re.sub(r"^([-*•]|\d{1,4}[.)]) ", "", part)
    if " " not in part:
        return [part]
    words = part.split()
    is_two_tickers = len(words) == 2 and len(words[1]) == 1 and words[1].upper() not in "ABC"  # AAPL V, not BRK B
    if not is_two_tickers and entry_for(part).symbol:
        return [part]
    head, *remark = _REMARK.split(part, maxsplit=1)
    if remark and looks_like_ticker(head) and not looks_like_ticker(remark[0].partition(" ")[0].strip(")")):
        return [head]
    if remark and head.isupper() and not part.startswith(f"{head}: ") and looks_like_ticker(head):
        return [head]
    if names_symbols(words[0]) and not names_symbols(part) and all(map(str.isupper, words[1:])):
        return words[1:]
    are_tickers = all(looks_like_ticker(word) or _NUMBER_OR_DATE.fullmatch(word) for word in dict.fromkeys(words))
    is_list = is_typed or (are_tickers and not is_label(part)) or (len(words) > 10 and part.isupper())
    return list(dict.fromkeys(words)) if is_list and not _OPTION.fullmatch(part.upper()) else [part]
