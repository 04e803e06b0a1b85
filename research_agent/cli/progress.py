"""Shows a run's nodes on standard error as they start and finish."""

import logging
import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from research_agent.cli.output import say
from research_agent.domain.text import counted
from research_agent.errors import StorageError
from research_agent.runs.run import Outcome, Progress, Watcher, resume_hint

_SHOW_CURSOR = "\x1b[?25h"


@contextmanager
def stopping_at_once(hint: Callable[[], str]) -> Iterator[None]:
    """Ctrl-C would otherwise wait for every request in flight. Runs are safe against a kill at any moment."""

    def stop(number: int, _: object) -> None:
        cursor = _SHOW_CURSOR if os.isatty(2) else ""
        os.write(2, f"{cursor}\nInterrupted. {hint()}\n".encode())
        os._exit(128 + number)

    before = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def showing_waits() -> Iterator[None]:
    """Shows the warning that a service is limiting requests. The handler follows `sys.stderr`, which Rich replaces."""
    logger, handler = logging.getLogger("research_agent.recording"), logging.lastResort or logging.NullHandler()
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


@contextmanager
def watching(quiet: bool, *, is_stored: bool = True) -> Iterator[Watcher]:
    run_id = ""

    def hint() -> str:
        return resume_hint(run_id) if run_id and is_stored else ""

    with stopping_at_once(hint), showing_waits(), _display(quiet) as show:

        def watch(event: Progress) -> None:
            nonlocal run_id
            run_id = event.run_id
            show(event)

        try:
            yield watch
        except StorageError as error:
            raise StorageError(f"{error}\n{hint()}".strip()) from error


def _name(event: Progress) -> str:
    return f"{event.node} {event.detail}".strip()


@contextmanager
def _display(quiet: bool) -> Iterator[Watcher]:
    if quiet:
        yield lambda event: None
    elif sys.stderr.isatty():
        yield from _live()
    else:
        yield _plain_line


def _plain_line(event: Progress) -> None:
    if event.seconds is not None:
        say(f"{_name(event)} ({event.seconds:.2f}s)")


def _live() -> Iterator[Watcher]:
    from rich.console import Console
    from rich.progress import Progress as Rows
    from rich.progress import SpinnerColumn, TaskID, TextColumn

    columns = (SpinnerColumn(finished_text="[green]✓"), TextColumn("{task.description}", markup=False))
    tasks: dict[str, TaskID] = {}
    with Rows(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as rows:

        def show(event: Progress) -> None:
            name = _name(event)
            if event.seconds is None or name not in tasks:
                tasks[name] = rows.add_task(name, total=1)
            if event.seconds is not None:
                rows.update(tasks[name], completed=1, description=f"{name}  {event.seconds:.2f}s")

        yield show


def print_trace(outcome: Outcome) -> None:
    steps = outcome.state.get("steps", [])
    lines = ["Path: " + " -> ".join(step["node"] for step in steps)]
    for node, count in Counter(step["node"] for step in steps).items():
        seconds = sum(step["seconds"] for step in steps if step["node"] == node)
        lines.append(f"{node}: {counted(count, 'visit')}, {seconds:.2f}s")
    if outcome.memo:
        usage = outcome.memo["usage"]
        cost = "unknown" if usage["cost_usd"] is None else f"${usage['cost_usd']:.4f}"
        tokens = f"{usage['input_tokens']} tokens in, {usage['output_tokens']} out"
        lines.append(f"Model: {counted(usage['model_calls'], 'call')}, {tokens}, cost {cost}")
    say("\n".join(lines))
