"""Findings for the conclusion: our case, where it parts from the price, and what would prove it wrong."""

from itertools import takewhile

from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.valuation.engine import NEAR_YEARS
from research_agent.domain.fact import yearly
from research_agent.domain.text import listed
from research_agent.domain.valuation import Valuation

_GROWTH_STEP, _MARGIN_STEP = 0.005, 0.003  # smaller moves are noise
_QUARTER_STEP, _APART = 0.03, 0.03
_SAME = 0.005
_SPENDING_STEP = 1.3  # times last year's
_WELL_BELOW, _FEWEST_YEARS = 0.95, 3
_WITHIN_REACH = 3  # times the normal margin


def of_change(writer: FindingWriter) -> None:
    """The year in words alone, as the results give its figures."""
    if "revenue_history" in writer.disputed or writer.has_erratic_earnings:
        return
    measure, noun = (
        ("return_on_equity", "return on equity")
        if writer.is_financial
        else ("operating_margin", "the operating margin")
    )
    growth, profit = writer.years("revenue_growth", 2), writer.years(measure, 2)
    if len(growth) < 2 or (writer.has_later_revenue and not writer.has("revenue_growth_quarter")):
        return
    before, latest = map(writer.value, growth)
    moves = [_course(before, latest)]
    if len(profit) == 2 and writer.period(profit[1]) == writer.period(growth[1]):
        moves.append(f"{noun} {margin_course(*map(writer.value, profit))}")
    text = f"In {writer.period(growth[1])} {listed(moves)}"
    quarter = writer.value("revenue_growth_quarter")
    if abs(quarter - latest) > _QUARTER_STEP:
        text += f"; revenue {writer.moved('revenue_growth_quarter', 'grew')} {writer.when('revenue_growth_quarter')}"
    writer.state("change", "change", text + ".")


def margin_course(before: float, latest: float) -> str:
    is_steady = abs(latest - before) < min(_MARGIN_STEP, 0.025 * abs(before))
    return "held" if is_steady else "rose" if latest > before else "fell"


def _course(before: float, latest: float) -> str:
    if abs(latest) < 0.005:
        return "revenue was flat"
    if latest < 0:
        return "revenue fell again" if before < 0 else "revenue turned down"
    if before < 0:
        return "revenue returned to growth"
    if abs(latest - before) < _GROWTH_STEP:
        return "growth kept its pace"
    return "growth quickened" if latest > before else "growth slowed"


def of_our_case(writer: FindingWriter, valuation: Valuation) -> None:
    """The course of the business on which the value rests."""
    growths = yearly(writer.facts, "forecast_growth")
    if valuation["method"] == "price_to_book" and writer.has("return_on_equity", "assumed_roe"):
        text = f"a return on equity that {_goes(writer, 'return_on_equity', 'assumed_roe')}"
    elif growths and writer.has("starting_margin", "assumed_margin"):
        first, fifth = growths[min(growths)], growths[min(growths) + NEAR_YEARS - 1]
        text = f"{growth_of(writer, first)} {writer.when(first)}"
        is_same_way = (writer.value(first) < 0) == (writer.value(fifth) < 0)
        later = writer.size(fifth) if is_same_way else writer.moved(fifth, "growth of", "a fall of")
        text += f" and {later} {writer.when(fifth)}"
        basis = "an underlying" if writer.has_adjusted_margin else "an"
        text += f", and {basis} operating margin that {_goes(writer, 'starting_margin', 'assumed_margin')}"
    else:
        return
    writer.state("our_case", "our_case", f"{'Your' if 'default' in valuation else 'Our'} case is {text}.")


def growth_of(writer: FindingWriter, name: str) -> str:
    return writer.moved(name, "revenue growth of", "a fall in revenue of")


def is_spending_surge(writer: FindingWriter) -> bool:
    """Of capital, in our first year."""
    return writer.value("assumed_capex") > _SPENDING_STEP * writer.value("capex") > 0.05 * writer.value("revenue")


def _goes(writer: FindingWriter, now: str, normal: str) -> str:
    """It says nothing of the years between, which need not lie between the two."""
    if margin_course(writer.value(now), writer.value(normal)) == "held":
        return f"settles at {writer(normal)}, about where it is now"
    return f"settles at {writer(normal)}, against {writer(now)} now"


def of_record(writer: FindingWriter, valuation: Valuation) -> None:
    """What the price assumes, against our forecast and what the company has done."""
    if "revenue_history" in writer.disputed:
        return
    if valuation["method"] == "price_to_book":
        if writer.has("implied_roe", "assumed_roe") and (best := _best(writer, "return_on_equity")):
            text = f"The price implies a return on equity {_against(writer, 'implied_roe', 'assumed_roe')} ours, and"
            text += f" {_against(writer, 'implied_roe', best)} its recent best of {writer(best)} {writer.when(best)}."
            writer.state("record", "record", text)
    elif valuation["method"] == "dcf":
        _of_needed_growth(writer)
        if writer.has("implied_margin"):
            only = "only " if writer.value("implied_margin") < _WELL_BELOW * writer.value("assumed_margin") else ""
            text = f"With our growth, it needs a lasting margin of {only}{writer('implied_margin')}"
            if (best := _best(writer, "operating_margin")) and not writer.has_adjusted_margin:
                text += f"; its recent best is {writer(best)}, {writer.when(best)}"
            writer.state("needed_margin", "record", f"{text}.")


