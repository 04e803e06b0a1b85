"""Guidance in a sentence: a clause of known words around a measure and a whole range. `@` stands for a period."""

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
_VERB = (
    r"is|are|now|still|also|currently|continues?|expect(?:s|ing)?|anticipat(?:es?|ing)|project(?:s|ing)|estimates?"
    r"|forecast(?:s|ing)?|assumes?|(?:rais|increas|updat)(?:es|ing)|(?:lower|narrow|reaffirm|maintain)(?:s|ing)"
    r"|reiterat(?:es?|ing)"
)
# From the start of the clause to the measure: who speaks, words that only lead in, and words that narrow the measure.
_LEAD = re.compile(
    rf"(?:(?:(?-i:[A-Z][\w.&]* ){{1,4}}?|(?:the )?company |management )(?=(?:{_VERB}) (?!expected))"
    r"|(?:the )?company['’]s |\w+['’]s (?=@+ (?:outlook|guidance)))?"
    rf"(?:(?:{_VERB}|@+|we(?: project| plan)?|our|its|the|an?|and|that|of|for|in|guidance|outlook|expectations?|making"
    r"|to(?: deliver| generate| report| achieve)?) )*"
    r"(?P<words>(?:(?!(?:of|to|in|on|from|for|by|or|not?|our|its|quarter|year|expect\w*)\b)[a-z][\w.&‑-]* ){0,4})",
    re.I,
)
_LINK = re.compile(
    r"(?P<growth> growth)?(?: \((?:diluted|(?:non-)?GAAP|adjusted)\))?(?: (?:for|in)(?: the)? @+)?(?:, \w+cluding,)?:?"
    r"(?: (?:is|are|will|now|still|expected|anticipated|projected|forecast(?:ed)?|estimated|to|be|in|within|the|of|at"
    r"|an?(?= (?:new )?range)|new|rang(?:e|ing)(?: from)?|guidance|outlook|total|remains?|unchanged"
    r"|(?:toward|at) the \w+ end)\b| for(?: the)? @+)*"
    r"(?P<old>,? (?:by|from) [^a-z]{1,20}?(?: [mb]illion)?,? to(?: a range of)?)?(?<!guidance)(?<!outlook) ",
    re.I,
)
_ENDING = re.compile(
    rf"(?P<share> {A_SHARE})?(?: range)?(?:,? (?:for|in|during)(?: the)? (?P<period>@+))?"
    r"(?: ?\.?”?$|;| \(|,(?! (?:or (?:more|less|higher|lower|better)|at a m|(?:in|for|from) (?-i:[A-Z])))"
    r"| (?:and(?! [$\d])|or(?= [$\d])|compared|versus|vs|from(?= [$\d]| (?:\w+ )?(?:prior|previous))|based on"
    r"|on an? [\w-]+ basis|in constant|excluding|including|year.over.year|with|to (?:support|fund))\b)",
    re.I,
)
# In an earlier clause, these make what follows a past figure, a part's, or someone else's.
_NOT_OURS = re.compile(
    rf"{PRIOR.pattern}|\b(?:was|were|had|segments?|division|subsidiary|acquisition|analysts|consensus|withdr\w+)\b"
    r"|^(?:For|In|At|Within) (?:the |our )?(?-i:[A-Z])[^,@]*,|^(?!.{0,30}(?:@|outlook|guidance))[^:]{1,40}:",
    re.I,
)
_EARLIER_STATEMENT = re.compile(r".*\d.*? and |.* (?=guidance (?:continues to )?assumes? an? [\w ]*$)")
_ASIDE = re.compile(r"\b(?:compar(?:ed|es)|versus|vs|inclu\w+|reflect\w+|which)\b", re.I)
_COMPARED = re.compile(r"\b(?:from|over|versus|vs\.?|than|compared (?:to|with))(?: the)? $", re.I)
_INSERTION = re.compile(r", (?:includ|exclud|which)[^,$%]*,")
_SPENDING = re.compile(r"\b(?:invest|spend) (.{3,50}?) (?:in|on) (capital expenditures)(?: across [A-Z]\w+)?")
_PAIR = re.compile(rf"(.{{2,40}}?) and (.{{2,40}}?),? respectively((?:{TOLERANCE.pattern})[^,]*?(?=,|\.?$))?")
_ALWAYS_PLAIN = ("capex", "effective_tax_rate")  # each is guided without something, and has no adjusted twin

