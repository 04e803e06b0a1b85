import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.analysis.evidence import Evidence
from research_agent.analysis.measure import measure
from research_agent.analysis.prices import technicals
from research_agent.domain.text import figure
from tests.builders import QUOTE, evidence_for, period, profile, statements

closes = st.lists(st.floats(0.01, 1e6), min_size=30, max_size=120)
quick = settings(max_examples=60, derandomize=True, deadline=None)


def book_of(*years, quarters=(), **more):
    return measure(evidence_for(statements(*years, quarters=quarters), **more)).facts


def gap(book, field):
    return next(gap for gap in book.gaps if gap["field"] == field)


def test_ratios_are_computed_from_the_statements():
    book = book_of(
        period("2024-12-31", revenue=800), period("2025-12-31", revenue=1000, net_income=50, debt=90, equity=500)
    )
    assert (book["revenue_growth"], book["debt_to_equity"], book["pe_ratio"]) == (0.25, 0.18, 20)
    assert book.by_id["revenue_growth"]["source"]["inputs"] == ["revenue_fy2025", "revenue_fy2024"]


def test_both_sides_of_a_multiple_are_in_one_currency():
    evidence = evidence_for(statements(period("2025-12-31", revenue=7000, net_income=350), currency="CNY"))
    assert "price_to_sales" not in measure(evidence).facts
    evidence.rates = {"CNY": {"value": 1 / 7, "day": "2026-02-26"}}
    book = measure(evidence).facts
    assert (book["price_to_sales"], book["pe_ratio"]) == pytest.approx((1, 20))
    assert (book.by_id["revenue"]["unit"], book.by_id["market_cap"]["unit"]) == ("CNY", "USD")


def test_a_negative_over_a_negative_is_not_meaningful():
    book = book_of(
        period("2025-12-31", net_income=-5, equity=-50, debt=10, cash=1, operating_income=-9, depreciation=1)
    )
    for field in ("pe_ratio", "debt_to_equity", "return_on_equity", "price_to_book", "ev_to_ebitda"):
        assert field not in book
        assert gap(book, field)["kind"] == "not_meaningful"


def test_growth_is_not_taken_from_an_older_year_or_across_a_missing_one():
    older = [period("2023-12-31", revenue=80), period("2024-12-31", revenue=90)]
    assert gap(book_of(*older, period("2025-12-31", net_income=5)), "revenue_growth")["kind"] == "missing"
    assert "revenue_growth" not in book_of(older[0], period("2025-12-31", revenue=100))


def test_twelve_months_are_summed_only_from_four_adjacent_quarters():
    year = period("2024-12-31", revenue=100)
    quarters = [period(end, revenue=30) for end in ("2024-12-31", "2025-03-31", "2025-06-30", "2025-09-30")]
    assert book_of(year, quarters=quarters)["revenue"] == 120
    with_a_hole = [period("2024-09-30", revenue=30), *quarters[:2], quarters[3]]
    assert book_of(year, quarters=with_a_hole)["revenue"] == 100


def test_a_newer_summary_outranks_lagging_statements_and_margins_keep_to_one_period():
    year = period("2024-12-31", revenue=100, net_income=10, operating_income=20)
    book = book_of(year, profile=profile(totalRevenue=130, netIncomeToCommon=26))
    assert (book["revenue"], book["net_margin"], book["operating_margin"]) == (130, 0.2, 0.2)
    assert book.period("operating_margin").label == "FY2024"
    assert "stale" in {flag["kind"] for flag in book.flags}


def test_yahoos_ratios_are_a_labelled_fallback_in_our_units():
    book = book_of(profile=profile(debtToEquity=17.8, revenueGrowth=0.116))
    assert book["debt_to_equity"] == 0.178
    assert "its own ratio" in book.by_id["debt_to_equity"]["source"]["detail"]
    assert "revenue_growth" not in book


def test_earnings_a_share_of_another_class_are_not_used():
    assert book_of(period("2025-12-31", net_income=50, eps=750))["pe_ratio"] == 20


