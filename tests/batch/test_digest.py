"""The digest of a batch: its Markdown, its CSV, and its page in a browser."""

import csv
import io
import re
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from research_agent.batch.digest.markdown import needs_attention, short_digest
from research_agent.batch.digest.rows import Report, Row, row_of
from research_agent.batch.digest.summary import summary_csv
from research_agent.domain.memo import Change
from research_agent.render.html import to_html
from tests.builders import write_digest

HOSTILE = "\"'></title><img src=x onerror=alert(1)><script>alert(2)</script> [a](https://bad.example) **b**\n# c\u202e"
THREE_FRAMES = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
DAYS = ["2026-02-12", "2026-02-19", "2026-02-26"]
TITLES = [
    *("Stance changes", "Large moves", "New filings"),
    *("Restatements and new periods", "New warning signs", "Failures"),
]


def change(kind, text="It changed.", before=100, after=110):
    return Change(kind=kind, text=text, since="2026-02-25", before=before, after=after)


def row(symbol, *changes, name="A company", is_new=False, **figures):
    facts = {key: {"value": value, "unit": "EUR" if key == "price" else "fraction"} for key, value in figures.items()}
    prices = {"closes": [3, 1, 2], "close_days": DAYS}
    return Row(symbol, name=name, stance="undervalued", facts=facts, changes=list(changes), is_new=is_new, **prices)


def report(*rows):
    return Report("2026-02-26T06:30:00+00:00", list(rows))


def busy(count, text="It changed."):
    changes = [change(kind, text) for kind in ("warning", "period", "filing", "value", "stance")]
    return report(
        *(row(f"S{at}", *changes, price=at) if at % 2 else Row(f"S{at}", f"{at} {text}") for at in range(count))
    )


def table(*rows):
    return list(csv.DictReader(io.StringIO(summary_csv(report(*rows)).decode("utf-8-sig"))))


@pytest.mark.parametrize("kind", ["stance", "price", "value", "filing", "restatement", "period", "warning"])
def test_a_material_change_needs_attention(kind):
    changed = report(row("A", change(kind)), row("B"))
    assert needs_attention(changed)
    assert "1 of 2 tickers needs attention." in short_digest(changed) and "- A: It changed." in short_digest(changed)


@pytest.mark.parametrize(
    ("rows", "line", "needed"),
    [
        ([row("A", change("news"), change("risk"))], "Nothing needs attention since the last batch.", False),
        ([row("A", is_new=True)], "This is the first batch, so there is nothing to compare with.", False),
        ([row("A"), row("B", is_new=True)], "last batch. 1 ticker is new to the list.", False),
        ([row("A", is_new=True), Row("B", "Unknown.")], "compare with. 1 of 2 tickers needs attention.", True),
        ([Row("A", "Unknown."), Row("B", "Unknown.")], "2 failed\n\n2 of 2 tickers need attention.", True),
    ],
)
def test_one_line_gives_the_verdict(rows, line, needed):
    assert line in short_digest(report(*rows)) and needs_attention(report(*rows)) is needed


def test_the_short_digest_keeps_its_order_and_stays_short():
    digest = short_digest(busy(1000, "word " * 1000))
    assert re.findall(r"## (.+) \(500\)", digest) == TITLES
    assert digest.count("- and 495 more") == len(TITLES) and len(digest) < 7000


def test_a_capped_list_keeps_the_largest_moves():
    rows = [row(f"S{after}", change("price", after=after)) for after in (106, 107, 108, 109, 110, 150, 20)]
    assert re.findall(r"- S(\d+)", short_digest(report(*rows))) == ["20", "150", "110", "109", "108"]


def test_tickers_that_fail_alike_share_a_line():
    alike = [Row(f"S{at}", f"Could not look up S{at}: Yahoo is down.") for at in range(40)]
    digest = short_digest(report(Row("NOPE", "Unknown ticker NOPE."), *alike))
    assert digest.split("## Failures (41)")[1].strip().splitlines() == [
        "- S0, S1, S2, S3, S4, S5, S6, S7 and 32 others: Could not look up …: Yahoo is down.",
        "- NOPE: Unknown ticker NOPE.",
    ]


def test_a_warning_is_shown_without_its_heading_whatever_the_words():
    warning = change("warning", "Look out: Debt doubled.") | {"finding": "Debt doubled."}
    assert "- A: Debt doubled." in short_digest(report(row("A", warning)))


