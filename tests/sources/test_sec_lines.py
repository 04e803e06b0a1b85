"""One period's lines, from invented tags that overlap or leave a line out."""

import pytest

from research_agent.sources.sec.facts import read_company_facts
from tests.sources.test_sec_reader import CASH_FLOW, SALES, body, facts, series, to_date, year

PRETAX = "IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest"
EARNINGS = {"Revenues": 100, PRETAX: 20, "InterestExpense": 5}
NO_ROOM = {"Liabilities": 1500, "LiabilitiesCurrent": 1100, "OtherLiabilitiesNoncurrent": 380}


def balance(name, **tags):
    return series(name, year(2024, Revenues=1), facts("", "2024-12-31", "2025-02-20", Assets=5000, **tags))[0]


@pytest.mark.parametrize(
    ("name", "tags", "expected"),
    [
        ("revenue", {"Revenues": 100, SALES: 97}, 100),
        ("revenue", {"Revenues": 3, SALES: 97}, 97),
        ("revenue", {"Revenues": 150, "InterestIncomeExpenseNet": 70, "NoninterestIncome": 30, SALES: 9}, 100),
        ("revenue", {SALES: 9, "PremiumsEarnedNet": 90}, None),
        ("revenue", {SALES: 9, "OperatingLeaseLeaseIncome": 90}, 99),
        ("revenue", {SALES: 50, "CostsAndExpenses": 80, "OperatingIncomeLoss": 20}, 100),
        ("revenue", {"SalesRevenueGoodsNet": 60, "SalesRevenueServicesNet": 40}, 100),
        ("revenue", {SALES: 100, "OperatingLeaseLeaseIncome": 95}, 100),
        ("revenue", {SALES: 100, "OperatingLeaseLeaseIncome": 40}, None),
        ("revenue", {"Revenues": 4, SALES: 4, "OperatingLeaseLeaseIncome": 96}, 100),
        ("revenue", {"Revenues": 100, SALES: 160, "GrossProfit": 40, "CostOfRevenue": 60}, 100),
        ("revenue", {"Revenues": 160, SALES: 100, "GrossProfit": 40, "CostOfRevenue": 60}, 100),
        ("revenue", {"FoodAndBeverageRevenue": 30, "CostsAndExpenses": 80, "OperatingIncomeLoss": 20}, 100),
        ("revenue", {"OilAndGasRevenue": 100}, 100),
        ("operating_income", {**EARNINGS, "OperatingIncomeLoss": 19}, 19),
        ("operating_income", EARNINGS, 25),
        ("operating_income", {**EARNINGS, "CostsAndExpenses": 76}, 24),
        ("operating_income", {**EARNINGS, "CostsAndExpenses": 80}, 25),
        ("operating_income", {**EARNINGS, "GrossProfit": 60, "OperatingExpenses": 10}, 25),
        ("operating_income", {**EARNINGS, "OtherNonoperatingIncomeExpense": 3, "InvestmentIncomeInterest": 1}, 21),
        ("operating_income", {**EARNINGS, "NonoperatingIncomeExpense": -4}, 24),
        ("operating_income", {**EARNINGS, "NonoperatingIncomeExpense": 3}, 22),
        ("operating_income", {**EARNINGS, "PremiumsEarnedNet": 80}, None),
        ("operating_income", {"Revenues": 100, "NetIncomeLoss": 15, "IncomeTaxExpenseBenefit": 5}, 20),
        ("capex", {"PaymentsForCapitalImprovements": 7, "Depreciation": 6}, 7),
        ("capex", {"PaymentsForCapitalImprovements": 1, "Depreciation": 60}, None),
        (
            "capex",
            {"PaymentsForCapitalImprovements": 1, "Depreciation": 60, "PropertyPlantAndEquipmentAdditions": 55},
            55,
        ),
        (
            "capex",
            {
                "PaymentsForCapitalImprovements": 2,
                "PaymentsToDevelopRealEstateAssets": 7,
                "PaymentsToAcquireRealEstate": 90,
            },
            9,
        ),
        ("gross_profit", {"Revenues": 100, "CostOfRevenue": 60}, 40),
        ("gross_profit", {"Revenues": 100, "PremiumsEarnedNet": 80, "CostOfGoodsAndServicesSold": 9}, None),
        ("cost_of_revenue", {"Revenues": 100, "GrossProfit": 40, "CostOfGoodsSold": 25}, 60),
        ("net_income", {"ProfitLoss": 10, "NetIncomeLossAttributableToNoncontrollingInterest": 3}, 7),
        ("depreciation", {"Depreciation": 5, "AmortizationOfIntangibleAssets": 3}, 8),
        ("capex", {"PaymentsToAcquirePropertyPlantAndEquipment": 1, "PaymentsToAcquireRealEstate": 90}, None),
        (
            "capex",
            {"PaymentsToAcquirePropertyPlantAndEquipment": 1, "PaymentsToAcquireOilAndGasPropertyAndEquipment": 9},
            10,
        ),
    ],
)
def test_a_flow_is_whole_or_absent(name, tags, expected):
    assert series(name, year(2024, **{CASH_FLOW: 1}, **tags)) == [expected]


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ({"LongTermDebt": 100, "LongTermDebtNoncurrent": 80, "LongTermDebtCurrent": 20, "CommercialPaper": 5}, 105),
        ({"LongTermDebt": 80, "DebtCurrent": 20, "DebtInstrumentCarryingAmount": 101}, 100),
        ({"LongTermDebt": 100, "LongTermDebtCurrent": 20, "DebtInstrumentCarryingAmount": 101}, 100),
        ({"LongTermDebt": 80, "LongTermDebtCurrent": 20}, None),
        ({"LongTermDebtNoncurrent": 80, "LongTermDebtCurrent": 20, "ShortTermBorrowings": 20}, 100),
        ({"LongTermDebtNoncurrent": 80, "OperatingLeaseLiability": 15, "FinanceLeaseLiability": 5}, 100),
        ({"LongTermDebtAndCapitalLeaseObligations": 100, "FinanceLeaseLiability": 5}, 100),
        ({"LongTermDebtNoncurrent": 80, "OperatingLeaseRightOfUseAsset": 30}, None),
        (
            {
                "LongTermDebtNoncurrent": 80,
                "FinanceLeaseLiabilityPaymentsDue": 30,
                "FinanceLeaseLiabilityUndiscountedExcessAmount": 10,
            },
            100,
        ),
        ({"ConvertibleDebtNoncurrent": 10, "DebtInstrumentCarryingAmount": 100}, 100),
        ({"CommercialPaper": 5, "OperatingLeaseLiability": 15}, None),
        ({"LongTermDebt": 80, "DebtCurrent": 20}, 100),
        ({"SeniorNotes": 70, "SecuredDebt": 20, "LineOfCredit": 10}, 100),
        ({"NotesPayable": 100, "UnsecuredDebt": 80, "SecuredDebt": 20}, 100),
        ({"LongTermDebt": 20, "UnsecuredDebt": 80, "SecuredDebt": 20}, 100),
        ({"LongTermDebt": 20, "DebtAndCapitalLeaseObligations": 100}, 100),
        (NO_ROOM, 0),
        ({**NO_ROOM, "OperatingLeaseLiability": 15}, 15),
        ({**NO_ROOM, "CommercialPaper": 5}, 5),
        ({**NO_ROOM, "OperatingLeaseRightOfUseAsset": 30}, None),
        ({**NO_ROOM, "Liabilities": 2500}, None),
        ({**NO_ROOM, "LongTermDebtFairValue": 300}, None),
        ({"Liabilities": 900}, 0),
        ({"Liabilities": 3000}, None),
        ({"Borrowings": 90, "LongtermBorrowings": 70, "LeaseLiabilities": 10}, 100),
    ],
)
def test_debt_counts_everything_once_or_is_absent(tags, expected):
    assert balance("debt", **tags) == expected


