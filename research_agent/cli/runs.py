import json
import sys
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

from typer import Argument, Option, Typer

from research_agent.api import open_runs
from research_agent.cli import flags
from research_agent.cli.finish import Display, finish, is_interactive, reviewed, show_review
from research_agent.cli.flags import ListFormat, ListFormatOption
from research_agent.cli.output import (
    emit,
    emit_json_list,
    emit_table,
    require_destination,
    require_writable,
    say,
    show_memo,
)
from research_agent.cli.progress import watching
from research_agent.cli.score import score
from research_agent.domain.overrides import pairs
from research_agent.domain.text import clean, counted
from research_agent.errors import BadInput
from research_agent.runs.run import Outcome, Run, Status

if TYPE_CHECKING:
    from research_agent.runs.store import Store

app = Typer(
    help="Look at, score, resume, fork, export and prune stored runs.", no_args_is_help=True, rich_markup_mode=None
)
RunId = Annotated[str, Argument(metavar="RUN", help="A run's id, or a unique start of it.")]


def _emit_json(value: object) -> None:
    emit(json.dumps(value, indent=2, default=str) + "\n")


def _stored_outcome(store: "Store", run: Run) -> Outcome:
    from research_agent.runs.history import states_of

    states = states_of(store, run.run_id) if run.status == "paused" else []
    return Outcome(run, None, states[-1] if states else {})


@app.command("list")
def list_runs(
    ticker: Annotated[str | None, Option(metavar="SYMBOL", help="Only this symbol.")] = None,
    status: Annotated[str | None, Option(metavar="NAME", help=f"Only one of: {', '.join(get_args(Status))}.")] = None,
    limit: Annotated[int | None, Option(min=1, metavar="N", help="At most this many.")] = None,
    style: ListFormatOption = ListFormat.table,
) -> None:
    """List runs, newest first."""
    runs = islice(open_runs().listed(ticker, status), limit and min(limit, sys.maxsize))
    if style is ListFormat.json:
        return emit_json_list(run.summary() for run in runs)
    if not (first := next(runs, None)):
        return say("No runs.")
    rows = (
        [run.run_id, run.ticker, run.status, run.created_at[:16].replace("T", " "), run.as_of, run.stance, run.kind]
        for run in chain([first], runs)
    )
    return emit_table(["Run", "Ticker", "Status", "Started (UTC)", "As of", "Stance", "Kind"], rows)


@app.command()
def show(run_id: RunId, style: flags.Style = None, output: flags.Output = None) -> None:
    """Print a run's memo, offline."""
    require_destination(style, output)
    runs = open_runs()
    run = runs.store.find(run_id)
    if run.status in ("done", "running", "rejected"):
        show_memo(runs.memo(run.run_id), style, output)
    else:
        outcome = _stored_outcome(runs.store, run)
        if run.status == "paused" and is_interactive():  # `finish` takes it that a terminal has been shown this
            show_review(outcome.state)
        finish(outcome, Display(style, output, trace=False, quiet=True))


app.command()(score)


@app.command()
def history(
    run_id: RunId,
    step: Annotated[
        int | None, Option(min=0, metavar="N", help="Print the state after this step, as JSON; 0 is the input.")
    ] = None,
    style: ListFormatOption = ListFormat.table,
) -> None:
    """List a run's steps, what each changed, and where it led."""
    from research_agent.runs.history import history_of, states_of

    store = open_runs().store
    run = store.find(run_id)
    if step is not None:
        states = states_of(store, run.run_id)
        if step >= len(states):
            raise BadInput(f"Run {run.run_id} has taken {counted(max(0, len(states) - 1), 'step')}.")
        return _emit_json(states[step])
    history_steps = history_of(store, run.run_id)
    if style is ListFormat.json:
        return _emit_json(history_steps)
    rows = [
        [
            str(entry["step"]),
            entry["time"][11:19],
            ", ".join(f"{node} (visit {count})" for node, count in entry["visits"].items()),
            f"{entry['seconds']:.2f}s",
            ", ".join(entry["next"]),
            ", ".join(entry["changed"]),
        ]
        for entry in history_steps
    ]
    return emit_table(["Step", "UTC", "Node", "Took", "Next", "Changed"], rows)


