"""The stored run that is recent and plain enough to answer for its ticker."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from itertools import takewhile

from research_agent.analysis.failures import why_incomplete
from research_agent.domain.options import Options
from research_agent.runs.commands import Runs
from research_agent.runs.run import RELEASE, Run

FRESH_HOURS = 6
# Any other option makes a run's evidence or its value the user's own.
_NEUTRAL_OPTIONS = {"model", "max_cost", "max_steps", "sec", "peers", "auto_peers", "review", "decision", "spent"}


def fresh_run(runs: Runs, ticker: str, also_neutral: Collection[str] = ()) -> Run | None:
    """The latest of the last hours that is plain and complete."""
    for run in takewhile(lambda run: run.created_at >= _fresh_since(), runs.listed(ticker, "done")):
        if is_plain(run, runs, also_neutral) and not why_incomplete(runs.store.memo(run.run_id)):
            return run
    return None


def is_plain(run: Run, runs: Runs, also_neutral: Collection[str] = ()) -> bool:
    """Of the last hours, with our own assumptions, and with SEC's filings if they can be had."""
    options = run.request["options"]
    defaults = Options().model_dump(mode="json", exclude={*_NEUTRAL_OPTIONS, *also_neutral})
    return (
        (run.kind, run.release, run.status) == ("live", RELEASE, "done")
        and run.created_at >= _fresh_since()
        and all(options.get(name, default) == default for name, default in defaults.items())
        and (options["sec"] or not runs.settings.sec_contact)
    )


def _fresh_since() -> str:
    return (datetime.now(UTC) - timedelta(hours=FRESH_HOURS)).isoformat()
