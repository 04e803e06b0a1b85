"""Scales, axes and SVG elements that the charts share.

Across, positions are percentages; down, they are pixels. So a chart fills any width while its text keeps its size.
"""

import math
import re
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from markupsafe import Markup, escape

from research_agent.domain.fact import Fact, shown
from research_agent.domain.text import clean, figure, is_money
from research_agent.render.citations import anchor, tooltip
from research_agent.render.markup import tag

_LETTER = 7.5  # pixels: a generous width for one character of a label
_WIDE_LETTERS = dict.fromkeys(ascii_uppercase, 1.2) | dict.fromkeys("%MW", 1.6)


@dataclass(frozen=True)
class Chart:
    title: str
    svg: Markup
    legend: Sequence[tuple[str, str]]  # a swatch's class, and its words
    facts: Sequence[str] = ()  # those that it links to


class Reading(NamedTuple):
    """The exact figures at one place on a chart."""

    place: float  # across, or in a chart of rows down
    heading: str
    figures: Sequence[str]
    fact: str = ""  # whose source the Enter key opens


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return round(self.places([value])[0], 2)

    def places(self, values: Sequence[float]) -> list[float]:
        """Not rounded."""
        low, span, start, length = self.low, self.high - self.low, self.start, self.end - self.start
        return [start + ((value - low) / span if span > 0 else 0.5) * length for value in values]


def percent(across: float) -> str:
    return f"{round(across, 2):g}%"


def room_for(labels: Iterable[str]) -> int:
    widths = (sum(_WIDE_LETTERS.get(letter, 1) for letter in label) for label in labels)
    return math.ceil(max(widths, default=0) * _LETTER) + 8


def ticks(low: float, high: float, unit: str, steps: int) -> list[float]:
    """Round values that enclose the range, no closer together than their labels can tell apart."""
    size = max(abs(low), abs(high)) or 1.0
    finest = 1 if size >= 1000 else 0.01 if size >= 0.1 or not is_money(unit) else size / 10
    rough = max((high - low) / steps, finest, size / 100)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough * 0.8)
    first = math.floor(low / step)
    return [index * step for index in range(first, max(math.ceil(high / step), first + 1) + 1)]


def tick_labels(values: Sequence[float], unit: str) -> list[str]:
    labels = [figure(value, unit) for value in values]
    short = [re.sub(r"\.0+(?!\d)", "", label) for label in labels]
    return labels if any("." in label for label in short) else short


def value_axis(values: Sequence[float], unit: str, steps: int, top: int, floor: int) -> tuple[Scale, int, list[Markup]]:
    """The vertical scale, the left margin that its labels need, and its grid lines with those labels."""
    levels = ticks(min(values), max(values), unit, steps)
    down, labels, parts = Scale(levels[0], levels[-1], floor, top), tick_labels(levels, unit), []
    for value, label in zip(levels, labels, strict=True):
        parts.append(tag("line", class_="grid" if value else "zero", x2="100%", y1=down(value), y2=down(value)))
        parts.append(tag("text", label, x=-8, y=round(down(value) + 4, 2), text_anchor="end"))
    return down, room_for(labels), parts


def path_data(points: Iterable[tuple[float, float]]) -> Markup:
    return Markup("M" + " ".join([f"{across:.2f},{down:.1f}" for across, down in points]))


def sourced(fact_id: str, fact: Fact, *shapes: Markup) -> Markup:
    return tag("a", tag("title", tooltip(fact)), *shapes, href=f"#{anchor(fact_id)}", tabindex=-1)


def bar(name: str, fact: Fact, centre: float, width: float, down: Scale) -> Markup:
    top, bottom = sorted((down(0), down(fact["value"])))
    left = percent(centre - width / 2)
    return sourced(
        name, fact, tag("rect", class_="bar", x=left, width=percent(width), y=top, height=f"{bottom - top:.2f}")
    )


def line(
    names: Mapping[int, str],
    facts: Mapping[str, Fact],
    style: str,
    across: Scale,
    down: Scale,
    breaks: Container[int] = (),
) -> list[Markup]:
    """`names` are facts by their place across. Neighbours are joined, unless a break comes before the second."""
    points = {place: (percent(across(place)), down(facts[name]["value"])) for place, name in names.items()}
    joins = [
        tag("line", class_=f"line {style}", x1=x1, y1=y1, x2=x2, y2=y2)
        for (before, (x1, y1)), (place, (x2, y2)) in pairwise(points.items())
        if place == before + 1 and place not in breaks
    ]
    dots = [
        sourced(names[place], facts[names[place]], tag("circle", class_=f"dot {style}", cx=x, cy=y, r=3))
        for place, (x, y) in points.items()
    ]
    return joins + dots


def fact_reading(place: float, heading: str, name: str, fact: Fact, *more: str) -> Reading:
    return Reading(place, heading, [f"{shown(fact)} ({fact['period']})", *more], name)


def column_readings(
    headings: Mapping[int, str], series: Mapping[str, Mapping[int, str]], facts: Mapping[str, Fact], across: Scale
) -> list[Reading]:
    """`series` has the facts of each measure by their place across. A place with none is left out."""
    readings = []
    for place, heading in headings.items():
        if names := {words: by_place[place] for words, by_place in series.items() if place in by_place}:
            figures = [f"{words} {shown(facts[name])}" for words, name in names.items()]
            readings.append(Reading(across(place), heading, figures, next(iter(names.values()))))
    return readings


def encoded(readings: Iterable[Reading]) -> Markup:
    """For `readings.js`: a line for each, with tabs between its fields. Clean text holds neither."""
    lines = [
        "\t".join([f"{place:.4g}", anchor(fact) if fact else "", *map(_printable, (heading, *figures))])
        for place, heading, figures, fact in readings
    ]
    return escape("\n".join(lines))


def _printable(text: str) -> str:
    return text if text.isprintable() else clean(text)


def canvas(
    description: str,
    height: int,
    margin: int,
    parts: Iterable[Markup],
    readings: Iterable[Reading],
    *,
    has_rows: bool = False,
) -> Markup:
    return tag(
        "svg",
        tag("title", description),
        *parts,
        role="img",
        aria_label=description,
        width="100%",
        height=height,
        style=f"padding-left:{margin}px",
        data_readings=encoded(readings),
        **({"data_rows": ""} if has_rows else {}),
    )
