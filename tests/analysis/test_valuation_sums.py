"""The valuation's formulas and limits, against sums that can be done on paper."""

from dataclasses import replace

import pytest

from research_agent.analysis.findings.exposures import what_if_facts
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.valuation.engine import VALUE_A_SHARE, Drivers, compound, forecast
from research_agent.analysis.valuation.stance import stance_at
from research_agent.analysis.valuation.what_if import WhatIf
from research_agent.domain.business import GENERAL
from tests.analysis import test_valuation
from tests.analysis.test_finding_rules import facts_of
from tests.analysis.test_near_years import check, guided, valued
from tests.analysis.test_valuation_rules import company
from tests.builders import QUOTE

FLAT = Drivers(100, [0] * 5, 0.2, 0.2, return_on_new_capital=0.1, discount_rate=0.1, terminal_growth=0)
STATEMENT = replace(FLAT, capex=[10], opening_capex=10, opening_depreciation=10, tax_rate=0.25, starting_tax_rate=0.25)


def first_year(drivers, *lines, **changes):
    row = forecast(replace(drivers, **changes)).rows[0]
    return tuple(row[line] for line in lines)


@pytest.mark.parametrize(("growth", "reinvested", "cash"), [(0.1, 20, 2), (-0.1, 0, 18)])
def test_growth_needs_capital_and_shrinking_frees_none(growth, reinvested, cash):
    assert first_year(FLAT, "reinvestment", "cash_flow", growths=[growth] * 5) == pytest.approx((reinvested, cash))


def test_a_shrinking_statement_frees_neither_plant_nor_working_capital():
    rows = forecast(replace(STATEMENT, growths=[-0.1] * 5, working_capital_share=0.2)).rows
    assert [(row["capex"], row["working_capital"]) for row in rows] == [(10, 0)] * 10


def test_a_business_that_shrinks_for_ever_is_worth_its_profits_alone():
    shrinking = replace(FLAT, growths=[-0.02] * 5, terminal_growth=-0.02)
    assert forecast(shrinking).present_value == pytest.approx(19.6 / 0.12 * 1.1**0.5)


@pytest.mark.parametrize("drivers", [FLAT, STATEMENT], ids=["plain", "statement"])
@pytest.mark.parametrize(("margin", "profit"), [(0.2, 15), (-0.2, -20)])
def test_a_loss_earns_no_refund(drivers, margin, profit):
    assert first_year(drivers, "profit", tax_rate=0.25, near_margins=[margin]) == pytest.approx((profit,))


@pytest.mark.parametrize(("interest", "expected"), [(6, (4, 9.6, 2.4)), (32, (0, -8, -2))])
def test_net_income_is_after_interest_tax_and_minorities_and_with_associates(interest, expected):
    below = {"net_interest": interest, "associates_income": 2, "owners_share": 0.8, "share_count": 4}
    assert first_year(STATEMENT, "tax", "net_income", "eps", **below) == pytest.approx(expected)


@pytest.mark.parametrize(("claims", "book", "value"), [(-200, 50, 14.4), (-200, 100, 14), (-1200, 50, 0)])
def test_minorities_take_the_larger_claim_and_shareholders_what_is_left(claims, book, value):
    terms = {"present_value": 1000, "minority_share": 0.1, "exchange_rate": 2, "shares": 100}
    assert VALUE_A_SHARE.evaluate(terms | {"claims": claims, "minorities": book}) == pytest.approx(value)


@pytest.mark.parametrize(("line", "change"), [("preferred", -0.5), ("associates", 0.5)])
def test_a_claim_moves_a_share_by_its_amount(line, change):
    assert company(**{line: 50})[1]["fair_value"] - company()[1]["fair_value"] == pytest.approx(change)


@pytest.mark.parametrize(
    ("value", "stance"), [(7.9, "overvalued"), (8.1, "fairly_valued"), (12.4, "fairly_valued"), (12.6, "undervalued")]
)
def test_the_margin_of_safety_is_a_share_of_the_higher_of_price_and_value(value, stance):
    assert stance_at({"price": 10, "margin_of_safety": 0.2}, value) == stance


