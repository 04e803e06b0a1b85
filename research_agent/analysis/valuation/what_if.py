"""The base case with one thing changed at a time, and values by other methods. None of them enters the value."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from research_agent.analysis.prices.share_count import is_near
from research_agent.analysis.valuation.engine import (
    NEAR_YEARS,
    VALUE_A_SHARE,
    YEARS,
    Drivers,
    compound,
    forecast,
    growth_for,
    solve,
)
from research_agent.domain.assumptions import NARROWEST_SPREAD
from research_agent.domain.fact import Fact, Source, make_fact, median_id, period_of, shown
from research_agent.domain.memo import Changes
from research_agent.domain.text import listed
from research_agent.domain.valuation import Valuation

AGREES, FEWEST_ANALYSTS = 0.15, 3
_NEAR = 1.5  # times the peers' median
_MOVING = 1.8  # expected earnings over reported ones
_EXPLAINS = 1 / 3  # of a gap
_RATE_STEP, _MARGIN_STEP, _HIGHEST_RETURN = 0.01, 0.01, 0.4
_CHANGED_YEARS, _SQUEEZE = 3, 0.25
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


def gaps_to_checks(facts: Mapping[str, Fact]) -> dict[str, float]:
    """How far each value by another method lies above ours, by its id. A target is for a year ahead."""
    ours = {"value_at_peer_multiple": "fair_value", "value_at_own_multiple": "fair_value"}
    if "analysts" in facts and facts["analysts"]["value"] >= FEWEST_ANALYSTS:
        ours["price_target"] = "value_next_year"
    return {
        check: facts[check]["value"] / facts[name]["value"] - 1
        for check, name in ours.items()
        if check in facts and name in facts and facts[name]["value"] > 0
    }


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

    def without(self, metric: str, share: str, lost: float = 1) -> None:
        """`share` is the id of a share of revenue, and `lost` is how much of that goes."""
        smaller = self._value(base=self._base.base * (1 - lost * self._known[share]["value"]))
        self._put(metric, smaller, "the base case without the lost revenue, at the same margins", share)

    def with_stalled(self, share: str) -> None:
        """`share` is the id of a part's share of the latest rise in revenue."""
        kept, growths = 1 - self._known[share]["value"], self._base.growths
        slower = [min(growth, growth * kept) for growth in growths[:_CHANGED_YEARS]]
        how = "the base case without that share of three years' growth, at the same margins"
        self._put("value_with_driver_stalled", self._value(growths=[*slower, *growths[_CHANGED_YEARS:]]), how, share)

    def with_squeezed(self, share: str) -> None:
        """`share` is the id of a segment's share of operating income."""
        level = self._base.normal_margin * (1 - _SQUEEZE * self._known[share]["value"])
        how = "the base case with a normal margin that lacks a quarter of that share"
        self._put("value_with_segment_squeezed", self._at_level(level), how, share)

    def with_poor_investment(self) -> None:
        value = self._value(return_on_new_capital=min(self._base.discount_rate, self._base.return_on_new_capital))
        self._put("value_with_poor_investment", value, "the base case with new capital that earns the discount rate")

    def without_growth(self) -> None:
        """What its earnings are worth as they stand. Nothing is reinvested beyond depreciation."""
        flat = [self._base.growths[0], *[0.0] * (YEARS - 1)]
        value = self._value(growths=flat, terminal_growth=0.0, capex=())
        self._put("value_without_growth", value, "the base case's margins on its first year's revenue, for ever")

    def in_first_year(self, case: str) -> None:
        revenue = self._valuation["scenarios"][case]["forecast"][0]["revenue"]
        self._put("early_revenue", revenue, f"the {case} case", unit=self._valuation["currency"])

    def after_estimates(self, years: int) -> None:
        """The growth that the price needs after analysts' years. It keeps the shape of ours, so the two compare."""
        first, later = self._base.growths[:years], self._base.growths[years:NEAR_YEARS]

        def value_at(added: float) -> float:
            return self._value(growths=[*first, *(growth + added for growth in later)])

        if (added := growth_for(self._known["price"]["value"], value_at)) is not None:
            how = "the yearly rate from analysts' last year to our fifth"
            self._put("assumed_later_growth", compound(later), how, unit="fraction")
            needed = compound([growth + added for growth in later])
            self._put("implied_later_growth", needed, f"{how} at which value is price", "price", unit="fraction")

    def at_past_levels(self, years: list[str], adjustment: float) -> None:
        """`adjustment` puts a reported margin on the forecast's basis."""
        ordered, normal = sorted(years, key=lambda year: self._known[year]["value"]), self._base.normal_margin
        for metric, year, side in (("value_at_weakest", ordered[0], -1), ("value_at_best", ordered[-1], 1)):
            level = self._known[year]["value"] + adjustment
            if level > 0 and side * (level / normal - 1) > _APART:
                self._put(metric, self._at_level(level), "the base case with that year's level as the normal one", year)

    def at_peers_margin(self) -> None:
        """Unless there is only one, or they earn so much less that they must be in another trade."""
        name, normal = median_id("operating_margin"), self._base.normal_margin
        are_several = name in self._known and len(self._known[name]["source"].get("inputs", [])) != 1
        if are_several and normal / 2 < (level := self._known[name]["value"]) < normal * (1 - _APART):
            self._put("value_at_peer_margin", self._at_level(level), "the base case with their margin as normal", name)

    def at_todays_margin(self) -> None:
        now = self._base.starting_margin
        if now > 0 and abs(self._base.normal_margin / now - 1) > _APART:
            how = "the base case with its starting margin as the normal one"
            self._put("value_at_todays_margin", self._at_level(now), how, "starting_margin")

    def at_lower_margin(self) -> None:
        if (level := self._base.normal_margin - _MARGIN_STEP) > 0:
            self._put(
                "value_at_lower_margin", self._at_level(level), "the base case with a normal margin one point lower"
            )

    def at_other_growth_and_rate(self) -> None:
        for end, case in (("low", "bear"), ("high", "bull")):
            value = self._value(growths=self._valuation["scenarios"][case]["drivers"]["growths"])
            self._put(f"value_at_{end}_growth", value, f"the base case with the {case} case's growth")
        higher = self._value(discount_rate=self._base.discount_rate + _RATE_STEP)
        self._put("value_at_higher_rate", higher, "the base case, discounted at one point more", "discount_rate")

    def at_multiples(self, peers: str | None, own: str) -> None:
        """Each is the id of one of the company's multiples."""
        peers = peers if peers and self._peers_agree(peers) else None
        past = None if own == "pe_ratio" and self._earnings_are_moving() else own
        for metric, ours, other in (
            ("value_at_peer_multiple", peers, peers and median_id(peers)),
            ("value_at_own_multiple", past, f"{own}_history_median"),
        ):
            if ours and other and ours in self._known and other in self._known and self._known[ours]["value"] > 0:
                price, now, then = (self._known[name]["value"] for name in ("price", ours, other))
                how = f"price × {shown(self._known[other])} / {shown(self._known[ours])}"
                self._put(metric, price * then / now, how, "price", ours, other)
        if peers and (value := self.facts.get("value_at_peer_multiple")) and (few := few_peers(self._known, peers)):
            value["label"] = f"Value a share at the multiple of {few} alone"

    def _peers_agree(self, multiple: str) -> bool:
        """A median that lies between two camps is nobody's multiple."""
        if not (middle := self._known.get(median_id(multiple))):
            return False
        theirs = [self._known[name]["value"] for name in middle["source"]["inputs"]]
        return 2 * sum(is_near(value, middle["value"], _NEAR) for value in theirs) >= len(theirs)

    def _earnings_are_moving(self) -> bool:
        """A past multiple of such earnings says more about them than about the price."""
        if not ("pe_ratio" in self._known and "forward_pe" in self._known):
            return False
        return self._known["pe_ratio"]["value"] > _MOVING * self._known["forward_pe"]["value"]

    def in_other_terms(self, multiple: str) -> None:
        """The base value as a multiple, a year on, as a return on today's price, and against the checks."""
        price, value, rate = (self._known[name]["value"] for name in ("price", "fair_value", "discount_rate"))
        if "value_at_peer_multiple" in self.facts and "value_at_own_multiple" not in self.facts:
            multiple = self.facts["value_at_peer_multiple"]["source"]["inputs"][2]
        if multiple in self._known and (now := self._known[multiple]["value"]) > 0:
            how = f"{shown(self._known[multiple])} × base value / price"
            self._put("multiple_at_value", now * value / price, how, "price", multiple, unit="multiple")
        paid = self._known["dividend_yield"]["value"] * price if "dividend_yield" in self._known else 0
        how = "base value × (1 + discount rate), less a year's dividends"
        self._put("value_next_year", value * (1 + rate) - paid, how, "discount_rate")
        self._toward_checks()
        last = (whole := forecast(self._base)).rows[-1]
        if last["profit"] > 0:
            terminal = whole.terminal_present_value * (1 + rate) ** last["years_away"]
            how = "the terminal value over the tenth year's profit after tax"
            self._put("terminal_multiple", terminal / last["profit"], how, unit="multiple")
        if implied := self._rate_for(price):
            self._put("implied_return", implied, "with the base case's cash flows", "price", unit="fraction")

    def _rate_for(self, value: float) -> float | None:
        lowest = self._base.terminal_growth + NARROWEST_SPREAD
        return solve(value, lambda tried: self._value(discount_rate=tried), lowest, _HIGHEST_RETURN)

    def _toward_checks(self) -> None:
        """What parts our value from the nearest check that disagrees: the normal level, or else the discount rate."""
        gaps = {name: gap for name, gap in gaps_to_checks({**self._known, **self.facts}).items() if abs(gap) > AGREES}
        if len({gap > 0 for gap in gaps.values()}) != 1:  # they agree with ours, or lie on both sides of it
            return
        name, ours = min(gaps, key=lambda name: abs(gaps[name])), self._known["fair_value"]["value"]
        level = (self._base.near_margins or [self._base.starting_margin])[-1]
        held = self._at_level(level) if level > 0 and not self._base.margins else ours
        if (held / ours - 1) / gaps[name] > _EXPLAINS:
            self._put("value_at_known_level", held, "the base case with the last known level as the normal one")
        elif rate := self._rate_for(ours * (1 + gaps[name])):
            self._put("rate_at_check", rate, "with the base case's cash flows", name, unit="fraction")

    def turning_points(self) -> None:
        """What would bring the nearer end of the fair range to the price."""
        price, kept = self._known["price"]["value"], 1 - self._known["margin_of_safety"]["value"]
        needed = price * kept if self._known["upside"]["value"] < 0 else price / kept
        how = "at which the price is at the nearer end of the fair range, with all else as in the base case"
        if self._valuation["method"] != "price_to_book":
            growth = growth_for(needed, lambda rate: self._value(growths=self._base.growths_at(rate)))
            if growth is not None:
                self._put(
                    "turning_growth",
                    growth,
                    f"five years' average growth, on a path shaped like ours, {how}",
                    unit="fraction",
                )
        if self._valuation["method"] != "ffo" and (level := solve(needed, self._at_level, 0.001, 1)):
            self._put("turning_margin", level, f"the normal level {how}", unit="fraction")
