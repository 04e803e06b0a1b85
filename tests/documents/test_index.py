"""Searching the passages of a run's documents."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from research_agent.documents.index import Index
from research_agent.documents.library import Library
from research_agent.errors import BadInput
from tests.documents.users_documents import passages, prose
from tests.fixtures.pdf import column, pdf
from tests.fixtures.users_files import text

OTHERS = [prose(subject) for subject in ("gauges", "meters", "probes", "valves")]


def found(query, *texts, headings=()):
    """The places of the texts that are found, best first. `headings` are those of the first."""
    rows = [{"id": place, "text": words, "headings": []} for place, words in enumerate([*texts, *OTHERS])]
    rows[0]["headings"] = list(headings)
    return [passage["id"] for passage, _ in Index(rows).search(query)]


@pytest.mark.parametrize("query", ["tariff", "TARIFFS", "What did they say about tariffs?", "quebec"])
def test_a_word_is_found_in_any_form_and_common_words_find_nothing_else(query):
    assert found(query, "New tariffs hit our plant in Québec.") == [0]


def test_more_of_the_words_rank_higher_and_so_do_words_that_stand_together():
    assert found("export licence", "Our export fell again.", "A licence limits export.", "An export licence came.") == [
        2,
        1,
        0,
    ]


def test_a_heading_counts_for_less_than_the_text():
    assert found("tariffs", "Costs rose again.", "Tariffs rose again this year.", headings=["Tariffs"]) == [1, 0]


def test_equal_passages_keep_their_order():
    assert found("tariffs", *["Tariffs rose."] * 3) == [0, 1, 2]


@pytest.mark.parametrize(
    "query", ['"tariffs', "tariffs NOT rose", "headings:tariffs", "NEAR(tariffs", "-tariffs*", "tariffs\0'; --"]
)
def test_no_query_is_an_expression(query):
    assert found(query, "Tariffs rose.")[0] == 0


def test_a_query_needs_a_word_and_may_be_long():
    with pytest.raises(BadInput, match="no word"):
        found(" ?* ", "Tariffs rose.")
    assert found("tariffs " + " ".join(f"w{number}" for number in range(5000)), "Tariffs rose.") == [0]


def test_words_on_both_sides_of_a_page_break_are_found_in_one_passage():
    pages = column(f"{OTHERS[0]} The ministry has refused our export"), column("licence for the second time.")
    [(passage, _)] = Index(passages(pdf(*pages), ".pdf")).search("export licence")
    assert "our export licence for" in passage["text"]


def test_text_that_a_later_document_repeats_comes_once_from_that_and_each_is_parsed_once():
    repeated, dropped, loads = prose("tariffs"), prose("older tariffs"), []
    contents = {"old": text(repeated, dropped, *OTHERS), "new": text(*OTHERS, repeated)}
    documents = [
        {"id": name, "url": "", "form": "", "filed": day, "period": "", "format": "text"}
        for name, day in (("old", "2025-02-05"), ("new", "2026-02-05"))
    ]
    library = Library(lambda document: loads.append(document["id"]) or contents[document["id"]])
    with ThreadPoolExecutor(4) as pool:
        for hits in pool.map(library.search, [documents] * 4, ["tariffs"] * 4):
            assert [(hit["document"], hit["text"]) for hit in hits] == [("new", repeated), ("old", dropped)]
    assert sorted(loads) == ["new", "old"]
