from pathlib import Path

import pytest

from research_agent.documents.blocks import text_of
from research_agent.documents.pages import page_furniture
from research_agent.documents.sections import find_sections
from tests.documents.reports import DISCUSSION, REPORT, bold, paged, parse, plain, prose

ALL = {"business": {"Trade"}, "risk_factors": {"Danger"}, "discussion": {"Profit"}}
OTHER_FORMS = Path(__file__).parents[3] / "shared" / "documents" / "other-forms"


def subjects(html, **origin):
    document = parse(html, **origin)
    texts = list(map(text_of, document.blocks))
    return {
        name: {texts[place].split()[0] for place in span if "told of" in texts[place]}
        for name, span in find_sections(document, page_furniture(document)).items()
    }


def test_sections_are_found_under_their_items_and_not_in_the_contents():
    assert subjects(REPORT) == ALL


@pytest.mark.parametrize(
    "heading",
    [
        bold("ITEM 1.BUSINESS"),
        bold("Items 1 and 2. Business and Properties"),
        bold("Item 1.") + bold("Description of Business"),
        "<table><tr><td>Item</td><td>1.</td><td>Business</td></tr></table>",
    ],
)
def test_an_item_heading_has_many_forms(heading):
    assert subjects(REPORT.replace(bold("Item 1. Business"), heading)) == ALL


def test_a_pointer_to_an_exhibit_is_no_section():
    html = REPORT.replace(prose("Profit"), plain("This is incorporated by reference to Exhibit 13."))
    assert "discussion" not in subjects(html)


def test_a_cross_reference_on_a_line_of_its_own_ends_no_section():
    html = REPORT.replace(prose("Profit"), prose("Profit") + plain("Item 1A. Risk Factors.") + prose("Margin"))
    assert subjects(html) == ALL | {"discussion": {"Profit", "Margin"}}


def test_an_item_that_points_further_on_is_followed():
    html = REPORT.replace(prose("Profit"), plain("See pages 7 to 8.")) + bold(DISCUSSION, 12) + prose("Profit")
    html += bold("Liquidity", 12) + prose("Cash") + bold("Report of Independent Registered Public Accounting Firm", 12)
    assert subjects(html + prose("Audit")) == ALL | {"discussion": {"Profit", "Cash"}}


def test_statements_and_officers_between_items_are_left_out():
    statements = bold("Consolidated Statement of Income") + prose("Notes")
    statements += bold("Report of Independent Registered Public Accounting Firm")
    officers = bold("Information about our Executive Officers") + prose("Age")
    html = REPORT.replace(prose("Profit"), prose("Profit") + statements)
    assert subjects(html.replace(prose("Danger"), prose("Danger") + officers)) == ALL


@pytest.mark.parametrize("title", ["Business Summary", "A Year of Sensors"])
def test_a_report_without_item_headings_is_read_by_titles_and_its_index(title):
    index = "<tr><td>Item 1.</td><td>Business</td><td>Pages 2-3</td></tr><tr><td>Item 2.</td><td>None</td></tr>"
    html = paged(
        prose("Cover"),
        plain(title, 14) + prose("Trade"),
        plain(DISCUSSION, 14) + prose("Profit"),
        plain("Risk Factors", 14) + prose("Danger"),
        plain("Sales and Marketing", 14) + prose("Shops"),
        f"<table>{index}<tr><td>Item 3.</td><td>None</td></tr></table>",
    )
    assert subjects(html) == ALL


@pytest.mark.parametrize("form", ["10-Q", "10-QT"])
def test_a_quarterly_report_has_no_business_section(form):
    html = bold("Business") + prose("Notes") + bold("Legal Proceedings") + bold(DISCUSSION) + prose("Profit")
    assert subjects(html + bold("Controls and Procedures"), form=form) == {"discussion": {"Profit"}}


def test_a_10_ks_item_with_a_letter_ends_the_section_whatever_its_title():
    html = REPORT.replace(prose("Profit"), prose("Profit") + bold("Item 7A. Market Risk") + prose("Rates"))
    assert subjects(html) == ALL


@pytest.mark.parametrize(
    "style", ["{letter}. ", "{item}.{letter}. ", "Item {item}.{letter}. ", "ITEM {item}{letter}: "]
)
def test_a_20_fs_items_keep_their_lettered_parts(style):
    def part(item, letter, title, subject):
        return bold(style.format(item=item, letter=letter) + title) + prose(subject)

    html = paged(
        bold("Item 3. Key Information") + part(3, "B", "Capitalization", "Debt"),
        part(3, "D", "Risk Factors", "Danger"),
        bold("Item 4. Information on the Company") + part(4, "A", "History", "Founding"),
        part(4, "B", "Business Overview", "Trade") + part(4, "D", "Property", "Plant"),
        bold("Item 4A. Unresolved Staff Comments") + prose("Letters"),
        bold("Item 5. Operating and Financial Review and Prospects") + part(5, "A", "Operating Results", "Profit"),
        part(5, "B", "Liquidity", "Cash") + part(5, "D", "Trend Information", "Orders"),
        bold("Item 6. Directors, Senior Management and Employees") + prose("Age"),
    )
    assert subjects(html, form="20-F") == {
        "risk_factors": {"Danger"},
        "business": {"Founding", "Trade", "Plant"},
        "discussion": {"Profit", "Cash", "Orders"},
    }


def test_a_discussion_that_is_an_exhibit_of_its_own_runs_to_its_end():
    html = bold(DISCUSSION, 14) + prose("Profit") + bold("Liquidity", 14) + prose("Cash")
    assert subjects(html, form="40-F") == {"discussion": {"Profit", "Cash"}}


@pytest.mark.skipif(not OTHER_FORMS.exists(), reason="the recorded documents are not in the repository")
@pytest.mark.parametrize("name", ["20-F-2016.html", "20-F-2021.html"])
def test_each_section_of_a_real_20_f_runs_to_the_next_item(name):
    document = parse((OTHER_FORMS / name).read_bytes(), form="20-F")
    edges = {
        part: tuple(text_of(document.blocks[place])[:7].lower() for place in (span.start - 1, span.stop))
        for part, span in find_sections(document, page_furniture(document)).items()
    }
    assert edges == {
        "risk_factors": ("d. risk", "item 4."),
        "business": ("item 4.", "item 4a"),
        "discussion": ("item 5.", "item 6."),
    }
