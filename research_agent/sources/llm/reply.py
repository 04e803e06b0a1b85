"""Reads what a chat server sent: the answer, the billed tokens, or what went wrong."""

from contextlib import suppress
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from research_agent.domain.text import clean
from research_agent.recording.wire import TIMED_OUT, UNTRUSTED, Reply
from research_agent.sources.reading import dig, items, number
from research_agent.writing.messages import estimate_tokens

T = TypeVar("T", bound=BaseModel)
_MESSAGE_PATHS = (("error", "message"), (0, "error", "message"), ("error",), ("message",), ("detail",))


def content_of(reply: Reply) -> str:
    content = dig(reply.json(), "choices", 0, "message", "content")
    parts = [dig(part, "text") for part in items(content)] or [content]
    return "".join(part for part in parts if isinstance(part, str)).strip()


def parsed(content: str, shape: type[T]) -> T | None:
    """The JSON in the text, which may follow the model's thoughts and sit in a code fence or in prose."""
    # Some chat templates put the opening tag in the prompt. Thoughts may hold a draft, which is not the answer.
    _, closing_tag, after = content.partition("</think>")
    answer = after if closing_tag else "" if content.startswith("<think>") else content
    fenced = answer.split("```")[1::2]
    for text in (content, *(part[part.find("{") : part.rfind("}") + 1] for part in (*reversed(fenced), answer))):
        with suppress(ValidationError):
            return shape.model_validate_json(text)
    return None


def billed_tokens(reply: Reply, prompt_estimate: int) -> tuple[int, int] | None:
    """Input and output. A reply that cannot be used is paid for too; a refused request is not."""
    if reply.status_code != 200 or reply.json() is None:
        return None
    sent, received, total = (
        int(max(0, number(reply.json(), "usage", f"{kind}_tokens") or 0)) for kind in ("prompt", "completion", "total")
    )
    sent = sent or prompt_estimate
    # Gemini's thinking shows only in the total.
    return sent, max(received, total - sent) or estimate_tokens(reply.text)


def is_out_of_credit(reply: Reply) -> bool:
    return reply.status_code == 402 or "insufficient_quota" in (
        dig(reply.json(), "error", key) for key in ("code", "type")
    )


def trouble_with(reply: Reply, limit: int, *, is_set_by_cap: bool) -> str:
    """Why the reply holds no answer, to follow the model's name in a sentence. Empty if it may hold one."""
    choice = dig(reply.json(), "choices", 0)
    if reply.status_code != 200 or reply.json() is None or (dig(reply.json(), "error") and not choice):
        return failure(reply)
    if dig(choice, "finish_reason") == "length":
        setting = "--max-cost" if is_set_by_cap else "RESEARCH_AGENT_MAX_TOKENS, or the server's context"
        return f"was cut off at the limit of {limit:,} tokens; raise {setting}"
    if dig(choice, "message", "refusal") or dig(choice, "finish_reason") == "content_filter":
        return "declined to write"
    return "" if content_of(reply) else "sent an empty reply"


def failure(reply: Reply) -> str:
    """A failed request, with the server's own words."""
    if reply.status_code >= UNTRUSTED:
        return (
            f"{reply.trouble}; raise RESEARCH_AGENT_MODEL_TIMEOUT" if reply.status_code == TIMED_OUT else reply.trouble
        )
    if is_out_of_credit(reply):
        what = "was refused because the account has no credit left (insufficient_quota)"
    elif reply.status_code in (401, 403):
        what = f"refused the key (HTTP {reply.status_code})"
    else:
        what = "sent an error" if reply.status_code == 200 and reply.json() else reply.trouble
    is_plain_text = reply.json() is None and "<" not in reply.text
    said = [reply.text] if is_plain_text else [dig(reply.json(), *path) for path in _MESSAGE_PATHS]
    message = clean(next((text for text in said if isinstance(text, str)), ""), 300).rstrip(".")
    return f"{what}: “{message}”" if message else what
