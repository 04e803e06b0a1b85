"""The operating margin: today's, that of the near years, and the normal one with the range that the scenarios use."""

import math
from dataclasses import dataclass
from statistics import fmean, median
from typing import NamedTuple

from research_agent.analysis.accounts.fundamentals import aligned
from research_agent.analysis.accounts.statements import Column
from research_agent.analysis.facts import FactTable
from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.near_margins import (
    held_to,
    move_since_statements,
    near_margins,
    quarterly_margins,
    underlying_margin,
    within_reach,
)
from research_agent.analysis.valuation.near_years import guided
from research_agent.analysis.valuation.origin import ASSUMED, CYCLE, NotRated, Range, assume, clamp
from research_agent.analysis.valuation.outlook import MarginOutlook, margin_outlook
from research_agent.analysis.valuation.outlook_rule import margin_years
from research_agent.analysis.valuation.statement import BelowTheLine, rent_in_depreciation
from research_agent.domain.fact import Source, fact_id
from research_agent.domain.period import fiscal_year
from research_agent.domain.text import figure, listed

_HIGHEST = 0.9
_WIDEST_ADJUSTMENT = 0.1  # to a reported margin, where no estimate bears it out
_CLIMB, _CLIMBING_YEARS = 1.25, 3  # a margin at its record, and this much higher than that long ago, is still climbing
_UNSEEN = 0.001
_PEAK = 1.1  # times every other margin, the present and coming ones included
_WIDEST_PEAK = 0.15  # above its usual margin; half of what lies beyond is taken to be competed away
_FEWEST_CHARGES = 3  # years, all with unusual costs, that show them to be usual


class _Level(NamedTuple):
    """A normal margin."""

    value: float
    reason: str
    workings: tuple[str, ...] = ()

    def less(self, amount: float, reason: str, working: str) -> "_Level":
        return _Level(self.value - amount, f"{self.reason}, {reason}", (*self.workings, working))


@dataclass(frozen=True)
class Margins:
    near: list[float]
    cases: Range
    best: float  # of its record, on the forecast's basis
    best_when: str
    amortization: float  # the amount that is added back
    cuts: list[str]  # why each near margin is below the one that its evidence implies, or ""


