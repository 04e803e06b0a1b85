"""Whether a sentence's words of direction agree with the facts that it cites."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from research_agent.records import Fact
from research_agent.writing.matching import fact_years
from research_agent.writing.mentions import Mention, is_change, subjects
from research_agent.writing.moves import MOVE
from research_agent.writing.periods import years_in
from research_agent.writing.prose import clause_end, clause_start, is_negated, is_supposed, pattern, words
from research_agent.writing.reading import Reading

Facts = Mapping[str, Fact]

_GOOD = r"strong|robust|solid|healthy|rapid|positive|impressive|brisk|steady|continued|fast|excellent"
_GROWTH = pattern(
    rf"\b(?:(?:{_GOOD}|posted|delivered|recorded|reported|achieved|saw|shows?) (?:[\w-]+ ){{0,2}}?growth(?! of)"
    rf"|growth (?:is|was|remains|has been|turned) (?:\w+ly |very |still )?(?:{_GOOD}|(?P<down>negative))"
    r"|(?P<shrinking>negative) (?:[\w-]+ )?growth)\b"
)
_LEADS_TO_SUBJECT = pattern(r" (?:in |of )?(?:its |the )?(?:annual |quarterly |total )?")
_AFTER_SUBJECT = pattern(r"(?:'s)?(?: (?!growth|to\b|of\b|for\b|as\b|that\b|an?\b|the\b|on\b|from\b)[\w'-]+){0,4} ")
_COMPARISON = pattern(
    r"\b(?:(?P<up>above|exceed(?:s|ed|ing)?|(?:higher|greater|larger|more) than|outweighs?|dwarfs?|premium to|tops|ahead of)"
    r"|below|beneath|under|(?:lower|less|smaller) than|discount to|short of|trails)"
    r"(?: (?:both|either|its|the|our|their|a|an|this|that|estimated|current|today's|total|model's|company's|of|rising"
    r"|falling|\S*\d[.\d]*[MBT]?(?=\s(?!day|week))))* "
)
_JOINED = pattern(r"-? (?:and|or) (?:its |the )?")
_PRICE_MARKS = {"sma_50", "sma_200", "high_52w", "low_52w", "fair_value"}
_PROFIT = ("net_income", "net_margin", "eps", "operating_income", "operating_margin")
_CASH_FLOW = ("free_cash_flow", "fcf_margin", "fcf_yield", "operating_cash_flow")
# Words, the metrics that they speak of, and the sign that they give them.
_STATES = [
    (words(phrase), metrics, sign)
    for phrase, metrics, sign in (
        (
            r"profitable|in the black|(?:turn\w*|made|makes|posted|reported|earned) a (?:net )?profit|makes money",
            _PROFIT,
            1,
        ),
        (r"unprofitable|loss-?making|in the red|los(?:es?|t|ing) money|(?:a|net) loss(?! of)", _PROFIT, -1),
        (r"cash[ -]generative|generat\w+ (?:\w+ )?(?:free )?cash|cash[ -]flow[ -]positive", _CASH_FLOW, 1),
        (r"burn\w* (?:through )?cash|cash burn|cash[ -]flow[ -]negative", _CASH_FLOW, -1),
        (
            r"under-?valued|underpriced|a bargain|(?:offers?|has|leaves|suggests?) (?:(?!little|limited)\w+ )?upside",
            ("upside",),
            1,
        ),
        (r"over-?valued|overpriced", ("upside",), -1),
        (r"net cash(?! flow| from)|more cash than debt", ("net_debt",), -1),
        (r"more debt than cash|(?:has|carries) net debt(?! of)", ("net_debt",), 1),
        (r"overbought(?! (?:threshold|line|level|mark))", ("overbought",), 1),
        (r"oversold(?! (?:threshold|line|level|mark))", ("oversold",), 1),
    )
]
_SHORT_OF = pattern(
    r"\b(?:near\w*|approach\w*|close to|toward|short of|below|above|between|almost|less|from)(?: \w+){0,3} $"
)
_SIGN = words("(?P<up>positive)|negative")


def _contradicted(text: str, position: int, sign: int, values: list[float]) -> bool:
    """With several facts to go by, words stand if any one of them bears them out."""
    if is_negated(text, position):
        return bool(values) and all(value * sign > 0 for value in values)
    return bool(values) and all(value * sign < 0 for value in values)


def _clause(text: str, position: int) -> str:
    return text[clause_start(text, position) : clause_end(text, position)]


def _of_year(facts: Facts, clause: str) -> Facts:
    years = years_in(clause)
    return {key: fact for key, fact in facts.items() if not years or years & (fact_years(key, fact) or years)}


def _changes(metrics: frozenset[str], facts: Facts, clause: str) -> list[float]:
    own = {key: fact for key, fact in facts.items() if subjects(key)[0] in metrics and "_vs_" not in key}
    past = {key: fact for key, fact in own.items() if not key.startswith(("implied", "expected"))}
    if re.search(r"\bquarter|\bQ[1-4]", clause) and "revenue" in metrics:
        past = {key: fact for key, fact in past.items() if "quarter" in key}
    elif "revenue_growth" in past and re.search(r"last year|fiscal year|full.year|FY", clause):
        past = {key: fact for key, fact in past.items() if "quarter" not in key and "cagr" not in key}
    values = [fact["value"] for key, fact in _of_year(past, clause).items() if is_change(key, fact)]
    years = years_in(clause)
    for metric in metrics:
        series = sorted(
            (max(fact_years(key, fact), default=9999), fact["value"])
            for key, fact in own.items()
            if key.partition("_fy")[0] == metric and not is_change(key, fact)
        )
        steps = [*pairwise(series), *((first, series[-1]) for first in series[:-2])]
        values += [b[1] - a[1] for a, b in steps if a[0] != b[0] and (not years or years & {a[0], b[0]})]
    if "price" in metrics and values:
        values += [fact["value"] for key, fact in facts.items() if key in ("price_vs_high", "max_drawdown")]
    return values


def _subject(reading: Reading, word: re.Match[str]) -> Mention | None:
    text = reading.text
    for mention in reading.mentions:
        if word.start() <= mention.start < word.end():
            return mention
        if mention.start >= word.end() and _LEADS_TO_SUBJECT.fullmatch(text, word.end(), mention.start):
            return None if text[mention.end :].startswith(" growth") else mention
    before = [
        mention for mention in reading.mentions if clause_start(text, word.start()) <= mention.start < word.start()
    ]
    if before and _AFTER_SUBJECT.fullmatch(text, before[-1].end, word.start()):
        return before[-1]
    company = re.search(r"\b(?:company|business)(?: \w+){0,2} $", text[: word.start()])
    if not before and (word.re is _GROWTH or (company and re.match("gr[eo]w|shr", word[0]))):
        return Mention("revenue", word.start(), word.start(), frozenset({"revenue"}))
    return None


def _moves(reading: Reading, facts: Facts) -> Iterator[str]:
    text = reading.text
    for word in (*MOVE.finditer(text), *_GROWTH.finditer(text)):
        subject = _subject(reading, word)
        if not subject or is_supposed(text, word.start()) or re.match(r" (?:\w+ )?(?:above|below)", text[word.end() :]):
            continue
        sign = 1 if (word["up"] if word.re is MOVE else not (word["down"] or word["shrinking"])) else -1
        if "loss" in subject.text.lower() or "burn" in subject.text.lower():
            sign *= 1 if word[0].startswith(("improv", "worsen", "deterior")) else -1
        elif subject.metrics & {"debt", "net_debt"} and word[0].startswith(("improv", "worsen", "deterior")):
            sign = -sign
        if _contradicted(text, word.start(), sign, _changes(subject.metrics, facts, _clause(text, word.start()))):
            yield f'"{word[0]}" is the wrong direction for the cited figures of {subject.text}'


def _levels(metrics: frozenset[str] | tuple[str, ...], facts: Facts) -> list[Fact]:
    return [fact for key, fact in facts.items() if re.sub(r"_(?:fy\d{4}|bear|bull)$", "", key) in metrics]


def _gaps(left: frozenset[str], right: frozenset[str], facts: Facts, clause: str) -> list[float]:
    """By how much the cited facts put `left` above `right`."""
    case = next((f"fair_value_{name}" for name in ("bear", "bull") if name in clause.lower()), "fair_value")
    others = {"fair_value", "fair_value_bear", "fair_value_bull"} - {case}
    facts = {key: fact for key, fact in facts.items() if key not in others}
    gaps = [
        a["value"] - b["value"] for a in _levels(left, facts) for b in _levels(right, facts) if a["unit"] == b["unit"]
    ]
    relations = [
        ("price_vs_sma_50", "price", "sma_50"),
        ("price_vs_sma_200", "price", "sma_200"),
        ("price_vs_high", "price", "high_52w"),
        ("net_debt", "debt", "cash"),
        *([("upside", "fair_value", "price")] if case == "fair_value" else []),
    ]
    for key, first, second in relations:
        if key in facts and first in left and second in right:
            gaps.append(facts[key]["value"])
        if key in facts and second in left and first in right:
            gaps.append(-facts[key]["value"])
    return gaps


def _comparisons(reading: Reading, facts: Facts) -> Iterator[str]:
    text = reading.text
    for word in _COMPARISON.finditer(text):
        objects = [mention for mention in reading.mentions if word.start() < mention.start <= word.end()][-1:]
        if not objects or is_supposed(text, word.start()):
            continue
        objects += [
            m for m in reading.mentions if m.start > word.end() and _JOINED.fullmatch(text, objects[0].end, m.start)
        ]
        earlier = [mention for mention in reading.mentions if mention.end <= word.start()]
        near = [mention for mention in earlier if mention.start >= clause_start(text, word.start())]
        left = near[-1].metrics if near else earlier[0].metrics if earlier else frozenset()
        for right in objects:
            if right.metrics <= _PRICE_MARKS and not (near and left <= _PRICE_MARKS):
                left = frozenset({"price"})
            for metric in right.metrics if right.metrics <= _PRICE_MARKS else ():
                gaps = _gaps(left, frozenset({metric}), facts, _clause(text, word.start()))
                if "both" in word[0] and _contradicted(text, word.start(), 1 if word["up"] else -1, gaps):
                    yield f'"{word[0]}{right.text}" is not so by the cited figures'
            gaps = [] if left & right.metrics else _gaps(left, right.metrics, facts, _clause(text, word.start()))
            if _contradicted(text, word.start(), 1 if word["up"] else -1, gaps):
                yield f'"{word[0].split()[0]} {right.text}" is not so by the cited figures'


def _state_values(metrics: tuple[str, ...], facts: Facts, clause: str) -> list[float]:
    match metrics[0]:
        case "upside":
            return _gaps(frozenset({"fair_value"}), frozenset({"price"}), facts, clause)
        case "net_debt":
            return _gaps(frozenset({"debt"}), frozenset({"cash"}), facts, clause)
        case "overbought" | "oversold":
            readings = [fact["value"] for fact in _levels(("rsi_14",), facts)]
            return [value - 70 if metrics[0] == "overbought" else 30 - value for value in readings]
    dated = _of_year(facts, clause)
    chosen = metrics[3:] if "operati" in clause.lower() else metrics[:3]
    return [fact["value"] for fact in _levels(chosen, dated) or _levels(metrics, dated)]


def _states(reading: Reading, facts: Facts) -> Iterator[str]:
    text = reading.text
    for phrase, metrics, sign in _STATES:
        for word in phrase.finditer(text):
            if is_supposed(text, word.start()) or _SHORT_OF.search(
                text, clause_start(text, word.start()), word.start()
            ):
                continue
            if _contradicted(text, word.start(), sign, _state_values(metrics, facts, _clause(text, word.start()))):
                yield f'"{word[0]}" disagrees with the cited figures'
    for word in _SIGN.finditer(text):
        subject = _subject(reading, word)
        if subject and not is_supposed(text, word.start()):
            dated = _of_year(facts, _clause(text, word.start()))
            returns = [
                fact for key, fact in dated.items() if "price" in subject.metrics and re.match(r"return_\d", key)
            ]
            values = [fact["value"] for fact in _levels(subject.metrics - {"price"}, dated) + returns]
            if _contradicted(text, word.start(), 1 if word["up"] else -1, values):
                yield f'"{word[0]}" is the wrong sign for the cited {subject.text}'


def _journeys(reading: Reading, values: list[float | None]) -> Iterator[str]:
    """Checks "rose from A to B", "fell to B from A" and "B, up from A"."""
    text = reading.text
    for (first, a), (second, b) in pairwise(zip(reading.figures, values, strict=True)):
        if a is None or b is None or first.quantity.kind != second.quantity.kind or first.sense.is_move:
            continue
        if re.search(r"\bfrom\b", first.before) and re.search(r"\bto (?:\w+ ){0,3}$", second.before):
            change, end = b - a, first.quantity.start
        elif re.search(r"\bfrom\b", second.before):
            change, end = a - b, second.quantity.start
        else:
            continue
        verbs = list(MOVE.finditer(text, 0, end))
        if not verbs or verbs[-1].start() < clause_start(text, first.quantity.start):
            continue
        verb = verbs[-1]
        # A loss that grows is a figure that falls.
        if a < 0 and b < 0 and not first.quantity.sign and not verb[0].startswith(("improv", "worsen", "deterior")):
            change = -change
        if _contradicted(text, verb.start(), 1 if verb["up"] else -1, [change]):
            yield f'"{verb[0]}" is the wrong direction for "{first.quantity.text}" and "{second.quantity.text}"'


def wrong_directions(reading: Reading, facts: Facts, values: list[float | None]) -> Iterator[str]:
    """`values` holds, for each figure of the reading, the value of the cited fact that it is."""
    yield from _journeys(reading, values)
    yield from _moves(reading, facts)
    yield from _comparisons(reading, facts)
    yield from _states(reading, facts)
