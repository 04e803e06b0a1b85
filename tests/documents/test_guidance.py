import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.documents.guidance import read_guidance
from research_agent.documents.guidance.ranges import match_range
from tests.documents.invented import document

YEAR, QUARTER = True, False


def guided(*blocks):
    """A measure that is not built in goes by its label."""
    found = read_guidance(document(*blocks), "2025-12-31")
    return [(one["metric"] or one["label"], one["is_full_year"], one["low"], one["high"]) for one in found]


SENTENCES = {
    "Revenue is expected to be $41.0 billion, plus or minus 2%.": [("revenue", 40.18e9, 41.82e9)],
    "Revenue of $3.2 billion ± $150 million": [("revenue", 3.05e9, 3.35e9)],
    "Total revenue in the range of $950 million to $1.05 billion, up 12% to 14%": [("revenue", 950e6, 1.05e9)],
    "Revenue: $610 - $620 million": [("revenue", 610e6, 620e6)],
    "Revenue of $1.2B-$1.3B": [("revenue", 1.2e9, 1.3e9)],
    "We expect revenue between $5 and $6 billion and adjusted EPS of $1.10 to $1.20.": [
        ("revenue", 5e9, 6e9),
        ("Adjusted EPS", 1.1, 1.2),
    ],
    "Net sales are expected to be between $7 billion and $8 billion, or to grow between 4% and 9% versus 2025.": [
        ("revenue", 7e9, 8e9)
    ],
    "Net sales are expected to decline 1% to 3%.": [("revenue_growth", -0.03, -0.01)],
    "Sales growth of (1)% to 2%": [("revenue_growth", -0.01, 0.02)],
    "Organic sales growth of 3 to 5 percent": [("Organic sales growth", 0.03, 0.05)],
    "We expect revenue growth of 6% to 7% in constant currency.": [("Adjusted revenue growth", 0.06, 0.07)],
    "We expect EPS of $2.00 to $2.10 on an adjusted basis.": [("Adjusted EPS", 2.0, 2.1)],
    "On a non-GAAP basis, we expect EPS of $2.00 to $2.10.": [("Adjusted EPS", 2.0, 2.1)],
    "We expect earnings of $2.00 to $2.10 per diluted share.": [("eps", 2.0, 2.1)],
    "Net loss per share is expected to be between $0.30 and $0.25.": [("eps", -0.3, -0.25)],
    "Operating income (loss) is expected to be between $(20) million and $5 million.": [
        ("operating_income", -20e6, 5e6)
    ],
    "Subscription revenue of $400 million to $405 million": [("Subscription revenue", 400e6, 405e6)],
    "Research and development and licence revenue of $4 million to $5 million": [("Licence revenue", 4e6, 5e6)],
    "Cost of revenue is expected to be $40 million to $45 million.": [],
    "We expect a headwind to revenue of $40 million to $45 million.": [],
    "We expect revenue to increase by $40 million to $45 million.": [],
    "We expect revenue of at least $4 billion.": [],
    "In the Pumps segment, we expect revenue of $1.0 to $1.1 billion.": [],
    "For Pumps, we expect revenue of $1.0 to $1.1 billion.": [],
    "Tessmark is expected to generate revenue of $30 million.": [],
    "Analysts expect revenue of $90 million.": [],
    "We estimate capital expenditures, including leases, of $11-13 billion.": [("capex", 11e9, 13e9)],
    "Revenue is expected to be C$4.0 billion to C$4.2 billion.": [],
    "GAAP and non-GAAP gross margins are expected to be 61% and 62.5%, respectively, plus or minus 50 basis points.": [
        ("gross_margin", 0.605, 0.615),
        ("Non-GAAP gross margin", 0.62, 0.63),
    ],
    "We now expect EPS of $5.10 to $5.20, compared to prior guidance of $4.90 to $5.10.": [("eps", 5.1, 5.2)],
    "Acme is raising its revenue guidance from $4.0-$4.2 billion to $4.3-$4.4 billion.": [("revenue", 4.3e9, 4.4e9)],
    "Acme raised its EPS guidance from $5.00 to $5.20.": [],
    "Acme previously expected revenue of $4.0 to $4.2 billion.": [],
    "Our prior outlook called for revenue of $4.0 to $4.2 billion.": [],
    "Revenue was $4.3 billion, above our guidance of $4.0 to $4.2 billion.": [],
    "Revenue of $4.3 billion": [],
    "Forward-looking statements include our expectation of this: we expect revenue of $4.0 to $4.2 billion.": [],
}


