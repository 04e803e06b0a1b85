"""What has changed materially since the last memo on a company."""

from research_agent.analysis.changes.comparisons import (
    SMALLEST_SPLIT,
    differences,
)
from research_agent.analysis.changes.summary import (
    has_same_method,
)
from research_agent.analysis.failures import failures_of
from research_agent.domain.memo import Change, Memo, MemoSummary

_NEW_METHOD = (
    "The method has changed with a new release since the last memo, so stance, value and risks are not compared."
)
_ACCOUNTS = {"profile", "statements", "quarters", "sec", "filings"}  # the list leads to the latest release
_VALUATION = {*_ACCOUNTS, "prices", "estimates", "rates", "yield"}
# The sources whose failure alone could make each kind of change appear, then or on their return.
_RESTS_ON = {
    "stance": _VALUATION,
    "value": _VALUATION,
    "risk": _VALUATION,
    "warning": {*_ACCOUNTS, "rates"},
    "period": _ACCOUNTS,
    "restatement": _ACCOUNTS,
    "filing": {"sec", "filings"},
    "news": {"news"},
    "price": set(),
    "limit": set(),
}


def changes_since(last: MemoSummary, memo: Memo) -> list[Change]:
    """Each change is measured from the newest memo that had the same sources for it, or else left out."""
    failed = {failure["source"] for failure in failures_of(memo)}
    baselines = [last, last["fuller"]] if "fuller" in last else [last]

    def baseline_for(change: Change) -> MemoSummary | None:
        sources = _sources_behind(change, memo)
        # A run that stored no list of failures never asked for a yield, so its fork is no worse off without one.
        alike = (
            baseline
            for baseline in baselines
            if not sources & (failed ^ set(baseline.get("failed", failed & {"yield"})))
        )
        return next(alike, None)

    changes = [
        change for baseline in baselines for change in differences(baseline, memo) if baseline_for(change) is baseline
    ]
    if has_same_method(last, memo):
        return changes
    return [*changes, Change(kind="method", text=_NEW_METHOD, since=last["as_of"], before=None, after=None)]


def _sources_behind(change: Change, memo: Memo) -> set[str]:
    if change["kind"] == "price" and not 1 / SMALLEST_SPLIT < change["after"] / change["before"] < SMALLEST_SPLIT:
        return {"prices"}  # only past closes tell such a move from a split
    if any(
        finding["id"] == change["after"] and "url" in finding and not finding["cites"] for finding in memo["findings"]
    ):
        return _RESTS_ON["filing"]
    return _RESTS_ON[change["kind"]]
