import pytest

from research_agent.documents.sections import find_sections
from research_agent.documents.sentences import sentences
from tests.documents.reports import DISCUSSION, REPORT, bold, paged, parse, plain, prose

ALL = {"business": {"Trade"}, "risk_factors": {"Danger"}, "discussion": {"Profit"}}


def subjects(html, **origin):
    return {
        name: {block.text.split()[0] for block in section if "told of" in getattr(block, "text", "")}
        for name, section in find_sections(parse(html, **origin)).items()
    }


def test_sections_are_found_under_their_items_without_page_furniture():
    assert subjects(REPORT) == ALL
    assert len(find_sections(parse(REPORT))["business"]) == 8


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


def test_a_quarterly_report_has_no_business_section():
    html = bold("Business") + prose("Notes") + bold("Legal Proceedings") + bold(DISCUSSION) + prose("Profit")
    assert subjects(html + bold("Controls and Procedures"), form="10-Q") == {"discussion": {"Profit"}}


@pytest.mark.parametrize(
    ("before", "after"),
    [("We sell to the", "Army and others."), ("We sell to the U.S.", "Army and others."), ("We sell", "to armies.")],
)
def test_neither_part_of_a_sentence_cut_by_a_page_is_kept(before, after):
    long = "Sensors are what we make, " + "and have made, " * 8 + "for years."
    html = paged(
        bold("Item 1. Business") + prose("Trade") + plain(f"{long} {before}"),
        plain(f"{after} Sales rose."),
        bold("Item 2. Properties"),
    )
    section = find_sections(parse(html))["business"]
    assert [one for block in section[8:] for one in sentences(block.text)] == [long, "Sales rose."]
