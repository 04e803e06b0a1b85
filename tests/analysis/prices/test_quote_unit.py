import pytest

from research_agent.analysis.measure import measure
from research_agent.graph.state import evidence_from
from research_agent.sources.yahoo.prices import read_prices
from tests.analysis.prices.charts import chart, scaled, true_closes
from tests.builders import QUOTE, evidence_for, period, profile, statements

PENCE = true_closes(1000)


def london(closes, price, cap=1000, **figures):
    """100 shares that are truly at £10."""
    identity = evidence_for().identity | {"symbol": "ACME.L", "currency": "GBP", "reporting_currency": "GBP"}
    quote = QUOTE | {"price": price, "market_cap": cap}
    data = {
        "profile": profile(netIncomeToCommon=50, **figures) | {"currency": "GBP", "quote": quote},
        "statements": statements(period("2025-12-31", net_income=50, shares=100), currency="GBP"),
        "prices": read_prices(chart(closes, currency="GBp")),
    }
    return evidence_from(identity, quote, {name: {"data": record} for name, record in data.items()}, "2026-02-26", None)


@pytest.mark.parametrize(
    "evidence",
    [
        london(scaled(PENCE, 0.01, start=395), 0.1, trailingPE=20),
        london(scaled(PENCE, 0.01, start=395), 0.1, cap=10, trailingPE=0.2, targetMeanPrice=11),
        london(scaled(PENCE, 0.01), 0.1, trailingPE=20),
        london(scaled(PENCE, 100, start=395), 1000, trailingPE=20),
    ],
)
def test_a_quote_in_the_wrong_unit_is_rescaled_with_its_closes(evidence):
    facts = measure(evidence).facts
    assert evidence.prices["closes"] == pytest.approx(scaled(PENCE, 0.01))
    assert (facts["price"], facts["market_cap"]) == (10, 1000)
    assert "price" in [flag["field"] for flag in facts.flags]


def test_a_right_quote_outranks_a_history_in_the_wrong_unit():
    evidence = london(scaled(PENCE, 0.01, end=395), 10, trailingPE=20, targetMeanPrice=11)
    assert evidence.prices["closes"] == pytest.approx(scaled(PENCE, 0.01))
    assert not evidence.is_quote_rescaled


def test_one_odd_figure_does_not_move_the_quote():
    assert not london(PENCE, 10, trailingPE=20, targetMeanPrice=1100).is_quote_rescaled
