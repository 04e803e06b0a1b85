"""The figures that a model reads from passages, and the sums that it names. Those that hold become citable."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from research_agent.domain.answer import Working
from research_agent.domain.fact import Fact
from research_agent.domain.text import clean
from research_agent.writing.answers.arithmetic import BadFormula, Quantity, evaluated, precisely
from research_agent.writing.check import meanings_of
from research_agent.writing.check.figures import figures_in
from research_agent.writing.citable import Citable
from research_agent.writing.replies import CALCULATIONS, FIGURES

_MOST_STEPS = 40  # from a server that ignores the schema's limits
_CURRENCIES = {"euro": "EUR", "pound": "GBP", "yen": "JPY", "rupee": "INR", "franc": "CHF"}
_DOLLARS = ("USD", "CAD", "AUD", "HKD")
# A figure's unit as a fact's, and what its amount is divided by.
_UNITS = {
    "": ("number", 1),
    "percent": ("fraction", 100),
    "points": ("points", 100),
    "basis points": ("points", 10_000),
    "times": ("multiple", 1),
    "pence": ("GBP", 100),
    "day": ("days", 1),
    "year": ("years", 1),
}

LabelCheck = Callable[[str, list[str]], str]  # gives the problem with a label that cites these ids, if it has one


@dataclass
class Worksheet:
    citables: dict[str, Citable]  # it adds to these
    facts: Mapping[str, Fact]
    currency: str  # that the company reports in, if that is known
    check_label: LabelCheck
    steps: dict[str, Working] = field(default_factory=dict)
    problems: dict[str, str] = field(default_factory=dict)  # by id, in words for the model

    def take(self, reply: Mapping[str, list[Any]]) -> None:
        for key, work in ((FIGURES, self._read), (CALCULATIONS, self._calculate)):
            for step in reply.get(key, [])[:_MOST_STEPS]:
                try:
                    if step["id"] in self.citables:
                        raise BadFormula("its id is taken")
                    self._add(work(step))
                except BadFormula as problem:
                    self.problems[step["id"]] = str(problem)

    def with_sources(self, ids: list[str]) -> list[str]:
        """These and all that they rest on, each after what it rests on."""
        found: dict[str, None] = {}

        def visit(name: str) -> None:
            if name not in found:
                for source in self.steps[name]["cites"] if name in self.steps else []:
                    visit(source)
                found[name] = None

        for name in ids:
            visit(name)
        return list(found)

    def _read(self, step: Mapping[str, str]) -> Working:
        source, text = self.citables.get(step["passage"]), step["figure"].replace("−", "-")
        if not source or source["kind"] != "text":
            raise BadFormula("it names no passage")
        figures = figures_in(text)
        if len(figures) != 1 or figures[0].meaning not in meanings_of(source):
            raise BadFormula(f"{clean(text, 40)} is not in its passage exactly, in that unit")
        amount, written_unit = figures[0].meaning
        unit, divisor = self._unit(written_unit)
        if not isinstance(amount, Decimal):
            raise BadFormula("it has no single value")
        sign = -1 if set(text.partition(next(filter(str.isalnum, text)))[0]) & set("-(") else 1
        return _step(step, Quantity(sign * float(amount) / divisor, unit), "", [step["passage"]])

    def _unit(self, written: str) -> tuple[str, int]:
        if written == "dollar":
            return self.currency if self.currency in _DOLLARS else "USD", 1
        if written in _CURRENCIES:
            return _CURRENCIES[written], 1
        if written not in _UNITS:
            raise BadFormula("it is no amount")
        return _UNITS[written]

    def _calculate(self, step: Mapping[str, str]) -> Working:
        known = {name: Quantity(held["value"], held["unit"]) for name, held in {**self.facts, **self.steps}.items()}
        result = evaluated(step["formula"], step["unit"], known)
        return _step(step, result.quantity, result.formula, result.operands)

    def _add(self, step: Working) -> None:
        if problem := self.check_label(step["label"], self.with_sources(step["cites"])):
            raise BadFormula(f"in its label, {problem}")
        origin = f"worked out by code as {step['formula']}, from" if step["formula"] else "read by the writer in"
        self.steps[step["id"]] = step
        source = f"{origin} {', '.join(step['cites'])}"
        self.citables[step["id"]] = Citable(kind="working", text=step["label"], source=source, figure=step["figure"])


def _step(step: Mapping[str, str], quantity: Quantity, formula: str, cites: list[str]) -> Working:
    return Working(
        id=step["id"],
        label=step["label"],
        value=quantity.value,
        unit=quantity.unit,
        figure=precisely(quantity),
        formula=formula,
        cites=cites,
    )
