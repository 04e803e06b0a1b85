"""The discount rate and terminal growth."""

import math
from statistics import fmean

from research_agent.analysis.facts import FactTable
from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.origin import NotRated, assume, clamp
from research_agent.analysis.valuation.premiums import COUNTRY_PREMIUMS, leverage_factor, mature_premium, unlevered_beta
from research_agent.analysis.valuation.rates import BOND_YIELDS, LOWEST_RISK_FREE, RATES_DATE, low_yield_premium
from research_agent.domain.assumptions import NARROWEST_SPREAD
from research_agent.domain.text import days_between, long_date

AT_FLOOR, LAGGING = "our floor", "it has lagged the economy"
_SMALLEST_SPREAD = 0.04  # between the discount rate and terminal growth; below it a DCF explodes
_OLDEST_BUILT_IN = 90  # days between the table of yields and the memo, before it is flagged


def assume_rates(measured: Measured, *, on_equity: bool, lasting_growth: float = math.inf) -> float:
    """Gives our own discount rate. Other defaults rest on that, so a user's rate changes only the discounting."""
    facts, currency = measured.facts, measured.facts.reporting_currency
    _assume_risk_free_rate(facts, measured.as_of)
    if "risk_free_rate" in facts:
        risk_free = facts["risk_free_rate"]
        growth = max(clamp(risk_free - 0.01, 0.01, 0.03), risk_free / 2)
        origin = f"a point under the {currency} risk-free rate, from 1% to 3% (more where that rate is above 6%)"
        if lasting_growth < growth:
            origin = (
                f"{LAGGING}. It is halfway between its record of growth, taken as no less than -2%, and its forecast"
            )
        assume(facts, "terminal_growth", clamp(lasting_growth, 0, growth), origin, "risk_free_rate", "revenue_cagr")
        rate, origin = _cost_of_capital(measured, on_equity=on_equity)
        if rate < (least := max(measured.business.lowest_rate, growth + _SMALLEST_SPREAD)):
            rate, origin = (
                least,
                f"{AT_FLOOR}, since a low yield makes no bargain. The formula gives {rate:.1%}: {origin}",
            )
        assume(facts, "discount_rate", rate, origin, "cost_of_equity", "debt_weight")
    elif "discount_rate" in facts and "terminal_growth" in facts:
        rate = facts["discount_rate"]
    else:
        raise NotRated(f"no interest rate is known for {currency}; give one with --assume risk_free_rate=…")
    if facts["discount_rate"] < facts["terminal_growth"] + NARROWEST_SPREAD:
        raise NotRated("the discount rate must be at least half a point above terminal growth")
    return rate


def _cost_of_capital(measured: Measured, *, on_equity: bool) -> tuple[float, str]:
    """The capital asset pricing model for equity and, unless `on_equity`, its weighted average with debt."""
    facts, risk_free = measured.facts, measured.facts["risk_free_rate"]
    debt_to_cap = max(0.0, facts.get("net_debt") or 0) / (facts["market_cap"] / facts.rate)
    (beta, why), premium = _beta(measured, debt_to_cap), mature_premium(measured.as_of)
    country = COUNTRY_PREMIUMS.get(measured.country, 0.0)
    # A country's own premium already lifts a low yield, so the two are not added in full.
    low_yield = max(0.0, low_yield_premium(facts.reporting_currency) - country)
    rate = risk_free + beta * premium + country + low_yield
    added = [f"{country:.2%} for {measured.country}"] if country else []
    if low_yield:
        added.append(f"{low_yield:.2%} since the equity premium is measured over the dollar's higher yield")
    assume(facts, "assumed_beta", beta, why, "beta")
    assume(facts, "equity_premium", premium, "the implied premium of a mature market, from Aswath Damodaran")
    if added:
        assume(facts, "country_premium", country + low_yield, " + ".join(added))
    origin = " + ".join([f"risk-free rate + {premium:.2%} equity premium × a beta of {beta:.2f} ({why})", *added])
    assume(facts, "cost_of_equity", rate, origin, "risk_free_rate", "assumed_beta", "equity_premium", "country_premium")
    if not on_equity and debt_to_cap:
        weight = min(0.35, debt_to_cap / (1 + debt_to_cap))
        spread = 0.01 + 0.005 * clamp(facts.get("net_debt_to_ebitda") or 6, 0, 6) + country
        rate += weight * ((risk_free + spread) * 0.75 - rate)
        assume(facts, "debt_weight", weight, "net debt's share of itself and the market cap, at most 35%", "net_debt")
        origin += f", with {weight:.0%} of debt at {spread:.1%} over the risk-free rate, less tax"
    return rate, origin


def _beta(measured: Measured, debt_to_cap: float) -> tuple[float, str]:
    facts, business = measured.facts, measured.business
    if business.is_financial:
        # Measured betas miss the rare crisis in which a thin cushion of equity is lost.
        leverage = clamp(1 / max(facts.get("equity_to_assets") or 0.08, 0.01), 4, 20)
        return business.lowest_beta + 0.015 * leverage, f"for assets counted as {leverage:.0f} times equity"
    views = [max(unlevered_beta(measured.industry), business.lowest_beta) * leverage_factor(min(debt_to_cap, 1.0))]
    why = "its industry's at its own debt"
    if "beta" in facts:
        # A measured beta near zero says more about the index than about the risk.
        views.append(clamp(facts["beta"], 0.75 * views[0], 1.5 * views[0]))
        why += " and its measured one"
    return 1 / 3 + 2 / 3 * fmean(views), f"{why}, drawn toward 1"


def _assume_risk_free_rate(facts: FactTable, as_of: str) -> None:
    built_in, bond = BOND_YIELDS.get(facts.reporting_currency, (None, "government bond"))
    if "bond_yield" in facts:
        rate, source = facts["bond_yield"], facts.by_id["bond_yield"]["source"]
        where = source.get("publisher", "Yahoo" if source["name"] == "yahoo" else "you")
        origin = f"10-year {bond} yield ({facts.period('bond_yield').label}), from {where}"
    elif built_in is not None:
        rate, origin = built_in, f"10-year {bond} yield on {RATES_DATE}, built in and rounded"
        if (age := abs(days_between(RATES_DATE, as_of))) > _OLDEST_BUILT_IN and not facts.is_pinned("risk_free_rate"):
            text = f"The risk-free rate is the built-in one of {long_date(RATES_DATE)}, {age:,} days from this memo."
            facts.flag("risk_free_rate", "stale", f"{text} Give the day's with --assume risk_free_rate=…")
    else:
        return
    if rate < LOWEST_RISK_FREE:
        origin += f", raised from {rate:.2%} to the least allowed"
    assume(facts, "risk_free_rate", max(rate, LOWEST_RISK_FREE), origin, "bond_yield")
