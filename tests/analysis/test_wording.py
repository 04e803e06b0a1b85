"""Sentences that must agree with the figures printed beside them."""

import pytest

from research_agent.analysis.findings import find
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.measure import measure
from research_agent.analysis.valuation.appraisal import appraise
from research_agent.domain.fact import make_fact
from research_agent.domain.period import LATEST_TWELVE_MONTHS
from tests.analysis.test_findings import STEADY, points
from tests.builders import evidence_for, period, profile, statements


def said(latest=None, end="12-31", detail="", **series):
    """`latest` gives facts for the latest twelve months. Each other keyword is a line's four years."""
    years = [
        period(f"{2022 + index}-{end}", **STEADY | {name: values[index] for name, values in series.items()})
        for index in range(4)
    ]
    evidence = evidence_for(statements(*years), profile=profile())
    measured = measure(evidence)
    valuation, facts = appraise(measured), dict(measured.facts.by_id)
    for name, value in (latest or {}).items():
        facts[name] = make_fact(
            name, value, facts[name]["unit"], LATEST_TWELVE_MONTHS, {"name": "yahoo", "detail": detail}
        )
    found = find(FindingWriter(facts, "Acme", measured.business, ""), valuation, evidence, "2026-02-26")
    return {finding["id"].removeprefix("finding_"): finding["text"] for finding in found}


def test_the_growth_in_the_price_is_set_beside_ours():
    texts = said(revenue=[500, 650, 820, 1000])
    assert "shrinks 5.9% a year for five years (we expect growth of 12.5%)" in texts["implied"]
    assert texts["record"].startswith("The price needs less growth than we expect, slower than in any year")
    assert "five years' growth averages" in texts["test"]


def test_a_past_margin_says_what_is_added_to_it():
    text = said({"starting_margin": 0.12}, operating_income=[100, 40, 100, 100])["value_at_weakest"]
    assert text.startswith(
        "The margin returns to its reported 4.0% of FY2023 for good, plus today's add-backs (as low in 1 of 4"
    )


@pytest.mark.parametrize(("now", "verb"), [(0.04, "stays at"), (0.1, "returns to")])
def test_a_margin_stays_only_where_it_still_is(now, verb):
    texts = said({"operating_margin": now, "starting_margin": now}, operating_income=[100, 100, 100, 40])
    assert texts["value_at_weakest"].startswith(f"The margin {verb} its 4.0% of FY2025")


def test_one_fast_year_among_slow_ones_is_not_steady_growth():
    found = points(revenue=[1000, 1190, 1230, 1275])
    assert "a record of growth" in found and "steady growth" not in found


def test_an_advantage_has_not_faded_once_the_return_is_back():
    text = said({"return_on_capital": 0.4}, operating_income=[200, 200, 200, 20])["advantage"]
    assert text.endswith("a modest advantage.")


def test_a_year_that_ends_early_in_the_calendar_says_when():
    assert "in FY2025 (ended Jan 2025) to" in said(end="01-31")["revenue"]
    assert "ended" not in said(end="06-30")["revenue"]


def test_income_after_preferred_dividends_is_not_set_against_income_before_them():
    text = said({"net_income": 70}, detail="summary netIncomeToCommon")["earnings"]
    assert text.startswith("Net income to common shares was") and "against" not in text
    assert "against" in said({"net_income": 70})["earnings"]


def test_a_cash_yield_that_the_forecast_does_not_sustain_is_no_merit():
    lasting, passing = (said(operating_cash_flow=[cash] * 4, capex=[20] * 4) for cash in (120, 300))
    assert "today's market cap" in lasting["cash"] and "today's market cap" not in passing.get("cash", "")


@pytest.mark.parametrize(
    ("revenue", "margin", "words"),
    [
        (1221, 0.1, "growth quickened and the operating margin held"),
        (1210, 0.095, "growth kept its pace and the operating margin fell"),
        (1199, 0.105, "growth slowed and the operating margin rose"),
    ],
)
def test_a_move_that_the_table_shows_is_not_called_steady(revenue, margin, words):
    assert (
        words in said(revenue=[900, 1000, 1100, revenue], operating_income=[90, 100, 110, revenue * margin])["change"]
    )


def test_a_figure_that_prints_the_same_is_not_said_to_move():
    text = said(operating_cash_flow=[100, 100, 120, 120], capex=[20, 20, 20, 40])["cash_flow"]
    assert "operating cash flow stayed at $120" in text and "capital spending went from $20" in text


def test_an_advantage_on_a_thin_margin_is_traced_to_turnover():
    assert "from volume: sales are 5.0×" in said(operating_income=[60] * 4, equity=[100] * 4)["advantage_source"]
    assert "margin of 30.0%" in said(operating_income=[300] * 4, equity=[500] * 4)["advantage_source"]


def test_an_advantage_that_is_recovering_is_not_called_narrowing():
    assert "narrowing" in said(operating_income=[400, 350, 300, 250])["advantage"]
    assert "narrowing" not in said(operating_income=[400, 200, 250, 300])["advantage"]


def test_accounts_that_the_latest_twelve_months_have_overtaken_are_called_older():
    texts = said({"revenue": 1100}, revenue=[1100, 1050, 1020, 1000])
    assert texts["revenue"].startswith("Revenue was $1,100") and "older: revenue fell" in texts["revenue"]
    assert "change" not in texts


def test_no_stance_is_said_to_turn_on_a_margin_above_the_gross_margin():
    assert "margin" in said(gross_profit=[500] * 4)["test"]
    assert "margin" not in said(gross_profit=[105] * 4)["test"]
