"""Starts a new run, or continues a stored one."""

from collections.abc import Mapping
from functools import partial
from types import ModuleType

from pydantic import SecretStr

from research_agent.domain.memo import MemoSummary
from research_agent.domain.options import Options, Request, validated
from research_agent.domain.symbols import candidates
from research_agent.domain.text import clean
from research_agent.graph.context import Context
from research_agent.recording.cache import Cache
from research_agent.recording.recorder import Mode, Recorder
from research_agent.runs.baseline import baseline, earlier_memos
from research_agent.runs.batches import Batch
from research_agent.runs.engine import run_graph
from research_agent.runs.run import Outcome, Run, Watcher, new_run_id, now
from research_agent.runs.store import Store
from research_agent.settings import Settings, revealed, without_credentials
from research_agent.sources.users_files import store_files


def new_run(ticker: str, options: Options, batch_id: str = "") -> Run:
    run_id, created_at = new_run_id(), now()
    started_at = created_at[:19] + "+00:00"
    request = validated(Request, {"ticker": ticker, "options": options, "run_id": run_id, "started_at": started_at})
    return Run(
        run_id=run_id,
        ticker=next(iter(candidates(ticker)), clean(ticker)),
        created_at=created_at,
        request=request.model_dump(mode="json"),
        kind="as_of" if options.as_of else "live",
        batch_id=batch_id,
    )


def start(
    run: Run,
    store: Store,
    settings: Settings,
    watch: Watcher | None = None,
    *,
    deadline: float | None = None,
    nodes: ModuleType | None = None,
    contents: Mapping[str, bytes] = {},
) -> Outcome:
    """Starts a new run, or goes on with one that is stored. Past `deadline` seconds, no further node starts."""
    with store.lock(run.run_id):
        store_files(contents, store.cassette_store(run.run_id))
        return continue_run(run, store, settings, watch, nodes, deadline)


def continue_run(
    run: Run,
    store: Store,
    settings: Settings,
    watch: Watcher | None,
    nodes: ModuleType | None = None,
    deadline: float | None = None,
) -> Outcome:
    """Runs the graph from the latest checkpoint and stores the outcome. The caller holds the run's lock."""
    if settings.base_url:
        run.model_server = without_credentials(revealed(settings.base_url))
    elif run.model_server and not store.is_shared:  # or a prompt meant for a local server would go to OpenAI
        # Without today's key, which was not given for that server.
        settings = settings.model_copy(update={"base_url": SecretStr(run.model_server), "api_key": None})
    mode: Mode = (
        "fork" if run.kind == "fork" else "repair" if run.request["options"]["revision"] and run.as_of else "live"
    )
    batch = Batch.load(store, run.batch_id) if run.batch_id else None
    refresh = bool(batch and batch.refresh)
    cache = None if mode == "fork" else Cache(store.cache_store(), refresh, only_permanent=not batch)
    recorder = Recorder(store.cassette_store(run.run_id), mode, settings.secrets(), cache)
    context = Context(settings, recorder, store.wait_for_sec, partial(_last_memo, run, store), batch, nodes)
    if nodes and run.request["options"].get("users_functions"):
        run.nodes_path = nodes.__file__ or ""
    run.status, run.error = "running", ""
    store.save(run)
    with store.checkpointer(run.run_id) as saver:
        outcome = run_graph(run, saver, context, watch, deadline)
    run.as_of = outcome.state.get("as_of", run.as_of)
    store.note_cassettes(run.run_id)
    if outcome.memo:
        store.save_memo(run.run_id, outcome.memo)
    store.save(run)
    return outcome


def _last_memo(run: Run, store: Store, symbol: str, as_of: str) -> MemoSummary | None:
    if run.kind == "fork" or run.request.get("previous"):
        return run.request.get("previous")
    return baseline(memo for _, memo in earlier_memos(store, symbol, as_of, run.created_at))
