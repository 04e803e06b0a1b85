"""Guidance in a sentence or a bullet. A figure counts only if every word between it and its measure is known."""

import re
from dataclasses import replace

from research_agent.documents.guidance.measures import (
    MEASURE,
    NON_GAAP,
    OUTLOOK,
    PRIOR,
    ROUGHLY,
    make_guidance,
    without_footnotes,
)
from research_agent.documents.guidance.periods import PERIOD, find_periods
from research_agent.documents.guidance.ranges import Range, find_ranges
from research_agent.domain.document import Guidance, Origin

_EXPECTS = re.compile(
    r"\b(?:(?:expect|anticipate|project|forecast|estimate)s?"
    r"|(?:is|are) (?:\w+ )?(?:expected|anticipated|projected|forecasted)"
    r"|(?:expected|anticipated|projected) to|expecting|forecasting|projecting|guidance|outlook)\b",
    re.I,
)
_PAST = re.compile(r"\b(?:was|were|had|exceed\w+|beat\w*|above|below|ahead|delivered|achieved|grew|met)\b", re.I)
# What follows these is an earlier figure, a part of the figure or an assumption.
_ASIDE = re.compile(
    r"\b(?:compar(?:ed|es)|versus|vs|(?:up|down|increased?|raised) from|inclu(?:sive|d\w+)|assum\w+|reflect\w+|which"
    r"|prior|previous(?:ly)?)\b",
    re.I,
)
_CHANGES = re.compile(r"\b(?:rais|increas|lower|reduc|updat|revis|narrow)(?:e?s|ed|ing)\b", re.I)
# Before a figure, these make it a part's, another company's or someone else's estimate.
_PART = re.compile(
    r"\b(?:segment|division|business|acquisition|transaction|excluding|contribut\w+|analysts|consensus"
    r"|expected to (?:generate|deliver|report|achieve))\b",
    re.I,
)
_BASIS = re.compile(
    r",? \(?(?:on an? [\w -]{3,24} basis|(?:in|at) constant currenc\w+|organically|as adjusted|excluding (?!any)[\w -]+"
    r"|(?:for|from|in) (?:the|its|our) [\w &-]{3,30} (?:segment|business|division))"
)
_A_SHARE = re.compile(r",? per (?:diluted |common ){0,2}share")
_BOTH = re.compile(r"GAAP and (non-GAAP)", re.I)
_LINK = re.compile(
    r"is|are|will|now|still|expected|anticipated|projected|forecast(?:ed)?|estimated|to|be|in|the|an?|range|ranging|of"
    r"|between|from|approximately|about|around|roughly|~|at|for|within|guidance|outlook|total|come|grow(?:th)?|increase"
    r"|up|rise|decline|decrease|down|fall|by|loss|new|and|unchanged|remains|raised|updated|narrowed|lowered"
)
# A label starts after the last of these.
_BEFORE_LABEL = re.compile(
    r".*(?:[,;:•“]|['’]s\b|(?<!-)\b(?:we|our|its|their|the|a|an|and|with|for|that|is|are|now|expects?|expecting|anticipates?"
    r"|projects?|projecting|forecasts?|forecasting|estimates?|deliver|generate|report|achieve|guidance|outlook|of|on|to|in|from"
    r"|(?:rais|increas|lower|updat|narrow|reaffirm|reiterat|maintain|provid)(?:e?s|ed|ing))\b(?!-))",
    re.I,
)


