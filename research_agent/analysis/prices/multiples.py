"""The price, the market cap, and their ratios to the accounts, with both sides in one currency."""

from research_agent.analysis.accounts.fundamentals import add_declared, derive_latest, earnings_of, read_line
from research_agent.analysis.accounts.per_share import restate_for_splits
from research_agent.analysis.accounts.statements import Accounts
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable, from_yahoo
from research_agent.analysis.prices.share_count import add_share_count
from research_agent.domain import metrics
from research_agent.domain import period as periods
from research_agent.domain.business import Business
from research_agent.domain.period import LATEST_TWELVE_MONTHS
from research_agent.domain.text import figure

_HIGHEST_PE = 1000
_HIGHEST_YIELD = 0.25
_DEBT_AND_MINORITIES = metrics.net_debt + metrics.minorities


def add_price(facts: FactTable, evidence: Evidence, accounts: Accounts) -> str:
    """Gives `as_of`: the day of the latest price, unless the run names one."""
    quotes = [] if evidence.cutoff else evidence.quotes
    days = evidence.prices["days"] if evidence.prices else []
    if evidence.prices and days and (not quotes or days[-1] > quotes[0]["day"]):
        facts.put("price", evidence.prices["closes"][-1], periods.day(days[-1]), from_yahoo("daily close"))
        as_of = days[-1]
    elif quotes:
        as_of = quotes[0]["day"] or evidence.today
        day = periods.day(as_of) if quotes[0]["day"] else periods.other("undated")
        facts.put("price", quotes[0]["price"], day, from_yahoo("regularMarketPrice"))
    else:
        as_of = evidence.today
        facts.missing("price", evidence.why_missing("prices", "Yahoo has no price for that day"))
    if not evidence.cutoff:
        add_share_count(facts, evidence, accounts, as_of)
    if count := facts.get("shares_outstanding"):
        # A release may have the new share while the reports before it have the old.
        since = evidence.end_of_filed_figures if evidence.reading.get("results") else ""
        restate_for_splits(accounts, evidence.splits, count, since or accounts.latest_end, evidence.cutoff or as_of)
    facts.derive("market_cap", metrics.price * metrics.shares_outstanding)
    return evidence.cutoff or as_of


def add_exchange_rate(facts: FactTable, evidence: Evidence) -> None:
    if facts.reporting_currency == facts.quote_currency:
        return
    pair = f"{facts.reporting_currency}{facts.quote_currency}=X"
    if rate := evidence.rates.get(facts.reporting_currency):
        facts.put("exchange_rate", rate["value"], periods.day(rate["day"]), from_yahoo(pair))
    else:
        facts.missing("exchange_rate", evidence.why_missing("rates", f"Yahoo has no rate for {pair}"))


def add_multiples(facts: FactTable, evidence: Evidence, accounts: Accounts, business: Business) -> None:
    _add_pe(facts, evidence)
    add_declared(facts, accounts, business, from_lines_alone=False)
    _add_minorities(facts, accounts)
    _add_dividend_yield(facts, evidence, accounts)
    # The price cancels out. This is the one form of the consensus whose currency and share class are certain.
    facts.derive("expected_net_income", metrics.price / metrics.forward_pe * metrics.shares_outstanding)


def _add_minorities(facts: FactTable, accounts: Accounts) -> None:
    """EBITDA is the whole group's, so its price includes what minorities own of it."""
    sheet, formula = accounts.latest("minorities"), metrics.METRICS["ev_to_ebitda"].formula
    if not (sheet and sheet.value("minorities") > 0):
        return
    if 0 < (facts.get("equity") or 0) < sheet.value("minorities"):  # their book value is then no fair price either
        for name in ("ev_to_ebitda", "fcf_yield"):
            facts.not_meaningful(name, "minorities own most of the group, and the market cap leaves them out")
    elif formula and "ev_to_ebitda" in facts:
        read_line(facts, "minorities", sheet, dated=False)
        derive_latest(facts, accounts, "ev_to_ebitda", formula.replacing({"net_debt": _DEBT_AND_MINORITIES}))


