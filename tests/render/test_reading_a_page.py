"""What a reader does on a page: find a section, open a citation, read a chart, and read on a phone."""

from base64 import b64decode
from copy import deepcopy

import pytest

from research_agent.backtest import page as backtest_page
from research_agent.backtest.report import Report as Backtest
from research_agent.batch.digest.rows import Report, row_of
from research_agent.domain.fact import shown
from research_agent.render.html import to_html
from tests.backtest.test_report import row as backtest_row
from tests.builders import write_digest
from tests.fixtures.firefox import NO_FIREFOX, find_firefox, firefox
from tests.render.test_page import MISPLACED_LABELS, history

FIGURE = '#trends td a[href="#fact-operating_margin_fy2024"]'
LEFT, ENTER, ESCAPE = "\ue012", "\ue007", "\ue00c"  # WebDriver's codes
# Cells whose text spills over, and tables that scroll without saying so.
CUT_OFF = """[
    ...[...document.querySelectorAll('td, th')].filter(cell => cell.scrollWidth > cell.clientWidth + 1),
    ...[...document.querySelectorAll('.scroll')].filter(box => box.scrollWidth > box.clientWidth + 1
        && !box.previousElementSibling?.matches('.more')),
].map(element => element.textContent.slice(0, 40))"""


@pytest.fixture
def memo(market, memo_of):
    return memo_of("QUILL", "--peers", "GEN0001,GEN0002") | {"prices": history([10.0 + day for day in range(100)])}


@pytest.fixture
def demo(cli):
    return cli("demo", "--format", "json").json


def is_in_view(locator):
    box, window = locator.bounding_box(), locator.page.viewport_size
    return 0 <= box["x"] <= window["width"] - box["width"] and 0 <= box["y"] <= window["height"] - box["height"]


def reading(page):
    assert is_in_view(page.locator(".reading"))
    return page.locator(".reading").inner_text().split("\n")


@pytest.mark.parametrize("width", [390, 1100])
def test_the_first_screen_has_the_stance_the_value_and_the_reason_however_much_changed(demo, visit, width):
    demo["changes"] = [{"kind": "news", "text": "Something changed.", "since": "2026-01-05"}] * 30
    page = visit(demo, width)
    figures = [shown(demo["facts"][name]) for name in ("fair_value", "price", "upside")]
    assert page.locator(".verdict dd").all_text_contents() == [*figures[:2], f"+{figures[2]}"]
    assert page.locator(".verdict .stance").text_content() == "Fairly valued"
    reason = page.locator("#conclusion .paragraph").first
    assert reason.text_content().startswith("Thesis.") and is_in_view(reason)
    page.get_by_role("link", name="What changed", exact=True).click()
    assert is_in_view(page.locator("#changes h2"))


@pytest.mark.parametrize(("width", "has_script"), [(390, True), (390, False), (1100, True)])
def test_the_contents_stay_within_reach(memo, visit, width, has_script):
    page = visit(memo, width, java_script_enabled=has_script)
    page.locator("#sources h2").scroll_into_view_if_needed()
    if width == 390:
        assert is_in_view(page.locator(".contents button"))
        page.locator(".contents button").click()
    assert is_in_view(page.locator('#contents a[href="#risks"]'))
    page.locator('#contents a[href="#risks"]').click()
    assert (44 if width == 390 else 0) < page.locator("#risks h2").bounding_box()["y"] < 120  # clear of the bar
    if has_script:
        page.locator('#contents a[href="#risks"][aria-current]').wait_for(state="attached")
        assert page.locator("#contents").is_visible() is (width > 390)


def test_the_first_tab_offers_to_skip_the_contents(memo, visit):
    page = visit(memo)
    assert not is_in_view(page.locator(".skip"))
    page.keyboard.press("Tab")
    assert is_in_view(page.locator(".skip:focus"))
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    assert page.locator(".verdict a:focus").count() == 1


