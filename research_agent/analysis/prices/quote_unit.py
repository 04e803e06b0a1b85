"""Catches a quote in pounds that is labelled pence, and the reverse."""

from dataclasses import replace

from research_agent.analysis.accounts.sources import gather_accounts
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.prices.share_count import is_near, quoted_earnings, stated_counts
from research_agent.domain.records import Prices, Quote

_QUOTED_IN_HUNDREDTHS = ("GBP", "ZAR", "ILS")


def in_true_unit(evidence: Evidence) -> Evidence:
    """Rescales each price that two other pieces of evidence put at 100 times, or a hundredth of, what it says."""
    if evidence.identity["currency"] not in _QUOTED_IN_HUNDREDTHS or not evidence.quotes:
        return evidence
    prices, profile, count = evidence.prices, evidence.profile, _stated_count(evidence)
    others = _other_prices(evidence, count)
    # The closes were brought to the quote's unit. If most had to be, they speak against it.
    closes_differ = bool(prices and 2 * prices["rescaled"] > len(prices["closes"]))

    def factor(quote: Quote) -> float:
        price = evidence.after_splits(quote)["price"]
        for scale in (100, 0.01):
            signs = [closes_differ, *(is_near(other, price * scale, 2) for other in others)]
            if signs.count(True) >= 2:
                return scale
        return 1

    def mended(quote: Quote | None) -> Quote | None:
        if not quote:
            return None
        scale, cap = factor(quote), quote["market_cap"]
        if cap and count and is_near(cap / count, quote["price"], 2):  # it was worked out from the wrong price
            cap *= scale
        return quote | {"price": float(f"{quote['price'] * scale:.12g}"), "market_cap": cap}

    if all(
        factor(quote) == 1
        for quote in (evidence.quote, profile and profile["quote"], prices and prices["quote"])
        if quote
    ):
        return evidence
    if prices:
        prices = _rescaled(prices, factor(prices["quote"] or evidence.quotes[0])) | {"quote": mended(prices["quote"])}
    profile = profile and profile | {"quote": mended(profile["quote"])}
    return replace(evidence, quote=mended(evidence.quote), profile=profile, prices=prices, is_quote_rescaled=True)


def _stated_count(evidence: Evidence) -> float | None:
    """None after a split, since the count could be from either side of it."""
    counts = stated_counts(gather_accounts(evidence))
    return next((column.value(name) for name, column in counts if evidence.splits_after(column.end) == 1), None)


def _other_prices(evidence: Evidence, count: float | None) -> list[float]:
    """What the analysts' target, the market cap and Yahoo's P/E each make a share worth."""
    figures = evidence.profile["figures"] if evidence.profile else {}
    cap = next((quote["market_cap"] for quote in evidence.quotes if quote["market_cap"]), 0.0)
    by_earnings = figures.get("trailingPE", 0.0) * (quoted_earnings(evidence) or 0.0)
    return [figures.get("targetMeanPrice", 0.0), *([cap / count, by_earnings / count] if count else [])]


def _rescaled(prices: Prices, factor: float) -> Prices:
    if factor == 1:
        return prices
    closes = [float(f"{close * factor:.8g}") for close in prices["closes"]]
    return prices | {"closes": closes, "rescaled": len(closes) - prices["rescaled"]}
