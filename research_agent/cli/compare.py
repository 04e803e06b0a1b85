import sys
from enum import StrEnum
from typing import Annotated

from typer import Argument, Exit, Option

from research_agent.cli import flags
from research_agent.cli.output import deliver, is_styled, print_styled, require_writable, say
from research_agent.cli.progress import watching
from research_agent.errors import BadInput
from research_agent.render import Format, format_of


class Style(StrEnum):
    md = "md"
    html = "html"
    json = "json"


def compare(
    tickers: Annotated[list[str], Argument(metavar="TICKER", help="From 2 to 12 symbols.")],
    style: Annotated[Style | None, Option("--format", help=flags.FORMAT_HELP)] = None,
    output: flags.Output = None,
    quiet: flags.Quiet = False,
) -> None:
    """Set companies side by side."""
    require_writable(output)
    if output and format_of(output.suffix) is Format.xlsx:
        raise BadInput("A comparison cannot be written as a workbook. Use .md, .html or .json.")

    from research_agent.cli.contact import ask_for_contact
    from research_agent.render.comparison import heading, render_comparison
    from research_agent.runs import compare as comparing
    from research_agent.runs.commands import Runs

    ask_for_contact(*tickers)
    with watching(quiet or not sys.stderr.isatty(), is_stored=False) as watch:
        comparison = comparing.compare(tickers, Runs(), watch)
    for failed in comparison["failed"]:
        say(f"{failed['ticker']} is left out. {failed['error']}", "red")
    if is_styled(style, output):
        from research_agent.render.terminal import styled, styled_sections

        title, subtitle, footer = heading(comparison)
        print_styled(styled(title, subtitle, styled_sections(comparison["sections"]), footer))
    else:
        deliver(render_comparison(comparison, Format(style or format_of(output.suffix if output else ""))), output)
    raise Exit(1 if comparison["failed"] else 0)
