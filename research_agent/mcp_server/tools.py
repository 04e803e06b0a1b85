"""The tools. A chat model reads each one's docstring and the descriptions of its arguments."""

import re
from functools import lru_cache
from itertools import islice
from typing import Annotated, Any, Literal

from mcp.server.mcpserver import Context
from pydantic import Field

from research_agent import api
from research_agent.documents.index import query_words
from research_agent.domain.assumptions import ASSUMPTIONS
from research_agent.domain.fact import Fact
from research_agent.domain.memo import Memo
from research_agent.domain.options import choose_options
from research_agent.domain.symbols import candidates, may_file_with_sec
from research_agent.domain.text import clean
from research_agent.errors import BadInput, ResearchError
from research_agent.mcp_server import replies
from research_agent.mcp_server.evidence import chosen_run
from research_agent.mcp_server.progress import watch_companies, watcher
from research_agent.render.heading import sections_of
from research_agent.render.markdown import escape
from research_agent.runs.documents import RunDocuments, documents_of, does_not_file
from research_agent.runs.fresh import FRESH_HOURS, fresh_run
from research_agent.runs.run import Status
from research_agent.settings import SEC_HINT

# Every text, list and table has a limit on its length. A test holds each tool's schema to that.
Name = Annotated[str, Field(max_length=100)]
Words = Annotated[str, Field(max_length=1000)]
Symbols = Annotated[list[Name], Field(max_length=50)]
Form = Literal["10-K", "10-KT", "20-F", "40-F", "10-Q", "8-K", "DEF 14A"]
Assumptions = Annotated[dict[Name, float | Name], Field(max_length=50)]

_TICKER = Field(description="A symbol, not a name: TSLA, BRK.B, BP.L or LON:BP.")
_ASSUME = Field(
    description=f'As in {{"growth": "8%", "discount_rate": 0.1}}. Keys: {", ".join(ASSUMPTIONS)}. '
    "growth is yearly over five years, and margin is the normal operating margin."
)
Ticker = Annotated[Name, _TICKER]
OptionalTicker = Annotated[Name | None, _TICKER]
OptionalRun = Annotated[
    Name | None,
    Field(
        description=f"A stored run to use. Without it: the ticker's from the last {FRESH_HOURS} hours, or a new one."
    ),
]
UseModel = Annotated[
    bool, Field(description="Have the server's own language model argue the case. It costs money: only if asked.")
]
Page = Annotated[int, Field(ge=1, le=10_000, description="A long reply ends by saying how many pages it has.")]

_VALUATION_SECTIONS = ("conclusion", "valuation", "warnings", "forecast", "assumptions", "checks")
_IN_SETTINGS = "That goes under env in this server's entry in the client's settings."


def write_memo(
    ticker: Ticker,
    context: Context[None, Any],
    peers: Annotated[Symbols | None, Field(description="Symbols to compare it with. Default: chosen for you.")] = None,
    as_of: Annotated[
        Name | None, Field(description="A past day, as 2025-06-30: use only what was public then.")
    ] = None,
    assume: Annotated[Assumptions | None, _ASSUME] = None,
    use_model: UseModel = False,
) -> str:
    """Write an investment memo on a listed company from newly fetched data: stance, value a share, business, latest
    results, financials and risks. Takes some seconds. Returns the memo's main part and its run_id, which the other
    tools take. To see a memo again, use read_memo; to change assumptions, value_company."""
    given: dict[str, Any] = {"peers": peers, "as_of": as_of, "assume": _as_typed(assume or {})}
    return _first_page(api.write_memo(ticker, model=_model(use_model), on_progress=watcher(context), **given))


def write_earnings_note(ticker: Ticker, context: Context[None, Any], use_model: UseModel = False) -> str:
    """Write a short note on a company's latest results from newly fetched data: the quarter against a year earlier,
    guidance and estimates; segments; management's reasons; the new guidance; and the change in our value. Takes some
    seconds. Returns the note and its run_id, which the other tools take."""
    return _first_page(api.write_earnings_note(ticker, model=_model(use_model), on_progress=watcher(context)))


def _model(use_model: bool) -> str | None:
    if use_model and not api.open_runs().settings.model_name():
        raise BadInput(f"No model is set up. Set OPENAI_API_KEY or OPENAI_BASE_URL. {_IN_SETTINGS}")
    return None if use_model else "none"


