"""Charts of the price against the fair value or, without one, against its 52-week range.

Each label has a row to itself, so none can collide however close or far apart the values are.
"""

from collections.abc import Mapping

from markupsafe import Markup

from research_agent.domain.fact import Fact, shown
from research_agent.domain.text import listed
from research_agent.render.charts.drawing import Chart, Scale, canvas, fact_reading, percent, room_for, sourced
from research_agent.render.citations import anchor, tooltip
from research_agent.render.markup import tag

_CASES = {"fair_value_bear": "Bear", "fair_value": "Base", "fair_value_bull": "Bull"}
_THRESHOLDS = ("undervalued_below", "overvalued_above")
_HEAD, _ROW, _BAR, _NAME = 26, 28, 14, 44  # pixels


def value_chart(facts: Mapping[str, Fact]) -> Chart | None:
    if "fair_value" not in facts or "price" not in facts:
        return None
    cases = [name for name in _CASES if name in facts]
    thresholds = list(_THRESHOLDS) if all(name in facts for name in _THRESHOLDS) else []
    charted = [*cases, *thresholds, "price"]
    values = [0, *(facts[name]["value"] for name in charted)]
    across = Scale(min(values), max(values) * 1.04, 0, 100)
    height = _HEAD + _ROW * len(cases) + 4
    margin = _NAME + room_for(shown(facts[name]) for name in cases)

    parts, legend, fair = [], [], []
    if thresholds:
        low, high = (facts[name] for name in thresholds)
        parts.append(_span("band", across(low["value"]), across(high["value"]), _HEAD - 4, height - _HEAD + 4))
        ends = [
            tag("a", shown(facts[name]), href=f"#{anchor(name)}", title=tooltip(facts[name])) for name in thresholds
        ]
        legend.append(("band", Markup("Fairly valued from {} to {}").format(*ends)))
        fair = [f"Fairly valued from {shown(low)} to {shown(high)}"]
    readings = [fact_reading(_HEAD - 18, "Price", "price", facts["price"], *fair)]
    for row, name in enumerate(cases):
        top, style = _HEAD + _ROW * row + (_ROW - _BAR) // 2, " base" if name == "fair_value" else ""
        shapes = (
            tag("text", _CASES[name], class_="name" + style, x=-margin, y=top + 11),
            tag("text", shown(facts[name]), class_="name" + style, x=-8, y=top + 11, text_anchor="end"),
            _span("bar" + style, across(0), across(facts[name]["value"]), top, _BAR),
        )
        parts.append(sourced(name, facts[name], *shapes))
        readings.append(fact_reading(top + _BAR / 2, f"{_CASES[name]} case", name, facts[name]))
    parts.append(_price_line(facts["price"], across, height))
    worth = listed([f"{_CASES[name].lower()} {shown(facts[name])}" for name in cases])
    description = f"Value a share: {worth}, against a price of {shown(facts['price'])}"
    return Chart("Value a share", canvas(description, height, margin, parts, readings, has_rows=True), legend, charted)


def range_chart(facts: Mapping[str, Fact]) -> Chart | None:
    charted = ["low_52w", "high_52w", "price"]
    if not all(name in facts for name in charted):
        return None
    low, high, price = (facts[name] for name in charted)
    values = [fact["value"] for fact in (low, high, price)]
    across = Scale(min(values), max(values), 0, 100)
    base = _HEAD + _ROW + 12
    parts = [
        _span("bar", across(low["value"]), across(high["value"]), _HEAD + 3, _BAR),
        sourced("low_52w", low, tag("text", f"Low {shown(low)}", class_="name", y=base)),
        sourced(
            "high_52w", high, tag("text", f"High {shown(high)}", class_="name", x="100%", y=base, text_anchor="end")
        ),
        _price_line(price, across, _HEAD + _BAR + 10),
    ]
    description = f"A price of {shown(price)}, against 52-week closes from {shown(low)} to {shown(high)}"
    headings = {"low_52w": "52-week low", "price": "Price", "high_52w": "52-week high"}
    readings = sorted(fact_reading(across(facts[name]["value"]), headings[name], name, facts[name]) for name in charted)
    return Chart("The price in its 52-week range", canvas(description, base + 4, 0, parts, readings), [], charted)


def _span(style: str, start: float, end: float, top: int, height: int) -> Markup:
    return tag("rect", class_=style, x=percent(min(start, end)), width=percent(abs(end - start)), y=top, height=height)


def _price_line(price: Fact, across: Scale, floor: int) -> Markup:
    place = across(price["value"])
    side = "start" if place < 30 else "end" if place > 70 else "middle"
    return sourced(
        "price",
        price,
        tag("line", class_="line price", x1=percent(place), x2=percent(place), y1=_HEAD - 8, y2=floor),
        tag("text", f"Price {shown(price)}", class_="price", x=percent(place), y=_HEAD - 14, text_anchor=side),
    )