@pytest.mark.parametrize(("net_debt", "weight"), [(250, "20%"), (1000, "35%")])
def test_debt_has_its_market_weight_up_to_a_limit(net_debt, weight):
    facts = company(debt=net_debt + 100, pinned={"assumed_margin": 0.3})[1]
    assert f"with {weight} of debt" in facts.by_id["discount_rate"]["source"]["detail"]


def test_debt_is_weighed_against_the_market_cap_in_one_currency():
    # At a cent to the yen, $10 of shares are ¥1,000.
    quote = QUOTE | {"price": 0.1, "market_cap": 10.0}
    facts = test_valuation.valued(pinned={"risk_free_rate": 0.05}, currency="JPY", quote=quote, debt=350)[1]
    assert "with 20% of debt" in facts.by_id["discount_rate"]["source"]["detail"]


@pytest.mark.parametrize(
    ("year_end", "share"), [("2025-12-31", 1), ("2025-06-30", 0.75), ("2024-12-31", 0.25), ("2024-09-30", 0.25)]
)
def test_at_least_a_quarter_of_the_first_year_is_still_ahead(year_end, share):
    assert company(last=year_end)[0]["scenarios"]["base"]["drivers"]["first_year_share"] == share


@pytest.mark.parametrize(("current_assets", "share"), [(300, 0.08), (200, 0), (700, 0.3)])
def test_working_capital_is_without_cash(current_assets, share):
    facts = company(current_assets=current_assets, cash=100, current_liabilities=120)[1]
    assert facts["working_capital_share"] == pytest.approx(share)


def test_a_banks_short_record_is_drawn_toward_its_cost_of_equity():
    facts = company("Banks - Regional", net_income=100)[1]
    assert facts["discount_rate"] < facts["assumed_roe"] < facts["return_on_equity"] == 0.2


@pytest.mark.parametrize(("unusual", "rate"), [(-25, 0.2), (25, 0.25)])
def test_only_a_write_down_is_left_out_of_the_tax_rate(unusual, rate):
    assert company(unusual_items=unusual)[1]["starting_tax_rate"] == pytest.approx(rate)


@pytest.mark.parametrize(
    ("capex", "words"), [(100, "higher capital spending ($50.00)"), (5, "lower capital spending ($45.00)")]
)
def test_a_gap_in_cash_flow_names_the_way_that_spending_moves(capex, words):
    valuation, _ = valued(guidance=[guided("capex", capex, capex)])
    assert words in check(valuation, "Cash flow in FY2026")["why"]


FIRST = {"bear": 90, "base": 100, "bull": 110}  # revenue


def what_ifs(value=20, drivers=FLAT, **figures):
    """Of a perpetuity of 20 a year at 10%, on as many shares as make each worth `value`."""
    shares = 200 * 1.1**0.5 / value
    valuation = {
        "method": "dcf",
        "stance": "undervalued" if value > 10 else "overvalued",
        "currency": "USD",
        "scenarios": {
            case: {"drivers": vars(drivers), "forecast": [{"revenue": first}]} for case, first in FIRST.items()
        },
        "per_share": {"claims": 0, "minorities": 0, "minority_share": 0, "exchange_rate": 1, "shares": shares},
    }
    given = {"price": 10, "fair_value": value, "upside": value / 10 - 1, "margin_of_safety": 0.2, "discount_rate": 0.1}
    writer = FindingWriter(facts_of(given | figures), "Acme", GENERAL, "")
    return {name: fact["value"] for name, fact in what_if_facts(writer, valuation, [], []).items()}


def test_each_what_if_changes_one_thing():
    values = what_ifs(customer_share=0.15, dividend_yield=0.05, pe_ratio=8, pe_ratio_history_median=12)
    expected = {
        "value_without_customer": 17,
        "value_at_higher_rate": 20 * (0.1 / 0.11) * (1.11 / 1.1) ** 0.5,
        "value_at_own_multiple": 15,
        "multiple_at_value": 16,
        "value_next_year": 21.5,
        "terminal_multiple": 10,
    }
    assert {name: values[name] for name in expected} == pytest.approx(expected)
    assert 18.9 < values["value_at_lower_margin"] < 19.3  # a twentieth less, and not all of it at once
    assert 1 / values["implied_return"] * (1 + values["implied_return"]) ** 0.5 == pytest.approx(5 * 1.1**0.5)


