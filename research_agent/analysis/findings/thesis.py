"""Findings for the conclusion: what changed lately, and what would prove the memo wrong."""

from itertools import takewhile

from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.valuation.engine import NEAR_YEARS
from research_agent.domain.fact import yearly
from research_agent.domain.text import listed
from research_agent.domain.valuation import Valuation

_GROWTH_STEP, _MARGIN_STEP = 0.005, 0.003  # smaller moves are noise
_QUARTER_STEP, _APART = 0.03, 0.03
_SAME = 0.005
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


def of_record(writer: FindingWriter, valuation: Valuation) -> None:
    """What the price assumes, against what the company has done."""
    if valuation["method"] == "price_to_book":
        returns = [name for name in (*writer.years("return_on_equity"), "return_on_equity") if writer.has(name)]
        name, past = "implied_roe", max(returns, key=writer.value, default="")
    else:
        # Against the figure in the sentence before it.
        name, past = "implied_later_growth" if writer.has("implied_later_growth") else "implied_growth", "revenue_cagr"
    if not writer.has(name, past) or valuation["method"] == "ffo" or "revenue_history" in writer.disputed:
        return
    gap = writer.value(name) - writer.value(past)
    than = "about" if abs(gap) < _GROWTH_STEP else "worse than" if gap > 0 else "better than"
    if name == "implied_roe":
        record = f"Its best recent return on equity was {writer(past)} {writer.when(past)}"
    else:
        record = f"Revenue {writer.moved(past, 'grew', 'shrank')} a year {writer.when(past)}"
    writer.state("record", "record", f"{record}, {than} the {writer(name)} that the price needs.")


def years_at_consensus(writer: FindingWriter) -> list[int]:
    """The first years of our forecast, as far as their revenue is about what analysts expect."""
    ours, theirs = yearly(writer.facts, "forecast_revenue"), yearly(writer.facts, "expected_revenue")

    def agrees(year: int) -> bool:
        return abs(writer.value(ours[year]) / (writer.value(theirs.get(year, "")) or 1) - 1) <= _SAME

    return list(takewhile(agrees, ours))


def of_difference(writer: FindingWriter, valuation: Valuation) -> None:
    """Where our forecast parts from analysts' and from the price: in the years that they estimate, and after them."""
    if "default" in valuation:
        return
    ours, theirs = yearly(writer.facts, "forecast_eps"), yearly(writer.facts, "expected_eps")
    years = [year for year in ours if writer.value(theirs.get(year, "")) > 0]
    gaps = {year: abs(writer.value(ours[year]) / writer.value(theirs[year]) - 1) for year in years}
    if gaps and gaps[year := max(gaps, key=gaps.__getitem__)] > _APART:
        text = f"We expect EPS of {writer(ours[year])} in FY{year}, and analysts {writer(theirs[year])}."
        writer.state("difference", "difference", text)
    if writer.has("implied_later_growth") and (estimated := years_at_consensus(writer)):
        last, fifth = estimated[-1], valuation["forecast"][NEAR_YEARS - 1]["year"]
        text = f"We take analysts' revenue of {writer(yearly(writer.facts, 'expected_revenue')[last])} for FY{last}."
        text += f" From there to FY{fifth} the price needs growth of {writer('implied_later_growth')} a year"
        text += f", and we expect {writer('assumed_later_growth')}."
        writer.state("later_growth", "difference", text)


def of_test(writer: FindingWriter, valuation: Valuation) -> None:
    """What later reports would have to show for the stance to change."""
    is_higher = valuation["stance"] == "overvalued" or (
        valuation["stance"] == "fairly_valued" and writer.value("upside") >= 0
    )
    side = "above" if is_higher else "below"
    noun, normal = ("return on equity", "assumed_roe") if writer.is_valued_on_equity else ("margin", "assumed_margin")
    tests = (
        [f"growth is {side} {writer('turning_growth')} in each of five years"] if writer.has("turning_growth") else []
    )
    is_impossible = not writer.is_valued_on_equity and writer.value("turning_margin") > writer.value("gross_margin")
    if writer.value("turning_margin") < min(0.9, _WITHIN_REACH * writer.value(normal)) and not is_impossible:
        tests.append(f"the normal {noun} is {side} {writer('turning_margin')}, not our {writer(normal)}")
    if tests:
        writer.state("test", "test", f"The stance would change if {listed(tests, 'or')}.")
