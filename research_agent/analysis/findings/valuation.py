"""Findings on value: the stance, what the price assumes, and the range."""

from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.fact import label_of, yearly
from research_agent.domain.text import figure, listed, mid_sentence
from research_agent.domain.valuation import Valuation

_AGREES, _RISING = 0.15, 1.25
_VISIBLE, _DETOUR = 0.005, 0.015
_MOSTLY_FUTURE = 2.5  # times the value; above it, most of the price rests on what the company does not yet earn


def of_value(writer: FindingWriter, valuation: Valuation) -> None:
    if valuation["stance"] == "not_rated":
        writer.state("stance", "stance", f"No value is given, because {valuation['reason']}.")
        return
    price, bear, bull = (writer.value(name) for name in ("price", "fair_value_bear", "fair_value_bull"))
    is_a_bet = price > max(_MOSTLY_FUTURE * writer.value("fair_value"), bull) and valuation["method"] == "dcf"
    if is_a_bet:
        _implied(writer, valuation)
        basis, bet = "The business in its accounts supports", "new products, markets or margins"
        if writer.business.sells_commodity:
            basis, bet = "Mid-cycle margins support", "lastingly wider margins or on new output"
        text = f"{basis} {writer('fair_value')} a share, against a price of {writer('price')}."
        writer.state("stance", "stance", f"{text} The rest is a bet on {bet}, beyond our forecast.")
    else:
        gap = f"{writer.size('upside')} {'above' if writer.value('upside') >= 0 else 'below'}"
        text = f"The base case is worth {writer('fair_value')} a share, {gap} the price of {writer('price')}."
        writer.state("stance", "stance", text)
        _implied(writer, valuation)
    opening = (
        f"Uncertainty is {valuation['uncertainty'].replace('_', ' ')}, so any" if "uncertainty" in valuation else "Any"
    )
    text = f"{opening} price from {writer('undervalued_below')} to {writer('overvalued_above')} counts as fair"
    writer.state("threshold", "stance", f"{text}{_lean(writer, valuation)}.")
    if writer.has("implied_return"):
        text = f"At this price the base case returns {writer('implied_return')} a year"
        writer.state("return", "stance", f"{text}, where its risk calls for {writer('discount_rate')}.")
    _assumptions(writer, valuation)
    _failed_checks(writer, valuation)
    _rising_spending(writer)
    _reconcile(writer)
    if price > bull and valuation["stance"] == "overvalued" and not is_a_bet:
        text = f"Even the bull case, at {writer('fair_value_bull')} a share, falls short of the price."
        writer.against("value", 0.9, "a price above the bull case", text)
    elif price < bear:
        text = f"Even the bear case, at {writer('fair_value_bear')} a share, is above the price."
        writer.favour("value", 0.9, "a price below the bear case", text)


def _lean(writer: FindingWriter, valuation: Valuation) -> str:
    """A wide range can call a price fair that is far from the value."""
    if valuation["stance"] != "fairly_valued" or abs(writer.value("upside")) < _AGREES:
        return ""
    return f"; today's is toward its {'cheap' if writer.value('upside') > 0 else 'dear'} end"


def _implied(writer: FindingWriter, valuation: Valuation) -> None:
    margin = "an underlying operating margin" if _is_adjusted(writer) else "an operating margin"
    other = next(
        (
            f"{words} of {writer(name)} instead of {writer(assumed)}"
            for name, assumed, words in (
                ("implied_margin", "assumed_margin", margin),
                ("implied_roe", "assumed_roe", "a return on equity"),
            )
            if writer.has(name) and (abs(writer.value("upside")) > 0.15 or valuation["method"] != "dcf")
        ),
        "",
    )
    # Growth adds little to a company that earns about its cost of equity, so the return is what its price is about.
    if other and valuation["method"] != "dcf":
        writer.state("implied", "stance", f"The price assumes {other} in a normal year.")
    elif writer.has("implied_growth"):
        subject = {"dcf": "revenue", "price_to_book": "book value"}.get(valuation["method"], "the business")
        change = writer.moved("implied_growth", "grows", "shrinks")
        text = f"The price assumes that {subject} {change} a year for five years"
        text += f", or else {other}." if other else "."
        if writer.has("steady_growth", "assumed_growth"):
            text += _our_growth(writer, subject)
        writer.state("implied", "stance", text)
    else:
        side = "justifies so high" if writer.value("upside") < 0 else "is poor enough to explain so low"
        needed = f"; it takes {other}" if other else ""
        writer.state("implied", "stance", f"At these margins and returns, no plausible growth {side} a price{needed}.")


def _our_growth(writer: FindingWriter, subject: str) -> str:
    """Growth fades from the fifth year's, so a forecast that is slowing by then is worth less than its average."""
    text = f" In our forecast {subject} {writer.moved('assumed_growth', 'grows', 'shrinks')} a year"
    gap = writer.value("assumed_growth") - writer.value("steady_growth")
    if abs(gap) <= _VISIBLE:
        return f"{text}."
    pace = "slower" if gap > 0 else "faster"
    return (
        f"{text}, but is {pace} than that by the fifth, so it is worth the same as a steady {writer('steady_growth')}."
    )


