"""Guidance in a sentence: a measure, words that only link, a whole range, and an ending that leaves it as it is."""

import re
from collections.abc import Iterator

from research_agent.documents.guidance.measures import A_SHARE, ADJUSTED, MEASURE, PRIOR, is_loss, without_footnotes
from research_agent.documents.guidance.periods import PERIOD, find_periods
from research_agent.documents.guidance.ranges import ROUGHLY, TOLERANCE, Range, match_range

EXPECTS = re.compile(
    r"\b(?:expect(?:s|ing|ations?)?|anticipates?|projects|forecast(?:s|ing)?|estimates|guidance|outlook"
    r"|we (?:\w+ )?(?:project|estimate|plan)|(?:expected|anticipated|projected|estimated|forecasted) (?:to|at))\b",
    re.I,
)
# Before a measure, these make it a past figure, a part's, or someone else's.
NOT_OURS = re.compile(
    r"\b(?:was|were|had|exceed\w+|beat\w*|delivered|achieved|segments?|division|subsidiary|acquisition|transaction"
    r"|venture|contribut\w+|analysts|consensus|if|would|could|expected to (?:generate|deliver|report|achieve|add))\b"
    r"|^(?:For|In|At|Within) (?:the |our )?(?-i:[A-Z])[^,@]*,|^(?!.{0,30}(?:@|outlook|guidance))[^:]{1,40}:",
    re.I,
)
_ASIDE = re.compile(r"\b(?:compar(?:ed|es)|versus|vs|inclu\w+|reflect\w+|which|with|(assum\w+))\b", re.I)
_INSERTION = re.compile(r", (?:includ|exclud|which)[^,$%]*,")
# In these patterns, @ stands for a period. A label is what follows the last opener.
_OPENER = re.compile(
    r".*(?:[,;:“@]|['’]s\b|(?<!-)\b(?:our|its|the|an?|and|that|now|expect\w*|anticipat\w+|project\w*|forecast\w*"
    r"|estimate\w*|making|deliver|generate|report|achieve|(?:guidance|outlook|expectations?)(?: of| for| is for)?"
    r"|(?:rais|increas|lower|updat|narrow|reaffirm|reiterat|maintain)(?:e?s|ed|ing))\b(?!-))",
    re.I,
)
_NO_LABEL = re.compile(r"\b(?:of|to|in|on|from|for|by|or|additional|incremental|quarterly)\b|[\d$]", re.I)
_LINK = re.compile(
    r"(?P<growth> growth)?(?: \(\w+\))?(?: (?:for|in)(?: the)? @+)?(?P<aside>, (?:in|ex)cluding,)?:?"
    r"(?: (?:is|are|will|now|still|expected|anticipated|projected|forecast(?:ed)?|estimated|to|be|in|within|the|of|at"
    r"|an?(?= (?:new )?range)|new|rang(?:e|ing)(?: from)?|guidance|outlook|total|remains?|unchanged|for(?: the)? @+"
    r"|(?:toward|at) the \w+ end)\b(?<!@)|(?: for(?: the)? @+))*"
    r"(?: (?P<verb>grow|increase|decline|decrease) (?:in (?:the|a) range of|from))?"
    r"(?P<old>,? (?:by|from) \S+(?: [mb]illion)?,? to(?: a range of)?)? ",
    re.I,
)
_ENDING = re.compile(
    rf"(?P<share> {A_SHARE})?(?: range)?(?: (?:for|in|during)(?: the)? (?P<period>@+))?"
    r"(?:\.?”?$|[,;]| \(| (?:and|or(?= [$\d])|compared|versus|vs|from|based on|on an? [\w-]+ basis|in constant"
    r"|excluding|including|year.over.year|with|to (?:support|fund))\b)",
    re.I,
)
_BOTH = re.compile(r"GAAP and (non-GAAP) ", re.I)
_SPENDING = re.compile(
    r"\b(?:invest|spend) (.{3,50}?) (?:in|on) (capital expenditures|capex)(?: across (?-i:[A-Z])\w+(?= in))?", re.I
)
_COMPARED = re.compile(r"\b(?:from|over|versus|vs\.?|than|(?:compared|comparison) (?:to|with))(?: the)? $", re.I)

