"""The built-in writer: it picks the weightiest findings and sums them up."""

from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.business import REIT
from research_agent.domain.memo import Sentence
from research_agent.domain.records import Finding
from research_agent.domain.text import listed
from research_agent.writing.blocks import led, plain, stated
from research_agent.writing.brief import Argument, Brief

_POINTS = 3
_RISKS, _RISKS_BESIDE_FILED = 4, 2
_SAID = ("finding_value", "finding_downside")  # the stance has just said these


def argue(brief: Brief) -> Argument:
    pros, cons = brief.weightiest("case", 1, _POINTS), brief.weightiest("case", -1, _POINTS)
    risks = brief.weightiest(
        "risk", -1, _RISKS_BESIDE_FILED if any(passage["topic"] == "risk" for passage in brief.passages) else _RISKS
    )
    summary = {
        "thesis": [
            *(brief.sentences("thesis") or _bargain(brief, [*pros, *cons])),
            *brief.sentences("change"),
            *_balance(pros, cons, brief.valuation["stance"]),
        ],
        "difference": [*brief.sentences("difference"), *brief.sentences("record")],
        "catalysts": brief.sentences("catalyst"),
        "wrong": brief.sentences("test"),
    }
    return Argument(
        summary=summary,
        case_for=[led(finding) for finding in pros],
        case_against=[led(finding) for finding in cons],
        risks=[led(finding) for finding in risks],
    )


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


def _balance(pros: list[Finding], cons: list[Finding], stance: str) -> list[Sentence]:
    """Why the stance is what it is, in the points of the two cases."""
    said = (*_SAID, *(("finding_book", "finding_trend") if stance == "overvalued" else ()))
    good, bad = (
        listed([finding["point"] for finding in side if "point" in finding and finding["id"] not in said][:2])
        for side in (pros, cons)
    )
    if stance == "overvalued":
        text = f"It offers {good}, but the price more than pays for that" if good else "Little supports the price"
        return [plain(text + (f", {'and' if good else 'which'} overlooks {bad}." if bad else "."))]
    if stance == "undervalued" and good:
        return [
            plain(f"The price gives too little credit for {good}" + (f", even allowing for {bad}." if bad else "."))
        ]
    if good and bad:
        return [plain(f"The case rests on {good}, against {bad}.")]
    return [plain(f"The case rests on {good}." if good else f"Little offsets {bad}.")] if good or bad else []