@pytest.mark.parametrize("text", SENTENCES)
def test_a_sentence_under_an_outlook(text):
    expected = [(name, QUARTER, low, high) for name, low, high in SENTENCES[text]]
    assert guided("# First Quarter 2026 Outlook", f"• {text}") == expected


def test_a_sentence_may_name_its_own_period():
    assert guided(
        "For the first quarter of 2026, Acme expects revenue of $90 to $95 million. EPS is expected to be $0.10.",
        "Acme expects revenue of $400 to $410 million for the full year 2026.",
        "We expect revenue of $900 million by 2027.",
        "For the second half of 2026, we expect operating income of $20 to $22 million.",
        "For 2030, we expect net income of $200 million.",
    ) == [("revenue", QUARTER, 90e6, 95e6), ("eps", QUARTER, 0.1, 0.1), ("revenue", YEAR, 400e6, 410e6)]


def test_an_introduction_gives_the_period_until_the_next_heading():
    assert guided(
        "# Financial Outlook",
        "For the first quarter of fiscal 2026, the company expects:",
        "• Revenue of $90 million to $95 million",
        "For the full year:",
        "• Revenue of $400 million to $410 million",
        "# Pumps",
        "• Operating income of $10 million to $12 million",
    ) == [("revenue", QUARTER, 90e6, 95e6), ("revenue", YEAR, 400e6, 410e6)]


def test_a_headline_about_guidance_does_not_make_results_guidance():
    assert not guided("# Raises full-year 2026 guidance", "• Revenue of $90 million, up 5%", "• EPS of $0.50")
    assert not guided("Fourth-quarter EPS guidance of $0.40 to $0.45 was exceeded.")
    assert not guided("Fourth quarter revenue of $91 million, at the top of guidance of $88 to $91 million.")


TABLES = {
    "low and high, for a quarter and a year": (
        [
            ["Q1 2026", "Full Year 2026"],
            ["(in millions, except per share data)", "Low", "High", "Low", "High"],
            ["Revenue", "$", "90", "$", "95", "$", "400", "$", "410"],
            ["Net loss per share", "$", "(0.20", ")", "$", "(0.10", ")", "$", "(0.50)", "$", "(0.40)"],
        ],
        [
            *(("revenue", QUARTER, 90e6, 95e6), ("revenue", YEAR, 400e6, 410e6)),
            *(("eps", QUARTER, -0.2, -0.1), ("eps", YEAR, -0.5, -0.4)),
        ],
    ),
    "prior and updated": (
        [["Metric", "Prior guidance", "Updated guidance"], ["Net sales", "$4.0 - $4.2 billion", "$4.1 - $4.2 billion"]],
        [("revenue", YEAR, 4.1e9, 4.2e9)],
    ),
    "current and previous, with dashes in cells of their own": (
        [["Current", "Previous"], ["Diluted EPS", "$", "5.10", "–", "$", "5.20", "$", "4.90", "–", "$", "5.10"]],
        [("eps", YEAR, 5.1, 5.2)],
    ),
    "columns named for their days": (
        [["As of November 4, 2025", "As of February 10, 2026"], ["EPS", "$4.90 to $5.10", "$5.10 to $5.20"]],
        [],
    ),
    "two figures that nothing tells apart": ([["EPS", "$4.90 to $5.10", "$5.10 to $5.20"], ["Note", "a", "b"]], []),
    "last year's result beside it": (
        [["($ in billions)", "2025", "2026"], ["Sales", "$38.1", "$40.0 - $41.0"], ["Free cash flow", "$3.1", "~$3.5"]],
        [("revenue", YEAR, 40e9, 41e9), ("free_cash_flow", YEAR, 3.5e9, 3.5e9)],
    ),
    "a result beside low and high": (
        [["2025 Actual", "2026 Guidance"], ["(in millions)", "Low", "High"], ["Revenue", "$380", "$400", "$410"]],
        [],
    ),
    "GAAP and non-GAAP columns": (
        [["GAAP", "Non-GAAP (1)"], ["Operating margin", "20% - 21%", "30% - 31%"]],
        [("operating_margin", YEAR, 0.2, 0.21), ("Adjusted operating margin", YEAR, 0.3, 0.31)],
    ),
    "a row that fills one of two columns": (
        [["Full Year 2026", "GAAP", "Non-GAAP"], ["Revenue", "$1.7-2.7 billion"], ["Gross margin", "~32%", "~34%"]],
        [
            ("gross_margin", YEAR, 0.32, 0.32),
            ("Adjusted gross margin", YEAR, 0.34, 0.34),
        ],
    ),
    "GAAP and non-GAAP rows": (
        [
            ["Low", "Midpoint", "High"],
            ["Earnings per share:"],
            ["GAAP", "$1.00", "$1.05", "$1.10"],
            ["Adjusted", "$2.00", "$2.05", "$2.10"],
        ],
        [("eps", YEAR, 1.0, 1.1), ("Adjusted earnings per share", YEAR, 2.0, 2.1)],
    ),
    "segments as groups": (
        [["Consolidated"], ["Revenue", "$9 to $10 billion"], ["Pumps"], ["Revenue", "$2 to $3 billion"]],
        [("revenue", YEAR, 9e9, 10e9)],
    ),
    "segments as columns": (
        [["Pumps", "Total"], ["Revenue", "$2 to $3 billion", "$9 to $10 billion"]],
        [("revenue", YEAR, 9e9, 10e9)],
    ),
    "growth": (
        [["Net sales", "Increase 3.0% to 4.0%"], ["Comparable sales growth", "1% to 2%"], ["Operating income", "Flat"]],
        [("revenue_growth", YEAR, 0.03, 0.04), ("Comparable sales growth", YEAR, 0.01, 0.02)],
    ),
    "an amount and its growth": (
        [["Guidance", "Y/Y growth"], ["Revenue", "$9.0 - $9.2 billion", "8% - 10%"]],
        [("revenue", YEAR, 9e9, 9.2e9)],
    ),
    "the scale in the label": (
        [["Revenue (in millions)", "$400 - $410"], ["Stores", "9"]],
        [("revenue", YEAR, 400e6, 410e6)],
    ),
    "no scale": ([["Revenue", "$400 - $410"], ["Stores", "9"]], []),
    "a row with a cell missing": (
        [["Q1 2026", "FY 2026"], ["Revenue", "$1.0 - $1.1 billion"], ["EPS", "N/A", "$2.00 - $2.10"]],
        [("eps", YEAR, 2.0, 2.1)],
    ),
    "a past quarter against its guidance": (
        [["Q4 2025 Guidance", "Q4 2025 Results"], ["Revenue", "$88 - $91 million", "$92 million"]],
        [],
    ),
    "a statement of results": ([["(in millions)", "2025", "2024"], ["Revenue", "$380", "$350"]], []),
}


