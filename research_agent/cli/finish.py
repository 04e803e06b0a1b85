"""Prints a run's outcome, and prompts for review when the run is paused."""

import sys
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

import typer

from research_agent.analysis.failures import described, why_incomplete
from research_agent.cli.output import say, show_memo
from research_agent.cli.progress import print_trace, watching
from research_agent.domain.overrides import pairs
from research_agent.errors import BadInput
from research_agent.render import Format
from research_agent.runs.run import Outcome

if TYPE_CHECKING:
    from research_agent.graph.state import State
    from research_agent.runs.commands import Runs

PAUSED = 3
_ACTIONS = ("approve", "reject", "later", "set", "assume")
_YES_OR_NO = {"y": "approve", "yes": "approve", "n": "reject", "no": "reject"}


@dataclass(frozen=True)
class Display:
    style: Format | None
    output: Path | None
    trace: bool
    quiet: bool


def finish(outcome: Outcome, display: Display, *, is_stored: bool = True) -> None:
    run = outcome.run
    if display.trace:
        print_trace(outcome)
    if run.status == "paused":
        if not is_interactive():
            show_review(outcome.state)
        if not is_stored:
            say("The recording ends here, paused for review.")
            raise typer.Exit(PAUSED)
        command = f"research-agent runs resume {run.run_id}"
        say(f"Run {run.run_id} is paused for review.\n  {command} --approve\n  {command} --reject")
        say(f"  {command} --set KEY=VALUE --assume KEY=VALUE")
        raise typer.Exit(PAUSED)
    if run.status == "rejected":
        say(f"Run {run.run_id} was rejected, so no memo was written.")
        return
    memo = outcome.memo_or_error(is_stored=is_stored)
    stale = [flag["text"] for flag in memo["flags"] if flag["field"] == "price"]
    incomplete = f"The memo is incomplete. {described(failures)}" if (failures := why_incomplete(memo)) else ""
    for warning in filter(None, [incomplete, *stale, memo["writer"]["note"]]):
        say(f"Warning: {warning}", "yellow")
    show_memo(memo, display.style, display.output)


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())


def show_review(state: "State") -> None:
    from rich.console import Console, Group

    from research_agent.render.markdown import sections_text
    from research_agent.render.terminal import styled_sections
    from research_agent.writing.review import for_review

    sections = for_review(state.get("facts", {}), state.get("gaps", []), state.get("flags", []), state.get("valuation"))
    if sys.stderr.isatty():
        Console(stderr=True).print(Group(*styled_sections(sections)))
    else:
        say("\n\n".join(sections_text(sections)))


def _answer() -> str:
    """Not typer.prompt, which writes a space to standard output, where the memo goes."""
    try:
        typer.echo("approve, reject, later, set KEY=VALUE or assume KEY=VALUE [approve]: ", nl=False, err=True)
        if line := sys.stdin.readline():
            return line
    except KeyboardInterrupt:
        pass
    say("")
    return "later"


def reviewed(outcome: Outcome, runs: "Runs", display: Display, nodes: ModuleType | None = None) -> Outcome:
    """Asks the person at the terminal, for as long as the run is paused."""
    is_shown = False
    while outcome.run.status == "paused" and is_interactive():
        if not is_shown:
            show_review(outcome.state)
        word, *figures = _answer().split() or ["approve"]
        action = _YES_OR_NO.get(word.lower()) or next((name for name in _ACTIONS if name.startswith(word.lower())), "")
        is_shown = True
        if action == "later":
            break
        if not action or bool(figures) != (action in ("set", "assume")):
            continue
        try:
            given = pairs(figures)
            with watching(display.quiet) as watch:
                outcome = runs.resume(
                    outcome.run.run_id,
                    watch,
                    overrides=given if action == "set" else {},
                    assume=given if action == "assume" else {},
                    decision="" if given else action,
                    nodes=nodes if outcome.run.nodes_path else None,
                )
            is_shown = False
        except BadInput as error:
            say(str(error), "red")
    return outcome
