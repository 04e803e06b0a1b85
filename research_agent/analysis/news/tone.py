"""The tone of a headline toward one company, from a small linear model. docs/news.md describes it."""

import json
import re
from functools import cache
from itertools import pairwise
from pathlib import Path

from research_agent.analysis.news.names import mention_pattern, unaccented, word_set
from research_agent.domain.records import Identity, Tone

WEIGHTS_FILE = Path(__file__).with_name("tone_weights.json")

_COMPANY = "@"
_TOKEN = re.compile(r"[a-z]+(?:&[a-z]+)?|\d[\d,.]*\d|\d|[@%?;:,|]")
_TICKER_IN_BRACKETS = re.compile(r"\((?:[A-Za-z]+ ?: ?)?[A-Z0-9.\-@ ]{1,12}\)")
_SENTENCE_BREAK = re.compile(r"(?<=[a-z%]{3})\. (?=[A-Z@])| [-–—]+ |—")
_HARD_BREAKS = frozenset((";", ":", "|", "?"))
_SOFT_BREAKS = frozenset(("as", "but", "while", "after", "despite", "amid", "though", "although", "even", "because"))
_NEGATIONS = frozenset(("not", "no", "never", "unlikely", "without", "nor"))

# Words of one class share their weights, so a word that the training headlines lack still counts.
_LEXICON = {
    "UP": """rise rose risen gain jump surge soar rally climb rebound advance spike zoom spurt up higher high grow grew
        growth increase raise boost lift double triple hike recover recovery accelerate pop skyrocket leap widen swell
        mount""",
    "DOWN": """fall fell fallen drop slip slide slid slump plunge tumble sink sank dip decline tank crash down lower low
        cut slash trim reduce shrink shrank ease narrow plummet dive retreat shed halve slow slowdown decrease skid
        crater pullback""",
    "GOOD": """beat outperform upgrade bullish strong stronger robust solid upbeat win won approval approve
        breakthrough buyback overweight upside undervalued optimistic optimism positive exceed surpass boom
        success successful improve benefit attractive winner shine thrive stellar bargain strengthen profitable
        turnaround tailwind momentum secure award good best better favourite favorite buoy cheer resilient impressive
        blowout outpace outshine roar blockbuster milestone""",
    "BAD": """miss downgrade bearish weak weaker weaken weakness underperform underweight overvalued warn lawsuit
        sue probe investigation investigate fraud recall penalty scandal layoff bankruptcy bankrupt default halt
        suspend ban delay stall fail failure disappoint disappointing struggle trouble woe crisis hurt worst worse
        negative avoid selloff headwind setback breach hack outage accuse allege violation reject lose lost loser
        writedown impairment threat threaten drag sluggish slam dump downside boycott antitrust subpoena
        bad poor suffer lag falter stumble gloomy dent headache turmoil blow misleading collapse
        allegation deceptive complaint litigation shortage disruption glitch defect ditch underperformance indict""",
    "BURDEN": "loss cost debt expense npa provision deficit risk concern fear worry pressure",
}
# Idioms, each put as a plain word that the model knows.
_IDIOMS = [
    (re.compile(rf"\b(?:{idiom})\b"), plain)
    for idiom, plain in (
        (r"per ?cent|pct", "%"),
        (r"sell-off", "selloff"),
        (r"buy-back|repurchases?", "buyback"),
        (r"top(?:s|ped)(?=(?: \S+){0,3} (?:estimates|expectations|forecasts|views))|better-than-expected", "beats"),
        (r"falls? short|fell short|(?:worse|weaker)-than-expected", "misses"),
        (r"record(?= (?:\w+ )?(?:profit|revenue|sale|order|result|earning|deliver|backlog|margin|cash))", "strong"),
        (r"weigh(?:s|ed|ing)? on", "hurts"),
        (r"fined|fines|(?<=illion )fine|to pay(?=.* (?:settle|claims))|class action", "penalty"),
        (r"lay(?:s|ing)? off|laid off|job cuts|(?:cuts?|slash(?:es)?|axes?) (?:\S+ ){0,2}jobs", "layoffs"),
        (r"chapter 11|going[- ]concern", "bankruptcy"),
        (r"price (?:target|objective)", "target"),
        (r"guidance", "forecast"),
        (r"(?:cuts|lowers|slashes|withdraws|suspends)(?= (?:\S+ ){0,3}(?:forecast|outlook|dividend))", "warns"),
    )
]
_WEIGHING_UP = re.compile(
    r"^\W*(?:assessing|evaluating|examining|exploring|a (?:closer )?look at|looking at|(?:is|are|should|does|did) )"
    r"|\bvaluation (?:check|after)\b|\b(?:assessing|evaluating|examining) \S* ?valuation\b",
    re.IGNORECASE,
)


def _stem(word: str) -> str:
    if len(word) > 4 and word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    for ending in ("ing", "ed", "s"):
        if word.endswith(ending) and len(word) - len(ending) >= 3 and not word.endswith("ss"):
            word = word.removesuffix(ending)
            break
    if len(word) > 3 and (word[-1] == "e" or (word[-1] == word[-2] and word[-1] not in "ls")):
        return word[:-1]
    return word


_CLASS_OF = {_stem(word): name for name, words in _LEXICON.items() for word in words.split()}
_EVENTS = frozenset(
    _stem(word)
    for word in word_set("""upgrade beat approval downgrade miss lawsuit sue probe investigation fraud recall penalty
        layoff bankruptcy breach outage accuse antitrust subpoena writedown indict warn""")
)
_RELIEF = ("dismiss", "win", "clear", "end", "drop", "exit", "avoid", "lift")


