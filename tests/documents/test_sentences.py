import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.documents.sentences import sentences


@pytest.mark.parametrize(
    "expected",
    [
        ["Quill, Inc. sold 1.5 million units.", "Sales rose."],
        ["We bought Reed Corp. (“Reed”) from Mr. J. Smith.", "It is No. 1 in pens."],
        ["The U.S. Army buys in the U.S.", "The non-U.S. Navy does not."],
        ["We file with the SEC.", "Investors read our Form 10-K.", "Nobody else does."],
        ["See Item 1A. Risk Factors for more.", "iQuill is called “new.”", "2025 was good."],
    ],
)
def test_sentences_end_where_a_reader_ends_them(expected):
    assert sentences(" ".join(expected)) == expected


@pytest.mark.parametrize("bullet", ["•", "● ", "- ", "(1)", "2. "])
def test_a_bullet_is_dropped(bullet):
    assert sentences(f"{bullet}Sales rose.") == ["Sales rose."]


def test_fragments_are_left_out():
    assert sentences("and so fell. Sales rose. Costs include:") == ["Sales rose."]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(["We", "U.S.", "Inc.", "rose.", "1.5", "•", "“A.”", "(b)", "?", "."]) | st.text(max_size=3)
    )
)
def test_sentences_stand_in_the_text_in_order(parts):
    text, place = " ".join(parts), 0
    for sentence in sentences(text):
        place = text.index(sentence, place) + len(sentence)
        assert sentence.rstrip("\"”’')")[-1] in ".!?"