def _first_page(memo: Memo) -> str:
    page, could_file = _memo_page(memo, None, 1), memo["kind"] == "company" and may_file_with_sec(memo["ticker"])
    return f"{page}\n\n{SEC_HINT} {_IN_SETTINGS}" if could_file and not api.open_runs().settings.sec_contact else page


def read_memo(
    run_id: Annotated[Name, Field(description="From another tool's reply, or from list_runs.")],
    section: Annotated[
        Name | None, Field(description="Such as conclusion, business, valuation, risks, forecast, assumptions or gaps.")
    ] = None,
    page: Page = 1,
) -> str:
    """Read one section of a stored memo. Without a section: its main part, and the names of all its sections,
    including those of the appendix. Fetches nothing."""
    return _memo_page(api.load_memo(run_id), section, page)


def list_runs(
    ticker: OptionalTicker = None,
    status: Annotated[Status | None, Field(description="Only a run that is done has a memo.")] = None,
    limit: Annotated[int, Field(ge=1, le=1000, description="The most runs to list.")] = 20,
    page: Page = 1,
) -> str:
    """List stored runs, newest first, including those made on the command line. Fetches nothing."""
    runs = list(islice(api.open_runs().listed(ticker, status), limit + 1))
    if not runs:
        return "No stored run matches. write_memo makes one."
    more = ["There are older runs. Raise limit, or give a ticker."] if len(runs) > limit else []
    header = "run_id | ticker | started (UTC) | as of | status | kind | stance | assumed"
    lines = [*map(replies.run_line, runs[:limit]), *more]
    return replies.paged(header, lines, page, "list_runs with the same arguments")


def get_facts(
    context: Context[None, Any],
    ticker: OptionalTicker = None,
    run_id: OptionalRun = None,
    match: Annotated[
        Words | None,
        Field(description='Words of a fact\'s id or label. Commas part alternatives: "operating margin, debt".'),
    ] = None,
    fiscal_year: Annotated[
        int | None, Field(ge=1900, le=2200, description="Only the figures of this fiscal year.")
    ] = None,
    page: Page = 1,
) -> str:
    """Get a company's figures, each with its exact value, period and source: statement lines by year, ratios,
    multiples, segments, estimates, guidance, peers and the valuation. Give a ticker or a run_id. There are hundreds,
    so give match. Figures that could not be had are listed as gaps, with the reason."""
    runs = api.open_runs()
    memo = runs.memo(chosen_run(runs, ticker, run_id, watcher(context)).run_id)
    lines = [
        replies.fact_line(name, fact)
        for name, fact in memo["facts"].items()
        if _matches(match, f"{name} {fact['label']}") and _is_of_year(fact, fiscal_year)
    ]
    found = f"{len(lines)} of {len(memo['facts'])} facts: id | label | figure | exact value | period | source"
    if not lines:
        names = dict.fromkeys(fact.get("metric", name) for name, fact in memo["facts"].items())
        found, lines = "No fact matches.", [f"This run has: {', '.join(map(escape, names))}"]
    lines += [escape(f"Gap: {gap['field']}: {gap['reason']}") for gap in memo["gaps"] if _matches(match, gap["field"])]
    return replies.paged(f"{replies.about(memo)}\n{found}", lines, page, "get_facts with the same arguments")


def value_company(
    assume: Annotated[Assumptions, _ASSUME],
    context: Context[None, Any],
    ticker: OptionalTicker = None,
    run_id: OptionalRun = None,
) -> str:
    """Value a company under other assumptions, on the same evidence as an earlier run. Give a ticker or a run_id;
    assumptions add to those of the run that you name. Returns the value before and after, the scenarios, the forecast
    by year and every assumption, with a new run_id. Use this rather than your own arithmetic."""
    if not assume:
        raise BadInput(f"Give at least one assumption: {', '.join(ASSUMPTIONS)}.")
    typed, runs, watch = _as_typed(assume), api.open_runs(), watcher(context)
    choose_options(runs.settings, "none", assume=typed)  # a bad one is refused before anything is fetched
    before = runs.memo(chosen_run(runs, ticker, run_id, watch).run_id)
    memo = api.fork_run(before["run_id"], assume=typed, model="none", on_progress=watch)
    opening = (
        f"{replies.about(memo)}\nWith these assumptions: {replies.verdict(memo)}. "
        f"Without them (run {before['run_id']}): {replies.verdict(before)}. read_memo gives the whole memo."
    )
    sections = [section for section in memo["sections"] if section["id"] in _VALUATION_SECTIONS]
    return replies.first_page(opening, replies.section_lines(sections))