def _add_pe(facts: FactTable, evidence: Evidence) -> None:
    figures, earnings = evidence.summary, facts.get(earnings_of(facts.by_id))
    if earnings == 0:
        facts.not_meaningful("pe_ratio", "earnings are zero")
    elif earnings is not None and earnings < 0:
        loss = figure(-earnings, facts.reporting_currency)
        facts.not_meaningful("pe_ratio", f"the company made a net loss of {loss} ({facts.period('net_income').label})")
    elif earnings is None and figures.get("trailingEps", 1) <= 0:
        facts.not_meaningful("pe_ratio", "the company made a loss over the latest twelve months")
    elif earnings_of(facts.by_id) != "net_income" and not facts.is_pinned("eps"):
        is_a_share = _eps_is_per_listed_share(facts) and (facts.get("continuing_eps") or 0) > 0
        facts.derive(
            "pe_ratio",
            metrics.price / metrics.continuing_eps if is_a_share else metrics.market_cap / metrics.continuing_income,
        )
    elif _eps_is_per_listed_share(facts):
        facts.derive("pe_ratio", metrics.price / metrics.eps)
    else:
        facts.derive("pe_ratio", metrics.market_cap / metrics.net_income)
    moved = evidence.move_since_summary(facts.get("price"))
    for fact_id, field, period in (
        ("pe_ratio", "trailingPE", LATEST_TWELVE_MONTHS),
        ("forward_pe", "forwardPE", periods.other("next fiscal year")),
    ):
        if 1 < figures.get(field, 0) < _HIGHEST_PE and not facts.is_settled(fact_id):
            facts.put(fact_id, figures[field] * moved, period, from_yahoo(f"its own ratio, {field}"))
    if (facts.get("pe_ratio") or 0) > _HIGHEST_PE:
        facts.not_meaningful("pe_ratio", "earnings are close to zero")


def _eps_is_per_listed_share(facts: FactTable) -> bool:
    """Statements may count another class's shares, or the ordinary shares behind a depositary receipt."""
    if not all(name in facts for name in ("eps", "net_income", "shares_outstanding")) or facts["eps"] <= 0:
        return False
    if facts.is_pinned("eps") or facts.is_pinned("market_cap"):
        return facts.is_pinned("eps")
    counted = facts["net_income"] / facts["eps"] / facts["shares_outstanding"]
    return facts.period("eps").label == facts.period("net_income").label and 0.87 < counted < 1.15


def _add_dividend_yield(facts: FactTable, evidence: Evidence, accounts: Accounts) -> None:
    figures, price = evidence.summary, facts.get("price")
    paid = sum(evidence.prices["dividends"].values()) if evidence.prices else 0
    for amount, period, field in (
        (figures.get("dividendRate"), periods.other("current yearly rate"), "dividendRate"),
        (paid, LATEST_TWELVE_MONTHS, "dividend events"),
    ):
        if amount and price and 0 < amount / price < _HIGHEST_YIELD:  # above that, it is in pence or another currency
            facts.put("dividend_per_share", amount, period, from_yahoo(field))
            break
    facts.derive("dividend_yield", metrics.dividend_per_share / metrics.price)
    if "dividend_yield" not in facts and 0 < figures.get("dividendYield", 0) < _HIGHEST_YIELD:
        source = from_yahoo("its own ratio, dividendYield")
        facts.put("dividend_yield", figures["dividendYield"], periods.other("current yearly rate"), source)
    # A yearly payer has such quarters too, but then the chart lists its payment.
    unpaid = [
        quarter for quarter in accounts.quarters[-2:] if quarter.has("dividends") and not quarter.value("dividends")
    ]
    has_stopped = figures.get("trailingAnnualDividendRate") == 0 or (len(unpaid) == 2 and bool(evidence.prices))
    if "dividend_yield" not in facts and not has_stopped and facts.get("dividends"):
        facts.derive("dividend_yield", metrics.dividends / metrics.market_cap)
    if "dividend_yield" not in facts and (has_stopped or _reports_no_dividend(facts, figures)):
        facts.not_meaningful("dividend_yield", "no dividend is reported")


def _reports_no_dividend(facts: FactTable, figures: dict[str, float]) -> bool:
    has_sign_of_one = facts.get("dividends") or figures.get("dividendRate") or figures.get("trailingAnnualDividendRate")
    return "operating_cash_flow" in facts and not has_sign_of_one
