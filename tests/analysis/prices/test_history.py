import pytest

from research_agent.analysis.measure import measure
from research_agent.sources.yahoo.prices import read_prices
from tests.analysis.prices.charts import LENGTH, chart
from tests.builders import evidence_for, period, profile, statements

ENDS = ("2023-12-31", "2024-12-31", "2025-12-31")


def history(earnings=(40, 50, 62.5), counts=(100, 100, 100), multiple="pe_ratio", splits=None, days=LENGTH, **more):
    """At $10 from January 2025 to February 2026. The accounts for 2024 are public from 31 March 2025."""
    years = [
        period(end, net_income=amount, shares=count, equity=20 * amount, depreciation=amount)
        for end, amount, count in zip(ENDS, earnings, counts, strict=True)
    ]
    prices = read_prices(chart([None] * (LENGTH - days) + [10] * days, splits))
    facts = measure(evidence_for(statements(*years, currency=more.pop("currency", "USD")), prices=prices, **more)).facts
    found = [facts.get(f"{multiple}_history_{point}") for point in ("low", "median", "high")]
    return found if any(found) else None


def test_each_month_uses_only_the_earnings_public_by_then():
    assert history() == [20, 20, 25]


def test_a_filing_dates_its_accounts():
    filing = {"form": "10-K", "filed": "2026-01-29", "period": ENDS[2], "items": "", "url": ""}
    assert history(filed={"statements": None, "filings": [filing], "trouble": ""}) == [16, 20, 25]


@pytest.mark.parametrize(("counts", "splits"), [((25, 25, 100), {200: 4}), ((100,) * 3, {200: 4}), ((800,) * 3, None)])
def test_splits_and_receipts_leave_it_the_same(counts, splits):
    assert history(counts=counts, splits=splits, profile=profile(trailingPE=16, netIncomeToCommon=62.5)) == [20, 20, 25]


def test_a_past_month_has_the_share_count_of_its_time():
    assert history(counts=(120, 110, 100)) == [22, 22, 30]


def test_a_bank_has_price_to_book_and_a_landlord_price_to_ffo():
    assert history(multiple="price_to_book", profile=profile("Banks - Regional")) == [1, 1, 1.25]
    assert history(multiple="price_to_ffo", profile=profile("REIT - Retail")) == [10, 10, 12.5]


def test_a_few_months_of_loss_are_left_out():
    assert history(earnings=(-5, 50, 50)) == [20, 20, 20]


@pytest.mark.parametrize(
    "case",
    [
        {"earnings": (40, -5, 50)},
        {"earnings": (0.5, 0.5, 0.5)},
        {"earnings": (40, 50, 150)},
        {"days": 300},
        {"counts": (25, 25, 100)},
        {"currency": "EUR", "rates": {"EUR": {"value": 1.1, "day": "2026-02-26"}}},
    ],
)
def test_it_is_withheld_where_it_would_mislead(case):
    assert history(**case) is None


def test_earnings_are_those_of_continuing_operations():
    years = [period(end, net_income=80, discontinued_income=30, shares=100) for end in ENDS]
    facts = measure(evidence_for(statements(*years), prices=read_prices(chart([10] * LENGTH)))).facts
    assert facts["pe_ratio_history_median"] == facts["pe_ratio"] == 20


def test_reported_earnings_a_share_overrule_a_count_that_has_a_class_twice():
    years = [
        period(end, net_income=50, eps=0.5, shares=count) for end, count in zip(ENDS, (130, 125, 112), strict=True)
    ]
    facts = measure(evidence_for(statements(*years), prices=read_prices(chart([10] * LENGTH, None)))).facts
    assert [facts[name] for name in ("pe_ratio", "pe_ratio_history_low", "pe_ratio_history_high")] == [20, 20, 20]


@pytest.mark.parametrize(("newer", "is_given"), [(70, True), (100, False)])
def test_no_history_where_todays_multiple_rests_on_very_different_earnings(newer, is_given):
    summary = profile(netIncomeToCommon=newer, trailingPE=1000 / newer) | {"latest_quarter": "2026-02-25"}
    assert bool(history(profile=summary)) == is_given
