"""The lines beside the operating margin: what lies between it and net income, and what is reinvested."""

from dataclasses import dataclass

from research_agent.analysis.accounts.fundamentals import read_line
from research_agent.analysis.accounts.operating_income import net_interest
from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.bridge import claims, minority_share
from research_agent.analysis.valuation.near_years import guided
from research_agent.analysis.valuation.origin import assume, clamp
from research_agent.domain.fact import fact_id
from research_agent.domain.period import fiscal_year

LAST_YEARS = "the latest year's"  # opens the origin of capital spending that is not guided
_USUAL_INTEREST, _HIGHEST_INTEREST = 0.04, 0.09
_HIGHEST_YIELD = 0.15  # of associates, on their book value
_MOST_WORKING_CAPITAL = 0.3  # of revenue
_SMALLER = 0.8
_AS_HEARD = (0.5, 3)  # times last year's spending; a plan beyond these is misheard, or is that of a part
_FASTEST_BUILDING = 0.25  # the most that capital spending grows in the first year without guidance


@dataclass(frozen=True)
class BelowTheLine:
    """Between operating income and the owners' net income."""

    net_interest: float
    associates_income: float
    tax_rate: float
    owners_share: float

    def operating_income(self, net_income: float) -> float:
        """A loss earns no refund."""
        after_tax = net_income / self.owners_share
        return max(after_tax, 0) / (1 - self.tax_rate) + min(after_tax, 0) + self.net_interest - self.associates_income


def assume_below_the_line(measured: Measured, tax_rate: float) -> BelowTheLine:
    facts, accounts = measured.facts, measured.accounts
    if column := accounts.latest("net_interest_income") or accounts.latest("interest_expense"):
        line = "net_interest_income" if column.has("net_interest_income") else "interest_expense"
        # What a company with net debt earns on top is from loans to customers, or is no interest at all.
        bounds = _HIGHEST_INTEREST * min(0, facts["net_debt"]), _HIGHEST_INTEREST * facts["debt"]
        paid, origin = clamp(net_interest(column), *bounds), f"as it was ({column.label})"
        if paid != net_interest(column):
            origin = f"that of {column.label}, held to what its debt and its net cash could bear"
        assume(facts, "assumed_interest", paid, origin, read_line(facts, line, column))
    else:
        assume(facts, "assumed_interest", _USUAL_INTEREST * facts["net_debt"], "4% of net debt", "net_debt")
    years = [year for year in accounts.years[-3:] if year.has("pretax_income", "operating_income")]
    if years and claims(measured, associates=1):
        others = [year.value("pretax_income") - year.value("operating_income") + net_interest(year) for year in years]
        income = min(*others, _HIGHEST_YIELD * facts["associates"])
        origin = (
            "the least of its other income before tax in three years. The value has associates at book value instead"
        )
        if income > 0:
            assume(facts, "assumed_associates_income", income, origin, "associates")
    return BelowTheLine(
        facts["assumed_interest"],
        facts.get("assumed_associates_income") or 0.0,
        tax_rate,
        1 - minority_share(measured),
    )


def assume_reinvestment(
    measured: Measured, first_year: int, growth: float, amortization: float, revenue: float
) -> float:
    """Gives the capital spending of the year before, whose `revenue` this is.

    `amortization` is what the margin has added back already.
    """
    facts, year, charged = measured.facts, measured.accounts.latest("capex"), measured.accounts.latest("depreciation")
    worn = max(0.0, charged.value("depreciation") - amortization - rent_in_depreciation(measured)) if charged else None
    if year:
        # What has been sold or spun off since took its plant with it.
        kept = revenue / year.value("revenue") if year.has("revenue") and year.value("revenue") > 0 else 1.0
        spent, what = year.value("capex"), LAST_YEARS
        if kept < _SMALLER:
            spent, what = spent * kept, f"{kept:.0%} of that of {year.label}, as revenue has shrunk so much since"
        growth = max(kept, 1) * (1 + growth) - 1  # since that year, which may not be the one before
    else:
        spent, what = worn or 0.0, "no source gives the latest year's, so it is taken to equal depreciation"
    inputs = [read_line(facts, "capex", year)] if year else []
    if name := guided(measured, "capex", first_year):
        assume(facts, "assumed_capex", facts[name], "the middle of its guidance", name)
    elif name := _planned(measured, first_year, spent):
        assume(
            facts, "assumed_capex", facts[name], f"from its plan: {facts.by_id[name]['source'].get('detail', '')}", name
        )
    elif measured.business.passes_on_prices:
        assume(facts, "assumed_capex", spent, f"{what}; growth from price needs no plant", *inputs)
    else:
        grown = spent * (1 + clamp(growth, 0, _FASTEST_BUILDING))
        assume(facts, "assumed_capex", grown, f"{what}; grown with revenue by at most a quarter", *inputs)

    if charged and worn is not None:
        origin = "less any amortisation that the margin adds back, and a year's leases; at most its capital spending"
        assume(facts, "starting_depreciation", min(worn, spent), origin, read_line(facts, "depreciation", charged))
    else:
        assume(facts, "starting_depreciation", spent, "taken to equal capital spending, for want of a figure")

    lines = ("current_assets", "cash", "current_liabilities")
    tied_up = facts[lines[0]] - facts[lines[1]] - facts[lines[2]] if all(name in facts for name in lines) else 0.0
    origin = "current assets other than cash, less current liabilities, over revenue; from 0% to 30%"
    share = clamp(tied_up / facts["revenue"], 0, _MOST_WORKING_CAPITAL)
    assume(facts, "working_capital_share", share, origin, *lines, "revenue")
    return spent


def _planned(measured: Measured, year: int, spent: float) -> str:
    """The id of its plan for that year, or ""."""
    name = fact_id("planned_capex", fiscal_year(year))
    plan = measured.facts.by_id.get(name)
    if not plan or plan["unit"] != measured.facts.reporting_currency:
        return ""
    return name if _AS_HEARD[0] * spent <= plan["value"] <= _AS_HEARD[1] * spent else ""


def rent_in_depreciation(measured: Measured) -> float:
    """Under IFRS, leased assets are depreciated. New leases replace them, and capital spending leaves those out."""
    for name in ("lease_payments", "estimated_lease_payments"):
        if column := measured.accounts.latest(name):
            return column.value(name)
    return 0.0
