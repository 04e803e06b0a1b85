import math
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from research_agent.analysis.measure import measure, users_fact
from research_agent.analysis.valuation.appraisal import appraise
from research_agent.analysis.valuation.engine import Drivers, forecast, growth_for
from research_agent.analysis.valuation.premiums import mature_premium
from tests.builders import QUOTE, evidence_for, period, profile, statements

quick = settings(max_examples=100, derandomize=True, deadline=None)
drivers = st.builds(
    Drivers,
    base=st.floats(1, 1e12),
    growths=st.floats(-0.25, 0.9).map(lambda growth: [growth] * 5),
    starting_margin=st.floats(0.01, 0.5),
    normal_margin=st.floats(0.01, 0.5),
    return_on_new_capital=st.floats(0.05, 0.5),
    discount_rate=st.floats(0.06, 0.15),
    terminal_growth=st.floats(0, 0.04),
)
STEADY = {"revenue": 1000, "operating_income": 100, "pretax_income": 100, "tax": 25, "net_income": 75}
STEADY |= {"equity": 500, "assets": 900, "debt": 100, "cash": 100, "current_assets": 300}


def present_value(drivers):
    return forecast(drivers).present_value


def valued(industry="", pinned=None, currency="USD", quote=QUOTE, **lines):
    years = [period(f"{year}-12-31", **STEADY | lines) for year in range(2022, 2026)]
    evidence = evidence_for(statements(*years, currency=currency), profile=profile(industry), quote=quote)
    evidence.rates = {"JPY": {"value": 0.01, "day": "2026-02-26"}, "ARS": {"value": 1.0, "day": "2026-02-26"}}
    measured = measure(evidence, {name: users_fact(name, value) for name, value in (pinned or {}).items()})
    return appraise(measured), measured.facts


@quick
@given(st.floats(0.06, 0.15), st.floats(0, 0.04), st.floats(0.01, 0.5))
def test_steady_growth_matches_the_closed_form(rate, growth, margin):
    # Gordon's formula, on next year's profit less the capital for that year's growth.
    steady = Drivers(100, [growth] * 5, margin, margin, rate, rate, growth)
    assert present_value(steady) == pytest.approx(
        100 * margin * (1 + growth - growth / rate) / (rate - growth) * math.sqrt(1 + rate)
    )


def test_excess_returns_match_the_two_stage_closed_form():
    rate, growth, earned, profit = 0.09, 0.03, 0.2, 100 * 0.15
    later = ((1 + growth) / (1 + rate)) ** 10
    first_decade = profit * (1 + growth - growth / earned) * (1 - later) / (rate - growth)
    beyond = profit * (1 + growth - growth / ((earned + rate) / 2)) * later / (rate - growth)
    value = present_value(Drivers(100, [growth] * 5, 0.15, 0.15, earned, rate, growth))
    assert value == pytest.approx((first_decade + beyond) * math.sqrt(1 + rate))


@quick
@given(drivers)
def test_valuing_at_the_implied_growth_returns_the_price(given_drivers):
    def value_at(growth):
        return present_value(replace(given_drivers, growths=[growth] * 5))

    price = present_value(given_drivers)
    assume(price > 0 and given_drivers.return_on_new_capital > given_drivers.discount_rate + 0.03)
    implied = growth_for(price, value_at)
    assume(implied is not None)
    assert value_at(implied) == pytest.approx(price, rel=1e-6)


@pytest.mark.parametrize("symbol", ["QUILL", "THANE", "TORR.L"])
def test_assuming_the_implied_growth_gives_the_price(market, memo_of, symbol):
    implied = memo_of(symbol)["facts"]["implied_growth"]["value"]
    memo = memo_of(symbol, "--assume", f"growth={implied}")
    assert memo["facts"]["fair_value"]["value"] == pytest.approx(memo["facts"]["price"]["value"], rel=1e-6)
    assert memo["facts"]["assumed_growth"]["source"]["name"] == "user"
    assert memo["stance"] == "fairly_valued"


