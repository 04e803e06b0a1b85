"""Findings that describe and do not judge: the scale, the latest results, the multiples and the price."""

import math
from statistics import median

from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.valuation.what_if import FEWEST_ANALYSTS
from research_agent.domain.breaks import breaks
from research_agent.domain.business import REIT
from research_agent.domain.fact import fact_id, period_of, shown, yearly
from research_agent.domain.period import LATEST_TWELVE_MONTHS, fiscal_year
from research_agent.domain.quarters import quarter_periods, with_holes
from research_agent.domain.text import listed, month

_NOTABLE_BACKLOG = 0.1  # of revenue
_STEADY_PROFIT = 0.12  # a thinner margin swings widely without any one-off
_MOST_GAIN = 1.5  # times net income; a larger one is more often an item whose offset Yahoo leaves out
_USUAL_QUARTER = (0.5, 1.7)  # times the median net margin


def _scale(writer: FindingWriter) -> None:
    parts = []
    if writer.has("revenue") and not (  # the results give a fiscal year's
        writer.has("revenue_growth") and writer.period("revenue_growth") == writer.period("revenue")
    ):
        parts.append(f"had revenue of {writer('revenue')} {writer.when('revenue')}")
    if writer.is_financial and writer.has("assets"):
        parts.append(f"holds {writer('assets')} of assets")
    if writer.has("employees"):
        parts.append(f"employs {writer('employees')} people")
    if parts:
        writer.state("scale", "business", f"{writer.name} {listed(parts)}.")
    if writer.value("backlog") > _NOTABLE_BACKLOG * writer.value("revenue"):
        text = f"At the end of {writer.period('backlog')} it had contracts for {writer('backlog')} of future revenue."
        writer.state("backlog", "business", text)
    if 0.2 < writer.value("interest_share") < 1:
        writer.state("mix", "business", f"Net interest income is {writer('interest_share')} of revenue.")


def _revenue(writer: FindingWriter) -> None:
    clauses = []
    if writer.has("revenue_growth"):
        total = yearly(writer.facts, "revenue").get(writer.facts["revenue_growth"].get("fiscal_year", 0), "")
        reached = f" to {writer(total)}" if writer.has(total) else ""
        end = writer.facts["revenue_growth"].get("period_end", "")
        # The company may call such a year by the number before.
        ended = f" (ended {month(end)})" if total and end[5:7] in ("01", "02", "03") else ""
        clauses.append(f"{writer.moved('revenue_growth')} {writer.when('revenue_growth')}{ended}{reached}")
    if writer.has("revenue_growth_quarter"):
        change = (
            f"{'up' if writer.value('revenue_growth_quarter') >= 0 else 'down'} {writer.size('revenue_growth_quarter')}"
        )
        clauses.append(f"was {change} on a year earlier {writer.when('revenue_growth_quarter')}")
    if clauses:
        has_turned = writer.value("revenue_growth") * writer.value("revenue_growth_quarter") < 0
        text = f"Revenue {(', but ' if has_turned else ', and ').join(clauses)}."
        if writer.has_later_revenue and not writer.has("revenue_growth_quarter"):
            text = f"Revenue was {writer('revenue')} {writer.when('revenue')}. The last full accounts are older: "
            text += f"revenue {clauses[0]}."
        writer.state("revenue", "trends", text)


def _earnings(writer: FindingWriter) -> None:
    if not writer.has("net_income"):
        return
    is_loss = writer.value("net_income") < 0
    # Yahoo's summary is after preferred dividends, and the years are before them, so the two do not compare.
    is_to_common = "netIncomeToCommon" in writer.facts["net_income"]["source"].get("detail", "")
    subject = ("The net loss" if is_loss else "Net income") + (" to common shares" if is_to_common else "")
    text = f"{subject} was {writer.size('net_income')} {writer.when('net_income')}"
    earlier = [year for year in writer.years("net_income") if writer.period(year) != writer.period("net_income")]
    if "revenue_history" in writer.disputed or (
        earlier and shown(writer.facts[earlier[-1]]) == shown(writer.facts["net_income"])
    ):
        earlier = []
    if earlier and not is_to_common:
        before = earlier[-1]
        kind = "a loss of " if writer.value(before) < 0 else "a profit of " if is_loss else ""
        text += f", against {kind}{writer.size(before)} {writer.when(before)}"
    writer.state("earnings", "trends", text + ".")
    unusual, income = writer.value("unusual_items"), writer.value("operating_income")
    is_borne_out = not unusual > writer.value("net_income") * _MOST_GAIN > 0
    if abs(unusual) > 0.25 * abs(income) and is_borne_out:
        effect = f"{'added' if unusual > 0 else 'cost'} {writer.size('unusual_items')}"
        writer.state("unusual", "trends", f"Unusual items {effect} before tax {writer.when('unusual_items')}.")
    if writer.has("funds_from_operations"):
        text = (
            f"Depreciation hides a landlord's earnings: funds from operations were {writer('funds_from_operations')}."
        )
        writer.state("ffo", "finances", text)


