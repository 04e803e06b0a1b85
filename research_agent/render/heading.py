"""What opens and closes a memo in every format."""

from research_agent.memo import Memo, Passage, Prose, Section
from research_agent.text import long_date


def title(memo: Memo) -> str:
    return f"{memo['name']} ({memo['ticker']})"


def stance_words(stance: str) -> str:
    return stance.replace("_", " ").capitalize()


def subtitle(memo: Memo) -> str:
    return " · ".join(filter(None, (memo["exchange"], memo["industry"], f"as of {long_date(memo['as_of'])}")))


def footer(memo: Memo) -> str:
    writer = "the built-in writer" if memo["writer"]["name"] == "built-in" else memo["writer"]["name"]
    return f"Run {memo['run_id']}, written by {writer}."


def sections_of(memo: Memo) -> list[Section]:
    """What changed comes first. It is kept out of `sections`, which depend on this run's evidence alone."""
    if not memo["changes"]:
        return memo["sections"]
    changes = Prose(kind="bullets", passages=[Passage(text=change["text"], cites=[]) for change in memo["changes"]])
    heading = f"What changed since {long_date(memo['changes'][0]['since'])}"
    return [Section(id="changes", title=heading, blocks=[changes]), *memo["sections"]]
