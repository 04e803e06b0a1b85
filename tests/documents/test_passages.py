"""How a document of any format is cut into passages."""

import pytest

from research_agent.documents.passages import LONGEST_PROSE
from research_agent.domain.passage import unbroken_runs
from tests.documents.users_documents import passages, prose
from tests.fixtures.pdf import Text, column, pdf
from tests.fixtures.users_files import FORMATS, html, text

GAUGES, METERS, PROBES = prose("gauges"), prose("meters"), prose("probes")
REPORT = ("# Gauges", GAUGES, "# Meters", METERS, PROBES)


def texts(content, suffix):
    return [passage["text"] for passage in passages(content, suffix)]


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_gives_the_same_words_and_headings(suffix):
    found = passages(FORMATS[suffix](*REPORT), suffix)
    expected = [(["Gauges"], GAUGES), (["Meters"], METERS), (["Meters"], PROBES)]
    assert [(passage["headings"], passage["text"]) for passage in found] == expected
    assert {passage["page"] for passage in found} == {1 if suffix == ".pdf" else None}


def test_ids_depend_on_the_text_alone():
    def ids(content):
        return [passage["id"] for passage in passages(content, ".txt")]

    assert ids(text(*REPORT)) == ["dada7d3.1", "dada7d3.2", "dada7d3.3"]  # stored memos cite them
    assert ids(text(*REPORT).decode().encode("utf-16")) == ids(text(*REPORT))
    assert not set(ids(text(*REPORT, "One more sentence."))) & set(ids(text(*REPORT)))


def test_a_smaller_heading_stands_under_a_larger_and_an_equal_one_replaces_it():
    content = f"# Business\n\n## Gauges\n\n{GAUGES}\n\n## Meters\n\n{METERS}\n\n# Risks\n\n{PROBES}".encode()
    expected = [["Business", "Gauges"], ["Business", "Meters"], ["Risks"]]
    assert [passage["headings"] for passage in passages(content, ".md")] == expected


LEAD_IN = f"{GAUGES} We sell three kinds:"
ITEMS = ["gauges for boilers;", "meters for water mains; and", "probes for wells."]
LISTS = {
    ".md": "\n".join([LEAD_IN, "", *(f"- {item}" for item in ITEMS), "", METERS]).encode(),
    ".txt": text(LEAD_IN, *(f"• {item}" for item in ITEMS), METERS),
    ".html": f"<p>{LEAD_IN}</p><ul>{''.join(f'<li>{item}</li>' for item in ITEMS)}</ul><p>{METERS}</p>".encode(),
    ".pdf": pdf(column(LEAD_IN, [f"• {item}" for item in ITEMS], METERS)),
}


@pytest.mark.parametrize("suffix", LISTS)
def test_a_list_stays_with_its_lead_in(suffix):
    found = [passage.replace("• ", "") for passage in texts(LISTS[suffix], suffix)]
    assert found == ["\n".join([LEAD_IN, *ITEMS]), METERS]


def test_a_table_is_one_passage_with_its_caption():
    table = "| Product | 2025 | 2024 |\n|---|---|---|\n| Gauges | 120 | 110 |\n| Meters | 80 | 95 |"
    found = passages(text(GAUGES, "Revenue by product was as follows:", table, METERS), ".md")
    rows = "Revenue by product was as follows:\nProduct\t2025\t2024\nGauges\t120\t110\nMeters\t80\t95"
    expected = [(GAUGES, None), (rows, True), (METERS, None)]
    assert [(passage["text"], passage.get("is_table")) for passage in found] == expected


def test_a_long_table_is_cut_between_rows():
    rows = [f"Depot {number}\t{number},100\t{number},200" for number in range(1, 900)]
    cells = "".join(f"<tr><td>{row}</td></tr>".replace("\t", "</td><td>") for row in rows)
    found = texts(f"<table>{cells}</table>".encode(), ".html")
    assert len(found) > 1 and "\n".join(found).splitlines() == rows


def test_a_long_paragraph_is_cut_between_sentences():
    found = texts(html(paragraph := prose("gauges", 60)), ".html")
    assert len(found) > 2 and " ".join(found) == paragraph and all(part.endswith("year.") for part in found)


