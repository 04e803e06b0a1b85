"""What analysts and reports call each measure, so that a question can be sent to its facts and its statement."""

import re
from dataclasses import dataclass
from functools import cache

from research_agent.domain.metric import Statement
from research_agent.domain.metrics import LINES, METRICS
from research_agent.domain.text import WORD

# Besides its label. Reports print the first, which is searched for too.
_OTHER_NAMES = {
    "revenue": "net sales, sales, net revenue, turnover, top line",
    "cost_of_revenue": "cost of sales, cost of goods sold, cogs",
    "research": "research and development, r&d",
    "operating_income": "operating profit, income from operations, ebit",
    "pretax_income": "before income taxes, pretax income, profit before tax",
    "tax": "provision for income taxes, tax expense",
    "net_income": "net earnings, net profit, net loss, profit, bottom line",
    "eps": "earnings per share, eps, earnings a share",
    "operating_cash_flow": "operating activities, cash from operations, cash flow from operations, cash flow, "
    "net cash from operating activities, net cash provided by operating activities, "
    "net cash used in operating activities",
    "capex": "purchases of property, capital expenditure, capex",
    "depreciation": "depreciation and amortization, depreciation, d&a",
    "amortization": "amortization, amortisation",
    "stock_compensation": "stock-based compensation, share-based compensation",
    "dividends": "dividend",
    "buybacks": "repurchase, repurchased, repurchasing, buy back, bought back",
    "cash": "cash and cash equivalents, cash and equivalents, cash",
    "receivables": "accounts receivable",
    "inventory": "inventories",
    "plant": "property plant and equipment, property and equipment, pp&e, ppe, fixed asset",
    "intangibles": "goodwill, intangible asset",
    "payables": "accounts payable, payable",
    "debt": "debt, borrowings",
    "equity": "stockholders' equity, book value",
    "shares": "weighted average shares, share count",
    "free_cash_flow": "free cash flow, fcf",
    "gross_margin": "gross profit margin",
    "operating_margin": "operating income margin, operating profit margin, ebit margin",
    "net_margin": "net margin, net profit margin, profit margin",
    "return_on_equity": "return on equity, roe",
    "return_on_assets": "return on assets, roa",
    "return_on_capital": "return on invested capital, return on capital, roic, roce",
    "debt_to_equity": "leverage, gearing",
    "current_ratio": "current ratio, working capital ratio, liquidity",
    "quick_ratio": "quick ratio, acid test",
    "receivable_days": "days sales outstanding, dso",
    "inventory_days": "days inventory outstanding, dio, inventory turnover",
    "interest_cover": "interest coverage",
    "payout_ratio": "payout, retention ratio",
    "effective_tax_rate": "tax rate",
    "revenue_growth": "sales growth, growth",
    "pe_ratio": "price to earnings, pe ratio",
    "market_cap": "market capitalization, market capitalisation",
    "price": "share price, stock price",
    "fair_value": "base value, worth, undervalued, overvalued, valuation, cheap, expensive",
    "price_target": "price target, target price",
    "employees": "employees, headcount, staff",
    "discount_rate": "cost of capital, wacc",
    "chief_executive_pay": "ceo pay",
}
# Measures that no fact gives, and the lines that they are worked out from.
_WORKED_OUT = {
    "ebitda": "operating_income depreciation",
    "working capital": "current_assets current_liabilities",
    "days payable outstanding, dpo": "payables cost_of_revenue",
    "cash conversion cycle": "receivables inventory payables cost_of_revenue",
    "asset turnover": "revenue assets",
    "fixed asset turnover": "revenue plant",
    "capital intensity, capital intensive, capital heavy, capital light, asset heavy, asset light": (
        "capex revenue plant assets"
    ),
    "investing activities, financing activities": "operating_cash_flow",
    "operating expenses, selling general and administrative, sg&a": "operating_costs",
}
_STATEMENTS: dict[Statement, str] = {
    "income": "income statement, statement of income, statement of operations, statement of earnings, p&l, "
    "profit and loss",
    "balance": "balance sheet, statement of financial position",
    "cash_flow": "cash flow statement, statement of cash flows",
}
# How a report's discussion speaks of a measure that it seldom names.
_DISCUSSED_AS = {
    "gross_margin": "gross profit, cost of sales, cost of revenue, cost of products sold, cost of goods sold",
    "operating_margin": "operating expenses, operating income",
    "revenue_growth": "sales increased, revenue increased, sales change",
}
# Words that name no measure: how a question may put it, and how else a report does.
_THESAURUS = {
    "m&a": "acquisition, divestiture",
    "acquire, acquired, acquisition, buy, bought, takeover, merger": "acquisition, acquired, business combination",
    "us, usa, domestic": "united states, u s, domestic",
    "fx, currency, foreign exchange": "foreign exchange, currency",
    "ceo": "chief executive officer",
    "cfo": "chief financial officer",
    "agm": "annual meeting",
    "legal, lawsuit, litigation, sue, sued, court case": "legal proceedings, litigation, lawsuit, defendant, plaintiff",
    "geography, geographies, geographic, region, country, countries": "geographic, region, countries, united states, "
    "international, europe, asia",
    "guidance, outlook, forecast, forecasting, expect, expected, plan to, anticipate": "guidance, outlook, expect, "
    "anticipate, forecast, plan to",
    "people, workforce, worker": "employees, workforce",
    "customer, client, buyer, who buys": "customers, largest customer, major customer, significant customer, "
    "single customer",
    "competitor, rival, competition": "competitors, compete, competition",
    "backlog, order book": "backlog, remaining performance obligations",
    "divest, divested, divestiture, disposal, sell off, spin off": "divestiture, disposal, spin off, sale of business",
    "credit line, credit facility, revolver": "credit facility, credit agreement, line of credit, revolving",
    "layoff, job cut, restructuring": "restructuring, severance",
    "subscriber": "customers",
    "segment, division, business unit": "segment, division",
    "rise, rose, grow, grew, increase, increased, go up, gone up": "increase, grew, rose, higher",
    "fall, fell, drop, decline, declined, decrease, decreased, go down": "decrease, decline, fell, lower",
    "why, drove, driver, cause, caused, reason": "due to, driven by, reflecting, attributable to, result of, offset by",
    "q1": "first quarter",
    "q2": "second quarter",
    "q3": "third quarter",
    "q4": "fourth quarter",
}
_LINES_OF = {"revenue_growth": ("revenue",)}  # a metric that has no formula of its own