def _later_than_quarters(writer: FindingWriter) -> None:
    """Yahoo's summary can be a quarter ahead of its statements."""
    is_summary = writer.has("revenue") and writer.facts["revenue"]["period"] == LATEST_TWELVE_MONTHS.label
    if is_summary and len(quarter_periods(writer.facts)) >= 4:
        writer.state("later", "trends", "The latest twelve months are from Yahoo's summary, not the quarters below.")


def _odd_quarter(writer: FindingWriter) -> None:
    """One of the last four whose net margin is far from the usual, and was not so a year earlier."""
    ids = [
        (fact_id("net_income", period), fact_id("revenue", period))
        for period in with_holes(quarter_periods(writer.facts))
    ]
    margins = [writer.value(income) / (writer.value(revenue) or math.nan) for income, revenue in ids]
    known = [margin for margin in margins if not math.isnan(margin)]
    has_seasons = not writer.is_financial
    if len(known) < (6 if has_seasons else 4) or not (usual := median(known)) > _STEADY_PROFIT:
        return
    low, high = (usual * bound for bound in _USUAL_QUARTER)
    odd = [place for place, margin in enumerate(margins) if margin < low or margin > high]
    first = max(4 if has_seasons else 0, len(margins) - 4)
    recent = [place for place in odd if place >= first and place - 4 not in odd]
    if len(recent) == 1 and len(odd) <= 2:
        name, side = ids[recent[0]][0], "above" if margins[recent[0]] > usual else "below"
        text = f"Net income {writer.when(name)}, at {writer(name)}, was far {side} its usual share of revenue"
        writer.state("odd_quarter", "trends", f"{text}, so the latest year's earnings may mislead.")


def _discontinued(writer: FindingWriter) -> None:
    """The largest that bears on the latest results or on those that they are compared with."""
    since = min((writer.facts[year].get("period_end", "") for year in writer.years("net_income", 2)), default="")
    recent = [
        name
        for name, fact in writer.facts.items()
        if fact["metric"] == "discontinued_income" and fact.get("period_end", "") >= since > ""
    ]
    if not recent:
        return
    name = max(recent, key=lambda name: abs(writer.value(name)))
    whole = fact_id("net_income", period_of(writer.facts[name]))
    if writer.has(whole):
        effect = f"{'added' if writer.value(name) > 0 else 'cost'} {writer.size(name)} {writer.when(name)}"
        text = f"Discontinued operations {effect}, when net income was {writer(whole)}"
        writer.state("discontinued", "trends", f"{text}; margins, returns and multiples leave them out.")


def _breaks(writer: FindingWriter) -> None:
    shown_years = list(yearly(writer.facts, "revenue"))[-5:]
    for year, name in breaks(writer.facts).items():
        if shown_years and year < shown_years[0]:
            continue
        if writer.facts[name]["metric"] == "revenue_break":
            move = f"{'rises' if writer.value(name) > 0 else 'falls'} by {writer.size(name)} {writer.when(name)}"
            text = f"Stated revenue {move}, which the other lines do not bear out. "
            text += "Its definition or the group probably changed."
        else:
            has_sold = writer.has(fact_id("discontinued_income", fiscal_year(year)))
            cause = (
                "for a business that was sold or spun off"
                if has_sold
                else "as after a disposal or a change of accounting"
            )
            size = f"{writer.size(name)} {'higher' if writer.value(name) > 0 else 'lower'}"
            text = f"Revenue from {writer.period(name)} on was recast {size}, {cause}."
        writer.state(f"break_{year}", "breaks", text)


