"""A user's figures by year and by part of the business, laid over our forecast."""

from dataclasses import dataclass, replace
from itertools import accumulate, combinations, pairwise

from research_agent.analysis.facts import FactTable
from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.engine import FADED_GROWTH, NEAR_YEARS, YEARS, Drivers, compound, forecast
from research_agent.analysis.valuation.origin import ASSUMED
from research_agent.domain.document import Segment
from research_agent.domain.fact import Source, fact_id
from research_agent.domain.formula import term
from research_agent.domain.overrides import by_year
from research_agent.domain.parts import BusinessPart, parts_of
from research_agent.domain.period import fiscal_year, year_ending
from research_agent.domain.text import listed
from research_agent.domain.valuation import PartForecast, Split
from research_agent.errors import BadView

WHOLE_GROWTH = term("base") / term("prior_base") - 1
"""Of the sum of the parts."""
PARTLY_YOURS = "your years, and ours for the rest"
_ROUNDING = 0.0005  # of revenue


@dataclass(frozen=True)
class _Share:
    id: str
    name: str
    share: float  # of the opening revenue
    growths: dict[int, float]  # the user's, by fiscal year


@dataclass(frozen=True)
class UsersGrowth:
    first_year: int
    whole: dict[int, float]  # by fiscal year
    parts: list[_Share]  # none, or enough to add up to the whole
    period: str = ""  # of their shares

    def __bool__(self) -> bool:
        return bool(self.whole or self.parts)

    def over(self, ours: list[float]) -> list[float]:
        """The growth of the whole, for as many years as `ours` has."""
        whole = _overlaid(ours, self.whole, self.first_year)
        if not self.parts:
            return whole
        totals = [sum(year) for year in zip(*(self._sizes(part, whole) for part in self.parts), strict=True)]
        return [WHOLE_GROWTH.evaluate({"base": total, "prior_base": prior}) for prior, total in pairwise(totals)]

    def continued(self, ours: list[float], terminal_growth: float) -> list[float]:
        """Our five years, faded on to the last year that the user gives."""
        path, named = list(ours), [*self.whole, *(year for part in self.parts for year in part.growths)]
        for year in range(len(path) + 1, max(named) - self.first_year + 2):
            values = {"year": year, "prior_growth": path[-1], "terminal_growth": terminal_growth}
            path.append(FADED_GROWTH.evaluate(values))
        return path

    def split(self, ours: list[float], drivers: Drivers) -> Split:
        whole = _overlaid(self.continued(ours, drivers.terminal_growth), self.whole, self.first_year)
        parts = [
            PartForecast(
                id=part.id,
                name=part.name,
                share=part.share,
                growth={str(year): growth for year, growth in part.growths.items()},
                revenue=[float(f"{size * drivers.base:.10g}") for size in self._sizes(part, whole)[1:]],
            )
            for part in self.parts
        ]
        return Split(period=self.period, left_out=[float(f"{growth:.10g}") for growth in whole], parts=parts)

    def _sizes(self, part: _Share, whole: list[float]) -> list[float]:
        """From the opening year on, as fractions of the opening revenue."""
        growths = _overlaid(whole, part.growths, self.first_year)
        return list(accumulate(growths, lambda size, growth: size * (1 + growth), initial=part.share))


def read_users_growth(measured: Measured, first: int) -> UsersGrowth:
    """Raises BadView for parts that this company lacks, or that cannot add up."""
    facts, years = measured.facts, by_year(measured.paths.get("growth", []), first)
    if facts.is_pinned("assumed_growth"):
        years = by_year([facts["assumed_growth"]] * NEAR_YEARS, first)
    if not measured.part_paths:
        return UsersGrowth(first, years, [])
    parts = parts_of(measured.segments)
    _check_parts(list(measured.part_paths), parts)
    given = {name: by_year(path, first) for name, path in measured.part_paths.items()}
    row = parts[next(iter(given))].segment
    return UsersGrowth(first, years, _shares(facts, parts, given, row), row["period"])


