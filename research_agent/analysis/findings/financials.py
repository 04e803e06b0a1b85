"""Why the margin, the return, the profit and the cash flow moved."""

from research_agent.analysis.findings.thesis import margin_course
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.prices.share_count import is_near
from research_agent.domain.business import BANK
from research_agent.domain.fact import fact_id, label_of, period_of, shown
from research_agent.domain.text import capitalised, listed, mid_sentence

_Pair = tuple[str, str]
_LEASE_PAYMENTS = {"lease_payments": "", "estimated_lease_payments": "estimated "}
_RECAST = 1.8  # receivables that move this many times in a year have more likely been defined anew
_WORKING_CAPITAL = {"inventory_days": "inventory", "receivable_days": "receivables"}


def _beside(writer: FindingWriter, years: list[str], metric: str) -> _Pair | None:
    """The ids of another metric for the first and the last of these years."""
    first, last = (fact_id(metric, period_of(writer.facts[year])) for year in (years[0], years[-1]))
    return (first, last) if writer.has(first, last) else None


def _step(writer: FindingWriter, pair: _Pair) -> float:
    return writer.value(pair[1]) - writer.value(pair[0])


def _ratio(writer: FindingWriter, pair: _Pair) -> float:
    """NaN unless both are positive."""
    before, after = map(writer.value, pair)
    return after / before if min(before, after) > 0 else float("nan")


def _went(writer: FindingWriter, pair: _Pair) -> str:
    return f"from {writer(pair[0])} to {writer(pair[1])}"


def _went_or_stayed(writer: FindingWriter, pair: _Pair) -> str:
    is_same = shown(writer.facts[pair[0]]) == shown(writer.facts[pair[1]])
    return f"stayed at {writer(pair[1])}" if is_same else f"went {_went(writer, pair)}"


def _margin(writer: FindingWriter) -> None:
    years = writer.years("operating_margin", 2)
    if len(years) < 2:
        return
    gross, overhead = (_beside(writer, years, name) for name in ("gross_margin", "overhead_share"))
    if not (gross and overhead) or max(abs(_step(writer, pair)) for pair in (gross, overhead)) < 0.003:
        return
    parts = [(gross, "gross margin went {}", 1), (overhead, "other operating costs went {} of revenue", -1)]
    parts = sorted(
        (part for part in parts if abs(_step(writer, part[0])) >= 0.002), key=lambda part: -abs(_step(writer, part[0]))
    )
    are_opposed = len({sign * _step(writer, pair) > 0 for pair, _, sign in parts}) > 1
    moved = margin_course(*map(writer.value, years))
    causes = (", although " if are_opposed and moved != "held" else ", and ").join(
        text.format(_went(writer, pair)) for pair, text, _ in parts
    )
    link = ", while" if moved == "held" else " as"
    text = f"The operating margin {moved} {writer.when(years[1])}{link} {causes}."
    writer.state("margin_bridge", "finances", text)


def _returns(writer: FindingWriter) -> None:
    years = writer.years("return_on_capital")
    if len(years) < 3 or writer.is_valued_on_equity:
        return
    margin, turnover = (_beside(writer, years, name) for name in ("operating_margin", "capital_turnover"))
    whole = _ratio(writer, (years[0], years[-1]))
    if not (margin and turnover and abs(whole - 1) > 0.08):
        return
    by_margin = (_ratio(writer, margin) > _ratio(writer, turnover)) == (whole > 1)
    cause = (
        f"mainly through the margin, which went {_went(writer, margin)}"
        if by_margin
        else f"mainly because revenue went {_went(writer, turnover)} the capital in use"
    )
    span = f"from {writer.period(years[0])} to {writer.period(years[-1])}"
    text = f"Return on capital {'rose' if whole > 1 else 'fell'} {span}, {cause}."
    writer.state("return_bridge", "finances", text)


def _below_the_line(writer: FindingWriter) -> None:
    """Where profit and operating income parted ways, and tax or other items did it."""
    years = writer.years("net_income", 2)
    if len(years) < 2 or writer.years("continuing_income"):
        return
    operating, pretax, tax = (
        _beside(writer, years, name) for name in ("operating_income", "pretax_income", "effective_tax_rate")
    )
    if not (operating and pretax and tax):
        return
    apart = _ratio(writer, (years[0], years[1])) / _ratio(writer, operating) - 1
    outside = _ratio(writer, pretax) / _ratio(writer, operating) - 1
    if not abs(apart) > 0.08:
        return
    if abs(outside) > abs(apart) / 2 and outside * apart > 0 and (other := _beside(writer, years, "other_income")):
        verb = "went" if _step(writer, other) * apart > 0 else "moved less,"
        cause = f"income outside operations {verb} {_went(writer, other)}"
    elif -_step(writer, tax) / max(1 - writer.value(tax[0]), 0.01) / apart > 0.5:  # most of the gap
        cause = f"the tax rate went {_went(writer, tax)}; pre-tax income went {_went(writer, pretax)}"
    else:
        return
    fared = f"fared {'better' if apart > 0 else 'worse'} than operating income"
    text = f"Net income {fared} {writer.when(years[1])} because {cause}."
    writer.state("below_the_line", "finances", text)


