"""Reads Yahoo's quote and summary modules."""

import re
from typing import Any

from research_agent.domain.records import Estimate, Identity, Officer, Profile, Quote, Surprise
from research_agent.domain.statements import Line, StatementPeriod
from research_agent.domain.text import clean
from research_agent.sources.reading import day_of, dig, iso_day, items, mapping, number
from research_agent.sources.yahoo.securities import other_security

DEAD_EXCHANGE = "YHD"  # where Yahoo parks delisted and mistyped symbols, as mutual funds
_MOST_OFFICERS = 2
_ISO_CODE = re.compile("[A-Z]{3}")
_MINOR_UNITS = {"GBp": "GBP", "GBX": "GBP", "ZAc": "ZAR", "ILA": "ILS", "USX": "USD", "KWF": "KWD"}
_KINDS = {
    "EQUITY": "company",
    "ETF": "fund",
    "MUTUALFUND": "fund",
    "MONEYMARKET": "fund",
    "CRYPTOCURRENCY": "coin",
    "INDEX": "index",
    "CURRENCY": "currency",
    "FUTURE": "future",
}
_FIGURES = {
    "summaryDetail": ("trailingPE", "forwardPE", "beta", "dividendRate", "dividendYield", "trailingAnnualDividendRate"),
    "defaultKeyStatistics": (
        "netIncomeToCommon",
        "trailingEps",
        "bookValue",
        "impliedSharesOutstanding",
        "heldPercentInsiders",
    ),
    "financialData": (
        *("totalRevenue", "totalDebt", "totalCash", "debtToEquity", "operatingCashflow", "revenueGrowth"),
        *("grossMargins", "returnOnEquity", "targetMeanPrice", "numberOfAnalystOpinions"),
    ),
    "assetProfile": ("fullTimeEmployees", "overallRisk"),
}


def major_unit(label: object) -> tuple[str, float]:
    """The ISO code, and how many of the labelled unit make one of it."""
    code = str(label)
    if code in _MINOR_UNITS:
        return _MINOR_UNITS[code], 1000.0 if code == "KWF" else 100.0
    return code if _ISO_CODE.fullmatch(code) else "", 1.0


def flattened(summary: dict[str, Any]) -> dict[str, Any]:
    """The summary modules in the shape of a quote."""
    modules = ("financialData", "summaryDetail", "quoteType", "price")
    return {key: value for module in modules for key, value in mapping(summary, module).items() if value}


def read_quote(listing: dict[str, Any]) -> Quote | None:
    price = number(listing, "regularMarketPrice") or number(listing, "currentPrice")
    if not price or price < 0:
        return None
    time = number(listing, "regularMarketTime")
    cap = number(listing, "marketCap")  # in major units even where the price is in pence
    return Quote(
        price=float(f"{price / major_unit(listing.get('currency'))[1]:.12g}"),
        time=int(time or 0),
        day=day_of(time, listing.get("exchangeTimezoneName") or listing.get("timeZoneFullName")),
        market_cap=cap if cap and cap > 0 else None,
    )


def read_identity(symbol: str, listing: dict[str, Any]) -> tuple[Identity, Quote | None] | None:
    """From a quote, a flattened summary or a chart's header. None when nothing trades under the symbol."""
    kind = listing.get("quoteType") or listing.get("instrumentType")
    currency = major_unit(listing.get("currency"))[0]
    if (
        kind in (None, "NONE")
        or not currency
        or DEAD_EXCHANGE in (listing.get("exchange"), listing.get("exchangeName"))
    ):
        return None
    if kind == "MUTUALFUND" and str(listing.get("shortName")).startswith(f"{symbol},"):
        return None  # a delisted share, left behind as a "fund" that is named after its symbol
    identity = Identity(
        symbol=symbol,
        name=clean(listing.get("longName") or listing.get("shortName") or symbol, 120),
        exchange=clean(listing.get("fullExchangeName") or listing.get("exchangeName") or listing.get("exchange"), 40),
        kind=_KINDS.get(str(kind), "other"),
        currency=currency,
        reporting_currency=major_unit(listing.get("financialCurrency"))[0] or currency,
    )
    names = [clean(listing.get(key), 200) for key in ("longName", "shortName")]
    security = other_security(symbol, names, has_market_cap=bool(number(listing, "marketCap")))
    if security and identity["kind"] == "company":  # the company's accounts say nothing of what this is worth
        identity["kind"], identity["security"] = "other", security
    return identity, read_quote(listing)


