"""Resuming, repairing and forking a stored run."""

from collections.abc import Mapping
from dataclasses import replace
from types import ModuleType
from typing import Any

from research_agent.domain.options import ModelChoice, Options, validated
from research_agent.domain.overrides import check_periods, read_assumptions, read_overrides
from research_agent.domain.text import clean
from research_agent.domain.usage import Usage, total_usage
from research_agent.errors import BadInput, DamagedRun, StorageError
from research_agent.graph.state import options_of, path_of
from research_agent.recording.cassette import Cassette
from research_agent.recording.wire import MODEL_CASSETTES, CassetteStore
from research_agent.runs.checkpoints import copy_to, lineage, next_nodes, state_at, up_to
from research_agent.runs.custom import checked_nodes
from research_agent.runs.engine import first_affected
from research_agent.runs.run import Outcome, Run, Watcher, new_run_id, now
from research_agent.runs.start import continue_run
from research_agent.runs.store import Store
from research_agent.settings import Settings


def resume(
    run_id: str,
    store: Store,
    settings: Settings,
    watch: Watcher | None = None,
    *,
    overrides: Mapping[str, object] = {},
    assume: Mapping[str, object] = {},
    decision: str = "",
    nodes: ModuleType | None = None,
) -> Outcome:
    with store.lock(run_id):
        run = store.get(run_id)  # again, now that nobody else can change it
        if run.status in ("unknown_ticker", "rejected"):
            hint = run.error or f"To write its memo all the same: research-agent runs fork {run_id}"
            raise BadInput(f"Run {run_id} cannot be resumed: it ended as {run.status}. {hint}")
        if decision == "reject" and run.status != "paused":
            raise BadInput(f"Run {run_id} is not waiting for review, so there is nothing to reject.")
        if run.status == "done" and not (overrides or assume):
            return Outcome(run, store.memo(run_id))
        nodes = _prepare(run, store, nodes)
        changes: dict[str, Any] = {"decision": decision} if run.status == "paused" else {}
        if overrides or assume:
            options = run.request["options"]
            changes |= _with_figures(run, overrides, assume)
            changes |= {"revision": options["revision"] + 1, "spent": _spent(store.cassette_store(run_id))}
        _amend(run, changes)
        return continue_run(run, store, settings, watch, nodes)


def fork(
    parent: Run,
    store: Store,
    settings: Settings,
    watch: Watcher | None = None,
    *,
    at: str | None = None,
    overrides: Mapping[str, object] = {},
    assume: Mapping[str, object] = {},
    model: str | None = None,
    nodes: ModuleType | None = None,
) -> Outcome:
    """Starts at `at`, or earlier where a change needs that, on the parent's evidence."""
    nodes = _prepare(parent, store, nodes)
    run = replace(
        parent, run_id=new_run_id(), created_at=now(), kind="fork", batch_id="", parent=parent.run_id, stance=""
    )
    changes = _with_figures(run, overrides, assume) | {"spent": None, "decision": "approve"}
    if model:
        name = settings.model_name(model)
        changes["model"] = ModelChoice.priced(name, settings) if name else None
    options = _amend(run, changes)
    run.request["run_id"] = run.run_id
    with store.held(parent.run_id), store.checkpointer(parent.run_id) as saver:
        points, evidence = lineage(saver, parent.run_id), store.cassettes_of(parent)
    if not points or "as_of" not in state_at(points[-1]):
        raise BadInput(f"Run {parent.run_id} has gathered no evidence yet, so it cannot be forked.")
    reached = list(dict.fromkeys(node for point in points for node in next_nodes(point)))
    path = path_of(state_at(points[-1]))
    if at in path and at not in reached:  # it ran inside another node, whose own step follows its parts'
        at = next(node for node in path[path.index(at) :] if node in reached)
    if at and at not in reached:
        raise BadInput(f"Run {parent.run_id} never reached “{clean(at, 60)}”. Choose from: {', '.join(reached)}.")
    points = up_to(points, first_affected(options_of(state_at(points[-1])), options) | {at or ""})
    with store.lock(run.run_id):
        copy = store.cassette_store(run.run_id)
        try:
            for name, text in evidence.items():
                if not name.startswith(MODEL_CASSETTES):
                    copy.write(name, text)
            with store.checkpointer(run.run_id) as saver:
                copy_to(saver, run.run_id, points, options=run.request["options"], run_id=run.run_id)
        except (OSError, StorageError):
            store.delete(run.run_id)  # it is not in the index yet
            raise
        return continue_run(run, store, settings, watch, nodes)


def _prepare(run: Run, store: Store, given: ModuleType | None) -> ModuleType | None:
    """Gives a stored run the defaults of options that are newer than it is, and returns its --nodes module."""
    try:
        _amend(run, {})
    except BadInput as error:
        raise DamagedRun(
            f"The options of run {run.run_id}, from release {run.release}, cannot be read: {error}"
        ) from None
    if given and not run.request["options"].get("users_functions"):
        raise BadInput(f"Run {run.run_id} began with no function of yours, so --nodes would do nothing.")
    return checked_nodes(run, given, trusts_path=not store.is_shared)


def _with_figures(run: Run, overrides: Mapping[str, object], assume: Mapping[str, object]) -> dict[str, Any]:
    options = run.request["options"]
    try:
        figures = read_overrides(overrides)
        check_periods(figures, run.as_of or options["as_of"] or run.created_at)
        return {"overrides": options["overrides"] | figures, "assume": options["assume"] | read_assumptions(assume)}
    except ValueError as error:
        raise BadInput(clean(error)) from None


def _amend(run: Run, changes: dict[str, Any]) -> Options:
    options = validated(Options, run.request["options"] | changes)
    run.request = run.request | {"options": options.model_dump(mode="json")}
    return options


def _spent(cassette_store: CassetteStore) -> Usage | None:
    """The model usage so far, from the cassettes, since a call is paid for even if the process died before the memo."""
    cassettes = [
        Cassette.parse(name, cassette_store.read(name) or "")
        for name in cassette_store.names()
        if name.startswith(MODEL_CASSETTES)
    ]
    calls: list[Usage] = [cassette.notes["usage"] for cassette in cassettes if "usage" in cassette.notes]
    return total_usage(*calls) if calls else None
