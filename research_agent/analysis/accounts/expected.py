"""What analysts expected of the latest quarter, as far as that is known from before its release."""

from collections.abc import Mapping

from research_agent.domain.fact import Fact, Source, fact_id, make_fact
from research_agent.domain.memo import MemoSummary
from research_agent.domain.period import Period
from research_agent.domain.quarters import quarter_periods, quarters_between
from research_agent.domain.records import Surprise
from research_agent.domain.text import long_date

_SAME_MEASURE = 1.3  # further from the reported revenue, an estimate is of another quarter or on another basis


def expected_facts(
    facts: Mapping[str, Fact], surprises: list[Surprise], before_release: MemoSummary | None
) -> dict[str, Fact]:
    found: dict[str, Fact] = {}
    for quarter in quarter_periods(facts)[-1:]:
        found |= _from_stored_run(facts, quarter, before_release) if before_release else {}
        for surprise in surprises:
            if not quarters_between(surprise["end"], quarter.end):
                found |= _from_yahoo(surprise, quarter)
    return found


def _from_yahoo(surprise: Surprise, quarter: Period) -> dict[str, Fact]:
    """Yahoo gives the outcome on the estimate's own basis."""
    figures = {
        "expected_eps": (surprise["estimate"], "epsEstimate"),
        "adjusted_eps": (surprise["actual"], "epsActual"),
    }
    return {
        fact_id(metric, quarter): make_fact(
            metric, value, surprise["currency"], quarter, Source(name="yahoo", detail=f"earningsHistory {field}")
        )
        for metric, (value, field) in figures.items()
    }


def _from_stored_run(facts: Mapping[str, Fact], quarter: Period, run: MemoSummary) -> dict[str, Fact]:
    """Its estimates were for the quarter after the last one that it had."""
    reported, revenue = run["facts"].get("revenue"), facts.get(fact_id("revenue", quarter))
    estimate = run["facts"].get("expected_quarter_revenue")
    if not (reported and revenue and estimate and estimate["unit"] == revenue["unit"] and revenue["value"] > 0):
        return {}
    is_next = "period_end" in reported and quarters_between(reported["period_end"], quarter.end) == 1
    if not (is_next and 1 / _SAME_MEASURE < estimate["value"] / revenue["value"] < _SAME_MEASURE):
        return {}
    source = Source(name="yahoo", detail=f"earningsTrend, as your run of {long_date(run['as_of'])} stored it")
    stored = {"expected_revenue": estimate, "expected_eps": run["facts"].get("expected_quarter_eps")}
    return {
        fact_id(metric, quarter): make_fact(metric, fact["value"], fact["unit"], quarter, source)
        for metric, fact in stored.items()
        if fact
    }
