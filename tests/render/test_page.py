"""The HTML memo, as text and in a browser."""

import re
from datetime import date, timedelta

import pytest

from research_agent.render.citations import anchor, find_figures
from research_agent.render.html import to_html

HOSTILE = "\"'></title></svg></style><img src=https://bad.example/a onerror=alert(1)><script>alert(2)</script>\u202e"
VALUES = ("fair_value_bear", "fair_value", "fair_value_bull", "undervalued_below", "overvalued_above", "price")
DEAD_LINKS = """() => [...document.querySelectorAll('a[href^="#"]')].map(link => link.getAttribute('href'))
    .filter(href => document.querySelectorAll(`#${CSS.escape(href.slice(1))}`).length !== 1)"""
MISPLACED_LABELS = """() => [...document.querySelectorAll('figure')].flatMap(figure => {
    const frame = figure.getBoundingClientRect();
    const labels = [...figure.querySelectorAll('text')].map(text => [text.textContent, text.getBoundingClientRect()]);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return labels.filter(([, box]) => box.left < frame.left - 2 || box.right > frame.right + 2
        || labels.some(([, other]) => other !== box && meet(box, other))).map(([text]) => text);
})"""


def fact(value, unit="USD", label="A figure", **source):
    return {"value": value, "unit": unit, "period": "FY2025", "label": label, "source": {"name": "user", **source}}


def history(closes):
    days = [(date(2026, 2, 26) - timedelta(days=back)).isoformat() for back in reversed(range(len(closes)))]
    return {"days": days, "closes": closes}


def charted(memo):
    return re.findall(r'<section id="(\w+)">\n<h2>[^<]*</h2>\n<figure>', to_html(memo))


@pytest.fixture
def memo(market, memo_of):
    return memo_of("QUILL")


def test_the_suffix_chooses_html_and_the_bytes_are_the_same_in_any_process(cli, spawn, tmp_path):
    assert cli("demo", "-o", tmp_path / "memo.html").status == 0
    written = (tmp_path / "memo.html").read_text(encoding="utf-8")
    assert written.startswith("<!DOCTYPE html>") and "default-src 'none'" in written
    assert spawn("demo", "--format", "html").stdout == written


@pytest.mark.parametrize(
    ("text", "cited", "expected"),
    [
        ("It fell 4.0%, not 14.0%.", {"a": fact(-0.04, "fraction")}, [(8, "4.0%", "a")]),
        (
            "-4.0% or 4.0%",
            {"a": fact(0.04, "fraction"), "b": fact(-0.04, "fraction")},
            [(0, "-4.0%", "b"), (9, "4.0%", "a")],
        ),
        ("$5.00 and $5.00", {"a": fact(5), "b": fact(5)}, [(0, "$5.00", "a"), (10, "$5.00", "b")]),
        ("$5.00B", {"a": fact(5)}, []),
        ("14 Feb, 14-day, $14, 1.14, 14.5, 14.", {"a": fact(14, "number")}, [(33, "14", "a")]),
    ],
)
def test_only_whole_figures_are_linked(text, cited, expected):
    assert [(start, text[start:end], name) for start, end, name in find_figures(text, cited)] == expected


def test_a_chart_without_data_is_left_out(memo):
    assert charted(memo) == ["results", "trends", "valuation", "capital", "price"]
    memo["prices"] = history([5.0])
    memo["facts"] = {name: fact for name, fact in memo["facts"].items() if name not in VALUES[:-1]}
    assert charted(memo) == ["results", "trends", "valuation", "capital"] and "52-week range" in to_html(memo)
    memo["facts"] = {}
    assert charted(memo) == []


@pytest.mark.parametrize(("days", "averages"), [(2, []), (60, ["50"]), (460, ["50", "200"])])
def test_an_average_is_drawn_only_from_enough_closes(memo, days, averages):
    memo["prices"] = history([7.0] * days)
    assert re.findall(r'class="key \w+">(\d+)-day', to_html(memo)) == averages


@pytest.mark.parametrize("symbol", ["QUILL", "THANE", "EMBER", "TORR.L", "BASKT"])
def test_a_page_fits_a_phone_and_has_no_dead_link(market, memo_of, visit, symbol):
    memo = memo_of(symbol)
    page = visit(memo, 375)
    assert page.locator("h2").all_text_contents() == [section["title"] for section in memo["sections"]]
    assert page.locator("#contents a").count() == len(memo["sections"])
    assert page.locator("figure > svg[aria-label][role=slider]").count() == {"BASKT": 1, "EMBER": 4}.get(symbol, 5)
    page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert page.evaluate(DEAD_LINKS) == [] and page.evaluate(MISPLACED_LABELS) == []


