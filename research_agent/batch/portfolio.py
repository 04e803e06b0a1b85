"""Weighs a list's holdings at today's prices, in one currency."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median

from research_agent.analysis.evidence import Rate
from research_agent.batch.digest.rows import Holding, Portfolio, Row
from research_agent.batch.watchlist.holdings.listing import Lot

Rates = Callable[[str, Iterable[str]], Mapping[str, Rate]]  # into a currency, from others


@dataclass
class Holdings:
    """A batch's own copy of what the user holds. It reaches no run, store or queue."""

    lots: Sequence[Lot] = ()
    currency: str = ""  # the base that the user asked for
    rates: Rates = field(default=lambda base, others: {})
    doubt: str = ""  # why a list with quantities has no lots


def weigh(holdings: Holdings, rows: Mapping[str, Row]) -> Portfolio | None:
    """`rows` is by the symbol on the list. Weights are of the gross amount, longs plus shorts."""
    lots = [lot for lot in holdings.lots if lot.symbol in rows]
    listed = Counter(row.currency for lot in lots if (row := rows[lot.symbol]).currency)
    stated = Counter(lot.value.currency for lot in lots if lot.value and lot.value.currency)
    pivot = holdings.currency or (listed or stated or Counter(["USD"])).most_common(1)[0][0]
    given = holdings.rates(pivot, _needed(lots, rows)) if lots else {}
    rates = {currency: rate["value"] for currency, rate in given.items()} | {pivot: 1.0}
    sizes, is_money = _sizes(lots, rows, rates)

    quantities = _totals(lots, [lot.quantity for lot in lots])
    amounts = {
        symbol: amount
        for symbol, amount in _totals(lots, sizes).items()
        if not (_is_nothing(amount) or _is_nothing(quantities[symbol]))
    }
    if not amounts:
        return None
    by_currency: dict[str, float] = defaultdict(float)
    for symbol, amount in amounts.items():
        by_currency[rows[symbol].currency] += abs(amount or 0)
    gross = sum(by_currency.values())
    convertible = [currency for currency in by_currency if currency and (currency in rates or not is_money)]
    base = holdings.currency or max(convertible, key=by_currency.__getitem__, default=pivot)

    def holding(symbol: str, amount: float | None) -> Holding:
        row, quantity = rows[symbol], quantities[symbol]
        value = amount / rates[base] if amount and is_money else None
        is_priced = quantity is not None and _has_price(row, rates)
        return Holding(row, amount and amount / gross, quantity and round(quantity, 9), value, is_priced)

    found = [holding(symbol, amount) for symbol, amount in amounts.items()]
    return Portfolio(base, sorted(found, key=lambda holding: -abs(holding.weight or 0)))


def _totals(lots: Sequence[Lot], figures: Sequence[float | None]) -> dict[str, float | None]:
    """By symbol. A total is unknown if any lot's figure is."""
    totals: dict[str, float | None] = {}
    for lot, figure in zip(lots, figures, strict=True):
        earlier = totals.get(lot.symbol, 0.0)
        totals[lot.symbol] = None if figure is None or earlier is None else earlier + figure
    return totals


def _is_nothing(total: float | None) -> bool:
    return total is not None and abs(total) <= 1e-9


def _has_price(row: Row, rates: Mapping[str, float]) -> bool:
    return bool(row.price) and row.currency in rates


def _needed(lots: Sequence[Lot], rows: Mapping[str, Row]) -> set[str]:
    priced = [lot for lot in lots if lot.quantity is not None or (lot.value and lot.value.currency)]
    stated = {lot.value.currency for lot in lots if lot.value}
    return ({rows[lot.symbol].currency for lot in priced} | stated) - {""}


def _sizes(lots: Sequence[Lot], rows: Mapping[str, Row], rates: Mapping[str, float]) -> tuple[list[float | None], bool]:
    """Each lot's size, and whether that is money. Today's price outranks the file's value, and that its weight."""

    def today(lot: Lot) -> float | None:
        row = rows[lot.symbol]
        if lot.quantity is not None and _has_price(row, rates):
            return lot.quantity * row.price * rates[row.currency]
        return 0.0 if lot.quantity == 0 else None

    def as_stated(lot: Lot) -> float | None:
        return lot.value.value * rates[lot.value.currency] if lot.value and lot.value.currency in rates else None

    sizes = [today(lot) if today(lot) is not None else as_stated(lot) for lot in lots]
    is_money = any(sizes)
    unlabelled = [lot.value.value if lot.value and not lot.value.currency else None for lot in lots]
    for figures in (unlabelled, [lot.weight for lot in lots]):
        # Lots that have both show what the file's unit is worth.
        ratios = [size / figure for size, figure in zip(sizes, figures, strict=True) if size and figure]
        if ratios or not any(sizes) or figures is unlabelled:
            scale = median(ratios) if ratios else 1.0
            sizes = [
                figure * scale if size is None and figure is not None else size
                for size, figure in zip(sizes, figures, strict=True)
            ]
    return sizes, is_money
