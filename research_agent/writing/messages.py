"""A prompt, and its size."""

import re

from typing_extensions import TypedDict

Messages = list[tuple[str, str]]
_PIECES = re.compile(r"[A-Za-z]{1,5}|[^ ]")


class Prompt(TypedDict):
    messages: Messages
    limits: dict[str, int]  # the lists of its reply, and the most items of each
    claims: list[int]  # the places of those that it is about, in the order of their numbers


def estimate_tokens(text: str) -> int:
    """Errs high: every digit, mark and non-ASCII byte counts as a token. Real tokenizers need a download."""
    return len(_PIECES.findall(text)) + len(text.encode()) - len(text)


def size_of(messages: Messages) -> int:
    return sum(estimate_tokens(text) + 8 for _, text in messages)
