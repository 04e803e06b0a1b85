"""The base case with one thing changed at a time, and values by other methods. None of them enters the value."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from research_agent.analysis.valuation.engine import NEAR_YEARS, VALUE_A_SHARE, Drivers, forecast, growth_for, solve
from research_agent.domain.assumptions import NARROWEST_SPREAD
from research_agent.domain.fact import Fact, Source, make_fact, median_id, period_of, shown
from research_agent.domain.memo import Changes
from research_agent.domain.text import listed
from research_agent.domain.valuation import Valuation

_RATE_STEP, _MARGIN_STEP, _HIGHEST_RETURN = 0.01, 0.01, 0.4
_CHANGED_YEARS = 3
_APART = 0.08  # of the normal level; a year nearer than this makes no case of its own


def value_of(drivers: Drivers, valuation: Valuation) -> float:
    """Of a share."""
    return VALUE_A_SHARE.evaluate(valuation["per_share"] | {"present_value": forecast(drivers).present_value})


def changed_drivers(valuation: Valuation, changes: Changes) -> Drivers:
    base = Drivers(**valuation["scenarios"]["base"]["drivers"])
    growths = [growth + changes["growth"] for growth in base.growths[:_CHANGED_YEARS]]
    drivers = base.at_level(base.normal_margin + changes["margin"]) if changes["margin"] else base
    rate = base.discount_rate + changes["discount_rate"]
    return replace(drivers, growths=[*growths, *base.growths[_CHANGED_YEARS:]], discount_rate=rate)


def few_peers(facts: Mapping[str, Fact], multiple: str) -> str:
    """Their symbols, where the median of a multiple rests on one or two."""
    symbols = [facts[name]["entity"] for name in facts[median_id(multiple)]["source"]["inputs"]]
    return listed(symbols) if len(symbols) <= 2 else ""


class WhatIf:
    """Collects facts. `facts` and `valuation` are those of a rated company."""

    def __init__(self, facts: Mapping[str, Fact], valuation: Valuation) -> None:
        self._known, self._valuation = facts, valuation
        self._base = Drivers(**valuation["scenarios"]["base"]["drivers"])
        self.facts: dict[str, Fact] = {}

    def _value(self, drivers: Drivers | None = None, **changes: Any) -> float:
        return value_of(drivers or replace(self._base, **changes), self._valuation)

    def _at_level(self, level: float) -> float:
        return self._value(self._base.at_level(level))

    def _put(self, metric: str, amount: float, how: str, *inputs: str, unit: str = "") -> None:
        ours = self._known["fair_value"]
        source = Source(name="derived", detail=how, inputs=["fair_value", *inputs])
        amount = float(f"{amount if unit else max(amount, 0):.12g}")
        self.facts[metric] = make_fact(metric, amount, unit or ours["unit"], period_of(ours), source)

    def without(self, metric: str, share: str) -> None:
        """`share` is the id of a share of revenue."""
        smaller = self._value(base=self._base.base * (1 - self._known[share]["value"]))
        self._put(metric, smaller, "the base case without that revenue, at the same margins", share)

    def at_past_levels(self, years: list[str], adjustment: float) -> None:
        """`adjustment` puts a reported margin on the forecast's basis."""
        ordered, normal = sorted(years, key=lambda year: self._known[year]["value"]), self._base.normal_margin
        for metric, year, side in (("value_at_weakest", ordered[0], -1), ("value_at_best", ordered[-1], 1)):
            level = self._known[year]["value"] + adjustment
            if level > 0 and side * (level / normal - 1) > _APART:
                self._put(metric, self._at_level(level), "the base case with that year's level as the normal one", year)

    def at_lower_margin(self) -> None:
        if (level := self._base.normal_margin - _MARGIN_STEP) > 0:
            self._put(
                "value_at_lower_margin", self._at_level(level), "the base case with a normal margin one point lower"
            )

    def at_other_growth_and_rate(self) -> None:
        for metric, case in (("value_at_low_growth", "bear"), ("value_at_high_growth", "bull")):
            growths = self._valuation["scenarios"][case]["drivers"]["growths"]
            self._put(metric, self._value(growths=growths), f"the base case with the {case} case's growth")
        higher = self._value(discount_rate=self._base.discount_rate + _RATE_STEP)
        self._put("value_at_higher_rate", higher, "the base case, discounted at one point more", "discount_rate")

    def at_multiples(self, peers: str | None, own: str) -> None:
        """Each is the id of one of the company's multiples."""
        for metric, ours, other in (
            ("value_at_peer_multiple", peers, peers and median_id(peers)),
            ("value_at_own_multiple", own, f"{own}_history_median"),
        ):
            if ours and other and ours in self._known and other in self._known and self._known[ours]["value"] > 0:
                price, now, then = (self._known[name]["value"] for name in ("price", ours, other))
                how = f"price × {shown(self._known[other])} / {shown(self._known[ours])}"
                self._put(metric, price * then / now, how, "price", ours, other)
        if peers and (value := self.facts.get("value_at_peer_multiple")) and (few := few_peers(self._known, peers)):
            value["label"] = f"Value a share at the multiple of {few} alone"

    def in_other_terms(self, multiple: str) -> None:
        """The base value as a multiple, a year on, and as a return on today's price."""
        price, value, rate = (self._known[name]["value"] for name in ("price", "fair_value", "discount_rate"))
        if multiple in self._known and (now := self._known[multiple]["value"]) > 0:
            how = f"{shown(self._known[multiple])} × base value / price"
            self._put("multiple_at_value", now * value / price, how, "price", multiple, unit="multiple")
        paid = self._known["dividend_yield"]["value"] * price if "dividend_yield" in self._known else 0
        how = "base value × (1 + discount rate), less a year's dividends"
        self._put("value_next_year", value * (1 + rate) - paid, how, "discount_rate")
        last = (whole := forecast(self._base)).rows[-1]
        if last["profit"] > 0:
            terminal = whole.terminal_present_value * (1 + rate) ** last["years_away"]
            how = "the terminal value over the tenth year's profit after tax"
            self._put("terminal_multiple", terminal / last["profit"], how, unit="multiple")
        lowest = self._base.terminal_growth + NARROWEST_SPREAD
        if implied := solve(price, lambda tried: self._value(discount_rate=tried), lowest, _HIGHEST_RETURN):
            self._put("implied_return", implied, "with the base case's cash flows", "price", unit="fraction")

    def turning_points(self) -> None:
        """What would bring the nearer end of the fair range to the price."""
        price, kept = self._known["price"]["value"], 1 - self._known["margin_of_safety"]["value"]
        needed = price * kept if self._known["upside"]["value"] < 0 else price / kept
        how = "at which the price is at the nearer end of the fair range, with all else as in the base case"
        if self._valuation["method"] != "price_to_book":
            growth = growth_for(needed, lambda rate: self._value(growths=[rate] * NEAR_YEARS))
            if growth is not None:
                self._put("turning_growth", growth, f"the steady growth for five years {how}", unit="fraction")
        if self._valuation["method"] != "ffo" and (level := solve(needed, self._at_level, 0.001, 1)):
            self._put("turning_margin", level, f"the normal level {how}", unit="fraction")
