"""Totals that a table implies and does not print: a product's over its regions, and a family's over its products."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from research_agent.documents.segments.revenue_splits import CONSOLIDATION, GEOGRAPHY, PRODUCT, SEGMENT, Priors, scope
from research_agent.documents.segments.subtotals import SegmentRow, rounding, total
from research_agent.documents.xbrl import Amount, Members

_NO_FAMILY = frozenset({PRODUCT, SEGMENT, GEOGRAPHY, CONSOLIDATION, "TimingOfTransferOfGoodOrServiceAxis"})


def with_worldwide_sums(amounts: list[Amount]) -> list[Amount]:
    """Adds a figure for each product that its table gives only by region, where its first region stands."""
    printed = {(amount.table, amount.concept, amount.members) for amount in amounts}
    regions: dict[tuple[object, str, Members], dict[str, Amount]] = defaultdict(dict)
    for amount in amounts:
        if amount.member(PRODUCT) and (region := amount.member(GEOGRAPHY)):
            key = amount.table, amount.concept, amount.members - {(GEOGRAPHY, region)}
            if key not in printed:
                regions[key].setdefault(region, amount)
    sums = {next(iter(parts.values())): _sum(list(parts.values()), key[2]) for key, parts in regions.items()}
    return [figure for amount in amounts for figure in (amount, sums.get(amount)) if figure]


def in_families(rows: Sequence[SegmentRow], whole_before: Collection[float], priors: Priors) -> list[SegmentRow]:
    """Puts products under the member that they share on another axis, as drugs under a therapeutic area."""
    rows = [replace(row, parts=tuple(in_families(row.parts, [row.prior_value], priors))) for row in rows]
    families: dict[tuple[str, str], list[SegmentRow]] = defaultdict(list)
    for row in rows:
        shared = [(axis, member) for axis, member in scope(row.amount.members) if axis not in _NO_FAMILY]
        if row.axis == PRODUCT and len(shared) == 1 and shared[0][1].endswith("Member"):
            families[shared[0]].append(row)
    # If last year's figures fall short, a product has since left the table, and a family's growth would be wrong.
    before = sum(row.prior_value for row in rows)
    has_all_priors = any(abs(before - whole) <= rounding(rows) for whole in whole_before)
    for (axis, member), parts in families.items():
        if 1 < len(parts) < len(rows) and (family := _family(axis, member, parts, priors, has_all_priors)):
            rows = [family if row is parts[0] else row for row in rows if row not in parts[1:]]
    return list(rows)


def _family(axis: str, member: str, parts: list[SegmentRow], priors: Priors, has_all_priors: bool) -> SegmentRow | None:
    """With its printed total if it has one. None if that shows these products to be only some of it."""
    own = [amount for amount in priors if amount.member(axis) == member and not amount.member(PRODUCT)]
    printed = max(own, key=lambda amount: amount.value, default=None)
    if printed and printed.value >= total(parts) - rounding(parts):
        is_whole = printed.value <= total(parts) + rounding(parts)
        return SegmentRow(axis, printed, priors[printed], tuple(parts)) if is_whole else None
    members, earlier = frozenset({(axis, member)}), [part.prior for part in parts if part.prior]
    prior = _sum(earlier, members) if earlier and has_all_priors else None
    return SegmentRow(axis, _sum([part.amount for part in parts], members), prior, tuple(parts))


def _sum(parts: list[Amount], members: Members) -> Amount:
    value, step = sum(part.value for part in parts), max(part.step for part in parts)
    return replace(parts[0], members=members, value=value, step=step * len(parts), is_sum=True)
