"""The inputs of the base case, each with its origin."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from research_agent.analysis.valuation.engine import FADED_GROWTH, MARGIN, YEARS, Drivers
from research_agent.analysis.valuation.users_paths import WHOLE_GROWTH
from research_agent.domain.assumptions import NARROWEST_SPREAD
from research_agent.domain.fact import Fact, yearly
from research_agent.domain.memo import Memo
from research_agent.domain.metrics import METRICS
from research_agent.render.workbook.sheet import DECIMAL, MILLION, PERCENT, QUIET, RATE, Ref, Sheet, amounts
from research_agent.render.workbook.split import write_split
from research_agent.writing.blocks import source_text
from research_agent.writing.sections.forecast import BASES, MARGINS

# By method, the facts behind the engine's starting and normal margin.
_MARGIN_FACTS = {
    "dcf": ("starting_margin", "assumed_margin"),
    "price_to_book": ("return_on_equity", "assumed_roe"),
    "ffo": ("share_after_upkeep", "share_after_upkeep"),
}
_SPREAD_RULE = "The discount rate must be at least half a point above terminal growth. Type a rate as 9% or 0.09."


@dataclass(frozen=True)
class Inputs:
    terms: dict[str, Ref]  # by the engine's names, with `price` and `margin_of_safety`
    claims: dict[str, Ref]  # by fact id, unsigned
    growths: list[Ref]  # of every year
    margins: list[Ref]
    capex: list[Ref]  # of the first years; empty unless the years are an income statement
    years: list[str]
    base_label: str
    margin_label: str
    money: str  # the number format of millions


def write_assumptions(sheet: Sheet, memo: Memo) -> Inputs:
    sheet.begin([40, *[10.5] * YEARS], "Change the blue cells. Black cells are formulas, and every sheet follows.")
    return _Assumptions(sheet, memo).write()


class _Assumptions:
    def __init__(self, sheet: Sheet, memo: Memo) -> None:
        self.sheet, self.facts, self.valuation = sheet, memo["facts"], memo["valuation"]
        # A memo of an earlier release lacks the newer drivers, and their defaults give its forecast.
        self.drivers = vars(Drivers(**self.valuation["scenarios"]["base"]["drivers"]))
        self.method = self.valuation["method"]
        self.base_label, self.margin_label = BASES[self.method][1], MARGINS[self.method][1]
        self.money, self.millions = amounts(self.drivers["base"] / MILLION), f"{self.valuation['currency']} m"
        self.years = [f"FY{row['year']}" for row in self.valuation["forecast"]]
        self.terms: dict[str, Ref] = {}

    def write(self) -> Inputs:
        self.sheet.header(
            ["Assumption", "Value", "Unit", "Where the memo's figure comes from"], words=(2, 3), freeze=True
        )
        self._rates()
        self._business()
        if self.drivers["capex"]:
            self._statement()
        paths = self._paths()
        claims = self._bridge()
        return Inputs(self.terms, claims, *paths, self.years, self.base_label, self.margin_label, self.money)

    def _origin(self, fact_id: str, otherwise: str = "") -> str:
        return _origin(self.facts[fact_id]) if fact_id in self.facts else otherwise

    def _line(self, label: str, value: float | Ref, shape: str, unit: str, origin: str, name: str = "") -> Ref:
        sheet = self.sheet
        sheet.text(0, label)
        ref = sheet.copy(1, value, shape) if isinstance(value, Ref) else sheet.input(1, value, shape)
        sheet.text(2, unit, indent=1, **QUIET)
        sheet.wrapped(3, origin, **QUIET)
        sheet.down()
        return sheet.define(name, ref) if name else ref

    def _fraction(self, name: str, label: str, origin: str, same_as: Ref | None = None) -> None:
        value = same_as or (self.drivers | self.valuation["per_share"])[name]
        self.terms[name] = self._line(label, value, RATE, "", origin, name)

    def _amount(self, name: str, label: str, origin: str) -> None:
        self.terms[name] = self._line(label, self.drivers[name] / MILLION, self.money, self.millions, origin, name)

    def _rates(self) -> None:
        self.sheet.heading("Rates")
        risk_free = self.facts.get("risk_free_rate")
        remark = f". The risk-free rate is {risk_free['value']:.2%}" if risk_free else ""
        self._fraction("discount_rate", "Discount rate", self._origin("discount_rate") + remark)
        self._fraction("terminal_growth", "Terminal growth", self._origin("terminal_growth"))
        for name, lowest, highest in (
            ("discount_rate", f"=terminal_growth+{NARROWEST_SPREAD}", _bounds("discount_rate")[1]),
            ("terminal_growth", _bounds("terminal_growth")[0], f"=discount_rate-{NARROWEST_SPREAD}"),
        ):
            rule = {"validate": "decimal", "criteria": "between", "minimum": lowest, "maximum": highest}
            row = self.terms[name].row
            self.sheet.page.data_validation(row, 1, row, 1, rule | {"error_message": _SPREAD_RULE})
        margin, origin = self.facts["margin_of_safety"]["value"], self._origin("margin_of_safety")
        self.terms["margin_of_safety"] = self._line("Margin of safety", margin, RATE, "", origin, "margin_of_safety")

    def _business(self) -> None:
        self.sheet.down()
        self.sheet.heading("The business")
        opening, (starting, normal) = self.valuation["base"], _MARGIN_FACTS[self.method]
        label, amount = f"{self.base_label}, opening", self.drivers["base"] / MILLION
        self.terms["base"] = self._line(label, amount, self.money, self.millions, self._origin(opening), "opening_base")
        self._fraction("normal_margin", f"{self.margin_label}, normal", self._origin(normal))
        # Where the method makes two figures one, the second follows the first.
        same = self.terms["normal_margin"]
        is_normal = self.method != "dcf" and self._is_derived_normal("starting_margin")
        origin = "The same as the normal level" if is_normal else self._origin(starting)
        if self.drivers["margins"] or self.drivers["near_margins"]:
            origin += ". It is only for comparison, since the first years are given below"
        self._fraction("starting_margin", f"{self.margin_label}, today", origin, same if is_normal else None)
        self._fraction(
            "tax_rate", "Tax rate", self._origin("assumed_tax_rate", "None: the profit is after tax already")
        )
        follows = self.method == "price_to_book" and self._is_derived_normal("return_on_new_capital")
        origin = self._origin("return_on_new_capital")
        if not follows:
            origin += ". It stays as it is when you change a margin"
        self._fraction("return_on_new_capital", "Return on new capital", origin, same if follows else None)
        self._fraction("first_year_share", "Part of the first year counted", "The latest balance sheet holds the rest")

    def _statement(self) -> None:
        self.sheet.down()
        self.sheet.heading("Tax, reinvestment and earnings")
        origin = self._origin("starting_tax_rate") + ". It reaches the tax rate above in the sixth year"
        self._fraction("starting_tax_rate", "Tax rate, first year", origin)
        self._amount("opening_capex", "Capital spending, opening", "The latest figure in its statements")
        self._amount("opening_depreciation", "Depreciation, opening", self._origin("starting_depreciation"))
        origin = self._origin("working_capital_share")
        self._fraction("working_capital_share", "Working capital, of added revenue", origin)
        self._amount("net_interest", "Net interest paid", self._origin("assumed_interest"))
        origin = self._origin("assumed_associates_income", "None counted")
        self._amount("associates_income", "Associates' income", origin)
        self._fraction("owners_share", "Owners' share of net income", "What minorities leave")

    def _is_derived_normal(self, name: str) -> bool:
        is_users = name in self.facts and self.facts[name]["basis"] == "user"
        return not is_users and bool(self.drivers[name] == self.drivers["normal_margin"])

    def _paths(self) -> tuple[list[Ref], list[Ref], list[Ref]]:
        sheet, split = self.sheet, self.valuation.get("split")
        totals = write_split(sheet, split, self.terms["base"], self.years, self.money) if split else []
        sheet.down()
        sheet.header(["Year by year", *self.years])
        years = write_year_numbers(sheet, 1)
        paths = self._growths(years, totals), self._margins(years), self._capex()
        origin = self._origin("assumed_growth")
        sheet.paragraph(f"Growth: {origin}. Later years fade to terminal growth. Type over any year.", **QUIET)
        for year, name in yearly(self.facts, "near_margin").items():
            sheet.paragraph(f"Margin in FY{year}: {source_text(self.facts[name]['source'])}.", **QUIET)
        if self.drivers["capex"]:
            origin = self._origin("assumed_capex")
            sheet.paragraph(f"First year's capital spending: {origin}. The forecast works out later years.", **QUIET)
        return paths

    def _inputs(self, values: Sequence[float], shape: str) -> list[Ref]:
        return [self.sheet.input(column, value, shape) for column, value in enumerate(values, 1)]

    def _growths(self, years: list[Ref], totals: list[Ref]) -> list[Ref]:
        """`totals` are the sums of the user's segments, if there are any."""
        sheet = self.sheet
        sheet.text(0, f"Growth of {self.base_label.lower()}")
        growths = [
            sheet.formula(total.column, WHOLE_GROWTH, {"base": total, "prior_base": prior}, PERCENT)
            for prior, total in pairwise([self.terms["base"], *totals])
        ] or self._inputs(self.drivers["growths"], PERCENT)
        for year in years[len(growths) :]:
            refs = self.terms | {"year": year, "prior_growth": growths[-1]}
            growths.append(sheet.formula(year.column, FADED_GROWTH, refs, PERCENT))
        sheet.down()
        return growths

    def _margins(self, years: list[Ref]) -> list[Ref]:
        sheet = self.sheet
        sheet.text(0, self.margin_label)
        margins = self._inputs(self.drivers["margins"] or self.drivers["near_margins"], PERCENT)
        for year in years[len(margins) :]:
            if self.drivers["margins"]:
                margins.append(sheet.copy(year.column, self.terms["normal_margin"], PERCENT))
            else:
                prior = margins[-1] if margins else self.terms["starting_margin"]
                refs = self.terms | {"year": year, "prior_margin": prior}
                margins.append(sheet.formula(year.column, MARGIN, refs, PERCENT))
        sheet.down()
        return margins

    def _capex(self) -> list[Ref]:
        if not self.drivers["capex"]:
            return []
        self.sheet.text(0, f"Capital spending, {self.millions}")
        capex = self._inputs([amount / MILLION for amount in self.drivers["capex"]], self.money)
        self.sheet.down()
        return capex

    def _bridge(self) -> dict[str, Ref]:
        facts, terms, per_share = self.facts, self.terms, self.valuation["per_share"]
        self.sheet.down()
        self.sheet.heading("From the business to a share")
        claims = {
            name: self._line(
                facts[name]["label"], facts[name]["value"] / MILLION, self.money, self.millions, self._origin(name)
            )
            for name in self.valuation["bridge"]
            if name != "minorities"
        }
        amount = per_share["minorities"] / MILLION
        origin = self._origin("minorities") if amount else "None counted"
        terms["minorities"] = self._line("Minorities, at book", amount, self.money, self.millions, origin, "minorities")
        self._fraction("minority_share", "Minorities' share", self._origin("minority_share", "None counted"))
        count, origin = per_share["shares"] / MILLION, self._origin("shares_outstanding", "Market cap over price")
        terms["shares"] = self._line("Shares, all classes", count, amounts(count / 10), "m", origin, "shares")
        terms["share_count"] = terms["shares"]
        quoted, reported = facts["price"]["unit"], self.valuation["currency"]
        origin = "It is priced in the currency of its accounts" if quoted == reported else self._origin("exchange_rate")
        label = f"Exchange rate, {quoted} for one {reported}"
        terms["exchange_rate"] = self._line(label, per_share["exchange_rate"], "0.0000_)", "", origin, "exchange_rate")
        price = facts["price"]["value"]
        terms["price"] = self._line("Price", price, a_share(price), quoted, self._origin("price"), "share_price")
        return claims


def write_year_numbers(sheet: Sheet, first_column: int) -> list[Ref]:
    sheet.text(0, "Year of the forecast", **QUIET)
    years = [sheet.figure(first_column + index, index + 1, "0_)", **QUIET) for index in range(YEARS)]
    sheet.down()
    return years


def a_share(price: float) -> str:
    """The number format of amounts a share."""
    return DECIMAL if price >= 1 else "0.0000_)"


def _origin(fact: Fact) -> str:
    text = source_text(fact["source"])
    return text if fact["period_kind"] in ("other", "given") else f"{text} ({fact['period']})"


def _bounds(name: str) -> tuple[float, float]:
    bounds = METRICS[name].bounds
    assert bounds
    return bounds
