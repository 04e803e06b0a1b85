"""Revenue by segment or product, as bars beside the year before."""

from collections.abc import Mapping

from research_agent.analysis.accounts.disclosed import segment_id
from research_agent.domain.document import Segment
from research_agent.domain.fact import Fact, shown
from research_agent.domain.text import clean, figure
from research_agent.render.charts.drawing import Chart, Scale, canvas, fact_reading, percent, sourced
from research_agent.render.markup import tag

_ROW, _BAR, _PRIOR, _MOST = 40, 10, 4, 6  # pixels, and rows


def segments_chart(segments: list[Segment], facts: Mapping[str, Fact]) -> Chart | None:
    """Of the reported segments, or of the products where those split the company more finely."""
    splits = [
        [part for part in segments if part["axis"] == axis and not part["parent"] and part["revenue"] > 0]
        for axis in ("segment", "product", "geography")
    ]
    finest = next((split for split in splits[:2] if len(split) > 2), None)
    chosen = finest or next((split for split in splits if len(split) > 1), [])
    largest = sorted(chosen, key=lambda part: -part["revenue"])
    parts = [part for part in largest if segment_id(part, "revenue") in facts][:_MOST]
    if not parts:
        return None
    across = Scale(0, max(max(part["revenue"], part["prior_revenue"] or 0) for part in parts), 0, 100)
    shapes, readings, names = [], [], [segment_id(part, "revenue") for part in parts]
    for row, (part, name) in enumerate(zip(parts, names, strict=True)):
        top = row * _ROW + 16
        drawn = [
            tag("text", clean(part["name"], 36), class_="name", y=top - 4),
            tag("text", shown(facts[name]), class_="name", x="100%", y=top - 4, text_anchor="end"),
            tag("rect", class_="bar base", y=top, width=percent(across(part["revenue"])), height=_BAR),
        ]
        if (prior := part["prior_revenue"] or 0) > 0:
            drawn.append(tag("rect", class_="bar", y=top + _BAR + 1, width=percent(across(prior)), height=_PRIOR))
        shapes.append(sourced(name, facts[name], *drawn))
        before = [f"{figure(prior, facts[name]['unit'])} the year before"] if prior > 0 else []
        readings.append(fact_reading(top, part["name"], name, facts[name], *before))
    title = f"Revenue by {parts[0]['axis']}"
    description = f"{title}: " + ", ".join(
        f"{part['name']} {shown(facts[name])}" for part, name in zip(parts, names, strict=True)
    )
    legend = [("bar base", parts[0]["period"]), ("bar", "The year before")]
    return Chart(title, canvas(description, len(parts) * _ROW, 0, shapes, readings, has_rows=True), legend, names)