def test_conflicting_and_implausible_values_are_flagged():
    years = period("2024-12-31", revenue=10), period("2025-12-31", revenue=100, debt=10, equity=100)
    flags = {(flag["field"], flag["kind"]) for flag in book_of(*years, profile=profile(debtToEquity=90)).flags}
    assert {("debt_to_equity", "conflict"), ("revenue_growth", "implausible")} <= flags


def test_no_evidence_gives_gaps_and_no_figure():
    book = measure(Evidence(evidence_for().identity, "2026-02-26")).facts
    assert book.by_id == {}
    assert {"price", "pe_ratio", "debt_to_equity", "revenue_growth"} <= {gap["field"] for gap in book.gaps}


def test_rsi_follows_wilders_smoothing():
    # Fourteen moves that alternate +2 and -1 average 1 and 0.5; then a fall of 7.5 gives 13/14 and 1.
    series = [100.0]
    for move in [2, -1] * 7 + [-7.5]:
        series.append(series[-1] + move)
    assert technicals.rsi(series) == pytest.approx(100 * 13 / 27)


@quick
@given(closes, st.sampled_from([0.5, 4, 128]))
def test_indicators_are_bounded_and_ignore_the_unit(series, scale):
    scaled = [close * scale for close in series]
    assert 0 <= technicals.rsi(series) <= 100
    assert -1 < technicals.max_drawdown(series) <= 0
    assert technicals.rsi(scaled) == pytest.approx(technicals.rsi(series))
    assert technicals.volatility(scaled, 252) == pytest.approx(technicals.volatility(series, 252), abs=1e-9)
    assert technicals.moving_average(series, 20)[-1] == pytest.approx(math.fsum(series[-20:]) / 20, abs=1e-6)


@pytest.mark.parametrize(
    ("value", "unit", "text"),
    [
        (94_827e6, "USD", "$94.8B"),
        (999.97e6, "EUR", "€1.00B"),
        (-4.743, "GBP", "-£4.74"),
        (313, "TRY", "TRY 313.00"),
        (-0.0293, "fraction", "-2.9%"),
        (0.0003, "fraction", "0.03%"),
        (0.0018, "multiple", "0.0018×"),
    ],
)
def test_figures_are_printed_without_a_false_zero(value, unit, text):
    assert figure(value, unit) == text


def test_a_debt_of_zero_in_the_summary_is_set_against_the_statements_balances():
    book = book_of(period("2025-12-31", net_income=50, equity=500, cash=80), profile=profile(totalDebt=0))
    assert (book["debt_to_equity"], book["net_debt"]) == (0, -80)


def test_compound_growth_spans_the_true_time_after_a_change_of_year_end():
    years = [
        period("2022-03-31", revenue=100),
        period("2023-03-31", revenue=110),
        period("2025-12-31", revenue=100 * 1.1**3.75),
    ]
    assert book_of(*years)["revenue_cagr"] == pytest.approx(0.1)


@pytest.mark.parametrize(("count", "change"), [(250, 1.5), (400, None), (10, None)])
def test_heavy_dilution_is_told_from_a_split(count, change):
    years = [
        period(end, net_income=1, basic_shares=shares) for end, shares in (("2024-12-31", 100), ("2025-12-31", count))
    ]
    assert book_of(*years).get("share_change") == change


def test_without_a_market_cap_the_statements_count_is_used_unless_it_is_of_another_class():
    quote = QUOTE | {"market_cap": None}
    book = book_of(period("2025-12-31", revenue=900, net_income=50, shares=100, eps=0.5), quote=quote)
    assert (book["market_cap"], book["pe_ratio"], book.flags[0]["kind"]) == (1000, 20, "weak")
    assert "market_cap" not in book_of(period("2025-12-31", revenue=900, shares=0.07), quote=quote)


def test_a_computed_fact_links_only_to_the_filing_for_its_own_period():
    filed = period("2024-12-31", "sec", revenue=90)
    filed["lines"]["revenue"]["url"] = "https://www.sec.gov/old"
    assert "url" not in book_of(filed, period("2025-12-31", revenue=100)).by_id["revenue_growth"]["source"]
