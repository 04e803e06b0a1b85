"""Shares out a memo's calls and money before each step, so that parallel calls cannot together pass a cap.

Every call is sized for its worst case. What it does not spend goes to the steps after it.
"""

from typing_extensions import TypedDict

from research_agent.domain.options import ModelChoice
from research_agent.settings import SMALLEST_PROMPT

MOST_CALLS = 12
# Of the money that is left. The rest is kept for the second reading, without which nothing is printed.
READING, MORE_READING, THESIS_WRITING, REPAIRING = 0.7, 0.25, 0.45, 0.5
OVER_THE_CAP = "could have passed the cost cap"
_SHORTEST_REPLY = 1500  # tokens


class Allowance(TypedDict):
    prompt_tokens: int
    reply_tokens: int
    money: float


def for_writing(model: ModelChoice, money: float, share: float) -> float:
    """That share of the money, or less if the rest would not pay for a second reading."""
    smallest_call = _cost(model, SMALLEST_PROMPT + 1, min(_SHORTEST_REPLY, model.max_tokens))  # a token for rounding
    return min(share * money, money - smallest_call)


def allowance_for(model: ModelChoice, money: float) -> Allowance | None:
    """Of one call. None if the money does not pay for one worth making."""
    prompt, reply = model.prompt_tokens, model.max_tokens
    if model.output_price:
        for_reply = min(money / 2, money - _cost(model, SMALLEST_PROMPT + 1, 0))
        reply = min(reply, max(_SHORTEST_REPLY, int(for_reply / model.output_price)))
    spare = money - reply * (model.output_price or 0)
    if model.input_price:
        prompt = min(prompt, int(spare / model.input_price))
    if money <= 0 or spare < 0 or prompt < SMALLEST_PROMPT:
        return None
    return Allowance(prompt_tokens=prompt, reply_tokens=reply, money=money)


def shared_among(model: ModelChoice, money: float, calls: int) -> list[Allowance]:
    """An equal allowance for each of as many of these calls as the money pays for."""
    for count in range(calls, 0, -1):
        if allowance := allowance_for(model, money / count):
            return [allowance] * count
    return []


def _cost(model: ModelChoice, prompt: int, reply: int) -> float:
    return model.cost(prompt, reply) or 0.0