Statement = tuple[str, Range, re.Match[str]]  # a label, its figure and its period


def read_sentence(sentence: str, period: re.Match[str] | None, *, is_listed: bool) -> Iterator[Statement]:
    """`period` is that of what leads to the sentence. One that `is_listed` under an outlook need not say "expect"."""
    sentence = _SPENDING.sub(r"making \2 of \1", without_footnotes(sentence))
    sentence = _INSERTION.sub(lambda words: ", excluding," if "exclud" in words[0] else ", including,", sentence)
    periods = [found for found in find_periods(sentence) if not _COMPARED.search(sentence, 0, found.start())]
    text = PERIOD.sub(lambda found: "@" * len(found[0]), sentence)
    for measure in MEASURE.finditer(text):
        before, link = text[: measure.start()], _LINK.match(text, measure.end())
        clause = re.split("[,;:“] ?", before)[-1]
        lead = _LEAD.fullmatch(_EARLIER_STATEMENT.sub("", clause))
        if not link or not lead or MEASURE.search(lead["words"]) or _ASIDE.search(clause) or _NOT_OURS.search(before):
            continue
        label = f"{lead['words']}{measure[0]}{link['growth'] or ''}"
        figures = _figures(text, link, label)
        if not figures or not (ending := _ENDING.match(text, figures[0][1].end)):
            continue
        is_estimate = figures[0][1].low < figures[0][1].high or re.match(ROUGHLY, text[link.end() :])
        when = _period(periods, ending.start("period"), link.end()) or period
        if not when or not (EXPECTS.search(text, 0, link.end()) or (is_listed and is_estimate)):
            continue
        after = re.split(r"[$%]|\b(?:and|to support|compared)\b", text[figures[0][1].end :])[0]
        around = f"{re.split('[$%]', before)[0].rpartition(',')[0]} {link[0]} {after}".lower()
        leaves_out = re.search(r"exclud|\bbefore\b", around) and measure.lastgroup not in _ALWAYS_PLAIN
        basis = "" if "GAAP" in label or ADJUSTED.search(label) else "Adjusted "
        if basis and not leaves_out and not ADJUSTED.search(around):
            if ADJUSTED.search(before) and measure.lastgroup not in ("revenue", "capex"):
                continue  # "adjusted income of $9 million and EPS of $1" may mean both
            basis = ""
        share = " per share" if ending["share"] and measure.lastgroup != "eps" else ""
        yield from ((f"{basis}{name}{share}", figure, when) for name, figure in figures)


def _figures(text: str, link: re.Match[str], label: str) -> list[tuple[str, Range]]:
    """One range, or the two of "GAAP and non-GAAP margins of 74% and 75%, respectively", which share a tolerance."""
    names = [label.replace(" and non-GAAP", ""), label.replace("GAAP and ", "")]
    if pair := _PAIR.match(text, link.end()):
        parts = [part + (pair[3] or "") for part in (pair[1], pair[2])]
        found = [
            guided._replace(end=pair.end())
            for part in parts
            if (guided := match_range(part)) and guided.end == len(part)
        ]
        return list(zip(names, found, strict=True)) if names[0] != names[1] and len(found) == 2 else []
    figure = match_range(text, link.end(), is_loss=is_loss(label))
    # "By $5 to $10" may be a range of changes, or a change and its result.
    return [(names[0], figure)] if figure and not (link["old"] and figure.low == figure.high) else []


def _period(periods: list[re.Match[str]], named_at: int, figure_at: int) -> re.Match[str] | None:
    """The one that ends the statement, else the last before its figure, else the first after it."""
    earlier = [period for period in periods if period.start() < figure_at][::-1]
    earlier.sort(key=lambda period: period[0].isdigit())  # "For the first quarter, we expect 2026 sales"
    later = [period for period in periods if not _ASIDE.search(period.string, figure_at, period.start())]
    return next(iter([period for period in periods if period.start() == named_at] + earlier + later), None)