def _failed_checks(writer: FindingWriter, valuation: Valuation) -> None:
    """One for each reason. The appendix has them all."""
    failed = {check["why"]: check for check in reversed(valuation.get("checks", [])) if not check["holds"]}
    for number, check in enumerate(reversed(failed.values()), 1):
        what, _, other = check["what"].partition(", against ")
        theirs = writer(check["fact"]) if "fact" in check else figure(check["theirs"], check["unit"])
        text = f"{what} is {figure(check['ours'], check['unit'])}, against {theirs} for {other}. {check['why']}"
        writer.state(f"check_{number}", "check", text)


def _rising_spending(writer: FindingWriter) -> None:
    """The line tends to all that growth costs, which for a buyer of companies is far more than its plant."""
    spent, revenue = (list(yearly(writer.facts, f"forecast_{line}").values()) for line in ("capex", "revenue"))
    if not (spent and len(spent) == len(revenue) and writer.has("return_on_new_capital")):
        return
    first, last = (writer.value(spent[place]) / writer.value(revenue[place]) for place in (0, -1))
    if last > _RISING * first:
        text = f"Capital spending rises to {writer(spent[-1])} {writer.when(spent[-1])}, as it comes to stand for all"
        text += f" that growth costs, built or bought, at a return of {writer('return_on_new_capital')}."
        writer.state("rising_spending", "check", text)


def _reconcile(writer: FindingWriter) -> None:
    """Whether values at other multiples bear ours out."""
    others = [name for name in ("value_at_peer_multiple", "value_at_own_multiple") if writer.has(name)]
    if not others or not writer.has("multiple_at_value"):
        return
    sides = {
        (gap > _AGREES) - (gap < -_AGREES)
        for gap in (writer.value(name) / writer.value("fair_value") - 1 for name in others)
    }
    text = f"Our value amounts to a {mid_sentence(label_of(writer.business.multiple))} of {writer('multiple_at_value')}"
    only = "its own median multiple" if others == ["value_at_own_multiple"] else "the peer multiple"
    give = "the multiples give" if len(others) > 1 else f"{only} gives"
    if sides == {0}:
        text += f", and {give} {'values' if len(others) > 1 else 'a value'} within {_AGREES:.0%} of it"
    elif len(sides) == 1:
        text += f", and {give} {'more' if 1 in sides else 'less'}"
    else:
        text += ". The multiples disagree with each other"
    writer.state("reconciliation", "reconciliation", f"{text}.")


def _exit(writer: FindingWriter) -> str:
    return f", at {writer('terminal_multiple')} that year's profit" if writer.has("terminal_multiple") else ""


def _is_adjusted(writer: FindingWriter) -> bool:
    return abs(writer.value("starting_margin") - writer.value("operating_margin")) > 0.001


def _near_margin(writer: FindingWriter) -> str:
    """Where the estimated years lie outside the way from today's margin to the normal one."""
    low, high = sorted((writer.value("starting_margin"), writer.value("assumed_margin")))
    years = yearly(writer.facts, "near_margin")
    outside = {year: max(low - writer.value(name), writer.value(name) - high) for year, name in years.items()}
    if not outside or outside[year := max(outside, key=outside.__getitem__)] < _DETOUR:
        return ""
    return f", and {writer(years[year])} in FY{year} in our forecast"


def _assumptions(writer: FindingWriter, valuation: Valuation) -> None:
    writer.state("method", "value", f"The method is {valuation['reason']}.")
    terms = []
    if valuation["method"] == "dcf":
        basis = " before one-offs and any amortised intangibles" if _is_adjusted(writer) else ""
        margin = f"{writer('assumed_margin')} (today {writer('starting_margin')}{basis}{_near_margin(writer)})"
        terms.append(f"a normal operating margin of {margin}")
    elif valuation["method"] == "price_to_book":
        terms.append(f"a return on equity of {writer('assumed_roe')} (today {writer('return_on_equity')})")
    terms += [f"a discount rate of {writer('discount_rate')}", f"terminal growth of {writer('terminal_growth')}"]
    tail = (
        f"; {writer('terminal_share')} of its value lies beyond year ten{_exit(writer)}"
        if 0 < writer.value("terminal_share") < 1
        else ""
    )
    writer.state("base_case", "value", f"The base case assumes {listed(terms)}{tail}.")
    # A value that rests on book value does not stand or fall with revenue.
    if writer.has("growth_forecast_3y_low", "growth_forecast_3y_high") and valuation["method"] != "price_to_book":
        ends = f"{writer('growth_forecast_3y_low')} to {writer('growth_forecast_3y_high')}"
        text = f"By this method's past errors, three years' revenue growth lands from {ends} a year"
        writer.state("range", "value", f"{text}, four times in five.")