@pytest.mark.parametrize(
    "values",
    [(4, 5, 6, 4, 6, 100), (100,) * 6, (0, 0, 0, 0, 0, 1), (-9, 2, 30, 1, 3, 0.004), (6e5, 7e5, 9e5, 5e5, 9e5, 2e5)],
)
def test_chart_labels_never_collide(memo, visit, values):
    memo["facts"] |= {name: fact(value, "CHF") for name, value in zip(VALUES, values, strict=True)}
    for year in range(2010, 2026):
        memo["facts"][f"revenue_fy{year}"] = fact(values[0] * year, "CHF")
        memo["facts"][f"net_margin_fy{year}"] = fact(values[0] / (2026 - year), "fraction")
    memo["prices"] = history([values[-1] * (1 + day / 900) for day in range(460)])
    page = visit(memo, 340)
    assert page.locator("#trends rect").count() == 10
    assert page.evaluate(MISPLACED_LABELS) == []


def test_every_price_line_reaches_the_last_day(memo, visit):
    memo["prices"] = history([100 + day / 7 for day in range(460)])
    ends = visit(memo).eval_on_selector_all("#price path", "paths => paths.map(path => path.getBBox().width)")
    assert ends == pytest.approx([100 * 260 / 365, 100, 100], abs=0.01)


def test_dark_differs_from_light_and_prints_light(memo, visit):
    colours = "(({color, backgroundColor}) => [color, backgroundColor])(getComputedStyle(document.body))"
    light, dark = visit(memo), visit(memo, color_scheme="dark")
    assert not set(light.evaluate(colours)) & set(dark.evaluate(colours))
    dark.emulate_media(media="print")
    assert dark.evaluate(colours) == [light.evaluate(colours)[0], "rgb(255, 255, 255)"]


def test_the_cases_sit_side_by_side_only_when_wide(memo, visit):
    case = next(section for section in memo["sections"] if section["id"] == "for")
    memo["sections"] = [case, case | {"id": "against"}]
    for width, level in ((1100, True), (375, False)):
        page = visit(memo, width)
        assert (page.locator("#for").bounding_box()["y"] == page.locator("#against").bounding_box()["y"]) is level


def test_a_click_on_a_figure_reveals_its_formula_and_then_its_filing(memo, visit):
    filing = "https://filings.example/10-k"
    memo["facts"]["revenue_fy2024"]["source"]["url"] = filing
    page = visit(memo, java_script_enabled=False)
    row = page.locator("#fact-operating_margin_fy2024")
    assert not row.is_visible()
    figure = page.locator('td a[href="#fact-operating_margin_fy2024"].figure')
    assert "FY2024 · Computed: operating income / revenue" in figure.get_attribute("title")
    figure.click()
    row.locator('a[href="#fact-revenue_fy2024"]').click()
    assert page.locator("tr:target").get_by_role("link").get_attribute("href") == filing
    assert 0 <= page.locator("tr:target").bounding_box()["y"] < 800


def test_a_claim_without_its_figure_gets_a_marker(memo, visit):
    claim = {"text": "Demand is holding.", "cites": ["revenue_growth_fy2024", "no_such_fact", "news_1"]}
    memo["sections"].insert(1, {"id": "new", "title": "New", "blocks": [{"kind": "bullets", "passages": [claim]}]})
    page = visit(memo)
    targets = [marker.get_attribute("href") for marker in page.locator("#new a.marker").all()]
    assert targets == ["#fact-revenue_growth_fy2024", memo["news"][0]["url"]]
    assert page.evaluate(DEAD_LINKS) == []


def spoil(record):
    for key, value in record.items() if isinstance(record, dict) else enumerate(record):
        if isinstance(value, dict | list):
            spoil(value)
        elif key in ("text", "title", "lead", "after", "label", "period", "detail", "exchange", "industry", "ticker"):
            record[key] += HOSTILE
        elif key == "unit":
            record[key] = "<img>"


def test_hostile_text_stays_text(memo, visit):
    memo = memo | {"name": HOSTILE + "W" * 80}
    spoil(memo)
    memo["facts"][HOSTILE] = fact(1, url="javascript:alert(3)", inputs=[HOSTILE, "absent", "price"])
    passages = [
        {"text": "A story", "cites": [HOSTILE], "url": url}
        for url in ("data:text/html,a", f"https://a.example/{HOSTILE}")
    ]
    table = {"kind": "table", "header": [HOSTILE], "rows": [[{"text": "a", "url": "//bad.example"}]], "numeric": True}
    memo["sections"].append(
        {"id": HOSTILE, "title": HOSTILE, "blocks": [{"kind": "note", "passages": passages}, table]}
    )
    page = visit(memo, 375)
    assert page.locator("img, [onerror]").count() == 0 and page.locator("script").count() == 1
    assert "\u202e" not in page.content()
    assert HOSTILE[:-1] in page.title() and HOSTILE[:-1] in page.locator("h1").text_content()
    links = page.eval_on_selector_all('a:not([href^="#"])', "links => links.map(a => [a.protocol, a.rel].join(' '))")
    assert set(links) == {"https: noopener noreferrer"}
    assert page.locator(f"#{anchor(HOSTILE)}").count() == 1 and page.evaluate(DEAD_LINKS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 375
