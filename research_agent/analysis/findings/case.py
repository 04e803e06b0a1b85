"""Findings for and against a company. A weight says how much one should matter to an investor."""

from research_agent.analysis.findings import results
from research_agent.analysis.findings.pen import Pen


def _returns(pen: Pen) -> None:
    if pen.is_financial or pen.is_valued_on_equity:
        name, words, good, poor = "return_on_equity", "Return on equity", 0.115, 0.08
    else:
        name, words, good, poor = "return_on_capital", "Pre-tax return on capital", 0.17, 0.07
    level = pen.value(name)
    if level > good:
        lowest = min(pen.years(name, 4), key=pen.value, default="")
        text = f"{words} was {pen(name)} {pen.when(name)}"
        if len(pen.years(name, 4)) == 4 and good < pen.value(lowest) < level:
            text += f"; the weakest of the last four years still gave {pen(lowest)}"
        pen.favour("profitability", 0.5 + min(level, 0.4), "high returns", text + ".")
    elif 0 < level < poor and pen.business != "reit":
        text = f"{words} was {pen(name)} {pen.when(name)}, probably less than that capital costs."
        pen.against("profitability", 0.7 - 3 * level, "low returns", text)


def _cash(pen: Pen) -> None:
    if pen.has_finance_arm:  # its new loans run through operating cash flow
        return
    conversion, earlier = pen.value("cash_conversion"), pen.years("cash_conversion", 4)[:1]
    if pen.value("free_cash_flow") < 0:
        cause = (
            "Operations and investment used"
            if pen.value("operating_cash_flow") < 0
            else "Investment outran cash flow by"
        )
        text = f"{cause} {pen.size('free_cash_flow')} {pen.when('free_cash_flow')}"
        if pen.value("net_income") < 0 and pen.has("cash_runway"):
            text += f"; at that pace its cash lasts {pen('cash_runway')}"
        pen.against("cash", 0.8 if pen.value("net_income") < 0 else 0.5, "negative free cash flow", text + ".")
    elif pen.value("fcf_yield") > 0.07:
        text = f"Free cash flow {pen.when('fcf_yield')} was {pen('fcf_yield')} of today's market cap."
        pen.favour("cash", 0.55, "a high cash yield", text)
    elif 0.95 < conversion < 2 and pen.business != "reit":
        text = f"Free cash flow was {pen('cash_conversion')} of net income {pen.when('cash_conversion')}."
        pen.favour("cash", 0.42, "profit backed by cash", text)
    elif conversion < 0.6 or (earlier and conversion < min(0.8, pen.value(earlier[0]) - 0.15)):
        text = f"Only {pen('cash_conversion')} of net income became free cash flow {pen.when('cash_conversion')}"
        if earlier and pen.value(earlier[0]) > conversion + 0.15:
            text += f", against {pen(earlier[0])} {pen.when(earlier[0])}"
        pen.against("cash", 0.5, "weak cash conversion", text + ".")


def _balance_sheet(pen: Pen) -> None:
    if pen.business == "bank" and pen.value("equity_to_assets") < 0.06:
        text = f"Equity was {pen('equity_to_assets')} of assets {pen.at('equity_to_assets')}, so small losses"
        pen.against("balance", 0.4, "a thin equity cushion", f"{text} on loans or bonds are large for shareholders.")
    if pen.business == "insurer" and pen.value("equity_to_assets") > 0.25:
        text = f"Equity was {pen('equity_to_assets')} of assets {pen.at('equity_to_assets')}, a deep cushion."
        pen.favour("balance", 0.5, "strong capital", text)
    if pen.is_financial or "debt_to_equity" in pen.disputed:
        return
    leverage = pen.value("net_debt_to_ebitda")
    if pen.value("net_debt") < 0:
        pen.favour("balance", 0.5, "net cash", f"Cash exceeded debt by {pen.size('net_debt')} {pen.at('net_debt')}.")
    elif leverage < 1:
        pen.favour("balance", 0.35, "low debt", f"Net debt is only {pen('net_debt_to_ebitda')} EBITDA.")
    elif leverage > {"reit": 7, "utility": 5}.get(pen.business, 3) and not pen.has_finance_arm:
        text = f"Net debt is {pen('net_debt_to_ebitda')} EBITDA."
        pen.against("balance", 0.4 + min(leverage, 8) / 20, "heavy debt", text)
    if pen.value("equity") < 0:
        text = f"Shareholders' equity was {pen('equity')} {pen.at('equity')}."
        pen.against("equity", 0.4, "negative equity", text)