def _of_needed_growth(writer: FindingWriter) -> None:
    is_later, estimated = writer.has("implied_later_growth"), years_at_consensus(writer)
    needed, ours = ("implied_later_growth", "assumed_later_growth") if is_later else ("implied_growth", "steady_growth")
    if not writer.has(needed, ours):
        writer.state("record", "record", "No plausible growth explains the price.")
        return
    gap = writer.value(needed) - writer.value(ours)
    if abs(gap) < _GROWTH_STEP:
        writer.state("record", "record", "The price needs about the growth that we expect.")
        return
    later = f" after FY{estimated[-1]}" if is_later and estimated else ""
    text = f"The price needs {'more' if gap > 0 else 'less'} growth{later} than we expect"
    writer.state("record", "record", f"{text}{_precedent(writer, needed, is_more=gap > 0)}.")


def _precedent(writer: FindingWriter, needed: str, *, is_more: bool) -> str:
    """When the company last grew as fast as the price needs, or as slowly."""
    years = writer.years("revenue_growth")
    if len(years) < _FEWEST_YEARS:
        return ""
    latest = "revenue_growth_quarter" if writer.has("revenue_growth_quarter") else years[-1]
    matched = [name for name in (*years, latest) if (writer.value(name) >= writer.value(needed)) == is_more]
    if not matched:
        nearest = (max if is_more else min)(years, key=writer.value)
        pace, extreme = ("faster", "highest") if is_more else ("slower", "lowest")
        return f", {pace} than in any year from {writer.period(years[0])} on (the {extreme} was {writer(nearest)})"
    now = f"revenue {writer.moved(latest, 'grew')} {writer.when(latest)}"
    if matched[-1] == latest:
        return f": {now}, but we expect {'less' if is_more else 'more'} in the later years"
    then = f"{writer.when(matched[-1])} ({writer(matched[-1])})"
    return f". Growth was last that {'high' if is_more else 'low'} {then}; {now}"


def _best(writer: FindingWriter, metric: str) -> str:
    return max((name for name in (*writer.years(metric), metric) if writer.has(name)), key=writer.value, default="")


def _against(writer: FindingWriter, ours: str, theirs: str) -> str:
    gap = writer.value(ours) - writer.value(theirs)
    return "near" if abs(gap) < _GROWTH_STEP else "above" if gap > 0 else "below"


def years_at_consensus(writer: FindingWriter) -> list[int]:
    """The first years of our forecast, as far as their revenue is about what analysts expect."""
    ours, theirs = yearly(writer.facts, "forecast_revenue"), yearly(writer.facts, "expected_revenue")

    def agrees(year: int) -> bool:
        return abs(writer.value(ours[year]) / (writer.value(theirs.get(year, "")) or 1) - 1) <= _SAME

    return list(takewhile(agrees, ours))


def of_difference(writer: FindingWriter, valuation: Valuation) -> None:
    """Where our forecast parts from analysts'."""
    if "default" in valuation:
        return
    ours, theirs = yearly(writer.facts, "forecast_eps"), yearly(writer.facts, "expected_eps")
    years = [year for year in ours if writer.value(theirs.get(year, "")) > 0]
    gaps = {year: abs(writer.value(ours[year]) / writer.value(theirs[year]) - 1) for year in years}
    if gaps and gaps[year := max(gaps, key=gaps.__getitem__)] > _APART:
        text = f"We expect EPS of {writer(ours[year])} in FY{year}, and analysts {writer(theirs[year])}."
        writer.state("difference", "difference", text)


def is_wrong_if_better(writer: FindingWriter, valuation: Valuation) -> bool:
    """Whether the nearest change of stance is upward."""
    stance = valuation["stance"]
    return stance == "overvalued" or (stance == "fairly_valued" and writer.value("upside") >= 0)


def of_test(writer: FindingWriter, valuation: Valuation) -> None:
    """What later reports would have to show for the stance to change."""
    is_higher = is_wrong_if_better(writer, valuation)
    side = "above" if is_higher else "below"
    noun, normal = ("return on equity", "assumed_roe") if writer.is_valued_on_equity else ("margin", "assumed_margin")
    tests = []
    if writer.has("turning_growth", "assumed_growth"):
        tests.append(
            f"five years' growth averages {side} {writer('turning_growth')}, not our {writer('assumed_growth')}"
        )
    is_impossible = not writer.is_valued_on_equity and writer.value("turning_margin") > writer.value("gross_margin")
    if writer.value("turning_margin") < min(0.9, _WITHIN_REACH * writer.value(normal)) and not is_impossible:
        tests.append(f"the normal {noun} is {side} {writer('turning_margin')}, not our {writer(normal)}")
    if tests:
        writer.state("test", "test", f"The stance would change if {', or if '.join(tests)}.")
    first = writer.first_year("forecast_revenue")
    is_apart = abs(writer.value("early_revenue") - writer.value(first)) > _SAME * writer.value(first)
    is_out_of_reach = writer.value("fair_value_bull") < writer.value("price") * (1 - writer.value("margin_of_safety"))
    # One year of a commodity's revenue shows its price, and no trend.
    if is_apart and not (is_out_of_reach or writer.business.sells_commodity):
        text = f"An early sign would be revenue {side} {writer('early_revenue')} {writer.when(first)}"
        writer.state("early_sign", "test", f"{text}, where we expect {writer(first)}.")
