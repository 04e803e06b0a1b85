"""After a takeover for shares, the market cap holds the new shares, and the book value may not."""

from research_agent.analysis.accounts.growth import looks_like_a_split
from research_agent.analysis.accounts.statements import Accounts, Column
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable
from research_agent.domain.fact import fact_id
from research_agent.domain.text import figure

_MANY_NEW_SHARES, _DOUBLED = 1.25, 1.8  # times the old count


def flag_outgrown_equity(facts: FactTable, evidence: Evidence, accounts: Accounts) -> None:
    sheet = accounts.latest("equity")
    if not (sheet and sheet.has("closing_shares")) or facts.is_pinned("equity"):
        return
    unpaid = _shares_without_capital(sheet, accounts)
    if text := _shares_since(sheet, facts, evidence, accounts) or unpaid:
        facts.flag("equity", "implausible", text)
        for ratio in ("price_to_book", "return_on_equity"):
            facts.not_meaningful(ratio, "the latest balance sheet is from before a large issue of shares")
        if unpaid:  # so that year's own ratios mix the two
            for ratio in ("return_on_equity", "tangible_book_per_share"):
                facts.withdraw(fact_id(ratio, sheet.period))


def _shares_since(sheet: Column, facts: FactTable, evidence: Evidence, accounts: Accounts) -> str:
    later = [quarter for quarter in accounts.quarters if quarter.end > sheet.end and quarter.has("shares")]
    then, now = sheet.value("closing_shares") * evidence.splits_after(sheet.end), facts.get("shares_outstanding") or 0
    if not (later and 0 < _MANY_NEW_SHARES * then < min(now, later[-1].value("shares"))):
        return ""
    counts = f"{figure(then, 'shares')} shares, and there are now {figure(now, 'shares')}"
    return f"The latest balance sheet ({sheet.label}) is for {counts}."


def _shares_without_capital(sheet: Column, accounts: Accounts) -> str:
    """Yahoo can set a new count of shares beside an equity that lacks what they brought in."""
    before = accounts.year_before(sheet)
    if not (before and before.has("equity", "closing_shares") and sheet.has("net_income")):
        return ""
    if min(before.value("equity"), before.value("closing_shares"), sheet.value("net_income")) <= 0:
        return ""
    ratio = sheet.value("closing_shares") / before.value("closing_shares")
    has_capital = sheet.value("equity") > before.value("equity") + sheet.value("net_income")
    if ratio < _DOUBLED or looks_like_a_split(ratio) or has_capital or sheet.lines["equity"]["source"] == "sec":
        return ""
    return f"Its shares rose {ratio - 1:.0%} in {sheet.label}, and Yahoo's equity shows nothing paid for them."
