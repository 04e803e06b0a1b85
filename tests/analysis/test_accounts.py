"""Faults in the statements, and the measures that fit each kind of business."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from yfinance.const import SECTOR_INDUSTY_MAPPING

from research_agent.analysis.accounts.classify import classify
from research_agent.analysis.accounts.mending import in_single_quarters
from research_agent.analysis.accounts.statements import Accounts
from research_agent.analysis.measure import measure, users_fact
from research_agent.sources.sec.facts import read_company_facts
from research_agent.sources.yahoo.statements import read_statements
from tests.analysis.test_growth import findings_of
from tests.builders import evidence_for, period, profile, statements
from tests.sources.test_sec_reader import body, to_date, year
from tests.sources.test_yahoo_rows import series

ENDS = ("2024-12-31", "2025-03-31", "2025-06-30", "2025-09-30", "2025-12-31")
QUARTER = {"revenue": 100, "pretax_income": 20, "tax": 5, "net_income": 15, "eps": 0.15, "shares": 100}


def measured(*years, quarters=(), industry="", country="", pinned=()):
    about = profile(industry) | {"country": country}
    return measure(evidence_for(statements(*years, quarters=quarters), profile=about), dict(pinned))


def yahoo_year(**rows):
    rows = [series(f"annual{name}", "reportedValue", y2025=value) for name, value in rows.items()]
    return read_statements(rows, "annual", "USD")["years"][0]


@pytest.mark.parametrize("stray", ["2024-06-14", "2024-07-12", "2024-09-30", "2025-07-31"])
def test_a_second_column_for_one_year_is_dropped(stray):
    years = [period(f"{number}-06-30", revenue=100) for number in (2023, 2024, 2025)]
    facts = measured(*sorted([*years, period(stray, revenue=110)], key=lambda year: year["end"])).facts
    assert (facts["revenue_fy2024"], facts["revenue"], facts["revenue_growth"]) == (100, 100, 0)


@pytest.mark.parametrize("lines", [["net_income", "eps"], ["eps"], ["revenue"], list(QUARTER)[:-1]])
def test_a_quarter_that_holds_twelve_months_is_mended(lines):
    last = period(ENDS[-1], **QUARTER | {name: 4 * QUARTER[name] for name in lines})
    facts = measured(quarters=[*(period(end, **QUARTER) for end in ENDS[:-1]), last]).facts
    assert (facts["revenue"], facts["net_income"], facts["eps"]) == pytest.approx((400, 60, 0.6))


def test_a_real_windfall_is_left_alone():
    last = period(ENDS[-1], **QUARTER | {"pretax_income": 80, "tax": 20, "net_income": 60, "eps": 0.6})
    assert measured(quarters=[*(period(end, **QUARTER) for end in ENDS[:-1]), last]).facts["net_income"] == 105


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 1000), min_size=4, max_size=4), st.floats(0.5, 1.9))
def test_no_season_is_taken_for_a_year(seasons, growth):
    sales = [*seasons, seasons[0] * growth]
    quarters = [
        period(end, revenue=amount, pretax_income=amount, net_income=amount)
        for end, amount in zip(ENDS, sales, strict=True)
    ]
    assert in_single_quarters(quarters, []) == quarters


SOLD = period("2025-12-31", revenue=500, net_income=100, discontinued_income=60, eps=1, shares=100, equity=400)


def test_earnings_multiples_and_returns_leave_out_discontinued_operations():
    company = measured(period("2024-12-31", revenue=500, net_income=32), SOLD)
    expected = {
        "net_income": 100,
        "pe_ratio": 25,
        "return_on_equity": 0.1,
        "net_margin_fy2025": 0.08,
        "net_income_growth": 0.25,
    }
    assert {name: company.facts[name] for name in expected} == pytest.approx(expected)
    assert "added $60.00 in FY2025" in findings_of(company)["discontinued"]["text"]


def test_a_users_net_income_outranks_continuing_income():
    facts = measured(SOLD, pinned={"net_income": users_fact("net_income", 200)}).facts
    assert (facts["pe_ratio"], facts["return_on_equity"]) == (5, 0.5)


def test_discontinued_operations_in_one_part_of_secs_twelve_months():
    gain = {"IncomeLossFromDiscontinuedOperationsNetOfTax": 50}
    reports = year(2024, NetIncomeLoss=40), to_date("2024-03-31", "2025-05-01", NetIncomeLoss=10)
    found = read_company_facts(body(*reports, to_date("2025-03-31", "2025-05-01", NetIncomeLoss=62, **gain)), 7)
    facts = measure(evidence_for(filed={"statements": found, "filings": [], "trouble": ""})).facts
    assert (facts["net_income"], facts["continuing_income"]) == (92, 42)


SHEET = {
    "StockholdersEquity": 800,
    "TotalAssets": 1000,
    "TotalLiabilitiesNetMinorityInterest": 200,
    "CurrentLiabilities": 180,
    "Payables": 150,
    "OtherCurrentLiabilities": 50,
}


@pytest.mark.parametrize(
    ("rows", "debt"),
    [
        ({}, 0),
        ({"Payables": 120, "CapitalLeaseObligations": 30, "InterestExpense": 2}, 30),
        ({"TotalDebt": 7}, 7),
        ({"Payables": 100}, None),
        ({"InterestExpense": 3}, None),
        ({"LongTermDebt": 5}, None),
        ({"Payables": 0, "OtherCurrentLiabilities": 200}, None),
    ],
)
def test_debt_is_nil_only_where_the_balance_sheet_leaves_no_room(rows, debt):
    assert yahoo_year(**SHEET | rows)["lines"].get("debt", {}).get("value") == debt


@pytest.mark.parametrize(
    ("lines", "country", "cash_flow", "words"),
    [
        ({}, "Germany", 90, "$60.00 of estimated lease payments"),
        ({"lease_payments": 70}, "Germany", 80, "$70.00 of lease payments."),
        ({"current_leases": 5}, "Germany", 145, "$5.00 of estimated lease payments"),
        ({}, "United States", 150, ""),
    ],
)
def test_free_cash_flow_counts_lease_payments_once(lines, country, cash_flow, words):
    last = period("2025-12-31", net_income=100, operating_cash_flow=200, capex=50, leases=300, **lines)
    company = measured(last, country=country)
    assert (company.facts["free_cash_flow"], company.facts["free_cash_flow_fy2025"]) == (cash_flow, cash_flow)
    found = findings_of(company)
    assert words in found["leases"]["text"] if words else "leases" not in found


@pytest.mark.parametrize(
    "costs",
    [
        {"NonInterestExpense": 60, "CreditLossesProvision": -8},
        {"SellingGeneralAndAdministration": 45, "OccupancyAndEquipment": 10, "OtherNonInterestExpense": 5},
    ],
)
def test_a_banks_measures(costs):
    sheet = {"StockholdersEquity": 330, "PreferredStock": 30, "GoodwillAndOtherIntangibleAssets": 50}
    last = yahoo_year(
        TotalRevenue=100, PretaxIncome=32, NetInterestIncome=70, OrdinarySharesNumber=100, **sheet, **costs
    )
    facts = measured(last, industry="Banks - Regional").facts
    expected = {"net_interest_income": 70, "cost_to_income": 0.6, "loan_losses": 8, "tangible_book_per_share": 2.5}
    assert {name: facts[f"{name}_fy2025"] for name in expected} == expected
    assert not any(f"{name}_fy2025" in measured(last).facts for name in expected)


@pytest.mark.parametrize(("count", "book"), [(100, 4), (0.07, None)])
def test_an_insurers_book_value_is_for_the_share_that_earns(count, book):
    last = period("2025-12-31", premiums=90, net_income=50, eps=0.5, equity=400, closing_shares=count)
    facts = measured(last, industry="Insurance - Life").facts
    assert (facts["premiums_fy2025"], facts.get("book_value_per_share_fy2025")) == (90, book)


def test_a_landlords_funds_from_operations_a_share():
    last = period("2025-12-31", net_income=50, depreciation=70, shares=100)
    assert measured(last, industry="REIT - Retail").facts["ffo_per_share_fy2025"] == 1.2


def test_the_uses_of_capital_are_given_for_five_years():
    lines = dict.fromkeys(("operating_cash_flow", "capex", "acquisitions", "dividends", "buybacks", "eps", "shares"), 1)
    facts = measured(*(period(f"{number}-12-31", **lines) for number in range(2021, 2026))).facts
    assert all(f"{name}_fy{number}" in facts for name in lines for number in range(2021, 2026))
    assert yahoo_year(NetIncome=1, PurchaseOfBusiness=-9)["lines"]["acquisitions"]["value"] == 9


KINDS = {
    "bank": "Banks—Diversified|Banks—Regional|Mortgage Finance|REIT—Mortgage",
    "insurer": "Insurance—Diversified|Insurance—Life|Insurance—Property & Casualty|Insurance—Reinsurance"
    "|Insurance—Specialty",
    "reit": "REIT—Diversified|REIT—Healthcare Facilities|REIT—Hotel & Motel|REIT—Industrial|REIT—Office"
    "|REIT—Residential|REIT—Retail|REIT—Specialty",
    "commodity": "Agricultural Inputs|Aluminum|Chemicals|Coking Coal|Copper|Gold|Lumber & Wood Production|Silver|Steel"
    "|Other Industrial Metals & Mining|Other Precious Metals & Mining|Paper & Paper Products|Marine Shipping|Uranium"
    "|Oil & Gas Drilling|Oil & Gas E&P|Oil & Gas Equipment & Services|Oil & Gas Integrated|Thermal Coal"
    "|Oil & Gas Refining & Marketing|Utilities—Independent Power Producers",
    "carmaker": "Auto Manufacturers|Farm & Heavy Construction Machinery",
    "utility": "Oil & Gas Midstream|Utilities—Diversified|Utilities—Regulated Electric|Utilities—Regulated Gas"
    "|Utilities—Regulated Water|Utilities—Renewable",
}


@pytest.mark.parametrize("dash", ["—", " - "])
def test_every_label_has_its_kind(dash):
    special = {label: kind for kind, labels in KINDS.items() for label in labels.split("|")}
    labels = {"", *special, *(label for sector in SECTOR_INDUSTY_MAPPING.values() for label in sector)}
    kinds = {label: classify(label.replace("—", dash), Accounts([], "USD")).name for label in labels}
    assert kinds == dict.fromkeys(labels, "general") | special


@pytest.mark.parametrize(
    ("industry", "margins", "debt", "kind"),
    [
        ("Auto Manufacturers", (25, 24, 27, 28), 50, "general"),
        ("Auto Manufacturers", (25, 16, 27, 28), 50, "carmaker"),
        ("Auto Manufacturers", (7, 7, 8, 7), 0, "carmaker"),
        ("Farm & Heavy Construction Machinery", (20, 21, 22, 20), 130, "carmaker"),
        ("Gold", (45, 44, 47, 48), 0, "commodity"),
    ],
)
def test_steady_high_margins_overrule_a_cyclical_label(industry, margins, debt, kind):
    years = [
        period(f"{2022 + index}-12-31", revenue=100, operating_income=margin, debt=debt)
        for index, margin in enumerate(margins)
    ]
    assert measured(*years, industry=industry).business.name == kind


def test_the_balance_sheet_overrules_a_label_or_stands_in_for_none():
    servicer = period("2025-12-31", revenue=100, gross_profit=40, assets=90, current_assets=30, equity=50)
    lender = period("2025-12-31", revenue=100, net_interest_income=70, assets=2000, equity=150)
    assert measured(servicer, industry="Mortgage Finance").business.name == "general"
    assert (measured(servicer).business.name, measured(lender).business.name) == ("general", "bank")
