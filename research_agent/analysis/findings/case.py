"""Findings for and against a company. A weight says how much one should matter to an investor."""

from research_agent.analysis.findings.pen import Pen


def _growth(pen: Pen) -> None:
    latest, record = pen.value("revenue_growth"), pen.value("revenue_cagr")
    # A producer's sales follow the price of what it sells, and say little about the company.
    damping = 0.6 if pen.business in ("commodity", "utility") or pen.is_financial else 1.0
    if record > 0.06 and latest > 0.03:
        text = f"Revenue compounded at {pen('revenue_cagr')} a year {pen.when('revenue_cagr')}."
        pen.favour("growth", damping * (0.45 + 2 * record), "fast growth" if record > 0.15 else "steady growth", text)
    elif latest > 0.08:
        text = f"Revenue grew {pen('revenue_growth')} {pen.when('revenue_growth')}."
        pen.favour("growth", damping * (0.35 + latest), "rising sales", text)
    elif latest < -0.01:
        text = f"Revenue fell {pen.size('revenue_growth')} {pen.when('revenue_growth')}"
        peak = max(pen.years("revenue"), key=pen.value, default="")
        if peak and peak not in pen.years("revenue", 2):
            text += f", and is short of the {pen(peak)} of {pen.period(peak)}"
        pen.against("growth", damping * (0.55 - 3 * latest), "falling sales", text + ".")
    elif record < 0.02 and latest < 0.04:
        text = f"Revenue {pen.moved('revenue_cagr', 'grew only', 'shrank')} a year {pen.when('revenue_cagr')}."
        pen.against("growth", damping * 0.45, "little growth" if record >= 0 else "shrinking sales", text)


def _turn(pen: Pen) -> None:
    """The latest quarter, where it breaks with the latest year."""
    year, quarter = pen.value("revenue_growth"), pen.value("revenue_growth_quarter")
    if pen.is_financial or not abs(quarter - year) > max(0.05, 0.4 * abs(year)):
        return
    text = (
        f"Revenue {pen.moved('revenue_growth_quarter', 'grew')} on a year earlier {pen.when('revenue_growth_quarter')}"
    )
    text += f", after it {pen.moved('revenue_growth', 'grew')} {pen.when('revenue_growth')}."
    if quarter > max(year, 0):
        pen.favour("turn", 0.48, "quickening sales", text)
    elif quarter < year:
        pen.against("turn", 0.48, "slowing sales", text)
    else:
        pen.state("turn", "trends", text)


def _expectations(pen: Pen) -> None:
    expected, latest = pen.value("expected_revenue_growth_next"), pen.value("revenue_growth")
    if expected > 0.08:
        text = f"Analysts expect revenue to grow {pen('expected_revenue_growth_next')} next fiscal year."
        pen.favour("expected", 0.3 + expected, "an expected rebound" if latest < 0 else "expected growth", text)
    elif expected < -0.01:
        text = f"Analysts expect revenue to fall {pen.size('expected_revenue_growth_next')} next fiscal year."
        pen.against("expected", 0.4 - expected, "an expected fall in sales", text)


def _margins(pen: Pen) -> None:
    years = pen.years("operating_margin", 4)
    if not pen.has("operating_margin") or "operating_income" in pen.disputed:
        return
    now = pen.value("operating_margin")
    if len(years) >= 3 and abs(change := now - pen.value(first := years[0])) >= max(0.015, 0.12 * abs(now)):
        span = f"{pen(first)} {pen.when(first)} to {pen('operating_margin')} {pen.when('operating_margin')}"
        weight = 0.4 + min(0.5, 0.6 * abs(change) / max(abs(now), abs(pen.value(first))))
        if change < 0:
            pen.against("margin", weight, "thinner margins", f"Operating margin fell from {span}.")
        else:
            point = "wider margins" if now > 0 else "narrowing losses"
            pen.favour("margin", weight, point, f"Operating margin rose from {span}.")
    elif now > 0.2:
        text = f"Operating margin was {pen('operating_margin')} {pen.when('operating_margin')}."
        pen.favour("margin", 0.35 + now / 2, "high margins", text)
    elif 0 < now < 0.05:
        text = f"Operating margin was {pen('operating_margin')} {pen.when('operating_margin')}, so small cost overruns"
        pen.against("margin", 0.3, "thin margins", f"{text} move profit a long way.")