@pytest.mark.parametrize(
    ("flows", "balances"),
    [
        ({"InterestPaidNet": 20}, NO_ROOM),
        ({"ProceedsFromConvertibleDebt": 300}, NO_ROOM),
        ({"InterestExpense": 90}, {"LongTermDebtNoncurrent": 30, "Liabilities": 4000, "LiabilitiesCurrent": 1000}),
    ],
)
def test_the_years_flows_give_away_debt_that_is_not_tagged(flows, balances):
    sheet = facts("", "2024-12-31", "2025-02-20", Assets=5000, **balances)
    assert series("debt", year(2024, Revenues=1, **flows), sheet) == [None]


def test_a_loan_that_the_annual_report_no_longer_shows_was_repaid():
    interim = facts("", "2024-09-30", "2024-11-01", "10-Q", Assets=500, LongTermDebtNoncurrent=80, CommercialPaper=30)
    annual = facts("", "2024-12-31", "2025-02-20", Assets=500, LongTermDebtNoncurrent=80)
    assert series("debt", year(2024, Revenues=1), interim, annual) == [80]


def test_a_source_note_says_how_a_line_that_is_not_tagged_was_found():
    sheet = facts("", "2024-12-31", "2025-02-20", Assets=5000, OperatingLeaseLiability=15, **NO_ROOM)
    lines = read_company_facts(body(year(2024, **EARNINGS), sheet), 7)["years"][0]["lines"]
    assert lines["operating_income"]["field"] == f"derived from {PRETAX} + InterestExpense"
    assert lines["debt"]["field"].startswith("OperatingLeaseLiability; no borrowings, since")


