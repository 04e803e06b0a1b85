"""Arithmetic that is written once, and can be evaluated, printed in words, or put in a spreadsheet."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

_PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}
_FUNCTIONS = {"min": min, "max": max, "positive": lambda value: value if value > 0 else math.nan}
_UNDEFINED = (ZeroDivisionError, OverflowError, ValueError)


@dataclass(frozen=True)
class _Syntax:
    term: Callable[["Formula"], str]
    templates: Mapping[str, str]  # by operation; the default is the operator between its operands


@dataclass(frozen=True)
class Formula:
    """Built from `term`s and numbers with Python's operators."""

    operation: str  # an operator, one of the functions above, "term" or "number"
    operands: tuple["Formula", ...] = ()
    name: str = ""  # a term's, or a number's digits
    words: str = ""

    def __add__(self, other: "Operand") -> "Formula":
        return _apply("+", self, other)

    def __radd__(self, other: float) -> "Formula":
        return _apply("+", other, self)

    def __sub__(self, other: "Operand") -> "Formula":
        return _apply("-", self, other)

    def __rsub__(self, other: float) -> "Formula":
        return _apply("-", other, self)

    def __mul__(self, other: "Operand") -> "Formula":
        return _apply("*", self, other)

    def __rmul__(self, other: float) -> "Formula":
        return _apply("*", other, self)

    def __truediv__(self, other: "Operand") -> "Formula":
        return _apply("/", self, other)

    def __pow__(self, other: "Operand") -> "Formula":
        return _apply("^", self, other)

    def __neg__(self) -> "Formula":
        return _apply("neg", self)

    @cached_property
    def parts(self) -> tuple["Formula", ...]:
        """Itself and every subexpression, outermost first."""
        return (self, *(part for operand in self.operands for part in operand.parts))

    @cached_property
    def inputs(self) -> tuple[str, ...]:
        """The names of its terms, in the order in which they first appear."""
        return tuple(dict.fromkeys(part.name for part in self.parts if part.operation == "term"))

    def replacing(self, formulas: Mapping[str, "Formula"]) -> "Formula":
        """With these formulas in place of the terms that they are listed under."""
        if self.operation == "term" or not formulas:
            return formulas.get(self.name, self)
        return Formula(
            self.operation, tuple(operand.replacing(formulas) for operand in self.operands), self.name, self.words
        )

    def evaluate(self, values: Mapping[str, float]) -> float:
        """NaN where the result is undefined."""
        try:
            return self._function(values)
        except _UNDEFINED:
            return math.nan

    @cached_property
    def _function(self) -> Callable[[Mapping[str, float]], float]:
        return _compiled(self._in_python(lambda term: f"values[{term.name!r}]"))

    def _in_python(self, term: Callable[["Formula"], str]) -> str:
        return self._written(_Syntax(term, {name: name + "({})" for name in _FUNCTIONS} | {"^": "pow({})"}))

    def __str__(self) -> str:
        return self._in_words

    @cached_property
    def _in_words(self) -> str:
        templates = {"min": "min({})", "max": "max({})", "positive": ""}
        return self._written(_Syntax(lambda term: term.words, templates)).replace(" * ", " × ")

    def spreadsheet(self, cells: Mapping[str, str]) -> str:
        """`cells` gives each term's cell or defined name."""
        templates = {"min": "MIN({})", "max": "MAX({})", "positive": "IF({0} > 0, {0}, NA())"}
        return "=" + self._written(_Syntax(lambda term: cells[term.name], templates))

    def _written(self, syntax: _Syntax, least_precedence: int = 0) -> str:
        if self.operation == "term":
            return syntax.term(self)
        if self.operation == "number":
            return f"({self.name})" if least_precedence and float(self.name) < 0 else self.name
        if self.operation == "neg":
            return f"(-{self.operands[0]._written(syntax, _PRECEDENCE['^'] + 1)})"
        if (template := syntax.templates.get(self.operation)) == "":
            return self.operands[0]._written(syntax, least_precedence)
        if template:
            return template.format(", ".join(operand._written(syntax) for operand in self.operands))
        precedence, (left, right) = _PRECEDENCE[self.operation], self.operands
        text = f"{left._written(syntax, precedence)} {self.operation} {right._written(syntax, precedence + 1)}"
        return f"({text})" if precedence < least_precedence else text


Operand = Formula | float


def term(name: str, words: str = "") -> Formula:
    return Formula("term", name=name, words=words or name.replace("_", " "))


def number(value: float) -> Formula:
    return Formula("number", name=repr(value).removesuffix(".0"))


def minimum(*operands: Operand) -> Formula:
    return _apply("min", *operands)


def maximum(*operands: Operand) -> Formula:
    return _apply("max", *operands)


def positive(operand: Formula, words: str = "") -> Formula:
    """Undefined unless above zero, since a negative over a negative looks healthy.

    With `words` for the operand, the memo says that this is why the figure is missing.
    """
    return Formula("positive", (operand,), words=words)


def in_turn(formulas: Mapping[str, Formula]) -> Callable[[Mapping[str, float]], dict[str, float]]:
    """Evaluates formulas that may use the results of those before them. If one is undefined, all are NaN.

    They are compiled as one, since solving for an implied rate evaluates a forecast a hundred times.
    """
    done: list[str] = []
    entries = []
    for name, formula in formulas.items():
        source = formula._in_python(lambda term: term.name if term.name in done else f"values[{term.name!r}]")
        entries.append(f"{name!r}: ({name} := {source})")
        done.append(name)
    function: Any = _compiled(f"{{{', '.join(entries)}}}")

    def evaluate(values: Mapping[str, float]) -> dict[str, float]:
        try:
            return function(values)  # type: ignore[no-any-return]
        except _UNDEFINED:
            return dict.fromkeys(formulas, math.nan)

    return evaluate


@lru_cache(maxsize=1024)  # many formulas are built anew for each year and each memo
def _compiled(source: str) -> Callable[[Mapping[str, float]], float]:
    function: Callable[[Mapping[str, float]], float] = eval(f"lambda values: {source}", {**_FUNCTIONS, "pow": math.pow})
    return function


def _apply(operation: str, *operands: Operand) -> Formula:
    parts = (operand if isinstance(operand, Formula) else number(operand) for operand in operands)
    return Formula(operation, tuple(parts))
