"""A fourth quarter's segments: the year's less those of the nine months."""

from research_agent.domain.document import Axis, Segment
from research_agent.domain.fact import fact_id
from research_agent.domain.period import quarter
from research_agent.domain.quarters import quarters_between


def fourth_quarter(year: list[Segment], nine_months: list[Segment]) -> list[Segment]:
    """An axis is left out unless both reports divide it into the same parts."""
    if not (year and nine_months) or quarters_between(nine_months[0]["period_end"], year[0]["period_end"]) != 1:
        return []
    axes = dict.fromkeys(part["axis"] for part in year)
    return [part for axis in axes for part in _remainders(axis, year, nine_months)]


def _remainders(axis: Axis, year: list[Segment], nine_months: list[Segment]) -> list[Segment]:
    wholes, earlier = ({_key(part): part for part in parts if part["axis"] == axis} for parts in (year, nine_months))
    tops = [{key for key, part in parts.items() if not part["parent"]} for parts in (wholes, earlier)]
    if tops[0] != tops[1]:
        return []
    remainders: list[Segment] = []
    for key, whole in wholes.items():
        has_parent = whole["parent"] in (None, *(part["name"] for part in remainders))
        if key in earlier and has_parent and whole["currency"] == earlier[key]["currency"]:
            remainders.append(_remainder(whole, earlier[key]))
    # A part that ends with less than it had after nine months has given a business to another.
    is_recast = any(part["revenue"] < 0 < wholes[_key(part)]["revenue"] for part in remainders)
    return [] if is_recast else remainders


def _key(part: Segment) -> str:
    return fact_id("revenue", segment=(part["axis"], part["name"]))


def _remainder(year: Segment, nine_months: Segment) -> Segment:
    def less(whole: float | None, part: float | None) -> float | None:
        return None if whole is None or part is None else whole - part

    return year | {
        "period": quarter(year["period_end"]).label,
        "revenue": year["revenue"] - nine_months["revenue"],
        "prior_revenue": less(year["prior_revenue"], nine_months["prior_revenue"]),
        "operating_income": less(year["operating_income"], nine_months["operating_income"]),
        "prior_operating_income": less(year["prior_operating_income"], nine_months["prior_operating_income"]),
        "is_remainder": True,
    }
