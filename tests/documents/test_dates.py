"""When a user's document was published, and whether it is of the latest results."""

import pytest

from research_agent.documents.blocks import Paragraph
from research_agent.documents.dates import dates_of
from research_agent.domain.timeliness import Timeline
from tests.documents.users_documents import prose

TODAY = "2026-03-13"
BODY = prose("gauges", 30)


def dates(*paragraphs, name="report.pdf"):
    return dates_of([Paragraph(text) for text in paragraphs], name, TODAY)


@pytest.mark.parametrize(
    "written", ["February 5, 2026", "Feb. 5th, 2026", "5 February 2026", "05 FEB 2026", "2026-02-05", "Feb 05 2026"]
)
def test_a_date_in_the_title_is_the_day_of_publication(written):
    assert dates(f"Quillwhistle results call, {written}", BODY) == ("2026-02-05", "", "2026-02-05")


@pytest.mark.parametrize("written", ["February 30, 2026", "2026-13-01", "02/05/2026", "order 12026-02-055", "2025"])
def test_what_is_no_sure_date_gives_none(written):
    assert dates(f"Quillwhistle results, {written}", BODY) == ("", "", "")


def test_the_files_name_counts_only_where_the_title_has_no_date():
    assert dates("Results", BODY, name="call_2026-02-05.txt").published == "2026-02-05"
    assert dates("Results, May 6, 2025", BODY, name="saved-2026-02-05.txt").published == "2025-05-06"


def test_the_end_of_a_period_is_not_the_day_of_publication():
    assert dates("Report for the year ended October 31, 2025", BODY)[:2] == ("", "2025-10-31")
    assert dates("Financial documents, December 31, 2025", BODY)[:2] == ("", "2025-12-31")
    assert dates("Quarter ended January 31, 2026", "Oslo, February 25, 2026", BODY)[:2] == ("2026-02-25", "2026-01-31")


def test_a_report_is_surely_public_only_once_it_was_due_or_says_so():
    title = "Report for the year ended October 31, 2025"
    assert dates(title, BODY).public_by == "2026-02-28"
    assert dates(title, BODY, "The board approved it on December 4, 2025.").public_by == "2025-12-04"


def test_a_date_to_come_or_deep_in_the_text_is_not_the_documents_own():
    assert dates("Notice of the meeting on April 22, 2026", BODY).published == ""
    assert dates("Our strategy", BODY, "We bought a plant on May 6, 2025.").published == ""


def document(filed="", period=""):
    return {"role": "users_file", "filed": filed, "period": period}


@pytest.mark.parametrize(
    ("dated", "is_latest"),
    [
        ({"filed": "2026-02-05"}, True),
        ({"period": "2025-12-31"}, True),
        ({"filed": "2025-10-30"}, False),
        ({"period": "2023-12-31"}, False),
        ({}, False),
    ],
)
def test_only_a_document_from_after_the_latest_period_is_the_latest_even_when_it_is_alone(dated, is_latest):
    assert Timeline.of([document(**dated)], TODAY, "2025-12-31").is_latest(document(**dated)) is is_latest


def test_a_newer_document_overtakes_one_even_where_the_figures_lag():
    older, newer = document("2025-10-30"), document("2026-02-05")
    assert Timeline.of([older], TODAY, "2025-09-30").is_latest(older)
    assert not Timeline.of([older, newer], TODAY, "2025-09-30").is_latest(older)


@pytest.mark.parametrize(
    ("title", "name"),
    [("Pay", "FY2024-pay-report.pdf"), ("Pay Report 2024.", "pay.pdf"), ("2024 Annual Report.", "a.pdf")],
)
@pytest.mark.parametrize("day", ["May 6, 2021", "May 6, 2023"])
def test_a_report_is_not_published_before_the_year_that_it_reports_on(title, name, day):
    assert dates(title, f"Owners approved the system on {day}.", BODY, name=name) == ("", "", "")
    assert dates(title, "Oslo, March 4, 2025", BODY, name=name).published == "2025-03-04"


@pytest.mark.parametrize("title", ["First quarter fiscal 2026 results", "2026 outlook report", "Our 2030 report"])
def test_a_year_that_is_not_over_leaves_the_date(title):
    assert dates(f"{title}, October 28, 2025", BODY).published == "2025-10-28"


def test_a_meeting_within_the_year_does_not_date_the_years_report():
    opening = ("Pay Report 2024", "Pay follows results. " * 15, "Owners met on May 6, 2024.")
    assert dates(*opening, BODY) == ("", "", "")


def test_a_releases_dateline_outranks_the_period_of_an_earlier_report_that_it_mentions():
    opening = ("Quillwhistle reports second quarter results", "Sales rose. " * 30, "Tromsø, July 20, 2025: sales rose.")
    assert dates(*opening, "See our report for the year ended January 1, 2025.")[:2] == ("2025-07-20", "")
