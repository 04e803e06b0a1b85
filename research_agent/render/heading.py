"""The title, subtitle, footer and leading sections that every format prints."""

from research_agent.analysis.failures import described, why_incomplete
from research_agent.domain.memo import BUILT_IN, Memo, Section, Sentence
from research_agent.domain.text import long_date
from research_agent.writing.blocks import bullets, paragraph, plain, section


def title(memo: Memo) -> str:
    return f"{memo['name']} ({memo['ticker']})"


def stance_words(stance: str) -> str:
    return stance.replace("_", " ").capitalize()


def subtitle(memo: Memo) -> str:
    what = "Earnings note" if memo.get("is_note") else ""
    return " · ".join(filter(None, (what, memo["exchange"], memo["industry"], f"as of {long_date(memo['as_of'])}")))


def footer(memo: Memo) -> str:
    writer = "the built-in writer" if memo["writer"]["name"] == BUILT_IN else "a model, under code's checks"
    return f"Run {memo['run_id']}, written by {writer}."


def tone_of(memo: Memo, section: Section, sentence: Sentence) -> str:
    """The tone that colours a sentence's lead: the stance in the conclusion, and a story's tone in the news."""
    if section["id"] == "conclusion":
        return memo["stance"] if sentence.get("lead") == f"{stance_words(memo['stance'])}." else ""
    return next((story["tone"] for story in memo["news"] if "url" in sentence and story["id"] in sentence["cites"]), "")


def sections_of(memo: Memo) -> list[Section]:
    """What is missing and what changed come first. `sections` has neither, as it depends on the evidence alone."""
    return [*_incomplete(memo), *_changes(memo), *memo["sections"]]


def _incomplete(memo: Memo) -> list[Section]:
    if not (failures := why_incomplete(memo)):
        return []
    text = f"{described(failures)} Its figures and its stance may differ from those of a complete memo."
    return section("incomplete", "This memo is incomplete", paragraph([plain(text)]))


def _changes(memo: Memo) -> list[Section]:
    if memo.get("is_note") or not (changes := memo["changes"]):  # a note has its own section on that
        return []
    heading = f"What changed since {long_date(min(change['since'] for change in changes))}"
    return section("changes", heading, bullets(plain(change["text"]) for change in changes))
