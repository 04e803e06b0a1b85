"""The near years as a small income statement, and the kinds of fault that it must not have, on invented companies."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.analysis.measure import measure
from research_agent.analysis.valuation.appraisal import appraise
from research_agent.analysis.valuation.engine import Drivers, forecast
from research_agent.domain.fact import make_fact
from research_agent.domain.period import fiscal_year
from tests.analysis.test_valuation import STEADY, rows_of
from tests.analysis.test_valuation_rules import company
from tests.builders import evidence_for, period, profile, statements

LINES = {"shares": 100, "eps": 0.75, "capex": 50, "depreciation": 40, "operating_cash_flow": 115}
QUARTER_ENDS = ("03-31", "06-30", "09-30", "12-31")


def valued(industry="", **more):
    """Revenue of 1,000 at a margin of 10%, taxed at 25%, for 100 shares."""
    return company(industry, **LINES | more)


def valued_at(price, **more):
    return valued(quote={"price": price, "market_cap": 100 * price}, **more)[0]


def consensus(*years, prior=1000):
    """Each year is revenue and earnings a share."""
    rows = []
    for horizon, (revenue, eps) in zip(("this_year", "next_year"), years, strict=False):
        rows.append({"horizon": horizon, "currency": "", "revenue": revenue, "prior_revenue": prior, "eps": eps})
        prior = revenue
    return rows


def guided(metric, low, high, *, unit="USD", end="2026-12-31", is_full_year=True):
    origin = {"url": "https://www.sec.gov/release.htm", "form": "8-K", "filed": "2026-02-10"}
    span = {"period": "the year", "period_end": end, "is_full_year": is_full_year}
    return origin | span | {"metric": metric, "label": metric, "low": low, "high": high, "unit": unit}


def earning(*incomes):
    """Four years of operating income, with the lines below it."""
    shares = {"operating_income": 1, "pretax_income": 1, "tax": 0.25, "net_income": 0.75, "eps": 0.0075}
    return {name: [income * share for income in incomes] for name, share in shares.items()}


def quarters_of(year, *revenues, margin=0.1):
    """A revenue of None is a quarter that is not held."""
    return [
        period(f"{year}-{end}", revenue=revenue, operating_income=margin * revenue, net_income=0.75 * margin * revenue)
        for end, revenue in zip(QUARTER_ENDS, revenues, strict=False)
        if revenue is not None
    ]


def column(valuation, name, case="base"):
    return [row[name] for row in rows_of(valuation, case)]


def check(valuation, start):
    return next(check for check in valuation["checks"] if check["what"].startswith(start))


def gap(facts, field):
    return next(gap["reason"] for gap in facts.gaps if gap["field"] == field)


# The order of evidence


def test_guidance_outranks_consensus_and_the_failed_check_says_so():
    guidance = [guided("revenue", 1180, 1220), guided("eps", 1.1, 1.3)]
    valuation, _ = valued(estimates=consensus((1100, 0.9), (1210, 1.0)), guidance=guidance)
    first = valuation["forecast"][0]
    assert (first["revenue"], first["eps"]) == pytest.approx((1200, 1.2))
    assert check(valuation, "Revenue in FY2026, against guidance")["holds"]
    for line in ("Revenue", "EPS"):
        failed = check(valuation, f"{line} in FY2026, against consensus")
        assert not failed["holds"] and "guidance" in failed["why"]


@pytest.mark.parametrize("other", [{"is_full_year": False}, {"end": "2025-12-31"}, {"unit": "EUR"}])
def test_guidance_for_another_period_or_currency_sets_nothing(other):
    valuation, _ = valued(estimates=consensus((1100, 0.9)), guidance=[guided("revenue", 1180, 1220, **other)])
    assert valuation["forecast"][0]["revenue"] == pytest.approx(1100)


@pytest.mark.parametrize(("expected", "is_followed"), [(1480, True), (1050, False)])
def test_reported_quarters_outrank_a_consensus_that_they_have_overtaken(expected, is_followed):
    quarters = [*quarters_of(2024, 250, 250, 250, 250), *quarters_of(2025, 375, 375, 375)]
    for quarter in quarters:
        quarter["lines"]["revenue"]["source"] = "sec"
    valuation, _ = valued(last="2024-12-31", quarters=quarters, estimates=consensus((expected, None)))
    first = valuation["forecast"][0]["revenue"]
    assert first == pytest.approx(expected) if is_followed else 1375 < first < 1600


def test_consensus_outranks_the_trailing_year():
    summary = {"totalRevenue": 1100, "netIncomeToCommon": 82}
    valuation, _ = valued(last="2025-03-31", summary=summary, estimates=consensus((1150, 0.9)))
    assert valuation["forecast"][0]["revenue"] == pytest.approx(1150)


def test_without_a_consensus_the_trailing_year_anchors_revenue_and_margin():
    summary = {"totalRevenue": 950, "netIncomeToCommon": 57}
    growing = {"revenue": [700, 800, 900, 1000], **earning(70, 80, 90, 100)}
    valuation, facts = valued(last="2024-12-31", summary=summary, by_year=growing)
    first = valuation["forecast"][0]
    assert (first["revenue"], first["margin"]) == pytest.approx((950, 0.08))
    assert facts["assumed_margin"] < 0.1


def test_an_estimate_with_a_wrong_base_still_gives_both_years():
    summary = {"totalRevenue": 1800, "netIncomeToCommon": 135}
    estimates = consensus((1950, 1.4), (2200, 1.6), prior=400)
    valuation = valued_at(25, last="2025-03-31", summary=summary, estimates=estimates)
    assert column(valuation, "revenue")[:2] == pytest.approx([1950, 2200])


# Margins


@pytest.mark.parametrize(
    ("incomes", "eps"), [((150, 150, 150, 150), (0.15, 0.6)), ((150, 150, 100, 20), (0.75, 0.9))], ids=["fall", "rise"]
)
def test_the_near_years_follow_a_collapse_or_a_recovery_that_is_known(incomes, eps):
    valuation, _ = valued(by_year=earning(*incomes), estimates=consensus((1000, eps[0]), (1020, eps[1])))
    assert column(valuation, "eps")[:2] == pytest.approx(eps)


def test_a_margin_that_is_still_climbing_goes_where_consensus_has_it():
    valuation, facts = valued(by_year=earning(30, 60, 85, 100), estimates=consensus((1000, 0.9), (1000, 1.05)))
    assert column(valuation, "margin")[:2] == pytest.approx([0.12, 0.14])
    assert facts["assumed_margin"] > 0.1
    assert check(valuation, "Normal margin")["why"]


def test_a_peak_is_not_the_normal_margin():
    valuation, facts = valued(by_year=earning(90, 100, 120, 110), estimates=consensus((1000, 1.2), (1000, 1.35)))
    assert column(valuation, "margin")[1] == pytest.approx(0.18)
    assert facts["assumed_margin"] <= 0.12 and check(valuation, "Normal margin")["holds"]


@pytest.mark.parametrize(("estimates", "most"), [([], 0.1), (consensus((1000, 0.9)), 0.02)])
def test_an_adjustment_to_the_margin_is_shown_and_bounded(estimates, most):
    bought = {"intangibles": 500, "amortization": 200, "depreciation": 260}
    valuation, facts = valued(**bought, estimates=estimates)
    assert facts["margin_adjustment"] == pytest.approx(most)
    assert "margin_adjustment" in valuation["assumptions"]


def test_associates_count_once():
    lines = {"pretax_income": 140, "tax": 35, "net_income": 105, "eps": 1.05, "associates": 300, "assets": 2000}
    valuation, facts = valued(**lines, estimates=consensus((1000, 1.05)))
    first = valuation["forecast"][0]
    assert (first["eps"], first["operating_income"], facts["assumed_margin"]) == pytest.approx((1.05, 100, 0.1))
    assert valuation["bridge"]["associates"] == 1


def test_estimates_agree_with_the_share_count():
    facts = valued(summary={"forwardPE": 10 / 0.85 / 5}, estimates=consensus((1000, 0.8), (1050, 0.85)))[1]
    assert (facts["expected_net_income"], facts["forward_pe"]) == pytest.approx((85, 10 / 0.85))


# Reinvestment, tax and rates


def test_guided_spending_and_tax_are_used():
    guidance = [guided("capex", 140, 160), guided("effective_tax_rate", 0.17, 0.19, unit="fraction")]
    valuation, _ = valued(guidance=guidance)
    first = valuation["forecast"][0]
    assert (first["capex"], first["tax_rate"]) == pytest.approx((150, 0.18))
    assert first["reinvestment"] > 100
    assert check(valuation, "Capital spending")["holds"] and check(valuation, "Tax rate")["holds"]


def test_a_company_with_little_plant_reinvests_little_to_grow():
    light = {"capex": 20, "depreciation": 15, "current_assets": 200, "current_liabilities": 50}
    first = valued(**light, estimates=consensus((1500, 1.1)))[0]["forecast"][0]
    assert first["working_capital"] == pytest.approx(0.05 * 500)
    assert first["capex"] <= 25 and first["reinvestment"] < 40


def test_growth_from_price_needs_no_new_plant():
    miner, maker = (valued(industry, estimates=consensus((1400, 1.5)))[0] for industry in ("Gold", "Tools"))
    assert miner["forecast"][0]["capex"] == 50 < maker["forecast"][0]["capex"]


@pytest.mark.parametrize(("country", "tax", "last"), [("France", 33, 0.26), ("United Kingdom", 16, 0.25)])
def test_tax_starts_from_todays_and_tends_to_the_countrys(country, tax, last):
    rates = column(valued(country=country, tax=tax, net_income=100 - tax, eps=1 - tax / 100)[0], "tax_rate")
    assert (rates[0], rates[-1]) == pytest.approx((tax / 100, last))


@pytest.mark.parametrize(("revenues", "highest"), [([1100, 1060, 1030, 1000], 0.005), ([1000] * 4, 0.015)])
def test_terminal_growth_respects_a_flat_or_falling_record(revenues, highest):
    growing = valued("Tobacco", by_year={"revenue": [850, 900, 950, 1000]})[1]
    assert 0 <= valued("Tobacco", by_year={"revenue": revenues})[1]["terminal_growth"] < highest
    assert growing["terminal_growth"] > 0.025


def test_a_low_yield_alone_makes_no_bargain():
    steady = {"industry": "Telecom Services", "country": "Japan", "by_year": {"revenue": [850, 900, 950, 1000]}}
    yen, dollar = (valued(**steady, currency=currency)[1] for currency in ("JPY", "USD"))
    assert yen["risk_free_rate"] < dollar["risk_free_rate"] - 0.015
    assert yen["discount_rate"] >= 0.07 and yen["fair_value"] < 1.1 * dollar["fair_value"]


def test_leases_count_once_under_either_standard():
    """One business: under IFRS its rent of 30 is depreciation and a payment to lenders."""
    leases = {"leases": 100, "current_leases": 30}
    ifrs = valued(country="France", **leases, operating_cash_flow=145, depreciation=70)
    american = valued(country="United States", **leases)
    assert ifrs[1]["free_cash_flow"] == american[1]["free_cash_flow"] == 65
    assert ifrs[1]["starting_depreciation"] == american[1]["starting_depreciation"] == 40


# Cycles and breaks

SLUMP = {"revenue": [1000, 1100, 825, 1000], **earning(120, 176, 41, 150)}


def test_a_cyclical_is_told_by_its_record_and_its_bear_case_has_as_deep_a_fall():
    valuation, facts = valued("Tools", by_year=SLUMP)
    assert "mid-cycle" in valuation["reason"] and 0.05 < facts["assumed_margin"] < 0.13
    assert min(column(valuation, "growth", "bear")) == pytest.approx(-0.25)
    assert min(column(valuation, "growth")) > 0


def test_a_cyclical_by_its_industry_has_a_down_year_even_if_its_record_has_none():
    assert min(column(valued("Copper")[0], "growth", "bear")) <= -0.1


def test_a_spin_off_is_no_cycle_and_leaves_a_value_on_cash_flow():
    valuation, facts = valued("Tools", by_year={"revenue": [1900, 2000, 2100, 1000], **earning(190, 200, 210, 100)})
    assert "revenue_break_fy2025" in facts
    assert valuation["method"] == "dcf" and "mid-cycle" not in valuation["reason"]


def test_a_company_with_no_debt_is_valued_on_cash_flow():
    valuation, _ = valued(debt=0)
    assert valuation["method"] == "dcf" and valuation["forecast"][0]["interest"] <= 0


# Figures that do not square


def test_an_estimate_of_another_revenue_gives_its_growth_and_is_not_printed():
    facts = valued("Banks - Regional", estimates=consensus((795, 0.8), (830, 0.85), prior=750))[1]
    assert facts["expected_growth_fy2026"] == pytest.approx(0.06)
    assert not [name for name, fact in facts.by_id.items() if fact["metric"] == "expected_revenue"]
    assert "another way" in gap(facts, "expected_revenue")


def test_a_quarter_that_absorbs_a_recast_gives_no_growth():
    quarters = [*quarters_of(2024, None, None, None, 90), *quarters_of(2025, 240, 250, 250, 260)]
    facts = valued(quarters=quarters, summary={"revenueGrowth": 1.89})[1]
    assert not {"revenue_growth_quarter", "revenue_growth_at_202512", "revenue_at_202412"} & facts.by_id.keys()
    assert "Dec 2024 cannot be squared" in gap(facts, "revenue_growth_quarter")
    assert (facts["revenue_at_202512"], "net_income_at_202412" in facts) == (260, True)


def test_a_quarter_that_absorbs_a_recast_anchors_nothing():
    quarters = [*quarters_of(2024, None, None, 310, 90), *quarters_of(2025, 250, 255, 260)]
    valuation, facts = valued(last="2024-12-31", quarters=quarters)
    assert facts["revenue"] == 1000 and "revenue_growth_quarter" not in facts
    assert 1000 < valuation["forecast"][0]["revenue"] < 1050


@pytest.mark.parametrize(
    ("revenue", "margin", "is_a_season"), [(90, 0.01, True), (450, 0.15, True), (450, 0.055, False), (90, 0.1, False)]
)
def test_a_season_shows_in_the_margin_and_keeps_its_growth(revenue, margin, is_a_season):
    quarters = [quarters_of(year, None, None, None, revenue, margin=margin)[0] for year in (2024, 2025)]
    assert ("revenue_growth_quarter" in valued(quarters=quarters)[1]) == is_a_season


def test_four_quarters_that_miss_their_year_are_on_another_basis():
    facts = valued(quarters=quarters_of(2025, 200, 200, 200, 200))[1]
    assert "revenue_at_202512" not in facts and "cannot be squared" in gap(facts, "quarterly_revenue")


def with_built_income(*incomes, field="OperatingIncome"):
    """Pre-tax income is 100 and interest 10, whatever Yahoo's operating income."""
    lines = STEADY | LINES | {"interest_expense": 10}
    years = [
        period(f"{year}-12-31", **lines | {"operating_income": income, "operating_income_before_unusual": income})
        for year, income in enumerate(incomes, 2022)
    ]
    quarters = [period("2025-09-30", revenue=250, operating_income=55, pretax_income=25), *quarters_of(2025, 250)]
    for stated in (*years, *quarters):
        stated["lines"]["operating_income"]["field"] = field
    measured = measure(evidence_for(statements(*years, quarters=quarters[::-1]), profile=profile()))
    return appraise(measured), measured.facts