@pytest.mark.parametrize(("net", "gross"), [("Revenues", SALES), (SALES, "Revenues"), ("SalesRevenueNet", SALES)])
@pytest.mark.parametrize("before_rebates", [110, 160])
def test_a_gross_figure_from_one_reports_notes_is_not_revenue(net, gross, before_rebates):
    report = year(2022, "2024-02-20", **{net: 95}), year(2023, **{net: 100, gross: before_rebates})
    assert series("revenue", *report) == [95, 100]
    assert series("revenue", *report, year(2023, "2025-02-20", **{net: 100})) == [95, 100]


def test_a_later_report_that_repeats_only_the_gross_figure_restates_nothing():
    gross = {"RevenueFromContractWithCustomerIncludingAssessedTax": 130}
    assert series("revenue", year(2023, **{SALES: 100}, **gross), year(2023, "2025-02-20", **gross)) == [100]


@pytest.mark.parametrize(("average", "expected"), [(81, 80), (99, 100)])
def test_treasury_shares_tagged_as_outstanding_are_taken_off(average, expected):
    counts = {"CommonStockSharesOutstanding": 100, "CommonStockSharesIssued": 100, "TreasuryStockShares": 20}
    report = year(2024, Revenues=1, WeightedAverageNumberOfSharesOutstandingBasic=average)
    assert series("closing_shares", report, facts("", "2024-12-31", "2025-02-20", **counts)) == [expected]


def test_a_10_q_that_is_silent_on_leases_gives_borrowings_and_no_debt():
    annual = facts("", "2024-12-31", "2025-02-20", Assets=500, LongTermDebt=80, OperatingLeaseLiability=20)
    interim = facts("", "2025-03-31", "2025-05-01", "10-Q", Assets=500, LongTermDebt=70)
    reports = annual, interim, to_date("2025-03-31", "2025-05-01", Revenues=1)
    assert [series(name, *reports, kind="quarters") for name in ("borrowings", "debt")] == [[70], [None]]


def test_balances_that_are_derived():
    tags = {"StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest": 1000, "MinorityInterest": 100}
    tags |= {"CashAndCashEquivalentsAtCarryingValue": 30, "MarketableSecuritiesCurrent": 12}
    assert [balance(name, **tags) for name in ("equity", "liabilities", "cash")] == [900, 4000, 42]


def test_maturities_in_the_wrong_scale_do_not_outrank_the_balance_sheet():
    due = "LongTermDebtMaturitiesRepaymentsOfPrincipalAfterYearFive"
    assert balance("borrowings", LongTermDebtNoncurrent=900, LongTermDebtCurrent=100, **{due: 800_000}) == 1000


def test_a_mistagged_part_of_equity_makes_no_minorities():
    whole = "StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest"
    assert balance("minorities", StockholdersEquity=1400, **{whole: 1600}) == 200
    assert balance("minorities", StockholdersEquity=-300, **{whole: 1600}) is None
