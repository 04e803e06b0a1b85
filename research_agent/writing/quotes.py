"""Which of the chosen passages the brief quotes, in the words that it has room for."""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import product

from research_agent.documents.sentences import sentences
from research_agent.domain.document import Document
from research_agent.domain.passage import QUESTIONS, ChosenPassage
from research_agent.domain.text import overlap, word_count
from research_agent.domain.topic import TOPICS

_HEADING_WORDS, _LONGEST_QUOTE, _CITATION_WORDS = 8, 90, 1
_RISK_HEADING_WORDS = 40  # a risk factor's heading is a sentence that names the risk
_NAME_WORDS = 4  # at most, in that of a segment
_SAME_WORDS = 0.6
_LONGEST_ABBREVIATION = 6  # letters
_NOTE_ROOMS = (("outlook", "outlook", 80), ("reasons", "results", 270))  # a section, its topic and its words
_QUESTIONS = 3
_FULLEST = 1.5  # times a topic's share; room that the others leave is no reason for a wall of quotations
# In turn, while there is room.
_ALWAYS_ASKED = ("risk", "results", "competition", "risk", "governance", "risk", "pay", "risk", "risk", "risk")
_ITEM = re.compile(r"(?:part [ivx]+|item \d+[a-z]?|table \d+)\b", re.I)  # of a form, and the same in every company's
_NUMBERING = re.compile(r"^note \d+\W*|^\d\d?\.\d* |\s*\(\d\)", re.I)
_LISTING = re.compile(r"\(\w+: ?[A-Z.]+\)")  # as in "(NYSE: DG)": a release's opening sentence
_SPEECH = re.compile(r'[“"]([^“”"]{40,}?),?(?:[”"]|$)')
# In log-odds.
_WORTH_QUOTING = -2.3  # the least for a passage, and for it and its sentence together
_WORTH_SAYING = -2.2  # the least for its sentence
_PARTICULAR = -1.0  # the least for a sentence to follow its risk factor's heading
_PLAN = 1.5  # for one that dates something ahead
_LIKELY = -1.0  # the least for the answer to a question that is always asked
_PLAIN = 0.4  # the weight of its sentence
_NEWS = 2.0  # for the logarithm of the number of key words that it adds
_PASSAGE, _SURE = 0.6, 2.2  # the weight of its score, and the most that counts
_SENTENCE = 3.0  # the weight of doubt that its sentence is worth quoting
_LENGTH = 0.04  # off for each word
_FULLNESS = 4.0  # off once its topic has had its share


