import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.documents.blocks import Paragraph, Table, text_of
from research_agent.documents.pages import page_furniture
from research_agent.documents.passages import passages_of
from research_agent.documents.sections import find_sections
from research_agent.domain.passage import unbroken_runs
from research_agent.domain.text import clean
from tests.documents.reports import PAGE_BREAK, REPORT, parse


def texts(html):
    return [text_of(block) for block in parse(html).blocks]


@pytest.mark.parametrize("declared", ["", '<meta charset="iso-8859-1">', "<?xml version='1.0' encoding='ASCII'?>"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_the_bytes_decide_the_encoding(declared, encoding):
    assert texts(f"{declared}<p>Zoë’s “€5” fee</p>".encode(encoding)) == ["Zoë’s “€5” fee"]


def test_a_cut_or_stray_character_spoils_no_other():
    assert texts("<p>Zoë’s</p><p>’".encode()[:-1])[0] == "Zoë’s"
    assert texts("<p>£5</p>".encode("cp1252") + "<p>Zoë’s</p>".encode()) == ["£5", "Zoë’s"]


def test_an_exhibits_wrapper_is_not_text():
    wrapper = "<DOCUMENT>\n<TYPE>EX-99.1\n<SEQUENCE>2\n<FILENAME>a.htm\n<TEXT>\n{}\n</TEXT>\n</DOCUMENT>"
    assert texts(wrapper.format("<html><title>A</title><p>Results</p></html>")) == ["Results"]
    assert texts(wrapper.format("Results")) == ["Results"]


def test_plain_text_is_split_at_blank_lines_and_pages():
    document = parse("ITEM 1. BUSINESS\r\n\r\nR&D is <5% of\r\n  sales.\n<PAGE>\n<TABLE>\n<S>Cash<C>\n</TABLE>")
    assert [block.text for block in document.blocks] == ["ITEM 1. BUSINESS", "R&D is <5% of sales.", "Cash"]
    assert document.page_breaks[0] == 2


def test_two_line_breaks_end_a_paragraph_and_one_does_not():
    assert texts("<p>One<br>line<br> <br>Two</p><p>&#8203;</p>") == ["One line", "Two"]


def test_hidden_text_is_left_out():
    assert texts('<p>Seen<span style="display: none">hidden</span> too</p><script>x</script>') == ["Seen too"]


def test_the_lead_ends_where_the_type_turns_plain():
    html = '<p style="font-weight:bold">Supply. <span style="font-weight:normal">We buy wafers.</span></p>'
    assert parse(html).blocks == [Paragraph("Supply. We buy wafers.", "Supply.")]


def test_a_table_that_only_indents_gives_paragraphs():
    html = "<table><tr><td>•</td><td></td><td>Wafers</td></tr></table>"
    html += f"{PAGE_BREAK}<table><tr><td>Sales</td><td>5</td></tr><tr><td>Cost</td><td>3</td></tr></table>"
    document = parse(html)
    assert document.blocks == [Paragraph("• Wafers"), Table([["Sales", "5"], ["Cost", "3"]])]
    assert document.page_breaks == [1]


@pytest.mark.parametrize(("opening", "depth"), [("<table><tr><td>", 500), ("<font size=2><div>", 3000)])
def test_deep_nesting_loses_no_text(opening, depth):
    found = " ".join(texts("".join(f"{opening}w{level}" for level in range(depth))))
    assert found.split() == [f"w{level}" for level in range(depth)]


_PLACES = st.integers(0, len(REPORT.encode()))
_TAGS = [b"<table>", b"</table>", b"<tr>", b"<td>", b"</td>", b"<pre>", b"<b>", b"<!--", b"<br>", PAGE_BREAK.encode()]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(_PLACES, st.lists(st.tuples(_PLACES, st.integers(0, 300), st.sampled_from(_TAGS) | st.binary(max_size=8))))
def test_a_damaged_report_gives_only_its_own_words(end, damage):
    content = REPORT.encode()
    for place, length, insert in damage:
        content = content[:place] + insert + content[place + length :]
    document = parse(content[:end])
    whole = [text_of(block) for block in document.blocks]
    assert all(text and text == " ".join(text.split()) for text in whole)
    assert all(span.stop <= len(whole) for span in find_sections(document, page_furniture(document)).values())
    for passage in passages_of(document, "report"):
        for _, run in unbroken_runs(passage):
            assert " ".join(run.split()) in clean(" ".join(whole), len(content))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(_PLACES)
def test_a_cut_report_keeps_what_came_before_and_mistakes_no_section(end):
    document = parse(REPORT.encode()[:end])
    kept = [text_of(block) for block in document.blocks][:-1]
    assert kept == texts(REPORT)[: len(kept)]
    subjects = {"business": "Trade", "risk_factors": "Danger", "discussion": "Profit"}
    for name, span in find_sections(document, page_furniture(document)).items():
        section = [text_of(document.blocks[place]) for place in span]
        assert {text.split()[0] for text in section if "told of" in text} == {subjects[name]}
