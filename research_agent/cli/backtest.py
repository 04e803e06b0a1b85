from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from research_agent.cli import flags
from research_agent.cli.output import require_writable, say
from research_agent.cli.progress import showing_waits, stopping_at_once
from research_agent.cli.watchlist import list_inputs, read_list
from research_agent.domain.symbols import may_file_with_sec
from research_agent.domain.text import counted


def backtest(
    dates: Annotated[str, Option(metavar="D1,D2,...", help="Past days, as in 2018-06-29,2020-06-30.")],
    sources: Annotated[
        list[str] | None, Argument(metavar="FILE|TICKER", help="Watchlists or tickers; - is standard input.")
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where index.html and backtest.csv go.")] = Path("backtest"),
    column: Annotated[str | None, Option(metavar="NAME|N", help="The column that holds the symbols.")] = None,
    jobs: Annotated[int, Option(min=1, max=64, metavar="N", help="Companies at once.")] = 4,
    quiet: flags.Quiet = False,
) -> None:
    """Value tickers on past days, and score that by what followed."""
    from research_agent.backtest.output import FILE_NAMES, backtest_files, backtest_folder
    from research_agent.backtest.rows import Row
    from research_agent.backtest.runner import Backtest, read_dates
    from research_agent.settings import SEC_HINT, load_settings

    days, settings = read_dates(dates), load_settings()
    require_writable(out, folder=True)
    inputs = list_inputs(sources or [])
    backtest_folder(out, inputs).require_free(FILE_NAMES)
    symbols = read_list("backtest", sources or [], column, is_offline=False).symbols
    if not (quiet or settings.sec_contact) and any(map(may_file_with_sec, symbols)):
        say(f"{SEC_HINT} Without SEC, statements reach back only about four years.", "yellow")
    by_key: dict[tuple[str, str], Row] = {}  # two spellings can name one company
    with stopping_at_once(lambda: "Nothing was written."), showing_waits():
        for done, found in enumerate(Backtest(days, settings).run(symbols, jobs), 1):
            by_key |= {(row.ticker, row.date): row for row in found}
            place, rated = f"[{done}/{len(symbols)}] {found[0].ticker}", sum(bool(row.method) for row in found)
            if error := next((row.error for row in found if row.error), ""):
                say(f"{place}: {error}", "red")
            elif not quiet:
                why = "" if rated else f": {found[-1].reason}"
                say(f"{place}: rated on {rated} of {counted(len(days), 'date')}{why}")
    rows = list(by_key.values())
    output = backtest_folder(out, inputs)  # again, since another backtest may have written there meanwhile
    with output.claimed(FILE_NAMES):
        output.write(backtest_files(rows))
    failed = sum(bool(row.error) for row in rows)
    if failed or not quiet:
        say(f"{counted(len(rows), 'row')}, {failed} failed. Report: {out / 'index.html'}")
    raise Exit(1 if failed else 0)
