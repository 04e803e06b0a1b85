"""Whether the accounts show an advantage over rivals."""

from statistics import median

from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.text import listed

_WIDE = 1.5  # times the cost of capital
_WIDE_MARGIN, _FAST = 0.15, 2
_NOTABLE = 0.02  # of revenue
_COUNTS = ("none", "one", "two", "three", "four", "five")


def of_advantage(writer: FindingWriter) -> None:
    """Competition drives returns down to the cost of capital, unless something holds it off."""
    metric = "return_on_equity" if writer.is_valued_on_equity else "return_on_capital"
    years = writer.years(metric)
    kept = 1 if writer.is_valued_on_equity else 1 - writer.value("assumed_tax_rate")
    if len(years) < 4 or not kept > 0 or not writer.has("discount_rate"):
        return
    if "revenue_history" in writer.disputed:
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
    else:
        verdict = "an advantage that is recent and untested" if recent > 1 else "no lasting advantage"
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
    margins = writer.years("gross_margin")
    if writer.value("operating_margin") <= _WIDE_MARGIN and writer.value("capital_turnover") > _FAST:
        text = f"It earns that by volume: sales are {writer('capital_turnover')} the capital in use"
        text += f", at an operating margin of {writer('operating_margin')}."
    elif writer.value("operating_margin") > _WIDE_MARGIN and len(margins) > 2:
        low, high = min(margins, key=writer.value), max(margins, key=writer.value)
        text = f"It earns that by a wide margin: gross margin ran from {writer(low)} to {writer(high)}"
        text += f" over {_COUNTS[len(margins)]} years."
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