@dataclass(frozen=True)
class Term:
    metric: str = ""  # empty for one that no fact gives
    lines: tuple[str, ...] = ()
    statement: Statement | None = None  # for the name of a whole one
    wordings: tuple[str, ...] = ()  # of reports

    @property
    def statements(self) -> list[Statement]:
        return [
            statement for statement in (self.statement, *(LINES[line].statement for line in self.lines)) if statement
        ]


def words_of(text: str) -> list[str]:
    """In lower case and the singular, roughly: enough for two spellings of a name to meet."""
    return [re.sub(r"(?<=\w\w[^s])s$", "", word) for word in WORD.findall(text.lower())]


@dataclass(frozen=True)
class Phrase:
    """A word of a question, or a few that name one thing."""

    text: str
    term: Term | None = None
    synonyms: tuple[str, ...] = ()


def phrases_in(text: str) -> list[Phrase]:
    """All of it, in its order. The longest name wins, so "cost of sales" does not name sales too."""
    written, words, glossary, thesaurus = WORD.findall(text.lower()), words_of(text), _glossary(), _thesaurus()
    longest, found, place = max(map(len, glossary)), [], 0
    while place < len(words):
        names = (tuple(words[place : place + count]) for count in range(longest, 0, -1))
        name = next((name for name in names if name in glossary or name in thesaurus), (words[place],))
        term = glossary.get(name)
        synonyms = (*(term.wordings if term else ()), *thesaurus.get(name, ()))
        found.append(Phrase(" ".join(written[place : place + len(name)]), term, synonyms))
        place += len(name)
    return found


def terms_in(text: str) -> tuple[list[Term], list[str]]:
    """Those that it names, in its order, and its other words."""
    phrases = phrases_in(text)
    others = [word for phrase in phrases if not phrase.term for word in phrase.text.split()]
    return list(dict.fromkeys(phrase.term for phrase in phrases if phrase.term)), others


@cache
def _glossary() -> dict[tuple[str, ...], Term]:
    terms: dict[str, Term] = {}
    for metric in {**LINES, **METRICS}.values():
        names = _listed(_OTHER_NAMES, metric.id)
        wordings = tuple(filter(None, [metric.label, *names[:1], *_listed(_DISCUSSED_AS, metric.id)]))
        term = Term(metric.id, _lines_of(metric.id), wordings=wordings)
        terms = dict.fromkeys(filter(None, [metric.label]), term) | terms | dict.fromkeys(names, term)
    for spellings, lines in _WORKED_OUT.items():
        terms |= dict.fromkeys(spellings.split(", "), Term(lines=tuple(lines.split())))
    for statement, spellings in _STATEMENTS.items():
        terms |= dict.fromkeys(spellings.split(", "), Term(statement=statement))
    return {tuple(words_of(name)): term for name, term in terms.items()}


@cache
def _thesaurus() -> dict[tuple[str, ...], list[str]]:
    return {tuple(words_of(name)): _listed(_THESAURUS, names) for names in _THESAURUS for name in names.split(", ")}


def _listed(table: dict[str, str], key: str) -> list[str]:
    return table[key].split(", ") if key in table else []


def _lines_of(name: str) -> tuple[str, ...]:
    if name in LINES:
        return (name,)
    formula = METRICS[name].formula if name in METRICS else None
    inputs = formula.inputs if formula else _LINES_OF.get(name, ())
    return tuple(dict.fromkeys(line for part in inputs for line in _lines_of(part)))
