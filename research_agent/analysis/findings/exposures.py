"""What the risks would do to the value, and what other methods say of it."""

from collections.abc import Callable, Sequence

from research_agent.analysis.accounts.disclosed import segment_id
from research_agent.analysis.findings.peers import multiple_to_value_at
from research_agent.analysis.findings.risks import is_investing_heavily
from research_agent.analysis.findings.segments import driver_of_growth, main_earner, shrinking_region
from research_agent.analysis.findings.thesis import is_wrong_if_better, years_at_consensus
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.valuation.engine import compound
from research_agent.analysis.valuation.what_if import WhatIf
from research_agent.domain.document import Segment
from research_agent.domain.fact import Fact, median_id
from research_agent.domain.records import Peer
from research_agent.domain.text import mid_sentence
from research_agent.domain.valuation import Valuation

_MATERIAL = 0.05  # of revenue
_FLAT = 0.001  # yearly growth
_VISIBLE = 0.001  # of a margin or a return, as it is printed
WIPED_OUT = 0.15  # of the base value; a company brought so low would not go on investing as the forecast does
# The cases that only some companies have.
PARTICULAR = (
    "value_without_customer",
    "value_with_driver_stalled",
    "value_with_segment_squeezed",
    "value_with_poor_investment",
)
_UNKNOWN = "–"


def _add_backs(writer: FindingWriter) -> float:
    """What the forecast's margin has beyond the reported one."""
    gap = writer.value("starting_margin") - writer.value("operating_margin")
    return gap if gap > 0 else 0


def what_if_facts(
    writer: FindingWriter, valuation: Valuation, peers: Sequence[Peer], segments: list[Segment]
) -> dict[str, Fact]:
    if "scenarios" not in valuation or not writer.has("fair_value", "price", "upside", "margin_of_safety"):
        return {}
    cases, is_dcf = WhatIf(writer.facts, valuation), valuation["method"] == "dcf"
    if is_dcf and writer.value("customer_share") > _MATERIAL:
        cases.without("value_without_customer", "customer_share")
    if is_dcf and (region := shrinking_region(writer, segments)):
        cases.without("value_with_region_halved", segment_id(region, "revenue_share"), lost=0.5)
    if is_dcf and (driver := driver_of_growth(writer, segments)):
        cases.with_stalled(segment_id(driver, "added_revenue_share"))
    if is_dcf and (earner := main_earner(writer, segments)):
        cases.with_squeezed(segment_id(earner, "operating_income_share"))
    if is_dcf and is_investing_heavily(writer):
        cases.with_poor_investment()
    if is_dcf and "default" not in valuation and (estimated := years_at_consensus(writer)):
        cases.after_estimates(len(estimated))
    years = writer.years("operating_margin" if is_dcf else "return_on_equity")
    if len(years) > 2 and valuation["method"] != "ffo":
        cases.at_past_levels(years, _add_backs(writer) if is_dcf else 0)
    if is_dcf:
        cases.at_lower_margin()
        cases.at_todays_margin()
        if not writer.value("operating_margin") <= writer.value(median_id("operating_margin")):  # both as reported
            cases.at_peers_margin()
        cases.without_growth()
        cases.in_first_year("bull" if is_wrong_if_better(writer, valuation) else "bear")
    cases.at_other_growth_and_rate()
    cases.at_multiples(multiple_to_value_at(writer, peers), writer.business.multiple)
    cases.in_other_terms(writer.business.multiple)
    cases.turning_points()
    return cases.facts


