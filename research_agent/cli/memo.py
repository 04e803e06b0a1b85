import re
from pathlib import Path
from typing import Annotated

import typer

from research_agent.analysis.catalog import ASSUMPTIONS
from research_agent.cli.finish import finish
from research_agent.cli.output import FormatOption, OutputOption, QuietOption, TraceOption, require_writable, say
from research_agent.cli.progress import watching
from research_agent.errors import BadInput
from research_agent.given import pairs
from research_agent.symbols import candidates, may_file_with_sec

ModelOption = Annotated[str | None, typer.Option(metavar="NAME|none", help="The model that writes the argument.")]
MaxCostOption = Annotated[float | None, typer.Option(metavar="USD", help="Cap on a memo's model cost. Default: 0.10.")]
AssumeOption = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=VALUE", help=f"Change an assumption, as in growth=8%. Keys: {', '.join(ASSUMPTIONS)}."),
]


def memo(
    ticker: Annotated[str, typer.Argument(help="A symbol as you would type it: TSLA, BRK.B, LON:BP.")],
    style: FormatOption = None,
    output: OutputOption = None,
    model: ModelOption = None,
    max_cost: MaxCostOption = None,
    record: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep a portable copy of the run here.")] = None,
    replay: Annotated[Path | None, typer.Option(metavar="DIR", help="Replay a recording, offline.")] = None,
    as_of: Annotated[str | None, typer.Option(metavar="DATE", help="Use only what was public on this day.")] = None,
    peers: Annotated[list[str] | None, typer.Option(metavar="A,B", help="Compare with these companies.")] = None,
    assume: AssumeOption = None,
    trace: TraceOption = False,
    quiet: QuietOption = False,
) -> None:
    """Write an investment memo."""
    if record and replay:
        raise BadInput("Give --record or --replay, not both.")
    require_writable(output)
    require_writable(record, folder=True)

    from research_agent.runs.recordings import read_recording, replaced_cassettes, write_recording
    from research_agent.runs.replay import replay as replay_recording
    from research_agent.runs.start import choose_options, new_run, start
    from research_agent.runs.store import Store
    from research_agent.settings import SEC_HINT, load_settings

    if replay:
        recording = read_recording(replay)
        recorded = recording.run.ticker
        if ticker != recorded and not set(candidates(ticker)) & set(candidates(recorded)):
            raise BadInput(f"{replay} is a recording of {recorded}, not of {ticker}.")
        with watching(quiet) as watch:
            outcome = replay_recording(recording, watch)
    else:
        if record:
            replaced_cassettes(record)  # a recording that cannot be replaced is refused before any paid work
        settings = load_settings()
        symbols = [symbol for group in peers or [] for symbol in re.split("[,;]", group)]
        options = choose_options(settings, model, max_cost=max_cost, as_of=as_of, peers=symbols, assume=pairs(assume))
        run = new_run(ticker, options)
        store = Store(settings.home)
        with watching(quiet) as watch:
            outcome = start(run, store, settings, watch)
        if outcome.memo and outcome.memo["kind"] == "company" and not options.sec and may_file_with_sec(run.ticker):
            say(SEC_HINT)
        if record:
            write_recording(record, run, outcome.memo, store.shelf(run.run_id))
    finish(outcome, style, output, trace=trace)
