"""Single facts from a filing's inline XBRL. One that its tags leave in doubt is left out."""

import re

from research_agent.documents.blocks import ParsedDocument
from research_agent.documents.segments.member_names import camel_words, caption
from research_agent.documents.segments.revenue_splits import SEGMENT
from research_agent.documents.xbrl import Amount, tagged_amounts, tagged_texts
from research_agent.domain.fact import Fact, Source, make_fact
from research_agent.domain.period import fiscal_years, year_ending

_CUSTOMER, _TYPE, _BENCHMARK = "MajorCustomersAxis", "ConcentrationRiskByTypeAxis", "ConcentrationRiskByBenchmarkAxis"
_AXES = frozenset({_CUSTOMER, _TYPE, _BENCHMARK})
_SHARE = re.compile("ConcentrationRiskPercentage1?$")
_OF_THE_YEAR = re.compile("Revenue|NetIncomeLoss$|ProfitLoss$")
_ALL_REVENUE = re.compile("(?:Total|Consolidated|Net)*(?:Sales|Revenues?)+(?:Net|FromContractWithCustomer)?Member")
# Filers tag a share of gross or of domestic sales just as one of revenue.
_OTHER_BASE = re.compile(r"\b(?:gross|U\.S\.|domestic|segment(?:['’]s)?) (?:\w+ )?(?:revenues?|sales)\b", re.I)
_WHOLE_BASE = re.compile(
    r"\bof (?:our )?(?:total |consolidated )+(?:net )?(?:revenues?|sales)\b(?! (?:of|in|from) )", re.I
)
_COUNT = r"two|three|four|five|six|seven|eight|nine|ten|twenty|\d+"
_COUNTED = re.compile(rf"\b(?:top|largest|{_COUNT}) .*s$")
_SEVERAL = re.compile(rf"^(?:{_COUNT}) |\b(?:and|no|any|all|other|top|total|combined|aggregate)\b|(?:s|group)$")
_AFFILIATES = re.compile(" and (?:its )?(?:affiliates|subsidiaries)$")
_THRESHOLD = 0.1  # from which a customer must be disclosed, so "none reached 10%" is tagged with this figure
_SAME_YEAR_DAYS = 350
_NOTES = {"AdvertisingExpense": "advertising", "RevenueRemainingPerformanceObligation": "backlog"}
_RETURNS = {"TotalShareholderRtnAmt": "shareholder_return", "PeerGroupTotalShareholderRtnAmt": "peer_group_return"}
_INVESTED = 100  # dollars, at the start of the table's first year
_MOST_MEASURES, _LONGEST_MEASURE = 7, 60  # the rule allows seven; characters


def read_customer_share(report: ParsedDocument) -> dict[str, Fact]:
    """The largest single customer's share of the whole company's revenue, in the report's own year."""
    amounts = tagged_amounts(report.root, lambda concept: _SHARE.match(concept) or _OF_THE_YEAR.match(concept))
    amounts = [amount for amount in amounts if amount.is_yearly]
    end = max((amount.end for amount in amounts if amount.currency and not amount.members), default=None)
    shares = [amount for amount in amounts if _is_customers_share(amount)]
    latest = list({share.members: share for share in shares if share.end == end}.values())
    if not latest:
        return {}
    largest, *others = sorted(latest, key=lambda share: -share.value)
    is_sound = (
        _is_of_whole_company(largest)
        and not _is_group(largest, others)
        and largest.value > _THRESHOLD
        and not any(_OTHER_BASE.search(_words_around(share)) for share in shares if share.members == largest.members)
    )
    return _fact("customer_share", largest, "fraction", report) if is_sound else {}


def read_notes(report: ParsedDocument) -> dict[str, Fact]:
    """The whole company's amounts for the report's own year, or at its end."""
    amounts = tagged_amounts(report.root, lambda concept: concept in _NOTES or _OF_THE_YEAR.match(concept))
    whole = [amount for amount in amounts if amount.currency and not amount.members]
    end = max((amount.end for amount in whole if amount.is_yearly), default=None)
    facts: dict[str, Fact] = {}
    for concept, metric in _NOTES.items():
        found = [amount for amount in whole if (amount.concept, amount.end) == (concept, end)]
        found = [amount for amount in found if amount.is_yearly or amount.start == end]
        if len({amount.value for amount in found}) == 1 and found[0].value > 0:
            facts |= _fact(metric, found[0], found[0].currency, report)
    return facts


