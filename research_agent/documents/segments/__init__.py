"""A period's revenue by segment, product and geography, from a report's inline XBRL."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import chain

from research_agent.documents.blocks import ParsedDocument
from research_agent.documents.segments.member_names import MemberNames
from research_agent.documents.segments.revenue_splits import (
    CONSOLIDATION,
    GEOGRAPHY,
    PRODUCT,
    SEGMENT,
    SUBSEGMENT,
    Priors,
    Target,
    best_split,
    is_elimination,
    scope,
)
from research_agent.documents.segments.subtotals import SegmentRow, total, walk
from research_agent.documents.segments.sums import in_families, with_worldwide_sums
from research_agent.documents.xbrl import YEAR_DAYS, Amount, Members, money_amounts
from research_agent.domain.document import Axis, Segment
from research_agent.domain.period import quarter, year_ending

_NET_OF_INTEREST = "RevenuesNetOfInterestExpense"
_REVENUE = frozenset(
    {
        "Revenues",
        _NET_OF_INTEREST,
        "RevenueFromContractWithCustomerExcludingAssessedTax",
        "RevenueFromContractWithCustomerIncludingAssessedTax",
        "RegulatedAndUnregulatedOperatingRevenue",
    }
)
_BANK_REVENUE = ("InterestIncomeExpenseNet", "NoninterestIncome")
_INCOME = "OperatingIncomeLoss"
_WANTED = re.compile("|".join(("Revenue", "Sales", f"^{_INCOME}$", *_BANK_REVENUE)))
_MOST_OF_REVENUE = 0.9  # net sales, say, where revenue also holds fees and interest
_MOST_OF_SEGMENT = 0.97
# The taxonomy's members for any product, any service, and whatever is left over.
_CATCH_ALL = re.compile(
    "(?:Product|Service|ProductAndServiceOther|ServiceOther|AllOtherSegments|Corporate(?:AndOther|NonSegment)?)Member"
)


@dataclass(frozen=True)
class _Span:
    revenues: list[Amount]
    of_segment: dict[str | None, list[Amount]]  # the revenues again, by their segment's member
    incomes: dict[Members, list[Amount]]  # by their scope
    priors: Priors
    target: Target
    whole: list[Amount]  # the company's own revenue, wherever it is tagged
    reconciling: list[Amount]  # the revenues that are eliminations or that no operating unit earns


def read_segments(document: ParsedDocument, months: int = 12) -> list[Segment]:
    """At most one split of each axis, and only one that adds up to revenue. A total comes before its parts."""
    amounts = money_amounts(document.root, _WANTED.search, months)
    span = _latest_span(amounts)
    if not span:
        return []
    segments = _split(span, SEGMENT)
    # An oil company can report only "Upstream, United States" and the like, with no total for Upstream.
    paired = [] if segments else _split(span, SEGMENT, SUBSEGMENT) or _split(span, SEGMENT, GEOGRAPHY)
    before = [span.priors[amount].value for amount in span.whole if amount in span.priors]
    found: dict[Axis, list[SegmentRow]] = {
        "segment": [_with_subsegments(span, row) for row in segments] or paired,
        "product": in_families(_products(span, segments), before, span.priors),
        "geography": _split(span, GEOGRAPHY),
    }
    names = MemberNames([*span.revenues, *chain.from_iterable(span.incomes.values())])
    return [
        record for axis, rows in found.items() for record in _records(axis, rows, span, names, document.origin["url"])
    ]


def _latest_span(amounts: list[Amount]) -> _Span | None:
    whole = [amount for amount in amounts if not amount.members and amount.concept in (*_REVENUE, *_BANK_REVENUE)]
    if not whole:
        return None
    latest = max(whole, key=lambda amount: amount.end)
    amounts = [amount for amount in amounts if amount.currency == latest.currency]
    current = with_worldwide_sums([amount for amount in amounts if amount.end == latest.end])
    # The most exact wins. Of two as exact, the smaller is a part that has lost its member.
    totals = {
        amount.concept: amount.value
        for amount in sorted(current, key=lambda amount: (-amount.step, amount.value))
        if not amount.members
    }
    # A bank's "revenue from contracts with customers" is only its fees.
    banking = sum(totals[name] for name in _BANK_REVENUE) if totals.keys() >= set(_BANK_REVENUE) else 0
    revenue = totals.get(_NET_OF_INTEREST) or max(banking, *(totals.get(name, 0) for name in _REVENUE))
    if revenue <= 0:
        return None
    # A filer's own concept is revenue if its total is.
    concepts = _REVENUE | {name for name, value in totals.items() if value == revenue and name != _INCOME}
    revenues = [amount for amount in current if amount.concept in concepts]
    of_segment, incomes = defaultdict(list), defaultdict(list)
    for amount in revenues:
        of_segment[amount.member(SEGMENT)].append(amount)
    for amount in current:
        if amount.concept == _INCOME and amount.table is not None:  # a sentence's figure is often for an acquisition
            incomes[scope(amount.members)].append(amount)
    accepted = [totals[name] for name in _REVENUE & totals.keys() if totals[name] >= _MOST_OF_REVENUE * revenue]
    accepted += [banking] if banking > revenue / 2 else []  # its "revenues" can be before interest expense
    adjustments = _adjustments(revenues, revenue, totals.get("RevenueNotFromContractWithCustomer", 0))
    earlier = with_worldwide_sums([amount for amount in amounts if (latest.end - amount.end).days in YEAR_DAYS])
    target = Target(sorted({revenue, *accepted}), adjustments)
    whole = [amount for amount in revenues if not amount.members]
    reconciling = [
        amount for amount in revenues if is_elimination(amount) or CONSOLIDATION in dict(scope(amount.members))
    ]
    return _Span(revenues, of_segment, incomes, _priors(current, earlier), target, whole, reconciling)


def _priors(current: list[Amount], earlier: list[Amount]) -> Priors:
    """From the same table, or else the least rounded."""
    found: dict[object, Amount] = {}
    for amount in sorted(earlier, key=lambda amount: -amount.step):
        found[amount.concept, amount.members, amount.table] = amount
        if not amount.is_sum:  # another table's regions need not be all of them
            found[amount.concept, amount.members] = amount
    return {
        amount: prior
        for amount in current
        if (
            prior := found.get((amount.concept, amount.members, amount.table))
            or found.get((amount.concept, amount.members))
        )
    }


def _adjustments(revenues: list[Amount], revenue: float, hedging: float) -> list[float]:
    """What can stand between the segments and revenue, the broadest first."""
    values = [hedging]
    by_segment: dict[Members, float] = {}
    for amount in sorted(revenues, key=lambda amount: len(amount.members)):
        axes = {axis for axis, _ in scope(amount.members)}
        if amount.member(CONSOLIDATION) and not axes:  # the segments' own total
            values.append(revenue - amount.value)
        elif is_elimination(amount) and axes == {CONSOLIDATION, SEGMENT}:
            by_segment[amount.members] = -abs(amount.value)
        elif (is_elimination(amount) or CONSOLIDATION in axes) and not (axes & {PRODUCT, GEOGRAPHY} and len(axes) > 1):
            values += _either_sign(amount)
    return [value for value in dict.fromkeys([sum(by_segment.values()), *values]) if value]


def _either_sign(item: Amount) -> list[float]:
    """An elimination is often tagged without its minus."""
    return [item.value, -item.value] if is_elimination(item) and item.value > 0 else [item.value]


def _split(span: _Span, *axes: str) -> list[SegmentRow]:
    return best_split(span.revenues, axes, span.priors, span.target)


def _breakdown(span: _Span, segment: SegmentRow, *axes: str) -> list[SegmentRow]:
    """A subsegment's parent is the segment's own figure. Products can add up to its sales to outsiders instead."""
    own = span.of_segment[segment.member]
    totals = {segment.value}
    if PRODUCT in axes:
        least = _MOST_OF_SEGMENT * segment.value
        totals.update(
            amount.value for amount in own if len(scope(amount.members)) == 1 and least < amount.value < segment.value
        )
    tables = {amount.table for amount in own if amount.member(axes[0])}
    items = [item for item in span.reconciling if item.table in tables and item.member(SEGMENT) == segment.member]
    items += [item for item in span.reconciling if item.table in tables and not is_elimination(item)]
    values = [value for item in items for value in _either_sign(item)]
    return best_split(own, axes, span.priors, Target(sorted(totals)[-3:], list(dict.fromkeys(values))))


def _with_subsegments(span: _Span, segment: SegmentRow) -> SegmentRow:
    """Regions count as subsegments where each has its own operating income."""
    if segment.parts:
        return replace(segment, parts=tuple(_with_subsegments(span, part) for part in segment.parts))
    parts = _breakdown(span, segment, SUBSEGMENT)
    if not parts:
        regions = _breakdown(span, segment, GEOGRAPHY)
        parts = regions if all(_income(span, row) for row in regions) else []
    return replace(segment, parts=tuple(parts))


def _products(span: _Span, segments: list[SegmentRow]) -> list[SegmentRow]:
    """Some filers list products only within segments. A segment without such a list then stands for its products."""
    whole = _split(span, PRODUCT)
    within = []
    for segment in segments:  # each subsegment can have its "Other"
        within += _breakdown(span, segment, PRODUCT) or _breakdown(span, segment, PRODUCT, SUBSEGMENT) or [segment]
    products = [row for row in within if row.axis == PRODUCT]
    count = len({row.member for row in products})
    # Not where every segment has the same few kinds, such as goods and services.
    is_telling = count > len(products) / 2 and total(products) > total(within) / 2
    return within if is_telling and count > len(list(walk(whole))) else whole


def _income(span: _Span, row: SegmentRow) -> Amount | None:
    members = row.amount.members
    found = span.incomes.get(scope(members), [])
    return min(found, key=lambda income: (income.step, income.members != members), default=None)


def _distinct_names(listed: list[tuple[SegmentRow, SegmentRow | None]], names: MemberNames) -> dict[Amount, str]:
    """Rows of the same name also get that of their total, or of their other member: "Other (Americas)"."""
    shown = {row.amount: names.name(row.amount, row.axis) for row, _ in listed}
    counts = Counter(shown.values())
    for row, parent in listed:
        name = shown[row.amount]
        if name and counts[name] > 1:
            others = [axis for axis in (SEGMENT, SUBSEGMENT, GEOGRAPHY) if axis != row.axis and row.amount.member(axis)]
            within = names.name(row.amount, others[0]) if others else shown[parent.amount] if parent else ""
            shown[row.amount] = f"{name} ({within})" if within else name
    return shown


def _records(axis: Axis, rows: list[SegmentRow], span: _Span, names: MemberNames, url: str) -> list[Segment]:
    listed = [(row, parent) for row, parent in walk(rows) if row.value or row.prior_value]
    shown = _distinct_names(listed, names)
    if len(set(shown.values()) - {""}) < len(listed):
        return []
    # The first table with the company's revenue is its income statement, whose lines are kinds of revenue.
    statement = next((amount.table for amount in span.whole if amount.table is not None), None)
    kinds = {amount.member(PRODUCT) for amount in span.revenues if amount.table is statement}
    records = []
    for row, parent in listed:
        income = _income(span, row) if axis == "segment" or row.axis != SEGMENT else None
        prior_income = span.priors.get(income) if income else None
        end = row.amount.end.isoformat()
        records.append(
            Segment(
                axis=axis,
                name=shown[row.amount],
                period=(year_ending if row.amount.is_yearly else quarter)(end).label,
                revenue=row.value,
                parent=shown[parent.amount] if parent else None,
                prior_revenue=row.prior.value if row.prior else None,
                operating_income=income.value if income else None,
                prior_operating_income=prior_income.value if prior_income else None,
                period_end=end,
                currency=row.amount.currency,
                url=url,
            )
        )
        if row.member in kinds or _CATCH_ALL.fullmatch(row.member):
            records[-1]["is_catch_all"] = True
    return records
