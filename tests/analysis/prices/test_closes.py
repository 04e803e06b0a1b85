import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.analysis.measure import measure
from research_agent.analysis.prices.closes import in_one_unit
from research_agent.sources.yahoo.prices import read_prices
from tests.analysis.prices.charts import LENGTH, chart, scaled, true_closes
from tests.builders import evidence_for

quick = settings(derandomize=True, max_examples=40, deadline=None)
TRUE = true_closes()
RATIOS = [1.5, 2, 4, 100, 2 / 3, 1 / 20, 1 / 100, 1 / 190]
ACROSS_THE_YEAR = {"return_1y", "high_52w", "low_52w", "price_vs_high", "volatility", "max_drawdown", "sma_200"}


def facts_of(chart):
    return measure(evidence_for(prices=read_prices(chart))).facts


def flags_of(facts):
    return [flag["kind"] for flag in facts.flags if flag["field"] == "prices"]


@pytest.mark.parametrize("ratio", [*RATIOS, 1.25])
def test_a_listed_split_is_applied_once(ratio):
    missed = facts_of(chart(scaled(TRUE, ratio, end=350), {350: ratio}))
    applied = facts_of(chart(TRUE, {350: ratio}))
    for name in ACROSS_THE_YEAR:
        assert missed[name] == pytest.approx(applied[name], rel=1e-5)
    assert missed["high_52w"] == pytest.approx(max(TRUE[-366:]))
    assert (flags_of(missed), flags_of(applied)) == (["weak"], [])


@quick
@given(st.sampled_from(RATIOS), st.integers(0, 170), st.integers(180, 352), st.sampled_from(["USD", "GBp"]))
def test_a_split_missed_for_any_stretch_is_mended(ratio, start, end, currency):
    prices = read_prices(chart(scaled(TRUE, ratio, start, end), {350: ratio}, currency=currency))
    assert prices["closes"] == pytest.approx(scaled(TRUE, 1 if currency == "USD" else 0.01))
    assert (prices["split_adjusted"], prices["rescaled"]) == (end - start, 0)


def test_two_missed_splits_are_mended_with_their_dividends():
    closes = scaled(scaled(TRUE, 3, end=350), 2, end=100)
    prices = read_prices(chart(closes, {100: 2, 350: 3}, dividends={50: 0.6, 200: 0.3, 380: 0.1}))
    assert prices["closes"] == pytest.approx(TRUE)
    assert list(prices["dividends"].values()) == pytest.approx([0.1] * 3)


def test_a_split_after_the_last_close_is_found_from_the_quote():
    prices = read_prices(chart(scaled(TRUE, 4)[:-1], {LENGTH - 1: 4}, price=10))
    assert prices["closes"] == pytest.approx(TRUE[:-1])


def test_a_past_day_has_the_price_of_that_day_whether_or_not_a_later_split_was_applied():
    for closes in (TRUE, scaled(TRUE, 4, end=350)):
        assert read_prices(chart(closes, {350: 4}), "2025-10-01")["closes"][0] == pytest.approx(4 * TRUE[0])


@pytest.mark.parametrize("ratio", [1.5, 2, 3, 4, 1 / 2, 1 / 10, 1 / 190])
def test_a_jump_with_no_split_withholds_the_measures_that_cross_it(ratio):
    volumes = scaled([1000] * LENGTH, 1 / ratio, end=300)
    facts = facts_of(chart(scaled(TRUE, ratio, end=300), volumes=volumes))
    assert not ACROSS_THE_YEAR & facts.by_id.keys()
    assert facts["sma_50"] == pytest.approx(sum(TRUE[-50:]) / 50)
    assert flags_of(facts) == ["implausible"]


@pytest.mark.parametrize(("ratio", "volume"), [(5, 30), (2, 10), (1 / 4, 30), (2.15, 0), (1.5, 0), (1 / 1.75, 0)])
def test_a_true_crash_or_leap_stands(ratio, volume):
    closes = scaled(TRUE, ratio, end=300)
    volumes = scaled([1000] * LENGTH, volume, 300, 301) if volume else ()
    prices = read_prices(chart(closes, volumes=volumes))
    assert prices["closes"] == pytest.approx(closes) and "jump" not in prices


def test_a_crash_on_heavy_volume_is_not_taken_for_a_later_split():
    closes, volumes = scaled(TRUE, 2, end=100), scaled([1000] * LENGTH, 20, 100, 101)
    assert read_prices(chart(closes, {350: 2}, volumes))["closes"] == pytest.approx(closes)


@pytest.mark.parametrize(("closes", "kind"), [(scaled(TRUE, 0.7)[:250], "stale"), (scaled(TRUE, 4)[:-1], "conflict")])
def test_closes_that_do_not_reach_the_quote_give_no_indicators(closes, kind):
    facts = facts_of(chart(closes, price=10))
    assert facts["price"] == 10
    assert not {"price_vs_sma_50", "price_vs_high", "return_1m", "rsi_14"} & facts.by_id.keys()
    assert flags_of(facts) == [kind]


def test_null_zero_and_pound_bars_do_not_reach_the_indicators():
    prices = read_prices(chart([400, None, 4.02, 0, 403, 4.04], currency="GBp", price=404))
    assert (prices["closes"], prices["rescaled"]) == ([4.0, 4.02, 4.03, 4.04], 2)


@quick
@given(st.lists(st.tuples(st.floats(80, 120), st.sampled_from([1, 100, 0.01])), min_size=1, max_size=40))
def test_any_mix_of_pence_and_pounds_is_mended(bars):
    mended = in_one_unit([*(close * unit for close, unit in bars), 100], has_minor_unit=True)
    assert mended[:-1] == pytest.approx([close for close, _ in bars])
