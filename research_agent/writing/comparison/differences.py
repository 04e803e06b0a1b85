"""The few sentences that open a comparison."""

from collections.abc import Mapping

from research_agent.analysis.findings.peers import MULTIPLES, side_of
from research_agent.analysis.news.names import short_name
from research_agent.domain.business import BUSINESSES
from research_agent.domain.comparison import Company
from research_agent.domain.fact import Fact, fact_id, shown
from research_agent.domain.memo import Sentence
from research_agent.domain.text import listed, magnitude
from research_agent.writing.blocks import plain
from research_agent.writing.comparison.tables import ASSUMED, NOT_COMPARABLE, common_year, is_comparable

_RETURNS = {"return_on_capital": "on capital before tax", "return_on_equity": "on equity"}
_WIDE_LEVERAGE = 1.5  # years of EBITDA


class _Spread:
    """The companies with the highest and the lowest figure, among those for which it can be compared."""

    def __init__(self, companies: list[Company], facts: Mapping[str, Fact], metric: str) -> None:
        named = {
            fact_id(metric, entity=company["ticker"]): company
            for company in companies
            if is_comparable(metric, company)
        }
        self.cites = sorted((name for name in named if name in facts), key=lambda name: facts[name]["value"])
        self.count, self.cites = len(self.cites), self.cites[-1:] + self.cites[:1]
        if self.count > 1:
            self.high, self.low = (facts[name] for name in self.cites)
            self.highest, self.lowest = (short_name(named[name]["name"]) for name in self.cites)
            self.is_clear = bool(side_of(self.high["value"], self.low["value"], self.high["unit"]))
            self.span = f"{shown(self.low)} to {shown(self.high)}"

    def most(self, of_two: str, of_many: str) -> str:
        return of_two if self.count == 2 else of_many


def differences(companies: list[Company], facts: Mapping[str, Fact]) -> list[Sentence]:
    if len(companies) < 2:
        return [plain(f"Only {companies[0]['ticker']} could be read, so there is nothing to set it beside.")]
    rules = (_value, _growth, _returns, _multiple, _leverage, _assumed)
    return [sentence for rule in rules for sentence in rule(companies, facts)]


def _value(companies: list[Company], facts: Mapping[str, Fact]) -> list[Sentence]:
    if (spread := _Spread(companies, facts, "upside")).count < 2:
        return []
    high, low = (
        f"{magnitude(fact['value'], 'fraction')} {'above' if fact['value'] >= 0 else 'below'}"
        for fact in (spread.high, spread.low)
    )
    text = f"Our value is {high} the price for {spread.highest} and {low} it for {spread.lowest}"
    stances = {company["stance"] for company in companies}
    if len(stances) == 1:
        text += f"; {spread.most('both', 'all')} are {stances.pop().replace('_', ' ')}"
    elif spread.count > 2:
        text += f", with the {'other' if spread.count == 3 else 'others'} between"
    return [plain(f"{text}.", *spread.cites)]


def _growth(companies: list[Company], facts: Mapping[str, Fact]) -> list[Sentence]:
    if (spread := _Spread(companies, facts, "revenue_growth")).count < 2:
        return []
    when = "their latest fiscal years"
    if common_year(companies, "revenue_growth"):
        when += ", which end far apart"
    if not spread.is_clear:
        return [plain(f"In {when}, revenue growth was alike, at {spread.span}.", *spread.cites)]
    high, low = (
        f"{'grew' if fact['value'] >= 0 else 'fell'} {magnitude(fact['value'], 'fraction')}"
        for fact in (spread.high, spread.low)
    )
    return [plain(f"In {when}, revenue {high} at {spread.highest} and {low} at {spread.lowest}.", *spread.cites)]


def _widest(companies: list[Company], facts: Mapping[str, Fact], *metrics: str) -> tuple[str, _Spread]:
    """The first of the measures that the most companies have."""
    return max(((metric, _Spread(companies, facts, metric)) for metric in metrics), key=lambda pair: pair[1].count)


def _returns(companies: list[Company], facts: Mapping[str, Fact]) -> list[Sentence]:
    metric, spread = _widest(companies, facts, *_RETURNS)
    if spread.count < 2:
        return []
    if not spread.is_clear:
        return [plain(f"They earn much the same {_RETURNS[metric]}, {spread.span}.", *spread.cites)]
    text = f"{spread.highest} earns {spread.most('more', 'the most')} {_RETURNS[metric]}, {shown(spread.high)}"
    return [plain(f"{text} against {shown(spread.low)} at {spread.lowest}.", *spread.cites)]


def _multiple(companies: list[Company], facts: Mapping[str, Fact]) -> list[Sentence]:
    usual = {BUSINESSES[company["business"]].multiple for company in companies}
    metric, spread = _widest(companies, facts, usual.pop() if len(usual) == 1 else "pe_ratio", "forward_pe")
    if spread.count < 2:
        return []
    if not spread.is_clear:
        return [plain(f"They cost much the same, {spread.span} {MULTIPLES[metric]}.", *spread.cites)]
    text = f"{spread.highest} costs {spread.most('more', 'the most')}, at {shown(spread.high)} {MULTIPLES[metric]}"
    return [plain(f"{text} against {shown(spread.low)} for {spread.lowest}.", *spread.cites)]


def _leverage(companies: list[Company], facts: Mapping[str, Fact]) -> list[Sentence]:
    spread = _Spread(companies, facts, "net_debt_to_ebitda")
    if spread.count < 2 or spread.high["value"] - max(spread.low["value"], 0) < _WIDE_LEVERAGE:
        return []
    other = "has net cash" if spread.low["value"] < 0 else f"owes {shown(spread.low)}"
    text = f"{spread.highest} owes {shown(spread.high)} EBITDA, where {spread.lowest} {other}."
    return [plain(text, *spread.cites)]


def _assumed(companies: list[Company], facts: Mapping[str, Fact]) -> list[Sentence]:
    for metric in ("implied_growth", "implied_roe"):
        _, noun, methods = ASSUMED[metric]
        if (
            spread := _Spread([company for company in companies if company["method"] in methods], facts, metric)
        ).count > 1:
            what = "yearly growth" if metric == "implied_growth" else f"a {noun}"
            text = f"The price of {spread.highest} assumes {what} of {shown(spread.high)}"
            return [plain(f"{text}, and that of {spread.lowest} {shown(spread.low)}.", *spread.cites)]
    return []


def unlike_businesses(companies: list[Company]) -> str:
    kinds: dict[str, list[str]] = {}
    for company in companies:
        business = BUSINESSES[company["business"]]
        kinds.setdefault(business.noun, []).append(company["ticker"])
    if len(kinds) < 2:
        return ""
    special = [
        f"{listed(tickers)} {'are each' if tickers[1:] else 'is'} {noun}"
        for noun, tickers in kinds.items()
        if noun != BUSINESSES["general"].noun
    ]
    return (
        f"{'; '.join(special)}. Revenue, margins and debt are not comparable between such different businesses, "
        f"and a measure with no meaning for one is marked {NOT_COMPARABLE}."
    )
