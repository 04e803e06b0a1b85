"""The shapes that a model replies in. One malformed item does not spoil a reply, and gains nothing by its form."""

from functools import lru_cache
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, create_model, model_validator

from research_agent.domain.memo import Changes
from research_agent.domain.text import clean
from research_agent.writing.claims import DraftClaim
from research_agent.writing.placeholders import facts_in

# A reply is an object of lists. These keys hold other things than claims.
SEARCHES, SCENARIOS, VERDICTS = "searches", "scenarios", "verdicts"
FIGURES, CALCULATIONS = "figures", "calculations"
ANSWER = "answer"  # the claims that answer a question
MOST_CITES, MOST_SEARCHES = 6, 3
_LONGEST_FIELD = 500  # characters
_CHANGES = ("growth_points", "margin_points", "discount_rate_points")

# The classes below have no docstrings, which would be sent as part of the schema.


def _at_most(count: int) -> Any:
    """Stops a small model from looping, without refusing the reply of a server that ignores the limit."""
    return Field(json_schema_extra={"maxItems": count})


def _without_titles(schema: dict[str, Any]) -> None:
    for field in schema["properties"].values():
        field.pop("title", None)


class _Shape(BaseModel):
    model_config = ConfigDict(json_schema_extra=_without_titles)  # they repeat the keys, and take a prompt's room


class _Claim(_Shape):
    cites: list[str] = _at_most(MOST_CITES)  # first, so that the model chooses its evidence before it writes
    text: str

    @model_validator(mode="before")
    @classmethod
    def _tolerant(cls, given: Any) -> Any:
        given = given if isinstance(given, dict) else {"text": given}
        text, cites = given.get("text"), given.get("cites") or []
        names = [str(name) for name in (cites if isinstance(cites, list) else [cites])]
        changes = {name: _number(given.get(name)) for name in _CHANGES}
        return {"text": text if isinstance(text, str) else "", "cites": names} | changes


class _Scenario(_Claim):
    growth_points: float
    margin_points: float
    discount_rate_points: float


class _Verdict(_Shape):
    claim: int
    flaw: str  # comes before the verdict so that it informs it, and is never printed
    supported: bool

    @model_validator(mode="before")
    @classmethod
    def _tolerant(cls, given: Any) -> Any:
        given = given if isinstance(given, dict) else {}
        number = str(given.get("claim")).removesuffix(".0")
        claim = int(number) if number.isdecimal() and len(number) < 9 else 0
        return {"claim": claim, "flaw": clean(given.get("flaw"), 200), "supported": given.get("supported") is True}


class _Step(_Shape):
    id: str
    label: str

    @model_validator(mode="before")
    @classmethod
    def _tolerant(cls, given: Any) -> Any:
        given = given if isinstance(given, dict) else {}
        fields = {name: clean(given.get(name), _LONGEST_FIELD) for name in cls.model_fields}
        return fields | {"id": fields["id"].strip("{}")}


class _Figure(_Step):
    passage: str
    figure: str


class _Calculation(_Step):
    formula: str
    unit: str = Field(json_schema_extra={"enum": ["money", "percent", "points", "times", "days", "number"]})


class _Lists(_Shape):
    @model_validator(mode="before")
    @classmethod
    def _with_every_list(cls, given: Any) -> Any:
        if not (isinstance(given, dict) and any(isinstance(given.get(key), list) for key in cls.model_fields)):
            return given
        lists: dict[str, list[Any]] = {
            key: given[key] if isinstance(given.get(key), list) else [] for key in cls.model_fields
        }
        return lists | {SEARCHES: [query for query in lists.get(SEARCHES, []) if isinstance(query, str)]}


def shape_of(limits: dict[str, int]) -> type[BaseModel]:
    """`limits` gives each list's key, and the most items that it takes."""
    return _shape_of(tuple(limits.items()))


@lru_cache(maxsize=64)
def _shape_of(limits: tuple[tuple[str, int], ...]) -> type[BaseModel]:
    items: dict[str, Any] = {SEARCHES: list[str], SCENARIOS: list[_Scenario], VERDICTS: list[_Verdict]}
    items |= {FIGURES: list[_Figure], CALCULATIONS: list[_Calculation]}
    fields: dict[str, Any] = {key: (items.get(key, list[_Claim]), _at_most(most)) for key, most in limits}
    return create_model("Reply", __base__=_Lists, **fields)


def drafted(item: dict[str, Any], part: str) -> DraftClaim:
    text = clean(item["text"])
    cites = [clean(name, 200) for name in (*item["cites"], *facts_in(text))]
    claim = DraftClaim(part=part, text=text, cites=list(dict.fromkeys(cites)), status="new")
    if "growth_points" in item:
        growth, margin, rate = (round(item[name] / 100, 3) for name in _CHANGES)
        claim["changes"] = Changes(growth=growth, margin=margin, discount_rate=rate)
    return claim


def _number(given: object) -> float:
    return float(given) if isinstance(given, int | float) and abs(given) < 1e9 else 0.0