def test_a_price_that_is_not_the_latest_shows_its_date(tmp_path):
    rows = [row(symbol, change("price"), price=5) for symbol in "AB"]
    rows[0].as_of, rows[1].as_of = "2026-02-25", "2026-02-20"
    write_digest(tmp_path, report(*rows))
    digest, page = ((tmp_path / name).read_text(encoding="utf-8") for name in ("digest.md", "index.html"))
    assert "prices of 25 Feb 2026" in digest
    assert "- A: It changed.\n- B: It changed. The price is of 20 Feb 2026." in digest
    assert re.findall(r"<small.*?>(.*?)<", page) == ["20 Feb 2026"]


def test_outside_text_is_not_markdown():
    html = MarkdownIt().render(short_digest(report(Row("# *A*", HOSTILE), row("1. B", change("warning", HOSTILE)))))
    assert set(re.findall(r"<(\w+)", html)) == {"h1", "h2", "p", "ul", "li"} and html.count("<h1>") == 1


def test_the_csv_has_raw_numbers_and_every_ticker():
    rows = (
        row("7203.T", name='トヨタ, "Société"', price=1234.5, upside=-0.25, return_1y=float("nan")),
        Row("NA", "Gone."),
    )
    written, failed = table(*rows)
    assert summary_csv(report(*rows)).startswith(b"\xef\xbb\xbfsymbol,")
    expected = {"name": rows[0].name, "status": "ok", "currency": "EUR", "price": "1234.5", "upside": "-0.25"}
    assert written.items() >= (expected | {"return_1y": "", "pe_ratio": ""}).items()
    assert {key: cell for key, cell in failed.items() if cell} == {"symbol": "NA", "status": "failed", "error": "Gone."}


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize(
    "text", ["=1+1", "+A1", "-A1", "@SUM(1)", "\t=1", "\r\n=1", "\u200b =1", "＝1", "a;=1", 'a;"=1']
)
def test_no_text_cell_is_a_formula(text, separator):
    spoiled = Row(text, text, text, text, text, text, {"price": {"value": 1, "unit": text}}, warnings=[text])
    spoiled.sector = text
    lines = summary_csv(report(spoiled)).decode("utf-8-sig").splitlines()
    cells = next(csv.reader(lines[1:], delimiter=separator))
    assert len(lines) == 2 and not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@＝"))]


