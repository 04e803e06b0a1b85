import pytest

from research_agent.render.html import to_html


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a memo, or a page's text, from a file. Any request, dialog or console message fails the test."""
    pages, trouble = [], []

    def open_page(memo, width=1100, **options):
        path = tmp_path / f"memo{len(pages)}.html"
        path.write_text(memo if isinstance(memo, str) else to_html(memo), encoding="utf-8")
        page = browser.new_page(viewport={"width": width, "height": 800}, **options)
        pages.append(page)
        page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request.url))
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda happening: trouble.append(happening))
        page.goto(path.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not trouble
