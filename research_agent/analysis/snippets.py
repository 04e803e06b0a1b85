"""Reads a missing figure from web search results.

A wrong figure is worse than a gap, so a sentence counts only if it names the company and one current period, and all
the rest of it fits a template. A segment, a forecast or another company adds words that no template has.
"""

import re
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from research_agent.analysis.news.names import mention_pattern, short_name
from research_agent.domain import period as periods
from research_agent.domain.fact import Fact, Source, make_fact
from research_agent.domain.metrics import METRICS
from research_agent.domain.period import Period
from research_agent.domain.records import Identity, Snippet
from research_agent.domain.text import clean, days_between, web_url

_QUERIES = {
    "pe_ratio": ("PE ratio {ticker}", "trailing price to earnings ratio current", "stock P/E ratio valuation {year}"),
    "debt_to_equity": ("debt to equity ratio {year}", "{ticker} total debt/equity", "balance sheet debt to equity"),
    "revenue_growth": ("annual revenue growth {year}", "full year {year} results revenue", "{ticker} yearly revenue"),
}
_LABELS = {"pe_ratio": "P/E ratio", "debt_to_equity": "Debt to equity", "revenue_growth": "Revenue growth"}
_PLAUSIBLE = {"pe_ratio": (1, 1000), "debt_to_equity": (0, 30), "revenue_growth": (-0.95, 5)}
_PE_MAX_AGE_DAYS = 190

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Co|vs)\.)(?<!\b(?:Inc|Ltd)\.)(?<!Corp\.) (?=[A-Z])")
_REST_OF_NAME = re.compile(
    r"COMPANY(?:,? (?:inc|corp(?:oration)?|co|company|ltd|limited|plc|group|holdings?|ag|se|sa|nv)\b\.?)*"
    r"(?:['’]s?)?(?: \((?:\w+: ?)?COMPANY\)(?:['’]s)?)?"
)
_CAUSE = re.compile(r",? (?:driven by|helped by|led by|due to|thanks to) [^\d,;]*$")

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = rf"(?:\d\d? )?{_MONTH} (?:\d\d?(?:st|nd|rd|th)?,? )?20\d\d|20\d\d-\d\d-\d\d"
_YEAR = r"(?:the )?(?:full[- ]year |fiscal )?(?:year )?(?:fy ?|fy ?20|20)(?P<year>\d\d)"
_PERIOD = re.compile(
    rf"(?:(?:\b(?:in|for|during|on|as of(?: the end of)?|at the end of) )(?:{_YEAR}|(?P<quarter>q[1-4] 20\d\d)"
    rf"|(?:the (?P<span>quarter|three months|fiscal year) end(?:ed|ing) )?(?P<date>{_DATE}))(?![\w%-]|\.\d)"
    rf"|\b{_YEAR.replace('<year>', '<leading>')}(?= (?:annual |total )?(?:revenue|net sales)))"
)
_DATELINE = re.compile(rf"(?:{_DATE}) [·—–-] ", re.I)
_PAST_TENSE = re.compile(r"\b(?:was|had|stood|reported|posted)\b")

_REVENUE = r"(?:annual |total |full[- ]year )*(?:revenues?|net sales)"
_MONEY = r"(?:[a-z]{0,2}[$£€¥₹]|[a-z]{3} )\d[\d,.]*(?: ?(?:[mb]illion|trillion|bn|[kmbt]))?"
_NUMBER = r"(?P<number>[-−–+]?\d{1,4}(?:\.\d+)?)"
_PERCENT = rf"{_NUMBER}(?P<unit>%| per ?cent)"
_UP, _DOWN = "up|rose|grew|increased?|climbed|jumped", "down|fell|declined?|decreased?|dropped|slipped|shrank"
_MOVE = rf"(?:(?P<up>{_UP})|(?P<down>{_DOWN}))"
_IS = "(?:is|was|stands at|stood at)(?: currently)?"
_HAS = "(?:currently )?(?:has|had|reported|posted)"
_TOTAL = rf"COMPANY (?:{_REVENUE} (?:was|were|reached)|{_HAS} {_REVENUE} of) {_MONEY},?"
_BASE = (
    r"(?:,? (?:year[- ]o(?:ver|n)[- ]year|yoy|(?:from|over|compared (?:to|with)) "
    rf"(?:{_MONEY} in )?(?:{_YEAR}|the (?:previous|prior) year|a year earlier)))?"
)


def _ratio_templates(ratio: str) -> list[str]:
    ratio = rf"(?:current )?{ratio}(?: ratio)?(?: \((?:ttm|mrq|p/e|d/e)\))?(?: ratio)?"
    figure = rf"{_NUMBER}(?P<unit>[x%])?"
    return [
        rf"COMPANY (?:stock )?{ratio} {_IS} {figure}",
        rf"the {ratio} (?:for|of) COMPANY (?:stock )?{_IS} {figure}",
        rf"COMPANY (?:stock )?(?:{_HAS}|trades at) an? {ratio} of {figure}",
    ]


# Each is matched against a whole sentence in lower case, less its period.
_TEMPLATES = {
    "pe_ratio": _ratio_templates("(?:trailing )?(?:p/?e|price[- /](?:to[- ])?earnings)"),
    "debt_to_equity": _ratio_templates("(?:total )?(?:d/e|debt[- /](?:to[- ])?equity)"),
    "revenue_growth": [
        rf"COMPANY {_REVENUE} (?:was |were )?{_MOVE} (?:by )?{_PERCENT}{_BASE}(?: to {_MONEY})?",
        rf"COMPANY (?:{_REVENUE} growth (?:rate )?{_IS}|{_HAS} {_REVENUE} growth of) {_PERCENT}{_BASE}",
        rf"{_TOTAL} (?:an? )?{_MOVE} (?:of )?{_PERCENT}{_BASE}",
        rf"{_TOTAL} (?:an?|with) {_PERCENT} (?:growth|{_MOVE}){_BASE}",
    ],
}