def test_a_figure_opens_its_formula_in_place_and_then_its_filing(memo, visit):
    memo["facts"]["revenue_fy2024"]["source"]["url"] = "https://filings.example/10-k"
    page = visit(memo, 390)
    figure, card = page.locator(FIGURE), page.get_by_role("dialog")
    figure.focus()
    place = figure.bounding_box()
    page.keyboard.press("Enter")
    assert "operating income / revenue" in card.inner_text() and is_in_view(card)
    card.get_by_role("link", name="Revenue").press("Enter")
    assert card.get_by_role("link").get_attribute("href") == "https://filings.example/10-k"
    card.get_by_role("button", name="Back").click()
    assert "operating income / revenue" in card.inner_text()
    for keys in (["Escape"], ["Enter", "Shift+Tab"], ["Enter", *["Tab"] * 4]):
        for key in keys:
            page.keyboard.press(key)
        assert not card.count() and page.locator(f"{FIGURE}:focus").bounding_box() == place
    figure.click()
    page.mouse.click(2, 400)
    assert not card.count()


def test_a_models_note_opens_its_passage_with_the_supporting_words_marked(demo, visit):
    page = visit(demo)
    page.locator('a[href="#note-2"]').click()
    card = page.get_by_role("dialog")
    excerpt = next(excerpt for excerpt in demo["excerpts"] if excerpt["text"].startswith("That foundry"))
    assert excerpt["text"] in card.inner_text() and card.get_by_role("link").get_attribute("href") == excerpt["url"]
    assert card.locator("mark").all_inner_texts() == [excerpt["subject"], excerpt["text"].partition(" Shortages")[0]]


def test_a_quotation_opens_the_passage_around_it(market, memo_of, monkeypatch, visit):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "A Reader reader@example.com")
    memo = memo_of("QUILL")
    excerpt = next(excerpt for excerpt in memo["excerpts"] if "context" in excerpt)
    page = visit(memo)
    source = page.locator("li, p", has_text=excerpt["text"]).locator(".after a")
    assert source.get_attribute("href") == excerpt["url"]
    source.click()
    card = page.get_by_role("dialog")
    assert excerpt["text"] == card.locator("mark").inner_text() != excerpt["context"]
    assert excerpt["context"] in card.inner_text() and card.get_by_role("link").get_attribute("href") == excerpt["url"]


def test_with_no_script_a_quotation_from_a_users_file_leads_to_its_passage(memo, visit):
    quotation = {"text": "“<b>Sales</b> rose …”", "cites": ["d1.1"], "after": "call.txt", "after_url": ""}
    memo["sections"][1]["blocks"] = [{"kind": "bullets", "passages": [quotation]}]
    memo["excerpts"] = [{"id": "d1.1", "text": "Thanks. <b>Sales</b>"}, {"id": "d1.1-2", "text": "rose <img>"}]
    page = visit(memo, java_script_enabled=False)
    page.get_by_role("link", name="call.txt").click()
    assert page.locator("tr:target blockquote").inner_text() == "Thanks. <b>Sales</b> rose <img>"
    assert page.locator("tr:target mark").inner_text() == "<b>Sales</b> rose"


def test_the_earnings_note_has_the_same_page(market, cli, visit):
    page = visit(cli("earnings", "QUILL", "--format", "html").stdout)
    assert page.locator("#contents a").first.text_content() == "The quarter" and page.get_by_role("slider").count()
    page.locator(".verdict a").first.click()
    assert page.get_by_role("dialog", name="Base value").is_visible()


def test_the_price_of_a_day_by_keyboard_pointer_and_touch(memo, visit):
    page = visit(memo, has_touch=True)
    chart = page.locator("#price").get_by_role("slider")
    chart.press("ArrowLeft")
    assert reading(page) == ["25 Feb 2026", "Close $108.00", "50-day average $83.50"]
    assert chart.get_attribute("aria-valuetext") == "25 Feb 2026: Close $108.00, 50-day average $83.50"
    chart.hover(position={"x": 2, "y": 50})
    assert reading(page) == ["19 Nov 2025", "Close $10.00"]
    page.mouse.move(0, 0)
    assert not page.locator(".reading").is_visible()
    chart.tap(position={"x": chart.bounding_box()["width"] - 1, "y": 50})
    assert reading(page)[:2] == ["26 Feb 2026", "Close $109.00"]
    assert visit(memo, java_script_enabled=False).locator("#price path.first").is_visible()


def test_a_mark_gives_its_figure_to_a_first_tap_and_its_source_to_a_second_or_to_enter(memo, visit):
    page = visit(memo, 390, has_touch=True)
    for section, name in (("trends", "revenue_fy2023"), ("valuation", "fair_value_bull"), ("capital", "total_capex")):
        mark, figure = page.locator(f'#{section} svg a[href="#fact-{name}"] rect'), shown(memo["facts"][name])
        mark.tap()
        assert figure in reading(page)[1] and not page.get_by_role("dialog").count()
        mark.tap()
        assert page.locator(".card .value b").inner_text() == figure
        page.keyboard.press("Escape")
    page.locator("#valuation").get_by_role("slider").press("ArrowUp")
    page.keyboard.press("Enter")
    assert page.locator(".card .value b").inner_text() == shown(memo["facts"]["fair_value"])


