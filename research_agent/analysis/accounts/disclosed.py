"""Segments and guidance as facts, so that sentences can cite them and a user can set limits on them."""

from collections.abc import Iterator

from research_agent.domain.document import Guidance, Segment
from research_agent.domain.fact import Fact, Source, fact_id, make_fact
from research_agent.domain.formula import Formula, positive, term
from research_agent.domain.metrics import METRICS
from research_agent.domain.period import Period, a_year_from, fiscal_year, other, quarter, year_ending
from research_agent.domain.text import mid_sentence

_part, _whole = term("part"), term("whole")


def segment_id(segment: Segment, metric: str, period: Period | None = None) -> str:
    return fact_id(metric, period, segment=(segment["axis"], segment["name"]))


def segment_facts(segments: list[Segment], company: dict[str, Fact]) -> dict[str, Fact]:
    facts: dict[str, Fact] = {}
    for segment in segments:
        if segment_id(segment, "revenue") not in facts:
            facts |= _facts_of(segment, company)
    return facts | _profit_shares(segments, facts)


def _profit_shares(segments: list[Segment], known: dict[str, Fact]) -> dict[str, Fact]:
    """Of the segments' own sum. The company's operating income is after costs that no segment bears."""
    tops = [segment for segment in segments if segment["axis"] == "segment" and not segment["parent"]]
    names = list(dict.fromkeys(segment_id(segment, "operating_income") for segment in tops))
    total = sum(known[name]["value"] for name in names) if all(name in known for name in names) else 0
    if len(names) < 2 or total <= 0:
        return {}
    shares = {}
    for segment in tops:
        income = known[segment_id(segment, "operating_income")]
        detail = f"{income['label']} / the sum of all segments' operating income"
        source = Source(name="derived", detail=detail, inputs=names, url=segment["url"])
        label, share = (
            f"{segment['name']}: share of the segments' operating income",
            float(f"{income['value'] / total:.12g}"),
        )
        fact = make_fact("operating_income_share", share, "fraction", year_ending(segment["period_end"]), source, label)
        shares[segment_id(segment, "operating_income_share")] = fact | {"segment": segment["name"]}
    return shares


def _facts_of(segment: Segment, company: dict[str, Fact]) -> dict[str, Fact]:
    year = year_ending(segment["period_end"])
    before = fiscal_year((year.fiscal_year or 0) - 1)
    facts: dict[str, Fact] = {}

    def put(metric: str, value: float, unit: str, source: Source, period: Period = year) -> str:
        name, label = segment_id(segment, metric, None if period is year else period), METRICS[metric].label
        fact = make_fact(
            metric, float(f"{value:.12g}"), unit, period, source, f"{segment['name']}: {mid_sentence(label)}"
        )
        facts[name] = fact | {"segment": segment["name"]}
        return name

    def ratio(metric: str, formula: Formula, part: str, whole: str) -> None:
        known = company | facts
        if (
            part in known
            and whole in known
            and known[part]["unit"] == known[whole]["unit"]
            and known[whole]["value"] > 0
        ):
            value = formula.evaluate({"part": known[part]["value"], "whole": known[whole]["value"]})
            words = {
                key: term(key, f"{known[name]['label']} ({known[name]['period']})")
                for key, name in (("part", part), ("whole", whole))
            }
            put(
                metric,
                value,
                "fraction",
                Source(name="derived", detail=str(formula.replacing(words)), inputs=[part, whole], url=segment["url"]),
            )

    filed = Source(name="sec", detail=f"the annual report's figures by {segment['axis']}", url=segment["url"])
    revenue = put("revenue", segment["revenue"], segment["currency"], filed)
    ratio("revenue_share", _part / positive(_whole), revenue, fact_id("revenue", year))
    if segment["prior_revenue"] is not None:
        prior = put("revenue", segment["prior_revenue"], segment["currency"], filed, before)
        ratio("revenue_growth", _part / positive(_whole) - 1, revenue, prior)
    if segment["operating_income"] is not None:
        income = put("operating_income", segment["operating_income"], segment["currency"], filed)
        ratio("operating_margin", _part / positive(_whole), income, revenue)
    return facts


def quarter_segment_facts(segments: list[Segment], period: Period) -> dict[str, Fact]:
    """Their ids all carry the quarter, since those without a period are the year's."""
    facts: dict[str, Fact] = {}
    before = quarter(a_year_from(period.end, -1))

    def put(segment: Segment, metric: str, value: float, when: Period, source: Source) -> str:
        name, label = segment_id(segment, metric, when), f"{segment['name']}: {mid_sentence(METRICS[metric].label)}"
        unit = "fraction" if metric == "revenue_growth" else segment["currency"]
        fact = make_fact(metric, float(f"{value:.12g}"), unit, when, source, label)
        facts.setdefault(name, fact | {"segment": segment["name"]})
        return name

    for segment in segments:
        how = "the year less nine months" if segment.get("is_remainder") else "the quarter's figures"
        filed = Source(name="sec", detail=f"{how} by {segment['axis']}", url=segment["url"])
        revenue = put(segment, "revenue", segment["revenue"], period, filed)
        if (prior := segment["prior_revenue"]) and prior > 0:
            inputs = [revenue, put(segment, "revenue", prior, before, filed)]
            detail = f"{facts[revenue]['label']} ({period.label}) / the same a year earlier - 1"
            source = Source(name="derived", detail=detail, inputs=inputs, url=segment["url"])
            put(segment, "revenue_growth", segment["revenue"] / prior - 1, period, source)
        if segment["operating_income"] is not None:
            put(segment, "operating_income", segment["operating_income"], period, filed)
    return facts


def guidance_ids(guidance: list[Guidance]) -> Iterator[tuple[Guidance, dict[str, str]]]:
    """Each with the ids of its `low`, `middle` and `high`."""
    for number, guided in enumerate(guidance, 1):
        yield guided, {end: fact_id(f"guidance_{number}_{end}") for end in ("low", "middle", "high")}


def guidance_facts(guidance: list[Guidance]) -> dict[str, Fact]:
    facts: dict[str, Fact] = {}
    for guided, ids in guidance_ids(guidance):
        values = {"low": guided["low"], "middle": (guided["low"] + guided["high"]) / 2, "high": guided["high"]}
        for end, name in ids.items():
            source = Source(
                name="sec", detail=f"guidance in the {guided['form']} of {guided['filed']}", url=guided["url"]
            )
            label = f"Guidance: {mid_sentence(guided['label'])}, {end}"
            fact = make_fact(
                guided["metric"] or name,
                float(f"{values[end]:.12g}"),
                guided["unit"],
                other(guided["period"]),
                source,
                label,
            )
            facts[name] = fact | {"basis": "guidance"}
    return facts
