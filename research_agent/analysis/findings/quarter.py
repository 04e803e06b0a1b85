"""The latest quarter, against a year earlier and against what was expected."""

from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.fact import fact_id
from research_agent.domain.period import Period
from research_agent.domain.quarters import quarter_periods, year_earlier
from research_agent.domain.text import capitalised, magnitude

_IN_LINE = 0.002


def of_quarter(writer: FindingWriter) -> None:
    for quarter in quarter_periods(writer.facts)[-1:]:
        _of_results(writer, quarter, year_earlier(writer.facts, quarter))
        _of_expectations(writer, quarter)


def _of_results(writer: FindingWriter, quarter: Period, before: Period | None) -> None:
    revenue, growth = (fact_id(metric, quarter) for metric in ("revenue", "revenue_growth"))
    if writer.has(revenue, growth):
        text = f"Revenue {writer.moved(growth)} on a year earlier, to {writer(revenue)}, {quarter.phrase()}."
        writer.state("quarter_revenue", "quarter", text)
    elif writer.has(revenue):
        writer.state("quarter_revenue", "quarter", f"Revenue was {writer(revenue)} {quarter.phrase()}.")
    earnings = "eps" if writer.has(fact_id("eps", quarter)) else "net_income"
    words = {"operating_margin": "the operating margin", "eps": "diluted EPS", "net_income": "net income"}
    clauses = []
    for metric in ("operating_margin", earnings):
        if writer.has(now := fact_id(metric, quarter)):
            clause = f"{words[metric]} was {writer(now)}"
            has_before = before and writer.has(fact_id(metric, before))
            clauses.append(f"{clause}, against {writer(fact_id(metric, before))}" if has_before else clause)
    if clauses:
        writer.state("quarter_profit", "quarter", f"{capitalised('; '.join(clauses))}.")


def _of_expectations(writer: FindingWriter, quarter: Period) -> None:
    """A beat or a miss is claimed only of two figures on one basis."""
    revenue, eps, expected_revenue, expected_eps, adjusted = (
        fact_id(metric, quarter) for metric in ("revenue", "eps", "expected_revenue", "expected_eps", "adjusted_eps")
    )
    if writer.has(revenue, expected_revenue):
        writer.cite(revenue)
        gap = writer.value(revenue) / writer.value(expected_revenue) - 1
        place = "in line with" if abs(gap) < _IN_LINE else f"{magnitude(gap, 'fraction')} {_side(gap)}"
        text = f"Revenue was {place} the {writer(expected_revenue)} that analysts expected."
        writer.state("expected_revenue", "expected", text)
    if writer.has(adjusted, expected_eps):
        gap = round(writer.value(adjusted), 2) - round(writer.value(expected_eps), 2)
        text = (
            f"On analysts' basis, which may leave out one-offs, EPS of {writer(adjusted)} was "
            f"{_side(gap) if gap else 'in line with'} the {writer(expected_eps)} expected."
        )
        writer.state("expected_eps", "expected", text)
    elif writer.has(eps, expected_eps):
        text = f"They expected EPS of {writer(expected_eps)}, which may be adjusted, and so is no test of the reported."
        writer.state("expected_eps", "expected", text)
    if not (writer.said("expected_revenue") or writer.said("expected_eps")):
        writer.state("nothing_expected", "expected", "No analysts' estimate from before the release is known.")


def _side(gap: float) -> str:
    return "above" if gap > 0 else "below"