def test_the_charts_of_a_comparison_and_a_backtest_give_their_figures(market, cli, visit):
    backtest = backtest_page.to_html(Backtest([backtest_row()]))
    for text in (cli("compare", "QUILL", "THANE", "EMBER", "--format", "html").stdout, backtest):
        page = visit(text, 390)
        charts = page.locator("figure > svg").all()
        assert charts and page.evaluate(MISPLACED_LABELS) == [] and page.locator("#contents a").count()
        for chart in charts:
            chart.press("End")
            heading, *figures = reading(page)
            assert heading and all("%" in figure or "×" in figure for figure in figures) and figures


def test_a_wide_table_keeps_its_first_column_in_view(memo, visit):
    box = visit(memo, 390).locator("#trends .scroll")
    name = box.locator("tbody th").first
    left = name.bounding_box()["x"]
    assert box.evaluate("box => (box.scrollLeft = 999, box.scrollLeft)") > 0 and name.bounding_box()["x"] == left


def test_the_table_of_risks_fits_a_phone_and_links_each_figure_where_it_stands(memo, visit):
    memo = deepcopy(memo)
    [risks] = [section for section in memo["sections"] if section["id"] == "risks"]
    risks["blocks"][0]["rows"][0][1] = {"text": "The model's estimate: three years' growth 2.0 points lower, and more"}
    box = visit(memo, 390).locator("#risks .scroll")
    assert box.evaluate("box => box.scrollWidth - box.clientWidth") == 0
    assert box.locator("a.marker").count() == 0 < box.locator("th a.figure").count()


def test_paper_has_none_of_the_controls(memo, visit):
    page = visit(memo)
    page.locator(FIGURE).click()
    page.locator("#trends svg").hover()
    controls = page.locator(".contents, .skip, .card, .reading").locator("visible=true")
    assert controls.count() == 4
    page.emulate_media(media="print")
    assert controls.count() == 0 and page.locator("h1").bounding_box()["x"] == 0


def test_nothing_is_cut_off_on_a_phone(memo, visit):
    page = visit(memo, 390)
    page.locator("#trends .more").wait_for()
    assert page.evaluate(CUT_OFF) == []


def test_a_memo_links_back_to_its_digest_and_a_yahoo_figure_to_its_page(memo):
    assert 'href="index.html"' in to_html(memo, digest="index.html") and "index.html" not in to_html(memo)
    assert memo["facts"]["price"]["source"]["url"].startswith("https://finance.yahoo.com/quote/QUILL")


@pytest.mark.skipif(not find_firefox(), reason=NO_FIREFOX)
def test_the_pages_in_firefox(memo, tmp_path, tmp_path_factory):
    (tmp_path / "memo.html").write_text(to_html(memo), encoding="utf-8")
    write_digest(tmp_path, Report(memo["created_at"], [row_of(memo)], 0))
    with firefox(tmp_path_factory.mktemp("profile"), dark=True) as browser:
        for name in ("index.html", "memo.html"):
            browser.open(tmp_path / name, 390)
            assert browser.evaluate(CUT_OFF) == []
            assert browser.evaluate("document.documentElement.scrollWidth <= 390")
            assert browser.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 60")
        assert browser.evaluate(f"({MISPLACED_LABELS})()") == []

        browser.evaluate("document.querySelector('#price svg[role=slider]').focus()")
        browser.press(LEFT)
        assert "25 Feb 2026Close $108.00" in browser.evaluate("document.querySelector('.reading').textContent")

        browser.evaluate(f"document.querySelector('{FIGURE}').focus()")
        browser.press(ENTER)
        assert browser.evaluate("document.activeElement.matches('.card')")
        browser.press(ESCAPE)
        assert browser.evaluate(f"document.activeElement.matches('{FIGURE}')")

        browser.ask("WebDriver:Navigate", url=(tmp_path / "memo.html").as_uri())
        assert b64decode(browser.ask("WebDriver:Print")).startswith(b"%PDF")
