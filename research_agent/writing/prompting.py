"""What all prompts share: the templates in prompts/, a line of evidence, and fitting evidence into the room."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic import BaseModel

from research_agent.domain.records import Claim
from research_agent.domain.text import clean
from research_agent.settings import bundled
from research_agent.writing.citable import Citable
from research_agent.writing.messages import Messages, estimate_tokens, size_of
from research_agent.writing.outline import Group
from research_agent.writing.placeholders import filled
from research_agent.writing.replies import shape_of

ROOMY = 6000  # tokens; a smaller prompt has short instructions
_SCHEMA_WRAPPER = 100  # tokens that the client adds around a schema that it sends as such


def fitted_groups(groups: list[Group], citables: Mapping[str, Citable], room: int) -> dict[str, list[str]]:
    """Lines by title. An id stands under the first group that lists it. One that is too long keeps out no other."""
    ranks: dict[str, tuple[float, str]] = {}
    for group in groups:
        own = [name for name in dict.fromkeys(group["ids"]) if name in citables]
        for place, name in enumerate((name for name in own if name not in ranks), 1):
            ranks[name] = place / group["weight"], group["title"]
    shown: dict[str, list[str]] = {group["title"]: [] for group in groups}
    for name in sorted(ranks, key=ranks.__getitem__):
        line, title = evidence_line(name, citables, shows_ids=True), ranks[name][1]
        size = estimate_tokens(f"{line}\n" if shown[title] else f"\n# {title}\n{line}\n")
        if size <= room:
            shown[title].append(line)
            room -= size
    return shown


def room_beside(room: int, messages: Messages, limits: dict[str, int]) -> int:
    return room - _SCHEMA_WRAPPER - size_of(with_shape(messages, shape_of(limits)))


def evidence_line(name: str, citables: Mapping[str, Citable], *, shows_ids: bool = False) -> str:
    citable, text = citables[name], citables[name]["text"]
    if citable["kind"] == "finding":
        text = filled(text, lambda fact: citables[fact]["figure"], shows_ids=shows_ids)
    value = f" = {citable['figure']}" if "figure" in citable else ""
    source = f" [{citable['source']}]" if citable["source"] else ""
    return inert(f"{name}: {text}{value}{source}")


def claim_line(claim: Claim, citables: Mapping[str, Citable]) -> str:
    """As a second reader sees it."""
    return json.dumps(inert(filled(claim["text"], lambda fact: citables[fact]["figure"])), ensure_ascii=False)


def with_shape(messages: Messages, shape: type[BaseModel]) -> Messages:
    """For a server that does not hold its model to a schema."""
    *earlier, (role, text) = messages
    return [*earlier, (role, f"{text}\n\n{_shape_request(shape)}")]


def inert(line: str) -> str:
    """So that it cannot close the tag around it."""
    return line.replace("<", "‹")


def render(template: str, **values: Any) -> str:
    return _templates().get_template(f"{template}.md.jinja").render(**values)


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(bundled("prompts"))
    templates = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    templates.filters |= {"inert": inert, "clean": clean}
    return templates


@lru_cache(maxsize=64)
def _shape_request(shape: type[BaseModel]) -> str:
    return render("shape", schema=json.dumps(_untitled(shape.model_json_schema()), separators=(",", ":")))


def _untitled(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    return {key: _untitled(value) for key, value in schema.items() if key != "title"}
