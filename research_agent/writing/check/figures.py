"""Reads the figures in a text, in digits or in words, each with its unit, so that two texts can be compared."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: number for number, word in enumerate(_SMALL.split())}
_NUMBERS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7}
_SCALES |= {"billion": 10**9, "trillion": 10**12}
_SHORT_SCALES = {"k": 10**3, "m": 10**6, "mm": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9, "t": 10**12, "tn": 10**12}
_CURRENCIES = {
    "dollar": r"(?:US|[CA]|HK)?\$|USD|CAD|AUD|(?:(?:US|Canadian) )?dollars?",
    "euro": "€|EUR|euros?",
    "pound": "£|GBP|pounds?",
    "yen": "¥|JPY|yen",
    "rupee": "₹|INR|rupees?",
    "franc": "CHF|francs?",
}
_SPANS = ("year", "quarter", "month", "week", "day")
OF_TIME = (*_SPANS, "date", "day of a month")
_UNITS = _CURRENCIES | {
    "points": r"(?:percentage[ -])?points?|pp|pts?",
    "percent": r"%|per ?cent|pct",
    "basis points": r"basis[ -]points?|bps?",
    "times": r"×|x|times|fold",
    "cents": "cents?",
    "pence": "pence|p",
    **{unit: rf"(?:(?:consecutive|straight|fiscal) )?{unit}s?" for unit in _SPANS},
}
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\b\.?"
_NUMBER_WORD = "|".join(sorted(_NUMBERS, key=len, reverse=True))
_ANY_CURRENCY, _ANY_UNIT = ("|".join(table.values()).replace(" ", r"\ ") for table in (_CURRENCIES, _UNITS))
_FIGURE = re.compile(
    rf"""(?:(?P<currency>{_ANY_CURRENCY})[ (]*|(?<![\w.])(?<!\d,)(?:FY[ ]?)?)
    (?: (?P<digits>\d{{1,3}}(?:,\d{{3}})+(?!\d)(?:\.\d+)?|\d+(?:[.,]\d+)*|\.\d+)(?:st|nd|rd|th)?\)?
      | (?P<words>(?:{_NUMBER_WORD})(?:[ -](?:{"|".join(_SMALL.split()[1:10])})\b)?|a(?=[ ](?:{"|".join(_SCALES)}))) )
    (?P<scales>(?:[ -]?(?:{"|".join(_SCALES)}))*) (?P<short>(?<=\d)[ ]?[bm]n|(?<=\d)(?:{"|".join(_SHORT_SCALES)}))?
    (?:[ -]?(?P<unit>{_ANY_UNIT}))? (?![^\W_])(?!-[KQF]\b)""",
    re.IGNORECASE | re.VERBOSE,
)
# Figures that are one word or a set phrase: each pattern's value and unit.
_PHRASES = {
    r"(?:single|double|triple)[ -](?:digit|figure)s?|teens|(?:twen|thir|for|fif|six|seven|eigh|nine)ties"
    rf"|(?:tens|{'s|'.join(_SCALES)}s)|orders? of magnitude": None,
    r"twice|doubl(?:e[sd]?|ing)(?![ -](?:digit|figure|edged|down|count))": (2, "times"),
    r"thrice|(?:tripl|trebl)(?:e[sd]?|ing)(?![ -](?:digit|figure))": (3, "times"),
    r"quadrupl\w+": (4, "times"),
    r"quintupl\w+": (5, "times"),
    r"(?<!first[ -])(?<!second[ -])(?<!back[ -])(?<!latest[ -])half(?![ -]year)|halv(?:e[sd]|ing)": (50, "percent"),
    rf"(?:a|{_NUMBER_WORD})[ -](?:third|fourth|fifth|sixth|seventh|eighth|ninth|tenth)s?"
    r"(?![ -](?:part(?:y|ies)|quarter|consecutive|straight|year))": None,
    r"(?:a|one|three)[ -]quarters?(?= (?:of|more|less|higher|lower|above|below)\b)|(?<=by )a quarter": None,
}
_PHRASE = re.compile("|".join(rf"\b({pattern})\b" for pattern in _PHRASES), re.IGNORECASE)
_RANGE = re.compile(r" ?(?:to|and|or|-|–) ?")
_TABLE_SCALE = re.compile(r"(?i)\b(thousand|million|billion)s?\b|(?<=[$€£] )([mb]n?)\b|(?<=[$€£])([mb]n?)\b")

Meaning = tuple[Decimal | str, str]  # an amount and its unit


@dataclass(frozen=True)
class Figure:
    amount: Decimal | str  # a string where it has no single value, as "double digit" has not
    scale: int
    unit: str  # empty for a count
    start: int
    end: int

    @property
    def meaning(self) -> Meaning:
        return self.amount if isinstance(self.amount, str) else self.amount * self.scale, self.unit


def figures_in(text: str) -> list[Figure]:
    phrases = list(_phrases(text))
    found = [figure for match in _FIGURE.finditer(text) if (figure := _figure(match))]
    found = [
        figure
        for figure in found
        if all(figure.end <= phrase.start or phrase.end <= figure.start for phrase in phrases)
    ]
    for place, (low, high) in enumerate(pairwise(found)):
        if _RANGE.fullmatch(text[low.end : high.start]):
            found[place], found[place + 1] = _range(found[place], high)
    return found + phrases


def meanings_in_table(text: str, headings: str) -> set[Meaning]:
    """A bare cell is in any unit that the table states apart from its figures."""
    cells = re.split(r" [|¶] ", text)
    everything = f"{text} {headings}"
    words = ["".join(match).lower() for match in _TABLE_SCALE.findall(everything)]
    scales = {1, *((_SCALES | _SHORT_SCALES)[word] for word in words)}
    currencies = {name for name, pattern in _CURRENCIES.items() if re.search(pattern, everything)}
    has_percentages = bool(re.search(r"(?i)(?<![\d)])(?<![\d)] )%|percent", text))
    meanings = set()
    for figure in (figure for cell in cells for figure in figures_in(cell)):
        meanings.add(figure.meaning)
        if figure.scale == 1 and figure.unit in ("", *_CURRENCIES):
            units = {figure.unit} if figure.unit else {"", *currencies}
            meanings |= {replace(figure, scale=scale, unit=unit).meaning for scale in scales for unit in units}
        # A table may also mark only its first row with the sign.
        if not figure.unit and (has_percentages or ("%" in text and re.fullmatch(r"\d\d?\d?\.\d", str(figure.amount)))):
            meanings.add(replace(figure, unit="percent").meaning)
    return meanings


def _phrases(text: str) -> Iterator[Figure]:
    for match in _PHRASE.finditer(text):
        value = list(_PHRASES.values())[(match.lastindex or 1) - 1]
        words = re.sub(r"^a ", "one ", match[0].lower().replace("-", " ")).removesuffix("s")
        amount, unit = (Decimal(value[0]), value[1]) if value else (words, "")
        yield Figure(amount, 1, unit, *match.span())


def _figure(match: re.Match[str]) -> Figure | None:
    scale = _SHORT_SCALES.get((match["short"] or "").strip().lower(), 1)
    for word in re.findall("|".join(_SCALES), match["scales"].lower()):
        scale *= _SCALES[word]
    written = match["unit"] or match["currency"] or ""
    unit = next((name for name, pattern in _UNITS.items() if re.fullmatch(pattern, written, re.IGNORECASE)), "")
    if words := (match["words"] or "").lower():
        if words == "one" and scale == 1 and unit in ("", *_SPANS):
            return None  # mostly a pronoun, or a way to say "a"
        return Figure(
            Decimal(sum(_NUMBERS.get(word, 1) for word in re.split("[ -]", words))), scale, unit, *match.span()
        )
    digits = re.sub(r",(?=\d{3}(?!\d))", "", match["digits"])
    if not re.fullmatch(r"\d*\.?\d+", digits):
        return Figure(digits, 1, unit, *match.span())
    if scale == 1 and unit in ("", *_SPANS) and re.fullmatch(r"(19|20)\d\d", match["digits"]):
        unit = "date"
    elif scale == 1 and not unit and _is_day(match):
        unit = "day of a month"
    elif unit == "cents":
        return Figure(Decimal(digits) / 100, scale, "dollar", *match.span())
    return Figure(Decimal(digits), scale, unit, *match.span())


def _is_day(match: re.Match[str]) -> bool:
    before, after = match.string[max(0, match.start() - 12) : match.start()], match.string[match.end() :][:12]
    return len(match["digits"]) < 3 and bool(re.search(f"{_MONTH} $", before) or re.match(f" {_MONTH}", after))


def _range(low: Figure, high: Figure) -> tuple[Figure, Figure]:
    """In "$115 to 135 billion", each end says part of the unit."""
    if (
        isinstance(low.amount, str)
        or isinstance(high.amount, str)
        or {low.unit, high.unit} & {"date", "day of a month"}
    ):
        return low, high
    if low.unit and high.unit and low.unit != high.unit:
        return low, high
    unit = low.unit or high.unit
    is_shared = low.scale == 1 and high.amount / 10 <= low.amount <= high.amount * 10
    if not (is_shared or low.scale == high.scale) or (low.unit not in _CURRENCIES and low.unit and not high.unit):
        return low, high
    return replace(low, unit=unit, scale=high.scale), replace(high, unit=unit)
