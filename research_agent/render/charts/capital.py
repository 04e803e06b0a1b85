"""Several years' cash and its uses, as bars on one scale."""

from collections.abc import Mapping

from research_agent.domain.fact import Fact, shown
from research_agent.render.charts.drawing import Chart, Scale, canvas, fact_reading, percent, room_for, sourced
from research_agent.render.markup import tag

_SOURCES = {"total_operating_cash_flow": "From operations", "total_net_income": "Net income"}
_USES = {
    "total_capex": "Capital spending",
    "total_acquisitions": "Acquisitions",
    "total_dividends": "Dividends",
    "total_buybacks": "Buybacks",
}
_ROW, _BAR, _NAME = 22, 12, 104  # pixels


def capital_chart(facts: Mapping[str, Fact]) -> Chart | None:
    labels = {name: words for name, words in (_SOURCES | _USES).items() if name in facts and facts[name]["value"] > 0}
    if len(labels) < 2:
        return None
    across = Scale(0, max(facts[name]["value"] for name in labels), 0, 100)
    margin = _NAME + room_for(shown(facts[name]) for name in labels)
    parts = [
        sourced(
            name,
            facts[name],
            tag("text", words, class_="name", x=-margin, y=row * _ROW + 11),
            tag("text", shown(facts[name]), class_="name", x=-8, y=row * _ROW + 11, text_anchor="end"),
            tag(
                "rect",
                class_="bar base" if name in _SOURCES else "bar",
                y=row * _ROW + 1,
                width=percent(across(facts[name]["value"])),
                height=_BAR,
            ),
        )
        for row, (name, words) in enumerate(labels.items())
    ]
    title = f"Cash, {facts[next(iter(labels))]['period']}"
    description = f"{title}: " + ", ".join(f"{words.lower()} {shown(facts[name])}" for name, words in labels.items())
    readings = [fact_reading(row * _ROW + 7, labels[name], name, facts[name]) for row, name in enumerate(labels)]
    svg = canvas(description, len(labels) * _ROW, margin, parts, readings, has_rows=True)
    return Chart(title, svg, [], list(labels))
