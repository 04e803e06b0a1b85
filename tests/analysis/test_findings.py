"""Sentences that must, or must not, be written about a set of accounts."""

import pytest

from research_agent.analysis.findings import find
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.measure import measure
from research_agent.analysis.valuation.appraisal import appraise
from research_agent.domain.fact import shown
from tests.builders import evidence_for, period, profile, statements

STEADY = {"revenue": 1000, "operating_income": 100, "net_income": 75, "equity": 500, "debt": 100, "cash": 50}


def analysed(industry="", summary=None, **series):
    """Each keyword is a line's four years, oldest first."""
    years = [
        period(f"{2022 + index}-12-31", **STEADY | {name: values[index] for name, values in series.items()})
        for index in range(4)
    ]
    evidence = evidence_for(statements(*years), profile=profile(industry, **summary or {}))
    measured = measure(evidence)
    valuation, book = appraise(measured), measured.facts
    return find(
        FindingWriter(book.by_id, "Acme", measured.business, industry, book.flags), valuation, evidence, "2026-02-26"
    ), book


def points(*args, **series):
    return {finding.get("point", "") for finding in analysed(*args, **series)[0]}


def test_a_trend_is_named_after_its_latest_step():
    assert "thinner margins than in FY2023" in points(operating_income=[50, 200, 170, 140])
    assert not any("wider margins" in point for point in points(operating_income=[50, 200, 170, 140]))
    assert "rising profit" not in points("Banks - Regional", net_income=[30, 90, 80, 70])


def test_growth_with_a_falling_year_is_not_steady():
    assert "steady growth" in points(revenue=[1000, 1080, 1170, 1260])
    assert "steady growth" not in points(revenue=[1000, 820, 1030, 1260])


def test_a_collapse_in_profit_counts_against_and_cancels_an_older_dividend_cover():
    found = points(summary={"dividendRate": 0.5}, net_income=[75, 75, 75, 8], dividends=[40] * 4)
    assert "falling profit" in found
    assert "a dividend covered by profit" not in found


def test_ratios_to_a_profit_near_zero_are_left_out():
    _, book = analysed(net_income=[75, 75, 75, 0.5], dividends=[40] * 4, operating_cash_flow=[90] * 4, capex=[10] * 4)
    assert not book.by_id.keys() & {"payout_ratio", "cash_conversion", "payout_ratio_fy2025", "pe_ratio"}


def test_minorities_share_is_not_inflated_by_lean_years():
    lean = {"pretax_income": [100, 100, 12, 12], "tax": [20, 20, 2, 2], "net_income": [72, 72, 2, 2]}
    assert analysed(minorities=[200] * 4, **lean)[1]["minority_share"] == pytest.approx(32 / 180)


@pytest.mark.parametrize("symbol", ["QUILL", "THANE", "EMBER", "TORR.L", "FERRY", "GEN0007"])
def test_every_finding_cites_facts_that_exist(market, memo_of, symbol):
    memo = memo_of(symbol)
    findings = {finding["id"]: finding for finding in memo["findings"]}
    assert len(findings) == len(memo["findings"]) > 0
    for finding in memo["findings"]:
        assert set(finding["cites"]) <= memo["facts"].keys()
    assert shown(memo["facts"]["price"]) in findings["finding_price"]["text"]


@pytest.mark.parametrize(("income", "is_cycle"), [([100, 100, 101, 100], False), ([40, 180, 90, 100], True)])
def test_only_a_margin_that_moved_is_offered_as_a_cycle(income, is_cycle):
    risks = [risk for risk in analysed("Steel", operating_income=income)[0] if risk["id"] == "finding_risk_cycle"]
    assert ["ranged from" in risk["text"] for risk in risks] == [True] * is_cycle
