"""What a split leaves. Its row may give the shares added, the new holding or the ratio, and seldom says which."""

from math import log

from research_agent.batch.watchlist.holdings.actions import split_ratios
from research_agent.batch.watchlist.holdings.fields import Field
from research_agent.batch.watchlist.holdings.listing import are_equal
from research_agent.batch.watchlist.holdings.trades import Move

_USUAL_RATIOS = (5 / 4, 4 / 3, 3 / 2, 2, 5 / 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 25, 30, 40, 50, 100)
_DRIFT = 0.2


def after_split(held: float, moves: list[Move], fall: float | None) -> float:
    """`moves` are one symbol's rows for one day. `fall` is the last price before them over the first one after."""
    first = moves[0]
    added = sum(move.quantity for move in moves if move.quantity > 0)
    removed = -sum(move.quantity for move in moves if move.quantity < 0)
    if are_equal(held, 0) and not (added or removed):
        return held
    if held <= 0:
        raise first.doubt(f"it splits {first.symbol}, of which no earlier row brings in any")
    if removed:
        if are_equal(removed, held) if added else removed < held:
            return held + added - removed
        raise first.doubt(f"its split does not fit what was held of {first.symbol}")
    ratios = next(filter(None, (split_ratios(move.words) for move in moves)), [])
    results = _by_stated_ratio(held, added, ratios) if ratios else _by_usual_ratios(held, added, moves, fall)
    if len(results) != 1:
        advice = "State its ratio in the row, such as 4 for 1"
        raise first.doubt(f"it is not clear how many shares of {first.symbol} its split leaves. {advice}")
    return results[0]


def _fits(held: float, ratio: float, result: float) -> bool:
    """A fraction of a share may be paid out in cash."""
    exact = held * ratio
    return abs(result - exact) < 1e-3 or (result.is_integer() and 0 < exact - result < 1 and result != held)


def _by_stated_ratio(held: float, stated: float, ratios: list[float]) -> list[float]:
    if not stated:
        return [held * ratio for ratio in ratios]
    fitting = [result for result in (held + stated, stated) if any(_fits(held, ratio, result) for ratio in ratios)]
    return fitting or [held * ratio for ratio in ratios if are_equal(ratio, stated)]


def _by_usual_ratios(held: float, stated: float, moves: list[Move], fall: float | None) -> list[float]:
    """The shares added, if that gives a usual ratio and nothing speaks for another reading."""
    first = moves[0]
    is_reverse = any(word in first.words.lower() for word in ("reverse", "consolid", "regroup"))
    is_old_and_new = len(moves) > 1 and any(are_equal(move.quantity, held) for move in moves)
    if not stated or is_reverse or is_old_and_new:
        return []
    if not any(_fits(held, ratio, held + stated) for ratio in _USUAL_RATIOS):
        return []
    rivals = [ratio for ratio in _USUAL_RATIOS if ratio == stated or _fits(held, ratio, stated)]
    if not rivals:
        return [held + stated]
    # Prices drift, so they speak for a rival only if they fell by about its ratio.
    own_gap = abs(log(fall / (1 + stated / held))) if fall else 0.0
    is_contradicted = fall and any(abs(log(fall / ratio)) < min(own_gap, _DRIFT) for ratio in rivals)
    return [held + stated] if _is_brokers_ledger(first) and not is_contradicted else []


def _is_brokers_ledger(split: Move) -> bool:
    """A broker books changes, of shares as of cash. A list that someone typed may mean anything."""
    listing = split.listing
    for index in listing.columns.named(Field.AMOUNT, Field.CASH, Field.VALUE):
        cash = listing.glance(split.row, index)
        if (cash and not cash.value) or listing.columns.has_negatives(index):
            return True
    return False
