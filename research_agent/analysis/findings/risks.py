"""What the figures show could go wrong."""

from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.business import REIT
from research_agent.domain.fact import label_of


def _of_the_cycle(writer: FindingWriter) -> None:
    years = writer.years("operating_margin")
    if len(years) < 3 or not writer.business.is_cyclical:
        return
    years += ["operating_margin"] if writer.has("operating_margin") else []
    low, high = min(years, key=writer.value), max(years, key=writer.value)
    if writer.value(high) - writer.value(low) >= max(0.03, 0.25 * abs(writer.value(high))):
        ends = " to ".join(f"{writer(name)} ({writer.period(name)})" for name in (low, high))
        point = "commodity prices" if writer.business.sells_commodity else "the cycle"
        writer.risk("cycle", 0.85, point, f"Operating margin has ranged from {ends}.")


def _of_lending(writer: FindingWriter) -> None:
    years = writer.years("loan_losses")
    if len(years) >= 3 and writer.has("net_income"):
        worst = max(years, key=writer.value)
        text = f"Loan losses took {writer(worst)} {writer.when(worst)}; net income is {writer('net_income')}."
        writer.risk("credit", 0.8, "credit losses", text)


def _of_margins(writer: FindingWriter) -> None:
    years, now = writer.years("operating_margin", 4), writer.value("operating_margin")
    if len(years) < 3 or not now > 0 or writer.business.is_cyclical:
        return
    levels = [writer.value(year) for year in years]
    if now <= min(levels) and now < 0.85 * max(levels):
        since = writer.period(years[0])
        text = f"Operating margin, at {writer('operating_margin')}, is at its lowest since at least {since}."
        writer.risk("margin", 0.65, "further margin loss", text)
    elif now >= max(0.2, 0.93 * max(levels)) and now > 1.3 * min(levels) > 0:
        low = min(years, key=writer.value)
        text = f"Operating margin is {writer('operating_margin')}, up from {writer(low)} {writer.when(low)}."
        writer.risk("margin", 0.55, "a margin far above its recent low", text)


def _of_funding(writer: FindingWriter) -> None:
    if writer.is_financial and writer.value("net_income") < 0:
        text = (
            f"Losses wear down the {writer('equity')} of equity"
            if writer.value("equity") > 0
            else "Losses use up capital"
        )
        writer.risk("funding", 0.8, "new capital", f"{text}.")
    elif writer.value("net_income") < 0 and writer.value("cash_runway") < 4:
        text = f"It has {writer('cash')} in cash and is spending it."
        writer.risk("funding", 0.9, "running short of cash", text)
    if 2 <= writer.value("interest_cover") < 4 and writer.value("net_debt") > 0:
        text = f"Operating income covers interest {writer('interest_cover')}."
        writer.risk("refinancing", 0.8 - writer.value("interest_cover") / 12, "refinancing", text)
    elif writer.value("current_ratio") < 0.65 and writer.value("net_debt") > 0:
        text = f"Current assets are {writer('current_ratio')} current liabilities."
        writer.risk("liquidity", 0.35, "liquidity", text)


def is_investing_heavily(writer: FindingWriter) -> bool:
    years, now = writer.years("capex_intensity", 3), writer.value("capex_intensity")
    return bool(years) and not writer.business.sells_commodity and now > max(0.1, 1.35 * writer.value(years[0]))


def _of_investment(writer: FindingWriter) -> None:
    if is_investing_heavily(writer):
        years = writer.years("capex_intensity", 3)
        text = f"Capital spending is {writer('capex_intensity')} of revenue"
        text += f", up from {writer(years[0])} {writer.when(years[0])}."
        writer.risk("investment", 0.7, "the payoff from investment", text)
    if writer.value("intangibles_share") > 0.45:
        text = f"Goodwill and intangibles are {writer('intangibles_share')} of assets."
        writer.risk("goodwill", 0.42, "past acquisitions", text)


def _of_the_price(writer: FindingWriter) -> None:
    if writer.value("forward_pe") > 28 and writer.business is not REIT:
        text = f"Even on {writer.forward_earnings} it costs {writer('forward_pe')}."
        writer.risk("expectations", 0.6, "a miss against high expectations", text)
    elif writer.value("return_1y") > 0.6:
        text = f"The price is up {writer('return_1y')} in a year."
        writer.risk("rerating", 0.5, "a reversal of the year's rally", text)
    if writer.has("price", "revenue") and writer.facts["revenue"]["unit"] != writer.facts["price"]["unit"]:
        reported, quoted = writer.facts["revenue"]["unit"], writer.facts["price"]["unit"]
        text = f"It reports in {reported} and is priced in {quoted}."
        writer.risk("currency", 0.3, "currency", text)


def _of_the_record(writer: FindingWriter) -> None:
    """Lesser risks, which have room where no filing gives the company's own."""
    name = "return_on_equity" if writer.is_financial else "operating_margin"
    low = min(writer.years(name), key=writer.value, default="")
    is_said = any(low in finding["cites"] for finding in writer.findings if finding["topic"] in ("risk", "case"))
    if writer.value(low) < 0.9 * writer.value(name) > 0 and not (is_said or "revenue_history" in writer.disputed):
        text = f"{label_of(name)} was only {writer(low)} {writer.when(low)}, against {writer(name)} now."
        writer.risk("relapse", 0.28, "a return to leaner years", text)
    bought = writer.value("total_acquisitions")
    if bought > 0.3 * writer.value("total_operating_cash_flow") > 0 and not writer.said("risk_goodwill"):
        text = f"It put {writer('total_acquisitions')} into other companies from {writer.period('total_acquisitions')}."
        writer.risk("deals", 0.29, "the payoff from acquisitions", text)


RULES = (_of_the_cycle, _of_lending, _of_margins, _of_funding, _of_investment, _of_the_price, _of_the_record)