def _owners(pen: Pen) -> None:
    change = pen.value("share_change")
    if change > 0.02 and not pen.said("warning_dilution"):
        text = f"The share count rose {pen('share_change')} {pen.when('share_change')}."
        pen.against("shares", 0.35 + 3 * min(change, 0.15), "dilution", text)
    elif change < -0.015:
        text = f"The share count fell {pen.size('share_change')} {pen.when('share_change')}."
        pen.favour("shares", 0.35 - 3 * change, "a shrinking share count", text)
    if pen.value("stock_pay_intensity") > 0.08:
        text = f"Share-based pay is {pen('stock_pay_intensity')} of revenue, a cost that free cash flow leaves out."
        pen.against("stock_pay", 0.35 + pen.value("stock_pay_intensity"), "heavy share-based pay", text)
    payout, base = ("ffo_payout", "funds_from_operations") if pen.business == "reit" else ("payout_ratio", "net_income")
    # The ratio may be a year older than the latest profit.
    is_covered = pen.value(payout) < 0.9 and pen.value("dividends") < pen.value(base)
    if pen.value("dividend_yield") > 0.03 and is_covered and not pen.said("warning_dividend"):
        taken = f"{pen(payout)} of {base.replace('_', ' ')} {pen.when(payout)}"
        text = f"The dividend yields {pen('dividend_yield')}, and took {taken}."
        pen.favour("dividend", 0.3 + 4 * pen.value("dividend_yield"), "a dividend covered by profit", text)


def _multiple(pen: Pen) -> None:
    name, words = ("price_to_ffo", "funds from operations") if pen.business == "reit" else ("pe_ratio", "earnings")
    if pen.business != "reit" and pen.earnings_are_unusual:
        name, words = "forward_pe", "next year's expected earnings"
    multiple = pen.value(name)
    if pen.has_erratic_earnings:
        pass
    elif multiple > (18 if pen.is_financial else 30):
        text = f"At {pen(name)} {words}, years of growth are already paid for."
        pen.against("multiple", 0.45 + min(multiple, 100) / 200, "a high multiple", text)
    elif multiple > 22:
        pen.against("multiple", 0.3, "a full multiple", f"At {pen(name)} {words}, the price needs profit to grow.")
    elif multiple < (9 if pen.is_financial else 12):
        pen.favour("multiple", 0.5, "a low multiple", f"At {pen(name)} {words}, the price asks for little growth.")
    elif pen.value("net_income") < 0 and pen.value("price_to_sales") > 4:
        text = f"At {pen('price_to_sales')} sales, the price counts on profits that are not there yet."
        pen.against("multiple", 0.6, "a high multiple", text)
    if pen.is_financial and pen.value("price_to_book") > 1.8:
        need = "today's returns to last" if pen.value("return_on_equity") > 0.11 else "returns to improve"
        pen.against(
            "book", 0.45, "a large premium to book", f"At {pen('price_to_book')} book value, the price needs {need}."
        )
    elif pen.value("price_to_book") < 0.9:
        pen.favour("book", 0.4, "a discount to book", f"The shares cost {pen('price_to_book')} book value.")


def _trend(pen: Pen) -> None:
    if pen.value("price_vs_high") < -0.25 and pen.value("price_vs_sma_200") < 0:
        text = f"The price is {pen.size('price_vs_high')} below its 52-week high: the market has been losing faith."
        pen.against("trend", 0.3, "a falling price", text)


RULES = (*results.RULES, _returns, _cash, _balance_sheet, _owners, _multiple, _trend)
