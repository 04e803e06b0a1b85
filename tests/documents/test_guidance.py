from decimal import Decimal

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
    return [
        (guided["metric"] or guided["label"], guided["is_full_year"], guided["low"], guided["high"]) for guided in found
    ]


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
    "Product and licence revenue of $4 million to $5 million": [("Product and licence revenue", 4e6, 5e6)],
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
    "We expect net sales to be down 1% to up 2%.": [("revenue_growth", -0.01, 0.02)],
    "We expect net sales to be flat to down 2%.": [("revenue_growth", -0.02, 0)],
    "EPS is expected to be between a loss of $0.08 and earnings of $0.12.": [("eps", -0.08, 0.12)],
    "We expect a net loss of $5 million to net income of $3 million.": [("net_income", -5e6, 3e6)],
    "We expect revenue growth of –2% to 1%.": [("revenue_growth", -0.02, 0.01)],
    "We expect diluted EPS of approximately –$0.25.": [("eps", -0.25, -0.25)],
    "We expect net income (loss) of ($5) million to $3 million.": [("net_income", -5e6, 3e6)],
    "Revenue in the range of $4.0 billion and $4.2 billion": [("revenue", 4e9, 4.2e9)],
    "We are raising our EPS guidance by $0.05, to a range of $5.10 to $5.20.": [("eps", 5.1, 5.2)],
    "We expect EPS of $2.00 to $2.10, before special items.": [("Adjusted EPS", 2.0, 2.1)],
    "We expect EPS (adjusted) of $2.00 to $2.10.": [("Adjusted EPS", 2.0, 2.1)],
    "We expect adjusted EBITDA of $4 million and EPS of $2.00.": [("Adjusted EBITDA", 4e6, 4e6)],
    "With demand strong, we expect to invest about $9 billion in capital expenditures.": [("capex", 9e9, 9e9)],
    "We expect GAAP and non-GAAP tax rates to be between 17% and 19%, excluding any discrete items.": [
        ("effective_tax_rate", 0.17, 0.19)
    ],
    "EPS guidance assumes an effective tax rate of approximately 23%": [("effective_tax_rate", 0.23, 0.23)],
    "We expect revenue of $4 billion, up 5% from the first quarter of 2025, and EPS of $1.00 to $1.10.": [
        ("revenue", 4e9, 4e9),
        ("eps", 1.0, 1.1),
    ],
    "Operating income is expected to be $4 to $5 million, compared with $3 million in the first quarter of 2025.": [
        ("operating_income", 4e6, 5e6)
    ],
    "Forward-looking statements include our expectation of this: we expect revenue of $4.0 to $4.2 billion.": [],
}


@pytest.mark.parametrize("text", SENTENCES)
def test_a_sentence_under_an_outlook(text):
    expected = [(name, QUARTER, low, high) for name, low, high in SENTENCES[text]]
    assert guided("# First Quarter 2026 Outlook", f"• {text}") == expected


NO_FIGURE = """\
We are raising our revenue guidance by $500 million to $86.5 billion.
We are increasing our revenue guidance $50 million to $900 million.
We are raising the low end of our EPS guidance to $5.10.
We expect revenue to increase 5% to $4.2 billion.
We expect sales growth of – 2% to 1%.
We expect sales growth of negative 1% to 2%.
We expect a net loss per share of $(0.05) to $0.02.
We expect a net loss per share of $0.05 to breakeven.
We expect revenue of $950 to $1.05 billion.
We expect gross margin to be down 1% to 2%.
We expect revenue of $4 billion, or higher.
We expect revenue of up to $4 billion.
We expect revenue to be $10 million to $20 million lower.
We expect revenue of $10 million to $20 million from new products.
We expect the new plant to generate revenue of $10 million.
Tessmark's revenue is expected to be $10 million.
We expect capital expenditures of $1 billion per year.
We expect capital expenditures of 3% to 4% of sales.
Next year, we expect capital expenditures of $2 billion.
We expect cost of sales and operating expenses of $10 million.
We expect operating income and EPS of $20 million and $2.10, respectively.
We are withdrawing our revenue guidance of $4.0 to $4.2 billion.
We no longer expect revenue of $4.0 to $4.2 billion.""".splitlines()


