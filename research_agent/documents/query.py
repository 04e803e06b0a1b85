"""What a question is about: its words for the index, the measures that it names, and its years."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from research_agent.documents.index import STOP_WORDS, query_words
from research_agent.domain.answer import LONGEST_QUESTION
from research_agent.domain.glossary import Phrase, Term, phrases_in, terms_in
from research_agent.domain.metric import Statement
from research_agent.domain.text import WORD, word_set

_FISCAL_YEAR = re.compile(r"\bFY ?'?(\d\d|\d{4})\b", re.IGNORECASE)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_SENTENCE = re.compile(r"(?<=[.?!]) +(?=[A-Z])")
# English's own words, and those of asking. A report has them so seldom that they would outweigh the subject.
_OF_ASKING = STOP_WORDS | word_set(
    "i me my we our you your he she him her them there here these those been being am had having done doing can "
    "could should would will may might must if then than so not no but also just like into over between many some such "
    "very whom whose whether please tell show give explain describe know think get got mention mentioned answer "
    "question roughly using based main major key primary primarily important overall "
    "mainly anything most best worst highest lowest largest biggest smallest least vs versus "
    "recent recently lately currently"
)
# These say when or how, of a subject that other words must name.
_OF_TIME = word_set(
    "year years quarter quarters before after earlier later previous prior last next latest now ago q1 q2 q3 q4"
)
_OF_CHANGE = word_set("rise rose fall fell grow grew drop change changed increase decrease up down more compare")
_OF_CAUSE = word_set("why drove driver drivers cause caused reason")
_OF_BUSINESS = word_set(
    "business businesses company industry sector operate operates sell sells make makes money offer offers product "
    "products service services kind kinds type types"
)
# The statements give the whole company's past, by the accounting standards.
_BEYOND_STATEMENTS = re.compile(
    r"\b(adjusted|non.gaap|organic|segments?|divisions?|regions?|geograph\w+|countr(y|ies)|categor(y|ies)"
    r"|guidance|outlook|forecast\w*|expect\w*)\b"
)
_OF_AMOUNT = re.compile(r"\bhow (much|many|big|large)\b|\b(amount|number|percent\w*|most|least|highest|lowest)\b|%")
# Weights, beside 1 for any other word that is asked about.
_SUBJECT = 1.5  # of what the glossary knows
_CIRCUMSTANCE = 0.5  # of a word that says when or how
_TOGETHER = 0.5  # of two words where they stand side by side
_PART = 0.3  # of one word of a measure's name
_ASIDE = 0.3  # of a sentence that does not ask, such as how to round
_SETTING = 0.2  # of a year or the company's name, which may stand on any page

Synonyms = tuple[str, ...]


@dataclass(frozen=True)
class Query:
    sought: dict[Synonyms, float]  # what to look for, each with its weight
    words: str  # the same, as plain text
    terms: list[Term]
    others: list[str]  # what it asks about besides its terms and a period
    years: list[str]
    asks_why: bool
    asks_amount: bool
    asks_overview: bool  # what the company does, and no more
    statements: list[Statement]  # that it names, or that hold its measures


def read_query(text: str, issuer: Collection[str] = ()) -> Query:
    """`issuer` has the words of the company's name. They need a capital: "Target" is one, and "target" is not."""
    text = _with_plain_years(text[-2 * LONGEST_QUESTION :])  # room for a follow-up and the question before it
    name = {word.lower() for word in WORD.findall(text) if not word.islower() and word.lower() in issuer}
    asking = " ".join(sentence for sentence in _SENTENCE.split(text) if sentence.endswith("?")) or text
    asked_terms, words = terms_in(asking)
    plain = _OF_ASKING | _OF_TIME | _OF_CHANGE | _OF_CAUSE | {"fiscal"} | name
    sought: dict[Synonyms, float] = {}
    for share, part in ((_ASIDE, text), (1.0, asking)):
        for synonyms, weight in _sought(phrases_in(part), name):
            sought[synonyms] = max(share * weight, sought.get(synonyms, 0))
    sought = sought or {(word,): 1.0 for word in query_words(text)}
    terms, is_beyond = terms_in(text)[0], _BEYOND_STATEMENTS.search(asking.lower())
    statements = [statement for term in terms if term.statement or not is_beyond for statement in term.statements]
    others = [word for word in words if word not in plain and not word.isdigit()]
    is_about_business = _OF_BUSINESS.issuperset(others) if others else words[-1:] == ["do"]
    asks_why = not _OF_CAUSE.isdisjoint(words)
    return Query(
        sought=sought,
        words=" ".join(phrase for synonyms in sought for phrase in synonyms),
        terms=terms,
        others=others,
        years=_YEAR.findall(text),
        asks_why=asks_why,
        asks_amount=not asks_why and bool(asked_terms or _OF_AMOUNT.search(asking.lower())),
        asks_overview=is_about_business and not (terms or asks_why),
        statements=list(dict.fromkeys(statements)),
    )


def _sought(phrases: list[Phrase], name: set[str]) -> Iterator[tuple[Synonyms, float]]:
    weights = [_weight(phrase, name) for phrase in phrases]
    for phrase, weight in zip(phrases, weights, strict=True):
        if weight:
            yield tuple(sorted({phrase.text, *map(str.lower, phrase.synonyms)})), weight
        if phrase.term and " " in phrase.text:
            yield from (((word,), _PART) for word in phrase.text.split() if word not in _OF_ASKING)
    for (first, second), both in zip(pairwise(phrases), pairwise(weights), strict=True):
        if min(both) >= _CIRCUMSTANCE:
            yield (f"{first.text} {second.text}",), _TOGETHER


def _weight(phrase: Phrase, name: set[str]) -> float:
    if phrase.text in name or _YEAR.fullmatch(phrase.text):
        return _SETTING
    if phrase.text in _OF_TIME | _OF_CHANGE | _OF_CAUSE:
        return _CIRCUMSTANCE
    if phrase.term or phrase.synonyms:
        return _SUBJECT
    return 0 if phrase.text in _OF_ASKING else 1


def in_context(question: str, earlier: str) -> str:
    """What to search for. "And the year before?" names no subject, so it takes that of the search before it."""
    query = read_query(question)
    if query.terms or query.others or query.asks_overview or not earlier:
        return question
    return f"{_YEAR.sub('', _with_plain_years(earlier)) if query.years else earlier} {question}"


def _with_plain_years(text: str) -> str:
    return _FISCAL_YEAR.sub(lambda year: year[1] if len(year[1]) == 4 else f"20{year[1]}", text)