def _returns(pen: Pen) -> None:
    if pen.is_financial:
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
    elif 0 < level < poor and pen.business not in ("reit", "utility", "carmaker"):
        text = f"{words} was {pen(name)} {pen.when(name)}, probably less than that capital costs."
        pen.against("profitability", 0.7 - 3 * level, "low returns", text)
    if pen.value("net_income") < 0:
        years = pen.years("net_income")
        losses = [year for year in years if pen.value(year) < 0]
        text = f"It lost {pen.size('net_income')} {pen.when('net_income')}"
        if len(losses) > 1:
            pen.cite(*years)
            text += f", and lost money in {'each' if losses == years else 'several'} of its recent fiscal years"
        pen.against("losses", 0.85, "losses", text + ".")


def _earnings_trend(pen: Pen) -> None:
    years = pen.years("net_income", 4)
    if len(years) < 3 or pen.said("margin") or not pen.value("net_income") > 0 or pen.value(years[0]) <= 0:
        return
    if pen.business == "insurer" and min(map(pen.value, years)) < 0:
        low, high = min(years, key=pen.value), max(years, key=pen.value)
        text = f"Net income has swung from {pen(low)} {pen.when(low)} to {pen(high)} {pen.when(high)}"
        pen.against("profit_trend", 0.5, "erratic earnings", f"{text}, so one year's profit says little.")
        return
    first, ratio = years[0], pen.value("net_income") / pen.value(years[0])
    if not 0.8 < ratio < 1.25:
        span = f"{pen(first)} {pen.when(first)} to {pen('net_income')} {pen.when('net_income')}"
        if ratio > 1:
            pen.favour("profit_trend", 0.55, "rising profit", f"Net income rose from {span}.")
        else:
            pen.against("profit_trend", 0.6, "falling profit", f"Net income fell from {span}.")


def _cash(pen: Pen) -> None:
    conversion = pen.value("cash_conversion")
    if pen.value("free_cash_flow") < 0:
        text = f"Operations and investment used {pen.size('free_cash_flow')} {pen.when('free_cash_flow')}"
        if pen.value("net_income") < 0 and pen.has("cash_runway"):
            text += f"; at that pace its cash lasts {pen('cash_runway')}"
        pen.against("cash", 0.8 if pen.value("net_income") < 0 else 0.5, "negative free cash flow", text + ".")
    elif 0.95 < conversion < 2 and pen.business != "reit":
        text = f"Free cash flow was {pen('cash_conversion')} of net income {pen.when('cash_conversion')}."
        pen.favour("cash", 0.42, "profit backed by cash", text)
    elif conversion < 0.6:
        text = f"Only {pen('cash_conversion')} of net income became free cash flow {pen.when('cash_conversion')}."
        pen.against("cash", 0.5, "weak cash conversion", text)


