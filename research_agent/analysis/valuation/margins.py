"""The operating margin: today's, that of the near years, and the normal one with the range that the scenarios use."""

from dataclasses import dataclass
from statistics import fmean, median

from research_agent.analysis.accounts.fundamentals import aligned
from research_agent.analysis.accounts.statements import Column
from research_agent.analysis.facts import FactTable
from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.near_years import Known, guided, is_ahead_of_statements, known_earnings
from research_agent.analysis.valuation.origin import ASSUMED, CYCLE, NotRated, Range, assume, clamp
from research_agent.analysis.valuation.outlook import MarginOutlook, margin_outlook
from research_agent.analysis.valuation.outlook_rule import margin_years
from research_agent.analysis.valuation.statement import BelowTheLine, rent_in_depreciation
from research_agent.domain.fact import Source, fact_id
from research_agent.domain.period import fiscal_year

_HIGHEST = 0.9
_WIDEST_ADJUSTMENT = 0.1  # to a reported margin, where no estimate bears it out
_CLIMB, _CLIMBING_YEARS = 1.25, 3  # a margin at its record, and this much higher than that long ago, is still climbing
_UNSEEN = 0.001


@dataclass(frozen=True)
class Margins:
    near: list[float]
    cases: Range
    best: float  # of its record, on the forecast's basis
    amortization: float  # the amount that is added back


def assume_margins(
    measured: Measured, first_year: int, revenues: list[float], below: BelowTheLine, *, is_cyclical: bool
) -> Margins:
    """`revenues` are our own for the first years, whatever the user assumes."""
    facts, accounts = measured.facts, measured.accounts
    years = [y for y in measured.comparable_years if y.has("operating_income", "revenue") and y.value("revenue") > 0]
    column, years = accounts.latest("operating_income", "revenue"), years[-10:]
    if not column or not years or column.value("revenue") <= 0:
        raise NotRated("it has no record of sales and margins to build on")
    added_back, highest = _amortization_share(measured), _gross_margin(facts)
    underlying = min(_underlying(column, added_back), highest)
    near = _near_margins(measured, first_year, revenues, below, underlying)
    # A cyclical's gross margin moves with its prices, and so is no ceiling on the years ahead.
    near = [known._replace(value=min(known.value, _HIGHEST if is_cyclical else highest)) for known in near]

    def adjusted(year: Column) -> float:
        """One-offs and amortisation are added back only as far as the coming years bear them out."""
        reported = year.value("operating_income") / year.value("revenue")
        ceiling = max((known.value for known in near), default=reported + _WIDEST_ADJUSTMENT)
        return min(_underlying(year, added_back), max(reported, ceiling), highest)

    ours, history = adjusted(column), list(map(adjusted, years))
    reported = [year.value("operating_income") / year.value("revenue") for year in years]
    reported += [] if column is years[-1] else [column.value("operating_income") / column.value("revenue")]
    now = _assume_start(measured, column, ours, has_amortization=bool(added_back))
    near = [known._replace(value=min(known.value + now - ours, 1.0)) for known in near]  # a user's start moves them too
    for year, known in enumerate(near, first_year):
        source = Source(name="derived", detail=f"worked back from {known.origin}", inputs=list(known.inputs))
        facts.put("near_margin", known.value, fiscal_year(year), source, dated=True)

    outlook, normal, origin = _normal(now, history, reported, [known.value for known in near], is_cyclical=is_cyclical)
    if normal > highest:
        normal, origin = highest, "nine tenths of the gross margin, the most allowed"
    if isinstance(given := measured.paths.get("margin"), list):
        facts.put("assumed_margin", given[-1], ASSUMED, {"name": "user", "detail": "the last of your margins"})
    else:
        past = [fact_id("operating_margin", year.period) for year in years]
        assume(facts, "assumed_margin", normal, origin, "starting_margin", *past, *(near[-1].inputs if near else ()))
    # Half the measured range: growth and margin seldom both reach their one-in-ten outcome.
    # That range is of single years, and a normal margin lasts through good ones too, so the bear keeps most of it.
    normal = facts["assumed_margin"]
    bear, bull = normal - (outlook.normal - outlook.low) / 2, normal + (outlook.high - outlook.normal) / 2
    cases = Range(clamp(now, 0.6 * normal, max(bear, 0.6 * normal)), min(bull, max(highest, normal)))
    best = max(now, *history, *reported)
    return Margins([known.value for known in near], cases, best, added_back * column.value("revenue"))


def _assume_start(measured: Measured, column: Column, ours: float, *, has_amortization: bool) -> float:
    facts = measured.facts
    lines = (aligned(facts, measured.accounts, "operating_income", "revenue") or {}).values()
    if any(map(facts.is_pinned, ("operating_margin", "operating_income", "revenue"))) and "operating_margin" in facts:
        now = min(facts["operating_margin"], _gross_margin(facts))
        assume(facts, "starting_margin", now, "the operating margin with your figures", *lines)
        return facts["starting_margin"]
    what = "unusual items and most amortisation of intangibles" if has_amortization else "unusual items"
    assume(facts, "starting_margin", ours, f"the operating margin before {what} ({column.label})", *lines)
    if abs(change := ours - column.value("operating_income") / column.value("revenue")) >= 0.0005:
        origin = f"{what}, as far as the near years bear them out, and else by at most ten points"
        assume(facts, "margin_adjustment", change, origin, "starting_margin", *lines)
    return facts["starting_margin"]


