"""How a metric is declared. The declarations themselves are in `metrics.py`."""

from dataclasses import dataclass
from typing import Any, Literal

from research_agent.domain.formula import Formula, term
from research_agent.domain.text import mid_sentence

Basis = Literal["reported", "consensus", "guidance", "assumed", "user"]
# Each kind of business lists the groups that suit it.
MetricGroup = Literal["all", "industrial", "financial", "bank", "insurer", "reit"]
Statement = Literal["income", "cash_flow", "balance"]
REPORTED, QUOTED = "reporting currency", "quote currency"


@dataclass(frozen=True)
class Metric:
    id: str
    label: str
    unit: str  # REPORTED, QUOTED, or a fact's unit
    basis: Basis = "reported"
    group: MetricGroup = "all"
    row: float = 0  # its place in the memo's table of years, from the top; 0 for none
    years: int = 0  # for how many fiscal years a line or a ratio is also given
    bounds: tuple[float, float] | None = None  # of a figure that a user gives
    usual: tuple[float, float] | None = None  # a figure outside this range is flagged
    key: str = ""  # an assumption's name for --assume

    # A line of the statements
    statement: Statement | None = None
    yahoo: tuple[str, ...] = ()  # its rows, preferred first. Each must mean the same
    sec: tuple[str, ...] = ()  # its tags, preferred first. A line that needs arithmetic is in sources/sec/lines.py
    is_paid_out: bool = False  # positive, whichever sign the source gives it
    on_demand: bool = False  # a fact only where a formula uses it

    # A ratio
    formula: Formula | None = None
    limit: float | None = None  # left out above this size, where it shows only that the divisor was near zero

    @property
    def is_balance(self) -> bool:
        return self.statement == "balance"


METRICS: dict[str, Metric] = {}
LINES: dict[str, Metric] = {}


def metric(name: str, label: str, unit: str, words: str = "", **fields: Any) -> Formula:
    """Declares a metric, and gives the term for it in other formulas. Without a label it never becomes a fact."""
    declared = Metric(name, label, unit, **fields)
    if label:
        METRICS[name] = declared
    if declared.statement:
        LINES[name] = declared
    return term(name, words or mid_sentence(label))


def flow(name: str, label: str, unit: str = REPORTED, **fields: Any) -> Formula:
    """A line of the income statement."""
    return metric(name, label, unit, statement="income", **fields)


def cash_flow(name: str, label: str, **fields: Any) -> Formula:
    """A line of the cash flow statement."""
    return metric(name, label, REPORTED, statement="cash_flow", **fields)


def balance(name: str, label: str, unit: str = REPORTED, **fields: Any) -> Formula:
    """A line of the balance sheet."""
    return metric(name, label, unit, statement="balance", **fields)


def ratio(name: str, label: str, formula: Formula, unit: str = "fraction", **fields: Any) -> Formula:
    """Computed for every company that has its inputs. Prices are converted into the reporting currency first."""
    return metric(name, label, unit, formula=formula, **{"group": "industrial"} | fields)


def assumption(name: str, label: str, bounds: tuple[float, float], key: str = "") -> Formula:
    return metric(name, label, "fraction", basis="assumed", bounds=bounds, key=key or name)