def _balance_sheet(pen: Pen) -> None:
    if pen.business == "bank" and pen.value("equity_to_assets") < 0.06:
        text = f"Equity was {pen('equity_to_assets')} of assets {pen.at('equity_to_assets')}, so small losses"
        pen.against("balance", 0.4, "a thin equity cushion", f"{text} on loans or bonds are large for shareholders.")
    if pen.business == "insurer" and pen.value("equity_to_assets") > 0.25:
        text = (
            f"Equity was {pen('equity_to_assets')} of assets {pen.at('equity_to_assets')}, a deep cushion for claims."
        )
        pen.favour("balance", 0.5, "strong capital", text)
    if pen.is_financial or "debt_to_equity" in pen.disputed:
        return
    leverage = pen.value("net_debt_to_ebitda")
    if pen.value("net_debt") < 0:
        text = f"Cash exceeded debt by {pen.size('net_debt')} {pen.at('net_debt')}."
        pen.favour("balance", 0.5, "net cash", text)
    elif leverage < 1:
        pen.favour("balance", 0.35, "low debt", f"Net debt is only {pen('net_debt_to_ebitda')} EBITDA.")
    elif leverage > {"reit": 7, "utility": 5}.get(pen.business, 3) and pen.business != "carmaker":
        pen.against(
            "balance", 0.4 + min(leverage, 8) / 20, "heavy debt", f"Net debt is {pen('net_debt_to_ebitda')} EBITDA."
        )
    if pen.value("equity") < 0:
        text = (
            f"Shareholders' equity was {pen('equity')} {pen.at('equity')}: liabilities exceed the assets on its books."
        )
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
    payout, base = ("ffo_payout", "funds from operations") if pen.business == "reit" else ("payout_ratio", "net income")
    if pen.value("dividend_yield") > 0.03 and pen.value(payout) < 0.9 and not pen.said("warning_dividend"):
        text = f"The dividend yields {pen('dividend_yield')}, and took {pen(payout)} of {base} {pen.when(payout)}."
        pen.favour("dividend", 0.3 + 4 * pen.value("dividend_yield"), "a covered dividend", text)


def _multiple(pen: Pen) -> None:
    name, words = ("price_to_ffo", "funds from operations") if pen.business == "reit" else ("pe_ratio", "earnings")
    multiple, forward = pen.value(name), pen.value("forward_pe")
    # Write-downs and amortisation can make an ordinary price look dear on last year's earnings.
    is_booming = pen.value("expected_revenue_growth") > 0.2
    is_distorted = pen.business != "reit" and forward < min(25, multiple / 1.8) and not is_booming
    if is_distorted:
        text = "Analysts expect earnings far above the reported ones, which is why the two earnings multiples differ."
        pen.cite("pe_ratio", "forward_pe")
        pen.state("distorted", "valuation", text)
    elif multiple > (18 if pen.is_financial else 30):
        text = f"At {pen(name)} {words}, years of growth are already paid for."
        pen.against("multiple", 0.45 + min(multiple, 100) / 200, "a high multiple", text)
    elif multiple > (14 if pen.is_financial else 22):
        pen.against(
            "multiple", 0.3, "a full multiple", f"At {pen(name)} {words}, the price needs profit to keep growing."
        )
    elif multiple < (9 if pen.is_financial else 12) and not forward > 1.5 * multiple:
        pen.favour("multiple", 0.5, "a low multiple", f"At {pen(name)} {words}, the price asks for little growth.")
    elif not pen.has(name) and pen.value("price_to_sales") > 4:
        text = f"At {pen('price_to_sales')} sales, the price counts on profits that are not there yet."
        pen.against("multiple", 0.6, "a high multiple", text)
    if pen.is_financial and pen.value("price_to_book") > 1.8:
        text = f"At {pen('price_to_book')} book value, the price needs today's returns to last."
        pen.against("book", 0.45, "a large premium to book", text)
    elif pen.value("price_to_book") < 0.9:
        pen.favour("book", 0.4, "a discount to book", f"The shares cost {pen('price_to_book')} book value.")


def _trend(pen: Pen) -> None:
    if pen.value("price_vs_high") < -0.25 and pen.value("price_vs_sma_200") < 0:
        text = f"The price is {pen.size('price_vs_high')} below its 52-week high: the market has been losing faith."
        pen.against("trend", 0.3, "a falling price", text)


RULES = (
    _growth,
    _turn,
    _expectations,
    _margins,
    _returns,
    _earnings_trend,
    _cash,
    _balance_sheet,
    _owners,
    _multiple,
    _trend,
)
