"""Finds the names in a claim that its evidence lacks. The run's own documents say which words are ordinary."""

import re
from collections.abc import Iterable, Iterator

WORD = re.compile(r"[^\W_]+(?:&[^\W_]+)*")
_ENDINGS = ("", "s", "es", "d", "ed", "ing", "ly", "er", "est")
_OPENS_SENTENCE = re.compile(r"(?:^|[.!?:]['\")]* |\")\(?$")
_OF_A_PLACE = re.compile(r"(?<=\w{4})(?:ese|ean|ian|an|n|a|e|y|ia)$")  # China and Chinese, Europe and European
_IRREGULAR = {"american": "us", "america": "us", "british": "uk", "dutch": "netherlands", "french": "france"}
_IRREGULAR |= {"swiss": "switzerland", "spanish": "spain", "irish": "ireland", "danish": "denmark", "german": "germany"}
_PERIOD = re.compile(r"Q[1-4]|H[12]")  # whether it is the right one is for the second reading
_MONTHS = "january february march april may june july august september october november december"
_CAPITALISED_RUN = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+")


class Vocabulary:
    """How the run's texts write each word."""

    def __init__(self, texts: Iterable[str], earlier: "Vocabulary | None" = None) -> None:
        """It adds to what `earlier` has, whose texts need not be read again."""
        self._ordinary: set[str] = set()
        self._names: set[str] = set()
        for text in texts:
            # After a space and before one, so that no part of a web address counts.
            self._ordinary.update(re.findall(r"(?<![^ (-])[a-z]+(?=[.,;:)]?(?:[ -]|$))", text))
            # A heading may capitalise every word, so only a capital after a lower-case word marks a name.
            self._names.update(re.findall(r"\b[a-z]{3,},? ([A-Z]\w{2,})", text))
        self._stems = {stem for word in self._ordinary for stem in _stems(word)}
        self._names = {name.lower() for name in self._names}
        if earlier:
            self._ordinary |= earlier._ordinary
            self._stems |= earlier._stems
            self._names |= earlier._names

    def is_ordinary(self, word: str) -> bool:
        lower = word.lower()
        return lower in self._ordinary or (lower not in self._names and not self._stems.isdisjoint(_stems(lower)))

    def is_only_a_name(self, word: str) -> bool:
        return word.lower() in self._names and self._stems.isdisjoint(_stems(word.lower()))


def uncited_names(text: str, cited: str, vocabulary: Vocabulary) -> Iterator[str]:
    words = WORD.findall(cited.replace("United States", "United States US"))
    known = {_key(word) for word in words}
    capitalised = {_key(word) for word in words if not word.islower()}
    initials = "".join(word[0] for word in words if word not in ("and", "of")).upper()
    # "United States" where the evidence has "US".
    text = _CAPITALISED_RUN.sub(lambda run: _abbreviated(run[0], words), text)
    for match in WORD.finditer(text):
        word = match[0]
        if _key(word) in capitalised or _PERIOD.fullmatch(word):
            continue
        if word.islower() and word.isalpha() and word.isascii():
            is_name = _key(word) not in known and vocabulary.is_only_a_name(word)
        elif word.istitle() and word.isalpha() and _OPENS_SENTENCE.search(text[: match.start()]):
            is_name = _key(word) not in known and not vocabulary.is_ordinary(word)
        elif word.removesuffix("s").isupper() and word.replace("&", "").isalpha() and len(word) > 1:
            is_name = not _is_spelt_out(word.removesuffix("s").replace("&", ""), words, initials)
        else:  # a lower-case word with a digit or a letter of another script is held to the evidence too
            is_name = _key(word) not in known or not word.islower()
        if is_name:
            yield word


def _key(word: str) -> str:
    lower = _IRREGULAR.get(word.lower(), word.lower())
    if lower in _MONTHS.split():
        return lower[:3]
    return _OF_A_PLACE.sub("", lower.removesuffix("s") if len(lower) > 3 else lower)


def _stems(word: str) -> set[str]:
    return {word.removesuffix(ending) for ending in _ENDINGS if len(word) - len(ending) > 2} | {word}


def _abbreviated(name: str, cited: list[str]) -> str:
    initials = "".join(word[0] for word in name.split())
    return initials if initials in cited else name


def _is_spelt_out(letters: str, words: list[str], initials: str) -> bool:
    """Whether words of the evidence have these initials, as "earnings per share" has.

    Any long text has most pairs and many triples by chance, so the words must all be capitalised or all be long.
    """
    spelt = [word for word in words if word not in ("and", "of")]
    for match in re.finditer(f"(?={letters})", initials):
        run = spelt[match.start() : match.start() + len(letters)]
        if all(map(str.istitle, run)) or sum(map(len, run)) >= 16:
            return True
    return False