def of_exposures(writer: FindingWriter, valuation: Valuation) -> None:
    """The worst first. An upside is a risk only to a stance of overvalued, so the sections choose among them."""

    def given(name: str) -> str:
        return writer.facts[name]["source"]["inputs"][1]

    def level(name: str) -> tuple[str, str]:
        noun, metric = ("Return on equity", "return_on_equity") if on_equity else ("The margin", "operating_margin")
        years, side = writer.years(metric, 10), 1 if name == "value_at_best" else -1
        count = sum(side * (writer.value(year) - writer.value(given(name))) > -_VISIBLE / 2 for year in years)
        year = given(name)
        is_adjusted = not on_equity and _add_backs(writer) > _VISIBLE
        past = f"its {'reported ' if is_adjusted else ''}{writer(year)} of {writer.period(year)}"
        is_current = year == years[-1] and not abs(writer.value(metric) - writer.value(year)) > _VISIBLE
        event = f"{noun} stays at {past}" if is_current else f"{noun} returns to {past} for good"
        is_onward = side * (writer.value(year) - writer.value(metric)) > _VISIBLE  # from today's, and not back
        if writer.business.sells_commodity and is_onward and not on_equity:
            event = f"{'Higher' if side > 0 else 'Lower'} prices take the margin to {past} for good"
        if is_adjusted:
            event += ", plus today's add-backs"
        return event, f"As {'high' if side > 0 else 'low'} in {count} of {len(years)} years"

    def growth(end: str) -> tuple[str, str]:
        name, case = f"growth_forecast_3y_{end}", "bear" if end == "low" else "bull"
        # A case can be milder than the range, or hold a down year.
        rate = compound(valuation["scenarios"][case]["drivers"]["growths"][:3])
        if on_equity or not abs(rate - writer.value(name)) < _VISIBLE:
            return f"It grows as in the {case} case", _UNKNOWN
        if abs(rate) < _FLAT:
            writer.cite(name)
            return "Revenue is flat for three years", "One chance in ten"
        return f"Revenue {writer.moved(name, 'grows', 'shrinks')} a year for three years", "One chance in ten"

    def part(name: str) -> str:
        return writer.facts[given(name)]["segment"]

    on_equity, is_spread = writer.is_valued_on_equity, 0 < writer.value("terminal_share") < 1
    events: dict[str, Callable[[str], tuple[str, str]]] = {
        "value_without_customer": lambda name: (
            "It loses its largest customer",
            f"{writer(given(name))} of revenue",
        ),
        "value_with_region_halved": lambda name: (
            f"Sales in {part(name)} halve",
            f"{writer(given(name))} of revenue, and down {writer.when(given(name))}",
        ),
        "value_with_driver_stalled": lambda name: (
            f"{part(name)} stalls for three years",
            f"{writer(given(name))} of its growth",
        ),
        "value_with_segment_squeezed": lambda name: (
            f"{part(name)} loses a quarter of its margin",
            f"{writer(given(name))} of the segments' operating income",
        ),
        "value_with_poor_investment": lambda name: (
            "New investment earns only its cost",
            f"Capital spending is {writer('capex_intensity')} of revenue",
        ),
        "value_at_peer_margin": lambda name: (
            "Competition takes its margin down to that of its peers",
            f"Theirs is {writer(given(name))}",
        ),
        "value_at_weakest": level,
        "value_at_best": level,
        "value_at_low_growth": lambda name: growth("low"),
        "value_at_high_growth": lambda name: growth("high"),
        "value_at_lower_margin": lambda name: (
            f"The normal margin is a point below our {writer('assumed_margin')}",
            _UNKNOWN,
        ),
        "value_at_higher_rate": lambda name: (
            f"Interest rates add a point to the {writer('discount_rate')} discount rate",
            f"{writer('terminal_share')} of the value is after year ten" if is_spread else _UNKNOWN,
        ),
    }
    shares = {name: writer.value(name) / writer.value("fair_value") for name in events}
    moved = [name for name, share in shares.items() if abs(share - 1) > 0.02]
    if {"value_at_weakest", "value_at_peer_margin"} & set(moved) and "value_at_lower_margin" in moved:
        moved.remove("value_at_lower_margin")
    for name in sorted(moved, key=writer.value):
        event, basis = events[name](name)
        outcome = f"a share is then worth {writer(name)}"
        if shares[name] < WIPED_OUT:
            outcome = "most of the value is then lost"
        aside = "" if basis == _UNKNOWN else f" ({mid_sentence(basis)})"
        writer.weigh(name, "exposure", 0, event, f"{event}{aside}: {outcome}.")
        writer.findings[-1]["likelihood"] = basis
