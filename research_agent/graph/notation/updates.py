"""Validates what a user's node or worker returns, and turns it into a state update."""

from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from pydantic import TypeAdapter, ValidationError

from research_agent.errors import ResearchError
from research_agent.graph.notation.additions import KnownFacts, read_additions
from research_agent.graph.notation.fields import Fields, builtin_fields, did_you_mean
from research_agent.graph.state import Update

_ADDITIONS = ("facts", "findings")


def from_worker(result: object, results: str, fields: Fields) -> object:
    """A value that is not an update is gathered. A dict is one if it has only fields, or one that says so."""
    if result is None:
        return None
    if isinstance(result, Mapping):
        keys = list(map(str, result))
        names_results = get_close_matches(results, keys, 1, cutoff=0.85)  # a misspelling too, which is then refused
        if names_results or any(key in _ADDITIONS for key in keys) or all(key in fields.names for key in keys):
            return result
    return {results: [result]}


def without_unchanged(result: object, state: Mapping[str, Any]) -> object:
    """A node that hands its whole state back would otherwise double every list and claim every fact."""
    if not isinstance(result, Mapping):
        return result
    is_whole = state.keys() <= result.keys()
    update = {key: value for key, value in result.items() if not (is_whole and key in state and value == state[key])}
    if isinstance(facts := update.get("facts"), Mapping):
        update["facts"] = {name: fact for name, fact in facts.items() if fact != state["facts"].get(name)}
    return update


def checked_update(node: str, result: object, fields: Fields, known: KnownFacts) -> Update:
    if result is None:
        return {}
    if not isinstance(result, Mapping):
        raise ResearchError(f"{node} returned a {type(result).__name__}. A node returns a dict of updates, or None.")
    update = {key: _checked_field(node, key, value, fields) for key, value in result.items() if key not in _ADDITIONS}
    try:
        facts, findings = read_additions(node, result, known)
    except ValueError as error:
        raise ResearchError(f"{node} returned something unusable: {_problem(error)}") from None
    if facts:
        update |= {"facts": facts, "users_facts": facts}
    return update | {"findings": findings} if findings else update


def _checked_field(node: str, key: str, value: object, fields: Fields) -> object:
    if key not in fields.names:
        hint = f"Declare a field of your own in class {fields.class_name}(TypedDict) of your --nodes file."
        nearest = did_you_mean(str(key), fields.names)
        raise ResearchError(f"{node} returned {key}, which is not a field of the state.{nearest} {hint}")
    if key in fields.reduced and key.startswith("processed_") and not isinstance(value, list):
        raise ResearchError(f"{node} returned a {type(value).__name__} for {key}. Put it in a list.")
    try:
        value = _adapter(key).validate_python(value) if key in builtin_fields() else value
        JsonPlusSerializer().dumps_typed(value)
    except ValidationError as error:
        raise ResearchError(f"{node} returned {key}, a built-in field, in another shape: {_problem(error)}") from None
    except TypeError as error:
        hint = "Use plain numbers, text, lists and dicts."
        raise ResearchError(f"{node} returned a value for {key} that cannot be stored ({error}). {hint}") from None
    return value


@cache
def _adapter(key: str) -> TypeAdapter[Any]:
    return TypeAdapter(builtin_fields()[key])


def _problem(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg'].removeprefix('Value error, ')}".removeprefix(": ")
