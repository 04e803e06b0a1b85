"""Each quarter's revenue as a bar, and below it the growth on a year earlier and the operating margin as lines."""

from collections.abc import Mapping

from markupsafe import Markup

from research_agent.domain.fact import Fact, fact_id
from research_agent.domain.quarters import quarter_periods, with_holes
from research_agent.domain.text import capitalised, listed, month
from research_agent.render.charts.drawing import Chart, Scale, bar, canvas, column_readings, line, percent, value_axis
from research_agent.render.markup import tag

_FEWEST_QUARTERS = 3
_TOP, _BARS, _GAP, _LINES, _LABEL = 8, 76, 22, 60, 18  # heights
_RATES = {"operating_margin": ("first", "Operating margin"), "revenue_growth": ("second", "Yearly growth")}


def quarters_chart(facts: Mapping[str, Fact]) -> Chart | None:
    periods = with_holes(quarter_periods(facts))

    def charted(metric: str) -> dict[int, str]:
        return {place: name for place, period in enumerate(periods) if (name := fact_id(metric, period)) in facts}

    def axis(names: list[str], top: int, height: int) -> tuple[Scale, int, list[Markup]]:
        return value_axis([0, *(facts[name]["value"] for name in names)], facts[names[0]]["unit"], 2, top, top + height)

    if len(revenue := charted("revenue")) < _FEWEST_QUARTERS:
        return None
    across, floor = Scale(-0.5, len(periods) - 0.5, 0, 100), _TOP + _BARS
    down, left, parts = axis(list(revenue.values()), _TOP, _BARS)
    width = min(62 / len(periods), 14)
    parts += [bar(name, facts[name], across(place), width, down) for place, name in revenue.items()]

    rates = {key: names for metric, key in _RATES.items() if len(names := charted(metric)) > 1}
    rate_facts = [name for names in rates.values() for name in names.values()]
    if rates:
        down, lines_left, lines = axis(rate_facts, floor + _GAP, _LINES)
        floor, left, parts = floor + _GAP + _LINES, max(left, lines_left), parts + lines
        for (style, _), names in reversed(rates.items()):
            parts += line(names, facts, style, across, down)

    labels = [month(period.closing_day).split() for period in periods]
    for place, (name, year) in enumerate(labels):
        is_new_year = not place or year != labels[place - 1][1]
        for row, text in enumerate((name, year) if is_new_year else (name,), 1):
            parts.append(tag("text", text, x=percent(across(place)), y=floor + row * _LABEL + 4, text_anchor="middle"))

    legend = [("bar", "Revenue"), *rates]
    measures = listed([words for _, words in legend]).capitalize()
    description = f"{measures}, from the {periods[0].label} to the {periods[-1].label}"
    headings = {place: capitalised(period.label) for place, period in enumerate(periods)}
    series = {"Revenue": revenue} | {words: names for (_, words), names in rates.items()}
    svg = canvas(description, floor + 2 * _LABEL + 8, left, parts, column_readings(headings, series, facts, across))
    return Chart("By quarter", svg, legend, [*revenue.values(), *rate_facts])