@pytest.mark.parametrize(("value", "turning_value"), [(20, 12.5), (5, 8)])
def test_the_turning_margin_brings_the_nearer_end_of_the_fair_range_to_the_price(value, turning_value):
    turned = forecast(replace(FLAT, normal_margin=what_ifs(value)["turning_margin"]))
    assert value * turned.present_value / forecast(FLAT).present_value == pytest.approx(turning_value)


def growing(price, **figures):
    drivers = replace(FLAT, growths=[0.1] * 5)
    valuation = {
        "method": "dcf",
        "scenarios": {case: {"drivers": vars(drivers)} for case in ("bear", "base", "bull")},
        "per_share": {"claims": 0, "minorities": 0, "minority_share": 0, "exchange_rate": 1, "shares": 1},
    }
    given = {"price": price, "fair_value": forecast(drivers).present_value, "discount_rate": 0.1}
    return WhatIf(facts_of(given | figures), valuation)


def value_with(growths):
    return forecast(replace(FLAT, growths=growths)).present_value


def test_the_growth_that_the_price_needs_later_leaves_analysts_years_alone():
    cases = growing(value_with([0.1, 0.1, 0.2, 0.2, 0.2]))
    cases.after_estimates(2)
    found = [cases.facts[f"{whose}_later_growth"]["value"] for whose in ("implied", "assumed")]
    assert found == pytest.approx([0.2, 0.1], abs=1e-4)


def test_a_stalled_driver_takes_its_share_of_three_years_growth():
    cases = growing(100, added_revenue_share=0.6)
    cases.with_stalled("added_revenue_share")
    assert cases.facts["value_with_driver_stalled"]["value"] == pytest.approx(value_with([0.04] * 3 + [0.1] * 2))


def test_a_halved_region_costs_half_its_share():
    cases = growing(100, revenue_share=0.2)
    cases.without("value_with_region_halved", "revenue_share", lost=0.5)
    assert cases.facts["value_with_region_halved"]["value"] == pytest.approx(0.9 * value_with([0.1] * 5))


@pytest.mark.parametrize(("value", "revenue"), [(20, 90), (5, 110)])
def test_the_early_sign_comes_from_the_case_that_goes_against_the_stance(value, revenue):
    assert what_ifs(value)["early_revenue"] == revenue


def test_the_value_without_growth_keeps_only_the_first_years():
    growing = replace(FLAT, growths=[0.1] * 5, terminal_growth=0.02, return_on_new_capital=1e9)
    assert what_ifs(drivers=growing)["value_without_growth"] == pytest.approx(22)


def test_investment_that_earns_only_its_cost_adds_nothing_to_the_value():
    growing = replace(FLAT, growths=[0.1] * 5, return_on_new_capital=0.5)
    heavy = what_ifs(drivers=growing, capex_intensity=[0.1, 0.15, 0.2])
    assert heavy["value_with_poor_investment"] == pytest.approx(22, rel=0.1) and heavy["value_at_low_growth"] > 30
    assert "value_with_poor_investment" not in what_ifs(drivers=growing, capex_intensity=[0.2, 0.2, 0.2])


def test_the_turning_growth_is_an_average_on_our_own_path():
    slowing = replace(FLAT, growths=[0.3, 0.2, 0.1, 0, 0], return_on_new_capital=0.5)
    path = slowing.growths_at(average := what_ifs(drivers=slowing)["turning_growth"])
    assert compound(path) == pytest.approx(average) and (1 + path[0]) / (1 + path[4]) == pytest.approx(1.3)
    assert 20 * forecast(replace(slowing, growths=path)).present_value / forecast(FLAT).present_value == pytest.approx(
        12.5
    )


@pytest.mark.parametrize(("theirs", "value"), [(0.75, 15), (0.95, None), (0.4, None)])
def test_the_peers_margin_is_a_case_if_it_is_well_below_ours_but_of_the_same_order(theirs, value):
    found = what_ifs(peers_median_operating_margin=theirs * FLAT.normal_margin).get("value_at_peer_margin")
    assert found == (value and pytest.approx(value, rel=0.06))