def test_where_no_growth_gives_the_price_the_memo_says_so(market, cli):
    assert (
        "no plausible growth"
        in cli("memo", "QUILL", "--assume", "margin=0.1%", "--assume", "starting_margin=0.2").stdout
    )


@pytest.mark.parametrize(
    ("pair", "message"),
    [
        ("growht=5%", "did you mean growth"),
        ("discount_rate=9", "write 9%"),
        ("growth=fast", "not a number"),
        ("x", "KEY=VALUE"),
    ],
)
def test_a_bad_assumption_names_the_cure(cli, pair, message):
    result = cli("memo", "QUILL", "--assume", pair)
    assert (result.status, message in result.stderr) == (2, True)


def test_claims_ahead_of_shareholders_come_off_the_value():
    rate = {"discount_rate": 0.09, "return_on_new_capital": 0.15}
    plain = valued(pinned=rate)[1]["fair_value"]
    assert valued(pinned=rate, debt=300)[1]["fair_value"] == pytest.approx(plain - 2)
    assert valued(pinned=rate, minorities=100, preferred=50)[1]["fair_value"] == pytest.approx(plain - 1.5)
    assert valued(pinned=rate, minorities=340, net_income=45)[1]["fair_value"] == pytest.approx(plain * 0.6)


def test_rates_follow_the_reporting_currency_and_the_value_the_quote_currency():
    _, book = valued(currency="JPY", **{name: value * 100 for name, value in STEADY.items()})
    assert (book["risk_free_rate"], book.by_id["fair_value"]["unit"]) == (0.02, "USD")
    assert 5 < book["fair_value"] < 20


def test_the_price_is_not_blended_into_the_value():
    dear = QUOTE | {"price": 30.0, "market_cap": 3000.0}
    assert valued(debt=0, quote=dear)[1]["fair_value"] == pytest.approx(valued(debt=0)[1]["fair_value"])


@pytest.mark.parametrize(
    ("industry", "lines", "method"),
    [
        ("Software - Application", {}, "dcf"),
        ("Banks - Regional", {}, "price_to_book"),
        ("REIT - Retail", {"depreciation": 50}, "ffo"),
        ("Auto Manufacturers", {}, "dcf"),
        ("Auto Manufacturers", {"debt": 800}, "price_to_book"),
        ("Conglomerates", {"associates": 500, "net_income": 200}, "price_to_book"),
        ("Conglomerates", {"assets": 9000, "investments": 7000}, "price_to_book"),
    ],
)
def test_the_method_fits_the_business(industry, lines, method):
    valuation, book = valued(industry, **lines)
    assert valuation["method"] == method
    assert book["fair_value_bear"] < book["fair_value"] < book["fair_value_bull"]


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ({"operating_income": -50, "net_income": -50}, "loses money"),
        ({"debt": 5000}, "less than its debts"),
        ({"currency": "ARS"}, "no interest rate is known"),
    ],
)
def test_where_no_method_is_sound_there_is_no_value(case, reason):
    valuation, book = valued(**case)
    assert (valuation["stance"], reason in valuation["reason"]) == ("not_rated", True)
    assert "fair_value" not in book


def test_the_stance_changes_at_the_prices_it_names():
    _, book = valued(debt=0)
    for name, shift, stance in (
        ("undervalued_below", -0.01, "undervalued"),
        ("undervalued_below", 0.01, "fairly_valued"),
        ("overvalued_above", -0.01, "fairly_valued"),
        ("overvalued_above", 0.01, "overvalued"),
    ):
        assert valued(debt=0, pinned={"price": book[name] + shift})[0]["stance"] == stance


def test_a_less_certain_company_gets_a_wider_margin():
    assert valued("Copper")[1]["margin_of_safety"] > valued()[1]["margin_of_safety"]


