"""What a guided figure measures, and the record that it becomes."""

import re

from research_agent.documents.guidance.periods import Calendar
from research_agent.documents.guidance.ranges import Range
from research_agent.domain.document import Guidance

_PROFIT = r"(?:\(loss\) )?(?:income|earnings|profit|loss)(?: \(loss\))?"
A_SHARE = r"per (?:diluted |common ){0,2}share"
# A name that starts with an underscore is no built-in metric.
_NAMES = {
    "eps": rf"(?:net )?{_PROFIT} {A_SHARE}|EPS",
    "_ffo_a_share": rf"(?:A?FFO|funds from operations) {A_SHARE}",
    "gross_margin": r"gross (?:profit )?margins?(?: rate| percentage)?",
    "operating_margin": r"operating (?:income |profit )?margins?(?: rate)?",
    "effective_tax_rate": r"(?:effective )?(?:income )?tax rates?",
    "_ebitda_margin": "EBITDA margins?",
    "operating_income": rf"operating {_PROFIT}|{_PROFIT} from operations",
    "net_income": rf"net {_PROFIT}|earnings",
    "free_cash_flow": "free cash flows?",
    "operating_cash_flow": r"operating cash flows?|cash (?:flows? )?(?:from|provided by) operat(?:ions|ing activities)",
    "capex": r"capital (?:expenditures?|spending|investments?)|capex",
    "revenue": "revenues?|sales",
    "_other": "(?:operating|total) expenses?|gross profit|EBITDA|ARR|bookings|billings|net interest income",
}
MEASURE = re.compile(rf"\b(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _NAMES.items())})(?![a-z])", re.I)
OUTLOOK = re.compile(r"\b(?:outlook|guidance|targets?|forecasts?|expectations?)\b", re.I)
PRIOR = re.compile(r"\b(?:prior(?![ -](?:year|quarter))|previous(?:ly)?|original(?:ly)?|initial(?:ly)?)\b", re.I)
ADJUSTED = re.compile(r"non[- ‑]?GAAP|adjusted|\bcore\b|organic|underlying|constant[ -]currenc|currency.neutral", re.I)
# After a word. "Q1" and "H1" are periods, and "(1)%" is a figure.
_FOOTNOTE = re.compile(r"(?<=[A-GI-PR-Za-z)])\d\b|(?<=[A-Za-z)]) ?\(\w\)(?! ?(?:%|[-–]|to|percent))|[*†¹²³]+")
_RATES = ("gross_margin", "operating_margin", "effective_tax_rate", "_ebitda_margin")
# With no other words than these, a label names the whole company's figure as its statements will show it.
_PLAIN = {"total", "net", "consolidated", "worldwide", "annual", "gaap", "reported", "diluted", "growth"}


def without_footnotes(label: str) -> str:
    return _FOOTNOTE.sub("", label).strip(" :•")


def basis_of(heading: str) -> str:
    """ "Adjusted" where a heading says that none of its figures is GAAP."""
    return "Adjusted" if ADJUSTED.search(heading) and "GAAP" not in ADJUSTED.sub("", heading) else ""


def identity(guided: Guidance) -> tuple[object, ...]:
    """The measure and the period, however they are worded."""
    label = re.sub(r"non[- ‑]?gaap", "adjusted", guided["label"].lower())
    name, words = _parts(label)
    measure = MEASURE.search(label) if name == "_other" else None
    return (
        measure[0].removesuffix("s") if measure else name,
        words,
        guided["unit"],
        guided["is_full_year"],
        guided["period_end"],
    )


def make_guidance(label: str, figure: Range, period: re.Match[str], calendar: Calendar) -> Guidance | None:
    """None unless the figure suits the measure, and the period is still open."""
    name, words = _parts(label)
    is_growth = figure.is_change or "growth" in label.lower()
    if is_growth:  # of an amount, in percent: a change in a rate, or by an amount, is not a level
        suits = figure.unit == "fraction" and name not in _RATES
        label, name = label if "growth" in label.lower() else f"{label} growth", f"{name}_growth"
    elif name in _RATES:
        suits = figure.unit == "fraction" and figure.high < 1
    else:
        suits = figure.unit not in ("", "fraction") and figure.is_scaled != (name in ("eps", "_ffo_a_share"))
    if not suits or not (end := calendar.end_of(period)):
        return None
    is_built_in = not words and not name.startswith("_") and (not is_growth or name == "revenue_growth")
    label = re.sub(r"(?<=^Adjusted )[A-Z](?=[a-z])", lambda letter: letter[0].lower(), label)
    label = MEASURE.sub(lambda measure: re.sub(r"\b[A-Z][a-z]+\b", lambda word: word[0].lower(), measure[0]), label)
    origin = calendar.document.origin
    return Guidance(
        url=origin["url"],
        form=origin["form"],
        filed=origin["filed"],
        metric=name if is_built_in else "",
        label=re.sub(r"(margin|rate)s\b", r"\1", label[0].upper() + label[1:]),
        period=period[0],
        is_full_year=period.lastgroup == "year",
        period_end=end,
        is_adjusted=bool(ADJUSTED.search(label)),
        low=float(figure.low),
        high=float(figure.high),
        unit=figure.unit,
    )


def is_loss(label: str) -> bool:
    return bool(re.search(r"(?<!\()\bloss\b", label, re.I))


def _parts(label: str) -> tuple[str, frozenset[str]]:
    """The measure's name, and the words that narrow it."""
    *_, measure = MEASURE.finditer(label)
    others = f"{label[: measure.start()]} {label[measure.end() :]}".lower().replace("total company", "")
    return str(measure.lastgroup), frozenset(re.findall(r"[^\s(),]+", others)) - _PLAIN
