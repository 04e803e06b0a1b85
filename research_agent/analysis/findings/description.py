"""Findings that describe and do not judge: the scale, the latest results, the multiples and the price."""

from research_agent.analysis.findings.pen import Pen
from research_agent.text import listed, shown


def _scale(pen: Pen) -> None:
    parts = []
    if pen.has("revenue"):
        parts.append(f"had revenue of {pen('revenue')} {pen.when('revenue')}")
    if pen.is_financial and pen.has("assets"):
        parts.append(f"holds {pen('assets')} of assets")
    if pen.has("employees"):
        parts.append(f"employs {pen('employees')} people")
    if parts:
        pen.state("scale", "business", f"{pen.name} {listed(parts)}.")
    if 0.2 < pen.value("interest_share") < 1:
        rest = "so fees and trading matter as much as lending" if pen.value("interest_share") < 0.58 else ""
        text = f"Net interest income is {pen('interest_share')} of revenue, {rest or 'so it lives mainly on lending'}."
        pen.state("mix", "business", text)
    elif pen.value("research_intensity") > 0.06:
        pen.state("mix", "business", f"Research takes {pen('research_intensity')} of revenue.")
    elif pen.value("capex_intensity") > 0.12:
        pen.state("mix", "business", f"It is capital-heavy: investment takes {pen('capex_intensity')} of revenue.")


def _revenue(pen: Pen) -> None:
    clauses = []
    if pen.has("revenue_growth"):
        total = f"revenue_{pen.period('revenue_growth').lower()}"
        to = f" to {pen(total)}" if pen.has(total) else ""
        clauses.append(f"{pen.moved('revenue_growth')} {pen.when('revenue_growth')}{to}")
    if pen.has("revenue_growth_quarter"):
        change = f"{'up' if pen.value('revenue_growth_quarter') >= 0 else 'down'} {pen.size('revenue_growth_quarter')}"
        clauses.append(f"was {change} on a year earlier {pen.when('revenue_growth_quarter')}")
    if clauses:
        has_turned = pen.value("revenue_growth") * pen.value("revenue_growth_quarter") < 0
        pen.state("revenue", "trends", f"Revenue {(', but ' if has_turned else ', and ').join(clauses)}.")
    latest_year = pen.years("revenue", 1)
    if clauses and latest_year and pen.has("revenue") and pen.period("revenue").startswith(("12 months", "latest")):
        gain = pen.value("revenue") - pen.value(latest_year[0])
        if abs(gain) > 0.02 * abs(pen.value(latest_year[0])) and pen.has("revenue_growth"):
            text = f"Yearly revenue has since {'risen' if gain > 0 else 'fallen'} to {pen('revenue')}."
            pen.state("since", "trends", text)


def _earnings(pen: Pen) -> None:
    if not pen.has("net_income"):
        return
    is_loss = pen.value("net_income") < 0
    text = f"{'The net loss' if is_loss else 'Net income'} was {pen.size('net_income')} {pen.when('net_income')}"
    earlier = [year for year in pen.years("net_income") if pen.period(year) != pen.period("net_income")]
    if earlier and shown(pen.facts[earlier[-1]]) == shown(pen.facts["net_income"]):
        earlier = []
    if earlier:
        before = earlier[-1]
        kind = "a loss of " if pen.value(before) < 0 else "a profit of " if is_loss else ""
        text += f", against {kind}{pen.size(before)} {pen.when(before)}"
    pen.state("earnings", "trends", text + ".")
    unusual, income = pen.value("unusual_items"), pen.value("operating_income")
    if abs(unusual) > 0.25 * abs(income):
        effect = f"{'added' if unusual > 0 else 'cost'} {pen.size('unusual_items')}"
        pen.state("unusual", "trends", f"Unusual items {effect} before tax {pen.when('unusual_items')}.")
    if pen.has("funds_from_operations"):
        text = f"Depreciation hides a landlord's earnings: funds from operations were {pen('funds_from_operations')}."
        pen.state("ffo", "trends", text)


