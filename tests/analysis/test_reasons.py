"""Assumptions that agree with their evidence, and sentences that give their reasons. The companies are invented."""

from types import SimpleNamespace

import pytest

from research_agent.analysis.findings import find
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.valuation.engine import compound
from research_agent.analysis.valuation.what_if import WhatIf
from research_agent.domain.business import COMMODITY, GENERAL
from research_agent.domain.fact import make_fact, median_id
from research_agent.domain.period import day
from research_agent.writing.sections import valuation as section
from tests.analysis.test_near_years import column, consensus, earning, guided, quarters_of, valued
from tests.builders import evidence_for, statements

BANK, SHEET = "Banks - Regional", {"assets": 6000}
RISING = consensus((1000, 1.05), (1000, 1.2))


def told(industry="", *, known=None, passages=(), business=GENERAL, **more):
    """Findings by name, the facts, and the rows of the section's tables by their first cell."""
    valuation, table = valued(industry, **more)
    facts = dict(table.by_id)
    for name, value in (known or {}).items():
        unit = {"price_target": "USD", "analysts": "number"}.get(name, "multiple")
        facts[name] = make_fact(name, value, unit, day("2026-02-26"), {"name": "yahoo"})
        facts[name]["period_start"] = "2025-02-28"
    writer = FindingWriter(facts, "Acme", business, "")
    findings = find(writer, valuation, evidence_for(statements()), "2026-02-26")
    brief = SimpleNamespace(
        facts=writer.facts,
        valuation=valuation,
        guidance=[],
        passages=passages,
        about=lambda topic: [finding for finding in findings if finding["topic"] == topic],
        sentences=lambda topic: [],
        prose=lambda section: [],
    )
    rows = {}
    for block in (block for block in section.blocks(brief) if block["kind"] == "table"):
        for row in (block["header"], *([cell["text"] for cell in row] for row in block["rows"])):
            rows[row[0]] = row[1:]
    texts = {finding["id"].removeprefix("finding_"): finding["text"] for finding in findings}
    texts["section"] = str(section.blocks(brief))
    return texts, {name: fact["value"] for name, fact in writer.facts.items()}, rows


def at(price):
    return {"quote": {"price": price, "market_cap": 100 * price}}


def target(amount):
    return {"price_target": amount, "analysts": 9}


# The assumptions


def test_the_widest_fair_range_ends_30_percent_below_the_price():
    _, facts = valued("Copper", by_year=earning(30, 200, 60, 100) | {"revenue": [1000, 1600, 900, 1000]}, debt=500)
    assert "very high" in facts.by_id["margin_of_safety"]["source"]["detail"] and facts["margin_of_safety"] == 0.3


def test_new_capital_earns_at_most_60_percent():
    assert valued(equity=20, debt=10, cash=5)[1]["return_on_new_capital"] == 0.6


def test_a_pile_of_cash_does_not_make_growth_free():
    _, facts = valued(cash=590)
    assert facts["return_on_new_capital"] == pytest.approx(75 / 300)


def test_a_price_taker_earns_little_above_its_cost_on_new_capital():
    _, facts = valued("Copper", by_year=earning(300, 100, 280, 250))
    assert facts["return_on_new_capital"] == pytest.approx(facts["discount_rate"] + 0.02)


def test_heavy_spending_goes_on_rising_while_revenue_does():
    valuation, _ = valued(estimates=consensus((1250, 0.9), (1560, 1.1)), guidance=[guided("capex", 480, 520)])
    first, second = column(valuation, "capex")[:2]
    assert second > 1.15 * first


def test_a_margin_that_newer_earnings_bear_out_is_part_of_the_record():
    def normal(**more):
        return valued(last="2025-03-31", estimates=consensus((1000, 1.05), (1000, 1.05)), **more)[1]["assumed_margin"]

    assert normal() == pytest.approx(0.1)
    assert normal(summary={"totalRevenue": 1000, "netIncomeToCommon": 100}) == pytest.approx(0.12)


def test_a_banks_normal_return_weighs_the_estimates():
    past = {"net_income": [10, 20, 30, 40], "eps": [0.1, 0.2, 0.3, 0.4]}
    assert valued(BANK, by_year=past, **SHEET)[1]["assumed_roe"] == pytest.approx(0.065)
    _, facts = valued(BANK, by_year=past, estimates=consensus((1000, 0.5), (1000, 0.6)), **SHEET)
    assert facts["assumed_roe"] == pytest.approx(0.08)


def test_book_value_does_not_swing_with_a_years_revenue():
    valuation, facts = valued("Utilities - Regulated Gas", estimates=consensus((800, 0.75), (1000, 0.8)))
    assert len(set(column(valuation, "growth")[:5])) == 1 and facts["assumed_growth"] >= facts["terminal_growth"]


