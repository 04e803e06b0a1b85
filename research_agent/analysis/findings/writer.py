"""Writes findings. Each sentence cites the facts that were printed for it."""

import math
from collections.abc import Mapping, Sequence

from research_agent.analysis.accounts.fundamentals import earnings_of
from research_agent.domain.breaks import first_comparable_year
from research_agent.domain.business import INSURER, REIT, Business
from research_agent.domain.fact import Fact, period_of, shown, yearly
from research_agent.domain.records import Finding, Flag
from research_agent.domain.text import magnitude


class FindingWriter:
    def __init__(
        self, facts: Mapping[str, Fact], name: str, business: Business, industry: str, flags: Sequence[Flag] = ()
    ) -> None:
        self.disputed = {flag["field"] for flag in flags if flag["kind"] in ("conflict", "implausible")}
        self.facts, self.name, self.business, self.industry = facts, name, business, industry
        self.is_valued_on_equity = False  # the valuation finds this out
        self.expects_less_cash = False  # our first year's is well below the latest free cash flow
        self.is_financial = business.is_financial
        self.findings: list[Finding] = []
        self._cited: list[str] = []
        self._years: dict[str, list[str]] = {}

    @property
    def has_finance_arm(self) -> bool:
        return self.business.may_finance_customers and self.is_valued_on_equity

    @property
    def earnings(self) -> str:
        """The id of the latest earnings, without discontinued operations."""
        return earnings_of(self.facts)

    @property
    def yearly_earnings(self) -> str:
        """The metric that gives each year's earnings on that basis."""
        return "continuing_income" if self.years("continuing_income") else "net_income"

    @property
    def has_later_revenue(self) -> bool:
        """The latest twelve months have moved well away from the last fiscal year."""
        years = self.years("revenue", 1)
        is_later = bool(years) and self.has("revenue") and self.period("revenue") != self.period(years[0])
        return is_later and abs(self.value("revenue") / (self.value(years[0]) or math.nan) - 1) > 0.02

    @property
    def has_adjusted_margin(self) -> bool:
        """The forecast starts from another margin than the reported one."""
        return abs(self.value("starting_margin") - self.value("operating_margin")) > 0.001

    @property
    def has_erratic_earnings(self) -> bool:
        """An insurer whose gains and losses on investments swamp what it earns."""
        return self.business is INSURER and any(self.value(year) < 0 for year in self.years("net_income"))

    @property
    def earnings_are_unusual(self) -> bool:
        """Reported earnings are far from those that analysts expect, and growth does not explain it."""
        trailing, forward = self.value("pe_ratio"), self.value("forward_pe")
        is_depressed = (
            forward < 25 and not trailing <= 1.8 * forward and not self.value("expected_revenue_growth") > 0.2
        )
        return self.business is not REIT and (is_depressed or forward > 1.25 * trailing)

    @property
    def forward_earnings(self) -> str:
        """In words. Yahoo's forward multiple is mostly for the year after the current one."""
        rate = self.value("exchange_rate") if self.has("exchange_rate") else 1
        implied = self.value("price") / rate / self.value("forward_pe")
        years = yearly(self.facts, "expected_eps")
        gaps = {year: abs(self.value(name) / implied - 1) for year, name in years.items()}
        year = min(gaps, key=gaps.__getitem__, default=0)
        if gaps.get(year, 1) < 0.005:
            return f"the earnings expected for FY{year}"
        return f"Yahoo's forward earnings (near FY{year}'s)" if gaps.get(year, 1) < 0.06 else "expected earnings"

    def __call__(self, fact_id: str) -> str:
        self.cite(fact_id)
        return shown(self.facts[fact_id])

    def size(self, fact_id: str) -> str:
        self.cite(fact_id)
        return magnitude(self.facts[fact_id]["value"], self.facts[fact_id]["unit"])

    def cite(self, *fact_ids: str) -> None:
        self._cited += fact_ids

    def value(self, fact_id: str) -> float:
        """NaN for an unknown fact, so that every comparison with it is false."""
        return self.facts[fact_id]["value"] if fact_id in self.facts else math.nan

    def has(self, *fact_ids: str) -> bool:
        return all(fact_id in self.facts for fact_id in fact_ids)

    def period(self, fact_id: str) -> str:
        return self.facts[fact_id]["period"]

    def debt_in_ebitda(self) -> str:
        """With its date. The latest EBITDA can be of another period than the latest balance sheet."""
        name = "net_debt_to_ebitda"
        inputs = [part for part in self.facts[name]["source"].get("inputs", []) if self.has(part)]
        if len({self.facts[part].get("period_end", "")[:7] for part in inputs}) > 1:
            return f"{self(name)} its latest EBITDA, on the debt {self.at(inputs[0])}"
        return f"{self(name)} EBITDA ({self.period(name)})"

    def when(self, fact_id: str) -> str:
        return period_of(self.facts[fact_id]).phrase()

    def at(self, fact_id: str) -> str:
        """`when`, for a balance."""
        return period_of(self.facts[fact_id]).phrase(is_balance=True)

    def moved(self, fact_id: str, up: str = "rose", down: str = "fell") -> str:
        return f"{up if self.value(fact_id) >= 0 else down} {self.size(fact_id)}"

    def years(self, name: str, count: int = 5) -> list[str]:
        """Ids of a figure's latest fiscal years, oldest first, and none from before a large break."""
        if name not in self._years:
            first = first_comparable_year(self.facts)
            self._years[name] = [fact_id for year, fact_id in yearly(self.facts, name).items() if year >= first]
        return self._years[name][-count:]

    def first_year(self, line: str) -> str:
        """The id of a line of our forecast in its first year. Empty for a run that an earlier release valued."""
        return next(iter(yearly(self.facts, line).values()), "")

    def said(self, finding_id: str) -> bool:
        return any(finding["id"] == f"finding_{finding_id}" for finding in self.findings)

    def state(self, finding_id: str, topic: str, text: str) -> None:
        self._add(finding_id, topic, text, 0, 0.0, "")

    def weigh(self, finding_id: str, topic: str, direction: int, point: str, text: str) -> None:
        """A row of a table of evidence. It stays out of the case for and against."""
        self._add(finding_id, topic, text, int(direction), 0.0, point)

    def favour(self, finding_id: str, weight: float, point: str, text: str) -> None:
        self._add(finding_id, "case", text, 1, weight, point)

    def against(self, finding_id: str, weight: float, point: str, text: str) -> None:
        self._add(finding_id, "case", text, -1, weight, point)

    def risk(self, finding_id: str, weight: float, point: str, text: str) -> None:
        self._add(f"risk_{finding_id}", "risk", text, -1, weight, point)

    def warn(self, finding_id: str, weight: float, point: str, text: str) -> None:
        self._add(f"warning_{finding_id}", "warning", text, -1, weight, point)

    def _add(self, finding_id: str, topic: str, text: str, direction: int, weight: float, point: str) -> None:
        finding = Finding(
            id=f"finding_{finding_id}",
            topic=topic,
            text=text,
            cites=list(dict.fromkeys(self._cited)),
            direction=direction,
            weight=round(min(weight, 1.0), 2),
        )
        if point:
            finding["point"] = point
        self.findings.append(finding)
        self._cited = []
