import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from research_agent.analysis.failures import described
from research_agent.batch.digest.rows import Report, Row
from research_agent.cli import flags
from research_agent.cli.ending import end_process
from research_agent.cli.importing import lasting_imports
from research_agent.cli.output import emit, require_writable, say
from research_agent.cli.progress import showing_waits, stopping_at_once
from research_agent.cli.watchlist import list_inputs, read_list
from research_agent.domain.overrides import pairs
from research_agent.domain.symbols import may_file_with_sec
from research_agent.domain.text import clean, counted
from research_agent.errors import BadInput, ResearchError

if TYPE_CHECKING:
    from research_agent.batch.portfolio import Holdings
    from research_agent.batch.runner import Work
    from research_agent.batch.watchlist.reader import Watchlist
    from research_agent.domain.options import Options
    from research_agent.recording.gate import Stop
    from research_agent.runs.store import Store
    from research_agent.settings import Settings

_YEAR = 31_557_600


def batch(
    sources: Annotated[
        list[str] | None, Argument(metavar="FILE|TICKER", help="Watchlists or tickers; - is standard input.")
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where the memos and the digest go.")] = Path("reports"),
    column: Annotated[str | None, Option(metavar="NAME|N", help="The column that holds the symbols.")] = None,
    currency: Annotated[
        str | None, Option(metavar="CODE", help="A portfolio's currency. Default: that of most of its value.")
    ] = None,
    jobs: Annotated[int, Option(min=1, max=64, metavar="N", help="Memos at once.")] = 4,
    deadline: Annotated[float, Option(metavar="SECONDS", help="The limit for each ticker.")] = 300,
    model: flags.Model = None,
    max_cost: flags.MaxCost = None,
    max_total_cost: Annotated[float, Option(metavar="USD", help="Cap on the whole batch's model cost.")] = 2,
    peers: Annotated[str, Option(metavar="auto|none|A,B", help="Whom to compare each company with.")] = "none",
    assume: flags.Assume = None,
    views: Annotated[Path | None, Option(metavar="DIR", help="Use DIR/SYMBOL.toml, where there is one.")] = None,
    docs: Annotated[
        Path | None, Option(metavar="DIR", help="Read the documents in DIR/SYMBOL/, where there is one.")
    ] = None,
    graph: flags.Graph = None,
    nodes: flags.Nodes = None,
    refresh: Annotated[bool, Option("--refresh", help="Fetch everything again, whatever is cached.")] = False,
    notify: Annotated[
        str | None, Option(metavar="URL", help="Send the digest through apprise. Or: RESEARCH_AGENT_NOTIFY_URL.")
    ] = None,
    notify_only_changes: Annotated[
        bool, Option("--notify-only-changes", help="Send it only when something needs attention.")
    ] = False,
    queue: Annotated[bool, Option("--queue", help="Leave the work to `research-agent worker` processes.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Only print the symbols, offline.")] = False,
    quiet: Annotated[bool, Option("--quiet", "-q", help="Print only what went wrong.")] = False,
) -> None:
    """Write a memo on each ticker of a watchlist, and a digest."""
    if not 0 < deadline <= _YEAR:
        raise BadInput("--deadline must be above 0 seconds, and at most a year.")
    if not 0 <= max_total_cost < float("inf"):
        raise BadInput("--max-total-cost must be 0 or more.")
    base = _currency(currency) if currency is not None else ""
    watchlist = read_list("batch", sources or [], column, is_offline=dry_run)
    symbols = watchlist.symbols
    if dry_run:
        return emit("".join(f"{symbol}\n" for symbol in symbols))
    require_writable(out, folder=True)

    with lasting_imports():
        from research_agent.batch.local import work_locally
        from research_agent.batch.runner import Plan, run_batch, sole_writer
        from research_agent.domain.options import choose_options
        from research_agent.recording.gate import Stop
        from research_agent.runs.custom import nodes_from, with_graph
        from research_agent.runs.stores import open_store
        from research_agent.settings import SEC_HINT, load_settings, revealed

    settings = load_settings()
    notifier = _Notifier(notify or revealed(settings.notify_url), notify_only_changes)
    options = choose_options(settings, model, max_cost=max_cost, peers=peers, assume=pairs(assume))
    code = nodes_from(nodes)
    options = with_graph(options, graph, code, asks_for_peers=True)
    its_views = _views(views, symbols, options) if views else {}
    documents = _documents(docs, symbols) if docs else {}
    holdings, inputs = _holdings(watchlist, base, settings), list_inputs(sources or [])
    plan = Plan(symbols, out, options, max_total_cost, refresh, its_views, holdings, inputs, documents)
    stop = Stop()
    if queue:
        store, work = _on_queue(settings, deadline, names_model=bool(model or settings.model))
    else:
        store = open_store(settings)
        work = partial(
            work_locally, store=store, settings=settings, jobs=jobs, deadline=deadline, nodes=code, stop=stop
        )
    if not (quiet or queue or options.sec) and any(map(may_file_with_sec, symbols)):
        say(SEC_HINT)
    again = "The same command without --refresh" if refresh else "The same command"
    with (
        stopping_at_once(lambda: f"{again} does only what is left."),
        sole_writer(out, lambda: say(f"Waiting for another batch to finish with {out}.")),
        showing_waits(),
        _progress(len(symbols), quiet, stop) as on_row,
    ):
        report = run_batch(plan, store, work, on_row, notifier)
    failed = sum(row.status == "failed" for row in report.rows)
    if failed or not quiet:
        done = counted(sum(row.status == "ok" for row in report.rows), "memo")
        say(f"{done}, {failed} failed, model cost ${report.cost_usd:.4f}. Digest: {out / 'index.html'}")
    if incomplete := [row for row in report.rows if row.failures]:
        why = described(failure for row in incomplete for failure in row.failures)
        say(f"{counted(len(incomplete), 'memo is', 'memos are')} incomplete. {clean(why, 400)}", "yellow")
    for row in report.rows:
        for reason in row.unread_files:
            say(f"{row.symbol}: {reason}", "yellow")
    if stop.reason:
        say(f"The batch was stopped: {stop.reason}.", "red")
    return end_process(1 if failed or stop.reason or notifier.has_failed else 0)


def _currency(typed: str) -> str:
    from research_agent.batch.watchlist.countries import CURRENCIES, currency_named

    if (code := currency_named(typed.strip())) not in CURRENCIES:
        raise BadInput(f"--currency: “{clean(typed, 20)}” is not a currency that is known here. Write it as EUR.")
    return code


def _holdings(watchlist: "Watchlist", currency: str, settings: "Settings") -> "Holdings":
    from research_agent.batch.portfolio import Holdings
    from research_agent.batch.watchlist.holdings.lots import read_lots
    from research_agent.sources.clients import Clients
    from research_agent.sources.yahoo.exchange_rates import rates_into

    lots, notes, doubt = read_lots(watchlist.listings)
    if doubt:
        notes.append(f"{doubt} The memos are written, but no weights and no portfolio.json.")
    elif currency and not lots:
        notes.append("--currency has no effect, since the list has no quantities, market values or weights.")
    for note in notes:
        say(note, "yellow")
    return Holdings(lots, currency, partial(rates_into, clients=Clients(settings)), doubt)


def _views(folder: Path, symbols: list[str], options: "Options") -> dict[str, "Options"]:
    from research_agent.batch.views import read_views

    views = read_views(folder, symbols, options)
    if views.unused:
        say(f"Not used, since no symbol on the list matches: {clean(', '.join(views.unused))} (in {folder}).", "yellow")
    elif not views.options:
        say(f"There is no SYMBOL.toml in {folder}, so no view is used.", "yellow")
    return views.options


def _documents(folder: Path, symbols: list[str]) -> dict[str, list[Path]]:
    from research_agent.batch.documents import document_folders

    found = document_folders(folder, symbols)
    if found.unused:
        names = clean(", ".join(found.unused), 200)
        say(f"Not read, since only the folders of symbols on the list are: {names} (in {folder}).", "yellow")
    elif not found.by_symbol:
        say(f"There is no folder SYMBOL in {folder}, so no document is read.", "yellow")
    return found.by_symbol


def _on_queue(settings: "Settings", deadline: float, *, names_model: bool) -> tuple["Store", "Work"]:
    from research_agent.runs.stores import open_shared_store

    store = open_shared_store(settings)  # first, since it says so if the extra is missing

    from research_agent.batch.queue import work_on_queue

    hint = partial(say, "No worker is running. Start one with: research-agent worker", "yellow")
    return store, partial(work_on_queue, store=store, deadline=deadline, names_model=names_model, on_no_worker=hint)


class _Notifier:
    def __init__(self, address: str, only_changes: bool) -> None:
        from research_agent.batch.digest.notify import check_address

        if address:
            check_address(address)
        self._address, self._only_changes, self.has_failed = address, only_changes, False

    def __call__(self, report: Report) -> bool:
        from research_agent.batch.digest.markdown import needs_attention
        from research_agent.batch.digest.notify import send

        try:
            if self._address and (needs_attention(report) or not self._only_changes):
                send(self._address, report)
        except ResearchError as error:
            self.has_failed = True
            say(f"Error: {error}", "red")
        return not self.has_failed


@contextmanager
def _progress(total: int, quiet: bool, stop: "Stop") -> Iterator[Callable[[Row], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    has_bar = sys.stderr.isatty() and not quiet
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True, quiet=not has_bar), transient=True, disable=not has_bar
    ) as bar:
        task = bar.add_task("Memos", total=total)

        def show(row: Row) -> None:
            bar.advance(task)
            if stop.reason and stop.reason in row.error:  # said once, at the end
                return
            if row.status == "failed" and has_bar:
                bar.console.print(clean(f"{row.symbol}: {row.error}"), style="red", markup=False, highlight=False)
            elif row.status == "failed":
                say(f"{row.symbol}: {row.error}", "red")
            elif not (quiet or has_bar):
                say(
                    f"[{bar.tasks[0].completed:.0f}/{total}] {row.symbol}: {row.stance.replace('_', ' ') or row.status}"
                )

        yield show