def check_years(measured: Measured, first: int) -> None:
    """Only once the method is chosen, since a forecast of book value may start a year before that of revenue."""
    last = first + YEARS - 1
    for name, path in (*measured.paths.items(), *measured.part_paths.items()):
        if outside := [year for year in by_year(path, first) if not first <= year <= last]:
            choices = f"choose from the fiscal years {first} to {last}"
            raise BadView(f"{name}: {outside[0]} is outside the forecast; {choices}")


def assume_users_growth(facts: FactTable, users: UsersGrowth, ours: list[float]) -> list[float]:
    path = users.over(users.continued(ours, facts["terminal_growth"]))
    detail = "the sum of your segments, compounded" if users.parts else "your five years, compounded"
    if not users.parts and any(users.first_year + year not in users.whole for year in range(NEAR_YEARS)):
        detail = PARTLY_YOURS
    facts.put("assumed_growth", compound(path[:NEAR_YEARS]), ASSUMED, Source(name="user", detail=detail))
    return path


def with_users_years(measured: Measured, drivers: Drivers, first: int) -> Drivers:
    """With their margins and capital spending. A list of margins also ends in the normal one; named years do not."""
    facts, margins = measured.facts, measured.paths.get("margin")
    if isinstance(margins, dict):
        given = by_year(margins, first)
        # Ours is kept for the year after their last too, so that the straight line goes on from ours.
        count = max(max(given) - first + 2, len(drivers.near_margins))
        ours = [row["margin"] for row in forecast(drivers).rows[:count]]
        drivers = replace(drivers, near_margins=_overlaid(ours, given, first))
        for year, margin in given.items():
            facts.put("near_margin", margin, fiscal_year(year), Source(name="user"), dated=True)
    elif margins and not facts.is_pinned("assumed_margin"):
        drivers = replace(drivers, margins=margins)
    capex = by_year(measured.paths.get("capex", []), first)
    if first in capex:
        facts.put("assumed_capex", capex[first], ASSUMED, Source(name="user"))
    for year, amount in capex.items():
        before = [row["capex"] for row in forecast(drivers).rows[: year - first]]
        drivers = replace(drivers, capex=[*before, amount])
    return drivers


def _overlaid(ours: list[float], given: dict[int, float], first: int) -> list[float]:
    return [given.get(year, figure) for year, figure in enumerate(ours, first)]


def _check_parts(given: list[str], parts: dict[str, BusinessPart]) -> None:
    choices = f"choose from {', '.join(parts)}"
    if not parts:
        raise BadView("segments: none are known for this company; they are read from an annual report to the SEC")
    if unknown := [name for name in given if name not in parts]:
        raise BadView(f"segments: unknown part “{unknown[0]}”; {choices}")
    for first, second in combinations(sorted(given, key=list(parts).index), 2):
        axes = [parts[name].segment["axis"] for name in (first, second)]
        if axes[0] != axes[1]:
            why = f"{first} and {second} split the same revenue in two ways, by {listed(axes)}"
            raise BadView(f"segments: {why}, so keep to one of them; {choices}")
        if first in parts[second].parents:
            raise BadView(f"segments: {second} is a part of {first}, so give only one of them; {choices}")


def _shares(
    facts: FactTable, parts: dict[str, BusinessPart], given: dict[str, dict[int, float]], row: Segment
) -> list[_Share]:
    """The given parts and the largest ones that lie beside them. `row` is any of their axis."""
    opened = {parent for name in given for parent in parts[name].parents}
    chosen = {
        name: part.segment
        for name, part in parts.items()
        if part.segment["axis"] == row["axis"] and name not in opened and opened.issuperset(part.parents)
    }
    total = sum(segment["revenue"] for segment in chosen.values())
    reported = facts.by_id.get(fact_id("revenue", year_ending(row["period_end"])))
    rest = reported["value"] - total if reported and reported["unit"] == row["currency"] else 0.0
    # Parts that add up to more than the whole sell to each other, and each gives up its share of that.
    whole = total + rest if rest > _ROUNDING * total else total
    shares = [_Share(name, part["name"], part["revenue"] / whole, given.get(name, {})) for name, part in chosen.items()]
    return [*shares, _Share("", "Not in any part", rest / whole, {})] if whole > total else shares