def test_only_a_figure_that_feeds_the_value_lets_an_incredible_one_through():
    cheap = QUOTE | {"price": 1.0, "market_cap": 100.0}
    assert valued(quote=cheap, pinned={"margin_of_safety": 0.3, "employees": 5})[0]["stance"] == "not_rated"
    valuation, book = valued(quote=cheap, pinned={"assumed_growth": 0.05})
    assert (valuation["stance"], "fair_value" in {flag["field"] for flag in book.flags}) == ("undervalued", True)


def test_a_users_figure_counts_where_it_applies_and_only_there():
    plain = valued()[1]["fair_value"]
    assert valued(pinned={"minority_share": 0.5})[1]["fair_value"] == pytest.approx(plain / 2)
    assert valued(pinned={"preferred": 100})[1]["fair_value"] == pytest.approx(plain - 1)
    assert valued(pinned={"exchange_rate": 2})[1]["fair_value"] == plain
    assert valued(currency="ARS", pinned={"risk_free_rate": 0.1})[0]["stance"] != "not_rated"
    landlord = {"industry": "REIT - Retail", "depreciation": 50}
    assert valued(**landlord, pinned={"assumed_margin": 0.2})[1]["fair_value"] == valued(**landlord)[1]["fair_value"]


@pytest.mark.parametrize("operating_income", [100, -100])
def test_growth_is_forecast_whether_or_not_the_company_is_rated(operating_income):
    valuation, facts = valued(operating_income=operating_income, pretax_income=operating_income, net_income=-5)
    assert (valuation["stance"] == "not_rated") == (operating_income < 0)
    forecasts = [facts[f"growth_forecast_3y{end}"] for end in ("_low", "", "_high")]
    assert forecasts[0] < 0 < forecasts[1] < 0.05 < forecasts[2] + 0.03  # no growth so far, drawn toward the usual rate
    assert facts.period("growth_forecast_3y").label == "FY2025 to FY2028"


@pytest.mark.parametrize(("day", "premium"), [("2018-12-31", 0.0508), ("2019-01-02", 0.0596), ("2026-01-02", 0.0446)])
def test_the_equity_premium_is_that_of_the_last_year_end(day, premium):
    assert mature_premium(day) + 0.0023 == pytest.approx(premium)  # with the United States' own


def rows_of(valuation, case="base"):
    return valuation["scenarios"][case]["forecast"]


def pays_for_its_growth(row):
    """A forecast of revenue starts from the company's own spending, and reaches the rule in its sixth year."""
    is_on_the_rule = "capex" not in row or row["year"] > 2030
    return not is_on_the_rule or (row["reinvestment"] > 1e-9) == (row["growth"] > 0)


@pytest.mark.parametrize("industry", ["Software - Application", "Banks - Regional", "REIT - Retail"])
def test_a_reader_can_add_the_forecast_up(industry):
    valuation, book = valued(industry, depreciation=50, debt=300, preferred=20)
    whole = sum(row["present_value"] for row in valuation["forecast"]) + valuation["terminal_present_value"]
    whole += sum(sign * book[name] for name, sign in valuation["bridge"].items())
    assert whole / 100 == pytest.approx(book["fair_value"]) == valuation["scenarios"]["base"]["value"]
    assert [row["year"] for row in valuation["forecast"]] == list(range(2026, 2036))
    for row in (row for case in ("bear", "base", "bull") for row in rows_of(valuation, case)):
        assert row["cash_flow"] == pytest.approx(row["profit"] - row["reinvestment"])
        assert pays_for_its_growth(row)


def test_a_bank_pays_for_every_rise_in_its_book_value():
    first = valued("Banks - Regional", net_income=30)[0]["forecast"][0]
    assert first["reinvestment"] == pytest.approx(first["book_value"] - 500)


def test_no_scenario_has_an_operating_margin_above_the_gross_margin():
    valuation, _ = valued(gross_profit=104)
    assert max(row["margin"] for row in rows_of(valuation, "bull")) <= 0.104


