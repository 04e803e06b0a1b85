"""Outside text stays text in every format."""

import io
import re
import sys
from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.console import Console

from research_agent.domain.text import clean
from research_agent.render.markdown import block_text, escape, to_markdown
from research_agent.render.terminal import to_terminal

HOSTILE = (
    "<img src=x> ![a](https://bad.example/a) [b](https://bad.example/b) `c` | **d** [blink]e[/blink] "
    "\x1b[2J\x1b]0;f\x07\x9b\u202e\n# g"
)
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKS = [*"\\`*_[]()<>!#&;|~-+=.:1a ", "&amp;", "&#60;", "1. ", "https://", "---", "\n", "\x1b", "\u200b"]
marked_up = st.lists(st.sampled_from(MARKS), max_size=12).map("".join)


def inline_tokens(markdown):
    return [child for token in PARSER.parse(markdown) for child in token.children or []]


@pytest.fixture
def hostile_memo(market, model, memo_of):
    company = market.companies["QUILL"]
    company.name += HOSTILE[:60]
    company.description = company.industry = HOSTILE
    urls = cycle(["javascript:alert(1)", "", "https://news.example.com/a) ![x](y\x1b"])
    for story, url in zip(company.headlines, urls, strict=False):
        story.update(title=f"{story['title']} {HOSTILE}", publisher=HOSTILE, url=url)
    claim = {"text": "Demand holds <b>up</b> [blink]well[/blink] \x1b[m", "cites": ["revenue_growth"]}
    model.draft = {"thesis": [claim], "case_for": [{"text": "It is in the news.", "cites": ["news_1", "description"]}]}
    memo = memo_of("QUILL", "--model", "<i>model</i>")
    assert memo["news"] and (memo["writer"]["name"], memo["writer"]["dropped_claims"]) == ("<i>model</i>", 1)
    return memo


def test_markdown_has_no_html_images_or_links_from_outside(hostile_memo):
    markdown = to_markdown(hostile_memo)
    tokens = inline_tokens(markdown)
    assert not {token.type for token in [*tokens, *PARSER.parse(markdown)]} & {"html_inline", "html_block", "image"}
    links = [token.attrs["href"] for token in tokens if token.type == "link_open"]
    assert links and all(link.startswith("https://") and "bad.example" not in link for link in links)
    assert "<img src=x> ![a](https://bad.example/a)" in "".join(token.content for token in tokens)
    assert markdown.replace("\n", "").isprintable()
    assert sum(token.type == "heading_open" for token in PARSER.parse(markdown)) == len(hostile_memo["sections"]) + 1


def test_the_terminal_gets_only_our_own_escapes(hostile_memo):
    screen = io.StringIO()
    Console(file=screen, force_terminal=True, width=400).print(to_terminal(hostile_memo))
    text = re.sub(r"\x1b\[[\d;]*m|\x1b]8;[^;]*;(https://[!-~]*?)?\x1b\\", "", screen.getvalue())
    assert text.replace("\n", "").isprintable() and "[blink]e[/blink]" in text


def test_a_terminal_gets_the_styled_memo_and_live_progress(market, cli, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    result = cli("memo", "QUILL")
    assert result.status == 0 and "\x1b[1m" in result.stdout and "## " not in result.stdout
    assert "synthesize_memo" in result.stderr and "synthesize_memo" not in result.stdout


@settings(max_examples=500, deadline=None, derandomize=True)
@given(marked_up.filter(lambda text: clean(text).strip()))
def test_escaped_text_reads_back_as_itself(text):
    tokens = PARSER.parse(escape(text))
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert [(token.type, token.content) for token in tokens[1].children] == [("text", clean(text).strip())]


def test_text_cannot_join_the_markup_beside_it():
    passages = [{"text": "Look!", "cites": []}, {"text": "story\\", "url": "https://a.example/", "cites": []}]
    kinds = [token.type for token in inline_tokens(block_text({"kind": "paragraph", "passages": passages}))]
    assert kinds == ["text", "link_open", "text", "link_close"]


@pytest.mark.parametrize("address", ["https://bad.example", "www.bad.example", "me@bad.example"])
def test_a_bare_address_is_broken_up_so_that_it_is_not_linked(address):
    assert address not in escape(f"see {address}")
