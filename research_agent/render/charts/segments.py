"""Revenue by segment or product, as bars beside the year before."""

from collections.abc import Mapping

from research_agent.analysis.accounts.disclosed import segment_id
from research_agent.domain.document import Segment
from research_agent.domain.fact import Fact, shown
from research_agent.domain.text import clean
from research_agent.render.charts.drawing import Chart, Scale, canvas, percent, sourced
from research_agent.render.markup import tag

_ROW, _BAR, _PRIOR, _MOST = 40, 10, 4, 6  # pixels, and rows


def segments_chart(segments: list[Segment], facts: Mapping[str, Fact]) -> Chart | None:
    """Of the reported segments, or of the products where those split the company more finely."""
    splits = [
        [one for one in segments if one["axis"] == axis and not one["parent"] and one["revenue"] > 0]
        for axis in ("segment", "product", "geography")
    ]
    parts = next((split for split in splits[:2] if len(split) > 2), None) or next(
        (one for one in splits if one[1:]), []
    )
    parts = [one for one in sorted(parts, key=lambda one: -one["revenue"]) if segment_id(one, "revenue") in facts][
        :_MOST
    ]
    if not parts:
        return None
    across = Scale(0, max(max(one["revenue"], one["prior_revenue"] or 0) for one in parts), 0, 100)
    shapes, names = [], [segment_id(one, "revenue") for one in parts]
    for row, (one, name) in enumerate(zip(parts, names, strict=True)):
        top = row * _ROW + 16
        drawn = [
            tag("text", clean(one["name"], 36), class_="name", y=top - 4),
            tag("text", shown(facts[name]), class_="name", x="100%", y=top - 4, text_anchor="end"),
            tag("rect", class_="bar base", y=top, width=percent(across(one["revenue"])), height=_BAR),
        ]
        if (prior := one["prior_revenue"] or 0) > 0:
            drawn.append(tag("rect", class_="bar", y=top + _BAR + 1, width=percent(across(prior)), height=_PRIOR))
        shapes.append(sourced(name, facts[name], *drawn))
    title = f"Revenue by {parts[0]['axis']}"
    description = f"{title}: " + ", ".join(
        f"{one['name']} {shown(facts[name])}" for one, name in zip(parts, names, strict=True)
    )
    legend = [("bar base", parts[0]["period"]), ("bar", "The year before")]
    return Chart(title, canvas(description, len(parts) * _ROW, 0, shapes), legend, names)
