import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.domain.formula import in_turn, maximum, minimum, number, positive, term

a, b, c = term("a", "sales"), term("b"), term("c")
OPERATIONS = [
    lambda x, y: x + y,
    lambda x, y: x - y,
    lambda x, y: x * y,
    lambda x, y: x / y,
    lambda x, y: -x + y,
]
LEAVES = st.sampled_from([(a, 3.0), (b, -7.0), (c, 0.5), (number(2), 2.0), (number(-1.5), -1.5)])


def joined(parts):
    operation, (left, x), (right, y) = parts
    return (operation(left, right), operation(x, y)) if y else (left, x)


@settings(derandomize=True, max_examples=300)
@given(st.recursive(LEAVES, lambda inner: st.tuples(st.sampled_from(OPERATIONS), inner, inner).map(joined)))
def test_the_value_the_words_and_the_spreadsheet_agree_with_plain_arithmetic(case):
    formula, expected = case
    assert formula.evaluate({"a": 3.0, "b": -7.0, "c": 0.5}) == expected
    assert eval(str(formula).replace("×", "*"), {"sales": 3.0, "b": -7.0, "c": 0.5}) == expected
    cells = formula.spreadsheet({"a": "A1", "b": "B1", "c": "C1"})
    assert eval(cells.removeprefix("="), {"A1": 3.0, "B1": -7.0, "C1": 0.5}) == expected


def test_functions_in_each_form():
    formula = minimum(1, maximum(0, a)) / positive(b + c) ** 2
    assert str(formula) == "min(1, max(0, sales)) / (b + c) ^ 2"
    cells = {"a": "A1", "b": "B1", "c": "rate"}
    assert formula.spreadsheet(cells) == "=MIN(1, MAX(0, A1)) / IF(B1 + rate > 0, B1 + rate, NA()) ^ 2"
    assert (formula.inputs, formula.evaluate({"a": 5, "b": 1, "c": 1})) == (("a", "b", "c"), 0.25)


@pytest.mark.parametrize("formula", [a / (b - b), b / positive(b), b**c, a ** number(1e9)])
def test_what_is_undefined_is_nan(formula):
    assert math.isnan(formula.evaluate({"a": 3.0, "b": -7.0, "c": 0.5}))


@settings(derandomize=True, max_examples=100)
@given(
    st.lists(
        st.recursive(LEAVES, lambda inner: st.tuples(st.sampled_from(OPERATIONS), inner, inner).map(joined)),
        min_size=3,
        max_size=3,
    )
)
def test_formulas_in_turn_give_what_they_give_one_by_one(cases):
    formulas = dict(zip("bca", (formula for formula, _ in cases), strict=True))
    given_values = {"a": 3.0, "b": -7.0, "c": 0.5}
    expected = dict(given_values)
    for name, formula in formulas.items():
        expected[name] = formula.evaluate(expected)
    found = in_turn(formulas)(given_values)
    assert all(map(math.isnan, found.values())) if any(map(math.isnan, expected.values())) else found == expected
