"""The table of years, and the note under it."""

from types import SimpleNamespace

import pytest

from research_agent.domain.business import GENERAL
from research_agent.domain.fact import fact_id, make_fact
from research_agent.domain.period import LATEST_TWELVE_MONTHS, fiscal_year, twelve_months
from research_agent.writing.sections import trends


def shown(*rows, **facts):
    for metric, year, value in (("revenue", 2023, 900e6), ("revenue", 2024, 1000e6), *rows):
        name, unit = fact_id(metric, fiscal_year(year)), "fraction" if "growth" in metric else "USD"
        facts[name] = make_fact(metric, value, unit, fiscal_year(year), {"name": "yahoo"}) | {"id": name}
    nothing_written = {"sentences": lambda topic: [], "prose": lambda section: [], "quotations": lambda section: []}
    brief = SimpleNamespace(facts=facts, business=GENERAL, valuation={"method": "none"}, **nothing_written)
    return str(trends.blocks(brief))


def test_growth_from_a_year_without_a_column_names_its_base():
    text = shown(("consensus_base", 2025, 1040e6), ("expected_revenue", 2026, 1092e6), ("expected_growth", 2026, 0.05))
    assert "FY2026E grows from analysts' own $1.04B." in text


@pytest.mark.parametrize(("expected", "is_said"), [(1050e6, False), (1030e6, True)])
def test_growth_that_the_columns_do_not_give_is_explained(expected, is_said):
    text = shown(("expected_revenue", 2025, expected), ("expected_growth", 2025, 0.05))
    assert ("analysts' own base" in text) is is_said


def test_twelve_months_after_the_last_year_have_a_column_with_what_is_known():
    years = [("net_income", 2023, 80e6), ("net_income", 2024, 90e6), ("eps", 2023, 0.8), ("eps", 2024, 0.9)]
    latest = {"revenue": 1040e6, "net_income": 95e6}
    facts = {
        name: make_fact(name, value, "USD", LATEST_TWELVE_MONTHS, {"name": "yahoo"}) for name, value in latest.items()
    }
    facts["eps"] = make_fact("eps", 7.77, "USD", fiscal_year(2024), {"name": "yahoo"})
    text = shown(*years, **facts)
    assert all(part in text for part in ("Latest 12 months", "$1.04B", "$95.0M")) and "$7.77" not in text
    assert "Latest 12 months" not in shown(*years)


def test_a_year_that_ends_early_in_the_calendar_is_dated():
    revenue = make_fact("revenue", 1e9, "USD", fiscal_year(2025, "2025-03-31"), {"name": "yahoo"})
    assert "FY2025 ended in Mar 2025." in shown(revenue_fy2025=revenue)


def test_the_statements_twelve_months_have_their_own_column_before_the_summarys():
    years = [("operating_margin", 2023, 0.1), ("operating_margin", 2024, 0.1)]
    months, yahoo = twelve_months("2025-09-30"), {"name": "yahoo"}
    facts = {
        "operating_margin": make_fact("operating_margin", 0.125, "fraction", months, yahoo),
        "net_income": make_fact("net_income", 95e6, "USD", LATEST_TWELVE_MONTHS, yahoo),
        fact_id("revenue", months): make_fact("revenue", 1030e6, "USD", months, yahoo),
    }
    text = shown(*years, **facts)
    assert "'12 months to Sep 2025', 'Latest 12 months'" in text and "12.5%" in text and "$1.03B" in text
