"""Revenue as bars, and margins as lines in a panel of their own, over the same years."""

from collections.abc import Mapping

from markupsafe import Markup

from research_agent.domain.breaks import breaks
from research_agent.domain.fact import Fact, yearly
from research_agent.domain.text import listed
from research_agent.render.charts.drawing import (
    Chart,
    Scale,
    bar,
    canvas,
    column_readings,
    line,
    percent,
    sourced,
    value_axis,
)
from research_agent.render.markup import tag

_MOST_YEARS = 10
_TOP, _BARS, _GAP, _LINES, _FOOT = 8, 76, 22, 60, 22  # heights
_MARGINS = {"operating_margin": ("first", "Operating margin"), "net_margin": ("second", "Net margin")}


def trends_chart(facts: Mapping[str, Fact]) -> Chart | None:
    known = list(yearly(facts, "revenue"))
    known = [year for year in known if year > known[-1] - _MOST_YEARS]
    if len(known) < 2:
        return None
    years = range(known[0], known[-1] + 1)
    across = Scale(years[0] - 0.5, years[-1] + 0.5, 0, 100)

    def charted(name: str) -> dict[int, str]:
        return {year: fact_id for year, fact_id in yearly(facts, name).items() if year in years}

    def axis(names: list[str], top: int, height: int) -> tuple[Scale, int, list[Markup]]:
        values, unit = [0, *(facts[name]["value"] for name in names)], facts[names[-1]]["unit"]
        return value_axis(values, unit, 2, top, top + height)

    revenue = charted("revenue")
    down, left, parts = axis(list(revenue.values()), _TOP, _BARS)
    width = min(62 / len(years), 14)
    parts += [bar(name, facts[name], across(year), width, down) for year, name in revenue.items()]

    floor = _TOP + _BARS
    margins = {key: names for name, key in _MARGINS.items() if (names := charted(name))}
    margin_facts = [name for names in margins.values() for name in names.values()]
    if margins:
        down, lines_left, lines = axis(margin_facts, floor + _GAP, _LINES)
        floor, left, parts = floor + _GAP + _LINES, max(left, lines_left), parts + lines
        for (style, _), names in reversed(margins.items()):
            parts += line(names, facts, style, across, down, breaks(facts))
    marked = {year: name for year, name in breaks(facts).items() if year in years[1:]}
    for year, name in marked.items():
        x = percent(across(year - 0.5))
        parts.append(sourced(name, facts[name], tag("line", class_="line third", x1=x, y1=_TOP, x2=x, y2=floor)))
    for year in years:
        label = f"FY{year}" if len(years) <= 4 else f"FY{year % 100:02}" if len(years) <= 6 else f"’{year % 100:02}"
        parts.append(tag("text", label, x=percent(across(year)), y=floor + _FOOT - 4, text_anchor="middle"))

    legend = [("bar", "Revenue"), *margins]
    description = f"{listed([words for _, words in legend]).capitalize()}, FY{years[0]} to FY{years[-1]}"
    if marked:
        legend.append(("third", "Break in the series"))
        description += f", with a break before {listed([f'FY{year}' for year in marked])}"
    headings = {year: f"FY{year}, after a break in the series" if year in marked else f"FY{year}" for year in years}
    series = {"Revenue": revenue} | {words: names for (_, words), names in margins.items()}
    svg = canvas(description, floor + _FOOT, left, parts, column_readings(headings, series, facts, across))
    return Chart("By fiscal year", svg, legend, [*revenue.values(), *margin_facts, *marked.values()])
