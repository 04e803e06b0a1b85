"""A comparison's tables: a column for each company, and a row for each measure."""

from collections.abc import Callable, Mapping

from research_agent.domain.business import BUSINESSES
from research_agent.domain.comparison import Company
from research_agent.domain.fact import Fact, fact_id, label_of, yearly
from research_agent.domain.memo import Cell, Section
from research_agent.domain.metrics import METRICS
from research_agent.domain.text import capitalised, days_between, long_date, month
from research_agent.writing.blocks import fact_cell, note, section, table

AMOUNTS = ("market_cap", "revenue")  # converted into one currency
NOT_COMPARABLE = "n/c"
SAME_YEAR = 184  # days between the ends of two fiscal years
_MIXED_KINDS = ("net_margin", "debt_to_equity", "price_to_sales")  # a lender has these, but they mean something else
_METHODS = {"dcf": "Cash flows", "price_to_book": "Book value", "ffo": "Funds from operations"}
_GROUPS = (
    ("growth", "Size and growth", (*AMOUNTS, "revenue_growth", "revenue_growth_quarter", "growth_forecast_3y")),
    (
        "returns",
        "Margins and returns",
        (
            *("gross_margin", "operating_margin", "net_margin", "fcf_margin", "cost_to_income", "return_on_capital"),
            *("return_on_equity", "return_on_assets"),
        ),
    ),
    ("leverage", "Leverage", ("net_debt_to_ebitda", "debt_to_equity", "interest_cover", "equity_to_assets")),
    (
        "multiples",
        "Multiples",
        ("pe_ratio", "forward_pe", "ev_to_ebitda", "price_to_ffo", "price_to_sales", "price_to_book", "dividend_yield"),
    ),
    ("valuation", "Value against price", ("price", "fair_value", "upside", "discount_rate")),
)
# What the price assumes, what the base case does, and the methods in which that decides the value.
ASSUMED = {
    "implied_growth": ("steady_growth", "growth", ("dcf", "ffo")),
    "implied_margin": ("assumed_margin", "operating margin", ("dcf",)),
    "implied_roe": ("assumed_roe", "return on equity", ("price_to_book",)),
}
Facts = Mapping[str, Fact]
Row = list[Cell]


def converted_id(name: str) -> str:
    return f"{name}_converted"


def is_comparable(name: str, company: Company) -> bool:
    business = BUSINESSES[company["business"]]
    return business.suits(METRICS[name]) and not (business.is_financial and name in _MIXED_KINDS)


def common_year(companies: list[Company], metric: str) -> dict[str, str]:
    """By ticker, the id of the metric for the latest fiscal year that all have reported. Empty if that is the last."""
    years = {
        company["ticker"]: {
            name: end for name in yearly(company["facts"], metric).values() if (end := _end(company, name))
        }
        for company in companies
    }
    ends = [max(year_ends.values()) for year_ends in years.values() if year_ends]
    if not ends or days_between(min(ends), max(ends)) <= SAME_YEAR:
        return {}
    return {
        ticker: name
        for ticker, year_ends in years.items()
        for name, end in year_ends.items()
        if abs(days_between(min(ends), end)) <= SAME_YEAR
    }


def tables(companies: list[Company], facts: Facts) -> list[Section]:
    def words(label: str, text: Callable[[Company], str]) -> Row:
        return [Cell(text=label), *(Cell(text=text(company) or "–") for company in companies)]

    def ending(label: str, name: Callable[[Company], str]) -> Row:
        return words(label, lambda company: _last_month(company, name(company)))

    rows = {key: [_row(name, companies, facts) for name in names] for key, _, names in _GROUPS}
    rows["growth"][2:2] = [ending("· twelve months to", lambda _: "revenue")]
    rows["growth"][4:4] = [ending("· fiscal year to", lambda _: "revenue_growth")]
    if aligned := common_year(companies, "revenue_growth"):
        cells = [
            fact_cell(facts, fact_id(aligned.get(company["ticker"], ""), entity=company["ticker"]))
            for company in companies
        ]
        label = Cell(text="Growth in the last year that all have reported")
        rows["growth"][5:5] = [
            [label, *cells],
            ending("· fiscal year to", lambda company: aligned.get(company["ticker"], "")),
        ]
    rows["returns"].append(ending("Twelve months to", lambda _: "net_margin"))
    if len({company["as_of"] for company in companies}) > 1:
        rows["valuation"].insert(1, words("· on", lambda company: long_date(company["as_of"])))
    rows["valuation"] += [
        words("Stance", lambda company: capitalised(company["stance"].replace("_", " "))),
        words("Valued on", lambda company: _METHODS.get(company["method"], "")),
    ]
    rows["assumed"] = _assumed(companies, facts)
    header, sections = ["", *(company["ticker"] for company in companies)], []
    for key, title, _ in (*_GROUPS, ("assumed", "What each price assumes", ())):
        kept = [row for row in rows[key] if any(cell["text"] not in ("–", NOT_COMPARABLE) for cell in row[1:])]
        sections += section(key, title, table(header, kept), note(_remark(key, kept)))
    return sections


def _end(company: Company, name: str) -> str:
    return company["facts"][name].get("period_end", "") if name in company["facts"] else ""


def _last_month(company: Company, name: str) -> str:
    """Yahoo's summary does not date its figures."""
    if end := _end(company, name):
        return month(end)
    return "latest" if name in company["facts"] else ""


def _row(name: str, companies: list[Company], facts: Facts) -> Row:
    def cell(company: Company) -> Cell:
        if not is_comparable(name, company):
            return Cell(text=NOT_COMPARABLE)
        chosen = converted_id(name) if converted_id(name) in company["facts"] else name
        return fact_cell(facts, fact_id(chosen, entity=company["ticker"]))

    return [Cell(text=label_of(name)), *map(cell, companies)]


def _assumed(companies: list[Company], facts: Facts) -> list[Row]:
    rows = []
    for implied, (ours, noun, methods) in ASSUMED.items():
        for label, name in ((f"{capitalised(noun)} in the price", implied), ("· in our base case", ours)):
            cells = [
                Cell(text=NOT_COMPARABLE)
                if company["method"] and company["method"] not in methods
                else fact_cell(facts, fact_id(name, entity=company["ticker"]))
                for company in companies
            ]
            rows.append([Cell(text=label), *cells])
    return rows


def _remark(key: str, rows: list[Row]) -> str:
    ids = [cell.get("fact", "") for row in rows for cell in row]
    remarks = {
        "Amounts are converted at the latest exchange rate.": any(name.endswith(converted_id("")) for name in ids),
        "Each figure alone makes the value equal the price; growth is yearly, for five years.": key == "assumed",
        f"{NOT_COMPARABLE}: not comparable, for that kind of business.": any(
            cell["text"] == NOT_COMPARABLE for row in rows for cell in row
        ),
    }
    return " ".join(text for text, applies in remarks.items() if applies and rows)
