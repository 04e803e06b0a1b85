"""A question to a model and its answer, as the graph's state holds them."""

from typing import Any, Literal

from typing_extensions import TypedDict

from research_agent.domain.usage import Usage
from research_agent.writing.allowance import Allowance
from research_agent.writing.messages import Prompt

Form = Literal["json_schema", "json_object", "text"]


class Habits(TypedDict):
    """The form of request that a server turned out to take."""

    form: Form
    limit_name: Literal["max_tokens", "max_completion_tokens"]
    reasoning_effort: Literal["low"] | None


class ModelQuestion(TypedDict):
    name: str  # of its cassette, with `suffix`
    suffix: str  # tells apart the times that one run writes
    symbol: str
    topic: str
    model: dict[str, Any]  # a ModelChoice
    habits: Habits | None  # None until a call has been answered
    allowance: Allowance
    prompt: Prompt


class ModelAnswer(TypedDict):
    name: str
    topic: str
    claims: list[int]  # the prompt's
    lists: dict[str, list[Any]]  # the reply
    trouble: str  # why there is none, to follow the model's name in a sentence
    is_out_of_credit: bool
    habits: Habits
    usage: Usage  # what this run paid for
    calls: int  # two where the first reply ignored the schema
    charged: float  # against the cap
