"""One measure of several companies, as bars from zero."""

from collections.abc import Mapping

from research_agent.domain.fact import Fact, label_of, shown
from research_agent.render.charts.drawing import Chart, Scale, canvas, fact_reading, percent, room_for, sourced
from research_agent.render.markup import tag

_ROW, _BAR = 22, 12  # pixels


def companies_chart(ids: list[str], facts: Mapping[str, Fact]) -> Chart | None:
    if len(ids) < 2:
        return None
    values = [0, *(facts[name]["value"] for name in ids)]
    across, shapes, readings = Scale(min(values), max(values), 0, 78), [], []  # the rest is for the figures
    for row, name in enumerate(ids):
        fact, top = facts[name], row * _ROW + 4
        left, right = sorted((across(0), across(fact["value"])))
        style = "bar base" if fact["value"] >= 0 else "second"
        drawn = [
            tag("text", fact["entity"], class_="name", x=-8, y=top + 10, text_anchor="end"),
            tag("rect", class_=style, x=percent(left), y=top, width=percent(right - left), height=_BAR),
            tag("text", shown(fact), class_="name", x=percent(right), dx=6, y=top + 10),
        ]
        shapes.append(sourced(name, fact, *drawn))
        readings.append(fact_reading(top + _BAR / 2, fact["entity"], name, fact))
    height, zero, title = len(ids) * _ROW, percent(across(0)), label_of(facts[ids[0]]["metric"])
    shapes.append(tag("line", class_="zero", x1=zero, x2=zero, y2=height))
    description = f"{title}: " + ", ".join(f"{facts[name]['entity']} {shown(facts[name])}" for name in ids)
    margin = room_for(facts[name]["entity"] for name in ids)
    return Chart(title, canvas(description, height, margin, shapes, readings, has_rows=True), [], ids)