def _near_margins(
    measured: Measured, first_year: int, revenues: list[float], below: BelowTheLine, now: float
) -> list[Known]:
    facts, near, stock_pay = measured.facts, [], None
    for year, revenue in enumerate(revenues, first_year):
        if name := guided(measured, "operating_income", year):
            near.append(Known(facts[name] / revenue, "its guidance", (name,)))
        elif earnings := known_earnings(measured, year):
            margin = below.operating_income(earnings.value) / revenue
            stock_pay = _stock_pay_left_out(facts, margin - now) if stock_pay is None else stock_pay
            near.append(earnings._replace(value=margin - stock_pay))
        else:
            break
    return near or _from_forward_multiple(measured, revenues[-1], below, now) or _trailing_margin(measured, now)


def _stock_pay_left_out(facts: FactTable, leap: float) -> float:
    """Some estimates leave share-based pay out. The sign is a first year that leaps above today's by about as much."""
    stock_pay = max(0, facts.get("stock_pay_intensity") or 0)
    return min(stock_pay, leap) if leap > 0.75 * stock_pay else 0.0


def _from_forward_multiple(measured: Measured, revenue: float, below: BelowTheLine, now: float) -> list[Known]:
    """Where estimates a share are in another currency or class, Yahoo's multiple gives the second year's total."""
    if (earnings := measured.facts.get("expected_net_income")) is None:
        return []
    margin = below.operating_income(earnings) / revenue
    second = Known(
        margin - _stock_pay_left_out(measured.facts, margin - now), "analysts' estimates", ("expected_net_income",)
    )
    return [second._replace(value=fmean([now, second.value])), second]


def _trailing_margin(measured: Measured, stated: float) -> list[Known]:
    """The statements' margin, moved as the net margin has since."""
    facts, last = measured.facts, measured.accounts.latest("net_income", "revenue")
    is_newer = all(is_ahead_of_statements(measured, name) for name in ("revenue", "net_income"))
    if not (is_newer and last and min(last.value("net_income"), facts["net_income"], stated) > 0):
        return []
    moved = facts["net_income"] / facts["revenue"] / (last.value("net_income") / last.value("revenue"))
    return [Known(stated * clamp(moved, 0.7, 1.15), "the latest twelve months", ("net_income", "revenue"))]


def _normal(
    now: float, history: list[float], reported: list[float], near: list[float], *, is_cyclical: bool
) -> tuple[MarginOutlook, float, str]:
    latest = near[-1] if near else now
    if is_cyclical:
        outlook = margin_outlook(now, history, is_cyclical=True)
        normal, origin = median(history), f"mid-cycle: the median of {len(history)} years"
        if len(history) < CYCLE:  # only part of a cycle, so the coming year helps to find its middle
            years = sorted([*history, *near[:1]])
            years = years[:-1] if len(years) > 3 and years[-1] > max(now, latest) else years  # a peak that is past
            normal, origin = fmean(years), f"mid-cycle: the mean of {len(years)} years, without any peak that is past"
        if normal < latest / 3 > 0:
            return outlook, latest / 3, "a third of the coming margin, since its past ones are far lower"
        return outlook, normal, origin
    outlook, usual = margin_outlook(now, history, is_cyclical=False), median(margin_years(history, False))
    normal, origin = outlook.normal, outlook.origin
    if normal > (mended := usual / 2 + max(now, 0) * 2 / 3) > now:  # the rule was fitted on survivors
        normal, origin = mended, "today's margin, with only part of its collapse made up"
    if not near:
        return outlook, normal, origin
    if latest > normal and _is_climbing(reported):
        return outlook, latest, "that of the last of the near years, since it is still climbing"
    if (mean := fmean([normal, latest])) > (best := max(*history, now)) > 0:
        return outlook, best, "the best in its record, since a peak beyond that is not taken to last"
    return outlook, mean, f"{origin}, averaged with the last of the near years"


def _is_climbing(reported: list[float]) -> bool:
    return reported[-1] >= max(reported) - _UNSEEN and reported[-1] > _CLIMB * reported[-_CLIMBING_YEARS - 1 :][0]


def _underlying(column: Column, amortization_share: float) -> float:
    """Operating margin before one-offs, with the amortisation of bought intangibles added back."""
    reported = column.value("operating_income")
    before = (
        column.value("operating_income_before_unusual") if column.has("operating_income_before_unusual") else reported
    )
    # Yahoo's figure before unusual items is far off where a company books hedges or disposals in operations.
    is_explained = before >= reported or (column.has("unusual_items") and column.value("unusual_items") > 0)
    income = before if is_explained and abs(before - reported) <= 0.1 * column.value("revenue") else reported
    return income / column.value("revenue") + amortization_share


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
