"""What a reader does on a page: read a price, follow a figure and come back, and read on a phone."""

from base64 import b64decode

import pytest

from research_agent.batch.digest.rows import Report, row_of
from research_agent.render.html import to_html
from tests.builders import write_digest
from tests.fixtures.firefox import NO_FIREFOX, find_firefox, firefox
from tests.render.test_page import MISPLACED_LABELS, history

FIGURE = '#trends td a[href="#fact-operating_margin_fy2024"]'
LEFT, ENTER = "\ue012", "\ue007"  # WebDriver's codes
# Cells whose text spills over, and tables that scroll without saying so.
CUT_OFF = """[
    ...[...document.querySelectorAll('td, th')].filter(cell => cell.scrollWidth > cell.clientWidth + 1),
    ...[...document.querySelectorAll('.scroll')].filter(box => box.scrollWidth > box.clientWidth + 1
        && !box.previousElementSibling?.matches('.more')),
].map(element => element.textContent.slice(0, 40))"""


@pytest.fixture
def memo(market, memo_of):
    return memo_of("QUILL", "--peers", "GEN0001,GEN0002") | {"prices": history([10.0 + day for day in range(100)])}


def test_the_price_of_a_day_by_keyboard_pointer_and_touch(memo, visit):
    page = visit(memo, has_touch=True)
    chart, readout = page.locator("#price svg[role=slider]"), page.locator("#price output")
    assert readout.text_content() == "26 Feb 2026: $109.00"
    chart.press("ArrowLeft")
    assert readout.text_content() == chart.get_attribute("aria-valuetext") == "25 Feb 2026: $108.00"
    chart.hover(position={"x": 2, "y": 50})
    assert readout.text_content() == "19 Nov 2025: $10.00"
    chart.tap(position={"x": chart.bounding_box()["width"] - 2, "y": 50})
    assert readout.text_content() == "26 Feb 2026: $109.00"
    assert visit(memo, java_script_enabled=False).locator("#price path.first").is_visible()


@pytest.mark.parametrize("way", ["link", "browser"])
def test_the_way_back_from_a_source_restores_the_focus_and_the_place(memo, visit, way):
    page = visit(memo)
    figure = page.locator(FIGURE)
    figure.focus()
    place = figure.bounding_box()["y"]
    page.keyboard.press("Enter")
    assert page.locator("#fact-operating_margin_fy2024 a.back:focus").is_visible()
    page.keyboard.press("Enter") if way == "link" else page.go_back()
    page.locator(f"{FIGURE}:focus").wait_for()
    assert figure.bounding_box()["y"] == pytest.approx(place, abs=2) and not page.locator("a.back").count()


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
        assert browser.evaluate("document.querySelector('#price output').textContent") == "25 Feb 2026: $108.00"

        browser.evaluate(f"document.querySelector('{FIGURE}').focus()")
        browser.press(ENTER)
        assert browser.evaluate("document.activeElement.matches('#fact-operating_margin_fy2024 a.back')")
        browser.press(ENTER)
        assert any(browser.evaluate(f"document.activeElement.matches('{FIGURE}')") for _ in range(100))

        browser.ask("WebDriver:Navigate", url=(tmp_path / "memo.html").as_uri())
        assert b64decode(browser.ask("WebDriver:Print")).startswith(b"%PDF")
