"""A view's years and segments, laid over the forecast of an invented company."""

import pytest

from research_agent.analysis.measure import measure
from research_agent.analysis.valuation.appraisal import appraise
from research_agent.domain.options import Options
from research_agent.errors import BadView
from research_agent.runs.views import with_view
from tests.analysis.test_valuation import STEADY, estimate
from tests.builders import evidence_for, period, profile, statements

# Shares of the latest year's revenue.
PARTS = [
    ("product", "Machines", None, 0.8),
    ("product", "Pumps", "Machines", 0.5),
    ("product", "Small pumps", "Pumps", 0.1),
    ("product", "Large pumps", "Pumps", 0.4),
    ("product", "Valves", "Machines", 0.3),
    ("product", "Service", None, 0.2),
    ("geography", "North", None, 0.6),
    ("geography", "South", None, 0.3),
    ("segment", "Making", None, 0.9),
    ("segment", "Selling", None, 0.6),
]


def valued(industry="", parts=PARTS, last=2025, **view):
    years = [
        period(
            f"{last - back}-12-31", **STEADY | {"revenue": revenue, "operating_income": income, "pretax_income": income}
        )
        for back, revenue, income in ((3, 700, 150), (2, 800, 170), (1, 900, 190), (0, 1000, 160))
    ]
    estimates = [estimate("this_year", 1300, 1100), estimate("next_year", 1430, 1300)] if last < 2025 else []
    evidence = evidence_for(statements(*years), profile=profile(industry), estimates=estimates)
    measured, options = measure(evidence), with_view(Options(), view)
    common = {"period": "FY2025", "period_end": "2025-12-31", "currency": "USD"}
    whole = measured.facts[f"revenue_fy{last}"]
    measured.segments = [
        common | {"axis": axis, "name": name, "parent": parent, "revenue": share * whole}
        for axis, name, parent, share in parts
    ]
    measured.paths, measured.part_paths = options.paths, options.part_paths
    return appraise(measured, with_solutions=False), measured.facts


def line(valuation, key):
    return [row[key] for row in valuation["forecast"]]


@pytest.mark.parametrize("key", ["growth", "margin"])
@pytest.mark.parametrize("years", [[2026], [2027, 2029], [2035]])
def test_a_year_that_is_left_out_follows_our_forecast(key, years):
    ours, our_facts = valued()
    yours, facts = valued(assume={key: dict.fromkeys(years, 0.4)})
    expected = [0.4 if year in years else figure for year, figure in enumerate(line(ours, key), 2026)]
    assert len(set(line(ours, key))) >= 5 and line(yours, key) == pytest.approx(expected)
    assert facts["assumed_margin"] == our_facts["assumed_margin"] and facts["fair_value"] > our_facts["fair_value"]


def test_capital_spending_converges_from_the_users_year():
    (ours, our_facts), (yours, facts) = valued(), valued(assume={"capex": {2027: 1000}})
    usual, spent = line(ours, "capex"), line(yours, "capex")
    assert spent[:2] == [usual[0], 1000] and usual[2] < spent[2] < 1000
    assert line(yours, "reinvestment")[5:] == pytest.approx(line(ours, "reinvestment")[5:])
    assert "fair_value" in facts and facts["fair_value"] < our_facts["fair_value"]


@pytest.mark.parametrize(
    ("part", "shares"),
    [
        ("product:machines", {"Machines": 0.8, "Service": 0.2}),
        ("product:small_pumps", {"Small pumps": 0.1, "Large pumps": 0.4, "Valves": 0.3, "Service": 0.2}),
        ("geography:north", {"North": 0.6, "South": 0.3, "Not in any part": 0.1}),
        ("segment:making", {"Making": 0.6, "Selling": 0.4}),
    ],
)
def test_parts_add_up_to_the_whole_and_the_others_grow_as_ours(part, shares):
    (ours, _), (yours, _) = valued(), valued(segments={part: {"growth": {2026: 0.7, 2032: -0.5}}})
    parts, usual = yours["split"]["parts"], line(ours, "growth")
    assert {row["name"]: row["share"] for row in parts} == pytest.approx(shares)
    totals = [sum(year) for year in zip(*(row["revenue"] for row in parts), strict=True)]
    assert totals == pytest.approx(line(yours, "revenue")[:7])
    assert line(yours, "growth")[:6] == pytest.approx([usual[0] + parts[0]["share"] * (0.7 - usual[0]), *usual[1:6]])
    assert parts[-1]["revenue"] == pytest.approx([parts[-1]["share"] * amount for amount in line(ours, "revenue")[:7]])


def test_the_users_growth_for_the_whole_is_that_of_a_part_left_out():
    yours, _ = valued(assume={"growth": {2026: 0.6, 2027: 0.25}}, segments={"product:machines": {"growth": [0.7]}})
    assert line(yours, "growth")[:2] == pytest.approx([0.8 * 0.7 + 0.2 * 0.6, 0.25])


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["product:pump"], "unknown part “product:pump”"),
        (["product:pumps", "product:machines"], "product:pumps is a part of product:machines"),
        (["product:machines", "product:small_pumps"], "product:small_pumps is a part of product:machines"),
        (["product:service", "geography:north"], "in two ways, by product and geography"),
    ],
)
def test_parts_that_cannot_add_up_are_refused_with_the_choices(names, message):
    with pytest.raises(BadView, match=f"{message}.*choose from product:machines, product:pumps, .*segment:selling"):
        valued(segments={name: {"growth": 0.1} for name in names})


def test_segments_are_refused_where_none_are_known():
    with pytest.raises(BadView, match="none are known"):
        valued(parts=[], segments={"product:pumps": {"growth": 0.1}})


@pytest.mark.parametrize("year", [2025, 2036])
def test_a_year_outside_the_forecast_is_refused(year):
    for view in ({"assume": {"capex": {year: "1b"}}}, {"segments": {"product:pumps": {"growth": {year: 0.1}}}}):
        with pytest.raises(BadView, match=f"{year} is outside the forecast; choose from the fiscal years 2026 to 2035"):
            valued(**view)


def test_the_years_are_those_of_book_value_where_it_starts_before_revenue():
    assert line(valued(last=2024, assume={"growth": [0]})[0], "year")[0] == 2026
    for growth in ({2025: 0.02, 2026: 0.03}, [0.02, 0.03]):
        yours, _ = valued("Banks - Regional", last=2024, assume={"growth": growth})
        assert (line(yours, "year")[0], line(yours, "growth")[:2]) == (2025, [0.02, 0.03])


def test_a_bank_is_told_that_segments_and_capital_spending_have_no_part():
    bank = "Banks - Regional"
    yours, facts = valued(bank, assume={"capex": ["1b"]}, segments={"product:pumps": {"growth": 0.5}})
    assert "split" not in yours and facts["fair_value"] == valued(bank)[1]["fair_value"]
    assert sum("no part in the method" in flag["text"] for flag in facts.flags) == 2