def test_an_operating_income_that_does_not_square_is_settled_in_every_period_or_withheld():
    valuation, facts = with_built_income(140, 220, 220, 220)
    assert [facts[f"operating_margin_fy{year}"] for year in range(2022, 2026)] == [0.11] * 4
    assert (facts["operating_income_at_202509"], "operating_margin_at_202503" in facts) == (25, False)
    assert "does not square" in facts.by_id["operating_income"]["source"]["detail"]
    assert any("pre-tax income plus net interest" in flag["text"] for flag in facts.flags)
    assert column(valuation, "margin") == pytest.approx([0.11] * 10)


@pytest.mark.parametrize(
    ("incomes", "field"), [((110, 110, 110, 220), "OperatingIncome"), ((220,) * 4, "TotalOperatingIncomeAsReported")]
)
def test_one_odd_year_or_the_companys_own_operating_income_stands(incomes, field):
    assert with_built_income(*incomes, field=field)[1]["operating_margin"] == 0.22


# Checks


def test_a_first_year_far_from_the_trailing_one_is_explained_by_its_evidence():
    failed = check(valued(estimates=consensus((1380, 1.0)))[0], "Revenue in FY2026, against the latest")
    assert (failed["ours"], failed["theirs"], failed["holds"]) == (pytest.approx(1380), 1000, False)
    assert "analysts' estimates" in failed["why"]


