"""The note under the table of years."""

from types import SimpleNamespace

import pytest

from research_agent.domain.business import GENERAL
from research_agent.domain.fact import fact_id, make_fact
from research_agent.domain.period import fiscal_year
from research_agent.writing.sections import trends


def shown(*rows):
    facts = {}
    for metric, year, value in (("revenue", 2023, 900e6), ("revenue", 2024, 1000e6), *rows):
        name, unit = fact_id(metric, fiscal_year(year)), "fraction" if "growth" in metric else "USD"
        facts[name] = make_fact(metric, value, unit, fiscal_year(year), {"name": "yahoo"}) | {"id": name}
    nothing_written = {"sentences": lambda topic: [], "prose": lambda section: []}
    brief = SimpleNamespace(facts=facts, business=GENERAL, valuation={"method": "none"}, **nothing_written)
    return str(trends.blocks(brief))


def test_growth_from_a_year_without_a_column_names_its_base():
    text = shown(("consensus_base", 2025, 1040e6), ("expected_revenue", 2026, 1092e6), ("expected_growth", 2026, 0.05))
    assert "FY2026E grows from analysts' own $1.04B." in text


@pytest.mark.parametrize(("expected", "is_said"), [(1050e6, False), (1030e6, True)])
def test_growth_that_the_columns_do_not_give_is_explained(expected, is_said):
    text = shown(("expected_revenue", 2025, expected), ("expected_growth", 2025, 0.05))
    assert ("analysts' own base" in text) is is_said
