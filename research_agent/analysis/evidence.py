"""All that a run has fetched about one company."""

import math
from dataclasses import dataclass, field

from typing_extensions import TypedDict

from research_agent.domain.document import Reading, Unread, nothing_read
from research_agent.domain.fact import Fact
from research_agent.domain.records import Estimate, Filed, Filing, Identity, Prices, Profile, Quote, Surprise, Yields
from research_agent.domain.statements import Statements
from research_agent.domain.symbols import may_file_with_sec


class Rate(TypedDict):
    value: float  # units of the quote currency for one of the other
    day: str


@dataclass
class Evidence:
    identity: Identity
    today: str
    cutoff: str | None = None  # nothing published after this day may be used
    quote: Quote | None = None
    profile: Profile | None = None
    estimates: list[Estimate] = field(default_factory=list)
    surprises: list[Surprise] = field(default_factory=list)
    statements: list[Statements] = field(default_factory=list)  # Yahoo's
    filed: Filed | None = None
    reading: Reading = field(default_factory=nothing_read)
    left_out: list[Unread] = field(default_factory=list)  # the user's files that were not offered for reading
    prices: Prices | None = None
    rates: dict[str, Rate] = field(default_factory=dict)
    yields: Yields | None = None
    market_closes: dict[str, float] = field(default_factory=dict)  # by day; only for a past day
    added_facts: dict[str, Fact] = field(default_factory=dict)  # from sources that give finished facts
    failures: dict[str, str] = field(default_factory=dict)  # why each failed source did
    is_quote_rescaled: bool = False  # it came in pounds for pence, or the reverse

    @property
    def present_profile(self) -> Profile | None:
        """Yahoo's profile is of the present day, so a memo about an earlier one must not see it."""
        return None if self.cutoff else self.profile

    @property
    def summary(self) -> dict[str, float]:
        return self.present_profile["figures"] if self.present_profile else {}

    @property
    def description(self) -> str:
        return self.present_profile["description"] if self.present_profile else ""

    @property
    def quotes(self) -> list[Quote]:
        """Newest first: Yahoo's endpoints can be a week apart."""
        found = [self.prices and self.prices["quote"], self.quote, self.profile and self.profile["quote"]]
        return sorted((self.after_splits(quote) for quote in found if quote), key=lambda quote: -quote["time"])

    def move_since_summary(self, price: float | None) -> float:
        """What brings the summary's multiples up to this price, since a cached summary may be hours old."""
        quote = self.profile["quote"] if self.profile else None
        return price / self.after_splits(quote)["price"] if quote and price else 1.0

    @property
    def splits(self) -> dict[str, float]:
        return self.prices["splits"] if self.prices else {}

    def splits_after(self, day: str) -> float:
        """Today's shares for one share of that day."""
        return math.prod(ratio for listed, ratio in self.splits.items() if listed > day)

    def after_splits(self, quote: Quote) -> Quote:
        return quote | {"price": quote["price"] / self.splits_after(quote["day"])} if quote["day"] else quote

    def rate(self, currency: str) -> float | None:
        """Units of the quote currency for one of this."""
        if currency == self.identity["currency"]:
            return 1.0
        return self.rates[currency]["value"] if currency in self.rates else None

    @property
    def filings(self) -> list[Filing]:
        return self.filed["filings"] if self.filed else []

    @property
    def end_of_filed_figures(self) -> str:
        """The last day that SEC's company facts cover; empty without them."""
        own = self.filed["statements"] if self.filed else None
        periods = (*own["years"], *own["quarters"], *own["trailing"]) if own else ()
        return max((period["end"] for period in periods), default="")

    @property
    def release_day(self) -> str:
        """Of the latest earnings release that was read; empty if none was."""
        documents = self.reading["documents"]
        return max((document["filed"] for document in documents if document["role"] == "earnings_release"), default="")

    @property
    def unread(self) -> list[Unread]:
        """The documents that could not be fetched, and then those that could not be read."""
        return [*(self.filed.get("unread", []) if self.filed else []), *self.left_out, *self.reading["unread"]]

    @property
    def day(self) -> str:
        """That of the memo: the past day that was asked for, or else the day of the latest price."""
        return self.cutoff or next((quote["day"] for quote in self.quotes if quote["day"]), self.today)

    @property
    def latest_period_end(self) -> str:
        """Of the latest results that any source has figures for. Yahoo's would reach beyond a past day."""
        filed = max(
            [self.end_of_filed_figures, *(release["period_end"] for release in self.reading.get("results", []))]
        )
        if self.cutoff:
            return filed
        ends = [period["end"] for source in self.statements for period in (*source["years"], *source["quarters"])]
        return max([*ends, filed, self.profile["latest_quarter"] if self.profile else ""])

    @property
    def latest_year_end(self) -> str:
        """By SEC's figures if it has any, since they suit a past day too."""
        own = self.filed["statements"] if self.filed else None
        sources = [own] if own and own["years"] else self.statements
        return max((year["end"] for source in sources for year in source["years"]), default="")

    def uses_us_gaap(self, reporting_currency: str) -> bool:
        """A guess: a company with a US symbol that reports in dollars, and is not known to be foreign."""
        is_american = not self.profile or self.profile["country"] in ("", "United States")
        return is_american and reporting_currency == "USD" and may_file_with_sec(self.identity["symbol"])

    def why_missing(self, source: str, otherwise: str) -> str:
        return self.failures.get(source, otherwise)