def read_profile(summary: dict[str, Any]) -> Profile:
    figures = {name: number(summary, module, name) for module, names in _FIGURES.items() for name in names}
    if target := figures["targetMeanPrice"]:
        figures["targetMeanPrice"] = target / major_unit(flattened(summary).get("currency"))[1]
    return Profile(
        description=clean(dig(summary, "assetProfile", "longBusinessSummary"), 4000),
        country=clean(dig(summary, "assetProfile", "country"), 60),
        industry=clean(dig(summary, "assetProfile", "industry"), 60),
        sector=clean(dig(summary, "assetProfile", "sector"), 60),
        currency=major_unit(dig(summary, "financialData", "financialCurrency"))[0],
        figures={name: value for name, value in figures.items() if value is not None},
        latest_quarter=day_of(number(summary, "defaultKeyStatistics", "mostRecentQuarter")),
        next_results=day_of(number(summary, "calendarEvents", "earnings", "earningsDate", 0), "America/New_York"),
        officers=_officers(items(summary, "assetProfile", "companyOfficers")),
        quote=read_quote(flattened(summary)),
        years=_summary_years(items(summary, "incomeStatementHistory", "incomeStatementHistory")),
    )


def _officers(rows: list[Any]) -> list[Officer]:
    officers = (Officer(name=clean(dig(row, "name"), 80), title=clean(dig(row, "title"), 80)) for row in rows)
    return [officer for officer in officers if all(officer.values())][:_MOST_OFFICERS]


def _summary_years(rows: list[Any]) -> list[StatementPeriod]:
    """Yahoo fills the other fields of this module with zeros."""
    years = []
    for row in rows:
        lines = {
            item: Line(value=value, source="yahoo", field=f"incomeStatementHistory.{field}")
            for item, field in (("revenue", "totalRevenue"), ("net_income", "netIncome"))
            if (value := number(row, field))
        }
        if lines and (end := day_of(number(row, "endDate"))):
            years.append(StatementPeriod(end=end, lines=lines))
    return sorted(years, key=lambda year: year["end"])


def read_surprises(summary: dict[str, Any]) -> list[Surprise]:
    surprises = []
    for row in items(summary, "earningsHistory", "history"):
        end, (currency, _) = day_of(number(row, "quarter")), major_unit(dig(row, "currency"))
        estimate, actual = number(row, "epsEstimate"), number(row, "epsActual")
        if end and currency == dig(row, "currency") and estimate is not None and actual is not None:
            surprises.append(Surprise(end=end, currency=currency, estimate=estimate, actual=actual))
    return surprises


def read_estimates(summary: dict[str, Any]) -> list[Estimate]:
    horizons = {"0y": "this_year", "+1y": "next_year", "0q": "this_quarter", "+1q": "next_quarter"}
    return [
        Estimate(
            horizon=horizons[row["period"]],
            currency=major_unit(dig(row, "revenueEstimate", "revenueCurrency"))[0],
            revenue=number(row, "revenueEstimate", "avg") or None,
            prior_revenue=number(row, "revenueEstimate", "yearAgoRevenue") or None,
            end=iso_day(row.get("endDate")),
            eps=number(row, "earningsEstimate", "avg"),
            eps_currency=clean(dig(row, "earningsEstimate", "earningsCurrency"), 3),
        )
        for row in items(summary, "earningsTrend", "trend")
        if str(dig(row, "period")) in horizons
    ]
