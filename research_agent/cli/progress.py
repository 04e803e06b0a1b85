"""Shows a run's nodes on standard error as they start and finish."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from research_agent.cli.output import say

if TYPE_CHECKING:
    from research_agent.runs.engine import Progress, Watcher
    from research_agent.runs.run import Outcome


def _name(node: str, detail: str) -> str:
    return f"{node} {detail}".strip()


@contextmanager
def watching(quiet: bool) -> Iterator["Watcher | None"]:
    if quiet:
        yield None
    elif sys.stderr.isatty():
        yield from _live()
    else:
        yield _plain_line


def _plain_line(event: "Progress") -> None:
    if event.seconds is not None:
        say(f"{_name(event.node, event.detail)} ({event.seconds:.2f}s)")


def _live() -> Iterator["Watcher"]:
    from rich.console import Console
    from rich.progress import Progress as Display
    from rich.progress import SpinnerColumn, TaskID, TextColumn

    columns = (SpinnerColumn(finished_text="[green]✓"), TextColumn("{task.description}", markup=False))
    rows: dict[str, TaskID] = {}
    with Display(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as display:

        def show(event: "Progress") -> None:
            name = _name(event.node, event.detail)
            if event.seconds is None or name not in rows:
                rows[name] = display.add_task(name, total=1)
            if event.seconds is not None:
                display.update(rows[name], completed=1, description=f"{name}  {event.seconds:.2f}s")

        yield show


def print_trace(outcome: "Outcome") -> None:
    steps = outcome.steps
    visits = Counter(step["node"] for step in steps)
    lines = ["Path: " + " -> ".join(step["node"] for step in steps)]
    for node, count in visits.items():
        seconds = sum(step["seconds"] for step in steps if step["node"] == node)
        lines.append(f"{node}: {count} visit{'s' * (count != 1)}, {seconds:.2f}s")
    if outcome.memo:
        usage = outcome.memo["usage"]
        cost = "unknown" if usage["cost_usd"] is None else f"${usage['cost_usd']:.4f}"
        tokens = f"{usage['input_tokens']} tokens in, {usage['output_tokens']} out"
        lines.append(f"Model: {usage['model_calls']} calls, {tokens}, cost {cost}")
    say("\n".join(lines))
