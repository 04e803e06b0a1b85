"""The rules that a claim must keep. They hold whatever a model says; meaning is left to the second reading."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence

from research_agent.analysis.news.names import mention_pattern, unaccented
from research_agent.domain.records import Identity
from research_agent.domain.text import clean, listed
from research_agent.domain.valuation import Valuation
from research_agent.writing.check.figures import OF_TIME, Meaning, figures_in, meanings_in_table
from research_agent.writing.check.names import WORD, Vocabulary, uncited_names
from research_agent.writing.check.quotations import aligned
from research_agent.writing.citable import Citable
from research_agent.writing.claims import Dossier, DraftClaim
from research_agent.writing.placeholders import PLACEHOLDER, facts_in
from research_agent.writing.replies import MOST_CITES
from research_agent.writing.scenarios import scenario_problem

LONGEST_CLAIM = 600  # characters
_LONGEST_LABEL = 150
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
_WE = re.compile(r"\b(?:[Ww]e|[Oo]ur)\b")
_BETWEEN_STATEMENTS = re.compile(
    r"[.,;:] | [(–—-]|\b(?:and|or|but|while|with|against|versus|than|from|after|before|despite|of|on|as)\b"
)
_FACT, _COMPANY = "\N{OBJECT REPLACEMENT CHARACTER}", "it"  # stand for a placeholder, and for the company's own name
# Anything that would make a fact's figure read as another.
_ALTERED_FACT = re.compile(
    rf"(?:[\w$£€¥₹.+]|(?<!{_FACT})-|[$£€¥₹] ){_FACT}|{_FACT}(?:[\w%×{_FACT}]|[.,]\d"
    r"| (?:%|(?:per ?cent|(?:percentage|basis) points?|times|thousand|(?:m|b|tr)illion)\b))"
)


class Rules:
    def __init__(
        self,
        citables: Mapping[str, Citable],
        as_of: str,
        identity: Identity | None,
        valuation: Valuation | None,
        vocabulary: Vocabulary | None = None,
        context: str = "",
    ) -> None:
        """`vocabulary` only shows which words are ordinary. A claim needs no source for what `context` has."""
        self._citables, self._valuation = citables, valuation
        self._company = _company_pattern(identity) if identity else None
        # A document calls these "this year" and "last year". Whether a claim has the right one is read again.
        year = int(as_of[:4])
        self._context = _normalised(f"{identity['name'] if identity else ''}, {year}, {year - 1}, {context}")
        self._vocabulary = Vocabulary((citable["text"] for citable in citables.values()), vocabulary)

    @classmethod
    def of(cls, dossier: Dossier, other_texts: Iterable[str] = ()) -> "Rules":
        vocabulary = Vocabulary(other_texts)
        return cls(dossier["citables"], dossier["as_of"], dossier["identity"], dossier["valuation"], vocabulary)

    def checked(self, claim: DraftClaim, rests_on: Sequence[str] = ()) -> DraftClaim:
        """Failed, with its problem, or else unread, with its quotations aligned. `rests_on` counts as cited."""
        if problem := self._problem_of_form(claim):
            return claim | {"status": "failed", "problem": problem}
        text, problem = self._read(claim["text"], [*claim["cites"], *rests_on])
        if problem:
            return claim | {"status": "failed", "problem": problem}
        return claim | {"status": "unread", "text": self._in_its_own_voice(text, claim["cites"])}

    def _in_its_own_voice(self, text: str, cites: Sequence[str]) -> str:
        """In a memo "we" is the analyst, so a copied sentence in which it is the company becomes a quotation."""
        passages = (self._citables[name] for name in cites if self._citables[name]["kind"] == "text")
        is_copied = _WE.search(text) and any(text.rstrip(".") in passage["text"] for passage in passages)
        return f"“{text}”" if is_copied and not re.search('["“”]', text) else text

    def problem_with_label(self, label: str, cites: Sequence[str]) -> str:
        """A figure's label is printed too, so it keeps a claim's rules."""
        if not WORD.search(label) or len(label) > _LONGEST_LABEL or PLACEHOLDER.search(label) or _FACT in label:
            return "there must be a few plain words"
        # A table's heading may part a day from its month. The second reading checks the period.
        for day in reversed([figure for figure in figures_in(label) if figure.unit == "day of a month"]):
            label = label[: day.start] + label[day.end :]
        return self._read(label, cites)[1]

    def _read(self, claimed: str, cites: Sequence[str]) -> tuple[str, str]:
        """The text with its quotations aligned, and its problem if it has one."""
        cited = [self._citables[name] for name in dict.fromkeys(cites)]
        text, unaligned = aligned(claimed, [citable["text"] for citable in cited if citable["kind"] == "text"])
        bare = _normalised(PLACEHOLDER.sub(_FACT, text))
        bare = self._company.sub(_COMPANY, bare) if self._company else bare
        meanings = list(map(meanings_of, cited))
        stance = self._valuation["stance"].replace("_", " ") if self._valuation else ""
        found = {
            "a quotation that no cited passage has word for word": unaligned,
            "a link or markup": [*(char for char in bare if not _is_plain(char)), *_LINK.findall(bare)],
            "a sign, a digit or a unit joined to a fact, which has its own": _ALTERED_FACT.findall(bare),
            "a figure that is no {fact_id}, and that no cited passage has exactly, in that unit": self._figures(
                bare, cited, meanings
            ),
            "figures from different passages in one clause, as if they were one statement": _spliced(bare, meanings),
            "a name that the cited evidence lacks": self._names(bare, cited),
            "a rating": (rating for rating in _RATING.findall(bare) if rating.lower().replace("-", " ") != stance),
        }
        problems = {what: list(dict.fromkeys(items))[:4] for what, items in found.items()}
        problem = "; ".join(f"it holds {what}: {', '.join(items)}" for what, items in problems.items() if items)
        return text, clean(problem.replace(_FACT, "{…}"), 400)

    def _problem_of_form(self, claim: DraftClaim) -> str:
        facts = facts_in(claim["text"])
        if not claim["cites"]:
            return "it cites nothing"
        if unknown := [name for name in claim["cites"] if name not in self._citables]:
            return f"it uses ids that do not exist: {listed([clean(name, 40) for name in unknown[:3]])}"
        if others := [name for name in facts if "figure" not in self._citables[name]]:
            return f"only a fact's id goes in braces, and {others[0]} is none"
        if sum(name not in facts for name in claim["cites"]) > MOST_CITES:
            return "it cites too much"
        if len(claim["text"]) > LONGEST_CLAIM:
            return "it is too long"
        if _FACT in claim["text"] or not WORD.search(PLACEHOLDER.sub("", claim["text"])):
            return "it is no sentence"
        return scenario_problem(claim["changes"], self._valuation) if "changes" in claim and self._valuation else ""

    def _figures(self, text: str, cited: list[Citable], meanings: list[set[Meaning]]) -> Iterator[str]:
        known = {figure.meaning for figure in figures_in(self._context)}.union(*meanings)
        for citable in cited:
            if citable["kind"] != "working":  # whose source holds figures that only a placeholder may give
                source = re.sub(r"\bpp?\. [\d–]+", "", _normalised(citable["source"]))
                known |= {figure.meaning for figure in figures_in(source)}
        yield from (text[figure.start : figure.end] for figure in figures_in(text) if figure.meaning not in known)
        yield from (char for char in text if char.isnumeric() and not char.isascii())

    def _names(self, text: str, cited: list[Citable]) -> Iterator[str]:
        """What is left of the digits, once the figures are out, is held to the evidence as a name is."""
        evidence = " ".join(
            [self._context, *(f"{_words_of(citable)} {_normalised(citable['source'])}" for citable in cited)]
        )
        for figure in figures_in(text):
            text = text[: figure.start] + _FACT * (figure.end - figure.start) + text[figure.end :]
        return uncited_names(text, evidence, self._vocabulary)


def meanings_of(citable: Citable) -> set[Meaning]:
    """Of the figures in its own words."""
    if citable.get("is_table"):
        return meanings_in_table(_words_of(citable), _normalised(citable["source"]))
    return {figure.meaning for figure in figures_in(_words_of(citable))}


def _spliced(text: str, sources: list[set[Meaning]]) -> Iterator[str]:
    """In "sales rose 2% to $84 billion", each figure may be true, and of another business."""
    for clause in _BETWEEN_STATEMENTS.split(text):
        amounts = [figure for figure in figures_in(clause) if figure.unit and figure.unit not in OF_TIME]
        found = [figure for figure in amounts if any(figure.meaning in source for source in sources)]
        if found and not any(all(figure.meaning in source for figure in found) for source in sources):
            yield from (clause[figure.start : figure.end] for figure in found)


def without_amounts(text: str) -> str:
    """It keeps its names, such as 3M, and its dates and spans of time."""
    for figure in sorted(figures_in(text), key=lambda figure: -figure.start):
        written = text[figure.start : figure.end]
        if figure.unit not in OF_TIME and not re.fullmatch(r"FY ?\d+|\d[A-Z]", written):
            text = text[: figure.start] + text[figure.end :]
    return text


def _company_pattern(identity: Identity) -> re.Pattern[str]:
    own = "|".join(re.escape(_normalised(name).rstrip(".")) for name in (identity["name"], identity["symbol"]))
    return re.compile(rf"(?<!\w)(?:{own})(?!\w)|{mention_pattern(identity).pattern}")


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