def _cash(pen: Pen) -> None:
    if pen.has("free_cash_flow"):
        period = pen.period("free_cash_flow")
        text = f"Free cash flow was {pen('free_cash_flow')} {pen.when('free_cash_flow')}"
        if pen.has("capex") and pen.period("capex") == period:
            text += f", after {pen('capex')} of capital spending"
        pen.state("cash_flow", "trends", text + ".")
    uses = [name for name in ("dividends", "buybacks") if pen.value(name) > 0]
    uses = [name for name in uses if pen.period(name) == pen.period(uses[0])]
    if uses:
        paid = listed([f"{pen(name)} in {name}" for name in uses])
        pen.state("payouts", "trends", f"It paid out {paid} {pen.when(uses[0])}.")
    if pen.has("debt_to_equity") and not pen.is_financial:
        doubt = ", though the sources disagree (see the gaps)" if "debt_to_equity" in pen.disputed else ""
        if pen.value("debt_to_equity") < 0.01:
            pen.cite("debt_to_equity")
            level = "It had almost no debt"
        else:
            level = f"Debt was {pen('debt_to_equity')} equity"
        pen.state("leverage", "trends", f"{level} {pen.at('debt_to_equity')}{doubt}.")


def _multiples(pen: Pen) -> None:
    words = {"pe_ratio": "earnings", "forward_pe": "next year's expected earnings", "price_to_book": "book value"}
    if pen.business == "reit":
        words = {"price_to_ffo": "funds from operations"} | words
    elif not pen.is_financial:
        words["price_to_sales"] = "sales"
    multiples = [f"{pen(name)} {noun}" for name, noun in words.items() if pen.has(name)]
    if multiples:
        pen.state("multiples", "valuation", f"The shares trade at {listed(multiples)}.")
    if pen.earnings_are_unusual and pen.has("pe_ratio"):
        side = "well below" if pen.value("forward_pe") > pen.value("pe_ratio") else "far above"
        text = f"Analysts expect earnings {side} the reported ones, so the reported multiple is a poor guide."
        pen.state("unusual_earnings", "valuation", text)
    if pen.has("ev_to_ebitda") and not pen.has_finance_arm and "debt_to_equity" not in pen.disputed:
        pen.state("enterprise", "valuation", f"Counting net debt, the business costs {pen('ev_to_ebitda')} EBITDA.")
    if pen.value("fcf_yield") > 0:
        dividend = f" and the dividend {pen('dividend_yield')}" if pen.has("dividend_yield") else ""
        pen.state("yields", "valuation", f"Free cash flow yields {pen('fcf_yield')}{dividend}.")
    elif pen.has("dividend_yield"):
        pen.state("yields", "valuation", f"The dividend yields {pen('dividend_yield')}.")
    if pen.has("price_target") and pen.value("analysts") >= 3:
        text = f"The mean price target of {pen('analysts')} analysts is {pen('price_target')}."
        pen.state("target", "valuation", text)


def _price(pen: Pen) -> None:
    if not pen.has("price"):
        return
    text = f"The price was {pen('price')} {pen.when('price')}"
    averages = [
        f"{pen.size(gap)} {'above' if pen.value(gap) >= 0 else 'below'} its {days}-day average ({pen(f'sma_{days}')})"
        for days in (50, 200)
        if pen.has(gap := f"price_vs_sma_{days}", f"sma_{days}")
    ]
    pen.state("price", "price", f"{text}, {listed(averages)}." if averages else f"{text}.")
    spans = {"return_1y": "a year", "return_3m": "three months", "return_1m": "a month"}
    known = [name for name in spans if pen.has(name)][:2]
    if known:
        moves = [f"{pen.moved(name, 'up', 'down')} in {spans[name]}" for name in known]
        extremes = (
            f"; the year's closes ran from {pen('low_52w')} to {pen('high_52w')}"
            if pen.has("high_52w", "low_52w")
            else ""
        )
        pen.state("returns", "price", f"It is {listed(moves)}{extremes}.")


def _swings(pen: Pen) -> None:
    if pen.has("volatility") and pen.value("max_drawdown") < 0:
        span = "the past year" if pen.has("return_1y") else "this short history"
        fall = pen.size("max_drawdown")
        text = f"Annualised volatility is {pen('volatility')}, and the worst fall in {span} was {fall}."
        pen.state("swings", "price", text)
    if pen.has("rsi_14"):
        rsi = pen.value("rsi_14")
        reading = "overbought" if rsi >= 70 else "oversold" if rsi <= 30 else "neutral"
        text = f"The 14-day RSI is {pen('rsi_14')} ({reading})"
        if pen.has("macd", "macd_signal"):
            side = "above" if pen.value("macd") >= pen.value("macd_signal") else "below"
            text += f" and MACD is {side} its signal line"
        pen.state("momentum", "price", text + ".")


RULES = (_scale, _revenue, _earnings, _cash, _multiples, _price, _swings)
