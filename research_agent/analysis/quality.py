"""Names what is missing, and flags what is stale, implausible or in conflict."""

from research_agent.analysis.accounts.fundamentals import earnings_of
from research_agent.analysis.accounts.new_shares import flag_outgrown_equity
from research_agent.analysis.accounts.statements import SAME_PERIOD, Accounts
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable
from research_agent.domain import period as periods
from research_agent.domain.fact import label_of, shown
from research_agent.domain.metrics import METRICS
from research_agent.domain.records import latest_report
from research_agent.domain.text import days_between, figure, listed, long_date, mid_sentence, month

REQUIRED = ("pe_ratio", "debt_to_equity", "revenue_growth")
_EXPECTED = {
    "pe_ratio": "no source gives a price, earnings and a share count",
    "debt_to_equity": "no source gives both debt and equity",
    "revenue_growth": "no source gives revenue for the latest two fiscal years",
    "revenue": "no source gives it",
    "net_income": "no source gives it",
    "free_cash_flow": "no source gives both operating cash flow and capital spending",
    "market_cap": "no source gives a share count",
    "price_to_book": "it needs a market cap and equity in one currency",
    "price_to_sales": "it needs a market cap and revenue in one currency",
    "dividend_yield": "no source says whether a dividend is paid",
}
# Every company's statements have these, so a line that is empty throughout points at the source.
CORE_LINES = ("revenue", "net_income", "eps", "shares", "equity", "operating_cash_flow")
_OF_EACH_STATEMENT = ("revenue", "net_income", "operating_cash_flow", "equity")
_STALE_STATEMENTS, _STALE_YEAR = 270, 365 + 120  # days


def empty_core_lines(accounts: Accounts) -> list[str]:
    return [name for name in CORE_LINES if not any(span.has(name) for span in (*accounts.years, *accounts.quarters))]


def name_gaps(facts: FactTable, evidence: Evidence, accounts: Accounts) -> None:
    if any(statement["years"] for statement in evidence.statements) and accounts.years:
        for name in empty_core_lines(accounts):
            # Yahoo's summary may have supplied the latest figure, and the years are missing all the same.
            field = f"yearly_{name}" if name in facts else name
            facts.missing(field, "empty in every period of the statements; `research-agent doctor` checks the source")
    outage = evidence.failures.get("statements")
    for field, reason in _EXPECTED.items():
        facts.missing(field, f"{reason} ({outage})" if outage else reason)


def name_failures(facts: FactTable, evidence: Evidence) -> None:
    if evidence.filed and evidence.filed["trouble"]:
        facts.missing("list_of_filings", evidence.filed["trouble"])
    for source, reason in evidence.failures.items():
        if source not in ("rates", "news", "yield", "market"):  # these are named where they are used
            facts.missing(source, reason)


def flag_figures(facts: FactTable, evidence: Evidence, accounts: Accounts, as_of: str) -> None:
    _flag_figures_older_than_filing(facts, evidence)
    _flag_stale_accounts(facts, accounts, as_of)
    _flag_implausible(facts)
    _flag_break(facts, accounts)
    flag_outgrown_equity(facts, evidence, accounts)
    _flag_operating_income(facts, accounts)
    _flag_conflicts(facts, evidence, accounts)


def _flag_figures_older_than_filing(facts: FactTable, evidence: Evidence) -> None:
    """SEC's company facts can lack a listed report for weeks. What Yahoo has of its period is already in use."""
    if not (report := latest_report(evidence.filings)):
        return

    def is_older(end: str) -> bool:
        return days_between(end, report["period"]) > SAME_PERIOD

    if evidence.end_of_filed_figures and not is_older(evidence.end_of_filed_figures):
        return
    periods_of = {name: facts.period(name) for name in _OF_EACH_STATEMENT if name in facts}
    older = [
        f"{mid_sentence(label_of(name))} ({period.label})"
        for name, period in periods_of.items()
        if period.end and is_older(period.end) and not facts.is_pinned(name)
    ]
    if older:
        named = f"The {report['form']} filed on {long_date(report['filed'])} is not in SEC's company facts"
        text = f"{named}. It runs to {long_date(report['period'])}, and these figures are older: {listed(older)}."
        facts.flag("latest_report", "stale", text)


