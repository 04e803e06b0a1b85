"""Calls that an analyst would fault, each on an invented company."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from research_agent.analysis.measure import measure, users_fact
from research_agent.analysis.valuation.appraisal import appraise
from research_agent.analysis.valuation.stance import rate_uncertainty
from research_agent.domain.document import nothing_read
from tests.analysis.test_valuation import STEADY, estimate, pays_for_its_growth, rows_of
from tests.builders import QUOTE, evidence_for, period, profile, statements


def company(
    industry="", *, by_year=None, pinned=None, paths=None, currency="USD", country="", last="2025-12-31", **more
):
    """`by_year` gives four figures for a line, oldest first. `more` is other lines, or other evidence."""
    summary, estimates, quarters = more.pop("summary", {}), more.pop("estimates", []), more.pop("quarters", ())
    quote = QUOTE | more.pop("quote", {})
    reading = nothing_read() | {"guidance": more.pop("guidance", []), "facts": more.pop("read_facts", {})}
    years = [
        period(
            f"{int(last[:4]) - 3 + index}{last[4:]}",
            **STEADY | more | {name: values[index] for name, values in (by_year or {}).items()},
        )
        for index in range(4)
    ]
    evidence = evidence_for(
        statements(*years, currency=currency, quarters=quarters),
        profile=profile(industry, **summary) | {"country": country, "quote": quote},
        quote=quote,
        estimates=estimates,
        reading=reading,
    )
    evidence.rates = {name: {"value": 1.0, "day": "2026-02-26"} for name in ("EUR", "JPY")}
    measured = measure(evidence, {name: users_fact(name, value) for name, value in (pinned or {}).items()})
    measured.paths = paths or {}
    return appraise(measured), measured.facts


def test_a_collapse_in_the_margin_is_only_partly_made_up():
    valuation, facts = company(by_year={"operating_income": [200, 200, 200, 90]})
    assert facts["assumed_margin"] == pytest.approx(0.16)
    assert rows_of(valuation, "bear")[-1]["margin"] == pytest.approx(0.096)
    assert company(by_year={"operating_income": [200, 200, 200, 180]}, pretax_income=180)[1]["assumed_margin"] > 0.195


def test_a_cyclical_loses_its_best_year_only_once_that_is_past():
    rising, fallen = (
        company("Copper", by_year={"operating_income": incomes})[1]["assumed_margin"]
        for incomes in ([50, 100, 160, 180], [180, 160, 50, 100])
    )
    assert (rising, fallen) == pytest.approx((0.49 / 4, 0.31 / 3))


def test_a_cyclical_that_has_outgrown_its_losses_is_rated():
    facts = company("Auto Manufacturers", by_year={"operating_income": [-200, -100, -20, 150]})[1]
    assert facts["assumed_margin"] == pytest.approx(0.05)


def test_one_losing_year_is_not_a_normal_year():
    facts = company("Utilities - Renewable", by_year={"net_income": [200, 200, 200, -20]})[1]
    assert facts["assumed_roe"] == pytest.approx(0.29 / 3)


def test_an_unusual_gain_is_left_out_of_the_margin():
    facts = company(operating_income_before_unusual=80, unusual_items=20)[1]
    assert facts["starting_margin"] == pytest.approx(0.08)


@pytest.mark.parametrize(("capex", "margin"), [(20, 0.13), (50, 0.11), (70, 0.1)])
def test_amortisation_that_capital_spending_replaces_stays_a_cost(capex, margin):
    facts = company(intangibles=400, amortization=40, depreciation=60, capex=capex)[1]
    assert facts["starting_margin"] == pytest.approx(margin)


@pytest.mark.parametrize(
    ("profit", "lines", "margin"),
    [
        (99, {}, 0.12),
        (82.5, {"stock_compensation": 30}, 0.1),
        (107.25, {"stock_compensation": 30}, 0.1),
        (66, {}, 0.08),
        (49.5, {"net_income": 45, "minorities": 340}, 0.1),
    ],
    ids=["higher", "after share-based pay already", "before share-based pay", "lower", "after minorities"],
)
def test_analysts_margin_is_put_on_our_basis(profit, lines, margin):
    estimates = [estimate("this_year", 1050, 1000), estimate("next_year", 1100, 1050)]
    facts = company(summary={"forwardPE": 1000 / profit}, estimates=estimates, **lines)[1]
    assert facts["near_margin_fy2027"] == pytest.approx(margin)


def test_a_low_yield_is_only_half_passed_on():
    dollar, euro = (company(currency=currency, country="Germany")[1] for currency in ("USD", "EUR"))
    gap = dollar["risk_free_rate"] - euro["risk_free_rate"]
    assert dollar["discount_rate"] - euro["discount_rate"] == pytest.approx(gap / 2)


@pytest.mark.parametrize("assets", [3000, 6000, 12000])
def test_a_euro_bank_costs_about_a_tenth_or_more(assets):
    assert company("Banks - Regional", currency="EUR", country="Germany", assets=assets)[1]["discount_rate"] > 0.095


def test_cash_that_is_owed_to_policyholders_is_not_the_owners():
    sheet = {"cash": 250, "current_liabilities": 200}
    valuation, facts = company("Healthcare Plans", **sheet)
    assert (valuation["bridge"]["customers_cash"], facts["customers_cash"]) == (-1, 150)
    assert "customers_cash" not in company("Tobacco", **sheet)[0]["bridge"]


def test_debt_in_doubt_is_at_most_all_liabilities():
    valuation, facts = company(debt=120, liabilities=220, summary={"debtToEquity": 150})
    assert valuation["method"] == "dcf"
    assert any(f"${facts['fair_value'] - 1:.2f} on the higher debt" in flag["text"] for flag in facts.flags)


def test_the_bear_case_of_an_indebted_company_leaves_something():
    facts = company("Copper", debt=700)[1]
    assert 0.1 <= facts["fair_value_bear"] / facts["fair_value"] < 0.4


def test_the_bear_case_grows_less_even_where_growth_adds_little():
    valuation, _ = company("Copper", equity=5000, assets=6000)
    assert rows_of(valuation, "bear")[1]["growth"] < rows_of(valuation)[1]["growth"]


@pytest.mark.parametrize("source", ["filed", "other"])
def test_only_a_dispute_that_no_filing_settles_adds_uncertainty(source):
    facts = company("Banks - Regional")[1]
    before = rate_uncertainty(facts)
    facts.by_id["equity"]["source"]["name"] = "sec" if source == "filed" else "yahoo"
    facts.flag("equity", "conflict", "They differ.")
    assert (rate_uncertainty(facts) == before) == (source == "filed")


@pytest.mark.parametrize("industry", ["Tobacco", "Banks - Regional"])
def test_an_old_balance_sheet_does_not_date_the_value(industry):
    shares = [
        company(industry, last=last)[0]["scenarios"]["base"]["drivers"]["first_year_share"]
        for last in ("2025-12-31", "2025-06-30", "2024-12-31")
    ]
    assert shares == [1, 0.75, 0.25]


def test_a_consensus_moves_on_as_soon_as_a_year_is_reported():
    estimates = [estimate("this_year", 2700, 1650), estimate("next_year", 3200, 2700)]
    summary, dear = {"totalRevenue": 1450, "netIncomeToCommon": 110}, {"price": 30, "market_cap": 3000}
    first = company(last="2025-01-31", summary=summary, estimates=estimates, quote=dear)[0]["forecast"][0]
    assert (first["year"], first["revenue"]) == (2027, pytest.approx(2700))


def test_a_consensus_of_net_revenue_gives_its_growth_and_not_its_level():
    estimates = [estimate("this_year", 935, 850), estimate("next_year", 980, 935)]
    assert company(last="2024-12-31", estimates=estimates)[0]["forecast"][0]["revenue"] == pytest.approx(1100)


def test_quarters_without_twelve_months_do_not_break_the_consensus():
    quarters = [period("2025-06-30", revenue=250), period("2025-12-31", revenue=260)]
    evidence = evidence_for(statements(quarters=quarters), estimates=[estimate("this_quarter", 270, 240)])
    assert "expected_quarter_revenue" not in measure(evidence).facts


def test_a_users_lists_set_the_years_that_they_name():
    growth, margin = [0.1, 0.09, 0.08, 0.07, 0.06, 0.05, 0.05], [0.05, 0.12]
    valuation, facts = company(paths={"growth": growth, "margin": margin})
    assert [row["growth"] for row in valuation["forecast"][:7]] == growth
    assert facts["terminal_growth"] < valuation["forecast"][7]["growth"] < 0.05
    assert [row["margin"] for row in valuation["forecast"]] == [0.05, *[0.12] * 9]
    assert facts["fair_value_bear"] < facts["fair_value"] < facts["fair_value_bull"]


def test_a_short_list_of_growth_leaves_the_later_years_of_a_bank_within_their_limit():
    valuation, _ = company("Banks - Regional", net_income=15, paths={"growth": [0.1]})
    assert [row["growth"] for row in valuation["forecast"][:2]] == pytest.approx([0.1, 0.021])


def four(lowest, highest):
    return st.lists(st.floats(lowest, highest), min_size=4, max_size=4)


@st.composite
def companies(draw, industries):
    revenues = [1000.0]
    for growth in draw(four(-0.15, 0.35))[1:]:
        revenues.insert(0, revenues[0] / (1 + growth))
    margins = draw(four(0.02, 0.3))
    incomes = [revenue * margin for revenue, margin in zip(revenues, margins, strict=True)]
    gross = max(margins) + draw(st.floats(0.01, 0.4))
    by_year = {"revenue": revenues, "operating_income": incomes, "pretax_income": incomes}
    by_year |= {name: [income * part for income in incomes] for name, part in (("tax", 0.25), ("net_income", 0.75))}
    by_year["gross_profit"] = [revenue * gross for revenue in revenues]
    equity, debt = draw(st.floats(200, 3000)), draw(st.floats(0, 600))
    sheet = {"equity": equity, "debt": debt, "assets": equity + debt + 1500, "depreciation": 50}
    return {"industry": draw(st.sampled_from(industries)), "by_year": by_year, **sheet}


ON_CASH_FLOWS = ["Semiconductors", "Tobacco", "Copper"]
ALL = [*ON_CASH_FLOWS, "Auto Manufacturers", "Banks - Regional", "Utilities - Renewable", "REIT - Retail"]
whole = settings(max_examples=30, derandomize=True, deadline=None)


def value_with(lines, **pinned):
    return company(**lines, pinned=pinned)[1].get("fair_value") or 0


@whole
@given(companies(ALL))
def test_every_scenario_is_possible_and_in_order(lines):
    valuation, facts = company(**lines)
    assume(valuation["stance"] != "not_rated")
    assert 0 < facts["fair_value_bear"] < facts["fair_value"] < facts["fair_value_bull"]
    for row in (row for case in valuation["scenarios"] for row in rows_of(valuation, case)):
        assert pays_for_its_growth(row)
        if valuation["method"] == "dcf":
            assert row["margin"] <= facts["gross_margin"]
        else:
            assert 0 <= row["growth"] <= 0.12
    assert value_with(lines, discount_rate=facts["discount_rate"] + 0.01) < facts["fair_value"]
    if name := {"dcf": "assumed_margin", "price_to_book": "assumed_roe"}.get(valuation["method"]):
        assert value_with(lines, **{name: facts[name] * 1.1}) > facts["fair_value"]


@whole
@given(companies(ON_CASH_FLOWS), st.floats(-0.1, 0.3))
def test_more_growth_is_worth_more_at_our_return_on_capital(lines, growth):
    slower = value_with(lines, assumed_growth=growth)
    assume(slower > 0)
    assert value_with(lines, assumed_growth=growth + 0.02) > slower


@pytest.mark.parametrize(("base", "latest", "first"), [(1035, 1040, 2027), (996, 996, 2027), (1000, 1030, 2026)])
def test_a_consensus_whose_base_is_the_latest_twelve_months_is_for_the_year_after(base, latest, first):
    estimates = [estimate("this_year", 1.05 * base, base), estimate("next_year", 1.1 * base, 1.05 * base)]
    summary = {"totalRevenue": latest, "netIncomeToCommon": 110}
    assert company(last="2025-01-31", summary=summary, estimates=estimates)[0]["forecast"][0]["year"] == first


def test_a_bank_is_never_rated_low_in_uncertainty():
    valuation, facts = company("Banks - Regional")
    assert facts["fair_value_bull"] < 2 * facts["fair_value_bear"] and valuation["uncertainty"] != "low"


@pytest.mark.parametrize(("shares_then", "is_rated"), [(70, False), (90, True)])
def test_a_book_value_from_before_a_takeover_for_shares_gives_no_value(shares_then, is_rated):
    quarters = [period("2025-09-30", revenue=300, net_income=25, shares=100)]
    valuation, facts = company("Banks - Regional", last="2024-12-31", closing_shares=shares_then, quarters=quarters)
    assert (valuation["stance"] != "not_rated", "price_to_book" in facts) == (is_rated, is_rated)
