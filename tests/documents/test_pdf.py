"""From a PDF's placed lines to paragraphs, headings and tables."""

from concurrent.futures import ThreadPoolExecutor

from research_agent.documents.blocks import Table, text_of
from research_agent.documents.pdf_text import pdf_lines
from tests.documents.users_documents import parsed, passages, prose
from tests.fixtures.pdf import LEFT, TOP, Text, column, pdf

GAUGES, METERS, PROBES = prose("gauges"), prose("meters"), prose("probes")


def texts(*pages):
    return [text_of(block) for block in parsed(pdf(*pages), ".pdf").blocks]


def test_a_line_has_its_place_and_its_type():
    [[title, line]] = pdf_lines(pdf([Text("Results", 700, 72, 14, True), Text("Café “Nord”, €5", 650.5)]), 100)
    assert title == ("Results", 720, 7000, 140, True)
    assert line == ("Café “Nord”, €5", 10 * LEFT, 6505, 100, False)


def test_wrapped_lines_make_paragraphs_under_their_heading():
    found = passages(pdf(column("# Gauges", GAUGES, PROBES, "# Meters", METERS)), ".pdf")
    expected = [(["Gauges"], GAUGES), (["Gauges"], PROBES), (["Meters"], METERS)]
    assert [(passage["headings"], passage["text"]) for passage in found] == expected


def test_large_type_is_a_heading_and_small_bold_type_is_not():
    page = [Text("Outlook", 760, size=16), *column(GAUGES), Text("Unaudited", 600, size=7, is_bold=True)]
    assert [block.is_heading for block in parsed(pdf(page), ".pdf").blocks] == [True, False, False]


def test_two_columns_are_read_one_after_the_other():
    assert texts(column(GAUGES, width=45) + column(METERS, left=320, width=45)) == [GAUGES, METERS]


def test_a_sentence_goes_on_at_the_head_of_the_next_column():
    cut = GAUGES.index("utilities of the east")
    assert texts(column(GAUGES[:cut], width=45) + column(GAUGES[cut:], left=320, width=45)) == [GAUGES]


def test_a_hyphen_at_a_lines_end_goes_only_from_a_word_that_the_document_has_whole():
    lines = [
        "Our calibration business grew, and demand for cali-",
        "bration was strongest among our long-",
        "term clients.",
    ]
    whole = "Our calibration business grew, and demand for calibration was strongest among our long-term clients."
    assert texts(column(lines)) == [whole]


def test_a_raised_footnote_mark_does_not_end_the_paragraph():
    page = [Text("Adjusted profit", TOP), Text("1", TOP + 4, LEFT + 67, 6), Text("rose in the year.", TOP, LEFT + 74)]
    [text] = texts(page)
    assert text.startswith("Adjusted profit") and text.endswith("rose in the year.")


def test_rows_of_figures_make_a_table_and_prose_with_figures_does_not():
    rows = ["Gauges 1,200 1,100", "Of which abroad", "Meters (35) 12.5%"]
    first, table, last = parsed(pdf(column(GAUGES, rows, METERS)), ".pdf").blocks
    assert table == Table([["Gauges", "1,200", "1,100"], ["Of which abroad"], ["Meters", "(35)", "12.5%"]])
    assert (first.text, last.text) == (GAUGES, METERS)


def test_running_headers_and_page_numbers_are_in_no_passage():
    bodies = [GAUGES, METERS, PROBES]
    pages = [
        [Text("Quillwhistle annual report 2025", 775, size=8), *column(body), Text(str(number), 30, 300)]
        for number, body in enumerate(bodies, 41)
    ]
    assert [(passage["page"], passage["text"]) for passage in passages(pdf(*pages), ".pdf")] == [*enumerate(bodies, 1)]


def test_a_page_with_no_text_still_counts():
    found = passages(pdf([], column(GAUGES), [], column(METERS), is_scanned=True), ".pdf")
    assert [passage["page"] for passage in found] == [2, 4]


def test_a_lock_against_editing_changes_nothing():
    assert passages(pdf(column(GAUGES), password=""), ".pdf") == passages(pdf(column(GAUGES)), ".pdf")


def test_threads_read_what_one_alone_does():
    files = [pdf(*[column(prose(f"kind {number}", 30))] * 5) for number in range(16)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(pdf_lines, files, [10**6] * 16)) == [pdf_lines(file, 10**6) for file in files]
