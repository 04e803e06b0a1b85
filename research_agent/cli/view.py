from typing import Annotated

from typer import Argument

from research_agent.analysis.failures import described, why_incomplete
from research_agent.cli import flags
from research_agent.cli.output import emit, say
from research_agent.cli.progress import watching


def view(
    ticker: Annotated[str, Argument(metavar="TICKER", help="A symbol as you would type it: TSLA, BRK.B, LON:BP.")],
    quiet: flags.Quiet = False,
) -> None:
    """Print our assumptions as a file to edit, for memo --view."""
    from research_agent.cli.contact import ask_for_contact
    from research_agent.domain.options import choose_options
    from research_agent.render.view_file import view_file
    from research_agent.runs.commands import Runs
    from research_agent.runs.unstored import unstored_memo

    ask_for_contact(ticker)
    runs = Runs()
    with watching(quiet, is_stored=False) as watch:
        memo = unstored_memo(
            ticker, choose_options(runs.settings, "none", peers="none"), runs.store, runs.settings, watch
        )
    if failures := why_incomplete(memo):
        say(f"Warning: These assumptions rest on incomplete data. {described(failures)}", "yellow")
    emit(view_file(memo))
