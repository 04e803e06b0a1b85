"""The forecast against the other evidence in its memo. A check that fails is explained, or puts the stance in doubt."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.doubts import Doubt
from research_agent.analysis.valuation.engine import forecast
from research_agent.analysis.valuation.growth import Growth
from research_agent.analysis.valuation.methods import Model
from research_agent.analysis.valuation.near_years import expected, guided, known_earnings
from research_agent.analysis.valuation.returns import preferred_dividends
from research_agent.analysis.valuation.statement import rent_in_depreciation
from research_agent.domain.fact import fact_id
from research_agent.domain.text import listed, magnitude
from research_agent.domain.valuation import Check

# How far ours may lie from theirs, as a ratio.
_TRAILING, _REVENUE, _EARNINGS, _AS_GUIDED = (0.92, 1.3), (0.97, 1.03), (0.94, 1.06), (0.9, 1.1)
_CASH = (0.55, 1.5)
_LEAP, _POINTS = 0.08, 0.02  # of the margin, and of revenue; a first year that leaps passes both
_ROUNDING = 0.001
_DEPRESSED = 0.5  # the latest net income over that of our first year
_FAR_BELOW = 0.75
_MOST = 0.75  # of a gap
NORMAL, DEBT = "Normal", "Debt"  # these open the checks of the normal level, and that of debt
_YOURS = "The forecast has assumptions of yours in it."


@dataclass
class Checks:
    measured: Measured
    model: Model
    growth: Growth
    is_users: bool  # the forecast rests on a figure of the user's

    def __post_init__(self) -> None:
        self._rows = forecast(self.model.drivers).rows
        self.doubts: list[Doubt] = []
        of_years = self._of_statement() if self.model.method == "dcf" else self._of_equity()
        self.results = [*of_years, *self._of_normal_level()]

    def add_debt(self, doubt: Doubt, value_with_it: str) -> None:
        facts = self.measured.facts
        what, theirs = (
            f"{DEBT} ({facts.by_id['debt']['period']}), against Yahoo's summary",
            facts["debt"] + doubt.more_debt,
        )
        why = (
            f"Theirs is worked out from a ratio to equity. It would give {value_with_it} a share, and the same stance."
        )
        self.results.append(
            Check(
                what=what, ours=facts["debt"], theirs=round(theirs), holds=False, unit=facts.reporting_currency, why=why
            )
        )

    def _of_statement(self) -> Iterator[Check]:
        measured, facts = self.measured, self.measured.facts
        yield self._against_trailing_year()
        for year, row in enumerate(self._rows[:3], self.growth.first_year):
            later = "The quarters reported since, or newer guidance, outrank it."
            if year > self.growth.first_year and not expected(measured, "growth", year - 1):
                later = "Ours goes on from its reported revenue, since the year before has no estimate to build on."
            for whose, find in (("guidance", guided), ("consensus", expected)):
                if name := find(measured, "revenue", year):
                    yield self._check(f"Revenue in FY{year}, against {whose}", row["base"], name, _REVENUE, later)
                if name := find(measured, "eps", year):
                    why = self._why_earnings_differ(year, whose)
                    yield self._check(f"EPS in FY{year}, against {whose}", row["eps"], name, _EARNINGS, why)
        first, row = self.growth.first_year, self._rows[0]
        is_worked_back = known_earnings(measured, first) and not guided(measured, "operating_income", first)
        if is_worked_back and (now := facts["starting_margin"]) > 0:
            what, bounds = (
                f"The margin in FY{first}, against the latest period",
                (-math.inf, 1 + max(_LEAP, _POINTS / now)),
            )
            why = "Ours follows expected earnings, which may count other income."
            yield self._check(what, row["margin"], "starting_margin", bounds, why)
        if facts["net_income"] < _DEPRESSED * row["net_income"] > 0:
            what = f"Net income in FY{first}, against the latest twelve months"
            yield self._check(what, row["net_income"], "net_income", _EARNINGS, self._why_income_leaps())
        if (facts.get("free_cash_flow") or 0) > 0:
            what, ours = (
                f"Cash flow in FY{first}, against free cash flow ({facts.period('free_cash_flow').label})",
                row["profit"] - row["reinvestment"],
            )
            yield self._check(what, ours, "free_cash_flow", _CASH, self._why_cash_differs(ours))
        for metric, words, key in (
            ("capex", "Capital spending", "capex"),
            ("effective_tax_rate", "Tax rate", "year_tax_rate"),
        ):
            if name := guided(measured, metric, first):
                yield self._check(f"{words} in FY{first}, against guidance", row[key], name, _AS_GUIDED, _YOURS)

    def _against_trailing_year(self) -> Check:
        ours, origin = self._rows[0]["base"], self.growth.start
        what = f"Revenue in FY{self.growth.first_year}, against the latest twelve months"
        check = self._check(what, ours, "revenue", _TRAILING, f"The change rests on {origin}." if origin else "")
        if not (check["holds"] or check["why"]):
            drivers = self.model.drivers
            anchored = replace(drivers, base=drivers.base * check["theirs"] / ours)
            self.doubts.append(Doubt("a first year at its latest twelve months' revenue", anchored))
            check["why"] = "It extends the quarters reported so far. Starting from theirs gives the same stance."
        return check

    def _why_earnings_differ(self, year: int, whose: str) -> str:
        cuts = dict(enumerate(self.model.margin_cuts, self.growth.first_year))
        if guided(self.measured, "operating_income", year):
            return "Ours follows from the operating income that it guides to."
        if whose == "consensus" and guided(self.measured, "eps", year):
            return "Its guidance outranks the consensus."
        return cuts.get(year) or "Ours follows from our margin on our revenue."

    def _why_income_leaps(self) -> str:
        facts, row = self.measured.facts, self._rows[0]
        operating = (row["operating_income"] - facts["operating_income"]) * (1 - row["year_tax_rate"])
        if operating > (row["net_income"] - facts["net_income"]) / 2:
            return f"Most of the rise is in operating income, at a margin of {row['margin']:.1%} before one-offs."
        return "Most of the gap is one-off charges or unusual tax, which estimates leave out, and so do we."

    def _why_cash_differs(self, ours: float) -> str:
        """The largest parts of the gap, by name and amount. Others may offset them."""
        facts, row = self.measured.facts, self._rows[0]
        gap, kept = ours - facts["free_cash_flow"], 1 - row["year_tax_rate"]
        # Of the cash flow's own period, which can be older than the latest twelve months.
        period = facts.period("free_cash_flow")
        then = facts.get(fact_id("operating_income", period)) if period.fiscal_year else None
        profit = (row["operating_income"] - (facts["operating_income"] if then is None else then)) * kept
        spent = row["capex"] - (facts.get("capex") or row["capex"])
        charged = (facts.get("depreciation") or row["depreciation"]) - rent_in_depreciation(self.measured)
        parts = {
            f"{'higher' if profit > 0 else 'lower'} operating profit after tax": profit,
            f"{'higher' if spent > 0 else 'lower'} capital spending": -spent,
            "depreciation beyond what it reinvests, which we take to be spent": min(0, row["depreciation"] - charged),
            "interest, which ours is before": row["interest"] * kept,
            "share-based pay, which ours is after": -(facts.get("stock_compensation") or 0),
        }
        parts["working capital and smaller items"] = gap - sum(parts.values())
        largest = sorted(parts, key=lambda name: -parts[name] * gap)[:2]
        named = largest[:1] if parts[largest[0]] / (gap or 1) > _MOST else largest
        amounts = [f"{name} ({magnitude(parts[name], facts.reporting_currency)})" for name in named]
        return f"The main {'causes are' if named[1:] else 'cause is'} {listed(amounts)}."

    def _of_equity(self) -> Iterator[Check]:
        for year, row in enumerate(self._rows[:3], self.model.first_year or self.growth.first_year):
            if self.model.method == "price_to_book" and (earnings := known_earnings(self.measured, year)):
                what, unit = (
                    f"Net income in FY{year}, against {earnings.origin}",
                    self.measured.facts.reporting_currency,
                )
                why = "Ours goes from today's return on equity to the normal one."
                ours = row["profit"] - preferred_dividends(self.measured)
                yield self._compared(what, ours, earnings.value, unit, _EARNINGS, why)

    def _of_normal_level(self) -> Iterator[Check]:
        if (best := self.model.best_level) is None:
            return
        normal, noun = self.model.drivers.normal_margin, "margin" if self.model.method == "dcf" else "return on equity"
        what, holds = f"{NORMAL} {noun}, against its best of recent years", normal <= best + _ROUNDING
        if self.model.best_when:
            what += f" ({self.model.best_when})"
        why = (
            "It follows from the estimates for the years ahead."
            if self.model.method != "dcf"
            else "It is still climbing, estimates have it climb further, and we take that to last."
        )
        yield Check(what=what, ours=normal, theirs=best, holds=holds, unit="fraction", why=self._why(why, holds))
        if (near := self.model.drivers.near_margins) and normal < _FAR_BELOW * near[-1]:
            why = "Its record has leaner years, and we take a normal year to lie between those and the good ones."
            yield self._compared(
                f"{NORMAL} {noun}, against the last estimated year", normal, near[-1], "fraction", _EARNINGS, why
            )

    def _check(self, what: str, ours: float, name: str, bounds: tuple[float, float], why: str) -> Check:
        fact = self.measured.facts.by_id[name]
        return self._compared(what, ours, fact["value"], fact["unit"], bounds, why) | {"fact": name}

    def _compared(
        self, what: str, ours: float, theirs: float, unit: str, bounds: tuple[float, float], why: str
    ) -> Check:
        low, high = sorted(theirs * bound for bound in bounds)
        ours, theirs, holds = float(f"{ours:.10g}"), float(f"{theirs:.10g}"), low <= ours <= high
        return Check(what=what, ours=ours, theirs=theirs, holds=holds, unit=unit, why=self._why(why, holds))

    def _why(self, why: str, holds: bool) -> str:
        return "" if holds else _YOURS if self.is_users else why