@app.command()
def resume(
    run_id: RunId,
    overrides: flags.Set = None,
    assume: flags.Assume = None,
    approve: Annotated[bool, Option("--approve", help="Approve a paused run; the default without a terminal.")] = False,
    reject: Annotated[bool, Option("--reject", help="End a paused run without a memo.")] = False,
    nodes: flags.Nodes = None,
    style: flags.Style = None,
    output: flags.Output = None,
    trace: flags.Trace = False,
    quiet: flags.Quiet = False,
) -> None:
    """Go on with a run, or repair it with your own figures."""
    if reject and (approve or overrides or assume):
        raise BadInput("--reject cannot be combined with --approve, --set or --assume.")
    require_destination(style, output, [nodes])
    from research_agent.runs.custom import nodes_from

    code = nodes_from(nodes)
    runs, display = open_runs(), Display(style, output, trace, quiet)
    run = runs.store.find(run_id)
    if run.status == "paused" and is_interactive() and not (approve or reject or overrides or assume):
        outcome = _stored_outcome(runs.store, run)
    else:
        changes = {"overrides": pairs(overrides), "assume": pairs(assume), "nodes": code}
        with watching(quiet) as watch:
            outcome = runs.resume(run.run_id, watch, decision="reject" if reject else "approve", **changes)
    finish(reviewed(outcome, runs, display, code), display)


@app.command()
def fork(
    run_id: RunId,
    at: Annotated[str | None, Option(metavar="NODE", help="Start again from this node, or earlier if need be.")] = None,
    overrides: flags.Set = None,
    assume: flags.Assume = None,
    model: flags.Model = None,
    nodes: flags.Nodes = None,
    style: flags.Style = None,
    output: flags.Output = None,
    trace: flags.Trace = False,
    quiet: flags.Quiet = False,
) -> None:
    """Make a new run from an earlier checkpoint, on the same evidence."""
    require_destination(style, output, [nodes])
    from research_agent.runs.custom import nodes_from

    code = nodes_from(nodes)
    with watching(quiet) as watch:
        outcome = open_runs().fork(
            run_id, watch, at=at, overrides=pairs(overrides), assume=pairs(assume), model=model, nodes=code
        )
    say(f"Run {outcome.run.run_id} is a fork of {outcome.run.parent}.")
    finish(outcome, Display(style, output, trace, quiet))


@app.command()
def export(run_id: RunId, folder: Annotated[Path, Argument(metavar="DIR", help="Where the case goes.")]) -> None:
    """Make a run a portable case, for --replay and check."""
    require_writable(folder, folder=True)
    run = open_runs().export(run_id, folder)
    unfinished = " It is unfinished, so its replay stops where its evidence does."
    say(f"Run {run.run_id} is in {folder}.{unfinished if run.status in ('running', 'interrupted') else ''}")


@app.command()
def prune(
    age: Annotated[str | None, Argument(metavar="AGE", help="The same as --older-than.")] = None,
    older_than: Annotated[str | None, Option(metavar="AGE", help="As in 12h, 30d, 8w or 1y.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only list what would go.")] = False,
    paused: Annotated[bool, Option("--paused", help="Also delete runs that wait for review.")] = False,
) -> None:
    """Delete runs older than an age."""
    from research_agent.runs import prune as pruning

    if not (typed := older_than or age):
        raise BadInput("Give an age, as in: runs prune --older-than 90d")
    count = 0
    waiting: list[str] = []
    store, oldest = open_runs().store, pruning.read_age(typed)
    pruned = pruning.prune(store, oldest, dry_run=dry_run, paused=paused, on_kept_for_review=waiting.append)
    for run_id, ticker, time in pruned:
        emit("  ".join(map(clean, (run_id, ticker, time[:10]))) + "\n")
        count += 1
    say(f"{'Would delete' if dry_run else 'Deleted'} {counted(count, 'run')}.")
    if waiting:
        say(f"Kept {counted(len(waiting), 'run that waits', 'runs that wait')} for review; --paused deletes those too.")