def test_a_gap_in_debt_too_small_to_matter_is_no_doubt():
    valuation, _ = valued(debt=120, liabilities=122, summary={"debtToEquity": 150})
    assert not any(check["what"].startswith("Debt") for check in valuation["checks"])


def test_a_gross_profit_above_revenue_is_left_out():
    assert ["gross_margin" in valued(gross_profit=gross)[1] for gross in (900, 1080)] == [True, False]


def test_the_risk_of_low_growth_is_valued_at_the_growth_that_it_names():
    """The bear case of a company with heavy debt is milder."""
    valuation, _ = valued(debt=900, equity=100)
    texts, facts, _ = told(debt=900, equity=100)
    bear = column(valuation, "growth", "bear")[:5]
    assert compound(bear[:3]) > facts["growth_forecast_3y_low"] + 0.01
    assert texts["value_at_low_growth"].startswith("It grows as in the bear case")
    assert told()[0]["value_at_low_growth"].startswith("Revenue ")


# The words


def test_a_fair_price_far_from_the_value_is_called_too_close():
    value = valued("Copper")[1]["fair_value"]
    texts, facts, _ = told("Copper", **at(value / 1.2))
    assert 0.15 < facts["upside"] < 0.25 and texts["threshold"].startswith("That leans cheap, but is too close to call")
    assert told("Copper", **at(value))[0]["threshold"].startswith("Given ")


def test_the_normal_margin_comes_with_its_reason():
    texts, _, _ = told(by_year=earning(130, 120, 110, 100), estimates=consensus((1000, 0.8), (1000, 0.85)))
    assert "11.4%: about midway between 11.4% (about its 4-year median) and our 11.3% for FY2027." in texts["base_case"]
    assert told(pinned={"assumed_margin": 0.2})[0]["base_case"].startswith(
        "The normal operating margin is 20.0%: your figure."
    )


def test_the_discount_rates_parts_add_up():
    texts, facts, _ = told(country="Italy", debt=400)
    parts = facts["risk_free_rate"] + facts["assumed_beta"] * facts["equity_premium"] + facts["country_premium"]
    assert facts["cost_of_equity"] == pytest.approx(parts) and facts["discount_rate"] < parts
    assert f"debt. Equity costs {parts:.1%}: " in texts["discount_rate"] and "2.5% home" in texts["discount_rate"]
    assert told(pinned={"discount_rate": 0.09})[0]["discount_rate"] == "The discount rate is 9.0%: your figure."


@pytest.mark.parametrize(("cash", "words"), [(50, "after debt and other claims."), (400, "with cash and investments.")])
def test_the_bridge_leads_from_the_business_to_the_shareholders(cash, words):
    texts, facts, _ = told(cash=cash)
    assert facts["shareholders_value"] == pytest.approx(facts["business_value"] - facts["net_debt"])
    assert facts["shareholders_value"] == pytest.approx(100 * facts["fair_value"]) and words in texts["bridge"]


def test_a_gap_to_analysts_is_put_down_to_the_margin_where_that_explains_it():
    value = told(estimates=RISING)[1]["value_next_year"]
    texts, facts, _ = told(estimates=RISING, known=target(1.5 * value))
    assert "target points well above our value; if FY2027's margin lasted, ours would be" in texts["reconciliation"]
    assert facts["value_at_known_level"] > 1.4 * facts["fair_value"]


def test_any_other_gap_is_given_as_a_discount_rate():
    plain = told()[1]
    texts, facts, _ = told(known=target(1.5 * plain["value_next_year"]))
    assert "Matching analysts' target takes a discount rate of" in texts["reconciliation"]
    matched = valued(pinned={"discount_rate": facts["rate_at_check"]})[1]["fair_value"]
    assert matched == pytest.approx(1.5 * plain["fair_value"])


def test_growth_after_a_fall_is_not_told_as_a_fall():
    text = told(estimates=consensus((800, 0.6), (760, 0.6)))[0]["base_growth"]
    assert text.startswith("Revenue shrinks ") and "and grows " in text


def test_a_normal_margin_above_every_year_is_not_called_its_best():
    newer = {"totalRevenue": 1000, "netIncomeToCommon": 80}
    text = told(last="2025-03-31", summary=newer, estimates=RISING)[0]["base_case"]
    assert "10.7%: what its newest earnings imply" in text


@pytest.mark.parametrize(("theirs", "is_used"), [((14, 18, 22, 26), True), ((7, 8, 32, 40), False)])
def test_peers_in_two_camps_are_no_check(theirs, is_used):
    valuation, table = valued()
    ours = table.by_id["pe_ratio"]
    peers = {f"peer_{value}": ours | {"value": value, "entity": "PEER"} for value in theirs}
    middle = ours | {"value": 20, "source": {"name": "derived", "inputs": list(peers)}}
    cases = WhatIf(table.by_id | peers | {median_id("pe_ratio"): middle}, valuation)
    cases.at_multiples("pe_ratio", "pe_ratio")
    assert ("value_at_peer_multiple" in cases.facts) is is_used


