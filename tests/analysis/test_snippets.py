import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.analysis.snippets import query_for, read_figure

FIELDS = ("pe_ratio", "debt_to_equity", "revenue_growth")
ACME = {
    "symbol": "ACMX",
    "name": "Acme, Inc.",
    "exchange": "NYSE",
    "kind": "company",
    "currency": "USD",
    "reporting_currency": "USD",
}
REAL_RESULTS = Path(__file__).parents[3] / "shared/market/data/tesla_search_results.json"
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)

GROWTH = {
    "Acme revenue grew 12% in fiscal 2025.": 0.12,
    "Acme's total revenue rose 12% to $9.1 billion in 2025.": 0.12,
    "Acme annual revenue for 2025 was $9B, a 12% increase from 2024": 0.12,
    "Acme (ACMX) reported revenue of $3.2B for the full year 2025, up 5% from $3.05B in 2024.": 0.05,
    "Acme's revenue in 2025 was $3.2B, a decrease of 3% compared to the previous year.": -0.03,
    "Acme annual revenue for 2025 was $3.2B, a 4.5% decline from 2024.": -0.045,
    "Acme annual revenue for 2024 was $3B, a 9% increase from 2023. Acme revenue for 2025 was $3.2B, up 6%.": 0.06,
    "In the year 2025, Acme had annual revenue of $3.20B with 7.25% growth.": 0.0725,
    "In the year 2025, Acme had annual revenue of $3.20B, down -2.93%.": -0.0293,
    "Acme, Inc. (NYSE: ACMX) reported fiscal 2025 revenue of $3.2 billion, up 12 percent year over year.": 0.12,
    "Acme's FY25 revenues fell 3% to €900 million, driven by weak demand in Asia.": -0.03,
    "Acme revenue growth for 2025 was −2.2%.": -0.022,
    "Acme net sales for the fiscal year ended June 30, 2025 increased 2.4%.": 0.024,
}
NOT_GROWTH = [
    "Acme revenue growth slowed to 4% in 2025 from 12% in 2024.",
    "Acme revenue growth fell to 4% in 2025.",
    "Acme revenue rose 10% in 2024 and fell 4% in 2025.",
    "Acme's Q4 revenue rose 9%, while full-year 2025 revenue fell 2%.",
    "Acme had a hard year. Its revenue dropped 7% in 2025.",
    "Acme revenue rose 5% in 2025 ...",
    "Acme revenue rose 5% from $3B in 2025.",
    "Acme revenue for 2025 was $3B, a 40% increase from 2020.",
    "Acme revenue rose -5% in 2025.",
    "Acme revenue rose 5% in Q4 2025.",
    "Acme revenue for the quarter ending December 31, 2025 was $1B, a 5% increase year-over-year.",
    "Acme revenue rose 5% in 2025, driven by sensors, at constant currencies.",
    "Feb 20, 2026 · Acme revenue growth is 5%.",
    "COMPANY revenue rose 5% in 2025.",
    "Full-year 2025 revenue rose 5%.",
    "Acme annual revenue for 2024 was $3.2B, a 4.5% decline from 2023.",
    "Acme revenue rose 5% in 2026.",
    "Acme revenue rose 5%.",
    "Acme revenue rose 5% in the fourth quarter of 2025.",
    "Acme Q3 2025 revenue rose 5%.",
    "Acme revenue rose 5% in the first half of 2025.",
    "Acme revenue rose 5% in December 2025.",
    "Acme revenue for the first nine months of 2025 rose 5%.",
    "Acme revenue for the twelve months ending September 30, 2025 was $3B, a 5% increase year-over-year.",
    "In the fourth quarter, margins held but Acme revenue rose 5% in 2025.",
    "Acme cloud revenue rose 30% in 2025.",
    "Acme revenue from sensors rose 30% in 2025.",
    "Acme revenue rose 30% in 2025 in Europe.",
    "Acme's cloud unit had a good year. Revenue rose 30% in 2025.",
    "Acme revenue rose 5% in 2025 on an organic basis.",
    "Acme revenue rose 5% in 2025, excluding disposals.",
    "Globex, a rival of Acme, grew revenue 12% in 2025.",
    "Acme supplier Globex grew revenue 12% in 2025.",
    "Acme bought Globex. Its revenue rose 12% in 2025.",
    "Globex and Acme revenue rose 12% in 2025.",
    "Acme expects revenue growth of 5% in 2025.",
    "Acme revenue is up 5% in 2025, analysts predict.",
    "Acme 2025 revenue growth of 5% to 7%.",
    "Acme 2025 revenue growth of 5-7%.",
    "Acme revenue grew 40% from 2020 to 2025.",
    "Acme revenue grew at a 12% CAGR to 2025.",
    "Acme revenue was $3B in 2025, and net income rose 12%.",
    "Acme revenue was $3B in 2025, with shares up 12%.",
    "Acme stock rose 12% on 2025 revenue.",
    "Acme net income was 12% of revenue in 2025.",
    "Acme revenue did not grow 5% in 2025.",
    "Acme revenue to rise 5% in 2025.",
    "Acme fırst quarter 2025 revenue rose 5%.",
    "Acme revenue fell 140% in 2025.",
    "Acme revenue rose 4,5% in 2025.",
]
RATIOS = [
    ("pe_ratio", "Acme's P/E ratio is 31.2 as of February 25, 2026.", 31.2, "2026-02-25"),
    ("pe_ratio", "Acme, Inc.'s current price to earnings (P/E) ratio is 22 as of 20 Feb 2026.", 22, "2026-02-20"),
    ("pe_ratio", "Acme trades at a trailing P/E of 22x as of 2026-02-20.", 22, "2026-02-20"),
    ("pe_ratio", "Feb 20, 2026 · Acme's P/E is 22.", 22, "2026-02-20"),
    ("debt_to_equity", "Acme has a debt to equity ratio of 0.4 as of Q3 2025.", 0.4, "Q3 2025"),
    ("debt_to_equity", "As of 2026, Acme has a debt to equity ratio of 0.4.", 0.4, "2026"),
    ("pe_ratio", "Acme PE ratio as of February 25, 2026 is 22.4.", 22.4, "2026-02-25"),
    ("pe_ratio", "The P/E ratio for Acme stock stands at 31 as of Jan. 5, 2026.", 31, "2026-01-05"),
    ("pe_ratio", "As of February 2026, Acme (ACMX) has a P/E ratio (TTM) of 18.2.", 18.2, "2026-02"),
    ("pe_ratio", "At the end of 2025 Acme had a price-to-earnings ratio of 19.5x.", 19.5, "FY2025"),
    ("debt_to_equity", "Acme debt/equity for the three months ending December 31, 2025 was 0.45.", 0.45, "2025-12-31"),
    ("debt_to_equity", "Acme's debt-to-equity ratio was 45.3% in fiscal 2025.", 0.453, "FY2025"),
]
NOT_RATIOS = [
    ("pe_ratio", "Acme's P/E for 2026 is 17."),
    ("pe_ratio", "Acme's P/E is 22 as of February 30, 2026."),
    ("pe_ratio", "Feb 20, 2026 · Shares were cheap at the listing. Acme's P/E was 8."),
    ("debt_to_equity", "Acme has a debt to equity ratio of 0.4."),
    ("debt_to_equity", "Acme's D/E ratio was 0.9 in 2024 and 0.7 in Q3 2025."),
    ("pe_ratio", "Acme PE ratio is 22.4."),
    ("pe_ratio", "Acme PE ratio as of March 5, 2026 is 22.4."),
    ("pe_ratio", "Acme PE ratio as of January 5, 2025 is 22.4."),
    ("pe_ratio", "Acme forward P/E is 17 as of February 2026."),
    ("pe_ratio", "Acme's 2026 P/E is 17."),
    ("pe_ratio", "Acme's industry has an average P/E of 30 as of February 2026."),
    ("pe_ratio", "Acme's P/E rose 12% in 2025."),
    ("pe_ratio", "Acme's P/E was -8 in 2025."),
    ("pe_ratio", "Acme's P/E was 48,000 in 2025."),
    ("pe_ratio", "Globex PE ratio as of February 25, 2026 is 22.4."),
    ("debt_to_equity", "Acme's debt to equity ratio was 0.4 in 2024."),
    ("debt_to_equity", "Acme's long-term debt to equity ratio was 0.4 in 2025."),
    ("debt_to_equity", "Acme's net debt to equity ratio was 12% in 2025."),
    ("debt_to_equity", "Acme's debt to equity ratio fell 12% in 2025."),
    ("debt_to_equity", "Acme's debt to equity ratio was 17.8 in 2025."),
    ("debt_to_equity", "Acme's P/E was 8 in 2025."),
]


