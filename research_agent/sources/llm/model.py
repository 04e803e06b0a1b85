"""Asks any OpenAI-compatible server for a reply of a given shape, recorded and inside an allowance."""

import time
from dataclasses import replace
from functools import partial
from typing import Any

from research_agent.domain.options import Budget, ModelChoice
from research_agent.domain.usage import Usage, no_usage, total_usage
from research_agent.errors import SourceError
from research_agent.recording.cache import DAY, CachePolicy
from research_agent.recording.recorder import Call, Recorder
from research_agent.recording.wire import MODEL_CASSETTES, NOT_SENT, TIMED_OUT, Reply, Request, not_sent
from research_agent.settings import Settings, without_credentials
from research_agent.sources.llm import server
from research_agent.sources.llm.calls import ModelAnswer, ModelQuestion
from research_agent.sources.llm.earmark import Earmark
from research_agent.sources.llm.reply import (
    billed_tokens,
    content_of,
    failure,
    is_out_of_credit,
    parsed,
    trouble_with,
)
from research_agent.sources.llm.request import Dialect, exchange
from research_agent.sources.reading import dig
from research_agent.writing.allowance import OVER_THE_CAP
from research_agent.writing.messages import size_of
from research_agent.writing.prompting import with_shape
from research_agent.writing.replies import VERDICTS, shape_of

_PATH = "chat/completions"
_out_of_credit: dict[str, Reply] = {}  # by batch id: what its later calls get instead of being sent


class ModelCall:
    """One question. It shares nothing with those that run beside it, so a replay takes the same path."""

    def __init__(
        self, question: ModelQuestion, recorder: Recorder, settings: Settings, budget: Budget | None, earmark: Earmark
    ) -> None:
        self._question, self._recorder, self._settings, self._budget = question, recorder, settings, budget
        self._earmark = earmark
        self._choice = ModelChoice.model_validate(
            question["model"] | {"max_tokens": question["allowance"]["reply_tokens"]}
        )
        self._dialect = Dialect.of(self._choice, question["habits"])
        self._messages = [(role, text) for role, text in question["prompt"]["messages"]]  # a checkpoint has no tuples
        self._shape = shape_of(question["prompt"]["limits"])
        self._prompt_tokens = size_of(with_shape(self._messages, self._shape))  # a schema is billed in either form
        self._worst_cost = self._choice.cost(self._prompt_tokens, self._choice.max_tokens) or 0.0
        self._usage = no_usage(self._choice.cost(0, 0))
        self._charged, self._calls = 0.0, 0
        self._is_out_of_credit = False

    def answer(self) -> ModelAnswer:
        try:
            lists, trouble = self._ask(), ""
        except SourceError as error:
            lists, trouble = {}, str(error)
        return ModelAnswer(
            name=self._question["name"],
            topic=self._question["topic"],
            claims=self._question["prompt"]["claims"],
            lists=lists,
            trouble=trouble,
            is_out_of_credit=self._is_out_of_credit,
            habits=self._dialect.habits,
            usage=self._usage,
            calls=self._calls,
            charged=self._charged,
        )

    def _ask(self) -> dict[str, list[Any]]:
        name = self._question["name"]
        reply = parsed(self._call(name), self._shape)
        if reply is None and self._question["habits"] is None and self._dialect.form == "json_schema":
            self._dialect = replace(self._dialect, form="json_object")  # the server ignored the schema
            reply = parsed(self._call(f"{name}-plain"), self._shape)
        if reply is None:
            raise SourceError("did not reply in the requested form")
        return reply.model_dump()

    def _call(self, name: str) -> str:
        """The text of one billed reply. Its cassette also holds the refusals that came before it."""
        if self._charged + self._worst_cost > self._question["allowance"]["money"]:
            raise SourceError(OVER_THE_CAP)
        self._calls += 1
        # An earlier reply is used only for the very same prompt.
        policy = CachePolicy(f"model-{self._question['symbol']}-{name}", 30 * DAY, survives_refresh=True)
        with self._recorder.call(f"{MODEL_CASSETTES}{name}{self._question['suffix']}", policy, to_model=True) as call:
            post = partial(self._post, call, time.monotonic() + self._settings.model_timeout)
            while True:
                reply = exchange(self._dialect, self._messages, self._shape, self._settings.api_key, post)
                if not (next_dialect := self._dialect.after(reply)):
                    break
                self._dialect = next_dialect
            self._count(call, reply)
            call.is_cacheable = reply.status_code == 200 and bool(dig(reply.json(), "choices"))
        self._is_out_of_credit = is_out_of_credit(reply)
        limit = self._choice.max_tokens
        if trouble := trouble_with(reply, limit, is_set_by_cap=limit < self._question["model"]["max_tokens"]):
            raise SourceError(trouble)
        return content_of(reply)

    def _post(self, call: Call, deadline: float, body: bytes, headers: dict[str, str]) -> Reply:
        return call.send(
            Request("POST", without_credentials(server.address(self._settings, _PATH)), body),
            partial(self._send_live, deadline, headers),
            timeouts=1,  # a request that timed out may have been billed
            is_final=lambda reply: is_out_of_credit(reply) or bool(self._dialect.after(reply)),
        )

    def _send_live(self, deadline: float, headers: dict[str, str], request: Request) -> Reply:
        """Draws on a batch's budget. A call that dies or times out keeps what was set aside."""
        budget = self._budget
        if budget and budget.batch_id in _out_of_credit:
            return _out_of_credit[budget.batch_id]
        is_second_reading = VERDICTS in self._question["prompt"]["limits"]
        if budget and not self._earmark.reserve(budget, self._worst_cost, is_second_reading=is_second_reading):
            return not_sent("a call could have passed the batch's cost cap")
        reply = server.send(self._settings, _PATH, deadline - time.monotonic(), headers, request.body)
        if budget:
            self._earmark.settle(budget, self._worst_cost, self._cost_of(reply))
        if is_out_of_credit(reply):
            if budget:
                _out_of_credit[budget.batch_id] = Reply(NOT_SENT, failure(reply).encode())
        elif reply.status_code != 200 and reply.asked_wait > max(0.0, deadline - time.monotonic()):
            # A replay has no clock, so the decision not to wait is recorded as the reply.
            why = f"{failure(reply)}, and asked for a longer wait than RESEARCH_AGENT_MODEL_TIMEOUT allows"
            return Reply(NOT_SENT, why.encode())
        return reply

    def _cost_of(self, reply: Reply) -> float:
        if reply.status_code == TIMED_OUT:
            return self._worst_cost
        return self._choice.cost(*billed_tokens(reply, self._prompt_tokens) or (0, 0)) or 0.0

    def _count(self, call: Call, reply: Reply) -> None:
        # A reused reply is charged too, or it would make room for calls that the cap refused the first time.
        self._charged += self._cost_of(reply)
        if (tokens := billed_tokens(reply, self._prompt_tokens)) and not call.is_reused:
            sent, received = tokens
            usage = Usage(model_calls=1, input_tokens=sent, output_tokens=received, cost_usd=self._choice.cost(*tokens))
            call.cassette.notes["usage"] = usage
            self._usage = total_usage(self._usage, usage)
