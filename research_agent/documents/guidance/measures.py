"""What a guided figure measures, and the record that it becomes."""

import re

from research_agent.documents.guidance.periods import year_of
from research_agent.documents.guidance.ranges import Range
from research_agent.domain.document import Guidance, Origin

_PROFIT = r"(?:\(loss\) )?(?:income|earnings|profit|loss)(?: \(loss\))?"
_A_SHARE = r"per (?:diluted |common |basic ){0,2}share"
# Names that are not built-in metrics start with an underscore.
_NAMES = {
    "eps": rf"(?:net )?{_PROFIT} {_A_SHARE}|EPS",
    "_a_share": rf"(?:A?FFO|funds from operations) {_A_SHARE}",
    "gross_margin": r"gross (?:profit )?margins?(?: rate| percentage)?",
    "operating_margin": r"operating (?:income |profit )?margins?(?: rate)?",
    "_rate": r"(?:income )?tax rates?|EBITD?A margins?",
    "operating_income": rf"operating {_PROFIT}|{_PROFIT} from operations",
    "net_income": rf"net {_PROFIT}|earnings",
    "gross_profit": "gross profit",
    "free_cash_flow": "free cash flows?",
    "operating_cash_flow": r"operating cash flows?|cash (?:flows? )?(?:from|provided by) operat(?:ions|ing activities)",
    "capex": r"capital (?:expenditures?|spending)|capex",
    "revenue": r"revenues?|sales",
    "_amount": r"operating expenses|(?:total )expenses|EBITD?A|ARR|A?FFO|bookings|billings|net interest income",
}
MEASURE = re.compile(
    r"\b(?:" + "|".join(f"(?P<{name}>{words})" for name, words in _NAMES.items()) + r")(?![a-z])", re.I
)
OUTLOOK = re.compile(r"\b(?:outlook|guidance|targets?|forecasts?|expectations)\b", re.I)
PRIOR = re.compile(r"\b(?:prior|previous(?:ly)?|original(?:ly)?|initial(?:ly)?|former(?:ly)?)\b", re.I)
ROUGHLY = re.compile(r"~|\b(?:approx|about\b|around\b|roughly\b)", re.I)
NON_GAAP = re.compile(r"non[- ‑]?GAAP|adjusted|organic|constant[ -]currency", re.I)
_RISE = re.compile(r"\b(?:grow(?:th)?|increase|up|rise)\b", re.I)
_FALL = re.compile(r"\b(?:decline|decrease|down|fall)\b", re.I)
_LOSS = re.compile(r"(?<!\()\bloss\b", re.I)
# A digit after a word is a footnote's number, except in "Q1".
_FOOTNOTE = re.compile(r"(?<=[A-PR-Za-z)])\d\b| ?\(\w\)|[*†¹²³]+")
_RATES = ("gross_margin", "operating_margin", "_rate")
# With no other words than these, a label names the whole company's figure as its statements will show it.
_PLAIN = {"total", "net", "consolidated", "company", "worldwide", "gaap", "u.s.", "reported", "diluted", "growth"}


def without_footnotes(label: str) -> str:
    return _FOOTNOTE.sub("", label).strip(" :•-–")


def basis_of(heading: str) -> str:
    """The word, such as "Adjusted", by which a heading says that none of its figures is GAAP."""
    basis = NON_GAAP.search(heading)
    return basis[0] if basis and "GAAP" not in NON_GAAP.sub("", heading) else ""


def make_guidance(
    label: str, link: str, figure: Range, period: re.Match[str], origin: Origin, scale: int | None = None
) -> Guidance | None:
    """None unless the figure suits the measure. `link` is the words between them, and `scale` a table's caption."""
    measure = MEASURE.search(label)
    year, filed = year_of(period[0]), int(origin["filed"][:4])
    if not measure or period.lastgroup == "other" or (year and abs(year - filed) > 1):
        return None
    name, low, high = str(measure.lastgroup), figure.low, figure.high
    others = f"{label[: measure.start()]} {label[measure.end() :]}".lower()
    is_plain = set(re.findall(r"[^\s(),]+", others)) <= _PLAIN
    rises, falls = _RISE.search(f"{label} {link}"), _FALL.search(f"{label} {link}")
    if figure.unit == "fraction" and name not in _RATES:
        if bool(rises) == bool(falls):
            return None
        label = label if _RISE.search(label) else f"{label[: measure.end()]} growth{label[measure.end() :]}"
        name = "revenue_growth" if name == "revenue" else "_growth"
    elif rises or falls or (figure.unit == "fraction") != (name in _RATES):
        return None  # a change in an amount or in a rate is not its level
    elif name in ("eps", "_a_share"):
        if figure.is_scaled:
            return None
    elif name not in _RATES and not figure.is_scaled:
        if not scale:
            return None
        low, high = low * scale, high * scale
    if (falls or _LOSS.search(f"{label} {link}")) and low >= 0:
        low, high = -high, -low
    return Guidance(
        **origin,
        metric=name if is_plain and not name.startswith("_") else "",
        label=label[0].upper() + label[1:],
        period=period[0],
        is_full_year=period.lastgroup == "year",
        low=float(low),
        high=float(high),
        unit=figure.unit,
    )
