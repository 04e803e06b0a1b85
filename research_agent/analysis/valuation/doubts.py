"""Other readings of an input. The stance stands only if both readings give it."""

from dataclasses import dataclass

from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.engine import Drivers
from research_agent.domain.text import days_between

_OLD_SHEET = 270  # days, by when a later one has been published
_NEW_SHARES = (0.05, 0.5)  # fewer are options, and more are a split or another class
_MATERIAL = 0.01  # of the market cap
_CLEAR_RISE = 0.2  # of debt. Profit kept and buybacks move the ratio too


@dataclass(frozen=True)
class Doubt:
    words: str
    drivers: Drivers
    more_debt: float = 0.0


def doubt_on_debt(measured: Measured, drivers: Drivers) -> Doubt | None:
    doubt, facts = _other_debt(measured, drivers), measured.facts
    return doubt if doubt and doubt.more_debt > _MATERIAL * facts["market_cap"] / facts.rate else None


def _other_debt(measured: Measured, drivers: Drivers) -> Doubt | None:
    """Yahoo's summary gives only a ratio to equity, so its debt is a reading to try and not a figure to use."""
    facts = measured.facts
    quoted, ours = facts.get("debt_to_equity_summary"), facts.get("debt_to_equity")
    if quoted is None or ours is None or facts.by_id["debt"]["source"]["name"] == "user":
        return None
    if facts.by_id["debt"]["source"]["name"] != "yahoo" or quoted <= max(0.5, 2 * ours):
        raised = _raised_since(measured, quoted)
        return Doubt("the debt that Yahoo's newer ratio to equity suggests", drivers, raised) if raised else None
    more, sheet = (quoted - ours) * facts["equity"], measured.accounts.latest("liabilities")
    # Debt that the statements miss is among their other liabilities.
    room = max(0, sheet.value("liabilities") - facts["debt"]) if sheet else more
    words = "the higher debt in Yahoo's summary"
    if room < more:
        words += ", as far as its liabilities have room for it"
    return Doubt(words, drivers, min(more, room))


def _raised_since(measured: Measured, quoted: float) -> float:
    """Estimates have the earnings of what was bought since an old balance sheet, which lacks its debt."""
    facts, sheet = measured.facts, measured.accounts.latest("debt", "equity")
    if not sheet or days_between(sheet.end, measured.as_of) < _OLD_SHEET or sheet.value("equity") <= 0:
        return 0.0
    equity = sheet.value("equity")
    if sheet.has("closing_shares"):
        issued = 1 - sheet.value("closing_shares") / facts["shares_outstanding"]
        equity += facts["market_cap"] / facts.rate * issued if _NEW_SHARES[0] < issued < _NEW_SHARES[1] else 0
    raised = quoted * equity - sheet.value("debt")
    return raised if raised > _CLEAR_RISE * sheet.value("debt") else 0.0
