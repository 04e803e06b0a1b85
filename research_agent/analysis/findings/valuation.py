"""Findings on value: the stance, what the price assumes, and the range."""

from research_agent.analysis.findings.thesis import years_at_consensus
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.valuation.checks import NORMAL
from research_agent.analysis.valuation.cost_of_capital import AT_FLOOR, LAGGING
from research_agent.analysis.valuation.engine import NEAR_YEARS, Drivers
from research_agent.analysis.valuation.stance import WEAK_DATA
from research_agent.analysis.valuation.users_paths import PARTLY_YOURS
from research_agent.analysis.valuation.what_if import AGREES, gaps_to_checks
from research_agent.domain.fact import yearly
from research_agent.domain.text import capitalised, figure, listed
from research_agent.domain.valuation import Valuation

_RISING, _VISIBLE, _ROUNDING = 1.25, 0.005, 0.0005
_MOSTLY_FUTURE = 2.5  # times the value; above it, most of the price rests on what the company does not yet earn
_CHECKS = {
    "value_at_peer_multiple": "the peers' multiple",
    "value_at_own_multiple": "its past multiple",
    "price_target": "analysts' target",
}


def of_value(writer: FindingWriter, valuation: Valuation) -> None:
    if valuation["stance"] == "not_rated":
        writer.state("stance", "stance", f"No value is given, because {valuation['reason']}.")
        return
    price, bear, bull = (writer.value(name) for name in ("price", "fair_value_bear", "fair_value_bull"))
    is_a_bet = price > max(_MOSTLY_FUTURE * writer.value("fair_value"), bull) and valuation["method"] == "dcf"
    if is_a_bet:
        _implied(writer, valuation)
        basis, bet = "The business in its accounts supports", "new products, wider margins or lower risk"
        if writer.business.sells_commodity:
            basis, bet = "Mid-cycle margins support", "lastingly wider margins or on new output"
        text = f"{basis} {writer('fair_value')} a share, against a price of {writer('price')}."
        writer.state("stance", "stance", f"{text} The rest is a bet on {bet}, beyond our forecast.")
        _fair_range(writer, valuation)
    else:
        gap = f"{writer.size('upside')} {'above' if writer.value('upside') >= 0 else 'below'}"
        text = f"The base case is worth {writer('fair_value')} a share, {gap} the price of {writer('price')}."
        writer.state("stance", "stance", text)
        _fair_range(writer, valuation)
        _implied(writer, valuation)
    if writer.has("implied_return"):
        text = f"At this price the base case returns {writer('implied_return')} a year"
        writer.state("return", "stance", f"{text}, where its risk calls for {writer('discount_rate')}.")
    _assumptions(writer, valuation)
    _failed_checks(writer, valuation)
    _rising_spending(writer)
    _reconcile(writer, valuation)
    if price > bull and valuation["stance"] == "overvalued" and not is_a_bet:
        text = f"Even the bull case, at {writer('fair_value_bull')} a share, falls short of the price."
        writer.against("value", 0.9, "a price above the bull case", text)
    elif price < bear:
        text = f"Even the bear case, at {writer('fair_value_bear')} a share, is above the price."
        writer.favour("value", 0.9, "a price below the bear case", text)


def _origin(writer: FindingWriter, name: str) -> str:
    return writer.facts[name]["source"].get("detail", "")


def _is_users(writer: FindingWriter, name: str) -> bool:
    return writer.facts[name]["source"]["name"] == "user"


def _reason(writer: FindingWriter, name: str) -> str:
    """The appendix has the rest of an assumption's origin."""
    origin = _origin(writer, name).partition(". ")[0]
    return origin if origin == PARTLY_YOURS or not _is_users(writer, name) else "your figure"


def _fair_range(writer: FindingWriter, valuation: Valuation) -> None:
    """A price can be far from the value and still be fair, and the reader needs to hear why."""
    prices = f"{writer('undervalued_below')} to {writer('overvalued_above')}"
    is_users = writer.has("margin_of_safety") and _is_users(writer, "margin_of_safety")
    doubt = f"{'your' if is_users else 'our'} margin of safety"
    if "uncertainty" in valuation and writer.has("margin_of_safety") and not is_users:
        doubt = f"{valuation['uncertainty'].replace('_', ' ')} uncertainty"
        doubt += " (partly from weak data)" if WEAK_DATA in _origin(writer, "margin_of_safety") else ""
    if valuation["stance"] == "fairly_valued" and abs(writer.value("upside")) > AGREES:
        side = "cheap" if writer.value("upside") > 0 else "dear"
        text = f"That leans {side}, but is too close to call: given {doubt}, {prices} counts as fair."
    else:
        text = f"Given {doubt}, {prices} counts as fair."
    writer.state("threshold", "stance", text)