def read(field, *bodies, title="Figures", years=(2025,)):
    snippets = [{"title": title, "url": "https://example.com/a", "body": body} for body in bodies]
    return read_figure(field, snippets, ACME, as_of="2026-02-26", fiscal_years=years)


def test_the_nine_queries_differ_and_name_the_company_and_metric():
    queries = {query_for(field, ACME, 2025, number): field for field in FIELDS for number in (1, 2, 3)}
    assert len(queries) == 9
    for query, field in queries.items():
        assert query.startswith("Acme ")
        assert ("revenue" in query) == (field == "revenue_growth")


def test_search_operators_in_a_name_stay_text():
    query = query_for("pe_ratio", ACME | {"name": '!g "Acme" OR site:example.com/a -Tool-Works'}, 2025, 1)
    assert not set(query) & set('!":') and " OR " not in query and " Tool-Works" in query


@pytest.mark.parametrize(("body", "value"), GROWTH.items())
def test_a_full_years_growth_is_read(body, value):
    fact = read("revenue_growth", body)
    assert (fact["value"], fact["unit"], fact["period"]) == (value, "fraction", "FY2025")
    assert fact["source"]["quote"] in body


@pytest.mark.parametrize("body", NOT_GROWTH)
def test_other_percentages_are_refused(body):
    assert read("revenue_growth", body, title="Acme revenue") is None


