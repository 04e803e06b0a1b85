"""What the value turns on, which opens the brief's thesis. The first kind that fits the figures is taken."""

from research_agent.analysis.findings.exposures import WIPED_OUT
from research_agent.analysis.findings.thesis import is_spending_surge
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.valuation import Valuation

_FAST, _SLOW = 0.15, 0.03  # yearly growth
_STEADY = 0.75  # its lowest recent margin, over its highest
_EVEN = 0.125  # between its fastest and its slowest recent year
_DECISIVE = 0.12  # of the value
_MOSTLY_AHEAD = 0.5  # its value with no growth, over the price
_FEWEST_YEARS = 3


def of_crux(writer: FindingWriter, valuation: Valuation) -> None:
    if valuation["method"] != "dcf" or not writer.has("fair_value") or "revenue_history" in writer.disputed:
        return
    for kind in (_commodity, _investment, _growth, _margin, _stagnation, _steadiness, _expectations):
        if text := kind(writer):
            writer.state("crux", "crux", text)
            return


def _extremes(writer: FindingWriter, metric: str, count: int = 5) -> tuple[str, str]:
    """The ids of its lowest and its highest recent year; empty if there are too few."""
    years = sorted(writer.years(metric, count), key=writer.value)
    return (years[0], years[-1]) if len(years) >= _FEWEST_YEARS else ("", "")


def _commodity(writer: FindingWriter) -> str:
    low, high = _extremes(writer, "operating_margin")
    if not (writer.business.sells_commodity and low):
        return ""
    span = f"{writer(low)} {writer.when(low)} and {writer(high)} {writer.when(high)}"
    return f"The value of {writer.name} turns on prices that it does not set: its operating margin was {span}."


def _investment(writer: FindingWriter) -> str:
    if not (is_spending_surge(writer) and (first := writer.first_year("forecast_capex"))):
        return ""
    text = f"The value of {writer.name} turns on whether its investment pays: capital spending rises from"
    text += f" {writer('capex')} to {writer('assumed_capex')} {writer.when(first)}"
    if writer.value("assumed_capex") > writer.value("operating_cash_flow") > 0:
        text += f", more than the {writer('operating_cash_flow')} that operations now bring in"
    return f"{text}."


def _growth(writer: FindingWriter) -> str:
    first = writer.first_year("forecast_growth")
    if not (writer.value(first) > _FAST and 0 < writer.value("value_without_growth") < writer.value("fair_value")):
        return ""
    text = f"The value of {writer.name} turns on how long its growth lasts: with none after {writer.period(first)}"
    return f"{text}, a share is worth {writer('value_without_growth')}."


def _margin(writer: FindingWriter) -> str:
    share = writer.value("value_at_todays_margin") / writer.value("fair_value")
    if not (share > WIPED_OUT and abs(share - 1) > _DECISIVE):
        return ""
    is_rising = writer.value("assumed_margin") > writer.value("starting_margin")
    question = "a wider margin" if is_rising else "how much of its margin lasts"
    text = f"The value of {writer.name} turns on {question}: if today's {writer('starting_margin')} stayed"
    return f"{text}, a share would be worth {writer('value_at_todays_margin')}."


def _stagnation(writer: FindingWriter) -> str:
    growths = ("revenue_growth", writer.first_year("forecast_growth"))
    if not (all(abs(writer.value(name)) < _SLOW for name in growths) and writer.has("value_at_lower_margin")):
        return ""
    text = f"{writer.name} grows slowly, so its margin counts most"
    return f"{text}: one point less leaves {writer('value_at_lower_margin')} a share."


def _steadiness(writer: FindingWriter) -> str:
    count = len(writer.years("revenue_growth"))  # the first of its years may have no rate of growth
    (slowest, fastest), (low, high) = _extremes(writer, "revenue_growth"), _extremes(writer, "operating_margin", count)
    is_steady = writer.value(slowest) > 0 and writer.value(low) > _STEADY * writer.value(high) > 0
    is_steady &= writer.value(fastest) - writer.value(slowest) < _EVEN
    if not (is_steady and writer.has("pe_ratio")) or writer.earnings_are_unusual:
        return ""
    years = writer.years("revenue_growth")
    text = f"{writer.name} was steady from {writer.period(years[0])} to {writer.period(years[-1])}, growing"
    text += f" {writer(slowest)} to {writer(fastest)} a year"
    text += f" at a margin of {writer(low)} to {writer(high)}"
    return f"{text}. The question is whether that is worth {writer('pe_ratio')} earnings."


def _expectations(writer: FindingWriter) -> str:
    first = writer.first_year("forecast_growth")
    if not (first and 0 < writer.value("value_without_growth") < _MOSTLY_AHEAD * writer.value("price")):
        return ""
    text = f"Most of the price of {writer.name} is for growth to come: with none after {writer.period(first)}"
    return f"{text}, a share is worth {writer('value_without_growth')}."