def read_sentence(text: str, period: re.Match[str] | None, basis: str, origin: Origin) -> list[Guidance]:
    """`period` and `basis` ("Non-GAAP") are those of the outlook that the sentence stands under, if any."""
    text = re.sub(r", including [^,$%]*,", "", text)
    if aside := _ASIDE.search(text):
        if PRIOR.match(aside[0]) and aside.start() < 60 and not re.search(r"[$%]", text[: aside.start()]):
            return []
        text = text[: aside.start()]
    figures = [one for one in find_ranges(text) if one.unit]
    if not figures or _PAST.search(text) or _is_about_a_part(text[: figures[0].start]):
        return []
    is_expected = bool(_EXPECTS.search(text, 0, figures[0].start))
    periods = find_periods(text)
    found = []
    start, label = 0, ""
    for figure, following in zip(figures, [*figures[1:], None], strict=True):
        lead, rest = text[start : figure.start], text[figure.end : following.start if following else None]
        start = figure.end
        label, link = _label(lead, label)
        is_estimate = figure.low != figure.high or ROUGHLY.search(link)
        is_replaced = link.endswith("from") and _CHANGES.search(text) and "range" not in link.split()[-2:]
        when = _period_of(figure, following, periods, figures[0]) or period
        if is_replaced:
            continue
        if not label or not when or not (is_expected or (period and is_estimate)):
            label = ""
            continue
        name = label + (" per share" if _A_SHARE.match(rest) and not re.search("share|EPS", label) else "")
        stated = _BASIS.match(_A_SHARE.sub("", rest)) or _BASIS.search(" " + text[: figures[0].start].lower())
        if stated and (qualifier := stated[0].strip(" ,(")) and not re.match("on a (GAAP|reported)", qualifier, re.I):
            name += f" ({qualifier})"
        elif basis and "GAAP" not in name and not NON_GAAP.search(name):
            name = f"{basis} {name}"
        for one, value in _each(name, figure, following, text):
            found.append(make_guidance(one, link, value, when, origin))
    return [one for one in found if one]


def _is_about_a_part(opening: str) -> bool:
    """As "For Pumps, we expect" and "Pumps: revenue of" are."""
    named = re.match(r"(?:For|In|At|Within) ([A-Z][^,]*),|([^:]{1,40}):", PERIOD.sub("", opening))
    rest = OUTLOOK.sub("", named[1] or named[2]) if named else ""
    is_named = re.search("[A-Z]", rest) and not MEASURE.search(rest) and not re.match(r"\W*(?:For|Financial)\b", rest)
    return bool(is_named or _PART.search(opening))


def _label(lead: str, last: str) -> tuple[str, str]:
    """The measure that the words before a figure name, and the words that link the two."""
    lead = without_footnotes(PERIOD.sub(" for ", lead))
    measures = list(MEASURE.finditer(lead))
    if not measures:
        goes_on = re.fullmatch(r",? ?or (?:to )?(grow|increase)(?: between| by)?|to(?: a range of| between)?", lead)
        return (last, lead) if goes_on else ("", "")
    measure = measures[-1]
    link = " ".join(re.findall(r"[\w&]+|[~<>≥≤]", lead[measure.end() :].lower()))
    before = _BOTH.sub(r"GAAP&\1", lead[: measure.start()])
    opening = _BEFORE_LABEL.match(before)
    words = before[opening.end() if opening else 0 :].split()
    is_object = (
        opening and re.search(r"\b(?:of|to|in|from|on)$", opening[0]) and not re.search(r"\d\W* on$", opening[0])
    )
    if is_object or len(words) > 5 or not all(map(_LINK.fullmatch, link.split())):
        return "", ""
    return " ".join([*words, measure[0]]).replace("GAAP&", "GAAP and "), link


def _period_of(
    figure: Range, following: Range | None, periods: list[re.Match[str]], first: Range
) -> re.Match[str] | None:
    """A sentence puts its periods either before their figures or after them."""
    if periods and periods[0].start() < first.start:
        earlier = [one for one in periods if one.start() < figure.start]
        # In "for the first quarter, we expect 2026 revenue", a bare year does not replace the quarter.
        return next((one for one in reversed(earlier) if not one[0].isdigit()), earlier[-1])
    later = [one for one in periods if one.string[: one.start()].endswith(("for ", "for the ", "in ", "in the "))]
    return next((one for one in later if one.start() >= figure.end), None)


def _each(label: str, figure: Range, following: Range | None, text: str) -> list[tuple[str, Range]]:
    """ "GAAP and non-GAAP margins of 74% and 75%, respectively" is two figures with one tolerance."""
    if "respectively" not in text:
        return [(label, figure)]
    if not following or not _BOTH.match(label):
        return []
    both = []
    for name, one in ((_BOTH.sub("GAAP", label), figure), (_BOTH.sub(r"\1", label), following)):
        tolerance = text.partition("respectively")[2] if one.low == one.high else ""
        widened = find_ranges(text[one.start : one.end] + tolerance)
        both.append((name, replace(one, low=widened[0].low, high=widened[0].high) if tolerance else one))
    return both