def _multiples(writer: FindingWriter) -> None:
    words = {"pe_ratio": "earnings", "forward_pe": writer.forward_earnings, "price_to_book": "book value"}
    if writer.business is REIT:
        words = {"price_to_ffo": "funds from operations"} | words
    elif not (writer.is_financial or writer.has_finance_arm or "debt_to_equity" in writer.disputed):
        words = dict(list(words.items())[:2]) | {"ev_to_ebitda": "EBITDA (on enterprise value)"} | words
    words |= {} if writer.is_financial else {"price_to_sales": "sales"}
    if known := [name for name in words if writer.has(name)][:3]:
        multiples = [f"{writer(name)} {words[name]}" for name in known]
        writer.state("multiples", "valuation", f"The shares trade at {listed(multiples)}.")
    low, high = (f"{writer.business.multiple}_history_{point}" for point in ("low", "high"))
    if writer.has(low, high, writer.business.multiple):
        since = f"Since {month(writer.facts[low]['period_start'])} its month-end multiple of"
        since += f" {words[writer.business.multiple]}"
        now = writer.value(writer.business.multiple)
        today = ""
        if now < writer.value(low):
            today = "; it is lower now"
        elif now > writer.value(high):
            today = "; it is higher now"
        writer.state("own_history", "valuation", f"{since} was {writer(low)} to {writer(high)}{today}.")
    if writer.earnings_are_unusual and writer.has("pe_ratio"):
        side = "well below" if writer.value("forward_pe") > writer.value("pe_ratio") else "far above"
        text = f"Analysts expect earnings {side} the reported ones, so the reported multiple is a poor guide."
        writer.state("unusual_earnings", "valuation", text)
    if writer.value("fcf_yield") > 0:
        dividend = f" and the dividend {writer('dividend_yield')}" if writer.has("dividend_yield") else ""
        is_older = writer.has("revenue") and writer.period("fcf_yield") != writer.period("revenue")
        subject = f"Free cash flow ({writer.period('fcf_yield')})" if is_older else "Free cash flow"
        writer.state("yields", "valuation", f"{subject} yields {writer('fcf_yield')}{dividend}.")
    elif writer.has("dividend_yield"):
        writer.state("yields", "valuation", f"The dividend yields {writer('dividend_yield')}.")
    if writer.has("price_target") and writer.value("analysts") >= FEWEST_ANALYSTS:
        text = f"The mean price target of {writer('analysts')} analysts is {writer('price_target')}."
        writer.state("target", "cross_check", text)


def _price(writer: FindingWriter) -> None:
    if not writer.has("price"):
        return
    text = f"The price was {writer('price')} {writer.when('price')}"
    averages = [
        f"{writer.size(gap)} {'above' if writer.value(gap) >= 0 else 'below'} "
        f"its {days}-day average ({writer(f'sma_{days}')})"
        for days in (50, 200)
        if writer.has(gap := f"price_vs_sma_{days}", f"sma_{days}")
    ]
    writer.state("price", "price", f"{text}, {listed(averages)}." if averages else f"{text}.")
    spans = {"return_1y": "a year", "return_3m": "three months", "return_1m": "a month"}
    known = [name for name in spans if writer.has(name)][:2]
    if known:
        moves = [f"{writer.moved(name, 'up', 'down')} in {spans[name]}" for name in known]
        extremes = (
            f"; the year's closes ran from {writer('low_52w')} to {writer('high_52w')}"
            if writer.has("high_52w", "low_52w")
            else ""
        )
        writer.state("returns", "price", f"It is {listed(moves)}{extremes}.")


def _swings(writer: FindingWriter) -> None:
    if writer.has("volatility") and writer.value("max_drawdown") < 0:
        span = "the past year" if writer.has("return_1y") else "this short history"
        fall = writer.size("max_drawdown")
        text = f"Annualised volatility is {writer('volatility')}, and the worst fall in {span} was {fall}."
        writer.state("swings", "price", text)
    if writer.has("rsi_14"):
        rsi = writer.value("rsi_14")
        reading = "overbought" if rsi >= 70 else "oversold" if rsi <= 30 else "neutral"
        text = f"The 14-day RSI is {writer('rsi_14')} ({reading})"
        if writer.has("macd", "macd_signal"):
            side = "above" if writer.value("macd") >= writer.value("macd_signal") else "below"
            text += f" and MACD is {side} its signal line"
        writer.state("momentum", "price", text + ".")


RULES = (
    _scale,
    _revenue,
    _earnings,
    _later_than_quarters,
    _odd_quarter,
    _discontinued,
    _breaks,
    _multiples,
    _price,
    _swings,
)
