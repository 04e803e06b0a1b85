"""Facts from Yahoo's summary: what the statements lack or lag on, and what analysts expect."""

from research_agent.analysis.accounts.sources import summary_currency
from research_agent.analysis.accounts.statements import Accounts
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable, from_yahoo
from research_agent.domain import period as periods
from research_agent.domain.business import Business
from research_agent.domain.period import LATEST_QUARTER, LATEST_TWELVE_MONTHS
from research_agent.domain.text import days_between, figure, month

_FLOWS = {"revenue": "totalRevenue", "net_income": "netIncomeToCommon", "operating_cash_flow": "operatingCashflow"}
_BALANCES = {"debt": "totalDebt", "cash": "totalCash"}
_ESTIMATED_EQUITY = from_yahoo("summary bookValue × shares")
_SOONEST_NEXT_REPORT = 105  # days after one period's end: a quarter, and two weeks to publish it


def add_summary_lines(facts: FactTable, evidence: Evidence, accounts: Accounts, business: Business, as_of: str) -> None:
    figures = evidence.summary
    if not figures or summary_currency(evidence) != accounts.currency:
        return
    quarter = evidence.profile["latest_quarter"] if evidence.profile else ""
    flow_period = periods.twelve_months(quarter) if quarter else LATEST_TWELVE_MONTHS
    balance_period = periods.balance_date(quarter) if quarter else LATEST_QUARTER
    is_newer = _is_newer(figures, quarter, accounts, as_of)
    for name, field in _FLOWS.items():
        value = figures.get(field)
        if not value or (name in facts and not is_newer):
            continue
        if name == "revenue" and name in facts and not _is_comparable(facts, value, business):
            continue
        facts.put(name, value, flow_period, from_yahoo(f"summary {field}"))
    for name, field in _BALANCES.items():
        if name not in facts and field in figures:
            facts.put(name, figures[field], balance_period, from_yahoo(f"summary {field}"))
    if "equity" not in facts and "bookValue" in figures and "shares_outstanding" in facts:
        equity = figures["bookValue"] * facts["shares_outstanding"]
        facts.put("equity", equity, balance_period, _ESTIMATED_EQUITY.copy())
    if is_newer and accounts.latest_end:
        lag = f"The full statements end in {month(accounts.latest_end)} and lag Yahoo's summary"
        facts.flag("statements", "stale", f"{lag}, which gives the figures marked “{flow_period.label}”.")


def _is_newer(figures: dict[str, float], quarter: str, accounts: Accounts, as_of: str) -> bool:
    latest = accounts.latest("net_income")
    if not latest:
        return True
    if quarter:
        return days_between(latest.end, quarter) > 45
    # The summary is undated here. It is newer if a report has been due since and its earnings are different ones.
    earnings = figures.get("netIncomeToCommon")
    lines = ("net_income", "net_income_to_common", "continuing_income")
    stated = [column.value(name) for column in (latest, *accounts.years[-1:]) for name in lines if column.has(name)]
    differs = earnings is not None and all(abs(earnings - value) > 0.002 * abs(value) for value in stated)
    return differs and days_between(latest.end, as_of) >= _SOONEST_NEXT_REPORT


def _is_comparable(facts: FactTable, revenue: float, business: Business) -> bool:
    if business.is_financial:
        return False  # the summary takes loan losses and claims off revenue; the statements do not
    if 0.67 * facts["revenue"] <= revenue <= 2.5 * facts["revenue"]:
        return True
    summary, stated = figure(revenue, facts.reporting_currency), figure(facts["revenue"], facts.reporting_currency)
    text = f"Yahoo's summary gives revenue of {summary} and the statements {stated}; the statements are used."
    facts.flag("revenue", "conflict", text)
    return False


def add_summary_ratios(facts: FactTable, evidence: Evidence, business: Business) -> None:
    """Yahoo's own ratios, only where ours could not be computed."""
    figures = evidence.summary
    # Ours would set Yahoo's debt against an equity estimated from book value a share, so Yahoo's ratio is better.
    is_estimated = "equity" in facts and facts.by_id["equity"]["source"] == _ESTIMATED_EQUITY
    if is_estimated and "debtToEquity" in figures and not facts.is_pinned("debt"):
        facts.withdraw("debt_to_equity")
    fallbacks = [
        ("debt_to_equity", "debtToEquity", 0.01, LATEST_QUARTER),  # a percentage at Yahoo
        ("revenue_growth_quarter", "revenueGrowth", 1, LATEST_QUARTER),
        ("return_on_equity", "returnOnEquity", 1, LATEST_TWELVE_MONTHS),
    ]
    if not business.is_financial:
        fallbacks.append(("gross_margin", "grossMargins", 1, LATEST_TWELVE_MONTHS))
    if "debt_to_equity" in facts:
        fallbacks.append(("debt_to_equity_summary", "debtToEquity", 0.01, LATEST_QUARTER))
    for fact_id, field, scale, period in fallbacks:
        if figures.get(field) and not facts.is_settled(fact_id):
            facts.put(fact_id, figures[field] * scale, period, from_yahoo(f"its own ratio, {field}"))


def add_expectations(facts: FactTable, evidence: Evidence, accounts: Accounts, as_of: str) -> None:
    for fact_id, field in (
        ("employees", "fullTimeEmployees"),
        ("insider_share", "heldPercentInsiders"),
        ("governance_risk", "overallRisk"),
        ("beta", "beta"),
        ("analysts", "numberOfAnalystOpinions"),
        ("price_target", "targetMeanPrice"),
    ):
        if value := evidence.summary.get(field):
            facts.put(fact_id, value, periods.day(as_of), from_yahoo(field))
    for estimate in (estimate for estimate in evidence.estimates if estimate["horizon"] in ("this_year", "next_year")):
        expected, prior = estimate["revenue"], estimate["prior_revenue"]
        is_comparable = estimate["currency"] in ("", accounts.currency) and facts.get("revenue")
        if expected and is_comparable and estimate["horizon"] == "next_year" and 0.7 < expected / facts["revenue"] < 3:
            facts.put(
                "expected_revenue",
                expected,
                periods.other("next fiscal year"),
                from_yahoo("earningsTrend revenueEstimate"),
            )
        if not expected or not prior or min(expected, prior) < 0:
            continue
        fact_id = "expected_revenue_growth" + ("" if estimate["horizon"] == "this_year" else "_next")
        if estimate["currency"] in ("", accounts.currency) and _has_wrong_base(facts, accounts, expected, prior, as_of):
            facts.missing(fact_id, "Yahoo's consensus is measured from a base that does not match reported revenue")
        else:
            period = periods.other(f"consensus on {as_of}")
            facts.put(fact_id, expected / prior - 1, period, from_yahoo("earningsTrend revenueEstimate"))


def _has_wrong_base(facts: FactTable, accounts: Accounts, expected: float, prior: float, as_of: str) -> bool:
    """Some consensus rows set the group's expected revenue against the parent company's alone."""
    year = accounts.years[-1] if accounts.years else None
    if "revenue" not in facts or 0.8 < expected / prior < 1.2:
        return False
    if year and year.has("revenue") and days_between(year.end, as_of) < 365:  # it is the base of this year's growth
        return prior < 0.9 * year.value("revenue") or prior > 3 * facts["revenue"]
    return not 0.5 * facts["revenue"] < prior < 3 * facts["revenue"]
