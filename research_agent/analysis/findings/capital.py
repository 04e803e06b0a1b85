"""Findings on what management did with the cash, and on what that earned."""

from research_agent.analysis.accounts.capital import USES, source_of_cash
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.text import listed

_WORDS = {
    "total_capex": "capital spending",
    "total_acquisitions": "acquisitions",
    "total_dividends": "dividends",
    "total_buybacks": "buybacks",
}


def _uses(writer: FindingWriter) -> None:
    _, total = source_of_cash(writer.business)
    uses = sorted((name for name in USES.values() if writer.value(name) > 0), key=lambda name: -writer.value(name))
    if writer.business.is_financial and writer.value("total_buybacks") > writer.value(total):
        uses = [name for name in uses if name != "total_buybacks"]  # a dealer's line has its trading in its own shares
    if not (writer.has(total) and uses):
        return
    if writer.business.is_financial:
        text = f"it {'earned' if writer.value(total) > 0 else 'lost'} {writer.size(total)}"
    else:
        text = f"operations {'brought in' if writer.value(total) > 0 else 'used'} {writer.size(total)}"
    years = len(writer.facts[total]["source"].get("inputs", []))
    # A year without the line may have had no such spending, or may have put it under another name.
    partial = {name for name in uses if len(writer.facts[name]["source"].get("inputs", [])) < years}
    spent = listed([f"{'at least ' if name in partial else ''}{writer(name)} on {_WORDS[name]}" for name in uses])
    text = f"From {writer.period(total)} {text}, and it spent {spent}"
    if not writer.business.is_financial and sum(map(writer.value, uses)) > 1.1 * writer.value(total) > 0:
        text += ", which is more than it generated"
    writer.state("uses", "capital", text + ".")


def _added_capital(writer: FindingWriter) -> str:
    earned = writer.value("return_on_added_capital")
    if earned <= 0:
        writer.cite("return_on_added_capital")
        return "Operating income fell although capital was added"
    surplus = earned * (1 - writer.value("assumed_tax_rate")) - writer.value("discount_rate")
    verdict = ", above its cost" if surplus > 0 else ", which after tax is below its cost" if surplus < 0 else ""
    return f"The capital that it added earns {writer('return_on_added_capital')} before tax{verdict}"


def _results(writer: FindingWriter) -> None:
    on_equity = writer.is_financial or writer.is_valued_on_equity
    years = writer.years("return_on_equity" if on_equity else "return_on_capital")
    clauses = []
    if writer.has("return_on_added_capital") and not on_equity:
        clauses.append(_added_capital(writer))
    elif len(years) >= 3:
        first, last = years[0], years[-1]
        words = "Return on equity" if on_equity else "Pre-tax return on capital"
        clauses.append(f"{words} went from {writer(first)} {writer.when(first)} to {writer(last)}")
    if writer.has("total_share_change"):
        is_flat = abs(writer.value("total_share_change")) < 0.005
        if is_flat:
            writer.cite("total_share_change")
        change = "hardly moved" if is_flat else writer.moved("total_share_change")
        clauses.append(f"{'the' if clauses else 'The'} share count {change}")
    if clauses:
        writer.state("earned", "capital", ", and ".join(clauses) + ".")
    pay, bought = writer.value("stock_compensation"), writer.value("buybacks")
    if bought > 0 and pay > 0.33 * bought and writer.period("stock_compensation") == writer.period("buybacks"):
        part = "more than" if pay >= bought else "over half of" if pay > bought / 2 else "over a third of"
        text = f"Share-based pay of {writer('stock_compensation')} came to {part} the"
        writer.state("offset", "capital", f"{text} {writer('buybacks')} of buybacks {writer.when('buybacks')}.")


RULES = (_uses, _results)
