"""The lines that open a memo in every format."""

from research_agent.memo import Memo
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
