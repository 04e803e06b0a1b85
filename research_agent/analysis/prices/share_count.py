"""Sets Yahoo's share count against the statements' count, and against earnings and dividends a share."""

import math
from collections.abc import Iterable

from research_agent.analysis.accounts.fundamentals import read_line
from research_agent.analysis.accounts.sources import summary_currency
from research_agent.analysis.accounts.statements import Accounts, Column
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable, from_yahoo
from research_agent.domain import period as periods
from research_agent.domain.fact import Source
from research_agent.domain.symbols import may_file_with_sec
from research_agent.domain.text import figure

_AGREES = 1.3  # the factor that buybacks, options and new shares can put between two true counts
_FAR = 1.8  # the factor that figures a share from different periods can put between them
_USUAL_PE = (5, 50)
_SMALLEST_EPS = 0.05  # below this, rounding to cents hides the count


def is_near(value: float, other: float, factor: float = _AGREES) -> bool:
    return other / factor < value < other * factor


def stated_counts(accounts: Accounts) -> list[tuple[str, Column]]:
    """The latest column of each line that counts shares, newest first."""
    found = [(name, accounts.latest(name)) for name in ("closing_shares", "basic_shares", "shares")]
    counts = [(name, column) for name, column in found if column and column.value(name) > 0]
    return sorted(counts, key=lambda count: count[1].end, reverse=True)


def quoted_earnings(evidence: Evidence) -> float | None:
    """The summary's net income, in the quote currency."""
    earnings = evidence.profile["figures"].get("netIncomeToCommon") if evidence.profile else None
    rate = evidence.rate(summary_currency(evidence))
    return earnings * rate if earnings and rate else None


def add_share_count(facts: FactTable, evidence: Evidence, accounts: Accounts, as_of: str) -> None:
    """Of all classes, in units of the listed share. A count in dispute is settled or withheld."""
    if quote := next((quote for quote in evidence.quotes if quote["market_cap"]), None):
        count, day, field = (quote["market_cap"] or 0) / quote["price"], quote["day"] or as_of, "marketCap / price"
    elif (count := evidence.summary.get("impliedSharesOutstanding", 0)) > 0:
        day, field = as_of, "impliedSharesOutstanding"
    else:
        _add_stated_count(facts, evidence, accounts)
        return
    facts.put("shares_outstanding", count, periods.day(day), from_yahoo(field))
    if not (facts.is_pinned("shares_outstanding") or facts.is_pinned("market_cap")):
        _check(facts, evidence, accounts, count)


def _check(facts: FactTable, evidence: Evidence, accounts: Accounts, count: float) -> None:
    stated, implied = stated_counts(accounts), _implied_counts(evidence, accounts)
    if any(is_near(count, column.value(name) * evidence.splits_after(column.end)) for name, column in stated):
        return
    if not stated or _may_be_a_receipt(evidence, accounts):  # the statements do not count what is listed
        is_far = bool(implied) and not any(is_near(count, other, _FAR) for other in implied)
        if is_far and (len(implied) > 1 or (stated and _whole_multiple(count / implied[0]))):
            _withhold(facts, count, implied[0], "its figures a share imply")
        return
    name, column = stated[0]
    reported, split = column.value(name), evidence.splits_after(column.end)
    if evidence.uses_us_gaap(accounts.currency) and _minorities_hold_the_rest(accounts, reported / count):
        return
    # The statements may or may not have been restated for a split since, and Yahoo lists spin-offs as splits too.
    rivals = [rival for rival in (reported * split, reported) if not is_near(count, rival)]
    backed = next((rival for rival in rivals if any(_is_nearer(rival, count, other) for other in implied)), None)
    for_yahoo = bool(implied) and _is_nearer(count, rivals[0], implied[0])
    is_as_reported = any(is_near(count, column.value(line)) for line, column in stated)
    if not backed and (for_yahoo or is_as_reported) and not _is_priced_as_before(evidence, count, split):
        return
    multiple = backed and not for_yahoo and _whole_multiple(count / backed, evidence.splits.values())
    if not multiple:
        _withhold(facts, count, backed or rivals[0], "the statements give")
        if not is_near(split, 1):  # Yahoo's own ratios may straddle the split too
            for ratio in ("pe_ratio", "forward_pe"):
                facts.not_meaningful(ratio, "the price and earnings a share may be from either side of a split")
        return
    source = Source(name="derived", detail=f"Yahoo's count / {multiple:g}, to agree with the statements")
    facts.put("shares_outstanding", count / multiple, facts.period("shares_outstanding"), source)
    text = f"Yahoo's market cap implies {figure(count, 'shares')} shares. The statements and the figures a share"
    facts.flag(
        "shares_outstanding", "conflict", f"{text} point to {figure(count / multiple, 'shares')}, which is used."
    )