@pytest.mark.parametrize("text", NO_FIGURE)
def test_what_does_not_match_whole_gives_no_figure(text):
    assert guided("# First Quarter 2026 Outlook", text) == []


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
    "the basis in the cell": (
        [["Earnings per share", "GAAP: $1.00 to $1.10", "Non-GAAP: $2.00 to $2.10"], ["Stores", "9", "9"]],
        [("eps", YEAR, 1.0, 1.1), ("Non-GAAP earnings per share", YEAR, 2.0, 2.1)],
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


def test_a_reconciliation_adds_no_second_figure_and_no_muddled_label():
    text = (
        "Full-year GAAP EPS is expected to be $7 to $8. Adjusted EPS, which excludes gains, is expected to be $6 to $7."
    )
    rows = [
        ["(per share) (unaudited)", "Full Year 2026"],
        ["GAAP diluted earnings per share guidance", "$7.00 - $8.00"],
        ["Estimated adjustments"],
        ["Gains", "($1.00)"],
        ["Adjusted diluted earnings per share guidance", "$6.00 - $7.00"],
    ]
    found = read_guidance(document("# Guidance", text, rows), "2025-12-31")
    assert [(row["label"], row["metric"], row["is_adjusted"]) for row in found] == [
        ("GAAP EPS", "eps", False),
        ("Adjusted EPS", "", True),
    ]


def test_a_report_gives_capital_spending_and_tax_but_not_what_may_be_a_segments():
    text = "In 2026, we expect revenue of $4 billion, capital expenditures of $1 billion, and a tax rate of 21%."
    found = read_guidance(document("# Pumps", text, form="10-K"), "2025-12-31")
    assert [row["metric"] for row in found] == ["capex", "effective_tax_rate"]


@pytest.mark.parametrize(
    ("year_end", "filed", "title", "period", "end"),
    [
        ("2025-12-27", "2026-02-03", "Results", "the first quarter of 2026", "2026-03-31"),
        ("2026-01-03", "2026-02-03", "Results", "the full year", "2026-12-31"),
        ("2025-12-31", "2026-02-03", "Results", "the fourth quarter", None),
        ("2025-12-31", "2026-02-03", "Results", "2025", None),
        ("2025-06-30", "2026-01-25", "Results", "Q3 FY26", "2026-03-31"),
        ("2025-06-30", "2026-01-25", "Results", "calendar 2026", None),
        ("2025-01-31", "2025-06-03", "Results", "fiscal 2025", "2026-01-31"),
        ("2025-01-31", "2025-12-04", "Third Quarter 2025 Results", "fiscal 2025", "2026-01-31"),
        ("2025-01-31", "2025-12-04", "Third Quarter 2025 Results", "fiscal 2026", "2027-01-31"),
        ("2025-01-31", "2025-12-04", "Results", "the fiscal year ending January 30, 2026", "2026-01-30"),
        ("2025-01-31", "2025-12-04", "Results", "the fiscal year ending February 30, 2026", None),
        ("2025-01-26", "2025-11-19", "Third Quarter Fiscal 2026 Results", "fiscal 2026", "2026-01-31"),
        ("2025-01-26", "2026-02-25", "Fourth Quarter Fiscal 2026 Results", "fiscal 2026", None),
        ("2025-01-26", "2026-02-25", "Results", "the first quarter of fiscal 2027", "2026-04-30"),
    ],
)
def test_a_period_ends_by_the_companys_own_calendar(year_end, filed, title, period, end):
    release = document(f"# {title}", f"For {period}, we expect revenue of $4 billion.", filed=filed)
    assert [row["period_end"] for row in read_guidance(release, year_end)] == ([end] if end else [])


SIGNS = [("-{}", "{}"), ("–{}", "{}"), ("−{}", "+{}"), ("({})", "{}")]
MEASURES = [
    ("sales growth", "revenue_growth", "{}%", "0.01", ("down {}", "up {}")),
    ("diluted EPS", "eps", "${}", "1", ("a loss of {}", "earnings of {}")),
    ("operating income", "operating_income", "${} million", "1e6", ("a loss of {}", "income of {}")),
]
JOINTS = ["{} to {}", "between {} and {}", "in the range of {} to {}", "{} - {}"]
AROUND = st.sampled_from(["{}.", "Given demand, {}.", "{}, which assumes $5 million of costs.", "{}, up from 3%."])
ENDS = st.lists(st.integers(-9999, 9999).filter(bool), min_size=2, max_size=2, unique=True).map(sorted)


def worded(ends, measure, signs, joint):
    """A sentence's range with these ends, in hundredths, and the figures that it means."""
    _, metric, form, scale, _ = measure
    numbers = [Decimal(end).scaleb(-2) for end in ends]
    negative, positive = signs
    words = [(positive if number > 0 else negative).format(form.format(abs(number))) for number in numbers]
    return joint.format(*words), (metric, YEAR, *(float(number * Decimal(scale)) for number in numbers))


@settings(derandomize=True, max_examples=400, deadline=None)
@given(ENDS, st.sampled_from(MEASURES), st.integers(0, len(SIGNS)), st.sampled_from(JOINTS), AROUND)
def test_a_range_is_read_back_however_its_signs_are_written(ends, measure, style, joint, around):
    words, meant = worded(ends, measure, [*SIGNS, measure[4]][style], joint)
    sentence = around.format(f"we expect 2026 {measure[0]} to be {words}")
    assert guided(sentence[0].upper() + sentence[1:]) == [meant]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    ENDS, st.sampled_from(MEASURES), st.sampled_from(JOINTS), st.integers(0, 12), st.sampled_from(["minus", "by", "x"])
)
def test_a_stray_word_in_a_range_never_changes_its_figures(ends, measure, joint, place, stray):
    words, meant = worded(ends, measure, SIGNS[0], joint)
    parts = words.split()
    parts.insert(min(place, len(parts)), stray)
    assert guided(f"We expect 2026 {measure[0]} to be {' '.join(parts)}.") in ([], [meant])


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
