"""Findings on the parts of a business: where its revenue, its growth and its profit come from."""

from research_agent.analysis.accounts.disclosed import segment_id
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.document import Segment
from research_agent.domain.text import days_between

_MOST_DAYS_BEHIND = 400
_LEADING, _MOST, _NEARLY_ALL = 0.2, 0.67, 0.9  # shares of revenue
_MATERIAL = 0.08  # of revenue


def of_segments(writer: FindingWriter, segments: list[Segment]) -> None:
    # An old report's segments stay in their table, and argue nothing.
    latest = writer.facts["revenue"].get("period_end", "") if writer.has("revenue") else ""
    segments = [one for one in segments if not latest or days_between(one["period_end"], latest) <= _MOST_DAYS_BEHIND]
    parts = [one for one in segments if one["axis"] != "geography" and writer.has(segment_id(one, "revenue_share"))]
    parts = [one for one in parts if _value(writer, one, "revenue_share") < 0.98]
    _mix(writer, parts)
    _profit(writer, parts)
    _movers(writer, parts)
    _abroad(writer, [one for one in segments if one["axis"] == "geography"])


def _value(writer: FindingWriter, segment: Segment, metric: str) -> float:
    return writer.value(segment_id(segment, metric))


def _change(segment: Segment) -> float:
    return 0 if segment["prior_revenue"] is None else segment["revenue"] - segment["prior_revenue"]


def _move(writer: FindingWriter, segment: Segment) -> str:
    moved = writer.moved(segment_id(segment, "revenue_growth"), "grew")
    return f"{segment['name']} {moved} to {writer(segment_id(segment, 'revenue'))}"


def _mix(writer: FindingWriter, parts: list[Segment]) -> None:
    """The largest part, and the one that moved revenue the other way, on the axis that says most."""
    tops = [one for one in parts if not one["parent"]]
    if not tops:
        return
    products = [one for one in tops if one["axis"] == "product"]
    largest = max(tops, key=lambda one: one["revenue"])
    if products and _value(writer, largest, "revenue_share") > _NEARLY_ALL:  # such a segment is the company again
        largest = max(products, key=lambda one: one["revenue"])
    if _value(writer, largest, "revenue_share") < _LEADING:
        return
    share = writer(segment_id(largest, "revenue_share"))
    if _value(writer, largest, "revenue_share") >= _MOST:
        text = f"{writer.name} depends on {largest['name']}, which brings {share} of revenue"
    else:
        text = f"The largest part of {writer.name} is {largest['name']}, which brings {share} of revenue"
    if writer.has(growth := segment_id(largest, "revenue_growth")):
        text += f" and {writer.moved(growth, 'grew', 'shrank')} {writer.when(growth)}"
        others = [one for one in tops if one["axis"] == largest["axis"] and one is not largest]
        others = [one for one in others if _value(writer, one, "revenue_share") > _MATERIAL]
        apart = {one["name"]: abs(_value(writer, one, "revenue_growth") - writer.value(growth)) for one in others}
        if rival := max(
            (one for one in others if apart[one["name"]] > 0.05), key=lambda one: abs(_change(one)), default=None
        ):
            share = writer(segment_id(rival, "revenue_share"))
            moved = writer.moved(segment_id(rival, "revenue_growth"), "grew", "shrank")
            text += f"; {rival['name']}, at {share}, {moved}"
    writer.state("segment_mix", "thesis", text + ".")


def _profit(writer: FindingWriter, parts: list[Segment]) -> None:
    """A part that matters far more to profit than to revenue."""

    def excess(one: Segment) -> float:
        return _value(writer, one, "operating_income_share") - _value(writer, one, "revenue_share")

    shared = [one for one in parts if writer.has(segment_id(one, "operating_income_share"))]
    best = max(shared, key=excess, default=None)
    if best and excess(best) > 0.15 and _value(writer, best, "operating_income_share") <= 1:
        share = writer(segment_id(best, "operating_income_share"))
        text = f"{best['name']} earns {share} of the segments' operating income"
        if not any(segment_id(best, "revenue_share") in finding["cites"] for finding in writer.findings):
            text += f" on {writer(segment_id(best, 'revenue_share'))} of revenue"
        writer.state("segment_profit", "thesis", text + ".")
    losers = [one for one in parts if (one["operating_income"] or 0) < -0.05 * abs(writer.value("operating_income"))]
    if worst := min(losers, key=lambda one: one["operating_income"] or 0, default=None):
        loss = segment_id(worst, "operating_income")
        text = f"{worst['name']} lost {writer.size(loss)} on {writer(segment_id(worst, 'revenue'))} of revenue"
        text += f" {writer.when(loss)}."
        writer.against("segment_loss", 0.62, f"losses in {worst['name']}", text)


def _movers(writer: FindingWriter, parts: list[Segment]) -> None:
    """The smallest parts listed, where they run well ahead of or behind the company."""
    parents = {(one["axis"], one["parent"]) for one in parts}
    leaves = [one for one in parts if (one["axis"], one["name"]) not in parents and one["prior_revenue"]]
    whole, scale = writer.value("revenue_growth"), abs(writer.value("revenue"))
    material = [one for one in leaves if abs(_change(one)) > 0.007 * scale]
    ahead = [one for one in material if _value(writer, one, "revenue_growth") > max(0.1, whole + 0.05)]
    behind = [one for one in material if _value(writer, one, "revenue_growth") < min(-0.04, whole - 0.03)]
    for chosen, add, point in ((ahead, writer.favour, "growth in"), (behind, writer.against, "decline in")):
        named = list({one["revenue"]: one for one in sorted(chosen, key=lambda one: -abs(_change(one)))}.values())[:2]
        if named:
            text = f"{_move(writer, named[0])} {writer.when(segment_id(named[0], 'revenue'))}."
            text += "".join(f" Elsewhere, {_move(writer, one)}." for one in named[1:])
            add(f"segment_{point.split()[0]}", 0.7, f"{point} {named[0]['name'].partition(' (')[0]}", text)


def _abroad(writer: FindingWriter, places: list[Segment]) -> None:
    falling = [
        one for one in places if _value(writer, one, "revenue_growth") < min(-0.1, writer.value("revenue_growth") - 0.1)
    ]
    if worst := min(
        (one for one in falling if _change(one) < -0.015 * writer.value("revenue")), key=_change, default=None
    ):
        growth = segment_id(worst, "revenue_growth")
        text = f"Revenue from {_move(writer, worst)} {writer.when(growth)}."
        writer.against("region", 0.55, f"falling sales in {worst['name'].partition(' (')[0]}", text)