@pytest.mark.parametrize("paragraph", ["gauges and " * 900, "x" * 9000], ids=["no stop", "no space"])
def test_no_prose_passes_the_limit_and_none_is_lost(paragraph):
    found = texts(html(paragraph), ".html")
    assert max(map(len, found)) <= LONGEST_PROSE and "".join("".join(found).split()) == paragraph.replace(" ", "")


QUESTION, ANSWER = "Thanks. How long can the growth in meters last?", "We think that it can last for years."
TURNS = [
    ("Operator", "Good day, and welcome to the call."),
    ("Mara Voss", GAUGES),
    ("Operator", "Our first question is from Ivo Lind."),
    ("Ivo Lind", QUESTION),
    ("Mara Voss", ANSWER),
]
ROSTER = [
    "Company Participants",
    "Mara Voss - Chief Executive",
    "Conference Call Participants",
    "Ivo Lind - North Bank",
]
CALLS = {
    "labels in line": [f"{name}: {words}" for name, words in TURNS],
    "labels above, after a roster": [*ROSTER, *(line for turn in TURNS for line in turn)],
}


@pytest.mark.parametrize("layout", CALLS)
def test_each_turn_is_its_speakers_and_an_analysts_is_marked(layout):
    found = passages(text("Quillwhistle earnings call", *CALLS[layout]), ".txt")
    assert [(passage["speaker"], passage["is_analyst"], passage["text"]) for passage in found] == [
        ("Mara Voss", False, GAUGES),
        ("Ivo Lind", True, QUESTION),
        ("Mara Voss", False, ANSWER),
    ]


def test_labels_in_a_report_are_no_speakers():
    found = passages(text(*[f"North America: {GAUGES}", f"Asia Pacific: {METERS}"] * 2), ".txt")
    assert len(found) == 4 and not any("speaker" in passage for passage in found)


def test_a_sentence_that_a_page_break_cuts_is_joined_and_still_knows_its_pages():
    cut = GAUGES.index("utilities of the west")
    halves = GAUGES[:cut].strip(), GAUGES[cut:]
    pages = [[*column(body), Text(str(number), 30, 300)] for number, body in enumerate([METERS, *halves], 1)]
    _, joined = passages(pdf(*pages), ".pdf")
    assert (joined["text"], joined["page"]) == (GAUGES, 2)
    assert list(unbroken_runs(joined)) == [(2, halves[0]), (3, halves[1])]
    assert list(unbroken_runs(joined, cut - 6, cut + 9)) == [(2, "water"), (3, "utilities")]
    assert list(unbroken_runs(joined, cut + 10)) == [(3, halves[1][10:])]


def test_the_runs_of_a_long_paragraph_over_several_pages_are_each_on_their_own():
    words = prose("gauges", 60).split()
    pages = [" ".join(words[start : start + 200]) for start in range(0, len(words), 200)]
    found = passages("\f".join(pages).encode(), ".txt")
    runs = [run for passage in found for run in unbroken_runs(passage)]
    assert any("page_breaks" in passage for passage in found) and all(run in pages[page - 1] for page, run in runs)
    assert " ".join(run for _, run in runs) == " ".join(words)


def test_whole_sentences_on_two_pages_are_not_joined():
    found = passages(pdf(column("Sales of gauges rose in the year."), column("Sales of meters fell.")), ".pdf")
    assert [passage["page"] for passage in found] == [1, 2]


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        (".html", b"<span>Gauges &amp; meters sold well.</span>"),
        (".html", b"<nav>Home</nav><p>Gauges &amp; meters <script>track()</script>sold well.</p>"),
        (".html", b"Gauges & meters sold well."),
        (".txt", b"<!DOCTYPE html><p>Gauges &amp; meters sold well.</p>"),
        (".md", b"Gauges & *meters* [sold](https://example.com) well."),
    ],
)
def test_markup_is_no_part_of_the_text(suffix, content):
    assert texts(content, suffix) == ["Gauges & meters sold well."]