def _tokens(title: str, identity: Identity) -> list[str]:
    text = mention_pattern(identity, title).sub(f" {_COMPANY} ", title.replace(_COMPANY, " at "))
    text = _SENTENCE_BREAK.sub(" ; ", _TICKER_IN_BRACKETS.sub(" ", text))
    text = re.sub(r"['’]s\b", "", re.sub(r"n['’]t\b", " not", unaccented(text).lower()))
    text = re.sub(r"^.{0,60}@.{0,40}\b(?:highlights|recap|summary|takeaways):(?= \w)", "@", text)
    for idiom, plain in _IDIOMS:
        text = idiom.sub(plain, text)
    return ["0" if token[0].isdigit() else token for token in _TOKEN.findall(text)]


def _around_company(tokens: list[str], breaks: frozenset[str]) -> tuple[int, int]:
    """The bounds of the clause that first names the company; a bare name takes in the clause after it."""
    if _COMPANY not in tokens:
        return 0, len(tokens)
    place = tokens.index(_COMPANY)
    start = max((index + 1 for index in range(place) if tokens[index] in breaks), default=0)
    ends = (index for index in range(place, len(tokens)) if tokens[index] in breaks and index - start > 1)
    return start, next(ends, len(tokens))


def _signs(stems: list[str]) -> list[str]:
    """Each word's lexicon class, turned round by a negation or by what moves: a loss that narrows is good."""
    classes = [_CLASS_OF.get(stem, "") for stem in stems]
    signs = list(classes)
    for index, name in enumerate(classes):
        if name in ("UP", "DOWN"):
            for other in (index - 1, index + 1, index - 2, index + 2):
                if 0 <= other < len(stems) and classes[other] == "BURDEN" and (other < index or name == "DOWN"):
                    signs[index], signs[other] = "BAD" if name == "UP" else "GOOD", ""
                    break
        if signs[index] and _NEGATIONS.intersection(stems[max(0, index - 3) : index]):
            signs[index] = "NOT_GOOD" if signs[index] in ("UP", "GOOD") else "NOT_BAD"
    return signs


def _balance(signs: list[str]) -> int:
    score = sum(1 if sign in ("UP", "GOOD") else -1 for sign in signs if sign and sign != "NOT_BAD")
    return max(-2, min(2, score))


def _events(tokens: list[str], stems: list[str], signs: list[str], place: int, clause: range) -> set[str]:
    """Plain good or bad news in the company's clause, unless the company is the one that acts or is cleared."""
    if any(_stem(word) in stems for word in _RELIEF):
        return set()
    events = [index for index in clause if stems[index] in _EVENTS and signs[index] in ("GOOD", "BAD")]
    return {
        f"=event {signs[index]}"
        for index in events
        if not (index == place + 1 and tokens[index] in ("upgrades", "downgrades", "sues", "accuses"))
    }


def features(title: str, identity: Identity) -> set[str]:
    """What the model sees. Names that open with "=" come from the lexicon or the headline's shape."""
    tokens = _tokens(title, identity)
    stems = [_stem(token) for token in tokens]
    signs = _signs(stems)
    found = set(stems) | {f"{first} {second}" for first, second in pairwise(["^", *stems, "$"])}
    asks = "?" in tokens
    for scope, breaks in (("sentence", _HARD_BREAKS), ("clause", _HARD_BREAKS | _SOFT_BREAKS)):
        start, end = _around_company(tokens, breaks)
        found |= {f"={scope} {sign}" for sign in signs[start:end] if sign}
        found.add(f"={scope} {_balance(signs[start:end])} {asks}")
    found |= {f"in:{stem}" for stem in stems[start:end]}
    if not any(signs[start:end]):
        found.add(f"=elsewhere {_balance(signs)}")
    if _COMPANY in tokens:
        place = tokens.index(_COMPANY)
        after = [sign for sign in signs[place:end] if sign]
        before = [sign for sign in signs[start:place] if sign]
        found |= {f"=next {sign}" for sign in after[:1]} | {f"=previous {sign}" for sign in before[-1:]}
        found |= {f"after:{stem}" for stem in stems[place + 1 : min(end, place + 4)]}
        found |= {f"before:{stem}" for stem in stems[max(start, place - 3) : place]}
        if start and tokens[start - 1] == ":" and end == len(tokens) and not any(signs[start:]):
            found.add("=quoted source")
        found |= _events(tokens, stems, signs, place, range(start, end))
    if _WEIGHING_UP.search(title):
        found.add("=weighing up")
    if not any(signs):
        found.add("=listed" if tokens.count(",") > 1 and re.search(", @|@ ,", " ".join(tokens)) else "=no signs")
    return found


@cache
def _weights() -> dict[str, list[int]]:
    weights: dict[str, list[int]] = json.loads(WEIGHTS_FILE.read_bytes())
    return weights


def tone_by(weights: dict[str, list[int]], title: str, identity: Identity) -> Tone:
    """A feature's two weights are its votes for negative and for positive, each against neutral."""
    votes = [weights[feature] for feature in features(title, identity) | {"=bias"} if feature in weights]
    negative, positive = sum(vote[0] for vote in votes), sum(vote[1] for vote in votes)
    if max(negative, positive) <= 0:
        return "neutral"
    return "positive" if positive > negative else "negative"


def tone_of(title: str, identity: Identity) -> Tone:
    return tone_by(_weights(), title, identity)