@pytest.mark.parametrize(("field", "body", "value", "period"), RATIOS)
def test_a_current_ratio_is_read(field, body, value, period):
    fact = read(field, body)
    assert (fact["value"], fact["unit"], fact["period"]) == (value, "multiple", period)


@pytest.mark.parametrize(("field", "body"), NOT_RATIOS)
def test_other_ratios_are_refused(field, body):
    assert read(field, body, title="Acme ratios") is None


@pytest.mark.parametrize(
    ("title", "period"),
    [("Acme ratios, February 2026", "2026-02"), ("Acme, June 2021", None), ("May 2020 to February 2026", None)],
)
def test_a_titles_date_dates_a_ratio_in_the_present_tense(title, period):
    fact = read("debt_to_equity", "Acme has a debt to equity ratio of 0.4.", title=title)
    assert (fact and fact["period"]) == period


def test_the_newest_acceptable_year_wins_and_is_quoted():
    old, new = "Acme revenue rose 9% in 2024.", "Acme revenue rose 2% in 2025."
    assert read("revenue_growth", old, years={2024, 2025})["period"] == "FY2024"
    source = read("revenue_growth", f"{old} {new}", years={2024, 2025})["source"]
    assert source == {"name": "search", "quote": new, "url": "https://example.com/a"}


def test_results_that_disagree_need_a_majority():
    up, down = "Acme revenue rose 9% in 2025.", "Acme revenue fell 2% in 2025."
    assert read("revenue_growth", up, down) is None
    assert read("revenue_growth", up, down, down)["value"] == -0.02


@pytest.mark.skipif(not REAL_RESULTS.exists(), reason="the recorded search results in ../shared are absent")
def test_real_results_are_read_only_while_they_are_current():
    snippets = [row | {"url": row["href"]} for row in json.loads(REAL_RESULTS.read_text())]
    tesla = ACME | {"symbol": "TSLA", "name": "Tesla, Inc."}
    for field in FIELDS:
        assert read_figure(field, snippets, tesla, as_of="2026-02-26", fiscal_years={2025}) is None
    assert read_figure("revenue_growth", snippets, tesla, as_of="2024-03-01", fiscal_years={2023})["value"] == 0.188


@quick
@given(st.integers(1, 900), st.sampled_from([("increase", 1), ("decline", -1)]), st.integers(2015, 2030))
def test_size_sign_and_year_survive_reading(tenths, direction, year):
    word, sign = direction
    fact = read("revenue_growth", f"Acme revenue for {year} was $2B, a {tenths / 10}% {word} from {year - 1}.")
    assert (fact and fact["value"]) == (pytest.approx(sign * tenths / 1000) if year == 2025 else None)


WORDS = sorted({word for body in [*GROWTH, *NOT_GROWTH, *(row[1] for row in RATIOS)] for word in body.split()})


@quick
@given(st.sampled_from(FIELDS), st.text() | st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join))
def test_no_text_gives_a_figure_without_the_current_year(field, text):
    assert read(field, f"Acme revenue P/E {text}", title="Acme", years={2031}) is None