def _cash(writer: FindingWriter) -> None:
    years = writer.years("free_cash_flow", 2)
    flows = [_beside(writer, years, name) for name in ("operating_cash_flow", "capex")] if len(years) == 2 else []
    told = "free_cash_flow"
    if flows and flows[0] and flows[1]:
        told = years[1]
        step = _step(writer, (years[0], years[1]))
        course = "held at" if abs(step) < 0.01 * abs(writer.value(years[0])) else "rose to" if step > 0 else "fell to"
        moved = f"{course} {writer(years[1])}"
        parts = f"operating cash flow {_went_or_stayed(writer, flows[0])}"
        parts += f", and capital spending {_went_or_stayed(writer, flows[1])}"
        writer.state(
            "cash_flow", "finances", f"By our measure, free cash flow {moved} {writer.when(years[1])}: {parts}."
        )
    elif writer.has("free_cash_flow"):
        text = f"Free cash flow was {writer('free_cash_flow')} {writer.when('free_cash_flow')}"
        if writer.has("capex") and writer.period("capex") == writer.period("free_cash_flow"):
            text += f", after {writer('capex')} of capital spending"
        writer.state("cash_flow", "finances", text + ".")
    for name, detail in _LEASE_PAYMENTS.items():
        if writer.has(told) and (rent := _input_of(writer, told, name)):
            text = f"Our figure is after {writer(rent)} of {detail}lease payments."
            writer.state("leases", "finances", text)


def _input_of(writer: FindingWriter, name: str, metric: str) -> str:
    """The id of the fact of this metric that another was computed from, or ""."""
    inputs = writer.facts[name]["source"].get("inputs", [])
    return next((part for part in inputs if writer.has(part) and writer.facts[part]["metric"] == metric), "")


def _working_capital(writer: FindingWriter) -> None:
    """Goods or bills that pile up faster than sales come before write-downs and discounts."""
    moved = {}
    for name, noun in _WORKING_CAPITAL.items():
        if len(years := writer.years(name, 2)) == 2:
            pair = years[0], years[1]
            is_same_line = noun == "inventory" or is_near(_ratio(writer, pair), 1, _RECAST)
            if is_same_line and abs(_step(writer, pair)) > max(3, 0.1 * writer.value(years[0])):
                moved[noun] = pair
    if moved and not writer.has_finance_arm:
        longer = {_step(writer, pair) > 0 for pair in moved.values()}
        effect = ""
        if len(longer) == 1:
            effect = ", which ties up cash" if all(longer) else ", which frees cash"
        moves = [f"{noun} {_went(writer, pair)}" for noun, pair in moved.items()]
        text = listed(moves).replace(" from ", " went from ", 1)
        writer.state("working_capital", "finances", f"{capitalised(text)}{effect}.")


def _burden(writer: FindingWriter) -> None:
    if "debt" in writer.disputed:
        return
    leverage = writer.value("net_debt_to_ebitda")
    if writer.value("net_debt") < 0:
        text = f"Cash exceeds debt by {writer.size('net_debt')}"
    elif leverage <= writer.business.heavy_debt and not writer.has_finance_arm:  # more is in the case against
        text = f"Net debt is {'light' if leverage < 1 else 'moderate'}, at {writer.debt_in_ebitda()}"
        text += (
            f", and operating income covers interest {writer('interest_cover')}" if writer.has("interest_cover") else ""
        )
    else:
        return
    writer.state("burden", "finances", f"{text}.")


def _leverage(writer: FindingWriter) -> None:
    if not writer.has("debt_to_equity") or writer.is_financial:
        return
    if 0.01 <= writer.value("debt_to_equity") <= 1 and "debt_to_equity" not in writer.disputed:
        _burden(writer)  # the tables give an ordinary ratio
        return
    doubt = ", though the sources disagree (see the appendix)" if "debt_to_equity" in writer.disputed else ""
    if writer.value("debt_to_equity") < 0.01:
        writer.cite("debt_to_equity")
        level = "It had almost no debt" if writer.value("debt_to_equity") else "It had no debt"
    else:
        level = f"Debt was {writer('debt_to_equity')} equity"
    if writer.value("debt_to_equity") > 2 and 0 < writer.value("net_debt_to_ebitda") < writer.business.heavy_debt:
        doubt += f"; that reflects thin equity, since net debt is only {writer.debt_in_ebitda()}"
    writer.state("leverage", "finances", f"{level} {writer.at('debt_to_equity')}{doubt}.")


def _bank(writer: FindingWriter) -> None:
    years = writer.years("return_on_equity", 2)
    if writer.business is not BANK or len(years) < 2:
        return
    pairs = {name: _beside(writer, years, name) for name in ("net_interest_income", "cost_to_income", "loan_losses")}
    if moves := [f"{mid_sentence(label_of(name))} {_went(writer, pair)}" for name, pair in pairs.items() if pair]:
        moves[0] = moves[0].replace(" from ", " went from ", 1)
        text = f"{capitalised(writer.when(years[1]))} {listed(moves)}"
        writer.state("bank_bridge", "finances", f"{text}; return on equity went {_went(writer, (years[0], years[1]))}.")


RULES = (_margin, _returns, _below_the_line, _cash, _working_capital, _leverage, _bank)