def _implied(writer: FindingWriter, valuation: Valuation) -> None:
    estimated = years_at_consensus(writer)
    # Growth adds little to a company that earns about its cost of equity, so the return is what its price is about.
    if writer.has("implied_roe"):
        text = f"The price assumes a return on equity of {writer('implied_roe')} instead of {writer('assumed_roe')}"
        text += " in a normal year"
    elif writer.has("implied_later_growth") and estimated:
        fifth = valuation["forecast"][NEAR_YEARS - 1]["year"]
        text = f"The price assumes analysts' revenue to FY{estimated[-1]}, then"
        text += f" {writer.moved('implied_later_growth', 'growth of', 'a fall of')} a year to FY{fifth}"
        ours = f"{'' if writer.value('implied_later_growth') >= 0 else 'growth of '}{writer('assumed_later_growth')}"
        text += f" (we expect {ours})"
    elif writer.has("implied_growth"):
        subject = {"dcf": "revenue", "price_to_book": "book value"}.get(valuation["method"], "the business")
        change = writer.moved("implied_growth", "grows", "shrinks")
        text = f"The price assumes that {subject} {change} a year for five years"
        # Growth fades from the fifth year's, so the average of an uneven path does not compare with a steady rate.
        if abs(writer.value("steady_growth") - writer.value("assumed_growth")) < _VISIBLE:
            text += (
                f" (we expect {'' if writer.value('implied_growth') >= 0 else 'growth of '}{writer('assumed_growth')})"
            )
    else:
        side = "justifies so high" if writer.value("upside") < 0 else "is poor enough to explain so low"
        text = f"At these margins and returns, no plausible growth {side} a price"
    writer.state("implied", "stance", f"{text}.")
    if writer.has("implied_growth", "steady_growth"):
        text = f"As one steady rate for five years, our value needs growth of {writer('steady_growth')}"
        writer.state("steady", "steady_growth", f"{text}, and the price {writer('implied_growth')}.")


def _failed_checks(writer: FindingWriter, valuation: Valuation) -> None:
    """One for each reason. The appendix has them all, and the normal level has a sentence of its own."""
    checks = [check for check in valuation.get("checks", []) if not check["what"].startswith(NORMAL)]
    if years_at_consensus(writer):  # the table shows why its first year has more revenue and cash than today
        checks = [check for check in checks if check.get("fact") != "revenue"]
        checks = [check for check in checks if check.get("fact") != "free_cash_flow" or writer.expects_less_cash]
    failed = {check["why"]: check for check in reversed(checks) if not check["holds"]}
    for number, check in enumerate(reversed(failed.values()), 1):
        what, _, other = check["what"].partition(", against ")
        theirs = writer(check["fact"]) if "fact" in check else figure(check["theirs"], check["unit"])
        text = f"{what} is {figure(check['ours'], check['unit'])}, against {theirs} for {other}. {check['why']}"
        writer.state(f"check_{number}", "check", text)


def _rising_spending(writer: FindingWriter) -> None:
    """The line tends to all that growth costs, which for a buyer of companies is far more than its plant."""
    spent, revenue = (list(yearly(writer.facts, f"forecast_{line}").values()) for line in ("capex", "revenue"))
    if not (spent and len(spent) == len(revenue)):
        return
    first, last = (writer.value(spent[place]) / writer.value(revenue[place]) for place in (0, -1))
    if last > _RISING * first:
        text = "Later capital spending includes takeovers."
        writer.state("rising_spending", "check", text)


def _reconcile(writer: FindingWriter, valuation: Valuation) -> None:
    """Whether other methods bear our value out, and what parts it from them."""
    if not (gaps := gaps_to_checks(writer.facts)):
        return
    apart = {name: gap for name, gap in gaps.items() if abs(gap) > AGREES}
    higher, lower = ([_CHECKS[name] for name, gap in apart.items() if sign * gap > 0] for sign in (1, -1))
    agreed = [_CHECKS[name] for name in gaps if name not in apart]
    sides = {"near": agreed, "well above": higher, "well below": lower}
    clauses = [
        f"{listed(checks)} {'point' if checks[1:] else 'points'} {side}" for side, checks in sides.items() if checks
    ]
    text = ", but ".join([f"{clauses[0]} our value", *(f"{clause} it" for clause in clauses[1:])])
    if writer.has("value_at_known_level"):
        noun = "return" if writer.is_valued_on_equity else "margin"
        near = Drivers(**valuation["scenarios"]["base"]["drivers"]).near_margins
        when = f"FY{valuation['forecast'][len(near) - 1]['year']}" if near else "today"
        text += f"; if {when}'s {noun} lasted, ours would be {writer('value_at_known_level')}"
    elif writer.has("rate_at_check"):
        which = _CHECKS[min(apart, key=lambda name: abs(apart[name]))]
        text += f". Matching {which} takes a discount rate of {writer('rate_at_check')}"
        text += f", where its risk calls for {writer('discount_rate')}"
    writer.state("reconciliation", "reconciliation", f"{capitalised(text)}.")


