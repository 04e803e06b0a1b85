"""Evaluates a formula that a model names. It is parsed into a tree and walked, and nothing in it is run."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from research_agent.domain.text import figure, is_money
from research_agent.writing.placeholders import PLACEHOLDER

# Counts of periods and of days. Any other number would be a figure with no source.
CONSTANTS = frozenset({*range(1, 13), 52, 360, 365})
UNITS = {"percent": "fraction", "points": "points", "times": "multiple", "days": "days", "number": "number"}
_LONGEST = 400  # characters
_OPERATORS: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_SPELLINGS = str.maketrans({"×": "*", "÷": "/", "−": "-", "^": "**"})
_BARE_ID = re.compile(r"[A-Za-z_][\w:]*", re.ASCII)


class BadFormula(ValueError):
    """The message is for the model."""


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: str  # as a fact's


@dataclass(frozen=True)
class Result:
    quantity: Quantity
    formula: str  # with the figures in it
    operands: list[str]


def evaluated(formula: str, unit: str, known: Mapping[str, Quantity]) -> Result:
    """`unit` says how to print a result that is not money. Whether it is money follows from the operands."""
    if len(formula) > _LONGEST:
        raise BadFormula("it is too long")
    operands: list[str] = []

    def numbered(match: re.Match[str]) -> str:
        if (name := match["id"] or match[0]) not in known:
            raise BadFormula(f"{name} is no fact, figure or earlier calculation")
        operands.append(name)
        return f"_{len(operands) - 1} "

    source = re.sub(
        f"{PLACEHOLDER.pattern}|{_BARE_ID.pattern}", numbered, formula.translate(_SPELLINGS), flags=re.ASCII
    )
    quantities = {f"_{place}": known[name] for place, name in enumerate(operands)}
    currencies = {quantity.unit for quantity in quantities.values() if is_money(quantity.unit)}
    if not operands or len(currencies) > 1:
        raise BadFormula("it mixes currencies" if operands else "it rests on no figure")
    try:
        tree = ast.parse(source.strip(), mode="eval").body
        value, power = _value(tree, quantities)
    except (SyntaxError, RecursionError, ArithmeticError, ValueError) as error:
        raise BadFormula(str(error) if isinstance(error, BadFormula) else "it cannot be worked out") from None
    if not math.isfinite(value) or abs(value) > 1e18:
        raise BadFormula("it cannot be worked out")
    if power not in (0, 1) or (power == 1) == (unit in UNITS):
        raise BadFormula("its result is not in the unit that it names")
    result = Quantity(value, currencies.pop() if power else UNITS[unit])
    return Result(result, _written(tree, quantities), list(dict.fromkeys(operands)))


def _value(node: ast.expr, quantities: Mapping[str, Quantity]) -> tuple[float, int]:
    """Also the power of money in it: 1 for an amount, and 0 for a ratio."""
    match node:
        case ast.Name(name) if name in quantities:
            return quantities[name].value, int(is_money(quantities[name].unit))
        case ast.Constant(int(number) | float(number)):
            if number not in CONSTANTS:
                raise BadFormula(f"{number} is no figure's id, and no count of periods or days")
            return float(number), 0
        case ast.UnaryOp(ast.USub(), operand):
            value, power = _value(operand, quantities)
            return -value, power
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            (first, first_power), (second, second_power) = _value(left, quantities), _value(right, quantities)
            return _OPERATORS[type(sign)](first, second), _power(sign, first_power, second_power)
    raise BadFormula("it may hold only ids, brackets and + - * / ^")


def _power(sign: ast.operator, first: int, second: int) -> int:
    if isinstance(sign, ast.Mult | ast.Div):
        return first + second if isinstance(sign, ast.Mult) else first - second
    if first != second or (isinstance(sign, ast.Pow) and first):
        raise BadFormula("it mixes money with what is not money; give each figure its currency and scale")
    return first


def _written(tree: ast.expr, quantities: Mapping[str, Quantity]) -> str:
    def operand(name: re.Match[str]) -> str:
        text = precisely(quantities[name[0]])
        return f"({text})" if text.startswith("-") else text

    text = ast.unparse(tree).replace("**", "^").replace("*", "×").replace("/", "÷").replace(" - ", " − ")
    return re.sub(r"_\d+", operand, text)


def precisely(quantity: Quantity) -> str:
    """With more digits than a memo prints, so that a reader can repeat the sum."""
    value, unit = quantity.value, quantity.unit
    sign = "-" if value < 0 else ""
    if is_money(unit) or unit in ("number", "shares"):
        symbol = figure(0, unit).removesuffix("0.00") if is_money(unit) else ""
        if abs(value) >= 1e6:
            return f"{sign}{symbol}{_trimmed(abs(value) / 1e6, 1 if abs(value) >= 1e8 else 3)} million"
        return f"{sign}{symbol}{_trimmed(abs(value), 2) if abs(value) >= 1000 or not symbol else _digits(abs(value))}"
    if unit in ("fraction", "points"):
        return _digits(value * 100).rstrip("0").rstrip(".") + ("%" if unit == "fraction" else " points")
    return _digits(value) + ("×" if unit == "multiple" else f" {unit}")


def _digits(value: float) -> str:
    return f"{value:,.2f}" if abs(value) >= 0.1 or not value else f"{value:.{1 - math.floor(math.log10(abs(value)))}f}"


def _trimmed(value: float, places: int) -> str:
    return _digits(value) if value < 1 else f"{value:,.{places}f}".rstrip("0").rstrip(".")