def read_chief_executive_pay(proxy: ParsedDocument) -> dict[str, Fact]:
    """The total in the latest year's table of pay, if one chief executive served all of that year."""
    amounts = tagged_amounts(proxy.root, lambda concept: concept == "PeoTotalCompAmt")
    if not amounts:
        return {}
    end = max(amount.end for amount in amounts)
    # A former chief executive's column has a dash in later years.
    paid = [amount for amount in amounts if (end - amount.end).days < _SAME_YEAR_DAYS and amount.value > 0]
    people = {amount.member("IndividualAxis") for amount in paid} - {None}
    if len({amount.value for amount in paid}) != 1 or len(people) > 1 or not (paid[0].is_yearly and paid[0].currency):
        return {}
    return _fact("chief_executive_pay", paid[0], paid[0].currency, proxy)


def read_shareholder_returns(proxy: ParsedDocument) -> dict[str, Fact]:
    """The company's and its peer group's, over the years of the table of pay against performance."""
    amounts = tagged_amounts(proxy.root, _RETURNS.__contains__)
    ends = sorted({amount.end for amount in amounts})
    latest = {(amount.concept, amount.value) for amount in amounts if amount.end == ends[-1]}
    if len(ends) < 2 or sorted(concept for concept, _ in latest) != sorted(_RETURNS):
        return {}
    period = fiscal_years(year_ending(ends[0].isoformat()), year_ending(ends[-1].isoformat()))
    facts = {}
    for concept, value in sorted(latest):
        detail = f"{concept} in the {proxy.origin['form']}, as a gain on ${_INVESTED}"
        source = Source(name="sec", detail=detail, url=proxy.origin["url"])
        facts[_RETURNS[concept]] = make_fact(
            _RETURNS[concept], round(value / _INVESTED - 1, 6), "fraction", period, source
        )
    # A filer may tag gains in place of values. A peer group's value stays near what was invested in its first year.
    first = [amount.value for amount in amounts if amount.end == ends[0] and amount.concept != "TotalShareholderRtnAmt"]
    return facts if first and all(_INVESTED / 2 < value < 2 * _INVESTED for value in first) else {}


def read_pay_measures(proxy: ParsedDocument) -> list[str]:
    """Those that it lists as the most important in linking pay to performance. None if one is a whole sentence."""
    tagged = (name.strip("•; .") for name in tagged_texts(proxy.root, "ecd:MeasureName"))
    names = list(dict.fromkeys(filter(None, tagged)))
    return names if len(names) <= _MOST_MEASURES and all(len(name) <= _LONGEST_MEASURE for name in names) else []


def _is_customers_share(amount: Amount) -> bool:
    """Of revenue. "Five largest customers", or a region's customers, are a group and cast no doubt on single ones."""
    return bool(
        _SHARE.match(amount.concept)
        and not amount.currency
        and amount.member(_TYPE) == "CustomerConcentrationRiskMember"
        and _ALL_REVENUE.fullmatch(amount.member(_BENCHMARK) or "")
        and amount.member(_CUSTOMER)
        and not _COUNTED.search(_customer(amount))
        and not (_customer(amount).endswith("customers") and _other_axes(amount))
    )


def _other_axes(share: Amount) -> set[str]:
    return {axis for axis, _ in share.members} - _AXES


def _is_of_whole_company(share: Amount) -> bool:
    """A segment's tag may give the base, or only name the segment that sells to the customer, as ASC 280 asks."""
    axes = _other_axes(share)
    return not axes or (axes == {SEGMENT} and bool(_WHOLE_BASE.search(_words_around(share))))


def _customer(share: Amount) -> str:
    """Its member in words: "acme stores inc"."""
    words = camel_words((share.member(_CUSTOMER) or "").removesuffix("Member"))
    return _AFFILIATES.sub("", " ".join(words).lower())


def _is_group(share: Amount, others: list[Amount]) -> bool:
    """By its member, as the total of the others, or as one of the classes that make up all revenue."""
    rest, rounding = sum(other.value for other in others), share.step * (len(others) + 1) / 2
    is_total = len(others) > 1 and abs(share.value - rest) <= rounding
    return bool(_SEVERAL.search(_customer(share))) or is_total or share.value + rest >= 1 - rounding


def _words_around(share: Amount) -> str:
    """Its paragraph, or its table and the caption."""
    block = share.table if share.table is not None else next(share.element.iterancestors("p", "div"), share.element)
    heading = caption(block) if block is share.table else ""
    return " ".join(f"{heading} {' '.join(block.itertext())}".split())


def _fact(metric: str, amount: Amount, unit: str, document: ParsedDocument) -> dict[str, Fact]:
    origin = document.origin
    source = Source(name="sec", detail=f"{amount.concept} in the {origin['form']}", url=origin["url"])
    return {metric: make_fact(metric, amount.value, unit, year_ending(amount.end.isoformat()), source)}