def _implied_counts(evidence: Evidence, accounts: Accounts) -> list[float]:
    """Totals over Yahoo's amounts a share, the surer first. They count in listed shares, whatever the classes."""
    figures, quote = evidence.summary, evidence.profile["quote"] if evidence.profile else None
    counts = []
    if earnings := quoted_earnings(evidence):
        if quote and figures.get("trailingPE"):
            counts.append(earnings * figures["trailingPE"] / evidence.after_splits(quote)["price"])
        elif abs(figures.get("trailingEps", 0)) >= _SMALLEST_EPS:
            counts.append(earnings / figures["trailingEps"])
    paid, rate = accounts.latest("dividends"), evidence.rate(accounts.currency)
    if paid and rate and figures.get("dividendRate"):
        counts.append(paid.value("dividends") * rate / figures["dividendRate"])
    return [count for count in counts if count > 0]


def _is_nearer(count: float, rival: float, implied: float) -> bool:
    return is_near(count, implied) and abs(math.log(implied / count)) < abs(math.log(implied / rival))


def _whole_multiple(ratio: float, splits: Iterable[float] = ()) -> float | None:
    """Double counting and missed splits give such a ratio. A merger or an issue since the statements seldom does."""
    whole = round(ratio) if ratio > 1 else 1 / round(1 / ratio)
    return next((factor for factor in (*(1 / split for split in splits), whole) if is_near(ratio, factor, 1.06)), None)


def _is_priced_as_before(evidence: Evidence, count: float, split: float) -> bool:
    """Just after a split, every figure but the price can be old. Then only the multiple of earnings shows it."""
    earnings = quoted_earnings(evidence)
    if not (earnings and evidence.quotes) or is_near(split, 1, _FAR):
        return False
    multiple = count * evidence.quotes[0]["price"] / earnings
    return _USUAL_PE[0] < multiple * split < _USUAL_PE[1] and not _USUAL_PE[0] < multiple < 2 * _USUAL_PE[1]


def _minorities_hold_the_rest(accounts: Accounts, counted: float) -> bool:
    """Partners' units that exchange into shares are in Yahoo's count, and are minority interests in the statements."""
    sheet = accounts.latest("equity", "minorities")
    whole = sheet.value("equity") + sheet.value("minorities") if sheet else 0
    return bool(sheet and whole > 0 and counted < 1 and is_near(sheet.value("minorities") / whole, 1 - counted))


def _may_be_a_receipt(evidence: Evidence, accounts: Accounts) -> bool:
    return may_file_with_sec(evidence.identity["symbol"]) and not evidence.uses_us_gaap(accounts.currency)


def _withhold(facts: FactTable, count: float, other: float, whose: str) -> None:
    counts = f"Yahoo's market cap implies {figure(count, 'shares')} shares and {whose} {figure(other, 'shares')}"
    facts.withdraw("shares_outstanding")
    facts.missing("market_cap", "the share count is in dispute")
    text = f"{counts}. Nothing settles it, so the market cap and all that rests on it are withheld."
    facts.flag("shares_outstanding", "conflict", text)


def _add_stated_count(facts: FactTable, evidence: Evidence, accounts: Accounts) -> None:
    column, sales = accounts.latest("shares"), accounts.latest("revenue")
    if _may_be_a_receipt(evidence, accounts) or not (column and sales and "price" in facts):
        return
    if not is_near(evidence.splits_after(column.end), 1):
        return  # the count could be from either side of the split
    cap = column.value("shares") * facts["price"] / (evidence.rate(accounts.currency) or 1.0)
    profit = sales.value("net_income") if sales.has("net_income") else 0
    # A count in another class's units, or the price of another security, is out by more than this.
    if max(0.05 * sales.value("revenue"), 3 * profit) < cap < 200 * sales.value("revenue"):
        read_line(facts, "shares", column, dated=False, metric="shares_outstanding")
        text = "Yahoo gave no market cap, so it rests on the statements' diluted share count."
        facts.flag("market_cap", "weak", text)