def test_a_failed_check_without_evidence_withholds_only_a_stance_that_it_changes():
    racing = {"revenue": [125, 250, 500, 1000], **earning(12.5, 25, 50, 100)}
    ours = valued(by_year=racing, debt=0, pinned={"assumed_tax_rate": 0.25})[1]["fair_value"]
    dear, near = (valued_at(price, by_year=racing, debt=0) for price in (3 * ours, ours * 0.7))
    assert dear["stance"] == "overvalued" and "same stance" in check(dear, "Revenue in FY2026")["why"]
    assert near["stance"] == "not_rated" and "different stances" in near["reason"]


@pytest.mark.parametrize(
    "more",
    [
        {"estimates": consensus((1300, 2.5), (1200, 0.4)), "gross_profit": 200},
        {"estimates": consensus((1000, 1.1)), "stock_compensation": 40},
        {"estimates": consensus((1100, 0.8)), "pinned": {"assumed_growth": -0.1}},
        {"guidance": [guided("capex", 140, 160), guided("revenue", 800, 820)]},
    ],
)
def test_every_check_that_fails_is_explained(more):
    checks = valued(**more)[0]["checks"]
    assert not all(check["holds"] for check in checks)
    assert all(bool(check["why"]) != check["holds"] for check in checks)


# The statement


