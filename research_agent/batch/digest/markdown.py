"""A batch's short digest, as Markdown and as a notification's text."""

from collections.abc import Callable

from research_agent.batch.digest import exposure
from research_agent.batch.digest.attention import Item, attention, headline, printed, title, totals
from research_agent.batch.digest.priorities import priorities
from research_agent.batch.digest.rows import Report
from research_agent.domain.text import clean, counted, listed
from research_agent.render.markdown import escape

_ITEMS = 5  # of each group
_SYMBOLS = 8  # of each item
_SYMBOL_LENGTH, _TEXT_LENGTH, _PRIORITY_LENGTH = 24, 200, 600


def needs_attention(report: Report) -> bool:
    """Whether there is an alert that no earlier batch delivered this morning."""
    return any(not item.is_repeated for group in attention(report) for item in group.items)


def short_digest(report: Report) -> str:
    """Markdown, of a bounded length however long the watchlist."""
    parts = [f"# {title(report)}", digest_body(report, escape, heading="## ")]
    if report.portfolio:
        lines = [
            f"- By {name}: "
            + escape(", ".join(f"{name} {exposure.percent(weights[name])}" for name in list(weights)[:_ITEMS]))
            for name, weights in exposure.concentration(report.portfolio).items()
            if weights
        ]
        parts += ["## The portfolio", escape(" ".join(exposure.sentences(report.portfolio))), "\n".join(lines)]
    elif report.why_no_weights:
        parts += ["## The portfolio", escape(f"There are no weights. {report.why_no_weights}")]
    return "\n\n".join(parts) + "\n"


def digest_body(report: Report, made_safe: Callable[[str], str], heading: str = "") -> str:
    """It is sent as a notification, so it holds no quantity, amount or weight."""
    groups = attention(report)
    parts = [totals(report), headline(report, groups)]
    first, rest = priorities(report)
    if first:
        lines = ["- " + made_safe(_line(Item([priority.row], priority.text), _PRIORITY_LENGTH)) for priority in first]
        parts += [f"{heading}To look at", "\n".join(lines)]
    if rest:
        parts.append(made_safe(_line(Item([priority.row for priority in rest], "also changed; the page says how."))))
    for group in printed(groups, report):
        lines = ["- " + made_safe(_line(item)) for item in group.items[:_ITEMS]]
        if len(group.items) > _ITEMS:
            lines.append(f"- and {len(group.items) - _ITEMS} more")
        parts += [f"{heading}{group.title} ({len(group.symbols)})", "\n".join(lines)]
    return "\n\n".join(parts)


def _line(item: Item, length: int = _TEXT_LENGTH) -> str:
    symbols = [clean(row.symbol, _SYMBOL_LENGTH) for row in item.rows[:_SYMBOLS]]
    if others := len(item.rows[_SYMBOLS:]):
        symbols.append(counted(others, "other"))
    return f"{listed(symbols)}: {clean(item.text, length)}"
