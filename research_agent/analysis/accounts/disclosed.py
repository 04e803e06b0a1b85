"""Segments and guidance as facts, so that sentences can cite them and a user can set limits on them."""

from collections.abc import Iterator, Mapping

from research_agent.analysis.accounts.fundamentals import read_line
from research_agent.analysis.accounts.statements import Accounts
from research_agent.analysis.facts import FactTable
from research_agent.domain.document import SAME_END, AgainstGuidance, Guidance, GuidanceOutcome, Segment
from research_agent.domain.fact import Fact, Source, fact_id, make_fact, period_of
from research_agent.domain.formula import Formula, positive, term
from research_agent.domain.metrics import METRICS
from research_agent.domain.period import Period, a_year_from, fiscal_year, quarter, year_ending
from research_agent.domain.text import days_between, mid_sentence

_part, _whole = term("part"), term("whole")
# A company's own measure, a tax rate guided without discrete items, and a cash flow that each defines its own way.
_NEVER_ALIKE = ("", "effective_tax_rate", "free_cash_flow")
_VISIBLE_RISE = 0.02  # of revenue; shares of a smaller one are noise


def segment_id(segment: Segment, metric: str, period: Period | None = None) -> str:
    return fact_id(metric, period, segment=(segment["axis"], segment["name"]))


def segment_facts(segments: list[Segment], company: dict[str, Fact]) -> dict[str, Fact]:
    facts: dict[str, Fact] = {}
    for segment in segments:
        if segment_id(segment, "revenue") not in facts:
            facts |= _facts_of(segment, company)
    return facts | _profit_shares(segments, facts) | _growth_shares(segments)


def _growth_shares(segments: list[Segment]) -> dict[str, Fact]:
    """Of the rise in the sum of an axis's parts, since the company's own earlier year may be on another basis."""
    shares: dict[str, Fact] = {}
    for segment in segments:
        tops = [part for part in segments if part["axis"] == segment["axis"] and not part["parent"]]
        if any(part["prior_revenue"] is None for part in (segment, *tops)):
            continue
        rise, own = sum(map(added_revenue, tops)), added_revenue(segment)
        # Where one part rose by more than the whole, others fell, and a share of what is left says nothing.
        most = max(added_revenue(part) for part in segments if part["axis"] == segment["axis"])
        if rise > _VISIBLE_RISE * sum(part["revenue"] for part in tops) and rise >= most:
            detail = f"the rise in its revenue / the rise in the sum of revenue by {segment['axis']}"
            source = Source(name="derived", detail=detail, inputs=[segment_id(segment, "revenue")], url=segment["url"])
            year, label = year_ending(segment["period_end"]), f"{segment['name']}: share of the rise in revenue"
            fact = make_fact("added_revenue_share", float(f"{own / rise:.12g}"), "fraction", year, source, label)
            shares.setdefault(segment_id(segment, "added_revenue_share"), fact | {"segment": segment["name"]})
    return shares


def added_revenue(segment: Segment) -> float:
    return 0 if segment["prior_revenue"] is None else segment["revenue"] - segment["prior_revenue"]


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
    if segment["prior_operating_income"] is not None:
        put("operating_income", segment["prior_operating_income"], segment["currency"], filed, before)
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
            facts[name] = _guided_fact(guided, name, values[end], f"Guidance: {mid_sentence(guided['label'])}, {end}")
    return facts


def guided_period(guided: Guidance) -> str:
    """In the memo's own words, since a company's "fiscal 2025" may be the memo's FY2026."""
    if not (end := guided.get("period_end")):
        return guided["period"]
    return quarter(end).label.replace("quarter", "year" if guided["is_full_year"] else "quarter")


def add_guided_margins(facts: FactTable, past: list[Guidance], accounts: Accounts) -> None:
    """A quarter's gross margin is a fact only where there is guidance to set it against."""
    margin = METRICS["gross_margin"]
    ends = [guided["period_end"] for guided in past if guided["metric"] == margin.id and not guided["is_full_year"]]
    for column in accounts.quarters:
        is_guided = any(abs(days_between(column.end, end)) <= SAME_END for end in ends)
        if is_guided and margin.formula and column.has(*margin.formula.inputs):
            ids = {name: read_line(facts, name, column) for name in margin.formula.inputs}
            facts.derive(margin.id, margin.formula, ids, column.period, dated=True)


def guidance_record(past: list[Guidance], facts: Mapping[str, Fact]) -> list[GuidanceOutcome]:
    """Newest first, and only where a reported figure is the very measure that was guided."""
    record = []
    for number, guided in enumerate(past, 1):
        if guided["metric"] not in _NEVER_ALIKE and (name := _reported_id(guided, facts)):
            actual = facts[name]["value"]
            outcome: AgainstGuidance = (
                "above" if actual > guided["high"] else "below" if actual < guided["low"] else "within"
            )
            ids = {end: fact_id(f"past_guidance_{number}_{end}") for end in ("low", "high")} | {"actual": name}
            record.append(GuidanceOutcome(**guided, actual=actual, outcome=outcome, facts=ids))
    return record


def record_facts(record: list[GuidanceOutcome]) -> dict[str, Fact]:
    return {
        row["facts"][end]: _guided_fact(
            row, row["facts"][end], value, f"Earlier guidance: {mid_sentence(row['label'])}, {end}"
        )
        for row in record
        for end, value in (("low", row["low"]), ("high", row["high"]))
    }


def _reported_id(guided: Guidance, facts: Mapping[str, Fact]) -> str:
    kind = "fiscal_year" if guided["is_full_year"] else "quarter"
    for name, fact in facts.items():
        is_alike = (fact["metric"], fact["period_kind"], fact["unit"]) == (guided["metric"], kind, guided["unit"])
        if is_alike and fact["basis"] == "reported" and (period := period_of(fact)).end:
            is_then = abs(days_between(period.end, guided["period_end"])) <= SAME_END
            if is_then and name == fact_id(fact["metric"], period):
                return name
    return ""


def _guided_fact(guided: Guidance, name: str, value: float, label: str) -> Fact:
    source = Source(name="sec", detail=f"guidance in the {guided['form']} of {guided['filed']}", url=guided["url"])
    period = Period("other", guided_period(guided), end=guided.get("period_end", ""))
    fact = make_fact(guided["metric"] or name, float(f"{value:.12g}"), guided["unit"], period, source, label)
    return fact | {"basis": "guidance"}