def test_the_lines_add_up_in_every_case_and_no_price_is_in_them():
    more = {"interest_expense": 6, "minorities": 100, "net_income": 66, "estimates": consensus((1100, 0.8))}
    valuation, facts = valued(**more)
    for row in (row for case in valuation["scenarios"] for row in rows_of(valuation, case)):
        after_tax = (row["operating_income"] - 6) * (1 - row["tax_rate"])
        assert row["operating_income"] == pytest.approx(row["revenue"] * row["margin"])
        assert row["net_income"] == pytest.approx(after_tax * (1 - facts["minority_share"]))
        assert row["eps"] == pytest.approx(row["net_income"] / 100)
    assert column(valued_at(20, **more), "eps") == column(valuation, "eps")


def test_each_line_converges_on_the_long_run_rule_without_a_jump():
    guidance = [guided("capex", 140, 160), guided("effective_tax_rate", 0.1, 0.12, unit="fraction")]
    valuation, facts = valued(estimates=consensus((1050, 0.4), (1100, 0.45)), guidance=guidance)
    rows = valuation["forecast"]
    assert (rows[-1]["margin"], rows[-1]["tax_rate"]) == pytest.approx(
        (facts["assumed_margin"], facts["assumed_tax_rate"])
    )
    for name in ("margin", "tax_rate", "reinvestment"):
        path = column(valuation, name)
        assert max(abs(after - before) for before, after in pairwise(path)) < 0.4 * abs(path[-1] - path[0])


