"""Whether the accounts show an advantage over rivals."""

from collections.abc import Sequence
from statistics import median

from research_agent.analysis.findings.peers import is_same_year, side_against_peers
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.news.names import short_name
from research_agent.domain.fact import median_id
from research_agent.domain.records import Peer
from research_agent.domain.text import listed

_WIDE = 1.5  # times the cost of capital
_WIDE_MARGIN, _FAST = 0.15, 2
_BOUGHT = 0.2  # of assets
_NOTABLE = 0.02  # of revenue
_COUNTS = ("none", "one", "two", "three", "four", "five")


def of_advantage(writer: FindingWriter, peers: Sequence[Peer] = ()) -> None:
    if "revenue_history" not in writer.disputed:
        _ground(writer, peers)
        _returns(writer)


def _ground(writer: FindingWriter, peers: Sequence[Peer]) -> None:
    """Among listed peers only, so it is no share of a market."""
    ours, theirs = "revenue_cagr_3y", median_id("revenue_cagr_3y")
    if writer.is_financial or not (writer.has(ours, theirs) and is_same_year(writer, peers, ours)):
        return
    names = [short_name(peer["name"]) for peer in peers if ours in peer["facts"]]
    course = {1: "outgrew", 0: "kept pace with", -1: "lagged"}[side_against_peers(writer, ours)]
    text = f"Over three years it {course} {'the median of ' if names[1:] else ''}{listed(names)}: revenue"
    writer.state("ground", "position", f"{text} {writer.moved(ours, 'grew')} a year, against {writer(theirs)}.")


def _returns(writer: FindingWriter) -> None:
    """Competition drives returns down to the cost of capital, unless something holds it off."""
    metric = "return_on_equity" if writer.is_valued_on_equity else "return_on_capital"
    years = writer.years(metric)
    kept = 1 if writer.is_valued_on_equity else 1 - writer.value("assumed_tax_rate")
    if len(years) < 4 or not kept > 0 or not writer.has("discount_rate"):
        return
    ratios = [writer.value(year) * kept / writer.value("discount_rate") for year in years]
    # A decline is named only if the latest twelve months have not undone it.
    now = writer.value(metric) * kept / writer.value("discount_rate") if writer.has(metric) else ratios[-1]
    recent = max(ratios[-1], now)
    beaten, change = sum(ratio > 1 for ratio in ratios), recent / max(abs(ratios[0]), 0.1) - 1
    if beaten >= len(years) - 1 and min(ratios[-1], median(ratios)) > _WIDE:
        verdict = "a strong advantage" + (
            ", though a narrowing one" if change < -0.15 and recent <= min(ratios[:-1][-2:]) else ""
        )
    elif beaten > len(years) / 2 and recent > 1:
        verdict = "a modest advantage"
    elif beaten > len(years) / 2:
        verdict = "an advantage that has faded"
    elif recent > 1:
        verdict = "an uneven advantage" if ratios[0] > 1 else "an advantage that is recent and untested"
    elif writer.value("intangibles_share") > _BOUGHT and not writer.is_valued_on_equity:
        verdict = f"no advantage at the price of its takeovers: intangibles are {writer('intangibles_share')} of assets"
    else:
        verdict = "no lasting advantage"
    what = "Return on equity" if writer.is_valued_on_equity else "After tax, return on capital"
    often = "each" if beaten == len(years) else _COUNTS[beaten]
    text = f"{what} beat its {writer('discount_rate')} cost in {often} of {_COUNTS[len(years)]} years"
    if ratios[-1] <= 1 < now:
        text += f", and does {writer.when(metric)}"
        writer.cite(metric)
    writer.state("advantage", "position", f"{text}, which points to {verdict}.")
    if beaten > len(years) / 2 and recent > 1 and not writer.is_valued_on_equity:
        _its_source(writer)
        _its_upkeep(writer)


def _its_source(writer: FindingWriter) -> None:
    """A return is a margin times the turnover of capital, so a thin margin can hide a high one."""

    def beside_peers(name: str) -> str:
        return writer(name) + (f" (peers: {writer(median_id(name))})" if writer.has(median_id(name)) else "")

    if not writer.has("operating_margin"):
        return
    is_wide, turnover = writer.value("operating_margin") > _WIDE_MARGIN, writer.value("capital_turnover")
    leads_on_margin = side_against_peers(writer, "operating_margin")
    if not is_wide and turnover > _FAST and side_against_peers(writer, "capital_turnover") >= 0:
        text = f"That comes from volume: sales are {beside_peers('capital_turnover')} the capital in use"
        text += f", at an operating margin of {beside_peers('operating_margin')}."
    elif leads_on_margin > 0 or (
        is_wide and not writer.value("operating_margin") < writer.value(median_id("operating_margin"))
    ):
        text = f"That comes from an operating margin of {beside_peers('operating_margin')}"
        # Companies sort costs differently, so only a clear difference in gross margin says where the lead lies.
        if leads_on_margin and (gross := side_against_peers(writer, "gross_margin")):
            text += f", {'with a higher' if gross > 0 else 'despite a lower'} gross margin than theirs"
        text += "."
    else:
        return
    writer.state("advantage_source", "position", text)


def _its_upkeep(writer: FindingWriter) -> None:
    """What a newcomer would have to match."""
    spent = [
        f"{writer(name)} on {name}"
        for name in ("research", "advertising")
        if writer.value(name) > _NOTABLE * writer.value("revenue")
    ]
    if spent:
        writer.state("advantage_upkeep", "position", f"In a year it spends {listed(spent)}.")
