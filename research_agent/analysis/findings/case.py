"""Findings for and against a company. A weight says how much one should matter to an investor."""

from research_agent.analysis.findings import results
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.business import BANK, INSURER, REIT

_RAISED = 0.1  # of profit; a dividend that has risen by more is not the one that was last paid


def _returns(writer: FindingWriter) -> None:
    if writer.is_financial or writer.is_valued_on_equity:
        name, words, good, poor = "return_on_equity", "Return on equity", 0.115, 0.08
    else:
        name, words, good, poor = "return_on_capital", "Pre-tax return on capital", 0.17, 0.07
    level = writer.value(name)
    if level > good:
        lowest = min(writer.years(name, 4), key=writer.value, default="")
        text = f"{words} was {writer(name)} {writer.when(name)}"
        if len(writer.years(name, 4)) == 4 and good < writer.value(lowest) < level:
            text += f"; the weakest of the last four years still gave {writer(lowest)}"
        writer.favour("profitability", 0.5 + min(level, 0.4), "high returns", text + ".")
    # Associates' income is outside operating income, though the capital in them counts.
    elif 0 < level < poor and writer.business is not REIT and not writer.value("return_on_equity") > 2 * level:
        text = f"{words} was {writer(name)} {writer.when(name)}, probably less than that capital costs."
        writer.against("profitability", 0.7 - 3 * level, "low returns", text)


def _cash(writer: FindingWriter) -> None:
    if writer.has_finance_arm:  # its new loans run through operating cash flow
        return
    conversion, earlier = writer.value("cash_conversion"), writer.years("cash_conversion", 4)[:1]
    if writer.value("free_cash_flow") < 0:
        cause = (
            "Operations and investment used"
            if writer.value("operating_cash_flow") < 0
            else "Investment outran cash flow by"
        )
        text = f"{cause} {writer.size('free_cash_flow')} {writer.when('free_cash_flow')}"
        if writer.value("net_income") < 0 and writer.has("cash_runway"):
            text += f"; at that pace its cash lasts {writer('cash_runway')}"
        writer.against("cash", 0.8 if writer.value("net_income") < 0 else 0.5, "negative free cash flow", text + ".")
    elif writer.value("fcf_yield") > 0.07 and not writer.expects_less_cash:
        text = f"Free cash flow {writer.when('fcf_yield')} was {writer('fcf_yield')} of today's market cap."
        writer.favour("cash", 0.55, "a high cash yield", text)
    elif 0.95 < conversion < 2 and writer.business is not REIT:
        text = f"Free cash flow was {writer('cash_conversion')} of net income {writer.when('cash_conversion')}."
        writer.favour("cash", 0.42, "profit backed by cash", text)
    elif conversion < 0.6 or (earlier and conversion < min(0.8, writer.value(earlier[0]) - 0.15)):
        text = f"Only {writer('cash_conversion')} of net income became free cash flow {writer.when('cash_conversion')}"
        if earlier and writer.value(earlier[0]) > conversion + 0.15:
            text += f", against {writer(earlier[0])} {writer.when(earlier[0])}"
        writer.against("cash", 0.5, "weak cash conversion", text + ".")


def _balance_sheet(writer: FindingWriter) -> None:
    if writer.business is BANK and writer.value("equity_to_assets") < 0.05:
        text = f"Equity was {writer('equity_to_assets')} of assets {writer.at('equity_to_assets')}."
        writer.against("balance", 0.4, "a thin equity cushion", text)
    if writer.business is INSURER and writer.value("equity_to_assets") > 0.25:
        text = f"Equity was {writer('equity_to_assets')} of assets {writer.at('equity_to_assets')}, a deep cushion."
        writer.favour("balance", 0.5, "strong capital", text)
    if writer.is_financial or "debt_to_equity" in writer.disputed:
        return
    leverage = writer.value("net_debt_to_ebitda")
    is_sure = "debt" not in writer.disputed  # or else a newer source has more
    if writer.value("net_debt") < 0 and is_sure:
        writer.favour(
            "balance", 0.5, "net cash", f"Cash exceeded debt by {writer.size('net_debt')} {writer.at('net_debt')}."
        )
    elif leverage < 1 and is_sure:
        text = f"Net debt is only {writer.debt_in_ebitda()}."
        writer.favour("balance", 0.35, "low debt", text)
    elif leverage > writer.business.heavy_debt and not writer.has_finance_arm:
        text = f"Net debt is {writer.debt_in_ebitda()}."
        writer.against("balance", 0.4 + min(leverage, 8) / 20, "heavy debt", text)
    if writer.value("equity") < 0:
        text = f"Shareholders' equity was {writer('equity')} {writer.at('equity')}."
        writer.against("equity", 0.4, "negative equity", text)


def _owners(writer: FindingWriter) -> None:
    change = writer.value("share_change")
    if change > 0.02 and not writer.said("warning_dilution"):
        text = f"The share count rose {writer('share_change')} {writer.when('share_change')}."
        writer.against("shares", 0.35 + 3 * min(change, 0.15), "dilution", text)
    elif change < -0.015 and not writer.value("shares_outstanding") > 1.03 * writer.value("shares"):  # issued since
        text = f"The share count fell {writer.size('share_change')} {writer.when('share_change')}."
        writer.favour("shares", 0.35 - 3 * change, "a shrinking share count", text)
    if writer.value("stock_pay_intensity") > 0.08:
        text = f"Share-based pay is {writer('stock_pay_intensity')} of revenue, a cost that free cash flow leaves out."
        writer.against("stock_pay", 0.35 + writer.value("stock_pay_intensity"), "heavy share-based pay", text)
    payout, base = (
        ("ffo_payout", "funds_from_operations") if writer.business is REIT else ("payout_ratio", "net_income")
    )
    # The ratio may be a year older than the latest profit.
    is_covered = writer.value(payout) < 0.9 and writer.value("dividends") < writer.value(base)
    todays_payout = writer.value("dividend_yield") * writer.value("pe_ratio")
    is_covered &= writer.business is REIT or not todays_payout > 1
    if writer.value("dividend_yield") > 0.03 and is_covered and not writer.said("warning_dividend"):
        taken = f"{writer(payout)} of {base.replace('_', ' ')} {writer.when(payout)}"
        text = f"The dividend yields {writer('dividend_yield')}, and took {taken}."
        if writer.business is not REIT and todays_payout > writer.value(payout) + _RAISED:
            text = f"The dividend yields {writer('dividend_yield')}, at a price of {writer('pe_ratio')} earnings."
        writer.favour("dividend", 0.3 + 4 * writer.value("dividend_yield"), "a dividend covered by profit", text)


def _book(writer: FindingWriter) -> None:
    if writer.is_financial and writer.value("price_to_book") > 1.8 and writer.has("return_on_equity"):
        text = f"It costs {writer('price_to_book')} book value, and earns {writer('return_on_equity')} on its equity."
        writer.against("book", 0.45, "a large premium to book", text)
    elif writer.value("price_to_book") < 0.9:
        writer.favour("book", 0.4, "a discount to book", f"The shares cost {writer('price_to_book')} book value.")


RULES = (*results.RULES, _returns, _cash, _balance_sheet, _owners, _book)
