"""Findings on value: the stance, what the price assumes, and the range."""

from research_agent.analysis.findings.pen import Pen
from research_agent.records import Valuation
from research_agent.text import listed


def of_value(pen: Pen, valuation: Valuation) -> None:
    if valuation["stance"] == "not_rated":
        pen.state("stance", "stance", f"No value is given, because {valuation['reason']}.")
        return
    side = "above" if pen.value("upside") >= 0 else "below"
    text = (
        f"The base case is worth {pen('fair_value')} a share, {pen.size('upside')} {side} the price of {pen('price')}."
    )
    pen.state("stance", "stance", text)
    _implied(pen)
    turns = {
        "undervalued": lambda: f"It would be fairly valued above {pen('undervalued_below')}.",
        "overvalued": lambda: f"It would be fairly valued below {pen('overvalued_above')}.",
        "fairly_valued": lambda: (
            f"It would be undervalued below {pen('undervalued_below')} and overvalued above {pen('overvalued_above')}."
        ),
    }
    pen.state("threshold", "stance", turns[valuation["stance"]]())
    _range(pen, valuation)
    if pen.value("price") > pen.value("fair_value_bull") and valuation["stance"] == "overvalued":
        text = f"Even the bull case, at {pen('fair_value_bull')} a share, falls short of the price of {pen('price')}."
        pen.against("value", 0.9, "a price above the bull case", text)
    elif pen.value("price") < pen.value("fair_value_bear"):
        text = f"Even the bear case, at {pen('fair_value_bear')} a share, is above the price of {pen('price')}."
        pen.favour("value", 0.9, "a price below the bear case", text)
    elif pen.value("price") > pen.value("fair_value_bear"):
        text = f"The bear case is worth {pen('fair_value_bear')} a share, against a price of {pen('price')}."
        pen.against("value", 0.2, "room to fall", text)


def _implied(pen: Pen) -> None:
    if not pen.has("implied_growth"):
        side = "justifies so high" if pen.value("upside") < 0 else "is poor enough to explain so low"
        pen.state("implied", "stance", f"At these margins and returns, no plausible growth {side} a price.")
        return
    verb = "grows" if pen.value("implied_growth") >= 0 else "shrinks"
    text = f"The price assumes that revenue {verb} {pen.size('implied_growth')} a year for five years"
    beside = []
    if pen.has("revenue_cagr"):
        beside.append(f"it {pen.moved('revenue_cagr', 'grew', 'shrank')} a year {pen.when('revenue_cagr')}")
    horizons = {"expected_revenue_growth": "this fiscal year", "expected_revenue_growth_next": "next fiscal year"}
    if expected := [f"{pen(name)} {words}" for name, words in horizons.items() if pen.has(name)]:
        beside.append(f"analysts expect {listed(expected)}")
    pen.state("implied", "stance", f"{text}; {', and '.join(beside)}." if beside else f"{text}.")
    yardsticks = [
        pen.value(name) for name in ("revenue_cagr", "expected_revenue_growth_next", "assumed_growth") if pen.has(name)
    ]
    implied = pen.value("implied_growth")
    if implied > max(yardsticks) + 0.1:
        verdict = "That is far beyond the evidence: a buyer is paying for much higher margins or for new businesses."
    elif implied > max(yardsticks) + 0.02:
        verdict = "That is a demanding bar, unless profitability improves too."
    elif implied < min(yardsticks) - 0.02:
        verdict = "That is a low bar, unless the market is right to doubt today's profitability."
    elif implied > pen.value("assumed_growth") + 0.02:
        verdict = "That is possible, but needs its best pace to last."
    else:
        verdict = "That is plausible."
    pen.state("plausible", "stance", verdict)


def _range(pen: Pen, valuation: Valuation) -> None:
    pen.state("method", "value", f"The method is {valuation['reason']}.")
    terms = [f"growth of {pen('assumed_growth')} a year for five years"]
    if valuation["method"] == "dcf":
        terms.append(f"an operating margin of {pen('assumed_margin')}")
    elif valuation["method"] == "price_to_book":
        terms.append(f"a return on equity of {pen('assumed_roe')}")
    terms.append(f"a discount rate of {pen('discount_rate')}")
    pen.state("base_case", "value", f"The base case assumes {listed(terms)}.")
    text = f"The bear case is worth {pen('fair_value_bear')} a share and the bull case {pen('fair_value_bull')}."
    pen.state("range", "value", text)