def assume_margins(
    measured: Measured, first_year: int, revenues: list[float], below: BelowTheLine, *, is_cyclical: bool
) -> Margins:
    """`revenues` are our own for the first years, whatever the user assumes."""
    facts, accounts = measured.facts, measured.accounts
    years = [
        year
        for year in measured.comparable_years
        if year.has("operating_income", "revenue") and year.value("revenue") > 0
    ]
    column, years = accounts.latest("operating_income", "revenue"), years[-10:]
    if not column or not years or column.value("revenue") <= 0:
        raise NotRated("it has no record of sales and margins to build on")
    added_back, highest = _amortization_share(measured), _gross_margin(facts)
    underlying = min(underlying_margin(column, added_back), highest)
    # A cyclical's gross margin moves with its prices, and so is no ceiling on the years ahead.
    ceiling = _HIGHEST if is_cyclical else max([highest, *list(quarterly_margins(measured, 0).values())[-1:]])
    near = [held_to(ceiling, known) for known in near_margins(measured, first_year, revenues, below, underlying)]

    if near and not guided(measured, "operating_income", first_year):
        near[0] = within_reach(near[0], measured, first_year, revenues[0], added_back)

    def adjusted(year: Column) -> float:
        """One-offs and amortisation are added back only as far as the coming years bear them out."""
        reported = year.value("operating_income") / year.value("revenue")
        borne_out = max((known.value for known in near), default=reported + _WIDEST_ADJUSTMENT)
        return min(underlying_margin(year, added_back), max(reported, borne_out), ceiling)

    ours, history = adjusted(column), list(map(adjusted, years))
    reported = [year.value("operating_income") / year.value("revenue") for year in years]
    reported += [] if column is years[-1] else [column.value("operating_income") / column.value("revenue")]
    now = _assume_start(measured, column, ours, has_amortization=bool(added_back))
    near = [known._replace(value=min(known.value + now - ours, 1.0)) for known in near]  # a user's start moves them too
    for year, known in enumerate(near, first_year):
        source = Source(name="derived", detail=known.origin, inputs=list(known.inputs))
        facts.put("near_margin", known.value, fiscal_year(year), source, dated=True)

    labels, coming = [*(year.label for year in years), column.label], [known.value for known in near]
    record = [*zip(reported, labels, strict=False)]
    record += [(margin, f"{label}, adjusted") for margin, label in zip([*history, now], labels, strict=True)]
    if near and (moved := move_since_statements(measured)):
        record.append((min(now * moved, coming[0]), "the latest twelve months, estimated from net income"))
    best, when = max(record, key=lambda year: round(year[0], 4))
    # A reported margin above the adjusted one had a gain in it, and is no level to return to.
    peak = max(margin for margin, _ in record[len(reported) :])
    outlook = margin_outlook(now, history, is_cyclical=is_cyclical)
    if is_cyclical:
        level = _mid_cycle(now, history, coming)
    else:
        level = _steady(
            outlook, now, history, coming, math.inf if _is_climbing(reported) else peak, first_year + len(near) - 1
        )
    level = _lasting(level, history, years, added_back)
    if level.value > ceiling:
        level = _Level(ceiling, "nine tenths of the gross margin, the most allowed")
    if isinstance(given := measured.paths.get("margin"), list):
        facts.put("assumed_margin", given[-1], ASSUMED, {"name": "user", "detail": "the last of your margins"})
    else:
        past = [fact_id("operating_margin", year.period) for year in years]
        inputs = ("starting_margin", *past, *(near[-1].inputs if near else ()))
        assume(facts, "assumed_margin", level.value, ". ".join([level.reason, *level.workings]), *inputs)
    # Half the measured range: growth and margin seldom both reach their one-in-ten outcome.
    # That range is of single years, and a normal margin lasts through good ones too, so the bear keeps most of it.
    normal = facts["assumed_margin"]
    bear, bull = normal - (outlook.normal - outlook.low) / 2, normal + (outlook.high - outlook.normal) / 2
    # The cases hold the base case's own first years between them.
    bear = clamp(min([now, *coming]), 0.6 * normal, max(bear, 0.6 * normal))
    cases = Range(bear, max([min(bull, max(ceiling, normal)), *coming]))
    amortization = added_back * column.value("revenue")
    return Margins(coming, cases, best, when, amortization, [known.cut for known in near])


def _assume_start(measured: Measured, column: Column, ours: float, *, has_amortization: bool) -> float:
    facts = measured.facts
    lines = (aligned(facts, measured.accounts, "operating_income", "revenue") or {}).values()
    if any(map(facts.is_pinned, ("operating_margin", "operating_income", "revenue"))) and "operating_margin" in facts:
        now = min(facts["operating_margin"], _gross_margin(facts))
        assume(facts, "starting_margin", now, "the operating margin with your figures", *lines)
        return facts["starting_margin"]
    what = "unusual items and most amortisation of intangibles" if has_amortization else "unusual items"
    change = ours - column.value("operating_income") / column.value("revenue")
    is_adjusted = abs(change) >= 0.0005
    basis = f"before {what}" if is_adjusted else "as reported"
    assume(facts, "starting_margin", ours, f"the operating margin {basis} ({column.label})", *lines)
    if is_adjusted:
        origin = f"{what}, as far as the near years bear them out, and else by at most ten points"
        assume(facts, "margin_adjustment", change, origin, "starting_margin", *lines)
    return facts["starting_margin"]


