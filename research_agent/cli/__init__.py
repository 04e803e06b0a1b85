"""Private. The command line. Heavy libraries are imported inside the commands, so that --help is quick."""

import gc
import logging
import os
import sys

import typer

from research_agent.cli import ask, backtest, batch, check, compare, demo, doctor, graph, mcp, memo, runs, view, worker
from research_agent.cli.output import say
from research_agent.cli.streams import prepare_streams
from research_agent.errors import ResearchError, file_trouble

app = typer.Typer(
    help="Turns a ticker into an investment memo in which code owns every number.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(memo.memo)
app.command()(memo.earnings)
app.command()(ask.ask)
app.command()(view.view)
app.command()(compare.compare)
app.command()(batch.batch)
app.command()(backtest.backtest)
app.command()(worker.worker)
app.add_typer(runs.app, name="runs")
app.command()(check.check)
app.command()(graph.graph)
app.command()(mcp.mcp)
app.command()(demo.demo)
app.command()(doctor.doctor)


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(f"Warning: {record.getMessage()}", "yellow")


_WARNINGS = _Warnings()
GC_THRESHOLD = (100_000, 20, 20)  # the default spends a fifth of start-up scanning freshly imported modules


def main() -> None:
    gc.set_threshold(*GC_THRESHOLD)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # yfinance imports numpy, whose unused threads spin on each core
    prepare_streams()
    logging.getLogger("research_agent.runs").addHandler(_WARNINGS)
    try:
        app(prog_name="research-agent")
    except ResearchError as error:
        say(f"Error: {error}", "red")
        sys.exit(error.exit_status)
    except OSError as error:
        say(f"Error: {file_trouble(error)}", "red")
        sys.exit(1)
    finally:
        gc.freeze()  # nothing is gained by collecting on the way out
