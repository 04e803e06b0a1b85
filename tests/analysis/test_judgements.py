"""Findings that explain the accounts, weigh the company's position and test its value."""

import random

import pytest

from research_agent.analysis.findings import find
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.measure import measure, users_fact
from research_agent.analysis.valuation.appraisal import appraise
from research_agent.analysis.valuation.engine import solve
from tests.builders import evidence_for, period, profile, statements

STEADY = {"revenue": 1000, "operating_income": 100, "net_income": 75, "equity": 500, "debt": 100, "cash": 50}


def judged(assume=None, **series):
    """Findings by name, and the values of the facts. Each keyword is a line's four years, oldest first."""
    years = [
        period(f"{2022 + index}-12-31", **STEADY | {name: values[index] for name, values in series.items()})
        for index in range(4)
    ]
    evidence = evidence_for(statements(*years), profile=profile())
    measured = measure(evidence, {name: users_fact(name, value) for name, value in (assume or {}).items()})
    valuation = appraise(measured)
    writer = FindingWriter(measured.facts.by_id, "Acme", measured.business, "")
    findings = {
        finding["id"].removeprefix("finding_"): finding for finding in find(writer, valuation, evidence, "2026-02-26")
    }
    return findings, {name: fact["value"] for name, fact in writer.facts.items()}


def test_the_return_at_the_price_is_the_rate_at_which_the_value_is_the_price():
    _, facts = judged()
    assert judged({"discount_rate": facts["implied_return"]})[1]["fair_value"] == pytest.approx(facts["price"])
    higher = judged({"discount_rate": facts["discount_rate"] + 0.01})[1]["fair_value"]
    assert facts["value_at_higher_rate"] == pytest.approx(higher) and higher < facts["fair_value"]


def test_at_the_turning_growth_the_price_is_at_the_edge_of_the_fair_range():
    _, facts = judged()
    turned = judged({"assumed_growth": facts["turning_growth"]})[1]
    assert turned["fair_value"] * (1 - facts["margin_of_safety"]) == pytest.approx(facts["price"], rel=0.01)


def test_a_weak_year_is_a_case_with_how_often_it_came():
    findings, facts = judged(operating_income=[100, 40, 100, 100])
    assert findings["value_at_weakest"]["point"] == "The margin returns to its 4.0% of FY2023 for good"
    assert findings["value_at_weakest"]["likelihood"] == "As low in 1 of 4 years"
    assert facts["value_at_weakest"] < facts["fair_value"] and "value_at_weakest" not in judged()[0]


@pytest.mark.parametrize(
    ("income", "verdict"),
    [
        ([200] * 4, "in each of four years, which points to a strong advantage."),
        ([200, 200, 200, 20], "in three of four years, which points to an advantage that has faded."),
        ([20, 20, 20, 200], "in one of four years, which points to an advantage that is recent and untested."),
        ([20] * 4, "in none of four years, which points to no lasting advantage."),
    ],
)
def test_an_advantage_is_a_return_above_the_cost_of_capital(income, verdict):
    assert judged(operating_income=income)[0]["advantage"]["text"].endswith(verdict)


def test_a_margins_move_is_split_between_gross_margin_and_other_costs():
    text = judged(gross_profit=[400, 400, 400, 350], operating_income=[100, 100, 100, 70])[0]["margin_bridge"]["text"]
    assert text == (
        "The operating margin fell in FY2025 as gross margin went from 40.0% to 35.0%, "
        "although other operating costs went from 30.0% to 28.0% of revenue."
    )


@pytest.mark.parametrize(
    ("receivables", "ending"), [(100, "146 days, which ties up cash."), (74, "receivables from 36 days to 27 days.")]
)
def test_working_capital_has_an_effect_only_when_its_parts_agree(receivables, ending):
    lines = {"cost_of_revenue": [500] * 4, "inventory": [100, 100, 100, 200], "receivables": [100] * 3 + [receivables]}
    text = judged(**lines)[0]["working_capital"]["text"]
    assert text.startswith("Inventory went from 73 days to 146 days") and text.endswith(ending)


def test_added_capital_is_set_against_its_cost():
    lines = {"operating_cash_flow": [120] * 4, "equity": [500, 600, 800, 1000]}
    findings, facts = judged(operating_income=[100, 100, 105, 110], **lines)
    assert facts["return_on_added_capital"] == 0.02 and "after tax is below its cost" in findings["earned"]["text"]
    assert "return_on_added_capital" not in judged(operating_cash_flow=[120] * 4)[1]


def test_solve_finds_the_input_of_any_smooth_or_kinked_value():
    chance = random.Random(7)
    for _ in range(300):
        power, floor, wanted = chance.uniform(0.3, 12), chance.uniform(0, 0.2), chance.uniform(0.21, 0.99)

        def value_at(point, power=power, floor=floor):
            return (1 + max(floor, point)) ** power

        assert solve(value_at(wanted), value_at, -0.3, 1) == pytest.approx(wanted, abs=1e-8)
        assert solve(value_at(1) + 1, value_at, -0.3, 1) is None


@pytest.mark.parametrize(("tax", "is_the_cause"), [(60, True), (27, False)])
def test_tax_is_blamed_only_for_a_fall_that_it_explains(tax, is_the_cause):
    findings, _ = judged(pretax_income=[100] * 4, tax=[25, 25, 25, tax], net_income=[75, 75, 75, 40])
    assert ("below_the_line" in findings) is is_the_cause
