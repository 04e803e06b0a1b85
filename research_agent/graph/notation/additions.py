"""The facts and findings that a user's node returns, checked and completed."""

from collections.abc import Mapping
from typing import Annotated, Any, TypedDict, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from research_agent.domain.fact import Fact, Source, SourceName, label_of, metric_named, read_fact
from research_agent.domain.metric import QUOTED, REPORTED
from research_agent.domain.metrics import METRICS
from research_agent.domain.overrides import check_figure
from research_agent.domain.period import GIVEN
from research_agent.domain.records import Finding
from research_agent.domain.text import clean, is_money, web_url
from research_agent.graph.notation.fields import did_you_mean
from research_agent.graph.state import State

_SOURCE_NAMES = {name: name for name in get_args(SourceName)}
_DIRECTIONS = {
    **dict.fromkeys(("for", "positive", "bull", "bullish", "up"), 1),
    **dict.fromkeys(("against", "negative", "bear", "bearish", "down"), -1),
    "neutral": 0,
}


class KnownFacts(TypedDict):
    """The ids and currencies that additions are checked against. A worker gets them with its element."""

    ids: list[str]  # beyond the catalog's
    currencies: dict[str, str]


def known_in(state: State) -> KnownFacts:
    ids = [name for name in state.get("facts", {}) if metric_named(name) not in METRICS]
    ids += [story["id"] for story in state.get("news", [])]
    if not (identity := state.get("identity")):
        return KnownFacts(ids=ids, currencies={})
    revenue = state.get("facts", {}).get("revenue")
    reported = revenue["unit"] if revenue else identity["reporting_currency"]
    return KnownFacts(ids=ids, currencies={QUOTED: identity["currency"], REPORTED: reported})


def _http_only(url: str) -> str:
    if url and not web_url(url):
        raise ValueError("must begin with http:// or https://")
    return web_url(url)


Text = Annotated[str, BeforeValidator(lambda text: clean(text))]
Short = Annotated[str, BeforeValidator(lambda text: clean(text, 100))]
Url = Annotated[Text, AfterValidator(_http_only)]


class _Model(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _Source(_Model):
    name: Text = ""
    detail: Text = ""
    url: Url = ""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: object) -> object:
        return {"name": given, "url": web_url(given)} if isinstance(given, str) else given or {}

    def completed(self, node: str, url: str) -> Source:
        name = _SOURCE_NAMES.get(self.name.lower())
        detail = self.detail if name else ", ".join(filter(None, (self.name, self.detail)))
        source = Source(name=name or "user", detail=detail or node)
        if url := self.url or url:
            source["url"] = url
        return source


class _Fact(_Model):
    value: float = Field(ge=-1e30, le=1e30)
    unit: Short = ""
    period: Short = ""
    label: Short = ""
    source: _Source = _Source()
    url: Url = ""

    @model_validator(mode="before")
    @classmethod
    def _from_number(cls, given: object) -> object:
        return given if isinstance(given, Mapping) else {"value": given}


class _Finding(_Model):
    text: Text = Field(min_length=1)
    cites: Annotated[list[Short], BeforeValidator(lambda ids: [ids] if isinstance(ids, str) else ids or [])] = []
    direction: int | None = Field(default=None, ge=-1, le=1)
    weight: float = Field(default=0.5, ge=0)
    point: Short = ""
    id: Short = ""
    topic: Short = ""
    source: _Source = _Source()
    url: Url = ""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: object) -> object:
        return {"text": given} if isinstance(given, str) else given

    @field_validator("direction", mode="before")
    @classmethod
    def _from_word(cls, given: object) -> object:
        return _DIRECTIONS.get(given.lower(), given) if isinstance(given, str) else given


class _Additions(_Model):
    facts: dict[Annotated[Short, Field(min_length=1)], _Fact] = {}
    findings: list[_Finding] = []


def read_additions(node: str, update: Mapping[str, Any], known: KnownFacts) -> tuple[dict[str, Fact], list[Finding]]:
    """Raises ValueError."""
    given = _Additions.model_validate({"facts": update.get("facts") or {}, "findings": update.get("findings") or []})
    facts = {name: _fact(name, fact, node, known) for name, fact in given.facts.items()}
    ids = [*facts, *known["ids"], *METRICS]
    for name in (name for finding in given.findings for name in finding.cites):
        if name not in ids and metric_named(name) not in METRICS:
            raise ValueError(f"a finding cites {name}, which is not a fact.{did_you_mean(name, ids)}")
    return facts, [_finding(finding, node) for finding in given.findings]


def _fact(name: str, given: _Fact, node: str, known: KnownFacts) -> Fact:
    unit = given.unit or "number"
    if metric_named(name) in METRICS:  # our formulas will read it, so it must be in our unit
        unit = METRICS[metric_named(name)].unit
        unit = known["currencies"].get(unit, given.unit or unit) if unit in (QUOTED, REPORTED) else unit
        if given.unit != unit and (is_money(given.unit) or given.unit.lower() in ("%", "percent")):
            raise ValueError(f"the unit of {name} must be {unit}, not {given.unit}")
        check_figure(name, given.value)
    source = given.source.completed(node, given.url)
    period, label = (
        given.period or GIVEN.label,
        given.label or label_of(metric_named(name) if metric_named(name) in METRICS else name),
    )
    return read_fact(name, {"value": given.value, "unit": unit, "period": period, "label": label, "source": source})


def _finding(given: _Finding, node: str) -> Finding:
    direction = given.direction
    if direction is None:
        direction = -1 if given.topic in ("risk", "warning") else 0
    finding = Finding(
        id=given.id or f"finding_{node}",
        topic=given.topic or ("case" if direction else "further"),
        text=given.text,
        cites=list(dict.fromkeys(given.cites)),
        direction=direction,
        weight=min(given.weight, 1.0),
        source=given.source.completed(node, given.url),
    )
    if given.point:
        finding["point"] = given.point
    if url := finding["source"].get("url"):
        finding["url"] = url
    return finding
