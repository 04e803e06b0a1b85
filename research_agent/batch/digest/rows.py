"""One summary row for each ticker, so that a batch need not keep whole memos in memory."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from research_agent.analysis.failures import why_incomplete
from research_agent.domain.fact import Fact
from research_agent.domain.memo import BUILT_IN, Change, Failure, Memo
from research_agent.domain.text import capitalised
from research_agent.domain.view import crossed

FIGURES = (
    *("price", "fair_value", "upside", "implied_growth", "market_cap", "pe_ratio", "revenue_growth"),
    *("operating_margin", "debt_to_equity", "dividend_yield", "return_1m", "return_1y"),
)
# By the name of its column in the summary
SCREENING_FIGURES = {
    "forward_pe": "forward_pe",
    "free_cash_flow_yield": "fcf_yield",
    "return_on_capital": "return_on_capital",
}
_YEAR, _WEEK = 253, 5  # trading days


@dataclass
class Row:
    symbol: str
    error: str = ""  # set when there is no memo
    advice: str = ""  # what to do about the error
    run_id: str = ""
    name: str = ""
    as_of: str = ""
    stance: str = ""
    industry: str = ""
    sector: str = ""
    country: str = ""
    price: float = 0.0  # of a ticker that failed, the last one known
    price_day: str = ""
    currency: str = ""
    facts: dict[str, Fact] = field(default_factory=dict)
    closes: list[float] = field(default_factory=list)  # weekly, for the last year
    close_days: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)  # since the last batch that had this ticker
    crossed: list[str] = field(default_factory=list)  # a sentence for each limit of the user's view
    is_users_case: bool = False  # the stance and the value rest on the user's assumptions
    is_new: bool = False  # no earlier batch had it
    is_rejected: bool = False  # by a screen in the user's graph, which is no failure
    lacks_baseline: bool = False  # every earlier batch's memo on it is incomplete
    has_new_method: bool = False  # another release wrote its last memo
    repeated: set[str] = field(default_factory=set)  # the kinds of change already delivered this morning
    failures: list[Failure] = field(default_factory=list)  # those that leave its memo incomplete
    writer_note: str = ""  # why a model that was asked for did not write
    unread_files: list[str] = field(default_factory=list)  # why each of the user's documents was left out

    @property
    def status(self) -> str:
        return "rejected" if self.is_rejected else "failed" if self.error else "ok"


@dataclass
class Holding:
    row: Row
    weight: float | None  # negative for a short position; None where it has no price
    quantity: float | None
    value: float | None  # in the portfolio's currency
    is_priced: bool = True  # its weight rests on its row's price, and not on the file's value or weight


@dataclass
class Portfolio:
    currency: str
    holdings: list[Holding]  # the largest first


@dataclass
class Report:
    started_at: str
    rows: list[Row]  # in the watchlist's order
    cost_usd: float = 0.0
    portfolio: Portfolio | None = None
    why_no_weights: str = ""  # where the list has quantities that cannot be known

    @cached_property
    def weights(self) -> dict[str, float | None]:
        return {holding.row.symbol: holding.weight for holding in self.portfolio.holdings} if self.portfolio else {}

    @cached_property
    def price_day(self) -> str:
        """The day of the latest price."""
        return max((row.as_of for row in self.rows if "price" in row.facts), default="")

    def has_older_price(self, row: Row) -> bool:
        return "price" in row.facts and row.as_of < self.price_day


def described_by(memo: Memo) -> Row:
    """What stays true of a company when a later run on it fails."""
    price = memo["facts"].get("price")
    return Row(
        symbol=memo["ticker"],
        name=memo["name"],
        industry=memo["industry"] if memo["kind"] == "company" else memo["kind"].capitalize(),
        sector=memo.get("sector", ""),
        country=memo.get("country", ""),
        price=price["value"] if price else 0.0,
        price_day=memo["as_of"] if price else "",
        currency=price["unit"] if price else "",
    )


def row_of(memo: Memo) -> Row:
    return replace(
        described_by(memo),
        run_id=memo["run_id"],
        as_of=memo["as_of"],
        stance=memo["stance"],
        facts={name: memo["facts"][name] for name in (*FIGURES, *SCREENING_FIGURES.values()) if name in memo["facts"]},
        closes=memo["prices"]["closes"][-_YEAR:][::-_WEEK][::-1],
        close_days=memo["prices"]["days"][-_YEAR:][::-_WEEK][::-1],
        warnings=[finding.get("point", "") for finding in memo["findings"] if finding["topic"] == "warning"],
        crossed=[limit["text"] for limit in crossed(memo.get("view"))],
        is_users_case="default" in memo["valuation"],
        failures=why_incomplete(memo),
        writer_note=memo["writer"]["note"] if memo["writer"]["name"] == BUILT_IN else "",
        unread_files=[f"{capitalised(gap['reason'])}." for gap in memo["gaps"] if gap["field"] == "users_file"],
    )
