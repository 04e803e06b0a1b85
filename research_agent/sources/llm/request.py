"""Builds a chat request with ChatOpenAI, in the form that this server takes."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import httpx2
import openai
from langchain_openai import ChatOpenAI
from langchain_openai.chat_models.base import OpenAIRefusalError
from pydantic import BaseModel, SecretStr

from research_agent.domain.options import ModelChoice
from research_agent.recording.wire import UNTRUSTED, Reply, not_sent
from research_agent.settings import OPENAI_URL
from research_agent.sources.llm.calls import Form, Habits
from research_agent.writing.messages import Messages
from research_agent.writing.prompting import with_shape

Post = Callable[[bytes, dict[str, str]], Reply]  # takes the body and the headers
# The SDK trusts the shape of a reply, so a strange server raises the last four.
_FAILURES = (openai.OpenAIError, OpenAIRefusalError, ValueError, TypeError, LookupError, AttributeError)
_ABOUT_FORMAT = re.compile(r"response.format|json.(schema|object|mode)|structured.output", re.IGNORECASE)


@dataclass(frozen=True)
class Dialect:
    """The request format that a server accepts. It depends only on options and replies, so a replay repeats it."""

    choice: ModelChoice
    form: Form = "json_schema"
    has_renamed_limit: bool = False

    @classmethod
    def of(cls, choice: ModelChoice, habits: Habits | None) -> "Dialect":
        if not habits:
            return cls(choice)
        learnt = {"limit_name": habits["limit_name"], "reasoning_effort": habits["reasoning_effort"]}
        return cls(choice.model_copy(update=learnt), habits["form"])

    @property
    def habits(self) -> Habits:
        return Habits(form=self.form, limit_name=self.choice.limit_name, reasoning_effort=self.choice.reasoning_effort)

    def after(self, reply: Reply) -> "Dialect | None":
        """What to try next, if the server may have refused the request for its form."""
        if not 400 <= reply.status_code < UNTRUSTED:
            return None
        if self.form != "text" and _ABOUT_FORMAT.search(reply.text) and reply.status_code not in (401, 402, 429):
            return replace(self, form="json_object" if self.form == "json_schema" else "text")
        if reply.status_code not in (400, 422):
            return None
        if self.choice.reasoning_effort and "reasoning" in reply.text:
            return replace(self, choice=self.choice.model_copy(update={"reasoning_effort": None}))
        if "max_completion_tokens" in reply.text and not self.has_renamed_limit:
            other = "max_completion_tokens" if self.choice.limit_name == "max_tokens" else "max_tokens"
            return replace(self, choice=self.choice.model_copy(update={"limit_name": other}), has_renamed_limit=True)
        # Not every server says what it objects to, and a refusal is free.
        return replace(self, form="json_object") if self.form == "json_schema" else None


class _Transport(httpx2.BaseTransport):
    def __init__(self, post: Post) -> None:
        self._post = post
        self.reply = not_sent("the request could not be built; check OPENAI_API_KEY")

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        # Only the top level is sorted: a model writes its fields in the order of the schema.
        body = json.dumps(dict(sorted(json.loads(request.read()).items()))).encode()
        headers = {name: value for name, value in request.headers.items() if name not in ("host", "content-length")}
        self.reply = self._post(body, headers)
        return httpx2.Response(
            self.reply.status_code, content=self.reply.content, headers={"content-type": "application/json"}
        )


def exchange(dialect: Dialect, messages: Messages, shape: type[BaseModel], key: SecretStr | None, post: Post) -> Reply:
    """The raw reply. The SDK's reading of it is too strict for other servers, and loses the usage when it fails."""
    choice, transport = dialect.choice, _Transport(post)
    chat: Any = ChatOpenAI(
        model=choice.name,
        api_key=key or SecretStr("none"),  # the SDK insists; a local server does not
        base_url=OPENAI_URL,  # `post` knows the address, on which the body must not depend
        extra_body={choice.limit_name: choice.max_tokens},  # ChatOpenAI would rename max_tokens
        reasoning_effort=choice.reasoning_effort,
        max_retries=0,
        use_responses_api=False,
        disable_streaming=True,
        openai_proxy=None,
        http_socket_options=(),  # or it warns, wrongly, that a proxy will be ignored
        http_client=httpx2.Client(transport=transport, trust_env=False),
        # Never used, but the default one reads the proxy and certificate variables, and raises on a bad one.
        http_async_client=httpx2.AsyncClient(transport=httpx2.AsyncBaseTransport(), trust_env=False),
    )
    if dialect.form == "json_schema":
        chat = chat.with_structured_output(shape, method="json_schema")
    else:
        messages = with_shape(messages, shape)
        chat = chat.bind(response_format={"type": "json_object"}) if dialect.form == "json_object" else chat
    with suppress(*_FAILURES):
        chat.invoke(messages)
    return transport.reply
