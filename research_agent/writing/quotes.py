"""Which of the chosen passages the brief quotes, in the words that it has room for."""

import math
import re
from collections.abc import Collection, Sequence
from itertools import product

from research_agent.documents.risk_factors import LONGEST_LEAD
from research_agent.documents.sentences import sentences
from research_agent.domain.document import Document
from research_agent.domain.passage import QUESTIONS, ChosenPassage
from research_agent.domain.text import capitalised, overlap, word_count
from research_agent.domain.topic import TOPICS

_HEADING_WORDS, _LONGEST_QUOTE, _CITATION_WORDS = 8, 70, 1
_NAME_WORDS = 4  # at most, in that of a segment
_SAME_WORDS, _AS_DESCRIBED = 0.6, 0.45  # shares of the words of the shorter text
_LONGEST_ABBREVIATION = 6  # letters
_NOTE_TOPICS = {"outlook": ("outlook",) * 2, "reasons": ("results", "costs") * 4}  # by section, in turn
_NOTE_ROOMS = {"outlook": 80, "reasons": 270}  # words
_QUESTIONS = 3
_ITEM = re.compile(r"(?:part [ivx]+|item \d+[a-z]?|table \d+)\b", re.I)  # of a form, and the same in every company's
_NUMBERING = re.compile(r"^note \d+\W*|^\d\d?\.\d* |\s*\(\d\)", re.I)
_LISTING = re.compile(r"\(\w+: ?[A-Z.]+\)")  # as in "(NYSE: DG)": a release's opening sentence
_SPEECH = re.compile(r'[“"]([^“”"]{40,}?),?(?:[”"]|$)')
# In log-odds.
_WORTH_QUOTING = -0.2  # the least in the first round
_STRICTER = 0.3  # with each later round
_WORTH_ADDING = 2.0  # the least once every topic has had its turns
_NEWS = 0.7  # for the logarithm of the number of key words that a sentence adds to the memo
_REPEATED = 3.0  # off a sentence that repeats the description
_LENGTH = 0.05  # off for each word


class _Quoted:
    """Those that are taken so far, in the room that there is."""

    def __init__(self, passages: list[ChosenPassage], said: str, room: int, description: str = "") -> None:
        self.taken: list[ChosenPassage] = []
        self._quotable = [passage for passage in passages if passage["quote"]]
        self._known, self.room, self._description = _vocabulary(said), room, description

    def count(self, topic: str) -> int:
        return sum(passage["topic"] == topic for passage in self.taken)

    def take_on(self, topic: str, least: float) -> None:
        own = [passage for passage in self._quotable if passage["topic"] == topic and not passage.get("is_small_print")]
        self._take([passage for passage in own if passage["quote_score"] > least], min(self.room, _LONGEST_QUOTE))

    def hear(self, documents: set[str]) -> None:
        """Whatever room is left, though not in the conclusion."""
        if not any(passage["document"] in documents for passage in self.taken):
            own = [passage for passage in self._quotable if passage["document"] in documents]
            self._take([passage for passage in own if TOPICS[passage["topic"]].section != "conclusion"], _LONGEST_QUOTE)

    def hear_users_files(self, documents: Sequence[Document]) -> None:
        for document in documents:
            if document["role"] == "users_file":
                self.hear({document["id"]})

    def _take(self, passages: list[ChosenPassage], most_words: int) -> None:
        """The best that is short enough, and repeats none that is taken."""
        for passage in sorted(passages, key=self._worth, reverse=True):
            if _words(passage) <= most_words and not any(_repeats(passage, other) for other in self.taken):
                self.taken.append(passage)
                self._known.update(passage["key_words"])
                self.room -= _words(passage)
                return

    def _worth(self, passage: ChosenPassage) -> float:
        added = len(set(passage["key_words"]) - self._known)
        worth = passage["quote_score"] + _NEWS * math.log1p(added) - _LENGTH * _words(passage)
        # A profile's description is often drawn from the report's own.
        is_described = passage["topic"] == "business" and overlap(quote_of(passage), self._description) > _AS_DESCRIBED
        return worth - _REPEATED if is_described else worth


