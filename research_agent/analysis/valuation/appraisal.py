"""Bear, base and bull values a share, what the price assumes, and the stance."""

from dataclasses import replace
from typing import Any

from research_agent.analysis.facts import FactTable
from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.checks import Checks
from research_agent.analysis.valuation.doubts import Doubt
from research_agent.analysis.valuation.engine import (
    HIGHEST_GROWTH,
    LOWEST_GROWTH,
    NEAR_YEARS,
    SHAREHOLDERS_VALUE,
    VALUE_A_SHARE,
    Drivers,
    compound,
    forecast,
    growth_for,
    solve,
)
from research_agent.analysis.valuation.growth import Growth, add_growth_forecast, expect_growth
from research_agent.analysis.valuation.methods import Model, build_model
from research_agent.analysis.valuation.origin import NotRated
from research_agent.analysis.valuation.returns import preferred_dividends
from research_agent.analysis.valuation.scenarios import bear_case, bull_case
from research_agent.analysis.valuation.stance import rate_uncertainty, stance_at
from research_agent.domain import metrics
from research_agent.domain import period as periods
from research_agent.domain.assumptions import FACTS_BY_KEY, NARROWEST_SPREAD
from research_agent.domain.fact import Source
from research_agent.domain.text import figure
from research_agent.domain.valuation import Scenario, Sensitivity, Valuation

# A value this far from the price more likely means that the method or the data is wrong than that the market is.
_CREDIBLE = (0.02, 4.0)
_YEARS_SHOWN = (1, 2, 3, 5, 10)  # whose lines are facts
# What the JSON calls the base and the margin of each method.
ROW_NAMES = {
    "dcf": {"base": "revenue", "year_tax_rate": "tax_rate"},
    "price_to_book": {"base": "book_value", "margin": "return_on_equity"},
    "ffo": {"base": "funds_from_operations", "margin": "share_after_upkeep"},
}


def appraise(measured: Measured, *, with_solutions: bool = True) -> Valuation:
    """Without solutions, there is no implied figure and no sensitivity table. They take most of the time."""
    facts = measured.facts
    if growth := expect_growth(measured):
        add_growth_forecast(measured, growth)
    before, flags = set(facts.by_id), list(facts.flags)
    try:
        model = build_model(measured, growth)
        assert growth  # no model is built without it
        valuation = _Appraisal(measured, model, growth).conclude(with_solutions)
    except NotRated as reason:
        facts.flags = flags
        for name in set(facts.by_id) - before:
            facts.withdraw(name)
        for name in ("fair_value", "implied_growth"):
            facts.not_meaningful(name, "the company is not rated")
        return not_rated(str(reason))
    for key, name in FACTS_BY_KEY.items():
        if (facts.is_pinned(name) or key in measured.paths) and name not in valuation["assumptions"]:
            facts.flag(name, "conflict", f"Your assumption {key} has no part in the method used for this company.")
    if growth.users.parts and model.method == "dcf":
        valuation["split"] = growth.users.split(growth.ours, model.drivers)
    elif growth.users.parts:
        facts.flag("assumed_growth", "conflict", "Your segments have no part in the method used for this company.")
    return valuation


def not_rated(reason: str) -> Valuation:
    return Valuation(stance="not_rated", method="", reason=reason, assumptions=[], bridge={}, sensitivity=None)


def _bridge_values(facts: FactTable, model: Model) -> dict[str, float]:
    """The terms of VALUE_A_SHARE, apart from the present value."""
    claims = {name: sign * facts[name] for name, sign in model.bridge.items()}
    return {
        "minorities": 0.0 - claims.pop("minorities", 0.0),
        "claims": sum(claims.values()),
        "minority_share": model.minority_share,
        "exchange_rate": facts.rate,
        "shares": facts["market_cap"] / facts["price"],
    }


def _rounded(value: Any) -> Any:
    """Short of the digits in which maths libraries differ."""
    return float(f"{value:.10g}") if isinstance(value, int | float) else [_rounded(number) for number in value]


