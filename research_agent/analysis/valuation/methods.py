"""Chooses the method that fits a business, and sets it up."""

import math
from dataclasses import dataclass, field, replace
from itertools import accumulate
from statistics import fmean

from research_agent.analysis.accounts.fundamentals import read_line
from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.bridge import bridge_from_operations, claims, minority_share
from research_agent.analysis.valuation.cost_of_capital import assume_rates
from research_agent.analysis.valuation.cycle import deepest_fall, has_cycle
from research_agent.analysis.valuation.doubts import Doubt, doubt_on_debt
from research_agent.analysis.valuation.engine import Drivers, compound
from research_agent.analysis.valuation.growth import Growth
from research_agent.analysis.valuation.margins import assume_margins
from research_agent.analysis.valuation.origin import NotRated, Range, assume, clamp
from research_agent.analysis.valuation.returns import assume_return_on_equity, near_returns, return_by_record
from research_agent.analysis.valuation.statement import assume_below_the_line, assume_reinvestment
from research_agent.analysis.valuation.tax import assume_tax
from research_agent.analysis.valuation.users_paths import (
    assume_users_growth,
    check_years,
    read_users_growth,
    with_users_years,
)
from research_agent.domain.business import HOLDING, INVESTOR, Method
from research_agent.domain.fact import yearly
from research_agent.domain.text import days_between, figure

_FEWEST_YEARS = 3
_QUARTER = 91  # days
_SHARED = ("return_on_new_capital", "discount_rate", "terminal_growth", "risk_free_rate")
_OF_STATEMENT = (
    *("assumed_margin", "starting_tax_rate", "assumed_tax_rate", "assumed_capex", "starting_depreciation"),
    *("working_capital_share", "assumed_interest", "assumed_associates_income"),
)
_SUNK = 0.75  # of intangibles
_LEAST_IN_USE = 0.5  # of equity and debt: a business that is nearly all intangibles or cash still needs capital to grow
_LEAST_EXCESS = 0.02  # of the return on new capital over its cost
_HIGHEST_RETURN = 0.6  # rivals do not leave more than this for ten years
_KEPT = (0.3, 0.7)  # of profit: what its dividends leave, within these
_FLAT = 0.02  # yearly growth that does not keep up with inflation
_HIGHEST_FFO_GROWTH = 0.06  # faster growth is bought with new shares


@dataclass
class Model:
    method: Method
    why: str  # the method in words, and why it was chosen
    base_fact: str
    drivers: Drivers
    assumptions: list[str]  # fact ids
    profitability: Range
    bridge: dict[str, int] = field(default_factory=dict)  # facts added to (1) or taken from (-1) the present value
    minority_share: float = 0.0
    doubt: Doubt | None = None
    highest_growth: float | None = None  # of a base that grows only as fast as profit can be kept
    first_year: int | None = None  # where it is not that of the forecast of revenue
    down_year: float | None = None  # a cyclical's growth in one
    best_level: float | None = None  # of the margin or the return, in its record
    best_when: str = ""
    margin_cuts: list[str] = field(default_factory=list)  # why each near margin is below its evidence's, or ""


def build_model(measured: Measured, growth: Growth | None) -> Model:
    facts, accounts = measured.facts, measured.accounts
    needed = {"price": "price", "market_cap": "share count", "net_income": "earnings"}
    if facts.reporting_currency != facts.quote_currency:
        needed["exchange_rate"] = "exchange rate"
    if lacking := [words for name, words in needed.items() if name not in facts]:
        raise NotRated(f"no {lacking[0]} could be had")
    if sum(year.has("net_income") for year in accounts.years) < _FEWEST_YEARS:
        raise NotRated(f"fewer than {_FEWEST_YEARS} years of statements could be had, too few to know a normal year")
    if any(flag["field"] == "revenue_history" for flag in facts.flags):
        raise NotRated("its yearly statements and its latest figures cannot be compared")
    if not growth:
        raise NotRated("it has no record of sales to build on")
    if measured.business.method == "ffo":
        return _on_funds_from_operations(measured, growth)
    why = _reason_to_value_equity(measured)
    return _on_book_value(measured, growth, why) if why else _on_cash_flows(measured, growth)