def choose_quotes(
    passages: list[ChosenPassage], documents: Sequence[Document], said: str, room: int, description: str = ""
) -> list[ChosenPassage]:
    """The release and each user's file are heard. Then, round by round, the best on each topic that adds to `said`."""
    quoted = _Quoted(passages, said, room, description)
    quoted.hear({document["id"] for document in documents if document["role"] == "earnings_release"})
    quoted.hear_users_files(documents)
    turns = [(number, topic, count) for topic in TOPICS.values() for count, number in enumerate(topic.rounds, 1)]
    turns.sort(key=lambda turn: (turn[0], turn[1].section != "risks"))
    for number, topic, count in turns:
        if quoted.count(topic.id) < count:  # or else a document was heard on it
            quoted.take_on(topic.id, _WORTH_QUOTING + _STRICTER * (number - 1) + topic.doubt)
    for _, topic, _ in turns:
        quoted.take_on(topic.id, _WORTH_ADDING + topic.doubt)
    return quoted.taken


def quotes_for_note(
    passages: list[ChosenPassage], documents: Sequence[Document], written: Collection[str]
) -> list[ChosenPassage]:
    """For the earnings note's sections, apart from those that a model has written."""
    usable = [passage for passage in passages if passage["quote"] and not _LISTING.search(quote_of(passage))]
    sections = {section: topics for section, topics in _NOTE_TOPICS.items() if section not in written}
    wanted = {topic for topics in sections.values() for topic in topics}
    quoted = _Quoted([passage for passage in usable if passage["topic"] in wanted], "", 0)
    for section, topics in sections.items():
        quoted.room = _NOTE_ROOMS[section]
        for topic in topics:
            quoted.take_on(topic, _WORTH_QUOTING)
    quoted.hear_users_files(documents)
    asked = {
        passage["speaker"]: passage for passage in reversed(passages) if passage.get("is_analyst") and passage["quote"]
    }
    first = sorted(asked.values(), key=passages.index)[:_QUESTIONS]
    return quoted.taken if QUESTIONS in written else [*quoted.taken, *first]


def quote_of(passage: ChosenPassage) -> str:
    """Ready to stand between quotation marks. Of a sentence that quotes someone, it is their words."""
    start, end = passage["quote"]
    text = " ".join(passage["text"][start:end].split())
    if speech := _SPEECH.match(text):
        return speech[1]
    if text.endswith(("”", '"')) and len(re.findall('[“”"]', text)) == 1:
        return text[:-1]
    if text.startswith("“") or text.endswith("”"):
        return text.replace("“", "‘").replace("”", "’")
    is_whole = text.rstrip("\"')").endswith((".", "!", "?")) or text in passage["headings"]
    return text if is_whole else f"{text} …"  # a list that may go on


def lead_of(passage: ChosenPassage) -> str:
    """Its own heading, if that is short and adds to it. Results take two: "Revenue" may be that of one segment."""
    if passage["topic"] in (QUESTIONS, "events"):
        return ""
    topic, is_risk_factor = TOPICS[passage["topic"]], passage.get("part") == "risk_factors"
    nearest, known = passage["headings"][-2 if topic.days else -1 :], _vocabulary(quote_of(passage))
    if nearest[1:] and word_count(nearest[0]) > _NAME_WORDS:
        nearest = nearest[1:]
    headings = [_NUMBERING.sub("", heading).rstrip(".: ") for heading in nearest if not _ITEM.match(heading)]
    headings = [heading for heading in headings if not _vocabulary(heading) <= known]
    while headings and word_count(" ".join(headings)) > (LONGEST_LEAD if is_risk_factor else _HEADING_WORDS):
        headings.pop(0)
    return ": ".join(_calmed(heading, passage["text"]) for heading in headings)


def _calmed(heading: str, text: str) -> str:
    """A word of a heading in capitals is spelt as in the text, which keeps names and abbreviations."""
    if not heading.isupper() or len(heading) <= _LONGEST_ABBREVIATION:
        return heading
    spellings = {word.upper(): word for word in re.findall(r"(?<=[a-z,] )\(?(\w+)", text)}
    return capitalised(re.sub(r"\w+", lambda word: spellings.get(word[0], word[0].lower()), heading))


def _vocabulary(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _words(passage: ChosenPassage) -> int:
    return word_count(f"{lead_of(passage)} {quote_of(passage)} {passage.get('speaker', '')}") + _CITATION_WORDS


def _repeats(passage: ChosenPassage, other: ChosenPassage) -> bool:
    is_same_risk = passage.get("part") == "risk_factors" and passage["headings"][-1:] == other["headings"][-1:] != []
    ours, theirs = (sentences(text) or [text] for text in map(quote_of, (passage, other)))
    is_said = any(overlap(first, second) > _SAME_WORDS for first, second in product(ours, theirs))
    return is_same_risk or passage["id"] == other["id"] or is_said
