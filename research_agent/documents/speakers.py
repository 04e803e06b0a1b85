"""Who says each paragraph of a call's transcript, from its list of participants and the labels of its turns."""

import re
from collections import Counter
from dataclasses import dataclass, field

from research_agent.documents.blocks import Block, Paragraph, Speaker, text_of

OPERATOR = "Operator"
_NAME = r"[^\W\da-z_][\w.'’-]*(?: (?:[a-z]{2,3} )?[^\W\da-z_][\w.'’-]*){1,4}"
# A name, perhaps a title, and then a colon or the end of the line.
_LABEL = re.compile(rf"(?P<name>{OPERATOR}|{_NAME})(?:(?: [-–—]+ |, | \()(?P<title>[^:?\d]{{2,140}}?)\)?)?(?:: ?|$)")
_ROSTER = re.compile(r"(?:(company|corporate)|(conference call)|call)? ?participants:?|(executives)|(analysts)", re.I)
_TRANSCRIPT = re.compile(r"\b(?:call|transcript)\b", re.I)
_ANALYST = re.compile(r"\b(?:analyst|research division)\b", re.I)
_OPENING_BLOCKS = 60
_FEWEST_TURNS = 3

Turn = tuple[Speaker | None, str]  # who speaks, and the paragraph without its label


@dataclass
class _Call:
    """The participants, under each of the labels by which a transcript may name them."""

    speakers: dict[str, Speaker] = field(default_factory=lambda: {OPERATOR: Speaker(OPERATOR)})
    titles: dict[str, str] = field(default_factory=dict)
    operator_turns: int = 0
    has_roster: bool = False

    def add(self, name: str, title: str, is_analyst: bool) -> None:
        self.speakers[name], self.titles[name] = Speaker(name, is_analyst), title
        if title:  # one that two people share names neither
            self.speakers[title] = Speaker(title if title in self.speakers else name, is_analyst)


def turns_of(blocks: list[Block], furniture: set[int]) -> dict[int, Turn]:
    """By place in `blocks`, from the first turn on. Empty for a document that is no transcript."""
    texts = ["" if place in furniture else text_of(block) for place, block in enumerate(blocks)]
    opening = texts[:_OPENING_BLOCKS]
    if not any(text.startswith(OPERATOR) or (len(text) < 200 and _TRANSCRIPT.search(text)) for text in opening):
        return {}
    call, roster = _read_roster(texts)
    labels = Counter(label["name"] for text in texts if (label := _LABEL.match(text)))
    turns: dict[int, Turn] = {}
    speaker, changes = None, 0
    for place, text in enumerate(texts):
        if place in roster:
            turns[place] = None, ""
        elif text and isinstance(blocks[place], Paragraph):
            named, words = _opening_label(text, call, labels, speaker, " ".join(texts[place : place + 2]))
            if named is not None:
                changes += 1
            speaker = named or speaker
            words, following = _closing_label(words, call)
            if speaker:
                turns[place] = speaker, words
            speaker = following or speaker
    return turns if changes >= _FEWEST_TURNS else {}


def _read_roster(texts: list[str]) -> tuple[_Call, set[int]]:
    """Also the places of its lines. A title may be wrapped on to a line of its own."""
    call, places = _Call(), set()
    are_analysts: bool | None = None  # None outside the list
    for place, text in enumerate(texts):
        label = _LABEL.fullmatch(text)
        if heading := _ROSTER.fullmatch(text):
            are_analysts = bool(heading[2] or heading[4])
        elif are_analysts is None or text.startswith(OPERATOR) or text in call.speakers or len(text) > 300:
            are_analysts = None
            continue
        elif label and not text.endswith(":"):
            title = label["title"] or ""
            call.add(label["name"], title, are_analysts or bool(_ANALYST.search(title)))
        elif text.endswith((".", "?")) and " - " not in text and len(text.split()) > 5:
            are_analysts = None
            continue
        places.add(place)
    call.has_roster = bool(call.titles)
    return call, places


def _opening_label(text: str, call: _Call, labels: Counter[str], before: Speaker | None, turn: str) -> Turn:
    """The speaker that the paragraph's opening names, if any, and the rest of the paragraph."""
    prefix, _, rest = text.partition(":")
    if not (speaker := call.speakers.get(prefix.strip())):
        label = _LABEL.match(text)
        is_after_operator = before is not None and before.name == OPERATOR
        is_expected = is_after_operator or call.has_roster
        if not label or not (label["title"] or labels[label["name"]] > 1 or (is_expected and ":" in label[0])):
            return None, text
        name, title, rest = label["name"], label["title"] or "", text[label.end() :]
        if name not in call.speakers:
            if not rest and text.endswith("."):  # a sentence that opens with a name
                return None, text
            # After the opening remarks, the operator brings on the analysts. So does a host, and then they ask.
            is_asking = (is_after_operator and call.operator_turns > 1) or "?" in turn or _ANALYST.search(label[0])
            call.add(name, title, bool(is_asking))
        speaker = call.speakers[name]
    if speaker.name == OPERATOR:
        call.operator_turns += 1
    return speaker, rest.strip().removeprefix(call.titles.get(speaker.name, "")).strip()


def _closing_label(text: str, call: _Call) -> tuple[str, Speaker | None]:
    """Text that is cut from a web page can leave the next speaker's name at the end of a paragraph."""
    if not text.endswith((".", "?", "!")):
        for name in call.titles:
            if text.endswith(f" {name}"):
                return text.removesuffix(name).strip(), call.speakers[name]
    return text, None
