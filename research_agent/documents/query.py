"""What a question is about: its words for the index, the measures that it names, and its years."""

import re
from dataclasses import dataclass

from research_agent.documents.index import STOP_WORDS
from research_agent.domain.glossary import Term, terms_in


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_FISCAL_YEAR = re.compile(r"\bFY ?'?(\d\d|\d{4})\b", re.IGNORECASE)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_SENTENCE = re.compile(r"(?<=[.?!]) +(?=[A-Z])")
# English's own words, and those of asking. A report has them so seldom that they would outweigh the subject.
_OF_ASKING = STOP_WORDS | _words(
    "i me my we our you your he she him her them there here these those been being am had having done doing can "
    "could should would will may might must if then than so not no but also just like into over between many some such "
    "very whom whose whether please tell show give explain describe know think get got mention mentioned answer "
    "question roughly using based main major key primary primarily important overall"
)
# These say when or how, of a subject that other words must name.
_OF_TIME = _words("year years quarter quarters before after earlier later previous prior last next latest now ago")
_OF_CHANGE = _words("rise rose fall fell grow grew drop change changed increase decrease up down more compare")
_OF_CAUSE = _words("why drove driver drivers cause caused reason")


@dataclass(frozen=True)
class Query:
    asked: str  # the words of the sentences that ask, without years, which stand on every page
    whole: str  # and of all its sentences
    terms: list[Term]
    others: list[str]  # what it asks about besides its terms and a period
    years: list[str]
    asks_why: bool


def read_query(text: str) -> Query:
    text = _with_plain_years(text)
    asking = " ".join(sentence for sentence in _SENTENCE.split(text) if sentence.endswith("?")) or text
    asked_terms, words = terms_in(asking)
    plain = _OF_ASKING | _OF_TIME | _OF_CHANGE | {"fiscal"}
    others = [word for word in words if word not in plain and not word.isdigit()]
    return Query(
        asked=_search_words(_YEAR.sub("", asking) if others or asked_terms else text),
        whole=_search_words(text),
        terms=terms_in(text)[0],
        others=others,
        years=_YEAR.findall(text),
        asks_why=not _OF_CAUSE.isdisjoint(words),
    )


def in_context(question: str, earlier: str) -> str:
    """What to search for. "And the year before?" names no subject, so it takes that of the search before it."""
    query = read_query(question)
    if query.terms or query.others or not earlier:
        return question
    return f"{_YEAR.sub('', _with_plain_years(earlier)) if query.years else earlier} {question}"


def _with_plain_years(text: str) -> str:
    return _FISCAL_YEAR.sub(lambda year: year[1] if len(year[1]) == 4 else f"20{year[1]}", text)


def _search_words(text: str) -> str:
    words = [word for word in re.findall(r"[^\W_]+", text.lower()) if word not in _OF_ASKING]
    return " ".join([*words, *(term.wording for term in terms_in(text)[0])]).strip() or text
