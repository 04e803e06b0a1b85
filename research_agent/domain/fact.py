"""One figure, with what it measures, for when and for whom. Its id is made here and nowhere else."""

import re
from collections.abc import Mapping
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from research_agent.domain.metric import Basis
from research_agent.domain.metrics import METRICS
from research_agent.domain.period import Period, PeriodKind, fiscal_year, read_period
from research_agent.domain.text import figure

SourceName = Literal["yahoo", "sec", "search", "derived", "user"]  # fixed, since users' programs switch on it


class Source(TypedDict):
    name: SourceName
    publisher: NotRequired[str]  # a service that has no name above; its figures are filed as derived
    detail: NotRequired[str]  # the field, the tag or the formula
    url: NotRequired[str]
    quote: NotRequired[str]  # the sentence that a searched figure was read from
    inputs: NotRequired[list[str]]  # ids of the facts that a formula rests on


class Fact(TypedDict):
    """`unit` is an ISO currency code (major units), "fraction" (0.05 is 5%), "points" (a difference of two
    fractions), "multiple", "shares", "years" or "number".
    """

    value: float
    unit: str
    period: str  # as it is printed
    label: str
    source: Source
    metric: str
    basis: Basis
    period_kind: PeriodKind
    period_start: NotRequired[str]
    period_end: NotRequired[str]
    fiscal_year: NotRequired[int]
    entity: NotRequired[str]  # a peer's symbol; absent for the memo's own company
    segment: NotRequired[str]  # absent for the whole company


def make_fact(metric: str, value: float, unit: str, period: Period, source: Source, label: str = "") -> Fact:
    known = METRICS.get(metric)
    fact = Fact(
        value=value,
        unit=unit,
        period=period.label,
        label=label or label_of(metric),
        source=source,
        metric=metric,
        basis="user" if source["name"] == "user" else known.basis if known else "reported",
        period_kind=period.kind,
    )
    if period.start and not (known and known.is_balance):
        fact["period_start"] = period.start
    if period.end:
        fact["period_end"] = period.end
    if period.fiscal_year:
        fact["fiscal_year"] = period.fiscal_year
    return fact


def published_by(publisher: str, detail: str, url: str) -> Source:
    return Source(name="derived", publisher=publisher, detail=detail, url=url)


def period_of(fact: Fact) -> Period:
    start, end = fact.get("period_start", ""), fact.get("period_end", "")
    return Period(fact["period_kind"], fact["period"], start, end, fact.get("fiscal_year"))


def label_of(metric: str) -> str:
    return METRICS[metric].label if metric in METRICS else metric.replace("_", " ").capitalize()


def shown(fact: Fact) -> str:
    return figure(fact["value"], fact["unit"])


def fact_id(
    metric: str, period: Period | None = None, *, entity: str = "", segment: tuple[str, str] | None = None
) -> str:
    """Without a period, the id of the latest figure. `segment` is an axis and a name: `product:data_center:revenue`."""
    owner = f"peer:{entity}:" if entity else ""
    if segment:
        owner = f"{part_id(*segment)}:"
    return owner + metric + (period.id_suffix if period else "")


def part_id(axis: str, name: str) -> str:
    """The start of the ids of a segment's facts: `product:data_center`."""
    words = re.findall(r"\w+", name.lower())
    return f"{axis}:{'_'.join(words)}"


def median_id(metric: str) -> str:
    """Of the median of the peers. It is outside `peer:`, where programs expect a symbol."""
    return f"peers_median_{metric}"


def is_latest(name: str, fact: Fact) -> bool:
    """The whole company's latest figure: not one year's, a segment's or a peer's."""
    return name == fact["metric"]


def is_companys(fact: Fact) -> bool:
    """A figure of the whole company itself: not a segment's, a peer's or guidance."""
    return "entity" not in fact and "segment" not in fact and fact["basis"] != "guidance"


def yearly(facts: Mapping[str, Fact], metric: str) -> dict[int, str]:
    """The ids of the whole company's figures by fiscal year, oldest first."""
    years = {fact["fiscal_year"] for fact in facts.values() if fact["metric"] == metric and "fiscal_year" in fact}
    return {year: name for year in sorted(years) if (name := fact_id(metric, fiscal_year(year))) in facts}


class ParsedId(TypedDict):
    metric: str
    entity: str
    year: int | None
    month: int | None  # None for a fiscal year


def parse_id(name: str) -> ParsedId:
    """Only for an id that a user typed, or that a stored run holds."""
    found = re.fullmatch(r"(?:peer:(.+):)?(.*?)(?:_fy(\d{4})|_(?:to|at)_(\d{4})(\d\d))?", name, re.DOTALL)
    assert found
    year, month = found[3] or found[4], found[5]
    return ParsedId(
        metric=found[2], entity=found[1] or "", year=int(year) if year else None, month=int(month) if month else None
    )


def split_segment(typed: str) -> tuple[tuple[str, str] | None, str]:
    """The axis and the name in an id that a user typed, if it is a segment's, and the rest of the id."""
    parts = typed.split(":")
    return ((parts[0], parts[1]), parts[2]) if len(parts) == 3 and parts[0] != "peer" else (None, typed)


def metric_named(typed: str) -> str:
    """`revenue` for a user's `revenue_fy2024`. A peer's figure is none of this company's metrics."""
    parsed = parse_id(typed)
    return typed if parsed["entity"] else parsed["metric"]


def read_fact(name: str, given: Mapping[str, Any]) -> Fact:
    """Completes a user's fact, or one of version 1, from its id and the text of its period."""
    parsed, period = parse_id(name), read_period(given["period"])
    fact = make_fact(parsed["metric"], given["value"], given["unit"], period, given["source"], given["label"])
    if parsed["year"] and parsed["month"] is None:
        fact["fiscal_year"] = parsed["year"]
    if parsed["entity"]:
        fact["entity"] = parsed["entity"]
    return fact
