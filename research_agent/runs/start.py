"""Starting a live run."""

from research_agent.context import Context
from research_agent.errors import BadInput
from research_agent.options import ModelChoice, Options, Request, validated
from research_agent.recording.recorder import Recorder
from research_agent.runs.engine import Watcher, drive
from research_agent.runs.run import Outcome, Run, new_run_id, now
from research_agent.runs.store import Store
from research_agent.settings import Settings
from research_agent.symbols import candidates
from research_agent.text import clean, days_between


def choose_options(settings: Settings, model: str | None = None, **given: object) -> Options:
    """The options of a new run: what was given, then the settings, then the defaults."""
    name = settings.model_name(model)
    choice = ModelChoice.priced(name, settings.max_tokens) if name else None
    chosen = {key: value for key, value in given.items() if value is not None}
    from_settings = {"model": choice, "max_steps": settings.max_steps, "sec": bool(settings.sec_contact)}
    options = validated(Options, from_settings | chosen)
    if options.as_of and days_between(now(), options.as_of) > 1:  # a day's grace for time zones
        raise BadInput(f"as-of: {options.as_of} is in the future.")
    return options


def new_run(ticker: str, options: Options) -> Run:
    run_id, created_at = new_run_id(), now()
    started_at = created_at[:19] + "+00:00"
    request = validated(Request, {"ticker": ticker, "options": options, "run_id": run_id, "started_at": started_at})
    symbol = next(iter(candidates(ticker)), clean(ticker))
    return Run(run_id=run_id, ticker=symbol, created_at=created_at, request=request.model_dump(mode="json"))


def start(run: Run, store: Store, settings: Settings, watch: Watcher | None = None) -> Outcome:
    context = Context(settings, Recorder(store.shelf(run.run_id), secrets=settings.secrets()))
    with store.lock(run.run_id):
        store.save(run)
        with store.checkpointer(run.run_id) as checkpointer:
            outcome = drive(run, checkpointer, context, watch)
        if outcome.memo:
            store.save_memo(run.run_id, outcome.memo)
        store.save(run)
    return outcome
