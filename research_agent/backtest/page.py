"""The report as one self-contained page, with charts."""

from collections.abc import Mapping, Sequence

from research_agent.backtest.report import FIFTHS, Report
from research_agent.domain.text import figure, long_date
from research_agent.render.charts.drawing import Chart, Reading, canvas, percent, value_axis
from research_agent.render.markup import tag, templates

_TOP, _FLOOR, _HEIGHT = 8, 160, 184
_MOST_LABELS = 5  # dates that fit under a chart on a phone
_MOST_DAYS = 20


def to_html(report: Report) -> str:
    growth = report.growth_by_day
    charts = {
        "growth": _columns(
            "Mean absolute error of yearly growth",
            {"first": "Forecast", "second": "5% for all", "bar": "Last three years"},
            {day: (score.error, score.flat_error, score.past_error) for day, score in growth.items()},
        ),
        "range": _columns(
            "Outcomes against the forecast's range",
            {"second": "Below", "first": "Inside", "bar": "Above"},
            {day: (score.below, score.inside, score.above) for day, score in growth.items()},
        ),
        "returns": _returns_chart(report, 3, "three years") or _returns_chart(report, 1, "one year"),
    }
    page = templates().get_template("backtest.html")
    return page.render(title="Backtest", subtitle=report.scope, sections=report.sections(), charts=charts)


def _returns_chart(report: Report, years: int, span: str) -> Chart | None:
    return _columns(
        f"Median total return over {span}, by value over price",
        {f"fifth-{place}": words for place, words in enumerate(FIFTHS, 1)},
        {day: score.by_fifth for day, score in report.returns[years].items() if score.by_fifth},
    )


def _columns(title: str, series: Mapping[str, str], by_day: Mapping[str, Sequence[float]]) -> Chart | None:
    """A group of columns for each day. `series` gives the words for each column's class."""
    if not 0 < len(by_day) <= _MOST_DAYS:
        return None
    values = [value for group in by_day.values() for value in group]
    down, margin, parts = value_axis([0, *values], "fraction", 4, _TOP, _FLOOR)
    slot = 100 / len(by_day)
    width, every = slot * 0.76 / len(series), -(-len(by_day) // _MOST_LABELS)
    for place, (day, group) in enumerate(by_day.items()):
        for index, ((style, words), value) in enumerate(zip(series.items(), group, strict=True)):
            top, bottom = sorted((down(value), down(0)))
            parts.append(
                tag(
                    "rect",
                    tag("title", f"{words}, {day}: {figure(value, 'fraction')}"),
                    class_=style,
                    x=percent(slot * (place + 0.12) + index * width),
                    width=percent(width * 0.9),
                    y=top,
                    height=round(bottom - top, 2),
                )
            )
        if place % every == 0:
            parts.append(tag("text", day[:7], x=percent(slot * (place + 0.5)), y=_FLOOR + 18, text_anchor="middle"))
    readings = [
        Reading(
            slot * (place + 0.5),
            long_date(day),
            [f"{words}: {figure(value, 'fraction')}" for words, value in zip(series.values(), group, strict=True)],
        )
        for place, (day, group) in enumerate(by_day.items())
    ]
    return Chart(title, canvas(title, _HEIGHT, margin, parts, readings), list(series.items()))
