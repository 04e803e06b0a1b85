"""The forecast against the other evidence in its memo. A check that fails is explained, or puts the stance in doubt."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.engine import forecast
from research_agent.analysis.valuation.growth import Growth
from research_agent.analysis.valuation.methods import Doubt, Model
from research_agent.analysis.valuation.near_years import expected, guided, known_earnings
from research_agent.domain.records import Check

# How far ours may lie from theirs, as a ratio.
_TRAILING, _REVENUE, _EARNINGS, _AS_GUIDED = (0.92, 1.3), (0.97, 1.03), (0.94, 1.06), (0.9, 1.1)
_CASH = (0.55, 1.5)
_ROUNDING = 0.001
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

    def _of_statement(self) -> Iterator[Check]:
        measured, facts = self.measured, self.measured.facts
        yield self._against_trailing_year()
        for year, row in enumerate(self._rows[:2], self.growth.first_year):
            later = "The quarters reported since, or newer guidance, outrank it."
            for whose, find in (("guidance", guided), ("consensus", expected)):
                if name := find(measured, "revenue", year):
                    yield self._check(f"Revenue in FY{year}, against {whose}", row["base"], name, _REVENUE, later)
                if name := find(measured, "eps", year):
                    why = self._why_earnings_differ(year, row["eps"] < facts[name], whose)
                    yield self._check(f"EPS in FY{year}, against {whose}", row["eps"], name, _EARNINGS, why)
        first, row = self.growth.first_year, self._rows[0]
        if (facts.get("free_cash_flow") or 0) > 0:
            what, ours = (
                f"Cash flow in FY{first}, against the latest free cash flow",
                row["profit"] - row["reinvestment"],
            )
            why = "Ours is before interest, and after share-based pay, leases and the capital spending shown."
            yield self._check(what, ours, "free_cash_flow", _CASH, why)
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

    def _why_earnings_differ(self, year: int, is_lower: bool, whose: str) -> str:
        if whose == "consensus" and guided(self.measured, "eps", year):
            return "Its guidance outranks the consensus."
        if is_lower and (self.measured.facts.get("stock_pay_intensity") or 0) > _ROUNDING:
            return "We count share-based pay as a cost, which such figures often leave out."
        return "We keep the margin to what its guidance and its gross margin allow."

    def _of_equity(self) -> Iterator[Check]:
        for year, row in enumerate(self._rows[:3], self.model.first_year or self.growth.first_year):
            if self.model.method == "price_to_book" and (earnings := known_earnings(self.measured, year)):
                what, unit = (
                    f"Net income in FY{year}, against {earnings.origin}",
                    self.measured.facts.reporting_currency,
                )
                why = "Ours goes from today's return on equity to the normal one."
                yield self._compared(what, row["profit"], earnings.value, unit, _EARNINGS, why)

    def _of_normal_level(self) -> Iterator[Check]:
        if (best := self.model.best_level) is None:
            return
        normal, noun = self.model.drivers.normal_margin, "margin" if self.model.method == "dcf" else "return on equity"
        what, holds = f"Normal {noun}, against its best so far", normal <= best + _ROUNDING
        why = (
            "It follows from the estimates for the years ahead."
            if self.model.method != "dcf"
            else "It is still climbing, estimates have it climb further, and we take that to last."
        )
        yield Check(what=what, ours=normal, theirs=best, holds=holds, unit="fraction", why=self._why(why, holds))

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
