from itertools import pairwise

import pytest

from tests.fixtures.companies import AS_OF, Companies

BUSINESSES = ["QUILL", "FERRY", "MURKY", "THANE", "EMBER", "TORR.L", "GEN0001", "GEN9999"]
CASH = "CashCashEquivalentsAndShortTermInvestments"
OWNERS = ("CashDividendsPaid", "RepurchaseOfCapitalStock", "IssuanceOfCapitalStock")


@pytest.mark.parametrize("symbol", BUSINESSES)
def test_the_books_balance(symbol):
    company = Companies()[symbol]
    assert len(company.years) == len(company.quarters) == 5
    for lines in [*company.years.values(), *company.quarters.values()]:
        assert lines["TotalAssets"] == lines["TotalLiabilitiesNetMinorityInterest"] + lines["StockholdersEquity"]
        assert lines["NetIncome"] == lines["PretaxIncome"] - lines["TaxProvision"]
        assert lines["DilutedEPS"] == round(lines["NetIncome"] / lines["DilutedAverageShares"], 2)
        assert lines["StockholdersEquity"] > 0 > lines["CapitalExpenditure"]
    last_four = list(company.quarters.values())[-4:]
    assert sum(lines["TotalRevenue"] for lines in last_four) == company.years["2025-12-31"]["TotalRevenue"]


@pytest.mark.parametrize("symbol", [symbol for symbol in BUSINESSES if symbol != "THANE"])
def test_cash_flows_explain_the_change_in_cash(symbol):
    for before, year in pairwise(Companies()[symbol].years.values()):
        flows = year["OperatingCashFlow"] + year["CapitalExpenditure"] + sum(year.get(name, 0) for name in OWNERS)
        assert year[CASH] == before[CASH] + flows > 0


def test_the_figures_are_the_same_each_time_and_never_shared():
    first, second = Companies(), Companies()
    assert first == second and first["GEN0042"] == second["GEN0042"]
    first["QUILL"].closes.clear()
    assert max(second["QUILL"].closes) == AS_OF
    assert second.get("GEN0000") is second.get("NOPE") is None


def test_ferrys_search_result_agrees_with_its_hidden_books():
    *_, before, latest = (lines["TotalRevenue"] for lines in Companies()["FERRY"].years.values())
    assert (round(latest / 1e9, 1), round(latest / before - 1, 3)) == (3.2, -0.045)