def estimate(horizon, revenue, prior):
    return {"horizon": horizon, "currency": "USD", "revenue": revenue, "prior_revenue": prior}


@pytest.mark.parametrize(
    ("last_year", "prior", "expected"),
    [(2025, 1000, [1300, 1430]), (2024, 1100, [1300, 1430]), (2025, 130, [1300, 1430])],
    ids=["sound", "statements lag a year", "only its base is wrong"],
)
def test_the_first_two_years_follow_a_sound_consensus(last_year, prior, expected):
    years = [period(f"{year}-12-31", **STEADY) for year in range(last_year - 3, last_year + 1)]
    estimates = [estimate("this_year", 1300, prior), estimate("next_year", 1430, 1300)]
    rows = appraise(measure(evidence_for(statements(*years), profile=profile(), estimates=estimates)))["forecast"]
    assert rows[0]["year"] == 2026
    assert [row["revenue"] for row in rows[:2]] == pytest.approx(expected)


def test_one_assumed_growth_sets_five_years_and_keeps_our_case_beside_it(market, memo_of):
    ours, yours = memo_of("QUILL"), memo_of("QUILL", "--assume", "growth=2%")["valuation"]
    assert [row["growth"] for row in yours["forecast"][:5]] == [0.02] * 5
    assert yours["default"]["fair_value"] == ours["facts"]["fair_value"]["value"]
    assert yours["default"]["differences"][0]["fair_value"] == yours["scenarios"]["base"]["value"]


def test_the_discount_rate_follows_industry_debt_and_country():
    def rate(industry, country="", **lines):
        years = [period(f"{year}-12-31", **STEADY | lines) for year in range(2022, 2026)]
        measured = measure(evidence_for(statements(*years), profile=profile(industry) | {"country": country}))
        appraise(measured)
        return measured.facts["discount_rate"]

    assert rate("Semiconductors") > rate("Packaged Foods") + 0.02
    assert rate("Tobacco", "Italy") == pytest.approx(rate("Tobacco", "Germany") + 0.0246)
    assert rate("Banks - Regional", "Italy", assets=9000) > rate("Banks - Regional", "Italy", assets=4000) + 0.005
    assert rate("Banks - Regional", "Germany", assets=4000) == 0.1
    assert rate("Utilities - Renewable", debt=900) > rate("Utilities - Renewable")


def test_investments_count_only_beyond_what_other_creditors_fund():
    sheet = {"investments": 200, "current_liabilities": 100}
    own, funded = (valued(**sheet, liabilities=liabilities)[1]["fair_value"] for liabilities in (200, 400))
    assert own == pytest.approx(funded + 2)


def test_an_investment_company_is_worth_about_its_holdings():
    lines = {"assets": 1100, "equity": 1000, "investments": 1000, "revenue": 260, "net_income": 250}
    assert valued("Asset Management", **lines)[1]["fair_value"] == pytest.approx(10, rel=0.1)


def test_a_collapse_in_earnings_counts():
    years = [
        period(f"{year}-12-31", **STEADY | {"net_income": 75 if year < 2025 else 15}) for year in range(2022, 2026)
    ]
    measured = measure(evidence_for(statements(*years), profile=profile("Insurance - Life")))
    valuation = appraise(measured)
    assert measured.facts["assumed_roe"] == pytest.approx(0.06)
    assert rows_of(valuation, "bear")[-1]["return_on_equity"] == pytest.approx(0.03)


@pytest.mark.parametrize(("percent", "is_rated"), [(51, True), (150, False)])
def test_doubt_about_debt_keeps_the_method_and_withholds_only_a_stance_that_it_changes(percent, is_rated):
    years = [period(f"{year}-12-31", **STEADY | {"debt": 120}) for year in range(2022, 2026)]
    valuation = appraise(measure(evidence_for(statements(*years), profile=profile(debtToEquity=percent))))
    assert (valuation["method"] == "dcf", "different stances" in valuation["reason"]) == (is_rated, not is_rated)
