"""The built-in writer: it picks the weightiest findings and sums them up."""

from research_agent.analysis.findings.pen import Pen
from research_agent.memo import Passage
from research_agent.records import Finding
from research_agent.text import listed
from research_agent.writing.blocks import led, passage, plain
from research_agent.writing.brief import Argument, Brief

_POINTS = 4
_RISKS = 3
_SLIGHT = 0.3  # a finding of this weight or less is summed up only when its side has no better
_SAID = "finding_value"  # the stance has just said it


def argue(brief: Brief) -> Argument:
    pros, cons = brief.weightiest("case", 1, _POINTS), brief.weightiest("case", -1, _POINTS)
    return Argument(
        summary=[*_bargain(brief), *_balance(pros, cons, brief.weightiest("warning", -1, _POINTS))],
        case_for=[led(finding) for finding in pros],
        case_against=[led(finding) for finding in cons],
        risks=[led(finding) for finding in brief.weightiest("risk", -1, _RISKS)],
    )


def _bargain(brief: Brief) -> list[Passage]:
    """What a buyer pays, and for what, in the terms that suit the business."""
    pen = Pen(brief.facts, brief.name, brief.business, brief.industry, brief.flags)
    measures = {"pe_ratio": "earnings", "price_to_sales": "sales"}
    if pen.is_financial:
        measures = {"price_to_book": "book value"} | measures
    elif brief.business == "reit":
        measures = {"price_to_ffo": "funds from operations"} | measures
    elif pen.earnings_are_unusual:
        measures = {"forward_pe": "next year's expected earnings"}
    measure = next((name for name in measures if pen.has(name)), None)
    traits = []
    if pen.value("net_income") < 0:
        traits.append(f"lost {pen.size('net_income')} {pen.when('net_income')}")
    elif pen.is_financial and pen.has("return_on_equity"):
        traits.append(f"earns {pen('return_on_equity')} on its equity")
    elif pen.value("operating_margin") > 0 and "operating_income" not in pen.disputed:
        traits.append(f"keeps {pen('operating_margin')} of sales as operating profit")
    if abs(pen.value("revenue_growth")) < 0.005 and not pen.is_financial:
        pen.cite("revenue_growth")
        traits.append(f"had flat sales {pen.when('revenue_growth')}")
    elif pen.has("revenue_growth") and not pen.is_financial:
        traits.append(f"{pen.moved('revenue_growth', 'grew', 'shrank')} {pen.when('revenue_growth')}")
    if not measure or not traits:
        return []
    noun = {"bank": "a bank", "insurer": "an insurer", "reit": "a landlord"}.get(brief.business, "a business")
    text = f"A buyer pays {pen(measure)} {measures[measure]} for {noun} that {listed(traits)}."
    pen.state("bargain", "summary", text)
    return [passage(pen.findings[0])]


def _balance(pros: list[Finding], cons: list[Finding], warnings: list[Finding]) -> list[Passage]:
    sentences = []
    for side, findings in (("In its favour", pros), ("Against it", cons), ("Warning signs", warnings)):
        named = [one for one in findings if "point" in one and one["id"] != _SAID]
        points = [
            one["point"]
            for rank, one in enumerate(named)
            if (rank == 0 and findings is not warnings) or one["weight"] > _SLIGHT
        ]
        if points:
            sentences.append(plain(f"{side}: {listed(points[:3])}."))
    return sentences
