"""The last year of closes, with their moving averages."""

from datetime import date
from itertools import pairwise

from markupsafe import Markup

from research_agent.analysis.prices.technicals import moving_average
from research_agent.domain.memo import Memo
from research_agent.domain.text import figure, long_date, month
from research_agent.render.charts.drawing import Chart, Reading, Scale, canvas, path_data, percent, value_axis
from research_agent.render.markup import tag

_HEIGHT, _TOP, _FLOOR = 170, 8, 148
_AVERAGES = {50: "second", 200: "third"}


def price_chart(memo: Memo) -> Chart | None:
    prices = memo.get("prices")
    if not prices or len(prices["closes"]) < 2:
        return None
    closes, ordinals = prices["closes"], [date.fromisoformat(day).toordinal() for day in prices["days"]]
    count = max(2, sum(ordinal >= ordinals[-1] - 365 for ordinal in ordinals))
    days, ordinals = prices["days"][-count:], ordinals[-count:]
    series = {("first", "Close"): closes[-count:]}
    for span, style in _AVERAGES.items():
        if len(closes) > span:
            series[style, f"{span}-day average"] = moving_average(closes, span)[-count:]

    unit = memo["facts"]["price"]["unit"] if "price" in memo["facts"] else "number"
    down, margin, grid = value_axis([value for line in series.values() for value in line], unit, 4, _TOP, _FLOOR)
    places = Scale(ordinals[0], ordinals[-1], 0, 100).places(ordinals)
    lines = [
        tag("path", class_=f"line {style}", d=path_data(zip(places[-len(values) :], down.places(values), strict=True)))
        for (style, _), values in reversed(series.items())
    ]
    parts = [
        *grid,
        *_dates(days, places),
        # Paths cannot hold percentages, so they are drawn 100 wide and stretched.
        tag("svg", *lines, viewBox=f"0 0 100 {_HEIGHT}", preserveAspectRatio="none", width="100%", height=_HEIGHT),
        tag("circle", class_="dot first", cx="100%", cy=down(closes[-1]), r=3),
    ]
    description = (
        f"Daily closes, from {figure(closes[-count], unit)} on {long_date(days[0])} "
        f"to {figure(closes[-1], unit)} on {long_date(days[-1])}"
    )
    figures: list[list[str]] = [[] for _ in days]
    for (_, words), values in series.items():
        for of_day, value in zip(figures[-len(values) :], values, strict=True):
            of_day.append(f"{words} {figure(value, unit)}")
    readings = map(Reading, places, map(long_date, days), figures)
    return Chart("Price", canvas(description, _HEIGHT, margin, parts, readings), list(series))


def _dates(days: list[str], places: list[float]) -> list[Markup]:
    """The starts of months, far enough apart for a phone; for a short history, its two ends."""
    marks: list[tuple[str, float]] = []
    for (before, day), place in zip(pairwise(days), places[1:], strict=True):
        if before[:7] != day[:7] and 4 <= place <= 88 and (not marks or place - marks[-1][1] >= 30):
            marks.append((month(day), place))
    if len(marks) < 2:
        return [
            tag("text", long_date(days[0]), y=_HEIGHT - 4),
            tag("text", long_date(days[-1]), x="100%", y=_HEIGHT - 4, text_anchor="end"),
        ]
    parts = []
    for label, place in marks:
        parts.append(tag("line", class_="zero", x1=percent(place), x2=percent(place), y1=_FLOOR, y2=_FLOOR + 4))
        parts.append(tag("text", label, x=percent(place), y=_HEIGHT - 4, text_anchor="middle"))
    return parts
