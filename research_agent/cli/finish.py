"""What the command line does with a run's outcome."""

from pathlib import Path
from typing import TYPE_CHECKING

from research_agent.cli.output import say, show_memo
from research_agent.cli.progress import print_trace
from research_agent.errors import ResearchError, UnknownTicker
from research_agent.render import Format

if TYPE_CHECKING:
    from research_agent.runs.run import Outcome


def finish(outcome: "Outcome", style: Format | None, output: Path | None, *, trace: bool) -> None:
    if trace:
        print_trace(outcome)
    if not (memo := outcome.memo):
        raise (UnknownTicker if outcome.run.status == "unknown_ticker" else ResearchError)(outcome.run.error)
    stale = [flag["text"] for flag in memo["flags"] if flag["field"] == "price"]
    for warning in filter(None, [*stale, memo["writer"]["note"]]):
        say(f"Warning: {warning}", "yellow")
    show_memo(memo, style, output)