def _reason_to_value_equity(measured: Measured) -> str:
    facts, business = measured.facts, measured.business
    years = measured.comparable_years[-5:]
    if business is HOLDING and any(year.has("net_income") and year.value("net_income") < 0 for year in years):
        raise NotRated("its results follow the prices of its stakes in other companies, and those are not known")
    if business.method == "price_to_book":
        return business.why_method
    if not all(name in facts for name in ("revenue", "operating_margin", "operating_income", "debt", "net_debt")):
        return "its operating income, its debt or its cash is not known"
    if business.may_finance_customers and facts["debt"] > max(0.35 * facts["revenue"], 4 * facts["operating_income"]):
        return "most of its debt funds customers' loans and leases, which a cash flow model would count against it"
    return ""


def _growths(measured: Measured, growth: Growth, highest: float | None = None, first: int | None = None) -> list[float]:
    """With `highest`, for a base that grows only as fast as profit can be kept."""
    first = first or growth.first_year
    check_years(measured, first)
    path, users, origin = growth.ours, read_users_growth(measured, first), growth.origin
    if highest is not None:
        path, users = _steady_growths(measured, growth, highest), replace(users, parts=[])
        why = "our fifth year's growth in revenue" if path[0] == growth.ours[-1] else "as in the long run"
        if path[0] == highest:
            is_fixed = highest in (measured.business.highest_book_growth, _HIGHEST_FFO_GROWTH)
            why = "the most that we allow" if is_fixed else "as far as its return and its payout allow"
        origin = f"{why}. It is held between terminal growth and {highest:.1%}"
    if users:
        return assume_users_growth(measured.facts, users, path)
    assume(measured.facts, "assumed_growth", compound(path), origin, *growth.inputs)
    return path


def _steady_growths(measured: Measured, growth: Growth, highest: float) -> list[float]:
    """Capital is built from kept profit, so it does not swing with a year's revenue."""
    return [min(max(growth.ours[-1], measured.facts["terminal_growth"], 0), highest)] * len(growth.ours)


def _drivers(measured: Measured, base: str, growths: list[float], now: float, normal: str) -> Drivers:
    facts = measured.facts
    earned, rate, terminal = (facts[name] for name in ("return_on_new_capital", "discount_rate", "terminal_growth"))
    return Drivers(facts[base], growths, now, facts[normal], earned, rate, terminal)


def _opening_revenue(measured: Measured, growth: Growth) -> tuple[str, float]:
    """The id of the revenue that the first year grows from, and the part of that year still to be counted."""
    facts, accounts = measured.facts, measured.accounts
    if facts.is_pinned("revenue"):
        return "revenue", 1.0
    if name := yearly(facts.by_id, "consensus_base").get(growth.first_year - 1):
        # Analysts may count revenue net of pass-through costs, and the margin is a share of the reported one.
        highest = max(1.06, 1 + growth.ours[0])  # their year may end a year after the latest figure's
        return name if 0.9 < facts[name] / facts["revenue"] < highest else "revenue", 1.0
    last, sheet = next(year for year in reversed(accounts.years) if year.has("revenue")), accounts.latest("cash")
    return read_line(facts, "revenue", last), _share_ahead(measured, last.end, sheet.end if sheet else last.end)


