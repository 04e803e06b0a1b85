"""FinanceBench's answers and other known values, from SEC's real files. Skipped where ../shared is absent."""

import csv
import gzip
import json
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from statistics import mean

import pytest

from research_agent.domain.period import year_ending
from research_agent.sources.sec.facts import read_company_facts
from research_agent.sources.sec.filings import find_cik
from tests.sources.test_sec_reader import read_filings

SHARED = Path(__file__).parents[3] / "shared"
pytestmark = pytest.mark.skipif(not SHARED.is_dir(), reason="the recorded SEC files in ../shared are absent")

SCALES = {"percent": 100, "percentage points": 100, "USD millions": 1e-6, "USD billions": 1e-9, "ratio": 1, "days": 1}


@cache
def recorded(name):
    return json.loads(gzip.decompress((SHARED / "market/data/sec" / f"{name}.json.gz").read_bytes()))


def company_facts(symbol):
    cik = find_cik(recorded("company_tickers"), symbol)
    return recorded(f"CIK{cik:010}.facts"), cik


def statements(symbol, **options):
    return read_company_facts(*company_facts(symbol), **options)


def day_after_annual_report(symbol, year):
    assets = company_facts(symbol)[0]["facts"]["us-gaap"]["Assets"]["units"]["USD"]
    filed = min(
        figure["filed"] for figure in assets if figure["form"] == "10-K" and figure["end"].startswith(str(year))
    )
    return str(date.fromisoformat(filed) + timedelta(1))


def by_year(symbol, **options):
    return {year_ending(period["end"]).fiscal_year: values(period) for period in statements(symbol, **options)["years"]}


def values(period):
    return {name: line["value"] for name, line in period["lines"].items()}


def average(name, *years):
    return mean(year[name] for year in years)


def operating_margin(year):
    return year["operating_income"] / year["revenue"]


# By the words that a question starts with. Each takes the year asked about and the two before it.
FORMULAS = {
    "depreciation and amortization as": lambda now, *_: now["depreciation"] / now["revenue"],
    "quick ratio": lambda now, *_: (now["cash"] + now["receivables"]) / now["current_liabilities"],
    "return on assets": lambda now, last, _: now["net_income"] / average("assets", now, last),
    "cost of goods sold as": lambda now, *_: now["cost_of_revenue"] / now["revenue"],
    "dividend payout": lambda now, *_: now["dividends"] / now["net_income"],
    "total assets": lambda now, *_: now["assets"],
    "inventory turnover": lambda now, last, _: now["cost_of_revenue"] / average("inventory", now, last),
    "cost of revenue": lambda now, *_: now["cost_of_revenue"],
    "change in debt": lambda now, last, _: now["borrowings"] - last["borrowings"],
    "three-year average of COGS": lambda *years: mean(year["cost_of_revenue"] / year["revenue"] for year in years),
    "total current assets": lambda now, *_: now["current_assets"],
    "days payable": lambda now, last, _: (
        365 * average("payables", now, last) / (now["cost_of_revenue"] + now["inventory"] - last["inventory"])
    ),
    "change in operating margin": lambda now, last, _: operating_margin(now) - operating_margin(last),
    "three-year average EBITDA": lambda *years: mean(
        (year["operating_income"] + year["depreciation"]) / year["revenue"] for year in years
    ),
}


@pytest.mark.parametrize("row", range(15))
def test_financebench_answer(row):
    questions = list(csv.DictReader((SHARED / "eval/financebench.csv").read_text().splitlines()))
    assert len(questions) == 15
    question = questions[row]
    year = int(question["fiscal_year"])
    years = by_year(question["ticker"], until=day_after_annual_report(question["ticker"], year))
    (formula,) = (formula for words, formula in FORMULAS.items() if question["metric"].startswith(words))
    answer = formula(years[year], years.get(year - 1), years.get(year - 2)) * SCALES[question["unit"]]
    assert round(answer, len(question["answer"].partition(".")[2])) == float(question["answer"]), question


def test_a_fourth_quarter_is_the_year_less_nine_months():
    quarters = {period["end"]: values(period) for period in statements("AAPL", until="2026-02-26")["quarters"]}
    assert quarters["2025-09-27"]["revenue"] == 102_466e6


@pytest.mark.parametrize(
    ("symbol", "until", "year", "line", "expected"),
    [
        ("MSFT", "2018-01-01", 2017, "net_income", 21_204e6),
        ("MSFT", "2026-02-26", 2017, "net_income", 25_489e6),
        ("NVDA", "2026-02-26", 2026, "revenue", 215_938e6),
        ("NVDA", "2024-03-01", 2024, "eps", 11.93),
        ("NVDA", "2024-09-01", 2024, "eps", 1.193),
        ("NVDA", "2026-02-26", 2024, "eps", 1.19),
        ("AAPL", "2026-02-26", 2025, "borrowings", 98_657e6),
        ("TSLA", "2026-02-26", 2024, "debt", 13_623e6),
        ("TSM", "2026-02-26", 2024, "revenue", 2_894_307.7e6),
    ],
)
def test_known_value(symbol, until, year, line, expected):
    assert by_year(symbol, until=until)[year][line] == pytest.approx(expected)


def test_a_year_is_unknown_until_the_day_it_is_filed():
    assert [max(by_year("NVDA", until=day)) for day in ("2026-02-24", "2026-02-25")] == [2025, 2026]


def test_a_real_list_of_filings_keeps_its_reports_among_the_news():
    filings = read_filings(recorded("CIK0001046179.submissions"), 1046179, until="2026-02-26")
    assert len(filings) == 40
    assert [filing["form"] for filing in filings].count("20-F") == 2