class _Reading(NamedTuple):
    day: str  # orders readings by age
    period: Period
    value: float
    quote: str
    url: str


def query_for(field: str, identity: Identity, fiscal_year: int, round_number: int) -> str:
    """The search for a field. Rounds 1 to 3 word it differently, to reach different pages."""
    words = _QUERIES[field][(round_number - 1) % 3].format(ticker=identity["symbol"], year=fiscal_year)
    query = re.sub(r"[\"“”:!\\()|*~]|(?<!\w)[-+]+", " ", clean(f"{short_name(identity['name'])} {words}"))
    return clean(re.sub(r"\b(?:OR|AND|NOT)\b(?!\.)", lambda operator: operator[0].lower(), query))


def read_figure(
    field: str, snippets: list[Snippet], identity: Identity, *, as_of: str, fiscal_years: Collection[int]
) -> Fact | None:
    """The newest current figure that the snippets state for this company, unless they disagree about it."""
    readings = [
        reading
        for snippet in snippets
        for reading in _readings(field, snippet, identity, as_of)
        if _is_current(field, reading, as_of, fiscal_years)
    ]
    newest = [reading for reading in readings if reading.day == max(other.day for other in readings)]
    for reading in newest:
        agreeing = sum(abs(other.value - reading.value) <= 0.005 + 0.15 * abs(reading.value) for other in newest)
        if agreeing > len(newest) / 2:
            source = Source(name="search", quote=reading.quote, url=reading.url)
            return make_fact(field, reading.value, METRICS[field].unit, reading.period, source, _LABELS[field])
    return None


def _readings(field: str, snippet: Snippet, identity: Identity, as_of: str) -> Iterator[_Reading]:
    body, (low, high) = clean(snippet["body"]), _PLAUSIBLE[field]
    dateline = _DATELINE.match(body)
    page_dates = re.findall(_DATE, (dateline[0] if dateline else clean(snippet["title"], 300)).lower())
    for sentence in _SENTENCE_END.split(body[dateline.end() :] if dateline else body):
        text = mention_pattern(identity).sub("\0", sentence).lower().replace("\0", "COMPANY")
        text = _CAUSE.sub("", _REST_OF_NAME.sub("COMPANY", text).removesuffix("."))
        named = _PERIOD.search(text)
        if named:
            text = " ".join(f"{text[: named.start()]}{text[named.end() :]}".split()).replace(" ,", ",").strip(", ")
        elif len(page_dates) == 1 and not _PAST_TENSE.search(text):  # "is" means on the day of the page
            named = _PERIOD.search(f"on {page_dates[0]}")
        found = next(filter(None, (re.fullmatch(template, text) for template in _TEMPLATES[field])), None)
        if not (found and named and (when := _period(named, as_of[:4]))):
            continue
        value = _growth(found, when[1]) if field == "revenue_growth" else _ratio(field, found)
        if value is not None and low <= value <= high:
            yield _Reading(*when, round(value, 6), sentence, web_url(snippet["url"]))


def _period(named: re.Match[str], this_year: str) -> tuple[str, Period] | None:
    """With its last day, or its month."""
    if named[0] in (f"in {this_year}", f"as of {this_year}"):  # so far. A P/E "for" this year is a forecast
        return f"{this_year}-01", periods.other(this_year)
    if year := named["year"] or named["leading"]:
        return f"20{year}-12", periods.fiscal_year(2000 + int(year))
    if quarter := named["quarter"]:
        return f"{quarter[3:]}-{int(quarter[1]) * 3:02}-28", periods.other(quarter.upper())
    plain = re.sub(r"(?<=\d)[a-z]+|(?<=[a-z]{3})[a-z.]+|,", "", named["date"])
    for layout in ("%b %d %Y", "%d %b %Y", "%Y-%m-%d", "%b %Y"):
        with suppress(ValueError):
            day = date(*time.strptime(plain, layout)[:3]).isoformat()
            if named["span"] == "fiscal year":
                return day, periods.fiscal_year(periods.year_ending(day).fiscal_year or 0)
            return (day, periods.day(day)) if "%d" in layout else (day[:7], periods.other(day[:7]))
    return None


def _is_current(field: str, reading: _Reading, as_of: str, fiscal_years: Collection[int]) -> bool:
    if reading.period.fiscal_year:
        has_ended = len(reading.day) < len(as_of) or reading.day <= as_of  # a bare year's end is not known
        return reading.period.fiscal_year in fiscal_years and has_ended
    if field == "pe_ratio" and days_between(f"{reading.day[:7]}-28", as_of) > _PE_MAX_AGE_DAYS:
        return False
    return str(min(fiscal_years, default=int(as_of[:4]) - 1)) <= reading.day <= as_of


def _number(found: re.Match[str]) -> float:
    return float(re.sub("[−–]", "-", found["number"]))


def _growth(found: re.Match[str], period: Period) -> float | None:
    """Of a fiscal year over the one before."""
    words, value = found.groupdict(), _number(found) / 100
    if not period.fiscal_year or (words["year"] and 2000 + int(words["year"]) != period.fiscal_year - 1):
        return None
    if words.get("down"):
        return -abs(value)
    return None if words.get("up") and value < 0 else value


def _ratio(field: str, found: re.Match[str]) -> float | None:
    value = _number(found)
    if found["unit"] == "%":
        return value / 100 if field == "debt_to_equity" else None
    # Sites print debt to equity as a percentage without the sign, so a large bare number could be either.
    return None if field == "debt_to_equity" and not found["unit"] and value > 10 else value