def _share_ahead(measured: Measured, start: str, sheet: str) -> float:
    """Of the year from `start`. A value as of an old balance sheet would miss the growth since, which the price has.

    So quarters that ended long enough ago to be reported are past too, and their cash is taken to be paid out.
    """
    quarters = max(round(days_between(start, sheet) / _QUARTER), days_between(start, measured.as_of) // _QUARTER - 1)
    return 1 - clamp(quarters, 0, 3) / 4


def _on_cash_flows(measured: Measured, growth: Growth) -> Model:
    facts = measured.facts
    is_cyclical, first = has_cycle(measured), growth.first_year
    base, share = _opening_revenue(measured, growth)
    if min(facts[base], facts["revenue"]) <= 0:
        raise NotRated("it has no record of sales and margins to build on")
    rate = assume_rates(
        measured, on_equity=False, lasting_growth=math.inf if is_cyclical else _lasting(measured, growth)
    )
    below = assume_below_the_line(measured, assume_tax(measured, first))
    revenues = list(accumulate(growth.ours[:3], lambda revenue, rise: revenue * (1 + rise), initial=facts[base]))[1:]
    margins = assume_margins(measured, first, revenues, below, is_cyclical=is_cyclical)
    if facts["assumed_margin"] <= 0:
        raise NotRated("it loses money on its operations, so any value would rest on a guess; try --assume margin=…")
    spent = assume_reinvestment(measured, first, growth.ours[0], margins.amortization, facts[base])
    bridge = bridge_from_operations(measured)
    _assume_return_on_new_capital(measured, rate)
    drivers = replace(
        _drivers(measured, base, _growths(measured, growth), facts["starting_margin"], "assumed_margin"),
        tax_rate=facts["assumed_tax_rate"],
        first_year_share=share,
        capex=[facts["assumed_capex"]],
        near_margins=margins.near,
        starting_tax_rate=facts["starting_tax_rate"],
        opening_capex=spent,
        opening_depreciation=facts["starting_depreciation"],
        working_capital_share=facts["working_capital_share"],
        net_interest=below.net_interest,
        associates_income=below.associates_income,
        owners_share=below.owners_share,
        share_count=facts["market_cap"] / facts["price"],
    )
    drivers = with_users_years(measured, drivers, first)
    near = list(yearly(facts.by_id, "near_margin").values())
    return Model(
        "dcf",
        f"discounted cash flow{' at mid-cycle margins' if is_cyclical else ''}, after share-based pay",
        base,
        drivers,
        ["assumed_growth", "starting_margin", "margin_adjustment", *near, *_OF_STATEMENT, *_SHARED],
        margins.cases,
        bridge,
        minority_share(measured),
        doubt_on_debt(measured, drivers),
        down_year=deepest_fall(measured) if is_cyclical else None,
        best_level=margins.best,
        best_when=margins.best_when,
        margin_cuts=margins.cuts,
    )


def _assume_return_on_new_capital(measured: Measured, rate: float) -> None:
    """New capital builds the business; it does not pay again for the goodwill of past takeovers."""
    facts = measured.facts
    if measured.business.sells_commodity:
        origin = "two points above the cost of capital, since a price that it does not set leaves no more"
        assume(facts, "return_on_new_capital", rate + _LEAST_EXCESS, origin)
        return
    owned = (facts.get("equity") or 0) + (facts.get("minorities") or 0)
    in_use = owned + facts["net_debt"] - _SUNK * (facts.get("intangibles") or 0)
    capital = max(in_use, _LEAST_IN_USE * (owned + facts["debt"]))
    profit = facts["assumed_margin"] * (1 - facts["assumed_tax_rate"]) * facts["revenue"]
    origin = (
        f"normal profit after tax over {figure(capital, facts.reporting_currency)} of capital: equity and net debt, "
        "without most goodwill and other intangibles, but at least half of equity and debt. "
        f"Held from two points above the cost of capital to {_HIGHEST_RETURN:.0%}"
    )
    earned = min(profit / capital, _HIGHEST_RETURN) if capital > 0 else _HIGHEST_RETURN
    assume(facts, "return_on_new_capital", max(earned, rate + _LEAST_EXCESS), origin)


def _lasting(measured: Measured, growth: Growth) -> float:
    """The most that a company with a flat or falling record is taken to grow for ever."""
    record = measured.facts.get("revenue_cagr")
    return math.inf if record is None or record > _FLAT else fmean([max(record, -_FLAT), compound(growth.ours)])


def _on_book_value(measured: Measured, growth: Growth, why: str) -> Model:
    facts = measured.facts
    if (facts.get("equity") or 0) <= 0:
        raise NotRated(f"{why}, and it has no positive book value to build on")
    if any(flag["field"] == "equity" and flag["kind"] == "implausible" for flag in facts.flags):
        raise NotRated("its value rests on its book value, and that is from before a large issue of shares")
    rate = assume_rates(measured, on_equity=True)
    first, sheet = growth.first_year, None if facts.is_pinned("equity") else measured.accounts.latest("equity")
    if sheet and sheet.year:
        first = min(first, sheet.year + 1)  # the balance sheet can lag the consensus by a year
    bridge = claims(measured, preferred=-1)
    fastest, near = measured.business.highest_book_growth, list[float]()
    kept = clamp(1 - (facts.get("payout_ratio") or 0), *_KEPT)
    if measured.business is INVESTOR:
        # Returns are on closing book value and arrive at mid-year, so a little under the rate gives book value.
        assume(
            facts, "assumed_roe", rate / (1 + rate), "what its owners require, since its holdings are at market prices"
        )
        now = lasting = facts["assumed_roe"]
        returns = Range(0.75 * now, 1.25 * now)
    else:
        lasting = return_by_record(measured, rate)
        near = near_returns(measured, _steady_growths(measured, growth, clamp(kept * lasting, 0, fastest)), first)
        returns, now = assume_return_on_equity(measured, rate, near), facts["return_on_equity"]
    if (normal := facts["assumed_roe"]) <= 0:
        raise NotRated("it loses money in a normal year, so any value would rest on a guess; try --assume roe=…")
    assume(
        facts, "return_on_new_capital", normal, "the normal return on equity, so each rise in book value is paid for"
    )
    highest = clamp(kept * (normal if facts.is_pinned("assumed_roe") else lasting), 0, fastest)
    drivers = _drivers(measured, "equity", _growths(measured, growth, highest, first), now, "assumed_roe")
    if sheet:
        drivers = replace(drivers, first_year_share=_share_ahead(measured, sheet.end, sheet.end))
    used = ["assumed_growth", "assumed_roe", *_SHARED]
    best = max((facts[name] for name in yearly(facts.by_id, "return_on_equity").values()), default=None)
    why = f"a justified price-to-book, because {why}"
    return Model(
        "price_to_book",
        why,
        "equity",
        replace(drivers, near_margins=near),
        used,
        returns,
        bridge,
        highest_growth=highest,
        best_level=best and max(best, now),
        first_year=first,
    )


def _on_funds_from_operations(measured: Measured, growth: Growth) -> Model:
    facts, base = measured.facts, "funds_from_operations"
    if (facts.get(base) or 0) <= 0:
        raise NotRated("it has no positive funds from operations to build on")
    rate = assume_rates(measured, on_equity=True)
    assume(facts, "share_after_upkeep", 0.9, "the share of funds from operations left after upkeep; a default")
    assume(
        facts,
        "return_on_new_capital",
        rate + 0.03,
        "three points above the cost of equity; property is bought at market prices",
    )
    kept = facts["share_after_upkeep"]
    drivers = _drivers(measured, base, _growths(measured, growth, _HIGHEST_FFO_GROWTH), kept, "share_after_upkeep")
    why = "discounted funds from operations, because depreciation hides what property earns"
    used = ["assumed_growth", "share_after_upkeep", *_SHARED]
    cases, bridge = Range(0.9 * kept, min(1, 1.1 * kept)), claims(measured, preferred=-1)
    return Model("ffo", why, base, drivers, used, cases, bridge, highest_growth=_HIGHEST_FFO_GROWTH)
