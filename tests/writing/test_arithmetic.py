"""The formulas that a model names, and code works out."""

import random
from fractions import Fraction

import pytest

from research_agent.writing.answers.arithmetic import BadFormula, Quantity, evaluated, precisely

KNOWN = {
    "now": Quantity(8.4e9, "USD"),
    "before": Quantity(7e9, "USD"),
    "outlay": Quantity(-504e6, "USD"),
    "product:a.b-c:revenue": Quantity(2.1e9, "USD"),
    "euros": Quantity(5e9, "EUR"),
    "shares": Quantity(4e8, "shares"),
    "margin": Quantity(0.4, "fraction"),
    "none": Quantity(0, "USD"),
}


@pytest.mark.parametrize(
    ("formula", "unit", "working", "printed"),
    [
        ("{now} / {before} - 1", "percent", "$8,400 million ÷ $7,000 million − 1", "20%"),
        ("(now - before) / before", "percent", "($8,400 million − $7,000 million) ÷ $7,000 million", "20%"),
        ("now + outlay", "money", "$8,400 million + (-$504 million)", "$7,896 million"),
        ("{now} ÷ {shares}", "money", "$8,400 million ÷ 400 million", "$21.00"),
        ("now * margin", "money", "$8,400 million × 40%", "$3,360 million"),
        ("365 * {product:a.b-c:revenue} / now", "days", "365 × $2,100 million ÷ $8,400 million", "91.25 days"),
        ("(now / before) ^ (1 / 2) - 1", "percent", "($8,400 million ÷ $7,000 million) ^ (1 ÷ 2) − 1", "9.54%"),
        ("outlay / now", "times", "(-$504 million) ÷ $8,400 million", "-0.060×"),
    ],
)
def test_a_formula_is_worked_out_and_shown(formula, unit, working, printed):
    result = evaluated(formula, unit, KNOWN)
    assert (result.formula, precisely(result.quantity)) == (working, printed)


@pytest.mark.parametrize(
    ("formula", "unit", "why"),
    [
        ("now * 1.37", "money", "no figure's id"),
        ("now / before * 100", "percent", "no figure's id"),
        ("now + 5", "money", "mixes money"),
        ("now + margin", "money", "mixes money"),
        ("now - euros", "money", "mixes currencies"),
        ("now / shares * outlay", "money", "not in the unit"),
        ("now - before", "percent", "not in the unit"),
        ("now / before", "money", "not in the unit"),
        ("now / none", "times", "cannot be worked out"),
        ("(outlay / now) ^ (1 / 2)", "times", "cannot be worked out"),
        ("margin + 9 ** 9 ** 9", "times", "cannot be worked out"),
        ("3 * 4", "number", "rests on no figure"),
        ("later / now", "times", "later is no fact"),
        ("__import__('os').getcwd()", "number", "is no fact"),
        ("now(before)", "money", "may hold only"),
        ("[now][1]", "money", "may hold only"),
        ("now +", "money", "cannot be worked out"),
        ("now" + " + now" * 200, "money", "too long"),
    ],
)
def test_anything_else_is_refused_with_its_reason(formula, unit, why):
    with pytest.raises(BadFormula, match=why):
        evaluated(formula, unit, KNOWN)


def test_random_formulas_agree_with_exact_arithmetic():
    chance = random.Random(26)
    known = {f"x{number}": Quantity(chance.randint(1, 999), "number") for number in range(6)}

    def tree(depth):
        if not depth:
            name = chance.choice(list(known))
            return f"{{{name}}}", Fraction(known[name].value)
        (left, first), (right, second) = tree(depth - 1), tree(chance.randrange(depth))
        results = {"+": first + second, "-": first - second, "*": first * second}
        sign, value = chance.choice([*results.items(), *([("/", first / second)] if second else [])])
        return f"({left} {sign} {right})", value

    for formula, value in (tree(3) for _ in range(300)):
        assert evaluated(formula, "number", known).quantity.value == pytest.approx(float(value), rel=1e-9, abs=1e-6)


def test_random_text_is_a_result_or_a_refusal():
    chance, refused = random.Random(27), 0
    pieces = [*KNOWN, *"()+-*/^{}.,[]'\0é ", "2", "1e400", "1j", "_0"]
    for _ in range(2000):
        try:
            evaluated(" ".join(chance.choices(pieces, k=chance.randint(0, 6))), "money", KNOWN)
        except BadFormula:
            refused += 1
    assert 1800 < refused < 2000
