"""Markdown cites briefly, and every figure and claim can still be traced."""

import json
import re

import pytest
from markdown_it import MarkdownIt

from research_agent.render.markdown import escape, to_markdown
from research_agent.writing.blocks import cited_ids
from tests.fixtures.runs import CONTACT, ROOT


@pytest.fixture
def demo():
    return json.loads((ROOT / "cassettes" / "demo" / "expected.json").read_bytes())


def share_of_sources(markdown):
    """Of the bytes: the notes, the sources, the marks of notes, and the addresses of links."""
    rest = re.sub(r"(?ms)^## (Notes|Sources)\n.*?(?=^\*Run )", "", markdown)
    rest = re.sub(r"\[\^\d+\]|(?<=\])(\(http\S*?\)|\[\d+\])", "", rest)
    return 1 - len(rest.encode()) / len(markdown.encode())


def rows_of(memo, section_id):
    return next(section for section in memo["sections"] if section["id"] == section_id)["blocks"][0]["rows"]


def row_naming(label, markdown):
    """With its address written out."""
    addresses = dict(re.findall(r"(?m)^\[(\d+)\]: (\S+)$", markdown))
    lines = markdown.partition("## Sources")[2].splitlines()
    row = next(line for line in lines if re.search(rf"[|:;] {re.escape(escape(label))}( =|;| ·| \||, FY\d+:)", line))
    return re.sub(r"\]\[(\d+)\]", lambda link: f"]({addresses[link[1]]})", row)


@pytest.mark.parametrize("symbol", ["QUILL", "THANE", "TORR.L", "EMBER", "GEN0001"])
@pytest.mark.parametrize("contact", [CONTACT, ""], ids=["sec", "yahoo"])
def test_sources_are_at_most_a_fifth_and_name_each_figure(market, memo_of, monkeypatch, symbol, contact):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", contact)
    memo = memo_of(symbol)
    markdown = to_markdown(memo)
    assert 0.05 < share_of_sources(markdown) <= 0.2
    of_prices = cited_ids(section for section in memo["sections"] if section["id"] == "price")
    assert "| Yahoo's daily closes | Price action |" in markdown
    for label, *_ in rows_of(memo, "sources"):
        fact = memo["facts"][label["anchor"]]
        if fact["basis"] != "assumed" and label["anchor"] not in of_prices:
            row = row_naming(fact["label"], markdown)
            assert fact["period"] in row or fact["period"].endswith(memo["as_of"])
            assert fact["source"]["name"] != "sec" or fact["source"]["url"] in row


def test_a_figure_goes_under_the_sources_of_its_inputs_with_its_formula(market, memo_of, monkeypatch):
    assert row_naming("Return on capital, before tax", to_markdown(memo_of("QUILL"))).startswith(
        "| Computed from Yahoo |"
    )
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    markdown = to_markdown(memo_of("QUILL"))
    assert row_naming("Return on capital, before tax", markdown).startswith(
        "| [Computed from SEC filings](https://www.sec.gov/"
    )
    assert row_naming("Free cash flow yield", markdown).startswith("| [Computed from SEC filings and Yahoo](")
    assert "Return on capital, before tax = operating income / " in markdown


def test_a_searched_figure_keeps_its_sentence_and_its_address(market, memo_of):
    memo = memo_of("FERRY")
    source, row = memo["facts"]["revenue_growth"]["source"], row_naming("Revenue growth", to_markdown(memo))
    assert source["quote"] in row and source["url"] in row and "FY2025: -4.5%" in row


def test_a_models_memo_is_within_the_share_and_gives_each_address_once(demo):
    markdown = to_markdown(demo)
    addresses = re.findall(r"https://[^\s)]+", markdown)
    assert share_of_sources(markdown) <= 0.2 and len(addresses) == len(set(addresses))
    page = MarkdownIt().render(markdown)
    assert all(f'href="{excerpt["url"]}"' in page for excerpt in demo["excerpts"])
    assert not re.search(r"\]\[\d", page)


def test_each_claim_has_a_note_for_each_document_that_it_cites(demo):
    markdown = to_markdown(demo)
    notes = dict(re.findall(r"(?m)^\[\^(\d+)\]: (.*)$", markdown))
    blocks = [block for section in demo["sections"] for block in section["blocks"]]
    claims = [claim for block in blocks for claim in block.get("passages", []) if "note" in claim]
    assert len(notes) < len(claims) and len(set(notes.values())) == len(notes)
    for claim in claims:
        marks = re.search(rf"{re.escape(escape(claim['text']))}((?:\[\^\d+\])+)", markdown)[1]
        given = " ".join(notes[number] for number in re.findall(r"\d+", marks))
        cited = [source["text"] for number, _, source in rows_of(demo, "notes") if number["defines"] == claim["note"]]
        assert all((source or "see Sources") in given for source in cited)
    assert re.search(r"\[10-K, 20 Feb 2026\]\[\d\], under “Competition”", markdown)


def test_text_that_looks_like_a_mark_or_a_link_is_left_as_it_is(demo):
    text = "See [^1], [a](https://bad.example/a) and [b](https://bad.example/a)."
    demo["sections"][0]["blocks"].append({"kind": "paragraph", "passages": [{"text": text, "cites": []}]})
    assert f"<p>{text}</p>" in MarkdownIt().render(to_markdown(demo))