def test_real_memos_fill_the_three_files(market, memo_of, tmp_path):
    memos = [memo_of(symbol) for symbol in ("QUILL", "BASKT")]
    write_digest(tmp_path / "out", report(*(replace(row_of(memo), is_new=True) for memo in memos)))
    files = {path.name: path.read_text(encoding="utf-8-sig") for path in (tmp_path / "out").iterdir()}
    assert set(files) == {"index.html", "summary.csv", "digest.md"}
    prices = [float(line["price"]) for line in csv.DictReader(io.StringIO(files["summary.csv"]))]
    assert prices == [memo["facts"]["price"]["value"] for memo in memos]
    assert files["index.html"].count("<polyline") == 2 and "first batch" in files["index.html"]


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a report's page from a file. Any request for more, dialog or console message fails the test."""
    pages, trouble = [], []

    def open_page(report, width=1280, **options):
        write_digest(tmp_path, report)
        page = browser.new_page(viewport={"width": width, "height": 800}, **options)
        pages.append(page)
        page.on("request", lambda request: request.is_navigation_request() or trouble.append(request.url))
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda happening: trouble.append(happening))
        page.goto((tmp_path / "index.html").as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not trouble


def order(page):
    return "".join(page.locator("tbody .symbol").all_text_contents())


def test_columns_sort_by_click_and_key_with_blanks_last(visit):
    figures = {"D": 9, "A": -0.5, "E": 10, "C": 0}
    page = visit(report(Row("F", "Gone."), row("B"), *(row(key, upside=value) for key, value in figures.items())))
    assert order(page) == "FBDAEC"
    page.get_by_role("button", name="Value against price").click()
    assert order(page) == "EDCAFB"
    page.keyboard.press("Enter")
    assert order(page) == "ACDEFB"
    assert page.locator('[aria-sort="ascending"]').all_text_contents() == ["Value against price"]
    page.get_by_role("button", name="Company").press("Space")
    assert order(page) == "ABCDEF" and page.locator("[aria-sort]").all_text_contents() == ["Company"]


def test_a_symbol_opens_its_memo_and_a_failure_has_no_link(visit, tmp_path):
    (tmp_path / "^M&M=F.html").write_text("<title>The memo</title>")
    page = visit(report(row("^M&M=F"), Row("GONE", "No such symbol.", advice="Correct it.")))
    assert page.locator("tbody a").get_attribute("href") == "%5EM%26M%3DF.html"
    assert page.locator("tbody td").last.inner_text() == "No such symbol.\nCorrect it."
    page.locator("tbody a").click()
    page.wait_for_url("**/*F.html")
    assert page.title() == "The memo"


@pytest.mark.parametrize(("way", "width"), [("browser", 1280), ("link", 1000), ("link", 390)])
def test_the_way_back_from_a_memo_keeps_the_order_the_place_and_the_focus(visit, market, memo_of, tmp_path, way, width):
    (tmp_path / "S41.html").write_text(to_html(memo_of("BASKT"), digest="index.html"), encoding="utf-8")
    page = visit(busy(100), width)
    page.evaluate("window.isFirstLoad = true")
    page.locator("summary").first.click()
    page.get_by_role("link", name="Go to the table").click()
    page.get_by_role("button", name="Price", exact=True).click()
    link = page.locator("tbody").get_by_role("link", name="S41")
    link.focus()
    before, place = order(page), link.bounding_box()["y"]
    assert before.startswith("S99S97")
    page.keyboard.press("Enter")
    page.wait_for_url("**/S41.html")
    page.go_back() if way == "browser" else page.get_by_role("link", name="Back to the digest").click()
    page.locator("tbody a:focus", has_text="S41").wait_for()
    page.evaluate(THREE_FRAMES)
    assert not page.evaluate("window.isFirstLoad") and page.locator("details[open]").count() == 1
    assert order(page) == before and link.bounding_box()["y"] == pytest.approx(place, abs=2)


def test_the_next_mornings_digest_starts_afresh(visit, tmp_path):
    page = visit(busy(4))
    page.get_by_role("button", name="Price", exact=True).click()
    write_digest(tmp_path, replace(busy(4), started_at="2026-02-27T06:30:00+00:00"))
    page.reload()
    assert order(page) == "S0S1S2S3"


def test_a_sparkline_gives_each_weeks_close(visit):
    page = visit(report(row("A", price=2)), 390, has_touch=True)
    sparkline = page.get_by_role("slider")
    sparkline.tap(position={"x": 1, "y": 5})
    assert page.locator(".reading").inner_text() == "12 Feb 2026\n€3.00"
    sparkline.press("ArrowRight")
    assert page.locator(".reading").inner_text() == "19 Feb 2026\n€1.00"


def test_the_page_reads_without_its_script(visit):
    page = visit(busy(100), java_script_enabled=False)
    assert page.locator("h2").all_text_contents() == [*(f"{title} 50" for title in TITLES), "Watchlist"]
    assert page.locator("tbody tr").count() == 100 and page.locator("button").count() == 0
    moves = page.locator(".attention").nth(1)
    moves.locator("summary").click()
    assert moves.locator("li:visible").count() == 50


def test_hostile_text_stays_text_and_fits_a_phone(visit):
    long = HOSTILE + "W" * 200
    page = visit(report(row(long, change("warning", long), name=long), Row(long, long), row("javascript:a")), 375)
    assert page.locator("img, [onerror]").count() == 0 and page.locator("script").count() == 1
    assert set(page.eval_on_selector_all("a", "links => links.map(link => link.protocol)")) == {"file:"}
    assert "<script>alert(2)" in page.locator(".attention").last.text_content() and "\u202e" not in page.content()
    assert page.evaluate("document.documentElement.scrollWidth") == 375


@pytest.mark.parametrize(
    ("closes", "points"), [([], []), ([5], []), ([5, 5], ["0,20 156,20"]), ([1, 2], ["0,40 156,0"])]
)
def test_a_sparkline_needs_two_closes(tmp_path, closes, points):
    write_digest(tmp_path, report(Row("A", closes=closes, close_days=DAYS[: len(closes)])))
    assert re.findall(r'points="(.*?)"', (tmp_path / "index.html").read_text(encoding="utf-8")) == points


def test_printing_unfolds_the_lists_and_fits_the_paper(visit):
    page = visit(busy(20), 688)  # A4, less its margins
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("li:visible").count() == 60 and page.evaluate("document.documentElement.scrollWidth") == 688
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert page.locator("details[open]").count() == 0