@pytest.mark.parametrize("layout", TABLES)
def test_a_table_under_an_outlook(layout):
    rows, expected = TABLES[layout]
    assert guided("# Full Year 2026 Outlook", rows) == expected


def test_a_heading_can_say_that_no_figure_is_gaap():
    rows = [["EPS", "$1.00 - $1.10"], ["Stores", "9"]]
    assert guided("# 2026 Non-GAAP Outlook", rows) == [("Adjusted EPS", YEAR, 1.0, 1.1)]
    assert guided("# 2026 GAAP and Non-GAAP Outlook", rows) == [("eps", YEAR, 1.0, 1.1)]


def test_a_table_outside_an_outlook_must_name_itself():
    rows = [["(in millions)", "Q1 2026"], ["Revenue", "$90 - $95"]]
    assert not guided("# Results", rows)
    assert guided("# Results", [["Outlook"], *rows]) == [("revenue", QUARTER, 90e6, 95e6)]


def test_a_reconciliation_does_not_replace_the_range_in_the_text():
    table = [["Q1 2026 Outlook"], ["(in millions)"], ["Revenue", "$", "92"]]
    assert guided("We expect Q1 2026 revenue of $90 to $95 million.", table) == [("revenue", QUARTER, 90e6, 95e6)]


@settings(derandomize=True, max_examples=100)
@given(st.integers(1, 9999), st.integers(1, 9))
def test_a_tolerance_keeps_its_midpoint_exactly(tenths, percent):
    found = match_range(f"${tenths / 10} billion, plus or minus {percent}%")
    assert (float(found.low) + float(found.high)) / 2 == tenths * 10**8


CELLS = st.sampled_from(
    ["Revenue", "EPS", "Low", "High", "$", "%", ")", "(1", "-", "to", "2.5", "$3 - $4 billion", "Q1 2026", "Prior", "~"]
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.lists(CELLS, min_size=1, max_size=6), min_size=1, max_size=5))
def test_any_table_or_sentence_gives_ordered_ranges(rows):
    found = guided("# 2026 Outlook (in millions)", rows, *(f"We expect {' '.join(row)}." for row in rows))
    assert all(low <= high for _, _, low, high in found)
