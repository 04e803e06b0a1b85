"""The built-in writer: it picks the weightiest findings and sums them up."""

from research_agent.analysis.findings.exposures import PARTICULAR, WIPED_OUT
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.business import REIT
from research_agent.domain.fact import shown
from research_agent.domain.memo import Sentence
from research_agent.domain.records import Finding
from research_agent.domain.text import listed, mid_sentence
from research_agent.writing.blocks import led, plain, stated
from research_agent.writing.brief import Argument, Brief

_POINTS, _POINTS_BESIDE_QUOTES = 3, 2
_TOLD = ("crux", "thesis", "our_case", "position", "trends", "finances", "governance")  # topics
_RISKS, _RISKS_BESIDE_FILED = 4, 2


def argue(brief: Brief) -> Argument:
    points = _POINTS_BESIDE_QUOTES if brief.passages else _POINTS
    pros, cons = (_case(brief, direction, points) for direction in (1, -1))
    in_table = {name for finding in brief.about("exposure") for name in finding["cites"]}
    risks = [risk for risk in brief.weightiest("risk", -1, _RISKS) if not in_table.intersection(risk["cites"])]
    if any(passage["topic"] == "risk" for passage in brief.passages):
        risks = risks[:_RISKS_BESIDE_FILED]
    summary = {
        "thesis": [
            *([*brief.sentences("crux"), *brief.sentences("thesis")] or _bargain(brief, [*pros, *cons])),
            *(brief.sentences("our_case") or brief.sentences("change")),
            *_hinge(brief),
        ],
        "difference": [*brief.sentences("record"), *brief.sentences("difference")],
        "catalysts": brief.sentences("catalyst"),
        "wrong": brief.sentences("test"),
    }
    return Argument(
        summary=summary,
        case_for=[led(finding) for finding in pros],
        case_against=[led(finding) for finding in cons],
        risks=[led(finding) for finding in risks],
    )


def _case(brief: Brief, direction: int, points: int) -> list[Finding]:
    """Beside quotations, room is short, so after the weightiest come only those whose figures are new to the memo."""
    weightiest = brief.weightiest("case", direction, points)
    if not brief.passages:
        return weightiest
    told = {name for topic in _TOLD for finding in brief.about(topic) for name in finding["cites"]}
    return [*weightiest[:1], *(finding for finding in weightiest[1:] if told.isdisjoint(finding["cites"]))]


def _bargain(brief: Brief, case: list[Finding]) -> list[Sentence]:
    """What a buyer pays, and for what, in the terms that suit the business."""
    writer = FindingWriter(brief.facts, brief.name, brief.business, brief.industry, brief.flags)
    measures = {"pe_ratio": "earnings", "price_to_sales": "sales"}
    if writer.is_financial:
        measures = {"price_to_book": "book value"} | measures
    elif brief.business is REIT:
        measures = {"price_to_ffo": "funds from operations"} | measures
    elif writer.earnings_are_unusual:
        measures = {"forward_pe": writer.forward_earnings}
    measure = next((name for name in measures if writer.has(name)), None)
    traits = []
    if abs(writer.value("revenue_growth")) >= 0.005 and not (writer.is_financial or writer.has_later_revenue):
        traits.append(f"{writer.moved('revenue_growth', 'grew', 'shrank')} {writer.when('revenue_growth')}")
    if writer.value("net_income") < 0:
        traits.append(f"lost {writer.size('net_income')} {writer.when('net_income')}")
    elif writer.is_financial and writer.has("return_on_equity"):
        traits.append(f"earns {writer('return_on_equity')} on its equity")
    elif writer.value("operating_margin") > 0:
        traits.append(
            f"kept {writer('operating_margin')} of sales as operating profit {writer.when('operating_margin')}"
        )
    if not measure or not traits:
        return []
    what = f"{brief.business.noun} that {listed(traits)}"
    if any(measure in finding["cites"] for finding in case):  # the case and the valuation give it already
        text = f"{brief.name} is {what}."
    else:
        text = f"A buyer pays {writer(measure)} {measures[measure]} for {what}."
    writer.state("bargain", "summary", text)
    return [stated(writer.findings[0])]


def _hinge(brief: Brief) -> list[Sentence]:
    """What goes most against the stance: the bull case if the shares are dear, and else a risk, its own ones first."""
    if brief.valuation["stance"] == "overvalued" and (bull := brief.facts.get("fair_value_bull")):
        if bull["value"] < brief.facts["price"]["value"]:
            return [plain(f"Even our bull case is worth only {shown(bull)}.", "fair_value_bull")]
        return [plain(f"Our bull case, at {shown(bull)}, would justify the price.", "fair_value_bull")]
    cases = [finding for finding in brief.about("exposure") if finding["id"] != "finding_value_at_higher_rate"]
    if not cases:
        return []
    finding = next((finding for finding in cases if finding["cites"][-1] in PARTICULAR), cases[0])
    value, base = brief.facts[finding["cites"][-1]], brief.facts["fair_value"]["value"]
    told = {shown(brief.facts[name]) for crux in brief.about("crux") for name in crux["cites"]}
    if not WIPED_OUT * base <= value["value"] <= base or shown(value) in told:
        return []
    opens_with_name = finding["point"].startswith(tuple(part["name"] for part in brief.segments))
    event = finding["point"] if opens_with_name else mid_sentence(finding["point"])
    return [plain(f"But if {event}, a share is worth {shown(value)}.", *finding["cites"])]
