"""Whatever the sources hold, a memo comes, in every format, with no absurd text."""

import random
import re

import pytest
from langgraph.graph import START, StateGraph

from research_agent.domain.metrics import LINES
from research_agent.domain.options import Options
from research_agent.domain.overrides import _SETTABLE, read_overrides
from research_agent.graph.context import Context
from research_agent.graph.nodes.check_data_quality import check_data_quality
from research_agent.graph.nodes.synthesize_memo import synthesize_memo
from research_agent.graph.nodes.value_company import value_company
from research_agent.graph.state import State
from research_agent.render import Format, render
from research_agent.sources.yahoo.summary import _FIGURES
from tests.builders import QUOTE, evidence_for, period, profile, statements

YAHOO_LINES = [name for name, line in LINES.items() if line.yahoo]
INDUSTRIES = ["", "Banks - Regional", "Insurance - Life", "REIT - Retail", "Gold", "Auto Manufacturers", "Utilities"]
TYPICAL = {"revenue": 1000, "assets": 2000, "equity": 700, "eps": 0.7, "pretax_income": 100, "debt": 300}


def odd_state(rng):
    oddness = rng.choice([0.03, 0.15, 0.5])

    def figures(names):
        odd = [0, 0, -1, -0.1, 1e-6, 1e4]
        return {
            name: TYPICAL.get(name, 90) * (rng.choice(odd) if rng.random() < oddness else rng.uniform(0.7, 1.3))
            for name in names
            if rng.random() > oddness / 2
        }

    def periods(ends):
        return [period(end, **figures(YAHOO_LINES)) for end in ends if rng.random() > oddness / 2]

    currency = rng.choice(["USD", "USD", "EUR", "ARS"])
    years = periods(["2021-12-31", "2022-12-31", "2023-12-31", "2024-06-30", "2024-12-31"])
    quarters = periods(["2024-09-30", "2024-12-31", "2025-03-31", "2025-06-30", "2025-09-30"])
    days = [f"{2025 + month // 12}-{month % 12 + 1:02}-{day:02}" for month in range(14) for day in range(1, 27)]
    days = days[len(days) - rng.choice([0, 1, 2, 30, 360]) :]
    closes = [10 * rng.choice([1, 1 + oddness * rng.random()]) for _ in days]
    estimate = {"currency": currency}
    data = {
        "statements": statements(*years, quarters=quarters, currency=currency),
        "profile": profile(rng.choice(INDUSTRIES), **figures(name for group in _FIGURES.values() for name in group)),
        "prices": {"days": days, "closes": closes, "quote": None, "dividends": {}, "splits": {}, "rescaled": 0},
        "estimates": [
            estimate | {"horizon": horizon, "revenue": rng.choice([None, 1100, 5]), "prior_revenue": 1000}
            for horizon in ("this_year", "next_year")
        ],
    }
    results = [{"source": name, "data": value} for name, value in data.items() if rng.random() > 0.1]
    rates = {currency: {"value": 1.1, "day": "2026-02-26"}} if rng.random() > 0.2 else {}
    overrides = {}
    for name in rng.sample(_SETTABLE, rng.choice([0, 0, 1, 3])):
        try:
            overrides |= read_overrides({name: rng.choice([0, -0.5, 0.2, 500])})
        except ValueError:
            continue
    assume = rng.choice([{}, {}, {"growth": -0.5}, {"margin": 0.2}, {"discount_rate": 0.02}, {"terminal_growth": 0.2}])
    options = Options(as_of=rng.choice([None, None, "2025-08-01"]), overrides=overrides, assume=assume)
    return {
        "identity": evidence_for().identity | {"reporting_currency": currency},
        "quote": rng.choice([QUOTE, QUOTE, None]),
        "options": options.model_dump(mode="json"),
        "run_id": "a1",
        "started_at": "2026-02-26T22:00:00+00:00",
        "processed_sources": [*results, {"source": "rates", "rates": rates}],
    }


@pytest.fixture(scope="module")
def analysis():
    graph = StateGraph(State).add_sequence([check_data_quality, value_company, synthesize_memo])
    return graph.add_edge(START, "check_data_quality").compile()


@pytest.mark.parametrize("seed", range(150))
def test_any_evidence_gives_a_sound_memo(analysis, seed):
    memo = analysis.invoke(odd_state(random.Random(seed)), context=Context())["memo"]
    assert not re.search(r"\b(nan|inf|None)\b", render(memo, Format.md).decode())
    assert render(memo, Format.json) and render(memo, Format.html)
    assert not memo["facts"].keys() & {gap["field"] for gap in memo["gaps"]}
    assert all(section["blocks"] for section in memo["sections"])
    assert ("fair_value" in memo["facts"]) == (memo["stance"] != "not_rated")
