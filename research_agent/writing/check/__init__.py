"""The rules that a claim must keep. They hold whatever a model says; meaning is left to the second reading."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from research_agent.analysis.news.names import mention_pattern, unaccented
from research_agent.domain.text import clean, listed
from research_agent.writing.check.figures import figures_in, meanings_in_table
from research_agent.writing.check.names import WORD, Vocabulary, uncited_names
from research_agent.writing.check.quotations import aligned
from research_agent.writing.citable import Citable
from research_agent.writing.claims import Dossier, DraftClaim
from research_agent.writing.placeholders import PLACEHOLDER, facts_in
from research_agent.writing.replies import MOST_CITES
from research_agent.writing.scenarios import scenario_problem

LONGEST_CLAIM = 600  # characters
_MARKS = frozenset(" .,;:!?()-–—'\"&/+%$£€¥₹×")
_LINK = re.compile(r"\S*(?:[^\W\d]\.[^\W\d]{2}|\w\.[a-z]{2}|:[^ \d\"]|//|&\w+;)\S*")
_RATING = re.compile(
    r"\b(?:(?:under|over)-?(?:valued|priced)|fairly[ -]valued"
    r"|(?:a|strong|rated) (?:buy|sell|hold)(?![- ](?:side|off|back|out|through|on)\b)"
    r"|(?:investors|holders|readers|you|we) (?:should|must|would) (?:buy|sell|short)(?! back)"
    r"|recommend (?:buying|selling|holding)|we (?:rate|recommend)"
    r"|(?:buy|sell|hold|(?:out|under)perform|(?:over|under)weight) (?:rating|recommendation))\b"
    r"|(?:^|(?<=[.!?:] ))(?:buy|sell|short) (?:it|now|the (?:stock|shares))\b",
    re.IGNORECASE,
)
_FACT, _COMPANY = "\N{OBJECT REPLACEMENT CHARACTER}", "it"  # stand for a placeholder, and for the company's own name
# Anything that would make a fact's figure read as another.
_ALTERED_FACT = re.compile(
    rf"(?:[\w$£€¥₹.+]|(?<!{_FACT})-|[$£€¥₹] ){_FACT}|{_FACT}(?:[\w%×{_FACT}]|[.,]\d"
    r"| (?:%|(?:per ?cent|(?:percentage|basis) points?|times|thousand|(?:m|b|tr)illion)\b))"
)


class Rules:
    def __init__(self, dossier: Dossier, other_texts: Iterable[str] = ()) -> None:
        """`other_texts` only show which words are ordinary."""
        identity = dossier["identity"]
        self._citables, self._valuation = dossier["citables"], dossier["valuation"]
        own = "|".join(re.escape(_normalised(name).rstrip(".")) for name in (identity["name"], identity["symbol"]))
        self._company = re.compile(rf"(?<!\w)(?:{own})(?!\w)|{mention_pattern(identity).pattern}")
        # A document calls these "this year" and "last year". Whether a claim has the right one is read again.
        year = int(dossier["as_of"][:4])
        self._context = _normalised(f"{identity['name']}, {year}, {year - 1}")
        self._vocabulary = Vocabulary([*other_texts, *(citable["text"] for citable in self._citables.values())])

    def checked(self, claim: DraftClaim) -> DraftClaim:
        """Failed, with its problem, or else unread, with its quotations aligned."""
        if problem := self._problem_of_form(claim):
            return claim | {"status": "failed", "problem": problem}
        cited = [self._citables[name] for name in claim["cites"]]
        text, unaligned = aligned(claim["text"], [citable["text"] for citable in cited if citable["kind"] == "text"])
        bare = self._company.sub(_COMPANY, _normalised(PLACEHOLDER.sub(_FACT, text)))
        stance = self._valuation["stance"].replace("_", " ")
        found = {
            "a quotation that no cited passage has word for word": unaligned,
            "a link or markup": [*(char for char in bare if not _is_plain(char)), *_LINK.findall(bare)],
            "a sign, a digit or a unit joined to a fact, which has its own": _ALTERED_FACT.findall(bare),
            "a figure that is no {fact_id}, and that no cited passage has exactly, in that unit": self._figures(
                bare, cited
            ),
            "a name that the cited evidence lacks": self._names(bare, cited),
            "a rating": (rating for rating in _RATING.findall(bare) if rating.lower().replace("-", " ") != stance),
        }
        problems = {what: list(dict.fromkeys(items))[:4] for what, items in found.items()}
        if problem := "; ".join(f"it holds {what}: {', '.join(items)}" for what, items in problems.items() if items):
            return claim | {"status": "failed", "problem": clean(problem.replace(_FACT, "{…}"), 400)}
        return claim | {"status": "unread", "text": text}

    def _problem_of_form(self, claim: DraftClaim) -> str:
        facts = facts_in(claim["text"])
        if not claim["cites"]:
            return "it cites nothing"
        if unknown := [name for name in claim["cites"] if name not in self._citables]:
            return f"it uses ids that do not exist: {listed([clean(name, 40) for name in unknown[:3]])}"
        if others := [name for name in facts if self._citables[name]["kind"] != "fact"]:
            return f"only a fact's id goes in braces, and {others[0]} is none"
        if sum(name not in facts for name in claim["cites"]) > MOST_CITES:
            return "it cites too much"
        if len(claim["text"]) > LONGEST_CLAIM:
            return "it is too long"
        if _FACT in claim["text"] or not WORD.search(PLACEHOLDER.sub("", claim["text"])):
            return "it is no sentence"
        return scenario_problem(claim["changes"], self._valuation) if "changes" in claim else ""

    def _figures(self, text: str, cited: list[Citable]) -> Iterator[str]:
        known = {figure.meaning for figure in figures_in(self._context)}
        for citable in cited:
            words, source = _words_of(citable), _normalised(citable["source"])
            if citable.get("is_table"):
                known |= meanings_in_table(words, source)
            else:
                known |= {figure.meaning for figure in figures_in(words)}
            known |= {figure.meaning for figure in figures_in(re.sub(r"\bpp?\. [\d–]+", "", source))}
        yield from (text[figure.start : figure.end] for figure in figures_in(text) if figure.meaning not in known)
        yield from (char for char in text if char.isnumeric() and not char.isascii())

    def _names(self, text: str, cited: list[Citable]) -> Iterator[str]:
        """What is left of the digits, once the figures are out, is held to the evidence as a name is."""
        evidence = " ".join([self._context, *(f"{_words_of(each)} {_normalised(each['source'])}" for each in cited)])
        for figure in figures_in(text):
            text = text[: figure.start] + _FACT * (figure.end - figure.start) + text[figure.end :]
        return uncited_names(text, evidence, self._vocabulary)


def _words_of(citable: Citable) -> str:
    """Without the figures of facts, which only a placeholder may give."""
    text = PLACEHOLDER.sub(_FACT, citable["text"]) if citable["kind"] == "finding" else citable["text"]
    return _normalised(re.sub(r"\b(\d{4})-\d\d-\d\d\b", r"\1", text) if citable["kind"] == "fact" else text)


def _is_plain(char: str) -> bool:
    return char.isalnum() or char in _MARKS or char == _FACT


def _normalised(text: str) -> str:
    """One spelling for accents, quotation marks, hyphens and initials. Other unusual marks stay, to be refused."""
    if not text.isascii():
        text = "".join(unaccented(char) if char.isalpha() else char for char in unicodedata.normalize("NFC", text))
    text = re.sub(r"\b(?:[A-Z]\.){2,}", lambda initials: initials[0].replace(".", ""), text)
    return re.sub(r"\bP/([EBS])\b", r"P\1", text).translate(str.maketrans("‘’“”‐‑−", "''\"\"---", "®™"))