def _flag_stale_accounts(facts: FactTable, accounts: Accounts, as_of: str) -> None:
    already = {flag["field"] for flag in facts.flags}
    end = accounts.latest_end
    if end and days_between(end, as_of) > _STALE_STATEMENTS and not already & {"statements", "latest_report"}:
        facts.flag("statements", "stale", f"The latest statements end in {month(end)}; newer ones probably exist.")
    elif accounts.years and days_between(accounts.years[-1].end, as_of) > _STALE_YEAR and "revenue_growth" in facts:
        text = f"The latest full year to be had is {accounts.years[-1].label}; a later one has ended since."
        facts.flag("revenue_growth", "stale", text)


def _flag_implausible(facts: FactTable) -> None:
    for field, metric in METRICS.items():
        if metric.usual and field in facts and not metric.usual[0] <= facts[field] <= metric.usual[1]:
            text = f"{label_of(field)} of {shown(facts.by_id[field])} is outside the usual range; check it before use."
            facts.flag(field, "implausible", text)


def _flag_break(facts: FactTable, accounts: Accounts) -> None:
    """After a reorganisation, the years and the latest months can describe different companies."""
    year = accounts.years[-1] if accounts.years else None
    if year and year.has("revenue") and (facts.get("revenue") or 0) > 4 * year.value("revenue") > 0:
        then = figure(year.value("revenue"), accounts.currency)
        text = f"Revenue is {shown(facts.by_id['revenue'])} now and was {then} in {year.label}"
        facts.flag("revenue_history", "implausible", f"{text}, so the yearly figures may describe another entity.")


def _flag_operating_income(facts: FactTable, accounts: Accounts) -> None:
    if accounts.has_settled_operating_income and "operating_margin" in facts:
        text = "Yahoo's operating income is far above pre-tax income, so pre-tax income plus net interest is used"
        facts.flag("operating_income", "weak", f"{text} in its place, in every period.")


def _flag_conflicts(facts: FactTable, evidence: Evidence, accounts: Accounts) -> None:
    # Yahoo counts minority interests in equity.
    sheet = accounts.latest("equity")
    minorities = 0.0
    if sheet and sheet.has("minorities") and sheet.value("equity") > 0:
        minorities = max(0.0, sheet.value("minorities") / sheet.value("equity"))
    for field, name, scale, allowance in (
        ("pe_ratio", "trailingPE", evidence.move_since_summary(facts.get("price")), 1.0),
        ("debt_to_equity", "debtToEquity", 0.01, 1 + minorities),
    ):
        theirs, ours = evidence.summary.get(name, 0) * scale, facts.get(field)
        if field == "debt_to_equity" and "debt" in facts and facts.by_id["debt"]["source"]["name"] == "sec":
            continue  # a filing is not put in doubt by a summary
        if field == "pe_ratio" and earnings_of(facts.by_id) != "net_income":
            continue  # Yahoo's may count discontinued operations
        if ours and theirs > 0 and not 0.75 / allowance < theirs / ours < 1.33 and abs(theirs - ours) > 0.1:
            fact, other = facts.by_id[field], figure(theirs, "multiple")
            text = f"{fact['label']} is {shown(fact)} here ({fact['period']}) and {other} in Yahoo's summary."
            facts.flag(field, "conflict", text)
    label = evidence.identity["reporting_currency"]
    if label != accounts.currency == evidence.identity["currency"]:
        text = f"Yahoo labels the accounts {label}, but the amounts are in {accounts.currency} and are read so."
        facts.flag("currency", "conflict", text)


def current_fiscal_years(accounts: Accounts, as_of: str) -> list[int]:
    """The latest fiscal year in the statements, and the latest that ended before `as_of`."""
    if not accounts.years:
        return [int(as_of[:4]) - 1]
    end = accounts.years[-1].end
    year = periods.year_ending(end).fiscal_year or 0
    return sorted({year, year + max(0, int((days_between(end, as_of) - 1) / 365.25))})