def choose_quotes(
    passages: list[ChosenPassage], documents: Sequence[Document], said: str, room: int
) -> list[ChosenPassage]:
    """The best of each document that must be heard, then whatever adds most to `said`. They keep their order."""
    has_risk_factors = any(passage.get("part") == "risk_factors" for passage in passages)
    quotable = [_stated(passage) for passage in passages if passage["quote"] and _suits(passage, has_risk_factors)]
    lengths = {id(passage): _words(passage) for passage in quotable}
    quoted: list[ChosenPassage] = []
    known, filled = _vocabulary(said), Counter({"business": word_count(said) // 2})

    def worth(passage: ChosenPassage) -> float:
        added = len(set(passage["key_words"]) - known)
        fullness = (filled[passage["topic"]] + lengths[id(passage)] / 2) / TOPICS[passage["topic"]].words
        return _merit(passage) + _NEWS * math.log1p(added) - _LENGTH * lengths[id(passage)] - _FULLNESS * fullness

    def take(passage: ChosenPassage) -> int:
        if any(_repeats(passage, other) for other in quoted):
            return 0
        quoted.append(passage)
        known.update(passage["key_words"])
        filled[passage["topic"]] += lengths[id(passage)]
        return lengths[id(passage)]

    releases = {document["id"] for document in documents if document["role"] == "earnings_release"}
    for heard in (releases, *({document["id"]} for document in documents if document["role"] == "users_file")):
        if own := [passage for passage in quotable if passage["document"] in heard]:
            room -= take(max(own, key=lambda passage: (lengths[id(passage)] <= _LONGEST_QUOTE, _merit(passage))))
    left = [
        passage
        for passage in quotable
        if min(passage["score"], passage["score"] + passage["quote_score"]) > _WORTH_QUOTING
        and passage["quote_score"] > _WORTH_SAYING
        and not passage.get("is_small_print")
    ]
    # Each of these questions gets its answer, where a document has one, however plain its sentence.
    for topic in _ALWAYS_ASKED:
        own = [passage for passage in quotable if passage["topic"] == topic and passage["score"] > _LIKELY]
        own = [passage for passage in own if not any(_repeats(passage, other) for other in quoted)]
        if own := [passage for passage in own if lengths[id(passage)] <= min(room, _LONGEST_QUOTE)]:
            room -= take(max(own, key=lambda passage: passage["score"] + _PLAIN * passage["quote_score"]))
    while left := [passage for passage in left if lengths[id(passage)] <= min(room, _LONGEST_QUOTE)]:
        best = max(left, key=worth)
        left.remove(best)
        if filled[best["topic"]] < _FULLEST * TOPICS[best["topic"]].words:
            room -= take(best)
    return sorted(quoted, key=quotable.index)


def quotes_for_note(
    passages: list[ChosenPassage], documents: Sequence[Document], written: Collection[str]
) -> list[ChosenPassage]:
    """For the earnings note's sections, apart from those that a model has written."""
    quoted: list[ChosenPassage] = []
    # A release's best sentence gives the totals, which the note has already.
    heard = [document for document in documents if document["role"] == "users_file"]
    for section, topic, room in _NOTE_ROOMS:
        own = [passage for passage in passages if passage["topic"] == topic and section not in written]
        new = [passage for passage in own if passage["quote"] and not any(_repeats(passage, other) for other in quoted)]
        new = [passage for passage in new if not _LISTING.search(quote_of(passage))]
        plans = [passage for passage in new if passage.get("is_plan")]
        quoted += choose_quotes(plans or new, heard, "", room)
    asked = {
        passage["speaker"]: passage for passage in reversed(passages) if passage.get("is_analyst") and passage["quote"]
    }
    first = sorted(asked.values(), key=passages.index)[:_QUESTIONS]
    return quoted if QUESTIONS in written else [*quoted, *first]


def _suits(passage: ChosenPassage, has_risk_factors: bool) -> bool:
    """Outside a report's risk factors, and above all on a call, what ranks as a risk is often a plan or a boast."""
    if passage["topic"] != "risk":
        return passage["topic"] != "officers"  # mostly tables and signatures, which only a model can use
    return passage.get("part") == "risk_factors" if has_risk_factors else "speaker" not in passage


def _stated(passage: ChosenPassage) -> ChosenPassage:
    """A risk factor's heading states the risk. It is quoted alone, unless a sentence below it adds a particular."""
    heading = "".join(passage["headings"][-1:])
    # In a document with pages, the heading may stand on another one.
    is_statement = (
        passage.get("part") == "risk_factors" and word_count(heading) > _HEADING_WORDS and not passage["page"]
    )
    if not is_statement or passage["quote_score"] > _PARTICULAR:
        return passage
    return passage | {
        "text": heading,
        "quote": [0, len(heading)],
        "quote_score": _PARTICULAR,
        "key_words": [],
        "page_breaks": [],
        "scale": "",
    }


def _merit(passage: ChosenPassage) -> float:
    """How sure the ranker is of both the passage and its sentence."""
    merit = _PASSAGE * min(passage["score"], _SURE) - _SENTENCE * math.log1p(math.exp(-passage["quote_score"]))
    return merit + _PLAN if passage.get("is_plan") else merit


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
    if passage["topic"] == QUESTIONS:
        return ""
    topic, is_risk_factor = TOPICS[passage["topic"]], passage.get("part") == "risk_factors"
    nearest, known = passage["headings"][-2 if topic.days else -1 :], _vocabulary(quote_of(passage))
    if nearest[1:] and word_count(nearest[0]) > _NAME_WORDS:
        nearest = nearest[1:]
    headings = [_NUMBERING.sub("", heading).rstrip(".: ") for heading in nearest if not _ITEM.match(heading)]
    headings = [heading for heading in headings if not _vocabulary(heading) <= known]
    while headings and word_count(" ".join(headings)) > (_RISK_HEADING_WORDS if is_risk_factor else _HEADING_WORDS):
        headings.pop(0)
    return ": ".join(heading.capitalize() if _is_shouted(heading) else heading for heading in headings)


def _is_shouted(heading: str) -> bool:
    """A short one in capitals is more likely an abbreviation."""
    return heading.isupper() and len(heading) > _LONGEST_ABBREVIATION


def _vocabulary(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _words(passage: ChosenPassage) -> int:
    return word_count(f"{lead_of(passage)} {quote_of(passage)} {passage.get('speaker', '')}") + _CITATION_WORDS


def _repeats(passage: ChosenPassage, other: ChosenPassage) -> bool:
    is_same_risk = passage.get("part") == "risk_factors" and passage["headings"][-1:] == other["headings"][-1:] != []
    ours, theirs = (sentences(text) or [text] for text in map(quote_of, (passage, other)))
    is_said = any(overlap(first, second) > _SAME_WORDS for first, second in product(ours, theirs))
    return is_same_risk or passage["id"] == other["id"] or is_said
