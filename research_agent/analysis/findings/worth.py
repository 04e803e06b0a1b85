"""Findings on value: the stance, what the price assumes, and the range."""

from research_agent.analysis.findings.pen import Pen
from research_agent.records import Valuation
from research_agent.text import listed

_DEEP_FALL = 0.25


def of_value(pen: Pen, valuation: Valuation) -> None:
    if valuation["stance"] == "not_rated":
        pen.state("stance", "stance", f"No value is given, because {valuation['reason']}.")
        return
    gap = f"{pen.size('upside')} {'above' if pen.value('upside') >= 0 else 'below'}"
    pen.state(
        "stance", "stance", f"The base case is worth {pen('fair_value')} a share, {gap} the price of {pen('price')}."
    )
    _implied(pen, valuation)
    verb = "It stays" if valuation["stance"] == "fairly_valued" else "It would be"
    text = f"{verb} fairly valued between {pen('undervalued_below')} and {pen('overvalued_above')}."
    pen.state("threshold", "stance", text)
    _range(pen, valuation)
    price, bear = pen.value("price"), pen.value("fair_value_bear")
    if price > pen.value("fair_value_bull") and valuation["stance"] == "overvalued":
        text = f"Even the bull case, at {pen('fair_value_bull')} a share, falls short of the price of {pen('price')}."
        pen.against("value", 0.9, "a price above the bull case", text)
    elif price < bear:
        text = f"Even the bear case, at {pen('fair_value_bear')} a share, is above the price of {pen('price')}."
        pen.favour("value", 0.9, "a price below the bear case", text)
    elif bear < price * (1 - _DEEP_FALL):
        text = f"The bear case is worth only {pen('fair_value_bear')} a share, against a price of {pen('price')}."
        pen.against("downside", 0.25, "room to fall", text)


def _implied(pen: Pen, valuation: Valuation) -> None:
    method = valuation["method"]
    if not pen.has("implied_growth"):
        side = "justifies so high" if pen.value("upside") < 0 else "is poor enough to explain so low"
        pen.state("implied", "stance", f"At these margins and returns, no plausible growth {side} a price.")
    else:
        subject = {"dcf": "revenue", "price_to_book": "the business, book value included,"}.get(method, "the business")
        verb = "grows" if pen.value("implied_growth") >= 0 else "shrinks"
        text = f"The price assumes that {subject} {verb} {pen.size('implied_growth')} a year for five years"
        beside = []
        if pen.has("revenue_cagr") and not pen.has_erratic_earnings:
            record = f"{pen.moved('revenue_cagr', 'grew', 'shrank')} a year {pen.when('revenue_cagr')}"
            beside.append(f"{'it' if method == 'dcf' else 'revenue'} {record}")
        horizons = {"expected_revenue_growth": "this fiscal year", "expected_revenue_growth_next": "next"}
        if expected := [f"{pen(name)} {words}" for name, words in horizons.items() if pen.has(name)]:
            growth = "" if beside else "revenue growth of "
            year = "" if pen.has("expected_revenue_growth") else " fiscal year"
            beside.append(f"analysts expect {growth}{listed(expected)}{year}")
        pen.state("implied", "stance", f"{text}; {', and '.join(beside)}." if beside else f"{text}.")
        pen.state("plausible", "stance", _verdict(pen, valuation["stance"] == "fairly_valued"))
    for name, assumed, words in (
        ("implied_margin", "assumed_margin", f"an {'underlying ' * _is_adjusted(pen)}operating margin"),
        ("implied_roe", "assumed_roe", "a return on equity"),
    ):
        if pen.has(name) and abs(pen.value("upside")) > 0.15:
            text = f"At the base case's growth, the price implies {words} of {pen(name)} instead of {pen(assumed)}."
            pen.state("implied_profit", "stance", text)


def _is_adjusted(pen: Pen) -> bool:
    return abs(pen.value("starting_margin") - pen.value("operating_margin")) > 0.001


def _verdict(pen: Pen, is_fair: bool) -> str:
    """Against the base case, which already weighs the record and the estimates."""
    excess = pen.value("implied_growth") - pen.value("assumed_growth")
    close = max(0.025, 0.2 * abs(pen.value("assumed_growth")))
    if (
        excess > close
        and pen.value("implied_growth") < pen.value("revenue_cagr") + close
        and pen.business != "commodity"
    ):
        return "That needs its past pace to last, which the base case does not expect."
    if is_fair and abs(excess) > close:
        return f"That is {'more' if excess > 0 else 'less'} than the base case expects, but within its margin of error."
    if excess > max(0.1, 2 * close):
        return "That is far more than the evidence supports."
    if excess > close:
        return "That is a demanding bar."
    if excess >= -close:
        return "That is plausible."
    recovers = (
        pen.value("assumed_roe") > pen.value("return_on_equity") + 0.01
        if pen.is_valued_on_equity
        else pen.value("assumed_margin") > pen.value("starting_margin") + 0.01
    )
    return f"That is a low bar, if profitability {'recovers as the base case assumes' if recovers else 'holds'}."


def _range(pen: Pen, valuation: Valuation) -> None:
    pen.state("method", "value", f"The method is {valuation['reason']}.")
    terms = [f"growth of {pen('assumed_growth')} a year for five years"]
    if valuation["method"] == "dcf":
        basis = " before one-offs and any amortised intangibles" if _is_adjusted(pen) else ""
        terms.append(f"an operating margin of {pen('assumed_margin')} (today {pen('starting_margin')}{basis})")
    elif valuation["method"] == "price_to_book":
        terms.append(f"a return on equity of {pen('assumed_roe')} (today {pen('return_on_equity')})")
    terms.append(f"a discount rate of {pen('discount_rate')}")
    pen.state("base_case", "value", f"The base case assumes {listed(terms)}.")
    text = f"The bear case is worth {pen('fair_value_bear')} a share and the bull case {pen('fair_value_bull')}."
    pen.state("range", "value", text)