Statement = tuple[str, Range, re.Match[str]]  # a label, its figure and its period


def read_sentence(sentence: str, period: re.Match[str] | None, *, is_listed: bool) -> Iterator[Statement]:
    """`period` is that of what leads to the sentence. One that `is_listed` under an outlook need not say "expect"."""
    sentence = _SPENDING.sub(r"making \2 of \1", without_footnotes(sentence))
    sentence = _INSERTION.sub(lambda words: ", excluding," if "exclud" in words[0] else ", including,", sentence)
    periods = [found for found in find_periods(sentence) if not _COMPARED.search(sentence, 0, found.start())]
    text = PERIOD.sub(lambda found: "@" * len(found[0]), sentence)
    for measure in MEASURE.finditer(text):
        before, link = text[: measure.start()], _LINK.match(text, measure.end())
        aside = _ASIDE.search(re.split("[,;]", before)[-1])
        is_aside = aside and not (aside[1] and measure.lastgroup == "effective_tax_rate")  # that one is assumed
        if not link or is_aside or NOT_OURS.search(before) or PRIOR.search(before):
            continue
        both = _BOTH.search(before[-18:])
        words = "GAAP" if both else _OPENER.sub("", before, count=1).strip()
        figures = _figures(text, link, is_loss(measure[0]), bool(both))
        if not figures or _NO_LABEL.search(words) or len(words.split()) > 4:
            continue
        is_estimate = figures[0].low < figures[0].high or re.match(ROUGHLY, text[link.end() :])
        ending = _ENDING.match(text, figures[-1].end)
        if not ending or not (EXPECTS.search(text, 0, link.end()) or (is_listed and is_estimate)):
            continue
        label = f"{words} {measure[0]}{link['growth'] or ''}".strip()
        if ending["share"] and measure.lastgroup != "eps":
            label += " per share"
        # Up to the next figure or measure. Capital spending and tax rates always leave something out.
        after = re.split(r"[$%]|\b(?:and|to support|compared)\b", text[figures[-1].end :])[0]
        around = f"{before.partition(',')[0] if ',' in before and '$' not in before else ''} {link['aside']} {after}"
        leaves_out = "exclud" in around.lower() and measure.lastgroup not in ("capex", "effective_tax_rate")
        if (leaves_out or ADJUSTED.search(around)) and not ADJUSTED.search(label) and "GAAP" not in label:
            label = f"Adjusted {label[0].lower() + label[1:] if label[1].islower() else label}"
        if when := _period(periods, ending.start("period"), link.end()) or period:
            yield label, figures[0], when
            if both and figures[1:]:
                yield label.replace("GAAP", both[1]), figures[1], when


def _figures(text: str, link: re.Match[str], is_loss: bool, is_pair: bool) -> list[Range]:
    """One range, or the two of "74% and 75%, respectively", which share a tolerance."""
    start = link.end()
    if pair := re.compile(r"(.{2,40}?) and (.{2,40}?),? respectively").match(text, start):
        width = TOLERANCE.match(text, pair.end()) and re.compile(r".[^,]*?(?=,|\.?$)").match(text, pair.end())
        parts = [part + (width[0] if width else "") for part in pair.groups()]
        found = [figure for part in parts if (figure := match_range(part)) and figure.end == len(part)]
        return [figure._replace(end=(width or pair).end()) for figure in found if is_pair and len(found) == 2]
    verb = f"{link['verb']} " if link["verb"] else ""
    figure = match_range(text[: start - len(verb)] + verb + text[start:], start - len(verb), is_loss=is_loss)
    # "By $5 to $10" may be a range of changes, or a change and its result.
    return [figure] if figure and not (link["old"] and figure.low == figure.high) else []


def _period(periods: list[re.Match[str]], named_at: int, figure_at: int) -> re.Match[str] | None:
    """The one that ends the statement, else the last before its figure, else the first after it."""
    earlier = [period for period in periods if period.start() < figure_at][::-1]
    earlier.sort(key=lambda period: period[0].isdigit())  # "For the first quarter, we expect 2026 sales"
    later = [period for period in periods if not _ASIDE.search(period.string, figure_at, period.start())]
    return next(iter([period for period in periods if period.start() == named_at] + earlier + later), None)