@pytest.mark.parametrize(("forward", "is_used"), [(15, True), (10, False)])
def test_a_past_multiple_is_no_check_while_earnings_double(forward, is_used):
    facts = told(known={"pe_ratio": 20, "forward_pe": forward, "pe_ratio_history_median": 30})[1]
    assert ("value_at_own_multiple" in facts) is is_used


# The tables


def test_the_cases_show_the_growth_of_the_range_and_a_cyclicals_down_year():
    _, facts, rows = told()
    assert rows["Bear"][0] == f"{facts['growth_forecast_3y_low']:.1%}" and "Worst year" not in rows["Case"]
    rows = told("Copper", by_year=earning(100, 100, 20, 100) | {"revenue": [1000, 1000, 600, 1000]})[2]
    assert (rows["Case"][1], rows["Bear"][1]) == ("Worst year", "-40.0%")


def test_a_banks_earnings_a_share_stand_beside_the_consensus_after_preferred_dividends():
    rows = told(BANK, preferred=100, estimates=consensus((1000, 0.7), (1000, 0.8)), **SHEET)[2]
    assert rows["EPS"][:2] == rows["· consensus"][:2] == ["$0.70", "$0.80"]
    assert "· return on equity" in rows and "Revenue" not in rows


@pytest.mark.parametrize(("pretax", "is_shown"), [(140, True), (105, False)])
def test_large_income_from_associates_has_a_row(pretax, is_shown):
    assert ("Associates' income" in told(associates=300, pretax_income=pretax)[2]) is is_shown


# The cases


def test_the_bull_case_is_no_worse_than_our_own_first_years():
    valuation, _ = valued(estimates=consensus((1000, 1.2), (1000, 1.3)))
    assert column(valuation, "margin", "bull")[-1] >= max(column(valuation, "margin")) - 1e-9


def test_a_banks_cases_hold_its_first_years_between_them():
    valuation, _ = valued(BANK, estimates=consensus((1000, 0.5), (1000, 1.5)), **SHEET)
    bear, base, bull = (column(valuation, "return_on_equity", case) for case in ("bear", "base", "bull"))
    assert bear[-1] - 1e-9 <= min(base) < max(base) <= bull[-1] + 1e-9


@pytest.mark.parametrize(("eps", "is_told"), [(0.95, True), (0.85, False)])
def test_a_leap_in_the_first_years_margin_is_explained(eps, is_told):
    texts, _, _ = told(estimates=consensus((1000, eps), (1000, eps)))
    assert any("may count other income" in text for text in texts.values()) == is_told


def test_no_case_changes_a_year_that_is_over():
    ahead, over = (
        valued(last=f"{first - 1}-12-31", estimates=[RISING[0] | {"end": f"{first}-12-31"}])[0]
        for first in (2026, 2025)
    )
    first = [[column(valuation, "growth", case)[0] for case in ("bear", "bull")] for valuation in (ahead, over)]
    assert first[0][0] < 0 < first[0][1] and first[1] == pytest.approx([0, 0])
    assert column(over, "growth", "bull")[1] == pytest.approx(column(ahead, "growth", "bull")[1])


@pytest.mark.parametrize(("dividends", "is_held"), [(70, True), (10, False)])
def test_book_value_grows_no_faster_than_kept_profit_can_fund(dividends, is_held):
    growing = {"revenue": [700, 790, 890, 1000]}
    texts, _, _ = told(BANK, by_year=growing, dividends=dividends, **SHEET)
    assert ("its return and its payout allow" in texts["base_growth"]) == is_held


@pytest.mark.parametrize(("interest", "pretax", "has_cover"), [(60, 45, True), (60, 80, False), (10, 100, True)])
def test_interest_that_other_income_offsets_gives_no_thin_cover(interest, pretax, has_cover):
    assert ("interest_cover" in valued(debt=500, interest_expense=interest, pretax_income=pretax)[1]) == has_cover


@pytest.mark.parametrize(("eps", "margin"), [(1.5, 0.1125), (0.81, 0.108)])
def test_the_first_year_earns_no_more_than_its_reported_quarters_allow(eps, margin):
    quarters = [*quarters_of(2024, None, None, None, 250), *quarters_of(2025, 250, 250, 250)]
    valuation, _ = valued(last="2024-12-31", quarters=quarters, estimates=consensus((1000, eps)))
    assert column(valuation, "margin")[0] == pytest.approx(margin)


