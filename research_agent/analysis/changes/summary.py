"""What is remembered of a memo, and whether a later one can be compared with it."""

from collections.abc import Mapping

from research_agent.analysis.failures import failures_of
from research_agent.domain.fact import Fact, is_companys, is_latest
from research_agent.domain.memo import Memo, MemoSummary
from research_agent.domain.metrics import METRICS
from research_agent.domain.stored import upgraded_facts
from research_agent.domain.view import Limit, crossed

RANGE_ENDS = ("undervalued_below", "overvalued_above")
_REMEMBERED = (
    "price",
    "fair_value",
    *RANGE_ENDS,
    "revenue",
    "net_income",
    "expected_quarter_revenue",
    "expected_quarter_eps",
)


def summarise(memo: Memo) -> MemoSummary:
    """The little of a memo that a later one is compared with."""
    facts = upgraded_facts(memo["facts"])
    summary = MemoSummary(
        run_id=memo["run_id"],
        as_of=memo["as_of"],
        stance=memo["stance"],
        facts={name: fact for name, fact in facts.items() if _is_remembered(name, fact)},
        concerns=[finding["id"] for finding in memo["findings"] if finding["topic"] in ("risk", "warning")],
        stories=[story["title"] for story in memo["news"]],
        filings=[filing["url"] for filing in memo["filings"]],
        has_users_figures=includes_users_figures(facts),
        failed=[failure["source"] for failure in failures_of(memo)],
        releases=memo.get("releases", []),
    )
    if limits := crossed(memo.get("view")):
        summary["crossed"] = list(map(as_given, limits))
    return summary


def _is_remembered(name: str, fact: Fact) -> bool:
    is_of_a_quarter = fact["period_kind"] == "quarter" and not is_latest(name, fact)
    return fact["metric"] in _REMEMBERED and is_companys(fact) and not is_of_a_quarter


def as_given(limit: Limit) -> Limit:
    return Limit(fact=limit["fact"], side=limit["side"], threshold=limit["threshold"])


def is_comparable(last: MemoSummary, facts: Mapping[str, Fact], releases: list[str]) -> bool:
    """Whether a change in the value would be the company's doing."""
    return last.get("releases") == releases and not (last["has_users_figures"] or includes_users_figures(facts))


def includes_users_figures(facts: Mapping[str, Fact]) -> bool:
    return any(fact["basis"] == "user" and fact["metric"] in METRICS for fact in facts.values())


def has_same_method(last: MemoSummary, memo: Memo) -> bool:
    return last.get("releases") == memo.get("releases", [])