any_drivers = st.builds(
    Drivers,
    base=st.just(1000.0),
    growths=st.lists(st.floats(-0.3, 0.6), min_size=5, max_size=5),
    starting_margin=st.floats(-0.2, 0.5),
    near_margins=st.lists(st.floats(-0.2, 0.5), max_size=2),
    normal_margin=st.floats(0.01, 0.5),
    return_on_new_capital=st.floats(0.08, 1),
    discount_rate=st.floats(0.07, 0.15),
    terminal_growth=st.floats(0, 0.03),
    tax_rate=st.floats(0, 0.4),
    starting_tax_rate=st.floats(0, 0.4),
    capex=st.lists(st.floats(0, 300), min_size=1, max_size=2),
    opening_capex=st.floats(0, 200),
    opening_depreciation=st.floats(0, 200),
    working_capital_share=st.floats(0, 0.3),
    net_interest=st.floats(-20, 100),
    associates_income=st.floats(0, 50),
    owners_share=st.floats(0.5, 1),
    share_count=st.floats(1, 1e4),
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(any_drivers)
def test_any_statement_adds_up_and_reaches_the_rule(drivers):
    result = forecast(drivers)
    assert [row["capex"] for row in result.rows[: len(drivers.capex)]] == drivers.capex
    assert [row["margin"] for row in result.rows[: len(drivers.near_margins)]] == drivers.near_margins
    for row in result.rows:
        pretax = row["operating_income"] - drivers.net_interest + drivers.associates_income
        assert min(row["tax"], row["capex"], row["depreciation"]) >= 0
        assert row["eps"] * drivers.share_count == pytest.approx((pretax - row["tax"]) * drivers.owners_share, abs=1e-9)
        spent = row["capex"] - row["depreciation"] + row["working_capital"]
        assert row["cash_flow"] == pytest.approx(row["profit"] - spent, abs=1e-9)
    by_the_rule = forecast(replace(drivers, capex=()))
    for row, ruled in zip(result.rows[5:], by_the_rule.rows[5:], strict=True):
        assert row["profit"] == pytest.approx(ruled["profit"])
        assert row["capex"] == 0 or row["reinvestment"] == pytest.approx(ruled["reinvestment"], abs=1e-9)
    assert result.terminal_present_value == by_the_rule.terminal_present_value
    # The value takes these from the balance sheet, so they must not count here too.
    unlevered = replace(drivers, net_interest=0, associates_income=0, owners_share=1)
    assert forecast(unlevered).present_value == result.present_value


# What a failed check says, and what does not last


def test_a_trifle_of_share_based_pay_is_not_deducted_from_estimates():
    valuation, _ = valued(estimates=consensus((1000, 1.5)), stock_compensation=5)
    assert valuation["forecast"][0]["eps"] == pytest.approx(1.5)


@pytest.mark.parametrize(
    ("lines", "cause", "other"),
    [
        ({"stock_compensation": 50}, "share-based pay, so we deduct 5.0% of revenue", "gross margin"),
        ({"gross_profit": 150, "stock_compensation": 5}, "margin at 13.5%", "share-based pay"),
    ],
)
def test_a_gap_to_consensus_is_put_down_to_its_own_cause(lines, cause, other):
    why = check(valued(estimates=consensus((1000, 1.5)), **lines)[0], "EPS in FY2026")["why"]
    assert cause in why and other not in why


def test_a_gap_to_free_cash_flow_is_put_down_to_its_largest_part():
    valuation, _ = valued(estimates=consensus((1000, 0.75)), guidance=[guided("capex", 150, 150)])
    assert check(valuation, "Cash flow")["why"] == "The main cause is higher capital spending ($100.00)."


def test_a_peak_far_above_the_record_is_not_the_normal_margin():
    facts = valued(
        quote={"price": 50, "market_cap": 5000},
        by_year=earning(200, 200, 200, 600),
        estimates=consensus((1000, 4.5), (1000, 4.5)),
    )[1]
    assert facts["assumed_margin"] == pytest.approx(0.6 - (0.6 - 0.2 - 0.15) / 2)


@pytest.mark.parametrize(("before_unusual", "normal"), [([130] * 4, 0.1), ([130, 130, 100, 130], 0.13)])
def test_unusual_costs_that_come_every_year_stay_in_the_normal_margin(before_unusual, normal):
    by_year = {"operating_income_before_unusual": before_unusual}
    _, facts = valued(by_year=by_year, estimates=consensus((1000, 0.975), (1000, 0.975)))
    assert facts["assumed_margin"] == pytest.approx(normal)


@pytest.mark.parametrize(("last", "is_tried"), [("2024-12-31", True), ("2025-12-31", False)])
def test_debt_raised_since_an_old_balance_sheet_is_tried(last, is_tried):
    valuation, facts = valued(last=last, summary={"debtToEquity": 30})
    tried = [check for check in valuation["checks"] if check["what"].startswith("Debt")]
    assert [(check["ours"], check["theirs"]) for check in tried] == ([(100, 150)] if is_tried else [])
    assert all(f"${facts['fair_value'] - 0.5:.2f} a share" in check["why"] for check in tried)


def test_the_enterprise_value_has_minorities_in_it():
    alone, with_minorities = (valued(**lines)[1]["ev_to_ebitda"] for lines in ({}, {"minorities": 280}))
    assert with_minorities - alone == pytest.approx(280 / 140)


def test_an_estimate_is_used_though_the_year_before_it_has_none():
    valuation, _ = valued(estimates=consensus((1000, None), (1000, 1.5)))
    assert column(valuation, "margin")[:2] == pytest.approx([0.15, 0.2])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ({"pretax_income": 10, "tax": 2.5, "net_income": 7.5}, "one-off charges"),
        ({"by_year": earning(100, 100, 100, 10)}, "Most of the rise is in operating income"),
    ],
)
def test_a_leap_from_the_latest_net_income_is_explained(lines, cause):
    valuation, _ = valued(estimates=consensus((1000, 0.75)), **lines)
    assert cause in check(valuation, "Net income")["why"]