@pytest.mark.parametrize(("earnings", "latest"), [(75, 90), (60, 60)])
def test_a_summary_that_repeats_the_last_year_does_not_replace_later_quarters(earnings, latest):
    quarters = [*quarters_of(2024, None, None, 300, 300), *quarters_of(2025, 300, 300)]
    _, facts = valued(last="2024-12-31", quarters=quarters, summary={"netIncomeToCommon": earnings})
    assert facts["net_income"] == pytest.approx(latest)


def test_spending_that_follows_no_guidance_says_where_it_comes_from():
    assert "Capital spending, from last year's" in told()[2]
    assert "Capital spending" in told(guidance=[guided("capex", 60, 60)])[2]


def test_a_margin_that_the_latest_quarter_has_reached_is_not_called_impossible():
    lines = {"gross_profit": 120, "estimates": consensus((1000, 0.9))}
    plain, _ = valued(**lines)
    reached, _ = valued(quarters=quarters_of(2025, None, None, None, 250, margin=0.115), **lines)
    assert [column(valuation, "margin")[0] for valuation in (plain, reached)] == pytest.approx([0.108, 0.115])


def test_a_cyclicals_normal_margin_is_not_held_to_a_lean_years_gross_margin():
    _, facts = valued("Copper", by_year=earning(90, 100, 80, 20) | {"gross_profit": [100, 110, 90, 30]})
    assert facts["assumed_margin"] == pytest.approx((0.09 + 0.08 + 0.02) / 3)


def test_a_plan_for_spending_that_the_forecast_does_not_follow_is_named():
    text = "We expect capital expenditures in excess of $200 in 2026."
    plans = [{"text": text, "quote": [0, len(text)], "is_plan": True, "headings": []}]
    assert "does not rest on management" in told(passages=plans)[0]["section"]
    assert "does not rest on management" not in told(passages=plans, guidance=[guided("capex", 60, 60)])[0]["section"]


def test_a_released_valuation_without_near_years_is_reconciled_too():
    valuation, table = valued(by_year=earning(100, 100, 100, 400))
    for scenario in valuation["scenarios"].values():
        del scenario["drivers"]["near_margins"]
    facts = dict(table.by_id)
    for name, value in target(1.3 * table["fair_value"]).items():
        facts[name] = make_fact(name, value, "USD", day("2026-02-26"), {"name": "yahoo"})
    findings = find(FindingWriter(facts, "Acme", GENERAL, ""), valuation, evidence_for(statements()), "2026-02-26")
    assert any("if today's margin lasted" in finding["text"] for finding in findings)


def test_a_users_starting_margin_is_not_told_as_a_reported_one():
    text = told(pinned={"starting_margin": 0.3})[0]["base_case"]
    assert "You start it at 30.0%" in text and "one-offs" not in text


def test_a_fixed_limit_on_growth_is_not_put_down_to_the_payout():
    fast = {"estimates": consensus((1500, 1), (2200, 1.2)), "by_year": {"revenue": [400, 550, 750, 1000]}}
    assert "(the most that we allow)" in told(BANK, equity=200, **SHEET, **fast)[0]["base_growth"]


def test_one_year_of_the_users_growth_does_not_make_all_five_theirs():
    assert "(your years, and ours" in told(paths={"growth": {"2026": 0.15}})[0]["base_growth"]
    assert "(your figure)" in told(paths={"growth": [0.15] * 5})[0]["base_growth"]


def test_a_cyclical_with_a_year_of_no_revenue_gets_a_stance_or_a_reason():
    years = earning(0, 0, 0, -50) | {"revenue": [1000, 500, 0, 1000]}
    valuation, _ = valued("Auto Manufacturers", by_year=years, estimates=consensus((1000, 0.8), (1000, 0.3)))
    assert valuation["reason"]


def test_the_value_at_todays_margin_lies_on_todays_side_of_the_base_case():
    _, low, _ = told(by_year=earning(200, 200, 200, 100))
    assert low["starting_margin"] < low["assumed_margin"] and low["value_at_todays_margin"] < 0.9 * low["fair_value"]
    assert "value_at_todays_margin" not in told(by_year=earning(200, 200, 200, 200))[1]


@pytest.mark.parametrize(("latest", "words"), [(200, "Lower prices take the margin"), (100, "The margin stays at")])
def test_a_commoditys_weakest_margin_is_put_down_to_prices_only_if_it_is_a_fall(latest, words):
    texts, _, _ = told("Copper", business=COMMODITY, by_year=earning(250, 150, 300, latest))
    assert texts["value_at_weakest"].startswith(words)


@pytest.mark.parametrize(("theirs", "is_a_risk"), [(0.09, True), (0.11, False)])
def test_peers_margin_is_no_risk_to_a_company_that_already_earns_less(theirs, is_a_risk):
    _, facts, _ = told(by_year=earning(200, 200, 200, 100), known={"peers_median_operating_margin": theirs})
    assert ("value_at_peer_margin" in facts) == is_a_risk
