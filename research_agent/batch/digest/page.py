"""A batch as one self-contained HTML page."""

from functools import partial
from urllib.parse import quote

from markupsafe import Markup

from research_agent.batch.digest import exposure
from research_agent.batch.digest.attention import attention, headline, printed, title, totals
from research_agent.batch.digest.priorities import priorities
from research_agent.batch.digest.rows import Portfolio, Report, Row
from research_agent.domain.fact import shown
from research_agent.domain.symbols import file_stem
from research_agent.domain.text import figure, long_date
from research_agent.render.charts.drawing import Reading, encoded
from research_agent.render.heading import stance_words
from research_agent.render.markup import tag, templates

_COLUMNS = {
    "price": "Price",
    "fair_value": "Base value",
    "upside": "Value against price",
    "market_cap": "Market cap",
    "pe_ratio": "P/E",
    "revenue_growth": "Revenue growth",
    "return_1m": "One month",
    "return_1y": "One year",
}
_SIGNED = ("upside", "return_1m", "return_1y")
_STANCE_RANKS = {"undervalued": 3, "fairly_valued": 2, "overvalued": 1, "not_rated": 0}
_UNFOLDED = 6  # items of a group that show before "more"
_WIDTH, _HEIGHT = 156, 40  # twice the drawn size, so that whole numbers are fine enough


def digest_page(report: Report) -> str:
    groups = attention(report)
    page = templates().get_template("digest.html")
    return page.render(
        title=title(report),
        started_at=report.started_at,
        totals=totals(report),
        headline=headline(report, groups),
        groups=printed(groups, report),
        priorities=priorities(report),
        portfolio=report.portfolio and _portfolio(report.portfolio),
        why_no_weights=report.why_no_weights,
        weights=report.weights,
        percent=exposure.percent,
        unfolded=_UNFOLDED,
        rows=sorted(report.rows, key=lambda row: -abs(report.weights.get(row.symbol) or 0)),
        columns=_COLUMNS,
        stance_ranks=_STANCE_RANKS,
        stance_words=stance_words,
        symbol=_symbol,
        cell=partial(_cell, report),
        sparkline=_sparkline,
    )


def _portfolio(portfolio: Portfolio) -> dict[str, object]:
    value, groups = exposure.net_value(portfolio), {}
    for name, weights in exposure.concentration(portfolio).items():
        largest = list(weights.items())
        rest = largest[_UNFOLDED:] if largest[_UNFOLDED + 1 :] else []
        others = [(f"{len(rest)} others", sum(weight for _, weight in rest))] if rest else []
        groups[name] = largest[: len(largest) - len(rest)] + others
    total = [f"The holdings come to {figure(value, portfolio.currency)}, without cash."] if value is not None else []
    return {"sentences": [*total, *exposure.sentences(portfolio)], "concentration": groups}


def _symbol(row: Row) -> Markup:
    if row.error:
        return tag("b", row.symbol, class_="symbol")
    return tag("a", row.symbol, class_="symbol", href=f"{quote(file_stem(row.symbol), safe='')}.html")


def _cell(report: Report, row: Row, name: str) -> Markup:
    fact, cell = row.facts.get(name), partial(tag, "td", data_label=_COLUMNS[name])
    if not fact:
        return cell("–", class_="quiet")
    value = fact["value"]
    if name in _SIGNED and value:
        return cell(("+" if value > 0 else "") + shown(fact), class_="good" if value > 0 else "bad", data_key=value)
    if name == "price" and report.has_older_price(row):
        return cell(shown(fact), " ", tag("small", long_date(row.as_of), class_="quiet"), data_key=value)
    return cell(shown(fact), data_key=value)


def _sparkline(row: Row) -> Markup:
    closes = row.closes
    if len(closes) < 2:
        return Markup()
    low, high = min(closes), max(closes)
    heights = [(high - close) / (high - low) if high > low else 0.5 for close in closes]
    points = " ".join(f"{_WIDTH * at / (len(closes) - 1):.0f},{_HEIGHT * y:.0f}" for at, y in enumerate(heights))
    unit = row.facts["price"]["unit"] if "price" in row.facts else "number"
    label = f"Weekly closes, from {figure(closes[0], unit)} to {figure(closes[-1], unit)}"
    days = map(long_date, row.close_days)
    readings = (
        Reading(100 * at / (len(closes) - 1), day, [figure(close, unit)])
        for at, (day, close) in enumerate(zip(days, closes, strict=True))
    )
    return tag(
        "svg",
        tag("title", label),
        tag("polyline", points=points),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=f"{row.symbol}: {label}",
        data_readings=encoded(readings),
    )
