"""Any OpenAI-compatible server, through ChatOpenAI, inside a cost cap."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

import httpx2
import openai
from langchain_openai import ChatOpenAI
from langchain_openai.chat_models.base import OpenAIRefusalError
from pydantic import BaseModel, Field, SecretStr

from research_agent.errors import SourceError
from research_agent.options import Budget, ModelChoice, Options
from research_agent.recording.cache import DAY, Keep
from research_agent.recording.recorder import Call, Recorder, without_secrets
from research_agent.recording.wire import TIMED_OUT, Reply, Request, Sender, no_answer, not_sent
from research_agent.records import Usage, total_usage
from research_agent.settings import OPENAI_URL, Settings, revealed, without_credentials
from research_agent.sources.reading import number
from research_agent.writing.model_writer import Draft
from research_agent.writing.prompts import Messages, estimate_tokens, size_of

_JSON = {"content-type": "application/json"}
# The SDK trusts the shape of a reply, so a strange server raises the last four.
_FAILURES = (openai.OpenAIError, OpenAIRefusalError, ValueError, TypeError, LookupError, AttributeError)


def _at_most(count: int) -> Any:
    """Stops a small model from looping, without refusing the reply of a server that ignores the limit."""
    return Field(json_schema_extra={"maxItems": count})


class _Claim(BaseModel):
    text: str
    cites: list[str] = _at_most(6)


class _Argument(BaseModel):
    summary: list[_Claim] = _at_most(3)
    case_for: list[_Claim] = _at_most(4)
    case_against: list[_Claim] = _at_most(4)
    risks: list[_Claim] = _at_most(3)


_SCHEMA_TOKENS = estimate_tokens(json.dumps(_Argument.model_json_schema()))


class _Transport(httpx2.BaseTransport):
    """Hands the SDK's request to the recorder, which also does the retrying."""

    def __init__(self, call: Call, settings: Settings, metered: Callable[[Sender], Sender]) -> None:
        self._call, self._settings, self._metered = call, settings, metered
        self.reply: Reply | None = None

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        def send_live(recorded: Request) -> Reply:
            if not (self._settings.api_key or self._settings.base_url):
                return not_sent("neither OPENAI_API_KEY nor OPENAI_BASE_URL is set")
            try:
                with httpx2.Client(timeout=self._settings.model_timeout) as client:
                    response = client.post(request.url, content=recorded.body, headers=request.headers)
            except httpx2.HTTPError as error:
                return no_answer(timed_out=isinstance(error, httpx2.TimeoutException))
            # A password in the address travels encoded, in a form that the settings do not know.
            content = without_secrets(response.content, response.request.headers.get("authorization", "").split())
            return Reply(response.status_code, content, response.headers.get("retry-after", ""))

        # Only the top level is sorted: a model writes its fields in the order of the schema.
        body = json.dumps(dict(sorted(json.loads(request.read()).items()))).encode()
        request.headers.pop("content-length", None)
        recorded = Request("POST", without_credentials(str(request.url)), body)
        # A request that timed out may have been billed, so it is not sent again.
        self.reply = self._call.send(recorded, self._metered(send_live), timeouts=1)
        return httpx2.Response(self.reply.status_code, content=self.reply.content, headers=_JSON)


class Model:
    def __init__(
        self,
        choice: ModelChoice,
        options: Options,
        symbol: str,
        recorder: Recorder,
        settings: Settings,
        budget: Budget | None,
        visit: int = 0,
    ) -> None:
        self._choice, self._max_cost, self._symbol = choice, options.max_cost, symbol
        self._recorder, self._settings, self._budget = recorder, settings, budget
        self._suffix = (f"-{options.revision}" if options.revision else "") + (f"-again-{visit}" if visit else "")
        self.usage = options.spent or Usage(model_calls=0, input_tokens=0, output_tokens=0, cost_usd=choice.cost(0, 0))
        # A reused reply counts here, or it would make room for a repair that the cap refused the first time.
        self._against_cap = self.usage["cost_usd"] or 0.0

    def ask(self, purpose: str, messages: Messages) -> Draft:
        prompt_tokens = size_of(messages) + _SCHEMA_TOKENS
        worst = self._choice.cost(prompt_tokens, self._choice.max_tokens) or 0.0
        if not self._max_cost or worst + self._against_cap > self._max_cost:
            raise SourceError(f"a call to {self._choice.name} could have passed the cost cap of ${self._max_cost:g}")
        keep = Keep(f"model-{self._symbol}-{purpose}", 30 * DAY)
        with self._recorder.call(f"model-{purpose}{self._suffix}", keep) as call:
            transport = _Transport(call, self._settings, partial(self._metered, worst, prompt_tokens))
            try:
                argument = self._chat(transport).invoke(messages)
            except _FAILURES as error:
                raise SourceError(f"{self._choice.name} {_trouble(error, transport.reply)}") from error
            finally:
                self._count(call, self._usage_of(transport.reply, prompt_tokens))
        if not isinstance(argument, _Argument):
            raise SourceError(f"{self._choice.name} sent an empty reply")
        return argument.model_dump()

    def _chat(self, transport: _Transport) -> Any:
        settings = self._settings
        chat = ChatOpenAI(
            model=self._choice.name,
            api_key=settings.api_key or SecretStr("none"),  # the SDK insists; a local server does not
            base_url=revealed(settings.base_url) or OPENAI_URL,
            max_completion_tokens=self._choice.max_tokens,
            max_retries=0,
            use_responses_api=False,
            disable_streaming=True,
            openai_proxy=None,
            http_client=httpx2.Client(transport=transport, trust_env=False),
        )
        return chat.with_structured_output(_Argument, method="json_schema")

    def _metered(self, worst: float, prompt_tokens: int, sender: Sender) -> Sender:
        """The sender, drawing on a batch's budget. A call that dies or times out keeps what was set aside."""
        if not (budget := self._budget):
            return sender

        def send(request: Request) -> Reply:
            if not budget.reserve(worst):
                return not_sent("a call could have passed the batch's cost cap")
            reply = sender(request)
            if reply.status_code != TIMED_OUT:
                usage = self._usage_of(reply, prompt_tokens)
                budget.release(worst - ((usage["cost_usd"] or 0.0) if usage else 0.0))
            return reply

        return send

    def _usage_of(self, reply: Reply | None, prompt_tokens: int) -> Usage | None:
        """From the raw reply, since one that cannot be parsed is paid for too."""
        if not reply or reply.status_code != 200 or reply.json() is None:
            return None
        sent = int(max(0, number(reply.json(), "usage", "prompt_tokens") or prompt_tokens))
        received = int(max(0, number(reply.json(), "usage", "completion_tokens") or estimate_tokens(reply.text)))
        return Usage(
            model_calls=1, input_tokens=sent, output_tokens=received, cost_usd=self._choice.cost(sent, received)
        )

    def _count(self, call: Call, usage: Usage | None) -> None:
        if not usage:
            return
        self._against_cap += usage["cost_usd"] or 0.0
        if not call.is_reused:
            call.cassette.notes["usage"] = usage
            self.usage = total_usage(self.usage, usage)


def _trouble(error: Exception, reply: Reply | None) -> str:
    if isinstance(error, openai.LengthFinishReasonError):
        return "was cut off at the token limit"
    if isinstance(error, OpenAIRefusalError):
        return "declined to write"
    if reply is None:
        return "could not be asked"
    if reply.status_code in (401, 403):
        return f"refused the key (HTTP {reply.status_code})"
    return "did not reply in the requested form" if reply.status_code == 200 else reply.trouble
