from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from research_agent.cli import flags
from research_agent.cli.finish import Display, finish, reviewed
from research_agent.cli.importing import lasting_imports
from research_agent.cli.output import require_destination, require_not_an_input, require_writable, say
from research_agent.cli.progress import watching
from research_agent.domain.overrides import pairs
from research_agent.domain.symbols import may_file_with_sec
from research_agent.errors import BadInput

Ticker = Annotated[str, Argument(metavar="TICKER", help="A symbol as you would type it: TSLA, BRK.B, LON:BP.")]
Record = Annotated[Path | None, Option(metavar="DIR", help="Keep a portable copy of the run here.")]
Replay = Annotated[Path | None, Option(metavar="DIR", help="Replay a recording, offline.")]
AsOf = Annotated[str | None, Option(metavar="DATE", help="Use only what was public on this day.")]


def memo(
    ticker: Ticker,
    style: flags.Style = None,
    output: flags.Output = None,
    model: flags.Model = None,
    max_cost: flags.MaxCost = None,
    record: Record = None,
    replay: Replay = None,
    as_of: AsOf = None,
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
    display = Display(style, output, trace, quiet)
    given = {"max_cost": max_cost, "as_of": as_of, "peers": peers or None, "assume": pairs(assume), "review": review}
    _write(ticker, display, model, given, _Files(record, replay, documents, view, graph, nodes))


def earnings(
    ticker: Ticker,
    style: flags.Style = None,
    output: flags.Output = None,
    model: flags.Model = None,
    max_cost: flags.MaxCost = None,
    documents: flags.Documents = None,
    as_of: AsOf = None,
    record: Record = None,
    replay: Replay = None,
    trace: flags.Trace = False,
    quiet: flags.Quiet = False,
) -> None:
    """Write a short note on the latest results."""
    display, given = Display(style, output, trace, quiet), {"max_cost": max_cost, "as_of": as_of}
    _write(ticker, display, model, given, _Files(record, replay, documents), is_note=True)


@dataclass(frozen=True)
class _Files:
    record: Path | None
    replay: Path | None
    documents: list[Path] | None
    view: Path | None = None
    graph: Path | None = None
    nodes: Path | None = None


def _write(
    ticker: str, display: Display, model: str | None, given: dict[str, Any], files: _Files, *, is_note: bool = False
) -> None:
    """`given` holds the run's options, and None or an empty value for those that were not typed."""
    if files.record and files.replay:
        raise BadInput("Give --record or --replay, not both.")
    inputs = [files.view, files.graph, files.nodes, *_files_of(files.documents or [])]
    require_destination(display.style, display.output, inputs)
    require_writable(files.record, folder=True)
    if files.replay:
        if any((model, files.documents, files.view, files.graph, *given.values())) or given["max_cost"] == 0:
            say("A replay uses the recording's own options; the ones given here are ignored.", "yellow")
        return _replay(ticker, files.replay, display, files.nodes)

    with lasting_imports():
        from research_agent.cli.contact import ask_for_contact
        from research_agent.domain.options import choose_options
        from research_agent.runs.commands import Runs
        from research_agent.runs.custom import nodes_from, with_graph
        from research_agent.runs.views import with_view
        from research_agent.settings import SEC_HINT

    ask_for_contact(ticker)
    runs = Runs()
    options, code = choose_options(runs.settings, model, is_note=is_note, **given), nodes_from(files.nodes)
    options = with_view(with_graph(options, files.graph, code, asks_for_peers=bool(given.get("peers"))), files.view)
    outcome = runs.write(
        ticker,
        options,
        partial(watching, display.quiet),
        record=files.record,
        documents=files.documents or (),
        nodes=code,
        review=partial(reviewed, runs=runs, display=display, nodes=code),
    )
    if outcome.memo and outcome.memo["kind"] == "company" and not options.sec and may_file_with_sec(outcome.run.ticker):
        say(SEC_HINT)
    return finish(outcome, display)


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


def _files_of(documents: list[Path]) -> Iterator[Path]:
    for path in documents:
        yield path
        yield from path.glob("*")  # nothing for a file