def _assumptions(writer: FindingWriter, valuation: Valuation) -> None:
    writer.state("method", "value", f"The method is {valuation['reason']}.")
    _bridge(writer, valuation)
    if valuation["method"] == "dcf":
        _normal_level(writer, "operating margin", "assumed_margin", "starting_margin", "operating_margin")
    elif valuation["method"] == "price_to_book":
        _normal_level(writer, "return on equity", "assumed_roe", "return_on_equity", "return_on_equity")
    subject = {"dcf": "Revenue", "price_to_book": "Book value"}.get(valuation["method"], "The business")
    text = f"{subject} {writer.moved('assumed_growth', 'grows', 'shrinks')} a year for five years"
    has_turned = (writer.value("assumed_growth") < 0) != (writer.value("terminal_growth") < 0)
    terminal = writer.moved("terminal_growth", "grows", "shrinks") if has_turned else writer.size("terminal_growth")
    text += f" ({_reason(writer, 'assumed_growth')}), and {terminal} after year ten"
    if LAGGING in _origin(writer, "terminal_growth"):
        text += f", since {LAGGING}"
    if valuation["method"] == "price_to_book":
        text += ". Other profit is paid out"
    first = writer.first_year("forecast_growth")
    if writer.has(first, "revenue_growth_quarter"):
        text += f". It starts at {writer(first)}, against {writer('revenue_growth_quarter')} in the latest quarter"
    writer.state("base_growth", "value", f"{text}.")
    _discount_rate(writer)


def _bridge(writer: FindingWriter, valuation: Valuation) -> None:
    if not (writer.has("business_value") and 0 < writer.value("terminal_share") < 1):
        return
    text = f"The business is worth {writer('business_value')}"
    if abs((kept := writer.value("shareholders_value") / writer.value("business_value")) - 1) > _VISIBLE:
        what = "debt and other claims" if valuation["method"] == "dcf" else "other claims"
        text += f", or {writer('shareholders_value')} {f'after {what}' if kept < 1 else 'with cash and investments'}"
    text += f". Years beyond the tenth give {writer('terminal_share')} of the business's value"
    if writer.has("terminal_multiple"):
        text += f", at {writer('terminal_multiple')} year ten's profit"
    writer.state("bridge", "value", f"{text}.")


def _normal_level(writer: FindingWriter, noun: str, normal: str, now: str, reported: str) -> None:
    text = f"The normal {noun} is {writer(normal)}: {_reason(writer, normal)}."
    if writer.has(now) and _is_users(writer, now):
        text += f" You start it at {writer(now)}."
    elif now != reported and writer.has_adjusted_margin:
        basis = "one-offs and amortisation" if "amortisation" in _origin(writer, now) else "one-offs"
        text += f" It starts at {writer(now)}, before {basis}."
    writer.state("base_case", "value", text)


def _discount_rate(writer: FindingWriter) -> None:
    text = f"The discount rate is {writer('discount_rate')}"
    if _is_users(writer, "discount_rate"):
        text += ": your figure"
    elif writer.has("cost_of_equity"):
        parts = f"{writer('risk_free_rate')} risk-free + beta {writer('assumed_beta')} × {writer('equity_premium')}"
        if writer.has("country_premium"):
            parts += f" + {writer('country_premium')} home premium"
        is_floor = _origin(writer, "discount_rate").startswith(AT_FLOOR)
        text += f" ({AT_FLOOR})" if is_floor else ""
        if writer.value("debt_weight") > _VISIBLE:
            text += f", with {writer('debt_weight')} debt. Equity costs {writer('cost_of_equity')}"
        elif is_floor and writer.value("discount_rate") - writer.value("cost_of_equity") > _ROUNDING:
            text += f". The formula gives {writer('cost_of_equity')}"
        text += f": {parts}"
    writer.state("discount_rate", "value", f"{text}.")