class _Appraisal:
    def __init__(self, measured: Measured, model: Model, growth: Growth) -> None:
        self.measured, self.facts, self.model, self.growth = measured, measured.facts, model, growth
        self.day, self.bridge = periods.day(measured.as_of), _bridge_values(measured.facts, model)
        self.is_fragile = measured.business.is_leveraged or measured.business.is_cyclical or model.down_year is not None
        names = [*model.assumptions, "minority_share"] if model.minority_share else model.assumptions
        self.used = [name for name in names if name in self.facts]
        inputs = (model.base_fact, *self.used, *model.bridge, "exchange_rate", "shares_outstanding")
        self.inputs = [name for name in inputs if name in self.facts]
        self.has_users_figures = bool(measured.paths or measured.part_paths) or any(
            map(self.facts.is_pinned, (*self.inputs, "price", "market_cap", "operating_margin", "net_income"))
        )

    def value(self, drivers: Drivers | None = None, more_debt: float = 0.0, **changes: Any) -> float:
        whole = forecast(replace(drivers or self.model.drivers, **changes)).present_value
        return VALUE_A_SHARE.evaluate(self.bridge | {"present_value": whole - more_debt})

    def put(self, metric: str, amount: float, how: str) -> None:
        self.facts.put(metric, amount, self.day, Source(name="derived", detail=how, inputs=self.inputs))

    def conclude(self, with_solutions: bool) -> Valuation:
        facts, model, base = self.facts, self.model, self.value()
        self._check_credible(base)
        self.put("fair_value", base, model.why)
        cases = {
            "bear": bear_case(model, self.growth, self.value),
            "base": model.drivers,
            "bull": bull_case(model, self.growth, self.value),
        }
        for name in ("bear", "bull"):
            rate, normal = compound(cases[name].growths[:NEAR_YEARS]), cases[name].normal_margin
            how = f"the base case with five years' growth of {rate:.1%} and normal profitability of {normal:.1%}"
            self.put(f"fair_value_{name}", self.value(cases[name]), how)
        facts.derive("upside", metrics.fair_value / metrics.price - 1)
        uncertainty = rate_uncertainty(facts, is_fragile=self.is_fragile)
        checks = Checks(self.measured, model, self.growth, is_users=self.has_users_figures)
        for doubt in filter(None, [model.doubt, *checks.doubts]):
            other = self._value_in_doubt(base, doubt)
            if doubt.more_debt:
                checks.add_debt(doubt, other)
        if with_solutions:
            self._add_implied()
        scenarios = {name: self._scenario(drivers) for name, drivers in cases.items()}
        self._add_years([scenarios["base"]["forecast"][year - 1] for year in _YEARS_SHOWN])
        terminal = scenarios["base"]["terminal_present_value"]
        if (whole := forecast(model.drivers).present_value) > 0:
            self.put("terminal_share", terminal / whole, "the terminal value's part of the present value")
            self.put("business_value", whole, "ten years' cash flows and the terminal value, discounted")
            owned = SHAREHOLDERS_VALUE.evaluate(self.bridge | {"present_value": whole})
            self.put("shareholders_value", owned, "the business and its other assets, less debts and minorities")
        return Valuation(
            stance=stance_at(facts, base),
            method=model.method,
            reason=model.why,
            assumptions=[*self.used, "margin_of_safety"],
            bridge=model.bridge,
            sensitivity=self._sensitivity() if with_solutions else None,
            uncertainty=uncertainty,
            currency=facts.reporting_currency,
            base=model.base_fact,
            forecast=scenarios["base"]["forecast"],
            terminal_present_value=terminal,
            scenarios=scenarios,
            checks=checks.results,
            per_share={name: _rounded(amount) for name, amount in self.bridge.items()},
        )

    def _add_years(self, rows: list[dict[str, float]]) -> None:
        source = Source(name="derived", detail="the base case", inputs=self.inputs)
        for row in rows:
            for line, amount in self._lines(row).items():
                self.facts.put(f"forecast_{line}", amount, periods.fiscal_year(int(row["year"])), source, dated=True)

    def _lines(self, row: dict[str, float]) -> dict[str, float]:
        if self.model.method == "dcf":
            names = ("revenue", "growth", "operating_income", "margin", "net_income", "eps", "capex")
            return {line: row[line] for line in names} | {"cash_flow": _rounded(row["profit"] - row["reinvestment"])}
        if not self.model.drivers.near_margins:  # there is no estimate to set them beside
            return {}
        common = row["profit"] - preferred_dividends(self.measured)
        lines = {"net_income": _rounded(common), "eps": _rounded(common / self.bridge["shares"])}
        return lines | ({"roe": row["return_on_equity"]} if "return_on_equity" in row else {})

    def _check_credible(self, base: float) -> None:
        price = self.facts["price"]
        if not base > 0:
            raise NotRated(
                "on its normal earnings the business is worth less than its debts, so the shares are an option"
            )
        if not _CREDIBLE[0] <= base / price <= _CREDIBLE[1]:
            size = "a tiny fraction of" if base < price else "many times"
            if not self.has_users_figures:
                raise NotRated(f"the method gives {size} the price, which must rest on what the accounts do not show")
            self.facts.flag("fair_value", "implausible", f"With your figures the value is {size} the price.")

    def _value_in_doubt(self, base: float, doubt: Doubt) -> str:
        other = self.value(doubt.drivers, doubt.more_debt)
        ours, theirs = (figure(amount, self.facts.quote_currency) for amount in (base, other))
        text = f"a share is worth {ours} on its statements and {theirs} on {doubt.words}"
        if stance_at(self.facts, base) != stance_at(self.facts, other):
            raise NotRated(f"{text}, and the two give different stances")
        self.facts.flag("fair_value", "conflict", f"Tried both ways, {text}. The stance is the same.")
        return theirs

    def _scenario(self, drivers: Drivers) -> Scenario:
        result, names = forecast(drivers), ROW_NAMES[self.model.method]
        rows = [
            {"year": year} | {names.get(name, name): _rounded(amount) for name, amount in row.items()}
            for year, row in enumerate(result.rows, self.model.first_year or self.growth.first_year)
        ]
        return Scenario(
            value=float(f"{self.value(drivers):.12g}"),
            forecast=rows,
            terminal_present_value=_rounded(result.terminal_present_value),
            drivers={name: _rounded(given) for name, given in vars(drivers).items()},
        )

    def _add_implied(self) -> None:
        price = self.facts["price"]

        def at_steady(growth: float) -> float:
            return self.value(growths=[growth] * NEAR_YEARS)

        if (steady := growth_for(self.facts["fair_value"], at_steady)) is not None:
            self.put("steady_growth", steady, "the steady growth for five years that gives the base value")
        if (implied := growth_for(price, at_steady)) is None:
            span = f"from {LOWEST_GROWTH:.0%} to {HIGHEST_GROWTH:.0%} a year"
            self.facts.not_meaningful("implied_growth", f"no growth {span} makes the value equal the price")
        else:
            self.put(
                "implied_growth", implied, "the growth for five years, fading over five more, at which value is price"
            )
        name = {"dcf": "implied_margin", "price_to_book": "implied_roe"}.get(self.model.method)
        if name and (level := solve(price, lambda trial: self.value(self.model.drivers.at_level(trial)), 0.001, 1)):
            self.put(name, level, "the normal level at which value is price, at the base case's growth")

    def _sensitivity(self) -> Sensitivity:
        base = self.model.drivers
        middle = compound(base.growths[:NEAR_YEARS])
        step = min(max(0.01, (self.growth.high - self.growth.low) * (1 + middle) / 4), 0.05)
        growths = [middle + count * step for count in (-2, -1, 0, 1, 2)]
        paths = list(map(base.growths_at, growths))
        rates = [base.discount_rate + change for change in (-0.01, 0, 0.01)]
        rates = [rate for rate in rates if rate >= base.terminal_growth + NARROWEST_SPREAD]
        return Sensitivity(
            growth=[round(growth, 6) for growth in growths],
            discount_rate=[round(rate, 6) for rate in rates],
            values=[[float(f"{self.value(growths=path, discount_rate=rate):.8g}") for path in paths] for rate in rates],
        )
