from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from research_agent.cli import flags
from research_agent.cli.finish import Display, finish, reviewed
from research_agent.cli.output import require_destination, require_not_an_input, require_writable, say
from research_agent.cli.progress import watching
from research_agent.domain.overrides import pairs
from research_agent.domain.symbols import may_file_with_sec
from research_agent.errors import BadInput


def memo(
    ticker: Annotated[str, Argument(metavar="TICKER", help="A symbol as you would type it: TSLA, BRK.B, LON:BP.")],
    style: flags.Style = None,
    output: flags.Output = None,
    model: flags.Model = None,
    max_cost: flags.MaxCost = None,
    record: Annotated[Path | None, Option(metavar="DIR", help="Keep a portable copy of the run here.")] = None,
    replay: Annotated[Path | None, Option(metavar="DIR", help="Replay a recording, offline.")] = None,
    as_of: Annotated[str | None, Option(metavar="DATE", help="Use only what was public on this day.")] = None,
    peers: Annotated[
        list[str] | None,
        Option(metavar="auto|none|A,B", help="Whom to compare it with. Default: auto, or none with --as-of."),
    ] = None,
    documents: flags.Documents = None,
    assume: flags.Assume = None,
    view: Annotated[Path | None, Option(metavar="FILE.toml", help="Your own view; `view TICKER` prints one.")] = None,
    review: Annotated[bool, Option("--review", help="Pause before the memo is written.")] = False,
    graph: flags.Graph = None,
    nodes: flags.Nodes = None,
    trace: flags.Trace = False,
    quiet: flags.Quiet = False,
) -> None:
    """Write an investment memo."""
    if record and replay:
        raise BadInput("Give --record or --replay, not both.")
    require_destination(style, output, [view, graph, nodes, *_files_of(documents or [])])
    require_writable(record, folder=True)
    display = Display(style, output, trace, quiet)
    if replay:
        if model or as_of or peers or documents or assume or view or review or graph or max_cost is not None:
            say("A replay uses the recording's own options; the ones given here are ignored.", "yellow")
        return _replay(ticker, replay, display, nodes)

    from research_agent.cli.contact import ask_for_contact
    from research_agent.domain.options import choose_options
    from research_agent.runs.commands import Runs
    from research_agent.runs.custom import nodes_from, with_graph
    from research_agent.runs.views import with_view
    from research_agent.settings import SEC_HINT

    ask_for_contact(ticker)
    runs = Runs()
    options = choose_options(
        runs.settings, model, max_cost=max_cost, as_of=as_of, peers=peers or None, assume=pairs(assume), review=review
    )
    code = nodes_from(nodes)
    options = with_view(with_graph(options, graph, code, asks_for_peers=bool(peers)), view)
    ask = partial(reviewed, runs=runs, display=display, nodes=code)
    outcome = runs.write(
        ticker, options, partial(watching, quiet), record=record, documents=documents or (), nodes=code, review=ask
    )
    if outcome.memo and outcome.memo["kind"] == "company" and not options.sec and may_file_with_sec(outcome.run.ticker):
        say(SEC_HINT)
    return finish(outcome, display)


def _files_of(documents: list[Path]) -> Iterator[Path]:
    for path in documents:
        yield path
        yield from path.glob("*")  # nothing for a file


def _replay(ticker: str, folder: Path, display: Display, nodes: Path | None) -> None:
    from research_agent.runs.custom import nodes_from
    from research_agent.runs.recordings import read_recording
    from research_agent.runs.replay import replay

    recording = read_recording(folder)
    if not recording.is_of(ticker):
        raise BadInput(f"{folder} is a recording of {recording.run.ticker}, not of {ticker}.")
    require_not_an_input(display.output, recording.files())
    with watching(display.quiet, is_stored=False) as watch:
        outcome = replay(recording, watch, nodes_from(nodes), partial(say, colour="yellow"))
    finish(outcome, display, is_stored=False)
