"""A user's view of a company: a thesis, assumptions, and the limits that would prove it wrong."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from research_agent.domain.assumptions import FACTS_BY_KEY, PATHS
from research_agent.domain.fact import part_id
from research_agent.domain.overrides import (
    YearPath,
    assumption_key,
    known_fact,
    known_key,
    read_assumptions,
    read_limit,
    read_path,
)
from research_agent.domain.text import clean, listed

LONGEST_THESIS, MOST_LIMITS = 2000, 50
_PARTS = ("thesis", "assume", "segments", "wrong_if")
_YEARS = (list, tuple, Mapping)
_STEADY_YEARS = 5  # that one number for growth sets
Side = Literal["below", "above"]
_SIDES: tuple[Side, ...] = ("below", "above")


class Limit(TypedDict):
    """The view is wrong if the fact is on this side of the threshold."""

    fact: str
    side: Side
    threshold: float


class CheckedLimit(Limit):
    state: Literal["holds", "crossed", "unchecked"]
    value: float | None
    text: str


class StoredView(TypedDict):
    """The part of a view that is no assumption, as a run's options hold it."""

    thesis: str
    limits: list[Limit]


class MemoView(TypedDict):
    thesis: str
    assume: dict[str, float | YearPath]  # those in force, after --assume
    segments: NotRequired[dict[str, dict[str, YearPath]]]  # as in the file
    limits: list[CheckedLimit]


@dataclass(frozen=True)
class View:
    thesis: str
    assume: dict[str, float]
    paths: dict[str, YearPath]
    part_paths: dict[str, YearPath]
    limits: list[Limit]


def crossed(view: MemoView | None) -> list[CheckedLimit]:
    return [limit for limit in view["limits"] if limit["state"] == "crossed"] if view else []


def parse_view(given: Mapping[str, Any], *, has_own_facts: bool = False) -> View:
    """Raises ValueError with the key's name. With `has_own_facts`, a limit may name a fact that is not built in."""
    parts = _by_key(given, "a view", _part_named)
    assumed = _by_key(parts.get("assume", {}), "assume", _assumption_named)
    yearly = {key: value for key, value in assumed.items() if key == "capex" or isinstance(value, _YEARS)}
    if others := [key for key in yearly if key not in PATHS]:
        raise ValueError(f"{others[0]} takes one number; only {listed(list(PATHS))} take years")
    # As text, so that a bare 1 or 20 is doubted as it is on the command line.
    assume = read_assumptions({key: str(value) for key, value in assumed.items() if key not in yearly})
    paths = {key: _path(key, years) for key, years in yearly.items()}
    segments = _by_key(parts.get("segments", {}), "segments", _segment_named)
    part_paths = {name: _growth_of(name, table) for name, table in segments.items()}
    if part_paths and "growth" in assume:  # only --assume outranks the segments
        paths["growth"] = [assume.pop("growth")] * _STEADY_YEARS
    facts = _by_key(parts.get("wrong_if", {}), "wrong_if", lambda typed: _fact_named(typed, has_own_facts))
    limits = [limit for name, sides in facts.items() for limit in _limits_on(name, sides)]
    if len(limits) > MOST_LIMITS:
        raise ValueError(f"wrong_if has {len(limits)} limits, and may have {MOST_LIMITS}")
    return View(_thesis(parts.get("thesis", "")), assume, paths, part_paths, limits)


def _path(key: str, given: object) -> YearPath:
    if isinstance(given, Mapping):
        return read_path(key, {str(year): str(value) for year, value in given.items()})
    if isinstance(given, list | tuple):
        return read_path(key, [str(value) for value in given])
    example = '"20b"' if key == "capex" else "0.1"
    raise ValueError(f"{key} takes years, as in {{ 2027 = {example} }}")


def _segment_named(typed: str) -> str:
    """Only the company's report can say whether it has the part."""
    axis, colon, name = clean(typed, 200).partition(":")
    return part_id(axis.strip().lower(), name) if colon else axis


def _growth_of(name: str, table: object) -> YearPath:
    if not table or not isinstance(table, Mapping):
        raise ValueError(f'{name} needs growth = {{ 2027 = 0.1 }} below a line that says [segments."{name}"]')
    try:
        growth = _by_key(table, name, lambda typed: known_key(typed, ["growth"]))["growth"]
        if isinstance(growth, _YEARS):
            return _path("growth", growth)
        return [read_assumptions({"growth": str(growth)})["growth"]] * _STEADY_YEARS
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def _by_key(table: object, name: str, key_of: Callable[[str], str]) -> dict[str, Any]:
    if not isinstance(table, Mapping):
        raise ValueError(f"{name} must be a table of keys and values")
    found = {}
    for typed, value in table.items():
        if (key := key_of(str(typed))) in found:
            raise ValueError(f"{key} is given twice")
        found[key] = value
    return found


def _part_named(typed: str) -> str:
    if typed in FACTS_BY_KEY:
        raise ValueError(f"{typed} belongs below a line that says [assume]")
    return known_key(typed, _PARTS)


def _assumption_named(typed: str) -> str:
    _refuse_thesis(typed)
    return assumption_key(typed, FACTS_BY_KEY)


def _fact_named(typed: str, has_own_facts: bool) -> str:
    _refuse_thesis(typed)
    try:
        return known_fact(typed)
    except ValueError as error:
        if has_own_facts:
            return clean(typed, 200)
        raise ValueError(f"wrong_if: {error}") from None


def _refuse_thesis(typed: str) -> None:
    """In TOML, a key belongs to the last table that was opened."""
    if typed == "thesis":
        raise ValueError("thesis belongs at the top, above [assume] and [wrong_if]")


def _thesis(given: object) -> str:
    if not isinstance(given, str):
        raise ValueError("thesis must be text, in quotation marks")
    if len(thesis := clean(given, LONGEST_THESIS + 1)) > LONGEST_THESIS:
        raise ValueError(f"thesis is longer than {LONGEST_THESIS:,} characters")
    return thesis


def _limits_on(name: str, given: object) -> list[Limit]:
    if not given or not isinstance(given, Mapping):
        raise ValueError(f"{name} needs a limit, as in {{ below = 0.1 }} or {{ above = 0.1 }}")
    try:
        sides = _by_key(given, name, lambda typed: known_key(typed, _SIDES))
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    found = {side: read_limit(name, str(sides[side])) for side in _SIDES if side in sides}
    if len(found) == len(_SIDES) and found["below"] >= found["above"]:
        raise ValueError(f"{name}: below must be less than above, or every figure would cross one of them")
    return [Limit(fact=name, side=side, threshold=threshold) for side, threshold in found.items()]
