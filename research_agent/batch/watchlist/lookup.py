"""Asks Yahoo what a row's ISIN stands for, which listing it means, and which spelling of a share class it has."""

from collections import Counter
from collections.abc import Callable, Sequence

from research_agent.analysis.news.names import short_name
from research_agent.batch.watchlist.countries import country_named
from research_agent.batch.watchlist.headers import folded
from research_agent.batch.watchlist.words import Entry, skip
from research_agent.domain.symbols import SAFE_SYMBOL
from research_agent.domain.text import listed
from research_agent.errors import SourceError
from research_agent.sources.clients import Clients

_MOST_FAILURES = 3  # in a row; each takes seconds, and a list may hold thousands of ISINs


class Lookup:
    def __init__(self, clients: Clients) -> None:
        self._clients = clients
        self._answers: dict[str, dict[str, str] | SourceError] = {}
        self._failures: list[SourceError] = []

    def __call__(self, entries: Sequence[Entry]) -> list[Entry]:
        tried = {entry.listings[0] for entry in entries if entry.listings}
        votes = Counter[str]()
        for symbol in sorted(tried):
            votes[_market(symbol)] += 1 if self._name(symbol) else -1
        found = {entry: self._found(entry, votes) for entry in dict.fromkeys(entries) if entry.needs_lookup}
        return [
            entry._replace(symbol=found[entry].symbol, problem=found[entry].problem) if entry in found else entry
            for entry in entries
        ]

    def _found(self, entry: Entry, votes: Counter[str]) -> Entry:
        if entry.listings:
            return self._by_name(entry, is_usual_market=votes[_market(entry.listings[0])] > 0)
        return self._by_isin(entry) if entry.isin else self._by_spelling(entry)

    def _by_spelling(self, entry: Entry) -> Entry:
        # In an outage the symbol stays, and its own run reports the failure.
        if entry.other_spelling and self._name(entry.symbol) == "" and self._name(entry.other_spelling):
            return Entry(entry.other_spelling)
        return entry

    def _by_name(self, entry: Entry, *, is_usual_market: bool) -> Entry:
        """`is_usual_market`: most of the list trades on the market of its currency."""
        at_home, in_new_york = entry.listings
        home_name, new_york_name = self._name(at_home), self._name(in_new_york)
        if home_name is None or new_york_name is None:
            return skip(entry.text, f"could be {at_home} or {in_new_york}, and Yahoo could not be asked which")
        names = {symbol: name for symbol, name in ((at_home, home_name), (in_new_york, new_york_name)) if name}
        if entry.name and folded(entry.name) != folded(entry.text):
            names = {symbol: name for symbol, name in names.items() if _is_same_name(entry.name, name)}
        elif not is_usual_market and at_home in names:
            names = {}
        if len(names) == 1 or (names and _is_same_name(home_name, new_york_name)):
            return Entry(next(iter(names)))
        doubt = f"could be {at_home} or {in_new_york}, since the currency may be the account's"
        return skip(entry.text, f"{doubt}; give Yahoo's symbol, or add a column of exchanges")

    def _name(self, symbol: str) -> str | None:
        """Empty if nothing trades under the symbol, and None if Yahoo failed."""

        def ask() -> dict[str, str]:
            found = self._clients.yahoo(symbol).identify()
            return {symbol: found[0]["name"] or symbol} if found else {}

        answer = self._answer(symbol, ask)
        return None if isinstance(answer, SourceError) else answer.get(symbol, "")

    def _by_isin(self, entry: Entry) -> Entry:
        answer = self._answer(entry.isin, lambda: self._clients.yahoo(entry.isin).listings())
        if isinstance(answer, SourceError):
            is_placed = entry.symbol and not entry.is_in_doubt
            return entry if is_placed else skip(entry.isin, f"could not be looked up: {answer}")
        # Some German venues list a share under its ISIN, with no accounts.
        names = {
            symbol: name
            for symbol, name in answer.items()
            if SAFE_SYMBOL.fullmatch(symbol) and not symbol.startswith(entry.isin)
        }
        if not names:
            return self._by_spelling(entry) if entry.symbol else skip(entry.isin, "is an ISIN that Yahoo does not know")
        if entry.symbol in names:
            return entry
        if len({folded(short_name(name)) or symbol for symbol, name in names.items()}) > 1:
            return skip(entry.isin, f"is in doubt: Yahoo gives {listed(list(names), 'and')} for it")
        origin = country_named(entry.isin[:2])
        markets = [*([_market(entry.symbol)] if entry.symbol else []), *(origin.markets if origin else ())]
        symbol = next(
            (symbol for market in markets for symbol in names if _market(symbol) == market), next(iter(names))
        )
        has_same_letters = symbol.partition(".")[0] == entry.symbol.partition(".")[0]
        if entry.name and not has_same_letters and not _share_a_word(entry.name, f"{names[symbol]} {symbol}"):
            return skip(entry.name, f"is in doubt: Yahoo gives {symbol} ({names[symbol]}) for {entry.isin}")
        return Entry(symbol)

    def _answer(self, key: str, ask: Callable[[], dict[str, str]]) -> dict[str, str] | SourceError:
        """Names by symbol, asked for once."""
        if key not in self._answers:
            if len(self._failures) >= _MOST_FAILURES:
                return self._failures[-1]
            try:
                self._answers[key] = ask()
                self._failures.clear()
            except SourceError as error:
                self._answers[key] = error
                self._failures.append(error)
        return self._answers[key]


def _market(symbol: str) -> str:
    return symbol.partition(".")[2]


def _is_same_name(first: str, second: str) -> bool:
    """By how its first two words begin, since brokers cut names short and add to them."""
    ours, theirs = (folded(short_name(name)).removeprefix("the ").split() for name in (first, second))
    ours, theirs = ([word for word in words if word not in ("of", "and")][:2] for words in (ours, theirs))
    pairs = list(zip(ours, theirs, strict=False))
    return bool(pairs) and all(own.startswith(other) or other.startswith(own) for own, other in pairs)


def _share_a_word(first: str, second: str) -> bool:
    """By its first letters, since brokers cut names short."""
    ours, theirs = (
        {word[:4] for word in folded(name).split() if len(word) > 1} for name in (short_name(first), second)
    )
    return not ours or bool(ours & theirs - {"the", "and", "of"})
