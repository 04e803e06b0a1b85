import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.domain.options import Options
from research_agent.domain.view import parse_view


def test_a_view_is_read_as_people_write_it():
    view = parse_view(
        {
            "thesis": "Two\n  lines\x1b",
            "assume": {"Growth": [0.6, "25%", 0], "wacc": "9 %", "margin": [-0.2, 0.1]},
            "wrong_if": {
                "Product:Data Center:revenue": {"above": "9b", "below": "3.2b"},
                "peer:bp.l:pe_ratio": {"above": 20},
            },
        }
    )
    assert (view.thesis, view.assume) == ("Two lines", {"discount_rate": 0.09})
    assert view.paths == {"growth": [0.6, 0.25, 0], "margin": [-0.2, 0.1]}
    assert [tuple(limit.values()) for limit in view.limits] == [
        ("product:data_center:revenue", "below", 3.2e9),
        ("product:data_center:revenue", "above", 9e9),
        ("peer:BP.L:pe_ratio", "above", 20),
    ]


def test_years_and_segments_are_read_by_name():
    view = parse_view(
        {
            "assume": {"growth": 0.1, "capex": {"FY2028": "20b", 2027: 0}, "margin": {"2027": "-5%"}},
            "segments": {"Product:Data Center": {"growth": {"2027": 0.7}}, "product:gaming": {"growth": "5%"}},
        }
    )
    assert view.paths == {"growth": [0.1] * 5, "capex": {"2027": 0, "2028": 2e10}, "margin": {"2027": -0.05}}
    assert view.part_paths == {"product:data_center": {"2027": 0.7}, "product:gaming": [0.05] * 5}
    assert not view.assume


@pytest.mark.parametrize(
    ("view", "message"),
    [
        ({"thesys": ""}, "did you mean thesis?"),
        ({"thesis": 3}, "thesis must be text"),
        ({"thesis": "x" * 2001}, "thesis is longer"),
        ({"growth": 0.1}, "growth belongs below a line that says [assume]"),
        ({"assume": {"thesis": "x"}}, "thesis belongs at the top"),
        ({"assume": [1]}, "assume must be a table"),
        ({"assume": {"grwoth": [0.1]}}, "“grwoth”; did you mean growth?"),
        ({"assume": {"growth": [0.1, 25]}}, "growth in year 2 must be from -0.9 to 5; for 25 percent"),
        ({"assume": {"growth": [3]}}, "would mean 300%"),
        ({"assume": {"growth": [float("nan")]}}, "growth in year 1: “nan” is not a number"),
        ({"assume": {"growth": True}}, "growth: “True” is not a number"),
        ({"assume": {"growth": []}}, "from 1 to 10 years, not 0"),
        ({"assume": {"growth": [0.1] * 11}}, "from 1 to 10 years, not 11"),
        ({"assume": {"margin": [0.1, -0.1]}}, "margin must end above 0"),
        ({"assume": {"tax_rate": [0.1]}}, "tax_rate takes one number"),
        ({"assume": {"tax_rate": {"2027": 0.1}}}, "only growth, margin and capex take years"),
        ({"assume": {"growth": {"27": 0.1}}}, "growth: “27” is not a fiscal year"),
        ({"assume": {"growth": {"2027": 0.1, "fy2027": 0.2}}}, "growth gives a year twice"),
        ({"assume": {"growth": {"2027": 25}}}, "growth in 2027 must be from -0.9 to 5; for 25 percent"),
        ({"assume": {"capex": "20b"}}, 'capex takes years, as in { 2027 = "20b" }'),
        ({"assume": {"capex": {"2027": 20}}}, "capex in 2027 is an amount"),
        ({"assume": {"capex": {"2027": "-2b"}}}, "capex in 2027 must be from 0"),
        ({"segments": {"product:x": 0.1}}, "product:x needs growth = "),
        ({"segments": {"product:x": {"margin": [0.1]}}}, "product:x: unknown key “margin”; choose from growth"),
        ({"segments": {"product:x": {"growth": [9]}}}, "product:x: growth in year 1 must be from"),
        ({"segments": {"product:x": {}, "Product:X": {}}}, "product:x is given twice"),
        ({"assume": {"wacc": 0.1, "discount_rate": 0.1}}, "discount_rate is given twice"),
        ({"assume": {"discount_rate": 0.03, "terminal_growth": 0.03}}, "half a point above terminal_growth"),
        ({"wrong_if": {"gros_margin": {"below": 0.1}}}, "did you mean gross_margin?"),
        ({"wrong_if": {"prodcut:x:revenue": {"below": 1}}}, "did you mean product?"),
        ({"wrong_if": {"x:revenue": {"below": 1}}}, "as in product:data_center:revenue_growth"),
        ({"wrong_if": {"price": 3}}, "price needs a limit"),
        ({"wrong_if": {"price": {"belwo": 3}}}, "price: unknown key “belwo”; did you mean below?"),
        ({"wrong_if": {"price": {"below": 3, "above": 2}}}, "below must be less than above"),
        ({"wrong_if": {"product:x:revenue_growth": {"below": 5}}}, "for 5 percent, write 5%"),
    ],
)
def test_what_is_wrong_is_named(view, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        parse_view(view)


def test_a_fact_of_the_users_own_nodes_may_have_a_limit():
    assert parse_view({"wrong_if": {"patents": {"below": 30}}}, has_own_facts=True).limits[0]["threshold"] == 30


def test_one_figure_replaces_a_path():
    assert Options(assume={"growth": 0.1}, paths={"growth": [0.2], "margin": [0.3]}).paths == {"margin": [0.3]}
    assert not Options(assume={"growth": 0.1}, part_paths={"product:x": [0.2]}).part_paths


KEYS = st.sampled_from(["growth", "margin", "capex", "2027", "price", "below", "above", "product:x:revenue"]) | st.text(
    max_size=5
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(["thesis", "assume", "segments", "wrong_if"]), VALUES))
def test_anything_is_read_or_refused(view):
    with suppress(ValueError):
        parse_view(view)