def test_a_gross_profit_that_only_repeats_operating_income_is_left_out():
    assert ["gross_margin" in valued(gross_profit=gross)[1] for gross in (100, 101)] == [False, True]


@pytest.mark.parametrize(("equity", "is_rated"), [(550, False), (1200, True)])
def test_a_book_value_that_lacks_the_capital_of_new_shares_rates_nothing(equity, is_rated):
    by_year = {"closing_shares": [42, 42, 42, 100], "equity": [500, 500, 500, equity]}
    valuation, _ = valued("Banks - Regional", by_year=by_year)
    assert (valuation["stance"] != "not_rated") == is_rated


def test_a_group_that_is_mostly_its_minorities_has_no_cash_yield():
    assert ["fcf_yield" in valued(minorities=minorities)[1] for minorities in (400, 600)] == [True, False]


def test_a_short_cycle_names_the_margins_that_it_averages():
    _, facts = valued("Copper", by_year=earning(300, 80, 120, 100))
    assert "They are 8.0%, 10.0% and 12.0%" in facts.by_id["assumed_margin"]["source"]["detail"]
    assert facts["assumed_margin"] == pytest.approx(0.1)


def test_a_company_with_net_debt_is_given_no_net_interest_income():
    assert [
        valued(net_interest_income=5, **sheet)[1]["assumed_interest"] for sheet in ({"debt": 200}, {"debt": 0})
    ] == [0, -5]


