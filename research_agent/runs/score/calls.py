"""Chooses the stored memos that count as calls."""

import logging
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from research_agent.analysis.failures import why_incomplete
from research_agent.domain.stored import upgraded_facts
from research_agent.domain.valuation import Stance
from research_agent.errors import StorageError
from research_agent.runs.run import Run
from research_agent.runs.store import Store

# Why a run is left out, by its key in the JSON.
LEFT_OUT = {
    "no_memo": "without a memo",
    "fork": "forked",
    "as_of": "written with --as-of",
    "own_figures": "with your own figures",
    "same_day": "on a ticker and day that a later memo covers",
    "incomplete": "incomplete",
    "damaged": "unreadable",
}

_log = logging.getLogger(__name__)


class Call(NamedTuple):
    """All that is kept of a memo."""

    run_id: str
    ticker: str
    as_of: str
    stance: Stance
    currency: str  # of the price; empty if the memo had none


def stored_calls(store: Store, runs: Iterable[Run]) -> tuple[list[Call], Counter[str]]:
    """One call for each ticker and day, and the number of runs left out for each reason. `runs` are newest first."""
    calls: dict[tuple[str, str], Call] = {}
    left_out: Counter[str] = Counter()
    for run in runs:
        key = run.ticker, run.as_of
        found = _why_left_out(run) or ("same_day" if key in calls else _read_call(store, run))
        if isinstance(found, Call):
            calls[key] = found
        else:
            left_out[found] += 1
    return list(calls.values()), left_out


def _why_left_out(run: Run) -> str:
    if run.status != "done":
        return "no_memo"
    if run.kind != "live":
        return run.kind
    options = run.request["options"]
    return "own_figures" if any(map(options.get, ("assume", "paths", "part_paths", "overrides"))) else ""


def _read_call(store: Store, run: Run) -> Call | str:
    """The call, or why the memo gives none."""
    try:
        memo = store.memo(run.run_id)
    except StorageError as damage:
        _log.warning("%s Run %s was skipped.", damage, run.run_id)
        return "damaged"
    facts = upgraded_facts(memo["facts"])
    if any(fact["basis"] == "user" for fact in facts.values()):
        return "own_figures"
    if why_incomplete(memo):
        return "incomplete"
    currency = facts["price"]["unit"] if "price" in facts else ""
    return Call(run.run_id, memo["ticker"], memo["as_of"], memo["stance"], currency)