def _steady(
    outlook: MarginOutlook, now: float, history: list[float], near: list[float], peak: float, year: int
) -> _Level:
    """A margin that is still climbing has no `peak`. `year` is that of the last near margin."""
    level, usual = _Level(outlook.normal, outlook.origin), median(margin_years(history, False))
    if level.value > (mended := usual / 2 + max(now, 0) * 2 / 3) > now:  # the rule was fitted on survivors
        level = _Level(mended, "a partial recovery")
    if not near:
        return level
    if near[-1] > level.value and peak == math.inf:
        return _Level(near[-1], f"a record that we expect for FY{year} and take to last")
    if (mean := fmean([level.value, near[-1]])) > peak > 0:
        which = "its best so far, before one-offs"
        if peak > max(*history, now):
            which = "what its newest earnings imply"
        return _Level(peak, which, ("Estimates are higher, and we do not take a new peak to last",))
    start = now if math.isclose(level.value, now, abs_tol=_UNSEEN) else level.value  # or rounding could part them
    return _Level(mean, f"about midway between {start:.1%} ({level.reason}) and our {near[-1]:.1%} for FY{year}")


def _mid_cycle(now: float, history: list[float], near: list[float]) -> _Level:
    latest, level = near[-1] if near else now, _Level(median(history), f"its {len(history)}-year median")
    if len(history) < CYCLE:  # only part of a cycle, so the coming year helps to find its middle
        years = sorted([*history, *near[:1]])
        reason = "the mean of its recent years" + (" and the coming one" if near else "") + ", before one-offs"
        if len(years) > 3 and years[-1] > _PEAK * max(now, latest, years[-2]):
            years, reason = years[:-1], f"{reason} and without the best"
        level = _Level(fmean(years), reason, (f"They are {listed([f'{margin:.1%}' for margin in years])}",))
    if level.value < latest / 3 > 0:
        return _Level(latest / 3, "a third of the coming margin, since its past ones are far lower")
    return level


def _lasting(level: _Level, history: list[float], years: list[Column], amortization_share: float) -> _Level:
    """Less what cannot last: the top of a peak, and the absence of unusual costs that come every year."""
    usual = median([margin for margin in history if margin > 0] or [level.value])
    if (beyond := level.value - usual - _WIDEST_PEAK) > _UNSEEN:
        working = f"They are taken off since it is so far above its usual {usual:.1%}"
        level = level.less(beyond / 2, f"less {figure(beyond / 2, 'points')} that we expect rivals to take", working)
    reported = [year.value("operating_income") / year.value("revenue") for year in years]
    charges = [margin - amortization_share - stated for margin, stated in zip(history, reported, strict=True)][-5:]
    if len(charges) >= _FEWEST_CHARGES and (least := min(charges)) > _UNSEEN:
        charge = min(median(charges), 2 * least)  # one great write-down is not the usual
        working = f"{figure(charge, 'points')} are taken off for unusual costs, since it has them every year"
        level = level.less(charge, "less the one-offs that recur", working)
    return level


def _is_climbing(reported: list[float]) -> bool:
    return reported[-1] >= max(reported) - _UNSEEN and reported[-1] > _CLIMB * reported[-_CLIMBING_YEARS - 1 :][0]


def _amortization_share(measured: Measured) -> float:
    """Only where intangibles were mostly bought with companies; the rest is software that must be rewritten."""
    facts, column = measured.facts, measured.accounts.latest("amortization", "revenue")
    capital = (facts.get("equity") or 0) + facts["debt"]  # not assets, which a clearing house inflates
    if not column or column.value("revenue") <= 0 or (facts.get("intangibles") or 0) <= 0.45 * max(capital, 0):
        return 0.0
    added_back = 0.75 * column.value("amortization")
    if year := measured.accounts.latest("depreciation", "capex"):
        # What capital spending replaces each year, such as licences and spectrum, is a lasting cost.
        rent = rent_in_depreciation(measured)
        added_back = clamp(year.value("depreciation") - year.value("capex") - rent, 0, added_back)
    return added_back / column.value("revenue")


def _gross_margin(facts: FactTable) -> float:
    """The ceiling on the operating margin: some costs always lie between the two."""
    gross = facts.get("gross_margin") or 0
    reported = facts.get("operating_margin") or 0
    return max(0.9 * gross, reported) if gross > max(0, reported) else 1.0