def test_growth_needs_capital_even_where_nearly_all_of_it_is_intangible():
    _, facts = valued(intangibles=640, assets=1200)
    assert facts["return_on_new_capital"] == pytest.approx(
        facts["assumed_margin"] * 1000 * (1 - facts["assumed_tax_rate"]) / 300
    )


def test_a_normal_margin_far_below_the_estimates_fails_a_check():
    valuation, _ = valued(estimates=consensus((1000, 1.5), (1000, 1.5)))
    assert not check(valuation, "Normal margin, against the last estimated year")["holds"]


def test_one_of_two_like_years_is_no_peak():
    _, facts = valued("Copper", by_year=earning(40, 130, 132, 100))
    assert facts["assumed_margin"] == pytest.approx((40 + 130 + 132 + 100) / 4000)


def test_capital_spending_grows_from_its_own_year_where_a_year_has_no_accounts():
    summary = {"totalRevenue": 1100, "netIncomeToCommon": 82}
    _, facts = valued(last="2024-12-31", summary=summary, estimates=consensus((1155, 0.87), (1200, 0.9), prior=1100))
    assert facts["assumed_capex"] == pytest.approx(LINES["capex"] * 1.155)


@pytest.mark.parametrize(("paid", "lasting"), [(15, 0.21), (24, 0.24), (32, 0.26)])
def test_a_us_company_keeps_the_state_taxes_that_it_pays(paid, lasting):
    _, facts = valued(country="United States", pretax_income=100, tax=paid, net_income=100 - paid)
    assert facts["assumed_tax_rate"] == pytest.approx(lasting)


def test_a_cash_gap_names_its_year_and_its_main_cause():
    valuation, _ = valued(operating_cash_flow=60, stock_compensation=30, estimates=consensus((1050, 0.9)))
    check = next(check for check in valuation["checks"] if check["what"].startswith("Cash flow"))
    assert (
        check["what"].endswith("against free cash flow (FY2025)")
        and "The main cause is working capital" in check["why"]
    )


def test_a_cash_gap_is_bridged_from_the_profit_of_the_cash_flows_own_year():
    summary = {"totalRevenue": 1000, "netIncomeToCommon": 150}
    quarters = [period(f"2025-{end}", revenue=250, operating_income=50, net_income=37.5) for end in QUARTER_ENDS]
    valuation, _ = valued(last="2024-12-31", summary=summary, quarters=quarters)
    check = next(check for check in valuation["checks"] if check["what"].startswith("Cash flow"))
    assert "cause is higher operating profit" in check["why"]


@pytest.mark.parametrize(
    ("amount", "unit", "year", "is_used"),
    [
        (120, "USD", 2026, True),
        (160, "USD", 2026, False),
        (20, "USD", 2026, False),
        (120, "EUR", 2026, False),
        (120, "USD", 2027, False),
    ],
)
def test_a_plan_sets_capital_spending_unless_it_cannot_be_the_companys_for_that_year(amount, unit, year, is_used):
    plan = make_fact("planned_capex", amount, unit, fiscal_year(year), {"name": "sec", "detail": "at least this"})
    planned = {f"planned_capex_fy{year}": plan}
    assert column(valued(read_facts=planned)[0], "capex")[0] == (amount if is_used else column(valued()[0], "capex")[0])
    assert column(valued(read_facts=planned, guidance=[guided("capex", 70, 70)])[0], "capex")[0] == 70
