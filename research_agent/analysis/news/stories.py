"""Chooses the recent, distinct headlines that are about the company."""

import re
from urllib.parse import parse_qsl, urlsplit

from research_agent.analysis.news.names import mention_pattern, unaccented, word_set
from research_agent.analysis.news.tone import tone_of
from research_agent.domain.records import Headline, Identity, Story
from research_agent.domain.text import days_between

MAX_STORIES = 12
MAX_AGE_DAYS = 30
_NEAR_SAME_OVERLAP = 0.75
_TRACKING = re.compile(r"utm_|guc|\.tsrc$|(yptr|ncid|fbclid|gclid|ref|src|siteid|mod)$")
_WIRE_LABEL = re.compile(r"^(update \d+|update|exclusive|breaking|corrected|refile)\s*[-:–]\s*")
_FILLER = word_set("a an the of to in on for and its is are s by at with")
_REVERSING = word_set("""
    not no never t denies deny denied cancels scraps drops ends fails rejects loses halts delays without unlikely""")


def _address(url: str) -> str:
    """The page that a link leads to, whatever its scheme and tracking parameters."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return url
    query = sorted(pair for pair in parse_qsl(parts.query, keep_blank_values=True) if not _TRACKING.match(pair[0]))
    return parts.netloc.lower().removeprefix("www.") + parts.path.rstrip("/") + (f"?{query}" if query else "")


def _words(headline: Headline, identity: Identity) -> list[str]:
    title = headline["title"]
    if headline["publisher"]:
        title = re.sub(rf"(?i)\s(?:[-–—|]|by)\s{re.escape(headline['publisher'])}$", "", title)
    title = _WIRE_LABEL.sub("", unaccented(mention_pattern(identity, title).sub("_", title)).casefold())
    return [word for word in re.findall(r"(?<!\w)[-+−]\d+|\w+", title) if word not in _FILLER]


def _says_the_same(first: Headline, second: Headline, identity: Identity) -> bool:
    """One title only adds a few words to the other. A changed or moved word may change the meaning."""
    shorter, longer = sorted((_words(first, identity), _words(second, identity)), key=len)
    if shorter == longer:
        return True
    remaining = iter(longer)
    return (
        len(shorter) >= _NEAR_SAME_OVERLAP * len(longer)
        and all(word in remaining for word in shorter)
        and not _REVERSING & (set(longer) - set(shorter))
        and {tone_of(first["title"], identity), tone_of(second["title"], identity)} != {"positive", "negative"}
    )


def _is_duplicate(headline: Headline, kept: list[Headline], identity: Identity) -> bool:
    address = _address(headline["url"])
    return any(
        (address and address == _address(other["url"])) or _says_the_same(headline, other, identity) for other in kept
    )


def _is_on_topic(headline: Headline, identity: Identity) -> bool:
    only_tag = {ticker.upper() for ticker in headline["tickers"]} == {identity["symbol"].upper()}
    title = headline["title"]
    return bool(mention_pattern(identity, title).search(title) or (only_tag and title.strip()))


def _age_in_days(headline: Headline, as_of: str) -> int | None:
    try:
        return days_between(headline["published"], as_of)
    except ValueError:
        return None


def select_stories(
    headlines: list[Headline], identity: Identity, as_of: str, *, cut_off: bool = False
) -> tuple[list[Story], dict[str, int]]:
    """The stories, newest first, and how many headlines were dropped for each reason.

    With `cut_off`, headlines published after the day `as_of` are dropped too.
    """
    dropped = {"duplicate": 0, "old": 0, "off_topic": 0, "later": 0}
    kept: list[Headline] = []
    in_order = sorted(
        headlines, key=lambda headline: (headline["title"], headline["url"], headline["publisher"], headline["tickers"])
    )
    for headline in sorted(in_order, key=lambda headline: headline["published"], reverse=True):
        age = _age_in_days(headline, as_of)
        if age is None or age > MAX_AGE_DAYS:  # An undated story cannot be shown to be recent.
            dropped["old"] += 1
        elif cut_off and age < 0:
            dropped["later"] += 1
        elif not _is_on_topic(headline, identity):
            dropped["off_topic"] += 1
        elif _is_duplicate(headline, kept, identity):
            dropped["duplicate"] += 1
        else:
            kept.append(headline)
    stories = [
        Story(
            id=f"news_{number}",
            title=headline["title"],
            url=headline["url"],
            publisher=headline["publisher"],
            published=headline["published"],
            tone=tone_of(headline["title"], identity),
        )
        for number, headline in enumerate(kept[:MAX_STORIES], start=1)
    ]
    return stories, dropped