def compare(
    tickers: Annotated[Symbols, Field(description="From 2 to 12 symbols.")], context: Context[None, Any]
) -> str:
    """Set companies side by side on growth, margins, returns, leverage, multiples, value against price and what each
    price assumes, from newly fetched data. Takes some seconds a company. Gives each one's run_id."""
    comparison = watch_companies(context, lambda watch: api.compare(tickers, on_progress=watch))
    runs = ", ".join(f"{company['ticker']} {company['run_id']}" for company in comparison["companies"])
    opening = f"run_id of each: {runs}. read_memo and get_facts give the rest.\n{replies.QUOTED}"
    return replies.first_page(opening, replies.section_lines(comparison["sections"]))


def search_filings(
    ticker: Ticker,
    query: Annotated[Words, Field(description='A few words that the filing would use: "export controls China".')],
    context: Context[None, Any],
    form: Annotated[
        Form | None, Field(description="8-K is the earnings release, and DEF 14A the proxy statement.")
    ] = None,
    filed: Annotated[Name | None, Field(description="Only documents filed in this year or on this day.")] = None,
    run_id: OptionalRun = None,
    page: Page = 1,
) -> str:
    """Search a company's SEC filings: its last two annual reports, a later 10-Q, its proxy and its earnings release.
    Returns the best passages word for word, tables included, each with form, date, section and address to cite.
    It matches words and their stems, not meaning, so try other terms before you conclude that a filing is silent."""
    query_words(query)  # an empty one is refused before anything is fetched
    runs, symbols = api.open_runs(), candidates(ticker)
    if not run_id and symbols and not any(map(may_file_with_sec, symbols)):  # a run may hold a user's files
        raise ResearchError(does_not_file(symbols[0]))
    if not (
        runs.settings.sec_contact or run_id or ((run := fresh_run(runs, ticker)) and run.request["options"]["sec"])
    ):
        raise BadInput(f"{SEC_HINT} {_IN_SETTINGS}")
    run = chosen_run(runs, ticker, run_id, watcher(context))
    if run.status == "done" and runs.memo(run.run_id)["kind"] != "company":
        raise ResearchError(does_not_file(run.ticker))
    stored = _documents(run.run_id)
    if not (held := stored.documents):
        raise ResearchError(stored.why_none)
    searched = [found for found in held if form in (None, found["form"]) and found["filed"].startswith(filed or "")]
    if not searched:
        raise BadInput(f"No document has that form and date. Run {run.run_id} holds: {replies.documents_named(held)}.")
    return replies.search_results(run, stored.unread, searched, stored.library.search(searched, query), page)


@lru_cache(maxsize=4)  # a chat asks several questions of one company
def _documents(run_id: str) -> RunDocuments:
    store = api.open_runs().store
    return documents_of(store.get(run_id), store)


def _memo_page(memo: Memo, section: str | None, page: int) -> str:
    sections = sections_of(memo)
    names = ", ".join(clean(part["id"], 60) for part in sections)
    opening, call = replies.about(memo), f'read_memo with run_id="{memo["run_id"]}"'
    if not section:
        chosen = [part for part in sections if not part.get("in_appendix")]
        opening += f"\nThis is the memo's main part. read_memo gives any of its sections: {escape(names)}."
        if any(section["id"] == "notes" for section in sections):
            opening += ' A mark such as [^1] ends a claim by a model, whose evidence is in the section "notes".'
    elif chosen := [
        part for part in sections if section.strip().lower() in (part["id"].lower(), part["title"].lower())
    ]:
        call += f', section="{escape(clean(chosen[0]["id"], 60))}"'
    else:
        raise BadInput(f"The memo of run {memo['run_id']} has no section “{clean(section, 60)}”. Choose from: {names}.")
    return replies.paged(opening, replies.section_lines(chosen), page, call)


def _matches(match: str | None, text: str) -> bool:
    """Each word of one alternative begins a word of the text."""
    words = _words(text)
    alternatives = [wanted for part in (match or "").split(",") if (wanted := _words(part))] or [[]]
    return any(all(any(word.startswith(start) for word in words) for start in wanted) for wanted in alternatives)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower().replace("/", ""))


def _is_of_year(fact: Fact, year: int | None) -> bool:
    return year is None or fact.get("fiscal_year") == year


def _as_typed(assume: Assumptions) -> dict[str, str]:
    """As text, so that a bare 3 that was meant as 3% is doubted, as it is on the command line."""
    return {key: value if isinstance(value, str) else f"{value:.15g}" for key, value in assume.items()}
